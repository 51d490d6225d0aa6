//! Accesses of many bytes or lanes: handing them to a runtime, and taking them apart.

use irhound_ir::{Align, Attr, BinOp, CastOp, Constant, Inst, Intrinsic, Op, Type, Value};

use super::touches::{Length, Touch};
use super::{Editor, Then};

/// Replaces `llvm.memcpy` and its kin by the runtime's versions, whose names have this prefix. Tells whether it did.
pub(super) fn delegate(editor: &mut Editor, prefix: &str, &Touch { inst, is_volatile, .. }: &Touch) -> bool {
    let name = match editor.body[inst].op {
        Op::Intrinsic(Intrinsic::MemCpy) => "memcpy",
        Op::Intrinsic(Intrinsic::MemMove) => "memmove",
        Op::Intrinsic(Intrinsic::MemSet) => "memset",
        _ => return false,
    };
    let [to, mut from, length] = [0, 1, 2].map(|index| editor.body[inst].operands[index]);
    if is_volatile || [to, from].iter().any(|&it| matches!(editor.body.ty(it), Type::Ptr(1..))) {
        return false;
    }
    if name == "memset" {
        let mut builder = editor.body.before(inst);
        // Poison may be stored, but not handed to C.
        from = if builder.body.as_int(from).is_some() { from } else { builder.freeze(from) };
        from = builder.cast(CastOp::ZExt, from, Type::I32);
    }
    let length = editor.as_word(inst, length);
    let call = editor.call(inst, &format!("{prefix}{name}"), Type::PTR, &[to, from, length]);
    editor.mark_call(call, Attr::NoBuiltin);
    editor.body.erase(inst);
    true
}

/// A number of bytes.
#[derive(Clone, Copy)]
pub(super) enum Size {
    Fixed(u64),
    Variable(Value),
}

/// Bytes in a row, which are accessed whenever `before` is reached.
pub(super) struct Piece {
    pub before: Inst,
    pub address: Value,
    pub size: Size,
    pub align: Align,
}

impl Piece {
    /// The size, as a word.
    pub fn length(&self, editor: &mut Editor) -> Value {
        match self.size {
            Size::Fixed(size) => editor.number(size),
            Size::Variable(length) => editor.as_word(self.before, length),
        }
    }
}

/// Visits the pieces of an access. A lane that may be masked off gets a block of its own.
pub(super) fn for_each_piece(editor: &mut Editor, touch: &Touch, mut visit: impl FnMut(&mut Editor, Piece)) {
    let &Touch { inst, address, length, align, .. } = touch;
    let size = match length {
        Length::Fixed(size) => Size::Fixed(size),
        Length::Variable(length) => Size::Variable(length),
        Length::Packed { mask, lane } => {
            let count = count_active(editor, inst, mask);
            Size::Variable(editor.body.before(inst).binary_imm(BinOp::Mul, count, lane.into()))
        }
        Length::Masked { mask, lane } => {
            for index in 0..u64::from(editor.body.ty(mask).lanes()) {
                if let Some(piece) = lane_piece(editor, touch, mask, index, lane) {
                    visit(editor, piece);
                }
            }
            return;
        }
    };
    visit(editor, Piece { before: inst, address, size, align });
}

/// How many lanes of a mask are on, as a word.
pub(super) fn count_active(editor: &mut Editor, before: Inst, mask: Value) -> Value {
    let word = editor.word();
    let lanes = editor.body.ty(mask);
    let mut builder = editor.body.before(before);
    let ones = builder.cast(CastOp::ZExt, mask, lanes.with_scalar(word));
    builder.intrinsic(Intrinsic::ReduceAdd, word, &[ones])
}

fn lane_piece(editor: &mut Editor, touch: &Touch, mask: Value, lane: u64, size: u64) -> Option<Piece> {
    let index = editor.body.int(Type::I32, lane.into());
    let before = match editor.body.as_constant(mask).and_then(|mask| mask.member(lane)) {
        Some(known) if known == Constant::bool(true) => touch.inst,
        Some(Constant::Int(_) | Constant::Undef(_) | Constant::Poison(_)) => return None,
        _ => {
            let is_active = editor.body.before(touch.inst).extract_element(mask, index);
            editor.branch_off(touch.inst, is_active, Then::Rejoin)
        }
    };
    let address = if editor.body.ty(touch.address).is_vector() {
        editor.body.before(before).extract_element(touch.address, index)
    } else {
        editor.offset(before, touch.address, lane * size)
    };
    Some(Piece { before, address, size: Size::Fixed(size), align: Align::of(1) })
}
