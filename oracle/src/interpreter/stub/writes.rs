//! What a stub does to memory.

use std::ops::Range;

use irhound_ir::Type;

use super::Acts;
use crate::behaviour::{CallKind, Liberties, Reached, Route, Sight, Write, Written};
use crate::interpreter::external::ExternalCall;
use crate::interpreter::{Interpreter, Outside};
use crate::memory::{Access, Kind};
use crate::stop::Result;
use crate::value::byte::{Byte, ByteKind};
use crate::value::lane::Cell;
use crate::{Act, Argument, Region};

/// How far a fill goes to either side of the pointer that it is made through.
const FILL_REACH: u64 = 2048;
/// The most pointers that one fill puts into one object.
const MOST_FILLED_POINTERS: usize = 16;

#[derive(Clone)]
enum Data {
    Bytes(Vec<u8>),
    Pointer(Cell),
    /// The whole object is freed.
    Nothing,
}

/// One write of a stub.
#[derive(Clone)]
pub(super) struct Deed {
    route: Route,
    /// The pointer that the route stands for.
    pub base: Cell,
    offset: u64,
    data: Data,
}

impl Interpreter<'_, '_> {
    /// Whether an access by the outside could break a promise that doesn't simply forbid it.
    fn is_promised_about(&self, pointer: Cell) -> bool {
        let memory = &self.state.memory;
        memory.is_claimed(memory.object_id(pointer.provenance())) || !memory.active_rules().watched.is_empty()
    }

    /// The outside reads all that it is shown, which counts for `noalias` and for aliasing metadata.
    pub(super) fn read_for_stub(&mut self, pointer: Cell) -> Result<()> {
        let extent = self.state.memory.extent(pointer.provenance());
        if !self.is_promised_about(pointer) || extent.is_empty() || !self.is_source() {
            return Ok(());
        }
        self.scratch.notes.outside_met_promise = true;
        let start = Cell::pointer(extent.start, pointer.provenance());
        let size = extent.end - extent.start;
        self.state.memory.locate(start, size, 1, Access::READ)?;
        self.watch_aliasing(start, size, Access::READ)
    }

    fn perform(&mut self, base: Cell, offset: u64, data: &Data) -> Result<()> {
        let pointer = Cell::pointer(base.bits.wrapping_add(offset), base.provenance());
        self.scratch.notes.outside_met_promise |= self.is_promised_about(pointer);
        match data {
            Data::Nothing => self.state.memory.free(pointer),
            Data::Pointer(value) => self.write(Type::PTR, &[*value], pointer, 1),
            Data::Bytes(bytes) => {
                let at = self.state.memory.locate_write(pointer, bytes.len() as u64, 1)?;
                self.state.memory.arena.write_plain(at, bytes);
                self.watch_aliasing(pointer, bytes.len() as u64, Access::WRITE)
            }
        }
    }

    /// Does in another call what was done in an equal one.
    pub(super) fn redo(&mut self, call: &ExternalCall, deed: &Deed) -> Result<()> {
        let base = match deed.route {
            Route::Argument(index) => call.pointer(index).unwrap_or_default(),
            Route::Object(_) | Route::Address(_) => deed.base,
        };
        self.perform(base, deed.offset, &deed.data)
    }

    pub(super) fn describe_deeds(&mut self, deeds: &[Deed]) -> Result<Vec<Write>> {
        let describe = |deed: &Deed| {
            let data = match &deed.data {
                Data::Nothing => Written::Nothing,
                Data::Bytes(bytes) => Written::Bytes(bytes.clone()),
                Data::Pointer(pointer) => Written::Pointer(self.describe(Type::PTR, &[*pointer], true)?),
            };
            Ok(Write { route: deed.route, offset: deed.offset, data })
        };
        deeds.iter().map(describe).collect()
    }

