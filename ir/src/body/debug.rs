//! Debug records. They stand between instructions and are no users, so analyses never see them.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Block, Body, Inst, Position, Value};
use crate::{MdId, Metadata, Op};

keywords! {
    /// What a debug record says, spelled as after `#dbg_`.
    #[non_exhaustive]
    pub enum DebugRecordKind {
        Value = "value",
        Declare = "declare",
        DeclareValue = "declare_value",
        Assign = "assign",
        Label = "label",
    }
}

/// Where a source variable or label is, from this point on.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DebugRecord {
    /// What it says.
    pub kind: DebugRecordKind,
    /// The values that the expression reads. Empty for a label and for `!{}`.
    pub values: SmallVec<[Value; 1]>,
    /// Whether the values are written as a `!DIArgList`.
    #[doc(hidden)]
    pub arg_list: bool,
    /// The variable or label.
    pub variable: MdId,
    /// The `!DIExpression`; null for a label.
    pub expression: Metadata,
    /// For an assignment: its `!DIAssignID`, the address (`None` for `!{}`) and the address expression.
    #[doc(hidden)]
    pub assignment: Option<(MdId, Option<Value>, Metadata)>,
    /// The source location.
    pub location: MdId,
}

impl DebugRecord {
    /// A record that `variable` has, or for a declaration lives at, `value`.
    pub fn new(
        kind: DebugRecordKind,
        value: Value,
        variable: MdId,
        expression: Metadata,
        location: MdId,
    ) -> Self {
        let values = SmallVec::from_buf([value]);
        DebugRecord { kind, values, arg_list: false, variable, expression, assignment: None, location }
    }

    /// Every value that it mentions.
    pub fn operands(&self) -> impl Iterator<Item = &Value> {
        self.values.iter().chain(self.assignment.iter().flat_map(|(_, address, _)| address))
    }

    /// Every value that it mentions, to change it.
    pub fn operands_mut(&mut self) -> impl Iterator<Item = &mut Value> {
        self.values.iter_mut().chain(self.assignment.iter_mut().flat_map(|(_, address, _)| address))
    }
}

/// The records at one position, in order. They move as one, because erasing a run of code heaps them up.
#[derive(Clone, Debug)]
struct Pile {
    position: Position,
    members: VecDeque<usize>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Records {
    /// `None` once taken.
    all: Vec<Option<DebugRecord>>,
    /// The pile that each of `all` is in.
    homes: Vec<usize>,
    piles: Vec<Pile>,
    at: FxHashMap<Position, usize>,
    /// May name records that were taken, or that no longer mention the value.
    mentioning: FxHashMap<Value, Vec<usize>>,
}

impl Records {
    pub(super) fn mentions(&self, value: Value) -> bool {
        self.mentioning.contains_key(&value)
    }

    pub(super) fn replace_value(&mut self, old: Value, new: Value) {
        if self.mentioning.is_empty() {
            return;
        }
        let Some(indices) = self.mentioning.remove(&old) else { return };
        for &index in &indices {
            let operands = self.all[index].iter_mut().flat_map(DebugRecord::operands_mut);
            for operand in operands.filter(|operand| **operand == old) {
                *operand = new;
            }
        }
        if !new.is_const() {
            self.mentioning.entry(new).or_default().extend(indices);
        }
    }

    pub(super) fn values(&self) -> impl Iterator<Item = &Value> {
        self.all.iter().flatten().flat_map(DebugRecord::operands)
    }

    pub(super) fn values_mut(&mut self) -> impl Iterator<Item = &mut Value> {
        self.all.iter_mut().flatten().flat_map(DebugRecord::operands_mut)
    }

    /// Puts the records at `from` before those at `to`.
    fn shift(&mut self, from: Position, to: Position) {
        let Some(front) = self.at.remove(&from) else { return };
        let kept = self.at.get(&to).copied().map_or(front, |back| self.join(front, back));
        self.piles[kept].position = to;
        self.at.insert(to, kept);
    }

