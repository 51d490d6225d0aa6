//! From a failing case to a finding: blame, reduce, and blame again.

pub(crate) mod blame;
pub(crate) mod finding;
pub(crate) mod reduce;
pub(crate) mod shape;

use std::time::Instant;

use crate::model::case::Case;
use crate::model::verdict::{Outcome, Verdict};
use crate::subject::Bench;
use crate::sys::error::Result;
use crate::triage::blame::Blamed;
use crate::triage::finding::Finding;
use crate::triage::reduce::{Test, reduce};

/// How often a failure has to happen again before it is taken not to be flaky.
const REPETITIONS: usize = 3;

/// Holds for cases that fail as the original does, and that a second compiler, if there is one, gets right.
struct SameFailure<'b, 'a> {
    bench: &'b mut Bench<'a>,
    good: Option<&'b mut Bench<'a>>,
    outcome: &'b Outcome,
}

impl Test for SameFailure<'_, '_> {
    fn interesting(&mut self, candidates: &[Case]) -> Result<Vec<bool>> {
        let mut verdicts: Vec<_> =
            self.bench.judge_all(candidates)?.iter().map(|outcome| outcome.is_like(self.outcome)).collect();
        if let Some(good) = &mut self.good {
            let failing: Vec<_> = candidates
                .iter()
                .zip(&verdicts)
                .filter(|(_, fails)| **fails)
                .map(|(case, _)| case.clone())
                .collect();
            let opinions = good.judge_all(&failing)?;
            verdicts
                .iter_mut()
                .filter(|fails| **fails)
                .zip(opinions)
                .for_each(|(keep, opinion)| *keep = opinion.verdict() == Verdict::Ok);
        }
        Ok(verdicts)
    }

    /// A crash takes its whole batch down, so there nothing is gained.
    fn prefers_batches(&self) -> bool {
        self.bench.subject.is_external() && self.outcome.verdict() == Verdict::Miscompile
    }
}

impl<'a> Bench<'a> {
    /// Judges a case again in a fresh process, on just the input that it failed on.
    pub fn confirm(&mut self, case: &Case, outcome: &Outcome) -> Result<Option<(Case, Outcome)>> {
        let pinned = case.pinned_to(outcome);
        self.start_afresh();
        let again = self.judge(&pinned)?;
        let is_confirmed = again.verdict() == outcome.verdict() && self.is_steady(&pinned, &again)?;
        Ok(is_confirmed.then_some((pinned, again)))
    }

    /// Whether a case fails each time. A timeout is too slow to ask again, and the built-in compiler has no luck.
    pub fn is_steady(&mut self, case: &Case, outcome: &Outcome) -> Result<bool> {
        if outcome.verdict() == crate::model::verdict::Verdict::Timeout || !self.subject.is_external() {
            return Ok(true);
        }
        for _ in 0..REPETITIONS {
            if self.judge(case)?.verdict() != outcome.verdict() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Blames and reduces a case that has this failing outcome.
    pub fn investigate(&mut self, case: &Case, outcome: &Outcome) -> Result<Finding> {
        let pinned = case.pinned_to(outcome);
        let blamed = self.blame(&pinned, outcome)?;
        self.reduce(&pinned, blamed, None, Some(crate::hunt::reduction_deadline()))
    }

    /// Reduces a case that has been blamed. `original` is what it was blamed from.
    pub fn reduce(
        &mut self,
        original: &Case,
        blamed: Blamed,
        good: Option<&mut Bench<'a>>,
        deadline: Option<Instant>,
    ) -> Result<Finding> {
        let oracle = self.judging.oracle;
        let reduced = self.impatiently(&blamed.case.module, blamed.outcome.verdict(), |bench| {
            reduce(
                blamed.case.clone(),
                &mut SameFailure { bench, good, outcome: &blamed.outcome },
                oracle,
                deadline,
            )
        })?;
        let mut result = blamed;
        self.start_afresh();
        let outcome = self.judge(&reduced)?;
        if outcome.is_like(&result.outcome) {
            // A smaller case can make the blame sharper, but blaming a timeout again only costs time.
            result = match outcome.verdict() {
                Verdict::Timeout => Blamed { case: reduced, outcome, ..result },
                _ => self.blame(&reduced, &outcome)?,
            };
        }
        Finding::new(self, original.clone(), result)
    }
}
