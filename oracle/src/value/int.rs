//! Two's-complement integers of any width. Up to 128 bits they never allocate.

#![allow(missing_docs, reason = "public only in the hidden module `numbers`")]

use std::cmp::Ordering;
use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Neg, Not, Sub};

use num_bigint::{BigInt, BigUint};

/// How the top bit of an integer is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    Signed,
    Unsigned,
}

/// An integer of a fixed width. Operators wrap, and need operands of equal width.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Int {
    width: u32,
    digits: Digits,
}

/// Bits above the width are zero, and the width alone decides the variant.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Digits {
    Small(u128),
    Big(Box<BigUint>),
}

impl Digits {
    #[cold]
    fn big(value: u128) -> Digits {
        Digits::Big(Box::new(value.into()))
    }
}

/// The `width` lowest bits of a word, for widths from 1 to 64.
#[inline]
pub(crate) fn low_bits(width: u32) -> u64 {
    u64::MAX >> (64 - width)
}

impl Int {
    #[inline]
    pub fn new(width: u32, value: impl Into<u128>) -> Int {
        let value = value.into();
        let digits = match width {
            0..128 => Digits::Small(value & ((1 << width) - 1)),
            128 => Digits::Small(value),
            _ => Digits::big(value),
        };
        Int { width, digits }
    }

    pub fn from_signed(width: u32, value: i64) -> Int {
        Int::new(64, value as u64).resize(width, Sign::Signed)
    }

    /// Little-endian words; missing ones are zero and excess bits are dropped.
    pub fn from_words(width: u32, words: impl DoubleEndedIterator<Item = u64>) -> Int {
        if width <= 128 {
            return Int::new(width, words.rev().fold(0, |high, word| high << 64 | u128::from(word)));
        }
        Int::from_big(
            width,
            BigUint::new(words.flat_map(|word| [word as u32, (word >> 32) as u32]).collect()),
        )
    }

    #[cold]
    pub(super) fn from_big(width: u32, mut value: BigUint) -> Int {
        if width <= 128 {
            return Int::from_words(width, value.to_u64_digits().into_iter());
        }
        if value.bits() > u64::from(width) {
            value &= (BigUint::from(1u8) << width) - 1u8;
        }
        Int { width, digits: Digits::Big(Box::new(value)) }
    }

    #[inline]
    pub fn zero(width: u32) -> Int {
        Int::new(width, 0u8)
    }

    pub fn ones(width: u32) -> Int {
        !&Int::zero(width)
    }

    /// The `count` lowest bits set.
    pub fn low_mask(width: u32, count: u32) -> Int {
        !&Int::ones(width).shl(count)
    }

    pub fn min_value(width: u32, sign: Sign) -> Int {
        Int::new(width, sign == Sign::Signed).shl(width - 1)
    }

    pub fn max_value(width: u32, sign: Sign) -> Int {
        !&Int::min_value(width, sign)
    }

    #[inline]
    pub fn width(&self) -> u32 {
        self.width
    }

    #[cold]
    pub(super) fn big(&self) -> BigUint {
        match &self.digits {
            Digits::Small(value) => (*value).into(),
            Digits::Big(value) => (**value).clone(),
        }
    }

    /// The value in decimal, read as signed.
    pub fn to_decimal(&self) -> String {
        let magnitude = BigInt::from(self.magnitude(Sign::Signed).big());
        if self.is_negative() { -magnitude } else { magnitude }.to_string()
    }

    #[inline]
    pub fn word(&self, index: usize) -> u64 {
        match &self.digits {
            Digits::Small(value) if index < 2 => (value >> (64 * index)) as u64,
            Digits::Small(_) => 0,
            Digits::Big(value) => value.iter_u64_digits().nth(index).unwrap_or(0),
        }
    }

    pub fn low_u128(&self) -> u128 {
        u128::from(self.word(1)) << 64 | u128::from(self.word(0))
    }

    /// The unsigned value, or `u64::MAX` if it is larger.
    pub fn saturating_u64(&self) -> u64 {
        if self.significant_bits() > 64 { u64::MAX } else { self.word(0) }
    }

    #[inline]
    pub fn is_zero(&self) -> bool {
        match &self.digits {
            Digits::Small(value) => *value == 0,
            Digits::Big(value) => value.bits() == 0,
        }
    }

    pub fn bit(&self, index: u32) -> bool {
        self.word(index as usize / 64) >> (index % 64) & 1 == 1
    }

    pub fn is_negative(&self) -> bool {
        self.bit(self.width - 1)
    }

