//! `loop-unroll` and `loop-unroll-full`: repeat the body of an innermost loop with a constant trip count.
//!
//! ```text
//! for (i = 0; i < 3; i++) f(i);    =>    f(0); f(1); f(2);
//! ```
//!
//! A loop is unrolled fully if little is left once constants are folded. Otherwise `loop-unroll` repeats a
//! small body a few times in each iteration, and keeps the counter's test in only one of the copies.

use irhound_ir::{Attr, Block, Constant, Op, Value};
use rustc_hash::FxHashMap;

use super::utils::copy::{self, Copy};
use super::utils::{cfg, loops};
use crate::analysis::evolution::Evolution;
use crate::analysis::{DomTree, Preserved};
use crate::fold;
use crate::pipeline::{LoopContext, Pass};

const FULL: &str = "unroll_fully";
const PARTIAL: &str = "unroll_partially";

const DEFAULT_THRESHOLD: u64 = 150;
/// The most instructions that are copied, however many of them fold.
const MAX_COPIED: u64 = 2000;
/// The size up to which a body is repeated within a loop.
const PARTIAL_SIZE: u64 = 64;
const PARTIAL_FACTOR: u64 = 4;

pub(super) fn pass() -> Pass {
    Pass::each_loop("loop-unroll", |cx| {
        let partial = cx.function.parameters.switch("partial") != Some(false);
        run(cx, partial).unwrap_or(Preserved::ALL)
    })
    .with_parameters(&["threshold=", "partial"])
    .with_rules([FULL, PARTIAL])
    .with_rules(loops::FORM_RULES)
}

pub(super) fn full_pass() -> Pass {
    Pass::each_loop("loop-unroll-full", |cx| run(cx, false).unwrap_or(Preserved::ALL))
        .with_parameters(&["threshold="])
        .with_rules([FULL])
        .with_rules(loops::FORM_RULES)
}

fn run(cx: &mut LoopContext, partial: bool) -> Option<Preserved> {
    let dominators = cx.function.analysis::<DomTree>();
    let evolution = loops::evolution(cx, &dominators).filter(|_| cx.current().children().is_empty())?;
    let Evolution { code, id, latch, .. } = evolution;
    let (test, last) = evolution.last_iteration()?;
    let (trips, size) = (last.checked_add(1)?, copy::copyable_size(code, cx.loops.blocks(id))? as u64);
    let stay_edge = usize::from(!cx.loops.contains(id, code.body.successors(test.block)[0]));
    let attrs = &code.module.function(code.id).attrs.function;
    let may_grow = !attrs.has(Attr::OptSize) && !attrs.has(Attr::MinSize);
    let threshold = match may_grow {
        true => cx.function.parameters.number("threshold").unwrap_or(DEFAULT_THRESHOLD),
        false => 0,
    };
    let is_full =
        trips.saturating_mul(size) <= MAX_COPIED && unrolled_size(evolution, trips) <= threshold.max(size);
    let is_partial = partial && may_grow && size * PARTIAL_FACTOR <= PARTIAL_SIZE && trips > PARTIAL_FACTOR;
    if loops::has_property(code.module, code.body, latch, "llvm.loop.unroll.disable")
        || !is_full && !is_partial
    {
        return None;
    }
    cx.function.gate.allows(if is_full { FULL } else { PARTIAL }).then_some(())?;

    let copies = repeat(cx, latch, if is_full { trips } else { PARTIAL_FACTOR });
    let body = &mut *cx.function.body;
    for (index, copy) in copies.iter().enumerate() {
        let block = copy.block(test.block);
        if index as u64 != last % copies.len() as u64 {
            cfg::keep_only_edge(body, block, Some(body.successors(block)[stay_edge]));
        } else if is_full {
            cfg::keep_only_edge(body, block, Some(body.successors(block)[1 - stay_edge]));
        }
    }
    Some(loops::restore_form(&mut cx.function))
}

/// How many instructions of all iterations don't fold to constants.
fn unrolled_size(Evolution { code, loops: info, id, preheader, latch, .. }: Evolution, trips: u64) -> u64 {
    let body = code.body;
    let insts = loops::instructions(body, info.blocks(id));
    let (mut known, mut size) = (FxHashMap::<Value, Constant>::default(), 0);
    for trip in 0..trips {
        let from = if trip == 0 { preheader } else { latch };
        let entering = body.phis(info[id].header()).filter_map(|phi| {
            let value = cfg::incoming(body, phi, from);
            Some((phi.into(), known.get(&value).or(code.constant(value))?.clone()))
        });
        known = entering.collect();
        for &inst in insts.iter().filter(|&&inst| !matches!(body[inst].op, Op::Phi | Op::Br)) {
            let constant = |value| known.get(&value).or(code.constant(value));
            if let Some(folded) = fold::instruction(code, &body[inst], constant) {
                known.insert(inst.into(), folded);
            } else if !body[inst].op.is_terminator() || constant(body[inst].operands[0]).is_none() {
                size += 1;
            }
        }
    }
    size
}

/// Makes one iteration run `count` copies of the body, the original first, each with all of its exits.
fn repeat(cx: &mut LoopContext, latch: Block, count: u64) -> Vec<Copy> {
    let (id, header, body) = (cx.current().id(), cx.header, &mut *cx.function.body);
    let (blocks, exits) = (cx.loops.blocks(id), cx.loops.exit_edges(body, id).collect::<Vec<_>>());
    let mut copies = vec![Copy::default()];
    for index in 1..count as usize {
        let mut copy = Copy::entered_from(body, header, latch, &copies[index - 1]);
        copy.add_blocks(body, blocks, copies[index - 1].block(blocks[blocks.len() - 1]));
        exits.iter().for_each(|&(from, exit)| copy.join(body, exit, from, copy.block(from)));
        copies.push(copy);
    }
    for (copy, next) in copies.iter().zip(copies.iter().cycle().skip(1)) {
        cfg::redirect(body, copy.block(latch), copy.block(header), next.block(header));
    }
    let last = &copies[copies.len() - 1];
    last.join(body, header, latch, last.block(latch));
    body.remove_incoming(header, latch);
    for copy in &copies[..copies.len() - 1] {
        let branch = cfg::terminator(body, copy.block(latch));
        body.update(branch, |data| data.metadata.retain(|kind, _| kind != "llvm.loop"));
    }
    copies
}
