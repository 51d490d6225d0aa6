//! Finds where another thread could change what a run sees, and plays that thread.

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{Interpreter, Outside};
use crate::behaviour::{Interference, Owner, SharedByte, Strength};
use crate::memory::{Access, Kind, Life};
use crate::stop::{Maker, Result, Stop};
use crate::value::byte::Byte;
use crate::value::lane::Cell;
use crate::{Mismatch, MismatchKind, Undecided};

/// Other threads get a turn at so many of the first acquires.
const MOST_TURNS: usize = 4;
const MOST_BYTES_OF_A_TURN: usize = 1024;
/// They store to so many places, each of which the run loads at most so often.
const MOST_STORES: usize = 2;
const MOST_LOADS: u64 = 8;

struct Acquire {
    /// The number of the atomic read that it acquires by.
    read: u64,
    /// How many acquires came before it.
    earlier: u64,
    /// The addresses that the run had released by then, and not touched since.
    released: Vec<u64>,
}

#[derive(Default)]
pub(super) struct OtherThreads {
    interference: Option<Interference>,
    /// The bytes that a turn has changed, and what they held.
    pub taken: Vec<(SharedByte, u8)>,
    /// The loads so far of the byte that is stored to.
    contended_loads: u64,
    /// The reads so far that are monotonic or stronger.
    reads: u64,
    /// How many of those were loads, by address.
    loads: BTreeMap<u64, u64>,
    /// How many releases an atomic write has made known, by now and by the last atomic read.
    published: u64,
    published_before_read: u64,
    acquires: Vec<Acquire>,
    has_narrow_scope: bool,
}

impl OtherThreads {
    pub fn new(interference: Option<Interference>) -> OtherThreads {
        OtherThreads { interference, ..OtherThreads::default() }
    }
}

impl Interpreter<'_, '_> {
    fn shared_byte(&self, address: u64) -> Option<SharedByte> {
        let memory = &self.state.memory;
        let object = memory.object(memory.object_at(address)?);
        let owner = match object.maker {
            Maker::Global(global) => Owner::Global(self.program.module[global].name().clone()),
            Maker::Input(index) => Owner::Input(index),
            _ => return None,
        };
        Some(SharedByte { owner, offset: address - object.base })
    }

    fn pointer_to(&self, byte: &SharedByte) -> Option<Cell> {
        let base = match &byte.owner {
            Owner::Global(name) => self.constants().address(self.program.module.lookup(name)?).ok()?,
            Owner::Input(index) => *self.inputs.get(*index as usize)?,
        };
        let id = self.state.memory.resolve(base)?;
        let object = self.state.memory.object(id);
        let is_there =
            object.life == Life::Live && object.kind == Kind::Variable && byte.offset < object.size;
        is_there.then(|| Cell::pointer(object.base + byte.offset, id))
    }

    /// Comes before each atomic read, also that of an update.
    pub(super) fn let_others_run(&mut self, pointer: Cell, strength: Strength) -> Result<()> {
        if !strength.contains(Strength::COHERENT) || !self.is_shared(pointer) {
            return Ok(());
        }
        self.others.reads += 1;
        self.others.published_before_read = self.others.published;
        match &self.others.interference {
            Some(Interference::Turn { bytes, read }) if *read == self.others.reads => {
                if self.is_source() {
                    self.take_turn(bytes.clone())
                } else {
                    self.repeat_turn()
                }
            }
            _ => Ok(()),
        }
    }

    fn take_turn(&mut self, bytes: Vec<SharedByte>) -> Result<()> {
        for byte in bytes {
            let Some(pointer) = self.pointer_to(&byte) else { continue };
            let memory = &self.state.memory;
            let old = memory.arena.get(memory.object(pointer.provenance()).position(pointer.bits));
            if !old.is_plain() || memory.is_claimed(pointer.provenance()) {
                continue;
            }
            // The write is held to the source's promises, since its compiler relies on them.
            let position = self.state.memory.locate_write(pointer, 1, 1)?;
            self.state.memory.arena.write_plain(position, &[old.value ^ 1]);
            self.watch_aliasing(pointer, 1, Access::WRITE)?;
            self.others.taken.push((byte, old.value));
        }
        Ok(())
    }

    fn repeat_turn(&mut self) -> Result<()> {
        let Outside::Judged(judge) = &self.outside else { return Ok(()) };
        for (byte, expected) in judge.taken_by_other_thread() {
            let Some(pointer) = self.pointer_to(byte) else { continue };
            let position = self.state.memory.locate_unchecked_write(pointer.provenance(), pointer.bits);
            let old = self.state.memory.arena.get(position);
            if old.poison | old.unknown != 0 || old.value != *expected {
                let actual =
                    if old.is_plain() { format!("i8 {}", old.value) } else { "no number".to_owned() };
                let what = format!("what another thread reads at {byte} differs");
                let mismatch = Mismatch::new(MismatchKind::Memory, format!("i8 {expected}"), actual, what);
                return Err(Box::new(Stop::Diverged(mismatch, 0)));
            }
            self.state.memory.arena.write(position, &[Byte::plain(expected ^ 1)]);
        }
        Ok(())
    }