    #[inline]
    pub fn significant_bits(&self) -> u32 {
        match &self.digits {
            Digits::Small(value) => 128 - value.leading_zeros(),
            Digits::Big(value) => value.bits() as u32,
        }
    }

    pub fn leading_zeros(&self) -> u32 {
        self.width - self.significant_bits()
    }

    pub fn trailing_zeros(&self) -> u32 {
        match &self.digits {
            Digits::Small(value) => value.trailing_zeros().min(self.width),
            Digits::Big(value) => value.trailing_zeros().map_or(self.width, |count| count as u32),
        }
    }

    pub fn count_ones(&self) -> u32 {
        match &self.digits {
            Digits::Small(value) => value.count_ones(),
            Digits::Big(value) => value.count_ones() as u32,
        }
    }

    #[inline]
    fn combine(
        &self,
        other: &Int,
        small: impl FnOnce(u128, u128) -> u128,
        big: impl FnOnce(BigUint, BigUint) -> BigUint,
    ) -> Int {
        match (&self.digits, &other.digits) {
            (Digits::Small(a), Digits::Small(b)) => Int::new(self.width, small(*a, *b)),
            _ => self.combine_big(other, big),
        }
    }

    /// Kept out of line, so that the usual case is small enough to be inlined.
    #[cold]
    #[inline(never)]
    fn combine_big(&self, other: &Int, operation: impl FnOnce(BigUint, BigUint) -> BigUint) -> Int {
        Int::from_big(self.width, operation(self.big(), other.big()))
    }

    /// Shifts of the whole width or more leave nothing of the value.
    pub fn shl(&self, amount: u32) -> Int {
        match &self.digits {
            _ if amount >= self.width => Int::zero(self.width),
            Digits::Small(value) => Int::new(self.width, value << amount),
            Digits::Big(value) => Int::from_big(self.width, &**value << amount),
        }
    }

    pub fn shr(&self, amount: u32, sign: Sign) -> Int {
        match &self.digits {
            _ if sign == Sign::Signed && self.is_negative() => !&(!self).shr(amount, Sign::Unsigned),
            _ if amount >= self.width => Int::zero(self.width),
            Digits::Small(value) => Int::new(self.width, value >> amount),
            Digits::Big(value) => Int::from_big(self.width, &**value >> amount),
        }
    }

    /// Truncates or extends.
    pub fn resize(&self, width: u32, sign: Sign) -> Int {
        match &self.digits {
            _ if sign == Sign::Signed && self.is_negative() => !&(!self).resize(width, Sign::Unsigned),
            Digits::Small(value) => Int::new(width, *value),
            Digits::Big(_) => Int::from_big(width, self.big()),
        }
    }

    /// Whether truncation to `width` keeps the value.
    pub fn fits(&self, width: u32, sign: Sign) -> bool {
        self.resize(width, sign).resize(self.width, sign) == *self
    }

    /// The nearest value of the narrower `width`.
    pub fn saturate(&self, width: u32, sign: Sign) -> Int {
        if self.fits(width, sign) {
            self.resize(width, sign)
        } else if sign == Sign::Signed && self.is_negative() {
            Int::min_value(width, sign)
        } else {
            Int::max_value(width, sign)
        }
    }

    /// The absolute value, to be read as unsigned.
    pub fn magnitude(&self, sign: Sign) -> Int {
        if sign == Sign::Signed && self.is_negative() { -self } else { self.clone() }
    }

    pub fn compare(&self, other: &Int, sign: Sign) -> Ordering {
        if sign == Sign::Signed && self.is_negative() != other.is_negative() {
            return other.is_negative().cmp(&self.is_negative());
        }
        match (&self.digits, &other.digits) {
            (Digits::Small(a), Digits::Small(b)) => a.cmp(b),
            _ => self.big().cmp(&other.big()),
        }
    }

    /// Quotient and remainder, rounding toward zero. The divisor must not be zero.
    pub fn divide(&self, divisor: &Int, sign: Sign) -> (Int, Int) {
        let (a, b) = (self.magnitude(sign), divisor.magnitude(sign));
        let quotient = a.combine(&b, |a, b| a / b, |a, b| a / b);
        let negative = sign == Sign::Signed && self.is_negative() != divisor.is_negative();
        let quotient = if negative { -&quotient } else { quotient };
        let remainder = self - &(&quotient * divisor);
        (quotient, remainder)
    }

    /// The exact product, at twice the width.
    pub fn widening_mul(&self, other: &Int, sign: Sign) -> Int {
        &self.resize(2 * self.width, sign) * &other.resize(2 * self.width, sign)
    }

