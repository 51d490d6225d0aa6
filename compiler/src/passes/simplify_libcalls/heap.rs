//! Rules for `malloc` and its kin.

use irhound_ir::{Constant, IntPredicate, Op, Value};

use super::Call;
use crate::analysis::alias::{Source, Transfer};
use crate::analysis::library::Routine;

/// An object that is only written, tested for null and freed need not exist.
pub(super) fn unread_allocation(call: &mut Call) -> Option<()> {
    if !matches!(call.routine, Routine::Malloc | Routine::Calloc) {
        return None;
    }
    let code = call.code();
    let mut pointers = vec![call.inst];
    let (mut doomed, mut tests) = (Vec::new(), Vec::new());
    while let Some(inst) = pointers.pop() {
        doomed.push(inst);
        let pointer = Value::Inst(inst);
        for &user in code.body.users(inst) {
            let data = &code.body[user];
            match data.op {
                Op::Gep(_) if data.ty.is_ptr() => pointers.push(user),
                Op::Store(ref access) if access.is_plain() && data.operands[0] != pointer => {
                    doomed.push(user)
                }
                Op::ICmp(predicate)
                    if predicate.is_equality()
                        && inst == call.inst
                        && code.constant(data.operands[1]).is_some_and(Constant::is_zero) =>
                {
                    tests.push((user, predicate == IntPredicate::Ne))
                }
                _ if call.cx.library.called(code, user) == Some(Routine::Free) => doomed.push(user),
                _ => match Transfer::of(code.body, user)?.source {
                    Source::Memory(source) if source == pointer => return None,
                    _ => doomed.push(user),
                },
            }
        }
    }
    call.permit()?;
    for (test, truth) in tests {
        let truth = call.cx.body.constant(Constant::bool(truth));
        call.cx.body.replace(test, truth);
    }
    for inst in doomed.into_iter().rev() {
        call.cx.body.erase(inst);
    }
    Some(())
}
