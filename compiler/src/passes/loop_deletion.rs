//! `loop-deletion`: erases a loop that ends, has no effect, and hands on nothing of its own.
//!
//! ```text
//! for (i = 0; i < n; i++) {}    =>    (nothing)
//! ```

use irhound_ir::{Attr, Inst, Op};

use super::utils::{cfg, loops};
use crate::analysis::evolution::Evolution;
use crate::analysis::{Preserved, effects};
use crate::debug_info::variables;
use crate::pipeline::{LoopContext, Pass};

const DELETE: &str = "erase_idle_loop";

pub(super) fn pass() -> Pass {
    Pass::each_loop("loop-deletion", |cx| run(cx).unwrap_or(Preserved::ALL)).with_rules([DELETE])
}

fn run(cx: &mut LoopContext) -> Option<Preserved> {
    let evolution = loops::evolution(cx)?;
    let Evolution { code, id, preheader, .. } = evolution;
    let body = code.body;
    let is_idle = |inst: Inst| {
        matches!(body[inst].op, Op::Br | Op::CondBr | Op::Switch)
            || effects::is_removable(code.module, body, inst)
    };
    if !cx.loops.blocks(id).iter().all(|&block| body.insts(block).all(is_idle)) {
        return None;
    }
    let [exit] = cx.loops.exit_blocks(body, id)[..] else { return None };
    let hands_on_nothing = body.phis(exit).all(|phi| {
        let values = &body[phi].operands;
        cx.loops.is_invariant(body, id, values[0]) && values.iter().all(|&value| value == values[0])
    });
    if !hands_on_nothing || !ends(evolution) || !cx.function.gate.allows(DELETE) {
        return None;
    }

    let body = &mut *cx.function.body;
    let exiting = body.predecessors(exit).next()?;
    variables::end_before(cx.function.module, body, cx.loops.blocks(id), cfg::terminator(body, preheader));
    variables::confine(body, cx.loops.blocks(id));
    cfg::copy_incoming(body, exit, exiting, preheader);
    cfg::redirect(body, preheader, cx.header, exit);
    body.remove_incoming(cx.header, preheader);
    Some(Preserved::NONE)
}

/// Whether every cycle in a loop without effects is finite, or is undefined if it isn't.
fn ends(outer: Evolution) -> bool {
    let code = outer.code;
    let attrs = &code.module.function(code.id).attrs.function;
    let must_progress = |latch| loops::has_property(code.module, code.body, latch, "llvm.loop.mustprogress");
    attrs.has(Attr::MustProgress)
        || attrs.has(Attr::WillReturn)
        || must_progress(outer.latch)
        || outer.all_cycles(|cycle| cycle.is_finite() || must_progress(cycle.latch))
}
