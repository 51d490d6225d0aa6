//! How far an address, or any sum of counters and invariants, moves in each iteration.

use irhound_ir::{BinOp, CastOp, Flags, Inst, Op, Type, Value};

use super::Evolution;
use crate::analysis::pointer::Base;

const MAX_DEPTH: u32 = 8;
const EXACT: Flags = Flags::NSW.union(Flags::NUW);

#[derive(Clone, Copy)]
struct Motion {
    step: i64,
    /// The readings, `nsw` and `nuw`, in which the value moves by exactly `step` and not only modulo its width.
    exact: Flags,
}

impl Evolution<'_> {
    /// The constant by which an integer or pointer grows from one iteration to the next, modulo its width.
    pub fn stride(self, value: Value) -> Option<i64> {
        Some(self.motion(value, MAX_DEPTH)?.step)
    }

    fn motion(self, value: Value, depth: u32) -> Option<Motion> {
        let code = self.code;
        if self.loops.is_invariant(code.body, self.id, value) {
            return Some(Motion { step: 0, exact: EXACT });
        }
        let inst = value.as_inst()?;
        let depth = depth.checked_sub(1)?;
        let data = &code.body[inst];
        if !(data.ty == Type::PTR || matches!(data.ty, Type::Int(..=64))) {
            return None;
        }
        let operand = |index: usize| self.motion(data.operands[index], depth);
        let flags = if data.flags.contains(Flags::DISJOINT) { EXACT } else { data.flags & EXACT };
        let (step, exact) = match data.op {
            Op::Phi => return self.phi_motion(inst),
            Op::Binary(op @ (BinOp::Add | BinOp::Sub | BinOp::Or)) if op != BinOp::Or || flags == EXACT => {
                let (a, b) = (operand(0)?, operand(1)?);
                let step =
                    if op == BinOp::Sub { a.step.checked_sub(b.step) } else { a.step.checked_add(b.step) };
                (step?, a.exact & b.exact & flags)
            }
            Op::Binary(op @ (BinOp::Mul | BinOp::Shl)) => {
                let moving = operand(0)?;
                let right = code.int(data.operands[1])?;
                let factor = match op {
                    BinOp::Mul => right.to_i64()?,
                    _ => 2_i64.checked_pow(right.to_shift_amount()?)?,
                };
                (
                    moving.step.checked_mul(factor)?,
                    moving.exact & if factor < 0 { flags - Flags::NUW } else { flags },
                )
            }
            Op::Cast(CastOp::Trunc) => (operand(0)?.step, Flags::NONE),
            Op::Cast(CastOp::SExt) => {
                (operand(0).filter(|it| it.exact.contains(Flags::NSW))?.step, Flags::NSW)
            }
            Op::Cast(CastOp::ZExt) => {
                let enough = if data.flags.contains(Flags::NNEG) { EXACT } else { Flags::NUW };
                (operand(0).filter(|it| it.exact.intersects(enough))?.step, EXACT)
            }
            Op::Gep(_) => (self.address_step(value, depth)?, Flags::NONE),
            _ => return None,
        };
        Some(Motion { step, exact })
    }

    fn phi_motion(self, phi: Inst) -> Option<Motion> {
        let code = self.code;
        let data = &self.code.body[phi];
        if data.ty.is_ptr() {
            if code.body.block_of(phi) != self.loops[self.id].header() {
                return None;
            }
            let next = code.pointer(data.incoming_from(self.latch)?);
            let is_steady = next.base == Base::Value(phi.into()) && next.terms.is_empty();
            return is_steady.then_some(Motion { step: next.offset, exact: Flags::NONE });
        }
        let counter = self.recurrence(phi.into())?;
        let step = counter.step.to_i64()?;
        let flags = counter.increment.map_or(Flags::NONE, |it| code.body[it].flags);
        Some(Motion { step, exact: if step < 0 { flags - Flags::NUW } else { flags } })
    }

    fn address_step(self, address: Value, depth: u32) -> Option<i64> {
        let pointer = self.code.pointer(address);
        let index_bits = self.code.module.layout.index_bits(0);
        let base = match pointer.base {
            Base::Value(base) => self.motion(Some(base).filter(|&it| it != address)?, depth)?.step,
            Base::Global(_) => 0,
        };
        pointer.terms.iter().try_fold(base, |sum, &(index, scale)| {
            // A narrow index is sign-extended.
            let is_linear =
                |it: &Motion| self.code.width_of(index) >= index_bits || it.exact.contains(Flags::NSW);
            sum.checked_add(self.motion(index, depth).filter(is_linear)?.step.checked_mul(scale)?)
        })
    }
}
