//! `loop-unroll` and `loop-unroll-full`: repeat the body of a loop.
//!
//! ```text
//! for (i = 0; i < 3; i++) f(i);    =>    f(0); f(1); f(2);
//! ```
//!
//! A loop is unrolled fully if little is left once constants are folded. Otherwise `loop-unroll` repeats a
//! small innermost body a few times in each iteration. With a constant trip count, only one copy keeps the
//! counter's test. With a count known at run time, the original loop stays to do what is left over.

use irhound_ir::{Block, Body, Module};

use super::utils::copy::{self, Copy};
use super::utils::main_loop::{Counted, MAX_FACTOR};
use super::utils::{cfg, loops};
use crate::analysis::Preserved;
use crate::analysis::evolution::Evolution;
use crate::debug_info::{locations, variables};
use crate::pipeline::{LoopContext, Pass};
use crate::profile::discriminators;
use crate::profile::weights::{self, Rounds};

const FULL: &str = "unroll_fully";
const PARTIAL: &str = "unroll_partially";
const RUNTIME: &str = "unroll_with_remainder";

const DISABLE: &str = "llvm.loop.unroll.disable";

const DEFAULT_THRESHOLD: u64 = 150;
const O3_THRESHOLD: u64 = 300;
/// The most instructions that are copied, however many of them fold.
const MAX_COPIED: u64 = 4000;
const USUAL_FACTOR: u64 = 4;

pub(super) fn pass() -> Pass {
    Pass::each_loop("loop-unroll", |cx| {
        Preserved::NONE.if_changed(fully(cx).or_else(|| partly(cx)).is_some())
    })
    .with_parameters(&["threshold=", "count=", "partial", "runtime", "O1|O2|O3"])
    .refusing(|parameters| {
        let is_too_many = parameters.number("count").is_some_and(|count| count > MAX_FACTOR.into());
        is_too_many.then_some("repeats a body at most 64 times")
    })
    .with_rules([FULL, PARTIAL, RUNTIME])
}

pub(super) fn full_pass() -> Pass {
    Pass::each_loop("loop-unroll-full", |cx| Preserved::NONE.if_changed(fully(cx).is_some()))
        .with_parameters(&["threshold="])
        .with_rules([FULL])
}

/// The loop and its size, if it may be unrolled.
fn candidate<'a>(cx: &'a LoopContext) -> Option<(Evolution<'a>, u64)> {
    let evolution @ Evolution { code, id, latch, .. } = loops::evolution(cx)?;
    if loops::has_property(code.module, code.body, latch, DISABLE) {
        return None;
    }
    Some((evolution, copy::copyable_size(code, cx.loops.blocks(id))?.max(1) as u64))
}

fn fully(cx: &mut LoopContext) -> Option<()> {
    let (evolution @ Evolution { code, latch, .. }, size) = candidate(cx)?;
    let (test, last) = evolution.last_iteration()?;
    let trips = last.checked_add(1).filter(|trips| trips.saturating_mul(size) <= MAX_COPIED)?;
    let parameters = cx.function.parameters;
    let usual = if parameters.switch("O3") == Some(true) { O3_THRESHOLD } else { DEFAULT_THRESHOLD };
    let threshold = match () {
        _ if loops::has_property(code.module, code.body, latch, "llvm.loop.unroll.full") => MAX_COPIED,
        _ if cx.function.prefers_size() => 0,
        _ => parameters.number("threshold").unwrap_or(usual),
    };
    evolution.estimate_unrolling(trips, threshold.max(size))?;
    if !cx.function.gate.allows(FULL) {
        return None;
    }
    let (ending, exit) = repeat_with_one_test(cx, latch, test.block, trips, last);
    cfg::keep_only_edge(cx.function.body, ending, Some(exit));
    Some(())
}

fn partly(cx: &mut LoopContext) -> Option<()> {
    let (evolution @ Evolution { code, latch, .. }, size) =
        candidate(cx).filter(|_| cx.current().children().is_empty())?;
    let is_on = |switch| cx.function.parameters.switch(switch) != Some(false);
    let asked = loops::property_value(code.module, code.body, latch, "llvm.loop.unroll.count");
    let factor = match cx.function.parameters.number("count").or(asked) {
        Some(count) => count.min(MAX_FACTOR.into()).min(MAX_COPIED / size),
        None if cx.function.prefers_size() => return None,
        None => USUAL_FACTOR.min(u64::from(cx.function.costs().unrolled_loop_size) / size),
    };
    if factor <= 1 {
        return None;
    }
    if let Some((test, last)) = evolution.last_iteration() {
        if !is_on("partial") || last < factor || !cx.function.gate.allows(PARTIAL) {
            return None;
        }
        repeat_with_one_test(cx, latch, test.block, factor, last);
        return Some(());
    }
    let is_wanted =
        is_on("runtime") && !loops::has_property(code.module, code.body, latch, loops::NO_RUNTIME_UNROLLING);
    let counted = Counted::of(evolution).filter(|_| is_wanted)?;
    cx.function.gate.allows(RUNTIME).then(|| add_main_loop(cx, &counted, 1 << factor.ilog2()))
}