    /// The address that another thread stores to, if it is among these, and the first load that sees the store.
    fn contended_among(&self, pointer: Cell, size: u64) -> Option<(u64, u64)> {
        let Some(Interference::Store { byte, load }) = &self.others.interference else { return None };
        let address = self.pointer_to(byte)?.bits;
        (address.wrapping_sub(pointer.bits) < size).then_some((address, *load))
    }

    /// Lets an atomic load, whose bytes are in `scratch.bytes`, see another thread's store.
    ///
    /// Memory keeps the old value, so that all runs end alike whenever the store happens.
    pub(super) fn see_other_store(&mut self, pointer: Cell) -> Result<()> {
        *self.others.loads.entry(pointer.bits).or_default() += 1;
        let size = self.scratch.bytes.len() as u64;
        let Some((address, first_load)) = self.contended_among(pointer, size) else { return Ok(()) };
        let byte = &mut self.scratch.bytes[(address - pointer.bits) as usize];
        if !byte.is_plain() {
            return Err(Undecided::Unspecified("what another thread stores").into());
        }
        self.others.contended_loads += 1;
        if self.others.contended_loads >= first_load {
            byte.value ^= 1;
        }
        Ok(())
    }

    fn is_only_loaded(&self, address: u64) -> bool {
        let read = self.orderings.accesses.get(&(address, false));
        read.is_none_or(|span| span.is_coherent()) && !self.orderings.accesses.contains_key(&(address, true))
    }

    /// A store by another thread means nothing to a run that also uses the byte in other ways.
    pub(super) fn has_spoiled_interference(&self) -> bool {
        let Some(Interference::Store { byte, .. }) = &self.others.interference else { return false };
        self.pointer_to(byte).is_none_or(|pointer| !self.is_only_loaded(pointer.bits))
    }

    /// Notes an atomic access to shared memory, after its ordering has been counted.
    pub(super) fn note_schedule(&mut self, pointer: Cell, access: Access, strength: Strength) {
        if !strength.contains(Strength::COHERENT) {
            return;
        }
        let step = (self.scratch.notes.schedule, self.shared_byte(pointer.bits), access.bits());
        self.scratch.notes.schedule = FxBuildHasher.hash_one(step);
        if access == Access::WRITE {
            self.others.published = self.orderings.releases;
        }
    }

    /// Notes an access or fence that binds the run's callers, before its ordering is counted.
    pub(super) fn note_opening(&mut self, strength: Strength) {
        let others = &mut self.others;
        others.has_narrow_scope |= !strength.is_empty() && !strength.contains(Strength::SYSTEM_WIDE);
        let is_new = others.reads > others.acquires.last().map_or(0, |acquire| acquire.read);
        if !strength.contains(Strength::ACQUIRES) || !is_new || others.acquires.len() == MOST_TURNS {
            return;
        }
        let addresses = self.orderings.accesses.keys().map(|&(address, _)| address);
        let released = addresses.filter(|&it| self.orderings.is_released(it, others.published_before_read));
        let acquire =
            Acquire { read: others.reads, earlier: self.orderings.acquires, released: released.collect() };
        others.acquires.push(acquire);
    }

    /// What other threads could have done to this run, which has ended.
    pub(super) fn openings(&self) -> Vec<Vec<Interference>> {
        if self.others.has_narrow_scope || self.others.interference.is_some() {
            return Vec::new();
        }
        let turns = self.others.acquires.iter().filter_map(|acquire| self.turn_at(acquire));
        let reloaded =
            self.others.loads.iter().filter(|&(&address, count)| {
                (2..=MOST_LOADS).contains(count) && self.is_only_loaded(address)
            });
        let stores = reloaded.take(MOST_STORES).filter_map(|(&address, &count)| {
            let byte = self.shared_byte(address)?;
            Some((1..=count).map(|load| Interference::Store { byte: byte.clone(), load }).collect())
        });
        turns.map(|turn| vec![turn]).chain(stores).collect()
    }

    fn turn_at(&self, acquire: &Acquire) -> Option<Interference> {
        let touched = self.orderings.accesses.keys().map(|&(address, _)| address);
        let mut addresses: Vec<u64> =
            touched.filter(|&address| self.orderings.is_guarded(address, acquire.earlier)).collect();
        addresses.extend(acquire.released.iter().filter(|&&address| !self.orderings.is_free(address)));
        addresses.sort_unstable();
        addresses.dedup();
        addresses.truncate(MOST_BYTES_OF_A_TURN);
        let bytes: Vec<_> = addresses.into_iter().filter_map(|address| self.shared_byte(address)).collect();
        (!bytes.is_empty()).then_some(Interference::Turn { bytes, read: acquire.read })
    }
}
