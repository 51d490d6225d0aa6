//! Functions of integers and floats.

use irhound_ir::{Attr, BinOp, CastOp, Constant, IntPredicate, Intrinsic};

use super::Call;
use crate::analysis::effects;
use crate::analysis::library::Routine;
use crate::fold::Float;
use crate::passes::peephole::when;

/// `abs`, `ffs` and `isdigit` take a few instructions. `abs` of the least integer is undefined.
pub(super) fn integer_function_inline(call: &mut Call) -> Option<()> {
    let routine = call.routine;
    let ty = call.ty;
    when(matches!(routine, Routine::Abs | Routine::FindFirstSet | Routine::IsDigit))?;
    call.replace(|builder, args| {
        let may_be_poison = builder.constant(Constant::bool(true));
        match routine {
            Routine::Abs => builder.intrinsic(Intrinsic::Abs, ty, &[args[0], may_be_poison]),
            Routine::FindFirstSet => {
                // The two uses must agree.
                let x = builder.freeze(args[0]);
                let zeros = builder.intrinsic(Intrinsic::Cttz, ty, &[x, may_be_poison]);
                let position = builder.binary_imm(BinOp::Add, zeros, 1);
                let none = builder.int(ty, 0);
                let is_zero = builder.icmp(IntPredicate::Eq, x, none);
                builder.select(is_zero, none, position)
            }
            _ => {
                let digit = builder.binary_imm(BinOp::Sub, args[0], b'0'.into());
                let is_digit = builder.icmp_imm(IntPredicate::Ult, digit, 10);
                builder.cast(CastOp::ZExt, is_digit, ty)
            }
        }
    })
}

/// `fabs`, `floor` and their kin are intrinsics.
pub(super) fn float_function_to_intrinsic(call: &mut Call) -> Option<()> {
    let (Routine::Exact(intrinsic), ty) = (call.routine, call.ty) else { return None };
    when(call.code().has_default_floats())?;
    call.replace(|builder, args| builder.intrinsic(intrinsic, ty, args))
}

/// `pow(x, 1)` is `x`. `pow(x, 2)` is `x * x` if the call can't report an overflow in `errno`.
pub(super) fn power_of_constant(call: &mut Call) -> Option<()> {
    let code = call.code();
    when(call.routine == Routine::Power && code.has_default_floats())?;
    let is_silent = !effects::memory_access(code.module, code.body, call.inst).writes()
        && effects::call_has(code.module, code.body, call.inst, Attr::NoUnwind);
    match Float::of_splat(code.constant(call.args[1])?)?.value() {
        1.0 => call.replace(|_, args| args[0]),
        2.0 if is_silent => call.replace(|builder, args| {
            let x = builder.freeze(args[0]);
            builder.binary(BinOp::FMul, x, x)
        }),
        _ => None,
    }
}
