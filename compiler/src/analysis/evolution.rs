//! Scalar evolution: integers that change by a constant in each iteration, and the trip counts that follow.
//!
//! What is said of a value holds unless it is poison. A branch on poison is undefined, so counts always hold.

mod stride;

use irhound_ir::{BinOp, Block, Flags, Inst, IntPredicate, Op, Type, Value};

use super::predicate::{self, GREATER, LESS, Predicate};
use super::{Code, DomTree, LoopId, LoopInfo};
use crate::apint::{ApInt, Signedness};

const MAX_OFFSETS: usize = 8;

/// A loop with a preheader and one latch.
#[derive(Clone, Copy)]
pub(crate) struct Evolution<'a> {
    pub code: Code<'a>,
    pub loops: &'a LoopInfo,
    pub dominators: &'a DomTree,
    pub id: LoopId,
    pub preheader: Block,
    pub latch: Block,
}

/// `start + offset + step × n` in iteration `n`, counting from 0.
#[derive(Clone, Debug)]
pub(crate) struct Recurrence {
    pub phi: Inst,
    pub start: Value,
    pub offset: ApInt,
    pub step: ApInt,
    /// The phi's next value, if one `add` makes it from the phi.
    pub increment: Option<Inst>,
}

/// A branch that runs in every full iteration, and stays in the loop while `counter stays bound`.
#[derive(Clone, Debug)]
pub(crate) struct ExitTest {
    pub block: Block,
    pub counter: Recurrence,
    pub stays: IntPredicate,
    pub bound: Value,
}

impl<'a> Evolution<'a> {
    pub fn new(code: Code<'a>, loops: &'a LoopInfo, dominators: &'a DomTree, id: LoopId) -> Option<Self> {
        if loops[id].is_too_tall() {
            return None;
        }
        let (preheader, latch) = (loops.preheader(code.body, id)?, loops.latch(code.body, id)?);
        Some(Self { code, loops, dominators, id, preheader, latch })
    }

    pub fn recurrence(self, value: Value) -> Option<Recurrence> {
        let body = self.code.body;
        // In one bit, going up by one is also going down.
        if !matches!(body.ty(value), Type::Int(2..)) {
            return None;
        }
        let (base, offset) = self.without_offsets(value);
        let phi = base.as_inst().filter(|&it| body.block_of(it) == self.loops[self.id].header())?;
        let data = Some(&body[phi]).filter(|data| data.op == Op::Phi)?;
        let (start, next) = (data.incoming_from(self.preheader)?, data.incoming_from(self.latch)?);
        let (previous, step) = self.without_offsets(next);
        let is_direct = self.code.binary_int(next, BinOp::Add).is_some_and(|(left, _)| left == base);
        let increment = next.as_inst().filter(|_| is_direct);
        (previous == base && !step.is_zero()).then_some(Recurrence { phi, start, offset, step, increment })
    }

    fn without_offsets(self, mut value: Value) -> (Value, ApInt) {
        let mut sum = ApInt::zero(self.code.width_of(value));
        for _ in 0..MAX_OFFSETS {
            let difference = || self.code.binary_int(value, BinOp::Sub).map(|(x, it)| (x, it.neg()));
            let Some((rest, offset)) = self.code.offset(value).or_else(difference) else { break };
            (value, sum) = (rest, sum.add(&offset));
        }
        (value, sum)
    }

    /// The value in iteration 0, if it is a constant.
    pub fn first(self, recurrence: &Recurrence) -> Option<ApInt> {
        Some(self.code.int(recurrence.start)?.add(&recurrence.offset))
    }

    pub fn exit_tests(self) -> impl Iterator<Item = ExitTest> {
        self.loops.blocks(self.id).iter().filter_map(move |&block| self.exit_test(block))
    }

    /// The condition on which a branch that runs in every full iteration stays in the loop, written both ways round.
    pub fn comparisons(self, block: Block) -> Option<[(IntPredicate, Value, Value); 2]> {
        let body = self.code.body;
        let branch = Some(&body[body.terminator(block)?]).filter(|branch| branch.op == Op::CondBr)?;
        let [if_true, if_false] = [0, 1].map(|edge| self.loops.contains(self.id, branch.blocks[edge]));
        if if_true == if_false || !self.dominators.dominates(block, self.latch) {
            return None;
        }
        let (predicate, left, right) = self.code.icmp(branch.operands[0])?;
        let stays = if if_true { predicate } else { predicate.inverse() };
        Some([(stays, left, right), (stays.swapped(), right, left)])
    }

    pub fn exit_test(self, block: Block) -> Option<ExitTest> {
        self.comparisons(block)?.into_iter().find_map(|(stays, counter, bound)| {
            let is_fixed = self.loops.is_invariant(self.code.body, self.id, bound);
            Some(ExitTest { block, counter: self.recurrence(counter).filter(|_| is_fixed)?, stays, bound })
        })
    }

    /// The first iteration in which the test leaves the loop, if that is a constant.
    pub fn exit_iteration(self, test: &ExitTest) -> Option<ApInt> {
        first_failure(
            &self.first(&test.counter)?,
            &test.counter.step,
            test.stays,
            &self.code.int(test.bound)?,
        )
    }

