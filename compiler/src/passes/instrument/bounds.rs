//! `bounds-checking`: stops the program before an access that leaves an object of known size.
//!
//! ```text
//! %p = getelementptr i32, ptr @ten, i64 %i    =>    trap unless 4 * %i <= 40 - 4
//! store i32 0, ptr %p                               store i32 0, ptr %p
//! ```
//!
//! The object must be visible within the function. Volatile accesses may go anywhere, and are not checked.

mod extents;

use irhound_ir::{Attr, BinOp, Inst, IntPredicate, Intrinsic, Type};

use self::extents::{Extent, Origins};
use super::touches::{Length, Touch, touches};
use super::{Editor, Then, takes_instrumentation, withdraw_promises};
use crate::analysis::{DomTree, Preserved};
use crate::pipeline::{FunctionContext, Parameters, Pass};

const RULE: &str = "check_bounds";

/// The parameters that choose a function of UBSan's runtime instead of a trap.
const HANDLERS: [(&str, &str, Then); 4] = [
    ("rt", "__ubsan_handle_local_out_of_bounds", Then::Rejoin),
    ("rt-abort", "__ubsan_handle_local_out_of_bounds_abort", Then::Stop),
    ("min-rt", "__ubsan_handle_local_out_of_bounds_minimal", Then::Rejoin),
    ("min-rt-abort", "__ubsan_handle_local_out_of_bounds_minimal_abort", Then::Stop),
];

pub fn pass() -> Pass {
    Pass::function("bounds-checking", run)
        .with_parameters(&["trap|rt|rt-abort|min-rt|min-rt-abort", "merge"])
        .with_rules([RULE])
        .required()
}

fn run(cx: &mut FunctionContext) -> Preserved {
    if cx.has(Attr::NoSanitizeBounds) || !takes_instrumentation(cx.code()) {
        return Preserved::ALL;
    }
    let dominators = cx.analysis::<DomTree>();
    let code = cx.code();
    let reachable: Vec<_> =
        dominators.reverse_postorder().iter().flat_map(|&it| code.body.insts(it)).collect();
    let mut checks: Vec<_> = reachable.iter().flat_map(|&inst| touches(code, inst)).collect();
    checks.retain(|touch| {
        matches!(touch.length, Length::Fixed(_) | Length::Variable(_))
            && !touch.is_volatile
            && touch.proven_within(code).is_none()
    });
    let origins = Origins::trace(code, cx.library, &dominators, checks.iter().map(|touch| touch.address));
    checks.retain(|touch| origins.knows(touch.address) && cx.gate.allows(RULE));
    if checks.is_empty() {
        return Preserved::ALL;
    }

    withdraw_promises(&mut cx.module.function_mut(cx.id).attrs.function);
    let editor = &mut Editor::new(cx.module, cx.body, cx.id);
    editor.gather_slots();
    let extents = origins.measure(editor, &reachable, checks.iter().map(|touch| touch.address));
    for touch in checks.iter().rev() {
        check(editor, touch, extents[&touch.address], cx.parameters);
    }
    Preserved::NONE
}

fn check(editor: &mut Editor, touch: &Touch, Extent { size, offset }: Extent, parameters: &Parameters) {
    let length = match touch.length {
        Length::Fixed(length) => editor.number(length),
        Length::Variable(length) => editor.as_word(touch.inst, length),
        _ => unreachable!("masked accesses were left out"),
    };
    let mut builder = editor.body.before(touch.inst);
    // Read as unsigned, an offset before the object is beyond its end.
    let starts_outside = builder.icmp(IntPredicate::Ugt, offset, size);
    let room = builder.binary(BinOp::Sub, size, offset);
    let ends_outside = builder.icmp(IntPredicate::Ugt, length, room);
    let mut is_bad = builder.binary(BinOp::Or, starts_outside, ends_outside);
    if !length.is_const() {
        // A `select`, because the offset of an empty range may be poison.
        let is_empty = builder.icmp_imm(IntPredicate::Eq, length, 0);
        let fine = builder.int(Type::I1, 0);
        is_bad = builder.select(is_empty, fine, is_bad);
    }
    let handler = HANDLERS.iter().find(|(parameter, ..)| parameters.switch(parameter) == Some(true));
    let then = handler.map_or(Then::Stop, |&(.., then)| then);
    let end = editor.branch_off_rarely(touch.inst, is_bad, then);
    let may_merge = parameters.switch("merge") == Some(true);
    let call = match handler {
        Some((_, name, _)) => editor.call(end, name, Type::Void, &[]),
        None => trap(editor, end, may_merge),
    };
    for (attr, applies) in
        [(Attr::NoUnwind, true), (Attr::NoReturn, then == Then::Stop), (Attr::NoMerge, !may_merge)]
    {
        if applies {
            editor.mark_call(call, attr);
        }
    }
}

/// Back ends may merge equal traps, so one that should keep its own address gets a number.
fn trap(editor: &mut Editor, before: Inst, may_merge: bool) -> Inst {
    let number = editor.body.int(Type::I8, editor.body.block_capacity() as i128);
    let (intrinsic, args) =
        if may_merge { (Intrinsic::Trap, None) } else { (Intrinsic::UbsanTrap, Some(number)) };
    let call = editor.body.before(before).intrinsic(intrinsic, Type::Void, args.as_slice());
    call.as_inst().expect("the builder folds nothing")
}
