//! Builds a [`Behaviour`] while a source runs.

use irhound_ir::{Name, Type};
use rustc_hash::FxHashMap;

use super::values::Pattern;
use super::{
    Behaviour, Bytes, Contents, Event, Exported, ExternalCall, Finish, Halt, Identity, Reply, Trace, Value,
    VolatileAccess,
};
use crate::memory::contract::Effects;
use crate::memory::{Access, Kind, Life, Maker, Memory, ObjectId};
use crate::program::{Program, is_visible};
use crate::stop::{Limit, Result, Undecided, unsupported};
use crate::value::byte::{Byte, ByteKind, whole_pointer};
use crate::value::int::Int;
use crate::value::lane::{Cell, Lane, Scalar};
use crate::value::shape::Operand;

/// What an entry in the record is reckoned to weigh, in bytes, apart from its contents.
const ENTRY_WEIGHT: u64 = 128;

pub(crate) struct Recorder {
    trace: Trace,
    /// The objects whose numbers last.
    numbers: FxHashMap<ObjectId, u32>,
    /// The objects that the outside may have a pointer to, with their numbers.
    shared: Vec<(ObjectId, u32)>,
    pure_results: FxHashMap<u64, Vec<Cell>>,
    looks: u32,
    /// The bytes that may still be recorded.
    room: u64,
}

/// One look at the run from outside. It gathers the objects that the pointers seen lead to.
struct Look<'a, 'm> {
    recorder: &'a mut Recorder,
    program: &'a Program<'m>,
    memory: &'a Memory,
    /// The objects whose contents are to be shown, in the order in which a target can find them.
    found: Vec<(ObjectId, u32)>,
}

fn input_label(index: u32) -> Name {
    const USUAL: [&str; 4] = ["@input0", "@input1", "@input2", "@input3"];
    USUAL.get(index as usize).map_or_else(|| format!("@input{index}").into(), |&label| label.into())
}

impl Look<'_, '_> {
    /// A number that no earlier pointer has used.
    fn fresh_number(&mut self, id: ObjectId) -> u32 {
        let (object, objects) = (self.memory.object(id), &mut self.recorder.trace.objects);
        let (identity, label) = match object.maker {
            Maker::Global(global) => {
                let global = &self.program.module[global];
                let is_named = is_visible(global) && !object.is_mergeable;
                let label = Name::joined(&["@", global.name()]);
                (if is_named { Identity::Global(global.name().clone()) } else { Identity::Local }, label)
            }
            Maker::Input(index) => (Identity::Input(index as usize), input_label(index)),
            Maker::Outside => (Identity::Outside(object.align), "an external object".into()),
            Maker::Instruction(_) if object.kind == Kind::Heap => (Identity::Local, "a heap object".into()),
            Maker::Instruction(_) => (Identity::Local, "a stack object".into()),
        };
        objects.push(Exported { identity, size: object.size, label, is_shared: false, last_look: 0 });
        objects.len() as u32 - 1
    }

    /// A local object that is only lent may be another one each time: a compiler may pass the
    /// original of a copy, or any equal constant.
    fn number(&mut self, id: ObjectId, is_kept: bool) -> u32 {
        let object = self.memory.object(id);
        let is_immutable = matches!(object.kind, Kind::Constant | Kind::Function);
        let earlier = self.recorder.numbers.get(&id).or_else(|| {
            self.found.iter().find(|(other, _)| is_immutable && *other == id).map(|(_, number)| number)
        });
        let number = earlier.copied().unwrap_or_else(|| self.fresh_number(id));
        let is_local = matches!(self.recorder.trace.objects[number as usize].identity, Identity::Local);
        let is_kept = is_kept && !is_immutable;
        if is_kept || !is_local {
            self.recorder.numbers.insert(id, number);
        }
        if is_kept && !std::mem::replace(&mut self.recorder.trace.objects[number as usize].is_shared, true) {
            self.recorder.shared.push((id, number));
        }
        number
    }

    /// `may_follow` says whether whoever is shown a pointer can read through it.
    fn pattern(&mut self, scalar: Scalar, lane: Lane, may_follow: bool) -> Result<Pattern> {
        let (memory, trace) = (self.memory, &mut self.recorder.trace);
        trace.shows_poison |= lane.is_poison();
        trace.shows_unspecified |= !lane.is_poison() && !lane.is_known();
        if !lane.is_known() || lane.link == 0 {
            return Ok(Pattern { scalar, lane, object: None });
        }
        let (id, pointer) = (memory.object_id(lane.link), lane.cell());
        let object = memory.object(id);
        if object.kind == Kind::VariadicArguments {
            return unsupported("a `va_list` that the outside can see");
        }
        // A dangling pointer, or the address of a block, means nothing to the outside.
        if object.life == Life::Freed || object.kind == Kind::Function && pointer.bits != object.base {
            return self.pattern(scalar, Lane::unspecified(lane.width()), false);
        }
        let number = self.number(id, !memory.is_uncapturable(pointer.link));
        if may_follow {
            self.follow(pointer, number);
        }
        let offset = Lane::known(&lane.bits - &Int::new(lane.width(), object.base));
        Ok(Pattern {
            scalar,
            lane: offset,
            object: Some((number, self.recorder.trace.objects[number as usize].label.clone())),
        })
    }

