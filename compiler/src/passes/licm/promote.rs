//! Keeps a place that the loop stores to in a value: one load before the loop, and one store after it.

use irhound_ir::{Align, Inst, Op};

use super::Survey;
use crate::analysis::alias::{self, Place};
use crate::analysis::{effects, pointer};
use crate::passes::mem2reg;
use crate::passes::utils::{cfg, loops};
use crate::pipeline::FunctionContext;

pub(super) const LOADS: &str = "promote_loads";
pub(super) const STORES: &str = "promote_loads_and_stores";

/// Says whether anything changed.
pub(super) fn run(cx: &mut FunctionContext, survey: &mut Survey) -> bool {
    let mut stores = survey.accesses.clone().unwrap_or_default();
    stores.retain(|&inst| matches!(cx.body[inst].op, Op::Store(_)));
    stores.into_iter().filter_map(|store| promote(cx, survey, store)).count() > 0
}

fn promote(cx: &mut FunctionContext, survey: &mut Survey, store: Inst) -> Option<()> {
    let (code, body) = (cx.code(), &*cx.body);
    let ty = alias::accessed_type(body, store)?;
    let address = body[store].address().filter(|&it| survey.loops.is_invariant(body, survey.id, it))?;
    let mut place = code.accessed_place(store)?;
    let (group, others): (Vec<Inst>, Vec<Inst>) = survey.accesses.as_ref()?.iter().partition(|&&inst| {
        body[inst].address() == Some(address)
            && body[inst].op.access().is_some_and(|access| access.is_plain())
            && alias::accessed_type(body, inst) == Some(ty)
    });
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
    (is_readable && gains && cx.gate.allows(if sinks { STORES } else { LOADS })).then_some(())?;

    // The accesses go to a slot of their own, from which `mem2reg` builds the phis.
    let body = &mut *cx.body;
    let slot = body.at(body.start_of(body.entry())).alloca(ty, Align::ONE);
    let mut builder = body.before(cfg::terminator(body, survey.preheader));
    let safe_address = match proven_align {
        Some(_) => address,
        None => pointer::rebuild(&mut builder, &cx.module.layout, &place.pointer),
    };
    let initial = builder.load(ty, safe_address, align);
    builder.store(initial, slot, Align::ONE);
    for inst in group {
        match body[inst].op {
            Op::Load(_) => body.set_operand(inst, 0, slot),
            _ if sinks => body.set_operand(inst, 1, slot),
            _ => {
                let stored = body[inst].operands[0];
                body.before(inst).store(stored, slot, Align::ONE);
            }
        }
    }
    for exit in exits.into_iter().filter(|_| sinks) {
        let mut builder = body.at(body.start_of(exit));
        let last = builder.load(ty, slot, Align::ONE);
        builder.store(last, address, align);
    }
    mem2reg::promote(cx, &[(slot.as_inst()?, ty)]);
    if cx.body.users(initial).is_empty() {
        cx.body.erase(initial.as_inst()?);
    }
    survey.accesses.as_mut()?.retain(|&inst| cx.body.has_inst(inst));
    Some(())
}
