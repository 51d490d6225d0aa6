//! Follows the plain accesses to memory that other threads can reach, which a target may not add or move freely.

use super::calls::spans;
use super::{Interpreter, Outside};
use crate::behaviour::Strength;
use crate::decode::{Contract, Instruction, Place};
use crate::loaded::Mode;
use crate::memory::{Access, Kind};
use crate::stop::{Maker, Result};
use crate::value::lane::Cell;
use crate::{Choice, Input};

/// Without atomic accesses, a run stops watching after this many bytes.
const MOST_CHEAP_BYTES: u64 = 1 << 14;
const WORK_PER_BYTE: u64 = 4;

/// Whether a run notes its plain accesses to shared memory, which is slow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Watch {
    Off,
    WhileCheap,
    Always,
}

impl Watch {
    pub fn new(has_atomics: bool, input: &Input) -> Watch {
        if has_atomics {
            Watch::Always
        } else if input.has(&Choice::ThreadsShareMemory) {
            Watch::WhileCheap
        } else {
            Watch::Off
        }
    }

    pub fn is_on(self) -> bool {
        self != Watch::Off
    }
}

impl Interpreter<'_, '_> {
    /// Whether other threads may access what a pointer leads to while this run does.
    pub(super) fn is_shared(&self, pointer: Cell) -> bool {
        let memory = &self.state.memory;
        let Some(id) = memory.resolve(pointer).filter(|&id| memory.object(id).kind == Kind::Variable) else {
            return false;
        };
        let is_named = match memory.object(id).maker {
            Maker::Global(global) => {
                let global = &self.program.module[global];
                self.program.is_named_outside(global) && global.thread_local.is_none()
            }
            maker => matches!(maker, Maker::Input(_)),
        };
        is_named && self.has_started && self.mode != Mode::Plain
    }

    fn is_watched(&self, pointer: Cell) -> bool {
        let is_atomic =
            |instruction: &Instruction| instruction.data.op.access().is_some_and(|it| it.atomic.is_some());
        self.watch.is_on()
            && !self.current().is_some_and(is_atomic)
            && !self.tools.is_in_atomic
            && self.is_shared(pointer)
    }

    /// Notes any access that has just been made. One that is atomic says so itself.
    pub(super) fn watch_orderings(&mut self, pointer: Cell, size: u64, access: Access) {
        if !self.is_watched(pointer) {
            return;
        }
        if self.watch == Watch::WhileCheap && self.orderings.accesses.len() as u64 + size > MOST_CHEAP_BYTES {
            self.watch = Watch::Off;
            self.orderings.accesses.clear();
            return;
        }
        self.general_work += size * WORK_PER_BYTE;
        let addresses = pointer.bits..pointer.bits + size;
        self.orderings.add(addresses.clone(), access, Strength::empty());
        if !self.is_source() {
            return;
        }
        let memory = &self.state.memory;
        let is_claimed = memory.is_claimed(memory.object_id(pointer.provenance()));
        if is_claimed {
            self.orderings.set_free(addresses.clone());
        }
        // Metadata can promise that no other thread writes there.
        if is_claimed || self.current().is_some_and(|it| !it.data.metadata.is_empty()) {
            self.orderings.set_unguarded(addresses, access);
        }
    }

    /// In a source, a `writable` argument of the call being entered counts as written.
    pub(super) fn watch_writable(&mut self, places: &[Place], contracts: [&Contract; 2]) {
        if !self.watch.is_on() || !self.is_source() {
            return;
        }
        for (index, (_, span)) in spans(places).enumerate().filter(|(_, (ty, _))| ty.is_ptr()) {
            let [at_site, at_callee] = contracts.map(|contract| &contract.parameter(index).promises);
            let pointer = self.state.arguments[span.start];
            if let Some(size) = at_site.writable_bytes(at_callee).filter(|_| pointer.is_known()) {
                self.watch_orderings(pointer, size, Access::WRITE);
                self.orderings.set_free(pointer.bits..pointer.bits + size);
            }
        }
    }

    /// A target reads poison where another thread may write until the source acquires, and it hasn't yet.
    pub(super) fn spoil_racing_read(&mut self, pointer: Cell, size: u64) -> Result<()> {
        if self.is_watched(pointer)
            && self.orderings.acquires == 0
            && matches!(self.outside, Outside::Judged(_))
        {
            let addresses = pointer.bits..pointer.bits + size;
            let racing = self.ask_judge(|judge, view| Ok(judge.guarded_addresses(view, addresses)))?;
            self.state.memory.hindsight.spoiled.extend(racing);
        }
        Ok(())
    }

    /// A source's caller may move its accesses past a call that promises to leave them alone.
    pub(super) fn count_synchronization(&mut self, strength: Strength) {
        let binds_callers = self.state.memory.active_rules().effects.other.is_all();
        if binds_callers || !self.is_source() {
            self.note_opening(strength);
            self.orderings.releases += u64::from(strength.contains(Strength::RELEASES));
            self.orderings.acquires +=
                u64::from(strength.contains(Strength::ACQUIRES | Strength::SYSTEM_WIDE));
        }
    }
}
