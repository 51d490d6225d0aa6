//! Binary floats of any precision, for the formats that `f64` can't hold and for exact decimal text.
//!
//! Sums and products are exact. Quotients and roots keep far more bits than any format has, the last of them set if
//! anything was lost, so that [`Real::encode`] rounds each result once and correctly.

use std::cmp::Ordering;

use num_bigint::{BigInt, BigUint};

use super::float::Format;
use super::int::{Int, Sign};
use super::rounding::Rounding;

const INEXACT_BITS: u64 = 256;

/// How a format lays out its values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Encoding {
    exponent_width: u8,
    fraction_width: u8,
    /// x87 stores the bit before the point.
    has_leading_bit: bool,
}

impl From<Format> for Encoding {
    fn from(format: Format) -> Encoding {
        let fraction_width = format.fraction_width() as u8;
        Encoding {
            exponent_width: format.width() as u8 - fraction_width - 1,
            fraction_width,
            has_leading_bit: false,
        }
    }
}

impl Encoding {
    pub const X87: Encoding = Encoding { exponent_width: 15, fraction_width: 63, has_leading_bit: true };
    pub const QUADRUPLE: Encoding =
        Encoding { exponent_width: 15, fraction_width: 112, has_leading_bit: false };

    fn exponent_position(self) -> u32 {
        u32::from(self.fraction_width) + u32::from(self.has_leading_bit)
    }

    pub fn fraction_width(self) -> u32 {
        self.fraction_width.into()
    }

    pub fn width(self) -> u32 {
        1 + u32::from(self.exponent_width) + self.exponent_position()
    }

    fn bias(self) -> i64 {
        (1 << (self.exponent_width - 1)) - 1
    }

    pub fn sign_bit(self) -> u128 {
        1 << (self.width() - 1)
    }

    pub fn fraction_mask(self) -> u128 {
        (1 << self.fraction_width) - 1
    }

    pub fn quiet_bit(self) -> u128 {
        1 << (self.fraction_width - 1)
    }

    pub fn infinity(self) -> u128 {
        (self.sign_bit() - 1) & !self.fraction_mask()
    }

    fn biased_exponent(self, bits: u128) -> i64 {
        ((bits & !self.sign_bit()) >> self.exponent_position()) as i64
    }

    /// A finite magnitude as `significand * 2^exponent`.
    pub fn decompose(self, bits: u128) -> (u128, i64) {
        let biased = self.biased_exponent(bits);
        let significand = bits & self.fraction_mask() | u128::from(biased != 0) << self.fraction_width;
        (significand, biased.max(1) - self.bias() - i64::from(self.fraction_width))
    }

    /// x87 has patterns whose leading bit contradicts their exponent. No arithmetic gives them.
    pub fn is_canonical(self, bits: u128) -> bool {
        !self.has_leading_bit || (bits >> self.fraction_width & 1 == 1) == (self.biased_exponent(bits) != 0)
    }

    /// The one bit that describes the value in the masks of `llvm.is.fpclass` and `nofpclass`.
    pub fn class(self, bits: u128) -> u16 {
        let has_fraction = bits & self.fraction_mask() != 0;
        let distance_from_zero = match self.biased_exponent(bits) {
            0 => u16::from(has_fraction),
            biased if biased <= 2 * self.bias() => 2,
            _ if has_fraction => return if bits & self.quiet_bit() == 0 { 1 } else { 2 },
            _ => 3,
        };
        if bits & self.sign_bit() == 0 { 64 << distance_from_zero } else { 32 >> distance_from_zero }
    }
}

#[derive(Clone, Debug)]
enum Magnitude {
    /// `significand * 2^exponent`
    Finite(BigUint, i64),
    Infinite,
    NaN,
}

#[derive(Clone, Debug)]
pub(crate) struct Real {
    pub is_negative: bool,
    magnitude: Magnitude,
}

fn power(base: u8, exponent: i64) -> BigUint {
    BigUint::from(base).pow(exponent.max(0) as u32)
}

impl Real {
    pub const NAN: Real = Real { is_negative: false, magnitude: Magnitude::NaN };

    pub fn infinity(is_negative: bool) -> Real {
        Real { is_negative, magnitude: Magnitude::Infinite }
    }

