//! Answers the calls that machine code makes of functions that its object doesn't define.

use std::cmp::Ordering;

use irhound_ir::{Attr, AttrSet, Flags, GlobalId, Module, Name, Type};

use super::abi::{Cursor, extend, extend_argument, is_standard, is_standard_type};
use super::clobber::Clobbers;
use super::helpers::Helper;
use super::session::{Session, abi_breach};
use crate::behaviour::{CallKind, Judge, TargetCall};
use crate::choices::Temper;
use crate::libc::{Answer, MOST_NESTED_CALLBACKS, Overlap, Process, Routine, Runtime, Standing};
use crate::semantics::{Scratch, Semantics};
use crate::stop::{Limit, Result, UbKind, Undecided, undefined, unsupported};
use crate::value::int::{Int, low_bits};
use crate::value::lane::{Cell, Lane, Scalar};
use crate::{Program, Role};

/// The values that an import returns, in the order of their registers.
pub(super) type Results = smallvec::SmallVec<[(Scalar, Int); 2]>;

/// A call of an import, whose arguments are read in order.
pub(super) struct ImportCall<'c, 's, 'm> {
    session: &'c mut Session<'s, 'm>,
    cursor: Cursor,
    name: &'c Name,
}

impl Session<'_, '_> {
    /// The module's function of this name, unless a compiler may know its meaning.
    fn ordinary(&self, name: &Name) -> Option<GlobalId> {
        let Program { module, shapes, options, .. } = self.program;
        let id = module.lookup(name)?;
        let function = module[id].as_function()?;
        let standing = Standing::of(name, &function.signature, shapes.pointer_width, options.llvm_version);
        matches!(standing, Standing::Ordinary).then_some(id)
    }

    /// Does what the import would, and returns the address at which the program goes on.
    pub fn call_import(&mut self, name: &Name) -> Result<u64> {
        let architecture = self.engine.architecture;
        let (stack, align) =
            (self.engine.get(architecture.stack_pointer())?, u64::from(architecture.pointer_width() / 4));
        if stack % align != 0 {
            return abi_breach(
                format!("sp a multiple of {align}"),
                format!("sp = {stack:#x}"),
                &format!("the stack is misaligned at the call of {name}"),
            );
        }
        let return_address = self.engine.get(architecture.link_register())?;
        self.clobber_callee_frame()?;
        let is_stub = self.judge.is_some() && self.ordinary(name).is_some();
        let routine = Routine::named(name, architecture.pointer_width()).filter(|_| !is_stub);
        let mut call = ImportCall { cursor: self.cursor(), session: self, name };
        let (results, clobbers) = match (routine, Helper::named(name)) {
            (Some(routine), _) => (call.routine(routine)?, Clobbers::Standard),
            (_, Some(helper)) => (helper.run(&mut call)?, helper.clobbers),
            _ => (call.stub(name)?, Clobbers::Standard),
        };
        let arguments = call.cursor;
        // Once more, in case the callee was given the address of something there to write to.
        self.clobber_callee_frame()?;
        self.clobber_stack_arguments(arguments.stack_size)?;
        self.clobber_registers(clobbers)?;
        let mut cursor = arguments.restart();
        results.iter().try_for_each(|(scalar, value)| self.give(&mut cursor, *scalar, value))?;
        Ok(return_address)
    }
}

/// Whether each call that may reach `callee` extends an argument as the declaration does. The LangRef
/// asks for the attribute in both places.
fn do_calls_agree(module: &Module, callee: GlobalId, index: usize) -> bool {
    let extension = |attrs: &AttrSet| (attrs.has(Attr::SignExt), attrs.has(Attr::ZeroExt));
    let function = module.function(callee);
    module.bodies().all(|(_, body)| {
        let calls = body.all_insts().filter(|&inst| body[inst].op.is_call_like());
        let mut candidates = calls.filter(|&call| match body.direct_callee(call) {
            Some(id) => id == callee,
            None => {
                body[call].args().get(index).map(|&argument| body.ty(argument)).as_ref()
                    == function.signature.params.get(index)
            }
        });
        candidates.all(|call| {
            extension(body[call].site().attrs.param(index)) == extension(function.attrs.param(index))
        })
    })
}

