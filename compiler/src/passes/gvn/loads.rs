//! Finds what a load reads by searching backwards along every path.

use std::collections::BTreeMap;

use irhound_ir::{Block, Constant, Flags, Inst, Intrinsic, Op, Position, Type, Value};

use crate::analysis::alias::{self, Aliases, Place, Source, Transfer};
use crate::analysis::pointer::{self, Base};
use crate::analysis::{Code, DomTree, effects};
use crate::fold;
use crate::passes::utils::ssa::SsaUpdater;
use crate::passes::utils::{cfg, expression, memory};
use crate::pipeline::FunctionContext;

pub const FORWARD: &str = "forward_to_load";
pub(super) const MERGE: &str = "merge_loaded_values";
pub(super) const COMPLETE: &str = "load_on_missing_path";

/// The instructions looked at for one load.
const BUDGET: u32 = 400;

#[derive(Clone)]
enum Contents {
    Constant(Constant),
    /// What this load read, or the bytes from this offset on of what this store wrote.
    Accessed(Inst, u64),
}

/// What some instructions do to a place.
#[derive(Clone)]
enum Scan {
    Known(Contents),
    Untouched,
}

struct Search<'a> {
    code: Code<'a>,
    dominators: &'a DomTree,
    aliases: &'a Aliases,
    load: Inst,
    budget: u32,
    /// The place as it is spelled at the end of each block, and what the block does to it.
    blocks: BTreeMap<Block, (Place, Scan)>,
}

pub(super) fn eliminate(
    cx: &mut FunctionContext,
    dominators: &DomTree,
    aliases: &Aliases,
    load: Inst,
) -> Option<()> {
    let code = cx.code();
    let home = cx.body.block_of(load);
    let place = code.accessed_place(load).filter(|_| !code.body.users(load).is_empty())?;
    let mut search = Search { code, dominators, aliases, load, budget: BUDGET, blocks: BTreeMap::new() };
    if let Scan::Known(contents) = search.scan(code.body.prev_inst(load), &place)? {
        return cx.gate.allows(FORWARD).then(|| {
            let value = materialize(cx, contents, load);
            cx.body.replace(load, value);
        });
    }
    let predecessors = cfg::distinct_predecessors(code.body, home);
    let mut missing = None;
    for &from in &predecessors {
        let there = search.translate(&place, home, from)?;
        let known = search.blocks.clone();
        if search.explore(from, there.clone()).is_none() {
            search.blocks = known;
            if missing.replace((from, there)).is_some() {
                return None;
            }
        }
    }
    let may_complete = |(from, _): &(Block, Place)| {
        predecessors.len() > 1 && cx.parameters.switch("load-pre") != Some(false) && search.can_load_in(*from)
    };
    if predecessors.is_empty() || !missing.as_ref().is_none_or(may_complete) {
        return None;
    }
    let blocks = search.blocks;
    if !cx.gate.allows(if missing.is_some() { COMPLETE } else { MERGE }) {
        return None;
    }
    let mut updater = SsaUpdater::new(cx.body.ty(load));
    if let Some((from, there)) = missing {
        let mut copy = cx.body[load].clone();
        let end = cfg::terminator(cx.body, from);
        if !dominators.is_available(cx.body, copy.operands[0], end) {
            copy.operands[0] = pointer::rebuild(&mut cx.body.before(end), &cx.module.layout, &there.pointer);
        }
        copy.metadata.retain(|kind, _| matches!(kind, "tbaa" | "nosanitize"));
        updater.define(from, cx.body.insert(Position::Before(end), copy).into());
    }
    for (block, (_, scan)) in blocks {
        if let Scan::Known(contents) = scan {
            updater.define(block, materialize(cx, contents, load));
        }
    }
    let value = updater.value_on_entry(cx.body, home);
    let location = cx.body[load].location;
    cx.body.replace(load, value);
    for phi in updater.finish(cx.body).into_iter().filter(|&phi| value == phi.into()) {
        cx.body.set_location(phi, location);
    }
    Some(())
}

/// Replaces a load if the one path that leads to it shows what it reads.
pub fn forward(cx: &mut FunctionContext, dominators: &DomTree, aliases: &Aliases, load: Inst) -> Option<()> {
    let code = cx.code();
    let place = code.accessed_place(load)?;
    let mut search = Search { code, dominators, aliases, load, budget: BUDGET, blocks: BTreeMap::new() };
    let mut block = code.body.block_of(load);
    let mut last = code.body.prev_inst(load);
    let contents = loop {
        if let Scan::Known(contents) = search.scan(last, &place)? {
            break contents;
        }
        block = cfg::single_predecessor(code.body, block)?;
        last = code.body.terminator(block);
    };
    if !cx.gate.allows(FORWARD) {
        return None;
    }
    let value = materialize(cx, contents, load);
    cx.body.replace(load, value);
    Some(())
}

