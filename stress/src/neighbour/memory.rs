//! Edits of accesses to memory, and new accesses that are related to the old ones.

use irhound_ir::{
    Access, Align, Attr, Constant, Flags, Inst, InstData, Intrinsic, Op, Position, Type, Value,
};

use super::editor::{Editor, Slot, is_number, is_usual};
use super::repair;

/// Large enough for most of what a case does through a pointer argument.
fn roomy_object() -> Type {
    Type::array(Type::I64, 16)
}

pub(super) fn is_load_or_store(data: &InstData) -> bool {
    matches!(data.op, Op::Load(_) | Op::Store(_))
}

pub(super) fn accessed_type(editor: &Editor, inst: Inst) -> Type {
    let data = &editor.body[inst];
    match data.op {
        Op::Store(_) => editor.body.ty(data.operands[0]),
        Op::CmpXchg(_) => editor.body.ty(data.operands[1]),
        _ => data.ty,
    }
}

pub(super) fn update_access(editor: &mut Editor, inst: Inst, change: impl FnOnce(&mut Access)) {
    editor.body.update(inst, |data| {
        if let Op::Load(access) | Op::Store(access) = &mut data.op {
            change(access);
        }
    });
}

/// An address near `pointer`, and the alignment that the distance keeps.
fn nearby(editor: &mut Editor, pointer: Value, ty: Type, place: Inst) -> (Value, Align) {
    let size = editor.module.layout.alloc_size(ty).max(1);
    let element = if ty.is_sized() && editor.dice.percent(50) { ty } else { Type::I8 };
    let unit = if element == Type::I8 { 1 } else { size };
    let index_type =
        editor.dice.weighted(&[(8, Type::I64), (3, Type::I32), (1, Type::I8), (1, Type::Int(128))]);
    let (index, distance) = if editor.dice.percent(20) {
        let unknown = editor.variable(index_type, place);
        let mask = editor.dice.pick(&[1, 3]);
        (editor.body.before(place).binary_imm(irhound_ir::BinOp::And, unknown, mask), unit)
    } else {
        let whole = (size / unit) as i128;
        let steps = editor.dice.pick(&[1, 1, 2, 4, -1, whole, whole, whole - 1, -whole]);
        (editor.body.int(index_type, steps), unit * steps.unsigned_abs() as u64)
    };
    let flags = editor.dice.pick(&[Flags::NONE, Flags::INBOUNDS | Flags::NUSW]);
    let flags = flags & editor.dialect.flags(&Op::Gep(element), Type::PTR);
    (editor.body.before(place).flags(flags).gep(element, pointer, &[index]), Align::of(distance.max(1)))
}

pub(super) fn move_address(editor: &mut Editor) -> Option<()> {
    let slot = editor.pick_slot(|_, ty| ty == Type::PTR)?;
    let is_access = editor.body[slot.inst].address() == Some(editor.value_in(slot));
    let ty = if is_access { accessed_type(editor, slot.inst) } else { Type::I32 };
    let (moved, align) = nearby(editor, editor.value_in(slot), ty, editor.place_of(slot));
    editor.fill(slot, moved);
    update_access(editor, slot.inst, |access| access.align = access.align.min(align));
    Some(())
}

pub(super) fn change_access(editor: &mut Editor) -> Option<()> {
    let inst = editor.pick_inst(is_load_or_store)?;
    let align = Align::of(1 << editor.dice.below(6));
    if editor.dice.percent(50) {
        update_access(editor, inst, |access| access.volatile = !access.volatile);
    } else {
        update_access(editor, inst, |access| access.align = align);
    }
    Some(())
}

