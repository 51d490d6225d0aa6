//! Shows a run to its [`Tracer`](crate::trace::Tracer), if it has one.

use smallvec::SmallVec;

use super::Interpreter;
use crate::Role;
use crate::choices::{Choices, Policy};
use crate::decode::{Code, Implementation, Instruction};
use crate::memory::{Access, Life};
use crate::stop::Result;
use crate::trace::{AtomicEvent, Called, Moment, Touch};
use crate::value::byte::Byte;
use crate::value::lane::{Cell, State};

impl<'p, 'm> Interpreter<'p, 'm> {
    /// Announces the instruction that is about to run.
    pub(super) fn trace_instruction(
        &mut self,
        code: &'p Code<'m>,
        instruction: &'p Instruction<'m>,
    ) -> Result<()> {
        let Some(mut tracer) = self.tracer.take() else { return Ok(()) };
        let made_choice = self.scratch.choices.were_made();
        self.scratch.choices = Choices::new(Policy::Plain);
        let places = code.operands_of(instruction);
        let operands: SmallVec<[_; 4]> =
            places.iter().map(|&place| self.program.shapes.operand(place.ty, self.cells(place))).collect();
        let site = self.program.site(instruction.origin).expect("an instruction has a site");
        let frame = self.frame();
        let moment = Moment {
            program: self.program,
            memory: &self.state.memory,
            site,
            body: frame.callee.function.body.as_deref().expect("code is running"),
            data: instruction.data,
            operands: &operands,
            last_result: &self.state.result,
            depth: self.frames.len(),
            activation: frame.started,
            called: self.called_by(instruction, operands.first().and_then(|it| it.cells.first().copied())),
            made_choice,
            has_called_out: self.stubs.first_called.is_some(),
        };
        let outcome = tracer.step(&moment);
        drop(operands);
        self.tracer = Some(tracer);
        outcome
    }

    /// A plain run picks values for undef bits as soon as it computes with them. A tracer may need them kept.
    #[inline]
    pub(super) fn role_in_arithmetic(&self) -> Role {
        if self.tracer.as_ref().is_some_and(|tracer| tracer.keeps_undef()) { Role::Source } else { self.role }
    }

    /// Leaves of a partly undef `state.result` only which bits are so, since a shadow can't say how they hang together.
    #[cold]
    pub(super) fn forget_relations(&mut self) {
        for cell in self.state.result.iter_mut().filter(|cell| cell.state.contains(State::UNDEF)) {
            *cell =
                Cell { unknown: cell.unknown, state: State::UNDEF, ..Cell::plain(cell.bits & !cell.unknown) };
        }
    }

    fn called_by(&self, instruction: &Instruction, address: Option<Cell>) -> Option<Called<'m>> {
        instruction.data.callee()?;
        let callee = address.and_then(|address| self.function_at(address).ok());
        Some(match callee.map(|callee| (&callee.implementation, callee.function)) {
            Some((Implementation::Code(_), function)) => Called::Code(function),
            Some((Implementation::Hook(_), _)) => Called::Runtime,
            _ => Called::Other,
        })
    }

    fn touch(&self, pointer: Cell, size: u64) -> Option<Touch> {
        let memory = &self.state.memory;
        let object = *memory.object(memory.resolve(pointer)?);
        let start = object.position(pointer.bits);
        let bytes = if object.life == Life::Live {
            memory.arena.bytes(start..start + size as usize).collect()
        } else {
            vec![Byte::poison(0); size as usize]
        };
        Some(Touch { object, address: pointer.bits, bytes })
    }

    /// Announces an access that has been found to be valid. A shadow is no object, so its accesses are left out.
    #[inline]
    pub(super) fn trace_access(&mut self, pointer: Cell, size: u64, access: Access) -> Result<()> {
        if self.tracer.is_none() {
            return Ok(());
        }
        match (self.touch(pointer, size), &mut self.tracer) {
            (Some(touch), Some(tracer)) => tracer.access(&touch, access),
            _ => Ok(()),
        }
    }

    /// The program asks for the marks of some bytes, which lie in an object.
    pub(super) fn trace_probe(&mut self, pointer: Cell, size: u64) -> Result<()> {
        if self.tracer.is_none() || size == 0 {
            return Ok(());
        }
        let marks = self.state.memory.marks(pointer.bits, size)?;
        if let (Some(touch), Some(tracer)) = (self.touch(pointer, size), &mut self.tracer) {
            tracer.probe(&touch, marks);
        }
        Ok(())
    }

    /// The program labels some bytes, which lie in an object. An experiment changes them then.
    pub(super) fn trace_labelling(&mut self, pointer: Cell, size: u64, label: u8) -> Result<()> {
        if self.tracer.is_none() || size == 0 {
            return Ok(());
        }
        let (Some(mut touch), Some(tracer)) = (self.touch(pointer, size), &mut self.tracer) else {
            return Ok(());
        };
        let flipped = tracer.label(&touch, label)?;
        if flipped != 0 {
            for byte in touch.bytes.iter_mut().filter(|byte| byte.is_plain()) {
                byte.value ^= flipped;
            }
            let at = self.state.memory.locate_write(pointer, size, 1)?;
            self.state.memory.arena.write(at, &touch.bytes);
        }
        Ok(())
    }

    /// The runtime does an atomic operation.
    pub(super) fn trace_atomic(&mut self, event: Option<AtomicEvent>) {
        if let Some(tracer) = &mut self.tracer {
            tracer.delegated(event);
        }
    }
}
