//! Recognizes a phi that only accumulates, so that each lane can accumulate on its own.

use irhound_ir::{BinOp, Flags, Inst, Intrinsic, Op, Value};

use crate::analysis::evolution::Evolution;
use crate::passes::utils::{cfg, lanes};

pub(super) struct Reduction {
    pub phi: Inst,
    /// The phi's value for the next iteration, which alone may be used after the loop.
    pub next: Inst,
    pub op: Op,
    /// All that depends on the phi.
    pub steps: Vec<Inst>,
    /// For one `fadd` that may not be regrouped: its other operand, whose lanes are added in order.
    pub ordered_term: Option<Value>,
}

impl Reduction {
    pub fn of(evolution: Evolution, phi: Inst) -> Option<Self> {
        let body = evolution.code.body;
        let block = evolution.latch;
        let next = cfg::incoming(body, phi, block).as_inst()?;
        let mut steps = Vec::new();
        let mut op = None;
        for inst in body.insts(block).filter(|&inst| body[inst].op != Op::Phi) {
            let accumulates =
                |value: &Value| value.as_inst().is_some_and(|it| it == phi || steps.contains(&it));
            let data = &body[inst];
            let carried: Vec<_> = data.operands.iter().map(accumulates).collect();
            let step = match (&data.op, &carried[..]) {
                _ if !carried.contains(&true) => continue,
                (Op::Select, [false, true, true]) => None,
                (Op::Binary(BinOp::Sub), [true, false]) => Some(Op::Binary(BinOp::Add)),
                (Op::Intrinsic(Intrinsic::FMulAdd), [false, false, true]) => Some(Op::Binary(BinOp::FAdd)),
                (op, [true, false] | [false, true]) => Some(lanes::reducer(op).map(|_| op.clone())?),
                _ => return None,
            };
            if let Some(step) = step
                && *op.get_or_insert_with(|| step.clone()) != step
            {
                return None;
            }
            steps.push(inst);
        }
        let is_private = |&value: &Inst| {
            let is_allowed = |user: &Inst| {
                steps.contains(user) || value == next && (*user == phi || body.block_of(*user) != block)
            };
            body.users(value).iter().all(is_allowed)
        };
        if !steps.contains(&next) || !steps.iter().chain([&phi]).all(is_private) {
            return None;
        }
        let is_associative = |&step: &Inst| {
            !body.ty(phi).is_float()
                || body[step].op == Op::Select
                || body[step].flags.contains(Flags::REASSOC)
        };
        let ordered_term = if steps.iter().all(is_associative) {
            None
        } else {
            Some(
                evolution
                    .code
                    .other_operand(next.into(), BinOp::FAdd, phi.into())
                    .filter(|_| steps.len() == 1)?,
            )
        };
        Some(Self { phi, next, op: op?, steps, ordered_term })
    }
}
