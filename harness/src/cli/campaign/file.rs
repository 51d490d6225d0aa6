//! The campaign file. Its keys are the flags of `hunt`.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Deserializer, de};

use crate::api::request::{HuntFlags, SIZES, SubjectFlags, TargetChoice, duration, duration_or_zero};
use crate::model::exercise::Exercise;
use crate::model::intrinsics::IntrinsicTable;
use crate::model::kind::Kind;
use crate::store::{is_plain_name, is_reserved_name};
use crate::sys::error::{Error, Result};
use crate::sys::files;

const FORMAT: u32 = 1;

pub(super) struct Campaign {
    pub seed: Option<u64>,
    pub out: Option<PathBuf>,
    pub hunts: Vec<(String, HuntFlags)>,
}

/// Read first, because a newer file may have keys that this version would reject.
#[derive(Deserialize)]
struct Version {
    format: Option<u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Text {
    #[serde(rename = "format")]
    _format: Option<u32>,
    seed: Option<u64>,
    out: Option<PathBuf>,
    #[serde(default)]
    known: Vec<PathBuf>,
    #[serde(default)]
    hunt: Vec<HuntText>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct HuntText {
    name: String,
    opt: Option<String>,
    passes: Option<String>,
    exercise: Option<Exercise>,
    llc: Option<String>,
    good: Option<String>,
    #[serde(default)]
    also: Vec<String>,
    solver: Option<String>,
    #[serde(default, deserialize_with = "time_or_zero")]
    solver_time: Option<Duration>,
    target: Option<TargetChoice>,
    #[serde(default, deserialize_with = "time")]
    timeout: Option<Duration>,
    memory: Option<bytesize::ByteSize>,
    #[serde(default)]
    known_gaps: bool,
    #[serde(default, deserialize_with = "time")]
    time: Option<Duration>,
    cases: Option<u64>,
    kind: Option<Kind>,
    size: Option<u32>,
    seeds: Option<PathBuf>,
    templates: Option<PathBuf>,
    intrinsics: Option<PathBuf>,
    max_findings: Option<NonZero<usize>>,
    #[serde(default)]
    known: Vec<PathBuf>,
}

fn time<'de, D: Deserializer<'de>>(text: D) -> Result<Option<Duration>, D::Error> {
    duration(&String::deserialize(text)?).map(Some).map_err(de::Error::custom)
}

fn time_or_zero<'de, D: Deserializer<'de>>(text: D) -> Result<Option<Duration>, D::Error> {
    duration_or_zero(&String::deserialize(text)?).map(Some).map_err(de::Error::custom)
}

impl Campaign {
    pub fn read(path: &Path) -> Result<Campaign> {
        let label = files::label(path);
        let bytes = files::read(path)?;
        let refuse = |problem: &dyn std::fmt::Display| Error::input(format!("{label}: {problem}").trim_end());
        let version: Version = toml::from_slice(&bytes).map_err(|error| refuse(&error))?;
        if let Some(format) = version.format.filter(|&format| format > FORMAT) {
            return Err(refuse(&format_args!("format {format} needs a newer irhound")));
        }
        let text: Text = toml::from_slice(&bytes).map_err(|error| refuse(&error))?;
        if text.hunt.is_empty() {
            return Err(refuse(&"there is no [[hunt]]"));
        }
        let home = path.parent().unwrap_or(Path::new(""));
        let mut hunts = Vec::<(String, HuntFlags)>::new();
        for hunt in text.hunt {
            let is_taken = hunts.iter().any(|(name, _)| name.eq_ignore_ascii_case(&hunt.name));
            if let Some(problem) = hunt.problem().or(is_taken.then_some("comes twice")) {
                return Err(refuse(&format_args!("the hunt {:?} {problem}", hunt.name)));
            }
            let table = hunt.intrinsics.as_ref().map(|path| IntrinsicTable::open(&home.join(path)));
            let intrinsics = table.transpose().map_err(|problem| refuse(&problem))?;
            hunts.push((hunt.name.clone(), hunt.into_flags(home, &text.known, intrinsics)));
        }
        Ok(Campaign { seed: text.seed, out: text.out.map(|out| home.join(out)), hunts })
    }
}

impl HuntText {
    fn problem(&self) -> Option<&'static str> {
        let rules = [
            (!is_plain_name(&self.name), "needs a name of letters, digits, `-`, `_` and `.`, for its folder"),
            (is_reserved_name(&self.name), "has a name that findings folders use themselves"),
            (self.time.is_some() && self.cases.is_some(), "has both `time` and `cases`"),
            (self.size.is_some_and(|size| !SIZES.contains(&size.into())), "needs a `size` from 1 to 100000"),
            (self.kind == Some(Kind::Mutant) && self.seeds.is_none(), "needs `seeds` to make mutants of"),
        ];
        rules.into_iter().find_map(|(is_broken, problem)| is_broken.then_some(problem))
    }

    /// Paths start from `home`, the folder of the file.
    fn into_flags(
        self,
        home: &Path,
        known_to_all: &[PathBuf],
        intrinsics: Option<IntrinsicTable>,
    ) -> HuntFlags {
        let HuntText { opt, passes, llc, target, known_gaps, time, cases, kind, size, max_findings, .. } =
            self;
        let usual = SubjectFlags::default();
        HuntFlags {
            corpus: None,
            good: self.good,
            time,
            cases,
            kind,
            size,
            max_findings,
            seeds: self.seeds.map(|folder| home.join(folder)),
            templates: self.templates.map(|folder| home.join(folder)),
            known: known_to_all.iter().chain(&self.known).map(|path| home.join(path)).collect(),
            subject: SubjectFlags {
                opt,
                passes,
                exercise: self.exercise,
                llc,
                target,
                also: self.also,
                timeout: self.timeout.unwrap_or(usual.timeout),
                memory: self.memory.unwrap_or(usual.memory),
                known_gaps,
                intrinsics,
                solver: self.solver.unwrap_or(usual.solver),
                solver_time: self.solver_time.unwrap_or(usual.solver_time),
            },
        }
    }
}
