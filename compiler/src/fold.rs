//! Constant folding.
//!
//! An undef operand is taken to be zero, which is one of the values that it allows. An operation with
//! undefined behaviour folds to poison.

mod address;
mod float;
mod int;
mod vector;

use irhound_ir::{CastOp, Constant, Flags, InstData, Intrinsic, Op, Type, Value};
use smallvec::SmallVec;

pub(crate) use address::{Address, gep_offset, is_object_address, load};
pub(crate) use float::Float;
pub(crate) use int::overflow_operation;
pub(crate) use vector::reduction_step;

use crate::analysis::{Code, effects, poison};
use crate::apint::ApInt;

/// Larger constants are left alone: they would only grow the code.
const MAX_MEMBERS: u64 = 1024;

/// An operation to fold.
#[derive(Clone, Copy)]
struct Operation<'a> {
    code: Code<'a>,
    op: &'a Op,
    ty: Type,
    flags: Flags,
}

/// The result of `data` when each operand is the constant that `operand` gives for it.
pub(crate) fn instruction<'a>(
    code: Code,
    data: &InstData,
    operand: impl Fn(Value) -> Option<&'a Constant>,
) -> Option<Constant> {
    let operands: &[&Constant] = match *data.args() {
        [a] => &[operand(a)?],
        [a, b] => &[operand(a)?, operand(b)?],
        [a, b, c] => &[operand(a)?, operand(b)?, operand(c)?],
        ref args => &args.iter().map(|&arg| operand(arg)).collect::<Option<Vec<_>>>()?,
    };
    match &data.op {
        Op::Load(access) if access.is_plain() => load(code.module, operands[0], data.ty),
        op => operation(code, op, data.ty, data.flags, operands),
    }
}

/// The result of a computation on constants, if it is known now.
pub(crate) fn operation(
    code: Code,
    op: &Op,
    ty: Type,
    flags: Flags,
    operands: &[&Constant],
) -> Option<Constant> {
    let is_awkward =
        |ty: Type| ty.member_count() > MAX_MEMBERS || ty.as_vector().is_some_and(|it| it.scalable);
    if !effects::is_computation(op)
        || is_awkward(ty)
        || operands.iter().any(|operand| is_awkward(operand.ty()))
    {
        return None;
    }
    let operation = Operation { code, op, ty, flags };
    match op {
        Op::Freeze => freeze(operands[0]),
        Op::Select if !operands[0].ty().is_vector() => operation.scalar(operands),
        Op::Cast(CastOp::Bitcast) => vector::bitcast(&code.module.layout, operands[0], ty),
        Op::Gep(element) => address::gep(&code.module.layout, *element, flags, operands),
        Op::ExtractElement | Op::InsertElement | Op::ShuffleVector(_) => vector::rearrange(op, ty, operands),
        Op::ExtractValue(path) => {
            path.iter().try_fold(operands[0].clone(), |it, &index| it.member(index.into()))
        }
        Op::InsertValue(path) => insert_member(operands[0], path, operands[1]),
        Op::Intrinsic(intrinsic) => match vector::reduction_step(*intrinsic) {
            Some(step) => vector::reduce(Operation { op: &step, ..operation }, operands),
            None => operation.lanewise(operands),
        },
        _ => operation.lanewise(operands),
    }
}

impl Operation<'_> {
    fn lanewise(self, operands: &[&Constant]) -> Option<Constant> {
        if !self.ty.is_vector() {
            return self
                .scalar(operands)
                .filter(|_| operands.iter().all(|operand| !operand.ty().is_vector()));
        }
        let scalar = Self { ty: self.ty.scalar(), ..self };
        let lanes = (0..self.ty.member_count()).map(|index| {
            let lane =
                |it: &&Constant| if it.ty().is_vector() { it.member(index) } else { Some((*it).clone()) };
            let lanes: SmallVec<[_; 3]> = operands.iter().map(lane).collect::<Option<_>>()?;
            scalar.scalar(&lanes.iter().collect::<SmallVec<[_; 3]>>())
        });
        Some(Constant::aggregate(self.ty, lanes.collect::<Option<_>>()?))
    }

    fn scalar(self, operands: &[&Constant]) -> Option<Constant> {
        let mut poisoned = operands.iter().enumerate().filter(|(_, it)| matches!(it, Constant::Poison(_)));
        if poisoned.any(|(index, _)| poison::propagates(self.op, index)) {
            return Some(Constant::Poison(self.ty));
        }
        if *self.op == Op::Select {
            return Some(operands[if as_int(operands[0])?.is_zero() { 2 } else { 1 }].clone());
        }
        let first = operands.first()?.ty();
        match self.op {
            _ if first.is_float() || self.ty.is_float() => {
                float::fold(self, operands).filter(|_| self.code.has_default_floats())
            }
            _ if first.is_ptr() || self.ty.is_ptr() => address::fold(self, operands),
            Op::Intrinsic(Intrinsic::IsConstant) => as_int(operands[0]).map(|_| Constant::bool(true)),
            _ => match *operands {
                [a] => int::fold(self, &[as_int(a)?]),
                [a, b] => int::fold(self, &[as_int(a)?, as_int(b)?]),
                _ => int::fold(self, &operands.iter().map(|it| as_int(it)).collect::<Option<Vec<_>>>()?),
            },
        }
    }

    /// Poison for `None`.
    fn or_poison(self, result: Option<impl Into<Constant>>) -> Constant {
        result.map_or(Constant::Poison(self.ty), Into::into)
    }
}

/// A scalar integer, with undef taken as zero.
fn as_int(constant: &Constant) -> Option<ApInt> {
    match constant {
        Constant::Int(int) => Some(int.into()),
        Constant::Undef(Type::Int(width)) => Some(ApInt::zero(*width)),
        _ => None,
    }
}

fn freeze(constant: &Constant) -> Option<Constant> {
    let zeroed = constant.rewrite(&mut |part| match part {
        Constant::Undef(ty) | Constant::Poison(ty) if ty.is_sized() => Some(Constant::zero(*ty)),
        _ => None,
    });
    Some(zeroed.unwrap_or_else(|| constant.clone())).filter(poison::is_well_defined)
}

fn insert_member(aggregate: &Constant, path: &[u32], member: &Constant) -> Option<Constant> {
    let Some((&index, rest)) = path.split_first() else { return Some(member.clone()) };
    let mut members = members(aggregate)?;
    let slot = members.get_mut(index as usize)?;
    *slot = insert_member(slot, rest, member)?;
    Some(Constant::aggregate(aggregate.ty(), members))
}

fn members(constant: &Constant) -> Option<Vec<Constant>> {
    let count = Some(constant.ty().member_count()).filter(|&count| count <= MAX_MEMBERS)?;
    (0..count).map(|index| constant.member(index)).collect()
}
