//! What loop passes share.

use irhound_ir::{BinOp, Block, Body, Builder, Inst, IntPredicate, Intrinsic, MdId, Module, Value};

use super::cfg;
use crate::analysis::evolution::{Evolution, ExitTest, Recurrence};
use crate::analysis::{DomTree, Preserved};
use crate::passes::{lcssa, loop_simplify};
use crate::pipeline::{FunctionContext, LoopContext};

/// The rules that [`restore_form`] may use.
pub const FORM_RULES: [&str; 4] =
    [loop_simplify::PREHEADER, loop_simplify::LATCH, loop_simplify::EXIT, lcssa::CLOSE];

/// After edges have changed, erases what is unreachable and puts all loops back in the form that passes get.
pub fn restore_form(cx: &mut FunctionContext) -> Preserved {
    let dominators = DomTree::new(cx.body);
    let dead: Vec<_> = cx.body.blocks().filter(|&block| !dominators.is_reachable(block)).collect();
    for &block in &dead {
        let first = cx.body.first_inst(block).expect("a valid block ends in a terminator");
        cfg::cut_off(cx.body, first);
    }
    for block in dead {
        if !cx.body.is_address_taken(block) {
            cx.body.erase_block(block);
        }
    }
    cx.analyses.invalidate(&Preserved::NONE);
    let _ = loop_simplify::run(cx);
    let _ = lcssa::run(cx);
    Preserved::NONE
}

pub fn evolution<'a>(cx: &'a LoopContext, dominators: &'a DomTree) -> Option<Evolution<'a>> {
    Evolution::new(cx.function.code(), &cx.loops, dominators, cx.current().id())
}

pub fn instructions(body: &Body, blocks: &[Block]) -> Vec<Inst> {
    blocks.iter().flat_map(|&block| body.insts(block)).collect()
}

/// Whether the loop's metadata has a property such as `llvm.loop.mustprogress`.
pub fn has_property(module: &Module, body: &Body, latch: Block, name: &str) -> bool {
    let is_named = |node: MdId| module[node].members().next().and_then(|it| it.as_str()) == Some(name);
    let properties = body[cfg::terminator(body, latch)].metadata.get("llvm.loop");
    properties.is_some_and(|id| module[id].members().filter_map(|it| it.as_node()).any(is_named))
}

/// The counter's value in the first iteration, built in the preheader.
pub fn first_value(builder: &mut Builder, counter: &Recurrence) -> Value {
    let preheader = builder.body.block_at(builder.position);
    let start = cfg::incoming(builder.body, counter.phi, preheader);
    let offset = builder.constant(counter.offset.clone());
    builder.binary(BinOp::Add, start, offset)
}

/// For a test that [walks to its bound](ExitTest::walks_to_bound), the iteration in which it fails.
pub fn steps_to_bound(builder: &mut Builder, test: &ExitTest, first: Value) -> Value {
    let furthest = match test.stays {
        IntPredicate::Ult => Some(Intrinsic::UMax),
        IntPredicate::Slt => Some(Intrinsic::SMax),
        IntPredicate::Ugt => Some(Intrinsic::UMin),
        IntPredicate::Sgt => Some(Intrinsic::SMin),
        _ => None,
    };
    let ty = builder.body.ty(first);
    let last = furthest.map_or(test.bound, |pick| builder.intrinsic(pick, ty, &[first, test.bound]));
    let (high, low) = if test.counter.step.is_one() { (last, first) } else { (first, last) };
    builder.binary(BinOp::Sub, high, low)
}
