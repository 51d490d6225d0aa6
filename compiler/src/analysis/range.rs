//! Intervals of integers, which may wrap around, and the comparisons that they decide.

use irhound_ir::{BinOp, CastOp, Flags, IntPredicate, Intrinsic, Op, Value};

use super::Code;
use super::known_bits::KnownBits;
use super::predicate::{self, EQUAL, GREATER, LESS, Predicate};
use crate::apint::ApInt;
use crate::apint::Signedness::{self, Signed, Unsigned};

/// A set of consecutive integers of one width.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Range {
    Empty,
    Full,
    /// From `first` up to and including `last`, perhaps through zero. Never all values.
    Span {
        first: ApInt,
        last: ApInt,
    },
}

impl Range {
    pub fn inclusive(first: ApInt, last: ApInt) -> Self {
        if last.plus(1) == first { Self::Full } else { Self::Span { first, last } }
    }

    /// The values `x` for which `x predicate bound` holds.
    pub fn satisfying(predicate: IntPredicate, bound: &ApInt) -> Self {
        if !predicate.accepts(EQUAL) {
            return Self::satisfying(predicate.inverse(), bound).complement();
        }
        let width = bound.width();
        let sign = predicate::signedness(predicate);
        Self::inclusive(
            if predicate.accepts(LESS) { ApInt::min_value(width, sign) } else { bound.clone() },
            if predicate.accepts(GREATER) { ApInt::max_value(width, sign) } else { bound.clone() },
        )
    }

    pub fn complement(&self) -> Self {
        match self {
            Self::Empty => Self::Full,
            Self::Full => Self::Empty,
            Self::Span { first, last } => Self::Span { first: last.plus(1), last: first.plus(-1) },
        }
    }

    /// Each value plus `offset`.
    pub fn plus(&self, offset: &ApInt) -> Self {
        match self {
            Self::Span { first, last } => Self::Span { first: first.add(offset), last: last.add(offset) },
            _ => self.clone(),
        }
    }

    pub fn contains(&self, value: &ApInt) -> bool {
        match self {
            Self::Span { first, last } => value.sub(first).ucmp(&last.sub(first)).is_le(),
            _ => *self == Self::Full,
        }
    }

