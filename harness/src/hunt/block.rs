//! What a worker does with a block of cases.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::judge::Judge;
use crate::model::case::{Case, Trial};
use crate::model::kind::Kind;
use crate::model::verdict::{Failure, Outcome, Stage};
use crate::plan::{Feedback, Plan};
use crate::store::summary::{CaseCounts, Totals};
use crate::subject::builtin::Builtin;
use crate::subject::{Compiler, Isolation, Subject};
use crate::sys::error::Result;
use crate::sys::worker::{self, Service};
use crate::triage::identity::Symptom;
use crate::triage::is_lasting_hang;

/// A case that failed in a worker, and has yet to be confirmed.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Suspect {
    pub index: u64,
    /// The case file.
    pub text: String,
    pub symptom: Symptom,
}

impl Suspect {
    pub fn new(subject: &Subject, index: u64, case: &Case, outcome: &Outcome) -> Option<Suspect> {
        let symptom = Symptom::of(subject, outcome)?;
        Some(Suspect { index, text: case.to_string(), symptom })
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct BlockReport {
    pub totals: Totals,
    pub suspects: Vec<Suspect>,
}

/// The start of a message, without what is particular to one case.
fn gist(message: &str) -> String {
    let line = message.lines().next().unwrap_or_default();
    let line = line.rsplit_once("error: ").map_or(line, |(_, rest)| rest);
    line.split([':', '(']).take(2).collect::<Vec<_>>().join(":").chars().take(80).collect()
}

impl BlockReport {
    pub fn add_fatal(&mut self, plan: &Plan, builtin: &Builtin, index: u64, failure: Failure) {
        let (kind, case) = plan.case(builtin, index, &Feedback::default());
        self.add(plan, index, kind, &case, &Outcome::Failed(Stage::Optimizer, failure));
    }

    fn add(&mut self, plan: &Plan, index: u64, kind: Kind, case: &Case, outcome: &Outcome) {
        let mut counts =
            CaseCounts { cases: 1, instructions: case.module.inst_count() as u64, ..CaseCounts::default() };
        let reason = match outcome {
            Outcome::Refused(Stage::BackEnd, reason) if plan.subject.is_builtin() => {
                counts.not_compiled = 1;
                Some(format!("the back end can't compile this yet: {}", gist(reason)))
            }
            Outcome::Refused(_, reason) => Some(format!("the compiler declines: {}", gist(reason))),
            Outcome::Undecided(doubt) => Some(doubt.category.clone()),
            _ => None,
        };
        if let Some(reason) = reason {
            counts.undecided = 1 - counts.not_compiled;
            *self.totals.wasted.entry(reason).or_default() += 1;
        }
        *self.totals.kinds.entry(kind).or_default() += counts;
        self.suspects.extend(Suspect::new(&plan.subject, index, case, outcome));
    }
}

pub(super) struct Blocks;

impl Service for Blocks {
    const NAME: &str = "hunting";
    type Request = BlockRequest;
    /// The first case of a batch.
    type Progress = u64;
    type Answer = BlockReport;
}

/// In a worker for blocks, this never returns.
pub(crate) fn serve_if_asked(builtin: &Builtin) {
    let mut runner = None;
    worker::serve_if_asked::<Blocks>(|BlockRequest { plan, cases, pace }, announce| {
        let ready = match runner.take() {
            Some(ready) => ready,
            None => BlockRunner::new(plan, builtin, Isolation::None)?,
        };
        runner.insert(ready).run(cases, pace, announce)
    });
}

#[derive(Serialize, Deserialize)]
pub(crate) struct BlockRequest {
    pub plan: Plan,
    pub cases: Range<u64>,
    pub pace: Pace,
}

/// How the built-in compiler gets its cases. It makes no difference to the report.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Pace {
    Batches,
    /// So that the supervisor knows which case kills the worker.
    OneByOne,
}

/// The first batch of a block is small, so that little is lost on a recipe that keeps breaking the compiler.
const BATCHES: [u64; 4] = [100, 300, 300, 300];
/// Waking the supervisor for each case would cost a good part of a small one.
const BUILTIN_BATCH: u64 = 10;
const TOO_MANY_BREAKDOWNS: usize = 3;
const LARGEST_PARENT: usize = 30;

/// Lives as long as its worker, for the sake of its seeds and emulators.
pub(crate) struct BlockRunner<'a> {
    plan: Plan,
    builtin: &'a Builtin,
    judge: Judge,
    compiler: Box<dyn Compiler>,
}

