//! What operations can be computed on: a number of any width, a machine word, or a solver's term.
//!
//! A domain has only the primitives below, which are total and know nothing of poison. [`meaning`] states LLVM's
//! integer operations in them, once for all domains. A truth is a number of one bit.

mod exact;
pub(crate) mod meaning;
#[cfg(test)]
mod tests;
mod word;

use std::borrow::Borrow;

pub(crate) use self::word::Word;
use crate::value::int::Sign;

/// A function of two numbers of one width. Where LLVM gives no result, it has that of SMT-LIB.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Primitive {
    Add,
    Sub,
    Mul,
    /// By zero it gives 1 for a negative dividend, and otherwise all ones.
    Quotient(Sign),
    /// By zero it gives the dividend.
    Remainder(Sign),
    /// Shifts by the width or more leave nothing of the value.
    ShiftLeft,
    ShiftRight(Sign),
    And,
    Or,
    Xor,
    Equal,
    Less(Sign),
    ProductOverflows(Sign),
}

impl Primitive {
    pub fn gives_truth(self) -> bool {
        matches!(self, Primitive::Equal | Primitive::Less(_) | Primitive::ProductOverflows(_))
    }

    pub fn is_commutative(self) -> bool {
        use Primitive::*;
        matches!(self, Add | Mul | And | Or | Xor | Equal | ProductOverflows(_))
    }
}

/// A function of one number, whose result is as wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Scan {
    CountOnes,
    LeadingZeros,
    TrailingZeros,
    ReverseBits,
    SwapBytes,
}

macro_rules! shorthands {
    ($($name:ident: $primitive:ident;)*) => {$(
        #[inline(always)]
        fn $name(&self, other: impl Borrow<Self>) -> Self {
            self.combine(Primitive::$primitive, other.borrow())
        }
    )*};
}

pub(crate) trait Domain: Clone {
    fn width(&self) -> u32;
    /// The low bits of `value`, in the same domain as `self`.
    fn number(&self, width: u32, value: u64) -> Self;
    fn combine(&self, primitive: Primitive, other: &Self) -> Self;
    fn scan(&self, scan: Scan) -> Self;
    /// Truncates or extends.
    fn resized(&self, width: u32, sign: Sign) -> Self;
    /// One of two numbers, by this truth.
    fn choose(&self, if_true: impl Borrow<Self>, if_false: impl Borrow<Self>) -> Self;

    shorthands! {
        plus: Add;
        minus: Sub;
        times: Mul;
        shifted_left: ShiftLeft;
        and: And;
        or: Or;
        xor: Xor;
        equals: Equal;
    }

    #[inline(always)]
    fn shifted_right(&self, amount: impl Borrow<Self>, sign: Sign) -> Self {
        self.combine(Primitive::ShiftRight(sign), amount.borrow())
    }

    #[inline(always)]
    fn less(&self, other: impl Borrow<Self>, sign: Sign) -> Self {
        self.combine(Primitive::Less(sign), other.borrow())
    }

    /// A number that is as wide as this one.
    #[inline(always)]
    fn like(&self, value: u64) -> Self {
        self.number(self.width(), value)
    }

    #[inline(always)]
    fn truth(&self, value: bool) -> Self {
        self.number(1, value.into())
    }

    #[inline(always)]
    fn all_ones(&self) -> Self {
        self.truth(true).resized(self.width(), Sign::Signed)
    }

    /// The least signed number of this width.
    #[inline(always)]
    fn top_bit(&self) -> Self {
        self.like(1).shifted_left(self.like(u64::from(self.width()) - 1))
    }

    #[inline(always)]
    fn inverted(&self) -> Self {
        self.xor(self.all_ones())
    }

    #[inline(always)]
    fn differs(&self, other: impl Borrow<Self>) -> Self {
        self.equals(other).inverted()
    }

    #[inline(always)]
    fn equals_zero(&self) -> Self {
        self.equals(self.like(0))
    }

    #[inline(always)]
    fn is_below_zero(&self) -> Self {
        self.less(self.like(0), Sign::Signed)
    }
}
