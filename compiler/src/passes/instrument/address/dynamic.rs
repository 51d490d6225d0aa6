//! Redzones around the allocas that have no fixed place in the frame. The runtime writes their shadow.

use irhound_ir::{Access, Align, BinOp, Inst, InstData, Intrinsic, Op, Type, Value};

use super::frame::markers;
use super::{exits, is_movable};
use crate::analysis::Code;
use crate::analysis::pointer::offset_by;
use crate::passes::instrument::Editor;

/// The runtime poisons this much before an object, and as much after the next multiple of it.
const REDZONE: u64 = 32;

pub(super) fn allocas(code: Code) -> Vec<Inst> {
    let is_dynamic =
        |inst: Inst| code.body.block_of(inst) != code.body.entry() || !code.body[inst].operands[0].is_const();
    code.body.all_insts().filter(|&inst| is_movable(code, inst) && is_dynamic(inst)).collect()
}

pub(super) fn guard(editor: &mut Editor, allocas: &[Inst]) {
    let word = editor.word();
    let zero = editor.number(0);
    let start = editor.gather_slots();
    let align = editor.module.layout.abi_align(word);
    let mut builder = editor.body.before(start);
    // Where the newest of them starts. All that lies between there and a saved stack pointer can be unpoisoned.
    let newest = builder.alloca(word, align);
    builder.store(zero, newest, align);
    let at_entry = builder.intrinsic(Intrinsic::StackSave, Type::PTR, &[]);

    let body = &*editor.body;
    let restores = body.all_insts().filter(|&inst| body[inst].op == Op::Intrinsic(Intrinsic::StackRestore));
    let mut releases: Vec<_> = restores.map(|inst| (inst, body[inst].operands[0])).collect();
    releases.extend(exits(editor).into_iter().map(|exit| (exit, at_entry)));
    for (before, saved) in releases {
        let args = [editor.body.before(before).load(word, newest, align), editor.as_word(before, saved)];
        editor.call(before, "__asan_allocas_unpoison", Type::Void, &args);
    }
    for &alloca in allocas {
        widen(editor, alloca, newest, align);
    }
    // Those of the widened allocas now name no slot. If others never did, it is unknown which belong together.
    if markers(editor.body).iter().any(|marker| marker.slot.is_none()) {
        for marker in markers(editor.body).iter() {
            editor.body.erase(marker.inst);
        }
    }
}

fn widen(editor: &mut Editor, inst: Inst, newest: Value, word_align: Align) {
    let Op::Alloca(old) = editor.body[inst].op else { unreachable!("only allocas are chosen") };
    let word = editor.word();
    let align = old.align.max(Align::of(REDZONE));
    let count = editor.as_word(inst, editor.body[inst].operands[0]);
    let layout = &editor.module.layout;
    let mut builder = editor.body.before(inst);
    let size = builder.binary_imm(BinOp::Mul, count, layout.alloc_size(old.ty).into());
    let padded = builder.binary_imm(BinOp::Add, size, (align.bytes() + 2 * REDZONE - 1).into());
    let padded = builder.binary_imm(BinOp::And, padded, -i128::from(REDZONE));
    // If a later pass learned the size, it could move the alloca out of the range that is unpoisoned.
    let opaque = Access::plain(word_align).with_volatile(true);
    builder.insert(InstData::new(Op::Store(opaque.clone()), Type::Void, &[padded, newest]));
    let padded = builder.op(Op::Load(opaque), word, &[newest]);
    let mut bytes = old;
    (bytes.ty, bytes.align) = (Type::I8, align);
    let whole = builder.op(Op::Alloca(bytes), Type::PTR, &[padded]);
    let object = offset_by(&mut builder, layout, whole, align.bytes() as i64);
    let [whole, address] = [whole, object].map(|pointer| editor.as_word(inst, pointer));
    editor.body.before(inst).store(whole, newest, word_align);
    editor.call(inst, "__asan_alloca_poison", Type::Void, &[address, size]);
    editor.body.set_name(object, editor.body.name(inst).clone());
    editor.body.replace(inst, object);
}
