//! One look at a source's run from outside. It gathers the objects that the pointers seen lead to.

use irhound_ir::{Name, Type};
use rustc_hash::FxHashMap;

use super::trace::{Bytes, Contents, Exported, Identity, Trace};
use super::values::{ObjectRef, Pattern};
use super::{Nature, Value};
use crate::loaded::Loaded;
use crate::memory::{Access, Kind, Life, Memory, ObjectId, Restraint};
use crate::stop::{Maker, Result, unsupported};
use crate::undecided::{Limit, Undecided};
use crate::value::byte::{Byte, ByteKind};
use crate::value::int::Int;
use crate::value::lane::{Cell, Lane, Scalar, State};

/// What an entry in the record is reckoned to weigh, in bytes, apart from its contents.
const ENTRY_WEIGHT: u64 = 128;

/// Who looks.
#[derive(Clone, Copy)]
pub(crate) struct Viewpoint<'a, 'm> {
    pub program: &'a Loaded<'m>,
    pub memory: &'a Memory,
    pub restraint: Restraint,
    /// Whether it can hold on to the pointers that it sees.
    pub can_keep: bool,
}

impl<'a, 'm> Viewpoint<'a, 'm> {
    /// Of an outside that may look at all that it reaches, and keep it.
    pub fn unrestrained(program: &'a Loaded<'m>, memory: &'a Memory) -> Viewpoint<'a, 'm> {
        Viewpoint { program, memory, restraint: Restraint::None, can_keep: true }
    }
}

/// A pointer that the outside has, and the number of its object.
#[derive(Clone, Copy)]
pub(crate) struct Reached {
    pub pointer: Cell,
    pub number: u32,
}

/// The objects that a look has come upon.
#[derive(Default)]
pub(crate) struct Sight {
    /// In the order in which a target can find them.
    pub readable: Vec<Reached>,
    /// With repeats.
    pub writable: Vec<Reached>,
    pub functions: Vec<Reached>,
}

/// What the outside remembers from one look to the next.
#[derive(Default)]
pub(super) struct Knowledge {
    pub trace: Trace,
    /// The objects whose numbers last.
    pub numbers: FxHashMap<ObjectId, u32>,
    /// The pointers that it has kept, oldest first.
    pub kept: Vec<Reached>,
    /// The functions that it has kept a pointer to.
    pub functions: FxHashMap<ObjectId, u32>,
    pub looks: u32,
    /// The bytes that may still be recorded.
    pub room: u64,
}

impl Knowledge {
    pub fn spend(&mut self, bytes: u64) -> Result<()> {
        self.room = self.room.checked_sub(bytes + ENTRY_WEIGHT).ok_or(Undecided::Limit(Limit::Memory))?;
        Ok(())
    }

    fn keep(&mut self, memory: &Memory, Reached { pointer, number }: Reached) {
        let provenance = memory.without_spent_tags(pointer.provenance());
        let exported = &mut self.trace.objects[number as usize];
        let is_unrestricted = provenance == memory.object_id(provenance);
        let is_new =
            is_unrestricted || !self.kept.iter().any(|other| other.pointer.provenance() == provenance);
        if !exported.is_shared && is_new {
            exported.is_shared = is_unrestricted;
            self.kept.push(Reached { pointer: Cell::pointer(pointer.bits, provenance), number });
        }
    }

    /// Forgets freed objects, and the tags of calls that are over.
    fn tidy(&mut self, memory: &Memory) {
        self.kept.retain(|it| memory.object(memory.object_id(it.pointer.provenance())).life != Life::Freed);
        let has_spent_tag =
            |it: &mut Reached| memory.without_spent_tags(it.pointer.provenance()) != it.pointer.provenance();
        let changed: Vec<Reached> = self.kept.extract_if(.., has_spent_tag).collect();
        for reached in changed {
            self.keep(memory, reached);
        }
    }
}

pub(super) struct Look<'a, 'm> {
    knowledge: &'a mut Knowledge,
    from: Viewpoint<'a, 'm>,
    pub sight: Sight,
}

