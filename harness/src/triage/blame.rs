//! Finding the pass at fault. Every stage is judged against the original, never against the stage before.

use super::identity::{fail_alike, may_share_cause};
use super::search::{Search, first_failing, without_needless};
use super::{Failing, is_lasting_hang, optimized};
use crate::judge::{Judge, with_wrappers};
use crate::model::blame::Blame;
use crate::model::case::Case;
use crate::model::pass_list::{self, Step};
use crate::model::recipe::Recipe;
use crate::model::verdict::{Outcome, Stage, Verdict};
use crate::subject::{Allowance, Compiler};
use crate::sys::error::Result;

/// Above this many passes, a compiler that starts slowly is bisected instead of scanned.
const SCANNED_PASSES: usize = 12;
/// The same for the rewrites of any compiler.
const SCANNED_REWRITES: usize = 200;

/// A failing case, cut down to the stage at fault.
pub(crate) struct Blamed {
    pub failing: Failing,
    pub blame: Blame,
}

/// The case must have a single input.
pub(crate) fn blame(judge: &Judge, compiler: &mut dyn Compiler, failing: &Failing) -> Result<Blamed> {
    judge.progress.set_message("blaming");
    let judge = &failing.judge_for_repeats(judge);
    let blamed = if is_lasting_hang(compiler, failing.outcome.verdict()) {
        let pass = named_pass(&failing.outcome).unwrap_or_else(|| failing.case.recipe.pass_under_test());
        Blamed { failing: failing.clone(), blame: Blame::of_pass(pass) }
    } else if failing.outcome.guilty_stage() == Some(Stage::BackEnd) {
        blame_back_end(judge, compiler, failing)?
    } else {
        let case = failing.case.with_recipe(failing.case.recipe.without_back_end());
        blame_optimizer(judge, compiler, Failing { case, outcome: failing.outcome.clone() })?
    };
    log::debug!("blamed the {} on {}", blamed.failing.outcome.verdict(), blamed.blame);
    Ok(blamed)
}

/// The pass that the compiler says was running when it broke down.
fn named_pass(outcome: &Outcome) -> Option<String> {
    match outcome {
        Outcome::Failed(_, failure) => failure.pass.clone(),
        _ => None,
    }
}

fn with_steps(case: &Case, steps: &[Step]) -> Case {
    case.with_recipe(Recipe { passes: Some(pass_list::join(steps)), ..case.recipe.without_back_end() })
}

fn search_of_passes(compiler: &dyn Compiler, count: usize) -> Search {
    if compiler.profile().starts_slowly && count > SCANNED_PASSES { Search::Bisect } else { Search::Scan }
}

/// The candidate with its outcome, if that shows the fault of `original`.
fn reproduce(
    judge: &Judge,
    compiler: &mut dyn Compiler,
    candidate: Case,
    original: &Outcome,
) -> Result<Option<Failing>> {
    let outcome = judge.outcome(compiler, &candidate)?;
    Ok(may_share_cause(&outcome, original).then_some(Failing { case: candidate, outcome }))
}

/// Whether the fault shows if the compiler's last stage stops after so many steps.
fn fails_within(judge: &Judge, compiler: &mut dyn Compiler, failing: &Failing, steps: usize) -> Result<bool> {
    let outcome = judge.with_compiler_steps(steps).outcome(compiler, &failing.case)?;
    Ok(may_share_cause(&outcome, &failing.outcome))
}

/// The passes of the case's pipeline, one by one, unless that loses the fault.
fn steps_of(
    judge: &Judge,
    compiler: &mut dyn Compiler,
    Failing { case, outcome }: &Failing,
) -> Result<Vec<Step>> {
    if compiler.subject().chooses_passes() {
        return Ok(Vec::new());
    }
    let stated = case.recipe.steps();
    let is_standard = |step: &Step| step.name() == "default" || step.name().contains("lto");
    if stated.iter().any(is_standard)
        && let Some(expanded) = compiler.expand(&case.module, &case.recipe, judge.limits)?
    {
        let steps = pass_list::split(&expanded);
        if reproduce(judge, compiler, with_steps(case, &steps), outcome)?.is_some() {
            return Ok(steps);
        }
    }
    Ok(stated)
}

fn blame_optimizer(judge: &Judge, compiler: &mut dyn Compiler, failing: Failing) -> Result<Blamed> {
    if let Some(exercise) = failing.case.recipe.exercise {
        let Failing { case, outcome } = &failing;
        let plain = case.with_recipe(Recipe { exercise: None, ..case.recipe.clone() });
        if let Some(plain) = reproduce(judge, compiler, plain, outcome)? {
            return blame_optimizer(judge, compiler, plain);
        }
        if let Some(failing) = reproduce(judge, compiler, with_steps(case, &[]), outcome)? {
            return Ok(Blamed { failing, blame: Blame::of_pass(exercise) });
        }
    }
    let mut steps = steps_of(judge, compiler, &failing)?;
    if steps.is_empty() {
        let command = compiler.subject().opt().map_or("opt".to_owned(), ToString::to_string);
        return Ok(Blamed { failing, blame: Blame::of_pass(command) });
    }

    let Failing { case, mut outcome } = failing;
    let mut last_right = 0;
    let count = first_failing(steps.len(), search_of_passes(compiler, steps.len()), |count| {
        let so_far = judge.outcome(compiler, &with_steps(&case, &steps[..count]))?;
        let fails = may_share_cause(&so_far, &outcome);
        if fails {
            outcome = so_far;
        } else if so_far.verdict() == Verdict::Ok {
            last_right = count;
        }
        Ok(fails)
    })?;
    steps.truncate(count);
    let guilty = steps.pop().expect("the count is at least 1");
    let failing = Failing { case, outcome };

    let mut pass = guilty.name().to_owned();
    let failing = match isolate(judge, compiler, &failing, &steps, &guilty)? {
        Some(alone) => alone,
        None => {
            if let Some(first_unclear) = steps.get(last_right) {
                pass = format!("{}..{pass}", first_unclear.name());
            }
            without_needless_passes(judge, compiler, failing, steps, guilty)?
        }
    };
    if !compiler.profile().reports_on_passes {
        return Ok(Blamed { failing, blame: Blame::of_pass(pass) });
    }
    // The manager's own passes, such as those that prepare loops, are in no pipeline's text.
    let pass = named_pass(&failing.outcome).unwrap_or(pass);
    let rule = guilty_rule(judge, compiler, &failing)?;
    Ok(Blamed { failing, blame: Blame { pass, rule } })
}

