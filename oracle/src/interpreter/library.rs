//! Lets the models of libc act on an interpreted program.

use irhound_ir::{Attr, Flags, Type};

use super::Interpreter;
use super::calls::Activation;
use crate::behaviour::Halt;
use crate::decode::{Callee, Place};
use crate::libc::{
    Failure, MOST_NESTED_CALLBACKS, Overlap, Process, Routine, Runtime, errno_location,
    is_replaceable_operator,
};
use crate::memory::{Access, Kind};
use crate::program::Mode;
use crate::semantics::float::FloatRules;
use crate::stop::{Fault, Limit, Result, Stop, UbKind, Undecided, require_known, undefined, unsupported};
use crate::value::byte::{Byte, ByteKind};
use crate::value::int::Sign;
use crate::value::lane::{Cell, Lane, Scalar};
use crate::{Choice, Role};

struct LibraryCall<'i, 'p, 'm> {
    interpreter: &'i mut Interpreter<'p, 'm>,
    arguments: smallvec::IntoIter<[(Type, Cell); 8]>,
}

impl<'p, 'm> Interpreter<'p, 'm> {
    /// Calls a model with `state.arguments`, and leaves its value in `state.result`.
    pub(super) fn call_library(
        &mut self,
        routine: Routine,
        callee: &Callee,
        places: &[Place],
        flags: Flags,
        activation: &Activation,
    ) -> Result<()> {
        let (ret, shapes) = (callee.function.signature.ret, self.program.shapes);
        let symbol = self.program.module[callee.id].name().as_str();
        let name = || self.program.module.display_name(callee.id);
        if places.iter().any(|place| place.count != 1) || ret.is_aggregate() || ret.is_vector() {
            return unsupported(format_args!("{} with an unusual type", name()));
        }
        if self.mode == Mode::Source && is_replaceable_operator(symbol) && self.is_no_builtin_call(callee) {
            return unsupported(format_args!("a call of {} that is not `builtin`", name()));
        }
        if ret.is_ptr() && self.allocation_fails(symbol) {
            self.state.result.clear();
            self.state.result.push(Cell::plain(0));
            return Ok(());
        }
        let types = places.iter().map(|place| place.ty);
        let arguments: smallvec::SmallVec<[_; 8]> = types.zip(self.state.arguments.iter().copied()).collect();
        let (origin, role, printed) = (self.origin(), self.role, self.runtime.printed());
        // A model may have state of its own, as `rand` does.
        self.contacts += u64::from(matches!(routine, Routine::Model(_)));
        let mut call = LibraryCall { interpreter: self, arguments: arguments.into_iter() };
        let answer = match routine {
            Routine::Math(function) => {
                let inputs =
                    function.inputs().map(|scalar| call.any_argument(scalar)).collect::<Result<Vec<_>>>()?;
                // Whether it sets `errno` is a branch on its argument, which a compiler may copy.
                if role == Role::Source && function.may_fail() && inputs.iter().any(|cell| cell.is_poison()) {
                    return Err(Undecided::Unspecified("whether a function of libm fails").into());
                }
                let rules = call.interpreter.current().map(|it| call.interpreter.float_rules(it));
                let mut semantics = call.interpreter.semantics(origin);
                semantics.float_rules = FloatRules { is_in_library: true, ..rules.unwrap_or_default() };
                let results = function.evaluate(&mut semantics, flags, &inputs)?;
                if let Some(failure) = function.failure(&inputs, &results[0]) {
                    call.set_errno(failure, activation)?;
                }
                function.deliver(&mut call, results)
            }
            Routine::Model(model) => model(&mut call),
        };
        let answer =
            answer.or_else(|stop| if let Stop::Halt(halt) = *stop { self.halt(halt) } else { Err(stop) })?;
        if self.runtime.printed() > printed {
            self.check_output(activation)?;
            self.end_output(printed as u64)?;
        }
        self.state.result.clear();
        if ret != Type::Void {
            let scalar = shapes.scalar(ret);
            let Some(lane) = answer.into_lane(scalar, role, &mut self.scratch.choices) else {
                return unsupported(format_args!(
                    "{} with an unusual type",
                    self.program.module.display_name(callee.id)
                ));
            };
            self.state.result.extend(lane.cells());
        }
        Ok(())
    }

