//! Wild cases: a program, bent in ways that are valid but that no front end would write.

use arbitrary::Unstructured;
use irhound_ir::{BinOp, Block, Body, Constant, Inst, InstData, Op, TailKind, Type, Value};

use crate::generate::Discipline;
use crate::{Case, Dice, Options, program};

type Bend = fn(&mut Body, Inst, &mut Dice);

pub(crate) fn generate(options: &Options, bytes: &mut Unstructured) -> Case {
    let mut generator = program::write(options, bytes, Discipline::Wild);
    let mut module = generator.take_module(usize::MAX);
    let mut dice = generator.dice;
    for body in module.globals_mut().filter_map(|(_, global)| global.body_mut()) {
        for _ in 0..dice.between(1, 1 + body.inst_count() / 12) {
            dice.next_step();
            let is_free = |&inst: &Inst| !matches!(body[inst].op, Op::Phi | Op::Invoke | Op::LandingPad(_));
            let insts: Vec<_> = body.all_insts().filter(is_free).collect();
            // Nothing may come between such a call and its return.
            if insts.iter().any(|&inst| body[inst].site().tail == Some(TailKind::MustTail)) {
                break;
            }
            let bends: [(u32, Bend); 6] = [
                (6, spoil_operand),
                (3, branch_back),
                (2, enter_cycle_twice),
                (2, add_unreachable_cycle),
                (2, repeat_edge),
                (1, cut_off),
            ];
            dice.weighted(&bends)(body, dice.pick(&insts), &mut dice);
        }
    }
    Case { module, arguments: Vec::new() }
}

/// Makes an operand `undef`, poison, zero or null.
fn spoil_operand(body: &mut Body, inst: Inst, dice: &mut Dice) {
    let variables: Vec<_> =
        (0..body[inst].operands.len()).filter(|&index| !body[inst].operands[index].is_const()).collect();
    let Some(index) = dice.pick_any(&variables) else { return };
    // A lifetime marker must name its variable.
    if matches!(
        body[inst].op,
        Op::Intrinsic(irhound_ir::Intrinsic::LifetimeStart | irhound_ir::Intrinsic::LifetimeEnd)
    ) {
        return;
    }
    let ty = body.ty(body[inst].operands[index]);
    let constant = body.constant(dice.pick(&[Constant::Undef(ty), Constant::Poison(ty), Constant::zero(ty)]));
    body.set_operand(inst, index, constant);
}

/// An `i1` that is available before `inst`.
fn condition_before(body: &mut Body, inst: Inst, dice: &mut Dice) -> Value {
    let earlier = body.insts(body.block_of(inst)).take_while(|&other| other != inst);
    let known = earlier.filter(|&other| body[other].ty == Type::I1).last().map(Value::from);
    known.unwrap_or_else(|| {
        body.constant(dice.pick(&[Constant::Undef(Type::I1), Constant::bool(true), Constant::bool(false)]))
    })
}

fn branch(condition: Value, targets: [Block; 2]) -> InstData {
    InstData::new(Op::CondBr, Type::Void, &[condition]).with_blocks(&targets)
}

/// Gives `inst` a block of its own. Returns the branch into that block, the block, and the branch out.
fn isolate(body: &mut Body, inst: Inst) -> Option<(Inst, Block, Inst)> {
    let head = body.block_of(inst);
    let next = body.next_inst(inst)?;
    let own = body.split_block(inst, "again");
    body.split_block(next, "on");
    Some((body.terminator(head)?, own, body.terminator(own)?))
}

/// Wraps an instruction in a loop that need not end.
fn branch_back(body: &mut Body, inst: Inst, dice: &mut Dice) {
    let condition = condition_before(body, inst, dice);
    if let Some((_, own, out)) = isolate(body, inst) {
        body.redefine(out, branch(condition, [own, body[out].blocks[0]]));
    }
}

/// Wraps an instruction in a cycle with two entries, which is no natural loop.
fn enter_cycle_twice(body: &mut Body, inst: Inst, dice: &mut Dice) {
    let condition = condition_before(body, inst, dice);
    let Some((into, own, out)) = isolate(body, inst) else { return };
    let side = body.add_block_after(own, "side");
    body.at_end(side).br(own);
    body.redefine(into, branch(condition, [side, own]));
    body.redefine(out, branch(condition, [body[out].blocks[0], side]));
}

/// Adds unreachable code that uses its own result, and leads into reachable code.
fn add_unreachable_cycle(body: &mut Body, inst: Inst, dice: &mut Dice) {
    let Some(ty) = Some(body[inst].ty).filter(|ty| ty.scalar().is_int()) else { return };
    let Some(next) = body.next_inst(inst) else { return };
    let head = body.block_of(inst);
    let tail = body.split_block(next, "on");
    let orphan = body.add_block("orphan");
    let one = body.int(ty, 1);
    let op = dice.pick(&[BinOp::Add, BinOp::Xor, BinOp::And, BinOp::Mul, BinOp::Shl]);
    let circular = body.at_end(orphan).insert(InstData::new(Op::Binary(op), ty, &[one, one]));
    body.set_operand(circular, 0, circular.into());
    let condition = body.constant(Constant::Undef(Type::I1));
    body.at_end(orphan).cond_br(condition, orphan, tail);
    let phi = body.add_phi(tail, ty);
    body.replace_uses(inst, phi);
    body.add_incoming(phi, head, inst.into());
    body.add_incoming(phi, orphan, circular.into());
}

/// Puts two edges between the same two blocks.
fn repeat_edge(body: &mut Body, inst: Inst, dice: &mut Dice) {
    let head = body.block_of(inst);
    let condition = condition_before(body, inst, dice);
    let tail = body.split_block(inst, "on");
    if let Some(jump) = body.terminator(head) {
        body.redefine(jump, branch(condition, [tail, tail]));
    }
}

/// Ends a path early, which leaves the rest of it unreachable.
fn cut_off(body: &mut Body, inst: Inst, _: &mut Dice) {
    let head = body.block_of(inst);
    if head != body.entry() {
        body.split_block(inst, "cut");
        if let Some(jump) = body.terminator(head) {
            body.redefine(jump, InstData::new(Op::Unreachable, Type::Void, &[]));
        }
    }
}
