//! `add-discriminators`: numbers the blocks and calls that share a source line, so that a profile can tell
//! them apart.
//!
//! ```text
//! if (c) f(); else g();    =>    the test has discriminator 0, `f()` has 1 and `g()` has 2
//! ```

use irhound_ir::{Block, Body, Inst, Intrinsic, MdId, Module, Name, Op};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::analysis::Preserved;
use crate::debug_info::{self, Fields};
use crate::pipeline::{FunctionContext, Pass};
use crate::profile::discriminators::{Discriminator, MAX_PART};

type SourceLine = (Name, u64);

pub(super) fn pass() -> Pass {
    Pass::function("add-discriminators", run).required()
}

fn run(cx: &mut FunctionContext) -> Preserved {
    let numbered = number(cx.module, cx.body);
    let mut made = FxHashMap::default();
    for &(inst, location, count) in &numbered {
        let discriminator = Discriminator { base: count, ..Discriminator::of(cx.module, location) };
        let new = made.entry((location, count)).or_insert_with(|| discriminator.put_on(cx.module, location));
        cx.body.set_location(inst, Some(*new));
    }
    Preserved::CFG.if_changed(!numbered.is_empty())
}

/// The instructions that need a discriminator, with their locations. A later entry overrides an earlier one.
fn number(module: &Module, body: &Body) -> Vec<(Inst, MdId, u64)> {
    let located = || {
        body.all_insts().filter_map(|inst| {
            let location = body[inst].location?;
            let line: SourceLine =
                (debug_info::file_name(module, location).into(), module[location].number("line"));
            Some((inst, location, line))
        })
    };
    // For each line, the last block that had it, and the last number given out.
    let mut lines = FxHashMap::<SourceLine, (Block, u64)>::default();
    let mut numbered = Vec::new();
    for (inst, location, line) in located().filter(|&(inst, ..)| makes_code(&body[inst].op)) {
        let block = body.block_of(inst);
        let (last_block, count) = lines.entry(line).or_insert((block, 0));
        *count += u64::from(std::mem::replace(last_block, block) != block);
        numbered.extend((*count > 0).then_some((inst, location, *count)));
    }
    let mut calls = FxHashSet::default();
    for (inst, location, line) in
        located().filter(|&(inst, ..)| matches!(body[inst].op, Op::Call | Op::Invoke))
    {
        if !calls.insert((body.block_of(inst), line.clone()))
            && let Some((_, count)) = lines.get_mut(&line)
        {
            *count += 1;
            numbered.push((inst, location, *count));
        }
    }
    numbered.retain(|&(.., count)| count <= MAX_PART);
    numbered
}

/// Markers come and go with the optimization level, and must not shift the numbers.
fn makes_code(op: &Op) -> bool {
    use Intrinsic::*;
    matches!(op, Op::Intrinsic(MemCpy | MemMove | MemSet)) || !matches!(op, Op::Intrinsic(_))
}
