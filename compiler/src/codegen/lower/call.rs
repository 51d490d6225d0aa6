//! Calls, returns, and the arrival of a function's own arguments.

use irhound_ir::{Attr, AttrSet, CallingConv, Inst, Op as IrOp, TailKind, Type, TypeAttr, Value};
use regalloc2::{PReg, RegClass};

use super::instruction::Typed;
use super::memory::Pointer;
use super::stack::MAX_FRAME_AREA;
use super::value::Val;
use super::varargs::Variadic;
use super::{Lowered, Lowerer, unsupported};
use crate::analysis::effects;
use crate::codegen::abi::{Assignment, FloatPassing, Group, GroupRole, Slot};
use crate::codegen::lir::{Area, Call, Callee, Exit, Op, Ty, V};
use crate::codegen::machine::Half;

/// What the function received besides its arguments.
#[derive(Default)]
pub struct Entry {
    /// Where to store a result that is too large for registers.
    result_address: Option<V>,
    pub variadic: Option<Variadic>,
}

/// Where the arguments and the result of one signature go.
struct Plan {
    passing: FloatPassing,
    groups: Vec<Group>,
    arguments: Assignment,
    ret: Type,
    /// `None` if the result is stored through a hidden first argument.
    results: Option<Vec<(Ty, Slot)>>,
}

fn parts(groups: &[Group]) -> impl Iterator<Item = Ty> {
    groups.iter().flat_map(|group| group.parts.iter().copied())
}