    /// Empties the smaller pile into the larger, and returns that.
    fn join(&mut self, front: usize, back: usize) -> usize {
        let keeps_front = self.piles[front].members.len() > self.piles[back].members.len();
        let (kept, emptied) = if keeps_front { (front, back) } else { (back, front) };
        let moved = std::mem::take(&mut self.piles[emptied].members);
        for &index in moved.iter() {
            self.homes[index] = kept;
        }
        let members = &mut self.piles[kept].members;
        if keeps_front {
            members.extend(moved);
        } else {
            for index in moved.into_iter().rev() {
                members.push_front(index);
            }
        }
        kept
    }
}

impl Body {
    /// Whether there is any debug record.
    #[doc(hidden)]
    pub fn has_records(&self) -> bool {
        !self.debug.at.is_empty()
    }

    /// The debug records just before an instruction, in order.
    pub fn records_before(&self, inst: Inst) -> impl Iterator<Item = &DebugRecord> {
        let indices = self
            .debug
            .at
            .get(&Position::Before(inst))
            .into_iter()
            .flat_map(|&pile| &self.debug.piles[pile].members);
        indices.filter_map(|&index| self.debug.all[index].as_ref())
    }

    /// The debug records that mention an argument or instruction.
    pub fn records_of(&self, value: Value) -> impl Iterator<Item = &DebugRecord> {
        let indices = self.debug.mentioning.get(&value).into_iter().flatten();
        let records = indices.filter_map(|&index| self.debug.all[index].as_ref());
        records.filter(move |record| record.operands().any(|&operand| operand == value))
    }

    /// Adds a debug record, after any others at that position. It must not be before a phi.
    pub fn add_record(&mut self, position: Position, record: DebugRecord) {
        let index = self.debug.all.len();
        for &value in record.operands().filter(|value| !value.is_const()) {
            self.debug.mentioning.entry(value).or_default().push(index);
        }
        self.debug.all.push(Some(record));
        let Records { homes, piles, at, .. } = &mut self.debug;
        let pile = *at.entry(position).or_insert_with(|| {
            piles.push(Pile { position, members: VecDeque::new() });
            piles.len() - 1
        });
        homes.push(pile);
        piles[pile].members.push_back(index);
    }

    /// Removes the debug records at a position, and returns them in order.
    pub fn take_records(&mut self, position: Position) -> Vec<DebugRecord> {
        let Records { all, piles, at, .. } = &mut self.debug;
        let indices =
            at.remove(&position).into_iter().flat_map(|pile| std::mem::take(&mut piles[pile].members));
        indices.filter_map(|index| all[index].take()).collect()
    }

    /// Shows `keep` each debug record that mentions an argument or instruction, with the block that it stands
    /// in. It may change the record and add constants, and says whether the record stays.
    #[doc(hidden)]
    pub fn retain_records_of(
        &mut self,
        value: Value,
        mut keep: impl FnMut(&mut Body, Block, &mut DebugRecord) -> bool,
    ) {
        let Some(mut indices) = self.debug.mentioning.remove(&value) else { return };
        indices.sort_unstable();
        indices.dedup();
        for index in indices {
            let mentions_it = |record: &mut DebugRecord| record.operands().any(|&operand| operand == value);
            let Some(mut record) = self.debug.all[index].take_if(mentions_it) else { continue };
            let listed: SmallVec<[Value; 2]> = record.operands().copied().filter(|&it| it != value).collect();
            if keep(self, self.block_at(self.debug.piles[self.debug.homes[index]].position), &mut record) {
                for &operand in record.operands().filter(|it| !it.is_const() && !listed.contains(it)) {
                    self.debug.mentioning.entry(operand).or_default().push(index);
                }
                self.debug.all[index] = Some(record);
            }
        }
    }

    /// Hands the records before `inst` to what follows it, because it is about to leave.
    pub(super) fn leave_records(&mut self, inst: Inst) {
        if self.has_records() {
            self.debug.shift(Position::Before(inst), self.after(inst));
        }
    }

    /// Moves the records that follow `inst` to before it.
    pub(crate) fn put_after_records(&mut self, inst: Inst) {
        if self.has_records() && !matches!(self[inst].op, Op::Phi) {
            self.debug.shift(self.after(inst), Position::Before(inst));
        }
    }

    /// Records left at the end of a block belong before the next instruction that is put there.
    pub(super) fn adopt_records(&mut self, inst: Inst) {
        if self.has_records() && self.next_inst(inst).is_none() && !matches!(self[inst].op, Op::Phi) {
            self.debug.shift(Position::End(self.block_of(inst)), Position::Before(inst));
        }
    }
}
