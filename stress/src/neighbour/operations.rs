//! Edits of one instruction: its operation, its operands, its users and its place.

use irhound_ir::{Constant, Inst, InstData, Intrinsic, Op, Position, Type, Value};

use super::editor::{Editor, Slot, is_movable, is_usual};
use super::{families, repair};

fn changed_mask(editor: &mut Editor, old: &[Option<u32>], lanes: u32) -> Vec<Option<u32>> {
    let mut mask = old.to_vec();
    let position = editor.dice.below(mask.len());
    let start = editor.dice.below(lanes as usize) as u32;
    let pattern = |lane_at: &dyn Fn(u32) -> u32| {
        (0..old.len() as u32).map(|index| Some(lane_at(index) % (2 * lanes))).collect::<Vec<_>>()
    };
    match editor.dice.below(14) {
        0..=2 => mask[position] = None,
        3..=5 => mask[position] = Some(editor.dice.below(2 * lanes as usize) as u32),
        6 => mask[position] = mask[position].map(|lane| (lane + lanes) % (2 * lanes)),
        7 => mask.swap(position, editor.dice.below(old.len())),
        8 => mask.reverse(),
        // What machines have instructions for: a splat, a slice, every other lane, interleaving, and pairs swapped.
        9 => mask = pattern(&|_| start),
        10 => mask = pattern(&|index| start + index),
        11 => mask = pattern(&|index| 2 * index + start % 2),
        12 => mask = pattern(&|index| index / 2 + index % 2 * lanes + start % 2 * lanes / 2),
        _ => mask = pattern(&|index| index ^ start),
    }
    mask
}

/// The operands of intrinsics that must be constants, and may be any of a few.
fn change_immediate(editor: &mut Editor, inst: Inst) -> Option<()> {
    use Intrinsic::*;
    let data = &editor.body[inst];
    let last = data.operands.len().checked_sub(1)?;
    let new = match data.op {
        Op::Intrinsic(Abs | Ctlz | Cttz | CttzElts | MemCpy | MemMove | MemSet) => {
            Constant::bool(editor.body.as_constant(data.operands[last])?.is_zero())
        }
        Op::Intrinsic(IsFpClass) => {
            let old = editor.body.as_int(data.operands[last])?.to_i128()?;
            let flipped =
                editor.dice.pick(&[0x003, 0x204, 0x060, 0x090, 0x108, 0x3ff, 0x004, 0x020, 0x040, 0x001]);
            Constant::int(Type::I32, old ^ flipped)
        }
        Op::Intrinsic(SMulFix | UMulFix | SMulFixSat | UMulFixSat | SDivFix | UDivFix) => {
            Constant::int(Type::I32, editor.dice.below(data.ty.int_width()? as usize) as i128)
        }
        _ => return None,
    };
    let new = editor.body.constant(new);
    editor.body.set_operand(inst, last, new);
    Some(())
}

/// Gives the instruction a related operation: another opcode, predicate, mask or member.
pub(super) fn vary(editor: &mut Editor, inst: Inst) -> Option<()> {
    if editor.dice.percent(40) && change_immediate(editor, inst).is_some() {
        return Some(());
    }
    let old = editor.body[inst].clone();
    let first = editor.body.ty(*old.operands.first()?);
    let op = match &old.op {
        Op::ShuffleVector(mask) if !first.is_scalable() => {
            Op::ShuffleVector(changed_mask(editor, mask, first.lanes()).into())
        }
        Op::ExtractValue(path) | Op::InsertValue(path) => {
            let mut other = path.to_vec();
            *other.last_mut()? = editor.dice.below(4) as u32;
            if first.member_at(&other) != first.member_at(path) {
                return None;
            }
            if matches!(old.op, Op::ExtractValue(_)) {
                Op::ExtractValue(other.into())
            } else {
                Op::InsertValue(other.into())
            }
        }
        op => families::relative(op, editor.dice)?,
    };
    if op == old.op || !families::exists(&op, old.ty, editor.dialect) {
        return None;
    }
    let flags = old.flags & editor.dialect.flags(&op, old.ty);
    let keeps_site = op.is_call_like() && old.op.is_call_like();
    if keeps_site {
        editor.body.update(inst, |data| (data.op, data.flags) = (op, flags));
    } else {
        editor.body.redefine(inst, InstData::new(op, old.ty, &old.operands).with_flags(flags));
    }
    Some(())
}

pub(super) fn change_operation(editor: &mut Editor) -> Option<()> {
    let inst = editor.pick_inst(|data| is_movable(data) && !matches!(data.op, Op::Load(_) | Op::Store(_)))?;
    let old = editor.body[inst].op.clone();
    vary(editor, inst)?;
    // A rewrite that needs two operations to be the same still fires.
    if editor.dice.percent(25) && !matches!(old, Op::ShuffleVector(_)) {
        let (new, ty) = (editor.body[inst].op.clone(), editor.body[inst].ty);
        let is_alike = |&other: &Inst| editor.body[other].op == old && editor.body[other].ty == ty;
        for other in editor.body.all_insts().filter(is_alike).collect::<Vec<_>>() {
            let data = InstData::new(new.clone(), ty, &editor.body[other].operands);
            let flags = editor.body[other].flags & editor.dialect.flags(&new, ty);
            editor.body.redefine(other, data.with_flags(flags));
        }
    }
    Some(())
}

