//! Edits of control flow. None makes a new cycle, which might never end.

use irhound_ir::{Attr, Block, Body, Inst, InstData, Op, Type, Value};

use super::editor::Editor;
use super::repair;

fn reaches(body: &Body, from: Block, to: Block) -> bool {
    let mut seen = rustc_hash::FxHashSet::from_iter([from]);
    let mut pending = vec![from];
    while let Some(block) = pending.pop() {
        pending.extend(body.successors(block).iter().filter(|&&next| seen.insert(next)));
    }
    seen.contains(&to)
}

/// A block to which `from` may branch: one that doesn't lead back to it, or a later one of the same loop.
fn pick_target(editor: &mut Editor, from: Block) -> Option<Block> {
    let body = &editor.body;
    let later: Vec<_> = body.blocks().skip_while(|&block| block != from).skip(1).collect();
    let is_ordinary = |block: Block| body.insts(block).all(|inst| !body[inst].op.is_exception_pad());
    let is_ahead =
        |block: Block| later.contains(&block) && reaches(body, from, block) || !reaches(body, block, from);
    let targets: Vec<_> =
        body.blocks().skip(1).filter(|&it| it != from && is_ordinary(it) && is_ahead(it)).collect();
    editor.dice.pick_any(&targets)
}

/// Gives the phis of `to` their values for an edge that has just been added.
fn complete_phis(editor: &mut Editor, from: Block, to: Block) -> Option<()> {
    let branch = editor.body.terminator(from)?;
    for phi in editor.body.phis(to).collect::<Vec<_>>() {
        let data = editor.body[phi].clone();
        let available = editor.available(branch, |ty| ty == data.ty);
        let like_another =
            editor.dice.pick_any(&data.operands).filter(|it| it.is_const() || available.contains(it));
        let value = match (data.incoming_from(from), like_another) {
            (Some(value), _) => value,
            (None, Some(value)) if editor.dice.percent(60) => value,
            _ => editor.operand(data.ty, branch),
        };
        editor.body.add_incoming(phi, from, value);
    }
    Some(())
}

/// Ends the block before `place` with a branch, either to what follows or to `target`.
pub(super) fn branch_away(
    editor: &mut Editor,
    condition: Value,
    place: Inst,
    target: Block,
) -> Option<Block> {
    let head = editor.body.block_of(place);
    let rest = editor.body.split_block(place, "rest");
    let blocks = if editor.dice.percent(50) { [rest, target] } else { [target, rest] };
    let branch = editor.body.terminator(head)?;
    editor.body.redefine(branch, InstData::new(Op::CondBr, Type::Void, &[condition]).with_blocks(&blocks));
    Some(head)
}

fn is_choice(data: &InstData) -> bool {
    matches!(data.op, Op::CondBr | Op::Switch) && data.blocks.len() > 1
}

pub(super) fn swap_successors(editor: &mut Editor) -> Option<()> {
    let branch = editor.pick_inst(is_choice)?;
    let count = editor.body[branch].blocks.len();
    let first = editor.dice.below(count);
    let second = (first + editor.dice.between(1, count - 1)) % count;
    editor.body.update(branch, |data| data.blocks.swap(first, second));
    // With the condition inverted too, a loop still ends.
    let condition = editor.body[branch].operands[0];
    if let Some(inst) = condition.as_inst().filter(|_| editor.dice.percent(50))
        && let Op::ICmp(predicate) = editor.body[inst].op
    {
        editor.body.update(inst, |data| data.op = Op::ICmp(super::respell::inverse(predicate)));
    }
    Some(())
}

pub(super) fn retarget_edge(editor: &mut Editor) -> Option<()> {
    let branch = editor.pick_inst(|data| is_choice(data) || data.op == Op::Br)?;
    let from = editor.body.block_of(branch);
    let index = editor.dice.below(editor.body[branch].blocks.len());
    let old = editor.body[branch].blocks[index];
    if editor.dice.percent(25) {
        // An empty block on the edge.
        let between = editor.body.add_block_after(from, "edge");
        editor.body.at_end(between).br(old);
        for phi in editor.body.phis(old).collect::<Vec<_>>() {
            editor.body.add_incoming(phi, between, editor.body[phi].incoming_from(from)?);
        }
        editor.body.remove_incoming(old, from);
        editor.body.set_successor(branch, index, between);
        return Some(());
    }
    let new = pick_target(editor, from).filter(|&new| new != old)?;
    editor.body.remove_incoming(old, from);
    editor.body.set_successor(branch, index, new);
    complete_phis(editor, from, new)?;
    repair::dominance(editor)
}

