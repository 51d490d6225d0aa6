//! Loops that end: with odd steps, any predicate, carried values and several exits.

use irhound_ir::{BinOp, Block, Flags, Inst, IntPredicate, Type, Value};

use super::control::{Join, Mark};
use super::inductions::{Induction, Test};
use super::integers::MIN_MAX;
use super::objects::{Object, Shape};
use super::spellings::{inverse, mirrored};
use super::{COST_LIMIT, Discipline, Generator};
use crate::features::Feature::*;

/// A loop's counter that stays between 0 and `max`, so that it can index memory.
#[derive(Clone, Copy)]
pub(super) struct Counter {
    pub value: Value,
    pub max: u32,
}

/// What decides whether a loop goes on.
#[derive(Clone, Copy)]
struct ExitTest<'i> {
    induction: &'i Induction,
    counter: Value,
    /// The number of trips so far, if the loop needs that to end.
    fuel: Option<Value>,
}

/// A pointer that moves on by one element with each trip.
struct Cursor {
    phi: Inst,
    element: Type,
    direction: i128,
}

impl Generator<'_, '_> {
    pub(super) fn any_loop(&mut self, room: usize) {
        let lengths: &[u32] =
            if self.discipline == Discipline::Loose { &[4, 8, 17] } else { &[4, 8, 16, 19, 40] };
        let longest = self.dice.pick(lengths);
        self.loop_up_to(longest, room);
    }

    /// A loop that runs long enough to exercise what loop passes make of it.
    pub fn long_loop(&mut self, room: usize) {
        let longest = self.dice.pick(&[16, 19, 32, 40]);
        self.loop_up_to(longest, room);
    }

    fn loop_up_to(&mut self, longest: u32, room: usize) {
        let budget = self.dice.between(1, (room.saturating_sub(5)).clamp(1, 30));
        let affordable =
            COST_LIMIT.saturating_sub(self.frame.cost) / self.frame.repeats / (budget as u32 + 8);
        let most = affordable.min(longest);
        if most < 2 {
            return;
        }
        let trips = self.dice.between(most.div_ceil(2) as usize, most as usize) as u32;
        let induction = self.apart(|g| g.induction(trips));
        let budget = if self.sometimes(OddLoops, 12) { 0 } else { budget };
        self.emit_loop(&induction, budget);
    }

