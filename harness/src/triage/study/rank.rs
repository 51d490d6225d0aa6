//! How much a finding matters, by what its reduced case needs.

use std::collections::BTreeSet;

use irhound_ir::{Constant, FloatKind, Module, Type};
use irhound_oracle::{MismatchKind, Nuance};

use crate::judge::Judge;
use crate::model::pass_list::{self, Step};
use crate::model::rank::Rank;
use crate::model::recipe::{Recipe, flag_name};
use crate::model::selector::Selector;
use crate::model::target::Target;
use crate::model::verdict::{Outcome, Stage};
use crate::subject::Compiler;
use crate::sys::error::Result;
use crate::triage::identity::shape;
use crate::triage::{Blamed, Failing};

/// Flags that choose a machine or a level, as any build does.
#[rustfmt::skip]
const EVERYDAY_FLAGS: [&str; 13] = [
    "mtriple", "march", "mcpu", "mtune", "mattr", "O0", "O1", "O2", "O3", "relocation-model", "target-abi", "float-abi",
    "global-isel-abort",
];
/// LLVM ships these, but no pipeline runs them and few people look after them.
#[rustfmt::skip]
const EXPERIMENTAL_PASSES: [&str; 12] = [
    "attributor", "attributor-cgscc", "attributor-light", "attributor-light-cgscc", "newgvn", "gvn-hoist", "gvn-sink",
    "loop-bound-split", "loop-fusion", "iroutliner", "normalize", "sandbox-vectorizer",
];

fn has_usual_width(ty: Type) -> bool {
    ty.int_width().is_none_or(|width| [1, 8, 16, 32, 64, 128].contains(&width))
}

fn has_undef(module: &Module) -> bool {
    let mut is_found = false;
    for (_, global) in module.globals() {
        global.for_each_constant(&mut |constant| {
            is_found |= constant.contains(&|it| matches!(it, Constant::Undef(_)))
        });
    }
    is_found
}

fn corner(
    Blamed { failing: Failing { case, outcome }, blame }: &Blamed,
    needs: &BTreeSet<String>,
) -> Option<String> {
    let nuance = if let Outcome::Miscompile(_, found) = outcome { found.mismatch.nuance } else { None };
    let is_odd_vector = |ty: &Type| ty.is_vector() && !(ty.lanes().is_power_of_two() && has_usual_width(*ty));
    let types = shape::types(&case.module);
    let is_experimental = |name: &String| name.contains("experimental") || name.starts_with("vp.");
    let target = Target::from_triple(&case.module.triple);
    let selector = case.recipe.llc_flags.as_ref().map(|flags| Selector::of(flags, &case.module.triple));
    if nuance == Some(Nuance::SignOfZero) || needs.contains("nsz") {
        Some("the sign of zero".to_owned())
    } else if nuance == Some(Nuance::BitsOfNan) {
        Some("the bits of a NaN".to_owned())
    } else if has_undef(&case.module) {
        Some("undef".to_owned())
    } else if let Some(ty) = types.into_iter().find(is_odd_vector) {
        Some(format!("the odd vector {ty}"))
    } else if let Some(name) = shape::operations(&case.module).into_iter().find(is_experimental) {
        Some(format!("the experimental {name}"))
    } else if EXPERIMENTAL_PASSES.contains(&blame.pass.as_str()) {
        Some("an experimental pass".to_owned())
    } else if selector == Some(Selector::Global) && target != Some(Target::AArch64) {
        Some("GlobalISel, which is experimental on this target".to_owned())
    } else {
        None
    }
}

/// Whether `default<O3>` has the pass. One that the user has written, or named in the command, counts as standard.
fn is_standard(judge: &Judge, compiler: &mut dyn Compiler, blamed: &Blamed) -> Result<bool> {
    let case = &blamed.failing.case;
    let is_for_back_end = blamed.failing.outcome.guilty_stage() == Some(Stage::BackEnd);
    let is_llvm = compiler.subject().opt().is_some_and(|opt| opt.is_llvm() && !opt.chooses_passes());
    if is_for_back_end || !is_llvm || !compiler.is_stock(&case.recipe) {
        return Ok(true);
    }
    let standard = Recipe { passes: Some("default<O3>".to_owned()), ..Recipe::default() };
    let Some(pipeline) = compiler.expand(&case.module, &standard, judge.limits)? else { return Ok(true) };
    let steps = pass_list::split(&pipeline);
    let pass = blamed.blame.pass.rsplit("..").next().unwrap_or_default();
    // Code generation runs these.
    Ok(["loop-reduce", "codegenprepare"].contains(&pass)
        || steps.iter().flat_map(Step::words).any(|word| word == pass))
}

/// The rank, and what keeps the finding from a better one.
pub(super) fn of(
    judge: &Judge,
    compiler: &mut dyn Compiler,
    blamed: &Blamed,
    needs: &BTreeSet<String>,
) -> Result<(Rank, Option<String>)> {
    if let Some(reason) = corner(blamed, needs) {
        return Ok((Rank::CornerCase, Some(reason)));
    }
    let Failing { case, outcome } = &blamed.failing;
    let Outcome::Miscompile(_, found) = outcome else { return Ok((Rank::Breakdown, None)) };
    let is_unusual = |ty: &Type| {
        let is_usual_float = matches!(ty.float_kind(), None | Some(FloatKind::Float | FloatKind::Double));
        !has_usual_width(*ty) || !is_usual_float || ty.is_scalable()
    };
    let mut flags = case.recipe.opt_flags.iter().chain(case.recipe.llc_flags.iter().flatten());
    let is_in_machine_code = outcome.guilty_stage() == Some(Stage::BackEnd);
    let reason =
        if matches!(found.mismatch.kind, MismatchKind::Poison | MismatchKind::Ub) && !is_in_machine_code {
            "poison or undefined behaviour, and no wrong value yet".to_owned()
        } else if let Some(ty) = shape::types(&case.module).into_iter().find(is_unusual) {
            format!("the type {ty}")
        } else if let Some(flag) = flags.find(|flag| !EVERYDAY_FLAGS.contains(&flag_name(flag))) {
            format!("the flag {flag}")
        } else if !is_standard(judge, compiler, blamed)? {
            "a pass outside the standard pipelines".to_owned()
        } else {
            return Ok((Rank::WrongValue, None));
        };
    Ok((Rank::OtherMiscompile, Some(reason)))
}
