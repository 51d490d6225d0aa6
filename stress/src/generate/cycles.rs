//! Cycles that aren't counted loops: those with two entries, and those that may not end.

use irhound_ir::{BinOp, Block, Inst, IntPredicate, Type, Value};

use super::{COST_LIMIT, Generator};

/// The most blocks that a run goes through in a cycle with two entries.
const MOST_VISITS: u32 = 8;

/// One of the two blocks at which a cycle can be entered.
#[derive(Clone, Copy)]
struct Entry {
    block: Block,
    fuel: Inst,
    value: Inst,
}

impl Generator<'_, '_> {
    /// Two blocks that lead to each other until their fuel is spent, either of which may come first.
    pub(super) fn irreducible_cycle(&mut self, room: usize) {
        let budget = self.share(room / 2);
        let affordable = COST_LIMIT.saturating_sub(self.frame.cost) / self.frame.repeats;
        if affordable < MOST_VISITS * (2 * budget as u32 + 16) {
            return;
        }
        let (counter, ty) = (self.word_type(), self.int_type());
        let data = self.variable(counter);
        let fuel = self.reduced_below(data, MOST_VISITS.into());
        let entries = ["one", "other"].map(|name| {
            let block = self.new_block(name);
            Entry {
                block,
                fuel: self.frame.body.add_phi(block, counter),
                value: self.frame.body.add_phi(block, ty),
            }
        });
        for entry in entries {
            let value = self.operand(ty, 30);
            self.enter_cycle(entry, fuel, value);
        }
        let condition = self.condition();
        self.build().cond_br(condition, entries[0].block, entries[1].block);

        let exit = self.new_block("exit");
        let result = self.frame.body.add_phi(exit, ty);
        let repeats = self.frame.repeats;
        self.frame.repeats *= MOST_VISITS;
        // With one way out, the other block may be left with less than no fuel.
        let has_two_exits = self.dice.percent(50);
        for (own, next, may_leave) in
            [(entries[0], entries[1], true), (entries[1], entries[0], has_two_exits)]
        {
            self.enter(own.block);
            let mark = self.begin_region();
            self.offer(own.fuel.into());
            self.statements(budget);
            let term = self.gathered_or_operand(Some(mark.values), ty, 40);
            let op = self.binary_opcode();
            let value = self.binary(op, own.value.into(), term);
            let less = self.build().binary_imm(BinOp::Add, own.fuel.into(), -1);
            self.enter_cycle(next, less, value);
            if may_leave {
                let goes_on = self.build().icmp_imm(IntPredicate::Sgt, less, 0);
                self.frame.body.add_incoming(result, self.frame.block, value);
                self.build().cond_br(goes_on, next.block, exit);
            } else {
                self.build().br(next.block);
            }
            self.end_region(mark);
        }
        self.frame.repeats = repeats;
        self.enter(exit);
        self.offer(result.into());
    }

    fn enter_cycle(&mut self, entry: Entry, fuel: Value, value: Value) {
        self.frame.body.add_incoming(entry.fuel, self.frame.block, fuel);
        self.frame.body.add_incoming(entry.value, self.frame.block, value);
    }

    /// A narrow counter that may step over its bound for ever. Only if the loop must make progress may a
    /// compiler take it to end.
    pub(super) fn loop_that_may_not_end(&mut self) {
        let ty = Type::Int(self.dice.pick(&[3, 4, 5, 8]));
        let start = self.operand(ty, 50);
        let step = self.operand(ty, 70);
        let bound = self.operand(ty, 25);
        let before = self.frame.block;
        let block = self.new_block("loop");
        let exit = self.new_block("exit");
        self.build().br(block);
        self.enter(block);
        let counter = self.frame.body.add_phi(block, ty);
        let next = self.binary(BinOp::Add, counter.into(), step);
        self.frame.body.add_incoming(counter, before, start);
        self.frame.body.add_incoming(counter, block, next);
        let predicate = self.dice.pick(&IntPredicate::ALL[1..]);
        let goes_on = if self.dice.percent(30) {
            // The bound may then be out of the counter's reach.
            let wide = self.wider(ty);
            let extension = self.extension();
            let limit = self.frame.body.int(wide, 1);
            let extended = self.build().cast(extension, next, wide);
            let bound = self.build().cast(extension, bound, wide);
            let limit = self.build().binary(BinOp::Shl, bound, limit);
            self.build().icmp(predicate, extended, limit)
        } else {
            self.build().icmp(predicate, next, bound)
        };
        let back_edge = self.build().cond_br(goes_on, block, exit);
        if self.dice.percent(65) {
            self.mark_loop(&[back_edge], &[("llvm.loop.mustprogress", None)]);
        }
        self.enter(exit);
        if self.dice.percent(30) {
            // Nothing then depends on the loop but whether it ends.
            self.frame.scope.values.pop();
        }
    }
}
