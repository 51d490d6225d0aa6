//! Folding of operations that move bits between lanes.

use irhound_ir::{BinOp, Constant, DataLayout, Intrinsic, Op, Type};

use super::{Operation, as_int, members};
use crate::apint::ApInt;

pub(super) fn rearrange(op: &Op, ty: Type, operands: &[&Constant]) -> Option<Constant> {
    let mut lanes = members(operands[0])?;
    if let Op::ShuffleVector(mask) = op {
        lanes.extend(members(operands[1])?);
        // Undef is what a lane without a source was before LLVM 17, and refines the poison that it is now.
        let lane =
            |index: &Option<u32>| index.map_or(Constant::Undef(ty.scalar()), |it| lanes[it as usize].clone());
        return Some(Constant::aggregate(ty, mask.iter().map(lane).collect()));
    }
    let index = match operands[operands.len() - 1] {
        Constant::Poison(_) => None,
        index => as_int(index)?.to_u64(),
    };
    let Some(lane) = index.and_then(|index| lanes.get_mut(index as usize)) else {
        return Some(Constant::Poison(ty));
    };
    if *op == Op::ExtractElement {
        return Some(lane.clone());
    }
    *lane = operands[1].clone();
    Some(Constant::aggregate(ty, lanes))
}

pub(super) fn bitcast(layout: &DataLayout, constant: &Constant, ty: Type) -> Option<Constant> {
    match constant {
        Constant::Poison(_) => Some(Constant::Poison(ty)),
        _ if constant.ty() == ty => Some(constant.clone()),
        _ if layout.is_big_endian() && (ty.is_vector() || constant.ty().is_vector()) => None,
        _ => from_bits(&to_bits(constant)?, ty),
    }
}

/// The bits of an integer, a float or a vector of them, with lane 0 lowest. Poison is refined to zero.
pub(super) fn to_bits(constant: &Constant) -> Option<ApInt> {
    let width = u32::try_from(constant.ty().primitive_bits()?).ok()?;
    match constant {
        Constant::Int(int) => Some(int.into()),
        Constant::Float(_, bits) => Some(ApInt::new(width, *bits)),
        Constant::Zero(_) | Constant::Undef(_) | Constant::Poison(_) => Some(ApInt::zero(width)),
        Constant::Aggregate(_, lanes) => lanes.iter().rev().try_fold(ApInt::zero(width), |bits, lane| {
            let lane = to_bits(lane)?;
            Some(bits.shl(lane.width()).or(&lane.zext_or_trunc(width)))
        }),
        _ => None,
    }
}

pub(super) fn from_bits(bits: &ApInt, ty: Type) -> Option<Constant> {
    match ty {
        Type::Int(width) => Some(bits.zext_or_trunc(width).into()),
        Type::Float(kind) => Some(Constant::Float(kind, bits.zext_or_trunc(kind.bits()).low_u128())),
        Type::Vector(vector) if !vector.scalable => {
            let width = vector.element().primitive_bits()? as u32;
            let lanes = (0..vector.lanes).map(|index| from_bits(&bits.lshr(index * width), vector.element()));
            Some(Constant::aggregate(ty, lanes.collect::<Option<_>>()?))
        }
        _ => None,
    }
}

/// The operation that a `vector.reduce` intrinsic applies from the first lane to the last.
pub(crate) fn reduction_step(intrinsic: Intrinsic) -> Option<Op> {
    use Intrinsic::*;
    Some(match intrinsic {
        ReduceAdd => Op::Binary(BinOp::Add),
        ReduceMul => Op::Binary(BinOp::Mul),
        ReduceAnd => Op::Binary(BinOp::And),
        ReduceOr => Op::Binary(BinOp::Or),
        ReduceXor => Op::Binary(BinOp::Xor),
        ReduceFAdd => Op::Binary(BinOp::FAdd),
        ReduceFMul => Op::Binary(BinOp::FMul),
        ReduceSMax => Op::Intrinsic(SMax),
        ReduceSMin => Op::Intrinsic(SMin),
        ReduceUMax => Op::Intrinsic(UMax),
        ReduceUMin => Op::Intrinsic(UMin),
        ReduceFMax => Op::Intrinsic(MaxNum),
        ReduceFMin => Op::Intrinsic(MinNum),
        ReduceFMaximum => Op::Intrinsic(Maximum),
        ReduceFMinimum => Op::Intrinsic(Minimum),
        _ => return None,
    })
}

/// `operands` is the vector, after the start value if the reduction has one.
pub(super) fn reduce(step: Operation, operands: &[&Constant]) -> Option<Constant> {
    let (vector, start) = operands.split_last()?;
    let step = Operation { flags: irhound_ir::Flags::NONE, ..step };
    let mut values = start.iter().copied().cloned().chain(members(vector)?);
    let first = values.next()?;
    values.try_fold(first, |sum, lane| step.scalar(&[&sum, &lane]))
}