impl ImportCall<'_, '_, '_> {
    pub fn thread_pointer(&self) -> u64 {
        self.session.engine.architecture.thread_pointer()
    }

    pub fn use_base_convention(&mut self) {
        self.cursor = self.cursor.base();
    }

    fn routine(&mut self, routine: Routine) -> Result<Results> {
        let scratch = &mut Scratch::new(Temper::Plain);
        let answer = match routine {
            Routine::Model(model) | Routine::Stream(model) => model(self)?,
            Routine::Math(function) => {
                let inputs =
                    function.inputs().map(|scalar| self.argument(scalar)).collect::<Result<Vec<_>>>()?;
                let (program, memory) = (self.session.program, &self.session.no_memory);
                let mut semantics = Semantics {
                    role: Role::Target,
                    llvm_version: program.options.llvm_version,
                    shapes: program.shapes,
                    memory,
                    scratch,
                    origin: 0,
                    float_rules: Default::default(),
                };
                let results = function.evaluate(&mut semantics, Flags::NONE, &inputs)?;
                function.deliver(self, results)?
            }
        };
        if self.session.runtime.printed() as u64 > self.session.limits.memory {
            return Err(Undecided::Limit(Limit::Memory).into());
        }
        // A whole register holds an `int` as well as a `size_t`.
        let scalar = match answer {
            Answer::Pointer(_) => Scalar::Pointer(self.pointer_width()),
            Answer::Lane(scalar, _) => scalar,
            _ => Scalar::Int(self.pointer_width()),
        };
        Ok(answer
            .into_lane(scalar, Role::Target, &mut scratch.choices)
            .map(|lane| (scalar, lane.bits))
            .into_iter()
            .collect())
    }

    fn stub(&mut self, name: &Name) -> Result<Results> {
        if name == "__stack_chk_fail" {
            return undefined(UbKind::OutOfBounds, "the stack protector finds its canary changed");
        }
        let callee = self.session.ordinary(name);
        let Some((callee, mut judge)) = callee.zip(self.session.judge.take()) else {
            return unsupported(format_args!("@{name} in machine code"));
        };
        let results = self.judged_stub(name, callee, &mut judge);
        self.session.judge = Some(judge);
        results
    }

    fn judged_stub(&mut self, name: &Name, callee: GlobalId, judge: &mut Judge) -> Result<Results> {
        let shapes = self.session.program.shapes;
        let function = self.session.program.module.function(callee);
        let signature = &function.signature;
        let mut types = signature.params.clone();
        if signature.variadic {
            self.is_variadic();
            types.extend(judge.next_argument_types(name).skip(types.len()));
        }
        if !is_standard(function) || !types.iter().copied().all(is_standard_type) {
            return unsupported(format_args!("the signature of @{name} in machine code"));
        }
        let first_argument = self.cursor;
        let cells =
            types.iter().map(|&ty| self.argument(shapes.scalar(ty))).collect::<Result<Vec<Cell>>>()?;
        let operands: Vec<_> =
            types.iter().zip(cells.chunks(1)).map(|(&ty, cell)| shapes.operand(ty, cell)).collect();
        let kind = if function.attrs.function.memory().overall().writes() {
            CallKind::Event
        } else {
            CallKind::Pure
        };
        let mut result = Vec::new();
        let call = TargetCall { name, kind, arguments: &operands, powers: None };
        if let Some(reply) = judge.call(self.session, &call)? {
            if self.session.is_source_defined {
                self.check_extensions(callee, first_argument)?;
            }
            if judge.obey(self.session, reply, &operands, &mut result)?.is_some() {
                return unsupported("a call back into machine code");
            }
        }
        if signature.ret == Type::Void {
            return Ok(Results::new());
        }
        let scalar = shapes.scalar(signature.ret);
        let (bits, width) =
            extend(result.first().map_or(0, |cell| cell.bits), scalar.width(), &function.attrs.ret);
        Ok(smallvec::smallvec![(scalar, Int::new(width.max(8), bits))])
    }

    /// Checks the bits above each narrow argument, as far as the callee may rely on them.
    fn check_extensions(&self, callee: GlobalId, mut cursor: Cursor) -> Result<()> {
        let (program, engine) = (self.session.program, &self.session.engine);
        let function = program.module.function(callee);
        for (index, &ty) in function.signature.params.iter().enumerate() {
            let slot = cursor.next(program.shapes.scalar(ty))[0];
            let Type::Int(width @ ..32) = ty else { continue };
            let held = engine.get(slot)?;
            let attrs = function.attrs.param(index);
            let (expected, specified) =
                extend_argument(engine.architecture, slot, held & low_bits(width), width, attrs);
            let actual = held & low_bits(specified);
            if actual != expected && do_calls_agree(program.module, callee, index) {
                let name = program.module[callee].name();
                return abi_breach(
                    format!("{expected:#x}"),
                    format!("{actual:#x}"),
                    &format!("argument {} of @{name} is not extended to {specified} bits", index + 1),
                );
            }
        }
        Ok(())
    }

    pub fn bytes(&mut self, pointer: Cell, size: u64) -> Result<Vec<u8>> {
        self.session.engine.charge(size / 64);
        match self.session.engine.read(pointer.bits, size) {
            Some(bytes) => Ok(bytes),
            None if size == 0 => Ok(Vec::new()),
            None => undefined(
                UbKind::OutOfBounds,
                format!(
                    "a library function is made to read {size} bytes at {:#x}, where there is no data",
                    pointer.bits
                ),
            ),
        }
    }
}

