//! Calls of external functions, and returns to them.
//!
//! In a source, a [stub](super::stub) makes up what each call does, and that is recorded. A target is
//! checked against the record, and then given the same reply.

use irhound_ir::{Name, Op};
use smallvec::SmallVec;

use super::calls::{Activation, places_of, spans, split};
use super::unwinding::forbids_unwinding;
use super::{Interpreter, Outside};
use crate::behaviour::{
    ArgumentPowers, CallKind, Callback, Liberties, Next, Occasion, Powers, Reply, TargetCall,
};
use crate::choices::hash_name;
use crate::decode::{Callee, Contract, Place};
use crate::libc::cxx;
use crate::memory::{Access, Effects, Kind, Object, Restraint};
use crate::stop::{Halt, Result, Stop, UbKind, undefined};
use crate::value::lane::Cell;
use crate::value::shape::{Operand, Shapes};

/// A call of an external function that is under way.
pub(super) struct ExternalCall<'a, 'm> {
    pub callee: &'a Callee<'m>,
    pub name: &'a Name,
    pub contracts: [&'a Contract; 2],
    pub places: &'a [Place],
    pub cells: SmallVec<[Cell; 4]>,
    pub restraint: Restraint,
    pub powers: Powers,
    pub kind: CallKind,
}

impl ExternalCall<'_, '_> {
    pub fn operands(&self, shapes: Shapes) -> SmallVec<[Operand<'_>; 4]> {
        split(shapes, self.places, &self.cells).collect()
    }

    /// The argument of this index, if it is a pointer to an object.
    pub fn pointer(&self, index: usize) -> Option<Cell> {
        let (_, span) = spans(self.places).nth(index).filter(|(ty, _)| ty.is_ptr())?;
        Some(self.cells[span.start]).filter(|cell| cell.is_known() && cell.provenance() != 0)
    }

    pub fn promises(&self, promise: impl Fn(&Contract) -> bool) -> bool {
        self.contracts.into_iter().any(promise)
    }
}

impl<'p, 'm> Interpreter<'p, 'm> {
    /// Calls an external function with `state.arguments`, and leaves its value in `state.result`.
    pub(super) fn call_external(
        &mut self,
        callee: &Callee<'m>,
        places: &[Place],
        activation: &Activation,
    ) -> Result<()> {
        let [site, own] = activation.contracts;
        let restraint = self.restraint();
        let rules = self.state.memory.active_rules();
        let effects = Effects { argument: site.rules.and(own.rules).effects.argument, ..rules.effects };
        let writes_beyond_stack = self.may_write_any(places, effects, |object| object.kind != Kind::Stack);
        let powers = self.powers(callee, places, activation.contracts, restraint, effects);
        // A call that writes only its arguments is as removable as a store, if it surely returns. One that writes
        // only the stack can be part of a function that counts as touching no memory.
        let is_event = site.no_return
            || own.no_return
            || (effects.inaccessible | effects.other).contains(Access::WRITE)
            || writes_beyond_stack && !rules.will_return;
        let call = ExternalCall {
            callee,
            name: &callee.name,
            contracts: activation.contracts,
            places,
            cells: SmallVec::from_slice(&self.state.arguments),
            restraint,
            powers,
            kind: if is_event { CallKind::Event } else { CallKind::Pure },
        };
        self.stubs.first_called.get_or_insert_with(|| callee.name.clone());
        self.contacts += 1;
        let outcome = match self.outside {
            Outside::Judged(_) => self.judge_call(&call),
            Outside::Recorded(_) | Outside::Ignored => self.play_stub(&call),
        };
        match outcome {
            Err(stop) if matches!(*stop, Stop::Halt(Halt::Unwind)) && forbids_unwinding(call.contracts) => {
                undefined(UbKind::BrokenPromise, "a `nounwind` call unwinds")
            }
            // An exception from a callback is in flight already.
            Err(stop)
                if matches!(*stop, Stop::Halt(Halt::Unwind))
                    && self.runtime.exceptions.in_flight.is_none() =>
            {
                let type_info =
                    self.stubs.thrown_type.take().and_then(|name| self.program.module.lookup(&name));
                let type_info = type_info.and_then(|id| self.constants().address(id).ok());
                cxx::raise_from_outside(&mut self.as_process(), type_info)
            }
            outcome => outcome,
        }
    }

