//! What an instruction does besides giving a result. Whatever is not understood may do anything.

use irhound_ir::{
    Attr, AttrList, AttrSet, Attribute, BinOp, Body, Effects, Inst, Intrinsic, ModRef, Module, Op, TypeAttr,
};

use crate::apint::ApInt;

/// The attributes that apply to a call: its own, and those of a callee that it names with the right type.
pub(crate) fn call_attributes<'a>(
    module: &'a Module,
    body: &'a Body,
    call: Inst,
) -> impl Iterator<Item = &'a AttrList> + Clone {
    let data = &body[call];
    let callee = body.direct_callee(call).and_then(|id| module[id].as_function()).filter(|callee| {
        let signature = &callee.signature;
        let args = data.args();
        let fixed = data.site().variadic_after.map_or(args.len(), |count| count as usize);
        signature.ret == data.ty
            && signature.params.iter().copied().eq(args.iter().take(fixed).map(|&arg| body.ty(arg)))
    });
    std::iter::once(&data.site().attrs).chain(callee.map(|callee| &callee.attrs))
}

/// Whether a call or its callee has this function attribute.
pub fn call_has(module: &Module, body: &Body, call: Inst, attr: Attr) -> bool {
    call_attributes(module, body, call).any(|attrs| attrs.function.has(attr))
}

/// How an instruction may access memory. A volatile or atomic access counts as both reading and writing.
pub fn memory_access(module: &Module, body: &Body, inst: Inst) -> ModRef {
    let data = &body[inst];
    match &data.op {
        Op::Load(access) if access.is_plain() => ModRef::Read,
        Op::Store(access) if access.is_plain() => ModRef::Write,
        Op::Intrinsic(intrinsic) => match intrinsic.effects() {
            Effects::Pure | Effects::Partial => ModRef::None,
            Effects::Reads => ModRef::Read,
            _ if *intrinsic == Intrinsic::Assume => ModRef::None,
            _ => ModRef::ReadWrite,
        },
        Op::Call if data.site().bundles.is_empty() => {
            let lists = call_attributes(module, body, inst);
            let allowed = lists.clone().map(|attrs| attrs.function.memory().overall());
            let allowed = allowed.fold(ModRef::ReadWrite, ModRef::intersection);
            // The caller makes the copy, so the callee's attributes don't cover it.
            let copies =
                lists.flat_map(|attrs| &attrs.params).any(|param| param.typed(TypeAttr::ByVal).is_some());
            if copies { allowed.union(ModRef::Read) } else { allowed }
        }
        Op::Alloca(_) | Op::Phi | Op::Ret | Op::Br | Op::CondBr | Op::Switch | Op::Unreachable => {
            ModRef::None
        }
        op if is_computation(op) => ModRef::None,
        _ => ModRef::ReadWrite,
    }
}

/// Whether the operation's result is a function of its operands alone. It may still have undefined behaviour.
pub fn is_computation(op: &Op) -> bool {
    match op {
        Op::Binary(_) | Op::FNeg | Op::ICmp(_) | Op::FCmp(_) | Op::Cast(_) | Op::Select | Op::Freeze => true,
        Op::Gep(_) | Op::ExtractElement | Op::InsertElement | Op::ShuffleVector(_) => true,
        Op::ExtractValue(_) | Op::InsertValue(_) => true,
        Op::Intrinsic(intrinsic) => matches!(intrinsic.effects(), Effects::Pure | Effects::Partial),
        _ => false,
    }
}

/// Whether the next instruction is sure to run after this one, unless this one has undefined behaviour.
pub fn always_continues(module: &Module, body: &Body, inst: Inst) -> bool {
    match &body[inst].op {
        Op::Call => {
            [Attr::WillReturn, Attr::NoUnwind].into_iter().all(|attr| call_has(module, body, inst, attr))
        }
        Op::Intrinsic(intrinsic) => {
            intrinsic.effects() != Effects::Traps && *intrinsic != Intrinsic::DebugTrap
        }
        op => !op.is_terminator() && op.access().is_none_or(|access| !access.volatile),
    }
}

/// Whether the instruction may be dropped if nothing uses its result.
pub fn is_removable(module: &Module, body: &Body, inst: Inst) -> bool {
    let data = &body[inst];
    match data.op {
        // Dropping it would lose what it tells.
        Op::Intrinsic(Intrinsic::Assume) => {
            data.site().bundles.is_empty()
                && body.as_int(data.operands[0]).is_some_and(|holds| !holds.is_zero())
        }
        Op::Intrinsic(Intrinsic::StackSave) => true,
        _ => !memory_access(module, body, inst).writes() && always_continues(module, body, inst),
    }
}

/// Whether nothing uses the instruction, and it may be dropped.
pub fn is_dead(module: &Module, body: &Body, inst: Inst) -> bool {
    body.users(inst).is_empty() && is_removable(module, body, inst)
}

/// Whether the instruction has no effect and no undefined behaviour for any operands, so that it may run anywhere.
pub fn is_speculatable(body: &Body, inst: Inst) -> bool {
    let data = &body[inst];
    match data.op {
        Op::Binary(op) if op.is_division() => {
            let divisor = body.as_constant(data.operands[1]).and_then(ApInt::of_splat);
            let may_overflow = |divisor: &ApInt| matches!(op, BinOp::SDiv | BinOp::SRem) && divisor.is_ones();
            divisor.is_some_and(|divisor| !divisor.is_zero() && !may_overflow(&divisor))
        }
        Op::Intrinsic(intrinsic) => {
            intrinsic.effects() == Effects::Pure
                && data.site().bundles.is_empty()
                && data.metadata.get("noundef").is_none()
                && !data.site().attrs.sets().any(makes_undefined)
        }
        ref op => is_computation(op),
    }
}

/// Whether no sanitizer may check or trace the instruction. An access that takes its place would lose that.
pub(crate) fn is_exempt(body: &Body, inst: Inst) -> bool {
    body[inst].metadata.get("nosanitize").is_some()
}

/// Whether breaking one of these attributes is undefined behaviour, rather than poison.
fn makes_undefined(attrs: &AttrSet) -> bool {
    attrs.iter().any(|attribute| {
        matches!(
            attribute,
            Attribute::Flag(Attr::NoUndef | Attr::NoReturn)
                | Attribute::Dereferenceable(_)
                | Attribute::DereferenceableOrNull(_)
        )
    })
}
