//! Numbers of any width as a domain, for the interpreter's general semantics.

use std::borrow::Borrow;

use super::{Domain, Primitive, Scan};
use crate::value::int::{Int, Sign};

impl Domain for Int {
    #[inline]
    fn width(&self) -> u32 {
        Int::width(self)
    }

    #[inline]
    fn number(&self, width: u32, value: u64) -> Int {
        Int::new(width, value)
    }

    #[inline]
    fn combine(&self, primitive: Primitive, other: &Int) -> Int {
        let amount = || u32::try_from(other.saturating_u64()).unwrap_or(u32::MAX);
        match primitive {
            Primitive::Add => self + other,
            Primitive::Sub => self - other,
            Primitive::Mul => self * other,
            Primitive::Quotient(Sign::Signed) if other.is_zero() && self.is_negative() => self.like(1),
            Primitive::Quotient(_) if other.is_zero() => self.all_ones(),
            Primitive::Quotient(sign) => self.divide(other, sign).0,
            Primitive::Remainder(_) if other.is_zero() => self.clone(),
            Primitive::Remainder(sign) => self.divide(other, sign).1,
            Primitive::ShiftLeft => self.shl(amount()),
            Primitive::ShiftRight(sign) => self.shr(amount(), sign),
            Primitive::And => self & other,
            Primitive::Or => self | other,
            Primitive::Xor => self ^ other,
            Primitive::Equal => (self == other).into(),
            Primitive::Less(sign) => self.compare(other, sign).is_lt().into(),
            Primitive::ProductOverflows(sign) => self.mul_overflows(other, sign).into(),
        }
    }

    fn scan(&self, scan: Scan) -> Int {
        match scan {
            Scan::CountOnes => self.like(self.count_ones().into()),
            Scan::LeadingZeros => self.like(self.leading_zeros().into()),
            Scan::TrailingZeros => self.like(self.trailing_zeros().into()),
            Scan::ReverseBits => self.reverse_bits(),
            Scan::SwapBytes => self.swap_bytes(),
        }
    }

    #[inline]
    fn resized(&self, width: u32, sign: Sign) -> Int {
        self.resize(width, sign)
    }

    #[inline]
    fn choose(&self, if_true: impl Borrow<Int>, if_false: impl Borrow<Int>) -> Int {
        if self.is_zero() { if_false.borrow().clone() } else { if_true.borrow().clone() }
    }

    #[inline]
    fn all_ones(&self) -> Int {
        Int::ones(self.width())
    }
}
