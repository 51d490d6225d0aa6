//! The shadow memory of `msan` and `dfsan`, which has a byte for each byte and an origin for each four, and the
//! thread-local arrays in which their calls pass shadows.

use std::sync::Arc;

use irhound_ir::{
    Align, Attr, BinOp, CastOp, Constant, DataLayout, Inst, InstData, Intrinsic, Module, Op, Ordering,
    ThreadLocal, Type, Value,
};

use super::touches::Touch;
use super::{Editor, outside_variable};

/// The bytes that share an origin.
pub(super) const ORIGIN_SIZE: u64 = 4;
/// The bytes in each thread-local array.
pub(super) const ARRAY_SIZE: u64 = 800;

/// The machines that the runtimes exist for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Machine {
    X86_64,
    AArch64,
}

impl Machine {
    /// A 64-bit module that names no machine counts as one for x86-64.
    pub fn of(module: &Module) -> Option<Machine> {
        let triple = module.triple.as_str();
        if module.layout.pointer_bits(0) != 64 || !(triple.is_empty() || triple.contains("linux")) {
            None
        } else if triple.is_empty() || triple.starts_with("x86_64") {
            Some(Machine::X86_64)
        } else {
            triple.starts_with("aarch64-").then_some(Machine::AArch64)
        }
    }

    /// The shadow of what a pointer, or each of a vector of them, points to.
    pub fn shadow_of(self, editor: &mut Editor, before: Inst, pointer: Value) -> Value {
        let bits = self.shadow_bits(editor, before, pointer);
        let ty = editor.body.ty(pointer);
        editor.body.before(before).cast(CastOp::IntToPtr, bits, ty)
    }

    /// The origin of the same.
    pub fn origin_of(self, editor: &mut Editor, before: Inst, pointer: Value) -> Value {
        let distance = match self {
            Machine::X86_64 => 0x1000_0000_0000,
            Machine::AArch64 => 0x2000_0000_0000,
        };
        let bits = self.shadow_bits(editor, before, pointer);
        let ty = editor.body.ty(pointer);
        let mut builder = editor.body.before(before);
        let bits = builder.binary_imm(BinOp::Add, bits, distance);
        let bits = builder.binary_imm(BinOp::And, bits, -i128::from(ORIGIN_SIZE));
        builder.cast(CastOp::IntToPtr, bits, ty)
    }

    fn shadow_bits(self, editor: &mut Editor, before: Inst, pointer: Value) -> Value {
        let flipped = match self {
            Machine::X86_64 => 0x5000_0000_0000,
            Machine::AArch64 => 0xb000_0000_0000,
        };
        let words = editor.body.ty(pointer).with_scalar(Type::I64);
        let mut builder = editor.body.before(before);
        let bits = builder.cast(CastOp::PtrToInt, pointer, words);
        builder.binary_imm(BinOp::Xor, bits, flipped)
    }

    /// Makes a masked access again, on the shadow. `values` is what to store, or what a load gives for unused lanes.
    pub fn repeat_masked(self, editor: &mut Editor, before: Inst, touch: &Touch, values: Value) -> Value {
        let shadow = self.shadow_of(editor, before, touch.address);
        let access = &editor.body[touch.inst];
        let mut operands = access.args().to_vec();
        let (values_at, ty) =
            if touch.is_write { (0, Type::Void) } else { (operands.len() - 1, editor.body.ty(values)) };
        operands[usize::from(touch.is_write)] = shadow;
        operands[values_at] = values;
        let repeated = InstData::new(access.op.clone(), ty, &operands);
        let repeated = editor.body.before(before).insert(repeated);
        editor.exempt(repeated);
        repeated.into()
    }
}

/// Whether `msan` and `dfsan` know where the shadow is on the module's machine. Elsewhere they change nothing.
pub fn has_mirrored_shadow(module: &Module) -> bool {
    Machine::of(module).is_some()
}

/// Whether the memory behind a pointer has a shadow. A `swifterror` slot is really a register.
pub(super) fn is_mirrored(editor: &Editor, pointer: Value) -> bool {
    let is_register = match pointer {
        Value::Arg(index) => {
            editor.module.function(editor.id).attrs.param(index as usize).has(Attr::SwiftError)
        }
        _ => editor.body.def(pointer).is_some_and(|it| matches!(it.op, Op::Alloca(slot) if slot.swifterror)),
    };
    editor.body.ty(pointer).scalar() == Type::PTR && !is_register
}