fn materialize(cx: &mut FunctionContext, contents: Contents, load: Inst) -> Value {
    let (access, offset) = match contents {
        Contents::Constant(constant) => return cx.body.constant(constant),
        Contents::Accessed(access, offset) => (access, offset),
    };
    let ty = cx.body.ty(load);
    let mut value = cx.body[access].operands[0];
    if let Op::Load(_) = cx.body[access].op {
        expression::share_promises(cx.body, access, load);
        value = access.into();
    }
    memory::extract(&mut cx.body.at(cx.body.after(access)), &cx.module.layout, value, offset, ty)
}

impl Search<'_> {
    /// Searches back from the end of `start`. `None` if the contents are unknown on some path.
    fn explore(&mut self, start: Block, place: Place) -> Option<()> {
        let body = self.code.body;
        let mut pending = vec![(start, place)];
        while let Some((block, place)) = pending.pop() {
            if let Some((earlier, _)) = self.blocks.get(&block) {
                if *earlier != place {
                    return None;
                }
                continue;
            }
            let scan = if self.dominators.is_reachable(block) {
                self.scan(body.terminator(block), &place)?
            } else {
                Scan::Known(Contents::Constant(Constant::Poison(body.ty(self.load))))
            };
            if let Scan::Untouched = scan {
                // The start of the load's own block stands for the place that the load reads, not for this one.
                if block == body.entry() || block == body.block_of(self.load) {
                    return None;
                }
                for from in body.predecessors(block) {
                    self.budget = self.budget.checked_sub(1)?;
                    pending.push((from, self.translate(&place, block, from)?));
                }
            }
            self.blocks.insert(block, (place, scan));
        }
        Some(())
    }

    /// The place at the start of `block`, as it is spelled at the end of `from`.
    fn translate(&self, place: &Place, block: Block, from: Block) -> Option<Place> {
        let body = self.code.body;
        let pointer = self.code.substitute(&place.pointer, |value| {
            let phi = value.as_inst().filter(|&it| body[it].op == Op::Phi && body.block_of(it) == block);
            phi.map_or(value, |phi| cfg::incoming(body, phi, from))
        })?;
        Some(Place { pointer, ..*place })
    }

    /// Searches from `last` back to the phis of its block.
    fn scan(&mut self, last: Option<Inst>, place: &Place) -> Option<Scan> {
        let (code, body) = (self.code, self.code.body);
        let insts = std::iter::successors(last, |&inst| body.prev_inst(inst));
        for inst in insts.take_while(|&inst| body[inst].op != Op::Phi) {
            self.budget = self.budget.checked_sub(1)?;
            if let Some(contents) = self.contents_after(inst, place) {
                return Some(Scan::Known(contents));
            }
            // Above its definition, a root would name the value of an earlier iteration.
            if place.pointer.roots().any(|root| root == inst)
                || self.aliases.effect(code, inst, place).writes()
            {
                return None;
            }
        }
        Some(Scan::Untouched)
    }

    fn contents_after(&self, inst: Inst, place: &Place) -> Option<Contents> {
        let code = self.code;
        let layout = &self.code.module.layout;
        let ty = self.code.body.ty(self.load);
        let is_fresh = match &code.body[inst].op {
            Op::Alloca(_) => place.pointer.base == Base::Value(inst.into()),
            Op::Intrinsic(Intrinsic::LifetimeStart) => code.marks_whole_slot(inst, place),
            op @ (Op::Load(access) | Op::Store(access)) if access.is_plain() => {
                let accessed = code.accessed_place(inst)?;
                let held = alias::accessed_type(code.body, inst)?;
                let offset = accessed.offset_of(place)?;
                // A wider load is poison if any of its other bytes is.
                let is_faithful = matches!(op, Op::Store(_)) || accessed.size == place.size;
                let converts = is_faithful && [held, ty].iter().all(|&it| memory::is_plain_bits(layout, it));
                return (held == ty || converts).then_some(Contents::Accessed(inst, offset));
            }
            _ => return self.transferred(Transfer::of(code.body, inst)?, place, ty).map(Contents::Constant),
        };
        is_fresh.then_some(Contents::Constant(Constant::Undef(ty)))
    }

    fn transferred(&self, transfer: Transfer, place: &Place, ty: Type) -> Option<Constant> {
        let code = self.code;
        let layout = &self.code.module.layout;
        let offset = code.place(transfer.target, transfer.size).offset_of(place)?;
        match transfer.source {
            Source::Byte(byte) => memory::filled(layout, code.constant(byte)?, ty),
            Source::Memory(source) => {
                let operands = vec![code.constant(source)?.clone(), Constant::int(Type::I64, offset.into())];
                fold::load(
                    code.module,
                    &Constant::expr(Op::Gep(Type::I8), Type::PTR, Flags::NONE, operands),
                    ty,
                )
            }
        }
    }

    /// Whether the load is sure to run once `from` ends, and would run no more often there.
    fn can_load_in(&self, from: Block) -> bool {
        let Code { module, body, .. } = self.code;
        let home = body.block_of(self.load);
        let mut earlier = body.insts(home).take_while(|&inst| inst != self.load);
        body[cfg::terminator(body, from)].op == Op::Br
            && !self.dominators.dominates(home, from)
            && !self.blocks.contains_key(&from)
            && earlier.all(|inst| effects::always_continues(module, body, inst))
    }
}
