//! Tells the runtime of a function's start, and of each way out of it.

use std::sync::Arc;

use irhound_ir::{Attr, Block, Flags, Function, Global, Inst, LandingPad, Op, Signature, TailKind, Type};

use crate::analysis::effects;
use crate::passes::instrument::{Editor, exits};

/// The personality that runs cleanups and catches nothing, for a function that has none.
const PERSONALITY: &str = "__gcc_personality_v0";

pub(super) fn trace(editor: &mut Editor, start: Inst, handles_exceptions: bool) {
    if handles_exceptions {
        catch_all_unwinding(editor, start);
    }
    let level = editor.body.int(Type::I32, 0);
    let caller = editor.call(start, "llvm.returnaddress", Type::PTR, &[level]);
    let entry = editor.call(start, "__tsan_func_entry", Type::Void, &[caller.into()]);
    editor.mark_call(entry, Attr::NoUnwind);
    for exit in exits(editor) {
        let call = editor.call(exit, "__tsan_func_exit", Type::Void, &[]);
        editor.mark_call(call, Attr::NoUnwind);
    }
}

/// Sends the exceptions of plain calls through a `resume`. The front end's own pads are left as they are.
fn catch_all_unwinding(editor: &mut Editor, start: Inst) {
    let (module, body) = (&*editor.module, &*editor.body);
    if module.function(editor.id).attrs.function.has(Attr::NoUnwind) {
        return;
    }
    let may_unwind = |&inst: &Inst| {
        body[inst].op == Op::Call
            && body[inst].site().tail != Some(TailKind::MustTail)
            && !editor.calls_machine(inst)
            && !effects::call_has(module, body, inst, Attr::NoUnwind)
    };
    let calls: Vec<_> = body.all_insts().filter(may_unwind).collect();
    // All pads of a function have one type.
    let pad = body.all_insts().find(|&inst| matches!(body[inst].op, Op::LandingPad(_)));
    let pad_type = pad.map_or(Type::structure([Type::PTR, Type::I32]), |pad| body.ty(pad));
    if !calls.is_empty() {
        let cleanup = add_cleanup(editor, pad_type, start);
        for call in calls.into_iter().rev() {
            let next = editor.body.next_inst(call).expect("a call ends no block");
            let rest = editor.body.split_block(next, "");
            let jump = editor.body.next_inst(call).expect("the split has left a branch");
            editor.body.erase(jump);
            let mut invoke = editor.body[call].clone().with_blocks(&[rest, cleanup]);
            invoke.op = Op::Invoke;
            invoke.flags = Flags::NONE;
            invoke.site_mut().tail = None;
            editor.body.redefine(call, invoke);
        }
    }
}

fn add_cleanup(editor: &mut Editor, pad_type: Type, start: Inst) -> Block {
    let module = &mut *editor.module;
    if module.function(editor.id).personality.is_none() {
        let declaration = Function::declared(Signature { variadic: true, ..Signature::new(Type::I32, []) });
        let id =
            module.lookup(PERSONALITY).unwrap_or_else(|| module.add(Global::new(PERSONALITY, declaration)));
        module.function_mut(editor.id).personality = Some(module.address_of(id));
    }
    let location = editor.body[start].location;
    let cleanup = editor.body.add_block("tsan_cleanup");
    let mut builder = editor.body.at_end(cleanup);
    builder.location = location;
    let exception = builder.op(Op::LandingPad(Arc::new(LandingPad::new(true, Vec::new()))), pad_type, &[]);
    builder.op(Op::Resume, Type::Void, &[exception]);
    cleanup
}
