//! Pointers that travel as other values do: through memory, phis, structures, integers and results.

use irhound_ir::{CastOp, Constant, Global, Inst, Intrinsic, Linkage, Op, Type, Value, Variable};

use super::objects::{Object, Shape};
use super::{Generator, Statement};
use crate::features::Feature::Vectors;

/// A variable that always holds a pointer to an object with at least this shape.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    address: Value,
    pointee: Shape,
}

/// For how long a pointer can be used.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Lifespan {
    Unknown,
    Call,
    /// It points into an argument's object.
    Caller,
    Program,
}

impl Shape {
    /// Whether an object of this shape can stand for one of shape `wanted`.
    pub(super) fn serves_as(self, wanted: Shape) -> bool {
        self.element == wanted.element
            && self.len >= wanted.len
            && self.align >= wanted.align
            && (self.writable || !wanted.writable)
    }
}

impl Generator<'_, '_> {
    pub(super) fn move_pointer(&mut self) {
        let has_slot = u32::from(!self.frame.scope.slots.is_empty());
        let choices: [(u32, Statement<Self>); 6] = [
            (3, Self::new_slot),
            (5 * has_slot, Self::redirect_slot),
            (7 * has_slot, Self::follow_slot),
            (4, Self::pointer_phi),
            (1, Self::pointer_through_pair),
            (1, Self::pointer_through_integer),
        ];
        self.dice.weighted(&choices)(self);
    }

    pub(super) fn lifespan(&self, pointer: Value) -> Lifespan {
        let body = &self.frame.body;
        let Some(data) = body.def(pointer) else {
            return if pointer.is_const() { Lifespan::Program } else { Lifespan::Caller };
        };
        match data.op {
            Op::Gep(_) => self.lifespan(data.operands[0]),
            Op::Select => self.lifespan(data.operands[1]).min(self.lifespan(data.operands[2])),
            Op::Alloca(_) => {
                // Any other lives in a temporary.
                let mut statics =
                    body.insts(body.entry()).take_while(|&inst| matches!(body[inst].op, Op::Alloca(_)));
                let is_static = statics.any(|inst| pointer == inst.into());
                let is_marker = |&user: &Inst| body[user].op == Op::Intrinsic(Intrinsic::LifetimeStart);
                if is_static && !body.users(pointer).iter().any(is_marker) {
                    Lifespan::Call
                } else {
                    Lifespan::Unknown
                }
            }
            _ => Lifespan::Unknown,
        }
    }

    /// A pointer to an object of this shape that lives at least so long, perhaps into the middle of a larger one.
    pub(super) fn lasting_pointer(&mut self, wanted: Shape, least: Lifespan) -> Value {
        let known = self.existing_object(|shape| shape.serves_as(wanted));
        let object = match known.filter(|object| self.lifespan(object.base) >= least) {
            Some(object) if self.dice.percent(85) => object,
            _ => self.add_global(wanted),
        };
        let stays_aligned = object.shape.align.at_offset(self.size_of(wanted.element)) >= wanted.align;
        if stays_aligned && self.dice.percent(50) {
            self.some_element(object, wanted.len - 1).pointer
        } else {
            object.base
        }
    }

    /// A shape that some object has, and that others are likely to have too.
    pub(super) fn modest_shape(&mut self) -> Shape {
        let shape = self.any_object(true).shape;
        let align = shape.align.min(self.module.layout.abi_align(shape.element));
        Shape { len: shape.len.min(self.dice.pick(&[1, 2, 4])), align, ..shape }
    }

