//! Atomic operations, as calls of the runtime.

use irhound_ir::{Atomic, CastOp, Constant, Inst, IntPredicate, Op, Ordering, RmwOp, Type, Value};

use crate::analysis::{Code, effects};
use crate::passes::instrument::Editor;

fn atomic_of(op: &Op) -> Option<&Atomic> {
    match op {
        Op::Fence(atomic) => Some(atomic),
        _ => op.access()?.atomic.as_deref(),
    }
}

/// Whether the operation is atomic towards other threads. To those, a load or store that is atomic only towards
/// signal handlers is a plain one.
pub(super) fn synchronizes(op: &Op) -> bool {
    let is_transfer = matches!(op, Op::Load(_) | Op::Store(_));
    atomic_of(op).is_some_and(|atomic| !(is_transfer && atomic.scope == "singlethread"))
}

/// The runtime's name for the operation, after `__tsan_atomicN_`.
fn verb(op: &Op) -> Option<&'static str> {
    Some(match op {
        Op::Load(_) => "load",
        Op::Store(_) => "store",
        Op::CmpXchg(_) => "compare_exchange_val",
        Op::AtomicRmw(RmwOp::Xchg, _) => "exchange",
        Op::AtomicRmw(RmwOp::Add, _) => "fetch_add",
        Op::AtomicRmw(RmwOp::Sub, _) => "fetch_sub",
        Op::AtomicRmw(RmwOp::And, _) => "fetch_and",
        Op::AtomicRmw(RmwOp::Or, _) => "fetch_or",
        Op::AtomicRmw(RmwOp::Xor, _) => "fetch_xor",
        Op::AtomicRmw(RmwOp::Nand, _) => "fetch_nand",
        _ => return None,
    })
}

fn accessed_type(code: Code, inst: Inst) -> Type {
    let data = &code.body[inst];
    match data.op {
        Op::Load(_) => data.ty,
        Op::Store(_) => code.type_of(data.operands[0]),
        _ => code.type_of(data.operands[1]),
    }
}

/// Whether the runtime has a function for the instruction.
pub(super) fn is_delegated(code: Code, inst: Inst) -> bool {
    let data = &code.body[inst];
    if !synchronizes(&data.op) || effects::is_exempt(code.body, inst) {
        return false;
    }
    let Some(address) = data.address() else { return true };
    let ty = accessed_type(code, inst);
    verb(&data.op).is_some()
        && code.type_of(address) == Type::PTR
        && !(ty.is_vector() && ty.scalar().is_ptr())
        && matches!(code.module.layout.size_in_bits(ty), 8 | 16 | 32 | 64 | 128)
}

/// C's `memory_order`.
fn order(editor: &mut Editor, ordering: Ordering) -> Value {
    let number = match ordering {
        Ordering::Unordered | Ordering::Monotonic => 0,
        Ordering::Acquire => 2,
        Ordering::Release => 3,
        Ordering::AcqRel => 4,
        Ordering::SeqCst => 5,
    };
    editor.body.int(Type::I32, number)
}

/// Converts to or from the integer that the runtime takes.
fn convert(editor: &mut Editor, before: Inst, value: Value, to: Type) -> Value {
    let cast = match (editor.body.ty(value), to) {
        (from, to) if from == to => return value,
        (Type::Ptr(_), _) => CastOp::PtrToInt,
        (_, Type::Ptr(_)) => CastOp::IntToPtr,
        _ => CastOp::Bitcast,
    };
    editor.body.before(before).cast(cast, value, to)
}

pub(super) fn delegate(editor: &mut Editor, inst: Inst) {
    let data = editor.body[inst].clone();
    let atomic = atomic_of(&data.op).expect("the instruction is atomic");
    let ordering = order(editor, atomic.ordering);
    let Some((address, verb)) = data.address().zip(verb(&data.op)) else {
        let reach = if atomic.scope == "singlethread" { "signal" } else { "thread" };
        editor.call(inst, &format!("__tsan_atomic_{reach}_fence"), Type::Void, &[ordering]);
        return editor.body.erase(inst);
    };
    let ty = accessed_type(editor.code(), inst);
    let width = editor.module.layout.size_in_bits(ty) as u32;
    let values = if matches!(data.op, Op::Store(_)) { &data.operands[..1] } else { &data.operands[1..] };
    let mut args = vec![address];
    args.extend(values.iter().map(|&value| convert(editor, inst, value, Type::Int(width))));
    args.push(ordering);
    if let Op::CmpXchg(details) = &data.op {
        args.push(order(editor, details.failure));
    }
    let ret = if data.ty == Type::Void { Type::Void } else { Type::Int(width) };
    let old = editor.call(inst, &format!("__tsan_atomic{width}_{verb}"), ret, &args).into();
    if ret == Type::Void {
        return editor.body.erase(inst);
    }
    let mut result = convert(editor, inst, old, ty);
    if matches!(data.op, Op::CmpXchg(_)) {
        let mut builder = editor.body.before(inst);
        let succeeded = builder.icmp(IntPredicate::Eq, old, args[1]);
        let pair = builder.constant(Constant::zero(data.ty));
        let pair = builder.insert_value(pair, result, &[0]);
        result = builder.insert_value(pair, succeeded, &[1]);
    }
    editor.body.replace(inst, result);
}
