//! Takes an exception up the stack. Whoever called the entry is taken to catch everything, so cleanups always run.

use irhound_ir::{Clause, Op};

use super::calls::Activation;
use super::{Interpreter, quick};
use crate::decode::{Contract, Detail, Handler, Place};
use crate::libc::cxx::{self, Pad};
use crate::memory::Life;
use crate::stop::{Halt, Result, Stop, UbKind, undefined, unsupported};
use crate::value::lane::Cell;

pub(super) fn forbids_unwinding(contracts: [&Contract; 2]) -> bool {
    contracts.iter().any(|contract| contract.rules.no_unwind)
}

fn against_nounwind<T>() -> Result<T> {
    undefined(UbKind::BrokenPromise, "an exception has no handler inside a `nounwind` call")
}

impl<'p> Interpreter<'p, '_> {
    /// Where the frame at this depth goes on if its current call unwinds.
    fn handler(&self, depth: usize) -> Option<&'p Handler> {
        let frame = &self.frames[depth];
        match &frame.code.owner(frame.step).detail {
            Detail::Call(call) => call.handler.as_ref(),
            _ => None,
        }
    }

    fn clauses(&self, depth: usize) -> Result<Vec<Pad>> {
        let Some(handler) = self.handler(depth) else { return Ok(Vec::new()) };
        let Some(clauses) = &handler.clauses else {
            return unsupported("exceptions in the funclets of Windows");
        };
        let cells = |place: Place| &self.state.registers[place.within(self.frames[depth].base)];
        let clauses = clauses.iter().map(|&(clause, place)| match clause {
            Clause::Catch => Pad::Catch(cells(place).first().copied().unwrap_or_default()),
            Clause::Filter => Pad::Filter(cells(place).to_vec()),
        });
        Ok(clauses.chain(handler.is_cleanup.then_some(Pad::Cleanup)).collect())
    }

    /// Whether an exception of a type that the program doesn't know may come out of this call.
    pub(super) fn may_unwind(&self, contracts: [&Contract; 2]) -> bool {
        if forbids_unwinding(contracts) {
            return false;
        }
        let catches_all = |clause: &Pad| match clause {
            Pad::Catch(type_info) => type_info.bits == 0,
            Pad::Filter(allowed) => allowed.iter().all(|type_info| type_info.bits != 0),
            Pad::Cleanup => false,
        };
        if !self.state.memory.active_rules().no_unwind {
            return true;
        }
        for depth in (0..self.frames.len()).rev() {
            match self.clauses(depth) {
                Ok(clauses) if !clauses.iter().any(catches_all) => {}
                _ => return true,
            }
            if forbids_unwinding(self.frames[depth].activation.contracts) {
                return false;
            }
        }
        // The promise may be that of an external function which has called back, and has no frame.
        false
    }

    /// The unwinder looks for a handler before it runs any cleanup, and can't get past a `nounwind` call.
    fn search_handler(&mut self) -> Result<()> {
        if !self.state.memory.active_rules().no_unwind {
            return Ok(());
        }
        for depth in (0..self.frames.len()).rev() {
            let clauses = self.clauses(depth)?;
            if cxx::choose_clause(&mut self.as_process(), &clauses)?.is_some_and(|selector| selector != 0) {
                break;
            }
            if forbids_unwinding(self.frames[depth].activation.contracts) {
                return against_nounwind();
            }
        }
        Ok(())
    }

    /// Ends a call that doesn't return, but whose callers may go on.
    pub(super) fn abandon(&mut self, activation: &Activation, stop: &Stop) -> Result<()> {
        if matches!(stop, Stop::Halt(Halt::Unwind)) && forbids_unwinding(activation.contracts) {
            return against_nounwind();
        }
        let memory = &mut self.state.memory;
        if activation.is_guarded {
            memory.abandon_call();
        }
        memory.unwind_stack(activation.stack_height);
        memory.change_stack(activation.hidden.clone(), Life::Hidden, Life::Live);
        Ok(())
    }

    /// Leaves frames until one goes on. If none above `depth` does, this ends with the same `stop`.
    pub(super) fn unwind(&mut self, depth: usize, stop: Box<Stop>) -> Result<()> {
        if matches!(*stop, Stop::Halt(_)) {
            self.search_handler()?;
        }
        while self.frames.len() > depth {
            let goes_on = match *stop {
                Stop::Jump(number, value) => self.finish_jump(number, value),
                _ => self.land()?,
            };
            if goes_on {
                return Ok(());
            }
            let frame = self.pop_frame();
            self.abandon(&frame.activation, &stop)?;
        }
        Err(stop)
    }

    /// Whether the handler of a frame's current call looks at its selector and has a way to a `resume`, as it is required to.
    fn can_pass_on(&self, depth: usize) -> bool {
        let frame = &self.frames[depth];
        let Some(body) = frame.callee.function.body.as_deref() else { return false };
        let start = frame.code.owner(frame.step).data.blocks[1];
        let mut reached = vec![start];
        let (mut has_resume, mut has_test) = (false, false);
        let mut next = 0;
        while let Some(&block) = reached.get(next) {
            next += 1;
            for inst in body.insts(block) {
                has_resume |= body[inst].op == Op::Resume;
                has_test |= body
                    .direct_callee(inst)
                    .is_some_and(|id| self.program.module[id].name().starts_with("llvm.eh.typeid.for"));
            }
            for successor in body.successors(block) {
                if !reached.contains(successor) {
                    reached.push(*successor);
                }
            }
        }
        has_resume && has_test
    }

    /// Enters the `landingpad` of the current call, if that takes the exception.
    fn land(&mut self) -> Result<bool> {
        let depth = self.frames.len() - 1;
        let Some(handler) = self.handler(depth) else { return Ok(false) };
        let clauses = self.clauses(depth)?;
        let Some(selector) = cxx::choose_clause(&mut self.as_process(), &clauses)? else {
            if self.is_source() && !self.can_pass_on(depth) {
                self.scratch.notes.left_open =
                    Some("inlining may enter a `landingpad` with an exception that it doesn't list");
            }
            return Ok(false);
        };
        let object = self.runtime.exceptions.in_flight.take().expect("the stack is being unwound");
        self.landing = [object, Cell::plain(selector.cast_unsigned().into())];
        let frame = &mut self.frames[depth];
        frame.step =
            quick::follow(frame.code, handler.edge, &mut self.state.registers[frame.base..], &mut self.steps);
        Ok(true)
    }

    /// Tests give a `landingpad` any type, which then holds what the personality likes.
    pub(super) fn landing_pad(&mut self, result: Place) {
        let is_usual = result.ty.member_count() == 2
            && result.ty.member(0).is_some_and(|first| first.is_ptr())
            && result.ty.member(1) == Some(irhound_ir::Type::I32);
        let cells = &mut self.state.result;
        if is_usual && result.count == 2 {
            cells.extend(self.landing);
        } else {
            cells.resize(result.count as usize, Cell::plain(0));
        }
    }

    pub(super) fn resume(&mut self, exception: Place) -> Result<()> {
        let object = self.cells(exception).first().copied().unwrap_or_default();
        // A real unwinder doesn't go on from the handler that it has chosen, and back ends count on that.
        if self.landing[1].bits != 0 {
            self.scratch.notes.relied_on = Some("a `resume` after a handler was chosen");
        }
        if !self.runtime.exceptions.is_live(object) {
            self.scratch.notes.left_open = Some("what is resumed is no exception");
        }
        cxx::resume(&mut self.as_process(), object)
    }
}
