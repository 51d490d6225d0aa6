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
    id: GlobalId,
    /// For each parameter that is a pointer, what it points to.
    pointees: Vec<Option<Shape>>,
    cost: u32,
}

/// How deep a recursive function goes, at most.
const RECURSION_MASK: i128 = 7;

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
        let mut function = Function::declared(Signature::new(ret, params.clone()));
        function.attrs = self.helper_attributes(ret, &params, &pointees);
        let linkages =
            [(30, Linkage::Internal), (8, Linkage::External), (1, Linkage::Weak), (1, Linkage::WeakOdr)];
        let linkage = self.dice.weighted(&linkages);
        if linkage.is_local() && self.dice.percent(20) {
            function.conv = CallingConv::FAST;
        }
        let id =
            self.module.add(Global::new(format!("h{}", self.helpers.len()), function).with_linkage(linkage));
        let (mut helper, is_repeated) = (Helper { id, pointees, cost: 0 }, self.dice.percent(12));

        self.begin_function(ret, &params, &helper.pointees);
        if recursive {
            self.recursion(&helper, budget);
        } else {
            self.statements(budget);
            self.finish();
        }
        helper.cost = self.frame.cost;
        self.module.function_mut(id).body = self.take_function().body;
        self.helpers.push(helper.clone());
        if is_repeated {
            self.repeat_helper(helper);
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

    fn helper_attributes(&mut self, ret: Type, params: &[Type], pointees: &[Option<Shape>]) -> AttrList {
        let mut attrs = AttrList::new();
        let inlining =
            [(4, None), (3, Some(Attr::NoInline)), (1, Some(Attr::AlwaysInline)), (1, Some(Attr::OptSize))];
        attrs.function = self.dice.weighted(&inlining).into_iter().collect();
        if self.sometimes(Promises, 30) {
            attrs.function.insert(Attr::MustProgress);
        }
        attrs.ret = self.risky_attributes(ret);
        for (index, (&ty, pointee)) in params.iter().zip(pointees).enumerate() {
            let percent = self.if_on(Promises, 50);
            let mut set = pointee
                .map(|shape| self.pointer_attributes(shape, percent))
                .unwrap_or_else(|| self.risky_attributes(ty));
            if matches!(ty, Type::Int(..32)) && self.dice.percent(50) {
                set.insert(self.dice.pick(&[Attr::SignExt, Attr::ZeroExt]));
            }
            if let Some(shape) = pointee.filter(|shape| shape.len <= 8 && self.dice.percent(20)) {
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
        let (ret, fuel) = (self.frame.ret, Value::Arg(0));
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
                let fits = |shape: Shape| {
                    shape.element == wanted.element
                        && shape.len >= wanted.len
                        && shape.align >= wanted.align
                        && shape.writable
                };
                self.existing_object(fits).unwrap_or_else(|| self.new_object(wanted)).base
            }
        };
        params.into_iter().zip(&helper.pointees).map(argument).collect()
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
        site.variadic_after = function.signature.variadic.then_some(function.signature.params.len() as u32);
        // A tail call promises that the callee can't reach the caller's locals.
        if args.iter().all(|&arg| arg.is_const() || !self.ty(arg).is_ptr()) && self.dice.percent(30) {
            site.tail = Some(TailKind::Tail);
        }
        let (ty, call) = (data.ty, self.build().insert(data));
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
            let (slot, align) =
                (Constant::global(self.module.add(slot)), self.module.layout.abi_align(Type::PTR));
            let slot = self.frame.body.constant(slot);
            self.build().load(Type::PTR, slot, align)
        });
        if let (Value::Inst(call), Some(pointer)) = (self.emit_call(helper.id, &args), pointer) {
            self.frame.body.set_operand(call, 0, pointer);
        }
    }

    /// A helper that code elsewhere can call as C does, without knowing what it needs behind pointers.
    pub(super) fn callable_helper(&mut self) -> Option<GlobalId> {
        let is_callable = |helper: &&Helper| {
            self.module.function(helper.id).conv == CallingConv::C
                && helper.pointees.iter().all(Option::is_none)
        };
        let helpers: Vec<GlobalId> =
            self.helpers.iter().filter(is_callable).map(|helper| helper.id).collect();
        self.dice.pick_any(&helpers)
    }
}
