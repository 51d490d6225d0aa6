//! Atomic accesses and fences.

use std::sync::Arc;

use irhound_ir::Ordering::{self, *};
use irhound_ir::{Access, Atomic, CmpXchg, Inst, Op, RmwOp, Type};

use crate::neighbour::editor::Editor;
use crate::neighbour::memory::{accessed_type, is_load_or_store, update_access};

fn atomic(editor: &mut Editor, orderings: &[Ordering]) -> Arc<Atomic> {
    let scope = if editor.dice.percent(10) { "singlethread" } else { "" };
    Arc::new(Atomic::new(editor.dice.pick(orderings), scope))
}

/// A load or store of a size and alignment that machines can make atomic.
fn pick_access(editor: &mut Editor) -> Option<(Inst, Access)> {
    let inst = editor.pick_inst(is_load_or_store)?;
    let ty = accessed_type(editor, inst);
    let access = editor.body[inst].op.access()?.clone();
    let is_word = matches!(ty, Type::Int(8 | 16 | 32 | 64) | Type::FLOAT | Type::DOUBLE | Type::PTR);
    (is_word && access.align.bytes() >= editor.module.layout.store_size(ty)).then_some((inst, access))
}

/// An access becomes atomic, or gets another ordering.
pub(super) fn make_atomic(editor: &mut Editor) -> Option<()> {
    let (inst, _) = pick_access(editor)?;
    let one_way = if matches!(editor.body[inst].op, Op::Load(_)) { Acquire } else { Release };
    let atomic = atomic(editor, &[Unordered, Unordered, Monotonic, one_way, SeqCst]);
    update_access(editor, inst, |access| access.atomic = Some(atomic));
    Some(())
}

/// An access becomes an `atomicrmw` or a `cmpxchg`.
pub(super) fn make_update(editor: &mut Editor) -> Option<()> {
    let (inst, mut access) = pick_access(editor)?;
    let ty = accessed_type(editor, inst);
    let address = editor.body[inst].address()?;
    let is_load = matches!(editor.body[inst].op, Op::Load(_));
    let value = if is_load { editor.operand(ty, inst) } else { editor.body[inst].operands[0] };
    access.atomic = Some(atomic(editor, &[Monotonic, Monotonic, Acquire, Release, AcqRel, SeqCst]));
    let old = if !ty.is_float() && editor.dice.percent(30) {
        let expected = editor.operand(ty, inst);
        let failure = editor.dice.pick(&[Monotonic, Acquire, SeqCst]);
        let op = Op::CmpXchg(Arc::new(CmpXchg::new(access, failure)));
        let pair =
            editor.body.before(inst).op(op, Type::structure([ty, Type::I1]), &[address, expected, value]);
        let has_stored = editor.body.before(inst).extract_value(pair, &[1]);
        editor.observe(has_stored, inst);
        editor.body.before(inst).extract_value(pair, &[0])
    } else {
        let fits = |op: &RmwOp| {
            let suits_type =
                *op == RmwOp::Xchg || !ty.is_ptr() && op.keyword().starts_with('f') == ty.is_float();
            suits_type && editor.dialect.has_update(*op) && (editor.dialect.since(15) || !ty.is_ptr())
        };
        let ops: Vec<_> = RmwOp::ALL.iter().copied().filter(fits).collect();
        let op = editor.dice.pick_any(&ops)?;
        editor.body.before(inst).op(Op::AtomicRmw(op, access), ty, &[address, value])
    };
    if is_load {
        editor.body.replace(inst, old);
    } else {
        editor.body.erase(inst);
    }
    Some(())
}

pub(super) fn add_fence(editor: &mut Editor) -> Option<()> {
    let place = editor.pick_place()?;
    let fence = Op::Fence(atomic(editor, &[Acquire, Release, AcqRel, SeqCst]));
    editor.body.before(place).op(fence, Type::Void, &[]);
    Some(())
}
