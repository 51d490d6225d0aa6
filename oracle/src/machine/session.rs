//! One run of machine code: placing its input, calling its entry, and checking how that returns.

use irhound_ir::{Constant, Function, Name, Type};
use rustc_hash::FxHashMap;

use super::abi::{Cursor, Slot, extend, is_standard};
use super::engine::{Engine, PEN_SIZE, PENS, Pause, junk};
use super::flags::ConditionFlags;
use super::load::{Image, barely_aligned};
use super::platform::{Platform, PlatformRegister};
use super::wrapper::{SLOT_ALIGN, argument_offsets, wrapper_name};
use super::{Architecture, Executable};
use crate::behaviour::{Finish, Halt, Judge, Placed, Subject, Value};
use crate::choices::mix;
use crate::libc::Runtime;
use crate::memory::{Kind, Maker, Memory};
use crate::program::{Constants, Globals};
use crate::stop::{Limit, Result, Stop, UbKind, Undecided, UndefinedBehaviour, undefined, unsupported};
use crate::value::byte::Byte;
use crate::value::int::{Int, Sign, low_bits};
use crate::value::lane::{Cell, Scalar};
use crate::{Argument, Behaviour, Failure, Input, Limits, Mismatch, MismatchKind, Program, Role, Run};

/// The bytes next to an object that must stay as they are.
const FENCE: [u8; 32] = [0xfe; 32];
/// The part of the stack that belongs to the entry's caller.
const CALLER_FRAME: u64 = 256;

/// Bytes that the program has no right to change.
struct Fence {
    address: u64,
    bytes: Vec<u8>,
    what: &'static str,
}

pub(super) struct Session<'s, 'm> {
    pub engine: &'s mut Engine,
    pub program: &'s Program<'m>,
    pub image: &'s Image,
    pub platform: Platform,
    pub limits: Limits,
    /// Decides between hardships that exclude each other. It follows from the input, so that a run repeats.
    pub seed: u64,
    /// By [`StatusRegister`](super::engine::StatusRegister): what the last import left there.
    pub flags_left: [Option<ConditionFlags>; 2],
    /// Whether the source shows neither poison nor unspecified bits, which need no extension.
    pub is_source_defined: bool,
    pub has_passed_float: bool,
    pub judge: Option<Judge<'s>>,
    pub runtime: Runtime,
    /// Stands in where the semantics ask for memory that they won't look at.
    pub no_memory: Memory,
    /// The size of each live block of the heap.
    pub blocks: FxHashMap<u64, u64>,
    /// Freed blocks, by size.
    pub spare_blocks: FxHashMap<u64, Vec<u64>>,
    pub callbacks: u32,
    heap_end: u64,
    pens_used: u64,
    inputs: Vec<Cell>,
    fences: Vec<Fence>,
}

pub(super) fn abi_breach<T>(expected: String, actual: String, explanation: &str) -> Result<T> {
    Err(Box::new(Stop::Diverged(Mismatch::new(MismatchKind::Abi, expected, actual, explanation), 0)))
}

fn register_name(architecture: Architecture, slot: Slot) -> String {
    match slot {
        _ if slot == architecture.stack_pointer() => "sp".into(),
        Slot::Core(number) => {
            format!("{}{number}", if architecture == Architecture::AArch64 { 'x' } else { 'r' })
        }
        Slot::Single(number) => format!("s{number}"),
        Slot::Double(number) => format!("d{number}"),
        Slot::Stack(offset) => format!("[sp + {offset}]"),
    }
}

impl Subject for Session<'_, '_> {
    fn global(&self, name: &Name) -> Option<Cell> {
        self.image.symbols.get(name).copied().map(Cell::plain)
    }

    fn input(&self, index: usize) -> Cell {
        self.inputs[index]
    }

    fn read(&self, address: u64, size: u64) -> Option<Vec<Byte>> {
        Some(self.engine.read(address, size)?.into_iter().map(Byte::plain).collect())
    }

