//! The intrinsics that take integers to integers, lane by lane.

use irhound_ir::{BinOp, Flags, Intrinsic};

use super::Semantics;
use super::integer::{exact_binary, shift_amount};
use super::known_bits::{self, Estimate};
use crate::Role;
use crate::stop::{Result, UbKind, Undecided, undefined, unsupported};
use crate::value::int::{Int, Sign};
use crate::value::lane::Lane;
use crate::value::shape::Operand;

fn sign_of(intrinsic: Intrinsic) -> Sign {
    if intrinsic.keyword().starts_with('s') { Sign::Signed } else { Sign::Unsigned }
}

fn funnel_shift(intrinsic: Intrinsic, high: &Int, low: &Int, amount: &Int) -> Int {
    let width = high.width();
    let amount = amount.resize(width.max(32), Sign::Unsigned);
    let amount = amount.divide(&Int::new(amount.width(), width), Sign::Unsigned).1.word(0) as u32;
    let left = if intrinsic == Intrinsic::FShl { amount } else { width - amount };
    &high.shl(left) | &low.shr(width - left, Sign::Unsigned)
}

fn carryless_product(a: &Int, b: &Int) -> Int {
    (0..b.width()).filter(|&bit| b.bit(bit)).fold(Int::zero(a.width()), |sum, bit| &sum ^ &a.shl(bit))
}