    fn may_write(&self, call: &ExternalCall, pointer: Cell) -> bool {
        self.state.memory.outside_reach(pointer, call.restraint).contains(Access::WRITE)
    }

    /// A mild stub flips a bit behind each argument that points to a variable. Half of the calls also
    /// change one visible variable, so that a value kept across the call shows.
    pub(super) fn flip_bits(&mut self, call: &ExternalCall, seed: u64) -> Result<Vec<Deed>> {
        let arguments =
            (0..call.places.len()).filter_map(|index| Some((Route::Argument(index), call.pointer(index)?)));
        let mut places: Vec<(Route, Cell)> = arguments.collect();
        let visible = &self.state.globals.visible;
        if let Some(&(id, address)) = visible.get((seed >> 8) as usize % (2 * visible.len()).max(1))
            && let Some(variable) = self.program.module[id].as_variable()
            && !variable.ty.any_leaf(&|leaf| leaf.scalar().is_ptr())
        {
            let number = match &self.outside {
                Outside::Recorded(recorder) => recorder.number_of(address.provenance()),
                _ => Some(0),
            };
            places.extend(number.map(|number| (Route::Object(number), address)));
        }
        let mut deeds = Vec::new();
        for (route, base) in places {
            let memory = &self.state.memory;
            let object = memory.object(memory.object_id(base.provenance()));
            let is_inside = memory.extent(base.provenance()).contains(&base.bits);
            if object.kind != Kind::Variable || !is_inside || !self.may_write(call, base) {
                continue;
            }
            // Only the lowest bit changes, and never in a pointer, so that a `bool` stays one.
            let old = memory.arena.get(object.position(base.bits));
            if old.is_plain() {
                let data = Data::Bytes(vec![old.value ^ 1]);
                self.perform(base, 0, &data)?;
                deeds.push(Deed { route, base, offset: 0, data });
            }
        }
        Ok(deeds)
    }

    pub(super) fn fill_as_chosen(
        &mut self,
        call: &ExternalCall,
        acts: &Acts,
        sight: &Sight,
    ) -> Result<Vec<Deed>> {
        let mut deeds = Vec::new();
        for act in acts {
            let Act::Fills(region, value) = act else { continue };
            for (route, base) in self.routes_into(call, region, sight) {
                for (address, data) in self.plan_fill(call, base, value)? {
                    let offset = address.wrapping_sub(base.bits);
                    self.perform(base, offset, &data)?;
                    deeds.push(Deed { route, base, offset, data });
                }
            }
        }
        Ok(deeds)
    }

    pub(super) fn free_as_chosen(
        &mut self,
        call: &ExternalCall,
        acts: &Acts,
        sight: &Sight,
    ) -> Result<Vec<Deed>> {
        let chosen = acts.iter().rev().find_map(|act| match act {
            Act::Frees(number) => {
                let index = number.checked_sub(1)?;
                Some(Vec::from_iter(call.pointer(index).map(|base| (Route::Argument(index), base))))
            }
            Act::FreesEverything if call.powers.liberties.contains(Liberties::FREE) => {
                Some(self.routes_into(call, &Region::Everything, sight))
            }
            _ => None,
        });
        let mut deeds = Vec::new();
        for (route, base) in chosen.unwrap_or_default() {
            if self.may_free(call, base) {
                self.perform(base, 0, &Data::Nothing)?;
                deeds.push(Deed { route, base, offset: 0, data: Data::Nothing });
            }
        }
        Ok(deeds)
    }

    /// Each argument that points into the object must allow it.
    fn may_free(&self, call: &ExternalCall, base: Cell) -> bool {
        let memory = &self.state.memory;
        let Ok(object) = memory.heap_object(base) else { return false };
        let is_protected = call.powers.arguments.iter().enumerate().any(|(index, powers)| {
            !powers.may_free
                && call.pointer(index).is_some_and(|it| memory.object_id(it.provenance()) == object)
        });
        !is_protected && !self.stubs.must_not_free
    }

