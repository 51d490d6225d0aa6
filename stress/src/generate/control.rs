//! Branches, switches, and the joins where paths meet again.

use irhound_ir::{BinOp, Block, Inst, IntPredicate, Intrinsic, Op, Type, Value};

use super::types::is_data;
use super::{Action, Discipline, Generator};

/// A block where several paths meet, with a phi for each value that they bring.
#[derive(Clone)]
pub(super) struct Join {
    pub block: Block,
    pub phis: Vec<Inst>,
}

/// How much was in scope when a region began.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub values: usize,
    objects: usize,
    counters: usize,
    slots: usize,
}

impl Generator<'_, '_> {
    pub(super) fn new_block(&mut self, name: &str) -> Block {
        self.frame.body.add_block(name)
    }

    /// Goes on in `block`, which moves to the end so that the text reads in the order of writing.
    pub(super) fn enter(&mut self, block: Block) {
        self.frame.body.move_block(block, Some(self.frame.block));
        self.frame.block = block;
    }

    pub(super) fn begin_region(&mut self) -> Mark {
        self.frame.depth += 1;
        let scope = &self.frame.scope;
        Mark {
            values: scope.values.len(),
            objects: scope.objects.len(),
            counters: scope.counters.len(),
            slots: scope.slots.len(),
        }
    }

    pub(super) fn end_region(&mut self, mark: Mark) {
        self.frame.depth -= 1;
        let scope = &mut self.frame.scope;
        scope.values.truncate(mark.values);
        scope.objects.truncate(mark.objects);
        scope.counters.truncate(mark.counters);
        scope.slots.truncate(mark.slots);
    }

    pub(super) fn new_join(&mut self, name: &str, least_phis: usize) -> Join {
        let block = self.new_block(name);
        let most =
            if self.discipline == Discipline::Loose { 1 + usize::from(self.dice.percent(20)) } else { 3 };
        let phis = (0..self.dice.between(least_phis, most)).map(|index| {
            let ty = if index == 0 { self.int_type() } else { self.any_type() };
            self.frame.body.add_phi(block, ty)
        });
        Join { block, phis: phis.collect() }
    }

    /// Gives the phis of `join` values for an edge from the current block. The first takes in
    /// what the region since `mark` has left unused.
    pub(super) fn feed(&mut self, join: &Join, mark: Option<Mark>) {
        let mut values: Vec<Value> = Vec::new();
        for (index, &phi) in join.phis.iter().enumerate().rev() {
            let ty = self.frame.body[phi].ty;
            let from = mark.filter(|_| index == 0).map(|mark| mark.values);
            values.push(self.gathered_or_operand(from, ty, 30));
        }
        for (&phi, value) in join.phis.iter().rev().zip(values) {
            self.frame.body.add_incoming(phi, self.frame.block, value);
        }
    }

    pub(super) fn enter_join(&mut self, join: &Join) {
        self.enter(join.block);
        for &phi in join.phis.iter() {
            self.offer(phi.into());
        }
    }

    pub(super) fn branch_either_way(&mut self, condition: Value, a: Block, b: Block) -> Inst {
        let (if_true, if_false) = if self.dice.percent(50) { (a, b) } else { (b, a) };
        let branch = self.build().cond_br(condition, if_true, if_false);
        self.branch_weights(branch);
        branch
    }

    /// Fills `block` with statements, and ends it with a jump to `join`.
    fn arm(&mut self, block: Block, budget: usize, join: &Join) {
        self.enter(block);
        let mark = self.begin_region();
        if let Some(copied) =
            self.frame.body.first_inst(block).filter(|&inst| is_data(self.frame.body[inst].ty))
        {
            self.offer(copied.into());
        }
        self.statements(budget);
        self.feed(join, Some(mark));
        let locals = self.frame.scope.objects[mark.objects..].to_vec();
        self.end_lifetimes(&locals);
        self.build().br(join.block);
        self.end_region(mark);
    }

    /// A part of the room, for a nested region.
    pub(super) fn share(&mut self, room: usize) -> usize {
        let most = self.dice.pick(&[3, 8, 25]);
        self.dice.between(0, (room / 2).min(most))
    }