/// A way around some code, or another way out of a loop or into it.
pub(super) fn add_edge(editor: &mut Editor) -> Option<()> {
    let place = editor.pick_place()?;
    let target = pick_target(editor, editor.body.block_of(place))?;
    let condition = editor.condition(place);
    let head = branch_away(editor, condition, place, target)?;
    complete_phis(editor, head, target)?;
    repair::dominance(editor)
}

/// Turns a branch into a switch on what it compares, or on its condition.
fn branch_to_switch(editor: &mut Editor, branch: Inst) -> Option<()> {
    let data = editor.body[branch].clone();
    let compared = editor.body.def(data.operands[0]).filter(|it| matches!(it.op, Op::ICmp(_)));
    let subject = compared.map_or(data.operands[0], |compare| compare.operands[0]);
    let ty = Some(editor.body.ty(subject)).filter(|ty| ty.is_int())?;
    let stated = compared.map(|compare| compare.operands[1]).filter(|&it| editor.body.as_int(it).is_some());
    let case = stated.unwrap_or_else(|| editor.body.int(ty, 1));
    let blocks = [data.blocks[1], data.blocks[0]];
    editor
        .body
        .redefine(branch, InstData::new(Op::Switch, Type::Void, &[subject, case]).with_blocks(&blocks));
    Some(())
}

/// Adds a case to a switch, or changes the value of one.
pub(super) fn change_cases(editor: &mut Editor) -> Option<()> {
    let branch = editor.pick_inst(|data| data.op == Op::Switch).or_else(|| editor.pick_inst(is_choice))?;
    if editor.body[branch].op == Op::CondBr {
        branch_to_switch(editor, branch)?;
    }
    let data = editor.body[branch].clone();
    let ty = editor.body.ty(data.operands[0]);
    let index = editor.dice.between(1, data.operands.len() - 1);
    let neighbour = editor.body.as_int(*data.operands.get(index)?)?.to_i128()?;
    let value = if editor.dice.percent(60) {
        editor.body.int(ty, neighbour.wrapping_add(editor.dice.pick(&[1, 1, -1, 2, 64])))
    } else {
        editor.constant(ty)
    };
    if data.operands[1..].iter().any(|&case| editor.body.as_int(case) == editor.body.as_int(value)) {
        return None;
    }
    if editor.dice.percent(40) {
        editor.body.set_operand(branch, index, value);
        return Some(());
    }
    let from = editor.body.block_of(branch);
    let elsewhere = pick_target(editor, from).filter(|_| editor.dice.percent(40));
    let target = elsewhere.unwrap_or_else(|| editor.dice.pick(&data.blocks));
    editor.body.update(branch, |data| {
        data.operands.push(value);
        data.blocks.push(target);
        // Weights would no longer match the cases.
        data.metadata.retain(|kind, _| kind != "prof");
    });
    complete_phis(editor, from, target)?;
    repair::dominance(editor)
}

pub(super) fn select_to_branch(editor: &mut Editor) -> Option<()> {
    let select = editor.pick_inst(|data| data.op == Op::Select)?;
    let data = editor.body[select].clone();
    let condition = Some(data.operands[0]).filter(|&it| editor.body.ty(it) == Type::I1)?;
    let head = editor.body.block_of(select);
    let join = editor.body.split_block(select, "join");
    let mut arms = [join, join];
    let phi = editor.body.add_phi(join, data.ty);
    let is_triangle = editor.dice.percent(50);
    for (side, arm) in arms.iter_mut().enumerate() {
        let mut from = head;
        if side == 0 || !is_triangle {
            from = editor.body.add_block_after(head, "arm");
            editor.body.at_end(from).br(join);
            *arm = from;
        }
        editor.body.add_incoming(phi, from, data.operands[1 + side]);
    }
    let branch = editor.body.terminator(head)?;
    editor.body.redefine(branch, InstData::new(Op::CondBr, Type::Void, &[condition]).with_blocks(&arms));
    editor.body.replace(select, phi);
    Some(())
}

/// A way to leave the function early, after which the compiler may not assume that the rest runs.
pub(super) fn add_exit(editor: &mut Editor) -> Option<()> {
    let place = editor.pick_place()?;
    let condition = editor.condition(place);
    let exit = editor.body.add_block("leave");
    let end = editor.body.at_end(exit).unreachable();
    branch_away(editor, condition, place, exit)?;
    match editor.dice.below(4) {
        0 => {}
        1 => editor.call_outside(&[Attr::NoReturn], &[], end),
        _ => {
            let ret = editor.header().signature.ret;
            let result: Vec<_> = (ret != Type::Void).then(|| editor.operand(ret, end)).into_iter().collect();
            editor.body.redefine(end, InstData::new(Op::Ret, Type::Void, &result));
        }
    }
    Some(())
}
