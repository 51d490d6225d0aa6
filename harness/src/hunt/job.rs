//! A job is a thread that takes steps until the hunt is over, and outlives its workers.

use std::ops::Range;
use std::panic::AssertUnwindSafe;
use std::sync::atomic::Ordering;

use super::Running;
use super::guide::Phase;
use super::report::StepReport;
use super::runner::{Pace, StepRequest, StepRunner, Steps};
use crate::model::verdict::{Failure, Outcome, Stage};
use crate::plan::step::{Cases, Step};
use crate::subject::Isolation;
use crate::sys::error::{Error, Result};
use crate::sys::process::Limits;
use crate::sys::worker::{Lost, Worker};
use crate::triage::is_lasting_hang;

/// A worker is replaced after this many steps, which keeps its memory flat.
const STEPS_PER_WORKER: u32 = 1000;
/// A step of a command may need a run for each of so many cases or variants, each with its own limit.
const MOST_RUNS_PER_STEP: u32 = 1000;

/// The report on the first cases of a range.
struct Tried {
    report: StepReport,
    /// The first case that it doesn't cover.
    next: u64,
}

impl Running<'_> {
    pub(super) fn run_jobs(&self) -> Result<()> {
        std::thread::scope(|scope| {
            let job = || {
                // The other jobs would wait for ever for the lesson of one that has failed.
                let ended = std::panic::catch_unwind(AssertUnwindSafe(|| self.take_steps()));
                if !matches!(ended, Ok(Ok(()))) {
                    self.stop();
                }
                ended
            };
            let jobs: Vec<_> = (0..self.hunt.jobs).map(|_| scope.spawn(job)).collect();
            for job in jobs {
                job.join().flatten().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
            }
            Ok(())
        })
    }

    fn phase(&self) -> Phase {
        if self.is_stopped() || self.is_overdue() || crate::sys::interrupt::check().is_err() {
            Phase::Over
        } else if self.is_over() {
            Phase::Closing
        } else {
            Phase::Open
        }
    }

    fn take_steps(&self) -> Result<()> {
        let plan = &self.hunt.plan;
        let mut compiler = self.hunt.compiler(self.builtin);
        let mut runner_here = match self.hunt.isolation() {
            Isolation::Worker => None,
            isolation => Some(StepRunner::new(
                plan.clone(),
                self.breakpoints.clone(),
                self.good_breakpoints.clone(),
                self.builtin,
                isolation,
            )?),
        };
        let mut worker = Worker::default();
        let mut served = 0;
        while let Some((number, step)) = self.guide.next_step(|| self.phase()) {
            log::debug!("step {number}: {step}");
            served += 1;
            if served % STEPS_PER_WORKER == 0 {
                worker.stop();
            }
            let report = match &mut runner_here {
                Some(runner) => {
                    runner.run(&step, step.cases.clone(), Pace::Batches, self.time_until_overdue(), |_| {})?
                }
                None if plan.subject.is_builtin() => self.try_builtin(&mut worker, &step)?,
                None => self.try_commands(&mut worker, &step)?,
            };
            let counts = report.totals.overall();
            if !step.cases.is_empty() && counts.wasted() == counts.cases {
                self.probe(&mut *compiler)?;
            }
            self.guide.submit(number, report.lesson, self.started.elapsed().as_secs_f64())?;
            self.ledger().totals.merge(report.totals);
            self.show_progress();
            let has_hung = report.suspects.iter().any(|it| is_lasting_hang(&*compiler, it.symptom.verdict));
            self.triage_all(&mut *compiler, number, report.suspects)?;
            if has_hung && !self.stopped.swap(true, Ordering::Relaxed) {
                self.warn(
                    "the hunt has ended early, because a pass that hangs in this process can't be stopped"
                        .to_owned(),
                );
            }
        }
        Ok(())
    }

    fn show_progress(&self) {
        let mut message = self.ledger().progress(self.started.elapsed());
        if let (reached @ 1.., feedback) = self.guide.with_knowledge(|knowledge| knowledge.reached()) {
            message += &format!(", {reached} {} reached", feedback.unit());
        }
        self.progress.set_message(message);
    }

    fn request(&self, step: &Step, cases: Range<u64>, pace: Pace) -> StepRequest {
        StepRequest {
            plan: self.hunt.plan.clone(),
            breakpoints: self.breakpoints.clone(),
            good_breakpoints: self.good_breakpoints.clone(),
            step: step.clone(),
            cases,
            pace,
            time_left: self.time_until_overdue(),
        }
    }

    /// The built-in compiler runs inside the worker, and a case may kill it.
    fn try_builtin(&self, worker: &mut Worker<Steps>, step: &Step) -> Result<StepReport> {
        if !step.work.has_own_cases() {
            // A variant that kills the worker is one step from a case, so the hunt will meet its like.
            let answer = worker.ask(&self.request(step, 0..0, Pace::Batches), self.hunt.plan.limits)?;
            return Ok(answer.unwrap_or_default());
        }
        let mut whole = StepReport::default();
        let mut cases = step.cases.clone();
        while !cases.is_empty() {
            let Tried { report, next } = self.try_until_fatal(worker, step, cases.clone())?;
            whole.merge(report);
            cases.start = if self.is_over() { cases.end } else { next };
        }
        Ok(whole)
    }

    /// Tries cases up to and including the first that kills the worker.
    fn try_until_fatal(&self, worker: &mut Worker<Steps>, step: &Step, cases: Range<u64>) -> Result<Tried> {
        let plan = &self.hunt.plan;
        let pace =
            if self.has_lost_a_worker.load(Ordering::Relaxed) { Pace::OneByOne } else { Pace::Batches };
        let lost = match worker.ask(&self.request(step, cases.clone(), pace), plan.limits)? {
            Ok(report) => return Ok(Tried { report, next: cases.end }),
            Err(lost) => lost,
        };
        if pace == Pace::Batches {
            // Only a second run can tell which case is the fatal one.
            self.has_lost_a_worker.store(true, Ordering::Relaxed);
            let tried = self.try_until_fatal(worker, step, cases)?;
            if tried.report.suspects.is_empty() {
                self.warn_of_restart(lost, plan.limits);
            }
            return Ok(tried);
        }
        let Some(fatal) = lost.progress else { return Err(own_fault(lost, plan.limits)) };
        // The counts died with the worker, so the cases before the fatal one run again.
        let mut tried = self.try_until_fatal(worker, step, cases.start..fatal)?;
        if tried.next == fatal {
            let outcome = Outcome::Failed(Stage::Optimizer, Failure::of_lost_worker(lost.cause, plan.limits));
            if let Some((kind, case)) = Cases::of(plan, self.builtin, step).get(fatal) {
                tried.report.add(&plan.subject, fatal, kind, &case, &outcome);
            }
            tried.next += 1;
        }
        Ok(tried)
    }

    /// Commands run apart, so a worker that dies may simply have been killed. One that dies again has a fault.
    fn try_commands(&self, worker: &mut Worker<Steps>, step: &Step) -> Result<StepReport> {
        let limits = Limits { cpu: self.hunt.plan.limits.cpu * MOST_RUNS_PER_STEP, ..self.hunt.plan.limits };
        let request = self.request(step, step.cases.clone(), Pace::Batches);
        match worker.ask(&request, limits)? {
            Ok(report) => Ok(report),
            Err(lost) => {
                self.warn_of_restart(lost, limits);
                worker.ask(&request, limits)?.map_err(|lost| own_fault(lost, limits))
            }
        }
    }

    fn warn_of_restart(&self, lost: Lost<u64>, limits: Limits) {
        self.warn(format!(
            "a worker process was restarted: {}",
            Failure::of_lost_worker(lost.cause, limits).message
        ));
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
