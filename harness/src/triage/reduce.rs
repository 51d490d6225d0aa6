//! Shrinking a failing case while it stays defined and fails in the same way.

mod edit;
mod inline;
mod propose;
mod retype;
mod size;
mod tidy;
mod values;
pub(crate) mod variants;

use std::hash::BuildHasher;
use std::time::Instant;

use indicatif::ProgressBar;
use irhound_oracle::Options;
use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::model::case::Case;
use crate::model::recipe::{Recipe, flag_name};
use crate::sys::error::Result;
use edit::Edit;
pub(crate) use edit::drop_debug_info;
use propose::{BOLD, COARSE, FINE, Family, Proposer};
use size::Size;
use values::Values;

/// Says which candidates still show the failure.
pub(crate) trait Test {
    fn interesting(&mut self, candidates: &[Case]) -> Result<Vec<bool>>;

    /// Whether asking about many candidates costs little more than asking about one.
    fn prefers_batches(&self) -> bool;
}

/// About this many instructions and globals take an external compiler as long as starting it does.
const BATCH_INSTRUCTIONS: usize = 1500;
/// Past this many instructions, a try at each of them costs too much to start with.
const LARGE_CASE: usize = 500;
const MOST_NEW_PARAMETERS: usize = 16;

/// What the source's run must keep to, so that a bug isn't traded for undefined or unspecified behaviour.
struct Standard {
    may_be_poison: bool,
    may_be_unspecified: bool,
}

struct Reducer<'a> {
    best: Case,
    size: Size,
    test: &'a mut dyn Test,
    oracle: Options,
    standard: Option<Standard>,
    deadline: Option<Instant>,
    progress: &'a ProgressBar,
    rejected: FxHashSet<u64>,
}

/// The smallest case found that `test` still finds interesting. `case` itself must be.
pub(crate) fn shrink(
    case: Case,
    test: &mut dyn Test,
    mut oracle: Options,
    deadline: Option<Instant>,
    progress: &ProgressBar,
) -> Result<Case> {
    let standard = values::run(&case, oracle).map(|run| {
        // An edit can make a loop endless.
        oracle.limits.steps = 2 * run.steps() + 2_000;
        Standard { may_be_poison: run.shows_poison(), may_be_unspecified: run.shows_unspecified_bits() }
    });
    let mut reducer = Reducer {
        size: Size::of(&case),
        best: case,
        test,
        oracle,
        standard,
        deadline,
        progress,
        rejected: FxHashSet::default(),
    };
    reducer.drop_flags()?;
    if reducer.best.module.inst_count() > LARGE_CASE {
        while reducer.round(&BOLD)? {}
    }
    loop {
        while reducer.round(&COARSE)? {}
        if !reducer.round(&FINE)? {
            break;
        }
    }
    reducer.drop_flags()?;
    reducer.make_arguments_of_constants()?;
    let renamed = tidy::with_canonical_names(&reducer.best);
    Ok(if reducer.holds(&renamed)? { renamed } else { reducer.best })
}

