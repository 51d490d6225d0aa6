//! Places a run's input, and calls its entry.

use irhound_ir::{Function, Type};

use super::{FENCE, Fence, Session};
use crate::behaviour::{Finish, Placed, Subject};
use crate::libc::ExitHandler;
use crate::machine::abi::{Cursor, Passage, abi_breach, extension_of, is_standard, returns_its_place};
use crate::machine::slot::junk_bytes;
use crate::machine::wrapper::{SLOT_ALIGN, argument_offsets, kept_types, wrapper_name};
use crate::memory::Kind;
use crate::stop::{Maker, Result, Stop, unsupported};
use crate::undecided::Undecided;
use crate::value::int::Int;
use crate::value::lane::{Cell, Scalar};
use crate::{Input, Role};

/// The part of the stack that belongs to the entry's caller.
const CALLER_FRAME: u64 = 256;

impl Session<'_, '_> {
    /// Whether a function that doesn't know of the shadow call stack may have taken its register.
    fn has_lost_shadow_stack(&self) -> Result<bool> {
        let Some(stack) = self.platform.shadow_stack.filter(|stack| stack.is_contested) else {
            return Ok(false);
        };
        Ok(!self.image.addresses.shadow_stack().contains(&self.cpu.word(stack.register)?))
    }

    /// Calls a function whose signature is standard, from a stack of its own.
    fn call_directly(&mut self, address: u64, mut cursor: Cursor, arguments: &[(Scalar, Int)]) -> Result<()> {
        let mut measure = cursor;
        for (scalar, _) in arguments {
            self.cpu.isa.assign(&mut measure, *scalar);
        }
        // The stack is aligned as strictly as the convention promises, and no more.
        let align = self.cpu.stack_align();
        let stack = self.image.addresses.stack().end
            - CALLER_FRAME
            - measure.stack_size.next_multiple_of(2 * align)
            - align;
        self.cpu.set_stack_pointer(stack)?;
        self.put_fence(
            stack + measure.stack_size.next_multiple_of(align),
            FENCE.len() as u64,
            "its caller's stack",
        )?;
        for (scalar, value) in arguments {
            self.give(&mut cursor, *scalar, value)?;
        }
        self.call(address)
    }

    fn call_standard(&mut self, address: u64, function: &Function, cells: &[Cell]) -> Result<Vec<Cell>> {
        let shapes = self.program.shapes;
        let mut arguments = Vec::new();
        for (index, (&ty, cell)) in function.signature.params.iter().zip(cells).enumerate() {
            let scalar = shapes.scalar(ty);
            arguments.push((
                scalar,
                self.provided(Passage::Register, scalar, cell.bits, function.attrs.param(index)),
            ));
        }
        let cursor = self.cursor_for(function);
        self.call_directly(address, cursor, &arguments)?;
        if returns_its_place(self.program.module, function) {
            let returned = self.take(&mut cursor.for_result(), shapes.scalar(Type::PTR))?.word(0);
            if returned != cells[0].bits {
                let [expected, actual] = [cells[0].bits, returned].map(|address| format!("{address:#x}"));
                return abi_breach(expected, actual, "the function doesn't return its `sret` argument");
            }
        }
        if function.signature.ret == Type::Void {
            return Ok(Vec::new());
        }
        let scalar = shapes.scalar(function.signature.ret);
        let result = self.take(&mut cursor.for_result(), scalar)?.word(0);
        if let Scalar::Int(width @ ..64) = scalar
            && self.is_source_defined
        {
            let slot = self.cpu.isa.assign(&mut cursor.for_result(), scalar)[0];
            let (expected, actual) =
                self.extension_in(slot, Passage::Result, width, extension_of(&function.attrs.ret))?;
            if expected != actual {
                let [expected, actual] = [expected, actual].map(|bits| format!("{:#x}", bits.word(0)));
                return abi_breach(expected, actual, "the result is not extended as its attribute says");
            }
        }
        Ok(vec![Cell::plain(result)])
    }

