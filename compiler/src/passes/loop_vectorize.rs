//! `loop-vectorize`: does several iterations of a one-block loop at once, in the lanes of vectors.
//!
//! ```text
//! for (i = 0; i < n; i++)          for (i = 0; i + 8 <= n && apart(a, b); i += 8) a[i..i+8] = b[i..i+8] + 1;
//!   a[i] = b[i] + 1;         =>    for (; i < n; i++) a[i] = b[i] + 1;
//! ```
//!
//! The original loop stays, for the iterations that are left over and for arrays that turn out to overlap.

mod dependences;
mod emit;
mod plan;
mod reductions;

use super::utils::loops;
use super::utils::main_loop::{Counted, MAX_FACTOR};
use crate::analysis::Preserved;
use crate::pipeline::{LoopContext, Pass};
use crate::profile::discriminators;
use plan::Plan;

const VECTORIZE: &str = "vectorize_loop";
const CHECKED: &str = "vectorize_with_alias_checks";
const REDUCTION: &str = "vectorize_reduction";

const DONE: &str = "llvm.loop.isvectorized";

pub(super) fn pass() -> Pass {
    Pass::each_loop("loop-vectorize", |cx| Preserved::NONE.if_changed(run(cx).is_some()))
        .with_parameters(&["width=", "interleave-forced-only", "vectorize-forced-only"])
        .refusing(|parameters| {
            let is_odd = |width: u64| !width.is_power_of_two() || width > MAX_FACTOR.into();
            parameters
                .number("width")
                .is_some_and(is_odd)
                .then_some("takes a width that is a power of two, up to 64")
        })
        .with_rules([VECTORIZE, CHECKED, REDUCTION])
}

fn run(cx: &mut LoopContext) -> Option<()> {
    let evolution = loops::evolution(cx).filter(|it| it.latch == cx.header)?;
    let header = cx.header;
    let code = evolution.code;
    let costs = cx.function.costs();
    let hint = |name| loops::property_value(code.module, code.body, header, name);
    let is_forced =
        hint("llvm.loop.vectorize.enable") == Some(1) || hint("llvm.loop.vectorize.width") > Some(1);
    let is_refused = loops::has_property(code.module, code.body, header, DONE)
        || cx.function.parameters.switch("vectorize-forced-only") == Some(true) && !is_forced
        || hint("llvm.loop.vectorize.enable") == Some(0);
    if is_refused || costs.vector_bits == 0 || !code.has_default_floats() {
        return None;
    }
    let counted = Counted::of(evolution)?;
    let plan = Plan::new(evolution, costs, &counted)?;

    let most = counted.trips().unwrap_or(u64::MAX).min(plan.dependences.max_lanes).min(MAX_FACTOR.into());
    let widths = (1..=most.ilog2()).map(|log| 1_u32 << log);
    let lanes = match cx.function.parameters.number("width").or(hint("llvm.loop.vectorize.width")) {
        Some(asked) => widths.take_while(|&lanes| u64::from(lanes) <= asked).last(),
        None if cx.function.prefers_size() => {
            // The vector loop must take the place of the original.
            let trips = counted.trips().filter(|_| plan.dependences.checks.is_empty())?;
            plan.cheapest(widths.filter(|&lanes| trips.is_multiple_of(lanes.into())), Some(trips))
        }
        None => plan.cheapest(widths, counted.trips()),
    }?;
    let rule = match () {
        _ if !plan.dependences.checks.is_empty() => CHECKED,
        _ if !plan.reductions.is_empty() => REDUCTION,
        _ => VECTORIZE,
    };
    if !cx.function.gate.allows(rule) {
        return None;
    }
    let vector_loop = emit::vector_loop(cx.function.module, cx.function.body, &counted, &plan, lanes);
    counted.share_weights(cx.function.module, cx.function.body, (vector_loop, vector_loop), lanes);
    let insts: Vec<_> = cx.function.body.insts(vector_loop).collect();
    discriminators::multiply(cx.function.module, cx.function.body, &insts, lanes.into());
    for (latch, property) in [
        (vector_loop, DONE),
        (header, DONE),
        (vector_loop, loops::NO_RUNTIME_UNROLLING),
        (header, loops::NO_RUNTIME_UNROLLING),
    ] {
        loops::add_property(cx.function.module, cx.function.body, latch, property);
    }
    Some(())
}
