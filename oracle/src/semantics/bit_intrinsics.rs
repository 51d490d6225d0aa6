//! The intrinsics that take integers to integers, lane by lane.

use irhound_ir::{Flags, Intrinsic};

use super::Semantics;
use super::known_bits::{self, Estimate};
use crate::Role;
use crate::domain::meaning::{self, funnel_shift, intrinsic_sign};
use crate::stop::{Result, UbKind, undefined, unsupported};
use crate::undecided::Undecided;
use crate::value::int::{Int, Sign};
use crate::value::lane::Lane;
use crate::value::shape::Operand;

/// Result number `part` on known operands, or `None` for poison.
fn exactly(intrinsic: Intrinsic, part: u32, width: u32, operands: &[&Int]) -> Option<Int> {
    meaning::intrinsic(intrinsic, part, width, operands).expect("the intrinsic has a meaning").unless_poison()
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
        let sign = intrinsic_sign(intrinsic);
        let anything = || Some(Estimate::anything(width));
        let of_one = |operands: [&Int; 1]| exactly(intrinsic, part, width, &operands);
        let of_two = |operands: [&Int; 2]| exactly(intrinsic, part, width, &operands);
        // For `abs`, `ctlz` and `cttz`, whose flag `b` can turn one operand into poison.
        let flagged = |[a]: [&Int; 1]| of_two([a, &b.bits]);
        let may_be_poison = |risky: Int| a.may_be(&risky) && flagged([&risky]).is_none();
        let zero = Int::zero(width);
        let most_bits = Int::new(width, width);
        Ok(match intrinsic {
            Abs => {
                let least = Int::min_value(width, Sign::Signed);
                let estimate = || anything().filter(|_| !may_be_poison(least.clone()));
                self.apply([a], width, flagged, estimate).within(&zero, &least)
            }
            CtPop => {
                self.apply([a], width, of_one, || Some(Estimate::below(&most_bits))).within(&zero, &most_bits)
            }
            Ctlz | Cttz => {
                let estimate = || (!may_be_poison(zero.clone())).then(|| Estimate::below(&most_bits));
                self.apply([a], width, flagged, estimate).within(&zero, &most_bits)
            }
            BSwap | BitReverse => {
                let reverse = |bits: &Int| of_one([bits]).expect("a reversal makes no poison");
                self.apply_bitwise([a], width, of_one, || Some(Estimate::moved(a, reverse)))
            }
            SMax | SMin | UMax | UMin => self.extreme(intrinsic, a, b),
            SCmp | UCmp | ClMul => self.apply([a, b], width, of_two, anything),
            FShl | FShr => {
                let amount = &operands[2].lane(index);
                let estimate = || {
                    if !amount.is_known() {
                        return anything();
                    }
                    Some(Estimate {
                        bits: funnel_shift(intrinsic, &a.bits, &b.bits, &amount.bits),
                        unknown: funnel_shift(intrinsic, &a.unknown, &b.unknown, &amount.bits),
                    })
                };
                let exact = |operands: [&Int; 3]| exactly(intrinsic, part, width, &operands);
                self.apply([a, b, amount], width, exact, estimate)
            }
            SAddWithOverflow | UAddWithOverflow | SSubWithOverflow | USubWithOverflow | SMulWithOverflow
            | UMulWithOverflow => {
                let op = meaning::underlying_operation(intrinsic).expect("it checks an operation");
                if part == 0 {
                    return self.int_binary(op, Flags::NONE, a, b);
                }
                let may_wrap = || known_bits::may_wrap(op, sign, a, b).into();
                self.apply([a, b], 1, of_two, || Some(Estimate { bits: false.into(), unknown: may_wrap() }))
            }
            SAddSat | UAddSat | SSubSat | USubSat => self.apply_monotone([a, b], sign, of_two, anything),
            SShlSat | UShlSat => {
                self.apply([a, b], width, of_two, || of_two([&zero, &b.possible_ones()]).and(anything()))
            }
            SMulFix | UMulFix | SMulFixSat | UMulFixSat | SDivFix | UDivFix | SDivFixSat | UDivFixSat => {
                self.fixed_point(intrinsic, a, b, operands[2].immediate().min(width.into()) as u32)?
            }
            _ => return unsupported(format_args!("llvm.{intrinsic}")),
        })
    }

    /// `smax`, `smin`, `umax` or `umin`.
    pub(super) fn extreme(&mut self, intrinsic: Intrinsic, a: &Lane, b: &Lane) -> Lane {
        let exact = |[a, b]: [&Int; 2]| Some(meaning::extreme(intrinsic, a, b));
        let estimate = || {
            let either = a.join(b);
            Some(Estimate { bits: either.bits, unknown: either.unknown })
        };
        self.apply_monotone([a, b], intrinsic_sign(intrinsic), exact, estimate)
    }

    /// An inexact result may be rounded either way, and one that doesn't fit is undefined behaviour.
    fn fixed_point(&mut self, intrinsic: Intrinsic, a: &Lane, b: &Lane, scale: u32) -> Result<Lane> {
        let name = intrinsic.keyword();
        let sign = intrinsic_sign(intrinsic);
        let width = a.width();
        let is_division = name.contains("div");
        if is_division {
            self.check_division(Sign::Unsigned, a, b)?;
        }
        // The poison may become a dividend whose quotient doesn't fit.
        let may_overflow = is_division && !name.ends_with("sat") && self.role == Role::Source;
        if let Some(poison) = [a, b].into_iter().find(|lane| lane.is_poison()) {
            if may_overflow {
                return undefined(UbKind::BadArgument, "the fixed-point result may not fit");
            }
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
