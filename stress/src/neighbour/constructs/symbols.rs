//! What the linker and the loader do with a module: linkages, thread-local variables and constructors.

use irhound_ir::{Body, Constant, Function, Global, GlobalId, Linkage, ThreadLocal, Type, Variable};

use crate::neighbour::editor::{Editor, is_number};

fn pick_definition(editor: &mut Editor, test: impl Fn(&Global) -> bool) -> Option<GlobalId> {
    let is_own = |global: &Global| global.name() != crate::ENTRY && !global.name().starts_with("llvm.");
    let fitting = editor.module.globals().filter(|(_, it)| !it.is_declaration() && is_own(it) && test(it));
    let fitting: Vec<_> = fitting.map(|(id, _)| id).collect();
    editor.dice.pick_any(&fitting)
}

fn is_writable(global: &Global) -> bool {
    global.as_variable().is_some_and(|variable| !variable.constant)
}

pub(super) fn make_thread_local(editor: &mut Editor) -> Option<()> {
    let id = pick_definition(editor, is_writable)?;
    // No initializer can hold such an address.
    let mut is_in_data = false;
    for (_, global) in editor.module.globals().filter(|(_, global)| global.as_function().is_none()) {
        global.for_each_reference(&mut |other| is_in_data |= other == id);
    }
    if is_in_data {
        return None;
    }
    editor.module[id].thread_local = Some(editor.dice.pick(ThreadLocal::ALL));
    Some(())
}

pub(super) fn change_linkage(editor: &mut Editor) -> Option<()> {
    use Linkage::*;
    let id = pick_definition(editor, |global| global.comdat.is_none())?;
    let linkages = [Weak, WeakOdr, LinkOnce, LinkOnceOdr, AvailableExternally];
    let count = if is_writable(&editor.module[id]) { 4 } else { 5 };
    editor.module[id].linkage = editor.dice.pick(&linkages[..count]);
    editor.module[id].dso_local = false;
    Some(())
}

/// A constructor or destructor that calls one of the module's functions, or stores to one of its variables.
pub(super) fn add_constructor(editor: &mut Editor) -> Option<()> {
    let list = editor.dice.pick(&["llvm.global_ctors", "llvm.global_ctors", "llvm.global_dtors"]);
    if editor.module.lookup(list).is_some() {
        return None;
    }
    let known = editor.known_numbers();
    let mut body = Body::new(&[]);
    let block = body.add_block("entry");
    if let Some(id) = pick_definition(editor, is_writable) {
        let variable = editor.module[id].as_variable()?;
        let ty = variable.ty.member(0).unwrap_or(variable.ty);
        if is_number(ty) {
            let value = body.constant(editor.constant_among(&known, ty));
            let address = body.constant(editor.module.address_of(id));
            body.at_end(block).store(value, address, Default::default());
        }
    }
    let signature = editor.header().signature.clone();
    let is_plain = editor.header().conv == Default::default() && !signature.variadic;
    if is_plain && signature.params.iter().all(|&ty| is_number(ty)) && is_number(signature.ret) {
        let args: Vec<_> =
            signature.params.iter().map(|&ty| body.constant(editor.constant_among(&known, ty))).collect();
        let callee = body.constant(Constant::global(editor.function));
        let result = body.at_end(block).call(signature.ret, callee, &args);
        let kept = editor.module.add(Global::new("early", Variable::new(Constant::zero(signature.ret))));
        let kept = body.constant(Constant::global(kept));
        body.at_end(block).store(result.into(), kept, editor.module.layout.abi_align(signature.ret));
    }
    if body.inst_count() == 0 {
        return None;
    }
    body.at_end(block).ret(None);
    let function = Global::new("setup", Function::new(Type::Void, body)).with_linkage(Linkage::Internal);
    let address = Constant::global(editor.module.add(function));
    let entry_type = Type::structure([Type::I32, Type::PTR, Type::PTR]);
    let entry = Constant::aggregate(
        entry_type,
        vec![Constant::int(Type::I32, 65535), address, Constant::zero(Type::PTR)],
    );
    let entries = Variable::new(Constant::aggregate(Type::array(entry_type, 1), vec![entry]));
    editor.module.add(Global::new(list, entries).with_linkage(Linkage::Appending));
    Some(())
}
