//! Operations on floats: their values, their inverses and their boundaries.

use std::cmp::Ordering;

use irhound_ir::{BinOp, CastOp, FloatPredicate, InstData, Intrinsic, Op};
use irhound_oracle::numbers::{Format, Int, Sign};

use super::backward::nudged;
use super::forward::{format_of, operand, sign_of_cast};
use super::{Point, Solver};

fn bits(format: Format, value: f64) -> Int {
    Int::new(format.width(), format.round(value))
}

fn arithmetic(op: BinOp, a: f64, b: f64) -> f64 {
    match op {
        BinOp::FAdd => a + b,
        BinOp::FSub => a - b,
        BinOp::FMul => a * b,
        BinOp::FDiv => a / b,
        _ => a % b,
    }
}

/// The operand on this side that gives about `goal`.
fn undo(op: BinOp, side: usize, other: f64, goal: f64) -> f64 {
    match (op, side) {
        (BinOp::FAdd, _) => goal - other,
        (BinOp::FSub, 0) => goal + other,
        (BinOp::FSub, _) => other - goal,
        (BinOp::FMul, _) => goal / other,
        (BinOp::FDiv, 0) => goal * other,
        (BinOp::FDiv, _) => other / goal,
        _ => goal,
    }
}

/// The predicates are numbered so that each outcome has a bit.
fn holds(predicate: FloatPredicate, order: Option<Ordering>) -> bool {
    let bit = match order {
        Some(Ordering::Equal) => 1,
        Some(Ordering::Greater) => 2,
        Some(Ordering::Less) => 4,
        None => 8,
    };
    predicate as u8 & bit != 0
}

/// The distance from a finite value to the next of greater magnitude.
fn last_place(format: Format, value: f64) -> f64 {
    let (_, exponent) = format.decompose(format.magnitude(format.round(value)).min(format.infinity() - 1));
    2f64.powf(exponent as f64)
}

/// The magnitudes at which a format runs out of range or of precision.
fn limits(format: Format) -> [f64; 4] {
    [format.infinity() - 1, format.least_normal(), format.least_normal() - 1, 1]
        .map(|bits| format.value(bits))
}

/// The digits below a tie, changed so that the nudged value rounds the other way than the tie, which goes to even.
/// Only then does it show when an earlier rounding has lost the nudge.
fn against_the_tie(digits: u64, nudge: i64) -> u64 {
    match nudge.cmp(&0) {
        Ordering::Greater => digits & !1,
        Ordering::Less => digits | 1,
        Ordering::Equal => digits,
    }
}

