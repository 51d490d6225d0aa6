//! Answers the calls that machine code makes of functions that its object doesn't define.

use irhound_ir::{Flags, Name};

use super::abi::{Clobbers, Cursor, Passage, abi_breach};
use super::helpers::Helper;
use super::import_call::{ImportCall, Results};
use super::session::Session;
use crate::Role;
use crate::choices::Policy;
use crate::libc::cxx::resume;
use crate::libc::{Answer, Process, Routine, is_random};
use crate::semantics::{Scratch, Semantics};
use crate::stop::{Halt, Result, Stop, unsupported};
use crate::undecided::{Limit, Undecided};
use crate::value::int::Sign;
use crate::value::lane::Scalar;

/// How a run goes on after a call of an import.
pub(super) enum Continuation {
    At(u64),
    /// An exception has left the function that the runner called.
    Unwound,
}

impl Session<'_, '_> {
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

impl ImportCall<'_, '_, '_> {
    fn answer(&mut self) -> Result<(Results, Clobbers)> {
        let name = self.name;
        if name == "__cxa_end_cleanup"
            && let Some(exception) = self.session.cleanups.pop()
        {
            return resume(self, exception);
        }
        let is_stub = self.session.judge.is_some() && self.session.ordinary(name).is_some();
        let routine = Routine::named(name, self.pointer_width());
        if is_stub && routine.is_some() && !is_random(name) {
            // A back end may have called the library's function of that name.
            return unsupported(format_args!("@{name} with a type of its own in machine code"));
        }
        let routine = routine.filter(|_| !is_stub);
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
}
