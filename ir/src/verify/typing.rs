//! The types that each operation takes and gives.

use super::{Checked, require};
use crate::{CastOp, Constant, DataLayout, Flags, InstData, Op, Type};

/// An operand's type, and its value if it is a constant.
pub(super) type Operand<'a> = (Type, Option<&'a Constant>);

/// Whether an instruction has as many operands and blocks as its opcode takes.
pub(crate) fn has_right_arity(data: &InstData) -> bool {
    let (operands, blocks) = (data.operands.len(), data.blocks.len());
    let bundled = || data.site().bundles.iter().map(|bundle| bundle.len as usize).sum::<usize>();
    match &data.op {
        Op::Phi => operands == blocks,
        Op::Switch => operands == blocks && operands > 0,
        Op::Br => (operands, blocks) == (0, 1),
        Op::CondBr => (operands, blocks) == (1, 2),
        Op::CatchRet => (operands, blocks) == (1, 1),
        Op::CleanupRet => operands == 1 && blocks <= 1,
        Op::CatchSwitch { .. } => operands == 1 && blocks > 0,
        Op::IndirectBr => operands == 1,
        Op::Invoke => operands > bundled() && blocks == 2,
        Op::CallBr => operands > bundled() && blocks > 0,
        _ if blocks > 0 => false,
        Op::Call => operands > bundled(),
        Op::Intrinsic(_) => operands >= bundled(),
        Op::Ret => operands <= 1,
        Op::Gep(_) | Op::CatchPad | Op::CleanupPad => operands > 0,
        Op::LandingPad(pad) => operands == pad.clauses.len(),
        Op::Unreachable | Op::Fence(_) => operands == 0,
        Op::FNeg | Op::Cast(_) | Op::Freeze | Op::Alloca(_) | Op::Load(_) | Op::ExtractValue(_) => {
            operands == 1
        }
        Op::VaArg | Op::Resume => operands == 1,
        Op::Select | Op::InsertElement | Op::CmpXchg(_) => operands == 3,
        Op::Binary(_) | Op::ICmp(_) | Op::FCmp(_) | Op::Store(_) | Op::AtomicRmw(..) => operands == 2,
        Op::ExtractElement | Op::ShuffleVector(_) | Op::InsertValue(_) => operands == 2,
    }
}

fn same_shape(a: Type, b: Type) -> bool {
    a.with_scalar(Type::I1) == b.with_scalar(Type::I1)
}

/// Checks everything but calls and returns, which need more than the operands.
pub(super) fn check(layout: &DataLayout, op: &Op, ty: Type, flags: Flags, operands: &[Operand]) -> Checked {
    let stray = flags - op.allowed_flags(ty);
    require!(
        stray.is_empty(),
        "this `{}` can't be `{}`",
        op.keyword(),
        stray.keywords().collect::<Vec<_>>().join(" ")
    );
    require!(operands.iter().all(|(ty, _)| *ty != Type::Void), "an operand has no value");
    let fits = match (op, operands) {
        (Op::Binary(op), &[(a, _), (b, _)]) => {
            a == ty && b == ty && if op.is_float() { ty.scalar().is_float() } else { ty.scalar().is_int() }
        }
        (Op::FNeg, &[(a, _)]) => a == ty && ty.scalar().is_float(),
        (Op::Freeze, &[(a, _)]) => a == ty && ty.is_sized(),
        (Op::ICmp(_), &[(a, _), (b, _)]) => {
            a == b && ty == a.with_scalar(Type::I1) && (a.scalar().is_int() || a.scalar().is_ptr())
        }
        (Op::FCmp(_), &[(a, _), (b, _)]) => a == b && ty == a.with_scalar(Type::I1) && a.scalar().is_float(),
        (Op::Cast(op), &[(from, _)]) => {
            require!(can_cast(layout, *op, from, ty), "`{op}` can't turn `{from}` into `{ty}`");
            true
        }
        (Op::Select, &[(condition, _), (a, _), (b, _)]) => {
            a == ty
                && b == ty
                && ty.is_sized()
                && (condition == Type::I1 || condition == ty.with_scalar(Type::I1))
        }
        (Op::Phi, _) => ty.is_sized() && operands.iter().all(|(incoming, _)| *incoming == ty),
        (Op::Alloca(alloca), &[(count, _)]) => count.is_int() && ty.is_ptr() && alloca.ty.is_sized(),
        (Op::Load(_), &[(address, _)]) => address.is_ptr() && ty.is_sized(),
        (Op::Store(_), &[(value, _), (address, _)]) => {
            address.is_ptr() && value.is_sized() && ty == Type::Void
        }
        (Op::Gep(element), [(base, _), indices @ ..]) => return check_gep(*element, *base, indices, ty),
        (Op::ExtractElement, &[(vector, _), (index, _)]) => {
            vector.is_vector() && index.is_int() && ty == vector.scalar()
        }
        (Op::InsertElement, &[(vector, _), (lane, _), (index, _)]) => {
            vector.is_vector() && vector == ty && lane == ty.scalar() && index.is_int()
        }
        (Op::ShuffleVector(mask), &[(a, _), (b, _)]) => {
            let limit = if a.is_scalable() { 1 } else { 2 * a.lanes() };
            require!(
                mask.iter().flatten().all(|&lane| lane < limit),
                "the mask picks a lane that doesn't exist"
            );
            let shaped =
                ty.is_vector() && ty.lanes() as usize == mask.len() && ty.is_scalable() == a.is_scalable();
            a == b && a.is_vector() && shaped && ty.scalar() == a.scalar()
        }
        (Op::ExtractValue(path), &[(whole, _)]) => !path.is_empty() && whole.member_at(path) == Some(ty),
        (Op::InsertValue(path), &[(whole, _), (member, _)]) => {
            !path.is_empty() && whole == ty && whole.member_at(path) == Some(member)
        }
        (Op::VaArg | Op::IndirectBr, &[(pointer, _)]) => pointer.is_ptr(),
        (Op::CmpXchg(_), &[(address, _), (a, _), (b, _)]) => {
            address.is_ptr() && a == b && (a.is_int() || a.is_ptr())
        }
        (Op::AtomicRmw(..), &[(address, _), (value, _)]) => address.is_ptr() && value == ty && ty.is_sized(),
        (Op::CondBr, &[(condition, _)]) => condition == Type::I1,
        (Op::Switch, [(value, _), cases @ ..]) => return check_switch(*value, cases),
        (Op::Br | Op::Unreachable | Op::Fence(_) | Op::Ret | Op::Resume, _) => ty == Type::Void,
        (Op::CatchRet | Op::CleanupRet, _) => ty == Type::Void,
        _ => op.is_call_like() || op.is_exception_pad(),
    };
    let listed = || operands.iter().map(|(ty, _)| format!("`{ty}`")).collect::<Vec<_>>().join(", ");
    require!(fits, "`{}` can't make `{ty}` from {}", op.keyword(), listed());
    Ok(())
}

