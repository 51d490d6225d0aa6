//! The cases that a hunt starts from: those that ship with irhound, and those that earlier hunts have kept.

use std::hash::BuildHasher;
use std::sync::{Arc, LazyLock};

use arbitrary::Unstructured;
use flate2::read::GzDecoder;
use foldhash::fast::FixedState;
use irhound_stress::{Dice, entropy};

use super::{Plan, RECIPE_BYTES, Setting, back_ends};
use crate::model::case::Case;
use crate::model::recipe::{Recipe, flag_name};
use crate::model::target::Target;
use crate::model::verdict::Stage;
use crate::store::corpus::CorpusFolder;
use crate::subject::builtin::Builtin;
use crate::subject::tool::Tool;
use crate::sys::error::Result;
use crate::sys::files;

const FOR_OPT: &[u8] = include_bytes!("../../corpus/opt.ll.gz");
const FOR_LLC: &[u8] = include_bytes!("../../corpus/llc.ll.gz");
const FOR_BUILTIN: &[u8] = include_bytes!("../../corpus/builtin.ll.gz");

/// In those files, this line comes before the header and the target that the next cases share.
const NEXT_SETTING: &str = ";===\n";
const NEXT_CASE: &str = ";---\n";

/// A case file, which is parsed only where it is tried.
#[derive(Clone, Debug)]
pub(crate) struct Kept {
    pub setting: Setting,
    pub text: Arc<str>,
}

impl Kept {
    /// About a quarter of a grown corpus is, and holds most of its text.
    pub fn is_large(&self) -> bool {
        self.text.len() > 1000
    }

    pub fn of(case: &Case) -> Kept {
        Kept { setting: Setting::of(case), text: case.to_string().into() }
    }
}

/// A kept case, as one hunt tries it.
#[derive(Clone, Debug)]
pub(crate) struct Adopted {
    pub kept: Kept,
    /// Whether the setting is the case's own, under which it can prove needless.
    pub is_at_home: bool,
}

fn unpack(compressed: &[u8]) -> Vec<Kept> {
    let packed = std::io::read_to_string(GzDecoder::new(compressed)).expect("a test reads all of it");
    let mut all = Vec::new();
    for section in packed.split(NEXT_SETTING).skip(1) {
        let mut parts = section.split(NEXT_CASE);
        let shared = parts.next().unwrap_or_default();
        let setting = Setting::of(
            &Case::read("the built-in corpus", shared.as_bytes()).expect("a test reads all of it"),
        );
        // The header of a case goes on with its entry, before any IR.
        let (header, target) = shared.split_at(shared.find("target ").unwrap_or(shared.len()));
        for case in parts {
            let code = case.lines().take_while(|line| line.starts_with(';')).map(|line| line.len() + 1).sum();
            let text = [header, &case[..code], target, &case[code..]].concat();
            all.push(Kept { setting: setting.clone(), text: text.into() });
        }
    }
    all
}

impl Plan {
    /// One of the cases that ship for the built-in compiler, if it suits the subject.
    pub(super) fn shipped_parent(&self, builtin: &Builtin, dice: &mut Dice) -> Option<Case> {
        static CASES: LazyLock<Vec<Kept>> = LazyLock::new(|| unpack(FOR_BUILTIN));
        let kept = dice.pick_any(&CASES)?;
        self.moved_to(
            &self.setting_for(builtin, &kept.setting)?,
            Case::read("a kept case", kept.text.as_bytes()).ok()?,
        )
    }

    fn shipped_cases(&self) -> Vec<Kept> {
        let is_llvm = |tool: Option<&Tool>| tool.is_some_and(|tool| !tool.is_irhound());
        let mut packs = Vec::new();
        if is_llvm(self.subject.opt()) {
            packs.push(FOR_OPT);
        }
        if is_llvm(self.subject.llc()) {
            packs.push(FOR_LLC);
        }
        if packs.is_empty() {
            packs.push(FOR_BUILTIN);
        }
        packs.into_iter().flat_map(unpack).collect()
    }

    /// The small cases that ship for LLVM's optimizer, if the subject is only its back end. A back end's combiners
    /// look for the same shapes.
    pub(super) fn borrowed_cases(&self) -> Vec<Arc<str>> {
        if !self.is_only_foreign_back_end() || !self.is_guided() || self.kind.is_some() {
            return Vec::new();
        }
        unpack(FOR_OPT).into_iter().filter(|kept| !kept.is_large()).map(|kept| kept.text).collect()
    }

