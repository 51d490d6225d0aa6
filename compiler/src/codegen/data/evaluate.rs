//! Constant expressions, as far as a linker can finish them.

use irhound_ir::{BinOp, CastOp, Constant, DataLayout, GlobalId, Op, Type};
use smallvec::{SmallVec, smallvec};

use crate::analysis::predicate;
use crate::apint::ApInt;
use crate::codegen::lower::block_token;

/// A scalar as `plus - minus + number`.
#[derive(Clone)]
pub struct Sum {
    pub plus: Option<GlobalId>,
    pub minus: Option<GlobalId>,
    pub number: ApInt,
}

impl From<ApInt> for Sum {
    fn from(number: ApInt) -> Self {
        Self { plus: None, minus: None, number }
    }
}

impl Sum {
    pub fn as_number(&self) -> Option<&ApInt> {
        (self.plus.is_none() && self.minus.is_none()).then_some(&self.number)
    }

    fn negated(&self) -> Self {
        Self { plus: self.minus, minus: self.plus, number: self.number.neg() }
    }

    fn add(&self, other: &Self) -> Option<Self> {
        let either =
            |a: Option<GlobalId>, b: Option<GlobalId>| (a.is_none() || b.is_none()).then_some(a.or(b));
        let (plus, minus) = (either(self.plus, other.plus)?, either(self.minus, other.minus)?);
        let number = self.number.add(&other.number);
        Some(if plus == minus { number.into() } else { Self { plus, minus, number } })
    }
}

/// The lanes of a vector, or one for a scalar.
type Lanes = SmallVec<[Sum; 1]>;

/// All lanes as one number, lane 0 lowest.
pub fn bits(lanes: &[Sum]) -> Option<ApInt> {
    let width = lanes.iter().map(|lane| lane.number.width()).sum();
    lanes.iter().rev().try_fold(ApInt::zero(width), |bits, lane| {
        Some(bits.shl(lane.number.width()).or(&lane.as_number()?.zext_or_trunc(width)))
    })
}

pub fn evaluate(layout: &DataLayout, constant: &Constant) -> Option<Lanes> {
    let ty = constant.ty();
    let width = layout.size_in_bits(ty.scalar()) as u32;
    let scalar = match constant {
        _ if ty.is_aggregate() || ty.is_scalable() => return None,
        Constant::Expr(expr) => {
            let operands = expr.operands.iter().map(|operand| evaluate(layout, operand));
            return across_lanes(layout, &expr.op, ty, &operands.collect::<Option<Vec<_>>>()?);
        }
        _ if ty.is_vector() => {
            return (0..ty.member_count())
                .map(|index| evaluate(layout, &constant.member(index)?)?.pop())
                .collect();
        }
        Constant::Int(int) => ApInt::from(int).into(),
        Constant::Float(_, bits) => ApInt::new(width, *bits).into(),
        Constant::Zero(_) | Constant::Undef(_) | Constant::Poison(_) => ApInt::zero(width).into(),
        Constant::BlockAddress(_, block) => ApInt::new(width, block_token(*block).into()).into(),
        Constant::Global(id, _) | Constant::DsoLocalEquivalent(id) | Constant::NoCfi(id) => {
            Sum { plus: Some(*id), minus: None, number: ApInt::zero(width) }
        }
        _ => return None,
    };
    Some(smallvec![scalar])
}

fn across_lanes(layout: &DataLayout, op: &Op, ty: Type, operands: &[Lanes]) -> Option<Lanes> {
    let width = layout.size_in_bits(ty.scalar()) as u32;
    let first = operands.first()?;
    // An index out of range gives poison, for which any lane will do.
    let position = |index: &Lanes| Some(index[0].as_number()?.word(0) as usize % first.len());
    match (op, operands) {
        (Op::ExtractElement, [vector, index]) => Some(smallvec![vector[position(index)?].clone()]),
        (Op::InsertElement, [vector, scalar, index]) => {
            let mut vector = vector.clone();
            vector[position(index)?] = scalar[0].clone();
            Some(vector)
        }
        (Op::ShuffleVector(mask), [low, high]) => mask
            .iter()
            .map(|index| low.iter().chain(high).nth(index.unwrap_or(0) as usize).cloned())
            .collect(),
        (Op::Cast(CastOp::Bitcast), _) if first.len() != ty.lanes() as usize => {
            let bits = bits(first)?;
            Some((0..ty.lanes()).map(|index| bits.lshr(index * width).zext_or_trunc(width).into()).collect())
        }
        _ => (0..ty.lanes() as usize)
            .map(|index| {
                let lanes: Vec<_> = operands.iter().map(|lanes| &lanes[index % lanes.len()]).collect();
                one_lane(layout, op, ty.scalar(), &lanes)
            })
            .collect(),
    }
}

fn one_lane(layout: &DataLayout, op: &Op, ty: Type, operands: &[&Sum]) -> Option<Sum> {
    use CastOp::*;
    let width = layout.size_in_bits(ty) as u32;
    let number = match (op, operands) {
        (Op::Cast(PtrToInt | PtrToAddr | IntToPtr | Bitcast | Trunc | AddrSpaceCast), [sum]) => {
            // No relocation brings back bits that were cut off an address.
            let is_exact =
                sum.as_number().is_some() || sum.number.width() >= width.min(layout.pointer_bits(0));
            return is_exact.then(|| Sum { number: sum.number.zext_or_trunc(width), ..**sum });
        }
        (Op::Gep(element), [base, indices @ ..]) => {
            let indices = indices.iter().map(|index| index.as_number().cloned());
            return base
                .add(&crate::fold::gep_offset(layout, *element, ty, indices)?.sext_or_trunc(width).into());
        }
        (Op::Binary(BinOp::Add), [a, b]) => return a.add(b),
        (Op::Binary(BinOp::Sub), [a, b]) => return a.add(&b.negated()),
        (Op::Select, [condition, a, b]) => {
            return Some((*if condition.as_number()?.is_zero() { b } else { a }).clone());
        }
        (Op::Cast(ZExt), [a]) => a.as_number()?.zext_or_trunc(width),
        (Op::Cast(SExt), [a]) => a.as_number()?.sext_or_trunc(width),
        (Op::ICmp(order), [a, b]) => {
            ApInt::new(1, predicate::holds(*order, a.as_number()?, b.as_number()?).into())
        }
        (Op::Binary(op), [a, b]) => arithmetic(*op, a.as_number()?, b.as_number()?)?,
        _ => return None,
    };
    Some(number.into())
}

fn arithmetic(op: BinOp, a: &ApInt, b: &ApInt) -> Option<ApInt> {
    Some(match op {
        BinOp::Mul => a.mul(b),
        BinOp::And => a.and(b),
        BinOp::Or => a.or(b),
        BinOp::Xor => a.xor(b),
        BinOp::Shl => a.shl(b.modulo_width()),
        BinOp::LShr => a.lshr(b.modulo_width()),
        BinOp::AShr => a.ashr(b.modulo_width()),
        BinOp::UDiv => a.udiv_rem(b)?.0,
        BinOp::URem => a.udiv_rem(b)?.1,
        BinOp::SDiv => a.sdiv_rem(b)?.0,
        BinOp::SRem => a.sdiv_rem(b)?.1,
        _ => return None,
    })
}