    fn new_slot(&mut self) {
        let pointee = self.modest_shape();
        let align = self.module.layout.abi_align(Type::PTR);
        let slot = if self.dice.percent(50) {
            let body = &mut self.frame.body;
            let slot =
                Slot { address: body.at(body.start_of(body.entry())).alloca(Type::PTR, align), pointee };
            self.store_pointer(slot);
            slot
        } else {
            let first = self.add_global(pointee).base;
            let first = self.frame.body.as_constant(first).expect("a global's address is a constant").clone();
            // Others could make a visible one point anywhere.
            let linkage = if self.takes_risk(40) { Linkage::External } else { Linkage::Internal };
            let mut global = Global::new("slot", Variable::new(first)).with_linkage(linkage);
            global.align = Some(align);
            let address = Constant::global(self.module.add(global));
            Slot { address: self.frame.body.constant(address), pointee }
        };
        self.frame.scope.slots.push(slot);
        if self.dice.percent(50) {
            self.redirect_slot();
        }
        self.follow_slot();
    }

    fn store_pointer(&mut self, slot: Slot) {
        let least = if slot.address.is_const() { Lifespan::Program } else { Lifespan::Call };
        let pointer = self.lasting_pointer(slot.pointee, least);
        let align = self.module.layout.abi_align(Type::PTR);
        self.build().store(pointer, slot.address, align);
    }

    fn redirect_slot(&mut self) {
        let slot = self.dice.pick(&self.frame.scope.slots);
        self.store_pointer(slot);
    }

    fn follow_slot(&mut self) {
        let Slot { address, pointee } = self.dice.pick(&self.frame.scope.slots);
        let align = self.module.layout.abi_align(Type::PTR);
        let base = self.build().load(Type::PTR, address, align);
        self.promise_about_pointer(base, pointee);
        self.use_pointer(Object { base, shape: pointee });
    }

    /// Brings an object into scope, and reads or writes it.
    pub(super) fn use_pointer(&mut self, object: Object) {
        self.add_object(object);
        if self.dice.percent(45) {
            self.store_into(object);
        } else {
            self.load_from(object);
        }
    }

    fn pointer_phi(&mut self) {
        let shape = self.modest_shape();
        let condition = self.condition();
        let skipping = self.lasting_pointer(shape, Lifespan::Call);
        let (then, join) = (self.new_block("then"), self.new_block("join"));
        let phi = self.frame.body.add_phi(join, Type::PTR);
        self.frame.body.add_incoming(phi, self.frame.block, skipping);
        self.branch_either_way(condition, then, join);

        self.enter(then);
        let mark = self.begin_region();
        let base = self.lasting_pointer(shape, Lifespan::Call);
        if self.dice.percent(40) {
            self.store_into(Object { base, shape });
        }
        self.frame.body.add_incoming(phi, self.frame.block, base);
        self.build().br(join);
        self.end_region(mark);
        self.enter(join);
        self.use_pointer(Object { base: phi.into(), shape });
    }

    fn pointer_through_pair(&mut self) {
        let shape = self.modest_shape();
        let is_vector = self.has(Vectors);
        let ty = if is_vector { Type::vector(Type::PTR, 2) } else { Type::structure([Type::PTR; 2]) };
        let mut pair = self.frame.body.poison(ty);
        for index in 0..2 {
            let pointer = self.lasting_pointer(shape, Lifespan::Call);
            let lane = self.frame.body.int(Type::I32, index.into());
            pair = if is_vector {
                self.build().insert_element(pair, pointer, lane)
            } else {
                self.build().insert_value(pair, pointer, &[index])
            };
        }
        let base = if is_vector {
            let lane = self.index_below(2);
            self.build().extract_element(pair, lane)
        } else {
            let index = self.dice.below(2) as u32;
            self.build().extract_value(pair, &[index])
        };
        self.use_pointer(Object { base, shape });
    }

    fn pointer_through_integer(&mut self) {
        let object = self.any_object(true);
        let ty = Type::Int(self.module.layout.pointer_bits(0));
        let address = self.build().cast(CastOp::PtrToInt, object.base, ty);
        let base = self.build().cast(CastOp::IntToPtr, address, Type::PTR);
        self.use_pointer(Object { base, ..object });
    }
}
