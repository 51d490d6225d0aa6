//! `licm`: moves what every iteration does alike to the preheader, and keeps memory in values across a loop.
//!
//! ```text
//! loop:                             %k = mul i8 %a, %b
//!   %k = mul i8 %a, %b      =>    loop:
//!   %j = add i8 %i, %k              %j = add i8 %i, %k
//! ```
//!
//! An instruction that can have undefined behaviour moves only if the first iteration is sure to reach it.

mod promote;

use irhound_ir::{Block, Inst, Op};
use rustc_hash::FxHashSet;

use super::utils::{cfg, loops, memory};
use crate::analysis::alias::{Aliases, Place};
use crate::analysis::{Code, LoopId, LoopInfo, Preserved, effects, pointer};
use crate::debug_info::locations;
use crate::pipeline::{FunctionContext, LoopContext, Pass};

const HOIST: &str = "hoist_computation";
const LOAD: &str = "hoist_load";

/// Each access is compared with each other one.
const MAX_ACCESSES: usize = 250;

pub(super) fn pass() -> Pass {
    Pass::each_loop("licm", |cx| run(cx).unwrap_or(Preserved::ALL))
        .with_parameters(&["allowspeculation"])
        .with_rules([HOIST, LOAD, promote::LOADS, promote::STORES])
}

/// What is known of one loop.
struct Survey<'a> {
    loops: &'a LoopInfo,
    id: LoopId,
    preheader: Block,
    aliases: Aliases,
    /// The instructions that the first iteration is sure to reach.
    certain: FxHashSet<Inst>,
    /// All that touch memory, unless there are many.
    accesses: Option<Vec<Inst>>,
}

fn run(cx: &mut LoopContext) -> Option<Preserved> {
    let id = cx.current().id();
    let info = &*cx.loops;
    let cx = &mut cx.function;
    let start = cx.gate.count();
    let mut accesses = loops::instructions(cx.body, info.blocks(id));
    accesses.retain(|&inst| effects::memory_access(cx.module, cx.body, inst) != irhound_ir::ModRef::None);
    let mut survey = Survey {
        loops: info,
        id,
        preheader: info.preheader(cx.body, id)?,
        aliases: Aliases::default(),
        certain: certain_instructions(cx.code(), info, id),
        accesses: Some(accesses).filter(|all| all.len() <= MAX_ACCESSES),
    };
    // Inner loops have had their turn.
    for &block in info.blocks(id).iter().filter(|&&block| info.innermost(block) == Some(id)) {
        for inst in cx.body.insts(block).collect::<Vec<_>>() {
            survey.hoist(cx, inst);
        }
    }
    // A promoted value leaves its loop without a phi, for the manager to repair.
    if promote::run(cx, &mut survey) {
        return Some(Preserved::NONE);
    }
    Some(Preserved::CFG.if_changed(cx.gate.count() > start))
}

/// Whether the preheader may do what the loop might not have.
fn may_speculate(cx: &FunctionContext) -> bool {
    cx.parameters.switch("allowspeculation") != Some(false)
}

/// Follows the blocks in order for as long as control can only move on to later ones.
fn certain_instructions(Code { module, body, .. }: Code, loops: &LoopInfo, id: LoopId) -> FxHashSet<Inst> {
    let mut certain = FxHashSet::default();
    let mut furthest = loops[id].header();
    for &block in loops.blocks(id) {
        for inst in body.insts(block) {
            certain.extend((!loops.is_forward(block, furthest)).then_some(inst));
            let moves_on = match body[inst].op {
                Op::Br | Op::CondBr | Op::Switch => {
                    body[inst].blocks.iter().all(|&to| loops.contains(id, to) && loops.is_forward(block, to))
                }
                _ => effects::always_continues(module, body, inst),
            };
            if !moves_on {
                return certain;
            }
        }
        furthest = body
            .successors(block)
            .iter()
            .fold(furthest, |most, &to| if loops.is_forward(most, to) { to } else { most });
    }
    certain
}

impl Survey<'_> {
    fn hoist(&mut self, cx: &mut FunctionContext, inst: Inst) -> Option<()> {
        let code = cx.code();
        let end = cfg::terminator(cx.body, self.preheader);
        let data = &code.body[inst];
        if !data.operands.iter().all(|&it| self.loops.is_invariant(code.body, self.id, it)) {
            return None;
        }
        let is_certain = self.certain.contains(&inst);
        if !is_certain && !may_speculate(cx) {
            return None;
        }
        match &data.op {
            Op::Load(access) if access.is_plain() => {
                let place = code.accessed_place(inst)?;
                let is_safe =
                    is_certain || code.is_always_readable(&place.pointer, place.size?, access.align);
                if !is_safe || !self.is_never_written(code, &place) || !cx.gate.allows(LOAD) {
                    return None;
                }
                if !is_certain {
                    let address =
                        pointer::rebuild(&mut cx.body.before(end), &cx.module.layout, &place.pointer);
                    cx.body.set_operand(inst, 0, address);
                    cx.body.update(inst, |data| data.metadata.retain(|kind, _| kind == "nosanitize"));
                }
                // The loop may declare the load's scope anew in each iteration.
                cx.body.update(inst, memory::leave_scopes);
                self.accesses.as_mut()?.retain(|&access| access != inst);
            }
            op => {
                let is_safe =
                    effects::is_speculatable(code.body, inst) || is_certain && effects::is_computation(op);
                if !is_safe || !cx.gate.allows(HOIST) {
                    return None;
                }
            }
        }
        locations::hoist(cx.body, inst, end);
        Some(())
    }

    fn is_never_written(&self, code: Code, place: &Place) -> bool {
        let writes = |&inst: &Inst| self.aliases.effect(code, inst, place).writes();
        self.accesses.as_ref().is_some_and(|all| !all.iter().any(writes))
    }
}