    fn restraint(&self) -> Restraint {
        if !self.is_shy {
            Restraint::None
        } else if self.state.memory.active_rules().watched.is_empty() {
            Restraint::AvoidClaimed
        } else {
            Restraint::AvoidAll
        }
    }

    /// Whether the call may write more than its arguments, or an object of theirs that `counts`.
    fn may_write_any(&self, places: &[Place], effects: Effects, counts: impl Fn(&Object) -> bool) -> bool {
        let memory = &self.state.memory;
        let is_writable = |pointer: &Cell| {
            pointer.is_known()
                && memory.reach(*pointer).contains(Access::WRITE)
                && memory.resolve(*pointer).is_some_and(|id| counts(memory.object(id)))
        };
        let mut pointers = spans(places).filter(|(ty, _)| ty.is_ptr());
        (effects.inaccessible | effects.other).contains(Access::WRITE)
            || pointers.any(|(_, span)| self.state.arguments[span].iter().any(is_writable))
    }

    /// A source's call has the powers that it could make use of, and a target's all that aren't forbidden.
    fn powers(
        &self,
        callee: &Callee,
        places: &[Place],
        contracts: [&Contract; 2],
        restraint: Restraint,
        effects: Effects,
    ) -> Powers {
        let [site, own] = contracts;
        let rules = self.state.memory.active_rules();
        let is_target = matches!(self.outside, Outside::Judged(_));
        let may_write = effects.overall().contains(Access::WRITE);
        let is_public =
            |object: &Object| object.kind != Kind::Stack && !self.state.memory.is_private_to_call(object);
        let may_act = is_target || self.may_write_any(places, effects, is_public);
        let may_call = effects == Effects::ANY && !own.no_recursion && !site.no_recursion || is_target;

        // A function's `mustprogress` applies to the calls in it.
        let caller = self.frames.last().map(|frame| &frame.callee.contract);
        let must_progress = contracts.into_iter().chain(caller).any(|contract| contract.rules.must_progress);

        let mut liberties = Liberties::empty();
        liberties.set(Liberties::FREE, may_act && !rules.no_free);
        liberties.set(Liberties::SYNCHRONIZE, may_act && !rules.no_sync);
        liberties.set(Liberties::NEVER_RETURN, !rules.will_return && (may_act || !must_progress));
        liberties.set(Liberties::UNWIND, self.may_unwind(contracts));
        liberties.set(Liberties::CALL_BACK, may_call && !site.no_callback && !own.no_callback);

        let argument = |(index, (ty, span)): (usize, (irhound_ir::Type, std::ops::Range<usize>))| {
            let pointer = self.state.arguments.get(span.start).filter(|cell| ty.is_ptr() && cell.is_known());
            let powers = match pointer {
                None => ArgumentPowers::default(),
                Some(&pointer) if is_target => self.unforbidden_powers(pointer),
                Some(&pointer) => self.usable_powers(pointer, restraint, may_write, liberties),
            };
            ArgumentPowers { passing: site.parameter(index).passing | own.parameter(index).passing, ..powers }
        };
        let call = self.current().filter(|instruction| matches!(instruction.data.op, Op::Call | Op::Invoke));
        Powers {
            effects,
            liberties,
            has_landing_pad: self
                .frames
                .iter()
                .any(|frame| frame.code.owner(frame.step).data.op == Op::Invoke),
            convention: call.map_or(callee.function.conv, |call| call.data.site().conv),
            result: site.result_passing | own.result_passing,
            arguments: spans(places).enumerate().map(argument).collect(),
        }
    }