fn can_cast(layout: &DataLayout, op: CastOp, from: Type, to: Type) -> bool {
    use Type::{Float, Int, Ptr};
    match (op, from.scalar(), to.scalar()) {
        (CastOp::Bitcast, Ptr(a), Ptr(b)) => {
            a == b && from.lanes() == to.lanes() && from.is_scalable() == to.is_scalable()
        }
        (CastOp::Bitcast, Type::Target(_), _) | (CastOp::Bitcast, _, Type::Target(_)) => true,
        (CastOp::Bitcast, ..) => {
            from.primitive_bits().is_some_and(|bits| Some(bits) == to.primitive_bits())
                && from.is_scalable() == to.is_scalable()
        }
        _ if !same_shape(from, to) => false,
        (CastOp::Trunc, Int(a), Int(b)) => a > b,
        (CastOp::ZExt | CastOp::SExt, Int(a), Int(b)) => a < b,
        (CastOp::FpTrunc, Float(a), Float(b)) => a.bits() > b.bits(),
        (CastOp::FpExt, Float(a), Float(b)) => a.bits() < b.bits(),
        (CastOp::FpToUi | CastOp::FpToSi, Float(_), Int(_))
        | (CastOp::UiToFp | CastOp::SiToFp, Int(_), Float(_)) => true,
        (CastOp::PtrToInt, Ptr(_), Int(_)) | (CastOp::IntToPtr, Int(_), Ptr(_)) => true,
        (CastOp::PtrToAddr, Ptr(space), Int(width)) => width == layout.index_bits(space),
        (CastOp::AddrSpaceCast, Ptr(a), Ptr(b)) => a != b,
        _ => false,
    }
}

fn check_gep(element: Type, base: Type, indices: &[Operand], ty: Type) -> Checked {
    require!(base.scalar().is_ptr() && ty.scalar() == base.scalar(), "`getelementptr` works on pointers");
    require!(indices.is_empty() || element.is_sized(), "`{element}` has no size");
    let mut vectors = indices.iter().map(|(ty, _)| *ty).chain([base]).filter(|ty| ty.is_vector()).peekable();
    require!(
        vectors.peek().is_some() == ty.is_vector() && vectors.all(|v| same_shape(v, ty)),
        "the vectors differ in length"
    );
    require!(indices.iter().all(|(index, _)| index.scalar().is_int()), "an index is not an integer");
    indices.iter().skip(1).try_fold(element, |outer, (_, constant)| match outer {
        Type::Struct(_) => {
            let field = constant.and_then(Constant::splat_value).filter(|field| field.ty() == Type::I32);
            let member = field.and_then(|field| outer.member(field.as_int()?.to_u64()?));
            member
                .ok_or_else(|| format!("an index into `{outer}` must be an i32 constant that names a field"))
        }
        Type::Array(array) => Ok(array.element),
        Type::Vector(vector) => Ok(vector.element()),
        _ => Err(format!("`{outer}` has no members to index")),
    })?;
    Ok(())
}

fn check_switch(value: Type, cases: &[Operand]) -> Checked {
    require!(value.is_int(), "`switch` needs an integer");
    let mut seen = rustc_hash::FxHashSet::default();
    for (ty, constant) in cases {
        let case = constant.and_then(Constant::as_int).filter(|_| *ty == value);
        let case = case.ok_or_else(|| format!("a case is not an `{value}` constant"))?;
        require!(seen.insert(case), "the case {case} comes twice");
    }
    Ok(())
}
