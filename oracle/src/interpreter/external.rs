//! Calls of external functions, and returns to them.
//!
//! In a source, a [stub](super::stub) makes up what each call does, and that is recorded. A target is
//! checked against the record, and then given the same reply.

use irhound_ir::Op;
use smallvec::SmallVec;

use super::calls::{Activation, places_of, spans, split};
use super::{Interpreter, Outside};
use crate::behaviour::{ArgumentPowers, CallKind, Callback, Liberties, Powers, Reply, TargetCall};
use crate::choices::hash_name;
use crate::decode::{Callee, Contract, Place};
use crate::memory::{Access, Effects, Kind, Restraint};
use crate::stop::{Result, UbKind, undefined};
use crate::value::lane::Cell;
use crate::value::shape::{Operand, Shapes};

/// A call of an external function that is under way.
pub(super) struct ExternalCall<'a, 'm> {
    pub callee: &'a Callee<'m>,
    pub name: &'m irhound_ir::Name,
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
        let writes_beyond_stack = self.writes_beyond_stack(places, effects);
        let powers =
            self.powers(callee, places, activation.contracts, restraint, effects, writes_beyond_stack);
        // A call that writes only its arguments is as removable as a store, if it surely returns. One that writes
        // only the stack can be part of a function that counts as touching no memory.
        let is_event = site.no_return
            || own.no_return
            || (effects.inaccessible | effects.other).contains(Access::WRITE)
            || writes_beyond_stack && !rules.will_return;
        let call = ExternalCall {
            callee,
            name: self.program.module[callee.id].name(),
            contracts: activation.contracts,
            places,
            cells: SmallVec::from_slice(&self.state.arguments),
            restraint,
            powers,
            kind: if is_event { CallKind::Event } else { CallKind::Pure },
        };
        self.stubs.has_been_called = true;
        self.contacts += 1;
        match self.outside {
            Outside::Judged(_) => self.judge_call(&call),
            Outside::Recorded(_) | Outside::Ignored => self.play_stub(&call),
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

    fn writes_beyond_stack(&self, places: &[Place], effects: Effects) -> bool {
        let memory = &self.state.memory;
        let is_writable = |pointer: &Cell| {
            pointer.is_known()
                && memory.reach(*pointer).contains(Access::WRITE)
                && memory.resolve(*pointer).is_some_and(|id| memory.object(id).kind != Kind::Stack)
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
        writes_beyond_stack: bool,
    ) -> Powers {
        let [site, own] = contracts;
        let rules = self.state.memory.active_rules();
        let is_target = matches!(self.outside, Outside::Judged(_));
        let may_write = effects.overall().contains(Access::WRITE);
        let may_act = is_target || writes_beyond_stack;
        let may_call = effects == Effects::ANY && !own.no_recursion && !site.no_recursion || is_target;

        let mut liberties = Liberties::empty();
        liberties.set(Liberties::FREE, may_act && !rules.no_free);
        liberties.set(Liberties::SYNCHRONIZE, may_act && !rules.no_sync);
        liberties.set(
            Liberties::NEVER_RETURN,
            !rules.will_return && (may_act || !(site.rules.must_progress || own.rules.must_progress)),
        );
        liberties.set(Liberties::UNWIND, !rules.no_unwind);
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
        let call = self.current().filter(|instruction| instruction.data.op == Op::Call);
        Powers {
            effects,
            liberties,
            convention: call.map_or(callee.function.conv, |call| call.data.site().conv),
            result: site.result_passing | own.result_passing,
            arguments: spans(places).enumerate().map(argument).collect(),
        }
    }

    fn unforbidden_powers(&self, pointer: Cell) -> ArgumentPowers {
        let memory = &self.state.memory;
        ArgumentPowers {
            access: memory.reach(pointer),
            kept: memory.lasting_access(pointer.link),
            sees_address: !memory.hides_address(pointer.link),
            may_free: !memory.forbids_freeing(pointer.link),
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
        let object = memory.object(memory.object_id(pointer.link));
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
        if callee.function.signature.params != callback.types {
            return undefined(UbKind::BadCall, "a function that the outside calls has other parameters");
        }
        self.state.arguments = callback.arguments;
        self.call_to_end(callee, &places_of(self.program.shapes, &callback.types)?)?;
        Ok(callee)
    }

    fn judge_return(&mut self, callee: &Callee) -> Result<&'p Reply> {
        let result = self.state.result.clone();
        let result = self.program.shapes.operand(callee.function.signature.ret, &result);
        self.ask_judge(|judge, view| judge.returned(view, result))
    }

    /// Shows the outside that a function which it has called returns `state.result`.
    pub(super) fn return_to_outside(&mut self, callee: &Callee) -> Result<()> {
        if matches!(self.outside, Outside::Judged(_)) {
            return self.judge_return(callee).map(drop);
        }
        let result = self.state.result.clone();
        let result = self.program.shapes.operand(callee.function.signature.ret, &result);
        let name = self.program.module[callee.id].name();
        self.add_event(name, &[result], None, self.restraint()).map(drop)
    }
}
