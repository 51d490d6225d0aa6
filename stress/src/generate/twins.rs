//! Two instructions that are nearly one. A pass that merges them must keep only what both promise.

use irhound_ir::{Align, Attr, BinOp, CastOp, Flags, Inst, InstData, Op, Value};

use super::Generator;
use super::types::is_data;
use crate::features::Feature::*;

impl Generator<'_, '_> {
    /// Repeats an instruction in scope with a small change, and often lets the two meet.
    pub(super) fn twin(&mut self) {
        let Some(original) = self.repeatable() else { return };
        let data = self.frame.body[original].clone();
        let twin = match self.dice.below(10) {
            0..=3 => self.twin_with_other_promise(data),
            4..=6 => self.twin_with_other_operation(data),
            _ => self.respell(&data).unwrap_or_else(|| self.twin_with_other_promise(data)),
        };
        let ty = self.ty(twin);
        if ty != self.ty(original.into()) || ty.is_aggregate() {
            return;
        }
        match self.dice.below(6) {
            0 => {
                let condition = self.condition();
                self.select(condition, original.into(), twin);
            }
            1 => {
                let op = self.opcode_for(ty);
                self.binary(op, original.into(), twin);
            }
            2 => _ = self.compare_with(original.into(), twin),
            _ => {}
        }
    }

    /// An instruction that is as defined here as where it stands.
    fn repeatable(&mut self) -> Option<Inst> {
        let inst = self.existing(is_data).filter(|value| !self.frame.expired.contains(value))?.as_inst()?;
        let is_fixed =
            matches!(self.frame.body[inst].op, Op::Phi | Op::Call) || self.hides_vagueness(inst, 2);
        (!is_fixed).then_some(inst)
    }

    /// Whether an operand, up to `depth` steps away, may be an address or a result that C specifies only in part.
    /// Another operation on it would show what this one doesn't.
    fn hides_vagueness(&self, inst: Inst, depth: u32) -> bool {
        let body = &self.frame.body;
        let mut operands = body[inst].operands.iter().filter_map(|operand| operand.as_inst());
        operands.any(|operand| match body[operand].op {
            Op::Cast(CastOp::PtrToInt) => true,
            Op::Call => !self.frame.scope.values.contains(&operand.into()),
            _ => depth > 1 && self.hides_vagueness(operand, depth - 1),
        })
    }

    fn insert_twin(&mut self, data: InstData) -> Value {
        let twin = self.build().insert(data);
        self.offer(twin.into())
    }

    fn twin_with_other_operation(&mut self, mut data: InstData) -> Value {
        match data.op {
            Op::Binary(op) if op.is_commutative() && self.dice.percent(40) => data.operands.swap(0, 1),
            Op::Binary(BinOp::Sub | BinOp::FSub) | Op::ICmp(_) | Op::FCmp(_) if self.dice.percent(35) => {
                data.operands.swap(0, 1);
            }
            Op::Binary(_) => {
                let op = self.opcode_for(data.ty);
                return self.binary(op, data.operands[0], data.operands[1]);
            }
            Op::ICmp(_) | Op::FCmp(_) if is_data(self.ty(data.operands[0])) => {
                return self.compare_with(data.operands[0], data.operands[1]);
            }
            Op::Select => data.operands.swap(1, 2),
            _ => {}
        }
        data.flags = self.risky_flags(&data.op, data.ty);
        self.insert_twin(data)
    }

    /// The same instruction with one promise more or one fewer. A defined case gets its flags later.
    fn twin_with_other_promise(&mut self, mut data: InstData) -> Value {
        if self.must_be_defined() {
            data.flags = Flags::NONE;
        }
        let has_changed = self.dice.percent(50) && self.drop_one_promise(&mut data);
        let twin = self.insert_twin(data);
        if !has_changed && !self.must_be_defined() {
            self.add_one_promise(twin.as_inst().expect("a twin is an instruction"));
        }
        twin
    }

    /// Tells whether there was one.
    fn drop_one_promise(&mut self, data: &mut InstData) -> bool {
        let flags: Vec<_> = data.flags.iter().collect();
        let kinds: Vec<_> = data.metadata.iter().map(|(kind, _)| kind.clone()).collect();
        let attributes: Vec<_> = data.site().attrs.ret.iter().cloned().collect();
        if let Some(flag) = self.dice.pick_any(&flags) {
            data.flags -= flag;
        } else if let Some(dropped) = self.dice.pick_any(&kinds) {
            data.metadata.retain(|kind, _| kind != dropped.as_str());
        } else if let Some(dropped) = self.dice.pick_any(&attributes) {
            data.site_mut().attrs.ret.retain(|attribute| *attribute != dropped);
        } else if let Op::Load(access) = &mut data.op {
            return std::mem::replace(&mut access.align, Align::ONE) != Align::ONE;
        } else {
            return false;
        }
        true
    }

    fn add_one_promise(&mut self, inst: Inst) {
        let data = &self.frame.body[inst];
        // The other fast-math flags leave too little to check.
        let checkable = Flags::POISON | Flags::NSZ;
        let missing: Vec<_> =
            ((self.dialect.flags(&data.op, data.ty) & checkable) - data.flags).iter().collect();
        if let Some(flag) = self.dice.pick_any(&missing) {
            return self.frame.body.set_flags(inst, data.flags | flag);
        }
        match data.op {
            Op::Load(_) => self.promise_more_about_load(inst),
            Op::Intrinsic(_) if self.dice.percent(50) => {
                self.frame.body.update(inst, |data| data.site_mut().attrs.ret.insert(Attr::NoUndef));
            }
            Op::Intrinsic(_) => self.promise_about_call(inst.into()),
            _ => {}
        }
    }

    /// Twins in the two arms of a branch, to be hoisted or sunk as one.
    pub(super) fn twin_arms(&mut self, _room: usize) {
        let condition = self.condition();
        match self.dice.below(3) {
            0 if self.has(Memory) => self.any_load(),
            1 if self.has(Floats) => self.float_operation(),
            _ => self.integer_operation(),
        }
        let last = self.frame.body.insts_reversed(self.frame.block).next();
        let is_fresh = |&inst: &Inst| {
            self.frame.scope.values.last() == Some(&inst.into())
                && self.is_unused(inst.into())
                && Some(inst) != condition.as_inst()
                && !self.frame.expired.contains(&inst.into())
                && !matches!(self.frame.body[inst].op, Op::Phi | Op::Call)
        };
        let Some(model) = last.filter(is_fresh) else { return };
        let data = self.frame.body[model].clone();
        self.frame.scope.values.retain(|&value| value != model.into());
        self.frame.body.erase(model);

        let arms = [self.new_block("then"), self.new_block("else")];
        let join = self.new_block("join");
        let phi = self.frame.body.add_phi(join, data.ty);
        self.branch_either_way(condition, arms[0], arms[1]);
        for block in arms {
            self.enter(block);
            let mark = self.begin_region();
            let value = if block == arms[0] {
                self.insert_twin(data.clone())
            } else {
                self.twin_with_other_promise(data.clone())
            };
            if self.dice.percent(25) {
                self.statements(1);
            }
            self.frame.body.add_incoming(phi, self.frame.block, value);
            self.build().br(join);
            self.end_region(mark);
        }
        self.enter(join);
        self.offer(phi.into());
    }
}