/// Repeats the body, and keeps the branch of `test` only in the copy that runs iteration `last`.
/// Returns that copy of it, and its exit.
fn repeat_with_one_test(
    cx: &mut LoopContext,
    latch: Block,
    test: Block,
    count: u64,
    last: u64,
) -> (Block, Block) {
    let stay_edge = usize::from(!cx.loops.contains(cx.current().id(), cx.function.body.successors(test)[0]));
    let copies = repeat(cx, latch, count);
    let body = &mut *cx.function.body;
    let ending = copies[(last % count) as usize].block(test);
    for block in copies.iter().map(|copy| copy.block(test)).filter(|&block| block != ending) {
        cfg::keep_only_edge(body, block, Some(body.successors(block)[stay_edge]));
    }
    let [next, exit] = [stay_edge, 1 - stay_edge].map(|edge| body.successors(ending)[edge]);
    let kept_test = cfg::terminator(body, ending);
    if let Some(rounds) = Rounds::of(cx.function.module, &body[kept_test], exit) {
        rounds.in_steps_of(count).apply(cx.function.module, body, kept_test, next);
    }
    (ending, exit)
}

/// Puts a loop of `factor` copies, without the latch's test, in front of the original.
fn add_main_loop(cx: &mut LoopContext, original: &Counted, factor: u32) {
    let id = cx.current().id();
    let body = &mut *cx.function.body;
    let &Counted { preheader, header, latch, .. } = original;
    let blocks = cx.loops.blocks(id);
    let side_exits: Vec<_> = cx.loops.exit_edges(body, id).filter(|&(from, _)| from != latch).collect();
    let back_edge = cfg::terminator(body, latch);
    variables::confine(body, blocks);
    let main = original.open(body, factor, |_, _| None);
    let mut copies = Vec::<Copy>::new();
    for _ in 0..factor {
        let previous = copies.last();
        let mut copy = previous.map_or_else(Copy::default, |it| Copy::entered_from(body, header, latch, it));
        copy.add_blocks(body, blocks, previous.map_or(main.setup, |it| it.block(blocks[blocks.len() - 1])));
        for &(from, exit) in side_exits.iter() {
            copy.join(body, exit, from, copy.block(from));
        }
        body.erase(cfg::terminator(body, copy.block(latch)));
        if let Some(previous) = previous {
            locations::building_for(body, back_edge, |body| {
                body.at_end(previous.block(latch)).br(copy.block(header))
            });
        }
        copies.push(copy);
    }
    let first = &copies[0];
    let last = &copies[copies.len() - 1];
    for (phi, copy) in body.phis(header).zip(body.phis(first.block(header))).collect::<Vec<_>>() {
        let entries = [
            (main.setup, cfg::incoming(body, phi, preheader)),
            (last.block(latch), last.value(cfg::incoming(body, phi, latch))),
        ];
        body.update(copy, |data| (data.blocks, data.operands) = entries.into_iter().unzip());
    }
    let counter = first.value(original.last.test.counter.phi.into());
    locations::building_for(body, back_edge, |body| {
        main.close(body, (first.block(header), last.block(latch)), counter, |_, value| last.value(value))
    });
    if let Some(rounds) = Rounds::of(cx.function.module, &body[back_edge], original.exit) {
        let left_over = rounds.remainder_of(factor.into()).total();
        let insts = loops::instructions(body, blocks);
        weights::scale_calls(cx.function.module, body, &insts, left_over, rounds.total());
    }
    original.share_weights(cx.function.module, body, (first.block(header), last.block(latch)), factor);
    share_counts(cx.function.module, body, blocks, &copies);
    for latch in [last.block(latch), latch] {
        loops::add_property(cx.function.module, body, latch, DISABLE);
    }
}

/// Makes one iteration run `count` copies of the body, the original first, each with all of its exits.
fn repeat(cx: &mut LoopContext, latch: Block, count: u64) -> Vec<Copy> {
    let id = cx.current().id();
    let header = cx.header;
    let body = &mut *cx.function.body;
    let blocks = cx.loops.blocks(id);
    let exits = cx.loops.exit_edges(body, id).collect::<Vec<_>>();
    variables::confine(body, blocks);
    let mut copies = vec![Copy::default()];
    for index in 1..count as usize {
        let mut copy = Copy::entered_from(body, header, latch, &copies[index - 1]);
        copy.add_blocks(body, blocks, copies[index - 1].block(blocks[blocks.len() - 1]));
        for &(from, exit) in exits.iter() {
            copy.join(body, exit, from, copy.block(from));
        }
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
        body.metadata_mut(branch).retain(|kind, _| kind != "llvm.loop");
    }
    share_counts(cx.function.module, body, blocks, &copies);
    copies
}

/// Each copy of `blocks` does an equal part of what they did.
fn share_counts(module: &mut Module, body: &mut Body, blocks: &[Block], copies: &[Copy]) {
    let copied = copies.iter().flat_map(|copy| blocks.iter().map(|&block| copy.block(block)));
    let insts: Vec<_> = copied.flat_map(|block| body.insts(block)).collect();
    weights::scale_calls(module, body, &insts, 1, copies.len() as u64);
    discriminators::multiply(module, body, &insts, copies.len() as u64);
}
