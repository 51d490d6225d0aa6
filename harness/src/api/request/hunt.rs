//! The flags of a hunt.

use std::num::NonZero;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use super::{SubjectFlags, duration};
use crate::hunt::{Budget, Caller, Hunt};
use crate::model::case::{Case, CaseFile, read_module};
use crate::model::kind::Kind;
use crate::model::target::Target;
use crate::model::verdict::Stage;
use crate::plan::Plan;
use crate::plan::seeds::Seeds;
use crate::plan::templates::TemplateFiles;
use crate::store::Folder;
use crate::store::corpus::CorpusFolder;
use crate::store::summary::Shard;
use crate::subject::{Alternative, Subject};
use crate::sys::error::{Error, Result};
use crate::sys::files;

const DEFAULT_TIME: Duration = Duration::from_secs(60);
pub(crate) const DEFAULT_FOLDER: &str = "findings";
pub(crate) const MOST_JOBS: u16 = 4096;
pub(crate) const SIZES: std::ops::RangeInclusive<i64> = 1..=100_000;

fn shard(text: &str) -> Result<Shard, &'static str> {
    let numbers = text
        .split_once('/')
        .and_then(|(index, count)| Some(Shard { index: index.parse().ok()?, count: count.parse().ok()? }));
    numbers
        .filter(|shard| shard.index < shard.count)
        .ok_or("expected I/N, where I counts from 0 and is below N")
}

/// What all hunts of a campaign share.
#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct RunFlags {
    /// The seed of the cases [default: from the clock]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How many cases to work on at once [default: the number of cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=i64::from(MOST_JOBS)))]
    pub jobs: Option<u16>,
    /// Take part I of N of the cases, counting from 0
    #[arg(long, value_name = "I/N", value_parser = shard, default_value = "0/1")]
    pub shard: Shard,
    /// Where findings are kept [default: findings]
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// End the output with one line of JSON
    #[arg(long)]
    pub json: bool,
}

/// What one hunt tries, on what, and for how long.
#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct HuntFlags {
    /// How long to hunt [default: 60s]
    #[arg(long, value_parser = duration, conflicts_with = "cases")]
    pub time: Option<Duration>,
    /// How many cases to try, over all shards
    #[arg(long, value_name = "N")]
    pub cases: Option<u64>,
    /// Generate only this kind of case
    #[arg(long)]
    pub kind: Option<Kind>,
    /// About how many instructions a case has
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(SIZES))]
    pub size: Option<u32>,
    /// Mutate the functions in the .ll files under this folder
    #[arg(long, value_name = "DIR")]
    pub seeds: Option<PathBuf>,
    /// Also generate cases from the templates in the .ll files under this folder
    #[arg(long, value_name = "DIR")]
    pub templates: Option<PathBuf>,
    /// Keep the cases that reach something new in this folder, and start from those that are there
    #[arg(long, value_name = "DIR")]
    pub corpus: Option<PathBuf>,
    /// A case file of a known bug, or a folder of them; may be repeated
    #[arg(long, value_name = "PATH")]
    pub known: Vec<PathBuf>,
    /// Report only regressions: what this version of the --opt or --llc command gets right
    #[arg(long, value_name = "COMMAND")]
    pub good: Option<String>,
    /// Stop once there are this many new groups of findings
    #[arg(long, value_name = "N")]
    pub max_findings: Option<NonZero<usize>>,
    #[command(flatten)]
    pub subject: SubjectFlags,
}

impl RunFlags {
    pub fn settle_seed(&self) -> Result<u64> {
        match self.seed {
            Some(seed) => Ok(seed),
            None if self.shard.count > 1 => {
                Err(Error::input("--shard needs --seed, so that all shards divide the same cases"))
            }
            None => Ok(SystemTime::UNIX_EPOCH
                .elapsed()
                .map_or(0, |since| since.as_millis() as u64 % 1_000_000_000)),
        }
    }
}

impl HuntFlags {
    pub fn into_hunt(self, run: &RunFlags, seed: u64, folder: Folder) -> Result<Hunt> {
        let subject = self.subject.subject()?;
        if let Some(triple) = subject.triple()
            && Target::from_triple(triple).is_none()
            && subject.llc().is_none()
        {
            return Err(Error::input(format!(
                "irhound can't hunt on {triple} with --opt alone; it knows AArch64, ARM, Thumb-2, x86-64 and RISC-V 64"
            )));
        }
        let known = self.known_cases(&subject)?;
        if self.good.is_some() && subject.is_builtin() {
            return Err(Error::input(
                "--good needs the command that it is compared with; add --opt or --llc",
            ));
        }
        let good = self
            .good
            .map(|command| Alternative::find(&subject, &command, self.subject.limits()))
            .transpose()?;
        let also = self.subject.alternatives(&subject)?;
        let mut plan = Plan {
            kind: self.kind,
            size: self.size.map(|size| size as usize),
            target: self.subject.target(),
            passes: self.subject.passes.clone(),
            exercise: self.subject.exercise,
            known_gaps: self.subject.gaps(),
            intrinsics: self.subject.intrinsics.clone(),
            solver: Some(self.subject.solver_options()).filter(|options| !options.time.is_zero()),
            good,
            ..Plan::new(subject, self.subject.limits(), seed)
        };
        if self.corpus.is_some() && !plan.is_guided() {
            return Err(Error::input(
                "--corpus doesn't go with --size, --exercise, or a --kind that is generated",
            ));
        }
        if self.kind == Some(Kind::Mutant) && self.seeds.is_none() && self.corpus.is_none() {
            return Err(Error::input("--kind mutant needs --seeds or --corpus to make mutants of"));
        }
        if let Some(folder) = &self.templates {
            if self.kind == Some(Kind::Mutant) {
                return Err(Error::input(
                    "--templates doesn't go with --kind mutant, which generates no cases",
                ));
            }
            plan.templates = TemplateFiles::load(folder, self.kind.and_then(Kind::generator))?;
        }
        let seeds = self.seeds.map(|folder| Seeds::load(&folder, plan.dialect())).transpose()?;
        plan.ask_tools()?;
        Ok(Hunt {
            plan,
            seeds,
            corpus: self.corpus.map(CorpusFolder),
            budget: self.cases.map_or(Budget::Time(self.time.unwrap_or(DEFAULT_TIME)), Budget::Cases),
            jobs: run
                .jobs
                .map_or_else(|| std::thread::available_parallelism().map_or(1, NonZero::get), usize::from),
            shard: run.shard,
            enough: self.max_findings.map(NonZero::get),
            known,
            also,
            folder,
            caller: Caller::Command,
        })
    }

    /// The known bugs that are written for a stage and a target that the subject has.
    fn known_cases(&self, subject: &Subject) -> Result<Vec<Case>> {
        // Each brings its own pipeline and target.
        let flags = SubjectFlags { passes: None, exercise: None, target: None, ..self.subject.clone() };
        let mut cases = Vec::new();
        for root in &self.known {
            for path in files::ir_files_under(root)? {
                let file = CaseFile::open(&path)?;
                let stated = &file.header.recipe;
                let module = read_module(&file.label, &file.bytes, stated.triple())?;
                file.header.trial(&module)?;
                let stage = if stated.llc_flags.is_some() { Stage::BackEnd } else { Stage::Optimizer };
                if subject.has(stage) {
                    cases.extend(flags.case(subject, &file).ok());
                }
            }
        }
        Ok(cases)
    }
}
