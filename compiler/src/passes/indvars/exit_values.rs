//! In a loop with one way out, computes beforehand what counters and their sums will be there.

use irhound_ir::{BinOp, Builder, CastOp, Op, Value};

use crate::analysis::evolution::{Evolution, Recurrence};
use crate::passes::utils::{cfg, loops};
use crate::pipeline::LoopContext;

pub(super) const COUNTER: &str = "compute_exit_value";
pub(super) const SUM: &str = "compute_exit_sum";

enum Term {
    Invariant(Value),
    Counter(Recurrence),
}

enum Formula {
    Counter(Recurrence),
    /// `start`, with the term added or subtracted in every iteration, the last included.
    Sum {
        start: Value,
        op: BinOp,
        term: Term,
    },
}

fn formula(evolution: Evolution, value: Value) -> Option<Formula> {
    if let Some(counter) = evolution.recurrence(value) {
        return Some(Formula::Counter(counter));
    }
    let body = evolution.code.body;
    let data = body.def(value).filter(|data| data.ty.is_int())?;
    let Op::Binary(op @ (BinOp::Add | BinOp::Sub)) = data.op else { return None };
    let sides = [[0, 1], [1, 0]].into_iter().take(if op == BinOp::Add { 2 } else { 1 });
    sides.map(|sides| sides.map(|side| data.operands[side])).find_map(|[total, term]| {
        let header = evolution.loops[evolution.id].header();
        let phi = total.as_inst().filter(|&it| body[it].op == Op::Phi && body.block_of(it) == header)?;
        if cfg::incoming(body, phi, evolution.latch) != value {
            return None;
        }
        let term = if evolution.loops.is_invariant(body, evolution.id, term) {
            Term::Invariant(term)
        } else {
            Term::Counter(evolution.recurrence(term)?)
        };
        Some(Formula::Sum { start: cfg::incoming(body, phi, evolution.preheader), op, term })
    })
}

pub(super) fn run(cx: &mut LoopContext) -> Option<()> {
    let evolution = loops::evolution(cx)?;
    let body = evolution.code.body;
    let [(_, exit)] = cx.loops.exit_edges(body, evolution.id).collect::<Vec<_>>()[..] else { return None };
    let test = evolution.exit_tests().next().filter(|test| evolution.is_countable(test))?;
    let last = loops::LastIteration::new(evolution, test);
    let leaving = body.phis(exit).filter_map(|phi| Some((phi, formula(evolution, body[phi].operands[0])?)));
    let (leaving, preheader): (Vec<_>, _) = (leaving.collect(), evolution.preheader);
    let body = &mut *cx.function.body;
    let mut built = None;
    for (phi, formula) in leaving {
        let rule = if let Formula::Counter(_) = formula { COUNTER } else { SUM };
        if !cx.function.gate.allows(rule) {
            return None;
        }
        let mut builder = body.before(cfg::terminator(body, preheader));
        let last = *built.get_or_insert_with(|| last.build(&mut builder));
        let value = formula.build(&mut builder, last);
        body.set_operand(phi, 0, value);
    }
    Some(())
}

impl Formula {
    /// The value in iteration `last`, which may be of another width.
    fn build(&self, builder: &mut Builder, last: Value) -> Value {
        let (Formula::Counter(Recurrence { start, .. }) | Formula::Sum { start, .. }) = *self;
        let ty = builder.body.ty(start);
        let count = builder.resize(CastOp::ZExt, last, ty);
        let plus_steps = |builder: &mut Builder, base, counter: &Recurrence, steps| {
            let step = builder.constant(counter.step.clone());
            let travelled = builder.binary(BinOp::Mul, steps, step);
            builder.binary(BinOp::Add, base, travelled)
        };
        match self {
            Formula::Counter(counter) => {
                let first = loops::first_value(builder, counter);
                plus_steps(builder, first, counter, count)
            }
            Formula::Sum { op, term, .. } => {
                let first = match term {
                    Term::Invariant(value) => *value,
                    Term::Counter(counter) => loops::first_value(builder, counter),
                };
                let trips = builder.binary_imm(BinOp::Add, count, 1);
                let mut sum = builder.binary(BinOp::Mul, trips, first);
                if let Term::Counter(counter) = term {
                    let steps = sum_up_to(builder, last, count);
                    sum = plus_steps(builder, sum, counter, steps);
                }
                builder.binary(*op, start, sum)
            }
        }
    }
}

/// `n (n + 1) / 2` in the type of `resized`, as `(n / 2) ((n - 1) | 1) + n`, which loses no bit to the division.
fn sum_up_to(builder: &mut Builder, n: Value, resized: Value) -> Value {
    let ty = builder.body.ty(resized);
    let half = match builder.body.ty(n).int_width() {
        Some(1) => builder.int(ty, 0),
        _ => builder.binary_imm(BinOp::LShr, n, 1),
    };
    let half = builder.resize(CastOp::ZExt, half, ty);
    let previous = builder.binary_imm(BinOp::Add, resized, -1);
    let odd = builder.binary_imm(BinOp::Or, previous, 1);
    let below = builder.binary(BinOp::Mul, half, odd);
    builder.binary(BinOp::Add, below, resized)
}
