//! `dce`: erases instructions that nothing uses and that have no effect.
//!
//! ```text
//! %a = add i8 %x, 1
//! %b = mul i8 %a, %a    =>    ret i8 %x
//! ret i8 %x
//! ```

use irhound_ir::Inst;

use crate::analysis::{Preserved, effects};
use crate::debug_info;
use crate::pipeline::{FunctionContext, Pass};

pub(super) const ERASE_DEAD: &str = "erase_dead";

pub(super) fn pass() -> Pass {
    Pass::function("dce", |cx| {
        let all = cx.body.all_insts().collect();
        Preserved::CFG.if_changed(erase_dead(cx, all))
    })
    .with_rules([ERASE_DEAD])
}

/// Erases those of `candidates` that are dead, and whatever dies with them. Says whether there were any.
pub(super) fn erase_dead(cx: &mut FunctionContext, mut candidates: Vec<Inst>) -> bool {
    let mut changed = false;
    while let Some(inst) = candidates.pop() {
        if cx.body.has_inst(inst) && effects::is_dead(cx.module, cx.body, inst) && cx.gate.allows(ERASE_DEAD)
        {
            candidates.extend(cx.body[inst].operands.iter().filter_map(|operand| operand.as_inst()));
            debug_info::erase_dead(&cx.module.layout, cx.body, inst);
            changed = true;
        }
    }
    changed
}
