//! Adds the poison flags that known bits prove, so that later rules can rely on them.

use irhound_ir::{BinOp, Flags};

use crate::passes::peephole::{Kind, Rewrite, Row, Site, when};

rules! {
    Add | Sub | Mul | Shl => [infer_no_wrap];
    LShr | AShr => [infer_exact];
    Or => [infer_disjoint];
    ZExt => [infer_non_negative];
}

/// Operands that are small enough can't overflow.
fn infer_no_wrap(s: &Site) -> Option<Rewrite> {
    when(!s.has(Flags::NUW | Flags::NSW))?;
    let ((x, y), width) = (s.operand_bits()?, s.width());
    let fits = |largest: Option<u128>| largest.is_some_and(|largest| largest <= x.mask());
    let sign_bits = |value, bits| s.sign_bits_given(value, Some(bits));
    let both_are_short = || !s.has(Flags::NSW) && sign_bits(s.y, y) > 1 && sign_bits(s.x, x) > 1;
    let (unsigned, signed) = match s.op()? {
        BinOp::Add => (fits(x.possible().checked_add(y.possible())), both_are_short()),
        BinOp::Sub => (x.ones >= y.possible(), both_are_short()),
        BinOp::Mul => {
            (fits(x.possible().checked_mul(y.possible())), sign_bits(s.x, x) + sign_bits(s.y, y) > width + 1)
        }
        _ => (y.possible() <= x.leading_zeros().into(), y.possible() < x.sign_bits().into()),
    };
    let proven =
        [(unsigned, Flags::NUW), (signed, Flags::NSW)].into_iter().filter(|it| it.0).map(|it| it.1).collect();
    (!s.has(proven)).then_some(Rewrite::AddFlags(proven))
}

/// A right shift that drops only zeros is exact.
fn infer_exact(s: &Site) -> Option<Rewrite> {
    let (x, amount) = s.operand_bits().filter(|_| !s.has(Flags::EXACT))?;
    (amount.possible() <= x.trailing_zeros().into()).then_some(Rewrite::AddFlags(Flags::EXACT))
}

/// Operands with no possible bit in common are disjoint.
fn infer_disjoint(s: &Site) -> Option<Rewrite> {
    let (x, y) = s.operand_bits().filter(|_| !s.has(Flags::DISJOINT))?;
    (x.possible() & y.possible() == 0).then_some(Rewrite::AddFlags(Flags::DISJOINT))
}

/// `zext` of a value whose sign is clear is `nneg`.
fn infer_non_negative(s: &Site) -> Option<Rewrite> {
    (!s.has(Flags::NNEG) && s.x_bits()?.is_non_negative()).then_some(Rewrite::AddFlags(Flags::NNEG))
}
