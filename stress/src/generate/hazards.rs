//! An operation that is undefined exactly where a guard skips it. A pass that moves it, or what it promises, past
//! the guard makes the function undefined on those inputs.

use irhound_ir::{
    Align, Attr, BinOp, Body, CastOp, Constant, Flags, Function, Global, GlobalId, IntPredicate, Intrinsic,
    Linkage, Op, Signature, Type, Value,
};

use super::objects::{Address, Object, Shape};
use super::{Action, Generator};
use crate::features::Feature::*;

/// The most trips of a loop that serves as a guard.
const GUARD_TRIPS: u32 = 3;

#[derive(Clone, Copy)]
enum Hazard {
    Division(BinOp, Value, Value),
    /// A load, or a load and a store.
    Access(Address, Type),
    /// A load that promises a value below the bound.
    RangedLoad(Address, Type, i128),
    /// An operation whose poison is made undefined behaviour.
    Frail(Value),
    /// An assumption, and an operation on what it is about.
    Assumption(Value, Value),
}

/// A hazard, and the condition under which it is harmless.
type Guarded = (Hazard, Value);

impl Generator<'_, '_> {
    pub(super) fn guarded_hazard(&mut self, _room: usize) {
        let memory = self.if_on(Memory, 1);
        let hazards: [(u32, Action<Self, (), Guarded>); 7] = [
            (5, |g, ()| g.zero_divisor()),
            (2, |g, ()| g.frail_operation()),
            (1, |g, ()| g.false_assumption()),
            (4 * memory, |g, ()| g.bad_pointer()),
            (3 * memory, |g, ()| g.bad_index()),
            (3 * memory, |g, ()| g.overstated_alignment()),
            (3 * memory, |g, ()| g.false_range()),
        ];
        let prepare = self.dice.weighted(&hazards);
        let guard = self.dice.below(10);
        let (hazard, is_safe) = self.apart(|g| prepare(g, ()));
        match guard {
            0 | 1 if !self.must_be_defined() => self.behind_exiting_call(hazard, is_safe),
            2 | 3 => self.in_loop_that_may_not_run(hazard, is_safe),
            _ => self.under_branch(hazard, is_safe),
        }
    }

    fn zero_divisor(&mut self) -> Guarded {
        let ty = self.word_type();
        let op = self.dice.pick(&super::integers::DIVISIONS);
        let dividend = self.operand(ty, 25);
        let mut divisor = self.variable(ty);
        if self.dice.percent(50) {
            divisor = self.reduced_below(divisor, 4);
        }
        let is_safe = if matches!(op, BinOp::UDiv | BinOp::URem) {
            self.build().icmp_imm(IntPredicate::Ne, divisor, 0)
        } else if self.dice.percent(50) {
            self.build().icmp_imm(IntPredicate::Sgt, divisor, 0)
        } else {
            // Neither 0 nor -1.
            let moved = self.build().binary_imm(BinOp::Add, divisor, 1);
            self.build().icmp_imm(IntPredicate::Ugt, moved, 1)
        };
        (Hazard::Division(op, dividend, divisor), is_safe)
    }

    /// `ctlz` or `cttz` of what may be zero.
    fn frail_operation(&mut self) -> Guarded {
        let ty = self.word_type();
        let value = self.variable(ty);
        (Hazard::Frail(value), self.build().icmp_imm(IntPredicate::Ne, value, 0))
    }

    fn false_assumption(&mut self) -> Guarded {
        let ty = self.word_type();
        let value = self.variable(ty);
        let limit = self.constant(ty);
        let predicate = self.dice.pick(IntPredicate::ALL);
        let [tested, assumed] = [(); 2].map(|()| self.build().icmp(predicate, value, limit));
        (Hazard::Assumption(assumed, value), tested)
    }

    /// An object of scalars that may be written.
    fn hazard_object(&mut self, least: u32) -> Object {
        let element = self.element_type();
        self.object_of(element, least)
    }

