//! The order in which blocks are executed: each after those that lead to it, and a loop as one piece.

use irhound_ir::{Block, Body};
use rustc_hash::FxHashSet;

use crate::symbolic::lane::{Modelled, unmodelled};

const MOST_BLOCKS: usize = 400;

pub(super) enum Item {
    Block(Block),
    /// Blocks that all lead to each other. It may have several entries.
    Loop(Vec<Item>),
}

impl Item {
    pub fn blocks(items: &[Item]) -> Vec<Block> {
        let own = |item: &Item| match item {
            Item::Block(block) => vec![*block],
            Item::Loop(inner) => Item::blocks(inner),
        };
        items.iter().flat_map(own).collect()
    }
}

pub(super) fn schedule(body: &Body) -> Modelled<Vec<Item>> {
    match body.blocks().count() {
        1 => Ok(vec![Item::Block(body.entry())]),
        ..=MOST_BLOCKS => Ok(arrange(body, &reverse_postorder(body))),
        _ => unmodelled("so many blocks"),
    }
}

fn reverse_postorder(body: &Body) -> Vec<Block> {
    let mut seen = FxHashSet::from_iter([body.entry()]);
    let mut path = vec![(body.entry(), 0)];
    let mut order = Vec::new();
    while let Some((block, next)) = path.pop() {
        let Some(&successor) = body.successors(block).get(next) else {
            order.push(block);
            continue;
        };
        path.push((block, next + 1));
        if seen.insert(successor) {
            path.push((successor, 0));
        }
    }
    order.reverse();
    order
}

/// `blocks` are in reverse postorder.
fn arrange(body: &Body, blocks: &[Block]) -> Vec<Item> {
    let mut left: FxHashSet<Block> = blocks.iter().copied().collect();
    let mut items = Vec::new();
    for &head in blocks {
        if !left.contains(&head) {
            continue;
        }
        // In this order, the blocks that are left and lead to the head are those of its loop.
        let mut members = FxHashSet::default();
        let mut pending = vec![head];
        while let Some(block) = pending.pop() {
            pending.extend(body.predecessors(block).filter(|it| left.contains(it) && members.insert(*it)));
        }
        left.retain(|block| *block != head && !members.contains(block));
        if members.is_empty() {
            items.push(Item::Block(head));
            continue;
        }
        let rest: Vec<Block> =
            blocks.iter().copied().filter(|it| *it != head && members.contains(it)).collect();
        items.push(Item::Loop(std::iter::once(Item::Block(head)).chain(arrange(body, &rest)).collect()));
    }
    items
}
