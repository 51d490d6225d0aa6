//! Lets the models of libc act on an interpreted program.

use irhound_ir::{Attr, Flags, FloatKind, Name, Type};

use super::Interpreter;
use super::calls::{Activation, places_of, split};
use crate::decode::{Callee, Place};
use crate::libc::{
    Answer, Failure, MOST_NESTED_CALLBACKS, Overlap, Process, Routine, Runtime, cxx, errno_location,
};
use crate::memory::{Access, Kind};
use crate::semantics::float::FloatRules;
use crate::stop::{Fault, Halt, Maker, Result, Stop, UbKind, require_known, undefined, unsupported};
use crate::undecided::{Limit, Undecided};
use crate::value::byte::{Byte, ByteKind};
use crate::value::float::Format;
use crate::value::int::{Int, Sign};
use crate::value::lane::{Cell, Lane, Scalar};
use crate::value::real::Encoding;
use crate::{Choice, Role};

pub(super) struct LibraryCall<'i, 'p, 'm> {
    interpreter: &'i mut Interpreter<'p, 'm>,
    name: Name,
    arguments: smallvec::IntoIter<[(Scalar, Lane); 6]>,
    /// The `va_list` that further arguments come from.
    list: Option<Cell>,
}

impl<'p, 'm> Interpreter<'p, 'm> {
    /// For the parts of the library that act without being called.
    pub(super) fn as_process(&mut self) -> LibraryCall<'_, 'p, 'm> {
        LibraryCall {
            interpreter: self,
            name: Name::default(),
            arguments: smallvec::SmallVec::new().into_iter(),
            list: None,
        }
    }

    fn symbol_at(&self, pointer: Cell) -> Option<Name> {
        let memory = &self.state.memory;
        match memory.object(memory.resolve(pointer).filter(|_| pointer.is_known())?).maker {
            Maker::Global(id) => Some(self.program.module[id].name().clone()),
            Maker::Library(number) => Some(self.state.globals.library.undeclared[number as usize].clone()),
            _ => None,
        }
    }

    pub(super) fn is_given_standard_stream(&self) -> bool {
        let symbol = self.state.arguments.first().and_then(|&stream| self.symbol_at(stream));
        symbol.is_some_and(|symbol| {
            cxx::is_standard_stream(&symbol) && self.state.globals.library.address(&symbol).is_some()
        })
    }

    /// Calls a model with `state.arguments`, and leaves its value in `state.result`.
    pub(super) fn call_library(
        &mut self,
        routine: Routine,
        callee: &Callee,
        places: &[Place],
        flags: Flags,
        activation: &Activation,
    ) -> Result<()> {
        let ret = callee.function.signature.ret;
        let shapes = self.program.shapes;
        let symbol = &callee.name;
        let is_unusual =
            |ty: Type| ty.is_aggregate() || ty.is_vector() || ty.is_ptr() && shapes.scalar(ty).width() > 64;
        let returns_pair = ret.is_aggregate()
            && ret.member_count() == 2
            && ret.member(1) == Some(Type::I64)
            && ret.member(0).is_some_and(|first| matches!(first, Type::Int(..=64)));
        if places.iter().any(|place| place.count == 0 || is_unusual(place.ty))
            || is_unusual(ret) && !returns_pair
        {
            return unsupported(format_args!("@{symbol} with an unusual type"));
        }
        if ret.is_ptr() && self.allocation_fails(symbol) {
            self.state.result.clear();
            self.state.result.push(Cell::plain(0));
            return Ok(());
        }
        let arguments: smallvec::SmallVec<[_; 6]> =
            split(shapes, places, &self.state.arguments).map(|it| (it.scalar, it.lane(0))).collect();
        let origin = self.origin();
        let role = self.role;
        let printed = self.runtime.printed();
        // A model may have state of its own, as `rand` does.
        self.contacts += u64::from(!matches!(routine, Routine::Math(_)));
        let mut call = LibraryCall {
            interpreter: self,
            name: symbol.clone(),
            arguments: arguments.into_iter(),
            list: None,
        };
        let answer = match routine {
            Routine::Math(function) => {
                let inputs = function
                    .inputs()
                    .map(|scalar| Ok(call.any_argument(scalar)?.cell()))
                    .collect::<Result<Vec<_>>>()?;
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
            Routine::Model(model) | Routine::Stream(model) => model(&mut call),
        };
        let answer =
            answer.or_else(|stop| if let Stop::Halt(halt) = *stop { self.halt(halt) } else { Err(stop) })?;
        if self.runtime.printed() > printed {
            self.check_output(activation)?;
            self.end_output(printed as u64)?;
        }
        self.state.result.clear();
        if returns_pair {
            let Answer::Pair(first, second) = answer else {
                return unsupported(format_args!("@{symbol} with an unusual type"));
            };
            self.state.result.extend([first, second].map(Cell::plain));
        } else if ret != Type::Void {
            let scalar = shapes.scalar(ret);
            let Some(lane) = answer.into_lane(scalar, role, &mut self.scratch.choices) else {
                return unsupported(format_args!("@{symbol} with an unusual type"));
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
        let at = memory.object(errno.provenance()).storage;
        memory.arena.write(at, &interpreter.scratch.bytes);
        Ok(())
    }

    fn any_argument(&mut self, wanted: Scalar) -> Result<Lane> {
        if let Some(list) = self.list {
            self.interpreter.state.result.clear();
            self.interpreter.next_variadic(list, type_of(wanted))?;
            return Ok(Lane::read(&self.interpreter.state.result, wanted.width()));
        }
        match self.arguments.next() {
            Some((scalar, lane)) if scalar == wanted => Ok(lane),
            _ => undefined(
                UbKind::BadArgument,
                "an argument of this library call is missing or has the wrong type",
            ),
        }
    }

    /// Calls a function of the program, and leaves its value in `state.result`.
    fn call_back(&mut self, function: Cell, arguments: &[Cell]) -> Result<Type> {
        let interpreter = &mut *self.interpreter;
        let callee = interpreter.function_at(function)?;
        let signature = &callee.function.signature;
        if signature.params.len() > arguments.len() || signature.params.iter().any(|&ty| ty != Type::PTR) {
            return undefined(UbKind::BadCall, "a function that the library calls has the wrong type");
        }
        if interpreter.callbacks == MOST_NESTED_CALLBACKS {
            return Err(Undecided::Limit(Limit::Stack).into());
        }
        interpreter.state.arguments = arguments[..signature.params.len()].to_vec();
        interpreter.callbacks += 1;
        let outcome =
            interpreter.call_to_end(callee, &places_of(interpreter.program.shapes, &signature.params)?);
        interpreter.callbacks -= 1;
        outcome.map(|()| signature.ret)
    }
}

fn type_of(scalar: Scalar) -> Type {
    match scalar {
        Scalar::Int(width) => Type::Int(width),
        Scalar::Pointer(_) => Type::PTR,
        Scalar::Float(Format::Single) => Type::FLOAT,
        Scalar::Float(_) => Type::DOUBLE,
        Scalar::WideFloat(Encoding::X87) => Type::Float(FloatKind::X86Fp80),
        Scalar::WideFloat(_) => Type::Float(FloatKind::Fp128),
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
        let cell = self.any_argument(scalar)?.cell();
        require_known(cell, "an argument of a library function").map(|_| cell)
    }

    fn wide_argument(&mut self, scalar: Scalar) -> Result<Int> {
        let lane = self.any_argument(scalar)?;
        require_known(lane.cell(), "an argument of a library function").map(|_| lane.bits)
    }

    fn name(&self) -> Name {
        self.name.clone()
    }

    fn long_double(&self) -> Result<Scalar> {
        let triple = &self.interpreter.program.module.triple;
        let is_any = |names: &[&str]| names.iter().any(|name| triple.starts_with(name));
        if triple.contains("windows") || triple.contains("android") || is_any(&["powerpc", "ppc"]) {
            unsupported("`long double` on this platform")
        } else if triple.is_empty() || is_any(&["x86_64", "i386", "i586", "i686"]) {
            Ok(Scalar::WideFloat(Encoding::X87))
        } else if is_any(&["arm", "thumb"]) || triple.contains("apple") {
            Ok(Scalar::Float(Format::Double))
        } else {
            Ok(Scalar::WideFloat(Encoding::QUADRUPLE))
        }
    }

    fn result_place(&mut self) -> Result<Cell> {
        self.argument(Scalar::Pointer(self.pointer_width()))
    }

    fn read_argument_list(&mut self) -> Result<()> {
        let list = self.argument(Scalar::Pointer(self.pointer_width()))?;
        self.list = Some(self.interpreter.passed_list(list)?);
        Ok(())
    }

    fn load(&mut self, pointer: Cell, scalar: Scalar) -> Result<Cell> {
        self.interpreter.charge(8);
        self.interpreter.read(type_of(scalar), pointer, 1)?;
        let cell = self.interpreter.state.result.pop().expect("a value was read");
        require_known(cell, "what a library function reads").map(|_| cell)
    }

    fn call(&mut self, function: Cell, argument: Cell) -> Result<()> {
        self.interpreter.scratch.notes.relied_on = Some("a call from the library back into the program");
        self.call_back(function, &[argument]).map(drop)
    }

    fn symbol_at(&self, pointer: Cell) -> Result<Option<Name>> {
        Ok(self.interpreter.symbol_at(pointer))
    }

    fn address_of(&self, symbol: &str) -> Result<Cell> {
        self.interpreter
            .state
            .globals
            .library
            .address(symbol)
            .map_or_else(|| unsupported(format_args!("@{symbol}")), Ok)
    }

    fn set_jump(&mut self, buffer: Cell) -> Result<u64> {
        if self.interpreter.frames.is_empty() {
            return unsupported("`setjmp` outside a function");
        }
        Ok(self.interpreter.set_jump_point(buffer))
    }

    fn long_jump(&mut self, number: u64, value: i32) -> Result<Answer> {
        self.interpreter.start_jump(number, value)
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
        // C has no misaligned pointers, and a compiler that makes the store itself relies on that.
        let ty = type_of(scalar);
        let layout = &self.interpreter.program.module.layout;
        let align = if self.interpreter.is_source() { layout.abi_align(ty).bytes() } else { 1 };
        self.interpreter.write(ty, &value.cells().collect::<Vec<_>>(), pointer, align)
    }

    fn copy(&mut self, to: Cell, from: Cell, size: u64, overlap: Overlap) -> Result<()> {
        self.interpreter.copy_with_marks(to, from, size, overlap)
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
        let object = memory.object(memory.heap_object(pointer)?);
        self.interpreter.scratch.notes.took_outside_for_heap |= object.kind != Kind::Heap;
        Ok(object.size)
    }

    fn free(&mut self, pointer: Cell) -> Result<()> {
        self.allocation_size(pointer)?;
        self.interpreter.state.memory.free(pointer)
    }

    fn compare(&mut self, function: Cell, a: Cell, b: Cell) -> Result<std::cmp::Ordering> {
        if self.call_back(function, &[a, b])? != Type::I32 {
            return undefined(UbKind::BadCall, "the comparison function has the wrong type");
        }
        let result = self.interpreter.state.result[0];
        crate::stop::require_defined(result, "the comparison")?;
        // What `strcmp` returns has a known sign, and nothing else.
        let (least, most) = Lane::from_cell(result, 32).bounds(Sign::Signed);
        let [least, most] = [least, most].map(|bound| (bound.word(0) as i32).cmp(&0));
        if least == most { Ok(least) } else { Err(Undecided::Unspecified("the comparison").into()) }
    }
}
