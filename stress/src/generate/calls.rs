//! Functions, and calls of them.

use irhound_ir::{
    Attr, AttrList, Attribute, BinOp, CallingConv, Constant, Function, Global, GlobalId, InstData,
    IntPredicate, Linkage, Op, Signature, TailKind, Type, TypeAttr, Value,
};

use super::objects::{Object, Shape};
use super::{COST_LIMIT, Discipline, Frame, Generator};
use crate::features::Feature::*;

/// A function that later code may call.
#[derive(Clone)]
pub(crate) struct Helper {
    pub(super) id: GlobalId,
    /// For each parameter that is a pointer, what it points to.
    pub(super) pointees: Vec<Option<Shape>>,
    /// What the result points to, if it is a pointer.
    pub(super) returned: Option<Shape>,
    pub(super) cost: u32,
}

/// How deep a recursive function goes, at most.
const RECURSION_MASK: i128 = 7;

/// Whether a call must have the attribute if its callee does.
fn is_about_passing(attribute: &Attribute) -> bool {
    matches!(
        attribute,
        Attribute::Flag(Attr::SignExt | Attr::ZeroExt) | Attribute::Typed(..) | Attribute::Align(_)
    )
}

impl Generator<'_, '_> {
    /// Starts a function. Pointer parameters point to objects of the given shapes.
    pub fn begin_function(&mut self, ret: Type, params: &[Type], pointees: &[Option<Shape>]) {
        self.frame = Frame::new(ret, params);
        for (base, pointee) in self.frame.body.args().zip(pointees) {
            self.frame.scope.objects.extend(pointee.map(|shape| Object { base, shape }));
        }
    }

    /// The function that was written since [`Generator::begin_function`].
    pub fn take_function(&mut self) -> Function {
        Function::new(self.frame.ret, std::mem::take(&mut self.frame.body))
    }

    /// Types for `count` parameters, of which this share are pointers, and what those point to.
    pub fn parameters(&mut self, count: usize, percent_pointers: u32) -> (Vec<Type>, Vec<Option<Shape>>) {
        let parameter = |_| match self.sometimes(Memory, percent_pointers) {
            true => (Type::PTR, Some(self.fresh_shape())),
            false if self.sometimes(Aggregates, 15) => (self.aggregate_type(), None),
            false => (self.any_type(), None),
        };
        (0..count).map(parameter).unzip()
    }

    /// Writes a function of about `budget` instructions for later code to call.
    pub fn helper(&mut self, budget: usize) {
        self.dice.next_step();
        // Many parameters spill onto the stack.
        let count = if self.dice.percent(20) { self.dice.between(7, 12) } else { self.dice.between(1, 4) };
        let (mut params, mut pointees) = self.parameters(count, 25);
        let ret = if self.sometimes(Aggregates, 25) { self.aggregate_type() } else { self.any_type() };
        let recursive = self.dice.percent(22) && !ret.is_aggregate();
        if recursive {
            (params[0], pointees[0]) = (self.dice.pick(&[ret, Type::I8, Type::I32]), None);
            params[0] = Some(params[0]).filter(|ty| matches!(ty, Type::Int(4..))).unwrap_or(Type::I32);
        }
        let returned = if recursive { None } else { self.returned_shape(&pointees) };
        let has_slot = !recursive && returned.is_none() && self.sometimes(OddCalls, 20);
        if has_slot {
            let element = self.aggregate_type();
            let align = self.module.layout.abi_align(element);
            params.insert(0, Type::PTR);
            pointees.insert(0, Some(Shape { element, len: 1, align, writable: true }));
        }
        let ret = match returned {
            Some(_) => Type::PTR,
            None if has_slot => Type::Void,
            None => ret,
        };
        let variadic = self.sometimes(OddCalls, 10);
        let mut function = Function::declared(Signature { variadic, ..Signature::new(ret, params.clone()) });
        function.attrs = self.helper_attributes(ret, &params, &pointees, returned);
        let slot = pointees[0].filter(|_| has_slot);
        if let Some(shape) = slot {
            let attrs = function.attrs.param_mut(0);
            attrs.retain(|attribute| !matches!(attribute, Attribute::Typed(..)));
            attrs.insert(Attribute::Typed(TypeAttr::StructRet, shape.element));
        }
        let linkages =
            [(30, Linkage::Internal), (8, Linkage::External), (1, Linkage::Weak), (1, Linkage::WeakOdr)];
        let linkage = self.dice.weighted(&linkages);
        if linkage.is_local() && !variadic && self.dice.percent(20) {
            function.conv = CallingConv::FAST;
        }
        let id =
            self.module.add(Global::new(format!("h{}", self.helpers.len()), function).with_linkage(linkage));
        let mut helper = Helper { id, pointees, returned, cost: 0 };
        let is_repeated = self.dice.percent(12);

        self.begin_function(ret, &params, &helper.pointees);
        self.frame.returned = returned;
        if recursive {
            self.recursion(&helper, budget);
        } else {
            self.statements(budget);
            if let Some(shape) = slot {
                self.apart(|g| g.store_into(Object { base: Value::Arg(0), shape }));
            }
            self.finish();
        }
        helper.cost = self.frame.cost;
        self.module.function_mut(id).body = self.take_function().body;
        self.helpers.push(helper.clone());
        if is_repeated {
            self.repeat_helper(helper);
        } else if self.sometimes(OddCalls, 35) {
            self.apart(|g| g.wrap_helper(&helper));
        }
    }

