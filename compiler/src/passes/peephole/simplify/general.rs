//! Constants, poison, casts and addresses.

use irhound_ir::{CastOp, Constant, Flags, Intrinsic, Type, Value};

use crate::analysis::poison;
use crate::fold;
use crate::passes::peephole::{Kind, Row, Site, when};

rules! {
    Any => [fold_constants, poison_operand];
    Trunc | ZExt | SExt | OtherCast => [cast_round_trip];
    Freeze => [freeze_of_defined];
    Gep => [gep_without_offset];
    IntrinsicCall => [transparent_hint];
}

/// An operation on constants is a constant.
fn fold_constants(s: &Site) -> Option<Constant> {
    when(s.x.is_const())?;
    fold::instruction(**s, s.data, |operand| s.constant(operand))
}

/// Most operations on poison are poison.
fn poison_operand(s: &Site) -> Option<Constant> {
    let mut operands = s.data.operands.iter().enumerate();
    operands.any(|(index, &it)| s.is_poison(it) && poison::propagates(&s.data.op, index)).then(|| s.poison())
}

/// A cast that undoes a lossless cast gives the original. `inttoptr (ptrtoint p)` is not one: it changes provenance.
fn cast_round_trip(s: &Site) -> Option<Value> {
    let (outer, _) = s.any_cast(s.root())?;
    if outer == CastOp::Bitcast && s.type_of(s.x) == s.ty {
        return Some(s.x);
    }
    let (inner, source) = s.any_cast(s.x).filter(|&(_, source)| s.type_of(source) == s.ty)?;
    let undoes = match (inner, outer) {
        (CastOp::ZExt | CastOp::SExt, CastOp::Trunc) | (CastOp::FpExt, CastOp::FpTrunc) => true,
        (CastOp::Bitcast, CastOp::Bitcast) => true,
        (CastOp::Trunc, CastOp::ZExt) => s.has_flags(s.x, Flags::NUW),
        (CastOp::Trunc, CastOp::SExt) => s.has_flags(s.x, Flags::NSW),
        (CastOp::IntToPtr, CastOp::PtrToInt) => {
            s.type_of(s.x).scalar() == Type::PTR && s.width() <= s.module.layout.pointer_bits(0)
        }
        _ => false,
    };
    undoes.then_some(source)
}

/// `freeze x` is `x` if that is neither undef nor poison.
fn freeze_of_defined(s: &Site) -> Option<Value> {
    s.is_well_defined(s.x).then_some(s.x)
}

/// `getelementptr p, 0, 0` is `p`.
fn gep_without_offset(s: &Site) -> Option<Value> {
    (s.type_of(s.x) == s.ty && s.data.operands[1..].iter().all(|&index| s.is_zero(index))).then_some(s.x)
}

/// `expect x, c` is `x`. No pass here reads the hint.
fn transparent_hint(s: &Site) -> Option<Value> {
    matches!(s.callee()?, Intrinsic::Expect | Intrinsic::ExpectWithProbability | Intrinsic::SsaCopy)
        .then_some(s.x)
}
