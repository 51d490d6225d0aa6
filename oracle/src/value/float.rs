//! The IEEE 754 binary formats, as bit patterns.
//!
//! Arithmetic is done in `f64` and rounded again. For the basic operations that second rounding is
//! harmless, because `f64` has more than twice the precision of `float`.

#![allow(missing_docs, reason = "public only in the hidden module `numbers`")]

use super::int::{Int, Sign, low_bits};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    Half,
    /// `bfloat`
    Brain,
    Single,
    Double,
}

impl Format {
    /// The IEEE format of this width.
    pub fn of_width(width: u32) -> Option<Format> {
        [Format::Half, Format::Single, Format::Double].into_iter().find(|format| format.width() == width)
    }

    pub fn width(self) -> u32 {
        match self {
            Format::Half | Format::Brain => 16,
            Format::Single => 32,
            Format::Double => 64,
        }
    }

    pub fn fraction_width(self) -> u32 {
        match self {
            Format::Half => 10,
            Format::Brain => 7,
            Format::Single => 23,
            Format::Double => 52,
        }
    }

    fn bias(self) -> i64 {
        (1 << (self.width() - self.fraction_width() - 2)) - 1
    }

    pub fn sign_bit(self) -> u64 {
        1 << (self.width() - 1)
    }

    pub fn quiet_bit(self) -> u64 {
        1 << (self.fraction_width() - 1)
    }

    pub fn fraction_mask(self) -> u64 {
        low_bits(self.fraction_width())
    }

    /// Positive infinity, which is also the mask of the exponent.
    pub fn infinity(self) -> u64 {
        (self.sign_bit() - 1) & !self.fraction_mask()
    }

    pub fn least_normal(self) -> u64 {
        self.fraction_mask() + 1
    }

    pub fn is_finite(self, bits: u64) -> bool {
        self.magnitude(bits) < self.infinity()
    }

    pub fn quiet_nan(self) -> u64 {
        self.infinity() | self.quiet_bit()
    }

    pub fn magnitude(self, bits: u64) -> u64 {
        bits & (self.sign_bit() - 1)
    }

    pub fn is_nan(self, bits: u64) -> bool {
        self.magnitude(bits) > self.infinity()
    }

    pub fn is_signalling(self, bits: u64) -> bool {
        self.is_nan(bits) && bits & self.quiet_bit() == 0
    }

    pub fn is_infinite(self, bits: u64) -> bool {
        self.magnitude(bits) == self.infinity()
    }

    pub fn is_zero(self, bits: u64) -> bool {
        self.magnitude(bits) == 0
    }

    pub fn is_subnormal(self, bits: u64) -> bool {
        bits & self.infinity() == 0 && !self.is_zero(bits)
    }

    /// The one bit that describes the value in the masks of `llvm.is.fpclass` and `nofpclass`.
    pub fn class(self, bits: u64) -> u16 {
        if self.is_nan(bits) {
            return if self.is_signalling(bits) { 1 } else { 2 };
        }
        let distance_from_zero = match self.magnitude(bits) {
            0 => 0,
            _ if self.is_subnormal(bits) => 1,
            _ if self.is_infinite(bits) => 3,
            _ => 2,
        };
        if bits & self.sign_bit() == 0 { 64 << distance_from_zero } else { 32 >> distance_from_zero }
    }

    /// A finite magnitude as `significand * 2^exponent`.
    pub fn decompose(self, bits: u64) -> (u64, i64) {
        let biased = (self.magnitude(bits) >> self.fraction_width()) as i64;
        let significand = bits & self.fraction_mask() | u64::from(biased != 0) << self.fraction_width();
        (significand, biased.max(1) - self.bias() - i64::from(self.fraction_width()))
    }

    /// The magnitude nearest to `significand * 2^exponent`, with ties going to even.
    pub fn compose(self, significand: u64, exponent: i64) -> u64 {
        if significand == 0 {
            return 0;
        }
        let top = exponent + 63 - i64::from(significand.leading_zeros());
        if top > self.bias() {
            return self.infinity();
        }
        let biased = (top + self.bias()).max(1);
        let dropped = biased - self.bias() - i64::from(self.fraction_width()) - exponent;
        let kept = match dropped {
            ..=0 => significand << -dropped,
            1..=64 => {
                let wide = u128::from(significand);
                ((wide + (1 << (dropped - 1)) - 1 + (wide >> dropped & 1)) >> dropped) as u64
            }
            _ => 0,
        };
        // The implicit bit, and any carry out of the rounding, add to the exponent.
        (((biased - 1) as u64) << self.fraction_width()) + kept
    }

    /// The exact value. A NaN loses its payload.
    pub fn value(self, bits: u64) -> f64 {
        match self {
            Format::Double => f64::from_bits(bits),
            Format::Single => f32::from_bits(bits as u32).into(),
            Format::Half | Format::Brain => f64::from_bits(self.convert(bits, Format::Double)),
        }
    }

    pub fn round(self, value: f64) -> u64 {
        match self {
            Format::Double => value.to_bits(),
            Format::Single => (value as f32).to_bits().into(),
            Format::Half | Format::Brain => Format::Double.convert(value.to_bits(), self),
        }
    }

