//! The floating-point intrinsics.

use irhound_ir::{Flags, Intrinsic};

use super::Semantics;
use super::float::{FloatOp, Nature, Outcome, possible_classes};
use super::math::{MathFunction, integer_power, split_exponent};
use crate::Role;
use crate::stop::{Result, unsupported};
use crate::value::float::Format;
use crate::value::int::{Int, Sign};
use crate::value::lane::{Lane, Scalar, uncertainty};
use crate::value::shape::Operand;

/// The first version in which `minnum` and `maxnum` order the two zeros.
pub(crate) const ZEROS_ARE_ORDERED: u32 = 21;
/// The first in which a target has to reckon with a NaN as their result for a signalling one.
pub(crate) const SIGNALLING_NANS_WIN: u32 = 22;

impl Semantics<'_> {
    /// `minnum`, `minimum`, `minimumnum`, or the same for the maximum.
    pub(super) fn float_extreme(
        &mut self,
        intrinsic: Intrinsic,
        format: Format,
        flags: Flags,
        a: &Lane,
        b: &Lane,
    ) -> Lane {
        use Intrinsic::*;
        let is_max = matches!(intrinsic, MaxNum | Maximum | MaximumNum);
        let is_num = matches!(intrinsic, MinNum | MaxNum);
        let has_ties = is_num && (self.llvm_version < ZEROS_ARE_ORDERED || flags.contains(Flags::NSZ));
        // For these two the LangRef has `nsz` allow a tie, and may mean no more by it.
        let flags = if is_num && self.role == Role::Target { flags - Flags::NSZ } else { flags };
        let may_give_nan = self.llvm_version >= SIGNALLING_NANS_WIN;
        self.float_rules.is_in_neon = true;
        self.float_operation(FloatOp::new(Nature::Monotone, format, flags), [a, b], |[a, b]| {
            let (nan, other) = if format.is_nan(a) { (a, b) } else { (b, a) };
            if !format.is_nan(nan) {
                let is_first = format.value(a).total_cmp(&format.value(b)).is_gt() == is_max;
                let (chosen, rejected) = if is_first { (a, b) } else { (b, a) };
                let is_tie = has_ties && format.is_zero(a) && format.is_zero(b);
                if is_tie { Outcome::Either(chosen, rejected) } else { Outcome::Exact(chosen) }
            } else if matches!(intrinsic, Minimum | Maximum) {
                Outcome::Exact(nan)
            } else if is_num && format.is_signalling(nan) {
                if may_give_nan { Outcome::Either(other, nan) } else { Outcome::Tolerating(other, nan) }
            } else {
                Outcome::Exact(other)
            }
        })
    }

    /// Lane `index` of result number `part`, which has type `result`.
    pub fn float_intrinsic(
        &mut self,
        intrinsic: Intrinsic,
        flags: Flags,
        part: u32,
        result: Scalar,
        operands: &[Operand],
        index: usize,
    ) -> Result<Lane> {
        use Intrinsic::*;
        let lane = |position: usize| operands.get(position).unwrap_or(&operands[0]).lane(index);
        let a = &lane(0);
        let b = &lane(1);
        let width = result.width();
        let format = if let Scalar::Float(format) = operands[0].scalar { format } else { Format::Half };
        let rounded = |round: fn(f64) -> f64| {
            move |[a]: [u64; 1]| {
                let int = format.truncate_to_int(format.round(round(format.value(a))), width, Sign::Signed);
                int.map_or(Outcome::Arbitrary(0), Outcome::Int)
            }
        };
        let op = |nature| FloatOp::new(nature, format, flags).giving(result);
        Ok(match intrinsic {
            FAbs => self.with_sign(format, flags, [a, a], |_, _| 0),
            CopySign => self.with_sign(format, flags, [a, b], |_, other| other),
            MinNum | MaxNum | Minimum | Maximum | MinimumNum | MaximumNum => {
                self.float_extreme(intrinsic, format, flags, a, b)
            }
            // Algebra doesn't know that `fma` rounds once.
            Fma if self.role == Role::Target || !flags.contains(Flags::REASSOC) => {
                self.fused_multiply_add(format, flags, [a, b, &lane(2)])
            }
            Fma | FMulAdd => self.multiply_add(format, flags, [a, b, &lane(2)]),
            Canonicalize => self.canonicalize(format, flags, a),
            LRound | LLRound => self.float_operation(op(Nature::Monotone), [a], rounded(libm::round)),
            LRint | LLRint => self.float_operation(op(Nature::Monotone), [a], rounded(f64::round_ties_even)),
            FpToSiSat | FpToUiSat => {
                let sign = if intrinsic == FpToSiSat { Sign::Signed } else { Sign::Unsigned };
                self.float_operation(op(Nature::Monotone), [a], |[a]| {
                    Outcome::Int(format.saturate_to_int(a, width, sign))
                })
            }
            PowI | Ldexp if b.is_poison() => b.spread(width),
            PowI | Ldexp => {
                let power =
                    self.pick(b).resize(b.width().max(64), Sign::Signed).saturate(64, Sign::Signed).word(0)
                        as i64;
                let is_known = b.is_known() || self.role == Role::Target;
                let nature = if intrinsic == Ldexp { Nature::Irregular } else { Nature::Inexact };
                self.float_operation(op(nature), [a], |[a]| match intrinsic {
                    _ if !is_known => Outcome::Arbitrary(a),
                    Ldexp => Outcome::Exact(format.scale(a, power)),
                    _ => integer_power(format, a, power),
                })
            }
            Frexp => {
                self.float_operation(op(Nature::Irregular), [a], |[a]| match (part, format.is_finite(a)) {
                    (0, true) => Outcome::Exact(split_exponent(format, a).0),
                    (0, false) => Outcome::Exact(a),
                    (_, true) => Outcome::Int(Int::from_signed(width, split_exponent(format, a).1)),
                    (_, false) => Outcome::Arbitrary(0),
                })
            }
            Modf => self.float_operation(op(Nature::Irregular), [a], |[a]| {
                let (fraction, whole) = libm::modf(format.value(a));
                Outcome::Exact(format.round(if part == 0 { fraction } else { whole }))
            }),
            SinCos => self.math_function(
                MathFunction::Approximate(if part == 0 { libm::sin } else { libm::cos }),
                format,
                flags,
                a,
                a,
            ),
            IsFpClass if a.is_poison() => a.spread(1),
            IsFpClass => {
                let classes = possible_classes(format, a);
                let wanted = b.bits.word(0) as u16;
                let (may_hold, may_fail) = (classes & wanted != 0, classes & !wanted != 0);
                Lane::partial(may_hold.into(), (may_hold && may_fail).into(), uncertainty([a]))
            }
            ConvertToFp16 | ConvertFromFp16 => {
                let to = if let Scalar::Float(to) = result { to } else { Format::Half };
                self.float_operation(
                    FloatOp::new(Nature::Monotone, format, Flags::NONE).giving(Scalar::Float(to)),
                    [a],
                    |[a]| Outcome::Exact(format.convert(a, to)),
                )
            }
            _ => match MathFunction::named(intrinsic.keyword()) {
                Some(function) => self.math_function(function, format, flags, a, b),
                None => return unsupported(format_args!("llvm.{intrinsic}")),
            },
        })
    }
}
