//! `adce`: takes everything to be dead until something with an effect needs it.
//!
//! ```text
//! loop:
//!   %sum = phi i8 [ 0, %entry ], [ %next, %loop ]    =>    (both are gone)
//!   %next = add i8 %sum, 1
//! ```
//!
//! A branch is needed if it decides whether something needed runs. Loops stay, since they may not end.

use cranelift_entity::SecondaryMap;
use irhound_ir::{Block, Body, Inst, Op};

use super::utils::cfg;

use crate::analysis::{Code, DomTree, PostDomTree, Preserved, effects};
use crate::debug_info::{self, variables};
use crate::pipeline::{FunctionContext, Pass};

const BRANCH: &str = "erase_needless_branch";
const VALUES: &str = "erase_needless_values";

pub(super) fn pass() -> Pass {
    Pass::function("adce", run).with_rules([BRANCH, VALUES])
}

fn run(cx: &mut FunctionContext) -> Preserved {
    let dominators = cx.analysis::<DomTree>();
    let post = PostDomTree::new(cx.body);
    let needed = find_needed(cx.code(), &dominators, &post);
    let (branches, values): (Vec<_>, Vec<_>) = (cx.body.all_insts())
        .filter(|&inst| !needed[inst] && cx.body[inst].op != Op::Br)
        .partition(|&inst| cx.body[inst].op.is_terminator());
    let mut preserved = Preserved::ALL;
    let mut is_withdrawn = SecondaryMap::new();
    // Nothing is needed, and nothing loops, before the paths meet again. So any of them will do.
    for branch in branches.into_iter().take_while(|_| cx.gate.allows(BRANCH)) {
        if cx.body.has_records() {
            let arms = blocks_decided_by(cx.body, &post, cx.body.block_of(branch), &mut is_withdrawn);
            variables::withdraw(cx.module, cx.body, &arms, branch);
        }
        cfg::keep_only_edge(cx.body, cx.body.block_of(branch), Some(cx.body[branch].blocks[0]));
        preserved = Preserved::NONE;
    }
    if values.is_empty() || !cx.gate.allows(VALUES) {
        return preserved;
    }
    for inst in values.into_iter().rev() {
        debug_info::erase_dead(&cx.module.layout, cx.body, inst);
    }
    if preserved.changed() { preserved } else { Preserved::CFG }
}

/// The blocks after `head` and before its paths meet again, but for those that were `seen` before.
fn blocks_decided_by(
    body: &Body,
    post: &PostDomTree,
    head: Block,
    seen: &mut SecondaryMap<Block, bool>,
) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut pending = body.successors(head).to_vec();
    while let Some(block) = pending.pop() {
        if Some(block) != post.parent(head) && block != head && !std::mem::replace(&mut seen[block], true) {
            blocks.push(block);
            pending.extend(body.successors(block));
        }
    }
    blocks
}

fn find_needed(code: Code, dominators: &DomTree, post: &PostDomTree) -> SecondaryMap<Inst, bool> {
    let body = code.body;
    let rank = cfg::ranks(dominators.reverse_postorder());
    let mut deciders = SecondaryMap::<Block, Vec<Inst>>::new();
    let mut pending = Vec::new();
    for block in body.blocks() {
        let branch = cfg::terminator(body, block);
        let may_stay = |&to: &Block| rank[to] <= rank[block] || !post.reaches_exit(to);
        let is_root = |&inst: &Inst| match body[inst].op {
            _ if !dominators.is_reachable(block) => true,
            Op::Br | Op::CondBr | Op::Switch => body.successors(block).iter().any(may_stay),
            _ => !effects::is_removable(code.module, body, inst),
        };
        pending.extend(body.insts(block).filter(is_root));
        for &successor in body.successors(block) {
            let chain = std::iter::successors(Some(successor), |&it| post.parent(it));
            for it in chain.take_while(|&it| Some(it) != post.parent(block)) {
                deciders[it].push(branch);
            }
        }
    }
    let mut needed = SecondaryMap::new();
    while let Some(inst) = pending.pop() {
        if std::mem::replace(&mut needed[inst], true) {
            continue;
        }
        pending.extend(body[inst].operands.iter().filter_map(|operand| operand.as_inst()));
        pending.append(&mut deciders[body.block_of(inst)]);
        if body[inst].op == Op::Phi {
            for &from in body[inst].blocks.iter() {
                pending.append(&mut deciders[from]);
            }
        }
    }
    needed
}
