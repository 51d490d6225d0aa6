//! Builds a [`Behaviour`] while a source runs.

use irhound_ir::{Name, Type};

use super::look::{Knowledge, Look};
use super::orderings::{Demand, Demands};
use super::trace::{Bytes, Contents, Event, Handover, VolatileAccess, VolatileForm};
use super::{
    Behaviour, Finish, Next, Occasion, Orderings, Powers, Precedent, Reached, Reply, Sight, Value, Viewpoint,
};
use crate::libc::Printed;
use crate::memory::{Access, Effects, ObjectId};
use crate::stop::Result;
use crate::value::byte::{Byte, ByteKind};
use crate::value::lane::Cell;
use crate::value::shape::Operand;

/// Each event shows all that the outside has kept, so beyond this many objects it lets go of those that
/// it returns.
const MOST_KEPT_RESULTS: usize = 64;

pub(crate) struct Recorder {
    knowledge: Knowledge,
    has_bulk_volatile: bool,
}

impl Recorder {
    pub fn new(room: u64) -> Recorder {
        Recorder { knowledge: Knowledge { room, ..Knowledge::default() }, has_bulk_volatile: false }
    }

    /// Names the objects that the outside knows of from the start.
    pub fn start<'c>(&mut self, from: Viewpoint, shared: impl Iterator<Item = &'c Cell>) {
        let mut look = Look::new(&mut self.knowledge, from);
        for &address in shared {
            look.number(address);
        }
    }

    /// The provenances whose entries in memory have to stay.
    pub fn provenances(&self) -> impl Iterator<Item = u32> {
        let kept = self.knowledge.kept.iter().map(|reached| reached.pointer.provenance());
        self.knowledge.numbers.keys().copied().chain(kept)
    }

    pub fn number_of(&self, id: ObjectId) -> Option<u32> {
        self.knowledge.numbers.get(&id).or(self.knowledge.functions.get(&id)).copied()
    }

    /// The pointers that the outside has kept, oldest first.
    pub fn kept(&self) -> &[Reached] {
        &self.knowledge.kept
    }

    /// What the outside sees. A call's promises must be in force, because they limit what it can read.
    pub fn hand_over(
        &mut self,
        from: Viewpoint,
        (occasion, name): (Occasion, &Name),
        values: &[Operand],
        powers: Option<Powers>,
    ) -> Result<(Handover, Sight)> {
        self.knowledge.spend(0)?;
        let mut look = Look::new(&mut self.knowledge, from);
        let values = values.iter().map(|it| look.value(it.ty, it.cells, true)).collect::<Result<_>>()?;
        let memory = look.memory()?;
        Ok((Handover { occasion, name: name.clone(), values, memory, powers }, look.sight))
    }

    /// A value that the outside makes.
    pub fn describe(&mut self, from: Viewpoint, ty: Type, cells: &[Cell]) -> Result<Value> {
        let can_keep = from.can_keep && self.knowledge.kept.len() < MOST_KEPT_RESULTS;
        Look::new(&mut self.knowledge, Viewpoint { can_keep, ..from }).value(ty, cells, false)
    }

    /// Adds an event, whose reply is to follow.
    pub fn add_event(&mut self, handover: Handover, printed: Printed) {
        let trace = &mut self.knowledge.trace;
        let effects = handover.powers.as_ref().map_or(Effects::ANY, |powers| powers.effects);
        let mut epoch = trace.epoch_after(trace.events.len());
        if handover.occasion != Occasion::Barrier {
            epoch = epoch.after(effects);
        }
        let reply = Reply { writes: Vec::new(), next: Next::Return(Value::void()) };
        trace.events.push(Event { handover, reply, repeats: 0, printed, epoch });
    }

    pub fn set_reply(&mut self, reply: Reply) -> Result<()> {
        self.spend_on(&reply)?;
        self.last_event().reply = reply;
        Ok(())
    }

    fn spend_on(&mut self, reply: &Reply) -> Result<()> {
        reply.writes.iter().try_for_each(|write| match &write.data {
            super::Written::Bytes(bytes) => self.knowledge.spend(bytes.len() as u64),
            super::Written::Pointer(_) | super::Written::Nothing => self.knowledge.spend(0),
        })
    }

    pub fn repeat_event(&mut self) {
        self.last_event().repeats += 1;
    }

    fn last_event(&mut self) -> &mut Event {
        self.knowledge.trace.events.last_mut().expect("an event was added")
    }

    /// Notes a pure call whose arguments are not all known, so that a target's may be any.
    pub fn add_vague_call(&mut self, name: &Name) {
        self.knowledge.trace.pure_calls.functions.insert(name.clone(), false);
    }

    /// `sees_outside` says whether the reply may depend on what earlier events did to the outside's state.
    pub fn precedent(&self, key: u64, call: &Handover, sees_outside: bool) -> Result<Precedent> {
        let trace = &self.knowledge.trace;
        let epoch = sees_outside.then(|| trace.epoch_after(trace.events.len()));
        trace.pure_calls.precedent(&trace.objects, key, call, epoch)
    }

    /// Returns the number of the reply.
    pub fn add_pure_reply(&mut self, reply: Reply) -> Result<usize> {
        self.spend_on(&reply)?;
        let replies = &mut self.knowledge.trace.pure_calls.replies;
        replies.push(reply);
        Ok(replies.len() - 1)
    }

    pub fn add_pure_call(&mut self, key: u64, call: Handover, sees_outside: bool, reply: usize) {
        let trace = &mut self.knowledge.trace;
        let epoch = sees_outside.then(|| trace.epoch_after(trace.events.len()));
        trace.pure_calls.add(key, call, epoch, reply);
    }

    /// Notes a volatile access that has just been made. Tells whether a target's will surely be told
    /// from its neighbours, and is to memory that the outside can name.
    pub fn add_volatile(&mut self, from: Viewpoint, pointer: Cell, form: VolatileForm) -> Result<bool> {
        let id = from.memory.object_id(pointer.provenance());
        let object = from.memory.object(id);
        let start = pointer.bits - object.base;
        let written = if form.access == Access::WRITE { form.size } else { 0 };
        let objects = &self.knowledge.trace.objects;
        let number = self.knowledge.numbers.get(&id).filter(|&&number| !objects[number as usize].is_local());
        let is_visible = number.is_some();
        let contents = match number {
            Some(&number) => {
                Look::new(&mut self.knowledge, from).contents((id, number), start, written, false)?
            }
            None => {
                self.knowledge.spend(written)?;
                let at = object.position(pointer.bits);
                let hide_pointer = |byte: Byte| match byte.kind {
                    ByteKind::Pointer(_) => Byte::UNDEF,
                    _ => byte,
                };
                let bytes = from.memory.arena.bytes(at..at + written as usize).map(hide_pointer).collect();
                Contents { object: 0, start: 0, bytes: Bytes::Mixed(bytes), pointers: Vec::new() }
            }
        };
        let trace = &mut self.knowledge.trace;
        trace.volatile.push((trace.events.len(), VolatileAccess::Single { form, is_visible, contents }));
        Ok(is_visible && !self.has_bulk_volatile)
    }

    pub fn add_bulk_volatile(&mut self) -> Result<()> {
        self.has_bulk_volatile = true;
        let trace = &mut self.knowledge.trace;
        trace.volatile.push((trace.events.len(), VolatileAccess::Bulk));
        self.knowledge.spend(0)
    }

    /// Notes how the run has accessed the objects that the outside can name. Unless `is_complete`, the
    /// orderings lack the plain accesses.
    pub fn add_orderings(&mut self, from: Viewpoint, orderings: &Orderings, is_complete: bool) {
        if !is_complete && orderings.accesses.is_empty() && orderings.fences.is_empty() {
            return;
        }
        let mut demands = Demands {
            fences: orderings.fences,
            may_speculate: from.program.survey.has_plain_reads,
            written: is_complete.then(Default::default),
            ..Demands::default()
        };
        for (&(address, is_write), &span) in &orderings.accesses {
            let Some((id, object)) =
                from.memory.object_at(address).and_then(|id| Some((id, self.number_of(id)?)))
            else {
                continue;
            };
            let offset = address - from.memory.object(id).base;
            if let Some(written) = demands.written.as_mut().filter(|_| is_write) {
                written.insert((object, offset));
            } else if span.is_atomic() {
                demands.atomically_read.insert((object, offset));
            }
            if orderings.is_guarded(address, 0) {
                demands.guarded.insert((object, offset));
            }
            let is_published = is_write && !span.is_atomic() && orderings.is_followed_by_release(span);
            if span.is_atomic() || is_published {
                let access = if is_write { Access::WRITE } else { Access::READ };
                demands.accesses.push(Demand { object, offset, access, span, is_published });
            }
        }
        demands.accesses.sort_by_key(|demand| (demand.object, demand.offset, demand.access.bits()));
        self.knowledge.trace.orderings = Some(Box::new(demands));
    }

    /// The caller fills in the input, the output, the steps and the notes.
    pub fn finish(mut self, from: Viewpoint, finish: Finish, result: &[Cell]) -> Result<Behaviour> {
        let mut look = Look::new(&mut self.knowledge, from);
        let ty = if let Finish::Returned(ty) = finish { ty } else { Type::Void };
        let value = look.value(ty, result, true)?;
        let memory = if finish.shows_memory() { look.memory()? } else { Vec::new() };
        Ok(Behaviour {
            input: Default::default(),
            output: Default::default(),
            flushed: 0,
            steps: 0,
            effort: 0,
            notes: Default::default(),
            alternatives: Default::default(),
            explored_steps: 0,
            experiments: Vec::new(),
            contention: None,
            speculatable: from.program.speculatable.clone(),
            pointer_width: from.program.shapes.pointer_width,
            finish,
            ending: finish.into_ending(|_| value),
            memory,
            trace: self.knowledge.trace,
        })
    }
}
