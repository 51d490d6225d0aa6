//! Folding of scalar floating-point operations, in software, so that the host can't change a result.

use std::cmp::Ordering;

use irhound_ir::{BinOp, CastOp, Constant, Flags, FloatKind, FpClass, Intrinsic, Op, Type};
use rustc_apfloat::ieee::{Double, Half, Single};
use rustc_apfloat::{Float as _, FloatConvert, Round as Rounding, Status};

use super::{Operation, as_int};
use crate::analysis::predicate::{self, Predicate};
use crate::apint::{ApInt, Signedness};

/// Evaluates `$body` with `$format` naming the software float type of `$kind`.
macro_rules! in_format {
    ($kind:expr, $format:ident => $body:expr) => {
        match $kind {
            FloatKind::Half => {
                type $format = Half;
                $body
            }
            FloatKind::Float => {
                type $format = Single;
                $body
            }
            _ => {
                type $format = Double;
                $body
            }
        }
    };
}

/// A half, float or double. Other formats are not folded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Float {
    kind: FloatKind,
    bits: u128,
}

impl From<Float> for Constant {
    fn from(float: Float) -> Self {
        Self::Float(float.kind, float.bits)
    }
}

fn supported(ty: Type) -> Option<FloatKind> {
    ty.float_kind().filter(|kind| matches!(kind, FloatKind::Half | FloatKind::Float | FloatKind::Double))
}

impl Float {
    /// A float constant, or the one that fills every lane of a vector.
    pub fn of_splat(constant: &Constant) -> Option<Self> {
        let Constant::Float(_, bits) = constant.splat_value()? else { return None };
        Some(Self { kind: supported(constant.ty())?, bits })
    }

    fn of_operand(constant: &Constant) -> Option<Self> {
        match constant {
            Constant::Undef(ty) => Some(Self { kind: supported(*ty)?, bits: 0 }),
            _ => Self::of_splat(constant),
        }
    }

    /// The value as a double, which is exact for all but the payload of a NaN.
    pub fn value(self) -> f64 {
        let double: Double = in_format!(self.kind, F => F::from_bits(self.bits).convert(&mut false).value);
        f64::from_bits(double.to_bits() as u64)
    }

    /// The nearest float of a format. Any NaN becomes the preferred one, which every operation may give.
    fn rounded(kind: FloatKind, value: f64) -> Self {
        let double = Double::from_bits(value.to_bits().into());
        let bits = in_format!(kind, F => {
            let rounded: F = if value.is_nan() { F::NAN } else { double.convert(&mut false).value };
            rounded.to_bits()
        });
        Self { kind, bits }
    }

    /// `value` as a lane of `ty`, unless it is a NaN or would be rounded.
    pub fn exact(ty: Type, value: f64) -> Option<Self> {
        Some(Self::rounded(supported(ty)?, value)).filter(|float| float.value() == value)
    }

    fn sign_mask(self) -> u128 {
        1 << (self.kind.bits() - 1)
    }

    pub fn is_negative(self) -> bool {
        self.bits & self.sign_mask() != 0
    }

    pub fn negated(self) -> Self {
        Self { bits: self.bits ^ self.sign_mask(), ..self }
    }

    fn with_sign_of(self, other: Self) -> Self {
        if self.is_negative() == other.is_negative() { self } else { self.negated() }
    }

    /// `1 / self`, if that is exact and normal.
    pub fn exact_inverse(self) -> Option<Self> {
        let bits = in_format!(self.kind, F => F::from_bits(self.bits).get_exact_inverse()?.to_bits());
        Some(Self { bits, ..self })
            .filter(|inverse| inverse.class().intersects(FpClass::POS_NORMAL | FpClass::NEG_NORMAL))
    }

    pub fn class(self) -> FpClass {
        let signed = |negative, positive| if self.is_negative() { negative } else { positive };
        in_format!(self.kind, F => match F::from_bits(self.bits) {
            float if float.is_signaling() => FpClass::SIGNALING_NAN,
            float if float.is_nan() => FpClass::QUIET_NAN,
            float if float.is_infinite() => signed(FpClass::NEG_INFINITY, FpClass::POS_INFINITY),
            float if float.is_zero() => signed(FpClass::NEG_ZERO, FpClass::POS_ZERO),
            float if float.is_denormal() => signed(FpClass::NEG_SUBNORMAL, FpClass::POS_SUBNORMAL),
            _ => signed(FpClass::NEG_NORMAL, FpClass::POS_NORMAL),
        })
    }

    fn breaks(self, flags: Flags) -> bool {
        flags.contains(Flags::NNAN) && self.value().is_nan()
            || flags.contains(Flags::NINF) && self.value().is_infinite()
    }

    fn of_result(kind: FloatKind, bits: u128) -> Self {
        let float = Self { kind, bits };
        if float.value().is_nan() { Self::rounded(kind, f64::NAN) } else { float }
    }

    fn binary(self, op: BinOp, other: Self) -> Self {
        let bits = in_format!(self.kind, F => {
            let (a, b) = (F::from_bits(self.bits), F::from_bits(other.bits));
            let result = match op {
                BinOp::FAdd => a + b,
                BinOp::FSub => a - b,
                BinOp::FMul => a * b,
                BinOp::FDiv => a / b,
                _ => a.c_fmod(b),
            };
            result.value.to_bits()
        });
        Self::of_result(self.kind, bits)
    }

    fn mul_add(self, factor: Self, addend: Self) -> Self {
        let bits = in_format!(self.kind, F => {
            let [a, b, c] = [self, factor, addend].map(|float| F::from_bits(float.bits));
            a.mul_add(b, c).value.to_bits()
        });
        Self::of_result(self.kind, bits)
    }