    fn holds_exactly(&self, address: u64, bytes: &[u8]) -> bool {
        self.engine.read(address, bytes.len() as u64).is_some_and(|held| held == bytes)
    }

    fn write(&mut self, pointer: Cell, bytes: &[u8]) -> Result<()> {
        self.engine.write(pointer.bits, bytes)
    }

    fn create(&mut self, bytes: &[u8], align: u64, _: Kind, _: Maker) -> Result<Cell> {
        let (size, fence) = (bytes.len() as u64, FENCE.len() as u64);
        let (address, end) = if self.pens_used < PENS && size + 2 * align + fence <= PEN_SIZE {
            let end = self.engine.architecture.pen_end(self.pens_used);
            self.pens_used += 1;
            let address = (end - size) & !(align - 1);
            // An object either ends at the guard page, or has no more alignment than it is known to have.
            let is_moved = address.is_multiple_of(2 * align) && self.seed.is_multiple_of(2);
            (if is_moved { address - align } else { address }, end)
        } else {
            let address = self.reserve(size, align)?;
            (address, self.heap_end)
        };
        self.engine.write(address, bytes)?;
        self.put_fence(address - fence, fence, "the bytes before an object")?;
        self.put_fence(address + size, fence.min(end - address - size), "the bytes after an object")?;
        Ok(Cell::plain(address))
    }

    fn initialize(&mut self, address: u64, bytes: &[Byte]) -> Result<()> {
        self.engine.write(address, &bytes.iter().map(|byte| byte.value).collect::<Vec<_>>())
    }

    fn evaluate(&self, constant: &Constant, out: &mut Vec<Cell>) -> Result<()> {
        let globals = &Globals::default();
        Constants { program: self.program, role: Role::Target, memory: &self.no_memory, globals }
            .evaluate(constant, out)
    }

    fn may_lack(&self, name: &Name) -> bool {
        self.program.module.lookup(name).is_none_or(|id| !self.program.module[id].linkage.is_local())
    }

    fn changeable_size(&self, name: &Name, is_replaced: bool) -> Option<u64> {
        self.program.changeable_size(name, is_replaced)
    }
}

impl<'s, 'm> Session<'s, 'm> {
    pub fn new(
        engine: &'s mut Engine,
        executable: &'s Executable<'m>,
        limits: Limits,
    ) -> Result<Session<'s, 'm>> {
        let session = Session {
            heap_end: engine.architecture.heap().start,
            no_memory: Memory::new(Role::Target, engine.architecture.pointer_width(), 0),
            engine,
            program: &executable.program,
            image: &executable.image,
            platform: executable.platform,
            limits,
            seed: 0,
            flags_left: [None; 2],
            is_source_defined: false,
            has_passed_float: false,
            judge: None,
            runtime: Runtime::default(),
            blocks: FxHashMap::default(),
            spare_blocks: FxHashMap::default(),
            callbacks: 0,
            pens_used: 0,
            inputs: Vec::new(),
            fences: Vec::new(),
        };
        if session.has_shadow_stack() {
            session.engine.set(Slot::PLATFORM_REGISTER, session.engine.architecture.shadow_stack().start)?;
        }
        Ok(session)
    }

    fn has_shadow_stack(&self) -> bool {
        self.engine.architecture == Architecture::AArch64
            && self.platform.register != PlatformRegister::Temporary
    }

    /// Whether a function that doesn't know of the shadow call stack may have taken its register.
    fn has_lost_shadow_stack(&self) -> Result<bool> {
        let is_contested = self.has_shadow_stack() && self.platform.register == PlatformRegister::Contested;
        Ok(is_contested
            && !self.engine.architecture.shadow_stack().contains(&self.engine.get(Slot::PLATFORM_REGISTER)?))
    }

    /// A cursor for the first argument of a call, or for its result.
    pub fn cursor(&self) -> Cursor {
        Cursor::new(self.engine.architecture, self.engine.floats)
    }

