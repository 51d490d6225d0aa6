//! Calls that reuse the caller's place on the stack.

use irhound_ir::{Attr, CastOp, Constant, Inst, Intrinsic, Op, TailKind, Value};

use super::call::Plan;
use super::memory::Pointer;
use super::{Lowered, Lowerer};
use crate::analysis::effects;
use crate::codegen::abi::GroupRole;
use crate::codegen::lir::{Area, Exit, Place};

impl Lowerer<'_> {
    /// Ends the block with a jump to the callee, if `inst` is a call that can be one.
    pub fn try_tail_call(&mut self, inst: Inst) -> Lowered<bool> {
        let data = &self.body[inst];
        if data.op != Op::Call
            || matches!(self.body.as_constant(data.operands[0]), Some(irhound_ir::Constant::Asm(_)))
            || !matches!(data.site().tail, Some(TailKind::Tail | TailKind::MustTail))
            || !self.is_returned(inst)
        {
            return Ok(false);
        }
        let (plan, own) = (self.call_plan(inst)?, self.own_plan()?);
        let is_forced = data.site().tail == Some(TailKind::MustTail);
        if !is_forced && !self.may_jump(inst, &plan, &own) {
            return Ok(false);
        }
        let (callee, mut values) = self.call_operands(inst, &plan)?;
        values.splice(0..0, self.entry.result_address.filter(|_| plan.results.is_none()));
        // The originals of copies may lie in the very area that is about to be overwritten.
        let roles =
            plan.groups.iter().flat_map(|group| std::iter::repeat_n(group.role, group.parts.len().max(1)));
        for (value, role) in values.iter_mut().zip(roles) {
            if let GroupRole::Memory(size) = role {
                let spare = self.scratch_slot(size.into());
                self.copy(Pointer::plain(spare), Pointer::plain(std::mem::replace(value, spare)), size);
            }
        }
        // Arguments that get popped end where the function's own do.
        let offset = own.popped.unwrap_or(0) as i32 - plan.popped.unwrap_or(0) as i32;
        let frame = self.frame_mut();
        frame.headroom = frame.headroom.max(offset.min(0).unsigned_abs());
        let mut call = self.pass(&plan, callee, values, Place { area: Area::Incoming, offset });
        if is_forced && self.function.signature.variadic {
            call.args.extend(self.unnamed_registers(&plan.arguments));
        }
        self.exit(Exit::TailCall(call));
        Ok(true)
    }

    /// Whether nothing follows the call but the return of its result, or of nothing in particular.
    fn is_returned(&self, call: Inst) -> bool {
        let body = self.body;
        let block = self.body.block_of(call);
        // A `tail` call uses no stack object, so these may as well end before it.
        let matters =
            |&inst: &Inst| !matches!(body[inst].op, Op::Phi | Op::Intrinsic(Intrinsic::LifetimeEnd));
        let Some(next) = std::iter::successors(body.next_inst(call), |&it| body.next_inst(it)).find(matters)
        else {
            return false;
        };
        let is_result = |value| {
            value == Value::from(call)
                || matches!(body.as_constant(value), Some(Constant::Undef(_) | Constant::Poison(_)))
        };
        match body[next].op {
            Op::Ret => body[next].operands.iter().all(|&it| is_result(it)),
            Op::Cast(CastOp::Bitcast) => {
                body[next].ty == body[call].ty && is_result(body[next].operands[0]) && self.is_returned(next)
            }
            // Front ends and optimizers give a function one return.
            Op::Br => {
                let to = body[next].blocks[0];
                let arriving = |value: Value| match value.as_inst().filter(|&it| body.block_of(it) == to) {
                    Some(phi) => body[phi].incoming_from(block),
                    None => Some(value),
                };
                body.insts(to).find(matters).is_some_and(|ret| {
                    body[ret].op == Op::Ret
                        && body[ret].operands.iter().all(|&it| arriving(it).is_some_and(is_result))
                })
            }
            _ => false,
        }
    }

    /// Whether a call that is only marked `tail` becomes a jump. Between popping conventions that is promised.
    fn may_jump(&self, call: Inst, plan: &Plan, own: &Plan) -> bool {
        let extends_alike = [Attr::SignExt, Attr::ZeroExt]
            .iter()
            .all(|&it| self.function.attrs.ret.has(it) == self.body[call].site().attrs.ret.has(it));
        let returns_alike =
            extends_alike && plan.passing == own.passing && (plan.results.is_some() || plan.ret == own.ret);
        let has_room = match (plan.popped, own.popped) {
            (Some(_), Some(_)) => true,
            (None, None) => {
                let has_copies = plan.groups.iter().any(|group| group.parts.is_empty());
                self.optimize && !has_copies && plan.arguments.stack_bytes <= own.arguments.stack_bytes
            }
            _ => false,
        };
        returns_alike && has_room && !effects::call_has(self.module, self.body, call, Attr::ReturnsTwice)
    }
}
