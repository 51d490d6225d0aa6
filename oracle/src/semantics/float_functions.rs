//! The floating-point intrinsics, and the libm functions that share their meaning.

use irhound_ir::{Flags, Intrinsic};

use super::Semantics;
use super::float::{FLUSHES, Outcome, REWRITING, is_flushable, possible_classes};
use crate::Role;
use crate::stop::{Result, unsupported};
use crate::value::float::Format;
use crate::value::int::{Int, Sign};
use crate::value::lane::{Lane, Scalar, uncertainty};
use crate::value::shape::Operand;

/// The first version in which `minnum` and `maxnum` order the two zeros.
const ZEROS_ARE_ORDERED: u32 = 21;
/// How far, in units in the last place, one libm's result may lie from another's.
const LIBM_TOLERANCE: u64 = 16;

/// A function of one or two floats, by the name that libm gives it for `double`.
#[derive(Clone, Copy)]
pub(crate) enum MathFunction {
    Exact(fn(f64) -> f64),
    ExactOfTwo(fn(f64, f64) -> f64),
    Approximate(fn(f64) -> f64),
    ApproximateOfTwo(fn(f64, f64) -> f64),
    Power,
}

impl MathFunction {
    pub fn named(name: &str) -> Option<MathFunction> {
        use MathFunction::*;
        Some(match name {
            "sqrt" => Exact(libm::sqrt),
            "floor" => Exact(libm::floor),
            "ceil" => Exact(libm::ceil),
            "trunc" => Exact(libm::trunc),
            "round" => Exact(libm::round),
            "rint" | "nearbyint" | "roundeven" => Exact(f64::round_ties_even),
            "canonicalize" => Exact(|x| x),
            "logb" => Exact(|x| {
                if x == 0.0 {
                    f64::NEG_INFINITY
                } else if x.is_finite() {
                    libm::ilogb(x).into()
                } else {
                    x.abs()
                }
            }),
            "fmod" => ExactOfTwo(libm::fmod),
            "remainder" => ExactOfTwo(libm::remainder),
            "fdim" => ExactOfTwo(libm::fdim),
            "sin" => Approximate(libm::sin),
            "cos" => Approximate(libm::cos),
            "tan" => Approximate(libm::tan),
            "asin" => Approximate(libm::asin),
            "acos" => Approximate(libm::acos),
            "atan" => Approximate(libm::atan),
            "sinh" => Approximate(libm::sinh),
            "cosh" => Approximate(libm::cosh),
            "tanh" => Approximate(libm::tanh),
            "asinh" => Approximate(libm::asinh),
            "acosh" => Approximate(libm::acosh),
            "atanh" => Approximate(libm::atanh),
            "exp" => Approximate(libm::exp),
            "exp2" => Approximate(libm::exp2),
            "exp10" => Approximate(libm::exp10),
            "expm1" => Approximate(libm::expm1),
            "log" => Approximate(libm::log),
            "log2" => Approximate(libm::log2),
            "log10" => Approximate(libm::log10),
            "log1p" => Approximate(libm::log1p),
            "cbrt" => Approximate(libm::cbrt),
            "erf" => Approximate(libm::erf),
            "pow" => Power,
            "atan2" => ApproximateOfTwo(libm::atan2),
            "hypot" => ApproximateOfTwo(libm::hypot),
            _ => return None,
        })
    }

    pub fn arity(self) -> usize {
        if matches!(self, MathFunction::Exact(_) | MathFunction::Approximate(_)) { 1 } else { 2 }
    }
}

/// The fraction, of magnitude from a half up to one, and the power of two of a finite value.
fn split_exponent(format: Format, bits: u64) -> (u64, i64) {
    let (significand, exponent) = format.decompose(bits);
    let power = if significand == 0 { 0 } else { exponent + 64 - i64::from(significand.leading_zeros()) };
    (format.scale(bits, -power), power)
}

fn integer_power(base: f64, power: i64) -> f64 {
    let bits = (0..64).rev().map(|bit| power.unsigned_abs() >> bit & 1 == 1);
    let magnitude =
        bits.fold(1.0, |result: f64, is_set| if is_set { result * result * base } else { result * result });
    if power < 0 { 1.0 / magnitude } else { magnitude }
}

