use std::fmt;

use num_bigint::{BigInt, BigUint, Sign};
use smallvec::SmallVec;

/// The bits of an integer constant of any width. Storage only: it does no arithmetic.
#[derive(PartialEq, Eq, Hash)]
pub struct IntConst {
    width: u32,
    /// Least significant first. Bits above `width` are zero.
    words: SmallVec<[u64; 2]>,
}

impl Clone for IntConst {
    /// A derived clone would copy word by word, checking the capacity each time.
    #[inline]
    fn clone(&self) -> IntConst {
        let words = match *self.words {
            [word] => SmallVec::from_buf_and_len([word, 0], 1),
            _ => SmallVec::from_slice(&self.words),
        };
        IntConst { width: self.width, words }
    }
}

impl IntConst {
    /// `value`, truncated or zero-extended to `width` bits.
    pub fn new(width: u32, value: u128) -> IntConst {
        IntConst::from_words(width, &[value as u64, (value >> 64) as u64])
    }

    /// `value`, truncated or sign-extended to `width` bits.
    pub fn signed(width: u32, value: i128) -> IntConst {
        IntConst::filled(width, &[value as u64, (value >> 64) as u64], (value >> 127) as u64)
    }

    /// `words`, least significant first, truncated or zero-extended to `width` bits.
    pub fn from_words(width: u32, words: &[u64]) -> IntConst {
        IntConst::filled(width, words, 0)
    }

    #[inline]
    fn filled(width: u32, low: &[u64], fill: u64) -> IntConst {
        let count = width.div_ceil(64) as usize;
        let word = |i| low.get(i).copied().unwrap_or(fill);
        let mut words: SmallVec<[u64; 2]> = match count {
            ..=2 => SmallVec::from_buf_and_len([word(0), word(1)], count),
            _ => (0..count).map(word).collect(),
        };
        if let Some(top) = words.last_mut() {
            *top &= u64::MAX >> (width.wrapping_neg() % 64);
        }
        IntConst { width, words }
    }

    /// `value` modulo 2 to the `width`.
    pub(crate) fn from_big(width: u32, value: &BigInt) -> IntConst {
        let wrapped = value & ((BigInt::from(1) << width) - 1u8);
        IntConst::from_words(width, &BigInt::to_u64_digits(&wrapped).1)
    }

    /// The number of bits.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The bits, least significant word first; those above the width are zero.
    pub fn words(&self) -> &[u64] {
        &self.words
    }

    /// The low 128 bits.
    pub fn low_bits(&self) -> u128 {
        let word = |i| u128::from(self.words.get(i).copied().unwrap_or(0));
        word(0) | word(1) << 64
    }

    /// The unsigned value, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        self.words.iter().skip(2).all(|&word| word == 0).then(|| self.low_bits())
    }

    /// The unsigned value, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        self.to_u128()?.try_into().ok()
    }

    /// The signed value, if it fits.
    pub fn to_i128(&self) -> Option<i128> {
        let unused = 128u32.saturating_sub(self.width);
        let value = (self.low_bits() as i128).wrapping_shl(unused).wrapping_shr(unused);
        (self.width <= 128 || IntConst::signed(self.width, value) == *self).then_some(value)
    }

    /// The signed value, if it fits.
    pub fn to_i64(&self) -> Option<i64> {
        self.to_i128()?.try_into().ok()
    }

    /// Bit `index`, counting from the least significant; false past the width.
    pub fn bit(&self, index: u32) -> bool {
        self.words.get(index as usize / 64).is_some_and(|word| word >> (index % 64) & 1 == 1)
    }

    /// Whether no bit is set.
    pub fn is_zero(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    /// Whether every bit is set.
    pub fn is_all_ones(&self) -> bool {
        self.words.iter().map(|word| word.count_ones()).sum::<u32>() == self.width
    }

    /// Whether the top bit is set.
    pub fn is_negative(&self) -> bool {
        self.bit(self.width.wrapping_sub(1))
    }
}

/// Signed decimal, as LLVM prints it; `true` or `false` for one bit.
impl fmt::Display for IntConst {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.width == 1 {
            return self.bit(0).fmt(f);
        }
        if let Some(value) = self.to_i64() {
            return value.fmt(f);
        }
        let bytes: Vec<u8> = self.words.iter().flat_map(|word| word.to_le_bytes()).collect();
        let unsigned = BigInt::from_biguint(Sign::Plus, BigUint::from_bytes_le(&bytes));
        (unsigned - (BigInt::from(self.is_negative()) << self.width)).fmt(f)
    }
}

impl fmt::Debug for IntConst {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "i{} {self}", self.width)
    }
}
