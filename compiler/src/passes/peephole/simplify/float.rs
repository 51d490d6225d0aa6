//! Floating point. An operation may return a NaN operand unchanged, so `x * 1.0` is `x` for those too.

use irhound_ir::{BinOp, CastOp, Constant, Flags, Intrinsic, Op, Value};

use crate::analysis::predicate::{EQUAL, GREATER, LESS, ORDERED, Predicate, UNORDERED};
use crate::passes::peephole::{Kind, Row, Site, when};

rules! {
    FAdd | FSub | FMul | FDiv => [float_identity];
    FSub | FMul => [float_zero_result];
    FNeg => [double_fneg];
    FCmp => [fcmp_decided];
    IntrinsicCall => [already_rounded, float_same_arguments];
}

/// `x + -0.0`, `x - 0.0`, `x * 1.0` and `x / 1.0` are `x`. The other zero needs `nsz`.
fn float_identity(s: &Site) -> Option<Value> {
    let identity = match s.op()? {
        BinOp::FAdd => -0.0,
        BinOp::FSub => 0.0,
        _ => 1.0,
    };
    let any_zero_will_do = s.has(Flags::NSZ) && identity == 0.0;
    (s.is_float(s.y, identity) || any_zero_will_do && s.is_float(s.y, -identity)).then_some(s.x)
}

/// `x - x` is 0 unless it is NaN, and so is `x * 0.0` if its sign doesn't matter.
fn float_zero_result(s: &Site) -> Option<Constant> {
    let is_zero = match s.op()? {
        BinOp::FSub => s.x == s.y,
        _ => s.has(Flags::NSZ) && s.is_zero(s.y),
    };
    (is_zero && s.has(Flags::NNAN)).then(|| s.zero())
}

/// `-(-x)` is `x`.
fn double_fneg(s: &Site) -> Option<Value> {
    s.fneg(s.x)
}

/// A comparison is decided if it accepts all the outcomes that can occur, or none.
fn fcmp_decided(s: &Site) -> Option<bool> {
    let Op::FCmp(predicate) = s.data.op else { return None };
    let bound = s.float(s.y).map(|float| float.value());
    let mut possible = match bound {
        Some(bound) if bound.is_nan() => UNORDERED,
        Some(f64::INFINITY) => LESS | EQUAL | UNORDERED,
        Some(f64::NEG_INFINITY) => GREATER | EQUAL | UNORDERED,
        _ if s.x == s.y => EQUAL | UNORDERED,
        _ => ORDERED | UNORDERED,
    };
    let is_number =
        |value| is_converted_integer(s, value) || s.float(value).is_some_and(|it| !it.value().is_nan());
    if s.has(Flags::NNAN) || is_number(s.x) && is_number(s.y) {
        possible &= ORDERED;
    }
    if s.intrinsic(s.x, Intrinsic::FAbs).is_some() && bound.is_some_and(|bound| bound <= 0.0) {
        possible &= !LESS;
    }
    let accepted = predicate.outcomes() & possible;
    (accepted == 0 || accepted == possible).then_some(accepted != 0)
}

fn is_converted_integer(s: &Site, value: Value) -> bool {
    matches!(s.any_cast(value), Some((CastOp::SiToFp | CastOp::UiToFp, _)))
}

/// Rounding an integer changes nothing, and neither does `fabs` after `fabs`.
fn already_rounded(s: &Site) -> Option<Value> {
    use Intrinsic::*;
    let rounds = |intrinsic| matches!(intrinsic, Floor | Ceil | Trunc | Rint | NearbyInt | Round | RoundEven);
    let outer = s.callee()?;
    let inner = s.any_intrinsic(s.x).map(|(inner, _)| inner);
    // With `nsz` the inner result could be the zero that the outer would have turned round.
    let repeats_fabs = outer == FAbs && inner == Some(FAbs) && !s.has_flags(s.x, Flags::NSZ);
    (repeats_fabs || rounds(outer) && (inner.is_some_and(rounds) || is_converted_integer(s, s.x)))
        .then_some(s.x)
}

/// `min(x, x)` and `copysign(x, x)` are `x`.
fn float_same_arguments(s: &Site) -> Option<Value> {
    use Intrinsic::*;
    when(matches!(s.callee()?, MinNum | MaxNum | Minimum | Maximum | CopySign))?;
    (s.x == s.y).then_some(s.x)
}