    /// One that is null, far away, or just past the end.
    fn bad_pointer(&mut self) -> Guarded {
        let object = self.hazard_object(1);
        let good = self.some_element(object, 0);
        let condition = self.condition();
        let null = self.frame.body.constant(Constant::zero(Type::PTR));
        let bad = match self.dice.below(4) {
            0 | 1 => null,
            choice => {
                let distance =
                    if choice == 2 { object.shape.len.into() } else { self.dice.pick(&[-1, 1 << 20]) };
                let distance = self.frame.body.int(self.index_type(), distance);
                self.build().gep(object.shape.element, object.base, &[distance])
            }
        };
        let pointer = self.build().select(condition, good.pointer, bad);
        let tests_pointer = bad == null && self.dice.percent(70);
        let is_safe =
            if tests_pointer { self.build().icmp(IntPredicate::Ne, pointer, null) } else { condition };
        (Hazard::Access(Address { pointer, ..good }, object.shape.element), is_safe)
    }

    fn bad_index(&mut self) -> Guarded {
        let object = self.hazard_object(2);
        let Shape { element, len, .. } = object.shape;
        let ty = self.word_type();
        let mut index = self.variable(ty);
        let len = len.min(64);
        if self.dice.percent(70) {
            // It is then at most a little too large.
            let bound = self.dice.pick(&[len + 1, (len + 1).next_power_of_two()]);
            index = self.reduced_below(index, bound.into());
        }
        let is_safe = self.build().icmp_imm(IntPredicate::Ult, index, len.into());
        (Hazard::Access(self.offset_by(Self::start_of(object), element, index), element), is_safe)
    }

    /// An address that can always be read, but is aligned only under the guard.
    fn overstated_alignment(&mut self) -> Guarded {
        let element = self.dice.pick(&[Type::I16, Type::I32, Type::I64]);
        let align = Align::of(self.size_of(element));
        let object = self.new_object(Shape { element, len: 4, align: Align::of(16), writable: true });
        let data = self.variable(self.index_type());
        let step = self.dice.pick(&[1, align.bytes() / 2]);
        let offset = self.build().binary_imm(BinOp::And, data, (step | align.bytes()).into());
        let stray = self.build().binary_imm(BinOp::And, data, step.into());
        let is_safe = self.build().icmp_imm(IntPredicate::Eq, stray, 0);
        let pointer = self.build().flags(Flags::INBOUNDS).gep(Type::I8, object.base, &[offset]);
        (Hazard::Access(Address { pointer, align }, element), is_safe)
    }

    /// The guard knows what is in memory from a load of its own, or from a store.
    fn false_range(&mut self) -> Guarded {
        let ty = self.dice.pick(&[Type::I8, Type::I16, Type::I32, Type::I64]);
        let object = self.object_of(ty, 1);
        let address = self.some_element(object, 0);
        let value = if self.dice.percent(50) {
            self.build().load(ty, address.pointer, address.align)
        } else {
            let value = self.variable(ty);
            self.build().store(value, address.pointer, address.align);
            value
        };
        self.offer(value);
        let bound = self.dice.pick(&[1, 2, 10, 64, 127]);
        (Hazard::RangedLoad(address, ty, bound), self.build().icmp_imm(IntPredicate::Ult, value, bound))
    }

    /// Writes the hazard itself, and doesn't offer its result.
    fn run_hazard(&mut self, hazard: Hazard) -> Value {
        match hazard {
            Hazard::Division(op, dividend, divisor) => self.build().binary(op, dividend, divisor),
            Hazard::Access(address, ty) => {
                let value = self.build().load(ty, address.pointer, address.align);
                if self.dice.percent(30) {
                    let new = self.operand(ty, 50);
                    self.store(new, address);
                }
                value
            }
            Hazard::RangedLoad(address, ty, bound) => {
                let value = self.build().load(ty, address.pointer, address.align);
                let load = value.as_inst().expect("a load is an instruction");
                self.attach(load, "range", [0, bound].map(|limit| Constant::int(ty, limit)));
                if self.dice.percent(60) {
                    self.attach(load, "noundef", []);
                }
                value
            }
            Hazard::Frail(value) => {
                let intrinsic = self.dice.pick(&[Intrinsic::Ctlz, Intrinsic::Cttz]);
                let ty = self.ty(value);
                let zero_is_poison = self.frame.body.constant(Constant::bool(true));
                let mut data =
                    irhound_ir::InstData::new(Op::Intrinsic(intrinsic), ty, &[value, zero_is_poison]);
                data.site_mut().attrs.ret.insert(Attr::NoUndef);
                self.build().insert(data).into()
            }
            Hazard::Assumption(truth, value) => {
                self.build().intrinsic(Intrinsic::Assume, Type::Void, &[truth]);
                let op = self.binary_opcode();
                self.apply(op, value, 80)
            }
        }
    }