    pub fn finite(is_negative: bool, significand: BigUint, exponent: i64) -> Real {
        Real { is_negative, magnitude: Magnitude::Finite(significand, exponent) }
    }

    pub fn from_int(value: &Int, sign: Sign) -> Real {
        Real::finite(sign == Sign::Signed && value.is_negative(), value.magnitude(sign).big(), 0)
    }

    /// `digits * 10^exponent`
    pub fn from_decimal(is_negative: bool, digits: BigUint, exponent: i64) -> Real {
        Real::finite(is_negative, digits * power(10, exponent), 0).divide(&Real::finite(
            false,
            power(10, -exponent),
            0,
        ))
    }

    pub fn decode(encoding: Encoding, bits: u128) -> Real {
        let is_negative = bits & encoding.sign_bit() != 0;
        let biased = encoding.biased_exponent(bits);
        let fraction = bits & encoding.fraction_mask();
        if biased > 2 * encoding.bias() {
            return Real {
                is_negative,
                magnitude: if fraction == 0 { Magnitude::Infinite } else { Magnitude::NaN },
            };
        }
        let (significand, exponent) = encoding.decompose(bits);
        Real::finite(is_negative, significand.into(), exponent)
    }

    /// The nearest value, with ties going to even. A NaN is quiet and has no payload.
    pub fn encode(&self, encoding: Encoding) -> u128 {
        self.encode_rounding(encoding, Rounding::HalfEven)
    }

    pub fn encode_rounding(&self, encoding: Encoding, rounding: Rounding) -> u128 {
        let sign = if self.is_negative { encoding.sign_bit() } else { 0 };
        let (significand, exponent) = match &self.magnitude {
            Magnitude::NaN => return sign | encoding.infinity() | encoding.quiet_bit(),
            Magnitude::Infinite => return sign | encoding.infinity(),
            Magnitude::Finite(..) if self.is_zero() => return sign,
            Magnitude::Finite(significand, exponent) => (significand, *exponent),
        };
        let mut biased = (exponent + significand.bits() as i64 - 1 + encoding.bias()).max(1);
        let dropped = biased - encoding.bias() - i64::from(encoding.fraction_width) - exponent;
        let dropped = dropped.min(significand.bits() as i64 + 2);
        let kept = rounding.divide(&(significand << (-dropped).max(0)), &power(2, dropped), self.is_negative);
        let mut kept = u128::try_from(kept).expect("no format has so many digits");
        if kept >> encoding.fraction_width == 2 {
            kept /= 2;
            biased += 1;
        }
        if biased > 2 * encoding.bias() {
            if !rounding.shrinks(self.is_negative) {
                return sign | encoding.infinity();
            }
            biased = 2 * encoding.bias();
            kept = (2 << encoding.fraction_width) - 1;
        }
        let exponent = if kept >> encoding.fraction_width == 0 { 0 } else { biased as u128 };
        let digits = if encoding.has_leading_bit { kept } else { kept & encoding.fraction_mask() };
        sign | exponent << encoding.exponent_position() | digits
    }

    pub fn is_nan(&self) -> bool {
        matches!(self.magnitude, Magnitude::NaN)
    }

    pub fn is_finite(&self) -> bool {
        matches!(self.magnitude, Magnitude::Finite(..))
    }

    pub fn is_zero(&self) -> bool {
        matches!(&self.magnitude, Magnitude::Finite(significand, _) if significand.bits() == 0)
    }

    /// The `n` for which a finite value other than zero lies from `2^(n - 1)` up to `2^n`.
    pub fn binary_digits(&self) -> Option<i64> {
        match &self.magnitude {
            Magnitude::Finite(significand, exponent) if !self.is_zero() => {
                Some(significand.bits() as i64 + exponent)
            }
            _ => None,
        }
    }

    pub fn negated(&self) -> Real {
        Real { is_negative: !self.is_negative, ..self.clone() }
    }

    pub fn scaled(&self, power: i64) -> Real {
        match &self.magnitude {
            Magnitude::Finite(significand, exponent) => {
                Real::finite(self.is_negative, significand.clone(), exponent + power)
            }
            _ => self.clone(),
        }
    }

