//! What a worker does with a step.

use std::ops::Range;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::distill::Distiller;
use super::report::{StepReport, Suspect};
use super::sensor::Sensor;
use super::solve::{self, note_candidates};
use super::usable::Usable;
use crate::judge::{Baseline, Judge, Rewrite, Solver};
use crate::model::case::{Case, Trial};
use crate::model::kind::Kind;
use crate::model::verdict::{Outcome, Stage, Verdict};
use crate::plan::step::{Attention, Cases, Noted, Step, Work};
use crate::plan::{Plan, Setting};
use crate::subject::builtin::Builtin;
use crate::subject::coverage::Breakpoints;
use crate::subject::{Compiler, Isolation};
use crate::sys::error::Result;
use crate::sys::worker::{self, Service};
use crate::triage::is_lasting_hang;

pub(super) struct Steps;

impl Service for Steps {
    const NAME: &str = "hunting";
    type Request = StepRequest;
    /// The first case of a batch.
    type Progress = u64;
    type Answer = StepReport;
}

/// In a worker for steps, this never returns.
pub(crate) fn serve_if_asked(builtin: &Builtin) {
    let mut runner = None;
    worker::serve_if_asked::<Steps>(|request, announce| {
        let StepRequest { plan, breakpoints, good_breakpoints, step, cases, pace, time_left } = request;
        let ready = match runner.take() {
            Some(ready) => ready,
            None => StepRunner::new(plan, breakpoints, good_breakpoints, builtin, Isolation::None)?,
        };
        runner.insert(ready).run(&step, cases, pace, time_left, announce)
    });
}

#[derive(Serialize, Deserialize)]
pub(crate) struct StepRequest {
    pub plan: Plan,
    pub breakpoints: Option<Breakpoints>,
    pub good_breakpoints: Option<Breakpoints>,
    pub step: Step,
    /// Those of the step's cases that are to be tried.
    pub cases: Range<u64>,
    pub pace: Pace,
    /// Until a hunt by the clock has to end.
    pub time_left: Option<Duration>,
}

/// How the built-in compiler gets its cases. It makes no difference to the report.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Pace {
    Batches,
    /// So that the supervisor knows which case kills the worker.
    OneByOne,
}

/// Waking the supervisor for each case would cost a good part of a small one.
const BUILTIN_BATCH: u64 = 10;

/// Lives as long as its worker, for the sake of its emulators.
pub(crate) struct StepRunner<'a> {
    plan: Plan,
    builtin: &'a Builtin,
    judge: Judge,
    solver: Option<Solver>,
    compiler: Box<dyn Compiler>,
    sensor: Sensor,
    usable: Usable,
    baseline: Option<Baseline>,
    usable_by_baseline: Usable,
}

/// A case of a step, by its number.
struct Numbered {
    index: u64,
    kind: Kind,
    is_reduced: bool,
}

fn target_of(case: &Case) -> (&str, &str) {
    (&case.module.triple, case.module.layout.as_str())
}