/// The address at an offset in one of the runtime's thread-local variables.
pub(super) fn thread_local(editor: &mut Editor, before: Inst, name: &str, offset: u64) -> Value {
    let ty = if name.ends_with("retval_origin_tls") {
        Type::I32
    } else if name.ends_with("size_tls") {
        Type::I64
    } else {
        Type::array(Type::I64, ARRAY_SIZE / 8)
    };
    let id = outside_variable(editor.module, name, ty);
    editor.module[id].thread_local = Some(ThreadLocal::InitialExec);
    let start = editor.body.constant(Constant::global(id));
    editor.offset(before, start, offset)
}

/// `llvm.memmove`, on shadows.
pub(super) fn copy(editor: &mut Editor, before: Inst, to: Value, from: Value, length: Value) {
    in_bulk(editor, before, Intrinsic::MemMove, [to, from, length]);
}

/// `llvm.memset`, on shadows.
pub(super) fn fill(editor: &mut Editor, before: Inst, to: Value, byte: Value, length: Value) {
    in_bulk(editor, before, Intrinsic::MemSet, [to, byte, length]);
}

fn in_bulk(editor: &mut Editor, before: Inst, intrinsic: Intrinsic, [to, from, length]: [Value; 3]) {
    let is_volatile = editor.body.int(Type::I1, 0);
    let call = InstData::new(Op::Intrinsic(intrinsic), Type::Void, &[to, from, length, is_volatile]);
    let call = editor.body.before(before).insert(call);
    editor.exempt(call);
}

/// Adds to the ordering of an access, if it is atomic. A thread that sees a value must also see the shadow that was
/// stored before it.
pub(super) fn strengthen(editor: &mut Editor, inst: Inst, added: Ordering) {
    editor.body.update(inst, |data| {
        let access = match &mut data.op {
            Op::Load(access) | Op::Store(access) | Op::AtomicRmw(_, access) => access,
            Op::CmpXchg(details) => &mut Arc::make_mut(details).access,
            _ => return,
        };
        if let Some(atomic) = &mut access.atomic {
            Arc::make_mut(atomic).ordering = match atomic.ordering {
                Ordering::Unordered | Ordering::Monotonic => added,
                Ordering::Acquire | Ordering::Release if atomic.ordering != added => Ordering::AcqRel,
                strong => strong,
            };
        }
    });
}

/// A scalar or a vector within a value.
pub(super) struct Leaf {
    /// For `extractvalue`; empty if the leaf is the whole value.
    pub path: Vec<u32>,
    pub offset: u64,
    pub ty: Type,
}

pub(super) fn leaves(layout: &DataLayout, ty: Type) -> Vec<Leaf> {
    let mut found = Vec::new();
    let mut pending = vec![Leaf { path: Vec::new(), offset: 0, ty }];
    while let Some(part) = pending.pop() {
        if !part.ty.is_aggregate() {
            found.push(part);
            continue;
        }
        for index in (0..part.ty.member_count()).rev() {
            pending.push(Leaf {
                path: [&part.path[..], &[index as u32]].concat(),
                offset: part.offset + layout.member_offset(part.ty, index),
                ty: part.ty.member(index).expect("the index is in range"),
            });
        }
    }
    found
}

impl Leaf {
    /// This part of a value, or of its shadow.
    pub fn of(&self, editor: &mut Editor, before: Inst, whole: Value) -> Value {
        let member =
            |whole: &Constant| self.path.iter().try_fold(whole.clone(), |it, &at| it.member(at.into()));
        match editor.body.as_constant(whole).and_then(member) {
            Some(known) => editor.body.constant(known),
            None if self.path.is_empty() => whole,
            None => editor.body.before(before).extract_value(whole, &self.path),
        }
    }

    /// `whole`, with another value for this part.
    pub fn put(&self, editor: &mut Editor, before: Inst, whole: Value, part: Value) -> Value {
        if self.path.is_empty() {
            part
        } else {
            editor.body.before(before).insert_value(whole, part, &self.path)
        }
    }
}

/// The type with the same arrays and structures, and other leaves.
pub(super) fn with_leaves(ty: Type, leaf: &impl Fn(Type) -> Type) -> Type {
    match ty {
        Type::Array(array) => Type::array(with_leaves(array.element, leaf), array.len),
        Type::Struct(shape) => {
            Type::structure(shape.fields.iter().map(|&it| with_leaves(it, leaf)).collect::<Vec<_>>())
        }
        _ => leaf(ty),
    }
}

/// Shadows claim no alignment, since a program's own claim may be false where nothing is accessed.
pub(super) fn unaligned() -> Align {
    Align::of(1)
}
