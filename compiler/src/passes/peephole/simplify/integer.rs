//! Integer arithmetic, logic and intrinsics.

use irhound_ir::{BinOp, Constant, Flags, IntPredicate, Intrinsic, Value};

use crate::analysis::known_bits::KnownBits;
use crate::analysis::predicate::{self, Predicate};
use crate::apint::{ApInt, Signedness};
use crate::passes::peephole::{Expr, Kind, Row, Site, when};

rules! {
    AnyInt => [identity_operand, absorbing_operand, same_operands];
    Add | Sub | Mul | And | Or | Xor => [undef_operand];
    UDiv | SDiv | URem | SRem => [division_by_zero];
    Shl | LShr | AShr => [oversized_shift, shift_round_trip];
    Add | And | Or | Xor => [complementary_operands];
    Add | Sub | Xor => [cancelling_operand];
    And | Or => [absorption, redundant_mask];
    Mul | UDiv | SDiv => [product_round_trip];
    UDiv | URem => [small_dividend];
    Mul | UDiv | URem | Shl | LShr | AShr | And | Or => [known_result];
    IntrinsicCall => [decided_extreme, repeated_intrinsic, neutral_argument];
}

/// `x + 0`, `x * 1`, `x & -1` and the like are `x`.
fn identity_operand(s: &Site) -> Option<Value> {
    let op = s.op()?;
    let is_identity = |value| match op {
        BinOp::Mul | BinOp::UDiv | BinOp::SDiv => s.is_one(value),
        BinOp::And => s.is_ones(value),
        BinOp::URem | BinOp::SRem => false,
        _ => s.is_zero(value),
    };
    if is_identity(s.y) { Some(s.x) } else { (op.is_commutative() && is_identity(s.x)).then_some(s.y) }
}

/// `x * 0`, `x | -1`, `0 << x`, `x % 1` and the like don't depend on `x`.
fn absorbing_operand(s: &Site) -> Option<Expr> {
    Some(match s.op()? {
        BinOp::Add | BinOp::Sub | BinOp::Xor => return None,
        BinOp::Or => s.either_order(|a, _| s.is_ones(a).then_some(a))?.into(),
        BinOp::Mul | BinOp::And => s.either_order(|a, _| s.is_zero(a).then_some(a))?.into(),
        BinOp::AShr if s.is_ones(s.x) => s.x.into(),
        BinOp::URem | BinOp::SRem if s.is_one(s.y) => s.zero().into(),
        BinOp::SRem if s.is_ones(s.y) => s.zero().into(),
        _ => s.is_zero(s.x).then_some(s.x)?.into(),
    })
}

/// `x - x` is 0, `x & x` is `x`, `x / x` is 1, and so on.
fn same_operands(s: &Site) -> Option<Expr> {
    when(s.x == s.y)?;
    match s.op()? {
        BinOp::Sub | BinOp::Xor | BinOp::URem | BinOp::SRem => Some(s.zero().into()),
        BinOp::And | BinOp::Or => Some(s.x.into()),
        BinOp::UDiv | BinOp::SDiv => Some(s.number(1).into()),
        _ => None,
    }
}

/// An undef operand can be chosen to make an `or` all ones, and the others zero.
fn undef_operand(s: &Site) -> Option<ApInt> {
    when(s.is_undef(s.x) || s.is_undef(s.y))?;
    Some(s.number(if s.op()? == BinOp::Or { -1 } else { 0 }))
}

/// `x / 0` is undefined.
fn division_by_zero(s: &Site) -> Option<Constant> {
    (s.is_zero(s.y) || s.is_undef(s.y)).then(|| s.poison())
}

/// A shift by the width or more is poison.
fn oversized_shift(s: &Site) -> Option<Constant> {
    (s.operand_bits()?.1.ones >= s.width().into()).then(|| s.poison())
}

/// A shift that loses no bits is undone by the opposite shift.
fn shift_round_trip(s: &Site) -> Option<Value> {
    let (inner, source, _) = s.any_binary(s.x).filter(|&(_, _, amount)| amount == s.y)?;
    let lossless = match (inner, s.op()?) {
        (BinOp::Shl, BinOp::LShr) => Flags::NUW,
        (BinOp::Shl, BinOp::AShr) => Flags::NSW,
        (BinOp::LShr | BinOp::AShr, BinOp::Shl) => Flags::EXACT,
        _ => return None,
    };
    s.has_flags(s.x, lossless).then_some(source)
}

/// `x & ~x` is 0; `x | ~x`, `x ^ ~x` and `x + ~x` are -1.
fn complementary_operands(s: &Site) -> Option<ApInt> {
    s.either_order(|a, b| when(s.not(a)? == b))?;
    Some(s.number(if s.op()? == BinOp::And { 0 } else { -1 }))
}