    pub fn is_disjoint(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Span { first: mine, .. }, Self::Span { first: its, .. }) => {
                !self.contains(its) && !other.contains(mine)
            }
            _ => *self == Self::Empty || *other == Self::Empty,
        }
    }

    pub fn is_subset(&self, other: &Self) -> bool {
        self.is_disjoint(&other.complement())
    }

    /// The values in both, unless they form two separate intervals.
    pub fn intersection(&self, other: &Self) -> Option<Self> {
        match (self, other) {
            _ if self.is_disjoint(other) => Some(Self::Empty),
            _ if self.is_subset(other) => Some(self.clone()),
            _ if other.is_subset(self) => Some(other.clone()),
            (Self::Span { first: a, last: b }, Self::Span { first: c, last: d }) => {
                match (other.contains(a), self.contains(c)) {
                    (true, false) => Some(Self::inclusive(a.clone(), d.clone())),
                    (false, true) => Some(Self::inclusive(c.clone(), b.clone())),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    /// The values in either, unless they form two separate intervals.
    pub fn union(&self, other: &Self) -> Option<Self> {
        Some(self.complement().intersection(&other.complement())?.complement())
    }

    /// The least and the greatest value, unless the range is empty or holds both extremes of `sign` in a row.
    pub fn bounds(&self, sign: Signedness) -> Option<(&ApInt, &ApInt)> {
        let Self::Span { first, last } = self else { return None };
        first.compare(last, sign).is_le().then_some((first, last))
    }

    /// A predicate and bound that exactly these values satisfy.
    pub fn as_comparison(&self) -> Option<(IntPredicate, ApInt)> {
        let Self::Span { first, last } = self else { return None };
        let (before, after) = (first.plus(-1), last.plus(1));
        Some(match () {
            _ if first == last => (IntPredicate::Eq, first.clone()),
            _ if before == after => (IntPredicate::Ne, after),
            _ if first.is_signed_min() => (IntPredicate::Slt, after),
            _ if after.is_signed_min() => (IntPredicate::Sgt, before),
            _ if first.is_zero() => (IntPredicate::Ult, after),
            _ if after.is_zero() => (IntPredicate::Ugt, before),
            _ => return None,
        })
    }

    /// The result of comparing any value of this range with any of `other`, if it is always the same.
    pub fn decides(&self, predicate: IntPredicate, other: &Self) -> Option<bool> {
        let always = |predicate: IntPredicate| {
            if predicate == IntPredicate::Ne {
                return self.is_disjoint(other);
            }
            let sign = predicate::signedness(predicate);
            let Some((least, greatest)) = other.bounds(sign) else { return false };
            let holds_for = |low: &ApInt, high: &ApInt| {
                predicate::holds(predicate, high, least) && predicate::holds(predicate, low, greatest)
            };
            match self.bounds(sign) {
                Some((low, high)) => holds_for(low, high),
                None if *self == Self::Empty => true,
                None => {
                    holds_for(&ApInt::min_value(least.width(), sign), &ApInt::max_value(least.width(), sign))
                }
            }
        };
        if always(predicate) { Some(true) } else { always(predicate.inverse()).then_some(false) }
    }

    /// An unknown sign goes either way in a signed reading, and is a digit like the others in an unsigned one.
    fn of_bits(bits: KnownBits, sign: Signedness) -> Self {
        let top = 1 << (bits.width - 1);
        let flip = if sign == Signed { top & !(bits.zeros | bits.ones) } else { 0 };
        Self::inclusive(
            ApInt::new(bits.width, bits.ones ^ flip),
            ApInt::new(bits.width, bits.possible() ^ flip),
        )
    }

    /// The signed values that fit in `bits` of `width` bits.
    fn of_signed_width(bits: u32, width: u32) -> Self {
        Self::inclusive(
            ApInt::signed_min(bits).sext_or_trunc(width),
            ApInt::signed_max(bits).sext_or_trunc(width),
        )
    }
}

impl Code<'_> {
    /// The range that a `range` attribute or `!range` metadata gives.
    pub fn promised_range(self, value: Value) -> Option<Range> {
        let metadata = || {
            let node = &self.module[self.body.def(value)?.metadata.get("range")?];
            let [low, high] = node.fields.as_slice() else { return None };
            Some((low.value.as_constant()?.as_int()?, high.value.as_constant()?.as_int()?))
        };
        if self.body.def(value).is_some_and(|def| def.metadata.is_empty() && !def.op.is_call_like()) {
            return None;
        }
        let (low, high) = self.attributes_of(value).find_map(|attrs| attrs.range()).or_else(metadata)?;
        (low.width() == self.width_of(value))
            .then(|| Range::inclusive(low.into(), ApInt::from(high).plus(-1)))
    }

    /// The values that an integer can have when it is not poison, as tight as is known for a reading by `sign`.
    pub fn range(self, value: Value, sign: Signedness) -> Range {
        if let Some(int) = self.int(value) {
            return Range::inclusive(int.clone(), int);
        }
        let from_bits = self.known_bits(value).map_or(Range::Full, |bits| Range::of_bits(bits, sign));
        let special = self.promised_range(value).or_else(|| self.range_of_operation(value, sign));
        special.and_then(|range| range.intersection(&from_bits)).unwrap_or(from_bits)
    }

    fn range_of_operation(self, value: Value, sign: Signedness) -> Option<Range> {
        let def = self.body.def(value)?;
        let width = self.width_of(value);
        let right = || self.int(*def.operands.get(1)?);
        Some(match def.op {
            Op::Binary(BinOp::URem) => Range::satisfying(IntPredicate::Ult, &right()?),
            Op::Binary(BinOp::UDiv) => {
                Range::inclusive(ApInt::zero(width), ApInt::ones(width).udiv_rem(&right()?)?.0)
            }
            Op::Binary(BinOp::SRem) => {
                let limit = right().filter(|divisor| !divisor.is_zero())?.abs().plus(-1);
                Range::inclusive(limit.neg(), limit)
            }
            Op::Binary(BinOp::Add) if def.flags.contains(Flags::NUW) && sign == Unsigned => {
                Range::satisfying(IntPredicate::Uge, &right()?)
            }
            Op::Intrinsic(Intrinsic::UMin) => Range::satisfying(IntPredicate::Ule, &right()?),
            Op::Intrinsic(Intrinsic::UMax | Intrinsic::UAddSat) => {
                Range::satisfying(IntPredicate::Uge, &right()?)
            }
            Op::Intrinsic(Intrinsic::SMin) => Range::satisfying(IntPredicate::Sle, &right()?),
            Op::Intrinsic(Intrinsic::SMax) => Range::satisfying(IntPredicate::Sge, &right()?),
            Op::Intrinsic(Intrinsic::Abs) if right()?.is_one() => {
                Range::satisfying(IntPredicate::Sge, &ApInt::zero(width))
            }
            Op::Intrinsic(Intrinsic::CtPop | Intrinsic::Ctlz | Intrinsic::Cttz) => {
                Range::satisfying(IntPredicate::Ule, &ApInt::new(width, width.into()))
            }
            Op::Intrinsic(Intrinsic::SCmp | Intrinsic::UCmp) => {
                Range::inclusive(ApInt::ones(width), ApInt::one(width))
            }
            Op::Cast(CastOp::SExt) => Range::of_signed_width(self.width_of(def.operands[0]), width),
            Op::Binary(BinOp::AShr) => {
                Range::of_signed_width(width - self.shift(value, BinOp::AShr)?.1, width)
            }
            _ => return None,
        })
    }

    /// The value that a comparison with a constant tests, and the values for which it is true.
    ///
    /// A constant added before the comparison is taken into the range.
    pub fn range_test(self, condition: Value) -> Option<(Value, Range)> {
        let (predicate, left, right) = self.icmp(condition)?;
        let range = Range::satisfying(predicate, &self.int(right)?);
        Some(match self.binary_int(left, BinOp::Add) {
            Some((tested, offset)) => (tested, range.plus(&offset.neg())),
            None => (left, range),
        })
    }

    /// What `condition` must be, unless it is poison, given that `premise` is `truth`.
    pub fn implied(self, premise: Value, truth: bool, condition: Value) -> Option<bool> {
        if premise == condition {
            return Some(truth);
        }
        let both = self.logical(premise, if truth { BinOp::And } else { BinOp::Or });
        let premises = both.map_or([Some(premise), None], |(a, b)| [Some(a), Some(b)]);
        premises
            .into_iter()
            .flatten()
            .find_map(|premise| self.implied_by_comparison(premise, truth, condition))
    }

    fn implied_by_comparison(self, premise: Value, truth: bool, condition: Value) -> Option<bool> {
        if premise == condition {
            return Some(truth);
        }
        let ((known, a, b), (asked, c, d)) = (self.icmp(premise)?, self.icmp(condition)?);
        let known = if truth { known } else { known.inverse() };
        if (a, b) == (c, d) || (a, b) == (d, c) {
            let asked = if a == c { asked } else { asked.swapped() };
            if predicate::shared_signedness(known, asked).is_some() {
                let overlap = known.outcomes() & asked.outcomes();
                if overlap == 0 || overlap == known.outcomes() {
                    return Some(overlap != 0);
                }
            }
        }
        let tested =
            |value| self.binary(value, BinOp::Add).filter(|it| it.1.is_const()).map_or(value, |it| it.0);
        if !(b.is_const() && d.is_const() && (a == c || tested(a) == tested(c))) {
            return None;
        }
        let ((tested, range), (same, asked)) = (self.range_test(premise)?, self.range_test(condition)?);
        let range = Some(if truth { range } else { range.complement() }).filter(|_| tested == same)?;
        if range.is_subset(&asked) { Some(true) } else { range.is_disjoint(&asked).then_some(false) }
    }

    /// Whether a pointer is never null, unless it is poison.
    pub fn is_non_null(self, pointer: Value) -> bool {
        let mut current = pointer;
        // An in-bounds step can't reach null from elsewhere.
        for _ in 0..4 {
            let step = self.def_if(current, |op| matches!(op, Op::Gep(_)));
            current =
                step.filter(|gep| gep.flags.contains(Flags::INBOUNDS)).map_or(current, |gep| gep.operands[0]);
        }
        let promised =
            |attrs: &irhound_ir::AttrSet| attrs.has(irhound_ir::Attr::NonNull) || attrs.dereferenceable() > 0;
        let is_object = match self.body.def(current) {
            Some(def) => matches!(def.op, Op::Alloca(_)) || def.metadata.get("nonnull").is_some(),
            None => self.constant(current).is_some_and(|it| crate::fold::is_object_address(self.module, it)),
        };
        !self.null_is_valid(pointer) && (is_object || self.attributes_of(current).any(promised))
    }
}

#[cfg(test)]
mod tests;
