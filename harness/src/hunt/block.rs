//! What a worker does with a block of cases.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Feedback, Kind, Plan};
use crate::model::activity::Activity;
use crate::model::case::{Case, Trial};
use crate::model::verdict::{Failure, Outcome, Stage, Verdict};
use crate::store::Culprit;
use crate::subject::builtin::Builtin;
use crate::subject::{Bench, Subject};
use crate::sys::error::Result;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Counts {
    pub cases: u64,
    pub instructions: u64,
    pub undecided: u64,
    /// Refused by a built-in back end.
    pub not_compiled: u64,
}

impl Counts {
    pub fn is_mostly_wasted(&self) -> bool {
        self.wasted() * 2 > self.cases
    }

    pub fn wasted(self) -> u64 {
        self.undecided + self.not_compiled
    }
}

impl std::ops::AddAssign for Counts {
    fn add_assign(&mut self, more: Counts) {
        self.cases += more.cases;
        self.instructions += more.instructions;
        self.undecided += more.undecided;
        self.not_compiled += more.not_compiled;
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Totals {
    pub kinds: BTreeMap<Kind, Counts>,
    /// Why cases were undecided or not compiled.
    pub wasted: BTreeMap<String, u64>,
    pub passes: Activity,
    /// Failures that didn't happen again alone.
    pub unconfirmed: u64,
}

impl Totals {
    pub fn merge(&mut self, more: Totals) {
        more.kinds.into_iter().for_each(|(kind, counts)| *self.kinds.entry(kind).or_default() += counts);
        more.wasted.into_iter().for_each(|(reason, count)| *self.wasted.entry(reason).or_default() += count);
        self.passes.merge(more.passes);
        self.unconfirmed += more.unconfirmed;
    }

    /// The commonest first.
    pub fn reasons_for_waste(&self) -> Vec<(&str, u64)> {
        let mut reasons: Vec<_> =
            self.wasted.iter().map(|(reason, &count)| (reason.as_str(), count)).collect();
        reasons.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        reasons
    }

    pub fn overall(&self) -> Counts {
        let mut sum = Counts::default();
        self.kinds.values().for_each(|&counts| sum += counts);
        sum
    }
}

/// A case that failed in a worker, and has yet to be confirmed.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Suspect {
    pub index: u64,
    /// The case file.
    pub text: String,
    pub verdict: Verdict,
    pub culprit: Culprit,
    pub signature: Option<String>,
}

impl Suspect {
    pub fn new(subject: &Subject, index: u64, case: &Case, outcome: &Outcome) -> Option<Suspect> {
        Some(Suspect {
            index,
            culprit: subject.culprit(outcome.guilty_stage()?),
            text: case.to_string(),
            verdict: outcome.verdict(),
            signature: outcome.signature().map(str::to_owned),
        })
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
            Counts { cases: 1, instructions: case.module.inst_count() as u64, ..Counts::default() };
        let reason = match outcome {
            Outcome::Refused(Stage::BackEnd, reason) if plan.subject.llc().is_none() => {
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
    bench: Bench<'a>,
}

impl<'a> BlockRunner<'a> {
    pub fn new(mut plan: Plan, builtin: &'a Builtin) -> Result<BlockRunner<'a>> {
        plan.load_seeds()?;
        let mut bench = Bench::in_process(plan.subject.clone(), builtin);
        plan.configure(&mut bench);
        bench.judging.skip_unchanged = plan.subject.opt().is_some();
        Ok(BlockRunner { plan, bench })
    }

    /// Tells `announce` the first case of each batch before it is tried.
    pub fn run(&mut self, mut cases: Range<u64>, pace: Pace, announce: fn(u64)) -> Result<BlockReport> {
        let (mut report, mut feedback) = (BlockReport::default(), Feedback::default());
        let sizes: &[u64] = match pace {
            _ if self.plan.subject.is_external() => &BATCHES,
            Pace::Batches => &[BUILTIN_BATCH],
            Pace::OneByOne => &[1],
        };
        for size in sizes.iter().cycle() {
            let batch = cases.start..cases.end.min(cases.start + size);
            if batch.is_empty() {
                break;
            }
            cases.start = batch.end;
            announce(batch.start);
            self.run_batch(batch, &mut feedback, &mut report)?;
        }
        report.suspects.sort_by_key(|suspect| suspect.index);
        report.totals.passes = std::mem::take(&mut self.bench.activity);
        Ok(report)
    }

    fn run_batch(
        &mut self,
        batch: Range<u64>,
        feedback: &mut Feedback,
        report: &mut BlockReport,
    ) -> Result<()> {
        let mut planned: Vec<_> =
            batch.clone().map(|index| (index, self.plan.case(self.bench.builtin, index, feedback))).collect();
        fn target(case: &Case) -> (&str, &str) {
            (&case.module.triple, case.module.layout.as_str())
        }
        planned.sort_by(|(_, (_, a)), (_, (_, b))| target(a).cmp(&target(b)));
        let (mut breakdowns, mut acted_on) = (0, 0);
        let (labels, cases): (Vec<_>, Vec<_>) =
            planned.into_iter().map(|(index, (kind, case))| ((index, kind), case)).unzip();
        let (mut labels, is_external) = (labels.into_iter(), self.plan.subject.is_external());
        for group in cases.chunk_by(|a, b| target(a) == target(b) && (is_external || a.recipe == b.recipe)) {
            for ((case, outcome), (index, kind)) in
                group.iter().zip(self.bench.judge_all(group)?).zip(&mut labels)
            {
                report.add(&self.plan, index, kind, case, &outcome);
                breakdowns += usize::from(matches!(outcome, Outcome::Failed(..) | Outcome::Refused(..)));
                if self.bench.judging.skip_unchanged
                    && matches!(&outcome, Outcome::Ok(it) if it.counts.compared > 0)
                {
                    acted_on += 1;
                    feedback
                        .parents
                        .extend((case.module.inst_count() <= LARGEST_PARENT).then(|| case.module.clone()));
                }
            }
            if let Some(module) = self.bench.inseparable.take() {
                let whole = Case { module, recipe: group[0].recipe.clone(), trial: Trial::CompileOnly };
                let outcome = self.bench.judge(&whole)?;
                report.suspects.extend(Suspect::new(&self.plan.subject, batch.start, &whole, &outcome));
            }
        }
        // The more seldom a pass acts, the more is gained by staying near the cases on which it did.
        feedback.percent_mutants =
            if acted_on * 2 < cases.len() { (10 * feedback.parents.len() as u32).min(60) } else { 20 };
        if is_external && breakdowns >= TOO_MANY_BREAKDOWNS {
            *feedback = Feedback { abandoned: feedback.abandoned + 1, ..Feedback::default() };
        }
        Ok(())
    }
}