impl Process for ImportCall<'_, '_, '_> {
    fn pointer_width(&self) -> u32 {
        self.session.engine.architecture.pointer_width()
    }

    fn runtime(&mut self) -> &mut Runtime {
        &mut self.session.runtime
    }

    fn argument(&mut self, scalar: Scalar) -> Result<Cell> {
        Ok(Cell::plain(self.wide_argument(scalar)?.word(0)))
    }

    fn wide_argument(&mut self, scalar: Scalar) -> Result<Int> {
        self.session.take(&mut self.cursor, scalar)
    }

    fn name(&self) -> Name {
        self.name.clone()
    }

    fn long_double(&self) -> Result<Scalar> {
        unsupported("`long double` in machine code")
    }

    fn load(&mut self, pointer: Cell, scalar: Scalar) -> Result<Cell> {
        let bytes = self.bytes(pointer, u64::from(scalar.width() / 8))?;
        Ok(Cell::plain(bytes.iter().rev().fold(0, |high, &byte| high << 8 | u64::from(byte))))
    }

    fn is_variadic(&mut self) {
        self.use_base_convention();
    }

    fn require_readable(&mut self, pointer: Cell, size: u64) -> Result<()> {
        self.bytes(pointer, size).map(drop)
    }

    fn read(&mut self, pointer: Cell) -> Result<u8> {
        Ok(self.bytes(pointer, 1)?[0])
    }

    fn write(&mut self, pointer: Cell, bytes: &[u8]) -> Result<()> {
        self.session.engine.write(pointer.bits, bytes)
    }

    fn store(&mut self, pointer: Cell, scalar: Scalar, value: &Lane) -> Result<()> {
        self.write(pointer, &value.bits.word(0).to_le_bytes()[..scalar.width() as usize / 8])
    }

    /// A forbidden overlap is copied forward, as a real `memcpy` might.
    fn copy(&mut self, to: Cell, from: Cell, size: u64, overlap: Overlap) -> Result<()> {
        let mut bytes = self.bytes(from, size)?;
        let distance = to.bits.wrapping_sub(from.bits);
        if overlap == Overlap::Forbidden && (1..size).contains(&distance) {
            bytes = bytes[..distance as usize].iter().copied().cycle().take(size as usize).collect();
        }
        self.write(to, &bytes)
    }

    fn fill(&mut self, to: Cell, value: u8, size: u64) -> Result<()> {
        let mut bytes = self.bytes(to, size)?;
        bytes.fill(value);
        self.write(to, &bytes)
    }

    fn allocate(&mut self, size: u64, align: u64) -> Result<Cell> {
        let spare = self
            .session
            .spare_blocks
            .get_mut(&size)
            .and_then(|blocks| blocks.pop_if(|address| address.is_multiple_of(align)));
        let address = spare.map_or_else(|| self.session.reserve(size, align), Ok)?;
        self.session.blocks.insert(address, size);
        self.fill(Cell::plain(address), 0xa5, size).map(|()| Cell::plain(address))
    }

    fn allocation_size(&mut self, pointer: Cell) -> Result<u64> {
        let size = self.session.blocks.get(&pointer.bits).copied();
        size.map_or_else(
            || {
                undefined(
                    UbKind::BadFree,
                    format!("the code frees {:#x}, which is no live block of the heap", pointer.bits),
                )
            },
            Ok,
        )
    }

    fn free(&mut self, pointer: Cell) -> Result<()> {
        let size = self.allocation_size(pointer)?;
        self.session.blocks.remove(&pointer.bits);
        self.session.spare_blocks.entry(size).or_default().push(pointer.bits);
        Ok(())
    }

    fn compare(&mut self, function: Cell, a: Cell, b: Cell) -> Result<Ordering> {
        let (width, session) = (self.pointer_width(), &mut *self.session);
        if session.callbacks == MOST_NESTED_CALLBACKS {
            return Err(Undecided::Limit(Limit::Stack).into());
        }
        let mut cursor = session.cursor();
        [a, b].iter().try_for_each(|pointer| {
            session.give(&mut cursor, Scalar::Pointer(width), &Int::new(width, pointer.bits))
        })?;
        session.callbacks += 1;
        session.call(function.bits)?;
        session.callbacks -= 1;
        Ok((session.take(&mut cursor.restart(), Scalar::Int(32))?.word(0) as i32).cmp(&0))
    }
}
