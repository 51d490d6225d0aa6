//! `simple-loop-unswitch`: takes a branch that goes the same way in every iteration out of its loop.
//!
//! ```text
//! while (..) { if (c) a; else b; }    =>    if (c) while (..) a; else while (..) b;
//! ```
//!
//! Without `nontrivial` it takes only a branch of the header that leaves the loop, so that no loop is doubled.
//! A `switch` goes one case at a time.

use irhound_ir::{Block, IntPredicate, Op};

use super::utils::cfg;
use super::utils::copy::{self, Copy};
use crate::analysis::Preserved;
use crate::debug_info::variables;
use crate::pipeline::{LoopContext, Pass};
use crate::profile::weights::{self, Weight};

const UNSWITCH: &str = "unswitch_branch";

/// The most instructions that all versions of one loop may come to.
const MAX_TOTAL_SIZE: usize = 200;

pub(super) fn pass() -> Pass {
    Pass::each_loop("simple-loop-unswitch", |cx| run(cx).unwrap_or(Preserved::ALL))
        .with_parameters(&["nontrivial", "trivial"])
        .with_rules([UNSWITCH])
}

fn run(cx: &mut LoopContext) -> Option<Preserved> {
    let id = cx.current().id();
    let header = cx.header;
    let code = cx.function.code();
    let blocks = cx.loops.blocks(id);
    let preheader = cx.loops.preheader(code.body, id)?;
    let condition_of = |block: Block| {
        let branch = Some(&code.body[cfg::terminator(code.body, block)])
            .filter(|it| it.op == Op::CondBr || it.op == Op::Switch && it.blocks.len() > 1)?;
        Some(branch.operands[0]).filter(|&it| !it.is_const() && cx.loops.is_invariant(code.body, id, it))
    };
    let candidates: Vec<_> = blocks.iter().filter_map(|&block| Some((block, condition_of(block)?))).collect();
    let &(block, condition) = candidates.first()?;
    let size = copy::copyable_size(code, blocks)?;

    let branch = &code.body[cfg::terminator(code.body, block)];
    let case = (branch.op == Op::Switch).then(|| branch.cases().next()).flatten();
    let settled = case.as_ref().map_or(&branch.blocks[..], |(_, target)| std::slice::from_ref(target));
    let is_trivial = block == header && settled.iter().any(|&to| !cx.loops.contains(id, to));
    let doublings: usize = candidates.iter().map(|&(block, _)| code.body.successors(block).len() - 1).sum();
    let may_double = cx.function.parameters.switch("nontrivial") == Some(true)
        && !cx.function.prefers_size()
        && size << doublings.min(16) <= MAX_TOTAL_SIZE;
    // The loop may never reach the branch, and so may be right to run with a poison condition.
    let needs_freeze = !code.is_well_defined(condition);
    let is_wanted =
        if is_trivial { cx.function.parameters.switch("trivial") != Some(false) } else { may_double };
    if !is_wanted || !cx.function.gate.allows(UNSWITCH) {
        return None;
    }

    // The guard also runs when the loop doesn't get to the branch, so it may take any edge.
    let odds = weights::of(cx.function.module, &cx.function.body[cfg::terminator(cx.function.body, block)])
        .map(|old| {
            let chosen = old[usize::from(case.is_some())];
            vec![chosen.max(1), (old.iter().sum::<Weight>() - chosen).max(1)]
        });
    let body = &mut *cx.function.body;
    variables::confine(body, blocks);
    let mut copy = Copy::default();
    copy.add_blocks(body, blocks, blocks[blocks.len() - 1]);
    for (from, exit) in cx.loops.exit_edges(body, id).collect::<Vec<_>>() {
        copy.join(body, exit, from, copy.block(from));
    }
    let jump = cfg::terminator(body, preheader);
    let mut builder = body.before(jump);
    let chosen = if needs_freeze { builder.freeze(condition) } else { condition };
    let chosen = case.map_or(chosen, |(value, _)| builder.icmp(IntPredicate::Eq, chosen, value));
    let guard = builder.cond_br(chosen, header, copy.block(header));
    body.erase(jump);
    weights::set(cx.function.module, body, guard, odds);
    if let Some((value, target)) = case {
        cfg::keep_only_edge(body, block, Some(target));
        cfg::drop_cases(cx.function.module, body, copy.block(block), &[value]);
    }
    for (block, _) in candidates.into_iter().filter(|&(_, other)| other == condition && case.is_none()) {
        if body[cfg::terminator(body, block)].op == Op::CondBr {
            for (edge, version) in [block, copy.block(block)].into_iter().enumerate() {
                cfg::keep_only_edge(body, version, Some(body.successors(version)[edge]));
            }
        }
    }
    cx.new_loops.extend([header, copy.block(header)]);
    Some(Preserved::NONE)
}
