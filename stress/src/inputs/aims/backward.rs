//! Solves for the input that gives an expression a value, or comes near it. `None` means that nothing could be done.

use irhound_ir::{BinOp, CastOp, Flags, InstData, IntPredicate, Intrinsic, Op};
use irhound_oracle::numbers::{Int, Sign, holds, predicate_sign};

use super::forward::{checked_operation, funnel_distance, operand, sign_of_cast};
use super::{Point, Solver};

pub(super) fn nudged(value: &Int, by: i64) -> Int {
    value + &Int::from_signed(value.width(), by)
}

/// The bits of `inside` where `mask` is set, and those of `outside` elsewhere.
fn blend(mask: &Int, inside: &Int, outside: &Int) -> Int {
    &(inside & mask) | &(outside & &!mask)
}

/// The inverse of an odd number. Each of Newton's steps doubles the bits that are right.
fn inverse(odd: &Int) -> Int {
    let two = Int::new(odd.width(), 2u8);
    let mut inverse = odd.clone();
    for _ in 0..odd.width().ilog2() {
        inverse = &inverse * &(&two - &(odd * &inverse));
    }
    inverse
}

impl Solver<'_, '_, '_> {
    /// Leaves the input alone if it gives the value already.
    pub(super) fn ensure(&mut self, point: Point, goal: &Int) -> Option<()> {
        if self.value(point).as_ref() == Some(goal) { Some(()) } else { self.solve(point, goal) }
    }

    /// Tries `attempt` with the index of each of two operands, in either order.
    pub(super) fn either_operand(
        &mut self,
        mut attempt: impl FnMut(&mut Self, usize) -> Option<()>,
    ) -> Option<()> {
        let first = self.dice.below(2);
        attempt(self, first).or_else(|| attempt(self, 1 - first))
    }

    pub(super) fn solve(&mut self, point: Point, goal: &Int) -> Option<()> {
        self.spend()?;
        self.width(point).filter(|&width| width == goal.width())?;
        if let Some(leaf) = self.leaf(point) {
            return self.write(leaf, goal);
        }
        let data = self.maker(point)?;
        if let Some(origin) = self.origin(data, point.lane) {
            return self.solve(origin, goal);
        }
        let at = |index| operand(data, index, point.lane);
        match data.op {
            Op::Select => self.either_operand(|solver, arm| {
                solver.ensure(at(1 + arm), goal)?;
                solver.ensure(at(0), &Int::from(arm == 0))
            }),
            _ if data.ty.scalar().is_float()
                || self.format(Point { value: *data.operands.first()?, lane: 0 }).is_some() =>
            {
                self.solve_float(data, point, goal)
            }
            Op::Binary(op) => self.solve_binary(op, data, point.lane, goal),
            Op::ICmp(predicate) => self.solve_comparison(predicate, data, point.lane, !goal.is_zero()),
            Op::Cast(op @ (CastOp::ZExt | CastOp::SExt)) => {
                let sign = sign_of_cast(op);
                let narrow = self.width(at(0)).filter(|&width| goal.fits(width, sign))?;
                self.solve(at(0), &goal.resize(narrow, sign))
            }
            Op::Cast(CastOp::Trunc) => self.solve_truncation(at(0), data.flags, goal),
            Op::Intrinsic(intrinsic) => match checked_operation(&data.op) {
                Some((op, _)) => self.solve_binary(op, data, point.lane, goal),
                None => self.solve_intrinsic(intrinsic, data, point.lane, goal),
            },
            _ => None,
        }
    }

    fn solve_comparison(
        &mut self,
        predicate: IntPredicate,
        data: &InstData,
        lane: u32,
        goal: bool,
    ) -> Option<()> {
        self.either_operand(|solver, side| {
            let other = solver.value(operand(data, 1 - side, lane))?;
            let meets_goal = |value: &Int| {
                let order = value.compare(&other, predicate_sign(predicate));
                holds(predicate, if side == 0 { order } else { order.reverse() }) == goal
            };
            let value = [0, 1, -1].into_iter().map(|by| nudged(&other, by)).find(meets_goal)?;
            solver.solve(operand(data, side, lane), &value)
        })
    }

    fn solve_truncation(&mut self, wide: Point, flags: Flags, goal: &Int) -> Option<()> {
        let width = self.width(wide)?;
        let sign = if flags.contains(Flags::NSW) { Sign::Signed } else { Sign::Unsigned };
        let extended = goal.resize(width, sign);
        let with_high_bits = self.value(wide).filter(|_| flags.is_empty());
        with_high_bits
            .and_then(|now| self.solve(wide, &blend(&Int::low_mask(width, goal.width()), &extended, &now)))
            .or_else(|| self.solve(wide, &extended))
    }

    fn solve_binary(&mut self, op: BinOp, data: &InstData, lane: u32, goal: &Int) -> Option<()> {
        self.either_operand(|solver, side| {
            let free = operand(data, side, lane);
            let fixed = operand(data, 1 - side, lane);
            if free.value.is_const() {
                return None;
            }
            match op {
                BinOp::And | BinOp::Or => solver.solve_masking(op, [free, fixed], goal),
                BinOp::Mul => solver.solve_product([free, fixed], data.flags, goal),
                _ if side == 0 => solver.solve_left(op, [free, fixed], data.flags, goal),
                _ => solver.solve_right(op, [free, fixed], goal),
            }
        })
    }

    fn solve_masking(&mut self, op: BinOp, [free, fixed]: [Point; 2], goal: &Int) -> Option<()> {
        let mut mask = self.value(fixed).unwrap_or_else(|| goal.clone());
        let needed = if op == BinOp::And { &mask | goal } else { &mask & goal };
        if needed != mask && self.solve(fixed, &needed).is_some() {
            mask = needed;
        }
        let value = if op == BinOp::And {
            blend(&mask, goal, &self.value(free).unwrap_or_else(|| goal.clone()))
        } else {
            goal & &!&mask
        };
        // Where the other operand settles all bits, this one is left for other goals.
        let is_settled = if op == BinOp::And { mask.is_zero() } else { (!&mask).is_zero() };
        if is_settled { Some(()) } else { self.ensure(free, &value) }
    }

    fn solve_product(&mut self, [free, fixed]: [Point; 2], flags: Flags, goal: &Int) -> Option<()> {
        let factor = self.value(fixed).filter(|factor| !factor.is_zero())?;
        let sign = if flags.contains(Flags::NUW) { Sign::Unsigned } else { Sign::Signed };
        let (quotient, remainder) = goal.divide(&factor, sign);
        if !remainder.is_zero() && flags.is_empty() {
            let twos = factor.trailing_zeros();
            let wrapping = &goal.shr(twos, Sign::Unsigned) * &inverse(&factor.shr(twos, Sign::Unsigned));
            if self.solve(free, &wrapping).is_some() {
                return Some(());
            }
        }
        self.solve(free, &quotient)
    }

    fn solve_left(&mut self, op: BinOp, [free, fixed]: [Point; 2], flags: Flags, goal: &Int) -> Option<()> {
        let right = self.value(fixed)?;
        let width = goal.width();
        let amount = right.saturating_u64().min(width.into()) as u32;
        // What a shift or a division drops lies at one of its ends.
        let drops_most = !flags.contains(Flags::EXACT) && self.dice.percent(50);
        let value = match op {
            BinOp::Add => goal - &right,
            BinOp::Sub => goal + &right,
            BinOp::Xor => goal ^ &right,
            BinOp::Shl => {
                goal.shr(amount, if flags.contains(Flags::NSW) { Sign::Signed } else { Sign::Unsigned })
            }
            BinOp::LShr | BinOp::AShr if drops_most => &goal.shl(amount) | &Int::low_mask(width, amount),
            BinOp::LShr | BinOp::AShr => goal.shl(amount),
            BinOp::UDiv if drops_most => &(goal * &right) + &nudged(&right, -1),
            BinOp::UDiv | BinOp::SDiv => goal * &right,
            BinOp::URem if !right.is_zero() => {
                let now = self.value(free)?;
                &(&now - &now.divide(&right, Sign::Unsigned).1) + goal
            }
            BinOp::SRem => goal.clone(),
            _ => return None,
        };
        self.solve(free, &value)
    }

    fn solve_right(&mut self, op: BinOp, [free, fixed]: [Point; 2], goal: &Int) -> Option<()> {
        let left = self.value(fixed)?;
        let value = match op {
            BinOp::Add => goal - &left,
            BinOp::Sub => &left - goal,
            BinOp::Xor => goal ^ &left,
            BinOp::Shl => Int::new(goal.width(), goal.trailing_zeros().checked_sub(left.trailing_zeros())?),
            BinOp::LShr => Int::new(goal.width(), goal.leading_zeros().checked_sub(left.leading_zeros())?),
            _ => return None,
        };
        let reaches_goal = match op {
            BinOp::Shl => left.shl(value.word(0) as u32) == *goal,
            BinOp::LShr => left.shr(value.word(0) as u32, Sign::Unsigned) == *goal,
            _ => true,
        };
        if reaches_goal { self.solve(free, &value) } else { None }
    }

    fn solve_intrinsic(
        &mut self,
        intrinsic: Intrinsic,
        data: &InstData,
        lane: u32,
        goal: &Int,
    ) -> Option<()> {
        use Intrinsic::*;
        let width = goal.width();
        let count = goal.saturating_u64().min(width.into()) as u32;
        let value = match intrinsic {
            Abs if self.dice.percent(50) => -goal,
            Abs => goal.clone(),
            BSwap => goal.swap_bytes(),
            BitReverse => goal.reverse_bits(),
            CtPop => Int::low_mask(width, count),
            Ctlz => Int::ones(width).shr(count, Sign::Unsigned),
            Cttz => Int::ones(width).shl(count),
            SMax | SMin | UMax | UMin => {
                return self.either_operand(|solver, side| solver.solve(operand(data, side, lane), goal));
            }
            FShl | FShr => {
                let distance = funnel_distance(intrinsic, &self.value(operand(data, 2, lane))?);
                // Each operand gets the whole rotation, of which the result shows a part.
                let rotated = &goal.shr(distance, Sign::Unsigned) | &goal.shl(width - distance);
                let high = self.solve(operand(data, 0, lane), &rotated);
                return self.solve(operand(data, 1, lane), &rotated).or(high);
            }
            _ => return None,
        };
        self.solve(operand(data, 0, lane), &value)
    }
}
