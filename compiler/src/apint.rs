//! Two's-complement integers of any width, for constant folding.
//!
//! The oracle has its own arithmetic on purpose: a bug in shared code would cancel out.

mod arithmetic;
mod signedness;
mod words;

use std::fmt;

use irhound_ir::{Constant, IntConst};

pub(crate) use signedness::Signedness;

/// An integer of a fixed bit width. It has no sign: each operation says how it reads its operands.
///
/// Operations on two integers require equal widths, and wrap.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct ApInt {
    width: u32,
    bits: Bits,
}

/// The bits above the width are always zero, so that equality can be derived.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Bits {
    Narrow(u128),
    Wide(Box<[u64]>),
}

/// The mask of the low `count` bits, for a count up to 128.
pub(crate) const fn low_mask(count: u32) -> u128 {
    if count >= 128 { u128::MAX } else { (1 << count) - 1 }
}

impl ApInt {
    /// `value`, truncated or zero-extended to `width` bits.
    #[inline]
    pub fn new(width: u32, value: u128) -> Self {
        if width <= 128 {
            Self { width, bits: Bits::Narrow(value & low_mask(width)) }
        } else {
            Self::from_words(width, &[value as u64, (value >> 64) as u64])
        }
    }

    /// `value`, truncated or sign-extended to `width` bits.
    #[inline]
    pub fn signed(width: u32, value: i128) -> Self {
        if width <= 128 { Self::new(width, value as u128) } else { Self::new(128, value as u128).sext(width) }
    }

    /// The integer with these 64-bit words, least significant first, truncated or zero-extended.
    #[cold]
    pub fn from_words(width: u32, words: &[u64]) -> Self {
        let word = |index| words.get(index).copied().unwrap_or(0);
        if width <= 128 {
            return Self::new(width, u128::from(word(0)) | u128::from(word(1)) << 64);
        }
        let count = width.div_ceil(64) as usize;
        let mut words: Box<[u64]> = (0..count).map(word).collect();
        words[count - 1] &= u64::MAX >> (count as u32 * 64 - width);
        Self { width, bits: Bits::Wide(words) }
    }

    /// An integer constant, or the one that fills every lane of a vector.
    #[inline]
    pub fn of_splat(constant: &Constant) -> Option<Self> {
        match constant {
            Constant::Int(int) => Some(int.into()),
            _ => Self::of_vector(constant),
        }
    }

    fn of_vector(constant: &Constant) -> Option<Self> {
        constant.splat_value()?.as_int().map(Self::from)
    }

    /// Zero.
    pub fn zero(width: u32) -> Self {
        Self::new(width, 0)
    }

    /// One.
    pub fn one(width: u32) -> Self {
        Self::new(width, 1)
    }

    /// All bits set: -1, and the largest unsigned value.
    pub fn ones(width: u32) -> Self {
        Self::signed(width, -1)
    }

    /// The smallest signed value: only the sign bit set.
    pub fn signed_min(width: u32) -> Self {
        Self::one(width).shl(width - 1)
    }

    /// The largest signed value.
    pub fn signed_max(width: u32) -> Self {
        Self::signed_min(width).not()
    }

    /// The low `count` bits set.
    pub fn low_bits(width: u32, count: u32) -> Self {
        Self::ones(width).shl(count).not()
    }

    /// The number of bits.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The 64-bit word at `index`, counted from the least significant; zero beyond the width.
    pub fn word(&self, index: usize) -> u64 {
        match &self.bits {
            Bits::Narrow(value) if index < 2 => (value >> (64 * index)) as u64,
            Bits::Narrow(_) => 0,
            Bits::Wide(words) => words.get(index).copied().unwrap_or(0),
        }
    }

    /// All 64-bit words, least significant first.
    pub fn words(&self) -> Vec<u64> {
        (0..self.width.div_ceil(64) as usize).map(|index| self.word(index)).collect()
    }

    /// The low 128 bits.
    pub fn low_u128(&self) -> u128 {
        match self.bits {
            Bits::Narrow(value) => value,
            Bits::Wide(_) => u128::from(self.word(0)) | u128::from(self.word(1)) << 64,
        }
    }