fn target_of(case: &Case) -> (&str, &str) {
    (&case.module.triple, case.module.layout.as_str())
}

impl<'a> BlockRunner<'a> {
    pub fn new(mut plan: Plan, builtin: &'a Builtin, isolation: Isolation) -> Result<BlockRunner<'a>> {
        plan.load_seeds()?;
        let compiler = plan.subject.start(builtin, isolation);
        let mut judge = plan.judge();
        // That is also how the activity of such an optimizer gets counted.
        judge.skip_unchanged = plan.subject.has(Stage::Optimizer) && !compiler.profile().reports_on_passes;
        Ok(BlockRunner { plan, builtin, judge, compiler })
    }

    /// Tells `announce` the first case of each batch before it is tried. Stops early at a hang that can't be ended.
    pub fn run(&mut self, mut cases: Range<u64>, pace: Pace, announce: fn(u64)) -> Result<BlockReport> {
        let mut report = BlockReport::default();
        let mut feedback = Feedback::default();
        let sizes: &[u64] = if self.plan.shares_recipes() {
            &BATCHES
        } else if pace == Pace::OneByOne || !self.compiler.profile().ends_hangs {
            &[1]
        } else {
            &[BUILTIN_BATCH]
        };
        for size in sizes.iter().cycle() {
            let batch = cases.start..cases.end.min(cases.start + size);
            let has_hung =
                report.suspects.last().is_some_and(|it| is_lasting_hang(&*self.compiler, it.symptom.verdict));
            if batch.is_empty() || has_hung {
                break;
            }
            cases.start = batch.end;
            announce(batch.start);
            self.run_batch(batch, &mut feedback, &mut report)?;
        }
        report.suspects.sort_by_key(|suspect| suspect.index);
        Ok(report)
    }

    fn run_batch(
        &mut self,
        batch: Range<u64>,
        feedback: &mut Feedback,
        report: &mut BlockReport,
    ) -> Result<()> {
        let mut planned = Vec::new();
        for index in batch.clone() {
            let (kind, case) = self.plan.case(self.builtin, index, feedback);
            planned.push(((index, kind), case));
        }
        planned.sort_by(|(_, a), (_, b)| target_of(a).cmp(&target_of(b)));
        let (labels, cases): (Vec<_>, Vec<_>) = planned.into_iter().unzip();
        let mut labels = labels.into_iter();

        let shares_recipes = self.plan.shares_recipes();
        let mut breakdowns = 0;
        let mut acted_on = 0;
        for group in
            cases.chunk_by(|a, b| target_of(a) == target_of(b) && (shares_recipes || a.recipe == b.recipe))
        {
            let judged = self.judge.judge_all(&mut *self.compiler, group)?;
            report.totals.passes.merge(judged.activity);
            for ((case, judgement), (index, kind)) in group.iter().zip(judged.judgements).zip(&mut labels) {
                report.add(&self.plan, index, kind, case, &judgement.outcome);
                match judgement.outcome {
                    Outcome::Failed(..) | Outcome::Refused(..) => breakdowns += 1,
                    Outcome::Ok(evidence) if self.judge.skip_unchanged && evidence.counts.compared > 0 => {
                        acted_on += 1;
                        if case.module.inst_count() <= LARGEST_PARENT {
                            feedback.parents.push(case.module.clone());
                        }
                    }
                    _ => {}
                }
            }
            if let Some(module) = judged.inseparable {
                let whole = Case { module, recipe: group[0].recipe.clone(), trial: Trial::CompileOnly };
                let outcome = self.judge.outcome(&mut *self.compiler, &whole)?;
                report.suspects.extend(Suspect::new(&self.plan.subject, batch.start, &whole, &outcome));
            }
        }
        // The more seldom a pass acts, the more is gained by staying near the cases on which it did.
        feedback.percent_mutants =
            if acted_on * 2 < cases.len() { (10 * feedback.parents.len() as u32).min(60) } else { 20 };
        if shares_recipes && breakdowns >= TOO_MANY_BREAKDOWNS {
            *feedback = Feedback { abandoned: feedback.abandoned + 1, ..Feedback::default() };
        }
        Ok(())
    }
}
