//! What each LLVM version can read.

use irhound_ir::{CastOp, Flags, Intrinsic, Module, Op, Type};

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

    pub fn has(self, intrinsic: Intrinsic) -> bool {
        use Intrinsic::*;
        self.since(match intrinsic {
            IsFpClass | VectorExtract | VectorInsert => 15,
            Ldexp | Frexp | ReduceFMaximum | ReduceFMinimum => 17,
            // The stack's are older, under names without a type.
            CttzElts | StackSave | StackRestore => 18,
            SCmp | UCmp | VectorReverse | VectorInterleave2 | VectorDeinterleave2 | VectorCompress => 19,
            // These are older too, but took only constant lengths.
            MemCpyInline | MemSetInline => 19,
            // And these had no type in their names.
            VaStart | VaEnd | VaCopy => 19,
            MinimumNum | MaximumNum | StepVector | ExtractLastActive => 20,
            Modf => 21,
            ClMul => 22,
            _ => 0,
        })
    }
}

/// Drops the flags that this major version of LLVM lacks. Tells whether it can read the module then.
pub fn rewrite_for_version(module: &mut Module, llvm_version: u32) -> bool {
    let dialect = Dialect(llvm_version);
    for body in module.globals_mut().filter_map(|(_, global)| global.body_mut()) {
        for inst in body.all_insts().collect::<Vec<_>>() {
            let data = &body[inst];
            if matches!(data.op, Op::Intrinsic(intrinsic) if !dialect.has(intrinsic)) {
                return false;
            }
            body.set_flags(inst, data.flags & dialect.flags(&data.op, data.ty));
        }
    }
    true
}
