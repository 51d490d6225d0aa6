//! The hunt: jobs take steps from a guide, workers try their cases, and what fails is triaged.

mod distill;
mod guide;
mod job;
mod knowledge;
mod ledger;
mod recall;
mod report;
mod runner;
mod sensor;
mod solve;
mod studies;
mod summary;
mod suspects;
mod usable;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use self::guide::Guide;
use self::knowledge::{Knowledge, Sight};
use self::ledger::Ledger;
pub(crate) use self::runner::serve_if_asked;
use crate::model::case::Case;
use crate::plan::Plan;
use crate::plan::schedule::Scheduler;
use crate::plan::seeds::Seeds;
use crate::store::corpus::CorpusFolder;
use crate::store::summary::{Shard, Summary};
use crate::store::{Backlog, Folder};
use crate::subject::builtin::Builtin;
use crate::subject::coverage::{Breakpoints, Coverage};
use crate::subject::{Alternative, Compiler, Isolation};
use crate::sys::error::{Error, Result};
use crate::sys::{interrupt, progress};
use crate::triage::study::Laboratory;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Budget {
    Time(Duration),
    /// Over all shards.
    Cases(u64),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Caller {
    /// The hunt shows its progress and its findings, and handles Ctrl-C.
    Command,
    /// The streams and the signals are somebody else's.
    Library(Isolation),
}

pub(crate) struct Hunt {
    pub plan: Plan,
    pub seeds: Option<Seeds>,
    pub corpus: Option<CorpusFolder>,
    pub budget: Budget,
    pub jobs: usize,
    pub shard: Shard,
    /// Stop once there are this many new findings.
    pub enough: Option<usize>,
    /// Cases that the user knows to fail.
    pub known: Vec<Case>,
    /// Other versions to try each finding on.
    pub also: Vec<Alternative>,
    pub folder: Folder,
    pub caller: Caller,
}

struct Running<'a> {
    hunt: &'a Hunt,
    builtin: &'a Builtin,
    /// Replaying old findings comes before this, so that they never use up the budget.
    started: Instant,
    guide: Guide<'a>,
    breakpoints: Option<Breakpoints>,
    /// The same, as far as they start the good compiler quickly.
    good_breakpoints: Option<Breakpoints>,
    coverage: Option<Arc<Coverage>>,
    /// It is set up for the first finding.
    laboratory: Mutex<Option<Laboratory>>,
    stopped: AtomicBool,
    has_lost_a_worker: AtomicBool,
    ledger: Mutex<Ledger<'a>>,
    backlog: Backlog,
    progress: ProgressBar,
}

impl Hunt {
    /// Hunts, and gives the summary to `announce` even if it is interrupted. The findings stay new for the
    /// next run until the caller has told people, and marks them as reported.
    pub fn run(&self, builtin: &Builtin, announce: impl FnOnce(&Summary) -> Result<()>) -> Result<Summary> {
        let is_command = self.caller == Caller::Command;
        if is_command {
            interrupt::listen();
        }
        let mut compiler = self.compiler(builtin);
        self.plan.probe(builtin, &mut *compiler)?;
        let mut summary =
            Summary::of_unfinished_run(self.plan.subject.to_string(), self.plan.seed, self.shard);
        let sight = self.sight(builtin);
        let coverage = if let Sight::Blocks(coverage) = &sight { Some(coverage.clone()) } else { None };
        let breakpoints = coverage.as_ref().map(|coverage| coverage.breakpoints());
        let good_breakpoints =
            breakpoints.as_ref().zip(self.plan.good.as_ref()).map(|(breakpoints, good)| {
                breakpoints.for_subject(&good.subject, &self.plan.trivial_case(builtin), self.plan.limits)
            });
        let (corpus, warnings) = self.plan.corpus(builtin, self.corpus.as_ref())?;
        let knowledge = Knowledge::new(sight, self.corpus.clone(), corpus.len());
        let seeds = self.seeds.as_ref().map(|seeds| seeds.cases.clone()).unwrap_or_default();
        let plugins = coverage.as_ref().map(|coverage| coverage.plugins()).unwrap_or_default();
        let scheduler =
            Scheduler::new(&self.plan, builtin, self.shard, corpus, seeds, plugins, self.corpus.is_some());
        let mut running = Running {
            hunt: self,
            builtin,
            started: Instant::now(),
            guide: Guide::new(scheduler, knowledge, self.quota()),
            breakpoints,
            good_breakpoints,
            coverage,
            laboratory: Mutex::new(None),
            stopped: AtomicBool::new(false),
            has_lost_a_worker: AtomicBool::new(false),
            ledger: Mutex::new(Ledger::new(&self.folder, self.folder.failures_of_seed(self.plan.seed)?)),
            backlog: self.folder.start_backlog()?,
            progress: if is_command { progress::spinner() } else { ProgressBar::hidden() },
        };
        running
            .ledger()
            .warnings
            .extend(warnings.into_iter().chain(self.plan.catalog.left_out.iter().cloned()));
        self.folder.add_run(&summary)?;
        let ended = running.run(&mut *compiler);
        running.progress.finish_and_clear();
        let ended = match interrupt::check().and(ended) {
            Err(error) if !matches!(error, Error::Interrupted { .. }) => return Err(error),
            ended => ended,
        };

        let left = running.backlog.count();
        if left > 0 && ended.is_ok() {
            running
                .warn(format!("failures that are left for the next hunt in this folder to reduce: {left}"));
        }
        running.finish(&mut summary);
        summary.interrupted = ended.is_err();
        let stored = self.folder.add_run(&summary);
        summary.failures.clear();
        let announced = announce(&summary);
        stored.and(announced).and(ended)?;
        for group in &summary.groups {
            group.update_issues(&self.folder)?;
        }
        Ok(summary)
    }