fn replace_operand(editor: &mut Editor, slot: Slot) -> Option<()> {
    let old = editor.value_in(slot);
    let new = editor.variable(editor.body.ty(old), editor.place_of(slot));
    (new != old).then(|| editor.fill(slot, new))
}

pub(super) fn change_operand(editor: &mut Editor) -> Option<()> {
    let slot = editor.pick_slot(|_, _| true)?;
    replace_operand(editor, slot)
}

fn swap_two_operands(editor: &mut Editor, inst: Inst) -> Option<()> {
    let slots: Vec<_> = editor.slots().filter(|slot| slot.inst == inst).collect();
    let first = editor.dice.pick_any(&slots)?;
    let value = editor.value_in(first);
    let can_swap = |other: &Slot| {
        let other = editor.value_in(*other);
        other != value && editor.body.ty(other) == editor.body.ty(value)
    };
    let others: Vec<_> = slots.into_iter().filter(can_swap).collect();
    let second = editor.dice.pick_any(&others)?;
    editor.fill(first, editor.value_in(second));
    editor.fill(second, value);
    Some(())
}

pub(super) fn swap_operands(editor: &mut Editor) -> Option<()> {
    let inst = editor.pick_inst(|data| data.operands.len() > 1)?;
    swap_two_operands(editor, inst)?;
    repair::dominance(editor)
}

/// One use of a result takes an operand of it instead.
pub(super) fn bypass(editor: &mut Editor) -> Option<()> {
    let slot = editor.pick_slot(|value, _| value.as_inst().is_some())?;
    let skipped = editor.body.def(editor.value_in(slot))?;
    let alike: Vec<_> =
        skipped.args().iter().copied().filter(|&it| editor.body.ty(it) == skipped.ty).collect();
    let new = editor.dice.pick_any(&alike)?;
    editor.fill(slot, new);
    repair::dominance(editor)
}

/// A rewrite may change a value in place that someone else still needs.
pub(super) fn add_use(editor: &mut Editor) -> Option<()> {
    let value = editor.pick_inst(|data| is_usual(data.ty) && !data.op.is_terminator())?.into();
    let place = if editor.dice.percent(50) { editor.place_after(value)? } else { editor.pick_place()? };
    let is_available = editor.available(place, |_| true).contains(&value);
    let place = if is_available { place } else { editor.place_after(value)? };
    editor.observe(value, place);
    Some(())
}

/// A copy of an instruction that differs in one thing, which invites the compiler to merge the two.
pub(super) fn add_twin(editor: &mut Editor) -> Option<()> {
    let original = editor.pick_inst(is_movable)?;
    let data = editor.body[original].clone();
    let later =
        editor.pick_place().filter(|&place| editor.body.block_of(place) != editor.body.block_of(original));
    let place = match editor.dice.below(3) {
        0 => original,
        1 => editor.body.next_inst(original)?,
        _ => later.or(editor.body.terminator(editor.body.block_of(original)))?,
    };
    let twin = editor.body.insert(Position::Before(place), data.clone());
    match editor.dice.below(8) {
        0..=2 => {
            let allowed: Vec<_> = editor.dialect.flags(&data.op, data.ty).iter().collect();
            let mut plain = InstData::new(data.op.clone(), data.ty, &data.operands);
            plain.flags = data.flags ^ editor.dice.pick_any(&allowed).unwrap_or_default();
            if data.callee().is_some() {
                plain = plain.with_site(data.site().clone());
            }
            editor.body.redefine(twin, plain);
        }
        3 => _ = vary(editor, twin),
        4 => _ = swap_two_operands(editor, twin),
        5 => {
            let slots: Vec<_> = editor.slots().filter(|slot| slot.inst == twin).collect();
            let slot = editor.dice.pick_any(&slots)?;
            replace_operand(editor, slot)?;
        }
        _ => {}
    }
    if data.ty != Type::Void {
        use_twin(editor, original, twin.into())?;
    }
    repair::dominance(editor)
}

fn use_twin(editor: &mut Editor, original: Inst, twin: Value) -> Option<()> {
    let uses: Vec<_> = editor.slots().filter(|&slot| editor.value_in(slot) == original.into()).collect();
    let slot = editor.dice.pick_any(&uses)?;
    let place = editor.place_of(slot);
    let is_available = editor.available(place, |_| true).contains(&twin);
    match editor.dice.below(3) {
        0 if is_available && uses.len() > 1 => editor.fill(slot, twin),
        0 | 1 if is_available => {
            let both = editor.combine(original.into(), twin, place);
            editor.fill(slot, both);
        }
        _ => editor.observe(twin, editor.place_after(twin)?),
    }
    Some(())
}

/// To wherever its operands are ready and its users still see it.
pub(super) fn move_instruction(editor: &mut Editor) -> Option<()> {
    let has_effect = editor.dice.percent(60);
    let inst = editor.pick_inst(|data| {
        is_movable(data) && (!has_effect || data.op.access().is_some() || data.op.is_call_like())
    })?;
    let place =
        editor.pick_place().filter(|&place| place != inst && editor.body.next_inst(inst) != Some(place))?;
    editor.body.move_inst(inst, Position::Before(place));
    repair::is_dominance_intact(editor).then_some(())
}

/// Removes a store or a call, which may be all that keeps a rewrite from firing.
pub(super) fn remove_effect(editor: &mut Editor) -> Option<()> {
    let inst = editor.pick_inst(|data| data.ty == Type::Void && !data.op.is_terminator())?;
    editor.body.erase(inst);
    Some(())
}
