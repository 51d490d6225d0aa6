//! Conversions.

use std::cmp::Ordering;

use irhound_ir::CastOp::{self, Bitcast, FpExt, FpToSi, FpToUi, SExt, SiToFp, Trunc, UiToFp, ZExt};
use irhound_ir::{BinOp, Flags, Op, Value};

use crate::apint::{ApInt, Signedness};
use crate::passes::peephole::expr::{binary, cast, select};
use crate::passes::peephole::{Expr, Kind, Row, Site, when};

rules! {
    Trunc | ZExt | SExt | OtherCast => [repeated_cast];
    Trunc => [trunc_of_extension, narrow_expression];
    ZExt => [zext_of_trunc, widen_masked_expression];
    SExt => [sext_of_trunc, sext_of_natural];
    OtherCast => [convert_natural, convert_extended, integer_through_float];
}

const MAX_NARROWING_DEPTH: u32 = 4;

pub(super) fn extension_sign(extension: CastOp) -> Signedness {
    if extension == SExt { Signedness::Signed } else { Signedness::Unsigned }
}

/// The constant of `width` bits that `extension` turns into `c`.
pub(super) fn unextended(c: &ApInt, extension: CastOp, width: u32) -> Option<ApInt> {
    c.fits(width, extension_sign(extension)).then(|| c.zext_or_trunc(width))
}

/// `x`, truncated or extended to the type of the result.
fn resized(s: &Site, x: Value, extension: CastOp) -> Expr {
    match s.width_of(x).cmp(&s.width()) {
        Ordering::Less => cast(extension, x, s.ty),
        Ordering::Equal => x.into(),
        Ordering::Greater => cast(Trunc, x, s.ty),
    }
}

/// Two casts of one kind are one. The sign that `sext` sees after `zext` is zero.
fn repeated_cast(s: &Site) -> Option<Expr> {
    let ((outer, _), (inner, x)) = (s.any_cast(s.root())?, s.any_cast(s.x)?);
    when(
        inner == outer && matches!(inner, Trunc | ZExt | SExt | FpExt | Bitcast)
            || (inner, outer) == (ZExt, SExt),
    )?;
    Some(cast(inner, x, s.ty))
}

/// `trunc (zext x)` is one of the two.
fn trunc_of_extension(s: &Site) -> Option<Expr> {
    s.extension(s.x).map(|(extension, x)| resized(s, x, extension))
}

/// The low bits of sums, products and logic depend on low bits only, so they can be computed narrow.
fn narrow_expression(s: &Site) -> Option<Expr> {
    let (narrow, truncations) = narrowed(s, s.x, MAX_NARROWING_DEPTH).filter(|_| s.has_one_use(s.x))?;
    // It pays if the one truncation only moves inward, and it ends because it can't move back.
    (truncations <= 1 && s.def_if(s.x, is_narrowable).is_some()).then_some(narrow)
}

fn is_narrowable(op: &Op) -> bool {
    matches!(
        op,
        Op::Select | Op::Binary(BinOp::Add | BinOp::Sub | BinOp::Mul | BinOp::And | BinOp::Or | BinOp::Xor)
    )
}

/// The low bits of `value`, and how many new truncations they take.
fn narrowed(s: &Site, value: Value, depth: u32) -> Option<(Expr, u32)> {
    if let Some(c) = s.int(value) {
        return Some((c.zext_or_trunc(s.width()).into(), 0));
    }
    if let Some((extension, x)) = s.extension(value) {
        return Some((
            resized(s, x, extension),
            u32::from(s.width_of(x) != s.width() && !s.has_one_use(value)),
        ));
    }
    let Some(def) = s.def_if(value, is_narrowable).filter(|_| depth > 0 && s.has_one_use(value)) else {
        return Some((cast(Trunc, value, s.ty), 1));
    };
    let [.., left, right] = def.operands[..] else { return None };
    let ((left, a), (right, b)) = (narrowed(s, left, depth - 1)?, narrowed(s, right, depth - 1)?);
    Some((
        if let Op::Binary(op) = def.op {
            binary(op, left, right)
        } else {
            select(def.operands[0], left, right)
        },
        a + b,
    ))
}

/// `zext (trunc x)` is a mask.
fn zext_of_trunc(s: &Site) -> Option<Expr> {
    let x = s
        .cast(s.x, Trunc)
        .filter(|&x| s.type_of(x) == s.ty || s.has_one_use(s.x) && s.width_of(x) > s.width())?;
    Some(binary(BinOp::And, resized(s, x, ZExt), ApInt::low_bits(s.width(), s.width_of(s.x))))
}

/// `zext ((a ^ trunc x) & m)` is `(zext a ^ x) & m`, with one conversion less.
fn widen_masked_expression(s: &Site) -> Option<Expr> {
    let (inner, mask) = s.binary_int(s.sole(s.x)?, BinOp::And)?;
    let (op, left, right) =
        s.any_binary(s.sole(inner)?).filter(|&(op, ..)| is_narrowable(&Op::Binary(op)))?;
    let source = |value| s.cast(s.sole(value)?, Trunc).filter(|&x| s.type_of(x) == s.ty);
    source(left).or(source(right))?;
    let wide = |value: Value| source(value).map_or_else(|| cast(ZExt, value, s.ty), Expr::from);
    Some(binary(BinOp::And, binary(op, wide(left), wide(right)), mask.zext_or_trunc(s.width())))
}

/// `sext (trunc x)` keeps the value of `x` if the truncation dropped only copies of the sign.
fn sext_of_trunc(s: &Site) -> Option<Expr> {
    let x = s.cast(s.x, Trunc)?;
    (s.has_flags(s.x, Flags::NSW) || s.sign_bits(x) > s.width_of(x) - s.width_of(s.x))
        .then(|| resized(s, x, SExt))
}

/// `sext` of a value that is not negative is `zext`, and that is what `nneg` says.
fn sext_of_natural(s: &Site) -> Option<Expr> {
    s.x_bits()?.is_non_negative().then(|| cast(ZExt, s.x, s.ty).with(Flags::NNEG))
}

/// `sitofp` of a value that is not negative is `uitofp`.
fn convert_natural(s: &Site) -> Option<Expr> {
    s.is_non_negative(s.cast(s.root(), SiToFp)?).then(|| cast(UiToFp, s.x, s.ty))
}

/// Extending an integer doesn't change the number that is converted.
fn convert_extended(s: &Site) -> Option<Expr> {
    let ((outer, _), (inner, x)) = (s.any_cast(s.root())?, s.extension(s.x)?);
    matches!((inner, outer), (ZExt, UiToFp) | (SExt, SiToFp)).then(|| cast(outer, x, s.ty))
}

/// An integer that a float holds exactly comes back unchanged, or as poison if it doesn't fit.
fn integer_through_float(s: &Site) -> Option<Expr> {
    let ((outer, _), (inner, x)) = (s.any_cast(s.root())?, s.any_cast(s.x)?);
    when(matches!(outer, FpToSi | FpToUi) && matches!(inner, SiToFp | UiToFp))?;
    when(s.width_of(x) <= s.type_of(s.x).float_kind()?.fraction_bits())?;
    Some(resized(s, x, if inner == SiToFp { SExt } else { ZExt }))
}