    pub fn mul_overflows(&self, other: &Int, sign: Sign) -> bool {
        !self.widening_mul(other, sign).fits(self.width, sign)
    }

    pub fn swap_bytes(&self) -> Int {
        self.reverse_words(u64::swap_bytes)
    }

    pub fn reverse_bits(&self) -> Int {
        self.reverse_words(u64::reverse_bits)
    }

    fn reverse_words(&self, reverse: fn(u64) -> u64) -> Int {
        let words = self.width.div_ceil(64);
        Int::from_words(64 * words, (0..words as usize).rev().map(|index| reverse(self.word(index))))
            .shr(64 * words - self.width, Sign::Unsigned)
            .resize(self.width, Sign::Unsigned)
    }
}

impl From<bool> for Int {
    fn from(value: bool) -> Int {
        Int::new(1, value)
    }
}

macro_rules! wrapping_operator {
    ($($trait:ident $method:ident: $small:expr;)*) => {$(
        impl $trait for &Int {
            type Output = Int;

            #[inline]
            fn $method(self, other: &Int) -> Int {
                self.combine(other, $small, $trait::$method)
            }
        }
    )*};
}

wrapping_operator! {
    Add add: u128::wrapping_add;
    Mul mul: u128::wrapping_mul;
    BitAnd bitand: BitAnd::bitand;
    BitOr bitor: BitOr::bitor;
    BitXor bitxor: BitXor::bitxor;
}

impl Sub for &Int {
    type Output = Int;

    #[inline]
    fn sub(self, other: &Int) -> Int {
        let borrowing = |a: BigUint, b| a.add(BigUint::from(1u8) << self.width).sub(b);
        self.combine(other, u128::wrapping_sub, borrowing)
    }
}

impl Neg for &Int {
    type Output = Int;

    fn neg(self) -> Int {
        Int::zero(self.width).sub(self)
    }
}

impl Not for &Int {
    type Output = Int;

    #[inline]
    fn not(self) -> Int {
        match &self.digits {
            Digits::Small(value) => Int::new(self.width, !value),
            Digits::Big(value) => {
                Int::from_big(self.width, (BigUint::from(1u8) << self.width) - 1u8 - &**value)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use quickcheck::quickcheck;

    use super::*;

    fn int(width: u8, words: (u64, u64, u64, u64)) -> Int {
        Int::from_words(u32::from(width) + 1, <[u64; 4]>::from(words).into_iter())
    }

    quickcheck! {
        fn agrees_with_i32(a: i32, b: i32) -> bool {
            let [x, y] = [a, b].map(|value| Int::from_signed(32, value.into()));
            let quotient = a.checked_div(b).map(|quotient| Int::from_signed(32, quotient.into()));
            x.mul_overflows(&y, Sign::Signed) == a.checked_mul(b).is_none()
                && x.mul_overflows(&y, Sign::Unsigned) == (a as u32).checked_mul(b as u32).is_none()
                && x.compare(&y, Sign::Signed) == a.cmp(&b)
                && x.swap_bytes().word(0) as i32 == a.swap_bytes()
                && x.to_decimal() == a.to_string()
                && quotient.is_none_or(|quotient| x.divide(&y, Sign::Signed).0 == quotient)
        }

        fn wide_arithmetic_truncates_to_narrow(a: i128, b: i128) -> bool {
            let [x, y] = [a, b].map(|value| Int::new(128, value as u128).resize(200, Sign::Signed));
            (&x + &y).low_u128() as i128 == a.wrapping_add(b)
                && (&x - &y).low_u128() as i128 == a.wrapping_sub(b)
                && (&x * &y).low_u128() as i128 == a.wrapping_mul(b)
                && x.shr(9, Sign::Signed).low_u128() as i128 == a >> 9
        }

        fn remainder_is_smaller_than_divisor(width: u8, a: (u64, u64, u64, u64), b: (u64, u64, u64, u64)) -> bool {
            let (a, b) = (int(width, a), int(width, b));
            b.is_zero() || [Sign::Signed, Sign::Unsigned].into_iter().all(|sign| {
                a.divide(&b, sign).1.magnitude(sign).compare(&b.magnitude(sign), Sign::Unsigned).is_lt()
            })
        }

        fn reversal_swaps_the_ends(width: u8, a: (u64, u64, u64, u64)) -> bool {
            let a = int(width, a);
            a.reverse_bits().reverse_bits() == a && a.reverse_bits().leading_zeros() == a.trailing_zeros()
        }
    }
}
