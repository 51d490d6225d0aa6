//! Holds a run to `!tbaa`, alias scopes, `!invariant.load` and parallel loops.
//!
//! A source that certainly breaks them has undefined behaviour, and one that may is undecided. A target is
//! blamed only for what is certain, and its offending reads yield poison, because loads get speculated.

mod types;

use irhound_ir::{InstData, MdId, Metadata, Module};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::Interpreter;
use crate::decode::{Instruction, has_alias_metadata};
use crate::loaded::Mode;
use crate::memory::{Access, Kind, ObjectId};
use crate::stop::{Fault, Result, UbKind};
use crate::undecided::{Limit, Undecided};
use crate::value::lane::Cell;

/// The most bytes whose accesses are remembered.
const MOST_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Conflict {
    None,
    /// The LangRef leaves it open.
    Possible,
    Certain,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Marks {
    tbaa: Option<MdId>,
    scopes: Option<MdId>,
    avoided_scopes: Option<MdId>,
    is_invariant: bool,
    is_parallel: bool,
    access: Access,
}

/// An access, under the marks of the instruction that made it or of a call that it was made in.
#[derive(Clone, Copy, Default)]
struct Record {
    marks: Marks,
    /// The execution of the function that holds the marked instruction.
    activation: u64,
    /// Whether the marked instruction ran for the first time in that activation.
    is_first: bool,
    time: u64,
    /// How many iterations of parallel loops had ended before the first access with these marks.
    iteration: u64,
    /// The number of a target's read.
    read: u64,
    /// That of the marked instruction.
    origin: u32,
}

#[derive(Default)]
pub(super) struct AliasHistory {
    /// By birth of the object, and address: the last access with each kind of marks.
    accesses: FxHashMap<(u64, u64), SmallVec<[Record; 1]>>,
    /// By depth and origin: the activation in which an instruction last ran, and when first in that.
    first_runs: FxHashMap<(usize, u32), (u64, u64)>,
    /// When each scope was last declared, which starts it afresh.
    openings: FxHashMap<MdId, u64>,
    clock: u64,
    iteration: u64,
}

fn nodes(module: &Module, node: MdId) -> impl Iterator<Item = MdId> {
    module[node].members().filter_map(Metadata::as_node)
}

fn numbers(module: &Module, node: MdId) -> impl Iterator<Item = u64> {
    module[node].members().filter_map(|member| member.as_constant()?.as_int()?.to_u64())
}

/// LLVM makes one node of those that have the same members, unless they are `distinct`.
fn are_one_node(module: &Module, a: MdId, b: MdId) -> bool {
    let mut seen = FxHashSet::default();
    let mut pending: SmallVec<[_; 4]> = smallvec::smallvec![(a, b)];
    while let Some((a, b)) = pending.pop() {
        if a == b {
            continue;
        }
        let (first, second) = (&module[a], &module[b]);
        if first.distinct || second.distinct || first.fields.len() != second.fields.len() {
            return false;
        }
        for members in first.members().zip(second.members()) {
            match members {
                // A node that holds itself is like no other.
                (&Metadata::Node(own), _) if own == a => return false,
                (&Metadata::Node(own), &Metadata::Node(other)) if seen.insert((own, other)) => {
                    pending.push((own, other))
                }
                (Metadata::Node(_), Metadata::Node(_)) => {}
                (own, other) if own != other => return false,
                _ => {}
            }
        }
    }
    true
}

impl AliasHistory {
    pub fn end_parallel_iteration(&mut self) {
        self.iteration += 1;
    }

    /// Whether all the scopes of `inside` in some domain are among those that `outside` avoids.
    fn scope_conflict(&self, module: &Module, inside: &Record, outside: &Record) -> Conflict {
        let Some((scopes, avoided)) = inside.marks.scopes.zip(outside.marks.avoided_scopes) else {
            return Conflict::None;
        };
        let of_scope = |scope| match self.openings.get(&scope) {
            _ if !nodes(module, avoided).any(|other| are_one_node(module, other, scope)) => Conflict::None,
            Some(&opened) if opened >= inside.time.min(outside.time) => Conflict::None,
            _ if inside.activation != outside.activation => Conflict::Possible,
            // Nothing says whether a scope without a declaration outlasts an iteration of a loop.
            None if !inside.is_first || !outside.is_first => Conflict::Possible,
            _ => Conflict::Certain,
        };
        let domain = |scope| nodes(module, scope).find(|&other| other != scope);
        let of_domain =
            |scope| nodes(module, scopes).filter(|&it| domain(it) == domain(scope)).map(of_scope).min();
        nodes(module, scopes).filter_map(of_domain).max().unwrap_or(Conflict::None)
    }

    fn conflict(&self, module: &Module, earlier: &Record, later: &Record) -> Conflict {
        let (first, second) = (earlier.marks, later.marks);
        if !(first.access | second.access).contains(Access::WRITE) {
            return Conflict::None;
        }
        if first.is_invariant || second.is_invariant {
            return Conflict::Certain;
        }
        // The two may belong to different executions of the loop.
        let spans_iterations =
            first.is_parallel && second.is_parallel && earlier.iteration != later.iteration;
        let of_loop = if spans_iterations { Conflict::Possible } else { Conflict::None };
        let of_types =
            first.tbaa.zip(second.tbaa).map_or(Conflict::None, |(a, b)| types::conflict(module, a, b));
        let of_scopes =
            self.scope_conflict(module, earlier, later).max(self.scope_conflict(module, later, earlier));
        of_loop.max(of_types).max(of_scopes)
    }

    fn remember(&mut self, key: (u64, u64), record: Record) {
        let records = self.accesses.entry(key).or_default();
        match records.iter_mut().find(|earlier| earlier.marks == record.marks) {
            Some(earlier) => *earlier = Record { iteration: earlier.iteration, ..record },
            None => records.push(record),
        }
    }
}

impl Interpreter<'_, '_> {
    fn marks(&self, data: &InstData, access: Access) -> Marks {
        let module = self.program.module;
        let mark = |kind| data.metadata.get(kind);
        let is_immutable = mark("tbaa").is_some_and(|tag| types::is_immutable(module, tag));
        Marks {
            tbaa: mark("tbaa"),
            scopes: mark("alias.scope"),
            avoided_scopes: mark("noalias"),
            is_invariant: access == Access::READ && (is_immutable || mark("invariant.load").is_some()),
            is_parallel: mark("llvm.access.group").or(mark("llvm.mem.parallel_loop_access")).is_some(),
            access,
        }
    }

    /// The records of an access that is being made: one for each marked instruction under way.
    fn records(&mut self, access: Access) -> SmallVec<[Record; 2]> {
        let is_watched = self.state.memory.active_rules().watched.intersects(access);
        let lowest = if is_watched { 0 } else { self.frames.len().saturating_sub(1) };
        let mut records = SmallVec::new();
        for depth in lowest..self.frames.len() {
            let frame = &self.frames[depth];
            let instruction = frame.code.owner(frame.step);
            if !has_alias_metadata(instruction.data) {
                continue;
            }
            let now = (frame.started, self.frames.get(depth + 1).map_or(self.steps, |callee| callee.started));
            let first = self.aliasing.first_runs.entry((depth, instruction.origin)).or_insert(now);
            if first.0 != frame.started {
                *first = now;
            }
            let is_first = *first == now;
            let marks = self.marks(instruction.data, access);
            records.push(Record {
                marks,
                activation: frame.started,
                is_first,
                origin: instruction.origin,
                ..Record::default()
            });
        }
        if records.is_empty() && is_watched && self.watches_writes {
            records.push(Record { marks: Marks { access, ..Marks::default() }, ..Record::default() });
        }
        records
    }

    /// Notes an access that has just been located. A target's read may add to `hindsight.spoiled`.
    pub(super) fn watch_aliasing(&mut self, pointer: Cell, size: u64, access: Access) -> Result<()> {
        if self.mode == Mode::Plain || size == 0 {
            return Ok(());
        }
        self.watch_devices(pointer)?;
        self.watch_orderings(pointer, size, access);
        let mut records = self.records(access);
        if records.is_empty() {
            return Ok(());
        }
        let memory = &mut self.state.memory;
        let Some(object) = memory.resolve(pointer).map(|id| *memory.object(id)) else { return Ok(()) };
        if object.kind == Kind::Constant {
            return Ok(());
        }
        let addresses = pointer.bits..pointer.bits + size;
        let read = if access == Access::READ { memory.hindsight.begin_read(addresses.clone()) } else { 0 };
        let source_mark = |kind| self.current().filter(|_| self.is_source())?.data.metadata.get(kind);
        if source_mark("invariant.group").is_some() {
            return Err(Undecided::Promise("`!invariant.group`").into());
        }
        let fields = source_mark("tbaa.struct");
        if self.aliasing.accesses.len() + size as usize > MOST_BYTES {
            return Err(Undecided::Limit(Limit::Memory).into());
        }
        self.aliasing.clock += 1;
        for record in &mut records {
            self.scratch.notes.needs_writes_watched |= record.marks.is_invariant;
            *record =
                Record { time: self.aliasing.clock, iteration: self.aliasing.iteration, read, ..*record };
        }
        for address in addresses {
            if let (Some(fields), Some(own)) = (fields, records.last_mut()) {
                own.marks.tbaa = types::field_tag(self.program.module, fields, address - pointer.bits);
            }
            self.check_byte((object.birth, address), &records)?;
            for &record in &records {
                self.aliasing.remember((object.birth, address), record);
            }
        }
        Ok(())
    }

    fn check_byte(&mut self, key: (u64, u64), records: &[Record]) -> Result<()> {
        let Some(history) = self.aliasing.accesses.get(&key) else { return Ok(()) };
        let is_source = self.is_source();
        let address = key.1;
        let hindsight = &mut self.state.memory.hindsight;
        for earlier in history {
            for later in records {
                let is_invariant = earlier.marks.is_invariant || later.marks.is_invariant;
                let broken = |message| {
                    Err(Fault { other_access: earlier.origin, ..Fault::new(UbKind::BrokenPromise, message) }
                        .into())
                };
                match self.aliasing.conflict(self.program.module, earlier, later) {
                    Conflict::Possible if is_source => {
                        return Err(Undecided::Promise("its aliasing metadata").into());
                    }
                    Conflict::None | Conflict::Possible => {}
                    Conflict::Certain if is_invariant => {
                        return broken("memory that a load calls invariant is written");
                    }
                    Conflict::Certain if !is_source && later.marks.access == Access::READ => {
                        hindsight.spoiled.push(address);
                    }
                    Conflict::Certain if !is_source && earlier.marks.access == Access::READ => {
                        hindsight.refuted.push((earlier.read, address));
                    }
                    Conflict::Certain => {
                        return broken("two accesses overlap against their metadata");
                    }
                }
            }
        }
        Ok(())
    }

    /// An object whose lifetime starts again has no past.
    pub(super) fn forget_accesses(&mut self, id: ObjectId) {
        let object = self.state.memory.object(id);
        if !self.aliasing.accesses.is_empty() {
            for address in object.base..object.base + object.size {
                self.aliasing.accesses.remove(&(object.birth, address));
            }
        }
    }

    /// `llvm.experimental.noalias.scope.decl`
    pub(super) fn open_scopes(&mut self, instruction: &Instruction) {
        let module = self.program.module;
        let history = &mut self.aliasing;
        let body = self.program.site(instruction.origin).and_then(|site| module[site.function].body());
        if let Some(irhound_ir::Constant::Metadata(list)) =
            body.and_then(|body| body.as_constant(instruction.data.operands[0]))
        {
            history.openings.extend(
                list.as_node()
                    .into_iter()
                    .flat_map(|list| nodes(module, list))
                    .map(|scope| (scope, history.clock)),
            );
        }
    }
}
