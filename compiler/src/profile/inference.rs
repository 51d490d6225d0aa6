//! Infers the counts of all blocks and edges from samples, which are noisy and leave gaps.
//!
//! What flows into a block flows out of it. Of all counts that obey this, those are chosen that differ least from
//! the samples, which is a flow of least cost.

use cranelift_entity::{EntityRef, SecondaryMap};
use irhound_ir::{Block, Body, Inst, Op};

use super::flow::{ArcId, Network, UNLIMITED};
use crate::analysis::DomTree;

// The cost of changing a count by one. Sampling misses more than it invents.
const RAISING: u32 = 1000;
const RAISING_FROM_ZERO: u32 = 1100;
const LOWERING: u32 = 2000;
/// For a block without samples that gives up or handles an exception.
const RAISING_UNLIKELY: u32 = 1500;
/// Keeps flow from taking detours.
const ALONG_EDGE: u32 = 1;

/// For each block its samples, if it has any.
pub(crate) type BlockCounts = SecondaryMap<Block, Option<u64>>;

/// Only what follows from the samples is `Some`.
pub(crate) struct Inferred {
    pub blocks: BlockCounts,
    /// For each block, the count of each edge out of it.
    pub edges: SecondaryMap<Block, Option<Vec<u64>>>,
}

/// All edges from one block to another count as one.
struct Edge {
    from: Block,
    to: Block,
    count: u64,
}

struct Graph {
    blocks: Vec<Block>,
    edges: Vec<Edge>,
    /// For each block, the indices of the edges into it and out of it.
    sides: SecondaryMap<Block, [Vec<usize>; 2]>,
}

const IN: usize = 0;
const OUT: usize = 1;

pub(crate) fn infer(body: &Body, samples: &BlockCounts) -> Inferred {
    let mut graph = Graph::of(body);
    let counts = graph.solve(body, samples);
    let (known_blocks, known_edges) = graph.determined(samples, &counts);
    let mut inferred = Inferred { blocks: SecondaryMap::new(), edges: SecondaryMap::new() };
    for &block in &graph.blocks {
        inferred.blocks[block] = known_blocks[block].then_some(counts[block]);
        let outgoing = &graph.sides[block][OUT];
        let open: Vec<_> = outgoing.iter().copied().filter(|&edge| !known_edges[edge]).collect();
        // Nothing says how flow divides among ways that have no samples, so the solver's choice means nothing.
        if open.iter().any(|&edge| !known_blocks[graph.edges[edge].to]) {
            if open.len() == outgoing.len() {
                continue;
            }
            let sum = open.iter().map(|&edge| graph.edges[edge].count).fold(0, u64::saturating_add);
            for &edge in &open {
                graph.edges[edge].count = sum / open.len() as u64;
            }
        }
        inferred.edges[block] = Some(graph.counts_by_position(body, block));
    }
    inferred
}

impl Graph {
    fn of(body: &Body) -> Graph {
        let blocks = DomTree::new(body).reverse_postorder().to_vec();
        let mut edges = Vec::new();
        let mut sides = SecondaryMap::<Block, [Vec<usize>; 2]>::new();
        for &from in &blocks {
            let mut targets = body.successors(from).to_vec();
            targets.sort_unstable();
            targets.dedup();
            for to in targets {
                sides[from][OUT].push(edges.len());
                sides[to][IN].push(edges.len());
                edges.push(Edge { from, to, count: 0 });
            }
        }
        Graph { blocks, edges, sides }
    }

    /// Fills in the counts of the edges, and gives those of the blocks.
    fn solve(&mut self, body: &Body, samples: &BlockCounts) -> SecondaryMap<Block, u64> {
        let top = |block: Block| 2 * block.index();
        let bottom = |block: Block| 2 * block.index() + 1;
        let mut network = Network::new(2 * body.block_capacity());
        let mut changes = Vec::<(ArcId, ArcId)>::new();
        for &block in &self.blocks {
            let sampled = samples[block].unwrap_or(0).into();
            network.preset(top(block), bottom(block), sampled);
            let cost = raising_cost(body, block, samples[block]);
            let raised = network.add_arc(top(block), bottom(block), UNLIMITED, cost);
            changes.push((raised, network.add_arc(bottom(block), top(block), sampled, LOWERING)));
            if body.successors(block).is_empty() {
                network.add_arc(bottom(block), top(body.entry()), UNLIMITED, ALONG_EDGE);
            }
        }
        let arcs: Vec<_> = self
            .edges
            .iter()
            .map(|edge| network.add_arc(bottom(edge.from), top(edge.to), UNLIMITED, ALONG_EDGE))
            .collect();
        network.balance();

        let saturated = |count: i128| u64::try_from(count).unwrap_or(u64::MAX);
        for (edge, arc) in self.edges.iter_mut().zip(arcs) {
            edge.count = saturated(network.flow(arc));
        }
        let count = |(&block, (raised, lowered))| {
            let sampled = i128::from(samples[block].unwrap_or(0));
            (block, saturated(sampled + network.flow(raised) - network.flow(lowered)))
        };
        self.blocks.iter().zip(changes).map(count).collect()
    }

    /// The blocks and edges whose counts follow from those of the sampled blocks.
    fn determined(
        &self,
        samples: &BlockCounts,
        counts: &SecondaryMap<Block, u64>,
    ) -> (SecondaryMap<Block, bool>, Vec<bool>) {
        let mut known_blocks = SecondaryMap::<Block, bool>::new();
        let mut known_edges = vec![false; self.edges.len()];
        let mut open: SecondaryMap<Block, [usize; 2]> =
            self.blocks.iter().map(|&block| (block, self.sides[block].each_ref().map(Vec::len))).collect();
        let mut pending = self.blocks.clone();
        while let Some(block) = pending.pop() {
            let is_settled = |side: usize| open[block][side] == 0 && !self.sides[block][side].is_empty();
            if samples[block].is_none() && !is_settled(IN) && !is_settled(OUT) {
                continue;
            }
            known_blocks[block] = true;
            for side in [IN, OUT] {
                let follows = open[block][side] == 1 || open[block][side] > 1 && counts[block] == 0;
                for &index in self.sides[block][side].iter().take_while(|_| follows) {
                    if !std::mem::replace(&mut known_edges[index], true) {
                        let Edge { from, to, .. } = self.edges[index];
                        open[from][OUT] -= 1;
                        open[to][IN] -= 1;
                        pending.extend([from, to]);
                    }
                }
            }
        }
        (known_blocks, known_edges)
    }

    /// The cases of a `switch` that have one target share its count evenly.
    fn counts_by_position(&self, body: &Body, block: Block) -> Vec<u64> {
        let mut targets = rustc_hash::FxHashMap::<Block, (u64, u64)>::default();
        for &index in &self.sides[block][OUT] {
            targets.insert(self.edges[index].to, (self.edges[index].count, 0));
        }
        for target in body.successors(block) {
            targets.entry(*target).and_modify(|(_, sharers)| *sharers += 1);
        }
        body.successors(block).iter().map(|target| targets[target].0 / targets[target].1).collect()
    }
}

fn raising_cost(body: &Body, block: Block, samples: Option<u64>) -> u32 {
    let is_unlikely = |inst: Inst| body[inst].op == Op::Unreachable || body[inst].op.is_exception_pad();
    match samples {
        Some(0) => RAISING_FROM_ZERO,
        Some(_) => RAISING,
        None if body.insts(block).any(is_unlikely) => RAISING_UNLIKELY,
        None => 0,
    }
}
