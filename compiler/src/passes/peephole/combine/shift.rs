//! Shifts and rotations.

use irhound_ir::BinOp::{AShr, And, LShr, Mul, Shl};
use irhound_ir::{CastOp, Intrinsic};

use crate::passes::peephole::expr::{binary, call, cast};
use crate::passes::peephole::{Expr, Kind, Row, Site, when};

rules! {
    Shl | LShr | AShr => [repeated_shift];
    Shl | LShr => [opposite_shifts];
    Shl => [shifted_product];
    AShr => [ashr_of_natural, shifts_as_sext];
    LShr => [lshr_of_zext];
    Or => [funnel_shift];
    IntrinsicCall => [funnel_amount];
}

/// `(x << a) << b` is `x << (a + b)`. If neither step loses bits, the whole doesn't.
fn repeated_shift(s: &Site) -> Option<Expr> {
    let op = s.op()?;
    let ((x, a), (_, b)) = (s.shift(s.x, op)?, s.shift(s.root(), op)?);
    Some(match a + b {
        total if total < s.width() => binary(op, x, s.number(total.into())).with(s.flags & s.flags_of(s.x)),
        _ if op == AShr => binary(AShr, x, s.number((s.width() - 1).into())),
        _ => s.zero().into(),
    })
}

/// `(x << a) >> b` is one shift and a mask, and so is `(x >> a) << b`.
fn opposite_shifts(s: &Site) -> Option<Expr> {
    let outer = s.op()?;
    let inner = if outer == Shl { LShr } else { Shl };
    let ((x, a), (_, b)) = (s.shift(s.x, inner)?, s.shift(s.root(), outer)?);
    when(a == b || s.has_one_use(s.x))?;
    let mask = if outer == Shl { s.number(-1).lshr(a).shl(b) } else { s.number(-1).shl(a).lshr(b) };
    Some(binary(And, binary(if a > b { inner } else { outer }, x, s.number(a.abs_diff(b).into())), mask))
}

/// `(x * c) << n` is `x * (c << n)`.
fn shifted_product(s: &Site) -> Option<Expr> {
    let ((x, c), (_, amount)) = (s.binary_int(s.x, Mul)?, s.shift(s.root(), Shl)?);
    Some(binary(Mul, x, c.shl(amount)))
}

/// A clear sign bit shifts in zeros. The same bits fall out, so `exact` stays.
fn ashr_of_natural(s: &Site) -> Option<Expr> {
    s.x_bits()?.is_non_negative().then(|| binary(LShr, s.x, s.y).with(s.flags))
}

/// Shifting an extended value to the top and back extends its sign.
fn shifts_as_sext(s: &Site) -> Option<Expr> {
    let ((extended, up), (_, down)) = (s.shift(s.x, Shl)?, s.shift(s.root(), AShr)?);
    let (_, x) = s.extension(extended)?;
    (up == down && up + s.width_of(x) == s.width()).then(|| cast(CastOp::SExt, x, s.ty))
}

/// `(zext x) >> n` is `zext (x >> n)`.
fn lshr_of_zext(s: &Site) -> Option<Expr> {
    let (x, (_, amount)) = (s.cast(s.sole(s.x)?, CastOp::ZExt)?, s.shift(s.root(), LShr)?);
    let narrow = Some(s.width_of(x)).filter(|&narrow| amount < narrow)?;
    Some(cast(CastOp::ZExt, binary(LShr, x, s.number(amount.into()).zext_or_trunc(narrow)), s.ty))
}

/// `(x << n) | (y >> (width - n))` is `fshl(x, y, n)`.
fn funnel_shift(s: &Site) -> Option<Expr> {
    s.either_order(|high, low| {
        let ((x, left), (y, right)) = (s.shift(s.sole(high)?, Shl)?, s.shift(s.sole(low)?, LShr)?);
        (left + right == s.width())
            .then(|| call(Intrinsic::FShl, [x.into(), y.into(), s.number(left.into()).into()]))
    })
}

/// A funnel shift by a constant is a left one, by less than the width.
fn funnel_amount(s: &Site) -> Option<Expr> {
    let intrinsic = s.callee().filter(|it| matches!(it, Intrinsic::FShl | Intrinsic::FShr))?;
    let written = s.int(s.data.operands[2])?;
    let amount = written.modulo_width();
    let left = s.number(if intrinsic == Intrinsic::FShl { amount } else { s.width() - amount }.into());
    when(intrinsic == Intrinsic::FShr || left != written)?;
    Some(call(Intrinsic::FShl, [s.x.into(), s.y.into(), left.into()]))
}