    /// Two finite values as multiples of one power of two, and that power.
    fn aligned(&self, other: &Real) -> Option<(BigInt, BigInt, i64)> {
        let (Magnitude::Finite(a, a_exponent), Magnitude::Finite(b, b_exponent)) =
            (&self.magnitude, &other.magnitude)
        else {
            return None;
        };
        let exponent = *a_exponent.min(b_exponent);
        let signed =
            |digits: BigUint, is_negative| if is_negative { -BigInt::from(digits) } else { digits.into() };
        let a = signed(a << (a_exponent - exponent), self.is_negative);
        Some((a, signed(b << (b_exponent - exponent), other.is_negative), exponent))
    }

    pub fn add(&self, other: &Real) -> Real {
        if let Some((a, b, exponent)) = self.aligned(other) {
            let sum = a + b;
            let is_negative = sum < BigInt::ZERO || self.is_negative && other.is_negative;
            return Real::finite(is_negative, sum.into_parts().1, exponent);
        }
        let cancels = !self.is_finite() && !other.is_finite() && self.is_negative != other.is_negative;
        if self.is_nan() || other.is_nan() || cancels {
            Real::NAN
        } else if self.is_finite() {
            other.clone()
        } else {
            self.clone()
        }
    }

    /// The same, but operands that cancel give a negative zero if the sum is to be rounded down.
    pub fn add_rounding(&self, other: &Real, rounding: Rounding) -> Real {
        if rounding == Rounding::Down {
            self.negated().add(&other.negated()).negated()
        } else {
            self.add(other)
        }
    }

    pub fn multiply(&self, other: &Real) -> Real {
        let is_negative = self.is_negative != other.is_negative;
        match (&self.magnitude, &other.magnitude) {
            (Magnitude::Finite(a, a_exponent), Magnitude::Finite(b, b_exponent)) => {
                Real::finite(is_negative, a * b, a_exponent + b_exponent)
            }
            _ if self.is_nan() || other.is_nan() || self.is_zero() || other.is_zero() => Real::NAN,
            _ => Real::infinity(is_negative),
        }
    }

    pub fn divide(&self, other: &Real) -> Real {
        let is_negative = self.is_negative != other.is_negative;
        match (&self.magnitude, &other.magnitude) {
            (Magnitude::NaN, _) | (_, Magnitude::NaN) | (Magnitude::Infinite, Magnitude::Infinite) => {
                Real::NAN
            }
            (_, Magnitude::Infinite) => Real::finite(is_negative, BigUint::ZERO, 0),
            _ if self.is_zero() && other.is_zero() => Real::NAN,
            (Magnitude::Finite(a, a_exponent), Magnitude::Finite(b, b_exponent)) if !other.is_zero() => {
                let shift = INEXACT_BITS + b.bits();
                let dividend = a << shift;
                let quotient = &dividend / b;
                let is_inexact = &quotient * b != dividend;
                Real::finite(
                    is_negative,
                    quotient * 2u8 + u8::from(is_inexact),
                    a_exponent - b_exponent - shift as i64 - 1,
                )
            }
            _ => Real::infinity(is_negative),
        }
    }

    /// As `fmod` gives it.
    pub fn remainder(&self, other: &Real) -> Real {
        if !self.is_finite() || other.is_nan() || other.is_zero() {
            return Real::NAN;
        }
        match self.aligned(other) {
            Some((a, b, exponent)) => Real::finite(self.is_negative, (a % b).into_parts().1, exponent),
            None => self.clone(),
        }
    }

    pub fn square_root(&self) -> Real {
        match &self.magnitude {
            _ if self.is_zero() => self.clone(),
            _ if self.is_negative => Real::NAN,
            Magnitude::Finite(significand, exponent) => {
                let shift = 2 * INEXACT_BITS as i64 + exponent.rem_euclid(2);
                let square = significand << shift;
                let root = square.sqrt();
                let is_inexact = &root * &root != square;
                Real::finite(false, root * 2u8 + u8::from(is_inexact), (exponent - shift) / 2 - 1)
            }
            _ => self.clone(),
        }
    }

    pub fn compare(&self, other: &Real) -> Option<Ordering> {
        if self.is_nan() || other.is_nan() {
            return None;
        }
        let rank = |real: &Real| i8::from(!real.is_finite()) * if real.is_negative { -1 } else { 1 };
        Some(self.aligned(other).map_or_else(|| rank(self).cmp(&rank(other)), |(a, b, _)| a.cmp(&b)))
    }