    /// The unsigned value, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        (self.active_bits() <= 64).then(|| self.word(0))
    }

    /// The signed value, if it fits.
    pub fn to_i64(&self) -> Option<i64> {
        (self.significant_bits() <= 64).then(|| self.sext_or_trunc(64).word(0) as i64)
    }

    /// The unsigned value, if it is less than the width and so a valid shift amount.
    pub fn to_shift_amount(&self) -> Option<u32> {
        self.to_u64().filter(|&amount| amount < u64::from(self.width)).map(|amount| amount as u32)
    }

    /// The unsigned value modulo the width, as a funnel shift reads its amount.
    pub fn modulo_width(&self) -> u32 {
        self.udiv_rem(&Self::new(self.width, self.width.into())).map_or(0, |(_, rest)| rest.word(0) as u32)
    }

    /// Whether the bit at `index` is set.
    pub fn bit(&self, index: u32) -> bool {
        self.word(index as usize / 64) >> (index % 64) & 1 == 1
    }

    /// Whether no bit is set.
    pub fn is_zero(&self) -> bool {
        match &self.bits {
            Bits::Narrow(value) => *value == 0,
            Bits::Wide(words) => words.iter().all(|&word| word == 0),
        }
    }

    /// Whether the unsigned value is 1.
    pub fn is_one(&self) -> bool {
        self.active_bits() == 1
    }

    /// Whether every bit is set.
    pub fn is_ones(&self) -> bool {
        match self.bits {
            Bits::Narrow(value) => value == low_mask(self.width),
            Bits::Wide(_) => self.count_ones() == self.width,
        }
    }

    /// Whether the sign bit is set.
    pub fn is_negative(&self) -> bool {
        self.bit(self.width - 1)
    }

    /// Whether this is the smallest signed value.
    pub fn is_signed_min(&self) -> bool {
        self.trailing_zeros() == self.width - 1
    }

    /// The position of the only set bit, if the unsigned value is a power of two.
    pub fn exact_log2(&self) -> Option<u32> {
        (self.count_ones() == 1).then(|| self.trailing_zeros())
    }

    /// The number of set bits.
    pub fn count_ones(&self) -> u32 {
        match &self.bits {
            Bits::Narrow(value) => value.count_ones(),
            Bits::Wide(words) => words.iter().map(|word| word.count_ones()).sum(),
        }
    }

    /// The number of bits that the unsigned value needs.
    pub fn active_bits(&self) -> u32 {
        match &self.bits {
            Bits::Narrow(value) => 128 - value.leading_zeros(),
            Bits::Wide(words) => words::active_bits(words),
        }
    }

    /// The number of bits that the signed value needs.
    pub fn significant_bits(&self) -> u32 {
        1 + if self.is_negative() { self.not().active_bits() } else { self.active_bits() }
    }

    /// The number of zeros above the highest set bit.
    pub fn leading_zeros(&self) -> u32 {
        self.width - self.active_bits()
    }

    /// The number of zeros below the lowest set bit; the width for zero.
    pub fn trailing_zeros(&self) -> u32 {
        match &self.bits {
            Bits::Narrow(value) => value.trailing_zeros().min(self.width),
            Bits::Wide(words) => words
                .iter()
                .position(|&word| word != 0)
                .map_or(self.width, |index| index as u32 * 64 + words[index].trailing_zeros()),
        }
    }
}

impl From<&IntConst> for ApInt {
    #[inline]
    fn from(int: &IntConst) -> Self {
        match int.width() {
            width @ ..=128 => Self { width, bits: Bits::Narrow(int.low_bits()) },
            width => Self::from_words(width, int.words()),
        }
    }
}

impl From<ApInt> for Constant {
    fn from(int: ApInt) -> Self {
        Self::Int(match &int.bits {
            Bits::Narrow(value) => IntConst::new(int.width, *value),
            Bits::Wide(words) => IntConst::from_words(int.width, words),
        })
    }
}

impl fmt::Debug for ApInt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "i{} 0x", self.width)?;
        self.words().iter().rev().try_for_each(|word| write!(f, "{word:016x}"))
    }
}

#[cfg(test)]
mod tests;
