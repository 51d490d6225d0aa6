//! How much a caller grows by inlining, after the call's constant arguments have folded what they can.

use irhound_ir::{Attr, Block, CastOp, Constant, GlobalId, Inst, Intrinsic, Module, Op, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::analysis::{Code, effects};
use crate::fold;
use crate::passes::utils::cfg;

// The units are LLVM's, so that its thresholds mean about the same here.
const INSTRUCTION: u64 = 5;
const CALL: u64 = 25;
const LAST_CALL_BONUS: u64 = 15_000;
const HINT_THRESHOLD: u64 = 325;
const COLD_THRESHOLD: u64 = 45;
const OPTSIZE_THRESHOLD: u64 = 50;
const MINSIZE_THRESHOLD: u64 = 5;

#[derive(Clone, Copy)]
pub(super) enum Threshold {
    /// Attributes that guess how hot the call is may change it.
    Usual(u64),
    /// It follows from the call's count.
    Profiled(u64),
}

pub(super) fn is_worthwhile(
    module: &Module,
    caller: GlobalId,
    call: Inst,
    callee: GlobalId,
    threshold: Threshold,
    is_last_call: bool,
) -> bool {
    let (Some(body), Some(copied)) = (module[caller].body(), module[callee].body()) else { return false };
    let caller_has = |attr| module.function(caller).attrs.function.has(attr);
    let is_profiled = matches!(threshold, Threshold::Profiled(_));
    let (Threshold::Usual(threshold) | Threshold::Profiled(threshold)) = threshold;
    let threshold = match () {
        _ if caller_has(Attr::MinSize) => threshold.min(MINSIZE_THRESHOLD),
        _ if caller_has(Attr::OptSize) => threshold.min(OPTSIZE_THRESHOLD),
        _ if is_profiled => threshold,
        _ if effects::call_has(module, body, call, Attr::Cold) => threshold.min(COLD_THRESHOLD),
        _ if effects::call_has(module, body, call, Attr::InlineHint) => threshold.max(HINT_THRESHOLD),
        _ => threshold,
    };
    // Straight code joins the caller's block, where much more can be done with it.
    let threshold =
        if copied.blocks().count() == 1 { threshold.saturating_add(threshold / 2) } else { threshold };
    let args = body[call].args();
    let saved = CALL + INSTRUCTION * (args.len() as u64 + 1) + if is_last_call { LAST_CALL_BONUS } else { 0 };
    let constants =
        copied.args().zip(args).filter_map(|(param, &arg)| Some((param, body.as_constant(arg)?.clone())));
    fits(Code::new(module, copied, callee), constants.collect(), threshold.saturating_add(saved))
}

/// Whether the code that can run, given the `known` values, costs at most `budget`.
fn fits(code: Code, mut known: FxHashMap<Value, Constant>, mut budget: u64) -> bool {
    let body = code.body;
    let mut live: Vec<Block> = vec![body.entry()];
    let mut seen = FxHashSet::default();
    while let Some(block) = live.pop() {
        for inst in body.insts(block) {
            let data = &body[inst];
            let constant = |value| known.get(&value).or_else(|| body.as_constant(value));
            if matches!(data.op, Op::CondBr | Op::Switch)
                && let Some(condition) = constant(data.operands[0]).and_then(Constant::as_int)
            {
                live.extend(
                    Some(cfg::taken_successor(body, inst, condition)).filter(|&next| seen.insert(next)),
                );
            } else if let Some(folded) = fold::instruction(code, data, constant) {
                known.insert(inst.into(), folded);
            } else {
                let Some(left) = budget.checked_sub(cost(code, inst)) else { return false };
                budget = left;
                if data.op.is_terminator() {
                    live.extend(data.blocks.iter().filter(|&&next| seen.insert(next)));
                }
            }
        }
    }
    true
}

fn cost(code: Code, inst: Inst) -> u64 {
    let data = &code.body[inst];
    match data.op {
        Op::Phi | Op::Br | Op::Ret | Op::Unreachable | Op::Freeze | Op::Alloca(_) | Op::ExtractValue(_) => 0,
        Op::Cast(CastOp::Trunc | CastOp::Bitcast | CastOp::PtrToInt | CastOp::IntToPtr) => 0,
        Op::Intrinsic(Intrinsic::LifetimeStart | Intrinsic::LifetimeEnd | Intrinsic::Assume) => 0,
        Op::Gep(_) if data.operands[1..].iter().all(|index| index.is_const()) => 0,
        Op::Call => CALL + INSTRUCTION * data.operands.len() as u64,
        Op::Switch => INSTRUCTION * data.operands.len() as u64,
        _ => INSTRUCTION,
    }
}