/// `(x - y) + y`, `(x + y) - y`, `y - (y - x)` and `(x ^ y) ^ y` are `x`.
fn cancelling_operand(s: &Site) -> Option<Value> {
    match s.op()? {
        BinOp::Add => s.either_order(|a, b| s.binary(a, BinOp::Sub).filter(|it| it.1 == b).map(|it| it.0)),
        BinOp::Xor => s.either_order(|a, b| s.other_operand(a, BinOp::Xor, b)),
        _ => s
            .other_operand(s.x, BinOp::Add, s.y)
            .or_else(|| s.binary(s.y, BinOp::Sub).filter(|it| it.0 == s.x).map(|it| it.1)),
    }
}

/// `x & (x | y)` is `x`, and `x & (x & y)` is `x & y`; likewise with the two exchanged.
fn absorption(s: &Site) -> Option<Value> {
    let op = s.op()?;
    let dual = if op == BinOp::And { BinOp::Or } else { BinOp::And };
    s.either_order(|a, b| {
        s.other_operand(b, dual, a).map(|_| a).or_else(|| s.other_operand(b, op, a).map(|_| b))
    })
}

/// An `and` that clears no bit, or an `or` that sets none, does nothing.
fn redundant_mask(s: &Site) -> Option<Value> {
    let (x, y) = s.operand_bits()?;
    let is_within = |inner: KnownBits, outer: KnownBits| inner.possible() & !outer.ones == 0;
    let (smaller, larger) =
        if is_within(x, y) { (s.x, s.y) } else { is_within(y, x).then_some((s.y, s.x))? };
    Some(if s.op()? == BinOp::And { smaller } else { larger })
}

/// `(x * y) / y` without overflow, and `(x / y) * y` without remainder, are `x`.
fn product_round_trip(s: &Site) -> Option<Value> {
    let no_wrap = match s.op()? {
        BinOp::UDiv => Flags::NUW,
        BinOp::SDiv => Flags::NSW,
        _ => {
            return s.either_order(|a, b| {
                let (op, dividend, divisor) = s.any_binary(a)?;
                (op.is_division() && divisor == b && s.has_flags(a, Flags::EXACT)).then_some(dividend)
            });
        }
    };
    s.other_operand(s.x, BinOp::Mul, s.y).filter(|_| s.has_flags(s.x, no_wrap))
}

/// If `x < y`, then `x / y` is 0 and `x % y` is `x`.
fn small_dividend(s: &Site) -> Option<Expr> {
    let [x, y] = [s.x, s.y].map(|operand| s.range(operand, Signedness::Unsigned));
    when(x.decides(IntPredicate::Ult, &y)?)?;
    Some(if s.op()? == BinOp::URem { s.x.into() } else { s.zero().into() })
}

/// A result whose every bit is known is a constant.
fn known_result(s: &Site) -> Option<ApInt> {
    let (x, y) = s.operand_bits()?;
    KnownBits::binary(s.op()?, s.flags, x, y).constant()
}

/// The comparison under which a minimum or maximum is its first argument.
pub(in crate::passes::peephole) fn picks_first(intrinsic: Intrinsic) -> Option<IntPredicate> {
    Some(match intrinsic {
        Intrinsic::SMin => IntPredicate::Sle,
        Intrinsic::SMax => IntPredicate::Sge,
        Intrinsic::UMin => IntPredicate::Ule,
        Intrinsic::UMax => IntPredicate::Uge,
        _ => return None,
    })
}

/// `min(x, y)` is `x` if `x <= y` always holds, or if `x` is a minimum of `y` and something else.
fn decided_extreme(s: &Site) -> Option<Value> {
    let intrinsic = s.callee()?;
    let order = picks_first(intrinsic)?;
    let [x, y] = [s.x, s.y].map(|operand| s.range(operand, predicate::signedness(order)));
    match () {
        _ if s.x == s.y || x.decides(order, &y) == Some(true) => Some(s.x),
        _ if x.decides(order.swapped(), &y) == Some(true) => Some(s.y),
        _ => s.either_order(|a, b| s.intrinsic(a, intrinsic)?.contains(&b).then_some(a)),
    }
}

/// `bswap (bswap x)` is `x`, and `abs (abs x)` is `abs x`.
fn repeated_intrinsic(s: &Site) -> Option<Value> {
    let intrinsic = s.callee()?;
    let inner = s.intrinsic(s.x, intrinsic)?;
    match intrinsic {
        Intrinsic::BSwap | Intrinsic::BitReverse | Intrinsic::VectorReverse => Some(inner[0]),
        Intrinsic::Abs => Some(s.x),
        _ => None,
    }
}

/// Saturating by 0, a funnel shift by 0, and `abs` of what isn't negative change nothing.
fn neutral_argument(s: &Site) -> Option<Value> {
    use Intrinsic::*;
    match s.callee()? {
        SAddSat | UAddSat | SSubSat | USubSat | SShlSat | UShlSat => s.is_zero(s.y).then_some(s.x),
        Abs => s.x_bits()?.is_non_negative().then_some(s.x),
        FShl => (s.int(s.data.operands[2])?.modulo_width() == 0).then_some(s.x),
        FShr => (s.int(s.data.operands[2])?.modulo_width() == 0).then_some(s.y),
        _ => None,
    }
}