    /// A compiler may do without an allocation, which then can't fail, so a source goes both ways.
    fn allocation_fails(&mut self, function: &str) -> bool {
        self.input.has(&Choice::AllocationsFail)
            && crate::FALLIBLE_ALLOCATORS.contains(&function)
            && (!self.is_source() || self.scratch.script.decide(2) == 0)
    }

    pub(super) fn is_no_builtin_call(&self, callee: &Callee) -> bool {
        let site_has = |flag| self.current().is_some_and(|call| call.data.site().attrs.function.has(flag));
        (callee.function.attrs.function.has(Attr::NoBuiltin) || site_has(Attr::NoBuiltin))
            && !site_has(Attr::Builtin)
    }

    /// A call that has written output, beyond the `earlier` bytes, need not return.
    fn end_output(&mut self, earlier: u64) -> Result<()> {
        self.stubs.separate_calls();
        let printed = self.runtime.printed() as u64;
        let blocks = |choice: &Choice| matches!(choice, Choice::OutputBlocks(at) if (earlier + 1..=printed).contains(at));
        if self.input.choices.iter().any(blocks) {
            return self.halt(Halt::External);
        }
        if !self.state.memory.active_rules().will_return {
            self.way_out = Some(Choice::OutputBlocks(printed));
        }
        Ok(())
    }

    /// Output counts as a write to inaccessible memory.
    fn check_output(&self, activation: &Activation) -> Result<()> {
        let rules = if self.is_source() { self.state.memory.active_rules() } else { activation.outer };
        if !rules.effects.inaccessible.contains(Access::WRITE) {
            return undefined(UbKind::BrokenPromise, "a `memory` attribute forbids this output");
        }
        if self.runtime.printed() as u64 > self.program.options.limits.memory {
            return Err(Undecided::Limit(Limit::Memory).into());
        }
        Ok(())
    }
}

impl LibraryCall<'_, '_, '_> {
    /// Attributes that rule out the write say that the program is built not to look at `errno`.
    fn set_errno(&mut self, failure: Failure, activation: &Activation) -> Result<()> {
        let interpreter = &*self.interpreter;
        let calls = interpreter.frames.iter().map(|frame| &frame.activation).chain([activation]);
        let may_write = || calls.flat_map(|call| call.contracts).all(|contract| contract.may_set_errno);
        let is_readable = interpreter.program.module.lookup("__errno_location").is_some();
        if !is_readable || failure == Failure::Unspecified && !interpreter.is_source() || !may_write() {
            return Ok(());
        }
        let errno = errno_location(self)?;
        let code = if failure == Failure::Unspecified {
            Lane::unspecified(32)
        } else {
            Lane::new(32, failure as u8)
        };
        let interpreter = &mut *self.interpreter;
        interpreter.scratch.notes.relied_on = Some("`errno`");
        interpreter.program.shapes.encode(Type::I32, &[code.cell()], &mut interpreter.scratch.bytes);
        // `errnomem` is a place of its own, which other effects say nothing of.
        let memory = &mut interpreter.state.memory;
        let at = memory.object(errno.link).storage;
        memory.arena.write(at, &interpreter.scratch.bytes);
        Ok(())
    }

    fn any_argument(&mut self, wanted: Scalar) -> Result<Cell> {
        match self.arguments.next() {
            Some((ty, cell))
                if self.interpreter.program.shapes.scalar(ty) == wanted
                    && !ty.is_vector()
                    && !ty.is_aggregate() =>
            {
                Ok(cell)
            }
            _ => undefined(
                UbKind::BadArgument,
                "an argument of this library call is missing or has the wrong type",
            ),
        }
    }
}

