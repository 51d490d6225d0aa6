//! `instsimplify` and `loop-instsimplify`: replace instructions by values that already exist.
//!
//! ```text
//! %a = add i8 %x, %y
//! %b = sub i8 %a, %y    =>    (%b is %x)
//! ```

use irhound_ir::{Block, Value};

use super::dce::{self, ERASE_DEAD};
use super::peephole::{self, Replacement};
use crate::analysis::{DomTree, Preserved};
use crate::pipeline::{FunctionContext, Pass};

pub(super) fn pass() -> Pass {
    Pass::function("instsimplify", |cx| {
        let dominators = cx.analysis::<DomTree>();
        run(cx, dominators.reverse_postorder(), |_, _, _| true)
    })
    .exhaustive()
    .with_rules(peephole::simplification_names().chain([ERASE_DEAD]))
}

pub(super) fn loop_pass() -> Pass {
    Pass::each_loop("loop-instsimplify", |cx| {
        let loops = cx.loops.clone();
        let id = cx.current().id();
        // A value from an inner loop must keep leaving it through its phi.
        run(&mut cx.function, loops.blocks(id), |cx, block, value| {
            let home = value.as_inst().and_then(|def| loops.innermost(cx.body.block_of(def)));
            home.is_none_or(|home| loops.contains(home, block))
        })
    })
    .with_rules(peephole::simplification_names().chain([ERASE_DEAD]))
}

fn run(
    cx: &mut FunctionContext,
    blocks: &[Block],
    may_use: impl Fn(&FunctionContext, Block, Value) -> bool,
) -> Preserved {
    let dominators = cx.analysis::<DomTree>();
    let start = cx.gate.count();
    let mut insts: Vec<_> = blocks.iter().flat_map(|&block| cx.body.insts(block)).collect();
    // Only a phi can gain from a later instruction's change, so few rounds are needed.
    loop {
        let round = cx.gate.count();
        insts.retain(|&inst| {
            let Some((rule, simpler)) = peephole::simplify(cx, &dominators, inst) else { return true };
            let is_usable =
                !matches!(simpler, Replacement::Value(value) if !may_use(cx, cx.body.block_of(inst), value));
            let is_replaced = is_usable && cx.gate.allows(rule);
            if is_replaced {
                peephole::replace(cx.body, inst, simpler);
            }
            !is_replaced
        });
        if cx.gate.count() == round {
            break;
        }
    }
    dce::erase_dead(cx, insts);
    Preserved::CFG.if_changed(cx.gate.count() > start)
}
