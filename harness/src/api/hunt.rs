use std::fmt;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use clap::ValueEnum;

use super::{Error, SubjectOptions};
use crate::api::request::{HuntFlags, MOST_JOBS, RunFlags, SIZES};
use crate::hunt::Caller;
use crate::model::kind::Kind;
use crate::model::verdict::Verdict;
use crate::store::summary::{FindingSummary, Summary};
use crate::store::{Folder, REDUCED, Status};
use crate::subject::Isolation;
use crate::subject::builtin::Builtin;

/// What to hunt on, and for how long. Each method stands for the flag of `irhound hunt` that has its name.
#[derive(Clone, Debug)]
#[must_use]
pub struct HuntOptions {
    folder: Folder,
    run: RunFlags,
    flags: HuntFlags,
}

impl HuntOptions {
    /// A minute on all cores, with a seed from the clock. `out` is the findings folder, which is made if need be.
    pub fn new(subject: SubjectOptions, out: impl Into<PathBuf>) -> Self {
        let flags = HuntFlags { subject: subject.0, ..HuntFlags::default() };
        HuntOptions { folder: Folder(out.into()), run: RunFlags::default(), flags }
    }

    /// Keeps the cases that reach something new in this folder, and starts from those that are there.
    pub fn corpus(mut self, folder: impl Into<PathBuf>) -> Self {
        self.flags.corpus = Some(folder.into());
        self
    }

    /// Hunts for this long, in place of any number of cases.
    pub fn time(mut self, time: Duration) -> Self {
        // A grace is added, so a time that stands for "for ever" must leave room.
        self.flags.time = Some(time.min(Duration::MAX / 2));
        self.flags.cases = None;
        self
    }

    /// Tries this many cases, however long they take.
    pub fn cases(mut self, cases: u64) -> Self {
        self.flags.cases = Some(cases);
        self
    }

    /// Makes the cases the same each time, for one version of irhound.
    pub fn seed(mut self, seed: u64) -> Self {
        self.run.seed = Some(seed);
        self
    }

    /// Works on this many cases at once, within 1 to 4,096.
    pub fn jobs(mut self, jobs: u16) -> Self {
        self.run.jobs = Some(jobs.clamp(1, MOST_JOBS));
        self
    }

    /// Generates only this kind of case.
    pub fn kind(mut self, kind: irhound_stress::Kind) -> Self {
        self.flags.kind = Kind::value_variants().iter().copied().find(|own| own.generator() == Some(kind));
        self
    }

    /// Gives a case about this many instructions, within 1 to 100,000.
    pub fn size(mut self, instructions: u32) -> Self {
        self.flags.size = Some(instructions.clamp(*SIZES.start() as u32, *SIZES.end() as u32));
        self
    }

    /// Also mutates the functions in the `.ll` files under this folder.
    pub fn seeds(mut self, folder: impl Into<PathBuf>) -> Self {
        self.flags.seeds = Some(folder.into());
        self
    }

    /// Also generates cases from the templates in the `.ll` files under this folder.
    pub fn templates(mut self, folder: impl Into<PathBuf>) -> Self {
        self.flags.templates = Some(folder.into());
        self
    }

    /// Adds a case file of a known bug, or a folder of them.
    pub fn known(mut self, path: impl Into<PathBuf>) -> Self {
        self.flags.known.push(path.into());
        self
    }

    /// Reports only regressions: what this version of the subject's command gets right.
    pub fn good(mut self, command: impl Into<String>) -> Self {
        self.flags.good = Some(command.into());
        self
    }

    /// Stops once there are this many new groups of findings. With 0 it doesn't stop early.
    pub fn max_findings(mut self, count: usize) -> Self {
        self.flags.max_findings = NonZero::new(count);
        self
    }
}

/// One bug, confirmed, blamed and reduced.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finding {
    /// Its name, which is also that of its folder.
    pub id: String,
    /// The same for all findings that have one root cause: the id of the one that shows it best.
    pub group: String,
    /// Whether this hunt is the first to report it.
    pub status: Status,
    /// How the compiler fails.
    pub verdict: Verdict,
    /// The pass at fault, or `first..last` if they can't be told apart.
    pub blame: String,
    /// The name that the pass gave to the gate for the rewrite at fault.
    pub rule: Option<String>,
    /// How many cases of this hunt showed it.
    pub hits: u64,
    /// The reduced case, for [`Harness::check`](crate::Harness::check). The finding's other files lie beside it.
    pub reduced: PathBuf,
}

/// What a hunt did. It displays as the summary of `irhound hunt`.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[must_use]
pub struct Hunted {
    /// The seed, with which the hunt can be repeated.
    pub seed: u64,
    /// How many cases were tried.
    pub cases: u64,
    /// How many of them could not be judged.
    pub undecided: u64,
    /// How many of them a built-in back end refused.
    pub not_compiled: u64,
    /// The folder's findings for this subject, new ones first.
    pub findings: Vec<Finding>,
    /// What lessens the hunt's worth, such as a pass that never changed anything.
    pub warnings: Vec<String>,
    account: String,
}

impl Hunted {
    fn new(summary: Summary, folder: &Folder) -> Hunted {
        let finding = |FindingSummary { id, status, verdict, blame, rule, hits, group, .. }| {
            let reduced = folder.path_of(&id).join(REDUCED);
            Finding { id, group, status, verdict, blame, rule, hits, reduced }
        };
        Hunted {
            account: summary.to_string(),
            seed: summary.seed,
            cases: summary.overall.cases,
            undecided: summary.overall.undecided,
            not_compiled: summary.overall.not_compiled,
            findings: summary.findings.into_iter().map(finding).collect(),
            warnings: summary.warnings,
        }
    }
}

impl fmt::Display for Hunted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.account)
    }
}

pub(crate) fn hunt(builtin: &Builtin, isolation: Isolation, options: &HuntOptions) -> Result<Hunted, Error> {
    let HuntOptions { folder, run, flags } = options;
    let seed = run.settle_seed().map_err(Error)?;
    let mut hunt = flags.clone().into_hunt(run, seed, folder.clone()).map_err(Error)?;
    hunt.caller = Caller::Library(isolation);
    let summary = hunt.run(builtin, |_| Ok(())).map_err(Error)?;
    hunt.mark_reported(&summary).map_err(Error)?;
    Ok(Hunted::new(summary, folder))
}
