//! `indvars`: simplifies what depends on induction variables.
//!
//! ```text
//! for (i = 0; i != n; i++) j += 3;    =>    for (i = 0; i != n; i++) {}
//! return j;                                 return j + 3 * n;
//! ```
//!
//! It also decides comparisons from a counter's range, merges equal counters, and widens extended ones.

mod widen;

use irhound_ir::{BinOp, CastOp, Constant, Inst};

use super::dce::{self, ERASE_DEAD};
use super::utils::{cfg, expression, loops};
use crate::analysis::Preserved;
use crate::analysis::evolution::{Evolution, Recurrence};
use crate::analysis::range::Range;
use crate::apint::{ApInt, Signedness};
use crate::pipeline::{LoopContext, Pass};

const COMPARE: &str = "decide_counter_comparison";
const MERGE: &str = "merge_equal_counters";
const EXIT_VALUE: &str = "compute_exit_value";

pub(super) fn pass() -> Pass {
    Pass::each_loop("indvars", run).with_rules([COMPARE, MERGE, EXIT_VALUE, widen::WIDEN, ERASE_DEAD])
}

fn run(cx: &mut LoopContext) -> Preserved {
    let start = cx.function.gate.count();
    merge_counters(cx);
    compute_exit_values(cx);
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
    let (counter, bound) = (evolution.recurrence(left)?, evolution.code.int(right)?);
    let first = evolution.first(&counter)?;
    let count = Some(ApInt::new(first.width(), last.into())).filter(|count| count.to_u64() == Some(last))?;
    let span = counter.step.abs().checked_mul(&count, Signedness::Unsigned)?;
    let low = if counter.step.is_negative() { first.sub(&span) } else { first };
    Range::inclusive(low.clone(), low.add(&span)).decides(predicate, &Range::inclusive(bound.clone(), bound))
}

/// In a loop with one way out, computes beforehand what each counter will be there.
fn compute_exit_values(cx: &mut LoopContext) -> Option<()> {
    let evolution = loops::evolution(cx)?;
    let body = evolution.code.body;
    let [(_, exit)] = cx.loops.exit_edges(body, evolution.id).collect::<Vec<_>>()[..] else { return None };
    let test = evolution.exit_tests().next().filter(|test| evolution.is_countable(test))?;
    let last = loops::LastIteration::new(evolution, test);
    let leaving = body.phis(exit).filter_map(|phi| Some((phi, evolution.recurrence(body[phi].operands[0])?)));
    let (leaving, preheader): (Vec<_>, _) = (leaving.collect(), evolution.preheader);
    let (body, mut count) = (&mut *cx.function.body, None);
    for (phi, counter) in leaving.into_iter().take_while(|_| cx.function.gate.allows(EXIT_VALUE)) {
        let mut builder = body.before(cfg::terminator(body, preheader));
        let count = *count.get_or_insert_with(|| last.build(&mut builder));
        let count = builder.resize(CastOp::ZExt, count, builder.body.ty(phi));
        let (first, step) =
            (loops::first_value(&mut builder, &counter), builder.constant(counter.step.clone()));
        let travelled = builder.binary(BinOp::Mul, count, step);
        let last = builder.binary(BinOp::Add, first, travelled);
        body.set_operand(phi, 0, last);
    }
    Some(())
}
