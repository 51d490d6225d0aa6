//! Calls and returns.

use std::borrow::Cow;
use std::ops::Range;

use cranelift_entity::EntityRef;
use irhound_ir::{Flags, TailKind, Type};
use smallvec::SmallVec;

use super::{Frame, Interpreter, State};
use crate::Choice;
use crate::decode::{Call, Callee, Code, Contract, Implementation, Instruction, Place, fits};
use crate::libc::Routine;
use crate::memory::{Access, CallRules, Kind, Life, PointerRules};
use crate::stop::{Result, UbKind, require_defined, undefined};
use crate::undecided::{Limit, Undecided};
use crate::value::lane::Cell;
use crate::value::shape::{Operand, Shapes};

/// The most registers that all frames together may have.
const MOST_REGISTERS: usize = 1 << 24;

/// What has to be checked and undone when a call ends.
pub(super) struct Activation<'p> {
    /// Those of the call site and of the callee.
    pub contracts: [&'p Contract; 2],
    /// What the calls around this one have promised.
    pub outer: CallRules,
    pub stack_height: usize,
    /// The caller's stack objects, if this is a `tail` call.
    pub hidden: Range<usize>,
    pub is_guarded: bool,
    birth: u64,
    /// Whether `nocreateundeforpoison` leaves the result no excuse.
    owes_defined_result: bool,
    /// The argument that is promised to be the result.
    returned: Option<Cell>,
    /// Where a variadic function's further arguments lie.
    pub variadic: Cell,
}

/// Each argument's position among all arguments' cells.
pub(super) fn spans(places: &[Place]) -> impl Iterator<Item = (Type, Range<usize>)> {
    places.iter().scan(0, |end, place| {
        let start = std::mem::replace(end, *end + place.count as usize);
        Some((place.ty, start..*end))
    })
}

/// The places of arguments that come from outside the program.
pub(super) fn places_of(shapes: Shapes, types: &[Type]) -> Result<SmallVec<[Place; 8]>> {
    types.iter().map(|&ty| Ok(Place { ty: shapes.fixed(ty), first: 0, count: shapes.cells(ty)? })).collect()
}

pub(super) fn split<'a>(
    shapes: Shapes,
    places: &[Place],
    cells: &'a [Cell],
) -> impl Iterator<Item = Operand<'a>> {
    spans(places).map(move |(ty, span)| shapes.operand(ty, &cells[span]))
}

impl<'p, 'm> Interpreter<'p, 'm> {
    #[inline]
    pub(super) fn gather_arguments(&mut self, places: &[Place]) {
        let base = self.frame().base;
        let State { arguments, registers, .. } = &mut *self.state;
        arguments.clear();
        places.iter().for_each(|place| arguments.extend_from_slice(&registers[place.within(base)]));
    }

    pub(super) fn call(
        &mut self,
        instruction: &'p Instruction<'m>,
        call: &'p Call,
        operands: &[Place],
    ) -> Result<()> {
        let callee = match call.direct {
            Some(id) => self.callee(id),
            None => {
                let pointer = self.cells(operands[0])[0];
                if let Some(foreign) = call.foreign.as_deref().filter(|_| self.is_from_outside(pointer)) {
                    return self.call_foreign(instruction, &call.contract, foreign, operands);
                }
                let callee = self.function_at(pointer)?;
                let site = self.program.site(instruction.origin).expect("an instruction has a site");
                let body = self.program.module[site.function].body().expect("the caller is defined");
                if !fits(body, site.inst, callee.function) {
                    return undefined(
                        UbKind::BadCall,
                        "the call doesn't have its callee's type or convention",
                    );
                }
                if !crate::decode::agrees_on_abi(instruction.data, callee.function) {
                    return Err(Undecided::Promise(
                        "the rule that a call repeats its callee's ABI attributes",
                    )
                    .into());
                }
                self.check_callees(instruction, callee)?;
                callee
            }
        };
        let places = self.passed_places(instruction, callee, &operands[1..])?;
        self.gather_arguments(&places);
        self.call_gathered(instruction, &call.contract, callee, &places)
    }

    pub(super) fn call_gathered(
        &mut self,
        instruction: &'p Instruction<'m>,
        site: &'p Contract,
        callee: &'p Callee<'m>,
        places: &[Place],
    ) -> Result<()> {
        let is_tail = matches!(instruction.data.site().tail, Some(TailKind::Tail | TailKind::MustTail));
        if self.begin_call(callee, site, places, is_tail, instruction.flags)? {
            self.finish_call(instruction);
        }
        Ok(())
    }

