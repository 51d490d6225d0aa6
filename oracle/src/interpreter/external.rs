//! Stubs for external functions, and volatile accesses: what the outside sees while a run lasts.
//!
//! A source run makes up what each stub does, within its attributes, and records it. A target run
//! is checked against that record and then given the same reply.

use irhound_ir::Type;

use super::calls::{Activation, spans, split};
use super::entry::View;
use super::{Interpreter, Outside, State};
use crate::behaviour::{CallKind, Halt, Reply, Write, WriteTarget, outside_contents, pure_key};
use crate::choices::{hash_name, mix};
use crate::decode::{Callee, Contract, Place, Restriction};
use crate::memory::{Access, Kind, Maker};
use crate::stop::{Result, UbKind, Undecided, undefined, unsupported};
use crate::value::int::Int;
use crate::value::lane::{Cell, Lane, Scalar};
use crate::value::shape::Operand;

/// The size of an object that a stub returns, unless its attributes ask for more.
const OUTSIDE_OBJECT_SIZE: u64 = 64;

/// A number or float that keeps the restrictions on a result, if an obvious one does.
fn number(scalar: Scalar, contracts: [&Contract; 2], seed: u64) -> Lane {
    let width = scalar.width();
    let mut restrictions = contracts.iter().flat_map(|contract| &contract.result.restrictions);
    if let Scalar::Float(format) = scalar {
        let forbidden = restrictions.fold(0, |all, restriction| {
            if let Restriction::NotOfClass(classes) = restriction { all | classes } else { all }
        });
        let usual = format.round((seed % 64) as f64 / 4.0 - 4.0);
        let choices = [usual, usual ^ format.sign_bit(), 0, format.infinity(), format.quiet_nan()];
        return Lane::new(
            width,
            choices.into_iter().find(|&bits| format.class(bits) & forbidden == 0).unwrap_or(usual),
        );
    }
    let range = restrictions.find_map(|restriction| {
        if let Restriction::InRanges(ranges) = restriction { ranges.first() } else { None }
    });
    Lane::known(match range {
        Some((low, high)) if low.width() == width => {
            low + &Int::new(width, seed % (high - low).saturating_u64().max(1))
        }
        // Small results keep the loops and indices that they feed in bounds.
        _ => Int::from_signed(width, (seed % 24) as i64 - 3),
    })
}

impl<'p, 'm> Interpreter<'p, 'm> {
    /// Calls a stub with `state.arguments`, and leaves its value in `state.result`.
    pub(super) fn call_external(
        &mut self,
        callee: &Callee,
        places: &[Place],
        activation: &Activation,
    ) -> Result<()> {
        let name = self.program.module[callee.id].name();
        self.has_called_stub = true;
        let [site, own] = activation.contracts;
        let (effects, ends_program) = (site.rules.and(own.rules).effects, site.no_return || own.no_return);
        // A call that writes only its arguments and surely returns is as removable as a store.
        let is_removable = self.state.memory.active_rules().will_return;
        let is_event = ends_program
            || (effects.inaccessible | effects.other).contains(Access::WRITE)
            || effects.argument.contains(Access::WRITE) && !is_removable;
        let kind = if is_event { CallKind::Event } else { CallKind::Pure };
        let outer = activation.outer.effects;
        let is_allowed = |needs: crate::memory::contract::Effects| {
            outer.inaccessible.contains(needs.inaccessible) && outer.other.contains(needs.other)
        };
        let forbidden =
            || undefined(UbKind::BrokenPromise, format!("a `memory` attribute forbids what @{name} may do"));

        let State { memory, globals, arguments, result, .. } = &mut *self.state;
        let operands: Vec<Operand> = split(self.program.shapes, places, arguments).collect();
        if let Outside::Judged(judge) = &mut self.outside {
            let view = &mut View { program: self.program, memory, globals, inputs: &self.inputs };
            return match judge.call(view, name, kind, &operands, result) {
                Ok(Some(needs)) if !is_allowed(needs) => forbidden(),
                Ok(Some(_)) => Ok(()),
                Ok(None) => self.invent_result(callee, places, activation, hash_name(name)),
                Err(stop) => Err(stop),
            };
        }
        if is_event && !is_allowed(effects) && self.role == crate::Role::Source {
            return forbidden();
        }
        if is_event {
            self.record_event(callee, places, activation, ends_program)
        } else {
            self.record_pure_call(callee, places, activation)
        }
    }