    fn seed_from(&self, input: &Input) -> Result<u64> {
        let mut cells = Vec::new();
        for argument in &input.arguments {
            if let Argument::Constant(constant) = argument {
                self.evaluate(constant, &mut cells)?;
            }
        }
        let bytes = input.objects.iter().flat_map(|object| object.bytes.iter().take(16));
        Ok(cells.iter().map(|cell| cell.bits).chain(bytes.map(|&byte| u64::from(byte))).fold(0, mix))
    }

    /// Fresh room on the heap, with space for a fence on either side.
    pub fn reserve(&mut self, size: u64, align: u64) -> Result<u64> {
        let (heap, fence) = (self.engine.architecture.heap(), FENCE.len() as u64);
        let address = barely_aligned(self.heap_end + fence, align.min(1 << 32));
        self.heap_end = address.saturating_add(size).saturating_add(fence);
        if self.heap_end > heap.end {
            return Err(Undecided::Limit(Limit::Memory).into());
        }
        self.engine.map_heap().map(|()| address)
    }

    fn put_fence(&mut self, address: u64, size: u64, what: &'static str) -> Result<()> {
        let bytes = FENCE[..size as usize].to_vec();
        self.engine.write(address, &bytes)?;
        self.fences.push(Fence { address, bytes, what });
        Ok(())
    }

    fn check_fences(&self) -> Result<()> {
        let constants =
            (self.image.data_start(), &self.image.data[..self.image.constant_size], "constant data");
        let mut fences =
            self.fences.iter().map(|fence| (fence.address, &fence.bytes[..], fence.what)).chain([constants]);
        match fences.find(|(address, bytes, _)| !bytes.is_empty() && !self.holds_exactly(*address, bytes)) {
            Some((_, _, what)) => undefined(UbKind::OutOfBounds, format!("the code overwrites {what}")),
            None => Ok(()),
        }
    }

    /// Reads the next argument, or a result.
    pub fn take(&mut self, cursor: &mut Cursor, scalar: Scalar) -> Result<Int> {
        self.has_passed_float |= matches!(scalar, Scalar::Float(_));
        let mut bits = 0;
        for slot in cursor.next(scalar).into_iter().rev() {
            let width = slot.width(self.engine.architecture);
            bits = bits << width | u128::from(self.engine.get(slot)? & low_bits(width));
        }
        Ok(Int::new(scalar.width(), bits))
    }

    /// Writes the next argument, or a result. The rest of its last slot gets junk.
    pub fn give(&mut self, cursor: &mut Cursor, scalar: Scalar, value: &Int) -> Result<()> {
        self.has_passed_float |= matches!(scalar, Scalar::Float(_));
        let padding = Int::new(128, u128::from(junk(1)) << 64 | u128::from(junk(2))).shl(value.width());
        let mut bits = (&value.resize(128, Sign::Unsigned) | &padding).low_u128();
        for slot in cursor.next(scalar) {
            self.engine.set(slot, bits as u64)?;
            bits >>= slot.width(self.engine.architecture);
        }
        Ok(())
    }

    /// Calls code whose arguments are in place, and checks what it has to preserve.
    pub fn call(&mut self, mut address: u64) -> Result<()> {
        let architecture = self.engine.architecture;
        let keeps_shadow_stack =
            self.has_shadow_stack() && self.platform.register == PlatformRegister::ShadowStack;
        let preserved = architecture
            .callee_saved()
            .chain([architecture.stack_pointer()])
            .chain(keeps_shadow_stack.then_some(Slot::PLATFORM_REGISTER));
        let before = preserved.map(|slot| Ok((slot, self.engine.get(slot)?))).collect::<Result<Vec<_>>>()?;
        self.engine.set(architecture.link_register(), architecture.text_start())?;
        loop {
            match self.engine.resume(address, self.image)? {
                Pause::Gate(0) => break,
                Pause::Gate(gate) => address = self.call_import(&self.image.imports[gate - 1])?,
                Pause::Trap => return Err(Halt::Trap.into()),
            }
        }
        for (slot, old) in before {
            let new = self.engine.get(slot)?;
            if new != old {
                let name = register_name(architecture, slot);
                return abi_breach(
                    format!("{name} = {old:#x}"),
                    format!("{name} = {new:#x}"),
                    &format!("the function doesn't preserve {name}"),
                );
            }
        }
        Ok(())
    }

