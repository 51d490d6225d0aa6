//! Objects that live for a few statements: on the heap, or on a stack that grows at run time.

use irhound_ir::{Align, Alloca, BinOp, Inst, Intrinsic, Op, Type, Value};

use super::objects::{Object, Shape};
use super::{Frame, Generator};

/// What `malloc` promises on every target.
const HEAP_ALIGN: u64 = 8;
/// How often an object may be put on the stack in one call, and left there.
const MOST_UNRESTORED: u32 = 8;

impl Generator<'_, '_> {
    pub(super) fn temporary(&mut self, room: usize) {
        let shape = self.fresh_shape();
        let budget = self.share(room);
        let fits_heap = self.module.layout.abi_align(shape.element).bytes() <= HEAP_ALIGN;
        let may_leave = self.frame.repeats <= MOST_UNRESTORED;
        let restores = self.dialect.has(Intrinsic::StackRestore) && (!may_leave || self.dice.percent(65));
        match (fits_heap, restores || may_leave) {
            (_, true) if !fits_heap || self.dice.percent(40) => self.on_the_stack(shape, budget, restores),
            (true, _) => {
                self.on_the_heap(Shape { align: shape.align.min(Align::of(HEAP_ALIGN)), ..shape }, budget)
            }
            (false, _) => {}
        }
    }

    /// At least `len`.
    fn element_count(&mut self, len: u32) -> Value {
        let ty = self.index_type();
        if self.dice.percent(40) {
            return self.frame.body.int(ty, len.into());
        }
        let data = self.variable(ty);
        let more = self.build().binary_imm(BinOp::And, data, 3);
        self.build().binary_imm(BinOp::Add, more, len.into())
    }

    fn on_the_heap(&mut self, shape: Shape, budget: usize) {
        let count = self.element_count(shape.len);
        let size = i128::from(self.size_of(shape.element));
        let ty = self.index_type();
        let is_cleared = self.dice.percent(35);
        let (name, args) = match is_cleared {
            true => ("calloc", vec![count, self.frame.body.int(ty, size)]),
            false if count.is_const() => {
                ("malloc", vec![self.frame.body.int(ty, size * i128::from(shape.len))])
            }
            false => ("malloc", vec![self.build().binary_imm(BinOp::Mul, count, size)]),
        };
        let base = self.call_library(name, self.signature_for(Type::PTR, &args), &args);
        if !is_cleared {
            self.fill(Object { base, shape });
        }
        self.work_on(Object { base, shape }, budget);
        if self.dice.percent(90) {
            self.call_library("free", self.signature_for(Type::Void, &[base]), &[base]);
        }
    }

    fn on_the_stack(&mut self, shape: Shape, budget: usize, restores: bool) {
        let count = self.element_count(shape.len);
        let saved = restores.then(|| self.build().intrinsic(Intrinsic::StackSave, Type::PTR, &[]));
        let base = self.build().op(Op::Alloca(Alloca::new(shape.element, shape.align)), Type::PTR, &[count]);
        self.fill(Object { base, shape });
        self.work_on(Object { base, shape }, budget);
        if let Some(saved) = saved {
            self.build().intrinsic(Intrinsic::StackRestore, Type::Void, &[saved]);
        }
    }

    /// Writes statements that may use the object. After them, nothing that may point into it is in scope.
    fn work_on(&mut self, object: Object, budget: usize) {
        let (others, earlier) = (self.frame.scope.objects.len(), self.frame.scope.values.len());
        self.add_object(object);
        if self.dice.percent(25) {
            self.test_for_null(object.base);
        }
        if self.dice.percent(60) {
            self.store_into(object);
        }
        self.statements(budget);
        self.read_back(object);
        let Frame { body, scope, expired, .. } = &mut self.frame;
        scope.objects.truncate(others);
        let takes_pointer = |inst: Inst| body[inst].operands.iter().any(|&it| body.ty(it).scalar().is_ptr());
        expired.extend(scope.values[earlier..].iter().filter(|it| it.as_inst().is_some_and(takes_pointer)));
    }
}
