//! Makes a loop that walks a pointer to its end test a counter of bytes instead, which gives it a trip count.

use irhound_ir::{BinOp, CastOp, Flags, IntPredicate, Intrinsic, Op, Type, Value};

use crate::analysis::pointer::Base;
use crate::analysis::predicate::Predicate;
use crate::passes::utils::{cfg, loops};
use crate::pipeline::LoopContext;

pub(super) const COUNT: &str = "count_pointer_loop";

pub(super) fn run(cx: &mut LoopContext) -> Option<()> {
    let evolution = loops::evolution(cx).filter(|it| it.latch_test().is_none())?;
    let code = evolution.code;
    let body = evolution.code.body;
    let layout = &evolution.code.module.layout;
    let preheader = evolution.preheader;
    let latch = evolution.latch;
    let (stays, next, end) = evolution.comparisons(latch)?.into_iter().find(|&(_, next, end)| {
        body.ty(next) == Type::PTR && cx.loops.is_invariant(body, evolution.id, end)
    })?;
    let Base::Value(Value::Inst(phi)) = code.pointer(next).base else { return None };
    let step = evolution.stride(phi.into()).filter(|&step| step != 0 && body[phi].op == Op::Phi)?;
    if body.block_of(phi) != cx.header || cfg::incoming(body, phi, latch) != next {
        return None;
    }
    // Within one object, the distance from the start fits a signed number, and no address wraps around.
    let is_inbounds =
        body.def(next).is_some_and(|it| it.flags.contains(Flags::INBOUNDS) && it.operands[0] == phi.into());
    let is_below = stays == IntPredicate::Ult && step > 0 && is_inbounds;
    let start = cfg::incoming(body, phi, preheader);
    let ty = Type::Int(layout.index_bits(0));
    let known = code.pointer(start).distance_to(&code.pointer(end)).filter(|_| !is_below);
    let is_possible =
        (stays == IntPredicate::Ne || is_below) && layout.index_bits(0) == layout.pointer_bits(0);
    if !is_possible || !cx.function.gate.allows(COUNT) {
        return None;
    }

    let body = &mut *cx.function.body;
    let mut builder = body.before(cfg::terminator(body, preheader));
    let distance = match known {
        Some(bytes) => builder.int(ty, bytes.into()),
        None => {
            let [end, start] = [end, start].map(|pointer| builder.cast(CastOp::PtrToInt, pointer, ty));
            if is_below {
                builder.intrinsic(Intrinsic::USubSat, ty, &[end, start])
            } else {
                builder.binary(BinOp::Sub, end, start)
            }
        }
    };
    let counter = body.add_phi(cx.header, ty);
    let zero = body.int(ty, 0);
    let branch = cfg::terminator(body, latch);
    let flags = match (is_inbounds, step > 0) {
        (true, true) => Flags::NSW | Flags::NUW,
        (true, false) => Flags::NSW,
        (false, _) => Flags::NONE,
    };
    let travelled = body.before(branch).flags(flags).binary_imm(BinOp::Add, counter.into(), step.into());
    body.add_incoming(counter, preheader, zero);
    body.add_incoming(counter, latch, travelled);
    let predicate = if body[branch].blocks[0] == cx.header { stays } else { stays.inverse() };
    let test = body.before(branch).icmp(predicate, travelled, distance);
    body.set_operand(branch, 0, test);
    Some(())
}