/// A type that covers the same bytes in another way, or some of them, or more.
fn other_view(editor: &mut Editor, ty: Type) -> Type {
    let bits = ty.primitive_bits().unwrap_or(64) as u32;
    match (editor.dice.below(6), ty) {
        (0, Type::Int(32)) => Type::FLOAT,
        (0, Type::Int(64)) => Type::DOUBLE,
        (1, _) if bits.is_multiple_of(16) && bits <= 256 => Type::vector(Type::Int(bits / 2), 2),
        (0..=2, Type::Float(_) | Type::Vector(_) | Type::Ptr(_)) if bits <= 256 => Type::Int(bits),
        (3, _) if is_number(ty) => Type::vector(ty.scalar(), editor.any_lanes()),
        _ => editor.other_scalar(Type::Int(bits.min(256))),
    }
}

pub(super) fn change_accessed_type(editor: &mut Editor) -> Option<()> {
    let inst = editor.pick_inst(is_load_or_store)?;
    let old = Some(accessed_type(editor, inst)).filter(|&ty| is_number(ty))?;
    let new = other_view(editor, old);
    let data = editor.body[inst].clone();
    if let Op::Store(_) = data.op {
        let value = editor.convert(data.operands[0], new, inst);
        editor.body.set_operand(inst, 0, value);
        return Some(());
    }
    let loaded = editor.body.before(inst).op(data.op, new, &data.operands);
    let value = editor.convert(loaded, old, inst);
    editor.body.replace(inst, value);
    Some(())
}

/// A pointer that can be used at `place`, mostly one that the function accesses, with the type and alignment of
/// that access.
fn known_address(editor: &mut Editor, place: Inst) -> Option<(Value, Type, Align)> {
    let available = editor.available(place, |ty| ty == Type::PTR);
    let accessed: Vec<_> = editor
        .body
        .all_insts()
        .filter_map(|inst| {
            let data = &editor.body[inst];
            let address =
                data.address().filter(|address| address.is_const() || available.contains(address))?;
            Some((address, accessed_type(editor, inst), data.op.access()?.align))
        })
        .filter(|&(_, ty, _)| is_usual(ty))
        .collect();
    let chosen = editor.dice.pick_any(&accessed);
    if chosen.is_some() && editor.dice.percent(80) {
        return chosen;
    }
    let fresh = if chosen.is_some() && editor.dice.percent(50) { editor.new_param(Type::PTR) } else { None };
    let pointer = fresh.or_else(|| editor.dice.pick_any(&available))?;
    Some((pointer, chosen.map_or(Type::I32, |(_, ty, _)| ty), Align::of(1)))
}

/// A new reader or writer comes between the old ones.
pub(super) fn add_access(editor: &mut Editor) -> Option<()> {
    let place = editor.pick_place()?;
    let (mut address, mut ty, mut align) = known_address(editor, place)?;
    if editor.dice.percent(35) {
        let (moved, kept) = nearby(editor, address, ty, place);
        (address, align) = (moved, align.min(kept));
    }
    if editor.dice.percent(35) {
        ty = other_view(editor, ty);
    }
    let size = i128::from(editor.module.layout.store_size(ty));
    let length = editor.body.int(Type::I64, editor.dice.pick(&[size, size, size + 1, size / 2, 2 * size]));
    let not_volatile = editor.body.constant(Constant::bool(false));
    match editor.dice.below(12) {
        0..=3 => {
            let value = editor.operand(ty, place);
            editor.body.before(place).store(value, address, align);
        }
        4..=6 => {
            let loaded = editor.body.before(place).load(ty, address, align);
            editor.observe(loaded, place);
        }
        7 => {
            let byte = editor.operand(Type::I8, place);
            editor.body.before(place).intrinsic(
                Intrinsic::MemSet,
                Type::Void,
                &[address, byte, length, not_volatile],
            );
        }
        8 | 9 => {
            let (other, ..) = known_address(editor, place)?;
            let (to, from) = if editor.dice.percent(50) { (address, other) } else { (other, address) };
            let copy = editor.dice.pick(&[Intrinsic::MemCpy, Intrinsic::MemMove]);
            editor.body.before(place).intrinsic(copy, Type::Void, &[to, from, length, not_volatile]);
        }
        10 => editor.call_outside(&[], &[address], place),
        _ => {
            let promises = editor.dice.pick(&[[Attr::NoUnwind], [Attr::WillReturn], [Attr::NoFree]]);
            editor.call_outside(&promises, &[], place);
        }
    }
    Some(())
}