    fn under_branch(&mut self, hazard: Hazard, is_safe: Value) {
        let before = self.frame.block;
        let guarded = self.new_block("safe");
        let join = self.new_block("join");
        let mark = self.begin_region();
        self.enter(guarded);
        let value = self.run_hazard(hazard);
        self.build().br(join);
        self.end_region(mark);

        // Only now is the type of the other value known.
        self.frame.block = before;
        let otherwise = self.operand(self.ty(value), 50);
        if self.dice.percent(70) {
            self.build().cond_br(is_safe, guarded, join);
        } else {
            let is_unsafe = self.build().binary_imm(BinOp::Xor, is_safe, 1);
            self.build().cond_br(is_unsafe, join, guarded);
        }
        self.frame.block = guarded;
        self.enter(join);
        let phi = self.frame.body.add_phi(join, self.ty(value));
        self.frame.body.add_incoming(phi, guarded, value);
        self.frame.body.add_incoming(phi, before, otherwise);
        self.offer(phi.into());
    }

    /// `for (i = 0; i < (is_safe ? 3 : 0); i++) hazard`, whose hazard is invariant.
    fn in_loop_that_may_not_run(&mut self, hazard: Hazard, is_safe: Value) {
        let ty = self.word_type();
        let once = self.build().cast(CastOp::ZExt, is_safe, ty);
        let trips = self.build().binary_imm(BinOp::Mul, once, GUARD_TRIPS.into());
        let before = self.frame.block;
        let [header, body, exit] = ["loop", "body", "exit"].map(|name| self.new_block(name));
        self.build().br(header);

        self.enter(header);
        let counter = self.frame.body.add_phi(header, ty);
        let predicate = self.dice.pick(&[IntPredicate::Ne, IntPredicate::Ult, IntPredicate::Slt]);
        let goes_on = self.build().icmp(predicate, counter.into(), trips);
        self.build().cond_br(goes_on, body, exit);

        self.enter(body);
        let mark = self.begin_region();
        let value = self.run_hazard(hazard);
        let total = self.frame.body.add_phi(header, self.ty(value));
        let op = if self.ty(value).is_float() { BinOp::FAdd } else { BinOp::Add };
        let more = self.build().binary(op, total.into(), value);
        let next = self.build().binary_imm(BinOp::Add, counter.into(), 1);
        self.build().br(header);
        self.end_region(mark);

        for (phi, later) in [(counter, next), (total, more)] {
            let zero = self.frame.body.constant(Constant::zero(self.ty(later)));
            self.frame.body.add_incoming(phi, before, zero);
            self.frame.body.add_incoming(phi, body, later);
        }
        self.enter(exit);
        self.offer(total.into());
    }

    /// No branch shows here that the hazard may not be reached.
    fn behind_exiting_call(&mut self, hazard: Hazard, is_safe: Value) {
        let callee = if self.dice.percent(60) {
            self.exit_unless()
        } else {
            // An external function may never return, even if it touches no memory.
            self.declare_with_promises("check", Signature::new(Type::Void, [Type::I1]), None)
        };
        self.emit_call(callee, &[is_safe]);
        let value = self.run_hazard(hazard);
        self.offer(value);
    }

    /// A function that ends the program unless its argument is true.
    fn exit_unless(&mut self) -> GlobalId {
        const NAME: &str = "require";
        if let Some(known) = self.module.lookup(NAME) {
            return known;
        }
        let exit = self.declare("exit", Signature::new(Type::Void, [Type::I32]));
        let mut body = Body::new(&[Type::I1]);
        let [entry, fine, failed] = ["entry", "fine", "failed"].map(|name| body.add_block(name));
        body.at_end(entry).cond_br(Value::Arg(0), fine, failed);
        body.at_end(fine).ret(None);
        let exit = body.constant(Constant::global(exit));
        let status = body.int(Type::I32, 3);
        body.at_end(failed).call(Type::Void, exit, &[status]);
        body.at_end(failed).unreachable();
        let mut function = Function::new(Type::Void, body);
        function.attrs.function =
            [Attr::NoInline, Attr::NoUnwind].into_iter().filter(|_| self.dice.percent(70)).collect();
        self.module.add(Global::new(NAME, function).with_linkage(Linkage::Internal))
    }
}
