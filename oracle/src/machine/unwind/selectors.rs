//! The interpreter and a back end give the types of exceptions different numbers. Their runs can be compared only if
//! the program does no more with those selectors than C++ does.

use irhound_ir::{Body, Inst, IntPredicate, Module, Op, Type, Value};
use rustc_hash::FxHashSet;

fn is_source(module: &Module, body: &Body, inst: Inst) -> bool {
    let asks_for_selector =
        || body.direct_callee(inst).is_some_and(|id| module[id].name().starts_with("llvm.eh.typeid.for"));
    matches!(body[inst].op, Op::LandingPad(_)) || body[inst].op == Op::Call && asks_for_selector()
}

/// The loads of a variable on the stack that is only loaded and stored whole.
fn loads_of_local(body: &Body, pointer: Value) -> Option<Vec<Inst>> {
    let is_access = |&user: &Inst| match body[user].op {
        Op::Load(_) => true,
        Op::Store(_) => body[user].operands[0] != pointer,
        _ => false,
    };
    let users = body.users(pointer);
    let is_local = matches!(body.def(pointer)?.op, Op::Alloca(_)) && users.iter().all(is_access);
    is_local.then(|| users.iter().copied().filter(|&user| matches!(body[user].op, Op::Load(_))).collect())
}

pub(crate) fn shows_selectors(module: &Module, body: &Body) -> bool {
    let mut pending: Vec<Inst> = body.all_insts().filter(|&inst| is_source(module, body, inst)).collect();
    let usual = Type::structure([Type::PTR, Type::I32]);
    if pending.iter().any(|&inst| matches!(body[inst].op, Op::LandingPad(_)) && body[inst].ty != usual) {
        return true;
    }
    let mut holders = FxHashSet::default();
    let mut comparisons = Vec::new();
    while let Some(holder) = pending.pop() {
        if !holders.insert(Value::from(holder)) {
            continue;
        }
        for &user in body.users(holder) {
            match &body[user].op {
                Op::Resume => {}
                Op::ExtractValue(_) if body[user].ty.is_ptr() => {}
                Op::ExtractValue(_) | Op::InsertValue(_) | Op::Phi | Op::Select | Op::Freeze => {
                    pending.push(user)
                }
                Op::ICmp(predicate) => comparisons.push((*predicate, &body[user].operands)),
                Op::Store(_) => match loads_of_local(body, body[user].operands[1]) {
                    Some(loads) => pending.extend(loads),
                    None => return true,
                },
                _ => return true,
            }
        }
    }
    // Both agree on which selectors are equal, and on their signs.
    !comparisons.iter().all(|(predicate, operands)| {
        let is_equality = matches!(predicate, IntPredicate::Eq | IntPredicate::Ne);
        is_equality && operands.iter().all(|operand| holders.contains(operand))
            || body.as_constant(operands[1]).is_some_and(|constant| constant.is_zero())
    })
}