    /// Rounds to another format. A NaN is quieted and keeps its leading payload.
    pub fn convert(self, bits: u64, to: Format) -> u64 {
        let magnitude = if self.is_nan(bits) {
            to.quiet_nan() | bits << (64 - self.fraction_width()) >> (64 - to.fraction_width())
        } else if self.is_infinite(bits) {
            to.infinity()
        } else {
            let (significand, exponent) = self.decompose(bits);
            to.compose(significand, exponent)
        };
        if bits & self.sign_bit() == 0 { magnitude } else { magnitude | to.sign_bit() }
    }

    pub fn round_int(self, value: &Int, sign: Sign) -> u64 {
        let magnitude = value.magnitude(sign);
        let dropped = magnitude.significant_bits().saturating_sub(64);
        let inexact = magnitude.trailing_zeros() < dropped;
        let bits =
            self.compose(magnitude.shr(dropped, Sign::Unsigned).word(0) | u64::from(inexact), dropped.into());
        if sign == Sign::Signed && value.is_negative() { bits | self.sign_bit() } else { bits }
    }

    /// Rounds toward zero; `None` if the result doesn't fit.
    pub fn truncate_to_int(self, bits: u64, width: u32, sign: Sign) -> Option<Int> {
        if self.magnitude(bits) >= self.infinity() {
            return None;
        }
        let (significand, exponent) = self.decompose(bits);
        let significand = Int::new(64, significand).shr((-exponent).max(0) as u32, Sign::Unsigned);
        let shift = exponent.max(0) as u32;
        if significand.significant_bits() + shift > width {
            return None;
        }
        let magnitude = significand.resize(width, Sign::Unsigned).shl(shift);
        let negative = bits & self.sign_bit() != 0 && !magnitude.is_zero();
        let value = if negative { -&magnitude } else { magnitude };
        (negative == (sign == Sign::Signed && value.is_negative())).then_some(value)
    }

    pub fn saturate_to_int(self, bits: u64, width: u32, sign: Sign) -> Int {
        self.truncate_to_int(bits, width, sign).unwrap_or_else(|| match bits & self.sign_bit() {
            _ if self.is_nan(bits) => Int::zero(width),
            0 => Int::max_value(width, sign),
            _ => Int::min_value(width, sign),
        })
    }

    /// `a * b + c` with one rounding.
    pub fn fused_multiply_add(self, a: u64, b: u64, c: u64) -> u64 {
        self.fused_multiply_add_values(self.value(a), self.value(b), self.value(c))
    }

    /// The same for values, which must be ones of this format.
    pub fn fused_multiply_add_values(self, a: f64, b: f64, c: f64) -> u64 {
        if self == Format::Double {
            return libm::fma(a, b, c).to_bits();
        }
        // The product is exact. Rounding the sum to odd keeps enough to round it again correctly.
        let product = a * b;
        let sum = product + c;
        let from_c = sum - product;
        let error = (product - (sum - from_c)) + (c - from_c);
        if !sum.is_finite() || error == 0.0 || sum.to_bits() & 1 == 1 {
            return self.round(sum);
        }
        self.round(if error > 0.0 { sum.next_up() } else { sum.next_down() })
    }

    /// `bits * 2^power`.
    pub fn scale(self, bits: u64, power: i64) -> u64 {
        if self.magnitude(bits) >= self.infinity() {
            return bits;
        }
        let (significand, exponent) = self.decompose(bits);
        self.compose(significand, exponent + power.clamp(-5000, 5000)) | bits & self.sign_bit()
    }
}

#[cfg(test)]
mod tests {
    use quickcheck::quickcheck;

    use super::*;

    /// Spreads quickcheck's values over all exponents.
    fn scrambled(seed: u64) -> u64 {
        seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(17)
    }

    quickcheck! {
        fn narrowing_agrees_with_the_host(seed: u64, exponent: u8) -> bool {
            let value = libm::scalbn(scrambled(seed) as f64, i32::from(exponent) - 230);
            Format::Double.convert(value.to_bits(), Format::Single) == u64::from((value as f32).to_bits())
        }

        fn integers_round_as_on_the_host(value: i128, shift: u8) -> bool {
            let value = value >> (shift % 128);
            let int = Int::new(128, value as u128);
            Format::Single.round_int(&int, Sign::Signed) == u64::from((value as f32).to_bits())
                && Format::Double.round_int(&int, Sign::Unsigned) == (value as u128 as f64).to_bits()
        }

        fn saturation_agrees_with_the_host(seed: u64) -> bool {
            let value = f32::from_bits(scrambled(seed) as u32);
            let saturate = |sign| Format::Single.saturate_to_int(value.to_bits().into(), 32, sign).word(0);
            saturate(Sign::Signed) as i32 == value as i32 && saturate(Sign::Unsigned) as u32 == value as u32
        }

        fn fusing_agrees_with_libm(a: u64, b: u64, c: u64) -> bool {
            let [a, b, c] = [a, b, c].map(|seed| scrambled(seed) as u32 & 0xc3ff_ffff);
            let expected = libm::fmaf(f32::from_bits(a), f32::from_bits(b), f32::from_bits(c));
            Format::Single.fused_multiply_add(a.into(), b.into(), c.into()) == u64::from(expected.to_bits())
        }
    }

    #[test]
    fn every_half_survives_a_round_trip() {
        for bits in (0..=0xffff).filter(|&bits| !Format::Half.is_nan(bits)) {
            assert_eq!(Format::Half.round(Format::Half.value(bits)), bits);
        }
        assert_eq!(Format::Half.round(65519.9), 0x7bff);
        assert_eq!(Format::Half.round(65520.0), 0x7c00);
    }
}
