//! Floating point. Only exact identities: none needs a fast-math flag.
//!
//! `nnan` and `ninf` stay wherever operands and result change in sign at most, which neither looks at.

use irhound_ir::BinOp::{FAdd, FMul, FRem, FSub};
use irhound_ir::{CastOp, Flags, FloatPredicate, Intrinsic, Op, Type, Value};

use crate::analysis::predicate::Predicate;
use crate::fold::Float;
use crate::passes::peephole::expr::{binary, call, fcmp, fneg};
use crate::passes::peephole::{Expr, Kind, Row, Site, when};

rules! {
    FSub | FMul | FDiv => [negation_in_disguise];
    FSub => [fsub_negation];
    FAdd => [fadd_negation];
    FMul | FDiv => [cancelling_negations];
    FDiv => [fdiv_by_power_of_two];
    FCmp => [fcmp_negations, fcmp_extended];
    OtherCast => [narrow_float_operation];
    IntrinsicCall => [sign_under_fabs, copysign_of_constant];
}

/// The value whose negation is `value`: under an `fneg`, or a constant.
fn unnegated(s: &Site, value: Value) -> Option<Expr> {
    s.fneg(value).map(Expr::from).or_else(|| Some(s.float(value)?.negated().into()))
}

/// `-0.0 - x`, `x * -1.0` and `x / -1.0` are `-x`.
fn negation_in_disguise(s: &Site) -> Option<Expr> {
    let x = if s.op()? == FSub {
        s.is_float(s.x, -0.0).then_some(s.y)
    } else {
        s.is_float(s.y, -1.0).then_some(s.x)
    };
    Some(fneg(x?).with(s.flags & Flags::POISON))
}

/// `x - -y` is `x + y`, and `x - c` is `x + -c`.
fn fsub_negation(s: &Site) -> Option<Expr> {
    Some(binary(FAdd, s.x, unnegated(s, s.y)?).with(s.flags))
}

/// `x + -y` is `x - y`.
fn fadd_negation(s: &Site) -> Option<Expr> {
    s.either_order(|x, negation| Some(binary(FSub, x, s.fneg(negation)?).with(s.flags)))
}

/// `-x * -y` is `x * y`, and the same for division.
fn cancelling_negations(s: &Site) -> Option<Expr> {
    Some(binary(s.op()?, s.fneg(s.x)?, unnegated(s, s.y)?).with(s.flags))
}

/// `x / 4.0` is `x * 0.25`. The result is the same, and both constants are finite.
fn fdiv_by_power_of_two(s: &Site) -> Option<Expr> {
    Some(binary(FMul, s.x, s.float(s.y)?.exact_inverse()?).with(s.flags))
}

fn predicate(s: &Site) -> Option<FloatPredicate> {
    if let Op::FCmp(predicate) = s.data.op { Some(predicate) } else { None }
}

/// `-x < -y` is `x > y`.
fn fcmp_negations(s: &Site) -> Option<Expr> {
    Some(fcmp(predicate(s)?.swapped(), s.fneg(s.x)?, unnegated(s, s.y)?).with(s.flags))
}

/// The value of type `narrow` that extends to `value`.
fn unextended(s: &Site, value: Value, narrow: Type) -> Option<Expr> {
    match s.float(value) {
        Some(constant) => Float::exact(narrow, constant.value()).map(Expr::from),
        None => s.cast(value, CastOp::FpExt).filter(|&x| s.type_of(x) == narrow).map(Expr::from),
    }
}

/// Extending floats doesn't change how they compare.
fn fcmp_extended(s: &Site) -> Option<Expr> {
    let x = s.cast(s.x, CastOp::FpExt)?;
    Some(fcmp(predicate(s)?, x, unextended(s, s.y, s.type_of(x))?))
}

/// Rounding twice is harmless if the wide format has more than twice the digits.
fn narrow_float_operation(s: &Site) -> Option<Expr> {
    let (op, x, y) = s.any_binary(s.sole(s.cast(s.root(), CastOp::FpTrunc)?)?)?;
    let digits = |ty: Type| Float::exact(ty, 0.0).and(ty.float_kind()).map(|kind| kind.fraction_bits() + 1);
    when(op != FRem && digits(s.type_of(x))? >= 2 * digits(s.ty)? + 2)?;
    Some(binary(op, unextended(s, x, s.ty)?, unextended(s, y, s.ty)?))
}

/// `fabs` discards the sign that `fneg` or `copysign` gave.
fn sign_under_fabs(s: &Site) -> Option<Expr> {
    when(s.callee()? == Intrinsic::FAbs)?;
    let x = s.fneg(s.x).or_else(|| Some(s.intrinsic(s.x, Intrinsic::CopySign)?[0]))?;
    Some(call(Intrinsic::FAbs, [x.into()]))
}

/// `copysign(x, 1.0)` is `fabs(x)`, and with a negative constant its negation.
fn copysign_of_constant(s: &Site) -> Option<Expr> {
    when(s.callee()? == Intrinsic::CopySign)?;
    let magnitude = call(Intrinsic::FAbs, [s.x.into()]);
    Some(if s.float(s.y)?.is_negative() { fneg(magnitude) } else { magnitude })
}
