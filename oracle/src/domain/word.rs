//! Numbers of up to 64 bits as a domain, for the interpreter's quick steps and for the columns of a batch.
//!
//! Everything is inlined, so that an operation which the caller names shrinks to a few machine instructions.

use std::borrow::Borrow;

use super::{Domain, Primitive, Scan};
use crate::value::int::Sign;

/// Bits above the width are zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Word {
    pub bits: u64,
    /// 64 minus the width.
    pub spare: u32,
}

impl Word {
    #[inline(always)]
    pub fn new(width: u32, bits: u64) -> Word {
        Word { bits: 0, spare: 64u32.wrapping_sub(width) }.with(bits)
    }

    #[inline(always)]
    pub fn is_true(self) -> bool {
        self.bits != 0
    }

    #[inline(always)]
    fn with(self, bits: u64) -> Word {
        Word { bits: bits & u64::MAX.wrapping_shr(self.spare), ..self }
    }

    /// The bits at the top of the word, where the machine's own signs and overflows apply.
    #[inline(always)]
    fn raised(self) -> u64 {
        self.bits.wrapping_shl(self.spare)
    }

    #[inline(always)]
    fn signed(self) -> i64 {
        (self.raised() as i64).wrapping_shr(self.spare)
    }
}

impl Domain for Word {
    #[inline(always)]
    fn width(&self) -> u32 {
        64u32.wrapping_sub(self.spare)
    }

    #[inline(always)]
    fn number(&self, width: u32, value: u64) -> Word {
        Word::new(width, value)
    }

    #[inline(always)]
    fn combine(&self, primitive: Primitive, other: &Word) -> Word {
        use Sign::{Signed, Unsigned};
        let a = self.bits;
        let b = other.bits;
        let fitting = |bits| Word { bits, ..*self };
        match primitive {
            Primitive::Add => self.with(a.wrapping_add(b)),
            Primitive::Sub => self.with(a.wrapping_sub(b)),
            Primitive::Mul => self.with(a.wrapping_mul(b)),
            Primitive::Quotient(Unsigned) => self.with(a.checked_div(b).unwrap_or(u64::MAX)),
            Primitive::Quotient(Signed) if b == 0 => self.with(if self.signed() < 0 { 1 } else { u64::MAX }),
            Primitive::Quotient(Signed) => self.with(self.signed().wrapping_div(other.signed()) as u64),
            Primitive::Remainder(_) if b == 0 => *self,
            Primitive::Remainder(Unsigned) => fitting(a % b),
            Primitive::Remainder(Signed) => self.with(self.signed().wrapping_rem(other.signed()) as u64),
            Primitive::ShiftLeft => self.with(if b < 64 { a << b } else { 0 }),
            Primitive::ShiftRight(Unsigned) => fitting(if b < 64 { a >> b } else { 0 }),
            Primitive::ShiftRight(Signed) => self.with((self.signed() >> b.min(63)) as u64),
            Primitive::And => fitting(a & b),
            Primitive::Or => fitting(a | b),
            Primitive::Xor => fitting(a ^ b),
            Primitive::Equal => self.truth(a == b),
            Primitive::Less(Unsigned) => self.truth(a < b),
            Primitive::Less(Signed) => self.truth((self.raised() as i64) < other.raised() as i64),
            Primitive::ProductOverflows(Unsigned) => self.truth(self.raised().overflowing_mul(b).1),
            Primitive::ProductOverflows(Signed) => {
                self.truth((self.raised() as i64).overflowing_mul(other.signed()).1)
            }
        }
    }

    #[inline(always)]
    fn scan(&self, scan: Scan) -> Word {
        self.with(match scan {
            Scan::CountOnes => self.bits.count_ones().into(),
            Scan::LeadingZeros => (self.bits.leading_zeros() - self.spare).into(),
            Scan::TrailingZeros => self.bits.trailing_zeros().min(self.width()).into(),
            Scan::ReverseBits => self.raised().reverse_bits(),
            Scan::SwapBytes => self.raised().swap_bytes(),
        })
    }

    #[inline(always)]
    fn resized(&self, width: u32, sign: Sign) -> Word {
        Word::new(width, if sign == Sign::Signed { self.signed() as u64 } else { self.bits })
    }

    #[inline(always)]
    fn choose(&self, if_true: impl Borrow<Word>, if_false: impl Borrow<Word>) -> Word {
        let (if_true, if_false) = (*if_true.borrow(), *if_false.borrow());
        Word { bits: if self.is_true() { if_true.bits } else { if_false.bits }, ..if_true }
    }
}
