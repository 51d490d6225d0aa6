//! Keeps a place that the loop stores to in a value: one load before the loop, and one store after it.

use irhound_ir::{Block, Body, Inst, Op, Value};

use super::Survey;
use crate::analysis::alias::{self, Place};
use crate::analysis::frequency::BlockFrequencies;
use crate::analysis::{effects, pointer};
use crate::debug_info::locations;
use crate::passes::utils::ssa::SsaUpdater;
use crate::passes::utils::{cfg, loops};
use crate::pipeline::FunctionContext;
use crate::profile::weights;

pub(super) const LOADS: &str = "promote_loads";
pub(super) const STORES: &str = "promote_loads_and_stores";

/// A place that a profile shows to be accessed less often is not worth a register all through the loop.
const LEAST_ACCESSES_PER_ROUND: f64 = 0.25;

/// Says whether anything changed.
pub(super) fn run(cx: &mut FunctionContext, survey: &mut Survey) -> bool {
    let mut stores = survey.accesses.clone().unwrap_or_default();
    stores.retain(|&inst| matches!(cx.body[inst].op, Op::Store(_)));
    let is_profiled = !stores.is_empty() && weights::entry_count(cx.module, cx.id).is_some();
    let frequencies =
        is_profiled.then(|| BlockFrequencies::within(cx.module, cx.body, survey.loops, Some(survey.id)));
    stores.into_iter().filter_map(|store| promote(cx, survey, frequencies.as_ref(), store)).count() > 0
}

fn promote(
    cx: &mut FunctionContext,
    survey: &mut Survey,
    frequencies: Option<&BlockFrequencies>,
    store: Inst,
) -> Option<()> {
    let code = cx.code();
    let body = &*cx.body;
    let ty = alias::accessed_type(body, store)?;
    let address = body[store].address().filter(|&it| survey.loops.is_invariant(body, survey.id, it))?;
    let mut place = code.accessed_place(store)?;
    let (mut group, others): (Vec<Inst>, Vec<Inst>) = survey.accesses.as_ref()?.iter().partition(|&&inst| {
        body[inst].address() == Some(address)
            && body[inst].op.access().is_some_and(|access| access.is_plain())
            && alias::accessed_type(body, inst) == Some(ty)
            && !effects::is_exempt(body, inst)
    });
    if let Some(BlockFrequencies(frequencies)) = frequencies
        && group.iter().map(|&inst| frequencies[body.block_of(inst)]).sum::<f64>() < LEAST_ACCESSES_PER_ROUND
    {
        return None;
    }
    if group.iter().any(|&inst| body[inst].metadata.get("tbaa") != place.type_tag) {
        place = Place { type_tag: None, ..place };
    }
    let effect = |&inst: &Inst| survey.aliases.effect(code, inst, &place);
    if !group.contains(&store) || others.iter().any(|inst| effect(inst).writes()) {
        return None;
    }
    let is_store = |inst: &Inst| matches!(body[*inst].op, Op::Store(_));
    let certain = || group.iter().filter(|inst| survey.certain.contains(inst));
    let proven_align = certain().filter_map(|&inst| Some(body[inst].op.access()?.align)).max();
    let align = proven_align.unwrap_or(body[store].op.access()?.align);
    let is_readable = proven_align.is_some() || code.is_always_readable(&place.pointer, place.size?, align);
    // A store after the loop must not be new on any path, nor come too late for anyone.
    let leaves_by_exits = |inst: Inst| {
        matches!(body[inst].op, Op::Br | Op::CondBr | Op::Switch)
            || effects::always_continues(code.module, body, inst)
    };
    let exits = survey.loops.exit_blocks(body, survey.id);
    let sinks = certain().any(is_store)
        && !exits.is_empty()
        && !others.iter().any(|inst| effect(inst).reads())
        && loops::instructions(body, survey.loops.blocks(survey.id)).into_iter().all(leaves_by_exits);
    let gains = sinks || !group.iter().all(is_store);
    if !is_readable || !gains || !cx.gate.allows(if sinks { STORES } else { LOADS }) {
        return None;
    }

    let stores: Vec<_> = group.iter().copied().filter(|inst| sinks && is_store(inst)).collect();
    let body = &mut *cx.body;
    let location = locations::merged(cx.module, body, &stores);
    let mut builder = body.before(cfg::terminator(body, survey.preheader));
    builder.location = None;
    let safe_address = match proven_align {
        Some(_) => address,
        None => pointer::rebuild(&mut builder, &cx.module.layout, &place.pointer),
    };
    let initial = builder.load(ty, safe_address, align);
    group.sort_by_key(|&inst| body.block_of(inst));
    let mut updater = SsaUpdater::new(ty);
    updater.define(survey.preheader, initial);
    let copies = forward_stores(body, &mut updater, &group);
    for exit in exits.into_iter().filter(|_| sinks) {
        let last = updater.value_on_entry(body, exit);
        let store = body.at(body.start_of(exit)).store(last, address, align);
        body.set_location(store, location);
    }
    group.retain(|&inst| sinks && body.has_inst(inst));
    for store in group {
        body.erase(store);
    }
    for copy in copies {
        body.replace(copy, body[copy].operands[0]);
    }
    updater.finish(body);
    if body.users(initial).is_empty() {
        body.erase(initial.as_inst()?);
    }
    survey.accesses.as_mut()?.retain(|&inst| body.has_inst(inst));
    Some(())
}

/// Replaces the loads among `accesses`, which are grouped by block and in order within each.
///
/// A stored value may be one of those loads, so the updater gets stand-ins, which are returned.
fn forward_stores(body: &mut Body, updater: &mut SsaUpdater, accesses: &[Inst]) -> Vec<Inst> {
    let (mut copies, mut loads) = (Vec::new(), Vec::new());
    let mut latest: Option<(Block, Value)> = None;
    for &inst in accesses {
        let block = body.block_of(inst);
        if let Op::Store(_) = body[inst].op {
            let stored = body[inst].operands[0];
            let copy = body.before(inst).freeze(stored);
            copies.extend(copy.as_inst());
            updater.define(block, copy);
            latest = Some((block, copy));
        } else {
            loads.push((inst, latest.filter(|&(home, _)| home == block)));
        }
    }
    for (load, local) in loads {
        let value =
            local.map_or_else(|| updater.value_on_entry(body, body.block_of(load)), |(_, value)| value);
        body.replace(load, value);
    }
    copies
}
