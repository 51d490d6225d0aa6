//! The functions of libm, and how exact each has to be.

use irhound_ir::Flags;

use super::Semantics;
use super::float::{FloatOp, Nature, Outcome};
use crate::value::float::Format;
use crate::value::lane::Lane;

/// How far, in units in the last place, one libm's result may lie from another's.
const LIBM_TOLERANCE: u64 = 16;

/// A function of one or two floats, by the name that libm gives it for `double`.
#[derive(Clone, Copy)]
pub(crate) enum MathFunction {
    Rounding(fn(f64) -> f64),
    Exact(fn(f64) -> f64),
    ExactOfTwo(fn(f64, f64) -> f64),
    Approximate(fn(f64) -> f64),
    ApproximateOfTwo(fn(f64, f64) -> f64),
    SquareRoot,
    Power,
}

impl MathFunction {
    pub fn named(name: &str) -> Option<MathFunction> {
        use MathFunction::*;
        Some(match name {
            "sqrt" => SquareRoot,
            "floor" => Rounding(libm::floor),
            "ceil" => Rounding(libm::ceil),
            "trunc" => Rounding(libm::trunc),
            "round" => Rounding(libm::round),
            "rint" | "nearbyint" | "roundeven" => Rounding(f64::round_ties_even),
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
            "erfc" => Approximate(libm::erfc),
            "pow" => Power,
            "atan2" => ApproximateOfTwo(libm::atan2),
            "hypot" => ApproximateOfTwo(libm::hypot),
            _ => return None,
        })
    }

    pub fn is_inexact(self) -> bool {
        matches!(self, MathFunction::Approximate(_) | MathFunction::ApproximateOfTwo(_) | MathFunction::Power)
    }

    pub fn arity(self) -> usize {
        if matches!(
            self,
            MathFunction::Rounding(_)
                | MathFunction::Exact(_)
                | MathFunction::Approximate(_)
                | MathFunction::SquareRoot
        ) {
            1
        } else {
            2
        }
    }
}

/// The fraction, of magnitude from a half up to one, and the power of two of a finite value.
pub(super) fn split_exponent(format: Format, bits: u64) -> (u64, i64) {
    let (significand, exponent) = format.decompose(bits);
    let power = if significand == 0 { 0 } else { exponent + 64 - i64::from(significand.leading_zeros()) };
    (format.scale(bits, -power), power)
}

/// `f` at `operands`, which is exact wherever C's Annex F states the result.
fn inexact<const N: usize>(format: Format, operands: [u64; N], f: impl Fn([f64; N]) -> f64) -> Outcome {
    let values = operands.map(|bits| format.value(bits));
    let bits = format.round(f(values));
    if operands.iter().any(|&operand| format.is_signalling(operand)) {
        // Even `pow(1, x)` may give a NaN for a signalling one.
        return Outcome::Tolerating(bits, format.quiet_nan());
    }
    let is_extreme = format.is_zero(bits) || format.is_infinite(bits);
    let is_stated = match values[..] {
        // Of these, Annex F leaves out only `acos(0)`.
        [0.0] => is_extreme || format.value(bits) == 1.0,
        [1.0 | -1.0] => is_extreme,
        _ => values.iter().any(|&value| value == 0.0 || !value.is_finite()),
    };
    let is_far_out_of_range = || {
        let mut nearer = values;
        nearer[N - 1] *= 0.99;
        is_extreme && format.magnitude(format.round(f(nearer))) == format.magnitude(bits)
    };
    if is_stated || format.is_nan(bits) || is_far_out_of_range() {
        Outcome::Exact(bits)
    } else {
        Outcome::Approximate { bits, tolerance: LIBM_TOLERANCE }
    }
}

fn power(format: Format, operands: [u64; 2]) -> Outcome {
    match inexact(format, operands, |[base, exponent]| libm::pow(base, exponent)) {
        Outcome::Approximate { bits, .. } if format.value(operands[0]) == 1.0 => Outcome::Exact(bits),
        // C leaves the accuracy open, and `exp2(y * log2(x))` is a usual way to compute it. Rounding
        // that product costs a unit in the last place for each doubling or halving in the result.
        Outcome::Approximate { bits, tolerance } => {
            let nearest_finite = format.magnitude(bits).clamp(1, format.infinity() - 1);
            let doublings = split_exponent(format, nearest_finite).1.unsigned_abs();
            Outcome::Approximate { bits, tolerance: tolerance + doublings }
        }
        outcome => outcome,
    }
}

/// `llvm.powi`, which multiplies in any order.
pub(super) fn integer_power(format: Format, base: u64, exponent: i64) -> Outcome {
    let value = format.value(base);
    let count = exponent.unsigned_abs();
    let digits = (0..64).rev().map(|bit| count >> bit & 1 == 1);
    let product = digits
        .fold(1.0, |result: f64, is_set| if is_set { result * result * value } else { result * result });
    let bits = format.round(if exponent < 0 { 1.0 / product } else { product });
    let margin = 4 * format.least_normal();
    let is_moderate = (margin..format.infinity() - margin).contains(&format.magnitude(bits));
    if format.is_signalling(base) {
        Outcome::Tolerating(bits, base)
    } else if count <= 1 || value == 0.0 || value.abs() == 1.0 || !value.is_finite() {
        Outcome::Exact(bits)
    } else if is_moderate && count < format.least_normal() / 16 {
        // Each of the factors brings one rounding at most.
        Outcome::Approximate { bits, tolerance: LIBM_TOLERANCE + 4 * count }
    } else {
        Outcome::Arbitrary(bits)
    }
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
        let op = |nature| FloatOp::new(nature, format, flags);
        let exactly =
            |f: fn(f64) -> f64| move |[a]: [u64; 1]| Outcome::Exact(format.round(f(format.value(a))));
        match function {
            MathFunction::Rounding(f) => self.float_operation(op(Nature::Monotone), [a], exactly(f)),
            MathFunction::SquareRoot => {
                self.float_operation(op(Nature::SquareRoot), [a], exactly(libm::sqrt))
            }
            MathFunction::Exact(f) => self.float_operation(op(Nature::Irregular), [a], exactly(f)),
            MathFunction::ExactOfTwo(f) => self.float_operation(op(Nature::Irregular), [a, b], |[a, b]| {
                Outcome::Exact(format.round(f(format.value(a), format.value(b))))
            }),
            MathFunction::Approximate(f) => {
                self.float_operation(op(Nature::Inexact), [a], |bits| inexact(format, bits, |[a]| f(a)))
            }
            MathFunction::ApproximateOfTwo(f) => self
                .float_operation(op(Nature::Inexact), [a, b], |bits| inexact(format, bits, |[a, b]| f(a, b))),
            MathFunction::Power => {
                self.float_operation(op(Nature::Inexact), [a, b], |bits| power(format, bits))
            }
        }
    }
}