impl Lowerer<'_> {
    fn passing(&self, conv: CallingConv, is_variadic: bool) -> Lowered<FloatPassing> {
        match conv {
            CallingConv::ARM_AAPCS => Ok(self.target.base_passing),
            CallingConv::C | CallingConv::FAST | CallingConv::COLD | CallingConv::ARM_AAPCS_VFP => {
                Ok(if is_variadic { self.target.base_passing } else { FloatPassing::Hard })
            }
            _ => unsupported(format!("the calling convention {conv}")),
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
            groups.push(Group {
                parts: smallvec::smallvec![word],
                align: word.bytes(),
                role: GroupRole::ResultAddress,
            });
        }
        params.for_each(|(ty, attrs)| self.groups(ty, &attrs, passing, &mut groups));
        Plan { passing, arguments: (self.target.assign)(&groups), groups, ret, results }
    }

    fn check_param(&self, ty: Type, attrs: &AttrSet) -> Lowered<()> {
        let is_huge = |ty: Type| ty.is_scalable() || self.layout.alloc_size(ty) > MAX_FRAME_AREA >> 8;
        if attrs.typed(TypeAttr::ByVal).is_some_and(is_huge) {
            return unsupported("a byval argument of that size");
        }
        let odd = [Attr::Nest, Attr::SwiftSelf, Attr::SwiftError, Attr::SwiftAsync]
            .into_iter()
            .find(|&it| attrs.has(it));
        odd.map_or_else(|| self.check_type(ty), unsupported)
    }

    fn own_plan(&self) -> Lowered<Plan> {
        let (signature, attrs) = (&self.function.signature, &self.function.attrs);
        let params =
            || signature.params.iter().enumerate().map(|(index, &ty)| (ty, attrs.param(index).clone()));
        params().try_for_each(|(ty, attrs)| self.check_param(ty, &attrs))?;
        self.check_type(signature.ret)?;
        Ok(self.plan(params(), signature.ret, self.passing(self.function.conv, signature.variadic)?))
    }

    pub fn receive_arguments(&mut self) -> Lowered<()> {
        let (plan, word) = (self.own_plan()?, self.target.word);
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
                let (from, to) = (self.address(&arg), self.local(size, align.bytes()));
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
        let registers = self.fill_slots(placed, Area::Outgoing);
        self.exit(Exit::Return(registers));
        Ok(())
    }

    /// Stores the parts that go on the stack, and returns the contents of the registers.
    fn fill_slots(&mut self, placed: Vec<(V, Slot)>, area: Area) -> Vec<(V, PReg)> {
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
                Slot::Stack(offset) => {
                    let to = Pointer::plain(self.builder.frame_address(self.target.word, area, offset));
                    self.write(self.ty(value).access(), value, to, 0);
                }
            }
        }
        registers
    }

    /// `values` has one for each part, and a pointer for each `byval` copy.
    fn pass(&mut self, plan: &Plan, callee: Callee<V>, values: Vec<V>, area: Area) -> Call {
        let sizes = plan.groups.iter().flat_map(|group| {
            let copied = if let GroupRole::Memory(size) = group.role { Some(size) } else { None };
            std::iter::repeat_n(copied, group.parts.len().max(1))
        });
        let mut placed = Vec::new();
        for ((value, &slot), copied) in values.into_iter().zip(&plan.arguments.slots).zip(sizes) {
            match (copied, slot) {
                (Some(size), Slot::Stack(offset)) => {
                    self.pass_copy(Pointer::plain(value), size, offset, area, &mut placed)
                }
                _ => placed.push((value, slot)),
            }
        }
        Call { callee, args: self.fill_slots(placed, area), results: Vec::new() }
    }

    fn pass_copy(&mut self, from: Pointer, size: u32, offset: i32, area: Area, placed: &mut Vec<(V, Slot)>) {
        let in_registers = size.min(offset.min(0).unsigned_abs());
        for start in (0..in_registers).step_by(4) {
            let from = self.advanced(from, start.into());
            let word = self.load(Type::Int(8 * (size - start).min(4)), from);
            let reg = PReg::new((offset + 16 + start as i32) as usize / 4, RegClass::Int);
            placed.push((word.int().low(), Slot::Reg(reg)));
        }
        let to = Pointer::plain(self.builder.frame_address(self.target.word, area, offset.max(0)));
        let from = self.advanced(from, in_registers.into());
        self.copy(to, from, size - in_registers);
    }

    fn invoke(&mut self, plan: &Plan, callee: Callee<V>, mut values: Vec<V>) -> Val {
        let result_address =
            plan.results.is_none().then(|| self.scratch_slot(self.layout.alloc_size(plan.ret)));
        values.splice(0..0, result_address);
        let frame = self.frame_mut();
        frame.outgoing = frame.outgoing.max(plan.arguments.stack_bytes);
        let mut call = self.pass(plan, callee, values, Area::Outgoing);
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
        args.iter().for_each(|(val, ty)| self.split(val, *ty, &AttrSet::new(), passing, &mut values));
        let callee = Callee::Direct(self.symbols.runtime(name).into());
        self.invoke(&plan, callee, values)
    }

    /// The attributes of an argument, from the call and from the callee.
    fn argument_attrs(&self, call: Inst, index: usize) -> AttrSet {
        let sets = effects::call_attributes(self.module, self.body, call).map(|attrs| attrs.param(index));
        sets.filter(|set| !set.is_empty())
            .cloned()
            .reduce(|site, callee| callee.iter().chain(site.iter()).cloned().collect())
            .unwrap_or_default()
    }

    fn call_plan(&self, call: Inst) -> Lowered<Plan> {
        let data = &self.body[call];
        let params = data
            .args()
            .iter()
            .enumerate()
            .map(|(index, &arg)| (self.body.ty(arg), self.argument_attrs(call, index)));
        let params: Vec<_> = params.collect();
        params.iter().try_for_each(|(ty, attrs)| self.check_param(*ty, attrs))?;
        self.check_type(data.ty)?;
        Ok(self.plan(
            params.into_iter(),
            data.ty,
            self.passing(data.site().conv, data.site().variadic_after.is_some())?,
        ))
    }

    fn call_operands(&mut self, call: Inst, plan: &Plan) -> Lowered<(Callee<V>, Vec<V>)> {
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
        if effects::call_has(self.module, self.body, call, Attr::ReturnsTwice) {
            return unsupported(Attr::ReturnsTwice);
        }
        let plan = self.call_plan(call)?;
        let (callee, values) = self.call_operands(call, &plan)?;
        Ok(self.invoke(&plan, callee, values))
    }

    /// Ends the block with a jump to the callee, if `inst` is a call that can be one.
    pub fn try_tail_call(&mut self, inst: Inst) -> Lowered<bool> {
        let (body, data) = (self.body, &self.body[inst]);
        let is_forced = data.site().tail == Some(TailKind::MustTail) && !self.function.signature.variadic;
        let returns_it = |next: Inst| {
            body[next].op == IrOp::Ret && body[next].operands.iter().all(|&it| it == inst.into())
        };
        let is_wanted = is_forced || self.optimize && data.site().tail == Some(TailKind::Tail);
        if data.op != IrOp::Call || !is_wanted || !body.next_inst(inst).is_some_and(returns_it) {
            return Ok(false);
        }
        let (plan, own) = (self.call_plan(inst)?, self.own_plan()?);
        let extends_alike = [Attr::SignExt, Attr::ZeroExt]
            .iter()
            .all(|&it| self.function.attrs.ret.has(it) == data.site().attrs.ret.has(it));
        let has_copies = plan.groups.iter().any(|group| group.parts.is_empty());
        let needs_no_frame = plan.arguments.stack_bytes == 0 && !has_copies && plan.results.is_some();
        if !(is_forced || needs_no_frame && extends_alike && plan.passing == own.passing) {
            return Ok(false);
        }
        let (callee, mut values) = self.call_operands(inst, &plan)?;
        values.splice(0..0, self.entry.result_address.filter(|_| plan.results.is_none()));
        // The originals of copies may lie in the very area that is about to be overwritten.
        let roles =
            plan.groups.iter().flat_map(|group| std::iter::repeat_n(group.role, group.parts.len().max(1)));
        for (value, role) in values.iter_mut().zip(roles) {
            if let GroupRole::Memory(size) = role {
                let spare = self.scratch_slot(size.into());
                self.copy(Pointer::plain(spare), Pointer::plain(std::mem::replace(value, spare)), size);
            }
        }
        let call = self.pass(&plan, callee, values, Area::Incoming);
        self.exit(Exit::TailCall(call));
        Ok(true)
    }
}
