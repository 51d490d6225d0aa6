//! `tailcallelim`: turns a function's last call of itself into a loop, and marks other calls `tail`.
//!
//! ```text
//! f(n) { if (n == 0) return 1;          f(n) { for (a = 1; n != 0; n--) a *= n;
//!        return n * f(n - 1); }    =>          return a * 1; }
//! ```
//!
//! It leaves a function alone if a callee might use its stack objects.

use irhound_ir::{
    Attr, Attribute, BinOp, Body, Inst, Intrinsic, Module, Op, Position, TailKind, Type, Value,
};

use super::utils::{calls, cfg, memory};
use crate::analysis::alias::{Transfer, marked_pointer};
use crate::analysis::{Code, DomTree, Preserved, effects};
use crate::pipeline::{FunctionContext, Pass};
use crate::profile::weights;

const LOOP: &str = "recursion_to_loop";
const MARK: &str = "mark_tail_call";

pub(super) fn pass() -> Pass {
    Pass::function("tailcallelim", run).with_rules([LOOP, MARK])
}

/// A recursive call whose result is returned, perhaps after one associative operation.
struct Site {
    call: Inst,
    combination: Option<(BinOp, Inst)>,
}

fn run(cx: &mut FunctionContext) -> Preserved {
    if has_frame(cx.code()) {
        return Preserved::ALL;
    }
    let dominators = cx.analysis::<DomTree>();
    let ends = dominators.reverse_postorder().iter().map(|&block| cfg::terminator(cx.body, block));
    let mut sites: Vec<_> = ends.filter_map(|end| site_before(cx.code(), end)).collect();
    let op = sites.iter().find_map(|site| Some(site.combination?.0));
    sites.retain(|site| site.combination.is_none_or(|(other, _)| Some(other) == op));
    let mut preserved = Preserved::ALL;
    if !sites.is_empty() && cx.gate.allows(LOOP) {
        if let Some(entries) = weights::entry_count(cx.module, cx.id) {
            let counts = sites.iter().filter_map(|site| weights::call_count(cx.module, &cx.body[site.call]));
            let from_outside = counts.fold(entries, u64::saturating_sub);
            weights::set_entry_count(cx.module, cx.id, from_outside.max(entries.min(1)));
        }
        build_loop(cx.module, cx.body, &sites, op);
        preserved = Preserved::NONE;
    }
    for call in cx.body.all_insts().collect::<Vec<_>>() {
        let data = &cx.body[call];
        if data.op == Op::Call
            && data.site().tail.is_none()
            && data.site().bundles.is_empty()
            && cx.gate.allows(MARK)
        {
            cx.body.update(call, |data| data.site_mut().tail = Some(TailKind::Tail));
            preserved = if preserved.changed() { preserved } else { Preserved::CFG };
        }
    }
    preserved
}

/// Whether anything may depend on the function's frame staying.
fn has_frame(code: Code) -> bool {
    let Code { module, body, id } = code;
    let function = module.function(id);
    let needs_frame = |inst: Inst| {
        matches!(body[inst].op, Op::Alloca(_))
            && !(code.static_slot_size(inst).is_some() && is_private(body, inst))
            || body[inst].site().tail == Some(TailKind::MustTail)
            || body[inst].op.is_call_like() && effects::call_has(module, body, inst, Attr::ReturnsTwice)
    };
    function.signature.variadic
        || function.attrs.function.string("disable-tail-calls") == Some("true")
        || function
            .attrs
            .params
            .iter()
            .flat_map(|param| param.iter())
            .any(|it| matches!(it, Attribute::Typed(..)))
        || body.all_insts().any(needs_frame)
}

/// Whether the pointer and those computed from it are only read and written through.
fn is_private(body: &Body, slot: Inst) -> bool {
    let mut pointers = vec![slot];
    while let Some(pointer) = pointers.pop() {
        for &user in body.users(pointer) {
            match &body[user].op {
                Op::Gep(_) => pointers.push(user),
                Op::Load(access) if access.is_plain() => {}
                Op::Store(access) if access.is_plain() && body[user].operands[0] != pointer.into() => {}
                _ if Transfer::of(body, user).is_some() || marked_pointer(body, user).is_some() => {}
                _ => return false,
            }
        }
    }
    true
}