    /// The arguments. An external function is also shown the operands of bundles that a compiler has to keep.
    pub(super) fn passed_places<'a>(
        &mut self,
        call: &Instruction,
        callee: &Callee,
        operands: &'a [Place],
    ) -> Result<Cow<'a, [Place]>> {
        let (arguments, mut bundled) = operands.split_at(call.data.args().len());
        let mut places = Cow::Borrowed(arguments);
        for (tag, values) in call.data.bundles() {
            let own;
            (own, bundled) = bundled.split_at(values.len());
            match (tag.as_str(), &callee.implementation) {
                (tag, _) if crate::decode::UNSEEN_BUNDLES.contains(&tag) => {}
                // The bundle makes the call read memory, whatever its callee promises.
                (_, Implementation::Stub) if !callee.contract.rules.effects.other.contains(Access::READ) => {
                    return crate::stop::unsupported(
                        "an operand bundle on a call of a function that doesn't read all memory",
                    );
                }
                (_, Implementation::Stub) => {
                    self.scratch.notes.relied_on = Some("an operand bundle");
                    places.to_mut().extend(own);
                }
                ("deopt", _) => {
                    self.scratch.notes.left_open = Some("inlining changes the `deopt` bundles inside a call")
                }
                _ => {}
            }
        }
        Ok(places)
    }

    fn finish_call(&mut self, instruction: &Instruction) {
        if !instruction.flags.is_empty() {
            self.hold_arguments_to_flags(instruction);
            self.apply_fast_math(instruction.flags, instruction.result.ty, instruction.origin);
        }
        self.complete(instruction);
    }

    /// Calls with `state.arguments` and runs to the end, leaving the result in `state.result`.
    pub(super) fn call_to_end(&mut self, callee: &'p Callee<'m>, places: &[Place]) -> Result<()> {
        let depth = self.frames.len();
        self.with_instrumentation(|this| {
            if !this.begin_call(callee, &callee.contract, places, false, Flags::NONE)? {
                this.frames[depth].returns_to_code = false;
            }
            this.execute(depth)
        })
    }

    /// Whether the input has put an unknown function in the place of this one.
    fn is_replaced(&self, callee: &Callee, site: &Contract) -> Result<bool> {
        if self.input.choices.is_empty() {
            return Ok(false);
        }
        let is_from_outside = self.frames.is_empty();
        let is_replaceable = match callee.implementation {
            Implementation::Library(_) => !is_from_outside && self.is_no_builtin_call(callee),
            _ => callee.is_replaceable,
        };
        if !is_replaceable || !self.input.has(&Choice::Replaced(callee.name.clone())) {
            return Ok(false);
        }
        // Its body is gone then, so where that runs, a recursive call reaches it too.
        if is_from_outside {
            return if self.is_source() {
                undefined(UbKind::BrokenPromise, "the outside calls a function that it has replaced")
            } else {
                Ok(false)
            };
        }
        let is_always_inlined = site.is_always_inlined || callee.contract.is_always_inlined;
        // The compiler may inline this body or leave the call, so the source can rely on neither.
        if is_always_inlined && self.is_source() {
            return undefined(UbKind::BrokenPromise, "an `alwaysinline` function is replaced");
        }
        Ok(!is_always_inlined)
    }

    /// Calls with `state.arguments`. Tells whether the call is already over; if not, it has a frame.
    fn begin_call(
        &mut self,
        callee: &'p Callee<'m>,
        site: &'p Contract,
        places: &[Place],
        is_tail: bool,
        flags: Flags,
    ) -> Result<bool> {
        let is_replaced = self.is_replaced(callee, site)?;
        let is_other_stream = matches!(callee.implementation, Implementation::Library(Routine::Stream(_)))
            && !self.is_given_standard_stream();
        let implementation =
            if is_replaced || is_other_stream { &Implementation::Stub } else { &callee.implementation };
        if let Implementation::Unsupported(reason) = implementation {
            return Err(reason.clone().into());
        }
        let is_given_defined =
            callee.contract.makes_no_poison && self.state.arguments.iter().all(|cell| cell.is_known());
        let mut activation = self.activate((callee, implementation), site, places, is_tail)?;
        activation.owes_defined_result = is_given_defined;
        self.state.result.clear();
        let ret = callee.function.signature.ret;
        let outcome = match implementation {
            Implementation::Code(code) => return self.push_frame(callee, code, activation).map(|()| false),
            Implementation::Hook(hook) => self.call_hook(*hook, ret, places, &activation),
            _ => self.without_instrumentation(|this| match implementation {
                Implementation::Library(routine) => {
                    this.call_library(*routine, callee, places, flags, &activation)
                }
                Implementation::Wrapped(wrapper, routine) => {
                    this.call_library(*routine, callee, places, flags, &activation)?;
                    this.label_result(*wrapper)
                }
                Implementation::Allocator(allocator) => this.call_allocator(allocator, places, ret.is_ptr()),
                _ => this.call_external(callee, places, &activation),
            }),
        };
        if let Err(stop) = outcome {
            if stop.leaves_calls() {
                self.abandon(&activation, &stop)?;
            }
            return Err(stop);
        }
        self.deactivate(callee.function.signature.ret, &activation)?;
        Ok(true)
    }

    fn activate(
        &mut self,
        (callee, implementation): (&'p Callee<'m>, &Implementation),
        site: &'p Contract,
        places: &[Place],
        is_tail: bool,
    ) -> Result<Activation<'p>> {
        let contracts = [site, &callee.contract];
        self.keep_argument_promises(places, contracts)?;
        let stack_height = self.state.memory.stack_height();
        let mut variadic = Cell::plain(0);
        let has_pointers = places.iter().any(|place| place.ty.scalar().is_ptr());
        if has_pointers {
            self.copy_by_value(places, contracts)?;
        }
        if callee.function.signature.variadic && callee.function.body.is_some() {
            variadic = self.store_variadic(places, callee.function, site)?;
        }
        let hidden = if is_tail { self.hide_stack(stack_height) } else { 0..0 };
        let returned = site.returned.or(callee.contract.returned).and_then(|index| spans(places).nth(index));
        let returned =
            returned.filter(|(_, span)| span.len() == 1).map(|(_, span)| self.state.arguments[span.start]);

        let outer = self.state.memory.active_rules();
        let mut rules = site.rules.and(callee.contract.rules);
        if self.watches_writes {
            rules.watched |= Access::WRITE;
        }
        if self.devices.is_some() || self.watch.is_on() {
            rules.watched = Access::all();
        }
        // The models are right by definition, whatever attributes a pass gives their declarations.
        let is_trusted = matches!(
            implementation,
            Implementation::Library(_)
                | Implementation::Wrapped(..)
                | Implementation::Hook(_)
                | Implementation::Allocator(_)
        ) && self.role == crate::Role::Target;
        let is_guarded = !is_trusted && (has_pointers || rules != CallRules::NONE);
        if is_guarded {
            self.guard_call(rules, places, contracts);
        }
        Ok(Activation {
            contracts,
            outer,
            stack_height,
            hidden,
            is_guarded,
            birth: self.state.memory.now(),
            owes_defined_result: false,
            returned,
            variadic,
        })
    }

    /// Holds all accesses to the rules and the contracts, until the memory leaves the call.
    pub(super) fn guard_call(&mut self, rules: CallRules, places: &[Place], contracts: [&Contract; 2]) {
        let State { memory, arguments, .. } = &mut *self.state;
        memory.enter_call(rules);
        for (index, (ty, span)) in spans(places).enumerate().filter(|(_, (ty, _))| ty.scalar().is_ptr()) {
            let [at_site, at_callee] = contracts.map(|contract| contract.parameter(index));
            let pointer_rules = at_site.rules.and(at_callee.rules);
            let initializes =
                if at_callee.initializes.is_empty() { &at_site.initializes } else { &at_callee.initializes };
            if pointer_rules != PointerRules::NONE
                || !initializes.is_empty()
                || rules.effects.argument != rules.effects.other
            {
                let stride = self.program.shapes.scalar(ty).cells() as usize;
                for pointer in arguments[span].iter_mut().step_by(stride).filter(|pointer| pointer.is_known())
                {
                    *pointer = memory.tag_argument(*pointer, pointer_rules, initializes);
                    if self.role == crate::Role::Source
                        && pointer_rules.no_alias
                        && let Some(size) = at_site.promises.writable_bytes(&at_callee.promises)
                    {
                        memory.claim_as_written(*pointer, size);
                    }
                }
            }
        }
        self.watch_writable(places, contracts);
    }

    /// Hides the current function's stack objects below `height`, for a `tail` call.
    pub(super) fn hide_stack(&mut self, height: usize) -> Range<usize> {
        let own = self.frame().activation.stack_height..height;
        self.state.memory.change_stack(own.clone(), Life::Live, Life::Hidden);
        own
    }

    fn copy_by_value(&mut self, places: &[Place], contracts: [&Contract; 2]) -> Result<()> {
        for (index, (_, span)) in spans(places).enumerate() {
            let Some((size, align)) =
                contracts.iter().filter_map(|contract| contract.parameter(index).copy).max()
            else {
                continue;
            };
            let maker = self.maker();
            let copy = self.state.memory.allocate(size, align, Kind::Stack, maker)?;
            let original = std::mem::replace(&mut self.state.arguments[span.start], copy);
            self.copy_memory(copy, original, size, crate::libc::Overlap::Allowed)?;
            // Without `align`, a back end assumes what it likes of the original, which is at most a word.
            let word = u64::from(self.program.shapes.pointer_width / 8);
            if !contracts.iter().any(|contract| contract.parameter(index).states_alignment)
                && !self.state.memory.is_aligned(original, word)
            {
                self.scratch.notes.relied_on = Some("the alignment of a `byval` argument that states none");
            }
        }
        Ok(())
    }

    /// Ends a call whose value is in `state.result`.
    fn deactivate(&mut self, ty: Type, activation: &Activation) -> Result<()> {
        let [site, callee] = activation.contracts;
        if site.no_return || callee.no_return {
            return undefined(UbKind::BrokenPromise, "a `noreturn` call returns");
        }
        let State { memory, result, .. } = &mut *self.state;
        if activation.is_guarded {
            memory.leave_call(result);
        }
        memory.unwind_stack(activation.stack_height);
        memory.change_stack(activation.hidden.clone(), Life::Hidden, Life::Live);
        if activation.owes_defined_result {
            let mut cells = self.state.result.iter();
            cells.try_for_each(|&cell| {
                require_defined(cell, "the result of a `nocreateundeforpoison` call")
            })?;
        }
        self.keep_result_promises(ty, [&callee.result, &site.result])?;
        if let (Some(argument), &[result]) = (activation.returned, &self.state.result[..]) {
            self.check_returned(argument, result)?;
        }
        if (site.allocates || callee.allocates) && self.is_source() {
            let memory = &self.state.memory;
            let is_old = |cell: &Cell| {
                cell.provenance() != 0
                    && !(activation.birth + 1..u64::MAX)
                        .contains(&memory.object(memory.object_id(cell.provenance())).birth)
            };
            if self.state.result.iter().any(is_old) {
                return Err(Undecided::Promise("`noalias` on a result").into());
            }
        }
        Ok(())
    }

    fn push_frame(
        &mut self,
        callee: &'p Callee<'m>,
        code: &'p Code<'m>,
        activation: Activation<'p>,
    ) -> Result<()> {
        if self.program.survey.uses_vscale
            && !callee.contract.vscale_range.contains(&self.program.shapes.vscale)
        {
            return undefined(UbKind::BrokenPromise, "`vscale` is outside the function's `vscale_range`");
        }
        if callee.is_optional {
            self.scratch.notes.left_open = Some("calls of the program's own allocator may be left out");
        }
        if callee.is_copy {
            self.scratch.notes.relied_on = Some("an `available_externally` function");
        }
        let State { registers, windows, arguments, .. } = &mut *self.state;
        let windows = &mut windows[callee.id.index()];
        if callee.contract.no_recursion && windows.in_use > 0 {
            return undefined(UbKind::BrokenPromise, "a `norecurse` function is entered again");
        }
        if self.frames.len() >= self.program.options.limits.call_depth
            || windows.spare.is_empty() && registers.len() > MOST_REGISTERS
        {
            return Err(Undecided::Limit(Limit::Stack).into());
        }
        let base = windows.spare.pop().unwrap_or_else(|| {
            registers.extend_from_slice(&code.registers);
            registers.len() - code.registers.len()
        });
        windows.in_use += 1;
        let count = code.parameter_registers;
        registers[base..base + count].copy_from_slice(&arguments[..count]);
        self.steps += u64::from(code.entry_cost);
        self.frames.push(Frame {
            callee,
            code,
            base,
            step: 0,
            activation,
            started: self.steps,
            returns_to_code: true,
        });
        Ok(())
    }

    pub(super) fn pop_frame(&mut self) -> Frame<'p, 'm> {
        let frame = self.frames.pop().expect("code is running");
        let windows = &mut self.state.windows[frame.callee.id.index()];
        windows.spare.push(frame.base);
        windows.in_use -= 1;
        frame
    }

    pub(super) fn return_from_frame(&mut self, value: Option<Place>) -> Result<()> {
        let frame = self.pop_frame();
        if let Some(place) = value {
            self.state.result.extend_from_slice(&self.state.registers[place.within(frame.base)]);
        }
        // A broken promise is reported, and its poison dated, at the `ret`.
        self.returning = Some(frame.code.owner(frame.step));
        self.deactivate(frame.callee.function.signature.ret, &frame.activation)?;
        self.returning = None;
        if let Some(call) = self.current().filter(|_| frame.returns_to_code) {
            self.finish_call(call);
        }
        Ok(())
    }
}
