//! Edits of the control-flow graph that keep phis right.

use cranelift_entity::SecondaryMap;
use irhound_ir::{Block, Body, Inst, InstData, Module, Name, Op, Type, Value};

use crate::profile::weights;

pub fn terminator(body: &Body, block: Block) -> Inst {
    body.terminator(block).expect("a valid block ends in a terminator")
}

/// The position of each block in `order`, from 1; 0 for any other block.
pub fn ranks(order: &[Block]) -> SecondaryMap<Block, usize> {
    order.iter().copied().zip(1..).collect()
}

/// Each predecessor once, in an order that doesn't depend on the history of edits.
pub fn distinct_predecessors(body: &Body, block: Block) -> Vec<Block> {
    let mut predecessors: Vec<_> = body.predecessors(block).collect();
    predecessors.sort_unstable();
    predecessors.dedup();
    predecessors
}

/// The source of the only edge into `block`.
pub fn single_predecessor(body: &Body, block: Block) -> Option<Block> {
    let mut predecessors = body.predecessors(block);
    predecessors.next().filter(|_| predecessors.len() == 0)
}

/// Whether the edges from `from` to `to` may be given another target.
pub fn can_redirect(body: &Body, from: Block, to: Block) -> bool {
    let is_pad = body
        .insts(to)
        .find(|&inst| body[inst].op != Op::Phi)
        .is_some_and(|it| body[it].op.is_exception_pad());
    !is_pad && matches!(body[terminator(body, from)].op, Op::Br | Op::CondBr | Op::Switch | Op::Invoke)
}

/// Points every edge from `from` to `old` at `new`, and returns their number. Phis are not updated.
pub fn redirect(body: &mut Body, from: Block, old: Block, new: Block) -> usize {
    let branch = terminator(body, from);
    let edges: Vec<_> =
        (0..body[branch].blocks.len()).filter(|&edge| body[branch].blocks[edge] == old).collect();
    for &edge in edges.iter() {
        body.set_successor(branch, edge, new);
    }
    edges.len()
}

/// Gives the phis of `block` an entry for a new edge from `from`, with the values of the edge from `like`.
pub fn copy_incoming(body: &mut Body, block: Block, like: Block, from: Block) {
    for phi in body.phis(block).collect::<Vec<_>>() {
        let value = incoming(body, phi, like);
        body.add_incoming(phi, from, value);
    }
}

pub fn incoming(body: &Body, phi: Inst, from: Block) -> Value {
    body[phi].incoming_from(from).expect("a phi has an entry for each predecessor")
}

/// Whether each phi of `block` is known to have one value from both predecessors. A huge phi isn't searched,
/// because to ask this of each of its edges would take quadratic time.
pub fn phis_agree(body: &Body, block: Block, first: Block, second: Block) -> bool {
    const MOST_ENTRIES: usize = 1000;
    body.phis(block).all(|phi| {
        body[phi].blocks.len() <= MOST_ENTRIES && incoming(body, phi, first) == incoming(body, phi, second)
    })
}

/// Leads the edges from `sources` to `block` through one new block, which it returns.
///
/// `sources` is sorted and not empty, and [`can_redirect`] holds for each.
pub fn merge_edges(body: &mut Body, block: Block, sources: &[Block], suffix: &str) -> Block {
    let name = derived_name(body.block_name(block), suffix);
    let funnel = body.add_block_after(sources[sources.len() - 1], name);
    for phi in body.phis(block).collect::<Vec<_>>() {
        let (moved, kept): (Vec<_>, Vec<_>) =
            body[phi].incoming().partition(|(from, _)| sources.binary_search(from).is_ok());
        let mut value = moved[0].1;
        if moved.iter().any(|&(_, other)| other != value) {
            let merged = body.add_phi(funnel, body.ty(phi));
            for (from, value) in moved {
                body.add_incoming(merged, from, value);
            }
            value = merged.into();
        }
        body.update(phi, |data| {
            (data.blocks, data.operands) = kept.into_iter().chain([(funnel, value)]).unzip()
        });
    }
    for &source in sources {
        redirect(body, source, block, funnel);
    }
    let location = body[terminator(body, sources[0])].location;
    let branch = body.at_end(funnel).br(block);
    body.set_location(branch, location);
    funnel
}

/// `name.suffix`, or no name for what had none.
pub fn derived_name(name: &str, suffix: &str) -> Name {
    if name.is_empty() { Name::NONE } else { Name::joined(&[name, ".", suffix]) }
}

/// Makes the terminator of `block` a jump to `target`, one of its successors, or else `unreachable`.
pub fn keep_only_edge(body: &mut Body, block: Block, target: Option<Block>) {
    let branch = terminator(body, block);
    let mut dropped = body[branch].blocks.clone();
    if let Some(kept) = dropped.iter().position(|&successor| Some(successor) == target) {
        dropped.remove(kept);
    }
    for &successor in dropped.iter() {
        body.remove_incoming(successor, block);
    }
    let mut data = InstData::new(Op::Unreachable, Type::Void, &[]);
    if let Some(target) = target {
        data = InstData::new(Op::Br, Type::Void, &[]).with_blocks(&[target]);
        data.metadata = body[branch].metadata.clone();
        data.metadata.retain(|kind, _| kind == "llvm.loop");
    }
    body.redefine(branch, data);
}

/// Sends these values of the `switch` that ends `block` to its default.
pub fn drop_cases(module: &mut Module, body: &mut Body, block: Block, values: &[Value]) {
    let switch = terminator(body, block);
    let values = rustc_hash::FxHashSet::from_iter(values);
    let (dropped, kept): (Vec<_>, Vec<_>) =
        body[switch].cases().partition(|(value, _)| values.contains(value));
    let kept_weights = weights::of(module, &body[switch]).map(|old| {
        let mut new = vec![old[0]];
        for ((value, target), &weight) in body[switch].cases().zip(&old[1..]) {
            if !values.contains(&value) {
                new.push(weight);
            } else if target == body[switch].blocks[0] {
                new[0] += weight;
            }
        }
        new
    });
    for &(_, target) in dropped.iter() {
        body.remove_incoming(target, block);
    }
    body.update(switch, |data| {
        (data.operands, data.blocks) = [(data.operands[0], data.blocks[0])].into_iter().chain(kept).unzip();
    });
    weights::set(module, body, switch, kept_weights);
}

/// Erases `first` and the rest of its block, which then ends in `unreachable`.
pub fn cut_off(body: &mut Body, first: Inst) {
    let block = body.block_of(first);
    let last = terminator(body, block);
    for successor in body.successors(block).to_vec() {
        body.remove_incoming(successor, block);
    }
    body.before(first).unreachable();
    let doomed: Vec<_> = std::iter::successors(Some(first), |&inst| body.next_inst(inst)).collect();
    debug_assert_eq!(doomed.last(), Some(&last));
    for inst in doomed.into_iter().rev() {
        body.take_records(irhound_ir::Position::Before(inst));
        body.erase(inst);
    }
}

/// The successor that a `br` or `switch` takes when its condition is this integer.
pub fn taken_successor(body: &Body, branch: Inst, condition: &irhound_ir::IntConst) -> Block {
    let data = &body[branch];
    if data.op == Op::CondBr {
        return data.blocks[usize::from(condition.is_zero())];
    }
    data.cases().find(|&(case, _)| body.as_int(case) == Some(condition)).map_or(data.blocks[0], |(_, to)| to)
}
