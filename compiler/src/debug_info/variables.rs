//! Keeps variables from showing stale values when control flow changes.
//!
//! A record holds until the next one for its variable. So an assignment that goes away must leave a record
//! which says that the value is unknown: one of poison.

use irhound_ir::{Block, Body, DebugRecord, DebugRecordKind, Inst, MdId, Module, Position, Type, Value};
use rustc_hash::FxHashSet;

use super::Fields;
use super::expression::{Expression, Fragment};

/// What a record is about: a variable, in one inlined call, or a part of it.
pub(super) type Subject = (MdId, Option<MdId>, Option<Fragment>);

fn fragment(record: &DebugRecord) -> Option<Fragment> {
    Expression::parse(&record.expression)?.fragment
}

pub(super) fn subject(module: &Module, record: &DebugRecord) -> Subject {
    (record.variable, module[record.location].link("inlinedAt"), fragment(record))
}

/// Makes a record say that the value is unknown.
pub(super) fn make_unknown(body: &mut Body, record: &mut DebugRecord) {
    let is_direct =
        !record.arg_list && Expression::parse(&record.expression).is_some_and(|it| it.words.is_empty());
    let ty = record.values.first().filter(|_| is_direct).map_or(Type::I1, |&value| body.ty(value));
    let kind = DebugRecordKind::Value;
    let part = Expression::part(fragment(record)).into_metadata();
    *record = DebugRecord::new(kind, body.poison(ty), record.variable, part, record.location);
}

fn is_assignment(record: &DebugRecord) -> bool {
    matches!(record.kind, DebugRecordKind::Value | DebugRecordKind::Assign)
}

/// What must be said on a path that passes by `blocks`, or stands for them, of all but the `settled` variables.
fn summary(
    module: &Module,
    body: &mut Body,
    blocks: &[Block],
    mut settled: FxHashSet<Subject>,
) -> Vec<DebugRecord> {
    if !body.has_records() {
        return Vec::new();
    }
    let insts = blocks.iter().flat_map(|&block| body.insts(block));
    let records = insts.flat_map(|inst| body.records_before(inst));
    // A declaration holds everywhere, wherever it stands.
    let is_news =
        |it: &&DebugRecord| it.kind != DebugRecordKind::Label && settled.insert(subject(module, it));
    let mut records: Vec<_> = records.filter(is_news).cloned().collect();
    for record in records.iter_mut().filter(|it| is_assignment(it)) {
        make_unknown(body, record);
    }
    records
}

/// Says just before `inst` that whatever `blocks` assign is unknown.
pub fn end_before(module: &Module, body: &mut Body, blocks: &[Block], inst: Inst) {
    for record in summary(module, body, blocks, FxHashSet::default()) {
        body.add_record(Position::Before(inst), record);
    }
}

/// The same at the start of `target`, for the variables that it doesn't begin by describing.
pub fn end_on_entry(module: &Module, body: &mut Body, blocks: &[Block], target: Block) {
    let start = body.start_of(target);
    let own = body.take_records(start);
    let settled = own.iter().map(|record| subject(module, record)).collect();
    for record in summary(module, body, blocks, settled).into_iter().chain(own) {
        body.add_record(start, record);
    }
}

/// As [`end_before`], for blocks that stay but no longer run when, or as often as, the source says.
pub fn withdraw(module: &Module, body: &mut Body, blocks: &[Block], inst: Inst) {
    if body.has_records() {
        end_before(module, body, blocks, inst);
        for inside in blocks.iter().flat_map(|&block| body.insts(block)).collect::<Vec<_>>() {
            body.take_records(Position::Before(inside));
        }
    }
}

/// Gives the records of `value` what `stand_in` has for it in their blocks. `None` makes a variable unknown.
pub fn redirect(body: &mut Body, value: Value, mut stand_in: impl FnMut(&Body, Block) -> Option<Value>) {
    body.retain_records_of(value, |body, block, record| {
        let new = stand_in(body, block).unwrap_or_else(|| body.poison(body.ty(value)));
        for operand in record.operands_mut().filter(|operand| **operand == value) {
            *operand = new;
        }
        true
    });
}

/// Before a loop is copied: the code after it can't know which copy's values it would be showing.
pub fn confine(body: &mut Body, blocks: &[Block]) {
    if body.has_records() {
        let inside: FxHashSet<_> = blocks.iter().copied().collect();
        for inst in blocks.iter().flat_map(|&block| body.insts(block)).collect::<Vec<_>>() {
            redirect(body, inst.into(), |_, block| inside.contains(&block).then_some(inst.into()));
        }
    }
}
