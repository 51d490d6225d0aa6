//! Making what was computed observable.

use irhound_ir::{BinOp, Constant, Global, Type, Value, Variable};

use super::objects::Object;
use super::{Discipline, Generator};
use crate::features::Feature::*;

impl Generator<'_, '_> {
    /// The results from position `from` in the scope on that nothing uses, latest first.
    fn unused_since(&self, from: usize) -> Vec<Value> {
        let recent = self.frame.scope.values.iter().skip(from).rev().copied();
        recent.filter(|&value| value.as_inst().is_some() && self.is_unused(value)).collect()
    }

    /// One value of type `ty` that depends on the unused results from position `from` on. Those
    /// that don't fit in well are stored or passed out instead.
    fn gather(&mut self, from: usize, ty: Type) -> Option<Value> {
        let mut sum = None;
        for value in self.unused_since(from) {
            if !self.is_unused(value) {
                continue;
            }
            let own = self.ty(value);
            let fits = own == ty || own.is_int() && ty.is_int() && own.int_width() < ty.int_width();
            sum = Some(match sum {
                None if own == ty || !own.is_aggregate() && self.frame.depth > 0 => self.convert(value, ty),
                Some(sum) if fits && !ty.is_aggregate() && self.dice.percent(80) => {
                    let op = if ty.scalar().is_float() {
                        BinOp::FAdd
                    } else {
                        self.dice.pick(&[BinOp::Add, BinOp::Xor, BinOp::Sub])
                    };
                    let term = self.convert(value, ty);
                    self.build().binary(op, sum, term)
                }
                _ => {
                    self.publish(value);
                    continue;
                }
            });
        }
        sum
    }

    /// What [`Generator::gather`] makes of the results from position `from` on, or else any operand.
    pub(super) fn gathered_or_operand(
        &mut self,
        from: Option<usize>,
        ty: Type,
        percent_constant: u32,
    ) -> Value {
        self.apart(|g| {
            from.and_then(|from| g.gather(from, ty)).unwrap_or_else(|| g.operand(ty, percent_constant))
        })
    }

    /// Shows a value to the outside. A loose case sometimes leaves it dead, which some bugs need.
    fn publish(&mut self, value: Value) {
        let ty = self.ty(value);
        if self.discipline == Discipline::Loose && self.dice.percent(15) {
            return;
        }
        if self.sometimes(ExternalCalls, 50)
            && matches!(ty, Type::Int(8 | 16 | 32 | 64) | Type::FLOAT | Type::DOUBLE)
        {
            return self.pass_out(value);
        }
        let align = self.module.layout.abi_align(ty);
        let mut global = Global::new("out", Variable::new(Constant::zero(ty)));
        global.align = Some(align);
        let address = Constant::global(self.module.add(global));
        let address = self.frame.body.constant(address);
        self.build().store(value, address, align);
    }

    /// Ends the function with a result that depends on what it computed.
    pub fn finish(&mut self) {
        self.dice.next_step();
        self.apart(Self::read_back_locals);
        if let Some(shape) = self.frame.returned {
            let pointer = self.pointer_result(shape);
            self.gather(0, Type::Void);
            self.build().ret(Some(pointer));
            return;
        }
        let ret = self.frame.ret;
        let gathered = self.gather(0, ret);
        let result = (ret != Type::Void).then(|| gathered.unwrap_or_else(|| self.variable(ret)));
        self.build().ret(result);
    }

    /// Ends a function whose return type is that of its last result.
    pub fn finish_with_last_result(&mut self) {
        self.apart(Self::read_back_locals);
        let body = &self.frame.body;
        let returns_early = body.all_insts().any(|inst| body[inst].op == irhound_ir::Op::Ret);
        if let Some(&last) = self.unused_since(0).first().filter(|_| !returns_early) {
            self.frame.ret = self.ty(last);
        }
        if !returns_early && self.has(Memory) && self.sometimes(Pointers, 25) {
            self.frame.ret = Type::PTR;
            self.frame.returned = Some(self.modest_shape());
        }
        // The locals have been read back.
        let body = &self.frame.body;
        self.frame.scope.objects.retain(|object| {
            !matches!(body.def(object.base).map(|def| &def.op), Some(irhound_ir::Op::Alloca(_)))
        });
        self.finish();
    }

    /// Stores to a local variable matter only if it is read afterwards.
    fn read_back_locals(&mut self) {
        for object in self.frame.scope.objects.clone() {
            let is_local = matches!(
                self.frame.body.def(object.base).map(|def| &def.op),
                Some(irhound_ir::Op::Alloca(_))
            );
            if is_local {
                self.apart(|g| g.read_back(object));
            }
        }
    }

    pub(super) fn read_back(&mut self, object: Object) {
        if self.dice.percent(80) {
            let element = self.some_element(object, 0);
            let (address, ty) = self.some_field(element, object.shape.element);
            self.load(ty, address);
        }
    }
}
