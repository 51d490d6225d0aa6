//! Addition, subtraction, multiplication and division.

use irhound_ir::BinOp::{self, Add, And, LShr, Mul, SDiv, Shl, Sub, UDiv, URem, Xor};
use irhound_ir::{CastOp, Flags, Intrinsic, Op};

use crate::apint::{ApInt, Signedness};
use crate::fold;
use crate::passes::peephole::expr::{binary, call, cast};
use crate::passes::peephole::simplify::picks_first;
use crate::passes::peephole::{Expr, Kind, Rewrite, Row, Site, when};

rules! {
    Add | Mul | And | Or | Xor | FAdd | FMul | ICmp | FCmp | IntrinsicCall => [constant_to_the_right];
    Add | Sub | Mul => [bool_arithmetic];
    Add | Mul | And | Or | Xor => [combine_constants];
    Add => [add_to_itself, add_negation, add_to_difference, add_sign_bit, add_disjoint];
    Sub => [sub_constant, sub_from_all_ones, sub_difference, sub_offset, sub_common_term];
    Add | Sub => [common_factor];
    Mul => [mul_by_minus_one, mul_negations, mul_shifted, mul_power_of_two];
    UDiv | URem => [unsigned_by_power_of_two, narrow_division];
    UDiv => [repeated_udiv];
    SDiv => [sdiv_by_minus_one, exact_sdiv_by_power_of_two];
    SDiv | SRem => [signed_division_of_naturals];
    IntrinsicCall => [nested_extreme, abs_of_negation];
    ExtractValue => [unused_overflow_bit];
}

/// `c + x` is `x + c`, so that other rules need to look at one side only.
fn constant_to_the_right(s: &Site) -> Option<Rewrite> {
    when(s.x.is_const() && !s.y.is_const())?;
    let commutes = |it| picks_first(it).is_some() || matches!(it, Intrinsic::SAddSat | Intrinsic::UAddSat);
    s.callee().is_none_or(commutes).then_some(Rewrite::SwapOperands)
}

/// On single bits, adding and subtracting are `xor`, and multiplying is `and`.
fn bool_arithmetic(s: &Site) -> Option<Expr> {
    when(s.width() == 1)?;
    Some(binary(if s.op()? == Mul { And } else { Xor }, s.x, s.y))
}

/// `(x + c) + d` is `x + (c + d)`. If neither step wraps, nor the constants' sum, the whole doesn't.
fn combine_constants(s: &Site) -> Option<Expr> {
    let op = s.op()?;
    let inner = if op == Add && s.has_flags(s.x, Flags::DISJOINT) { BinOp::Or } else { op };
    let (x, c) = s.binary(s.x, inner)?;
    let combined = s.folded(op, c, s.y)?;
    let keeps = |sign: &Signedness| {
        let sum = || s.int(c)?.checked_add(&s.int(s.y)?, *sign);
        op == Add && (s.flags & s.flags_of(s.x)).contains(sign.no_wrap()) && sum().is_some()
    };
    Some(
        binary(op, x, combined)
            .with(Signedness::BOTH.into_iter().filter(keeps).map(Signedness::no_wrap).collect()),
    )
}

/// `x + x` is `x << 1`, which wraps in the same cases.
fn add_to_itself(s: &Site) -> Option<Expr> {
    (s.x == s.y).then(|| binary(Shl, s.x, s.number(1)).with(s.flags))
}

/// `x + -y` is `x - y`.
fn add_negation(s: &Site) -> Option<Expr> {
    s.either_order(|x, negation| Some(binary(Sub, x, s.neg(negation)?)))
}

/// `(c - x) + d` is `(c + d) - x`, where `~x` counts as `-1 - x`.
fn add_to_difference(s: &Site) -> Option<Expr> {
    let d = s.int(s.y)?;
    let difference = || s.binary(s.x, Sub).and_then(|(c, x)| Some((s.int(c)?, x)));
    let (c, x) = s.not(s.x).map(|x| (s.number(-1), x)).or_else(difference)?;
    Some(binary(Sub, c.add(&d), x))
}