    pub fn mark_reported(&self, summary: &Summary) -> Result<()> {
        for finding in &summary.findings {
            self.folder.mark_reported(&finding.id, finding.status)?;
        }
        Ok(())
    }

    /// The same with a corpus in its findings folder, if it can use one.
    pub fn keeping_a_corpus(self) -> Hunt {
        Hunt { corpus: self.plan.is_guided().then(|| self.folder.corpus()), ..self }
    }

    fn sight(&self, builtin: &Builtin) -> Sight {
        let plan = &self.plan;
        if plan.subject.is_builtin() || !plan.is_guided() || self.quota() == 0 {
            return Sight::Rewrites(None);
        }
        match Coverage::prepare(&plan.subject, &plan.trivial_case(builtin), plan.limits) {
            Ok(coverage) => Sight::Blocks(Arc::new(coverage)),
            Err(blindness) => Sight::Rewrites(Some(blindness)),
        }
    }

    /// This shard's part of the cases. Shards take turns with a full step each.
    fn quota(&self) -> u64 {
        let Budget::Cases(total) = self.budget else { return u64::MAX };
        let step = self.plan.step_cases();
        let round = step.saturating_mul(self.shard.count);
        total / round * step + (total % round).saturating_sub(step.saturating_mul(self.shard.index)).min(step)
    }

    fn isolation(&self) -> Isolation {
        match self.caller {
            Caller::Command => Isolation::Worker,
            Caller::Library(isolation) => isolation,
        }
    }

    fn compiler(&self, builtin: &Builtin) -> Box<dyn Compiler> {
        self.plan.subject.start(builtin, self.isolation())
    }
}

impl<'a> Running<'a> {
    fn run(&mut self, compiler: &mut dyn Compiler) -> Result<()> {
        let recalled = self.recall(compiler);
        // Its worker would be idle from here on.
        compiler.restart();
        self.started = Instant::now();
        self.ledger().triage_time = Duration::ZERO;
        recalled?;
        self.run_jobs()?;
        // Cases that a broken command declines would otherwise pass for cases without a bug.
        self.probe(compiler)
    }

    fn probe(&self, compiler: &mut dyn Compiler) -> Result<()> {
        self.hunt.plan.probe(self.builtin, compiler)
    }

    fn ledger(&self) -> MutexGuard<'_, Ledger<'a>> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn warn(&self, warning: String) {
        self.ledger().warnings.push(warning);
    }

    fn stop(&self) {
        self.stopped.store(true, Ordering::Relaxed);
    }

    fn is_stopped(&self) -> bool {
        self.stopped.load(Ordering::Relaxed)
    }

    fn is_over(&self) -> bool {
        self.is_stopped()
            || matches!(self.hunt.budget, Budget::Time(limit) if self.started.elapsed() >= limit)
    }
}
