//! Volatile accesses, which the outside sees as they happen.

use irhound_ir::{Op, Type};
use rustc_hash::FxHashSet;

use super::{Interpreter, Outside};
use crate::Choice;
use crate::behaviour::{Viewpoint, VolatileForm};
use crate::memory::{Access, Kind};
use crate::stop::{Halt, Result, UbKind, undefined};
use crate::undecided::Undecided;
use crate::value::lane::Cell;

/// The objects of a run in which volatile reads vary, by their birth. Such a read stands for a write from
/// elsewhere, which a plain access would race with.
#[derive(Default)]
pub(super) struct Devices {
    varied: FxHashSet<u64>,
    plainly_accessed: FxHashSet<u64>,
}

impl Devices {
    fn check(&self, birth: u64) -> Result<()> {
        if self.varied.contains(&birth) && self.plainly_accessed.contains(&birth) {
            return undefined(UbKind::BrokenPromise, "memory that changes by itself has a plain access");
        }
        Ok(())
    }
}

impl Interpreter<'_, '_> {
    /// Notes any access, if the run has devices.
    pub(super) fn watch_devices(&mut self, pointer: Cell) -> Result<()> {
        let is_volatile = |op: &Op| op.access().is_some_and(|access| access.volatile);
        if self.devices.is_none() || self.current().is_some_and(|it| is_volatile(&it.data.op)) {
            return Ok(());
        }
        let memory = &self.state.memory;
        let (Some(devices), Some(id)) = (&mut self.devices, memory.resolve(pointer)) else { return Ok(()) };
        devices.plainly_accessed.insert(memory.object(id).birth);
        devices.check(memory.object(id).birth)
    }

    /// AddressSanitizer makes volatile accesses of its own to the stack.
    fn is_instrumented(&self) -> bool {
        self.program.sanitizers.as_ref().is_some_and(|sanitizers| sanitizers.has_address_sanitizer)
    }

    /// Whether this module, or the target that it is the source of, leaves atomic accesses and copies to a runtime.
    fn has_delegated_accesses(&self) -> bool {
        self.program.options.has_delegated_accesses
            || self.program.sanitizers.as_ref().is_some_and(|sanitizers| sanitizers.takes_over_accesses())
    }

    pub(super) fn counts_as_volatile(&self, access: &irhound_ir::Access) -> bool {
        access.volatile && !(access.atomic.is_some() && self.has_delegated_accesses())
    }

    /// Checks what has been promised against a volatile access that is about to be made.
    pub(super) fn begin_volatile(&mut self, written: Option<Cell>) -> Result<()> {
        self.contacts += 1;
        self.stubs.separate_calls();
        let memory = &self.state.memory;
        if let Some(pointer) = written {
            self.jumps.note_volatile_store(memory.object_id(pointer.provenance()));
        }
        let rules = memory.active_rules();
        // It counts as an access to inaccessible memory too.
        if self.is_source() && !rules.effects.inaccessible.contains(Access::WRITE) {
            return Err(Undecided::Promise("a `memory` attribute, by a volatile access").into());
        }
        if rules.no_sync && !self.is_instrumented() {
            return undefined(UbKind::BrokenPromise, "a `nosync` call makes a volatile access");
        }
        Ok(())
    }

    /// Checks a volatile or atomic write that is about to be made.
    pub(super) fn forbid_initializing(&self, pointer: Cell, ty: Type) -> Result<()> {
        if pointer.is_known()
            && self.state.memory.owes_write(pointer, self.program.module.layout.store_size(ty))
        {
            return undefined(
                UbKind::BrokenPromise,
                "the first write that `initializes` promises is volatile or atomic",
            );
        }
        Ok(())
    }

    /// Notes a volatile access that has just been made. A read has left its value in `state.result`.
    pub(super) fn end_volatile(
        &mut self,
        pointer: Cell,
        ty: Type,
        details: &irhound_ir::Access,
        access: Access,
    ) -> Result<()> {
        let size = self.program.module.layout.store_size(ty);
        let form =
            VolatileForm { access, size, is_float: details.atomic.is_none().then(|| ty.scalar().is_float()) };
        let memory = &self.state.memory;
        let Some(id) = memory.resolve(pointer).filter(|_| size > 0) else { return Ok(()) };
        let is_instrumented = self.is_instrumented();
        let is_distinct = match &mut self.outside {
            Outside::Ignored => false,
            Outside::Recorded(recorder) => {
                let from = Viewpoint::unrestrained(self.program, memory);
                recorder.add_volatile(from, Cell::pointer(pointer.bits, id), form)?
            }
            Outside::Judged(_) if is_instrumented && memory.object(id).kind == Kind::Stack => self
                .ask_judge(|judge, view| {
                    judge.optional_volatile(view, pointer.bits, form);
                    Ok(false)
                })?,
            Outside::Judged(_) => self.ask_judge(|judge, view| judge.volatile(view, pointer.bits, form))?,
        };
        if is_distinct && access == Access::WRITE {
            return self.end_volatile_store();
        }
        let varies = is_distinct
            && self.state.memory.object(id).kind != Kind::Constant
            && !ty.any_leaf(&|leaf| leaf.scalar().is_ptr())
            && self.input.has(&Choice::VolatileReadsVary);
        if varies { self.vary_result(self.state.memory.object(id).birth) } else { Ok(()) }
    }

    /// Changes what a volatile read has got from the object of this birth.
    fn vary_result(&mut self, birth: u64) -> Result<()> {
        let is_source = self.is_source();
        let Some(cell) = self.state.result.first_mut().filter(|cell| !cell.is_poison()) else {
            return Ok(());
        };
        if cell.is_known() {
            cell.bits ^= 1;
        } else if is_source {
            // A target may know these bits, as those of an address, and would change them.
            return Err(Undecided::Unspecified("what a volatile read gives").into());
        }
        let Some(devices) = &mut self.devices else { return Ok(()) };
        devices.varied.insert(birth);
        devices.check(birth)
    }

    /// Execution need not go on after a volatile store, as it must after a volatile load.
    fn end_volatile_store(&mut self) -> Result<()> {
        self.volatile_stores += 1;
        let blocks = Choice::VolatileStoreBlocks(self.volatile_stores);
        if self.input.has(&blocks) {
            return self.halt(Halt::External);
        }
        if !self.state.memory.active_rules().will_return {
            self.way_out = Some(blocks);
        }
        Ok(())
    }

    /// A volatile `memcpy` or `memset`, which may be split into any accesses.
    pub(super) fn bulk_volatile(&mut self) -> Result<()> {
        self.begin_volatile(None)?;
        if self.has_delegated_accesses() {
            return Ok(());
        }
        match &mut self.outside {
            Outside::Ignored => Ok(()),
            Outside::Recorded(recorder) => recorder.add_bulk_volatile(),
            Outside::Judged(judge) => judge.bulk_volatile(),
        }
    }
}
