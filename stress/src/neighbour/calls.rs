//! Edits that put a call between a value and its use, for the passes that look across functions.

use irhound_ir::{
    Attr, Body, CallSite, Constant, Function, Global, Linkage, Op, Position, TailKind, Type, Value,
};

use super::copy::{Images, Run};
use super::editor::{Editor, is_number};

/// Adds a function, mostly one whose callers the compiler knows, and gives its address.
fn define(editor: &mut Editor, mut function: Function) -> Value {
    if editor.dice.percent(40) && !function.attrs.function.has(Attr::AlwaysInline) {
        function.attrs.function.insert(Attr::NoInline);
    }
    let linkage = if editor.dice.percent(80) { Linkage::Internal } else { Linkage::External };
    let id = editor.module.add(Global::new("part", function).with_linkage(linkage));
    editor.body.constant(Constant::global(id))
}

/// A run of instructions becomes a function. One of its constants may become an argument.
pub(super) fn outline(editor: &mut Editor) -> Option<()> {
    let run = Run::pick(editor)?;
    let result = match run.outputs(&editor.body)[..] {
        [] => None,
        [only] => Some(only),
        _ => return None,
    };
    let mut args = run.inputs(&editor.body);
    let slots = editor.slots().filter(|slot| run.insts.contains(&slot.inst));
    let constants: Vec<_> =
        slots.map(|slot| editor.value_in(slot)).filter(|value| value.is_const()).collect();
    args.extend(editor.dice.pick_any(&constants).filter(|_| editor.dice.percent(40)));

    let params: Vec<_> = args.iter().map(|&arg| editor.body.ty(arg)).collect();
    let mut body = Body::new(&params);
    let block = body.add_block("entry");
    let mut images = Images { values: args.iter().copied().zip(body.args()).collect(), ..Images::default() };
    let positions: Vec<_> = run.insts.iter().map(|&inst| (inst, Position::End(block))).collect();
    images.copy(&editor.body, &positions, &mut body);
    body.at_end(block).ret(result.map(|result| images.values[&result]));

    let ret = result.map_or(Type::Void, |result| editor.body.ty(result));
    let callee = define(editor, Function::new(ret, body));
    let call = editor.body.before(run.end).call(ret, callee, &args);
    if let Some(result) = result {
        editor.body.replace_uses(result, call);
    }
    for &inst in run.insts.iter().rev() {
        editor.body.erase(inst);
    }
    Some(())
}

/// The whole function moves behind a wrapper that passes its arguments on, one of them perhaps changed.
pub(super) fn forward(editor: &mut Editor) -> Option<()> {
    let mut inner = editor.header().clone();
    let has_identity = !editor.module[editor.function].metadata.is_empty()
        || editor.body.blocks().any(|block| editor.body.is_address_taken(block));
    if inner.signature.variadic || has_identity {
        return None;
    }
    let (ret, params) = (inner.signature.ret, inner.signature.params.clone());
    let mut site = CallSite::new(inner.conv, inner.attrs.clone());
    site.attrs.function = Default::default();
    let takes_copy = inner.attrs.params.iter().any(|set| set.typed(irhound_ir::TypeAttr::ByVal).is_some());
    site.tail = (!takes_copy && editor.dice.percent(40)).then_some(TailKind::Tail);
    let known = editor.known_numbers();
    inner.body = Some(Box::new(std::mem::replace(&mut editor.body, Body::new(&params))));

    let block = editor.body.add_block("entry");
    let callee = define(editor, inner);
    let mut args: Vec<_> = editor.body.args().collect();
    let changed = editor.dice.below(2 * args.len());
    if let Some(&ty) = params.get(changed).filter(|&&ty| is_number(ty)) {
        let constant = editor.constant_among(&known, ty);
        args[changed] = editor.body.constant(constant);
    }
    let call = editor.body.at_end(block).call(ret, callee, &args);
    editor.body.update(call, |data| *data.site_mut() = site);
    editor.body.at_end(block).ret((ret != Type::Void).then_some(call.into()));
    Some(())
}

/// A second call of a function, with one argument changed, so that what holds at one call no longer holds at all.
pub(super) fn repeat_call(editor: &mut Editor) -> Option<()> {
    let call =
        editor.pick_inst(|data| data.op == Op::Call && data.site().tail != Some(TailKind::MustTail))?;
    let again = editor.body.insert(Position::Before(call), editor.body[call].clone());
    let slots: Vec<_> = editor.slots().filter(|slot| slot.inst == again).collect();
    if let Some(slot) = editor.dice.pick_any(&slots) {
        let other = editor.operand(editor.body.ty(editor.value_in(slot)), again);
        editor.fill(slot, other);
    }
    if super::editor::is_usual(editor.body.ty(again)) {
        editor.observe(again.into(), call);
    }
    Some(())
}
