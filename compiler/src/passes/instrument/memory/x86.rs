//! Spells the x86 intrinsics whose lanes or bytes matter in general instructions, whose shadows are exact.

use irhound_ir::{Builder, CastOp, Constant, Inst, IntPredicate, Intrinsic, Op, Type, Value};

use crate::passes::instrument::Editor;
use crate::passes::instrument::mirror::unaligned;

/// They read only the first lane of each operand.
const SCALAR_PREFIXES: [&str; 6] = ["cvtss2si", "cvttss2si", "cvtsd2si", "cvttsd2si", "comi", "ucomi"];

/// The operation of `llvm.x86.FEATURE.OPERATION`.
pub(super) fn operation(editor: &Editor, call: Inst) -> Option<String> {
    let callee = editor.body.direct_callee(call).filter(|_| editor.body[call].op == Op::Call)?;
    let (_, operation) = editor.module[callee].name().strip_prefix("llvm.x86.")?.split_once('.')?;
    Some(operation.to_owned())
}

/// The highest bit of each lane.
fn signs(builder: &mut Builder, vector: Value, ty: Type) -> Option<Value> {
    let integers = ty.with_scalar(Type::Int(ty.scalar().primitive_bits()?.try_into().ok()?));
    let bits = if integers == ty { vector } else { builder.cast(CastOp::Bitcast, vector, integers) };
    Some(builder.icmp_imm(IntPredicate::Slt, bits, 0))
}

fn respell_call(editor: &mut Editor, call: Inst) -> Option<()> {
    let operation = operation(editor, call)?;
    let data = editor.body[call].clone();
    let args = data.args();
    let types: Vec<_> = args.iter().map(|&arg| editor.body.ty(arg)).collect();
    // The one lane of an MMX register is no lane of the operation.
    let is_vector = |ty: &Type| ty.is_vector() && ty.lanes() > 1 && !ty.is_scalable();
    if SCALAR_PREFIXES.iter().any(|prefix| operation.starts_with(prefix)) && types.iter().all(is_vector) {
        for (&arg, ty) in args.iter().zip(types) {
            let first = editor.body.before(call).shuffle(arg, arg, &vec![Some(0); ty.lanes() as usize]);
            let position = editor.body[call].operands.iter().position(|&operand| operand == arg)?;
            editor.body.set_operand(call, position, first);
        }
        return Some(());
    }

    let mut builder = editor.body.before(call);
    let stem = operation.split('.').next()?;
    let new = match (stem, &types[..]) {
        ("movmsk" | "pmovmskb", [ty]) if is_vector(ty) && data.ty == Type::I32 => {
            let signs = signs(&mut builder, args[0], *ty)?;
            let bits = builder.cast(CastOp::Bitcast, signs, Type::Int(ty.lanes()));
            builder.resize(CastOp::ZExt, bits, data.ty)
        }
        ("ldu" | "movntdqa", [Type::PTR]) if is_vector(&data.ty) => {
            builder.load(data.ty, args[0], unaligned())
        }
        ("maskload", [Type::PTR, mask]) if is_vector(mask) && mask.lanes() == data.ty.lanes() => {
            let mask = signs(&mut builder, args[1], *mask)?;
            let zeros = builder.constant(Constant::zero(data.ty));
            builder.intrinsic(Intrinsic::MaskedLoad, data.ty, &[args[0], mask, zeros])
        }
        ("maskstore", [Type::PTR, mask, values]) if is_vector(mask) && mask.lanes() == values.lanes() => {
            let mask = signs(&mut builder, args[1], *mask)?;
            builder.intrinsic(Intrinsic::MaskedStore, Type::Void, &[args[2], args[0], mask])
        }
        ("maskmov", [values, mask, Type::PTR]) if is_vector(mask) && mask == values => {
            let mask = signs(&mut builder, args[1], *mask)?;
            builder.intrinsic(Intrinsic::MaskedStore, Type::Void, &[args[0], args[2], mask])
        }
        _ => return None,
    };
    editor.body.replace(call, new);
    Some(())
}

pub(super) fn respell(editor: &mut Editor) {
    for inst in editor.body.all_insts().collect::<Vec<_>>() {
        respell_call(editor, inst);
    }
}
