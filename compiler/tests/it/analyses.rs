//! The graph analyses against their definitions, on random graphs.

use std::collections::BTreeSet;

use irhound_compiler::analysis::{CallGraph, DomTree, LoopInfo, PostDomTree, RegionInfo};
use irhound_ir::{Block, Body, Constant, Function, Global, Module, Signature, Type};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The successors of each node.
type Graph = Vec<Vec<usize>>;

fn graphs() -> impl Strategy<Value = Graph> {
    (1..12usize).prop_flat_map(|count| prop::collection::vec(prop::collection::vec(0..count, 0..4), count))
}

/// What `start` reaches, itself included, without passing through `avoided`.
fn reached(graph: &Graph, start: usize, avoided: Option<usize>) -> BTreeSet<usize> {
    let mut seen = BTreeSet::new();
    let mut pending = vec![start];
    while let Some(node) = pending.pop() {
        if Some(node) != avoided && seen.insert(node) {
            pending.extend(&graph[node]);
        }
    }
    seen
}

fn dominates(graph: &Graph, upper: usize, lower: usize) -> bool {
    reached(graph, 0, None).contains(&lower) && !reached(graph, 0, Some(upper)).contains(&lower)
}

/// Whether `upper` is another node on every path from `lower` to an exit, and there is such a path.
fn post_dominates(graph: &Graph, upper: usize, lower: usize) -> bool {
    let ends = |avoided| reached(graph, lower, avoided).iter().any(|&node| graph[node].is_empty());
    upper != lower && ends(None) && !ends(Some(upper))
}

/// The nodes from `entry` up to `exit`, if they make a region.
fn region(graph: &Graph, entry: usize, exit: usize) -> Option<BTreeSet<usize>> {
    let inside = reached(graph, entry, Some(exit));
    let from_outside = reached(graph, 0, None)
        .into_iter()
        .filter(|it| !inside.contains(it))
        .flat_map(|it| graph[it].clone());
    let has_one_entry = from_outside.chain([0]).all(|to| to == entry || !inside.contains(&to));
    (post_dominates(graph, exit, entry) && has_one_entry).then_some(inside)
}