    fn to_integral(self, round: Rounding) -> Self {
        let bits =
            in_format!(self.kind, F => F::from_bits(self.bits).round_to_integral(round).value.to_bits());
        Self::of_result(self.kind, bits)
    }

    fn from_int(kind: FloatKind, int: &ApInt, sign: Signedness) -> Option<Self> {
        let low = int.fits(128, sign).then(|| int.resize(128, sign).low_u128())?;
        let bits = in_format!(kind, F => match sign {
            Signedness::Signed => F::from_i128(low as i128).value.to_bits(),
            Signedness::Unsigned => F::from_u128(low).value.to_bits(),
        });
        Some(Self { kind, bits })
    }

    /// The value rounded toward zero, or the integer that saturation gives if it doesn't fit.
    fn to_int(self, width: u32, sign: Signedness) -> Option<Result<ApInt, ApInt>> {
        let value = self.value();
        let magnitude = Double::from_bits(value.abs().to_bits().into()).to_u128(128);
        let is_huge = magnitude.status.contains(Status::INVALID_OP);
        if is_huge && value.is_finite() && width > 128 {
            return None;
        }
        let room = width.max(128) + 2;
        let exact = ApInt::new(room, magnitude.value);
        let exact = if self.is_negative() { exact.neg() } else { exact };
        Some(match () {
            _ if value.is_nan() => Err(ApInt::zero(width)),
            _ if !is_huge && exact.fits(width, sign) => Ok(exact.zext_or_trunc(width)),
            _ if self.is_negative() => Err(ApInt::min_value(width, sign)),
            _ => Err(ApInt::max_value(width, sign)),
        })
    }
}

pub(super) fn fold(operation: Operation, operands: &[&Constant]) -> Option<Constant> {
    let Operation { op, ty, flags, .. } = operation;
    if let Op::Cast(cast @ (CastOp::SiToFp | CastOp::UiToFp)) = op {
        let sign = if *cast == CastOp::SiToFp { Signedness::Signed } else { Signedness::Unsigned };
        return Float::from_int(supported(ty)?, &as_int(operands[0])?, sign).map(Constant::from);
    }
    let operand = |index: usize| Float::of_operand(operands.get(index)?);
    if (0..operands.len()).filter_map(operand).any(|float| float.breaks(flags)) {
        return Some(Constant::Poison(ty));
    }
    let a = operand(0)?;
    let to_int = |sign| a.to_int(ty.int_width()?, sign);
    let saturated = |sign| to_int(sign).map(|result| result.unwrap_or_else(|limit| limit).into());
    let result = match op {
        Op::FCmp(predicate) => {
            let outcome = predicate::outcome(a.value().partial_cmp(&operand(1)?.value()));
            return Some(Constant::bool(predicate.accepts(outcome)));
        }
        Op::Cast(CastOp::FpToSi) => return Some(operation.or_poison(to_int(Signedness::Signed)?.ok())),
        Op::Cast(CastOp::FpToUi) => return Some(operation.or_poison(to_int(Signedness::Unsigned)?.ok())),
        Op::Intrinsic(Intrinsic::FpToSiSat) => return saturated(Signedness::Signed),
        Op::Intrinsic(Intrinsic::FpToUiSat) => return saturated(Signedness::Unsigned),
        Op::Intrinsic(Intrinsic::IsFpClass) => {
            return Some(Constant::bool(as_int(operands[1])?.word(0) as u16 & a.class().bits() != 0));
        }
        Op::FNeg => a.negated(),
        Op::Binary(op) => a.binary(*op, operand(1)?),
        Op::Cast(CastOp::FpExt | CastOp::FpTrunc) => Float::rounded(supported(ty)?, a.value()),
        Op::Intrinsic(intrinsic) => self::intrinsic(*intrinsic, a, operand)?,
        _ => return None,
    };
    Some(operation.or_poison(Some(result).filter(|result| !result.breaks(flags))))
}

fn intrinsic(intrinsic: Intrinsic, a: Float, operand: impl Fn(usize) -> Option<Float>) -> Option<Float> {
    use Intrinsic::*;
    Some(match intrinsic {
        FAbs => a.with_sign_of(Float { bits: 0, ..a }),
        CopySign => a.with_sign_of(operand(1)?),
        // IEEE 754 makes the host's square root exact, and a double has room to round a second time safely.
        Sqrt => Float::rounded(a.kind, a.value().sqrt()),
        Floor => a.to_integral(Rounding::TowardNegative),
        Ceil => a.to_integral(Rounding::TowardPositive),
        Trunc => a.to_integral(Rounding::TowardZero),
        Round => a.to_integral(Rounding::NearestTiesToAway),
        Rint | NearbyInt | RoundEven => a.to_integral(Rounding::NearestTiesToEven),
        Fma | FMulAdd => a.mul_add(operand(1)?, operand(2)?),
        MinNum | Minimum | MinimumNum => extreme(intrinsic, a, operand(1)?, Ordering::Less)?,
        MaxNum | Maximum | MaximumNum => extreme(intrinsic, a, operand(1)?, Ordering::Greater)?,
        _ => return None,
    })
}

fn extreme(intrinsic: Intrinsic, a: Float, b: Float, wanted: Ordering) -> Option<Float> {
    // LLVM versions disagree on what a signalling NaN does.
    if (a.class() | b.class()).contains(FpClass::SIGNALING_NAN) {
        return None;
    }
    let nan_wins = matches!(intrinsic, Intrinsic::Minimum | Intrinsic::Maximum);
    let first = match (a.value().is_nan(), b.value().is_nan()) {
        (false, false) => a.value().total_cmp(&b.value()) == wanted,
        (a_is_nan, _) => a_is_nan == nan_wins,
    };
    Some(Float::of_result(a.kind, if first { a.bits } else { b.bits }))
}
