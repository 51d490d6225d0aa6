//! Functions that only pass their arguments on, or that hand back a pointer.

use irhound_ir::{Attr, Function, Global, Linkage, Signature, TailKind, Type, TypeAttr, Value};

use super::Generator;
use super::calls::Helper;
use super::objects::Shape;
use super::slots::Lifespan;
use crate::features::Feature::*;

impl Generator<'_, '_> {
    /// Adds a function with the signature of `inner` that ends by calling it.
    pub(super) fn wrap_helper(&mut self, inner: &Helper) {
        let callee = self.module.function(inner.id);
        let mut function = Function::declared(callee.signature.clone());
        function.conv = callee.conv;
        function.attrs = callee.attrs.clone();
        function.attrs.function = self.dice.pick(&[None, Some(Attr::NoInline)]).into_iter().collect();
        let Signature { ret, params, .. } = function.signature.clone();
        let is_copied = |index| function.attrs.param(index).typed(TypeAttr::ByVal).is_some();
        let passes_copies = (0..params.len()).any(is_copied);

        self.begin_function(ret, &params, &inner.pointees);
        let mut args: Vec<_> = self.frame.body.args().collect();
        let index = self.dice.below(args.len());
        if !params[index].is_ptr() && self.dice.percent(50) {
            args[index] = self.changed_argument(args[index]);
        }
        let other = self.dice.below(args.len());
        if params[index] == params[other] && !params[index].is_ptr() {
            args.swap(index, other);
        }
        let call = self.emit_call(inner.id, &args);
        // A tail call promises that the callee can't reach the caller's own copies.
        if !passes_copies {
            let must = if self.can_always_jump(inner, &function.signature) { 3 } else { 0 };
            let tail =
                self.dice.weighted(&[(must, TailKind::MustTail), (3, TailKind::Tail), (1, TailKind::NoTail)]);
            let inst = call.as_inst().expect("a call is an instruction");
            self.frame.body.update(inst, |data| data.site_mut().tail = Some(tail));
        }
        self.build().ret((ret != Type::Void).then_some(call));

        let cost = self.frame.cost.saturating_add(inner.cost);
        function.body = self.take_function().body;
        let linkage = self.module[inner.id].linkage;
        let linkage =
            if linkage.is_local() || self.dice.percent(50) { Linkage::Internal } else { Linkage::External };
        let id =
            self.module.add(Global::new(format!("h{}", self.helpers.len()), function).with_linkage(linkage));
        self.helpers.push(Helper { id, cost, ..inner.clone() });
    }

    fn changed_argument(&mut self, own: Value) -> Value {
        let ty = self.ty(own);
        if ty.is_aggregate() || self.dice.percent(40) {
            return self.constant(ty);
        }
        let op = self.opcode_for(ty);
        self.apply(op, own, 70)
    }

    /// Back ends give up on a `musttail` call that needs the stack, or whose callee may be missing.
    fn can_always_jump(&self, callee: &Helper, signature: &Signature) -> bool {
        let fits_register = |ty: Type| {
            matches!(ty, Type::Int(8 | 16 | 32) | Type::PTR | Type::FLOAT) || ty == self.index_type()
        };
        matches!(self.module[callee.id].linkage, Linkage::Internal | Linkage::External)
            && !signature.variadic
            && signature.params.len() <= 3
            && signature.params.iter().all(|&ty| fits_register(ty))
            && (signature.ret == Type::Void || fits_register(signature.ret))
    }

    /// What a function with these pointer parameters may return a pointer to, if it is to return one.
    pub(super) fn returned_shape(&mut self, pointees: &[Option<Shape>]) -> Option<Shape> {
        let shapes: Vec<_> = pointees.iter().flatten().copied().collect();
        let shape = self.dice.pick_any(&shapes).filter(|_| self.sometimes(Pointers, 50))?;
        let align = self.module.layout.abi_align(shape.element);
        Some(Shape { len: shape.len.div_ceil(2), align, ..shape })
    }

    /// A pointer for the function to return: into an argument's object or a global, or one of two such.
    pub(super) fn pointer_result(&mut self, shape: Shape) -> Value {
        let pointer = self.lasting_pointer(shape, Lifespan::Caller);
        if self.dice.percent(60) {
            return pointer;
        }
        let other = self.lasting_pointer(shape, Lifespan::Caller);
        let condition = self.condition();
        self.select(condition, pointer, other)
    }
}
