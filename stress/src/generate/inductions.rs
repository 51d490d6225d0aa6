//! How loops count: with any step and predicate, from constants or from data.

use irhound_ir::{
    BinOp, Constant, Flags, FloatKind, FloatPredicate, Global, IntPredicate, Linkage, Op, Type, Value,
    Variable,
};

use super::constants::{bit, low_mask};
use super::{Action, Generator};
use crate::features::Feature::*;
use crate::related::float_from;

/// How a loop counts, and when it stops.
pub(super) struct Induction {
    pub start: Value,
    pub step: Step,
    pub test: Test,
    pub bound: Value,
    /// At most how often the body runs.
    pub trips: u32,
    /// The largest value of the counter, if it is never negative.
    pub max: Option<u32>,
    /// Whether the test may never fail, so that the loop must also count its trips.
    pub needs_fuel: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Step {
    By(BinOp, Value, Flags),
    /// `x & (x - 1)`
    ClearLowestBit,
}

/// The loop goes on while this holds between the stepped counter and the bound.
#[derive(Clone, Copy)]
pub(super) enum Test {
    Int(IntPredicate),
    Float(FloatPredicate),
}

impl Generator<'_, '_> {
    /// A way to count that takes about `trips` trips at most.
    pub(super) fn induction(&mut self, trips: u32) -> Induction {
        let inductions: [(u32, Action<Self, u32, Induction>); 8] = [
            (8, Self::fixed_count),
            (8, Self::variable_count),
            (5, Self::near_a_boundary),
            (2, Self::shrinking),
            (self.if_on(Floats, 4), Self::float_count),
            (if self.must_be_defined() { 0 } else { 5 }, Self::unknown_start),
            (self.if_on(OddLoops, 7), Self::computed_bound),
            (self.if_on(OddLoops, 7), Self::arbitrary),
        ];
        let mut induction = self.dice.weighted(&inductions)(self, trips);
        induction.start = self.perhaps_computed(induction.start);
        induction.bound = self.perhaps_computed(induction.bound);
        if let Step::By(_, amount, _) = &mut induction.step {
            *amount = self.perhaps_computed(*amount);
        }
        induction
    }

    /// The same value. If it is a constant, it now and then takes some work to tell, or can't be told at all.
    fn perhaps_computed(&mut self, value: Value) -> Value {
        let constant =
            self.frame.body.as_constant(value).cloned().filter(|it| it.ty().is_int() || it.ty().is_float());
        let Some(constant) = constant.filter(|_| self.sometimes(OddLoops, 15)) else { return value };
        let ty = constant.ty();
        match self.dice.below(4) {
            0 if ty.is_int() => {
                let data = self.variable(ty);
                let (there, back) = self.dice.pick(&[(BinOp::Add, BinOp::Sub), (BinOp::Xor, BinOp::Xor)]);
                let moved = self.build().binary(there, value, data);
                self.build().binary(back, moved, data)
            }
            1 => {
                let align = self.module.layout.abi_align(ty);
                let mut global =
                    Global::new("setting", Variable::new(constant)).with_linkage(Linkage::Internal);
                global.align = Some(align);
                let address = Constant::global(self.module.add(global));
                let address = self.frame.body.constant(address);
                self.build().load(ty, address, align)
            }
            _ => {
                let never = self.impossible();
                let other = self.operand(ty, 70);
                self.build().select(never, other, value)
            }
        }
    }

    /// Any start and any step, however huge, and a bound that the counter reaches exactly.
    fn computed_bound(&mut self, trips: u32) -> Induction {
        use IntPredicate::*;
        let ty = self.type_where(|ty| matches!(ty, Type::Int(3..=128))).unwrap_or(Type::I32);
        let start = self.operand(ty, 50);
        let amount = self.operand(ty, 60);
        let count = if ty.int_width() >= Some(8) && self.dice.percent(40) {
            let data = self.variable(ty);
            let fewer = self.reduced_below(data, trips.into());
            self.build().binary_imm(BinOp::Add, fewer, 1)
        } else {
            self.frame.body.int(ty, trips.into())
        };
        let distance = self.folded(BinOp::Mul, amount, count);
        let bound = self.folded(BinOp::Add, start, distance);
        // A strict test fails at the bound, if not before.
        let test = Test::Int(self.dice.pick(&[Ne, Ne, Ne, Slt, Sgt, Ult, Ugt]));
        let step = Step::By(BinOp::Add, amount, self.risky_flags(&Op::Binary(BinOp::Add), ty));
        Induction { start, step, test, bound, trips, max: None, needs_fuel: false }
    }