    /// Calls a function whose signature is standard, from a stack of its own.
    fn call_directly(&mut self, address: u64, arguments: &[(Scalar, Int)]) -> Result<()> {
        let architecture = self.engine.architecture;
        let mut cursor = self.cursor();
        arguments.iter().for_each(|(scalar, _)| drop(cursor.next(*scalar)));
        // The stack is aligned as strictly as the convention promises, and no more.
        let align = u64::from(architecture.pointer_width() / 4);
        let stack =
            architecture.stack_top() - CALLER_FRAME - cursor.stack_size.next_multiple_of(2 * align) - align;
        self.engine.set(architecture.stack_pointer(), stack)?;
        self.put_fence(
            stack + cursor.stack_size.next_multiple_of(align),
            FENCE.len() as u64,
            "its caller's stack",
        )?;
        let mut cursor = cursor.restart();
        arguments.iter().try_for_each(|(scalar, value)| self.give(&mut cursor, *scalar, value))?;
        self.call(address)
    }

    fn call_standard(&mut self, address: u64, function: &Function, cells: &[Cell]) -> Result<Vec<Cell>> {
        let (shapes, attrs) = (self.program.shapes, &function.attrs);
        let argument = |(index, (&ty, cell)): (usize, (&Type, &Cell))| {
            let (bits, width) = extend(cell.bits, shapes.scalar(ty).width(), attrs.param(index));
            // Callers extend an `i1` to a byte even without an attribute.
            (shapes.scalar(ty), Int::new(width.max(8), bits))
        };
        let arguments: Vec<_> =
            function.signature.params.iter().zip(cells).enumerate().map(argument).collect();
        self.call_directly(address, &arguments)?;
        if function.signature.ret == Type::Void {
            return Ok(Vec::new());
        }
        let (scalar, cursor) = (shapes.scalar(function.signature.ret), self.cursor());
        let result = self.take(&mut cursor.restart(), scalar)?.word(0);
        let (extended, width) = extend(result, scalar.width(), &attrs.ret);
        let register = if width > scalar.width() {
            self.take(&mut cursor.restart(), Scalar::Int(width))?.word(0)
        } else {
            extended
        };
        if register != extended && self.is_source_defined {
            return abi_breach(
                format!("{extended:#x}"),
                format!("{register:#x}"),
                "the result is not extended as its attribute says",
            );
        }
        Ok(vec![Cell::plain(result)])
    }

    fn call_wrapper(&mut self, address: u64, function: &Function, mut cells: &[Cell]) -> Result<Vec<Cell>> {
        let (shapes, signature) = (self.program.shapes, &function.signature);
        let (mut block, mut bytes) = (Vec::new(), Vec::new());
        for (&ty, end) in
            signature.params.iter().zip(&argument_offsets(shapes.layout, &signature.params)[1..])
        {
            shapes.encode(ty, cells, &mut bytes);
            cells = &cells[shapes.cells(ty)? as usize..];
            block.extend(bytes.iter().map(|byte| byte.value));
            block.resize(*end as usize, 0);
        }
        let size = if signature.ret == Type::Void { 0 } else { shapes.layout.alloc_size(signature.ret) };
        let arguments = self.create(&block, SLOT_ALIGN, Kind::Variable, Maker::Outside)?;
        let result =
            self.create(&vec![FENCE[0]; size as usize], SLOT_ALIGN, Kind::Variable, Maker::Outside)?;
        let width = shapes.pointer_width;
        self.call_directly(
            address,
            &[arguments, result].map(|pointer| (Scalar::Pointer(width), Int::new(width, pointer.bits))),
        )?;
        let mut value = Vec::new();
        shapes.decode(
            signature.ret,
            &self.read(result.bits, size).unwrap_or_default(),
            Role::Target,
            |_| 1,
            &mut value,
        );
        Ok(value)
    }

