//! From a failing case to a finding: confirm, blame, reduce, and blame again.

mod blame;
#[cfg(test)]
mod fake;
pub(crate) mod finding;
pub(crate) mod grouping;
pub(crate) mod identity;
pub(crate) mod reduce;
pub(crate) mod search;
pub(crate) mod study;
#[cfg(test)]
mod tests;
pub(crate) mod versions;

use std::time::{Duration, Instant};

use bytesize::ByteSize;
use irhound_ir::Module;
use irhound_oracle::MismatchKind;

pub(crate) use self::blame::{Blamed, blame};
use self::finding::Triaged;
use self::identity::{fail_alike, may_share_cause};
use self::reduce::Test;
use crate::judge::Judge;
use crate::model::annotation::without_freezes;
use crate::model::case::Case;
use crate::model::recipe::Recipe;
use crate::model::target::Target;
use crate::model::verdict::{Outcome, Stage, Verdict};
use crate::subject::{Alternative, Compiler, patience};
use crate::sys::error::Result;
use crate::sys::process::Limits;

/// How often a failure has to happen again before it is taken not to be flaky.
const REPETITIONS: usize = 3;

/// When an unattended reduction that starts now must make do with what it has.
pub(crate) fn reduction_deadline() -> Instant {
    Instant::now() + Duration::from_secs(60)
}

/// The same for a hunt. A case that runs into a limit would take all of that time, which finds several miscompiles.
pub(crate) fn reduction_deadline_in_hunt(outcome: &Outcome) -> Instant {
    if outcome.is_exhaustion() { Instant::now() + Duration::from_secs(15) } else { reduction_deadline() }
}

/// A case, and how it fails.
#[derive(Clone)]
pub(crate) struct Failing {
    pub case: Case,
    pub outcome: Outcome,
}

impl Failing {
    /// The case with just the input on which it fails.
    pub fn pinned(case: &Case, outcome: &Outcome) -> Failing {
        Failing { case: case.pinned_to(outcome), outcome: outcome.clone() }
    }

    /// The judge for trying it many times: one with lower limits, if it runs into them.
    fn judge_for_repeats(&self, judge: &Judge) -> Judge {
        let judge = judge.without_explanations();
        if self.outcome.verdict() == Verdict::Timeout {
            judge.with_limits(patience(&[&self.case.module], judge.limits))
        } else if self.outcome.is_out_of_memory() {
            judge.with_limits(Limits { memory: ByteSize(judge.limits.memory.0 / 8), ..judge.limits })
        } else {
            judge
        }
    }
}

/// Whether each further try would leave another thread spinning.
pub(crate) fn is_lasting_hang(compiler: &dyn Compiler, verdict: Verdict) -> bool {
    verdict == Verdict::Timeout && !compiler.profile().ends_hangs
}

/// The module after the optimizer, if that runs and gives one.
fn optimized(
    judge: &Judge,
    compiler: &mut dyn Compiler,
    module: &Module,
    recipe: &Recipe,
) -> Result<Option<Module>> {
    if !compiler.subject().runs(Stage::Optimizer, recipe) {
        return Ok(None);
    }
    Ok(compiler.optimize(module, recipe, judge.limits.into())?.ok().map(|optimized| optimized.module))
}

/// Judges a case again in a fresh process, on just the input that it failed on. `None` unless it fails each time.
pub(crate) fn confirm(
    judge: &Judge,
    compiler: &mut dyn Compiler,
    case: &Case,
    outcome: &Outcome,
) -> Result<Option<Failing>> {
    if outcome.guilty_stage().is_none() {
        return Ok(None);
    }
    if is_lasting_hang(compiler, outcome.verdict()) {
        return Ok(Some(Failing::pinned(case, outcome)));
    }
    log::debug!("confirming a {}", outcome.verdict());
    let failing = Failing::pinned(case, outcome);
    compiler.restart();
    if outcome.is_exhaustion() {
        // It has had its full limits once. A short run tells a hang from a machine that stalled.
        let again = failing.judge_for_repeats(judge).outcome(compiler, &failing.case)?;
        return Ok((again.verdict() == outcome.verdict()).then_some(failing));
    }
    let pinned = failing.case;
    let again = judge.outcome(compiler, &pinned)?;
    let is_confirmed = again.verdict() == outcome.verdict() && is_steady(judge, compiler, &pinned, &again)?;
    Ok(is_confirmed.then_some(Failing { case: pinned, outcome: again }))
}

/// Whether a case gets this outcome's verdict each time. Running into a limit is too slow to ask again.
pub(crate) fn is_steady(
    judge: &Judge,
    compiler: &mut dyn Compiler,
    case: &Case,
    outcome: &Outcome,
) -> Result<bool> {
    let verdict = outcome.verdict();
    if outcome.is_exhaustion() || !compiler.profile().may_be_flaky {
        return Ok(true);
    }
    for _ in 0..REPETITIONS {
        let again = judge.outcome(compiler, case)?.verdict();
        if again != verdict {
            log::debug!("the {verdict} didn't repeat: this time the verdict is {again}");
            return Ok(false);
        }
    }
    Ok(true)
}

/// Blames and reduces a case that has this failing outcome.
pub(crate) fn investigate(
    judge: &Judge,
    compiler: &mut dyn Compiler,
    case: &Case,
    outcome: &Outcome,
) -> Result<Triaged> {
    let failing = Failing::pinned(case, outcome);
    let blamed = blame(judge, compiler, &failing)?;
    let reduced = reduce(judge, compiler, blamed, None, Some(reduction_deadline()))?;
    Triaged::new(judge, compiler, failing.case, reduced)
}