impl Solver<'_, '_, '_> {
    fn real(&mut self, point: Point) -> Option<f64> {
        Some(self.format(point)?.value(self.value(point)?.word(0)))
    }

    /// Solves for the float that lies `nudge` steps of magnitude from `value`.
    fn solve_near(&mut self, point: Point, value: f64, nudge: i64) -> Option<()> {
        let format = self.format(point)?;
        let nearest = bits(format, value);
        let is_below_zero = nudge < 0 && format.is_zero(nearest.word(0));
        let goal = if is_below_zero { nudged(&bits(format, -value), 1) } else { nudged(&nearest, nudge) };
        self.solve(point, &goal)
    }

    pub(super) fn float_value(&mut self, data: &InstData, point: Point) -> Option<Int> {
        let at = |index| operand(data, index, point.lane);
        let value = match data.op {
            Op::Binary(op) => arithmetic(op, self.real(at(0))?, self.real(at(1))?),
            Op::FNeg => -self.real(at(0))?,
            Op::Intrinsic(Intrinsic::FAbs) => self.real(at(0))?.abs(),
            Op::Intrinsic(Intrinsic::Sqrt) => self.real(at(0))?.sqrt(),
            Op::Cast(CastOp::FpExt | CastOp::FpTrunc) => self.real(at(0))?,
            Op::Cast(op @ (CastOp::SiToFp | CastOp::UiToFp)) => {
                let format = self.format(point)?;
                format.value(format.round_int(&self.value(at(0))?, sign_of_cast(op)))
            }
            Op::Cast(op @ (CastOp::FpToSi | CastOp::FpToUi)) => {
                let width = self.width(point)?;
                return self.format(at(0))?.truncate_to_int(
                    self.value(at(0))?.word(0),
                    width,
                    sign_of_cast(op),
                );
            }
            Op::FCmp(predicate) => {
                return Some(holds(predicate, self.real(at(0))?.partial_cmp(&self.real(at(1))?)).into());
            }
            _ => return None,
        };
        Some(bits(self.format(point)?, value))
    }

    pub(super) fn solve_float(&mut self, data: &InstData, point: Point, goal: &Int) -> Option<()> {
        use Intrinsic::*;
        let first = Point { value: *data.operands.first()?, lane: point.lane };
        let Some(format) = self.format(point) else {
            let sign = match data.op {
                Op::FCmp(predicate) => {
                    return self.solve_float_comparison(predicate, data, point.lane, !goal.is_zero());
                }
                Op::Cast(CastOp::FpToSi) | Op::Intrinsic(FpToSiSat | LRound | LLRound | LRint | LLRint) => {
                    Sign::Signed
                }
                Op::Cast(CastOp::FpToUi) | Op::Intrinsic(FpToUiSat) => Sign::Unsigned,
                _ => return None,
            };
            let from = self.format(first)?;
            return self.solve(first, &Int::new(from.width(), from.round_int(goal, sign)));
        };
        let wanted = format.value(goal.word(0));
        let value = match data.op {
            Op::Binary(op) => return self.solve_arithmetic(op, data, point.lane, wanted),
            Op::Cast(op @ (CastOp::SiToFp | CastOp::UiToFp)) => {
                return self.solve(
                    first,
                    &format.truncate_to_int(goal.word(0), self.width(first)?, sign_of_cast(op))?,
                );
            }
            Op::FNeg => -wanted,
            Op::Intrinsic(FAbs) => wanted * self.dice.pick(&[1.0, -1.0]),
            Op::Intrinsic(Sqrt) => wanted * wanted,
            Op::Cast(CastOp::FpExt | CastOp::FpTrunc) => wanted,
            Op::Intrinsic(
                Floor | Ceil | Trunc | Rint | NearbyInt | Round | RoundEven | Canonicalize | CopySign,
            ) => wanted,
            Op::Intrinsic(MinNum | MaxNum | Minimum | Maximum | MinimumNum | MaximumNum) => {
                return self
                    .either_operand(|solver, side| solver.solve(operand(data, side, point.lane), goal));
            }
            _ => return None,
        };
        self.solve_near(first, value, 0)
    }

    fn solve_arithmetic(&mut self, op: BinOp, data: &InstData, lane: u32, goal: f64) -> Option<()> {
        let format = format_of(data.ty)?;
        self.either_operand(|solver, side| {
            let other = solver.real(operand(data, 1 - side, lane))?;
            let guess = undo(op, side, other, goal);
            // The inverse rounds too, so a neighbour may be the one.
            let is_exact = |&nudge: &i64| {
                let value = format.value(nudged(&bits(format, guess), nudge).word(0));
                let result =
                    if side == 0 { arithmetic(op, value, other) } else { arithmetic(op, other, value) };
                format.round(result) == format.round(goal)
            };
            let nudge = [0, 1, -1].into_iter().find(is_exact).unwrap_or(0);
            solver.solve_near(operand(data, side, lane), guess, nudge)
        })
    }

    fn solve_float_comparison(
        &mut self,
        predicate: FloatPredicate,
        data: &InstData,
        lane: u32,
        goal: bool,
    ) -> Option<()> {
        let format = self.format(operand(data, 0, lane))?;
        self.either_operand(|solver, side| {
            let other = solver.real(operand(data, 1 - side, lane))?;
            let step = last_place(format, other);
            let meets_goal = |value: &f64| {
                let order = value.partial_cmp(&other);
                holds(predicate, if side == 0 { order } else { order.map(Ordering::reverse) }) == goal
            };
            let value = [other, other + step, other - step, 0.0, f64::NAN].into_iter().find(meets_goal)?;
            solver.solve_near(operand(data, side, lane), value, 0)
        })
    }

    /// For an operation whose first operand is a float.
    pub(super) fn meet_float_boundary(&mut self, data: &InstData, lane: u32, nudge: i64) -> Option<()> {
        use Intrinsic::*;
        let first = operand(data, 0, lane);
        let format = self.format(first)?;
        let sign = self.dice.pick(&[1.0, -1.0]);
        let value = match data.op {
            Op::FCmp(_) | Op::Intrinsic(MinNum | MaxNum | Minimum | Maximum | MinimumNum | MaximumNum) => {
                return self.either_operand(|solver, side| {
                    let other = solver.real(operand(data, 1 - side, lane))?;
                    solver.solve_near(operand(data, side, lane), other, nudge)
                });
            }
            Op::Binary(op) => {
                return self.either_operand(|solver, side| {
                    let other = solver.real(operand(data, 1 - side, lane))?;
                    let value = solver.awkward_partner(op, side, format, other);
                    solver.solve_near(operand(data, side, lane), value * sign, nudge)
                });
            }
            Op::Cast(CastOp::FpTrunc) => sign * self.tie(format_of(data.ty)?, first, nudge),
            Op::Cast(CastOp::FpToSi | CastOp::FpToUi) | Op::Intrinsic(FpToSiSat | FpToUiSat) => {
                let half_range = 2f64.powi(data.ty.int_width()? as i32 - 1);
                let is_signed = matches!(data.op, Op::Cast(CastOp::FpToSi) | Op::Intrinsic(FpToSiSat));
                let ends = if is_signed {
                    [half_range, -half_range, -half_range - 1.0]
                } else {
                    [2.0 * half_range, half_range, -1.0]
                };
                self.dice.pick(&ends)
            }
            _ => {
                let least_without_fraction = 2f64.powi(format.fraction_width() as i32);
                sign * self.dice.pick(&[
                    0.5,
                    0.5,
                    1.5,
                    2.5,
                    least_without_fraction - 0.5,
                    least_without_fraction,
                ])
            }
        };
        self.solve_near(first, value, nudge)
    }

    /// The magnitude of an operand with which the operation ties, cancels, absorbs, overflows or underflows.
    fn awkward_partner(&mut self, op: BinOp, side: usize, format: Format, other: f64) -> f64 {
        let limit = self.dice.pick(&limits(format));
        let at_limit = undo(op, side, other, limit);
        if !matches!(op, BinOp::FAdd | BinOp::FSub) {
            let full_significand = 2f64.powi(format.fraction_width() as i32 + 1) - 1.0;
            return self.dice.pick(&[
                at_limit,
                at_limit,
                full_significand,
                undo(op, side, other, full_significand),
            ]);
        }
        let tie = last_place(format, other) * self.dice.pick(&[0.5, 0.5, 1.5, 0.25]);
        let absorbing =
            other * 2f64.powi(format.fraction_width() as i32 + self.dice.between(0, 4) as i32 - 1);
        self.dice.pick(&[tie, tie, absorbing, absorbing, other, at_limit])
    }

    /// A magnitude halfway between two neighbours in a narrower format.
    fn tie(&mut self, narrow: Format, point: Point, nudge: i64) -> f64 {
        let now =
            self.real(point).map(|value| narrow.value(narrow.round(value.abs()))).filter(|it| it.is_finite());
        let limit = self.dice.pick(&limits(narrow));
        let odd = 1.0 + last_place(narrow, 1.0);
        let lower = self.dice.pick(&[now.unwrap_or(1.0), now.unwrap_or(odd), odd, limit, limit, 0.0]);
        let lower = narrow.value(against_the_tie(narrow.round(lower), nudge));
        lower + last_place(narrow, lower) / 2.0
    }

    /// For a conversion of an integer: one that is just too long for a significand, and ties.
    pub(super) fn meet_integer_tie(
        &mut self,
        data: &InstData,
        sign: Sign,
        lane: u32,
        nudge: i64,
    ) -> Option<()> {
        let point = operand(data, 0, lane);
        let width = self.width(point)?;
        let length = width - u32::from(sign == Sign::Signed);
        // A narrower format may follow, and round again.
        let own = format_of(data.ty)?.fraction_width() + 1;
        let precision =
            Some(self.dice.pick(&[own, own, own, 24, 11])).filter(|&it| it < length).unwrap_or(own);
        let longest = self.dice.between(precision as usize + 1, length as usize) as u32;
        // A nudge has to be far below the tie for a wider format to lose it.
        let usual = if nudge == 0 { [precision + 1, precision + 2] } else { [u64::BITS; 2] };
        let bits = self.dice.pick(&[usual[0], usual[1], longest, length]).min(length);
        let dropped = bits.checked_sub(precision + 1)?;
        let least = 1 << (precision - 1);
        let below = against_the_tie(self.dice.pick(&[least, least + 1, 2 * least - 1]), nudge);
        let magnitude = nudged(&Int::new(width, 2 * below + 1).shl(dropped), nudge);
        let is_negative = sign == Sign::Signed && self.dice.percent(35);
        self.solve(point, &if is_negative { -&magnitude } else { magnitude })
    }
}