/// The IR after the earlier steps, as a case for the guilty one alone, if the fault survives.
fn isolate(
    judge: &Judge,
    compiler: &mut dyn Compiler,
    Failing { case, outcome }: &Failing,
    earlier: &[Step],
    guilty: &Step,
) -> Result<Option<Failing>> {
    let before = if earlier.is_empty() {
        Some(case.clone())
    } else {
        let module = optimized(judge, compiler, &case.module, &with_steps(case, earlier).recipe)?;
        module.and_then(|module| case.with_module(module))
    };
    let Some(before) = before else { return Ok(None) };
    let mut forms = vec![guilty.unnested().without_parameters(), guilty.unnested(), guilty.clone()];
    forms.dedup();
    for form in forms {
        if let Some(alone) = reproduce(judge, compiler, with_steps(&before, &[form]), outcome)? {
            return Ok(Some(alone));
        }
    }
    Ok(None)
}

fn without_needless_passes(
    judge: &Judge,
    compiler: &mut dyn Compiler,
    Failing { case, outcome }: Failing,
    earlier: Vec<Step>,
    guilty: Step,
) -> Result<Failing> {
    let mut fails = |steps: &[Step]| -> Result<bool> {
        Ok(fail_alike(&judge.outcome(compiler, &with_steps(&case, steps))?, &outcome))
    };
    let mut steps =
        without_needless(earlier, |fewer| fails(&[fewer, std::slice::from_ref(&guilty)].concat()))?;
    steps.push(guilty);
    let plain: Vec<_> = steps.iter().map(Step::in_plain_adaptors).collect();
    if plain != steps && fails(&plain)? {
        steps = plain;
    }
    Ok(Failing { case: with_steps(&case, &steps), outcome })
}

/// The first rewrite after which a miscompile shows.
fn guilty_rule(judge: &Judge, compiler: &mut dyn Compiler, failing: &Failing) -> Result<Option<String>> {
    // A check that is missing is missing without any rewrite too.
    if failing.outcome.verdict() != Verdict::Miscompile || fails_within(judge, compiler, failing, 0)? {
        return Ok(None);
    }
    let Case { module, recipe, .. } = &failing.case;
    let Ok(whole) = compiler.optimize(module, recipe, judge.limits.into())? else { return Ok(None) };
    let rewrites = whole.rewrites as usize;
    let search = if rewrites < SCANNED_REWRITES { Search::Scan } else { Search::Bisect };
    let first = first_failing(rewrites, search, |steps| fails_within(judge, compiler, failing, steps))?;
    let allowance = Allowance { limits: judge.limits, steps: Some(first as u64) };
    Ok(compiler.optimize(module, recipe, allowance)?.ok().and_then(|optimized| optimized.last_rule))
}

fn blame_back_end(judge: &Judge, compiler: &mut dyn Compiler, failing: &Failing) -> Result<Blamed> {
    let failing = without_optimizer(judge, compiler, failing)?.unwrap_or_else(|| failing.clone());
    let pass = match named_pass(&failing.outcome) {
        Some(pass) => pass,
        None => guilty_machine_pass(judge, compiler, &failing)?,
    };
    Ok(Blamed { failing, blame: Blame::of_pass(pass) })
}

/// The optimizer's output as a case for the back end alone, if the fault survives.
fn without_optimizer(
    judge: &Judge,
    compiler: &mut dyn Compiler,
    Failing { case, outcome }: &Failing,
) -> Result<Option<Failing>> {
    let module = optimized(judge, compiler, &case.module, &case.recipe)?;
    let Some(mut alone) = module.and_then(|module| case.with_module(module)) else { return Ok(None) };
    alone.recipe = case.recipe.without_optimizer();
    reproduce(judge, compiler, alone, outcome)
}

fn guilty_machine_pass(judge: &Judge, compiler: &mut dyn Compiler, failing: &Failing) -> Result<String> {
    // The module that is compiled may have wrappers added, whose passes are numbered too.
    let compiled = with_wrappers(failing.case.module.clone(), &failing.case.entry_names());
    let mut passes = compiler.back_end_passes(&compiled, &failing.case.recipe, judge.limits)?;
    let optional = passes.len() - 1;
    let guilty = if optional == 0 || fails_within(judge, compiler, failing, 0)? {
        0
    } else {
        let search = search_of_passes(compiler, optional);
        first_failing(optional, search, |steps| fails_within(judge, compiler, failing, steps))?
    };
    Ok(passes.swap_remove(guilty))
}
