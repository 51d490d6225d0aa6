//! Where each operation changes its mind.

use irhound_ir::{BinOp, Body, CastOp, Flags, Inst, InstData, Intrinsic, Op, Type};
use irhound_oracle::numbers::{Int, Sign};

use super::backward::nudged;
use super::forward::{checked_operation, operand, sign_of_cast};
use super::{Point, Solver};

/// How likely a boundary is to matter. Earlier is more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Urgency {
    /// The code tests for it, or promises to stay within it.
    Stated,
    /// A result wraps, rounds or is cut there.
    Implied,
}

/// Whether a condition combines several, which aims at single comparisons would not meet together.
fn is_compound(body: &Body, data: &InstData) -> bool {
    let is_logic = |it: &InstData| {
        it.ty.scalar() == Type::I1 && matches!(it.op, Op::Select | Op::Binary(BinOp::And | BinOp::Or))
    };
    is_logic(data) && data.operands.iter().any(|&it| body.def(it).is_some())
}

impl Urgency {
    /// `None` if the instruction has no boundary.
    pub fn of(body: &Body, data: &InstData) -> Option<Urgency> {
        use Intrinsic::*;
        if data.operands.iter().all(|it| it.is_const()) || body.ty(data.operands[0]).scalar().is_ptr() {
            return None;
        }
        let is_stated = match data.op {
            Op::ICmp(_) | Op::FCmp(_) | Op::Switch => true,
            _ if checked_operation(&data.op).is_some() || is_compound(body, data) => true,
            Op::Intrinsic(SMax | SMin | UMax | UMin | SCmp | UCmp | FpToSiSat | FpToUiSat) => true,
            Op::Binary(BinOp::And | BinOp::Or | BinOp::Xor) => return None,
            Op::Binary(_) | Op::Cast(CastOp::Trunc | CastOp::FpTrunc) => {
                data.flags.intersects(Flags::NSW | Flags::NUW)
            }
            Op::Cast(CastOp::SiToFp | CastOp::UiToFp | CastOp::FpToSi | CastOp::FpToUi) => false,
            Op::Intrinsic(Abs | Ctlz | Cttz | FShl | FShr | MinNum | MaxNum | Minimum | Maximum) => false,
            Op::Intrinsic(
                Floor | Ceil | Trunc | Rint | NearbyInt | Round | RoundEven | LRound | LLRound | LRint
                | LLRint,
            ) => false,
            _ => return None,
        };
        Some(if is_stated { Urgency::Stated } else { Urgency::Implied })
    }
}