    /// Adds a second function with the same code. Flags that are added later may set the two apart.
    fn repeat_helper(&mut self, helper: Helper) {
        let function = self.module.function(helper.id).clone();
        let linkage = if function.conv == CallingConv::C && self.dice.percent(40) {
            Linkage::External
        } else {
            Linkage::Internal
        };
        let id =
            self.module.add(Global::new(format!("h{}", self.helpers.len()), function).with_linkage(linkage));
        self.helpers.push(Helper { id, ..helper });
    }

    fn helper_attributes(
        &mut self,
        ret: Type,
        params: &[Type],
        pointees: &[Option<Shape>],
        returned: Option<Shape>,
    ) -> AttrList {
        let mut attrs = AttrList::new();
        let inlining =
            [(4, None), (3, Some(Attr::NoInline)), (1, Some(Attr::AlwaysInline)), (1, Some(Attr::OptSize))];
        attrs.function = self.dice.weighted(&inlining).into_iter().collect();
        if self.sometimes(Promises, 30) {
            attrs.function.insert(Attr::MustProgress);
        }
        attrs.ret = match returned {
            Some(shape) => self.pointer_attributes(shape, self.if_on(Promises, 50)),
            None if ret == Type::Void => Default::default(),
            None => self.risky_attributes(ret),
        };
        for (index, (&ty, pointee)) in params.iter().zip(pointees).enumerate() {
            let percent = self.if_on(Promises, 50);
            let mut set = pointee
                .map(|shape| self.pointer_attributes(shape, percent))
                .unwrap_or_else(|| self.risky_attributes(ty));
            if matches!(ty, Type::Int(..32)) && self.dice.percent(50) {
                set.insert(self.dice.pick(&[Attr::SignExt, Attr::ZeroExt]));
            }
            // A pointer into a copy would not outlive the call.
            if let Some(shape) =
                pointee.filter(|shape| shape.len <= 8 && returned.is_none() && self.dice.percent(20))
            {
                set.insert(Attribute::Typed(TypeAttr::ByVal, Type::array(shape.element, shape.len.into())));
                set.insert(Attribute::Align(shape.align));
            }
            *attrs.param_mut(index) = set;
        }
        if matches!(ret, Type::Int(..32)) && self.dice.percent(40) {
            attrs.ret.insert(self.dice.pick(&[Attr::SignExt, Attr::ZeroExt]));
        }
        attrs
    }

    /// `f(n, ...) = (n & 7) == 0 ? base : x op f(n - 1, ...)`
    fn recursion(&mut self, own: &Helper, budget: usize) {
        let ret = self.frame.ret;
        let fuel = Value::Arg(0);
        let (base, step) = (self.new_block("base"), self.new_block("step"));
        let result = self.operand(ret, 60);
        let left = self.build().binary_imm(BinOp::And, fuel, RECURSION_MASK);
        let done = self.build().icmp_imm(IntPredicate::Eq, left, 0);
        self.build().cond_br(done, base, step);
        self.frame.body.at_end(base).ret(Some(result));
        self.enter(step);
        self.frame.repeats = RECURSION_MASK as u32;
        self.statements(budget.saturating_sub(7));
        let less = self.build().binary_imm(BinOp::Sub, fuel, 1);
        let mut args = self.arguments(own);
        args[0] = less;
        let term = self.gathered_or_operand(Some(0), ret, 0);
        let mut result = self.emit_call(own.id, &args);
        if self.dice.percent(75) {
            let op = self.opcode_for(ret);
            result = self.binary(op, result, term);
        }
        self.build().ret(Some(result));
    }

    fn arguments(&mut self, helper: &Helper) -> Vec<Value> {
        let params = self.module.function(helper.id).signature.params.clone();
        let argument = |(ty, pointee): (Type, &Option<Shape>)| match *pointee {
            None => self.operand(ty, 25),
            Some(wanted) => {
                self.existing_object(|shape| shape.serves_as(wanted))
                    .unwrap_or_else(|| self.new_object(wanted))
                    .base
            }
        };
        let mut args: Vec<_> = params.into_iter().zip(&helper.pointees).map(argument).collect();
        if self.module.function(helper.id).signature.variadic {
            for _ in 0..self.dice.below(4) {
                let ty = self.dice.pick(&[Type::I32, Type::I64, Type::DOUBLE]);
                args.push(self.operand(ty, 50));
            }
        }
        args
    }