    fn unforbidden_powers(&self, pointer: Cell) -> ArgumentPowers {
        let memory = &self.state.memory;
        ArgumentPowers {
            // No promise is about a pointer made from an integer, which a source may trace to an object far from it.
            access: if pointer.provenance() == 0 { Access::all() } else { memory.reach(pointer) },
            kept: memory.lasting_access(pointer.provenance()),
            sees_address: !memory.hides_address(pointer.provenance()),
            may_free: !memory.forbids_freeing(pointer.provenance()),
            ..ArgumentPowers::default()
        }
    }

    fn usable_powers(
        &self,
        pointer: Cell,
        restraint: Restraint,
        may_write: bool,
        liberties: Liberties,
    ) -> ArgumentPowers {
        let memory = &self.state.memory;
        if pointer.provenance() == 0 {
            return ArgumentPowers::default();
        }
        let allowed = self.unforbidden_powers(pointer);
        let access = memory.outside_reach(pointer, restraint);
        let object = memory.object(memory.object_id(pointer.provenance()));
        // Such as what `llvm.stacksave` gives.
        if object.kind == Kind::Stack && object.size == 0 {
            return ArgumentPowers::default();
        }
        ArgumentPowers {
            access,
            kept: if may_write { allowed.kept & access } else { Access::empty() },
            sees_address: may_write && allowed.sees_address && !access.is_empty(),
            may_free: allowed.may_free
                && object.is_freeable
                && access.contains(Access::WRITE)
                && liberties.contains(Liberties::FREE),
            ..allowed
        }
    }

    fn judge_call(&mut self, call: &ExternalCall) -> Result<()> {
        let arguments = call.operands(self.program.shapes);
        let question = TargetCall {
            name: call.name,
            kind: call.kind,
            arguments: &arguments,
            powers: Some(&call.powers),
        };
        let Some(mut reply) = self.ask_judge(|judge, view| judge.call(view, &question))? else {
            return self.invent_result(call, hash_name(call.name));
        };
        loop {
            if let Next::Unwind(type_info) = &reply.next {
                self.stubs.thrown_type.clone_from(type_info);
            }
            let mut result = Vec::new();
            let Some(callback) =
                self.ask_judge(|judge, view| judge.obey(view, reply, &arguments, &mut result))?
            else {
                self.state.result.clear();
                self.state.result.append(&mut result);
                return Ok(());
            };
            let callee = self.call_back(callback)?;
            reply = self.judge_return(callee)?;
        }
    }

    /// Runs a function for the outside, and leaves its value in `state.result`.
    pub(super) fn call_back(&mut self, callback: Callback) -> Result<&'p Callee<'m>> {
        let callee = self.function_at(callback.function)?;
        let fixed = |&ty| self.program.shapes.fixed(ty);
        if !callee.function.signature.params.iter().map(fixed).eq(callback.types.iter().map(fixed)) {
            return undefined(UbKind::BadCall, "a function that the outside calls has other parameters");
        }
        self.state.arguments = callback.arguments;
        self.call_to_end(callee, &places_of(self.program.shapes, &callback.types)?)?;
        Ok(callee)
    }

    fn judge_return(&mut self, callee: &Callee) -> Result<&'p Reply> {
        let result = self.state.result.clone();
        let result = self.program.shapes.operand(callee.function.signature.ret, &result);
        self.ask_judge(|judge, view| judge.shown(view, Occasion::Return, &[result]))
    }

    /// Shows the outside that a function which it has called returns `state.result`.
    pub(super) fn return_to_outside(&mut self, callee: &Callee) -> Result<()> {
        let result = self.state.result.clone();
        let result = self.program.shapes.operand(callee.function.signature.ret, &result);
        self.show_to_outside((Occasion::Return, &callee.name), &[result])
    }

    /// Shows the outside some values and all the memory that it can reach. It does nothing in reply.
    pub(super) fn show_to_outside(&mut self, title: (Occasion, &Name), values: &[Operand]) -> Result<()> {
        if matches!(self.outside, Outside::Judged(_)) {
            return self.ask_judge(|judge, view| judge.shown(view, title.0, values)).map(drop);
        }
        self.add_event(title, values, None, self.restraint()).map(drop)
    }
}
