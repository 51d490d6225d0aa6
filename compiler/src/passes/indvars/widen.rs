//! Counts in the type to which a counter is extended, so that the extensions go.

use irhound_ir::{BinOp, Body, CastOp, Flags, Inst, Op, Type, Value};

use crate::analysis::{LoopId, LoopInfo};
use crate::passes::utils::{cfg, loops};
use crate::pipeline::LoopContext;

pub(super) const WIDEN: &str = "widen_counter";

pub(super) fn run(cx: &mut LoopContext, phi: Inst) -> Option<()> {
    let evolution = loops::evolution(cx)?;
    let body = evolution.code.body;
    let counter = evolution.recurrence(phi.into())?;
    let id = evolution.id;
    let preheader = evolution.preheader;
    let latch = evolution.latch;
    let increment = counter.increment?;
    // Until the narrow counter is poison, the wide one is its extension.
    let (extension, ty) = [(Flags::NSW, CastOp::SExt), (Flags::NUW, CastOp::ZExt)]
        .into_iter()
        .filter(|&(flag, _)| body[increment].flags.contains(flag))
        .find_map(|(flag, extension)| {
            let direct = body.users(phi).iter().chain(body.users(increment));
            let sums = direct.clone().filter(|&&user| is_exact_offset(body, &cx.loops, id, user, flag));
            let users = direct.chain(sums.flat_map(|&sum| body.users(sum)));
            let widths = users.filter_map(|&user| extends(body, user, extension)?.int_width());
            let is_native = |width: &u32| cx.function.module.layout.native_int_widths().contains(width);
            Some((extension, Type::Int(widths.filter(is_native).max()?)))
        })?;
    if !cx.function.gate.allows(WIDEN) {
        return None;
    }

    let body = &mut *cx.function.body;
    let entry = cfg::terminator(body, preheader);
    let start = body.before(entry).cast(extension, counter.start, ty);
    let step = body[increment].operands[1];
    let step = body.before(entry).cast(extension, step, ty);
    let wide = body.add_phi(cx.header, ty);
    body.set_location(wide, body[phi].location);
    body.set_name(wide, cfg::derived_name(body.name(phi), "wide"));
    let no_wrap = if extension == CastOp::SExt { Flags::NSW } else { Flags::NUW };
    let next = body.before(increment).flags(no_wrap).binary(BinOp::Add, wide.into(), step);
    body.add_incoming(wide, preheader, start);
    body.add_incoming(wide, latch, next);

    for (narrow, wide, position) in
        [(increment, next, body.after(increment)), (phi, Value::Inst(wide), body.start_of(cx.header))]
    {
        let narrow_type = body.ty(narrow);
        let location = body[narrow].location;
        let mut builder = body.at(position);
        builder.location = location.or(builder.location);
        let low = builder.cast(CastOp::Trunc, wide, narrow_type);
        let mut users = body.users(narrow).to_vec();
        users.sort_unstable();
        for user in users {
            match body[user].op {
                _ if extends(body, user, extension) == Some(ty) => body.replace(user, wide),
                Op::Binary(op)
                    if user != increment && is_exact_offset(body, &cx.loops, id, user, no_wrap) =>
                {
                    let mut extended: Vec<_> = body
                        .users(user)
                        .iter()
                        .copied()
                        .filter(|&it| extends(body, it, extension) == Some(ty))
                        .collect();
                    if extended.is_empty() {
                        continue;
                    }
                    let [left, right] = [0, 1].map(|index| match body[user].operands[index] {
                        operand if operand == narrow.into() => wide,
                        invariant => body.before(entry).cast(extension, invariant, ty),
                    });
                    let sum = body.before(user).flags(no_wrap).binary(op, left, right);
                    extended.sort_unstable();
                    for it in extended {
                        body.replace(it, sum);
                    }
                }
                Op::ICmp(predicate)
                    if body[user].operands[0] == narrow.into()
                        && cx.loops.is_invariant(body, id, body[user].operands[1])
                        && (extension == CastOp::SExt || !predicate.is_signed()) =>
                {
                    let bound = body[user].operands[1];
                    let bound = body.before(entry).cast(extension, bound, ty);
                    let compare = body.before(user).icmp(predicate, wide, bound);
                    body.replace(user, compare);
                }
                _ => {}
            }
        }
        body.replace_uses(narrow, low);
    }
    body.erase(increment);
    body.erase(phi);
    Some(())
}

/// The type to which `inst` extends its operand in this way. `zext nneg` does so in both ways.
fn extends(body: &Body, inst: Inst, extension: CastOp) -> Option<Type> {
    let data = &body[inst];
    let is_either = data.op == Op::Cast(CastOp::ZExt) && data.flags.contains(Flags::NNEG);
    (is_either || data.op == Op::Cast(extension)).then_some(data.ty)
}

/// Whether a user of the counter adds, subtracts or multiplies by an invariant, and promises `no_wrap`.
fn is_exact_offset(body: &Body, loops: &LoopInfo, id: LoopId, user: Inst, no_wrap: Flags) -> bool {
    let data = &body[user];
    matches!(data.op, Op::Binary(BinOp::Add | BinOp::Sub | BinOp::Mul))
        && data.flags.contains(no_wrap)
        && data.operands.iter().any(|&it| loops.is_invariant(body, id, it))
}