    /// The cases that suit the subject, and a warning for each file in the folder that is no case.
    pub fn corpus(
        &self,
        builtin: &Builtin,
        folder: Option<&CorpusFolder>,
    ) -> Result<(Vec<Adopted>, Vec<String>)> {
        let mut all = if self.is_guided() && self.kind.is_none() { self.shipped_cases() } else { Vec::new() };
        let mut warnings = Vec::new();
        for path in folder.map(CorpusFolder::open).transpose()?.unwrap_or_default() {
            // Another shard may have pruned it by now.
            let Some(text) = files::read_optional(&path).transpose() else { continue };
            // It keeps its text, by which it is told from the built-in cases, and pruned.
            let read = |text: String| {
                let setting = Setting::of(&Case::read(&files::label(&path), text.as_bytes())?);
                Ok(Kept { setting, text: text.into() })
            };
            match text.and_then(read) {
                Ok(kept) => all.push(kept),
                Err(error) => {
                    let cause = error.to_string();
                    let cause = cause.lines().next().unwrap_or_default();
                    warnings.push(format!("{} is left out of the corpus: {cause}", path.display()));
                }
            }
        }
        all.sort_by(|a, b| a.text.cmp(&b.text));
        all.dedup_by(|a, b| a.text == b.text);
        let adopt = |kept: Kept| {
            let setting = self.setting_for(builtin, &kept.setting)?;
            Some(Adopted { is_at_home: setting == kept.setting, kept: Kept { setting, ..kept } })
        };
        Ok((all.into_iter().filter_map(adopt).collect(), warnings))
    }

    /// The pipeline that all kept cases are tried with, if the hunt is about some passes only.
    pub fn focus(&self, builtin: &Builtin) -> Option<String> {
        if self.subject.chooses_passes() {
            return Some(String::new());
        }
        let added = builtin.registry.optimizations().filter(|pass| builtin.added.contains(&pass.name()));
        let added: Vec<_> = added.map(|pass| super::builtin::in_adaptors(pass, "")).collect();
        self.passes.clone().or((self.subject.is_builtin() && !added.is_empty()).then(|| added.join(",")))
    }

    /// The nearest setting that the options and the subject allow, if the subject has a stage of the recipe.
    pub(super) fn setting_for(&self, builtin: &Builtin, own: &Setting) -> Option<Setting> {
        let Recipe { mut passes, mut opt_flags, mut llc_flags, exercise: None } = own.recipe.clone() else {
            return None;
        };
        passes.take_if(|_| !self.subject.has(Stage::Optimizer));
        llc_flags.take_if(|_| !self.subject.has(Stage::BackEnd));
        if passes.is_none() && llc_flags.is_none() {
            return None;
        }
        if let Some(focus) = self.focus(builtin) {
            passes = Some(focus);
            opt_flags.clear();
        }

        let own_target = Target::from_triple(&own.triple);
        let target = self.subject.triple().map_or(self.target.or(own_target), Target::from_triple);
        let mut triple = own.triple.clone();
        if target != own_target || self.subject.triple().is_some() {
            triple = self.triple_of(target);
            opt_flags.clear();
            llc_flags = llc_flags.map(|_| vec![format!("-mtriple={triple}")]);
            // With no flags, another machine would lack most of its features.
            if let Some(tool) =
                self.foreign_back_end().filter(|_| llc_flags.is_some() && target != own_target)
            {
                let bytes = entropy(self.seed, FixedState::default().hash_one(own), RECIPE_BYTES);
                let mut bytes = Unstructured::new(&bytes);
                llc_flags = Some(back_ends::flags(
                    tool,
                    &self.catalog,
                    target,
                    Some(&triple),
                    &mut Dice::new(&mut bytes),
                ));
            }
        }
        let takes = |tool: Option<&Tool>, flag: &String| {
            let is_level = matches!(flag_name(flag), "O0" | "O1" | "O2" | "O3");
            tool.is_none_or(|tool| !tool.sets(flag))
                && (is_level || self.catalog.may_take(flag))
                && self.catalog.may_have_processor(target, flag)
        };
        opt_flags.retain(|flag| {
            passes.is_some() && self.subject.opt().is_some() && takes(self.subject.opt(), flag)
        });
        if let Some(flags) = &mut llc_flags {
            flags.retain(|flag| flag_name(flag) == "mtriple" || takes(self.subject.llc(), flag));
        }
        Some(Setting { recipe: Recipe { passes, exercise: None, opt_flags, llc_flags }, triple })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_shipped_cases_are_valid_and_small() {
        let packs = [FOR_OPT, FOR_LLC, FOR_BUILTIN];
        assert!(packs.iter().map(|pack| pack.len()).sum::<usize>() <= 5_000_000);
        for pack in packs {
            let cases = unpack(pack);
            assert!(cases.len() >= 500, "{}", cases.len());
            for kept in cases {
                assert_eq!(Setting::of(&Case::read("a case", kept.text.as_bytes()).unwrap()), kept.setting);
                // LLVM 14 refuses a flag that comes twice.
                let flags = kept.setting.recipe.llc_flags.unwrap_or_default();
                let names: BTreeSet<_> = flags.iter().map(|flag| flag_name(flag)).collect();
                assert_eq!(names.len(), flags.len(), "{flags:?}");
            }
        }
    }
}