    fn record_event(
        &mut self,
        callee: &Callee,
        places: &[Place],
        activation: &Activation,
        ends_program: bool,
    ) -> Result<()> {
        let (program, name) = (self.program, self.program.module[callee.id].name());
        let State { memory, arguments, .. } = &*self.state;
        let operands: Vec<Operand> = split(program.shapes, places, arguments).collect();
        let call = match &mut self.outside {
            Outside::Recorded(recorder) => Some(recorder.describe_call(program, memory, name, &operands)?),
            _ => None,
        };
        self.stub_seed = mix(self.stub_seed, hash_name(name));
        let seed = self.stub_seed;
        let mut writes = self.write_arguments(places)?;
        // Half of the calls also change one global, so that a value kept across the call shows.
        let visible = &self.state.globals.visible;
        if let Some(&(id, address)) = visible.get((seed >> 8) as usize % (2 * visible.len()).max(1))
            && program.module[id]
                .as_variable()
                .is_some_and(|variable| !variable.ty.any_leaf(&|leaf| leaf.scalar().is_ptr()))
            && let Some(value) = self.scribble(address)?
        {
            writes.push(Write { target: WriteTarget::Global(program.module[id].name().clone()), value });
        }
        if !ends_program {
            self.invent_result(callee, places, activation, seed)?;
        }
        let reply = self.reply(callee, activation, writes)?;
        if let (Outside::Recorded(recorder), Some((call, reply))) = (&mut self.outside, call.zip(reply)) {
            let [site, own] = activation.contracts;
            recorder.add_event(call, site.rules.and(own.rules).effects, (!ends_program).then_some(reply));
        }
        if ends_program { self.halt(Halt::External) } else { Ok(()) }
    }

    /// A call that is no event writes nothing. Its result depends on the arguments, and on the first byte behind each pointer that may be read.
    fn record_pure_call(&mut self, callee: &Callee, places: &[Place], activation: &Activation) -> Result<()> {
        let (program, name, ty) =
            (self.program, self.program.module[callee.id].name(), callee.function.signature.ret);
        let may_read = |index| {
            (callee.contract.rules.effects.argument & callee.contract.parameter(index).rules.during_call)
                .contains(Access::READ)
        };
        let readable =
            (0..places.len().min(64)).fold(0, |mask, index| mask | u64::from(may_read(index)) << index);
        let State { memory, globals, arguments, .. } = &mut *self.state;
        let operands: Vec<Operand> = split(program.shapes, places, arguments).collect();
        let pointers = || {
            operands
                .iter()
                .enumerate()
                .filter(|(_, operand)| operand.ty.is_ptr() && operand.cells[0].provenance() != 0)
        };
        let reach = |operand: &Operand| {
            if memory.is_exclusive(memory.object_id(operand.cells[0].link)) {
                Access::empty()
            } else {
                memory.reach(operand.cells[0])
            }
        };
        let is_blind =
            pointers().any(|(index, operand)| may_read(index) && !reach(operand).contains(Access::READ));
        let poison = arguments.iter().find(|cell| cell.is_poison()).copied();
        let key =
            pure_key(&View { program, memory, globals, inputs: &self.inputs }, name, readable, &operands)
                .filter(|_| !is_blind);
        let Outside::Recorded(recorder) = &mut self.outside else {
            return self.invent_result(callee, places, activation, key.unwrap_or(0));
        };
        recorder.note_pure_function(name, readable);
        match key {
            None => {
                let unknown =
                    |width| poison.map_or(Lane::unspecified(width), |cell| Lane::poison(width, cell.link));
                program.shapes.cells(ty)?;
                program
                    .shapes
                    .for_each_lane(ty, |scalar, _| self.state.result.extend(unknown(scalar.width()).cells()));
                Ok(())
            }
            Some(key) => {
                if let Some(earlier) = recorder.earlier_result(key) {
                    self.state.result.extend(earlier);
                    return self.pass_returned(places, activation);
                }
                self.invent_result(callee, places, activation, key)?;
                let reply = self.reply(callee, activation, Vec::new())?;
                if let (Outside::Recorded(recorder), Some(reply)) = (&mut self.outside, reply) {
                    recorder.add_pure_call(key, reply, &self.state.result)?;
                }
                Ok(())
            }
        }
    }

    fn reply(
        &mut self,
        callee: &Callee,
        activation: &Activation,
        writes: Vec<Write>,
    ) -> Result<Option<Reply>> {
        let Outside::Recorded(recorder) = &mut self.outside else { return Ok(None) };
        let returned = activation.contracts.iter().find_map(|contract| contract.returned);
        let ty = if returned.is_some() || self.state.result.is_empty() {
            Type::Void
        } else {
            callee.function.signature.ret
        };
        let result = recorder.describe_result(self.program, &self.state.memory, ty, &self.state.result)?;
        Ok(Some(Reply { result, returned, writes }))
    }

