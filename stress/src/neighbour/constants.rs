//! Edits of constants.

use irhound_ir::{BinOp, Constant, Intrinsic, Op, Type, Value};

use super::editor::{Editor, Slot, is_number};
use crate::related::Known;

fn constant_slot(editor: &mut Editor) -> Option<(Slot, Constant)> {
    let slot = editor.pick_slot(|value, ty| value.is_const() && is_number(ty))?;
    Some((slot, editor.body.as_constant(editor.value_in(slot))?.clone()))
}

/// How many values of the operand are of any use, where that is few.
fn useful_values(editor: &Editor, slot: Slot) -> Option<u32> {
    let data = &editor.body[slot.inst];
    let first = editor.body.ty(data.operands[0]);
    match (&data.op, slot.index) {
        (Op::Binary(op), 1) if op.is_shift() => first.int_width(),
        (Op::ExtractElement, 1) | (Op::InsertElement, 2) => Some(first.lanes()),
        (Op::Gep(_), _) => Some(9),
        (Op::Intrinsic(Intrinsic::MemCpy | Intrinsic::MemMove | Intrinsic::MemSet), 2) => Some(33),
        _ => None,
    }
}

fn replacement(editor: &mut Editor, slot: Slot, old: &Constant) -> Option<Value> {
    let ty = old.ty();
    let small = old.splat_value().and_then(|lane| lane.as_int()?.to_i64());
    let new = match (editor.dice.below(40), small, useful_values(editor, slot)) {
        (0, ..) => Constant::Poison(ty),
        (1, ..) if editor.dice.percent(50) => Constant::Undef(ty),
        (2..=9, Some(small), _) => Constant::int(ty, i128::from(small) + editor.dice.pick(&[1, -1])),
        (10..=34, _, Some(count)) => Constant::int(ty, editor.dice.below(count as usize + 1) as i128),
        (10..=19, ..) => {
            let mut itself = Known::default();
            itself.add(old);
            editor.constant_among(&itself, ty)
        }
        _ => {
            let known = editor.known_numbers();
            editor.constant_among(&known, ty)
        }
    };
    (new != *old).then(|| editor.body.constant(new))
}

pub(super) fn change_one(editor: &mut Editor) -> Option<()> {
    let (slot, old) = constant_slot(editor)?;
    let new = replacement(editor, slot, &old)?;
    editor.fill(slot, new);
    Some(())
}

fn fill_all(editor: &mut Editor, old: Value, new: Value) {
    let slots: Vec<_> = editor.slots().filter(|&slot| editor.value_in(slot) == old).collect();
    for slot in slots {
        editor.fill(slot, new);
    }
}

/// A rewrite that needs two constants to be equal still fires.
pub(super) fn change_all_uses(editor: &mut Editor) -> Option<()> {
    let (slot, old) = constant_slot(editor)?;
    let new = replacement(editor, slot, &old)?;
    fill_all(editor, editor.value_in(slot), new);
    Some(())
}

/// `<3, 3>` becomes `<3, poison>` or `<3, 4>`.
pub(super) fn change_lane(editor: &mut Editor) -> Option<()> {
    let slot = editor.pick_slot(|value, ty| value.is_const() && ty.is_vector() && !ty.is_scalable())?;
    let old = editor.body.as_constant(editor.value_in(slot))?.clone();
    let ty = old.ty();
    let mut lanes: Vec<_> = (0..ty.member_count()).map(|lane| old.member(lane)).collect::<Option<_>>()?;
    let lane = editor.dice.below(lanes.len());
    lanes[lane] = match editor.dice.below(8) {
        0..=2 => Constant::Poison(ty.scalar()),
        3 => Constant::Undef(ty.scalar()),
        _ => editor.known_numbers().relative(ty.scalar(), editor.dice),
    };
    let new = editor.body.constant(Constant::aggregate(ty, lanes));
    editor.fill(slot, new);
    Some(())
}

/// A constant becomes a value about which the compiler knows something, or nothing.
pub(super) fn make_variable(editor: &mut Editor) -> Option<()> {
    let (slot, _) = constant_slot(editor)?;
    let old = editor.value_in(slot);
    let ty = editor.body.ty(old);
    let everywhere = editor.dice.percent(50);
    let place = if everywhere { editor.place_after(old)? } else { editor.place_of(slot) };
    let new = match editor.dice.below(8) {
        0 | 1 => {
            let condition = editor.variable(Type::I1, place);
            let other = editor.constant(ty);
            editor.body.before(place).select(condition, old, other)
        }
        2..=4 if ty.scalar().is_int() => {
            let op = editor.dice.pick(&[BinOp::And, BinOp::And, BinOp::Or, BinOp::Shl, BinOp::LShr]);
            let unknown = editor.variable(ty, place);
            let (left, right) = if op.is_shift() { (old, unknown) } else { (unknown, old) };
            editor.body.before(place).binary(op, left, right)
        }
        _ => editor.variable(ty, place),
    };
    let new_inst = new.as_inst();
    let is_chosen = |other: &Slot| {
        *other == slot || everywhere && editor.value_in(*other) == old && Some(other.inst) != new_inst
    };
    let slots: Vec<_> = editor.slots().filter(is_chosen).collect();
    for slot in slots {
        editor.fill(slot, new);
    }
    Some(())
}

/// A variable becomes a constant, in one place or all.
pub(super) fn fix_variable(editor: &mut Editor) -> Option<()> {
    let slot = editor.pick_slot(|value, ty| !value.is_const() && is_number(ty))?;
    let old = editor.value_in(slot);
    let new = editor.constant(editor.body.ty(old));
    if editor.dice.percent(50) {
        fill_all(editor, old, new);
    } else {
        editor.fill(slot, new);
    }
    Some(())
}

fn with_one_number_changed(editor: &mut Editor, old: &Constant) -> Option<Constant> {
    const MOST_MEMBERS: u64 = 256;
    let ty = old.ty();
    if is_number(ty) {
        let mut known = editor.known_numbers();
        known.add(old);
        return Some(editor.constant_among(&known, ty));
    }
    let count = Some(ty.member_count()).filter(|count| (1..=MOST_MEMBERS).contains(count))?;
    let mut members: Vec<_> = (0..count).map(|index| old.member(index)).collect::<Option<_>>()?;
    let index = editor.dice.below(members.len());
    members[index] = with_one_number_changed(editor, &members[index])?;
    Some(Constant::aggregate(ty, members))
}

pub(super) fn change_initializer(editor: &mut Editor) -> Option<()> {
    let initialized: Vec<_> =
        editor.module.globals().filter_map(|(id, it)| Some((id, it.as_variable()?.init.clone()?))).collect();
    let (id, old) = editor.dice.pick_any(&initialized)?;
    let new = with_one_number_changed(editor, &old)?;
    editor.module[id].as_variable_mut()?.init = Some(new);
    Some(())
}
