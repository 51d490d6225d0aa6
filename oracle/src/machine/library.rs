//! Answers the calls that machine code makes of functions that its object doesn't define.

use irhound_ir::{Flags, GlobalId, Module, Name, Type};

use super::abi::{
    Clobbers, Cursor, Passage, abi_breach, extension_of, is_standard, is_standard_type, returns_its_place,
};
use super::adapter::IMPORT_PREFIX;
use super::helpers::Helper;
use super::import_call::{ImportCall, Results};
use super::session::Session;
use super::slot::Slot;
use super::wrapper::argument_offsets;
use crate::behaviour::{CallKind, Judge, Next, Subject, TargetCall};
use crate::choices::Policy;
use crate::libc::cxx::{raise_from_outside, resume};
use crate::libc::{Answer, Process, Routine, Standing};
use crate::semantics::{Scratch, Semantics};
use crate::stop::{Halt, Result, Stop, UbKind, undefined, unsupported};
use crate::undecided::{Limit, Undecided};
use crate::value::byte::Byte;
use crate::value::int::Sign;
use crate::value::lane::{Cell, Scalar};
use crate::value::shape::Operand;
use crate::{Loaded, Role};

/// How a run goes on after a call of an import.
pub(super) enum Continuation {
    At(u64),
    /// An exception has left the function that the runner called.
    Unwound,
}

impl Session<'_, '_> {
    /// The module's function of this name, unless a compiler may know its meaning.
    fn ordinary(&self, name: &Name) -> Option<GlobalId> {
        let Loaded { module, shapes, options, .. } = &**self.program;
        let id = module.lookup(name)?;
        let function = module[id].as_function()?;
        let standing = Standing::of(name, &function.signature, shapes.pointer_width, options.llvm_version);
        matches!(standing, Standing::Ordinary).then_some(id)
    }

    /// Does what the import would.
    pub fn call_import(&mut self, name: &Name) -> Result<Continuation> {
        let return_address = self.cpu.take_return_address()?;
        let stack = self.cpu.stack_pointer()?;
        let align = self.cpu.stack_align();
        // It is reached by a pseudo-instruction, and uses no stack.
        if stack % align != 0 && name != "__aeabi_read_tp" {
            return abi_breach(
                format!("sp a multiple of {align}"),
                format!("sp = {stack:#x}"),
                &format!("the stack is misaligned at the call of {name}"),
            );
        }
        self.clobber_callee_frame()?;
        let mut call = ImportCall { cursor: self.cursor(), session: self, name, return_address };
        let (results, clobbers) = match call.answer() {
            Err(stop) if matches!(*stop, Stop::Halt(Halt::Unwind)) => return call.unwind(return_address),
            answer => answer?,
        };
        let ImportCall { cursor: arguments, return_address, .. } = call;
        self.check_float_count(name, arguments)?;
        // Once more, in case the callee was given the address of something there to write to.
        self.clobber_callee_frame()?;
        self.clobber_stack_arguments(arguments.stack_size)?;
        self.clobber_registers(clobbers)?;
        let mut cursor = arguments.for_result();
        for (scalar, value) in &results {
            self.give(&mut cursor, *scalar, value)?;
        }
        Ok(Continuation::At(return_address))
    }

    /// A variadic function saves no more float registers than it is told to.
    fn check_float_count(&self, name: &Name, arguments: Cursor) -> Result<()> {
        let Some(register) = self.cpu.facts.float_count_register.filter(|_| arguments.named.is_some()) else {
            return Ok(());
        };
        let needed = arguments.taken_floats.count_ones();
        let stated = self.cpu.word(register)? as u8;
        if u32::from(stated) >= needed {
            return Ok(());
        }
        abi_breach(
            format!("at least {needed}"),
            stated.to_string(),
            &format!("@{name} is told of too few float registers"),
        )
    }
}

/// Whether each call that may reach `callee` extends an argument as the declaration does. The LangRef
/// asks for the attribute in both places.
fn do_calls_agree(module: &Module, callee: GlobalId, index: usize) -> bool {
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
            extension_of(body[call].site().attrs.param(index)) == extension_of(function.attrs.param(index))
        })
    })
}