    /// Changes the byte at `pointer`, if a stub may, and if that can't break a pointer or a `bool`.
    /// Stubs leave the program's own stack and heap objects alone, as the calls of Alive2 do.
    fn scribble(&mut self, pointer: Cell) -> Result<Option<u8>> {
        let memory = &mut self.state.memory;
        let Some(id) = memory.resolve(pointer).filter(|_| pointer.is_known()) else { return Ok(None) };
        let object = *memory.object(id);
        if object.kind != Kind::Variable
            || !memory.reach(pointer).contains(Access::WRITE)
            || memory.is_exclusive(id)
            || !object.holds(pointer.bits, 1)
        {
            return Ok(None);
        }
        let old = memory.arena.get(object.position(pointer.bits));
        if !old.is_plain() {
            return Ok(None);
        }
        let value = old.value ^ 1;
        let at = memory.locate_write(pointer, 1, 1)?;
        memory.arena.write_plain(at, &[value]);
        Ok(Some(value))
    }

    fn write_arguments(&mut self, places: &[Place]) -> Result<Vec<Write>> {
        let mut writes = Vec::new();
        for (index, (_, span)) in spans(places).enumerate().filter(|(_, (ty, _))| ty.is_ptr()) {
            let pointer = self.state.arguments[span.start];
            let value = if pointer.is_known() { self.scribble(pointer)? } else { None };
            writes.extend(value.map(|value| Write { target: WriteTarget::Argument(index), value }));
        }
        Ok(writes)
    }

    fn pass_returned(&mut self, places: &[Place], activation: &Activation) -> Result<()> {
        let returned = activation.contracts.iter().find_map(|contract| contract.returned);
        if let Some((_, span)) = returned.and_then(|index| spans(places).nth(index)) {
            if span.len() != self.state.result.len() {
                return unsupported("a `returned` argument of another shape than the result");
            }
            self.state.result.copy_from_slice(&self.state.arguments[span]);
        }
        Ok(())
    }

    fn invent_result(
        &mut self,
        callee: &Callee,
        places: &[Place],
        activation: &Activation,
        seed: u64,
    ) -> Result<()> {
        let (ty, contracts) = (callee.function.signature.ret, activation.contracts);
        self.program.shapes.cells(ty)?;
        let mut scalars = Vec::new();
        self.program.shapes.for_each_lane(ty, |scalar, _| scalars.push(scalar));
        for (index, scalar) in (0..).zip(scalars) {
            if !matches!(scalar, Scalar::Pointer(_)) {
                self.state.result.extend(number(scalar, contracts, mix(seed, index)).cells());
                continue;
            }
            let results = contracts.map(|contract| &contract.result);
            let size = results.iter().fold(OUTSIDE_OBJECT_SIZE, |size, result| {
                size.max(result.dereferenceable).max(result.dereferenceable_or_null)
            });
            let restrictions = results.iter().flat_map(|result| &result.restrictions);
            let align = restrictions.fold(16, |align, restriction| {
                if let Restriction::Aligned(more) = restriction { align.max(*more) } else { align }
            });
            let pointer = self.state.memory.allocate(size, align, Kind::Variable, Maker::Outside)?;
            let storage = self.state.memory.object(pointer.link).storage;
            self.state.memory.arena.write_plain(storage, &outside_contents(size));
            self.state.result.push(pointer);
        }
        self.pass_returned(places, activation)
    }

    /// A volatile access counts as an access to inaccessible memory too.
    fn check_volatile(&self) -> Result<()> {
        if self.is_source() && !self.state.memory.active_rules().effects.inaccessible.contains(Access::WRITE)
        {
            return Err(Undecided::Promise("a `memory` attribute, by a volatile access").into());
        }
        Ok(())
    }

    /// Notes a volatile access that has just been made.
    pub(super) fn volatile_access(&mut self, pointer: Cell, ty: Type, access: Access) -> Result<()> {
        self.check_volatile()?;
        let (program, State { memory, globals, .. }) = (self.program, &mut *self.state);
        let size = program.module.layout.store_size(ty);
        // Only an object that the outside knows of can be a device.
        let is_shared = |&id: &u32| match memory.object(id).maker {
            Maker::Global(global) => {
                crate::program::is_visible(&program.module[global]) && !memory.object(id).is_mergeable
            }
            maker => matches!(maker, Maker::Input(_)),
        };
        let Some(id) = memory.resolve(pointer).filter(|_| size > 0).filter(is_shared) else { return Ok(()) };
        match &mut self.outside {
            Outside::Ignored => Ok(()),
            Outside::Recorded(recorder) => {
                recorder.add_volatile(program, memory, id, pointer.bits, size, access)
            }
            Outside::Judged(judge) => judge.volatile(
                &View { program, memory, globals, inputs: &self.inputs },
                pointer.bits,
                size,
                access,
            ),
        }
    }

    /// A volatile `memcpy` or `memset` may be split into any accesses, so the trace means nothing.
    pub(super) fn volatile_bulk_access(&mut self) -> Result<()> {
        if let Outside::Recorded(recorder) = &mut self.outside {
            recorder.ignore_volatile_accesses();
        }
        self.check_volatile()
    }
}
