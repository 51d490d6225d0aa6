//! `indvars`: simplifies what depends on induction variables.
//!
//! ```text
//! for (i = 0; i != n; i++) j += 3;    =>    for (i = 0; i != n; i++) {}
//! return j;                                 return j + 3 * n;
//! ```
//!
//! It also decides comparisons from a counter's range, merges equal counters, widens extended ones, and gives
//! one to a loop over pointers.

mod exit_values;
mod pointers;
mod widen;

use irhound_ir::{Constant, Inst, IntPredicate};

use super::dce::{self, ERASE_DEAD};
use super::utils::{expression, loops};
use crate::analysis::Preserved;
use crate::analysis::evolution::{Evolution, ExitTest, Recurrence};
use crate::analysis::range::Range;
use crate::apint::{ApInt, Signedness};
use crate::pipeline::{LoopContext, Pass};

const COMPARE: &str = "decide_counter_comparison";
const MERGE: &str = "merge_equal_counters";
const NO_WRAP: &str = "prove_no_wrap";

pub(super) fn pass() -> Pass {
    Pass::each_loop("indvars", run).with_rules([
        COMPARE,
        MERGE,
        NO_WRAP,
        exit_values::COUNTER,
        exit_values::SUM,
        pointers::COUNT,
        widen::WIDEN,
        ERASE_DEAD,
    ])
}

fn run(cx: &mut LoopContext) -> Preserved {
    let start = cx.function.gate.count();
    pointers::run(cx);
    merge_counters(cx);
    prove_no_wrap(cx);
    exit_values::run(cx);
    decide_comparisons(cx);
    for phi in cx.function.body.phis(cx.header).collect::<Vec<_>>() {
        widen::run(cx, phi);
    }
    let changed = cx.function.gate.count() > start;
    if changed {
        let insts = loops::instructions(cx.function.body, cx.loops.blocks(cx.current().id()));
        dce::erase_dead(&mut cx.function, insts);
    }
    Preserved::CFG.if_changed(changed)
}

fn merge_counters(cx: &mut LoopContext) -> Option<()> {
    let evolution = loops::evolution(cx)?;
    let counters: Vec<_> =
        cx.function.body.phis(cx.header).filter_map(|phi| evolution.recurrence(phi.into())).collect();
    for (index, later) in counters.iter().enumerate() {
        let is_equal = |it: &&Recurrence| (it.start, &it.step) == (later.start, &later.step);
        if let Some(first) = counters[..index].iter().filter(|it| it.increment.is_some()).find(is_equal)
            && let (Some(kept), Some(other)) = (first.increment, later.increment)
            && cx.function.gate.allows(MERGE)
        {
            expression::share_promises(cx.function.body, kept, other);
            cx.function.body.replace(later.phi, first.phi);
        }
    }
    Some(())
}

fn decide_comparisons(cx: &mut LoopContext) -> Option<()> {
    let evolution = loops::evolution(cx)?;
    let (_, last) = evolution.last_iteration()?;
    let insts = loops::instructions(cx.function.body, cx.loops.blocks(evolution.id));
    let decided: Vec<_> =
        insts.into_iter().filter_map(|it| Some((it, decide(evolution, last, it)?))).collect();
    for (inst, truth) in decided.into_iter().take_while(|_| cx.function.gate.allows(COMPARE)) {
        let truth = cx.function.body.constant(Constant::bool(truth));
        cx.function.body.replace(inst, truth);
    }
    Some(())
}

/// The result that a comparison has in all iterations up to `last`.
fn decide(evolution: Evolution, last: u64, compare: Inst) -> Option<bool> {
    let (predicate, left, right) = evolution.code.icmp(compare.into())?;
    let counter = evolution.recurrence(left)?;
    let bound = evolution.code.int(right)?;
    let first = evolution.first(&counter)?;
    let count = Some(ApInt::new(first.width(), last.into())).filter(|count| count.to_u64() == Some(last))?;
    let span = counter.step.abs().checked_mul(&count, Signedness::Unsigned)?;
    let low = if counter.step.is_negative() { first.sub(&span) } else { first };
    Range::inclusive(low.clone(), low.add(&span)).decides(predicate, &Range::inclusive(bound.clone(), bound))
}

/// A counter that goes up by one while it is below some bound can't pass the largest number.
fn prove_no_wrap(cx: &mut LoopContext) -> Option<()> {
    let evolution = loops::evolution(cx)?;
    let ExitTest { counter, stays, .. } = evolution.exit_test(evolution.latch)?;
    let sign = match stays {
        IntPredicate::Ult => Signedness::Unsigned,
        IntPredicate::Slt => Signedness::Signed,
        _ => return None,
    };
    if !counter.step.is_one() || counter.offset != counter.step {
        return None;
    }
    evolution.code.int(counter.start)?.checked_add(&counter.step, sign)?;
    let increment = counter.increment.filter(|&it| !cx.function.body[it].flags.contains(sign.no_wrap()))?;
    cx.function
        .gate
        .allows(NO_WRAP)
        .then(|| cx.function.body.update(increment, |it| it.flags |= sign.no_wrap()))
}