fn site_before(Code { module, body, id }: Code, end: Inst) -> Option<Site> {
    let matters = |&inst: &Inst| !matches!(body[inst].op, Op::Phi | Op::Intrinsic(Intrinsic::LifetimeEnd));
    let ret = match body[end].op {
        Op::Br => body.insts(body[end].blocks[0]).find(matters)?,
        _ => end,
    };
    let last =
        body.insts_reversed(body.block_of(end)).skip(1).find(matters).filter(|_| body[ret].op == Op::Ret)?;
    let site = match body[last].op {
        Op::Binary(op) if op.is_commutative() && !op.is_float() && !body[ret].operands.is_empty() => {
            let call = body.prev_inst(last).filter(|&call| body.users(call) == [last])?;
            Site { call, combination: Some((op, last)) }
        }
        _ => Site { call: last, combination: None },
    };
    let is_recursive =
        calls::exact_callee(module, body, site.call) == Some(id) && calls::is_transparent(module, id);
    if !is_recursive || body[site.call].site().tail == Some(TailKind::NoTail) {
        return None;
    }
    let returned = body[ret].operands.first().map(|&value| {
        let phi = value.as_inst().filter(|&it| ret != end && body.block_of(it) == body.block_of(ret));
        phi.map_or(value, |phi| cfg::incoming(body, phi, body.block_of(end)))
    });
    returned.is_none_or(|value| value == last.into()).then_some(site)
}

fn build_loop(module: &Module, body: &mut Body, sites: &[Site], op: Option<BinOp>) {
    let entry = body.entry();
    let header = body.split_block(body.first_inst(entry).expect("a block is never empty"), "recurse");
    let jump = cfg::terminator(body, entry);
    for slot in body.insts(header).filter(|&it| matches!(body[it].op, Op::Alloca(_))).collect::<Vec<_>>() {
        // Each round starts with uninitialized memory, and not with what may be poison.
        if let Some(args) = memory::lifetime_arguments(module, body, slot) {
            let position = body.after(slot);
            body.at(position).intrinsic(Intrinsic::LifetimeStart, Type::Void, &args);
        }
        body.move_inst(slot, Position::Before(jump));
    }
    // Scopes hold within one call, and now all calls are one.
    for inst in body.all_insts().filter(|&inst| !body[inst].metadata.is_empty()).collect::<Vec<_>>() {
        body.update(inst, memory::leave_scopes);
    }
    let mut params = Vec::new();
    for arg in body.args() {
        let phi = body.add_phi(header, body.ty(arg));
        body.replace_uses(arg, phi);
        body.add_incoming(phi, entry, arg);
        params.push(phi);
    }
    let accumulator = op.map(|op| {
        let ty = body.ty(sites[0].call);
        let identity = match op {
            BinOp::Mul => 1,
            BinOp::And => -1,
            _ => 0,
        };
        let phi = body.add_phi(header, ty);
        let identity = body.int(ty, identity);
        body.add_incoming(phi, entry, identity);
        (op, phi)
    });
    for &Site { call, combination } in sites {
        let block = body.block_of(call);
        for (&phi, arg) in params.iter().zip(body[call].args().to_vec()) {
            body.add_incoming(phi, block, arg);
        }
        if let Some((op, phi)) = accumulator {
            let operands = combination.iter().flat_map(|&(_, inst)| body[inst].operands.clone());
            let factor = operands.into_iter().find(|&operand| operand != call.into());
            // The order of operations changes, so no flag survives.
            let next =
                factor.map_or(Value::Inst(phi), |factor| body.before(call).binary(op, phi.into(), factor));
            body.add_incoming(phi, block, next);
        }
        cfg::cut_off(body, call);
        let end = cfg::terminator(body, block);
        body.before(end).br(header);
        body.erase(end);
    }
    let Some((op, phi)) = accumulator else { return };
    for ret in body.all_insts().filter(|&inst| body[inst].op == Op::Ret).collect::<Vec<_>>() {
        let result = body[ret].operands[0];
        let total = body.before(ret).binary(op, phi.into(), result);
        body.set_operand(ret, 0, total);
    }
}
