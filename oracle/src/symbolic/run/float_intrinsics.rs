//! The intrinsics on floats that have one right result, or a choice of two.

use irhound_ir::{Flags, Intrinsic, Type};

use super::Run;
use super::floats::Float;
use crate::domain::Domain;
use crate::semantics::{SIGNALLING_NANS_WIN, ZEROS_ARE_ORDERED};
use crate::symbolic::lane::{Lane, Modelled, format_of, unmodelled};
use crate::symbolic::term::{FloatPrimitive, Rounding};
use crate::value::float::Format;
use crate::value::int::Sign;

impl<'t> Run<'_, 't> {
    /// One lane of the result, whose type is `to`. The first operand has type `from`.
    pub(super) fn float_intrinsic(
        &mut self,
        intrinsic: Intrinsic,
        flags: Flags,
        (from, to): (Type, Type),
        lanes: &[Lane<'t>],
    ) -> Modelled<Lane<'t>> {
        use Intrinsic::*;
        if from.float_kind().is_none() {
            return unmodelled(format_args!("llvm.{intrinsic}"));
        }
        let format = format_of(from)?;
        let primitive = match intrinsic {
            Sqrt => FloatPrimitive::SquareRoot,
            Fma => FloatPrimitive::FusedMultiplyAdd,
            Floor => FloatPrimitive::Integral(Rounding::Down),
            Ceil => FloatPrimitive::Integral(Rounding::Up),
            Trunc => FloatPrimitive::Integral(Rounding::TowardZero),
            Round => FloatPrimitive::Integral(Rounding::TiesAway),
            Rint | NearbyInt | RoundEven => FloatPrimitive::Integral(Rounding::TiesToEven),
            FAbs => return Ok(self.sign_operation(format, flags, lanes, |sign| sign.truth(false))),
            CopySign => return Ok(self.sign_operation(format, flags, lanes, |sign| sign)),
            FMulAdd => return Ok(self.multiply_add(format, flags, lanes)),
            MinNum | MaxNum | Minimum | Maximum | MinimumNum | MaximumNum => {
                return Ok(self.float_extreme(intrinsic, format, flags, lanes));
            }
            IsFpClass => {
                let classes = lanes[1].bits.as_number().unwrap_or(0) as u16;
                let is_in = Float { format, bits: lanes[0].bits }.is_in_classes(classes);
                return Ok(Lane { bits: is_in, ..lanes[0] });
            }
            FpToSiSat | FpToUiSat => {
                let sign = if intrinsic == FpToSiSat { Sign::Signed } else { Sign::Unsigned };
                let float = self.float_operands(format, Flags::NONE, lanes).floats[0];
                let int = float.to_int(self.world.width_of(to), sign);
                let least = if sign == Sign::Signed { int.bits.top_bit() } else { int.bits.like(0) };
                let limit = float.is_nan().choose(least.like(0), float.is_negative().choose(least, !least));
                return Ok(Lane { bits: int.is_poison.choose(limit, int.bits), ..lanes[0] });
            }
            _ => return unmodelled(format_args!("llvm.{intrinsic}")),
        };
        Ok(self.rounding_operation(primitive, format, flags, lanes))
    }

    /// `None` for any other intrinsic than a reduction of floats that goes lane by lane.
    pub(super) fn float_reduction(
        &mut self,
        intrinsic: Intrinsic,
        format: Format,
        flags: Flags,
        lanes: &[Lane<'t>],
    ) -> Option<Lane<'t>> {
        use Intrinsic::*;
        let (first, rest) = lanes.split_first()?;
        rest.iter().try_fold(self.under_flags(format, flags, *first), |so_far, &lane| {
            let both = [so_far, lane];
            Some(match intrinsic {
                ReduceFAdd => self.rounding_operation(FloatPrimitive::Add, format, flags, &both),
                ReduceFMul => self.rounding_operation(FloatPrimitive::Mul, format, flags, &both),
                ReduceFMaximum => self.float_extreme(Maximum, format, flags, &both),
                ReduceFMinimum => self.float_extreme(Minimum, format, flags, &both),
                _ => return None,
            })
        })
    }

    /// `a * b + c`, with one rounding or with two.
    fn multiply_add(&mut self, format: Format, flags: Flags, lanes: &[Lane<'t>]) -> Lane<'t> {
        let operands = self.float_operands(format, flags, lanes);
        let [a, b, c] = [0, 1, 2].map(|index| operands.floats[index].bits);
        let width = format.width();
        let fused = FloatPrimitive::FusedMultiplyAdd.of(format, width, &[a, b, c]);
        let unfused =
            FloatPrimitive::Add.of(format, width, &[FloatPrimitive::Mul.of(format, width, &[a, b]), c]);
        self.float_result(flags, &operands, Float { format, bits: self.flip().choose(unfused, fused) })
    }

    fn float_extreme(
        &mut self,
        intrinsic: Intrinsic,
        format: Format,
        flags: Flags,
        lanes: &[Lane<'t>],
    ) -> Lane<'t> {
        use Intrinsic::*;
        let operands = self.float_operands(format, flags, lanes);
        let (a, b) = (operands.floats[0], operands.floats[1]);
        let is_max = matches!(intrinsic, MaxNum | Maximum | MaximumNum);
        let is_num = matches!(intrinsic, MinNum | MaxNum);

        let mut takes_first = if is_max { b.comes_before(a) } else { a.comes_before(b) };
        if is_num && self.world.llvm_version < ZEROS_ARE_ORDERED {
            takes_first = (a.is_zero() & b.is_zero()).choose(self.flip(), takes_first);
        }
        let number = (b.is_nan() | !a.is_nan() & takes_first).choose(a.bits, b.bits);
        let gives_nan = if matches!(intrinsic, Minimum | Maximum) {
            a.is_nan() | b.is_nan()
        } else if is_num && (self.world.llvm_version >= SIGNALLING_NANS_WIN || !self.is_target()) {
            (a.is_signalling() | b.is_signalling()) & self.flip()
        } else {
            number.truth(false)
        };
        let bits = gives_nan.choose(number.like(format.quiet_nan()), number);
        self.float_result(flags, &operands, Float { format, bits })
    }
}