    /// A call whose convention and ABI attributes are the callee's.
    pub(super) fn emit_call(&mut self, callee: GlobalId, args: &[Value]) -> Value {
        let function = self.module.function(callee);
        let mut data = InstData::new(
            Op::Call,
            function.signature.ret,
            &[self.frame.body.constant(Constant::global(callee))],
        );
        data.operands.extend_from_slice(args);
        let site = data.site_mut();
        site.conv = function.conv;
        site.attrs = AttrList { function: Default::default(), ..function.attrs.clone() };
        // The callee's promises hold whether or not the call repeats them.
        if self.dice.percent(40) {
            for set in &mut site.attrs.params {
                set.retain(is_about_passing);
            }
            site.attrs
                .ret
                .retain(|attribute| matches!(attribute, Attribute::Flag(Attr::SignExt | Attr::ZeroExt)));
        }
        site.variadic_after = function.signature.variadic.then_some(function.signature.params.len() as u32);
        // A tail call promises that the callee can't reach the caller's locals.
        if args.iter().all(|&arg| arg.is_const() || !self.ty(arg).is_ptr()) && self.dice.percent(30) {
            site.tail = Some(TailKind::Tail);
        }
        let ty = data.ty;
        let call = self.build().insert(data);
        if ty == Type::Void { call.into() } else { self.offer(call.into()) }
    }

    pub(super) fn call(&mut self) {
        let affordable = COST_LIMIT.saturating_sub(self.frame.cost) / self.frame.repeats;
        let helpers: Vec<_> =
            self.helpers.iter().filter(|helper| helper.cost <= affordable).cloned().collect();
        match self.dice.pick_any(&helpers).filter(|_| !self.sometimes(ExternalCalls, 25)) {
            Some(helper) => self.call_helper(&helper),
            None if self.has(ExternalCalls) => self.call_outside(),
            None => {}
        }
    }

    /// Calls each helper that nothing calls yet.
    pub fn call_unused_helpers(&mut self) {
        let mut called = Vec::new();
        let bodies =
            self.module.bodies().map(|(id, body)| (Some(id), body)).chain([(None, &self.frame.body)]);
        for (caller, body) in bodies {
            called.extend(
                body.all_insts()
                    .filter_map(|inst| body.direct_callee(inst))
                    .filter(|&callee| Some(callee) != caller),
            );
        }
        for helper in self.helpers.clone().iter().filter(|helper| !called.contains(&helper.id)) {
            self.call_helper(helper);
        }
    }

    fn call_helper(&mut self, helper: &Helper) {
        let args = self.arguments(helper);
        self.frame.cost = self.frame.cost.saturating_add(helper.cost.saturating_mul(self.frame.repeats));
        let indirect = self.discipline != Discipline::Loose && self.dice.percent(10);
        let pointer = indirect.then(|| {
            let mut slot = Global::new("callee", irhound_ir::Variable::new(Constant::global(helper.id)));
            slot.linkage = self.dice.pick(&[Linkage::Internal, Linkage::External]);
            let slot = Constant::global(self.module.add(slot));
            let align = self.module.layout.abi_align(Type::PTR);
            let slot = self.frame.body.constant(slot);
            self.build().load(Type::PTR, slot, align)
        });
        let result = self.emit_call(helper.id, &args);
        if let (Value::Inst(call), Some(pointer)) = (result, pointer) {
            self.frame.body.set_operand(call, 0, pointer);
        }
        let has_slot = self.module.function(helper.id).attrs.param(0).typed(TypeAttr::StructRet).is_some();
        if let Some(shape) = helper.returned {
            self.apart(|g| g.use_pointer(Object { base: result, shape }));
        } else if let Some(shape) = helper.pointees[0].filter(|_| has_slot) {
            self.apart(|g| g.load_from(Object { base: args[0], shape }));
        }
    }

    /// A helper that code elsewhere can call as C does, without knowing what it needs behind pointers.
    pub(super) fn callable_helper(&mut self) -> Option<GlobalId> {
        let is_callable = |helper: &&Helper| {
            let function = self.module.function(helper.id);
            function.conv == CallingConv::C
                && !function.signature.variadic
                && helper.pointees.iter().all(Option::is_none)
        };
        let helpers: Vec<GlobalId> =
            self.helpers.iter().filter(is_callable).map(|helper| helper.id).collect();
        self.dice.pick_any(&helpers)
    }
}