    /// The magnitude of a finite value times `10^decimals`, as an integer.
    pub fn whole(&self, decimals: i64, rounding: Rounding) -> Option<BigUint> {
        let Magnitude::Finite(significand, exponent) = &self.magnitude else { return None };
        let dividend = (significand * power(10, decimals)) << (*exponent).max(0);
        Some(rounding.divide(&dividend, &(power(10, -decimals) << (-exponent).max(0)), self.is_negative))
    }

    pub fn rounded(&self, rounding: Rounding) -> Real {
        self.whole(0, rounding).map_or_else(|| self.clone(), |whole| Real::finite(self.is_negative, whole, 0))
    }

    /// `None` if the result doesn't fit.
    pub fn to_int(&self, width: u32, sign: Sign, rounding: Rounding) -> Option<Int> {
        let whole = self.whole(0, rounding).filter(|whole| whole.bits() <= width.into())?;
        let magnitude = Int::from_big(width, whole);
        let is_negative = self.is_negative && !magnitude.is_zero();
        let value = if is_negative { -&magnitude } else { magnitude };
        (is_negative == (sign == Sign::Signed && value.is_negative())).then_some(value)
    }

    /// The leading `count` decimal digits of a finite magnitude, and the power of ten of the first.
    pub fn decimal_digits(&self, count: usize) -> (String, i64) {
        let Some(binary_digits) = self.binary_digits() else { return ("0".repeat(count), 0) };
        let mut exponent = ((binary_digits - 1) as f64 * std::f64::consts::LOG10_2).floor() as i64;
        loop {
            let digits =
                self.whole(count as i64 - 1 - exponent, Rounding::HalfEven).unwrap_or_default().to_string();
            if digits.len() <= count {
                return (digits, exponent);
            }
            exponent += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::choices::mix;

    #[test]
    fn arithmetic_agrees_with_the_processor_at_its_own_precision() {
        let double = Encoding::from(Format::Double);
        let special = [0.0, -0.0, 1.0, -1.5, f64::MAX, f64::MIN_POSITIVE, 5e-324, f64::INFINITY, f64::NAN];
        let value = |index: u64| match index % 3 {
            0 => special[mix(index, 1) as usize % special.len()],
            1 => f64::from_bits(mix(index, 2)),
            _ => f64::from_bits((mix(index, 3) >> 9) | (1f64.to_bits() - (1 << 54))),
        };
        for index in 0..20_000 {
            let [x, y, z] = [0, 1, 2].map(|position| value(mix(index, position)));
            let [a, b, c] = [x, y, z].map(|it| Real::decode(double, it.to_bits().into()));
            for (real, expected) in [
                (a.add(&b), x + y),
                (a.multiply(&b), x * y),
                (a.divide(&b), x / y),
                (a.remainder(&b), x % y),
                (a.square_root(), x.sqrt()),
                (a.multiply(&b).add(&c), x.mul_add(y, z)),
                (a.rounded(Rounding::Down), x.floor()),
                (a.rounded(Rounding::HalfAway), x.round()),
                (a.rounded(Rounding::HalfEven), x.round_ties_even()),
            ] {
                let bits = real.encode(double) as u64;
                assert!(
                    bits == expected.to_bits() || real.is_nan() && expected.is_nan(),
                    "{x:e} {y:e} {z:e}: {expected:e}"
                );
            }
            assert_eq!(a.compare(&b), x.partial_cmp(&y));
            assert_eq!(double.class(x.to_bits().into()), Format::Double.class(x.to_bits()));
        }
    }

    #[test]
    fn a_third_has_the_known_bits_in_both_wide_formats() {
        let third =
            Real::from_decimal(false, 1u8.into(), 0).divide(&Real::from_decimal(false, 30u8.into(), -1));
        assert_eq!(third.encode(Encoding::X87), 0x3ffd_aaaa_aaaa_aaaa_aaab);
        assert_eq!(third.encode(Encoding::QUADRUPLE), 0x3ffd_5555_5555_5555_5555_5555_5555_5555);
        assert_eq!(third.decimal_digits(3), ("333".to_owned(), -1));
    }
}