impl Semantics<'_> {
    /// A function of one float ignores `b`.
    pub fn math_function(
        &mut self,
        function: MathFunction,
        format: Format,
        flags: Flags,
        a: &Lane,
        b: &Lane,
    ) -> Lane {
        let result = Scalar::Float(format);
        let of_one = |f: fn(f64) -> f64, [a]: [u64; 1]| format.round(f(format.value(a)));
        let of_two =
            |f: fn(f64, f64) -> f64, [a, b]: [u64; 2]| format.round(f(format.value(a), format.value(b)));
        let approximately = |bits| Outcome::Approximate { bits, tolerance: LIBM_TOLERANCE };
        match function {
            MathFunction::Exact(f) => {
                self.float_operation(format, flags, [a], result, |x| Outcome::Exact(of_one(f, x)))
            }
            MathFunction::ExactOfTwo(f) => {
                self.float_operation(format, flags, [a, b], result, |x| Outcome::Exact(of_two(f, x)))
            }
            MathFunction::Approximate(f) => {
                self.float_operation(format, flags, [a], result, |x| approximately(of_one(f, x)))
            }
            MathFunction::ApproximateOfTwo(f) => {
                self.float_operation(format, flags, [a, b], result, |x| approximately(of_two(f, x)))
            }
            // C leaves the accuracy open, and `exp2(y * log2(x))` is a usual way to compute it. Rounding
            // that product costs a unit in the last place for each doubling or halving in the result.
            MathFunction::Power => self.float_operation(format, flags, [a, b], result, |x| {
                let bits = of_two(libm::pow, x);
                let is_finite = format.magnitude(bits) < format.infinity();
                let doublings = if is_finite { split_exponent(format, bits).1.unsigned_abs() } else { 0 };
                Outcome::Approximate { bits, tolerance: LIBM_TOLERANCE + doublings }
            }),
        }
    }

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
        let has_ties = is_num && self.llvm_version < ZEROS_ARE_ORDERED;
        self.scratch.notes.flushable_subnormal |=
            [a, b].iter().any(|lane| is_flushable(format, lane.bits.word(0)));
        self.float_operation(format, flags - REWRITING, [a, b], Scalar::Float(format), |[a, b]| {
            let (nan, other) = if format.is_nan(a) { (a, b) } else { (b, a) };
            if !format.is_nan(nan) {
                let is_first = format.value(a).total_cmp(&format.value(b)).is_gt() == is_max;
                let (chosen, rejected) = if is_first { (a, b) } else { (b, a) };
                let is_tie = has_ties && format.is_zero(a) && format.is_zero(b);
                if is_tie { Outcome::Either(chosen, rejected) } else { Outcome::Exact(chosen) }
            } else if matches!(intrinsic, Minimum | Maximum) {
                Outcome::Exact(nan)
            } else if is_num && format.is_signalling(nan) {
                Outcome::Tolerating(other, nan)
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
        let (a, b, width) = (&lane(0), &lane(1), result.width());
        let format = if let Scalar::Float(format) = operands[0].scalar { format } else { Format::Half };
        let rounded = |round: fn(f64) -> f64| {
            move |[a]: [u64; 1]| {
                let int = format.truncate_to_int(format.round(round(format.value(a))), width, Sign::Signed);
                int.map_or(Outcome::Arbitrary(0), Outcome::Int)
            }
        };
        let is_finite = |bits| format.magnitude(bits) < format.infinity();
        Ok(match intrinsic {
            FAbs => self.with_sign(format, flags, [a, a], |_, _| 0),
            CopySign => self.with_sign(format, flags, [a, b], |_, other| other),
            MinNum | MaxNum | Minimum | Maximum | MinimumNum | MaximumNum => {
                self.float_extreme(intrinsic, format, flags, a, b)
            }
            Fma | FMulAdd => self.float_operation(format, flags, [a, b, &lane(2)], result, |[a, b, c]| {
                let fused = format.fused_multiply_add(a, b, c);
                let product = format.value(format.round(format.value(a) * format.value(b)));
                Outcome::Either(
                    fused,
                    if intrinsic == Fma { fused } else { format.round(product + format.value(c)) },
                )
            }),
            LRound | LLRound => self.float_operation(format, flags, [a], result, rounded(libm::round)),
            LRint | LLRint => self.float_operation(format, flags, [a], result, rounded(f64::round_ties_even)),
            FpToSiSat | FpToUiSat => {
                let sign = if intrinsic == FpToSiSat { Sign::Signed } else { Sign::Unsigned };
                self.float_operation(format, flags, [a], result, |[a]| {
                    Outcome::Int(format.saturate_to_int(a, width, sign))
                })
            }
            PowI | Ldexp if b.is_poison() => b.spread(width),
            PowI | Ldexp => {
                let power =
                    self.pick(b).resize(b.width().max(64), Sign::Signed).saturate(64, Sign::Signed).word(0)
                        as i64;
                let is_exact = intrinsic == Ldexp && (b.is_known() || self.role == Role::Target);
                self.float_operation(format, flags, [a], result, |[a]| match is_exact {
                    true => Outcome::Exact(format.scale(a, power)),
                    false => Outcome::Arbitrary(format.round(integer_power(format.value(a), power))),
                })
            }
            Frexp => self.float_operation(format, flags, [a], result, |[a]| match (part, is_finite(a)) {
                (0, true) => Outcome::Exact(split_exponent(format, a).0),
                (0, false) => Outcome::Exact(a),
                (_, true) => Outcome::Int(Int::from_signed(width, split_exponent(format, a).1)),
                (_, false) => Outcome::Arbitrary(0),
            }),
            Modf => self.float_operation(format, flags, [a], result, |[a]| {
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
                let (classes, wanted) = (possible_classes(format, a), b.bits.word(0) as u16);
                let (may_hold, may_fail) = (classes & wanted != 0, classes & !wanted != 0);
                Lane::partial(may_hold.into(), (may_hold && may_fail).into(), uncertainty([a]))
            }
            ConvertToFp16 | ConvertFromFp16 => {
                let to = if let Scalar::Float(to) = result { to } else { Format::Half };
                self.float_operation(format, flags & FLUSHES, [a], Scalar::Float(to), |[a]| {
                    Outcome::Exact(format.convert(a, to))
                })
            }
            _ => match MathFunction::named(intrinsic.keyword()) {
                Some(function) => self.math_function(function, format, flags, a, b),
                None => return unsupported(format_args!("llvm.{intrinsic}")),
            },
        })
    }
}