    fn follow(&mut self, pointer: Cell, number: u32) {
        let id = self.memory.object_id(pointer.link);
        let exported = &mut self.recorder.trace.objects[number as usize];
        let is_fixed =
            self.memory.object(id).kind == Kind::Constant && !matches!(exported.identity, Identity::Local);
        let is_readable = self.memory.reach(pointer).contains(Access::READ) && !self.memory.is_exclusive(id);
        if is_readable
            && !is_fixed
            && std::mem::replace(&mut exported.last_look, self.recorder.looks) != self.recorder.looks
        {
            self.found.push((id, number));
        }
    }

    fn value(&mut self, ty: Type, cells: &[Cell], may_follow: bool) -> Result<Value> {
        let value = Value::plain(self.program.shapes, ty, cells);
        if cells.iter().all(|cell| cell.is_known() && cell.link == 0) {
            return Ok(value);
        }
        let Value { lanes, .. } = value;
        let lanes = lanes.into_iter().map(|pattern| self.pattern(pattern.scalar, pattern.lane, may_follow));
        Ok(Value { ty, lanes: lanes.collect::<Result<_>>()? })
    }

    fn contents(
        &mut self,
        (id, number): (ObjectId, u32),
        start: u64,
        size: u64,
        may_follow: bool,
    ) -> Result<Contents> {
        let (arena, at) = (&self.memory.arena, self.memory.object(id).storage + start as usize);
        let range = at..at + size as usize;
        if let Some(bytes) = arena.plain_bytes(range.clone()) {
            self.recorder.spend(size)?;
            return Ok(Contents {
                object: number,
                start,
                bytes: Bytes::Plain(bytes.to_vec()),
                pointers: Vec::new(),
            });
        }
        self.recorder.spend(size * 4)?;
        let (mut bytes, mut pointers): (Vec<Byte>, _) = (arena.bytes(range).collect(), Vec::new());
        let width = self.program.shapes.pointer_width;
        let (mut offset, pointer_size) = (0, width as usize / 8);
        while let Some(&byte) = bytes.get(offset) {
            let pointer = bytes
                .get(offset..offset + pointer_size)
                .and_then(whole_pointer)
                .and(arena.pointer(at + offset, pointer_size as u8));
            if let Some(pointer) = pointer {
                pointers.push((
                    offset as u64,
                    self.pattern(Scalar::Pointer(width), Lane::from_cell(pointer, width), may_follow)?,
                ));
                bytes[offset..offset + pointer_size].fill(Byte::PADDING);
                offset += pointer_size;
                continue;
            }
            let trace = &mut self.recorder.trace;
            if matches!(byte.kind, ByteKind::Pointer(_)) {
                bytes[offset] = Byte::UNDEF;
            }
            trace.shows_poison |= byte.poison != 0;
            trace.shows_unspecified |=
                bytes[offset].unknown != 0 && matches!(bytes[offset].kind, ByteKind::Data | ByteKind::Undef);
            offset += 1;
        }
        Ok(Contents { object: number, start, bytes: Bytes::Mixed(bytes), pointers })
    }

    /// The contents of the objects found so far, of all shared ones, and of all that those lead to.
    fn memory(&mut self) -> Result<Vec<Contents>> {
        let memory = self.memory;
        self.recorder.shared.retain(|&(id, _)| memory.object(id).life != Life::Freed);
        for index in 0..self.recorder.shared.len() {
            let (id, number) = self.recorder.shared[index];
            self.follow(Cell::pointer(memory.object(id).base, id), number);
        }
        // Behind a pointer that was loaded lies memory other than the arguments.
        let may_follow = memory.active_rules().effects.other.contains(Access::READ);
        let mut all = Vec::with_capacity(self.found.len());
        while let Some(&found) = self.found.get(all.len()) {
            all.push(self.contents(found, 0, memory.object(found.0).size, may_follow)?);
        }
        Ok(all)
    }
}