    /// One way into each object of the region that the call may write.
    fn routes_into(&self, call: &ExternalCall, region: &Region, sight: &Sight) -> Vec<(Route, Cell)> {
        let memory = &self.state.memory;
        let is_wanted =
            |index: &usize| *region == Region::Everything || *region == Region::Argument(index + 1);
        let arguments = (0..call.places.len()).filter(is_wanted);
        let mut routes: Vec<_> =
            arguments.filter_map(|index| Some((Route::Argument(index), call.pointer(index)?))).collect();

        let named = match region {
            Region::Variable(name) => {
                self.program.module.lookup(name).and_then(|id| self.constants().address(id).ok())
            }
            Region::Argument(_) | Region::Everything => None,
        };
        for &Reached { pointer, number } in sight.writable.iter().filter(|_| call.kind == CallKind::Event) {
            let id = memory.object_id(pointer.provenance());
            if *region == Region::Everything || named.is_some_and(|named| named.provenance() == id) {
                let route =
                    if pointer.provenance() == id { Route::Object(number) } else { Route::Address(number) };
                routes.push((route, Cell::pointer(memory.object(id).base, pointer.provenance())));
            }
        }
        let mut seen = rustc_hash::FxHashSet::default();
        routes.retain(|&(_, base)| {
            self.may_write(call, base) && seen.insert(memory.object_id(base.provenance()))
        });
        routes
    }

    /// The writes that fill the object of `base` with `value`, by address.
    fn plan_fill(&mut self, call: &ExternalCall, base: Cell, value: &Argument) -> Result<Vec<(u64, Data)>> {
        let (mut cells, mut pattern) = (Vec::new(), Vec::new());
        self.append_chosen(value, &mut cells)?;
        let memory = &self.state.memory;
        let object = memory.object(memory.object_id(base.provenance()));
        let extent = memory.extent(base.provenance());
        let range = extent.start.max(base.bits.saturating_sub(FILL_REACH))
            ..extent.end.min(base.bits.saturating_add(FILL_REACH));
        let old = |address: u64| memory.arena.get(object.position(address));
        if value.ty().is_ptr() {
            let is_possible = call.kind == CallKind::Event
                && cells[0].is_known()
                && cells.len() == 1
                && value.ty() == Type::PTR;
            let size = u64::from(self.program.shapes.pointer_width / 8);
            let slots = pointer_slots(range, size, old).filter(|_| is_possible).take(MOST_FILLED_POINTERS);
            return Ok(slots.map(|address| (address, Data::Pointer(cells[0]))).collect());
        }
        self.program.shapes.encode(value.ty(), &cells, &mut pattern);
        let mut runs: Vec<(u64, Vec<u8>)> = Vec::new();
        for address in range.filter(|&address| !pattern.is_empty() && !is_of_pointer(old(address))) {
            let byte = pattern[(address - object.base) as usize % pattern.len()];
            let value = byte.value & !byte.unknown;
            match runs.last_mut() {
                Some((start, bytes)) if *start + bytes.len() as u64 == address => bytes.push(value),
                _ => runs.push((address, vec![value])),
            }
        }
        Ok(runs.into_iter().map(|(address, bytes)| (address, Data::Bytes(bytes))).collect())
    }
}

fn is_of_pointer(byte: Byte) -> bool {
    matches!(byte.kind, ByteKind::Pointer(_))
}

/// The aligned places in `range` that hold a pointer, or nothing yet.
fn pointer_slots(range: Range<u64>, size: u64, old: impl Fn(u64) -> Byte) -> impl Iterator<Item = u64> {
    let starts = (range.start.next_multiple_of(size)..range.end).step_by(size as usize);
    starts.filter(move |&start| {
        let is_free = |address| is_of_pointer(old(address)) || old(address).kind == ByteKind::Uninitialized;
        start + size <= range.end && (start..start + size).all(is_free)
    })
}