/// Adding the sign bit flips it.
fn add_sign_bit(s: &Site) -> Option<Expr> {
    s.int(s.y)?.is_signed_min().then(|| binary(Xor, s.x, s.y))
}

/// Values with no bit in common add up without carries, which is what `disjoint` says.
fn add_disjoint(s: &Site) -> Option<Expr> {
    let (x, y) = s.operand_bits()?;
    (x.possible() & y.possible() == 0).then(|| binary(BinOp::Or, s.x, s.y).with(Flags::DISJOINT))
}

/// `x - c` is `x + -c`. It overflows in the same cases, unless negating `c` does.
fn sub_constant(s: &Site) -> Option<Expr> {
    let c = s.int(s.y)?;
    Some(binary(Add, s.x, c.neg()).with(if c.is_signed_min() { Flags::NONE } else { s.flags & Flags::NSW }))
}

/// `-1 - x` is `~x`.
fn sub_from_all_ones(s: &Site) -> Option<Expr> {
    s.is_ones(s.x).then(|| binary(Xor, s.y, s.x))
}

/// `x - -y` is `x + y`, `-(a - b)` is `b - a`, and `c - (d - y)` is `y + (c - d)`.
fn sub_difference(s: &Site) -> Option<Expr> {
    let (a, b) = s.binary(s.y, Sub)?;
    match () {
        _ if s.is_zero(a) => Some(binary(Add, s.x, b)),
        _ if s.is_zero(s.x) => Some(binary(Sub, b, a)),
        _ => Some(binary(Add, b, s.folded(Sub, s.x, a)?)),
    }
}

/// `c - (y + d)` is `(c - d) - y`.
fn sub_offset(s: &Site) -> Option<Expr> {
    let (y, d) = s.offset(s.y)?;
    Some(binary(Sub, s.int(s.x)?.sub(&d), y))
}

/// `(x + a) - (x + b)` is `a - b`, and `x - (x + b)` is `-b`.
fn sub_common_term(s: &Site) -> Option<Expr> {
    if let Some(b) = s.other_operand(s.y, Add, s.x) {
        return Some(binary(Sub, s.zero(), b));
    }
    let (p, q) = s.binary(s.x, Add)?;
    [(p, q), (q, p)].into_iter().find_map(|(x, a)| Some(binary(Sub, a, s.other_operand(s.y, Add, x)?)))
}

/// `x * c + x * d` is `x * (c + d)`. A shift is a product too, and `x` is `x * 1`.
fn common_factor(s: &Site) -> Option<Expr> {
    let as_product = |value| {
        let shifted = || s.shift(value, Shl).map(|(x, amount)| (x, s.number(1).shl(amount)));
        s.binary_int(value, Mul)
            .or_else(shifted)
            .filter(|_| s.has_one_use(value))
            .unwrap_or((value, s.number(1)))
    };
    let ((x, c), (same, d)) = (as_product(s.x), as_product(s.y));
    when(x == same)?;
    Some(binary(Mul, x, if s.op()? == Add { c.add(&d) } else { c.sub(&d) }))
}

/// `x * -1` is `-x`. Both overflow for the smallest value only.
fn mul_by_minus_one(s: &Site) -> Option<Expr> {
    s.is_ones(s.y).then(|| binary(Sub, s.zero(), s.x).with(s.flags & Flags::NSW))
}

/// `-x * -y` is `x * y`, and `-x * c` is `x * -c`.
fn mul_negations(s: &Site) -> Option<Expr> {
    let x = s.neg(s.x)?;
    Some(binary(Mul, x, s.neg(s.y).map(Expr::from).or_else(|| Some(s.int(s.y)?.neg().into()))?))
}

/// `(x << c) * d` is `x * (d << c)`.
fn mul_shifted(s: &Site) -> Option<Expr> {
    let (x, amount) = s.shift(s.x, Shl)?;
    Some(binary(Mul, x, s.int(s.y)?.shl(amount)))
}