/// The element type of an address computation, or the size or alignment of a stack slot.
pub(super) fn change_layout(editor: &mut Editor) -> Option<()> {
    let inst = editor.pick_inst(|data| {
        matches!(data.op, Op::Alloca(_)) || matches!(data.op, Op::Gep(_)) && data.operands.len() == 2
    })?;
    let small = editor.dice.pick(&[Type::I8, Type::I16, Type::I32, Type::I64, Type::Int(24), Type::FLOAT]);
    let count = editor.dice.pick(&[0, 1, 2, 3, 4]);
    let mut op = editor.body[inst].op.clone();
    match &mut op {
        Op::Alloca(alloca) => {
            let size = editor.module.layout.alloc_size(alloca.ty);
            let piece = editor.module.layout.alloc_size(small);
            match editor.dice.below(3) {
                0 => alloca.align = Align::of(1 << editor.dice.below(7)),
                _ if size <= 256 => alloca.ty = Type::array(small, size.div_ceil(piece) + count / 3),
                _ => return None,
            }
        }
        Op::Gep(element) => {
            *element = if editor.dice.percent(75) { small } else { Type::array(small, count) }
        }
        _ => return None,
    }
    editor.body.update(inst, |data| data.op = op);
    Some(())
}

/// A stack slot is made just before one of its uses, perhaps in a branch or a loop, as after inlining.
pub(super) fn sink_slot(editor: &mut Editor) -> Option<()> {
    let alloca = editor.pick_inst(|data| matches!(data.op, Op::Alloca(_)))?;
    let slot = editor.pick_slot(|value, _| value == alloca.into())?;
    editor.body.move_inst(alloca, Position::Before(editor.place_of(slot)));
    repair::is_dominance_intact(editor).then_some(())
}

/// A value is stored where it is made, and loaded where it is used.
pub(super) fn pass_through_memory(editor: &mut Editor) -> Option<()> {
    let slot = editor.pick_slot(|_, _| true)?;
    let value = editor.value_in(slot);
    let ty = editor.body.ty(value);
    let address = match editor.dice.below(4) {
        0 => editor.new_global(ty),
        1 => editor.new_param(Type::PTR)?,
        _ => editor.new_slot(ty),
    };
    let align = editor.module.layout.abi_align(ty.scalar());
    let after = editor.place_after(value)?;
    editor.body.before(after).store(value, address, align);
    let place = editor.place_of(slot);
    let loaded = editor.body.before(place).load(ty, address, align);
    editor.fill(slot, loaded);
    Some(())
}

/// An object becomes an argument's, a global or a stack slot, about each of which the compiler knows other things.
pub(super) fn change_origin(editor: &mut Editor) -> Option<()> {
    let is_object = |editor: &Editor, slot: &Slot| {
        let value = editor.value_in(*slot);
        editor.body.ty(value) == Type::PTR
            && editor.body.def(value).is_none_or(|it| matches!(it.op, Op::Alloca(_)))
    };
    let slots: Vec<_> = editor.slots().filter(|slot| is_object(editor, slot)).collect();
    let old = editor.dice.pick_any(&slots).map(|slot| editor.value_in(slot))?;
    let new = match editor.dice.below(3) {
        0 => editor.new_global(roomy_object()),
        1 => editor.new_param(Type::PTR)?,
        _ => editor.new_slot(roomy_object()),
    };
    for slot in slots {
        if editor.value_in(slot) == old {
            editor.fill(slot, new);
        }
    }
    Some(())
}
