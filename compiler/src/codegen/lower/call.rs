//! Calls, returns, and the arrival of a function's own arguments.

use irhound_ir::{Attr, AttrSet, CallingConv, Inst, TailKind, Type, TypeAttr, Value};
use regalloc2::{PReg, RegClass};

use super::instruction::Typed;
use super::memory::Pointer;
use super::value::Val;
use super::varargs::Variadic;
use super::{Lowered, Lowerer, convention, unsupported};
use crate::analysis::effects;
use crate::codegen::abi::{Assignment, FloatPassing, Group, GroupRole, Slot};
use crate::codegen::instruction::{Access, Half};
use crate::codegen::lir::{Area, Call, CallManner, Callee, Exit, Op, Place, Ty, V};

/// What the function received besides its arguments.
#[derive(Default)]
pub struct Entry {
    /// Where to store a result that is too large for registers.
    pub result_address: Option<V>,
    pub variadic: Option<Variadic>,
}

/// Where the arguments and the result of one signature go.
pub struct Plan {
    pub passing: FloatPassing,
    pub groups: Vec<Group>,
    pub arguments: Assignment,
    pub ret: Type,
    /// `None` if the result is stored through a hidden first argument.
    pub results: Option<Vec<(Ty, Slot)>>,
    /// The bytes of stack arguments, if the callee removes them, so that it can pass more in a tail call.
    pub popped: Option<u32>,
}

const MAX_ARGUMENT_BYTES: u64 = 32 << 20;
const OUTGOING: Place = Place { area: Area::Outgoing, offset: 0 };
const POPPING_CONVENTIONS: [CallingConv; 2] = [convention::TAIL, convention::SWIFT_TAIL];

fn parts(groups: &[Group]) -> impl Iterator<Item = Ty> {
    groups.iter().flat_map(|group| group.parts.iter().copied())
}