    /// A sum or a product, as a constant if the operands are.
    fn folded(&mut self, op: BinOp, left: Value, right: Value) -> Value {
        let known = |value| self.frame.body.as_int(value).and_then(|int| int.to_i128());
        let Some((a, b)) = known(left).zip(known(right)) else { return self.build().binary(op, left, right) };
        let result = if op == BinOp::Mul { a.wrapping_mul(b) } else { a.wrapping_add(b) };
        self.frame.body.int(self.ty(left), result)
    }

    /// Any operation as the step, and any test.
    fn arbitrary(&mut self, trips: u32) -> Induction {
        let ty = self.type_where(|ty| matches!(ty, Type::Int(2..))).unwrap_or(Type::I32);
        let start = self.operand(ty, 45);
        let op = if self.dice.percent(65) { BinOp::Add } else { self.binary_opcode() };
        let amount = self.operand(ty, 65);
        let amount = self.guarded(op, amount);
        let bound = self.operand(ty, 40);
        let test = Test::Int(self.dice.pick(IntPredicate::ALL));
        let step = Step::By(op, amount, self.risky_flags(&Op::Binary(op), ty));
        Induction { start, step, test, bound, trips, max: None, needs_fuel: true }
    }

    pub(super) fn step(&mut self, step: Step, counter: Value) -> Value {
        match step {
            Step::By(op, amount, flags) => self.build().flags(flags).binary(op, counter, amount),
            Step::ClearLowestBit => {
                let less = self.build().binary_imm(BinOp::Add, counter, -1);
                self.build().binary(BinOp::And, counter, less)
            }
        }
    }

    fn add(&mut self, ty: Type, step: i128) -> Step {
        Step::By(BinOp::Add, self.frame.body.int(ty, step), Flags::NONE)
    }

    /// `for (i = 0; i < 8; i++)`, or the same downward.
    fn fixed_count(&mut self, trips: u32) -> Induction {
        use IntPredicate::*;
        let ty = self.word_type();
        let stride = self.dice.weighted(&[(8, 1), (1, 2), (1, 3)]);
        let last = i128::from(trips - 1) * stride;
        let (start, step, (predicate, bound)) = if self.dice.percent(75) {
            (
                0,
                stride,
                self.dice.pick(&[
                    (Ne, last + stride),
                    (Slt, last + 1),
                    (Ult, last + 1),
                    (Sle, last),
                    (Ule, last),
                ]),
            )
        } else {
            (last, -stride, self.dice.pick(&[(Ne, -stride), (Sge, 0), (Sgt, -1)]))
        };
        let (start, bound) = (self.frame.body.int(ty, start), self.frame.body.int(ty, bound));
        Induction {
            start,
            step: self.add(ty, step),
            test: Test::Int(predicate),
            bound,
            trips,
            max: Some(last as u32),
            needs_fuel: false,
        }
    }

    /// `for (i = 0; i < n; i++)`, where `n` comes from the data, or downward to it.
    fn variable_count(&mut self, trips: u32) -> Induction {
        use IntPredicate::*;
        let ty = self.word_type();
        let data = self.variable(ty);
        let spread = low_mask(trips.ilog2());
        let varying = self.build().binary_imm(BinOp::And, data, spread);
        if self.dice.percent(20) {
            let start = self.frame.body.int(ty, trips.into());
            let test = Test::Int(self.dice.pick(&[Ne, Ugt, Sgt]));
            return Induction {
                start,
                step: self.add(ty, -1),
                test,
                bound: varying,
                trips,
                max: Some(trips),
                needs_fuel: false,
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
            needs_fuel: false,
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
        Induction {
            start,
            step: self.add(ty, step),
            test: Test::Int(predicate),
            bound,
            trips,
            max: None,
            needs_fuel: false,
        }
    }

    /// `while (x >>= 1)`, `while (x &= x - 1)`
    fn shrinking(&mut self, trips: u32) -> Induction {
        let ty = self.word_type();
        let data = self.variable(ty);
        let start = self.build().binary_imm(BinOp::And, data, low_mask(trips));
        let one = self.frame.body.int(ty, 1);
        let three = self.frame.body.int(ty, 3);
        let zero = self.frame.body.int(ty, 0);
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
            needs_fuel: false,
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
            .map(|value| self.frame.body.constant(float_from(kind, value)));
        let test =
            Test::Float(self.dice.pick(&[FloatPredicate::Olt, FloatPredicate::Ult, FloatPredicate::Ole]));
        Induction {
            start,
            step: Step::By(BinOp::FAdd, step, Flags::NONE),
            test,
            bound,
            trips: 2 * trips,
            max: None,
            needs_fuel: false,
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
        Induction {
            start,
            step,
            test: Test::Int(predicate),
            bound,
            trips: 8 * trips,
            max: None,
            needs_fuel: false,
        }
    }
}
