//! Integer comparisons.

use irhound_ir::BinOp::{Add, And, LShr, Sub, UDiv, Xor};
use irhound_ir::{IntPredicate, Intrinsic, Value};

use super::cast::{extension_sign, unextended};
use super::logic::test_range;
use crate::analysis::predicate::{self, Predicate};
use crate::analysis::range::Range;
use crate::apint::{ApInt, Signedness};
use crate::passes::peephole::expr::{binary, icmp};
use crate::passes::peephole::{Expr, Kind, Row, Site, when};

rules! {
    ICmp => [canonical_bound, compare_bool_with_false, compare_offset, compare_invertible, compare_difference,
        compare_common_operand, compare_complements, compare_extended, compare_single_bit, compare_quotient,
        compare_intrinsic_with_zero, compare_naturals];
}

/// The predicate and the constant on the right.
fn against_constant(s: &Site) -> Option<(IntPredicate, ApInt)> {
    Some((s.icmp(s.root())?.0, s.int(s.y)?))
}

fn equality(s: &Site) -> Option<IntPredicate> {
    s.icmp(s.root()).map(|(predicate, ..)| predicate).filter(|predicate| predicate.is_equality())
}

/// Each set of values has one test: `x <= 4` is `x < 5`, and unsigned `x < 1` is `x == 0`.
fn canonical_bound(s: &Site) -> Option<Expr> {
    let written = against_constant(s)?;
    let (predicate, bound) =
        Range::satisfying(written.0, &written.1).as_comparison().filter(|it| *it != written)?;
    Some(icmp(predicate, s.x, bound))
}

/// `b == false` is `!b`.
fn compare_bool_with_false(s: &Site) -> Option<Expr> {
    (s.width_of(s.x) == 1 && equality(s)? == IntPredicate::Eq && s.is_zero(s.y))
        .then(|| binary(Xor, s.x, true))
}

/// `x + c < d` is `x < d - c` if the sum can't wrap, or if the same values pass anyway.
fn compare_offset(s: &Site) -> Option<Expr> {
    let ((predicate, bound), (x, offset)) = (against_constant(s)?, s.binary_int(s.x, Add)?);
    let range = Range::satisfying(predicate, &bound).plus(&offset.neg());
    if range.as_comparison().is_some() {
        return Some(test_range(x, &range));
    }
    let sign = Some(predicate::signedness(predicate)).filter(|sign| s.has_flags(s.x, sign.no_wrap()))?;
    Some(icmp(predicate, x, bound.checked_sub(&offset, sign)?))
}

/// `(x ^ c) == d` is `x == (c ^ d)`, and `c - x == d` is `x == c - d`.
fn compare_invertible(s: &Site) -> Option<Expr> {
    let predicate = equality(s)?;
    let d = s.int(s.y)?;
    match s.any_binary(s.x)? {
        (Xor, x, c) => Some(icmp(predicate, x, s.int(c)?.xor(&d))),
        (Sub, c, x) => Some(icmp(predicate, x, s.int(c)?.sub(&d))),
        _ => None,
    }
}

/// `x - y == 0` and `(x ^ y) == 0` are `x == y`.
fn compare_difference(s: &Site) -> Option<Expr> {
    let (op, x, y) = s.any_binary(s.x)?;
    when(matches!(op, Sub | Xor) && s.is_zero(s.y))?;
    Some(icmp(equality(s)?, x, y))
}

/// `x + a == x + b` is `a == b`, and `x + a == x` is `a == 0`. An order survives if neither sum wraps.
fn compare_common_operand(s: &Site) -> Option<Expr> {
    let (predicate, ..) = s.icmp(s.root())?;
    let (op, p, q) = s.any_binary(s.x).filter(|(op, ..)| matches!(op, Add | Xor))?;
    let is_exact =
        |sum: Value| predicate.is_equality() || s.has_flags(sum, predicate::signedness(predicate).no_wrap());
    when(is_exact(s.x))?;
    [(p, q), (q, p)].into_iter().find_map(|(x, a)| {
        if x == s.y {
            Some(icmp(predicate, a, ApInt::zero(s.width_of(a))))
        } else {
            Some(icmp(predicate, a, s.other_operand(s.y, op, x).filter(|_| is_exact(s.y))?))
        }
    })
}

