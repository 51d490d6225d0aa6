//! The hunt: jobs take blocks of cases, workers try them, and what fails is triaged.

mod block;
mod ledger;
mod recall;
mod summary;

use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use serde::{Deserialize, Serialize};

pub(crate) use crate::plan::{Feedback, Kind, Plan, pass_under_test};
pub(crate) use block::{BlockReport, BlockRequest, BlockRunner, Counts, Totals};
pub(crate) use summary::{FindingSummary, Summary, percent, tally};

use crate::model::case::Case;
use crate::model::verdict::Verdict;
use crate::store::{Folder, Holding};
use crate::subject::builtin::Builtin;
use crate::subject::{Bench, Isolation};
use crate::sys::error::{Error, Result};
use crate::sys::process::Limits;
use crate::sys::worker::{Reply, Request, Worker};
use block::{Pace, Suspect};
use ledger::{Ledger, Origin};

/// A worker is replaced after this many blocks, which keeps its memory flat.
const BLOCKS_PER_WORKER: u32 = 200;
const GRACE: Duration = Duration::from_secs(30);

/// When a reduction that starts now must make do with what it has.
pub(crate) fn reduction_deadline() -> Instant {
    Instant::now() + Duration::from_secs(60)
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Budget {
    Time(Duration),
    /// Over all shards.
    Cases(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Shard {
    pub index: u64,
    pub count: u64,
}

impl Default for Shard {
    /// All the cases.
    fn default() -> Shard {
        Shard { index: 0, count: 1 }
    }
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
    pub budget: Budget,
    pub jobs: usize,
    pub shard: Shard,
    /// Stop once there are this many new findings.
    pub enough: Option<usize>,
    /// Cases that the user knows to fail.
    pub known: Vec<Case>,
    pub folder: Folder,
    pub caller: Caller,
}

struct Running<'a> {
    hunt: &'a Hunt,
    builtin: &'a Builtin,
    /// Replaying old findings comes before this, so that they never use up the budget.
    started: Instant,
    next_block: AtomicU64,
    stopped: AtomicBool,
    has_lost_a_worker: AtomicBool,
    ledger: Mutex<Ledger<'a>>,
    holding: Holding,
    progress: ProgressBar,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Attempt {
    First,
    Second,
}

impl Hunt {
    /// Hunts, and gives the summary to `announce` even if it is interrupted. The findings stay new for the
    /// next run until the caller has told people, and marks them as reported.
    pub fn run(&self, builtin: &Builtin, announce: impl FnOnce(&Summary) -> Result<()>) -> Result<Summary> {
        if self.caller == Caller::Command {
            crate::sys::interrupt::listen();
        }
        self.plan.probe(&mut self.bench(builtin))?;
        let date = crate::store::timestamp();
        let mut running = Running {
            hunt: self,
            builtin,
            started: Instant::now(),
            next_block: AtomicU64::new(0),
            stopped: AtomicBool::new(false),
            has_lost_a_worker: AtomicBool::new(false),
            ledger: Mutex::new(Ledger::new(&self.folder)),
            holding: self.folder.start_holding()?,
            progress: self.progress_bar(),
        };
        self.folder.add_run(&Summary::of_unfinished_run(self, date.clone()))?;
        let recalled = running.recall(&mut self.bench(builtin));
        running.started = Instant::now();
        running.ledger().triage_time = Duration::ZERO;
        let ended = recalled.and_then(|()| running.run_jobs());
        // Cases that a broken command declines would otherwise pass for cases without a bug.
        let ended = ended.and_then(|()| self.plan.probe(&mut self.bench(builtin)));
        running.progress.finish_and_clear();
        let ended = match crate::sys::interrupt::check().and(ended) {
            Err(error) if !matches!(error, Error::Interrupted { .. }) => return Err(error),
            ended => ended,
        };

        let left = running.holding.count();
        if left > 0 && ended.is_ok() {
            running
                .ledger()
                .warnings
                .push(format!("failures that are left for the next hunt in this folder to reduce: {left}"));
        }
        let mut summary = Summary::new(self, builtin, date, running.started.elapsed(), &running.ledger());
        summary.interrupted = ended.is_err();
        let stored = self.folder.add_run(&summary);
        let announced = announce(&summary);
        stored.and(announced).and(ended).map(|()| summary)
    }

    pub fn mark_reported(&self, summary: &Summary) -> Result<()> {
        summary.findings.iter().try_for_each(|finding| self.folder.mark_reported(&finding.id, finding.status))
    }

    fn progress_bar(&self) -> ProgressBar {
        if self.caller != Caller::Command {
            return ProgressBar::hidden();
        }
        let style = ProgressStyle::with_template("{spinner} {elapsed:>4}  {msg}")
            .expect("the template is well formed");
        let bar = ProgressBar::new_spinner().with_style(style);
        bar.enable_steady_tick(Duration::from_millis(200));
        bar
    }

    fn isolation(&self) -> Isolation {
        match self.caller {
            Caller::Command => Isolation::Workers,
            Caller::Library(isolation) => isolation,
        }
    }

    fn bench<'a>(&self, builtin: &'a Builtin) -> Bench<'a> {
        let mut bench = self.isolation().bench(self.plan.subject.clone(), builtin);
        self.plan.configure(&mut bench);
        bench
    }
}

impl<'a> Running<'a> {
    fn ledger(&self) -> MutexGuard<'_, Ledger<'a>> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn run_jobs(&self) -> Result<()> {
        std::thread::scope(|scope| {
            let jobs: Vec<_> = (0..self.hunt.jobs).map(|_| scope.spawn(|| self.job())).collect();
            jobs.into_iter()
                .try_for_each(|job| job.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    }

    fn is_over(&self) -> bool {
        self.stopped.load(Ordering::Relaxed)
            || matches!(self.hunt.budget, Budget::Time(limit) if self.started.elapsed() >= limit)
    }

    fn take_block(&self) -> Option<std::ops::Range<u64>> {
        let (Shard { index, count }, length) = (self.hunt.shard, self.hunt.plan.block_cases());
        let start = (self.next_block.fetch_add(1, Ordering::Relaxed).checked_mul(count)? + index)
            .checked_mul(length)?;
        let total = if let Budget::Cases(total) = self.hunt.budget { total } else { u64::MAX };
        (start < total && !self.is_over()).then(|| start..total.min(start + length))
    }

    fn job(&self) -> Result<()> {
        let result = self.take_blocks();
        self.stopped.fetch_or(result.is_err(), Ordering::Relaxed);
        result
    }

    fn take_blocks(&self) -> Result<()> {
        let mut bench = self.hunt.bench(self.builtin);
        let mut here = match self.hunt.isolation() {
            Isolation::Workers => None,
            Isolation::None => Some(BlockRunner::new(self.hunt.plan.clone(), self.builtin)?),
        };
        let (mut worker, mut served) = (None, 0);
        while let Some(mut cases) = self.take_block() {
            served += 1;
            if served % BLOCKS_PER_WORKER == 0 {
                worker = None;
            }
            while !cases.is_empty() {
                let (report, done) = match &mut here {
                    Some(runner) => (runner.run(cases.clone(), Pace::Batches, |_| {})?, cases.end),
                    None => self.run_cases(&mut worker, cases.clone(), Attempt::First)?,
                };
                let counts = report.totals.overall();
                if counts.cases > 0 && counts.wasted() == counts.cases {
                    self.hunt.plan.probe(&mut bench)?;
                }
                self.ledger().totals.merge(report.totals);
                self.progress.set_message(self.ledger().progress(self.started.elapsed()));
                self.triage_all(&mut bench, report.suspects)?;
                cases.start = if self.is_over() { cases.end } else { done };
            }
        }
        Ok(())
    }

    /// Runs cases up to and including the first that kills the worker. Also gives the next case to run.
    fn run_cases(
        &self,
        slot: &mut Option<Worker>,
        cases: std::ops::Range<u64>,
        attempt: Attempt,
    ) -> Result<(BlockReport, u64)> {
        let plan = &self.hunt.plan;
        let mut worker = slot.take().map_or_else(Worker::spawn, Ok)?;
        let pace =
            if self.has_lost_a_worker.load(Ordering::Relaxed) { Pace::OneByOne } else { Pace::Batches };
        let request = BlockRequest { plan: plan.clone(), cases: cases.clone(), pace };
        worker.send(&Request::Block(Box::new(request)));
        // A batch may need a run of the command for each of its cases, each with its own limit.
        let patience = if plan.subject.is_external() {
            plan.subject.timeout * plan.block_cases() as u32
        } else {
            plan.subject.timeout
        };
        let mut current = None;
        let failure = loop {
            match worker.receive(Limits { cpu: patience, ..plan.subject.limits() })? {
                Ok(Reply::Case(index)) => current = Some(index),
                Ok(Reply::Block(report)) => {
                    *slot = Some(worker);
                    return Ok((*report, cases.end));
                }
                Ok(_) => {}
                Err(failure) => break failure,
            }
        };
        drop(worker);
        if pace == Pace::Batches && !plan.subject.is_external() {
            // Only a second run can tell which case is the fatal one.
            self.has_lost_a_worker.store(true, Ordering::Relaxed);
            return self.run_cases(slot, cases, attempt);
        }
        if plan.subject.is_external() && attempt == Attempt::First {
            // The compiler runs apart, so the worker may simply have been killed. One that dies again has a fault.
            self.ledger().warnings.push(format!("a worker process was restarted: {}", failure.message));
            return self.run_cases(slot, cases, Attempt::Second);
        }
        let Some(fatal) = current.filter(|_| !plan.subject.is_external()) else {
            let what = current.map_or("before its first case".to_owned(), |first| {
                format!("on the batch from case {first}")
            });
            return Err(Error::input(format!(
                "a worker process failed {what}, in irhound's own code: {}",
                failure.message
            )));
        };
        // The counts died with the worker, so the cases before the fatal one run again.
        let (mut report, done) = self.run_cases(slot, cases.start..fatal, attempt)?;
        if done == fatal {
            report.add_fatal(plan, self.builtin, fatal, failure);
        }
        Ok((report, if done == fatal { fatal + 1 } else { done }))
    }

    /// In a hunt by the clock, repeats may take at most half of the time.
    fn has_time_for_repeats(&self) -> bool {
        let spent = self.ledger().triage_time;
        matches!(self.hunt.budget, Budget::Cases(_))
            || !self.is_over() && spent * 2 < self.started.elapsed() * self.hunt.jobs as u32
    }

    /// After its time is up, a hunt goes on reducing for a while. The rest is left for the next one.
    fn is_overdue(&self) -> bool {
        matches!(self.hunt.budget, Budget::Time(limit) if self.started.elapsed() > limit + GRACE.max(limit / 10))
    }

    /// Puts all suspects on disk before it looks at the first.
    fn triage_all(&self, bench: &mut Bench, suspects: Vec<Suspect>) -> Result<()> {
        let hold = |suspect: &Suspect| {
            let name = format!("seed{}-case{}", self.hunt.plan.seed, suspect.index);
            self.holding.hold(suspect.culprit, &name, &suspect.text)
        };
        let held = suspects.iter().map(hold).collect::<Result<Vec<_>>>()?;
        suspects.iter().zip(held).try_for_each(|(suspect, path)| self.triage(bench, suspect, &path))
    }

    fn triage(&self, bench: &mut Bench, suspect: &Suspect, held: &Path) -> Result<()> {
        if self.stopped.load(Ordering::Relaxed) {
            return Ok(());
        }
        let case = Case::read(&crate::sys::files::label(held), suspect.text.as_bytes())?;
        let (thorough, started) = (self.has_time_for_repeats(), Instant::now());
        if !self.ledger().absorbs(suspect, &case, thorough) {
            if self.is_overdue() {
                return Ok(());
            }
            self.investigate(bench, suspect, &case)?;
            self.ledger().triage_time += started.elapsed();
        }
        self.holding.release(held);
        Ok(())
    }

    fn investigate(&self, bench: &mut Bench, suspect: &Suspect, case: &Case) -> Result<()> {
        bench.start_afresh();
        let outcome = bench.judge(case)?;
        let confirmed = if outcome.guilty_stage().is_some() { bench.confirm(case, &outcome)? } else { None };
        let Some((pinned, outcome)) = confirmed else {
            self.ledger().totals.unconfirmed += 1;
            return Ok(());
        };
        let blamed = bench.blame(&pinned, &outcome)?;
        if self.ledger().absorbs_blamed(&blamed) {
            return Ok(());
        }
        let finding = bench.reduce(&pinned, blamed, None, Some(reduction_deadline()))?;
        if finding.outcome.verdict() != Verdict::Miscompile {
            // A command that has broken down as a whole, in a rebuild for example, fails on every case.
            self.hunt.plan.probe(bench)?;
        }
        if !bench.is_steady(&finding.reduced, &finding.outcome)? {
            self.ledger().totals.unconfirmed += 1;
            return Ok(());
        }
        let mut ledger = self.ledger();
        let filed = ledger.enter(&finding, Origin::Hunted)?;
        ledger.learn(suspect, case, &filed.record.id);
        if filed.is_first && self.hunt.caller == Caller::Command {
            let path = self.hunt.folder.path_of(&finding.id);
            self.progress.suspend(|| {
                crate::sys::files::say(format_args!("{finding}\nstored in {}\n", path.display()))
            })?;
        }
        self.stopped.fetch_or(
            self.hunt.enough.is_some_and(|enough| ledger.new_findings() >= enough),
            Ordering::Relaxed,
        );
        Ok(())
    }
}
