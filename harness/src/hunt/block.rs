//! What a worker does with a block of cases.

use std::collections::BTreeMap;
use std::ops::Range;

use irhound_stress::Kind;
use serde::{Deserialize, Serialize};

use super::Plan;
use crate::activity::Activity;
use crate::case::{Case, Header, Trial, read_module};
use crate::error::Result;
use crate::subject::Bench;
use crate::subject::builtin::Builtin;
use crate::verdict::{Failure, Outcome, Stage, Verdict};
use crate::worker::{Reply, reply};

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Counts {
    pub cases: u64,
    pub instructions: u64,
    pub undecided: u64,
    /// Refused by a built-in back end.
    pub not_compiled: u64,
}

impl std::ops::AddAssign for Counts {
    fn add_assign(&mut self, more: Counts) {
        self.cases += more.cases;
        self.instructions += more.instructions;
        self.undecided += more.undecided;
        self.not_compiled += more.not_compiled;
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Totals {
    pub kinds: BTreeMap<String, Counts>,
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
    text: String,
    pub verdict: Verdict,
    pub stage: Stage,
    pub signature: Option<String>,
}

impl Suspect {
    fn new(index: u64, case: &Case, outcome: &Outcome) -> Option<Suspect> {
        let signature =
            if let Outcome::Failed(_, failure) = outcome { Some(failure.signature.clone()) } else { None };
        Some(Suspect {
            index,
            stage: outcome.guilty_stage()?,
            text: case.to_string(),
            verdict: outcome.verdict(),
            signature,
        })
    }

    pub fn case(&self) -> Result<Case> {
        let header = Header::read("a case", self.text.as_bytes())?;
        let module = read_module("a case", self.text.as_bytes(), None)?;
        let trial = if header.entry.is_some() { header.trial(&module)? } else { Trial::CompileOnly };
        Ok(Case { module, recipe: header.recipe, trial })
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
    /// For a batch that took its worker down. Only irhound's own code runs there, so that is no finding.
    pub fn lost(cases: &Range<u64>, failure: &Failure) -> BlockReport {
        let (mut report, count) = (BlockReport::default(), cases.end - cases.start);
        report
            .totals
            .kinds
            .insert("lost".to_owned(), Counts { cases: count, undecided: count, ..Counts::default() });
        report.totals.wasted.insert(
            format!("irhound failed on the batch from case {}: {}", cases.start, failure.message),
            count,
        );
        report
    }

    pub fn add_fatal(&mut self, plan: &Plan, builtin: &Builtin, index: u64, failure: Failure) {
        let (kind, case) = plan.case(builtin, index);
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
        *self.totals.kinds.entry(kind.name().to_owned()).or_default() += counts;
        self.suspects.extend(Suspect::new(index, case, outcome));
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct BlockRequest {
    pub plan: Plan,
    pub cases: Range<u64>,
}

impl BlockRequest {
    /// `bench` is kept from one block to the next, for its emulators.
    pub fn run<'a>(&self, builtin: &'a Builtin, bench: &mut Option<Bench<'a>>) -> Result<BlockReport> {
        let plan = &self.plan;
        let bench = bench.get_or_insert_with(|| Bench::in_process(plan.subject.clone(), builtin));
        plan.configure(bench);
        bench.judging.skip_unchanged = plan.subject.opt().is_some();
        let (mut report, indices) = (BlockReport::default(), self.cases.clone().collect::<Vec<_>>());
        for batch in indices.chunks(if plan.subject.is_external() { indices.len().max(1) } else { 1 }) {
            reply(&Reply::Case(batch[0]));
            let (kinds, cases): (Vec<_>, Vec<_>) =
                batch.iter().map(|&index| plan.case(builtin, index)).unzip();
            for (position, outcome) in bench.judge_all(&cases)?.iter().enumerate() {
                report.add(plan, batch[position], kinds[position], &cases[position], outcome);
            }
            if let Some(module) = bench.inseparable.take() {
                let whole = Case { module, recipe: cases[0].recipe.clone(), trial: Trial::CompileOnly };
                report.suspects.extend(Suspect::new(batch[0], &whole, &bench.judge(&whole)?));
            }
        }
        report.totals.passes = std::mem::take(&mut bench.activity);
        Ok(report)
    }
}