impl Lowerer<'_> {
    /// The conventions beyond the AAPCS place values as C does, where [`convention`] allows them at all.
    fn plan_under(
        &self,
        conv: CallingConv,
        is_variadic: bool,
        params: impl Iterator<Item = (Type, AttrSet)>,
        ret: Type,
    ) -> Plan {
        let is_base = is_variadic || conv == CallingConv::ARM_AAPCS;
        let plan =
            self.plan(params, ret, if is_base { self.target.base_passing } else { FloatPassing::Hard });
        let pops = POPPING_CONVENTIONS.contains(&conv) && !is_variadic;
        Plan {
            popped: pops.then(|| plan.arguments.stack_bytes.next_multiple_of(self.target.stack_align)),
            ..plan
        }
    }

    fn plan(&self, params: impl Iterator<Item = (Type, AttrSet)>, ret: Type, passing: FloatPassing) -> Plan {
        let mut groups = Vec::new();
        self.groups(ret, &AttrSet::new(), passing, &mut groups);
        let returned = (self.target.assign)(&groups);
        let results = (returned.stack_bytes == 0).then(|| parts(&groups).zip(returned.slots).collect());
        groups.clear();
        if results.is_none() {
            let word = self.target.word;
            groups.push(Group::new(smallvec::smallvec![word], word.bytes(), GroupRole::ResultAddress));
        }
        for (ty, attrs) in params {
            self.groups(ty, &attrs, passing, &mut groups);
        }
        Plan { passing, arguments: (self.target.assign)(&groups), groups, ret, results, popped: None }
    }

    fn check_params<'s>(&self, params: impl Iterator<Item = (Type, &'s AttrSet)>) -> Lowered<()> {
        let mut bytes = 0u64;
        for (ty, attrs) in params {
            self.check_type(ty)?;
            if attrs.has(Attr::SwiftError) {
                return unsupported(Attr::SwiftError);
            }
            let passed = attrs.typed(TypeAttr::ByVal).unwrap_or(ty);
            if passed.is_scalable() {
                return unsupported(format!("the type {passed}"));
            }
            bytes = bytes.saturating_add(self.layout.alloc_size(passed));
        }
        if bytes > MAX_ARGUMENT_BYTES { unsupported("more than 32 MiB of arguments") } else { Ok(()) }
    }

    pub fn own_plan(&self) -> Lowered<Plan> {
        let (signature, attrs) = (&self.function.signature, &self.function.attrs);
        let params = signature.params.iter().enumerate().map(|(index, &ty)| (ty, attrs.param(index).clone()));
        self.check_params(signature.params.iter().enumerate().map(|(index, &ty)| (ty, attrs.param(index))))?;
        self.check_type(signature.ret)?;
        Ok(self.plan_under(self.function.conv, signature.variadic, params, signature.ret))
    }

    pub fn receive_arguments(&mut self) -> Lowered<()> {
        let plan = self.own_plan()?;
        let word = self.target.word;
        self.frame_mut().popped = plan.popped.unwrap_or(0);
        let mut slots = plan.arguments.slots.iter().copied();
        let mut values = Vec::new();
        for group in &plan.groups {
            let types = if group.parts.is_empty() { &[word] } else { &group.parts[..] };
            for (&ty, slot) in types.iter().zip(&mut slots) {
                values.push(match slot {
                    Slot::Reg(reg) => self.register_param(ty, reg),
                    Slot::Single(reg, half) => {
                        let double = self.register_param(Ty::F64, reg);
                        self.pure(Op::SingleOf(half), ty, &[double])
                    }
                    Slot::StackHalf(offset) => {
                        let from = Pointer::plain(self.frame_address(word, Area::Incoming, offset));
                        let bits = self.read(Access::U16, Ty::I32, from, 0);
                        self.pure(Op::Bitcast, ty, &[bits])
                    }
                    Slot::Stack(offset) => {
                        self.frame_mut().homes_arguments |= offset < 0;
                        let address = self.frame_address(word, Area::Incoming, offset);
                        if group.parts.is_empty() {
                            address
                        } else {
                            self.read(ty.access(), ty, Pointer::plain(address), 0)
                        }
                    }
                });
            }
        }
        if self.function.signature.variadic {
            self.entry.variadic = Some(self.receive_variadic(&plan.arguments));
        }
        let mut values = values.into_iter();
        self.entry.result_address = plan.results.is_none().then(|| values.next()).flatten();
        for (index, &ty) in self.function.signature.params.iter().enumerate() {
            let mut arg = self.unsplit(ty, plan.passing, &mut values);
            let attrs = self.function.attrs.param(index);
            // The stack can't give a copy more alignment than it has itself.
            if let Some((copied, align)) = attrs.typed(TypeAttr::ByVal).zip(attrs.align())
                && align.bytes() > self.target.stack_align.into()
            {
                let size = self.layout.alloc_size(copied);
                let from = self.address(&arg);
                let to = self.local(size, align.bytes());
                self.copy(Pointer::plain(to), Pointer::plain(from), size as u32);
                arg = self.pointer_value(to);
            }
            self.args.push(arg);
        }
        Ok(())
    }

    pub fn lower_return(&mut self, value: Option<Value>) -> Lowered<()> {
        let plan = self.own_plan()?;
        let val = value.map_or(Ok(Val::void()), |value| self.value(value))?;
        let mut values = Vec::new();
        match self.entry.result_address {
            Some(address) => self.store(&val, plan.ret, Pointer::plain(address)),
            None => self.split(&val, plan.ret, &self.function.attrs.ret, plan.passing, &mut values),
        }
        let placed =
            values.into_iter().zip(plan.results.into_iter().flatten().map(|(_, slot)| slot)).collect();
        let registers = self.fill_slots(placed, OUTGOING);
        self.exit(Exit::Return(registers));
        Ok(())
    }

    /// Stores the parts that go on the stack, and returns the contents of the registers.
    fn fill_slots(&mut self, placed: Vec<(V, Slot)>, stack: Place) -> Vec<(V, PReg)> {
        let mut registers = Vec::new();
        for &(value, slot) in &placed {
            let other_half =
                |reg, half| placed.iter().find(|it| it.1 == Slot::Single(reg, half)).map(|it| it.0);
            match slot {
                Slot::Reg(reg) => registers.push((value, reg)),
                Slot::Single(reg, Half::Low) => {
                    registers.extend(other_half(reg, Half::High).is_none().then_some((value, reg)))
                }
                Slot::Single(reg, Half::High) => {
                    let low = other_half(reg, Half::Low).unwrap_or(value);
                    registers.push((self.pure(Op::JoinSingles, Ty::F64, &[low, value]), reg));
                }
                Slot::Stack(offset) | Slot::StackHalf(offset) => {
                    let to = Pointer::plain(self.argument_address(stack, offset));
                    let (access, value) = match slot {
                        Slot::StackHalf(_) => (Access::U16, self.float_bits(value).low()),
                        _ => (self.ty(value).access(), value),
                    };
                    self.write(access, value, to, 0);
                }
            }
        }
        registers
    }

    /// `values` has one for each part, and a pointer for each `byval` copy.
    pub fn pass(&mut self, plan: &Plan, callee: Callee<V>, values: Vec<V>, stack: Place) -> Call {
        let sizes = plan.groups.iter().flat_map(|group| {
            let copied = if let GroupRole::Memory(size) = group.role { Some(size) } else { None };
            std::iter::repeat_n(copied, group.parts.len().max(1))
        });
        let mut placed = Vec::new();
        for ((value, &slot), copied) in values.into_iter().zip(&plan.arguments.slots).zip(sizes) {
            match (copied, slot) {
                (Some(size), Slot::Stack(offset)) => {
                    self.pass_copy(Pointer::plain(value), size, offset, stack, &mut placed)
                }
                _ => placed.push((value, slot)),
            }
        }
        // A callee that pops may move the stack pointer for a tail call, so an unwinder needs the frame pointer.
        self.frame_mut().is_dynamic |= plan.popped.is_some() && stack.area == Area::Outgoing;
        let manner = CallManner { popped: plan.popped.unwrap_or(0), checkpoint: None };
        Call { callee, args: self.fill_slots(placed, stack), results: Vec::new(), manner }
    }

    fn pass_copy(
        &mut self,
        from: Pointer,
        size: u32,
        offset: i32,
        stack: Place,
        placed: &mut Vec<(V, Slot)>,
    ) {
        let in_registers = size.min(offset.min(0).unsigned_abs());
        for start in (0..in_registers).step_by(4) {
            let from = self.advanced(from, start.into());
            let word = self.load(Type::Int(8 * (size - start).min(4)), from);
            let reg = PReg::new((offset + 16 + start as i32) as usize / 4, RegClass::Int);
            placed.push((word.int().low(), Slot::Reg(reg)));
        }
        let to = Pointer::plain(self.argument_address(stack, offset.max(0)));
        let from = self.advanced(from, in_registers.into());
        self.copy(to, from, size - in_registers);
    }

    fn invoke(&mut self, plan: &Plan, callee: Callee<V>, mut values: Vec<V>, checkpoint: Option<u32>) -> Val {
        let result_address =
            plan.results.is_none().then(|| self.scratch_slot(self.layout.alloc_size(plan.ret)));
        values.splice(0..0, result_address);
        let frame = self.frame_mut();
        frame.outgoing = frame.outgoing.max(plan.arguments.stack_bytes);
        let mut call = self.pass(plan, callee, values, OUTGOING);
        call.manner.checkpoint = checkpoint;
        let slots = plan.results.as_deref().unwrap_or_default();
        let mut types = Vec::new();
        for &(ty, slot) in slots {
            if let Slot::Reg(reg) | Slot::Single(reg, _) = slot
                && !call.results.contains(&reg)
            {
                call.results.push(reg);
                types.push(if slot == Slot::Reg(reg) { ty } else { Ty::F64 });
            }
        }
        let registers = call.results.clone();
        let received = self.call(call, &types);
        let part = |&(ty, slot): &(Ty, Slot)| {
            let (Slot::Reg(reg) | Slot::Single(reg, _)) = slot else { return None };
            let value = received[registers.iter().position(|&it| it == reg)?];
            Some(if let Slot::Single(_, half) = slot {
                self.pure(Op::SingleOf(half), ty, &[value])
            } else {
                value
            })
        };
        let values: Vec<_> = slots.iter().filter_map(part).collect();
        match result_address {
            Some(address) => self.load(plan.ret, Pointer::plain(address)),
            None => self.unsplit(plan.ret, plan.passing, &mut values.into_iter()),
        }
    }

    /// Calls a function of the C library.
    pub fn call_library(&mut self, name: &str, args: &[Typed], ret: Type) -> Val {
        self.call_runtime(name, args, ret, FloatPassing::Hard)
    }

    /// Calls a helper of the compiler's runtime.
    pub fn call_helper(&mut self, name: &str, args: &[Typed], ret: Type) -> Val {
        self.call_runtime(name, args, ret, self.target.base_passing)
    }

    fn call_runtime(&mut self, name: &str, args: &[Typed], ret: Type, passing: FloatPassing) -> Val {
        let plan = self.plan(args.iter().map(|(_, ty)| (*ty, AttrSet::new())), ret, passing);
        let mut values = Vec::new();
        for (val, ty) in args.iter() {
            self.split(val, *ty, &AttrSet::new(), passing, &mut values);
        }
        let callee = Callee::Direct(self.symbols.runtime(name).into());
        self.invoke(&plan, callee, values, None)
    }

    /// The attributes of an argument, from the call and from the callee.
    fn argument_attrs(&self, call: Inst, index: usize) -> AttrSet {
        let sets = effects::call_attributes(self.module, self.body, call).map(|attrs| attrs.param(index));
        sets.filter(|set| !set.is_empty())
            .cloned()
            .reduce(|site, callee| callee.iter().chain(site.iter()).cloned().collect())
            .unwrap_or_default()
    }

    pub fn call_plan(&self, call: Inst) -> Lowered<Plan> {
        self.check_call_convention(call)?;
        let data = &self.body[call];
        let params = data
            .args()
            .iter()
            .enumerate()
            .map(|(index, &arg)| (self.body.ty(arg), self.argument_attrs(call, index)));
        let params: Vec<_> = params.collect();
        self.check_params(params.iter().map(|(ty, attrs)| (*ty, attrs)))?;
        self.check_type(data.ty)?;
        Ok(self.plan_under(
            data.site().conv,
            data.site().variadic_after.is_some(),
            params.into_iter(),
            data.ty,
        ))
    }

    pub fn call_operands(&mut self, call: Inst, plan: &Plan) -> Lowered<(Callee<V>, Vec<V>)> {
        let callee = match self.body.direct_callee(call) {
            Some(id) if self.module[id].name().starts_with("llvm.") => {
                return unsupported(self.module[id].name());
            }
            Some(id) if self.module[id].as_function().is_some() => Callee::Direct(id.into()),
            _ => {
                let target = self.value(self.body[call].operands[0])?;
                Callee::Indirect(self.address(&target))
            }
        };
        let mut values = Vec::new();
        for (index, (val, ty)) in self.operands(call)?.iter().enumerate() {
            self.split(val, *ty, &self.argument_attrs(call, index), plan.passing, &mut values);
        }
        Ok((callee, values))
    }

    pub fn lower_call(&mut self, call: Inst) -> Lowered<Val> {
        if self.body[call].site().tail == Some(TailKind::MustTail) {
            return unsupported("this form of musttail");
        }
        let returns_twice = effects::call_has(self.module, self.body, call, Attr::ReturnsTwice);
        let checkpoint = returns_twice.then_some(self.frame.checkpoints);
        self.frame_mut().checkpoints += u32::from(returns_twice);
        let plan = self.call_plan(call)?;
        let (callee, values) = self.call_operands(call, &plan)?;
        Ok(self.invoke(&plan, callee, values, checkpoint))
    }
}