fn input_label(index: u32) -> Name {
    const USUAL: [&str; 4] = ["@input0", "@input1", "@input2", "@input3"];
    USUAL.get(index as usize).map_or_else(|| format!("@input{index}").into(), |&label| label.into())
}

fn definition(program: &Loaded, memory: &Memory, id: ObjectId) -> Option<irhound_ir::GlobalId> {
    match memory.object(id).maker {
        Maker::Global(global) if !program.module[global].is_declaration() => Some(global),
        _ => None,
    }
}

impl<'a, 'm> Look<'a, 'm> {
    pub fn new(knowledge: &'a mut Knowledge, from: Viewpoint<'a, 'm>) -> Look<'a, 'm> {
        knowledge.looks += 1;
        Look { knowledge, from, sight: Sight::default() }
    }

    /// A number that no earlier pointer has used.
    fn fresh_number(&mut self, pointer: Cell, is_kept: bool) -> u32 {
        let Viewpoint { program, memory, .. } = self.from;
        let object = memory.object(memory.object_id(pointer.provenance()));
        let mut nature = Nature::of(program, object);
        if !is_kept {
            nature = nature.when_lent();
        }
        let mut droppable_contents = None;
        let (identity, label) = match object.maker {
            Maker::Global(global) => {
                let global = &program.module[global];
                let label = Name::joined(&["@", global.name()]);
                if object.kind == Kind::Variable
                    && (global.is_declaration() || global.linkage.is_discardable())
                {
                    droppable_contents = memory.arena.plain_bytes(object.range()).map(<[u8]>::to_vec);
                }
                if program.is_named_outside(global) && !object.is_mergeable {
                    (Identity::Global(global.name().clone()), label)
                } else {
                    droppable_contents = None;
                    (Identity::Local, label)
                }
            }
            Maker::Input(index) => (Identity::Input(index as usize), input_label(index)),
            Maker::Outside => (Identity::Outside, "an external object".into()),
            Maker::Library(_) => (Identity::Local, "an object of the library".into()),
            Maker::Instruction(_) if object.kind == Kind::Heap => (Identity::Local, "a heap object".into()),
            Maker::Instruction(_) => (Identity::Local, "a stack object".into()),
        };
        if matches!(identity, Identity::Local) && memory.hides_address(pointer.provenance()) {
            nature.has_identity = false;
        }
        let objects = &mut self.knowledge.trace.objects;
        objects.push(Exported {
            has_own_address: !matches!(identity, Identity::Local),
            identity,
            size: object.size,
            align: object.align,
            label,
            nature,
            is_shared: false,
            droppable_contents,
            last_look: 0,
        });
        objects.len() as u32 - 1
    }

    /// The number of a known pointer's object. A local object that is only lent may be another one each
    /// time: a compiler may pass the original of a copy, or any equal constant whose address means nothing.
    pub fn number(&mut self, pointer: Cell) -> u32 {
        let memory = self.from.memory;
        let id = memory.object_id(pointer.provenance());
        let kind = memory.object(id).kind;
        let is_immutable = matches!(kind, Kind::Constant | Kind::Function);
        let mut seen = self.sight.readable.iter().filter(|_| is_immutable);
        let seen =
            seen.find(|other| memory.object_id(other.pointer.provenance()) == id).map(|other| other.number);
        let earlier = self.knowledge.numbers.get(&id).copied().or(seen);
        let is_kept = self.from.can_keep && !memory.lasting_access(pointer.provenance()).is_empty();
        let number = earlier.unwrap_or_else(|| self.fresh_number(pointer, is_kept));
        let exported = &mut self.knowledge.trace.objects[number as usize];
        let is_local = exported.is_local();
        let has_identity = exported.nature.has_identity;
        if kind == Kind::Function && self.from.can_keep {
            let handed = &mut self.knowledge.trace.handed_functions;
            handed.extend(
                definition(self.from.program, memory, id).filter(|it| is_local && !handed.contains(it)),
            );
            self.sight.functions.push(Reached { pointer, number });
            if is_kept {
                self.knowledge.functions.insert(id, number);
            }
        } else if is_kept && !is_immutable {
            exported.has_own_address |= !memory.hides_address(pointer.provenance());
            self.knowledge.keep(memory, Reached { pointer, number });
        }
        if is_kept && !is_immutable || !is_local || has_identity {
            self.knowledge.numbers.insert(id, number);
        }
        number
    }