/// The graph as blocks, behind an entry block of their own.
fn blocks_of(graph: &Graph) -> (Body, Vec<Block>) {
    let mut body = Body::new(&[Type::I8]);
    let entry = body.add_block("entry");
    let blocks: Vec<_> = graph.iter().map(|_| body.add_block("")).collect();
    body.at_end(entry).br(blocks[0]);
    for (&block, successors) in blocks.iter().zip(graph) {
        let edges: Vec<_> =
            successors.iter().zip(0..).map(|(&to, case)| (body.int(Type::I8, case), blocks[to])).collect();
        match edges.split_first() {
            Some((default, cases)) => body.at_end(block).switch(irhound_ir::Value::Arg(0), default.1, cases),
            None => body.at_end(block).ret(None),
        };
    }
    (body, blocks)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(500) })]

    #[test]
    fn a_dominator_is_on_every_path(graph in graphs()) {
        let (body, blocks) = blocks_of(&graph);
        let tree = DomTree::new(&body);
        for (a, b) in (0..graph.len()).flat_map(|a| (0..graph.len()).map(move |b| (a, b))) {
            prop_assert_eq!(tree.dominates(blocks[a], blocks[b]), dominates(&graph, a, b));
        }
    }

    #[test]
    fn a_post_dominator_is_on_every_path_to_an_exit(graph in graphs()) {
        let (body, blocks) = blocks_of(&graph);
        let tree = PostDomTree::new(&body);
        for (a, b) in (0..graph.len()).flat_map(|a| (0..graph.len()).map(move |b| (a, b))) {
            prop_assert_eq!(tree.ancestors(blocks[b]).any(|it| it == blocks[a]), post_dominates(&graph, a, b));
        }
    }

    #[test]
    fn each_block_starts_its_smallest_region(graph in graphs()) {
        let (body, blocks) = blocks_of(&graph);
        let info = RegionInfo::new(&body, &DomTree::new(&body), &PostDomTree::new(&body));
        let all = info.outermost_first();
        for entry in reached(&graph, 0, None) {
            let candidates = (0..graph.len()).filter_map(|exit| Some((exit, region(&graph, entry, exit)?)));
            let expected = candidates
                .min_by_key(|(_, inside)| inside.len())
                .filter(|(exit, _)| graph[entry] != [*exit])
                .map(|(exit, inside)| (blocks[exit], inside.iter().map(|&node| blocks[node]).collect()));
            let found = all.iter().find(|it| it.entry == blocks[entry]);
            prop_assert_eq!(found.map(|it| (it.exit, it.blocks.clone())), expected);
        }
        for inner in all {
            let around = all.iter().filter(|it| *it != inner && inner.blocks.iter().all(|b| it.blocks.contains(b)));
            prop_assert_eq!(around.count(), inner.depth as usize);
        }
    }

    #[test]
    fn join_points_are_the_iterated_frontier(graph in graphs(), picks: [prop::sample::Index; 2]) {
        let (body, blocks) = blocks_of(&graph);
        let definitions = picks.map(|pick| pick.index(graph.len()));
let mut expected = BTreeSet::new();
let mut pending = definitions.to_vec();
        while let Some(node) = pending.pop() {
            let leaving = (0..graph.len()).filter(|&from| dominates(&graph, node, from)).flat_map(|from| &graph[from]);
            pending.extend(leaving.filter(|&&to| (to == node || !dominates(&graph, node, to)) && expected.insert(blocks[to])));
        }
        let found = DomTree::new(&body).join_points(&body, &definitions.map(|node| blocks[node]), |_| true);
        prop_assert_eq!(BTreeSet::from_iter(found), expected);
    }

    #[test]
    fn a_loop_is_what_reaches_a_latch_without_the_header(graph in graphs()) {
        let (body, blocks) = blocks_of(&graph);
        let loops = LoopInfo::new(&body, &DomTree::new(&body));
        for header in 0..graph.len() {
            let latches: Vec<_> = (0..graph.len()).filter(|&it| graph[it].contains(&header) && dominates(&graph, header, it)).collect();
            let id = loops.with_header(blocks[header]);
            prop_assert_eq!(id.is_some(), !latches.is_empty());
            for (id, node) in id.into_iter().flat_map(|id| (0..graph.len()).map(move |node| (id, node))) {
                let reaches_latch = reached(&graph, node, Some(header)).iter().any(|it| latches.contains(it));
                let is_inside = node == header || reaches_latch && dominates(&graph, header, node);
                prop_assert_eq!(loops.contains(id, blocks[node]), is_inside);
                prop_assert_eq!(loops.blocks(id).contains(&blocks[node]), is_inside);
            }
        }
    }

    #[test]
    fn components_are_mutual_and_come_callees_first(graph in graphs()) {
        let mut module = Module::new();
        let declare = |_| module.add(Global::new("f", Function::declared(Signature::new(Type::Void, []))));
        let ids: Vec<_> = graph.iter().map(declare).collect();
        for (&id, callees) in ids.iter().zip(&graph) {
            let mut body = Body::new(&[]);
            let entry = body.add_block("");
            for &callee in callees {
                let callee = body.constant(Constant::global(ids[callee]));
                body.at_end(entry).call(Type::Void, callee, &[]);
            }
            body.at_end(entry).ret(None);
            module.put_body(id, Box::new(body));
        }
        let components = CallGraph::new(&module).bottom_up();
        let position = |node: usize| components.iter().position(|members| members.contains(&ids[node])).unwrap();
        for (a, b) in (0..graph.len()).flat_map(|a| (0..graph.len()).map(move |b| (a, b))) {
            let (calls, called_back) = (reached(&graph, a, None).contains(&b), reached(&graph, b, None).contains(&a));
            prop_assert_eq!(position(a) == position(b), calls && called_back);
            prop_assert!(!calls || position(b) <= position(a));
        }
    }
}
