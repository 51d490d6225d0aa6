//! Recognizes instructions that compute the same value, and merges them.

use irhound_ir::{Attr, Body, Flags, Inst, Op, TailKind, Type, Value};
use smallvec::SmallVec;

use crate::analysis::predicate::Predicate;
use crate::analysis::{Code, effects};

/// An operation on operands, without its promises.
#[derive(PartialEq, Eq, Hash)]
pub struct Expression(Op, Type, SmallVec<[Value; 3]>);

impl Expression {
    /// For a computation, or a call that at most reads memory. Two calls must also have equal call sites.
    pub fn of(code: Code, inst: Inst) -> Option<Self> {
        let data = &code.body[inst];
        if !(effects::is_computation(&data.op)
            || matches!(data.op, Op::Call) && is_repeatable_call(code, inst))
        {
            return None;
        }
        let mut op = data.op.clone();
        let mut operands = SmallVec::<[_; 3]>::from_slice(&data.operands);
        match &mut op {
            Op::Binary(op) if op.is_commutative() && operands[0] > operands[1] => operands.swap(0, 1),
            Op::ICmp(predicate) if operands[0] > operands[1] => {
                *predicate = predicate.swapped();
                operands.swap(0, 1);
            }
            _ => {}
        }
        Some(Self(op, data.ty, operands))
    }
}

/// Whether the call gives the same result for as long as memory stays the same, and does nothing else.
pub fn is_repeatable_call(Code { module, body, .. }: Code, call: Inst) -> bool {
    let special = [Attr::Convergent, Attr::StrictFp, Attr::NoMerge, Attr::ReturnsTwice];
    !effects::memory_access(module, body, call).writes()
        && !special.into_iter().any(|attr| effects::call_has(module, body, call, attr))
        && !effects::call_attributes(module, body, call).any(|attrs| attrs.ret.has(Attr::NoAlias))
        && body[call].site().tail != Some(TailKind::MustTail)
        && !matches!(body[call].ty, Type::Void | Type::Token)
}

/// `kept` is about to serve the users of `other` too, so its result can promise only what both did.
pub fn share_promises(body: &mut Body, kept: Inst, other: Inst) {
    body.set_flags(kept, common_flags(body[kept].flags, body[other].flags));
    let theirs = body[other].metadata.clone();
    if !body[kept].metadata.is_empty() && body[kept].metadata != theirs {
        body.metadata_mut(kept).retain(|kind, node| theirs.get(kind) == Some(node));
    }
}

/// `inbounds` implies `nusw` without the flag being set.
fn common_flags(a: Flags, b: Flags) -> Flags {
    let has_nusw = |flags: Flags| flags.intersects(Flags::INBOUNDS | Flags::NUSW);
    let keeps_nusw = has_nusw(a) && has_nusw(b) && !(a & b).contains(Flags::INBOUNDS);
    a & b | if keeps_nusw { Flags::NUSW } else { Flags::NONE }
}