    /// With no budget, the loop does nothing but count.
    fn emit_loop(&mut self, induction: &Induction, budget: usize) {
        let header = if budget == 0 {
            Join { block: self.new_block("loop"), phis: Vec::new() }
        } else {
            self.new_join("loop", 1)
        };
        let mut exit = Join { block: self.new_block("exit"), phis: Vec::new() };
        let counter_type = self.ty(induction.start);
        let shows_counter = self.dice.percent(if budget == 0 { 85 } else { 25 });
        let results = header.phis.iter().map(|&phi| self.frame.body[phi].ty);
        let results: Vec<_> = results.chain(shows_counter.then_some(counter_type)).collect();
        exit.phis = results.into_iter().map(|ty| self.frame.body.add_phi(exit.block, ty)).collect();
        self.feed(&header, None);
        let walked = (budget > 0 && self.has(Memory) && self.sometimes(Pointers, 35))
            .then(|| self.apart(|g| g.new_cursor(header.block, induction.trips)))
            .flatten();
        let counter = self.new_counter(header.block, induction.start);
        let fuel = induction.needs_fuel.then(|| {
            let ty = self.dice.pick(&[Type::I8, Type::I32, Type::I64]);
            let zero = self.frame.body.int(ty, 0);
            self.new_counter(header.block, zero)
        });
        self.build().br(header.block);

        let mark = self.begin_region();
        let repeats = self.frame.repeats;
        self.frame.repeats *= induction.trips;
        self.enter_join(&header);
        self.offer(counter.into());
        self.frame.scope.counters.extend(induction.max.map(|max| Counter { value: counter.into(), max }));
        self.frame.exits.push(exit.clone());

        let tested_first = self.dice.percent(30);
        if tested_first {
            let body = self.new_block("body");
            let so_far: Vec<_> = header.phis.iter().chain([&counter]).map(|&phi| phi.into()).collect();
            let test = ExitTest { induction, counter: counter.into(), fuel: fuel.map(Value::from) };
            self.loop_test(&test, body, &exit, &so_far);
            self.enter(body);
        }
        let max = induction.max.or(fuel.map(|_| induction.trips));
        self.frame
            .scope
            .counters
            .extend(fuel.map(|fuel| Counter { value: fuel.into(), max: induction.trips }));
        if let Some(cursor) = &walked {
            let align = self.module.layout.abi_align(cursor.element);
            let shape = Shape { element: cursor.element, len: 2, align, writable: true };
            self.apart(|g| g.use_pointer(Object { base: cursor.phi.into(), shape }));
        }
        if budget > 0 {
            self.apart(|g| g.loop_body(budget, max));
        }
        let carried = self.apart(|g| g.carry(&header.phis, mark, counter.into()));
        let next = self.step(induction.step, counter.into());
        let more = fuel.map(|fuel| self.build().binary_imm(BinOp::Add, fuel.into(), 1));
        let mut updates: Vec<_> = header.phis.iter().copied().zip(carried.iter().copied()).collect();
        updates.push((counter, next));
        updates.extend(fuel.zip(more));
        if let Some(Cursor { phi, element, direction }) = walked {
            let distance = self.frame.body.int(self.index_type(), direction);
            let flags = self.dice.pick(&[Flags::INBOUNDS, Flags::NONE]);
            updates.push((phi, self.build().flags(flags).gep(element, phi.into(), &[distance])));
        }

        let mut back_edges = Vec::new();
        if tested_first && budget > 0 && self.dice.percent(25) {
            back_edges.push(self.continue_early(&header, &mut updates));
        }
        back_edges.push(if tested_first {
            self.build().br(header.block)
        } else {
            let test = ExitTest { induction, counter: next, fuel: more };
            self.loop_test(&test, header.block, &exit, &[&carried[..], &[next]].concat())
        });
        self.go_round_with(&updates);
        self.apart(|g| g.loop_hints(&back_edges));

        self.frame.exits.pop();
        self.frame.repeats = repeats;
        self.end_region(mark);
        self.enter_join(&exit);
    }

    /// A phi in `header` that has `start` on the edge from the current block.
    fn new_counter(&mut self, header: Block, start: Value) -> Inst {
        let phi = self.frame.body.add_phi(header, self.ty(start));
        self.frame.body.add_incoming(phi, self.frame.block, start);
        phi
    }

    /// A pointer at one end of an array that is long enough for it, unless none can be.
    fn new_cursor(&mut self, header: Block, trips: u32) -> Option<Cursor> {
        if trips > 60 {
            return None;
        }
        let element = self.element_type();
        let object = self.object_of(element, trips + 3);
        let (first, direction) = if self.dice.percent(65) { (0, 1) } else { (trips + 1, -1) };
        let start = self.element_at(object, first).pointer;
        Some(Cursor { phi: self.new_counter(header, start), element, direction })
    }

    /// Gives each phi its value on the back edge from the current block.
    fn go_round_with(&mut self, updates: &[(Inst, Value)]) {
        for &(phi, value) in updates {
            self.frame.body.add_incoming(phi, self.frame.block, value);
        }
    }

    /// `if (c) continue;`, and then one more change to what is carried. Gives the early back edge.
    fn continue_early(&mut self, header: &Join, updates: &mut [(Inst, Value)]) -> Inst {
        let condition = self.condition();
        let rest = self.new_block("rest");
        self.go_round_with(updates);
        let early = self.branch_either_way(condition, header.block, rest);
        self.enter(rest);
        for (_, value) in &mut updates[..header.phis.len()] {
            let op = self.opcode_for(self.ty(*value));
            *value = self.apply(op, *value, 50);
        }
        early
    }

    fn loop_body(&mut self, budget: usize, max: Option<u32>) {
        let Some(max) = max.filter(|_| self.sometimes(Memory, 75)) else {
            return self.statements(budget);
        };
        let element = self.element_type();
        // A new array is global, because a local one would be filled again on every trip.
        let array = |g: &mut Self| {
            let known =
                g.existing_object(|shape| shape.element == element && shape.len > max && shape.writable);
            let align = g.module.layout.abi_align(element);
            let shape = Shape { element, len: (max + 2).next_multiple_of(4).min(120), align, writable: true };
            let object = known.filter(|_| g.dice.percent(70)).unwrap_or_else(|| g.add_global(shape));
            g.some_element(object, 0)
        };
        if self.dice.percent(80) {
            let source = self.apart(array);
            self.load(element, source);
        }
        self.statements(budget.saturating_sub(4));
        if self.dice.percent(65) {
            let value = self.operand(element, 15);
            let target = self.apart(array);
            self.store(value, target);
        }
    }