    /// The test that is sure to end the loop soonest, and the iteration in which it does.
    pub fn last_iteration(self) -> Option<(ExitTest, u64)> {
        let known = self.exit_tests().filter_map(|test| Some((self.exit_iteration(&test)?.to_u64()?, test)));
        known.min_by_key(|&(iteration, _)| iteration).map(|(iteration, test)| (test, iteration))
    }

    /// Whether the iteration in which the test fails can be computed before the loop.
    pub fn is_countable(self, test: &ExitTest) -> bool {
        let Recurrence { offset, step, increment, .. } = &test.counter;
        let flags = increment.map_or(Flags::NONE, |it| self.code.body[it].flags);
        // A counter that jumped over its bound and wrapped around would be poison at the next test.
        let never_wraps = |sign: Signedness| {
            flags.contains(sign.no_wrap()) && (sign == Signedness::Signed || !step.is_negative())
        };
        let arrives = match test.stays {
            IntPredicate::Eq => false,
            IntPredicate::Ne => Signedness::BOTH.into_iter().any(never_wraps),
            order => {
                order.accepts(GREATER) == step.is_negative() && never_wraps(predicate::signedness(order))
            }
        };
        test.walks_to_bound()
            || self.exit_iteration(test).is_some()
            || arrives && !step.is_signed_min() && (offset.is_zero() || offset == step)
    }

    /// The test at the latch, if it is [countable](Self::is_countable).
    pub fn latch_test(self) -> Option<ExitTest> {
        self.exit_test(self.latch).filter(|test| self.is_countable(test))
    }

    /// Whether every cycle inside the loop, and the loop itself, passes `ends`.
    pub fn all_cycles(self, ends: impl Fn(Self) -> bool) -> bool {
        let Self { code, loops, dominators, id, .. } = self;
        loops.blocks(id).iter().all(|&from| {
            let successors = code.body.successors(from).iter();
            successors.filter(|&&to| loops.contains(id, to) && !loops.is_forward(from, to)).all(|&to| {
                let cycle = loops.with_header(to).and_then(|id| Self::new(code, loops, dominators, id));
                cycle.is_some_and(|cycle| cycle.latch == from && ends(cycle))
            })
        })
    }

    /// Whether the back edge can't be taken for ever without undefined behaviour.
    pub fn is_finite(self) -> bool {
        self.exit_tests().any(|test| {
            let flags = test.counter.increment.map_or(Flags::NONE, |it| self.code.body[it].flags);
            // An odd step comes to every value.
            let meets_bound = test.stays == IntPredicate::Ne && test.counter.step.bit(0);
            meets_bound
                || test.walks_to_bound()
                || flags.intersects(Flags::NSW | Flags::NUW)
                || self.exit_iteration(&test).is_some()
        })
    }
}

impl ExitTest {
    /// Whether the counter moves towards the bound by one, and the test fails on arrival at the latest.
    pub fn walks_to_bound(&self) -> bool {
        let step = &self.counter.step;
        match self.stays.outcomes() {
            LESS => step.is_one(),
            GREATER => step.is_ones(),
            _ => self.stays == IntPredicate::Ne && (step.is_one() || step.is_ones()),
        }
    }
}

/// The least `n` for which `first + step × n stays bound` is false, unless the sequence first wraps around.
fn first_failure(first: &ApInt, step: &ApInt, stays: IntPredicate, bound: &ApInt) -> Option<ApInt> {
    let width = first.width();
    let count = match stays {
        _ if !predicate::holds(stays, first, bound) => ApInt::zero(width),
        IntPredicate::Eq => ApInt::one(width),
        IntPredicate::Ne => {
            let twos = Some(step.trailing_zeros()).filter(|&twos| twos < width)?;
            let quotient = bound.sub(first).lshr(twos).mul(&inverse(&step.lshr(twos)));
            quotient.and(&ApInt::low_bits(width, width - twos))
        }
        _ => {
            let (distance, stride) = if stays.accepts(LESS) {
                (bound.sub(first), step.clone())
            } else {
                (first.sub(bound), step.neg())
            };
            let room = if stays.accepts(predicate::EQUAL) { distance } else { distance.plus(-1) };
            room.udiv_rem(&stride)?.0.plus(1)
        }
    };
    (!predicate::holds(stays, &first.add(&step.mul(&count)), bound)).then_some(count)
}

/// The multiplicative inverse of an odd number. Each of Newton's steps doubles the correct bits.
fn inverse(odd: &ApInt) -> ApInt {
    let steps = 0..odd.width().ilog2() + 1;
    steps.fold(odd.clone(), |guess, _| guess.mul(&odd.mul(&guess).neg().plus(2)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_agree_with_running_the_loop() {
        let values = || (0..16).map(|value| ApInt::new(4, value));
        for &stays in IntPredicate::ALL {
            for (first, step) in values().flat_map(|first| values().map(move |step| (first.clone(), step))) {
                for bound in values() {
                    let ran = values().find(|n| !predicate::holds(stays, &first.add(&step.mul(n)), &bound));
                    let solved = first_failure(&first, &step, stays, &bound);
                    let may_give_up = !stays.is_equality() && solved.is_none();
                    assert!(solved == ran || may_give_up, "{first:?} + {step:?} n {stays} {bound:?}");
                }
            }
        }
    }
}
