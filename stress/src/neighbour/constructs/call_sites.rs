//! Calls that are more than calls: invokes, operand bundles and empty inline assembly.

use std::sync::Arc;

use irhound_ir::{
    Bundle, Clause, Constant, Function, Global, InlineAsm, Inst, LandingPad, Op, Signature, TailKind, Type,
};

use crate::Repertoire;
use crate::neighbour::editor::{Editor, is_number};

const PERSONALITY: &str = "__gxx_personality_v0";

fn pick_call(editor: &mut Editor) -> Option<Inst> {
    let call =
        editor.pick_inst(|data| data.op == Op::Call && data.site().tail != Some(TailKind::MustTail))?;
    let callee = editor.body.direct_callee(call)?;
    (!editor.module[callee].name().starts_with("llvm.")).then_some(call)
}

/// A call gets a handler, which either cleans up and unwinds further, or goes on after the call.
pub(super) fn make_invoke(editor: &mut Editor) -> Option<()> {
    let call = pick_call(editor)?;
    let ty = editor.body[call].ty;
    let catches = (ty == Type::Void || is_number(ty)) && editor.dice.percent(50);
    let seen = editor.pick_available(call, is_number);
    let stand_in = (catches && ty != Type::Void).then(|| editor.constant(ty));
    let head = editor.body.block_of(call);
    let after = editor.body.split_block(editor.body.next_inst(call)?, "returned");
    let handler = editor.body.add_block_after(head, "handler");
    editor.body.erase(editor.body.terminator(head)?);

    let mut data = editor.body[call].clone().with_blocks(&[after, handler]);
    data.op = Op::Invoke;
    data.site_mut().tail = None;
    data.flags = Default::default();
    let invoke = editor.body.at_end(head).insert(data);

    let pad_type = Type::structure([Type::PTR, Type::I32]);
    let end = if catches {
        let any_type = editor.body.constant(Constant::zero(Type::PTR));
        let pad = Op::LandingPad(Arc::new(LandingPad::new(false, vec![Clause::Catch])));
        editor.body.at_end(handler).op(pad, pad_type, &[any_type]);
        editor.body.at_end(handler).br(after)
    } else {
        let pad = Op::LandingPad(Arc::new(LandingPad::new(true, Vec::new())));
        let exception = editor.body.at_end(handler).op(pad, pad_type, &[]);
        editor.body.at_end(handler).op(Op::Resume, Type::Void, &[exception]).as_inst()?
    };
    let mut result = invoke;
    if let Some(stand_in) = stand_in {
        result = editor.body.add_phi(after, ty);
        editor.body.add_incoming(result, head, invoke.into());
        editor.body.add_incoming(result, handler, stand_in);
    }
    editor.body.replace(call, result);
    if let Some(seen) = seen {
        editor.observe(seen, end);
    }

    let personality = editor.module.lookup(PERSONALITY).unwrap_or_else(|| {
        let signature = Signature { variadic: true, ..Signature::new(Type::I32, []) };
        editor.module.add(Global::new(PERSONALITY, Function::declared(signature)))
    });
    editor.header().personality.get_or_insert(Constant::global(personality));
    Some(())
}

/// Back ends know only a few tags, of which this is the one without further rules.
pub(super) fn add_bundle(editor: &mut Editor) -> Option<()> {
    let call = pick_call(editor).filter(|&call| editor.body[call].site().bundles.is_empty())?;
    let callee = editor.module[editor.body.direct_callee(call)?].as_function()?;
    if !callee.attrs.function.is_empty() {
        return None;
    }
    let value = editor.pick_available(call, |ty| matches!(ty, Type::I32 | Type::PTR))?;
    editor.body.update(call, |data| {
        data.operands.push(value);
        data.site_mut().bundles.push(Bundle::new("deopt", 1));
    });
    Some(())
}

/// `asm volatile("" ::: "memory")`, or `asm("" : "+r"(x))`, which hides a value from the optimizer.
pub(super) fn add_barrier(editor: &mut Editor) -> Option<()> {
    let empty = |constraints: &str| Constant::Asm(Arc::new(InlineAsm::new(&["sideeffect"], "", constraints)));
    let is_rich = editor.repertoire == Repertoire::Full;
    let register = Type::Int(editor.module.layout.pointer_bits(0));
    let slot = editor.pick_slot(|_, ty| {
        matches!(ty, Type::I32 | Type::PTR) || is_rich && [Type::I8, Type::I16, register].contains(&ty)
    })?;
    let place = editor.place_of(slot);
    let value = editor.value_in(slot);
    if editor.dice.percent(50) {
        let input = if is_rich { editor.dice.pick(&["r", "r", "ri", "rm", "m"]) } else { "r" };
        let callee = editor.body.constant(empty(&format!("{input},~{{memory}}")));
        editor.body.before(place).call(Type::Void, callee, &[value]);
    } else {
        let callee = editor.body.constant(empty("=r,0"));
        let ty = editor.body.ty(value);
        let hidden = editor.body.before(place).call(ty, callee, &[value]);
        editor.fill(slot, hidden.into());
    }
    Some(())
}
