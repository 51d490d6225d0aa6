//! Which blocks get a probe.

use irhound_ir::{Block, Body, Intrinsic, Op};

use super::{Level, Options};
use crate::analysis::{DomTree, PostDomTree};
use crate::passes::utils::cfg::{can_redirect, derived_name, incoming, single_predecessor, terminator};

/// Whether reaching the block is undefined behaviour, so that it could never count as covered.
fn is_dead_end(body: &Body, block: Block) -> bool {
    let mut ops = body.insts(block).map(|inst| &body[inst].op);
    ops.find(|op| !matches!(op, Op::Phi | Op::Intrinsic(Intrinsic::LifetimeStart | Intrinsic::LifetimeEnd)))
        == Some(&Op::Unreachable)
}

/// Gives a block to each edge that neither of its ends stands for. Two cases of a switch are two edges.
pub(super) fn split_critical_edges(body: &mut Body) {
    for from in body.blocks().filter(|&block| body.successors(block).len() > 1).collect::<Vec<_>>() {
        let branch = terminator(body, from);
        for (edge, to) in body[branch].blocks.clone().into_iter().enumerate() {
            if body.predecessors(to).len() < 2 || !can_redirect(body, from, to) || is_dead_end(body, to) {
                continue;
            }
            let middle = body.add_block_after(from, derived_name(body.block_name(to), "edge"));
            for phi in body.phis(to).collect::<Vec<_>>() {
                body.add_incoming(phi, middle, incoming(body, phi, from));
            }
            body.remove_incoming(to, from);
            body.set_successor(branch, edge, middle);
            let location = body[branch].location;
            let mut builder = body.at_end(middle);
            builder.location = location;
            builder.br(to);
        }
    }
}

/// The entry comes first. Pruning leaves out the blocks that are known to have run if certain others have.
pub(super) fn choose(body: &Body, dominators: &DomTree, options: &Options) -> Vec<Block> {
    let later = PostDomTree::new(body);
    let is_implied = |block: Block| {
        let (successors, mut predecessors) = (body.successors(block), body.predecessors(block));
        let by_successors =
            !successors.is_empty() && successors.iter().all(|&it| dominators.dominates(block, it));
        // A lone predecessor may itself be left out in favour of this block.
        let by_predecessors = single_predecessor(body, block).is_none()
            && predecessors.all(|from| from == block || later.ancestors(from).any(|it| it == block));
        by_successors || by_predecessors
    };
    let others = body.blocks().skip(1).filter(|&block| {
        options.level > Level::Functions
            && dominators.is_reachable(block)
            && !is_dead_end(body, block)
            && !(options.prunes && is_implied(block))
    });
    [body.entry()].into_iter().chain(others).collect()
}
