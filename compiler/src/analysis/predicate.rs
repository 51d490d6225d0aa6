//! Comparison predicates as sets of outcomes, so that inverting, swapping and combining them is bit logic.

use std::cmp::Ordering;

use irhound_ir::{FloatPredicate, IntPredicate};

use crate::apint::{ApInt, Signedness};

/// The outcomes of a comparison, numbered as in [`FloatPredicate`].
pub(crate) const EQUAL: u8 = 1;
pub(crate) const GREATER: u8 = 2;
pub(crate) const LESS: u8 = 4;
pub(crate) const UNORDERED: u8 = 8;
pub(crate) const ORDERED: u8 = EQUAL | GREATER | LESS;

pub(crate) fn outcome(order: Option<Ordering>) -> u8 {
    match order {
        Some(Ordering::Equal) => EQUAL,
        Some(Ordering::Greater) => GREATER,
        Some(Ordering::Less) => LESS,
        None => UNORDERED,
    }
}

pub(crate) trait Predicate: Copy {
    /// The outcomes that make it true.
    fn outcomes(self) -> u8;

    /// The predicate of the same family and signedness with these outcomes, which must make one.
    fn with_outcomes(self, outcomes: u8) -> Self;

    /// True exactly when this one is false.
    fn inverse(self) -> Self;

    /// The same test with the operands exchanged.
    fn swapped(self) -> Self {
        let outcomes = self.outcomes();
        self.with_outcomes(
            outcomes & (EQUAL | UNORDERED) | (outcomes & GREATER) << 1 | (outcomes & LESS) >> 1,
        )
    }

    fn accepts(self, outcome: u8) -> bool {
        self.outcomes() & outcome != 0
    }
}

impl Predicate for FloatPredicate {
    fn outcomes(self) -> u8 {
        self as u8
    }

    fn with_outcomes(self, outcomes: u8) -> Self {
        Self::ALL[usize::from(outcomes)]
    }

    fn inverse(self) -> Self {
        self.with_outcomes(self.outcomes() ^ (ORDERED | UNORDERED))
    }
}

impl Predicate for IntPredicate {
    fn outcomes(self) -> u8 {
        match self {
            Self::Eq => EQUAL,
            Self::Ne => LESS | GREATER,
            Self::Ugt | Self::Sgt => GREATER,
            Self::Uge | Self::Sge => GREATER | EQUAL,
            Self::Ult | Self::Slt => LESS,
            Self::Ule | Self::Sle => LESS | EQUAL,
        }
    }

    fn with_outcomes(self, outcomes: u8) -> Self {
        int_predicate(outcomes, signedness(self)).expect("the predicate is neither always nor never true")
    }

    fn inverse(self) -> Self {
        self.with_outcomes(self.outcomes() ^ ORDERED)
    }
}

/// How the predicate reads its operands. Equality counts as unsigned.
pub(crate) fn signedness(predicate: IntPredicate) -> Signedness {
    if predicate.is_signed() { Signedness::Signed } else { Signedness::Unsigned }
}

/// The predicate with these outcomes, unless they are all or none.
pub(crate) fn int_predicate(outcomes: u8, sign: Signedness) -> Option<IntPredicate> {
    let fits = |p: &IntPredicate| p.outcomes() == outcomes && (p.is_equality() || signedness(*p) == sign);
    IntPredicate::ALL.iter().copied().find(fits)
}

/// The signedness under which both predicates can be read, if there is one.
pub(crate) fn shared_signedness(a: IntPredicate, b: IntPredicate) -> Option<Signedness> {
    let deciding = if a.is_equality() { b } else { a };
    (b.is_equality() || b.is_signed() == deciding.is_signed()).then(|| signedness(deciding))
}

pub(crate) fn holds(predicate: IntPredicate, left: &ApInt, right: &ApInt) -> bool {
    predicate.accepts(outcome(Some(left.compare(right, signedness(predicate)))))
}
