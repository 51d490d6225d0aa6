//! Printers for the shapes of control flow and of calls.

use std::fmt::{Result, Write};

use irhound_ir::{Module, Op};

use super::Names;
use crate::analysis::frequency::BlockFrequencies;
use crate::analysis::{CallGraph, DomTree, LoopInfo, PostDomTree, RegionInfo};
use crate::pipeline::FunctionContext;

fn indent(depth: u32) -> String {
    "  ".repeat(depth as usize + 1)
}

pub(super) fn dominators(cx: &mut FunctionContext, out: &mut String) -> Result {
    let tree = cx.analysis::<DomTree>();
    let names = Names::of(cx.code());
    writeln!(out, "dominators of @{}:", cx.module[cx.id].name())?;
    tree.preorder().iter().try_for_each(|&it| writeln!(out, "{}{}", indent(tree.depth(it)), names.block(it)))
}

pub(super) fn post_dominators(cx: &mut FunctionContext, out: &mut String) -> Result {
    let tree = cx.analysis::<PostDomTree>();
    let names = Names::of(cx.code());
    writeln!(out, "immediate post-dominators of @{}:", cx.module[cx.id].name())?;
    cx.body.blocks().try_for_each(|block| {
        let otherwise = if tree.reaches_exit(block) { "the end" } else { "none, it reaches no exit" };
        writeln!(
            out,
            "  {}: {}",
            names.block(block),
            tree.parent(block).map_or(otherwise, |it| names.block(it))
        )
    })
}

pub(super) fn loops(cx: &mut FunctionContext, out: &mut String) -> Result {
    let loops = cx.analysis::<LoopInfo>();
    let names = Names::of(cx.code());
    writeln!(out, "loops of @{}:", cx.module[cx.id].name())?;
    for id in loops.nested_order().iter().filter_map(|&block| loops.with_header(block)) {
        let mut latches: Vec<_> = loops.latches(cx.body, id).collect();
        latches.sort_unstable();
        let blocks = names.list(loops.blocks(id).iter().copied());
        let exits = names.list(loops.exit_blocks(cx.body, id));
        writeln!(
            out,
            "{}{blocks}; latches {}; exits {exits}",
            indent(loops[id].depth() - 1),
            names.list(latches)
        )?;
    }
    Ok(())
}

pub(super) fn frequencies(cx: &mut FunctionContext, out: &mut String) -> Result {
    let loops = cx.analysis::<LoopInfo>();
    let BlockFrequencies(frequencies) = BlockFrequencies::new(cx.module, cx.body, &loops);
    let names = Names::of(cx.code());
    writeln!(out, "block frequencies of @{}:", cx.module[cx.id].name())?;
    cx.body
        .blocks()
        .try_for_each(|block| writeln!(out, "  {}: {:.4}", names.block(block), frequencies[block]))
}

pub(super) fn regions(cx: &mut FunctionContext, out: &mut String) -> Result {
    let regions = cx.analysis::<RegionInfo>();
    let names = Names::of(cx.code());
    writeln!(out, "regions of @{}:", cx.module[cx.id].name())?;
    regions.outermost_first().iter().try_for_each(|it| {
        let entry = names.block(it.entry);
        let exit = names.block(it.exit);
        let blocks = names.list(it.blocks.clone());
        writeln!(out, "{}{entry} => {exit}: {blocks}", indent(it.depth))
    })
}

pub(super) fn calls(module: &Module, out: &mut String) -> Result {
    let graph = CallGraph::new(module);
    writeln!(out, "call graph, callees first:")?;
    for (number, component) in graph.bottom_up().into_iter().enumerate() {
        for caller in component {
            write!(out, "  component {number}: @{} ->", module[caller].name())?;
            graph
                .callees(caller)
                .iter()
                .try_for_each(|&callee| write!(out, " @{}", module[callee].name()))?;
            writeln!(out)?;
        }
    }
    Ok(())
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

pub(super) fn control_flow_as_dot(cx: &mut FunctionContext, out: &mut String) -> Result {
    let body = &*cx.body;
    let names = Names::of(cx.code());
    writeln!(out, "digraph {} {{", quoted(cx.module[cx.id].name()))?;
    for block in body.blocks() {
        writeln!(out, "  {block} [shape=box, label={}];", quoted(names.block(block)))?;
        let branch = &body[crate::passes::utils::cfg::terminator(body, block)];
        for (edge, to) in branch.blocks.iter().enumerate() {
            let label = match branch.op {
                Op::CondBr => (edge == 0).to_string(),
                Op::Switch if edge == 0 => "default".to_owned(),
                Op::Switch => names.value(branch.operands[edge]),
                _ => String::new(),
            };
            writeln!(out, "  {block} -> {to} [label={}];", quoted(&label))?;
        }
    }
    writeln!(out, "}}")
}

pub(super) fn calls_as_dot(module: &Module, out: &mut String) -> Result {
    let graph = CallGraph::new(module);
    writeln!(out, "digraph calls {{")?;
    for (caller, _) in module.bodies() {
        writeln!(out, "  {caller} [label={}];", quoted(module[caller].name()))?;
        graph.callees(caller).iter().try_for_each(|callee| writeln!(out, "  {caller} -> {callee};"))?;
    }
    writeln!(out, "}}")
}
