//! Addresses, stores and memory intrinsics.

use irhound_ir::{Constant, Flags, Inst, Intrinsic, Op, Type, Value};

use crate::apint::{ApInt, Signedness};
use crate::fold;
use crate::passes::peephole::expr::operation;
use crate::passes::peephole::{Expr, Kind, Rewrite, Row, Site, when};

rules! {
    Gep => [gep_to_byte_offset, repeated_gep];
    Store | IntrinsicCall => [write_to_unread_slot];
    IntrinsicCall => [empty_transfer];
}

/// How many users of a stack slot are looked at to see that none reads it.
const MAX_SLOT_USERS: usize = 32;

/// The base and the distance of a scalar `getelementptr` with constant indices.
fn constant_step(s: &Site, pointer: Value) -> Option<(Value, ApInt)> {
    let gep = s.body.def(pointer)?;
    let Op::Gep(element) = gep.op else { return None };
    let indices = gep.operands[1..].iter().map(|&index| s.int(index));
    Some((gep.operands[0], fold::gep_offset(&s.module.layout, element, gep.ty, indices)?))
}

fn byte_step(s: &Site, base: Value, offset: ApInt, flags: Flags) -> Expr {
    operation(Op::Gep(Type::I8), s.ty, vec![base.into(), Constant::from(offset).into()]).with(flags)
}

/// Constant indices become one offset in bytes. If each partial sum was in bounds, the total is.
fn gep_to_byte_offset(s: &Site) -> Option<Expr> {
    when(s.data.op != Op::Gep(Type::I8))?;
    let (base, offset) = constant_step(s, s.root())?;
    Some(byte_step(s, base, offset, s.flags & Flags::INBOUNDS))
}

/// Two constant steps are one. If both stay in bounds, so does their sum.
fn repeated_gep(s: &Site) -> Option<Expr> {
    let ((base, first), (_, second)) = (constant_step(s, s.x)?, constant_step(s, s.root())?);
    let total = first.checked_add(&second, Signedness::Signed)?;
    Some(byte_step(s, base, total, s.flags & s.flags_of(s.x) & Flags::INBOUNDS))
}

/// The memory that an instruction overwrites or marks, if it does nothing else.
fn written_address(s: &Site, inst: Inst) -> Option<Value> {
    let data = &s.body[inst];
    match &data.op {
        Op::Store(access) if access.is_plain() => Some(data.operands[1]),
        Op::Intrinsic(Intrinsic::LifetimeStart | Intrinsic::LifetimeEnd) => data.args().last().copied(),
        Op::Intrinsic(Intrinsic::MemSet | Intrinsic::MemCpy | Intrinsic::MemMove) => {
            s.is_zero(data.operands[3]).then_some(data.operands[0])
        }
        _ => None,
    }
}

/// Writes to a stack slot that nothing reads can go. Its lifetime markers go last, since writes rely on them.
fn write_to_unread_slot(s: &Site) -> Option<Rewrite> {
    let slot =
        written_address(s, s.inst).filter(|&it| s.def_if(it, |op| matches!(op, Op::Alloca(_))).is_some())?;
    let users = Some(s.body.users(slot)).filter(|users| users.len() <= MAX_SLOT_USERS)?;
    let is_marker = |inst: Inst| {
        matches!(s.body[inst].op, Op::Intrinsic(Intrinsic::LifetimeStart | Intrinsic::LifetimeEnd))
    };
    let only_writes = |&user: &Inst| {
        written_address(s, user) == Some(slot)
            && s.body[user].operands.iter().filter(|&&it| it == slot).count() == 1
    };
    when(users.iter().all(only_writes))?;
    (!is_marker(s.inst) || users.iter().all(|&user| is_marker(user))).then_some(Rewrite::Erase)
}

/// Copying or setting no bytes does nothing.
fn empty_transfer(s: &Site) -> Option<Rewrite> {
    when(matches!(s.callee()?, Intrinsic::MemSet | Intrinsic::MemCpy | Intrinsic::MemMove))?;
    (s.is_zero(s.data.operands[2]) && s.is_zero(s.data.operands[3])).then_some(Rewrite::Erase)
}
