//! Replacing one type by another throughout a case: a narrower integer, a shorter vector, or a lane for its vector.

use irhound_ir::{Attribute, Body, CastOp, Constant, Inst, IntConst, Op, Type, Value};

use super::edit::input_mut;
use crate::model::case::Case;

#[derive(Clone, Copy)]
struct Retype {
    from: Type,
    to: Type,
}

pub(super) fn retype(case: &mut Case, from: Type, to: Type) -> Option<()> {
    let retype = Retype { from, to };
    for argument in input_mut(case).into_iter().flat_map(|input| input.values_mut()) {
        *argument = retype.constant(argument)?;
    }
    for (_, global) in case.module.globals_mut() {
        let is_intrinsic = global.name().starts_with("llvm.");
        if let Some(variable) = global.as_variable_mut() {
            variable.ty = retype.ty(variable.ty);
            variable.init =
                variable.init.as_ref().map_or(Some(None), |init| retype.constant(init).map(Some))?;
        }
        if let Some(function) = global.as_function_mut().filter(|_| !is_intrinsic) {
            let signature = &mut function.signature;
            for ty in signature.params.iter_mut().chain([&mut signature.ret]) {
                *ty = retype.ty(*ty);
            }
            for set in function.attrs.sets_mut() {
                *set = set.iter().map(|attribute| retype.attribute(attribute)).collect();
            }
            function.body.as_deref_mut().map_or(Some(()), |body| retype.body(body))?;
        }
    }
    Some(())
}

impl Retype {
    fn ty(self, ty: Type) -> Type {
        match ty {
            Type::Array(array) => Type::array(self.ty(array.element), array.len),
            Type::Struct(shape) if shape.name.is_none() && !shape.packed => {
                Type::structure(shape.fields.iter().map(|&field| self.ty(field)).collect::<Vec<_>>())
            }
            // All vectors of one length change together, or compares and casts would no longer fit.
            Type::Vector(vector) if self.from.is_vector() && vector.lanes == self.from.lanes() => {
                self.to.with_scalar(ty.scalar())
            }
            _ if ty.scalar() == self.from => ty.with_scalar(self.to),
            _ => ty,
        }
    }

    /// Keeps what is special about an integer: being near zero, near the sign bit, or near the width.
    fn int(self, int: &IntConst) -> IntConst {
        let (Type::Int(old), Type::Int(new), Some(value)) = (self.from, self.to, int.to_i128()) else {
            return int.clone();
        };
        if int.width() != old || old > 128 {
            return IntConst::signed(if int.width() == old { new } else { int.width() }, value);
        }
        let from_sign_bit = value.wrapping_sub(1 << (old - 1)) << (128 - old) >> (128 - old);
        IntConst::signed(
            new,
            match value {
                _ if from_sign_bit.unsigned_abs() <= 2 => from_sign_bit.wrapping_add(1 << (new - 1)),
                _ if (i128::from(old) - 1..=old.into()).contains(&value) => {
                    value - i128::from(old) + i128::from(new)
                }
                _ => value,
            },
        )
    }

    fn constant(self, constant: &Constant) -> Option<Constant> {
        let ty = self.ty(constant.ty());
        match constant {
            _ if ty == constant.ty() => Some(constant.clone()),
            Constant::Int(int) => Some(self.int(int).into()),
            Constant::Zero(_) => Some(Constant::zero(ty)),
            Constant::Undef(_) => Some(Constant::Undef(ty)),
            Constant::Poison(_) => Some(Constant::Poison(ty)),
            _ if ty.member_count() == 0 && constant.ty().is_vector() => constant.member(0),
            Constant::Aggregate(..) | Constant::Bytes(_) => {
                let members = (0..ty.member_count()).map(|index| self.constant(&constant.member(index)?));
                Some(Constant::aggregate(ty, members.collect::<Option<_>>()?))
            }
            _ => None,
        }
    }

    fn attribute(self, attribute: &Attribute) -> Attribute {
        match attribute {
            Attribute::Range(low, high) => Attribute::Range(self.int(low), self.int(high)),
            Attribute::Typed(kind, ty) => Attribute::Typed(*kind, self.ty(*ty)),
            other => other.clone(),
        }
    }

    fn body(self, body: &mut Body) -> Option<()> {
        // Each parameter moves to the end with its new type, until they are back in order.
        for _ in body.args() {
            let new = body.add_param(self.ty(body.ty(Value::Arg(0))));
            body.replace_uses(Value::Arg(0), new);
            body.remove_param(0);
        }
        let insts: Vec<_> = body.all_insts().collect();
        for &inst in &insts {
            let mut data = body[inst].clone();
            let count = data.operands.len();
            for (index, operand) in data.operands.iter_mut().enumerate() {
                let keeps_type = match data.op {
                    Op::Intrinsic(intrinsic) => intrinsic.takes_immediate(index, count),
                    Op::Gep(_) | Op::Alloca(_) => true,
                    Op::ExtractElement | Op::InsertElement => index == count - 1,
                    _ => false,
                };
                if let Some(constant) = body.as_constant(*operand).filter(|_| !keeps_type) {
                    *operand = body.constant(self.constant(constant)?);
                }
            }
            data.ty = self.ty(data.ty);
            match &mut data.op {
                Op::Gep(element) => *element = self.ty(*element),
                Op::Alloca(alloca) => alloca.ty = self.ty(alloca.ty),
                _ => {}
            }
            if data.op.is_call_like() {
                for set in data.site_mut().attrs.sets_mut() {
                    *set = set.iter().map(|attribute| self.attribute(attribute)).collect();
                }
            }
            body.update(inst, |old| *old = data);
        }
        for inst in insts {
            mend(body, inst);
        }
        Some(())
    }
}

/// Makes an instruction fit its operands again, where it can.
fn mend(body: &mut Body, inst: Inst) {
    let data = body[inst].clone();
    let Some(from) = data.operands.first().map(|&first| body.ty(first)) else { return };
    match &data.op {
        Op::Cast(_) | Op::ExtractElement | Op::ShuffleVector(_)
            if from == data.ty && !(from.is_vector() && data.operands.len() > 1) =>
        {
            body.replace(inst, data.operands[0]);
        }
        Op::InsertElement if !from.is_vector() => body.replace(inst, data.operands[1]),
        Op::Cast(op @ (CastOp::Trunc | CastOp::ZExt | CastOp::SExt))
            if (*op == CastOp::Trunc) != (from.int_width() > data.ty.int_width()) =>
        {
            let extension = body.before(inst).resize(CastOp::ZExt, data.operands[0], data.ty);
            body.replace(inst, extension);
        }
        Op::ShuffleVector(mask) if data.ty.is_vector() => {
            let lanes = mask
                .iter()
                .take(data.ty.lanes() as usize)
                .map(|lane| lane.map(|lane| lane % (2 * from.lanes())));
            body.update(inst, |old| old.op = Op::ShuffleVector(lanes.collect()));
        }
        _ => {}
    }
}