/// The blame for a regression. Its case is cut down only as far as the good compiler still gets it right: an
/// earlier pass may have begun to expose a fault that both have.
pub(crate) fn blame_regression(
    judge: &Judge,
    compiler: &mut dyn Compiler,
    failing: &Failing,
    good: Option<&Alternative>,
) -> Result<Blamed> {
    let blamed = blame(judge, compiler, failing)?;
    match good {
        Some(good) if !good.gets_right(judge, &blamed.failing.case)? => {
            Ok(Blamed { failing: failing.clone(), blame: blamed.blame })
        }
        _ => Ok(blamed),
    }
}

/// Holds for cases that fail as the original does, and that the good compiler, if there is one, gets right.
struct SameFailure<'a> {
    judge: Judge,
    compiler: &'a mut dyn Compiler,
    good: Option<&'a Alternative>,
    outcome: Outcome,
    needs_target: bool,
}

impl Test for SameFailure<'_> {
    fn interesting(&mut self, candidates: &[Case]) -> Result<Vec<bool>> {
        let judgements = self.judge.judge_all(self.compiler, candidates)?.judgements;
        let mut verdicts: Vec<_> =
            judgements.iter().map(|it| fail_alike(&it.outcome, &self.outcome)).collect();
        for (verdict, case) in verdicts.iter_mut().zip(candidates) {
            *verdict &= !self.needs_target || !case.module.triple.is_empty();
        }
        if let Some(good) = self.good {
            let positions: Vec<_> = (0..candidates.len()).filter(|&position| verdicts[position]).collect();
            let failing: Vec<_> = positions.iter().map(|&position| candidates[position].clone()).collect();
            for (position, opinion) in positions.into_iter().zip(good.outcomes(&self.judge, failing)?) {
                verdicts[position] = opinion.verdict() == Verdict::Ok;
            }
        }
        Ok(verdicts)
    }

    /// A crash takes its whole batch down, so there nothing is gained.
    fn prefers_batches(&self) -> bool {
        self.compiler.profile().starts_slowly && self.outcome.verdict() == Verdict::Miscompile
    }
}

impl SameFailure<'_> {
    /// `check` gives a case that names no target the built-in compiler's usual one, whose layout may hide the failure.
    fn is_hidden_from_check(&mut self, case: &Case) -> Result<bool> {
        if !self.compiler.subject().is_builtin() || !case.module.triple.is_empty() {
            return Ok(false);
        }
        let mut checked = case.clone();
        checked.module.triple = Target::USUAL.triple().into();
        checked.module.layout = Target::USUAL.layout();
        Ok(!fail_alike(&self.judge.outcome(self.compiler, &checked)?, &self.outcome))
    }

    /// The case without its `freeze`s, if those only make a wrong value of the compiler's poison. From then on, that
    /// poison is the failure.
    fn without_display_of_poison(&mut self, case: &Case) -> Result<Option<Case>> {
        let Some(module) = without_freezes(&case.module) else { return Ok(None) };
        let thawed = Case { module, recipe: case.recipe.clone(), trial: case.trial.clone() };
        let outcome = self.judge.outcome(self.compiler, &thawed)?;
        let is_poison =
            matches!(&outcome, Outcome::Miscompile(_, found) if found.mismatch.kind == MismatchKind::Poison);
        if !is_poison || !may_share_cause(&outcome, &self.outcome) {
            return Ok(None);
        }
        if let Some(good) = self.good
            && !good.gets_right(&self.judge, &thawed)?
        {
            return Ok(None);
        }
        self.outcome = outcome;
        Ok(Some(thawed))
    }
}

/// Shrinks a case that has been blamed.
pub(crate) fn reduce(
    judge: &Judge,
    compiler: &mut dyn Compiler,
    blamed: Blamed,
    good: Option<&Alternative>,
    deadline: Option<Instant>,
) -> Result<Blamed> {
    let Failing { case, outcome } = &blamed.failing;
    if is_lasting_hang(compiler, outcome.verdict()) {
        return Ok(blamed);
    }
    log::debug!("reducing {} instructions", case.module.inst_count());
    let mut test = SameFailure {
        judge: blamed.failing.judge_for_repeats(judge),
        compiler,
        good,
        outcome: outcome.clone(),
        needs_target: false,
    };
    let mut reduced = reduce::shrink(case.clone(), &mut test, judge.oracle, deadline, &judge.progress)?;
    if !case.module.triple.is_empty() && test.is_hidden_from_check(&reduced)? {
        test.needs_target = true;
        reduced = reduce::shrink(case.clone(), &mut test, judge.oracle, deadline, &judge.progress)?;
    }
    if let Some(thawed) = test.without_display_of_poison(&reduced)? {
        reduced = reduce::shrink(thawed, &mut test, judge.oracle, deadline, &judge.progress)?;
    }
    log::debug!("reduced to {} instructions", reduced.module.inst_count());

    let expected = test.outcome;
    compiler.restart();
    let again = judge.outcome(compiler, &reduced)?;
    if !fail_alike(&again, &expected) {
        return Ok(blamed);
    }
    let failing = Failing { case: reduced, outcome: again };
    // A smaller case can make the blame sharper, but running into a limit again only costs time.
    if failing.outcome.is_exhaustion() {
        return Ok(Blamed { failing, blame: blamed.blame });
    }
    blame_regression(judge, compiler, &failing, good)
}