impl<'a> StepRunner<'a> {
    pub fn new(
        plan: Plan,
        breakpoints: Option<Breakpoints>,
        good_breakpoints: Option<Breakpoints>,
        builtin: &'a Builtin,
        isolation: Isolation,
    ) -> Result<StepRunner<'a>> {
        let quickened = breakpoints.as_ref().map(|it| it.quickened(&plan.subject));
        let compiler = quickened.as_ref().unwrap_or(&plan.subject).start(builtin, isolation);
        let mut judge = plan.judge();
        judge.skip_unchanged = plan.subject.has(Stage::Optimizer);
        judge.notes_rewrites = plan.is_guided();
        let sensor = Sensor::new(&plan, breakpoints, builtin)?;
        let solver = plan.solver.as_ref().and_then(Solver::new);
        let baseline = plan.good.as_ref().map(|good| {
            let quickened = good_breakpoints.map(|it| it.quickened(&good.subject));
            Baseline {
                stage: good.stage,
                compiler: quickened.as_ref().unwrap_or(&good.subject).start(builtin, isolation),
            }
        });
        Ok(StepRunner {
            plan,
            builtin,
            judge,
            solver,
            compiler,
            sensor,
            usable: Usable::default(),
            baseline,
            usable_by_baseline: Usable::default(),
        })
    }

    fn can_follow(&mut self, setting: &Setting) -> Result<bool> {
        let limits = self.plan.limits;
        if !self.usable.allows(&mut *self.compiler, setting, limits)? {
            return Ok(false);
        }
        let Some(baseline) = &mut self.baseline else { return Ok(true) };
        self.usable_by_baseline.allows(&mut *baseline.compiler, setting, limits)
    }

    /// Tells `announce` the first case of each batch before it is tried. Stops early at a hang that can't be ended.
    pub fn run(
        &mut self,
        step: &Step,
        mut cases: Range<u64>,
        pace: Pace,
        time_left: Option<Duration>,
        announce: fn(u64),
    ) -> Result<StepReport> {
        if let Work::Distill(noted) = &step.work {
            let distiller = Distiller {
                judge: &self.judge,
                compiler: &mut *self.compiler,
                sensor: &mut self.sensor,
                usable: &mut self.usable,
                deadline: time_left.and_then(|left| Instant::now().checked_add(left)),
                has_focus: self.plan.focus(self.builtin).is_some(),
            };
            return distiller.distill(noted);
        }
        if let (Work::Solve(texts), Some(solver)) = (&step.work, &self.solver) {
            return solve::solve(&self.judge, solver, &mut *self.compiler, texts);
        }
        let mut report = StepReport::default();
        if let Some(setting) = step.work.setting()
            && !self.can_follow(setting)?
        {
            return Ok(report);
        }
        let size = if self.plan.shares_recipes() {
            cases.end - cases.start
        } else if pace == Pace::OneByOne || !self.compiler.profile().ends_hangs {
            1
        } else {
            BUILTIN_BATCH
        };
        let plan = self.plan.clone();
        let source = Cases::of(&plan, self.builtin, step);
        loop {
            let batch = cases.start..cases.end.min(cases.start + size);
            let has_hung =
                report.suspects.last().is_some_and(|it| is_lasting_hang(&*self.compiler, it.symptom.verdict));
            if batch.is_empty() || has_hung {
                break;
            }
            cases.start = batch.end;
            announce(batch.start);
            let made = batch.filter_map(|index| {
                source.get(index).map(|(kind, case)| {
                    (Numbered { index, kind, is_reduced: source.is_reduced(index, &case) }, case)
                })
            });
            self.run_batch(step, made.collect(), &mut report)?;
        }
        report.suspects.sort_by_key(|suspect| suspect.index);
        Ok(report)
    }

    fn run_batch(
        &mut self,
        step: &Step,
        mut planned: Vec<(Numbered, Case)>,
        report: &mut StepReport,
    ) -> Result<()> {
        let shares_recipes = self.plan.shares_recipes();
        if shares_recipes {
            planned.sort_by(|(_, a), (_, b)| target_of(a).cmp(&target_of(b)));
        }
        let (labels, cases): (Vec<_>, Vec<_>) = planned.into_iter().unzip();
        let mut labels = labels.as_slice();
        for group in cases.chunk_by(|a, b| target_of(a) == target_of(b) && a.recipe == b.recipe) {
            let (own, rest) = labels.split_at(group.len());
            labels = rest;
            self.run_group(step, own, group, report)?;
        }
        Ok(())
    }

    /// Tries cases that have one recipe and one target.
    fn run_group(
        &mut self,
        step: &Step,
        labels: &[Numbered],
        cases: &[Case],
        report: &mut StepReport,
    ) -> Result<()> {
        let subject = &self.plan.subject;
        let watched = self.sensor.watched_compiler().filter(|_| step.attention != Attention::None);
        let mut judged =
            self.judge.judge_beside(watched.unwrap_or(&mut *self.compiler), self.baseline.as_mut(), cases)?;
        report.totals.passes.merge(std::mem::take(&mut judged.activity));
        for ((case, judgement), label) in cases.iter().zip(&judged.judgements).zip(labels) {
            report.add(subject, label.index, label.kind, case, &judgement.outcome);
        }
        report.note_differences(cases, &judged);
        if let Some(module) = judged.inseparable.take() {
            let whole = Case { module, recipe: cases[0].recipe.clone(), trial: Trial::CompileOnly };
            let outcome = self.judge.outcome(&mut *self.compiler, &whole)?;
            report.suspects.extend(Suspect::new(subject, labels[0].index, &whole, &outcome));
        }
        report.lesson.signatures.extend(judged.rewrites.iter().filter_map(|rewrite| rewrite.signature));
        if self.solver.is_some() && subject.has(Stage::Optimizer) {
            note_candidates(cases, &judged, &mut report.lesson.candidates);
        }
        if step.attention == Attention::None {
            return Ok(());
        }

        // What only an undecided case reaches is kept too: one of its neighbours may have a verdict.
        let verdict = |position: usize| judged.judgements[position].outcome.verdict();
        let has_passed = |&position: &usize| {
            matches!(judged.judgements[position].outcome, Outcome::Ok(_) | Outcome::Undecided(_))
        };
        let mut passed: Vec<_> = (0..cases.len()).filter(has_passed).collect();
        let is_replay = matches!(step.work, Work::Replay(..));
        if !is_replay && self.plan.shares_recipes() {
            // The first to reach a point gets the credit, and a small case is quicker to reduce.
            passed.sort_by_key(|&position| {
                (verdict(position) != Verdict::Ok, cases[position].module.inst_count())
            });
        }
        let sensed: Vec<(&Case, &Rewrite)> =
            passed.iter().map(|&it| (&cases[it], &judged.rewrites[it])).collect();
        let (reached, credits) = self.sensor.news(&sensed, step.attention, self.plan.limits)?;
        // What only a failing case has reached stays watched, so that a case which can be kept gets the credit.
        let may_be_from_failure = passed.len() < cases.len() && step.attention == Attention::Credit;
        report.lesson.reached.extend(if may_be_from_failure { credits.concat() } else { reached });
        for ((&position, (case, rewrite)), points) in passed.iter().zip(sensed).zip(credits) {
            if is_replay || !points.is_empty() {
                report.lesson.noted.push(Noted {
                    text: if points.is_empty() { String::new() } else { case.to_string() },
                    setting: Setting::of(case),
                    position: (labels[position].index - step.cases.start) as usize,
                    instructions: case.module.inst_count(),
                    signature: rewrite.signature,
                    is_reduced: labels[position].is_reduced && verdict(position) == Verdict::Ok,
                    points,
                });
            }
        }
        Ok(())
    }
}
