//! Smaller variants of a case, for those who reduce many cases at once by a test of their own.

use irhound_ir::{Constant, Module, Type, Value};
use irhound_oracle::Options;

use super::edit::Edit;
use super::propose::{COARSE, FINE, Proposer};
use super::size::Size;
use super::tidy;
use super::values::Values;
use crate::model::case::{Case, entries};

/// A measure by which each variant is below its case.
pub(crate) fn size_of(case: &Case) -> impl Ord + Copy + std::hash::Hash + use<> {
    Size::of(case)
}

/// Up to `count` positions in a list, ever farther apart: a family's first edits remove the most.
fn spread(length: usize, count: usize, round: usize) -> Vec<usize> {
    if length <= count {
        return (0..length).collect();
    }
    let bound = |part: usize| ((length + 1) as f64).powf(part as f64 / count as f64) as usize - 1;
    let mut positions: Vec<_> = (0..count)
        .map(|part| bound(part) + (5 * round + part) % (bound(part + 1) - bound(part)).max(1))
        .collect();
    positions.dedup();
    positions
}

/// The case after one edit each, with no dead code. Each family of edits gives up to `count`, and others in
/// another `round`.
pub(crate) fn smaller_variants(case: &Case, oracle: Options, count: usize, round: usize) -> Vec<Case> {
    let proposer = Proposer { case, values: Values::observe(case, oracle) };
    let size = Size::of(case);
    let mut variants = Vec::new();
    for family in COARSE.iter().chain(&FINE[..1]) {
        let edits = family(&proposer);
        for position in spread(edits.len(), count, round) {
            let Some(mut variant) = edits[position].applied_to(case) else { continue };
            tidy::sweep(&mut variant);
            drop_unused_globals(&mut variant.module);
            if Size::of(&variant) < size && variant.module.verify().is_ok() {
                variants.push(variant);
            }
        }
    }
    variants
}

fn drop_unused_globals(module: &mut Module) {
    let used = module.reachable_from(entries(module).collect::<Vec<_>>());
    let unused: Vec<_> = module.globals().map(|(id, _)| id).filter(|id| !used.contains(id)).collect();
    for id in unused {
        module.remove(id);
    }
}

/// The case without what no compiler looks at, and with short names. It must have no inputs.
pub(crate) fn without_ballast(case: &Case) -> Case {
    let mut case = case.clone();
    drop_unused_globals(&mut case.module);
    for (_, global) in case.module.globals_mut().filter(|(_, global)| !global.linkage.is_local()) {
        // Other modules may have written anything there.
        if let Some(variable) = global.as_variable_mut().filter(|it| !it.constant && it.init.is_some()) {
            variable.init = Some(Constant::zero(variable.ty));
        }
    }
    let mut unused = Vec::new();
    for function in entries(&case.module) {
        let Some(body) = case.module[function].body() else { continue };
        let indices =
            (0..body.args().len() as u32).rev().filter(|&index| body.users(Value::Arg(index)).is_empty());
        unused.extend(indices.map(|index| Edit::DropParameter(function, index, None)));
    }
    for edit in unused {
        case = edit.applied_to(&case).unwrap_or(case);
    }
    tidy::with_canonical_names(&case)
}

/// The case with one type in the place of another, if that leaves it valid.
pub(crate) fn retyped(case: &Case, from: Type, to: Type) -> Option<Case> {
    Edit::Retype(from, to).applied_to(case)
}