impl Recorder {
    pub fn new(room: u64) -> Recorder {
        Recorder {
            trace: Trace::default(),
            numbers: FxHashMap::default(),
            shared: Vec::new(),
            pure_results: FxHashMap::default(),
            looks: 0,
            room,
        }
    }

    fn look<'a, 'm>(&'a mut self, program: &'a Program<'m>, memory: &'a Memory) -> Look<'a, 'm> {
        self.looks += 1;
        Look { recorder: self, program, memory, found: Vec::new() }
    }

    fn spend(&mut self, bytes: u64) -> Result<()> {
        self.room = self.room.checked_sub(bytes + ENTRY_WEIGHT).ok_or(Undecided::Limit(Limit::Memory))?;
        Ok(())
    }

    /// Names the objects that the outside knows of from the start.
    pub fn start<'c>(&mut self, program: &Program, memory: &Memory, shared: impl Iterator<Item = &'c Cell>) {
        let mut look = self.look(program, memory);
        for address in shared {
            look.number(address.link, true);
        }
    }

    /// The objects whose entries in memory have to stay.
    pub fn exported_objects(&self) -> impl Iterator<Item = u32> {
        self.numbers.keys().copied()
    }

    /// Must be called once the call's promises are in force, because they limit what it can read.
    pub fn describe_call(
        &mut self,
        program: &Program,
        memory: &Memory,
        name: &Name,
        arguments: &[Operand],
    ) -> Result<ExternalCall> {
        self.spend(0)?;
        let mut look = self.look(program, memory);
        let arguments = arguments
            .iter()
            .map(|argument| look.value(argument.ty, argument.cells, true))
            .collect::<Result<_>>()?;
        Ok(ExternalCall { name: name.clone(), arguments, memory: look.memory()? })
    }

    /// A stub's result. Any object in it is new, and may be `noalias`, so it isn't shared yet.
    pub fn describe_result(
        &mut self,
        program: &Program,
        memory: &Memory,
        ty: Type,
        cells: &[Cell],
    ) -> Result<Value> {
        let shared = self.shared.len();
        let value = self.look(program, memory).value(ty, cells, false)?;
        for (_, number) in self.shared.drain(shared..) {
            self.trace.objects[number as usize].is_shared = false;
        }
        Ok(value)
    }

    pub fn add_event(&mut self, call: ExternalCall, effects: Effects, reply: Option<Reply>) {
        self.trace.events.push(Event { call, effects, reply });
    }

    pub fn note_pure_function(&mut self, name: &Name, readable: u64) {
        self.trace.pure_functions.insert(name.clone(), readable);
    }

    pub fn earlier_result(&self, key: u64) -> Option<&[Cell]> {
        self.pure_results.get(&key).map(Vec::as_slice)
    }

    pub fn add_pure_call(&mut self, key: u64, reply: Reply, result: &[Cell]) -> Result<()> {
        self.trace.pure_calls.insert(key, reply);
        self.pure_results.insert(key, result.to_vec());
        self.spend(0)
    }

    pub fn add_volatile(
        &mut self,
        program: &Program,
        memory: &Memory,
        id: ObjectId,
        address: u64,
        size: u64,
        access: Access,
    ) -> Result<()> {
        if self.trace.ignores_volatile {
            return Ok(());
        }
        let mut look = self.look(program, memory);
        let number = look.number(id, true);
        let contents = look.contents(
            (id, number),
            address - memory.object(id).base,
            if access == Access::WRITE { size } else { 0 },
            false,
        )?;
        self.trace.volatile.push(VolatileAccess {
            access,
            events_before: self.trace.events.len(),
            size,
            contents,
        });
        Ok(())
    }

    pub fn ignore_volatile_accesses(&mut self) {
        self.trace.ignores_volatile = true;
    }

    /// The caller fills in the input, the output, the steps and the notes.
    pub fn finish(
        mut self,
        program: &Program,
        memory: &Memory,
        finish: Finish,
        result: &[Cell],
    ) -> Result<Behaviour> {
        let mut look = self.look(program, memory);
        let value =
            look.value(if let Finish::Returned(ty) = finish { ty } else { Type::Void }, result, true)?;
        // Nothing looks at memory after a trap, so the stores before it may be dropped.
        let is_memory_seen = matches!(finish, Finish::Returned(_) | Finish::Halted(Halt::Exit(_)));
        let memory = if is_memory_seen { look.memory()? } else { Vec::new() };
        Ok(Behaviour {
            input: Default::default(),
            output: Default::default(),
            steps: 0,
            effort: 0,
            notes: Default::default(),
            pointer_width: program.shapes.pointer_width,
            finish,
            ending: finish.into_ending(|_| value),
            memory,
            trace: self.trace,
        })
    }
}