impl Solver<'_, '_, '_> {
    /// The first round aims at the boundary, or just past it for an overflow. The next two aim at its neighbours.
    pub(super) fn meet_boundary(&mut self, inst: Inst, round: usize) -> Option<()> {
        use Intrinsic::*;
        let data = &self.body[inst];
        let nudge = [0, -1, 1][round % 3];
        let lanes = self.body.ty(data.operands[0]).lanes();
        let lane = self.dice.below(lanes as usize) as u32;
        let first = operand(data, 0, lane);
        let width = self.width(first)?;
        if self.format(first).is_some() {
            return self.meet_float_boundary(data, lane, nudge);
        }
        if let Some((op, sign)) = checked_operation(&data.op) {
            return self.meet_overflow(op, sign, data, lane, nudge);
        }
        let sign = self.sense(data.flags);
        match data.op {
            _ if is_compound(self.body, data) => {
                let is_disjunction =
                    data.op == Op::Binary(BinOp::Or) || data.op == Op::Select && data.operands[1].is_const();
                self.solve(Point { value: inst.into(), lane }, &Int::from(!is_disjunction))
            }
            Op::ICmp(_) | Op::Intrinsic(SMax | SMin | UMax | UMin | SCmp | UCmp) => {
                self.either_operand(|solver, side| {
                    let other = solver.value(operand(data, 1 - side, lane))?;
                    solver.solve(operand(data, side, lane), &nudged(&other, nudge))
                })
            }
            Op::Switch => {
                let case = self.dice.pick_any(&data.operands[1..])?;
                let value = self.value(Point { value: case, lane: 0 })?;
                let nudge = self.dice.pick(&[0, nudge]);
                self.solve(first, &nudged(&value, nudge))
            }
            Op::Binary(op) if op.is_shift() => {
                let aims_at_amount = op != BinOp::Shl || data.flags.is_empty() || self.dice.percent(30);
                let by_amount =
                    if aims_at_amount { self.meet_width(operand(data, 1, lane), round) } else { None };
                by_amount.or_else(|| self.meet_lost_bit(op, sign, data, lane, nudge))
            }
            Op::Intrinsic(FShl | FShr) => self.meet_width(operand(data, 2, lane), round),
            Op::Binary(op) if op.is_division() => self.meet_multiple(op, data, lane, round),
            Op::Binary(op) => self.meet_overflow(op, sign, data, lane, nudge),
            Op::Cast(CastOp::Trunc) => {
                let narrow = data.ty.int_width()?;
                self.meet_either_end(
                    first,
                    [Int::min_value(narrow, sign), Int::max_value(narrow, sign)],
                    sign,
                    nudge,
                )
            }
            Op::Cast(op) => self.meet_integer_tie(data, sign_of_cast(op), lane, nudge),
            Op::Intrinsic(Abs) => self.solve(first, &nudged(&Int::min_value(width, Sign::Signed), nudge)),
            _ => self.solve(first, &Int::from_signed(width, nudge)),
        }
    }

    /// A sense in which the flags forbid wrapping, or else any.
    fn sense(&mut self, flags: Flags) -> Sign {
        match (flags.contains(Flags::NSW), flags.contains(Flags::NUW)) {
            (true, false) => Sign::Signed,
            (false, true) => Sign::Unsigned,
            _ => self.dice.pick(&[Sign::Signed, Sign::Unsigned]),
        }
    }

    fn meet_width(&mut self, amount: Point, round: usize) -> Option<()> {
        let width = self.width(amount)?;
        self.solve(amount, &nudged(&Int::new(width, width), [-1, 0, 1][round % 3]))
    }

    /// Solves for a value just outside the range between two narrow ones.
    fn meet_either_end(
        &mut self,
        point: Point,
        [least, most]: [Int; 2],
        sign: Sign,
        nudge: i64,
    ) -> Option<()> {
        let width = self.width(point)?;
        let value = if sign == Sign::Signed && self.dice.percent(50) {
            nudged(&least.resize(width, sign), -1 - nudge)
        } else {
            nudged(&most.resize(width, sign), 1 + nudge)
        };
        self.solve(point, &value)
    }

    /// Solves for a value of which a shift just loses one bit.
    fn meet_lost_bit(&mut self, op: BinOp, sign: Sign, data: &InstData, lane: u32, nudge: i64) -> Option<()> {
        let point = operand(data, 0, lane);
        let width = self.width(point)?;
        let amount = self.value(operand(data, 1, lane))?.saturating_u64();
        let amount = u32::try_from(amount).ok().filter(|&amount| amount < width)?;
        if op != BinOp::Shl {
            let now = self.value(point)?;
            return self.solve(point, &nudged(&(&now & &!&Int::low_mask(width, amount)), nudge));
        }
        let kept = width - amount;
        self.meet_either_end(point, [Int::min_value(kept, sign), Int::max_value(kept, sign)], sign, nudge)
    }

    /// Solves for a dividend beside a large multiple of the divisor, where a reciprocal errs first.
    fn meet_multiple(&mut self, op: BinOp, data: &InstData, lane: u32, round: usize) -> Option<()> {
        let sign = if matches!(op, BinOp::SDiv | BinOp::SRem) { Sign::Signed } else { Sign::Unsigned };
        let dividend = operand(data, 0, lane);
        let divisor = self.value(operand(data, 1, lane)).filter(|divisor| !divisor.is_zero())?;
        let is_negative = sign == Sign::Signed && self.dice.percent(50);
        let mut far = if is_negative {
            Int::min_value(divisor.width(), sign)
        } else {
            Int::max_value(divisor.width(), sign)
        };
        if round >= 3 {
            far = self.value(dividend)?;
        }
        let multiple = &far - &far.divide(&divisor, sign).1;
        let nudge = if data.flags.contains(Flags::EXACT) { 0 } else { [-1, 0, 1][round % 3] };
        self.solve(dividend, &nudged(&multiple, if is_negative { -nudge } else { nudge }))
    }

    fn meet_overflow(&mut self, op: BinOp, sign: Sign, data: &InstData, lane: u32, nudge: i64) -> Option<()> {
        if op == BinOp::Shl {
            return self.meet_lost_bit(op, sign, data, lane, nudge);
        }
        self.either_operand(|solver, side| {
            let other = solver.value(operand(data, 1 - side, lane))?;
            let width = other.width();
            // Two more bits hold every bound, and every operand that reaches one.
            let widen = |value: &Int| value.resize(width + 2, sign);
            let other = widen(&other);
            let mut ends = [(Int::max_value(width, sign), 1), (Int::min_value(width, sign), -1)];
            ends.rotate_left(solver.dice.below(2));
            let operands = ends.iter().filter_map(|(end, outward)| {
                let (last, direction) = last_operand_within(op, side, &other, &widen(end))?;
                Some(nudged(&last, direction * outward * (1 + nudge)))
            });
            let mut fitting = operands.filter(|value| widen(&value.resize(width, sign)) == *value);
            let value = fitting.next()?.resize(width, sign);
            solver.solve(operand(data, side, lane), &value)
        })
    }
}

/// The operand with which the result comes nearest to `end` without passing it, and 1 or -1 as the result
/// rises or falls with that operand.
fn last_operand_within(op: BinOp, side: usize, other: &Int, end: &Int) -> Option<(Int, i64)> {
    match op {
        BinOp::Add => Some((end - other, 1)),
        BinOp::Sub if side == 0 => Some((end + other, 1)),
        BinOp::Sub => Some((other - end, -1)),
        BinOp::Mul if !other.is_zero() => {
            Some((end.divide(other, Sign::Signed).0, if other.is_negative() { -1 } else { 1 }))
        }
        _ => None,
    }
}