    /// Gives each carried phi its value for the next trip: a reduction, a second counter, or a value one trip late.
    fn carry(&mut self, phis: &[Inst], mark: Mark, counter: Value) -> Vec<Value> {
        let mut carried = vec![counter; phis.len()];
        for (index, &phi) in phis.iter().enumerate().rev() {
            let ty = self.frame.body[phi].ty;
            // The phi must not look unused, or it would be gathered into itself.
            self.frame.scope.values.retain(|&value| value != phi.into());
            let term = self.gathered_or_operand((index == 0).then_some(mark.values), ty, 25);
            let usual = if ty.scalar().is_float() {
                BinOp::FAdd
            } else {
                self.dice.pick(&[BinOp::Add, BinOp::Add, BinOp::Sub, BinOp::Xor])
            };
            carried[index] = match self.dice.below(10) {
                0 if index > 0 || !self.must_be_defined() => term,
                1 if ty.scalar().is_int() => {
                    let intrinsic = self.dice.pick(&MIN_MAX);
                    self.intrinsic(intrinsic, ty, &[phi.into(), term])
                }
                2 => {
                    let condition = self.condition();
                    let changed =
                        if self.dice.percent(50) { self.binary(usual, phi.into(), term) } else { term };
                    self.select(condition, changed, phi.into())
                }
                3 | 4 => {
                    let op = self.opcode_for(ty);
                    self.binary(op, phi.into(), term)
                }
                _ => self.binary(usual, phi.into(), term),
            };
        }
        carried
    }

    /// Feeds the exit's phis from `results`, so that what the loop computed is used after it.
    fn leave_with(&mut self, exit: &Join, results: &[Value]) {
        for (&phi, &value) in exit.phis.iter().zip(results) {
            self.frame.body.add_incoming(phi, self.frame.block, value);
        }
    }

    /// Branches to `again` while the loop goes on, and gives that branch. `results` are what it leaves with.
    fn loop_test(&mut self, test: &ExitTest, again: Block, exit: &Join, results: &[Value]) -> Inst {
        let ExitTest { induction, counter, fuel } = *test;
        self.leave_with(exit, results);
        if let (Test::Int(predicate), None, true) = (induction.test, fuel, self.dice.percent(30)) {
            let is_done = self.build().icmp(inverse(predicate), counter, induction.bound);
            return self.build().cond_br(is_done, exit.block, again);
        }
        let mut goes_on = match induction.test {
            Test::Int(predicate) if self.dice.percent(15) => {
                self.build().icmp(mirrored(predicate), induction.bound, counter)
            }
            Test::Int(predicate) => self.build().icmp(predicate, counter, induction.bound),
            Test::Float(predicate) => self.build().fcmp(predicate, counter, induction.bound),
        };
        if let Some(fuel) = fuel {
            let predicate = self.dice.pick(&[IntPredicate::Ne, IntPredicate::Ult, IntPredicate::Slt]);
            let mut has_fuel = self.build().icmp_imm(predicate, fuel, induction.trips.into());
            if self.dice.percent(50) {
                std::mem::swap(&mut goes_on, &mut has_fuel);
            }
            match self.dice.below(4) {
                0 => {
                    let second = self.new_block("second");
                    self.build().cond_br(has_fuel, second, exit.block);
                    self.enter(second);
                    self.leave_with(exit, results);
                }
                1 => {
                    let [first, second] =
                        [goes_on, has_fuel].map(|it| self.build().binary_imm(BinOp::Xor, it, 1));
                    let is_done = self.logical(BinOp::Or, first, second);
                    return self.build().cond_br(is_done, exit.block, again);
                }
                _ => goes_on = self.logical(BinOp::And, goes_on, has_fuel),
            }
        }
        self.build().cond_br(goes_on, again, exit.block)
    }
}
