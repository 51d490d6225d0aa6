//! A flow of least cost, by successive shortest paths.
//!
//! Each search starts at one node with a surplus, and stops at the nearest with a deficit. In a control-flow graph
//! that is mostly a neighbour, so the time is close to linear.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

pub(super) const UNLIMITED: i128 = i128::MAX / 2;
/// After this many visits for each node, what is left stays unbalanced.
const MOST_VISITS_PER_NODE: usize = 2000;

#[derive(Clone, Copy)]
pub(super) struct ArcId(usize);

/// Arcs come in pairs, so that flow can be taken back: the reverse of arc `n` is arc `n ^ 1`.
struct Arc {
    to: usize,
    room: i128,
    cost: i64,
}

#[derive(Clone, Default)]
struct Node {
    arcs: Vec<usize>,
    surplus: i128,
    /// Added to costs so that none is negative, as Dijkstra's search needs.
    potential: i64,
}

pub(super) struct Network {
    nodes: Vec<Node>,
    arcs: Vec<Arc>,
}

impl Network {
    pub fn new(nodes: usize) -> Network {
        Network { nodes: vec![Node::default(); nodes], arcs: Vec::new() }
    }

    pub fn add_arc(&mut self, from: usize, to: usize, room: i128, cost: u32) -> ArcId {
        let id = self.arcs.len();
        self.arcs.push(Arc { to, room, cost: cost.into() });
        self.arcs.push(Arc { to: from, room: 0, cost: -i64::from(cost) });
        self.nodes[from].arcs.push(id);
        self.nodes[to].arcs.push(id ^ 1);
        ArcId(id)
    }

    /// Says that `amount` flows between two nodes anyway, so that the arcs have to balance it.
    pub fn preset(&mut self, from: usize, to: usize, amount: i128) {
        self.nodes[from].surplus -= amount;
        self.nodes[to].surplus += amount;
    }

    pub fn flow(&self, arc: ArcId) -> i128 {
        self.arcs[arc.0 ^ 1].room
    }

    pub fn balance(&mut self) {
        let mut visits_left = MOST_VISITS_PER_NODE * self.nodes.len();
        for source in 0..self.nodes.len() {
            while self.nodes[source].surplus > 0 {
                let Some((sink, path)) = self.cheapest_path(source, &mut visits_left) else { return };
                let wanted = self.nodes[source].surplus.min(-self.nodes[sink].surplus);
                let amount = path.iter().map(|&arc| self.arcs[arc].room).fold(wanted, i128::min);
                for arc in path {
                    self.arcs[arc].room -= amount;
                    self.arcs[arc ^ 1].room += amount;
                }
                self.preset(source, sink, amount);
            }
        }
    }

    /// The nearest node with a deficit, and the arcs that lead there.
    fn cheapest_path(&mut self, source: usize, visits_left: &mut usize) -> Option<(usize, Vec<usize>)> {
        // For each node that is reached, its distance and the arc into it.
        let mut settled = FxHashMap::<usize, (i64, Option<usize>)>::default();
        // Among equals the earliest comes first, which keeps the search near its source.
        let mut queue = BinaryHeap::from([Reverse((0, 0, source, None))]);
        let mut queued = 0;
        let (sink, sink_distance) = loop {
            let Reverse((distance, _, node, way_in)) = queue.pop()?;
            if settled.contains_key(&node) {
                continue;
            }
            settled.insert(node, (distance, way_in));
            if self.nodes[node].surplus < 0 {
                break (node, distance);
            }
            for &id in &self.nodes[node].arcs {
                *visits_left = visits_left.checked_sub(1)?;
                let arc = &self.arcs[id];
                if arc.room > 0 && !settled.contains_key(&arc.to) {
                    let step = arc.cost + self.nodes[node].potential - self.nodes[arc.to].potential;
                    queued += 1;
                    queue.push(Reverse((distance + step, queued, arc.to, Some(id))));
                }
            }
        };
        for (&node, &(distance, _)) in &settled {
            self.nodes[node].potential += distance - sink_distance;
        }
        let path = std::iter::successors(settled[&sink].1, |&arc| settled[&self.arcs[arc ^ 1].to].1);
        Some((sink, path.collect()))
    }
}
