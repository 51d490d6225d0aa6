//! Pointers as values: derived from others, kept in memory, and compared.

use irhound_ir::{Align, BinOp, CastOp, Constant, IntPredicate, Intrinsic, Type, Value};

use super::Generator;
use super::objects::{Object, Shape};
use crate::features::Feature::*;

impl Generator<'_, '_> {
    /// Makes a pointer that may alias others: into an object, chosen between two, or kept in memory.
    pub(super) fn derive_pointer(&mut self) {
        let Object { base, shape } = self.any_object(false);
        let (base, shape) = match self.dice.below(5) {
            _ if self.sometimes(RareIntrinsics, 30) => (self.same_address(base, shape.align), shape),
            0 | 1 => {
                let len = self.dice.between(1, shape.len as usize) as u32;
                let start = self.some_element(Object { base, shape }, len - 1);
                (start.pointer, Shape { len, align: start.align, ..shape })
            }
            2 | 3 => {
                let other = self.object_of(shape.element, 1);
                let condition = self.condition();
                let (len, align) = (shape.len.min(other.shape.len), shape.align.min(other.shape.align));
                (self.select(condition, base, other.base), Shape { len, align, ..shape })
            }
            _ => {
                let align = self.module.layout.abi_align(Type::PTR);
                let pointer = self.slot_holding(base);
                let loaded = self.build().load(Type::PTR, pointer, align);
                self.promise_about_pointer(loaded, shape);
                (loaded, shape)
            }
        };
        self.add_object(Object { base, shape });
    }

    fn slot_holding(&mut self, pointer: Value) -> Value {
        if let Some(address) = self.frame.body.as_constant(pointer).cloned().filter(|_| self.dice.percent(40))
        {
            return self.anonymous_constant("pointer", address);
        }
        let align = self.module.layout.abi_align(Type::PTR);
        let body = &mut self.frame.body;
        let slot = body.at(body.start_of(body.entry())).alloca(Type::PTR, align);
        self.build().store(pointer, slot, align);
        slot
    }

    /// `pointer`, through an intrinsic that leaves it as it is.
    fn same_address(&mut self, pointer: Value, align: Align) -> Value {
        if self.dice.percent(30) {
            return self.build().intrinsic(Intrinsic::LaunderInvariantGroup, Type::PTR, &[pointer]);
        }
        let mask = self.frame.body.int(self.index_type(), -i128::from(align.bytes()));
        self.build().intrinsic(Intrinsic::PtrMask, Type::PTR, &[pointer, mask])
    }

    pub(super) fn test_for_null(&mut self, pointer: Value) {
        let null = self.frame.body.constant(Constant::zero(Type::PTR));
        let predicate = self.dice.pick(&IntPredicate::ALL[..2]);
        let truth = self.build().icmp(predicate, pointer, null);
        self.offer(truth);
    }

    /// Compares or subtracts two pointers into one object, or compares one with null.
    pub(super) fn relate_pointers(&mut self) {
        let object = self.any_object(false);
        if self.dice.percent(30) {
            return self.test_for_null(object.base);
        }
        let ends = [0; 2].map(|_| self.some_element(object, 0).pointer);
        if self.dice.percent(60) {
            // Which way a signed comparison goes depends on where the object is.
            let predicate = self.dice.pick(&IntPredicate::ALL[..6]);
            let truth = self.build().icmp(predicate, ends[0], ends[1]);
            self.offer(truth);
            return;
        }
        let ty = self.index_type();
        let [left, right] = ends.map(|pointer| self.build().cast(CastOp::PtrToInt, pointer, ty));
        let distance = self.build().binary(BinOp::Sub, left, right);
        self.offer(distance);
    }
}
