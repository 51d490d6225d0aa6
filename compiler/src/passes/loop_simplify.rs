//! `loop-simplify`: gives each loop a preheader, one latch, and exit blocks that only it leads to.
//!
//! ```text
//! a, b -> header <- c, d    =>    a, b -> preheader -> header <- backedge <- c, d
//! ```
//!
//! It first erases unreachable blocks, whose edges would count as entries.
//! Edges of `indirectbr` and edges to exception pads can't be moved, so their loops stay as they are.

use irhound_ir::{Block, Body};

use super::simplifycfg::{UNREACHABLE, erase_unreachable};
use super::utils::cfg;
use crate::analysis::{DomTree, LoopId, LoopInfo, Preserved};
use crate::pipeline::{FunctionContext, Pass};

const PREHEADER: &str = "add_preheader";
const LATCH: &str = "merge_latches";
const EXIT: &str = "dedicate_exit";

pub(super) fn pass() -> Pass {
    Pass::function("loop-simplify", run).exhaustive().with_rules([PREHEADER, LATCH, EXIT, UNREACHABLE])
}

fn run(cx: &mut FunctionContext) -> Preserved {
    let dominators = cx.analysis::<DomTree>();
    let start = cx.gate.count();
    erase_unreachable(cx, dominators.preorder());
    if cx.gate.count() > start {
        cx.analyses.invalidate(&Preserved::NONE);
    }
    loop {
        let loops = cx.analysis::<LoopInfo>();
        let known_blocks = cx.body.block_capacity();
        let round = cx.gate.count();
        // Outer loops first: an exit shared with an inner loop then needs no second visit from outside.
        for (id, _) in loops.outermost_first().filter(|(_, it)| !it.is_too_tall()) {
            for (rule, block, sources) in missing(cx.body, &loops, id) {
                // `loops` can't place this round's blocks, so whatever touches one waits for the next round.
                let mut around = cx.body.predecessors(block).chain([block]);
                let is_current = around.all(|it| (it.as_u32() as usize) < known_blocks);
                drop(around);
                if is_current
                    && sources.iter().all(|&from| cfg::can_redirect(cx.body, from, block))
                    && cx.gate.allows(rule)
                {
                    funnel(cx.body, rule, block, &sources);
                }
            }
        }
        if cx.gate.count() == round {
            return Preserved::NONE.and::<LoopInfo>().and::<DomTree>().if_changed(round > start);
        }
        cx.analyses.invalidate(&Preserved::NONE);
    }
}

/// Each block of the loop's that needs a new block before it, and the sources of the edges to move there.
fn missing(body: &Body, loops: &LoopInfo, id: LoopId) -> Vec<(&'static str, Block, Vec<Block>)> {
    if loops.is_simplified(body, id) {
        return Vec::new();
    }
    let sides = |block| -> (Vec<_>, Vec<_>) {
        cfg::distinct_predecessors(body, block).into_iter().partition(|&from| loops.contains(id, from))
    };
    let header = loops[id].header();
    let (latches, entries) = sides(header);
    let mut missing = Vec::new();
    if loops.preheader(body, id).is_none() {
        missing.push((PREHEADER, header, entries));
    }
    if loops.latch(body, id).is_none() {
        missing.push((LATCH, header, latches));
    }
    for exit in loops.exit_blocks(body, id) {
        let (inside, outside) = sides(exit);
        if !outside.is_empty() {
            missing.push((EXIT, exit, inside));
        }
    }
    missing
}

fn funnel(body: &mut Body, rule: &str, block: Block, sources: &[Block]) {
    let suffix = match rule {
        PREHEADER => "preheader",
        LATCH => "backedge",
        _ => "loopexit",
    };
    let new = cfg::merge_edges(body, block, sources, suffix);
    if rule != LATCH {
        return;
    }
    // A loop's metadata counts only if all latches agree on it.
    let branches: Vec<_> = sources.iter().map(|&latch| cfg::terminator(body, latch)).collect();
    let id = body[branches[0]].metadata.get("llvm.loop");
    if let Some(node) = id.filter(|_| branches.iter().all(|&it| body[it].metadata.get("llvm.loop") == id)) {
        body.metadata_mut(cfg::terminator(body, new)).set("llvm.loop", node);
    }
    for branch in branches {
        body.metadata_mut(branch).retain(|kind, _| kind != "llvm.loop");
    }
}