/// `~x < ~y` is `x > y`, where a constant is the complement of another.
fn compare_complements(s: &Site) -> Option<Expr> {
    let x = s.not(s.x)?;
    let y = s.not(s.y).map(Expr::from).or_else(|| Some(s.int(s.y)?.not().into()))?;
    Some(icmp(s.icmp(s.root())?.0.swapped(), x, y))
}

/// Values that are extended alike compare as they did before. After `zext`, that is as unsigned.
fn compare_extended(s: &Site) -> Option<Expr> {
    let ((predicate, ..), (extension, x)) = (s.icmp(s.root())?, s.extension(s.x)?);
    let y: Expr = match s.int(s.y) {
        Some(c) => unextended(&c, extension, s.width_of(x))?.into(),
        None => s.cast(s.y, extension).filter(|&y| s.type_of(y) == s.type_of(x))?.into(),
    };
    let sign = if predicate.is_signed() { extension_sign(extension) } else { Signedness::Unsigned };
    Some(icmp(predicate::int_predicate(predicate.outcomes(), sign)?, x, y))
}

/// `(x & 4) == 4` is `(x & 4) != 0`, and a test of the top bit is a test of the sign.
fn compare_single_bit(s: &Site) -> Option<Expr> {
    let predicate = equality(s)?;
    let bound = s.int(s.y)?;
    let (x, bit) = s.binary_int(s.x, And).filter(|(_, bit)| bit.exact_log2().is_some())?;
    let zero = ApInt::zero(bit.width());
    if bound == bit {
        return Some(icmp(predicate.inverse(), s.x, zero));
    }
    let order = if predicate == IntPredicate::Ne { IntPredicate::Slt } else { IntPredicate::Sge };
    (bound.is_zero() && bit.is_signed_min()).then(|| icmp(order, x, zero))
}

/// `x / c == 0` is `x < c`, and `x / c < d` is `x < c * d`. A right shift divides too.
fn compare_quotient(s: &Site) -> Option<Expr> {
    let (predicate, bound) = against_constant(s)?;
    let shifted = || s.shift(s.x, LShr).map(|(x, amount)| (x, ApInt::one(bound.width()).shl(amount)));
    let (x, divisor) = s.binary_int(s.x, UDiv).or_else(shifted)?;
    let (order, quotient) = match predicate {
        IntPredicate::Eq if bound.is_zero() => (IntPredicate::Ult, bound.plus(1)),
        IntPredicate::Ne if bound.is_zero() => (IntPredicate::Uge, bound.plus(1)),
        IntPredicate::Ult => (IntPredicate::Ult, bound),
        _ => return None,
    };
    Some(icmp(order, x, divisor.checked_mul(&quotient, Signedness::Unsigned)?))
}

/// `ctpop x`, `abs x`, `bswap x` and `bitreverse x` are zero exactly when `x` is.
fn compare_intrinsic_with_zero(s: &Site) -> Option<Expr> {
    let (intrinsic, args) = s.any_intrinsic(s.x).filter(|_| s.is_zero(s.y))?;
    when(matches!(intrinsic, Intrinsic::CtPop | Intrinsic::Abs | Intrinsic::BSwap | Intrinsic::BitReverse))?;
    Some(icmp(equality(s)?, args[0], s.y))
}

/// Values that are not negative have the same order as unsigned.
fn compare_naturals(s: &Site) -> Option<Expr> {
    let (predicate, ..) = s.icmp(s.root()).filter(|(predicate, ..)| predicate.is_signed())?;
    let (x, y) = s.operand_bits()?;
    when(x.is_non_negative() && y.is_non_negative())?;
    Some(icmp(predicate::int_predicate(predicate.outcomes(), Signedness::Unsigned)?, s.x, s.y))
}
