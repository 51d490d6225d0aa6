//! `jump-threading`: gives a predecessor that already knows how a small block will branch its own copy.
//!
//! ```text
//! a: x = 0; goto test                      a: f(0); goto no
//! test: f(x); if (x) yes else no    =>     test: f(x); if (x) yes else no
//! ```
//!
//! It never jumps past or to the start of a cycle, which could give a loop a second entry.

use irhound_ir::{Attr, Block, Constant, Op, Type, Value};
use rustc_hash::FxHashMap;

use super::utils::cfg;
use super::utils::copy::{self, Copy};
use crate::analysis::frequency::{BlockFrequencies, edge_shares};
use crate::analysis::{Code, DomTree, LoopInfo, Preserved, poison};
use crate::fold;
use crate::pipeline::{FunctionContext, Pass};
use crate::profile::weights::{self, Weight};

const THREAD: &str = "thread_edge";

const MAX_BLOCK_SIZE: usize = 6;
/// A comparison and the branch, both of which fold in the copy.
const MINSIZE_BLOCK_SIZE: usize = 2;
/// Each copy repairs the uses of all that the block defines.
const MAX_PREDECESSORS: usize = 32;

pub(super) fn pass() -> Pass {
    Pass::function("jump-threading", run).with_rules([THREAD])
}

fn run(cx: &mut FunctionContext) -> Preserved {
    let dominators = cx.analysis::<DomTree>();
    let start = cx.gate.count();
    let largest = if cx.has(Attr::MinSize) { MINSIZE_BLOCK_SIZE } else { MAX_BLOCK_SIZE };
    let has_weights =
        cx.body.blocks().any(|block| cx.body[cfg::terminator(cx.body, block)].metadata.get("prof").is_some());
    let loops = has_weights.then(|| cx.analysis::<LoopInfo>());
    let mut frequencies = loops.map(|loops| BlockFrequencies::new(cx.module, cx.body, &loops));
    let first_copy = cx.body.block_capacity();
    let rank = cfg::ranks(dominators.reverse_postorder());
    for &block in dominators.reverse_postorder() {
        if !(2..=MAX_PREDECESSORS).contains(&cx.body.predecessors(block).len())
            || copy::copyable_size(cx.code(), &[block]).is_none_or(|size| size > largest)
        {
            continue;
        }
        for from in cfg::distinct_predecessors(cx.body, block) {
            let body = &*cx.body;
            let starts_cycle = |to: Block| body.predecessors(to).any(|it| rank[it] >= rank[to]);
            // A copy has no rank, so it counts as reachable and as coming early.
            let is_reachable = dominators.is_reachable(from) || from.as_u32() as usize >= first_copy;
            if is_reachable
                && body.successors(from).iter().filter(|&&to| to == block).count() == 1
                && cfg::can_redirect(body, from, block)
                && let Some(target) = known_target(cx.code(), from, block)
                && !starts_cycle(block)
                && !starts_cycle(target)
                && cx.gate.allows(THREAD)
            {
                let shortcut = thread(cx, from, block, target);
                if let Some(frequencies) = &mut frequencies {
                    divert_weight(cx, frequencies, from, shortcut, block);
                }
            }
        }
    }
    Preserved::NONE.if_changed(cx.gate.count() > start)
}

/// Where `block` goes when it is entered from `from`.
fn known_target(code: Code, from: Block, block: Block) -> Option<Block> {
    let body = code.body;
    let branch = cfg::terminator(code.body, block);
    let &condition = body[branch].operands.first()?;
    let entering = &body[cfg::terminator(body, from)];
    let implied = |value: Value| {
        if entering.op != Op::CondBr || code.type_of(value) != Type::I1 {
            return None;
        }
        code.implied(entering.operands[0], entering.blocks[0] == block, value).map(Constant::bool)
    };
    let mut known = FxHashMap::<Value, Constant>::default();
    for inst in body.insts(block) {
        // The copy would be free to read an undef in another way than the folder did.
        let constant =
            |value| known.get(&value).or(code.constant(value)).filter(|it| poison::is_well_defined(it));
        let result = match body[inst].op {
            Op::Phi => Some(cfg::incoming(body, inst, from))
                .and_then(|it| code.constant(it).cloned().or_else(|| implied(it))),
            Op::ICmp(_) => fold::instruction(code, &body[inst], constant).or_else(|| implied(inst.into())),
            _ if body[inst].ty.is_int() => fold::instruction(code, &body[inst], constant),
            _ => None,
        };
        known.extend(result.map(|result| (inst.into(), result)));
    }
    let outcome = known.remove(&condition).or_else(|| implied(condition))?;
    Some(cfg::taken_successor(body, branch, outcome.as_int()?))
}

/// Gives the copy.
fn thread(cx: &mut FunctionContext, from: Block, block: Block, target: Block) -> Block {
    let body = &mut *cx.body;
    let shortcut = body.add_block_after(from, cfg::derived_name(body.block_name(block), "thread"));
    let mut copy = Copy::entered_from(body, block, from, &Copy::default());
    copy.append(body, block, shortcut);
    let branch = cfg::terminator(body, shortcut);
    body.before(branch).br(target);
    body.erase(branch);
    copy.join(body, target, block, shortcut);
    cfg::redirect(body, from, block, shortcut);
    body.remove_incoming(block, from);
    copy.merge_definitions(body, block, shortcut);
    shortcut
}

/// What now goes from `from` through `shortcut` no longer takes the edge from `block` to the same target.
fn divert_weight(
    cx: &mut FunctionContext,
    frequencies: &mut BlockFrequencies,
    from: Block,
    shortcut: Block,
    block: Block,
) {
    let BlockFrequencies(frequencies) = frequencies;
    let shares = edge_shares(cx.module, cx.body, from).into_iter().filter(|&(to, _)| to == shortcut);
    let diverted = frequencies[from] * shares.map(|(_, share)| share).sum::<f64>();
    let fraction = diverted / frequencies[block];
    frequencies[shortcut] = diverted;
    frequencies[block] = (frequencies[block] - diverted).max(0.0);

    let branch = cfg::terminator(cx.body, block);
    let Some(mut new) = weights::of(cx.module, &cx.body[branch]) else { return };
    let mut left = (new.iter().sum::<Weight>() as f64 * fraction).round() as Weight;
    let target = cx.body.successors(shortcut)[0];
    for (weight, _) in new.iter_mut().zip(&cx.body[branch].blocks).filter(|&(_, &to)| to == target) {
        let taken = left.min(weight.saturating_sub(1));
        *weight -= taken;
        left -= taken;
    }
    weights::set(cx.module, cx.body, branch, Some(new));
}
