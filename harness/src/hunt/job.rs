//! A job is a thread that takes blocks of cases until the hunt is over, and outlives its workers.

use std::ops::Range;
use std::sync::atomic::Ordering;

use super::block::{BlockReport, BlockRequest, BlockRunner, Blocks, Pace};
use super::{Budget, Running};
use crate::model::verdict::Failure;
use crate::store::summary::Shard;
use crate::subject::Isolation;
use crate::sys::error::{Error, Result};
use crate::sys::process::Limits;
use crate::sys::worker::{Lost, Worker};
use crate::triage::is_lasting_hang;

/// A worker is replaced after this many blocks, which keeps its memory flat.
const BLOCKS_PER_WORKER: u32 = 200;

/// The report on the first cases of a range.
struct Tried {
    report: BlockReport,
    /// The first case that it doesn't cover.
    next: u64,
}

impl Running<'_> {
    pub(super) fn run_jobs(&self) -> Result<()> {
        std::thread::scope(|scope| {
            let job = || self.take_blocks().inspect_err(|_| self.stop());
            let jobs: Vec<_> = (0..self.hunt.jobs).map(|_| scope.spawn(job)).collect();
            for job in jobs {
                job.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
            }
            Ok(())
        })
    }

    fn take_block(&self) -> Option<Range<u64>> {
        let Shard { index, count } = self.hunt.shard;
        let length = self.hunt.plan.block_cases();
        let block = self.next_block.fetch_add(1, Ordering::Relaxed).checked_mul(count)? + index;
        let start = block.checked_mul(length)?;
        let total = if let Budget::Cases(total) = self.hunt.budget { total } else { u64::MAX };
        (start < total && !self.is_over()).then(|| start..total.min(start + length))
    }

    fn take_blocks(&self) -> Result<()> {
        let mut compiler = self.hunt.compiler(self.builtin);
        let mut runner_here = match self.hunt.isolation() {
            Isolation::Worker => None,
            isolation => Some(BlockRunner::new(self.hunt.plan.clone(), self.builtin, isolation)?),
        };
        let mut worker = Worker::default();
        let mut served = 0;
        while let Some(mut cases) = self.take_block() {
            log::debug!("trying cases {cases:?}");
            served += 1;
            if served % BLOCKS_PER_WORKER == 0 {
                worker.stop();
            }
            while !cases.is_empty() {
                let Tried { report, next } = match &mut runner_here {
                    Some(runner) => {
                        Tried { report: runner.run(cases.clone(), Pace::Batches, |_| {})?, next: cases.end }
                    }
                    None if self.hunt.plan.subject.is_builtin() => {
                        self.try_builtin(&mut worker, cases.clone())?
                    }
                    None => self.try_commands(&mut worker, cases.clone())?,
                };
                let counts = report.totals.overall();
                if counts.cases > 0 && counts.wasted() == counts.cases {
                    self.probe(&mut *compiler)?;
                }
                self.ledger().totals.merge(report.totals);
                self.progress.set_message(self.ledger().progress(self.started.elapsed()));
                let has_hung =
                    report.suspects.iter().any(|it| is_lasting_hang(&*compiler, it.symptom.verdict));
                self.triage_all(&mut *compiler, report.suspects)?;
                if has_hung && !self.stopped.swap(true, Ordering::Relaxed) {
                    self.warn("the hunt has ended early, because a pass that hangs in this process can't be stopped".to_owned());
                }
                cases.start = if self.is_over() { cases.end } else { next };
            }
        }
        Ok(())
    }

    /// The built-in compiler runs inside the worker. Tries cases up to and including the first that kills it.
    fn try_builtin(&self, worker: &mut Worker<Blocks>, cases: Range<u64>) -> Result<Tried> {
        let plan = &self.hunt.plan;
        let pace =
            if self.has_lost_a_worker.load(Ordering::Relaxed) { Pace::OneByOne } else { Pace::Batches };
        let request = BlockRequest { plan: plan.clone(), cases: cases.clone(), pace };
        let lost = match worker.ask(&request, plan.limits)? {
            Ok(report) => return Ok(Tried { report, next: cases.end }),
            Err(lost) => lost,
        };
        if pace == Pace::Batches {
            // Only a second run can tell which case is the fatal one.
            self.has_lost_a_worker.store(true, Ordering::Relaxed);
            return self.try_builtin(worker, cases);
        }
        let Some(fatal) = lost.progress else { return Err(own_fault(lost, plan.limits)) };
        // The counts died with the worker, so the cases before the fatal one run again.
        let mut tried = self.try_builtin(worker, cases.start..fatal)?;
        if tried.next == fatal {
            tried.report.add_fatal(
                plan,
                self.builtin,
                fatal,
                Failure::of_lost_worker(lost.cause, plan.limits),
            );
            tried.next += 1;
        }
        Ok(tried)
    }

    /// Commands run apart, so a worker that dies may simply have been killed. One that dies again has a fault.
    fn try_commands(&self, worker: &mut Worker<Blocks>, cases: Range<u64>) -> Result<Tried> {
        let plan = &self.hunt.plan;
        // A batch may need a run of the command for each of its cases, each with its own limit.
        let limits = Limits { cpu: plan.limits.cpu * plan.block_cases() as u32, ..plan.limits };
        let next = cases.end;
        let request = BlockRequest { plan: plan.clone(), cases, pace: Pace::Batches };
        let report = match worker.ask(&request, limits)? {
            Ok(report) => report,
            Err(lost) => {
                let failure = Failure::of_lost_worker(lost.cause, limits);
                self.warn(format!("a worker process was restarted: {}", failure.message));
                worker.ask(&request, limits)?.map_err(|lost| own_fault(lost, limits))?
            }
        };
        Ok(Tried { report, next })
    }
}

fn own_fault(lost: Lost<u64>, limits: Limits) -> Error {
    let place = match lost.progress {
        Some(first) => format!("on the batch from case {first}"),
        None => "before its first case".to_owned(),
    };
    let failure = Failure::of_lost_worker(lost.cause, limits);
    Error::input(format!("a worker process failed {place}, in irhound's own code: {}", failure.message))
}