    fn call_wrapper(&mut self, address: u64, function: &Function, mut cells: &[Cell]) -> Result<Vec<Cell>> {
        let shapes = self.program.shapes;
        let signature = &function.signature;
        let (mut block, mut bytes) = (Vec::new(), Vec::new());
        for (&ty, end) in
            signature.params.iter().zip(&argument_offsets(shapes.layout, &signature.params)[1..])
        {
            shapes.encode(ty, cells, &mut bytes);
            cells = &cells[shapes.cells(ty)? as usize..];
            block.extend(bytes.iter().map(|byte| byte.value));
            block.resize(*end as usize, 0);
        }
        let size = if signature.ret == Type::Void { 0 } else { shapes.alloc_size(signature.ret) };
        let arguments = self.create(&block, SLOT_ALIGN, Kind::Variable, Maker::Outside)?;
        let result =
            self.create(&vec![FENCE[0]; size as usize], SLOT_ALIGN, Kind::Variable, Maker::Outside)?;
        let kept_size = argument_offsets(shapes.layout, &kept_types(self.program.module, function)).pop();
        let junk = junk_bytes(kept_size.unwrap_or(0) as usize);
        let kept = if junk.is_empty() {
            Cell::plain(0)
        } else {
            self.create(&junk, SLOT_ALIGN, Kind::Variable, Maker::Outside)?
        };
        let width = shapes.pointer_width;
        self.call_directly(
            address,
            self.cursor(),
            &[arguments, result, kept].map(|pointer| (Scalar::Pointer(width), Int::new(width, pointer.bits))),
        )?;
        if !junk.is_empty() && !self.holds_exactly(kept.bits, &junk) {
            let [expected, actual] = ["the caller's values", "others"].map(String::from);
            return abi_breach(
                expected,
                actual,
                "the function doesn't preserve a register that its own convention saves",
            );
        }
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

    fn call_with_pointer(&mut self, function: u64, pointer: u64) -> Result<()> {
        let width = self.cpu.facts.pointer_width;
        self.call_directly(function, self.cursor(), &[(Scalar::Pointer(width), Int::new(width, pointer))])
    }

    /// Runs the constructors, and leaves the destructors to run after all that `atexit` is given.
    fn construct(&mut self, input: &Input) -> Result<()> {
        let image = self.image;
        let handler = |&address| ExitHandler { function: Cell::plain(address), argument: Cell::plain(0) };
        self.runtime.exit_handlers.extend(image.destructors.iter().map(handler));
        for &constructor in &image.constructors {
            self.call_with_pointer(constructor, 0)?;
        }
        let objects = self.inputs.clone();
        Placed { shapes: self.program.shapes, objects: &objects }.set_variables(self, input)
    }

    fn run_exit_handlers(&mut self) -> Result<()> {
        while let Some(ExitHandler { function, argument }) = self.runtime.exit_handlers.pop() {
            self.call_with_pointer(function.bits, argument.bits)?;
        }
        Ok(())
    }

    pub(super) fn run_entry(&mut self, entry: &str, input: &Input) -> Result<(Finish, Vec<Cell>)> {
        let program = self.program;
        let bad_entry = |problem| Err(Undecided::BadEntry(problem).into());
        if program.shapes.pointer_width != self.cpu.facts.pointer_width {
            return bad_entry("the module's data layout is not that of the object".into());
        }
        let function = program.module.function(program.entry(entry, &input.arguments)?);
        let is_direct = is_standard(program.module, function) && !function.signature.variadic;
        let name = if is_direct { entry.into() } else { wrapper_name(entry) };
        if !is_direct && program.module.lookup(&name).is_none() {
            return unsupported(format_args!("an entry of type `{}` in machine code", function.signature));
        }
        let Some(&address) = self.image.symbols.get(name.as_str()) else {
            return bad_entry(format!("the object has no visible symbol {name}"));
        };
        let mut cells = Vec::new();
        let objects = Placed::place(self, program.shapes, input)?;
        let placed = Placed { shapes: program.shapes, objects: &objects };
        for argument in &input.arguments {
            placed.evaluate(self, argument, &mut cells)?;
        }
        self.inputs = objects;
        for (object, address) in input.objects.iter().zip(&self.inputs).filter(|(object, _)| object.constant)
        {
            let bytes = self.cpu.read(address.bits, object.bytes.len() as u64).unwrap_or_default();
            self.fences.push(Fence { address: address.bits, bytes, what: "a constant of the input" });
        }
        let result = self.construct(input).and_then(|()| {
            let result = if is_direct {
                self.call_standard(address, function, &cells)?
            } else {
                self.call_wrapper(address, function, &cells)?
            };
            if entry == "main" && !function.signature.ret.is_ptr() {
                self.run_exit_handlers()?;
            }
            Ok(result)
        });
        match result.map_err(|stop| *stop) {
            Ok(result) => Ok((Finish::Returned(function.signature.ret), result)),
            Err(Stop::Halt(halt)) => Ok((Finish::Halted(halt), Vec::new())),
            Err(_) if self.has_lost_shadow_stack()? => {
                unsupported("a shadow call stack that only some functions reserve a register for")
            }
            Err(stop) => Err(Box::new(stop)),
        }
    }
}
