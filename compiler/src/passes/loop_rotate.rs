//! `loop-rotate`: moves a loop's test from its top to its bottom.
//!
//! ```text
//! while (i < n) { body }    =>    if (i < n) do { body } while (i < n)
//! ```
//!
//! Each iteration saves a jump, and the body is sure to run once the loop is entered, which `licm` needs.

use irhound_ir::{Attr, Block, Op};

use super::utils::cfg;
use super::utils::copy::{self, Copy};
use crate::analysis::Preserved;
use crate::debug_info::attachments;
use crate::pipeline::{LoopContext, Pass};

const ROTATE: &str = "rotate_loop";

const MAX_HEADER_SIZE: usize = 16;

pub(super) fn pass() -> Pass {
    Pass::each_loop("loop-rotate", |cx| run(cx).unwrap_or(Preserved::ALL))
        .with_parameters(&["header-duplication", "prepare-for-lto"])
        .with_rules([ROTATE])
}

fn run(cx: &mut LoopContext) -> Option<Preserved> {
    let id = cx.current().id();
    let header = cx.header;
    let body = &*cx.function.body;
    let (preheader, latch) = (cx.loops.preheader(body, id)?, cx.loops.latch(body, id)?);
    let (test, back_edge) = (cfg::terminator(body, header), cfg::terminator(body, latch));
    let (inside, outside): (Vec<Block>, Vec<Block>) =
        body.successors(header).iter().partition(|&&to| cx.loops.contains(id, to));
    let (&[first], &[exit]) = (&inside[..], &outside[..]) else { return None };
    // Copying a call would keep the inliner from seeing that it is its callee's last.
    let may_be_inlined =
        |inst| body.direct_callee(inst).is_some_and(|id| cx.function.module[id].linkage.is_local());
    let waits_for_link = cx.function.parameters.switch("prepare-for-lto") == Some(true)
        && body.insts(header).any(may_be_inlined);
    let is_wanted = body[back_edge].op == Op::Br
        && !waits_for_link
        && cx.function.parameters.switch("header-duplication") != Some(false)
        && !cx.function.has(Attr::MinSize)
        && copy::copyable_size(cx.function.code(), &[header])? <= MAX_HEADER_SIZE;
    if !is_wanted || !cx.function.gate.allows(ROTATE) {
        return None;
    }

    let body = &mut *cx.function.body;
    let mut guard = Copy::entered_from(body, header, preheader, &Copy::default());
    body.erase(cfg::terminator(body, preheader));
    guard.append(body, header, preheader);
    body.remove_incoming(header, preheader);
    for target in [first, exit] {
        guard.join(body, target, header, preheader);
    }
    guard.merge_definitions(body, header, preheader);
    attachments::pass_on_loop(cx.function.module, body, back_edge, test);
    body.merge_into_predecessor(header);
    cx.header = first;
    Some(Preserved::NONE)
}