impl Process for LibraryCall<'_, '_, '_> {
    fn pointer_width(&self) -> u32 {
        self.interpreter.program.shapes.pointer_width
    }

    fn runtime(&mut self) -> &mut Runtime {
        &mut self.interpreter.runtime
    }

    fn argument(&mut self, scalar: Scalar) -> Result<Cell> {
        let cell = self.any_argument(scalar)?;
        require_known(cell, "an argument of a library function").map(|_| cell)
    }

    fn is_variadic(&mut self) {}

    fn require_readable(&mut self, pointer: Cell, size: u64) -> Result<()> {
        match size {
            0 => Ok(()),
            _ => self.interpreter.state.memory.check_bounds(pointer, size, "read").map(drop),
        }
    }

    fn may_read_all(&mut self, pointer: Cell, size: u64) -> Result<()> {
        self.require_readable(pointer, size)?;
        if self.interpreter.is_source() && size > 0 {
            self.interpreter.charge(size);
            self.interpreter.read_bytes(pointer, size, 1)?;
            if let Some(byte) = self.interpreter.scratch.bytes.iter().find(|byte| byte.poison != 0) {
                return Err(Fault::poison("a byte that a library function may read", byte.link).into());
            }
        }
        Ok(())
    }

    fn read(&mut self, pointer: Cell) -> Result<u8> {
        let interpreter = &mut *self.interpreter;
        interpreter.charge(8);
        interpreter.read_bytes(pointer, 1, 1)?;
        let byte = interpreter.scratch.bytes[0];
        match interpreter.role {
            _ if byte.is_plain() => Ok(byte.value),
            _ if byte.poison != 0 => {
                Err(Fault::poison("a byte that a library function reads", byte.link).into())
            }
            Role::Target if matches!(byte.kind, ByteKind::Pointer(_)) => Ok(byte.value),
            Role::Target => {
                Ok(byte.value & !byte.unknown
                    | interpreter.scratch.choices.bits(8).word(0) as u8 & byte.unknown)
            }
            Role::Source => Err(Undecided::Unspecified("what a library function reads").into()),
        }
    }

    fn write(&mut self, pointer: Cell, bytes: &[u8]) -> Result<()> {
        if !bytes.is_empty() {
            let memory = &mut self.interpreter.state.memory;
            let at = memory.locate_write(pointer, bytes.len() as u64, 1)?;
            memory.arena.write_plain(at, bytes);
        }
        self.interpreter.watch_aliasing(pointer, bytes.len() as u64, Access::WRITE)
    }

    fn store(&mut self, pointer: Cell, scalar: Scalar, value: &Lane) -> Result<()> {
        let ty = if let Scalar::Pointer(_) = scalar { Type::PTR } else { Type::Int(scalar.width()) };
        self.interpreter.write(ty, &[value.cell()], pointer, 1)
    }

    fn copy(&mut self, to: Cell, from: Cell, size: u64, overlap: Overlap) -> Result<()> {
        self.interpreter.copy_memory(to, from, size, overlap)
    }

    fn fill(&mut self, to: Cell, value: u8, size: u64) -> Result<()> {
        self.interpreter.fill_memory(to, Byte::plain(value), size)
    }

    fn allocate(&mut self, size: u64, align: u64) -> Result<Cell> {
        let maker = self.interpreter.maker();
        self.interpreter.charge(size.min(u32::MAX.into()) / 16);
        self.interpreter.state.memory.allocate(size, align, Kind::Heap, maker)
    }

    fn allocation_size(&mut self, pointer: Cell) -> Result<u64> {
        let memory = &self.interpreter.state.memory;
        Ok(memory.object(memory.heap_object(pointer)?).size)
    }

    fn free(&mut self, pointer: Cell) -> Result<()> {
        let memory = &mut self.interpreter.state.memory;
        self.interpreter.scratch.notes.freed_outside |=
            memory.object(memory.heap_object(pointer)?).kind != Kind::Heap;
        memory.free(pointer)
    }

    fn compare(&mut self, function: Cell, a: Cell, b: Cell) -> Result<std::cmp::Ordering> {
        let interpreter = &mut *self.interpreter;
        let callee = interpreter.function_at(function)?;
        if callee.function.signature != irhound_ir::Signature::new(Type::I32, [Type::PTR; 2]) {
            return undefined(UbKind::BadCall, "the comparison function has the wrong type");
        }
        if interpreter.callbacks == MOST_NESTED_CALLBACKS {
            return Err(Undecided::Limit(Limit::Stack).into());
        }
        interpreter.callbacks += 1;
        interpreter.state.arguments.splice(.., [a, b]);
        interpreter.call_to_end(callee, &[Place { ty: Type::PTR, first: 0, count: 1 }; 2])?;
        interpreter.callbacks -= 1;
        let result = interpreter.state.result[0];
        crate::stop::require_defined(result, "the comparison")?;
        // What `strcmp` returns has a known sign, and nothing else.
        let (least, most) = Lane::from_cell(result, 32).bounds(Sign::Signed);
        let [least, most] = [least, most].map(|bound| (bound.word(0) as i32).cmp(&0));
        if least == most { Ok(least) } else { Err(Undecided::Unspecified("the comparison").into()) }
    }
}