    fn run_entry(&mut self, entry: &str, input: &Input) -> Result<(Finish, Vec<Cell>)> {
        let (program, bad_entry) = (self.program, |problem| Err(Undecided::BadEntry(problem).into()));
        if program.shapes.pointer_width != self.engine.architecture.pointer_width() {
            return bad_entry("the module's data layout is not that of the object".into());
        }
        let function = program.module.function(program.entry(entry, &input.arguments)?);
        let is_direct = is_standard(function) && !function.signature.variadic;
        let name = if is_direct { entry.into() } else { wrapper_name(entry) };
        let Some(&address) = self.image.symbols.get(name.as_str()) else {
            return bad_entry(format!("the object has no visible symbol {name}"));
        };
        self.seed = self.seed_from(input)?;
        let mut cells = Vec::new();
        let objects = Placed::place(self, program.shapes, input)?;
        let placed = Placed { shapes: program.shapes, objects: &objects };
        placed.set_variables(self, input)?;
        for argument in &input.arguments {
            placed.evaluate(self, argument, &mut cells)?;
        }
        self.inputs = objects;
        for (object, address) in input.objects.iter().zip(&self.inputs).filter(|(object, _)| object.constant)
        {
            let bytes = self.engine.read(address.bits, object.bytes.len() as u64).unwrap_or_default();
            self.fences.push(Fence { address: address.bits, bytes, what: "a constant of the input" });
        }
        let result = if is_direct {
            self.call_standard(address, function, &cells)
        } else {
            self.call_wrapper(address, function, &cells)
        };
        match result.map_err(|stop| *stop) {
            Ok(result) => Ok((Finish::Returned(function.signature.ret), result)),
            Err(Stop::Halt(halt)) => Ok((Finish::Halted(halt), Vec::new())),
            Err(_) if self.has_lost_shadow_stack()? => {
                unsupported("a shadow call stack that only some functions reserve x18 for")
            }
            Err(stop) => Err(Box::new(stop)),
        }
    }

    pub fn judge(&mut self, entry: &str, source: &'s Behaviour) -> Result<()> {
        self.judge = Some(Judge::new(source, self.program.shapes).without_volatile_accesses());
        self.is_source_defined = !source.shows_poison() && !source.shows_unspecified_bits();
        let (finish, result) = self.run_entry(entry, source.input())?;
        let output = std::mem::take(&mut self.runtime.output);
        self.judge.take().expect("set above").finish(self, finish, &result, &output)?;
        self.check_fences()
    }

    pub fn run_plainly(mut self, entry: &str, input: &Input) -> Run {
        let ending = self.run_entry(entry, input).and_then(|(finish, result)| {
            self.check_fences()?;
            Ok(finish.into_ending(|ty| Value::plain(self.program.shapes, ty, &result)))
        });
        let ending = ending.map_err(|stop| {
            let fault = match *stop {
                Stop::Undefined(fault) => fault,
                Stop::Diverged(breach, _) => crate::stop::Fault::new(UbKind::BadCall, breach.explanation),
                stop => return Failure::Undecided(stop.into_reason()),
            };
            Failure::Undefined(Box::new(UndefinedBehaviour {
                other_access: None,
                follows_external_call: false,
                way_out: None,
                steps: 0,
                kind: fault.kind,
                site: None,
                poison_origin: None,
                allocation: None,
                fault,
            }))
        });
        let [stdout, stderr] = self.runtime.output;
        Run { ending, last_site: None, first_stub: None, stdout, stderr, steps: self.engine.steps() }
    }
}