    pub(super) fn branch(&mut self, room: usize) {
        let in_loop = if self.frame.exits.is_empty() { 0 } else { 5 };
        let shapes: [(u32, Action<Self, usize, ()>); 8] = [
            (8, Self::diamond),
            (8, Self::triangle),
            (4, Self::short_circuit),
            (4, Self::same_test_twice),
            (1, Self::chain_of_cases),
            (2, Self::early_return),
            (1, Self::dead_end),
            (in_loop, |g, _| g.leave_loop()),
        ];
        self.dice.weighted(&shapes)(self, room);
    }

    fn diamond(&mut self, room: usize) {
        let condition = self.condition();
        let join = self.new_join("join", 1);
        let arms = [self.new_block("then"), self.new_block("else")];
        self.build().cond_br(condition, arms[0], arms[1]);
        let budget = self.share(room);
        // Arms that begin alike invite hoisting and sinking.
        let alike = self.dice.percent(30);
        for (index, block) in arms.into_iter().enumerate() {
            if alike && index == 1 {
                self.repeat_start_of(arms[0], block);
            }
            self.arm(block, budget, &join);
        }
        self.enter_join(&join);
    }

    /// Begins `block` with a copy of the first instruction of `other`, perhaps with fewer promises.
    fn repeat_start_of(&mut self, other: Block, block: Block) {
        let body = &mut self.frame.body;
        // A vector that is being built still has poison lanes.
        let repeatable = |&inst: &Inst| {
            let op = &body[inst].op;
            !op.is_terminator()
                && !op.is_call_like()
                && !matches!(op, Op::InsertElement | Op::ShuffleVector(_))
        };
        let Some(first) = body.first_inst(other).filter(repeatable) else { return };
        let mut data = body[first].clone();
        if self.dice.percent(50) {
            data.flags = irhound_ir::Flags::NONE;
            data.metadata = Default::default();
        }
        body.at_end(block).insert(data);
    }

    fn triangle(&mut self, room: usize) {
        let condition = self.condition();
        self.triangle_on(condition, room);
    }

    /// `if (c) ..; if (c) ..`: each path through the first knows how the second goes.
    fn same_test_twice(&mut self, room: usize) {
        let condition = self.condition();
        self.triangle_on(condition, room / 2);
        self.triangle_on(condition, room / 2);
    }

    /// `if (x == 1) .. else if (x == 2) ..`
    fn chain_of_cases(&mut self, room: usize) {
        let ty = self.word_type();
        let join = self.new_join("join", 1);
        let data = self.variable(ty);
        let frozen = self.build().freeze(data);
        let value = self.build().binary_imm(BinOp::And, frozen, 7);
        let mut arms = Vec::new();
        for case in 0..self.dice.between(2, (room / 4).clamp(2, 4)) {
            let case = self.dice.weighted(&[(5, case), (1, 0), (1, 2 * case)]);
            let is_case = self.build().icmp_imm(IntPredicate::Eq, value, case as i128);
            arms.push(self.new_block("case"));
            self.side_exit(is_case, arms[arms.len() - 1]);
        }
        arms.push(self.new_block("other"));
        self.build().br(arms[arms.len() - 1]);
        let budget = self.share(room / arms.len());
        for block in arms {
            self.arm(block, budget, &join);
        }
        self.enter_join(&join);
    }

    fn triangle_on(&mut self, condition: Value, room: usize) {
        let join = self.new_join("join", 1);
        let then = self.new_block("then");
        self.feed(&join, None);
        self.branch_either_way(condition, then, join.block);
        let budget = 1 + self.share(room);
        self.arm(then, budget, &join);
        self.enter_join(&join);
    }

    /// `if (a && b)`: two branches with a common target.
    fn short_circuit(&mut self, room: usize) {
        let first = self.condition();
        let join = self.new_join("join", 1);
        let (test, then) = (self.new_block("test"), self.new_block("then"));
        self.feed(&join, None);
        self.branch_either_way(first, test, join.block);
        self.enter(test);
        let mark = self.begin_region();
        let budget = self.dice.below(3);
        self.statements(budget);
        let second = self.condition();
        self.feed(&join, None);
        self.branch_either_way(second, then, join.block);
        let budget = self.share(room);
        self.arm(then, budget, &join);
        self.end_region(mark);
        self.enter_join(&join);
    }

