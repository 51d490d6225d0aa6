//! Copying instructions, within a function or from one to another.

use irhound_ir::{Block, Body, Inst, InstData, Position, Value};
use rustc_hash::FxHashMap;

use super::editor::{Editor, is_movable};

/// What stands for the values and blocks of the original in a copy.
#[derive(Default)]
pub(super) struct Images {
    pub values: FxHashMap<Value, Value>,
    pub blocks: FxHashMap<Block, Block>,
}

impl Images {
    /// Copies instructions of `from`, each to its position. Operands without an image stay as they are, which is
    /// right only within one function.
    pub fn copy(&mut self, from: &Body, insts: &[(Inst, Position)], into: &mut Body) {
        // A phi may use what comes later, so operands are set once all instructions are there.
        let mut copies = Vec::new();
        for &(inst, position) in insts {
            let copy = into.insert(position, InstData::new(from[inst].op.clone(), from[inst].ty, &[]));
            self.values.insert(inst.into(), copy.into());
            copies.push(copy);
        }
        for (&(inst, _), copy) in insts.iter().zip(copies) {
            let mut data = from[inst].clone();
            for operand in &mut data.operands {
                *operand = self.of(*operand, from, into);
            }
            for block in &mut data.blocks {
                *block = self.blocks[block];
            }
            into.redefine(copy, data);
        }
    }

    pub fn of(&self, value: Value, from: &Body, into: &mut Body) -> Value {
        match (self.values.get(&value), from.as_constant(value)) {
            (Some(&image), _) => image,
            (None, Some(constant)) => into.constant(constant.clone()),
            (None, None) => value,
        }
    }
}

/// Instructions that follow each other in one block.
pub(super) struct Run {
    pub insts: Vec<Inst>,
    /// The instruction after the last.
    pub end: Inst,
}

impl Run {
    /// Often all of a block, so that a rewrite's pattern stays whole.
    pub fn pick(editor: &mut Editor) -> Option<Run> {
        const LONGEST: usize = 16;
        let middle = editor.pick_inst(is_movable)?;
        let is_whole = editor.dice.percent(55);
        let mut reach = || if is_whole { LONGEST } else { editor.dice.below(4) };
        let (before, after) = (reach(), reach());
        let body = &editor.body;
        let is_movable = |&inst: &Inst| is_movable(&body[inst]);
        let upward = std::iter::successors(Some(middle), |&inst| body.prev_inst(inst));
        let mut insts: Vec<_> = upward.take_while(is_movable).take(1 + before).collect();
        insts.reverse();
        let downward = std::iter::successors(body.next_inst(middle), |&inst| body.next_inst(inst));
        insts.extend(downward.take_while(is_movable).take(after));
        let end = body.next_inst(*insts.last()?)?;
        Some(Run { insts, end })
    }

    /// The arguments and earlier results that it uses.
    pub fn inputs(&self, body: &Body) -> Vec<Value> {
        let mut inputs = Vec::new();
        for &operand in self.insts.iter().flat_map(|&inst| &body[inst].operands) {
            let is_inner = operand.as_inst().is_some_and(|inst| self.insts.contains(&inst));
            if !operand.is_const() && !is_inner && !inputs.contains(&operand) {
                inputs.push(operand);
            }
        }
        inputs
    }

    /// Its results that others use.
    pub fn outputs(&self, body: &Body) -> Vec<Value> {
        let is_used_outside = |inst: Inst| body.users(inst).iter().any(|user| !self.insts.contains(user));
        self.insts.iter().copied().filter(|&inst| is_used_outside(inst)).map(Value::from).collect()
    }

    /// Inserts a copy before `place`, in which `images` stand for inputs.
    pub fn repeat(&self, body: &mut Body, images: &mut Images, place: Inst) {
        let positions: Vec<_> = self.insts.iter().map(|&inst| (inst, Position::Before(place))).collect();
        images.copy(&body.clone(), &positions, body);
    }

    /// Makes its instructions use `new` for `old`.
    pub fn substitute(&self, body: &mut Body, old: Value, new: Value) {
        for &inst in &self.insts {
            for index in 0..body[inst].operands.len() {
                if body[inst].operands[index] == old {
                    body.set_operand(inst, index, new);
                }
            }
        }
    }

    /// Makes all instructions but its own and `new` itself use `new` for `old`.
    pub fn substitute_outside(&self, body: &mut Body, old: Value, new: Value) {
        for user in body.users(old).to_vec() {
            if !self.insts.contains(&user) && new != user.into() {
                Run { insts: vec![user], end: self.end }.substitute(body, old, new);
            }
        }
    }
}