/// `x * 2^n` is `x << n`. They wrap alike, except that a signed `2^n` may be negative.
fn mul_power_of_two(s: &Site) -> Option<Expr> {
    let amount = s.int(s.y)?.exact_log2()?;
    let flags = if amount == s.width() - 1 { s.flags - Flags::NSW } else { s.flags };
    Some(binary(Shl, s.x, s.number(amount.into())).with(flags))
}

/// `x / 2^n` is `x >> n`, exact in the same cases, and `x % 2^n` is `x & (2^n - 1)`.
fn unsigned_by_power_of_two(s: &Site) -> Option<Expr> {
    let variable =
        || s.binary(s.y, Shl).filter(|&(one, _)| s.is_one(one)).map(|(_, amount)| Expr::from(amount));
    let amount =
        s.int(s.y).and_then(|c| c.exact_log2()).map(|n| s.number(n.into()).into()).or_else(variable)?;
    Some(match s.op()? {
        UDiv => binary(LShr, s.x, amount).with(s.flags),
        _ => binary(And, s.x, binary(Add, s.y, s.number(-1))),
    })
}

/// Zero-extended values can be divided before they are extended.
fn narrow_division(s: &Site) -> Option<Expr> {
    let x = s.cast(s.sole(s.x)?, CastOp::ZExt)?;
    let width = s.width_of(x);
    let y: Expr = match s.int(s.y) {
        Some(c) => c.fits(width, Signedness::Unsigned).then(|| c.zext_or_trunc(width))?.into(),
        None => s.cast(s.y, CastOp::ZExt).filter(|&y| s.width_of(y) == width)?.into(),
    };
    Some(cast(CastOp::ZExt, binary(s.op()?, x, y), s.ty))
}

/// `(x / c) / d` is `x / (c * d)`.
fn repeated_udiv(s: &Site) -> Option<Expr> {
    let (x, c) = s.binary_int(s.x, UDiv)?;
    Some(binary(UDiv, x, c.checked_mul(&s.int(s.y)?, Signedness::Unsigned)?))
}

/// `x / -1` is `-x`. Where that overflows, the division was undefined.
fn sdiv_by_minus_one(s: &Site) -> Option<Expr> {
    s.is_ones(s.y).then(|| binary(Sub, s.zero(), s.x).with(Flags::NSW))
}

/// Without a remainder, rounding toward zero is the same as rounding down.
fn exact_sdiv_by_power_of_two(s: &Site) -> Option<Expr> {
    let amount = s.int(s.y).filter(|c| s.has(Flags::EXACT) && !c.is_negative())?.exact_log2()?;
    Some(binary(BinOp::AShr, s.x, s.number(amount.into())).with(Flags::EXACT))
}

/// Values that are not negative divide the same way as unsigned, with the same remainder.
fn signed_division_of_naturals(s: &Site) -> Option<Expr> {
    let (x, y) = s.operand_bits()?;
    when(x.is_non_negative() && y.is_non_negative())?;
    Some(binary(if s.op()? == SDiv { UDiv } else { URem }, s.x, s.y).with(s.flags))
}

/// `min(min(x, c), d)` is `min(x, min(c, d))`.
fn nested_extreme(s: &Site) -> Option<Expr> {
    let intrinsic = s.callee().filter(|&it| picks_first(it).is_some())?;
    let inner = s.intrinsic(s.x, intrinsic)?;
    let bound: ApInt = ApInt::of_splat(&s.folded_with(s.x, inner[1])?)?;
    Some(call(intrinsic, [inner[0].into(), bound.into()]))
}

/// `abs(-x)` is `abs(x)`, also for the smallest value.
fn abs_of_negation(s: &Site) -> Option<Expr> {
    when(s.callee()? == Intrinsic::Abs)?;
    Some(call(Intrinsic::Abs, [s.neg(s.x)?.into(), s.y.into()]))
}

/// If only the value of `add.with.overflow` is used, it is a plain `add`.
fn unused_overflow_bit(s: &Site) -> Option<Expr> {
    when(matches!(&s.data.op, Op::ExtractValue(path) if **path == [0]))?;
    let (intrinsic, args) = s.any_intrinsic(s.sole(s.x)?)?;
    Some(binary(fold::overflow_operation(intrinsic)?.0, args[0], args[1]))
}