impl Reducer<'_> {
    fn holds(&mut self, case: &Case) -> Result<bool> {
        Ok(self.test.interesting(std::slice::from_ref(case))?[0])
    }

    /// Drops the tool flags that make no difference, and then the features in those that are left.
    fn drop_flags(&mut self) -> Result<()> {
        let Recipe { opt_flags, llc_flags, .. } = self.best.recipe.clone();
        let flags: Vec<_> = opt_flags.into_iter().chain(llc_flags.into_iter().flatten()).collect();
        let names_convention = flags.iter().any(|flag| flag_name(flag) == "target-abi");
        let is_scalable = self.best.module.to_string().contains("<vscale x ");
        let is_needed = |feature: &str| match feature {
            // A reproducer is linked with a library that has the convention.
            "+f" | "+d" => names_convention,
            // Without them, a back end has every right to fail.
            "+v" | "+sve" | "+sve2" => is_scalable,
            _ => false,
        };
        for flag in &flags {
            let stays = match flag_name(flag) {
                "mtriple" | "O2" | "global-isel-abort" | "target-abi" => true,
                name => name == "mattr" && flag.split(['=', ',']).any(is_needed),
            };
            if !stays && self.replace_flag(flag, None)? {
                continue;
            }
            let Some(list) = flag.strip_prefix("-mattr=") else { continue };
            let spelt = |features: &[&str]| format!("-mattr={}", features.join(","));
            let mut kept: Vec<_> = list.split(',').collect();
            for feature in list.split(',').filter(|feature| !is_needed(feature)) {
                let fewer: Vec<_> = kept.iter().copied().filter(|&other| other != feature).collect();
                if !fewer.is_empty() && self.replace_flag(&spelt(&kept), Some(spelt(&fewer)))? {
                    kept = fewer;
                }
            }
        }
        Ok(())
    }

    /// Tells whether the case still fails then.
    fn replace_flag(&mut self, old: &str, new: Option<String>) -> Result<bool> {
        let mut recipe = self.best.recipe.clone();
        for flags in [&mut recipe.opt_flags].into_iter().chain(&mut recipe.llc_flags) {
            *flags = flags
                .drain(..)
                .filter_map(|flag| if flag == old { new.clone() } else { Some(flag) })
                .collect();
        }
        let changed = self.best.with_recipe(recipe);
        let holds = self.holds(&changed)?;
        if holds {
            self.best = changed;
        }
        Ok(holds)
    }

    /// Leaves only the constants that the bug needs. `icmp eq i8 0, 4` would hide which fold is at fault.
    fn make_arguments_of_constants(&mut self) -> Result<()> {
        let proposer = Proposer { case: &self.best, values: Values::default() };
        for edit in proposer.constants_as_parameters().iter().take(MOST_NEW_PARAMETERS) {
            if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                break;
            }
            if let Some(general) = edit.applied_to(&self.best)
                && self.is_sound(&general)
                && self.holds(&general)?
            {
                self.best = general;
            }
        }
        Ok(())
    }

    /// Whether any family made progress.
    fn round(&mut self, families: &[Family]) -> Result<bool> {
        let before = self.size;
        for &family in families {
            while self.try_family(family)? {}
        }
        Ok(self.size < before)
    }

    /// Goes through a family's edits once. Returns early with `true` when the case has shrunk so much
    /// that fresh proposals will do better.
    fn try_family(&mut self, family: Family) -> Result<bool> {
        let edits = family(&Proposer { case: &self.best, values: Values::observe(&self.best, self.oracle) });
        let mut edits = edits.iter();
        let instructions = self.best.module.inst_count();
        self.progress.set_message(format!("reducing: {instructions} instructions left"));
        loop {
            let mut candidates = Vec::new();
            let mut makers = Vec::new();
            let mut load = 0;
            while (candidates.is_empty() || self.test.prefers_batches() && load < BATCH_INSTRUCTIONS)
                && self.deadline.is_none_or(|deadline| Instant::now() < deadline)
                && let Some(edit) = edits.next()
            {
                for candidate in self.candidates(&self.best, edit) {
                    load += candidate.module.inst_count() + candidate.module.globals().count() + 4;
                    candidates.push(candidate);
                    makers.push(edit);
                }
            }
            if candidates.is_empty() {
                return Ok(false);
            }
            let verdicts = self.verdicts(&candidates)?;
            let winners = candidates
                .into_iter()
                .zip(makers)
                .zip(verdicts)
                .filter_map(|(winner, holds)| holds.then_some(winner));
            self.adopt(winners.collect())?;
            if self.best.module.inst_count() * 3 < instructions * 2 {
                return Ok(true);
            }
        }
    }

    /// The edited case without its dead code, and with it, as far as each is worth testing.
    fn candidates(&self, base: &Case, edit: &Edit) -> Vec<Case> {
        let Some(edited) = edit.applied_to(base) else { return Vec::new() };
        let mut swept = edited.clone();
        tidy::sweep(&mut swept);
        let differ = Size::of(&swept) != Size::of(&edited);
        let both = [Some(swept).filter(|swept| differ && swept.module.verify().is_ok()), Some(edited)];
        let limit = Size::of(base);
        both.into_iter()
            .flatten()
            .filter(|case| {
                Size::of(case) < limit && !self.rejected.contains(&self.key(case)) && self.is_sound(case)
            })
            .collect()
    }

    fn key(&self, case: &Case) -> u64 {
        FxBuildHasher.hash_one(case.to_string())
    }

    fn is_sound(&self, case: &Case) -> bool {
        self.standard.as_ref().is_none_or(|standard| {
            values::run(case, self.oracle).is_some_and(|run| {
                (standard.may_be_poison || !run.shows_poison())
                    && (standard.may_be_unspecified || !run.shows_unspecified_bits())
            })
        })
    }

    fn verdicts(&mut self, candidates: &[Case]) -> Result<Vec<bool>> {
        let mut verdicts = vec![false; candidates.len()];
        // A batch has one target, and an edit may drop it.
        let mut start = 0;
        for group in candidates
            .chunk_by(|a, b| self.test.prefers_batches() && a.module.triple == b.module.triple)
            .collect::<Vec<_>>()
        {
            verdicts[start..start + group.len()].copy_from_slice(&self.test.interesting(group)?);
            start += group.len();
            if !self.test.prefers_batches() && verdicts[start - 1] {
                break;
            }
        }
        for (candidate, _) in candidates[..start].iter().zip(&verdicts).filter(|(_, holds)| !**holds) {
            self.rejected.insert(self.key(candidate));
        }
        Ok(verdicts)
    }

    /// Takes the best of the winners, with as many of the other winning edits on top as still hold.
    fn adopt(&mut self, mut winners: Vec<(Case, &Edit)>) -> Result<()> {
        winners.sort_by_cached_key(|(case, _)| Size::of(case));
        let mut chain: Vec<Case> = winners.iter().take(1).map(|(case, _)| case.clone()).collect();
        for (_, edit) in winners.iter().skip(1).take(32) {
            let next = chain.last().and_then(|last| self.candidates(last, edit).into_iter().next());
            chain.extend(next);
        }
        if chain.len() > 1 {
            let mut holds = [true].into_iter().chain(self.verdicts(&chain[1..])?);
            chain.retain(|_| holds.next() == Some(true));
        }
        let fallbacks = winners.into_iter().skip(1).take(2).map(|(case, _)| case);
        for case in chain.into_iter().rev().take(2).chain(fallbacks) {
            // What held in a batch must hold alone.
            if !self.test.prefers_batches() || self.holds(&case)? {
                self.size = Size::of(&case);
                self.best = case;
                break;
            }
        }
        Ok(())
    }
}
