//! What each LLVM version can read.

use irhound_ir::{
    Attr, AttrList, Attribute, Body, CastOp, Constant, DebugStyle, Flags, Inst, Intrinsic, Module, Op, RmwOp,
    Type,
};

/// The IR of one major version of LLVM.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Dialect(pub u32);

impl Dialect {
    pub fn since(self, version: u32) -> bool {
        self.0 >= version
    }

    /// The flags that this version allows on an operation.
    pub fn flags(self, op: &Op, ty: Type) -> Flags {
        let allowed = op.allowed_flags(ty);
        let introduced = match op {
            Op::Gep(_) if !self.since(19) => return Flags::INBOUNDS,
            _ if allowed == Flags::DISJOINT => 18,
            Op::Cast(CastOp::ZExt) => 18,
            Op::Cast(CastOp::UiToFp | CastOp::Trunc) => 19,
            Op::ICmp(_) | Op::Cast(_) => 20,
            _ if ty.is_aggregate() => 20,
            _ => 0,
        };
        if self.since(introduced) { allowed } else { Flags::NONE }
    }

    pub fn has_attribute(self, attribute: &Attribute) -> bool {
        self.since(match attribute {
            Attribute::Memory(_) => 16,
            Attribute::NoFpClass(_) => 17,
            Attribute::Flag(Attr::Writable | Attr::DeadOnUnwind) => 18,
            Attribute::Range(..) | Attribute::Initializes(_) => 19,
            Attribute::Captures(_) | Attribute::Flag(Attr::DeadOnReturn) => 21,
            Attribute::Flag(Attr::NoCreateUndefOrPoison) => 22,
            _ => 0,
        })
    }

    fn drop_attributes(self, attrs: &mut AttrList) {
        for set in attrs.sets_mut() {
            set.retain(|attribute| self.has_attribute(attribute));
        }
    }

    pub fn has_scalable_constants(self) -> bool {
        self.since(18)
    }

    pub fn has_update(self, op: RmwOp) -> bool {
        self.since(match op {
            RmwOp::FMax | RmwOp::FMin => 15,
            RmwOp::UIncWrap | RmwOp::UDecWrap => 16,
            RmwOp::USubCond | RmwOp::USubSat => 20,
            RmwOp::FMaximum | RmwOp::FMinimum => 21,
            _ => 0,
        })
    }

    pub fn has(self, intrinsic: Intrinsic) -> bool {
        use Intrinsic::*;
        self.since(match intrinsic {
            IsFpClass | VectorExtract | VectorInsert => 15,
            Ldexp | Frexp | ReduceFMaximum | ReduceFMinimum => 17,
            Exp10 => 18,
            // The stack's are older, under names without a type.
            CttzElts | StackSave | StackRestore => 18,
            SCmp | UCmp | VectorReverse | VectorInterleave2 | VectorDeinterleave2 | VectorCompress => 19,
            // These are older too, but took only constant lengths.
            MemCpyInline | MemSetInline => 19,
            // And these had no type in their names.
            VaStart | VaEnd | VaCopy => 19,
            Tan | ASin | ACos | ATan | Sinh | Cosh | Tanh => 19,
            MinimumNum | MaximumNum | StepVector | ExtractLastActive | ATan2 | SinCos => 20,
            Modf => 21,
            ClMul | PartialReduceAdd => 22,
            _ => 0,
        })
    }

    /// The same for a function of this name, which may be an intrinsic that is no opcode. An LLVM that lacks one would
    /// take it for an external function.
    pub fn has_declared(self, name: &str) -> bool {
        if let Some(plain) = name.strip_prefix("llvm.experimental.constrained.") {
            return Intrinsic::from_name(&format!("llvm.{plain}"))
                .is_none_or(|intrinsic| self.has(intrinsic));
        }
        // The family grew until then.
        !name.starts_with("llvm.vp") || self.since(19)
    }
}

/// Rewrites a module for an older major version of LLVM: it loses the flags and attributes that the version lacks, and
/// intrinsics get their older operands. Tells whether that version can read it then.
pub fn rewrite_for_version(module: &mut Module, llvm_version: u32) -> bool {
    let dialect = Dialect(llvm_version);
    drop_intrinsic_declarations(module);
    if !module.globals().all(|(_, global)| dialect.has_declared(global.name())) {
        return false;
    }
    if !dialect.since(19) {
        module.rewrite_constants(&mut plain_address);
        module.debug_style = DebugStyle::Intrinsics;
    }
    for (_, global) in module.globals_mut() {
        let Some(function) = global.as_function_mut() else { continue };
        dialect.drop_attributes(&mut function.attrs);
        let Some(body) = function.body.as_deref_mut() else { continue };
        for inst in body.all_insts().collect::<Vec<_>>() {
            let data = &body[inst];
            let is_scalable =
                data.ty.is_scalable() || data.operands.iter().any(|&it| body.ty(it).is_scalable());
            match data.op {
                _ if is_scalable && !dialect.has_scalable_constants() => return false,
                Op::AtomicRmw(..) if data.ty.is_ptr() && !dialect.since(15) => return false,
                Op::Intrinsic(intrinsic) if !dialect.has(intrinsic) => return false,
                Op::AtomicRmw(op, _) if !dialect.has_update(op) => return false,
                _ => {}
            }
            body.set_flags(inst, data.flags & dialect.flags(&data.op, data.ty));
            if !dialect.since(22) && body[inst].op.is_call_like() {
                restore_older_operands(body, inst);
                body.update(inst, |data| dialect.drop_attributes(&mut data.site_mut().attrs));
            }
        }
    }
    true
}

/// Another version may give an intrinsic other operands, and the printer declares those that are called.
fn drop_intrinsic_declarations(module: &mut Module) {
    let (intrinsics, others): (Vec<_>, Vec<_>) =
        module.globals().map(|(id, _)| id).partition(|&id| Intrinsic::from_name(module[id].name()).is_some());
    let referenced = module.reachable_from(others);
    for id in intrinsics.into_iter().filter(|id| !referenced.contains(id)) {
        module.remove(id);
    }
}

/// Before LLVM 19, a constant address can promise only `inbounds`.
fn plain_address(constant: &Constant) -> Option<Constant> {
    let Constant::Expr(expr) = constant else { return None };
    if !matches!(expr.op, Op::Gep(_)) {
        return None;
    }
    let operands =
        expr.operands.iter().map(|it| it.rewrite(&mut plain_address).unwrap_or_else(|| it.clone()));
    Some(Constant::expr(expr.op.clone(), expr.ty, expr.flags & Flags::INBOUNDS, operands.collect()))
}

/// Before LLVM 22, lifetime markers take a size, and masked accesses their alignment as an operand.
fn restore_older_operands(body: &mut Body, inst: Inst) {
    use Intrinsic::*;
    let data = &body[inst];
    let alignment =
        |pointer: usize| data.site().attrs.param(pointer).align().map_or(1, |it| it.bytes().into());
    let (position, ty, value) = match (&data.op, data.operands.len()) {
        (Op::Intrinsic(LifetimeStart | LifetimeEnd), 1) => (0, Type::I64, -1),
        (Op::Intrinsic(MaskedLoad | MaskedGather), 3) => (1, Type::I32, alignment(0)),
        (Op::Intrinsic(MaskedStore | MaskedScatter), 3) => (2, Type::I32, alignment(1)),
        _ => return,
    };
    let operand = body.int(ty, value);
    body.update(inst, |data| {
        data.operands.insert(position, operand);
        data.site_mut().attrs.params.clear();
    });
}
