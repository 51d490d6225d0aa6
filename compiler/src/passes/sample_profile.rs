//! `sample-profile`: gives branches their weights, and calls and functions their counts, from the pipeline's profile.
//!
//! ```text
//! br i1 %c, label %a, label %b    =>    br i1 %c, label %a, label %b, !prof !{!"branch_weights", i32 91, i32 11}
//! ```
//!
//! Samples are found by source location, so a function needs debug information. Those of a call that was inlined
//! when the profile was taken lie inside its caller's. A hot one is inlined again, so that it keeps samples of its
//! own. Any other adds them to its callee's, which is why callers come first.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use irhound_ir::summary::Guid;
use irhound_ir::{Body, GlobalId, Inst, Module, Op};
use rustc_hash::{FxHashMap, FxHashSet};

use super::inline::{self, splice};
use crate::analysis::{CallGraph, Preserved};
use crate::pipeline::{Gate, ModuleContext, Pass};
use crate::profile::inference::{self, BlockCounts};
use crate::profile::places::{Path, profile_name};
use crate::profile::summary::{self, Heat, Thresholds};
use crate::profile::{Samples, weights};

const INLINE: &str = "inline_sampled_call";
const ANNOTATE: &str = "annotate_function";

/// How many targets a call through a pointer lists.
const MOST_TARGETS: usize = 3;

pub(super) fn pass() -> Pass {
    Pass::module("sample-profile", run).with_parameters(&["inline", "accurate"])
}

fn run(cx: &mut ModuleContext) -> Preserved {
    let Some(profile) = cx.profile else { return Preserved::ALL };
    summary::attach(cx.module, profile);
    let thresholds = Thresholds::of(cx.module).filter(|_| cx.parameters.switch("inline") != Some(false));
    // What the calls that stay have added to their callees.
    let mut enlarged = FxHashMap::<String, Samples>::default();
    for function in CallGraph::new(cx.module).bottom_up().into_iter().rev().flatten() {
        if cx.module[function].metadata.get("dbg").is_none() {
            continue;
        }
        let name = profile_name(cx.module[function].name());
        let own = enlarged.remove(name);
        let Some(samples) = own.as_ref().or(profile.functions.get(name)) else {
            let attrs = &cx.module.function(function).attrs.function;
            let is_accurate =
                cx.parameters.switch("accurate").unwrap_or(attrs.string("profile-sample-accurate").is_some());
            if is_accurate && cx.gate.allows(ANNOTATE) {
                weights::set_entry_count(cx.module, function, 0);
            }
            continue;
        };
        if let Some(thresholds) = thresholds {
            inline_hot_calls(cx.module, cx.gate, function, samples, thresholds);
        }
        if !cx.gate.allows(ANNOTATE) {
            break;
        }
        let mut body = cx.module.take_body(function).expect("the call graph holds defined functions");
        for (callee, copy) in copies_left_out(cx.module, &body, samples) {
            let from_profile = || profile.functions.get(callee).cloned().unwrap_or_default();
            enlarged.entry(callee.clone()).or_insert_with(from_profile).absorb(copy);
        }
        annotate(cx.module, function, &mut body, samples);
        cx.module.put_body(function, body);
    }
    Preserved::NONE
}

/// What a profile says of the place of one instruction.
struct Sampled<'s> {
    count: Option<u64>,
    calls: Option<&'s BTreeMap<String, u64>>,
    inlined: Option<&'s BTreeMap<String, Samples>>,
}

fn look_up<'s>(module: &Module, body: &Body, inst: Inst, function: &'s Samples) -> Option<Sampled<'s>> {
    let path = Path::of(module, body[inst].location?)?;
    let samples = path.samples_in(function)?;
    Some(Sampled {
        count: samples.lines.get(&path.place).copied(),
        calls: samples.calls.get(&path.place),
        inlined: samples.inlined.get(&path.place).filter(|_| body[inst].callee().is_some()),
    })
}