impl Semantics<'_> {
    /// Lane `index` of result number `part`, which is `width` bits wide.
    pub(super) fn int_intrinsic(
        &mut self,
        intrinsic: Intrinsic,
        part: u32,
        width: u32,
        operands: &[Operand],
        index: usize,
    ) -> Result<Lane> {
        use Intrinsic::*;
        let a = &operands[0].lane(index);
        let b = &operands.get(1).unwrap_or(&operands[0]).lane(index);
        let sign = sign_of(intrinsic);
        let anything = || Some(Estimate::anything(width));
        // For `abs`, `ctlz` and `cttz`: the operand that the flag in `b` turns into poison.
        let forbids = |value: Int| b.bits.bit(0).then_some(value);
        Ok(match intrinsic {
            Abs => {
                let forbidden = forbids(Int::min_value(width, Sign::Signed));
                let exact =
                    |[a]: [&Int; 1]| (forbidden.as_ref() != Some(a)).then(|| a.magnitude(Sign::Signed));
                let estimate = || anything().filter(|_| !forbidden.iter().any(|value| a.may_be(value)));
                self.apply([a], width, exact, estimate)
                    .within(&Int::zero(width), &Int::min_value(width, Sign::Signed))
            }
            CtPop | Ctlz | Cttz => {
                let forbidden = forbids(Int::zero(width)).filter(|_| intrinsic != CtPop);
                let count = match intrinsic {
                    CtPop => Int::count_ones,
                    Ctlz => Int::leading_zeros,
                    _ => Int::trailing_zeros,
                };
                let exact =
                    |[a]: [&Int; 1]| (forbidden.as_ref() != Some(a)).then(|| Int::new(width, count(a)));
                let estimate = || {
                    (!forbidden.iter().any(|value| a.may_be(value)))
                        .then(|| Estimate::below(&Int::new(width, width)))
                };
                self.apply([a], width, exact, estimate).within(&Int::zero(width), &Int::new(width, width))
            }
            BSwap | BitReverse => {
                let reverse = if intrinsic == BSwap { Int::swap_bytes } else { Int::reverse_bits };
                self.apply_bitwise([a], width, |[a]| Some(reverse(a)), || Some(Estimate::moved(a, reverse)))
            }
            SMax | SMin | UMax | UMin => self.extreme(intrinsic, a, b),
            SCmp | UCmp => self.apply(
                [a, b],
                width,
                |[a, b]| Some(Int::from_signed(width, a.compare(b, sign) as i64)),
                anything,
            ),
            FShl | FShr => {
                let amount = &operands[2].lane(index);
                let estimate = || match amount.is_known() {
                    true => Some(Estimate {
                        bits: funnel_shift(intrinsic, &a.bits, &b.bits, &amount.bits),
                        unknown: funnel_shift(intrinsic, &a.unknown, &b.unknown, &amount.bits),
                    }),
                    false => anything(),
                };
                self.apply(
                    [a, b, amount],
                    width,
                    |[a, b, amount]| Some(funnel_shift(intrinsic, a, b, amount)),
                    estimate,
                )
            }
            ClMul => self.apply([a, b], width, |[a, b]| Some(carryless_product(a, b)), anything),
            SAddWithOverflow | UAddWithOverflow => self.with_overflow(BinOp::Add, sign, part, a, b)?,
            SSubWithOverflow | USubWithOverflow => self.with_overflow(BinOp::Sub, sign, part, a, b)?,
            SMulWithOverflow | UMulWithOverflow => self.with_overflow(BinOp::Mul, sign, part, a, b)?,
            SAddSat | UAddSat => {
                let exact = |[a, b]: [&Int; 2]| {
                    Some((&a.resize(width + 1, sign) + &b.resize(width + 1, sign)).saturate(width, sign))
                };
                self.apply_monotone([a, b], sign, exact, anything)
            }
            SSubSat => {
                let exact = |[a, b]: [&Int; 2]| {
                    Some((&a.resize(width + 1, sign) - &b.resize(width + 1, sign)).saturate(width, sign))
                };
                self.apply_monotone([a, b], sign, exact, anything)
            }
            USubSat => self.apply_monotone(
                [a, b],
                sign,
                |[a, b]| Some(if a.sub_overflows(b, sign) { Int::zero(width) } else { a - b }),
                anything,
            ),
            SShlSat | UShlSat => {
                let exact = |[a, b]: [&Int; 2]| {
                    Some(a.resize(2 * width, sign).shl(shift_amount(b)?).saturate(width, sign))
                };
                self.apply([a, b], width, exact, || shift_amount(&b.possible_ones()).and(anything()))
            }
            SMulFix | UMulFix | SMulFixSat | UMulFixSat | SDivFix | UDivFix | SDivFixSat | UDivFixSat => {
                self.fixed_point(intrinsic, a, b, operands[2].immediate().min(width.into()) as u32)?
            }
            _ => return unsupported(format_args!("llvm.{intrinsic}")),
        })
    }

    /// `smax`, `smin`, `umax` or `umin`.
    pub(super) fn extreme(&mut self, intrinsic: Intrinsic, a: &Lane, b: &Lane) -> Lane {
        let (sign, is_max) = (sign_of(intrinsic), matches!(intrinsic, Intrinsic::SMax | Intrinsic::UMax));
        let exact = |[a, b]: [&Int; 2]| {
            Some(if a.compare(b, sign).is_gt() == is_max { a.clone() } else { b.clone() })
        };
        let estimate = || {
            let either = a.join(b);
            Some(Estimate { bits: either.bits, unknown: either.unknown })
        };
        self.apply_monotone([a, b], sign, exact, estimate)
    }

    fn with_overflow(&mut self, op: BinOp, sign: Sign, part: u32, a: &Lane, b: &Lane) -> Result<Lane> {
        if part == 0 {
            return self.int_binary(op, Flags::NONE, a, b);
        }
        let flag = if sign == Sign::Signed { Flags::NSW } else { Flags::NUW };
        let estimate =
            || Some(Estimate { bits: false.into(), unknown: known_bits::may_wrap(op, sign, a, b).into() });
        Ok(self.apply([a, b], 1, |[a, b]| Some(exact_binary(op, flag, a, b).is_none().into()), estimate))
    }

    /// An inexact result may be rounded either way, and one that doesn't fit is undefined behaviour.
    fn fixed_point(&mut self, intrinsic: Intrinsic, a: &Lane, b: &Lane, scale: u32) -> Result<Lane> {
        let (name, sign, width) = (intrinsic.keyword(), sign_of(intrinsic), a.width());
        let is_division = name.contains("div");
        if is_division {
            self.check_division(Sign::Unsigned, a, b)?;
        }
        if let Some(poison) = [a, b].into_iter().find(|lane| lane.is_poison()) {
            return Ok(poison.clone());
        }
        if self.role == Role::Source && !(a.is_known() && b.is_known()) {
            return Err(Undecided::Unspecified("fixed-point arithmetic").into());
        }
        let wide = 2 * width + 2;
        let [a, b] = [a, b].map(|lane| self.pick(lane).resize(wide, sign));
        let one = Int::new(wide, 1u8);
        let (dividend, divisor) = if is_division { (a.shl(scale), b) } else { (&a * &b, one.shl(scale)) };
        let (quotient, remainder) = dividend.divide(&divisor, Sign::Signed);
        let (down, up) = match (remainder.is_zero(), remainder.is_negative() == divisor.is_negative()) {
            (true, _) => (quotient.clone(), quotient),
            (false, true) => (quotient.clone(), &quotient + &one),
            (false, false) => (&quotient - &one, quotient),
        };
        let up = if self.role == Role::Source { up } else { down.clone() };
        if !(name.ends_with("sat") || down.fits(width, sign) && up.fits(width, sign)) {
            // Compilers speculate the multiplications, so in a target they can only be poison.
            return match self.role {
                Role::Target if !is_division => Ok(self.poison(width)),
                _ => undefined(UbKind::BadArgument, "the fixed-point result doesn't fit"),
            };
        }
        Ok(Lane::known(down.saturate(width, sign)).union(&Lane::known(up.saturate(width, sign))))
    }
}