    /// An integer that holds the address of an object which the outside already knows, or which escapes by it.
    fn address_pattern(&mut self, scalar: Scalar, lane: &Lane) -> Option<Pattern> {
        let memory = self.from.memory;
        let id = memory.object_id(lane.provenance());
        let object = memory.object(id);
        let is_named = match object.maker {
            Maker::Global(global) => self.from.program.is_named_outside(&self.from.program.module[global]),
            maker => matches!(maker, Maker::Input(_)),
        };
        let escapes = self.from.can_keep
            && lane.is_exposed_address()
            && object.life == Life::Live
            && matches!(object.kind, Kind::Stack | Kind::Heap);
        if !(is_named || escapes) || object.is_mergeable || object.kind == Kind::Function {
            return None;
        }
        let number = self.number(Cell::pointer(object.base, id));
        let label = self.knowledge.trace.objects[number as usize].label.clone();
        let offset = Lane::known(&lane.bits - &Int::new(lane.width(), object.base));
        Some(Pattern {
            scalar,
            lane: offset,
            object: Some(ObjectRef { number, label, extent: 0..0, access: Access::empty() }),
        })
    }

    /// `may_follow` says whether whoever is shown a pointer can access memory through it.
    fn pattern(&mut self, scalar: Scalar, lane: Lane, may_follow: bool) -> Result<Pattern> {
        let memory = self.from.memory;
        if lane.state.contains(State::ADDRESS)
            && self.from.program.shapes.is_address_width(lane.width())
            && let Some(pattern) = self.address_pattern(scalar, &lane)
        {
            return Ok(pattern);
        }
        let trace = &mut self.knowledge.trace;
        trace.shows_poison |= lane.is_poison();
        trace.shows_address |= lane.state.contains(State::ADDRESS);
        let is_unspecified = !lane.is_poison() && !lane.is_known();
        trace.shows_unspecified |= is_unspecified;
        trace.shows_loose_bits |= is_unspecified && !lane.state.intersects(State::FROZEN | State::UNDEF);
        if !lane.is_known() || lane.link.is_none() {
            return Ok(Pattern { scalar, lane, object: None });
        }
        let pointer = lane.cell();
        let object = memory.object(memory.object_id(pointer.provenance()));
        if object.kind == Kind::VariadicArguments {
            return unsupported("a `va_list` that the outside can see");
        }
        // A dangling pointer, or the address of a block, means nothing to the outside.
        if object.life == Life::Freed || object.kind == Kind::Function && pointer.bits != object.base {
            return self.pattern(scalar, Lane::unspecified(lane.width()), false);
        }
        let number = self.number(pointer);
        if may_follow {
            self.follow(Reached { pointer, number });
        }
        let label = self.knowledge.trace.objects[number as usize].label.clone();
        let extent = memory.extent(pointer.provenance());
        let extent = extent.start - object.base..extent.end - object.base;
        let offset = Lane::known(&lane.bits - &Int::new(lane.width(), object.base));
        let possible = match (object.life, object.kind) {
            (Life::Live, Kind::Constant) => Access::READ,
            (Life::Live, kind) if kind != Kind::Function => Access::all(),
            _ => Access::empty(),
        };
        let access = possible & memory.remaining_access(pointer.provenance());
        Ok(Pattern { scalar, lane: offset, object: Some(ObjectRef { number, label, extent, access }) })
    }

    fn follow(&mut self, reached: Reached) {
        let memory = self.from.memory;
        let exported = &mut self.knowledge.trace.objects[reached.number as usize];
        let kind = memory.object(memory.object_id(reached.pointer.provenance())).kind;
        let is_fixed = kind == Kind::Constant && !exported.is_local();
        let reach = memory.outside_reach(reached.pointer, self.from.restraint);
        if reach.contains(Access::READ) && !is_fixed && exported.last_look != self.knowledge.looks {
            exported.last_look = self.knowledge.looks;
            self.sight.readable.push(reached);
        }
        if reach.contains(Access::WRITE) {
            self.sight.writable.push(reached);
        }
    }

