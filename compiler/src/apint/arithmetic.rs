//! Operations that wrap, and comparisons.

use std::cmp::Ordering;

use super::{ApInt, Bits, words};

impl ApInt {
    #[inline]
    fn combine(
        &self,
        other: &Self,
        narrow: impl FnOnce(u128, u128) -> u128,
        wide: impl FnOnce(&[u64], &[u64]) -> Vec<u64>,
    ) -> Self {
        debug_assert_eq!(self.width, other.width);
        match (&self.bits, &other.bits) {
            (Bits::Narrow(a), Bits::Narrow(b)) => Self::new(self.width, narrow(*a, *b)),
            _ => self.combine_wide(other, wide),
        }
    }

    /// Kept out of line, so that the usual case is small enough to be inlined.
    #[cold]
    #[inline(never)]
    fn combine_wide(&self, other: &Self, operation: impl FnOnce(&[u64], &[u64]) -> Vec<u64>) -> Self {
        Self::from_words(self.width, &operation(&self.words(), &other.words()))
    }

    /// Bitwise and.
    pub fn and(&self, other: &Self) -> Self {
        self.combine(other, |a, b| a & b, |a, b| words::zip(a, b, |a, b| a & b))
    }

    /// Bitwise or.
    pub fn or(&self, other: &Self) -> Self {
        self.combine(other, |a, b| a | b, |a, b| words::zip(a, b, |a, b| a | b))
    }

    /// Bitwise exclusive or.
    pub fn xor(&self, other: &Self) -> Self {
        self.combine(other, |a, b| a ^ b, |a, b| words::zip(a, b, |a, b| a ^ b))
    }

    /// Every bit flipped.
    pub fn not(&self) -> Self {
        self.combine(self, |a, _| !a, |a, b| words::zip(a, b, |a, _| !a))
    }

    /// The wrapping sum.
    pub fn add(&self, other: &Self) -> Self {
        self.combine(other, u128::wrapping_add, words::add)
    }

    /// The wrapping difference.
    pub fn sub(&self, other: &Self) -> Self {
        self.combine(other, u128::wrapping_sub, words::sub)
    }

    /// The wrapping product.
    pub fn mul(&self, other: &Self) -> Self {
        self.combine(other, u128::wrapping_mul, words::mul)
    }

    /// The wrapping sum with a small signed number.
    pub fn plus(&self, step: i64) -> Self {
        self.add(&Self::signed(self.width, step.into()))
    }

    /// The wrapping negation.
    pub fn neg(&self) -> Self {
        Self::zero(self.width).sub(self)
    }

    /// The magnitude of the signed value, which is exact when read as unsigned.
    pub fn abs(&self) -> Self {
        if self.is_negative() { self.neg() } else { self.clone() }
    }

    /// The unsigned quotient and remainder, unless the divisor is zero.
    pub fn udiv_rem(&self, divisor: &Self) -> Option<(Self, Self)> {
        if divisor.is_zero() {
            return None;
        }
        let quotient = self.combine(divisor, |a, b| a / b, words::div);
        let remainder = self.sub(&quotient.mul(divisor));
        Some((quotient, remainder))
    }

    /// The signed quotient and remainder, unless the divisor is zero or the quotient overflows.
    pub fn sdiv_rem(&self, divisor: &Self) -> Option<(Self, Self)> {
        if self.is_signed_min() && divisor.is_ones() {
            return None;
        }
        let (quotient, remainder) = self.abs().udiv_rem(&divisor.abs())?;
        Some((
            if self.is_negative() == divisor.is_negative() { quotient } else { quotient.neg() },
            if self.is_negative() { remainder.neg() } else { remainder },
        ))
    }

    /// Shifted left; zero if `amount` is the width or more.
    pub fn shl(&self, amount: u32) -> Self {
        self.combine(self, |a, _| a.unbounded_shl(amount), |a, _| words::shl(a, amount))
    }

    /// Shifted right, filling with zeros.
    pub fn lshr(&self, amount: u32) -> Self {
        self.combine(self, |a, _| a.unbounded_shr(amount), |a, _| words::shr(a, amount))
    }

    /// Shifted right, filling with the sign.
    pub fn ashr(&self, amount: u32) -> Self {
        if self.is_negative() { self.not().lshr(amount).not() } else { self.lshr(amount) }
    }

    /// Zero-extended or truncated.
    pub fn zext_or_trunc(&self, width: u32) -> Self {
        match &self.bits {
            Bits::Narrow(value) => Self::new(width, *value),
            Bits::Wide(words) => Self::from_words(width, words),
        }
    }

    /// Sign-extended or truncated.
    pub fn sext_or_trunc(&self, width: u32) -> Self {
        if width > self.width { self.sext(width) } else { self.zext_or_trunc(width) }
    }

    pub(super) fn sext(&self, width: u32) -> Self {
        if self.is_negative() { self.not().zext_or_trunc(width).not() } else { self.zext_or_trunc(width) }
    }

    /// The order of the unsigned values.
    pub fn ucmp(&self, other: &Self) -> Ordering {
        match (&self.bits, &other.bits) {
            (Bits::Wide(a), Bits::Wide(b)) => words::compare(a, b),
            _ => self.low_u128().cmp(&other.low_u128()),
        }
    }

    /// The order of the signed values.
    pub fn scmp(&self, other: &Self) -> Ordering {
        other.is_negative().cmp(&self.is_negative()).then_with(|| self.ucmp(other))
    }

    /// The bits in reverse order.
    pub fn reverse_bits(&self) -> Self {
        self.reverse_with(u64::reverse_bits)
    }

    /// The bytes in reverse order. The width must be a whole number of bytes.
    pub fn swap_bytes(&self) -> Self {
        self.reverse_with(u64::swap_bytes)
    }

    fn reverse_with(&self, reverse_word: fn(u64) -> u64) -> Self {
        let words: Vec<u64> = self.words().into_iter().rev().map(reverse_word).collect();
        let padded = words.len() as u32 * 64;
        Self::from_words(padded, &words).lshr(padded - self.width).zext_or_trunc(self.width)
    }
}