impl ImportCall<'_, '_, '_> {
    fn answer(&mut self) -> Result<(Results, Clobbers)> {
        let name = self.name;
        if name == "__cxa_end_cleanup"
            && let Some(exception) = self.session.cleanups.pop()
        {
            return resume(self, exception);
        }
        let is_stub = self.session.judge.is_some() && self.session.ordinary(name).is_some();
        let routine = Routine::named(name, self.pointer_width()).filter(|_| !is_stub);
        let (mut results, clobbers) = if let Some(routine) = routine {
            (self.routine(routine)?, Clobbers::Standard)
        } else if let Some(helper) = Helper::named(name, self.long_double()?) {
            (helper.run(self)?, helper.clobbers)
        } else {
            return Ok((self.stub(name)?, Clobbers::Standard));
        };
        // Where C extends 32 bits at all, it does so by their sign, even if they have none.
        let specified = self.session.cpu.isa.specified_bits(Passage::Result, 32, Some(Sign::Signed));
        for (_, value) in results.iter_mut().filter(|(scalar, _)| *scalar == Scalar::Int(32)) {
            *value = value.resize(specified, Sign::Signed);
        }
        Ok((results, clobbers))
    }

    fn routine(&mut self, routine: Routine) -> Result<Results> {
        let scratch = &mut Scratch::new(Policy::Plain);
        let answer = match routine {
            Routine::Model(model) | Routine::Stream(model) => model(self)?,
            Routine::Math(function) => {
                let inputs =
                    function.inputs().map(|scalar| self.argument(scalar)).collect::<Result<Vec<_>>>()?;
                let program = self.session.program;
                let memory = &self.session.no_memory;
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
            Answer::Pair(..) => return unsupported(format_args!("@{} in machine code", self.name())),
            _ => Scalar::Int(self.pointer_width()),
        };
        Ok(answer
            .into_lane(scalar, Role::Target, &mut scratch.choices)
            .map(|lane| (scalar, lane.bits))
            .into_iter()
            .collect())
    }

    fn stub(&mut self, import: &Name) -> Result<Results> {
        if import == "__stack_chk_fail" {
            return undefined(UbKind::OutOfBounds, "the stack protector finds its canary changed");
        }
        let adapted = import.strip_prefix(IMPORT_PREFIX).map(Name::from);
        let name = adapted.as_ref().unwrap_or(import);
        let callee = self.session.ordinary(name);
        let Some((callee, mut judge)) = callee.zip(self.session.judge.take()) else {
            return unsupported(format_args!("@{name} in machine code"));
        };
        let results = if adapted.is_some() {
            self.adapted_stub(callee, &mut judge)
        } else {
            self.judged_stub(name, callee, &mut judge)
        };
        self.session.judge = Some(judge);
        results
    }

    /// Takes the arguments from an adapter's memory, and leaves the result there.
    fn adapted_stub(&mut self, callee: GlobalId, judge: &mut Judge) -> Result<Results> {
        let shapes = self.session.program.shapes;
        let signature = &self.session.program.module.function(callee).signature;
        let arguments = self.argument(shapes.scalar(Type::PTR))?;
        let place = self.argument(shapes.scalar(Type::PTR))?;
        let mut values = Vec::new();
        for (&ty, offset) in signature.params.iter().zip(argument_offsets(shapes.layout, &signature.params)) {
            let bytes = self.bytes(arguments.offset(offset), shapes.alloc_size(ty))?;
            let mut cells = Vec::new();
            shapes.decode(
                ty,
                &bytes.into_iter().map(Byte::plain).collect::<Vec<_>>(),
                Role::Target,
                |_| 1,
                &mut cells,
            );
            values.push((ty, cells));
        }
        let operands: Vec<_> = values.iter().map(|(ty, cells)| shapes.operand(*ty, cells)).collect();
        let result = self.play(callee, &operands, None, judge)?;
        if !result.is_empty() {
            let mut bytes = Vec::new();
            shapes.encode(signature.ret, &result, &mut bytes);
            self.write(place, &bytes.iter().map(|byte| byte.value).collect::<Vec<_>>())?;
        }
        Ok(Results::new())
    }

    fn judged_stub(&mut self, name: &Name, callee: GlobalId, judge: &mut Judge) -> Result<Results> {
        let shapes = self.session.program.shapes;
        let module = self.session.program.module;
        let function = module.function(callee);
        let signature = &function.signature;
        let mut types = signature.params.clone();
        self.cursor = self.session.cursor_for(function);
        if signature.variadic {
            self.cursor.named = Some(types.len());
            types.extend(judge.next_argument_types(name).skip(types.len()));
        }
        if !is_standard(module, function) || !types.iter().copied().all(is_standard_type) {
            return unsupported(format_args!("the signature of @{name} in machine code"));
        }
        let first_argument = self.cursor;
        let cells =
            types.iter().map(|&ty| self.argument(shapes.scalar(ty))).collect::<Result<Vec<Cell>>>()?;
        let operands: Vec<_> =
            types.iter().zip(cells.chunks(1)).map(|(&ty, cell)| shapes.operand(ty, cell)).collect();
        let result = self.play(callee, &operands, Some(first_argument), judge)?;
        let (ty, result) = match signature.ret {
            _ if returns_its_place(module, function) => (Type::PTR, cells.first()),
            Type::Void => return Ok(Results::new()),
            ty => (ty, result.first()),
        };
        let scalar = shapes.scalar(ty);
        let bits = result.map_or(0, |cell| cell.bits);
        Ok(smallvec::smallvec![(
            scalar,
            self.session.provided(Passage::Result, scalar, bits, &function.attrs.ret)
        )])
    }

    /// Does what the call did in the source, and gives its result. `first_argument` is where the convention has put them.
    fn play(
        &mut self,
        callee: GlobalId,
        operands: &[Operand],
        first_argument: Option<Cursor>,
        judge: &mut Judge,
    ) -> Result<Vec<Cell>> {
        let module = self.session.program.module;
        let writes = module.function(callee).attrs.function.memory().overall().writes();
        let kind = if writes { CallKind::Event } else { CallKind::Pure };
        let call = TargetCall { name: module[callee].name(), kind, arguments: operands, powers: None };
        let mut result = Vec::new();
        let Some(reply) = judge.call(self.session, &call)? else { return Ok(result) };
        if let Some(cursor) = first_argument.filter(|_| self.session.is_source_defined) {
            self.check_extensions(callee, cursor)?;
        }
        match (judge.obey(self.session, reply, operands, &mut result), &reply.next) {
            (Ok(None), _) => Ok(result),
            (Ok(Some(_)), _) => unsupported("a call back into machine code"),
            (Err(stop), Next::Unwind(type_info)) if matches!(*stop, Stop::Halt(Halt::Unwind)) => {
                let type_info = type_info.as_ref().and_then(|name| self.session.global(name));
                raise_from_outside(self, type_info)
            }
            (Err(stop), _) => Err(stop),
        }
    }

    /// Checks the bits above each narrow argument, as far as the callee may rely on them.
    fn check_extensions(&self, callee: GlobalId, mut cursor: Cursor) -> Result<()> {
        let program = self.session.program;
        let function = program.module.function(callee);
        for (index, &ty) in function.signature.params.iter().enumerate() {
            let slot = self.session.cpu.isa.assign(&mut cursor, program.shapes.scalar(ty))[0];
            let Type::Int(width @ ..64) = ty else { continue };
            let passage = if matches!(slot, Slot::Stack(_)) { Passage::Stack } else { Passage::Register };
            let extension = extension_of(function.attrs.param(index));
            let (expected, actual) = self.session.extension_in(slot, passage, width, extension)?;
            if actual != expected && do_calls_agree(program.module, callee, index) {
                let name = program.module[callee].name();
                return abi_breach(
                    format!("{:#x}", expected.word(0)),
                    format!("{:#x}", actual.word(0)),
                    &format!(
                        "argument {} of @{name} is not extended to {} bits",
                        index + 1,
                        expected.width()
                    ),
                );
            }
        }
        Ok(())
    }
}