    pub fn value(&mut self, ty: Type, cells: &[Cell], may_follow: bool) -> Result<Value> {
        let value = Value::plain(self.from.program.shapes, ty, cells);
        if cells.iter().all(|cell| cell.is_known() && cell.link.is_none()) {
            return Ok(value);
        }
        let Value { ty, lanes } = value;
        let lanes = lanes.into_iter().map(|pattern| self.pattern(pattern.scalar, pattern.lane, may_follow));
        Ok(Value { ty, lanes: lanes.collect::<Result<_>>()? })
    }

    /// The `size` bytes that start at offset `start` of an object.
    pub fn contents(
        &mut self,
        (id, number): (ObjectId, u32),
        start: u64,
        size: u64,
        may_follow: bool,
    ) -> Result<Contents> {
        let memory = self.from.memory;
        let arena = &memory.arena;
        let at = memory.object(id).storage + start as usize;
        let range = at..at + size as usize;
        let owed: Vec<_> = memory.owed_ranges(id).collect();
        if let Some(bytes) = arena.plain_bytes(range.clone()).filter(|_| owed.is_empty()) {
            self.knowledge.spend(size)?;
            let bytes = Bytes::Plain(bytes.to_vec());
            return Ok(Contents { object: number, start, bytes, pointers: Vec::new() });
        }
        self.knowledge.spend(size * 4)?;
        let mut bytes: Vec<Byte> = arena.bytes(range).collect();
        for (address, byte) in (memory.object(id).base + start..).zip(&mut bytes) {
            if owed.iter().any(|range| range.contains(&address)) {
                *byte = Byte::poison(0);
            }
        }
        let mut pointers = Vec::new();
        let mut offset = 0;
        while let Some(&byte) = bytes.get(offset) {
            if let Some(lane) = self.from.program.shapes.leading_pointer(&bytes[offset..]) {
                let width = lane.width();
                pointers.push((offset as u64, self.pattern(Scalar::Pointer(width), lane, may_follow)?));
                bytes[offset..][..width as usize / 8].fill(Byte::PADDING);
                offset += width as usize / 8;
                continue;
            }
            let trace = &mut self.knowledge.trace;
            if matches!(byte.kind, ByteKind::Pointer(_)) {
                bytes[offset] = Byte::UNDEF;
            } else if matches!(byte.kind, ByteKind::NonZero { .. }) {
                bytes[offset].kind = ByteKind::Data;
            }
            trace.shows_poison |= byte.poison != 0;
            trace.shows_unspecified |=
                bytes[offset].unknown != 0 && matches!(bytes[offset].kind, ByteKind::Data | ByteKind::Undef);
            trace.shows_loose_bits |= bytes[offset].unknown != 0 && bytes[offset].kind == ByteKind::Data;
            offset += 1;
        }
        Ok(Contents { object: number, start, bytes: Bytes::Mixed(bytes), pointers })
    }

    /// The contents of the objects found so far, of all that the outside has kept, and of all that those
    /// lead to.
    pub fn memory(&mut self) -> Result<Vec<Contents>> {
        let memory = self.from.memory;
        self.knowledge.tidy(memory);
        for index in 0..self.knowledge.kept.len() {
            self.follow(self.knowledge.kept[index]);
        }
        // Behind a pointer that was loaded lies memory other than the arguments.
        let may_follow = memory.active_rules().effects.other.contains(Access::READ);
        let mut all = Vec::with_capacity(self.sight.readable.len());
        while let Some(&Reached { pointer, number }) = self.sight.readable.get(all.len()) {
            let (id, extent) = (memory.object_id(pointer.provenance()), memory.extent(pointer.provenance()));

            let object = memory.object(id);
            let is_whole = self.knowledge.trace.objects[number as usize].is_shared;
            let extent = if is_whole { object.base..object.base + object.size } else { extent };
            let size = extent.end - extent.start;
            all.push(self.contents((id, number), extent.start - object.base, size, may_follow)?);
        }
        Ok(all)
    }
}