    /// A condition that is seldom true, so that the code after an exit still runs.
    fn rare_condition(&mut self) -> Value {
        if !self.must_be_defined() || self.dice.percent(15) {
            return self.condition();
        }
        let ty = self.word_type();
        let left = self.variable(ty);
        let right = self.constant(ty);
        self.build().icmp(IntPredicate::Eq, left, right)
    }

    /// Branches to `exit` on `condition`, and goes on in a new block otherwise.
    fn side_exit(&mut self, condition: Value, exit: Block) {
        let next = self.new_block("next");
        self.build().cond_br(condition, exit, next);
        self.enter(next);
    }

    fn early_return(&mut self, _room: usize) {
        let condition = self.rare_condition();
        let exit = self.new_block("early");
        let ret = self.frame.ret;
        let result = match self.frame.returned {
            Some(shape) => Some(self.pointer_result(shape)),
            None => (ret != Type::Void).then(|| self.operand(ret, 40)),
        };
        self.frame.body.at_end(exit).ret(result);
        self.side_exit(condition, exit);
    }

    /// Undefined behaviour, or a trap, on a path that is not taken.
    fn dead_end(&mut self, _room: usize) {
        let traps = self.dice.percent(25);
        let condition = if !traps && self.takes_risk(80) { self.condition() } else { self.impossible() };
        let exit = self.new_block("never");
        self.side_exit(condition, exit);
        let next = self.frame.block;
        let mut end = self.frame.body.at_end(exit);
        if traps {
            end.intrinsic(Intrinsic::Trap, Type::Void, &[]);
        }
        _ = if traps && self.dice.percent(50) { end.br(next) } else { end.unreachable() };
    }

    /// A condition that is false, though few optimizers can tell: no square is 2 or 3 modulo 4.
    pub(super) fn impossible(&mut self) -> Value {
        let ty = self.word_type();
        let x = self.variable(ty);
        let residue = self.dice.pick(&[2, 3]);
        let square = self.build().binary(BinOp::Mul, x, x);
        let low = self.build().binary_imm(BinOp::And, square, 3);
        self.build().icmp_imm(IntPredicate::Eq, low, residue)
    }

    fn leave_loop(&mut self) {
        let exits = &self.frame.exits;
        let innermost = if self.dice.percent(85) { exits.len() - 1 } else { 0 };
        let exit = self.dice.pick(&exits[innermost..]);
        let condition = self.rare_condition();
        self.feed(&exit, None);
        self.side_exit(condition, exit.block);
    }

    pub(super) fn switch(&mut self, room: usize) {
        let ty = self.type_where(|ty| matches!(ty, Type::Int(3..))).unwrap_or(Type::I32);
        let width = ty.int_width().unwrap_or(32);
        let count = self.dice.between(2, (room / 2).clamp(3, 8));
        let mut value = self.variable(ty);
        let mut first = self.integer(width);
        if self.must_be_defined() || self.dice.percent(30) {
            value = self.build().binary_imm(BinOp::And, value, 7);
            first = self.dice.below(2) as i128;
        }
        let stride = self.dice.weighted(&[(6, 1), (1, 2), (1, 4), (1, 17)]);
        let join = self.new_join("join", 1);
        let arms: Vec<_> = (0..self.dice.between(2, count + 1)).map(|_| self.new_block("case")).collect();
        let mut cases: Vec<(Value, Block)> = Vec::new();
        for index in 0..count {
            let case = if self.dice.percent(10) {
                self.integer(width)
            } else {
                first.wrapping_add(index as i128 * stride)
            };
            let case = self.frame.body.int(ty, case);
            if cases.iter().all(|(known, _)| *known != case) {
                cases.push((case, arms.get(index + 1).copied().unwrap_or_else(|| self.dice.pick(&arms))));
            }
        }
        self.build().switch(value, arms[0], &cases);
        let budget = self.share(room / arms.len());
        let is_table = self.dice.percent(20);
        for block in arms {
            if is_table { self.constant_arm(block, &join) } else { self.arm(block, budget, &join) }
        }
        self.enter_join(&join);
    }

    /// An arm that only chooses constants, as if from a table.
    fn constant_arm(&mut self, block: Block, join: &Join) {
        self.enter(block);
        for &phi in &join.phis {
            let value = self.constant(self.frame.body[phi].ty);
            self.frame.body.add_incoming(phi, block, value);
        }
        self.build().br(join.block);
    }
}
