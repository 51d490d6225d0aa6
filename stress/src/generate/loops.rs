//! Loops that end: with odd steps, any predicate, carried values and several exits.

use irhound_ir::{BinOp, Block, Flags, FloatKind, FloatPredicate, Inst, IntPredicate, Type, Value};

use super::constants::{bit, float_constant, low_mask};
use super::control::{Join, Mark};
use super::integers::MIN_MAX;
use super::{Action, COST_LIMIT, Discipline, Generator};
use crate::features::Feature::*;

/// A loop's counter that stays between 0 and `max`, so that it can index memory.
#[derive(Clone, Copy)]
pub(super) struct Counter {
    pub value: Value,
    pub max: u32,
}

/// How a loop counts, and when it stops.
struct Induction {
    start: Value,
    step: Step,
    test: Test,
    bound: Value,
    /// At most how often the body runs.
    trips: u32,
    /// The largest value of the counter, if it is never negative.
    max: Option<u32>,
}

#[derive(Clone, Copy)]
enum Step {
    By(BinOp, Value, Flags),
    /// `x & (x - 1)`
    ClearLowestBit,
}

/// The loop goes on while this holds between the stepped counter and the bound.
#[derive(Clone, Copy)]
enum Test {
    Int(IntPredicate),
    Float(FloatPredicate),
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
        let inductions: [(u32, Action<Self, u32, Induction>); 6] = [
            (8, Self::fixed_count),
            (8, Self::variable_count),
            (5, Self::near_a_boundary),
            (2, Self::shrinking),
            (self.if_on(Floats, 4), Self::float_count),
            (if self.must_be_defined() { 0 } else { 5 }, Self::unknown_start),
        ];
        let induction = self.apart(|g| g.dice.weighted(&inductions)(g, trips));
        self.emit_loop(&induction, budget);
    }

    fn add(&mut self, ty: Type, step: i128) -> Step {
        Step::By(BinOp::Add, self.frame.body.int(ty, step), Flags::NONE)
    }

    /// `for (i = 0; i < 8; i++)`, or the same downward.
    fn fixed_count(&mut self, trips: u32) -> Induction {
        use IntPredicate::*;
        let (ty, stride) = (self.word_type(), self.dice.weighted(&[(8, 1), (1, 2), (1, 3)]));
        let last = i128::from(trips - 1) * stride;
        let (start, step, (predicate, bound)) = match self.dice.percent(75) {
            true => (
                0,
                stride,
                self.dice.pick(&[
                    (Ne, last + stride),
                    (Slt, last + 1),
                    (Ult, last + 1),
                    (Sle, last),
                    (Ule, last),
                ]),
            ),
            false => (last, -stride, self.dice.pick(&[(Ne, -stride), (Sge, 0), (Sgt, -1)])),
        };
        let (start, bound) = (self.frame.body.int(ty, start), self.frame.body.int(ty, bound));
        Induction {
            start,
            step: self.add(ty, step),
            test: Test::Int(predicate),
            bound,
            trips,
            max: Some(last as u32),
        }
    }

    /// `for (i = 0; i < n; i++)`, where `n` comes from the data, or downward to it.
    fn variable_count(&mut self, trips: u32) -> Induction {
        use IntPredicate::*;
        let ty = self.word_type();
        let (data, spread) = (self.variable(ty), low_mask(trips.ilog2()));
        let varying = self.build().binary_imm(BinOp::And, data, spread);
        if self.dice.percent(20) {
            let (start, test) =
                (self.frame.body.int(ty, trips.into()), Test::Int(self.dice.pick(&[Ne, Ugt, Sgt])));
            return Induction {
                start,
                step: self.add(ty, -1),
                test,
                bound: varying,
                trips,
                max: Some(trips),
            };
        }
        let bound = self.build().binary_imm(BinOp::Add, varying, i128::from(trips) - spread);
        let (step, predicate) =
            self.dice.weighted(&[(3, (1, Ne)), (3, (1, Slt)), (3, (1, Ult)), (1, (2, Slt)), (1, (3, Ult))]);
        let start = self.frame.body.int(ty, 0);
        Induction {
            start,
            step: self.add(ty, step),
            test: Test::Int(predicate),
            bound,
            trips,
            max: Some(trips - 1),
        }
    }

    /// A counter that ends at, or wraps through, an edge of its type.
    fn near_a_boundary(&mut self, trips: u32) -> Induction {
        let ty = self.word_type();
        let width = ty.int_width().unwrap_or(32);
        let step = self.dice.pick(&[1, 1, -1, -1, 2, 3, -3, 5, 7, -7]);
        let edge = self.dice.pick(&[0, 0, bit(width - 1), bit(width / 2)]);
        let start = edge - step * self.dice.between(1, trips as usize) as i128;
        let bound = start + step * i128::from(trips);
        let signed = |value: i128| value << (128 - width) >> (128 - width);
        let unsigned = |value: i128| value & low_mask(width);
        let holds = |predicate, value| match predicate {
            IntPredicate::Slt => signed(value) < signed(bound),
            IntPredicate::Sgt => signed(value) > signed(bound),
            IntPredicate::Ult => unsigned(value) < unsigned(bound),
            _ => unsigned(value) > unsigned(bound),
        };
        // Every test fails once the counter reaches the bound. This one is kept if it doesn't fail at once.
        let ordered =
            self.dice.pick(&[IntPredicate::Slt, IntPredicate::Sgt, IntPredicate::Ult, IntPredicate::Ugt]);
        let predicate = if holds(ordered, start + step) { ordered } else { IntPredicate::Ne };
        let (start, bound) = (self.frame.body.int(ty, start), self.frame.body.int(ty, bound));
        Induction { start, step: self.add(ty, step), test: Test::Int(predicate), bound, trips, max: None }
    }

    /// `while (x >>= 1)`, `while (x &= x - 1)`
    fn shrinking(&mut self, trips: u32) -> Induction {
        let ty = self.word_type();
        let data = self.variable(ty);
        let start = self.build().binary_imm(BinOp::And, data, low_mask(trips));
        let (one, three, zero) =
            (self.frame.body.int(ty, 1), self.frame.body.int(ty, 3), self.frame.body.int(ty, 0));
        let steps = [
            Step::By(BinOp::LShr, one, Flags::NONE),
            Step::By(BinOp::UDiv, three, Flags::NONE),
            Step::ClearLowestBit,
        ];
        Induction {
            start,
            step: self.dice.pick(&steps),
            test: Test::Int(IntPredicate::Ne),
            bound: zero,
            trips,
            max: None,
        }
    }

    /// A float that counts, perhaps where its format begins to round.
    fn float_count(&mut self, trips: u32) -> Induction {
        let kind = self.dice.pick(&[FloatKind::Float, FloatKind::Double]);
        // A step of at least 3 still moves a float just above 2^24.
        let (step, edge) = self.dice.pick(&[
            (1.0, 0.0),
            (0.5, 3.0),
            (3.0, 0.0),
            (5.0, 16_777_216.0),
            (3.0, 16_777_216.0),
            (7.0, 100.0),
        ]);
        let start = edge - step * self.dice.below(trips as usize) as f64;
        let [start, step, bound] = [start, step, start + step * f64::from(trips)]
            .map(|value| self.frame.body.constant(float_constant(kind, value)));
        let test =
            Test::Float(self.dice.pick(&[FloatPredicate::Olt, FloatPredicate::Ult, FloatPredicate::Ole]));
        Induction {
            start,
            step: Step::By(BinOp::FAdd, step, Flags::NONE),
            test,
            bound,
            trips: 2 * trips,
            max: None,
        }
    }

    /// A narrow counter between two unknown values. Where it would never stop, it overflows a flag instead.
    fn unknown_start(&mut self, trips: u32) -> Induction {
        use IntPredicate::*;
        let (start, bound) = (self.operand(Type::I8, 30), self.operand(Type::I8, 50));
        let stride = self.dice.pick(&[1, 1, 3, 7, 5]);
        let choices = [
            (Ne, 1, Flags::NONE),
            (Ne, -1, Flags::NONE),
            (Slt, 1, Flags::NSW),
            (Sle, 1, Flags::NSW),
            (Ult, 1, Flags::NUW),
            (Sgt, -1, Flags::NSW),
        ];
        let (predicate, direction, flags) = self.dice.pick(&choices);
        let step = Step::By(BinOp::Add, self.frame.body.int(Type::I8, stride * direction), flags);
        Induction { start, step, test: Test::Int(predicate), bound, trips: 8 * trips, max: None }
    }

    fn emit_loop(&mut self, induction: &Induction, budget: usize) {
        let header = self.new_join("loop", 1);
        let mut exit = Join { block: self.new_block("exit"), phis: Vec::new() };
        let results = header.phis.iter().map(|&phi| self.frame.body[phi].ty);
        let results: Vec<_> =
            results.chain(self.dice.percent(25).then(|| self.ty(induction.start))).collect();
        exit.phis = results.into_iter().map(|ty| self.frame.body.add_phi(exit.block, ty)).collect();
        self.feed(&header, None);
        let counter = self.frame.body.add_phi(header.block, self.ty(induction.start));
        self.frame.body.add_incoming(counter, self.frame.block, induction.start);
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
            self.leave_with(&exit, &so_far);
            self.loop_test(induction, counter.into(), body, exit.block);
            self.enter(body);
        }
        self.apart(|g| g.loop_body(budget, induction));
        let carried = self.apart(|g| g.carry(&header.phis, mark, counter.into()));
        let next = self.step(induction.step, counter.into());
        self.frame.body.add_incoming(counter, self.frame.block, next);
        let back_edges = if !tested_first {
            self.leave_with(&exit, &[&carried[..], &[next]].concat());
            vec![self.loop_test(induction, next, header.block, exit.block)]
        } else if self.dice.percent(25) {
            let edges = self.continue_or_go_on(&header, &carried);
            self.frame.body.add_incoming(counter, self.frame.block, next);
            edges
        } else {
            vec![self.build().br(header.block)]
        };
        self.apart(|g| g.loop_hints(&back_edges));

        self.frame.exits.pop();
        self.frame.repeats = repeats;
        self.end_region(mark);
        self.enter_join(&exit);
    }

    /// `if (c) continue;`, and then one more change to what is carried. Gives the two back edges.
    fn continue_or_go_on(&mut self, header: &Join, carried: &[Value]) -> Vec<Inst> {
        let (condition, rest) = (self.condition(), self.new_block("rest"));
        let early = self.branch_either_way(condition, header.block, rest);
        self.enter(rest);
        for (&phi, &value) in header.phis.iter().zip(carried) {
            let op = self.opcode_for(self.ty(value));
            let changed = self.apply(op, value, 50);
            self.frame.body.add_incoming(phi, rest, changed);
        }
        vec![early, self.build().br(header.block)]
    }

    fn loop_body(&mut self, budget: usize, induction: &Induction) {
        let Some(max) = induction.max.filter(|_| self.sometimes(Memory, 75)) else {
            return self.statements(budget);
        };
        let element = self.element_type();
        // A new array is global, because a local one would be filled again on every trip.
        let array = |g: &mut Self| {
            let known =
                g.existing_object(|shape| shape.element == element && shape.len > max && shape.writable);
            let align = g.module.layout.abi_align(element);
            let shape = super::objects::Shape {
                element,
                len: (max + 2).next_multiple_of(4).min(120),
                align,
                writable: true,
            };
            let object = known.filter(|_| g.dice.percent(70)).unwrap_or_else(|| g.add_global(shape));
            g.some_element(object, 0)
        };
        if self.dice.percent(80) {
            let source = self.apart(array);
            self.load(element, source);
        }
        self.statements(budget.saturating_sub(4));
        if self.dice.percent(65) {
            let (value, target) = (self.operand(element, 15), self.apart(array));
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
        for (&phi, &value) in phis.iter().zip(&carried) {
            self.frame.body.add_incoming(phi, self.frame.block, value);
        }
        carried
    }

    /// Feeds the exit's phis from `results`, so that what the loop computed is used after it.
    fn leave_with(&mut self, exit: &Join, results: &[Value]) {
        for (&phi, &value) in exit.phis.iter().zip(results) {
            self.frame.body.add_incoming(phi, self.frame.block, value);
        }
    }

    fn step(&mut self, step: Step, counter: Value) -> Value {
        match step {
            Step::By(op, amount, flags) => self.build().flags(flags).binary(op, counter, amount),
            Step::ClearLowestBit => {
                let less = self.build().binary_imm(BinOp::Add, counter, -1);
                self.build().binary(BinOp::And, counter, less)
            }
        }
    }

    fn loop_test(&mut self, induction: &Induction, counter: Value, again: Block, exit: Block) -> Inst {
        let (goes_on, inverted) = match induction.test {
            Test::Int(IntPredicate::Ne) if self.dice.percent(50) => {
                (self.build().icmp(IntPredicate::Eq, counter, induction.bound), true)
            }
            Test::Int(predicate) => (self.build().icmp(predicate, counter, induction.bound), false),
            Test::Float(predicate) => (self.build().fcmp(predicate, counter, induction.bound), false),
        };
        if inverted {
            self.build().cond_br(goes_on, exit, again)
        } else {
            self.build().cond_br(goes_on, again, exit)
        }
    }
}