fn inline_hot_calls(
    module: &mut Module,
    gate: &mut Gate,
    caller: GlobalId,
    samples: &Samples,
    thresholds: Thresholds,
) {
    let hot_callee = |module: &Module, call: Inst| {
        let body = module[caller].body()?;
        let callee = body.direct_callee(call)?;
        let copy = look_up(module, body, call, samples)?.inlined?.get(profile_name(module[callee].name()))?;
        // Code without debug information takes the call's location, and would match the same samples again.
        let is_described = module[callee].metadata.get("dbg").is_some();
        (is_described && thresholds.heat(copy.total) == Heat::Hot).then_some(callee)
    };
    let Some(body) = module[caller].body() else { return };
    let mut calls: Vec<_> = body.all_insts().filter(|&inst| body[inst].op == Op::Call).collect();
    let mut seams = Vec::new();
    while let Some(call) = calls.pop() {
        if let Some(callee) = hot_callee(module, call)
            && inline::accepts_hot_call(module, caller, call, callee)
            && gate.allows(INLINE)
        {
            let location = module[caller].body().and_then(|body| body[call].location);
            let copies = splice::inline_call(module, caller, call, callee, &mut seams);
            // So does a call that had no location of its own.
            let has_moved =
                |&copy: &Inst| module[caller].body().is_some_and(|body| body[copy].location != location);
            calls.extend(copies.into_iter().filter(has_moved));
        }
    }
    if let Some(body) = module[caller].body_mut() {
        splice::close_seams(body, &seams);
    }
}

/// The callees that were inlined when the profile was taken but are called here, each with that copy's samples.
fn copies_left_out<'s>(module: &Module, body: &Body, samples: &'s Samples) -> Vec<(&'s String, &'s Samples)> {
    let mut seen = FxHashSet::default();
    let places = body.all_insts().filter_map(|inst| look_up(module, body, inst, samples)?.inlined);
    places.filter(|&copies| seen.insert(std::ptr::from_ref(copies))).flatten().collect()
}

/// A block gets the highest count of its instructions, because samples get lost more often than made up.
fn block_samples(module: &Module, body: &Body, samples: &Samples) -> BlockCounts {
    let count = |inst: Inst| {
        // These often have the location of code in another block.
        if matches!(body[inst].op, Op::Phi | Op::Br | Op::CondBr | Op::Intrinsic(_)) {
            return None;
        }
        let sampled = look_up(module, body, inst, samples)?;
        let entries =
            sampled.inlined.map(|copies| copies.values().map(Samples::entries).fold(0, u64::saturating_add));
        sampled.count.max(entries)
    };
    let mut counts: BlockCounts =
        body.blocks().map(|block| (block, body.insts(block).filter_map(count).max())).collect();
    if samples.head > 0 {
        counts[body.entry()].get_or_insert(samples.head);
    }
    counts
}

/// As in LLVM, weights and entry counts are one too high: a sample that wasn't taken proves nothing.
fn annotate(module: &mut Module, function: GlobalId, body: &mut Body, samples: &Samples) {
    let inferred = inference::infer(body, &block_samples(module, body, samples));
    let entries = inferred.blocks[body.entry()].unwrap_or(samples.head);
    weights::set_entry_count(module, function, entries.saturating_add(1));
    for inst in body.all_insts().collect::<Vec<_>>() {
        let block = body.block_of(inst);
        match (&body[inst].op, inferred.blocks[block], &inferred.edges[block]) {
            (Op::CondBr | Op::Switch | Op::IndirectBr, _, Some(edges))
                if edges.iter().any(|&count| count > 0) =>
            {
                weights::set(
                    module,
                    body,
                    inst,
                    Some(edges.iter().map(|&count| u128::from(count) + 1).collect()),
                );
            }
            (Op::Call | Op::Invoke, Some(count), _) => annotate_call(module, body, inst, count, samples),
            _ => {}
        }
    }
}

fn annotate_call(module: &mut Module, body: &mut Body, call: Inst, count: u64, samples: &Samples) {
    let mut targets = Vec::new();
    if body[call].callee().is_some_and(|callee| !callee.is_const())
        && let Some(sampled) = look_up(module, body, call, samples)
    {
        let called = sampled.calls.into_iter().flatten().map(|(name, &count)| (name, count));
        let inlined = sampled.inlined.into_iter().flatten().map(|(name, copy)| (name, copy.entries()));
        targets
            .extend(called.chain(inlined).map(|(name, count)| (Guid::of_name(&name.as_str().into()), count)));
    }
    if targets.is_empty() {
        return weights::set_call_count(module, body, call, count);
    }
    let total = targets.iter().map(|&(_, count)| count).fold(0, u64::saturating_add);
    targets.sort_by_key(|&(_, count)| Reverse(count));
    targets.truncate(MOST_TARGETS);
    weights::set_call_targets(module, body, call, total, &targets);
}
