//! Edits of what the code promises: flags, attributes, metadata, assumptions and linkage.

use std::mem::discriminant;

use irhound_ir::{
    Align, Attr, AttrList, AttrSet, Attribute, Constant, Flags, FpClass, Inst, IntConst, Intrinsic, Linkage,
    Location, MdId, MdNode, MemoryEffects, Metadata, ModRef, Op, Type, UnnamedAddr,
};

use super::editor::Editor;

/// The others leave a float result open, so that little can be checked.
const EXACT_FLAGS: Flags = Flags::POISON.union(Flags::NSZ);

fn set_flags(editor: &mut Editor, inst: Inst, mut flags: Flags) {
    let data = &editor.body[inst];
    if flags.contains(Flags::INBOUNDS) {
        flags |= Flags::NUSW;
    }
    editor.body.set_flags(inst, flags & editor.dialect.flags(&data.op, data.ty));
}

fn pick_flag(editor: &mut Editor) -> Option<(Inst, Flags)> {
    let dialect = editor.dialect;
    let inst = editor.pick_inst(|data| !dialect.flags(&data.op, data.ty).is_empty())?;
    let allowed = dialect.flags(&editor.body[inst].op, editor.body[inst].ty);
    let wanted = if editor.dice.percent(12) { allowed } else { allowed & EXACT_FLAGS };
    let choices: Vec<_> = wanted.iter().collect();
    Some((inst, editor.dice.pick_any(&choices)?))
}

pub(super) fn toggle_flag(editor: &mut Editor) -> Option<()> {
    let (inst, flag) = pick_flag(editor)?;
    set_flags(editor, inst, editor.body[inst].flags ^ flag);
    Some(())
}

/// Many rewrites need a flag on every instruction that they match.
pub(super) fn set_flags_throughout(editor: &mut Editor) -> Option<()> {
    let (_, flag) = pick_flag(editor)?;
    let added = match editor.dice.below(8) {
        0 => Flags::FAST,
        1 => Flags::REASSOC | Flags::NSZ,
        2 => EXACT_FLAGS,
        _ => flag,
    };
    for inst in editor.body.all_insts().collect::<Vec<_>>() {
        set_flags(editor, inst, editor.body[inst].flags | added);
    }
    Some(())
}

fn range(editor: &mut Editor, width: u32) -> Option<(IntConst, IntConst)> {
    let known = editor.known_numbers();
    let mut bound = || known.relative(Type::Int(width), editor.dice).as_int().cloned();
    let (low, high) = (bound()?, bound()?);
    let low = if editor.dice.percent(50) { IntConst::new(width, editor.dice.below(2) as u128) } else { low };
    (low != high).then_some((low, high))
}

fn any_align(editor: &mut Editor) -> Align {
    Align::of(1 << editor.dice.below(6))
}

/// What may be promised of any value of the type.
fn value_promise(editor: &mut Editor, ty: Type) -> Option<Attribute> {
    if editor.dice.percent(30) {
        return (ty != Type::Void).then_some(Attr::NoUndef.into());
    }
    let bytes = editor.dice.pick(&[1, 2, 4, 8, 16, 64]);
    match ty.scalar() {
        Type::Int(width) => range(editor, width).map(|(low, high)| Attribute::Range(low, high)),
        Type::Float(_) => {
            // NaNs, infinities, zeros, subnormals, each sign, and any mixture.
            let any = editor.dice.below(1022) as u16 + 1;
            let classes =
                editor.dice.pick(&[0x003, 0x204, 0x207, 0x060, 0x020, 0x090, 0x03c, 0x3c0, any, any]);
            Some(Attribute::NoFpClass(FpClass::from_bits_truncate(classes)))
        }
        Type::Ptr(_) if ty.is_ptr() => {
            let align = Attribute::Align(any_align(editor));
            let sized = [Attribute::Dereferenceable(bytes), Attribute::DereferenceableOrNull(bytes)];
            Some(editor.dice.pick(&[Attr::NonNull.into(), align, sized[0].clone(), sized[1].clone()]))
        }
        _ => None,
    }
}

fn toggle(set: &mut AttrSet, attribute: Attribute) {
    let is_same_kind = |other: &Attribute| match attribute {
        Attribute::Flag(_) => *other == attribute,
        _ => discriminant(other) == discriminant(&attribute),
    };
    if set.iter().any(is_same_kind) {
        set.retain(|other| !is_same_kind(other));
    } else {
        set.insert(attribute);
    }
}

/// Changes the attributes of the function, of one of its calls, or of a callee.
fn change_attributes(
    editor: &mut Editor,
    change: fn(&mut Editor, &mut AttrList, Type, &[Type]) -> Option<()>,
) -> Option<()> {
    let call = editor.pick_inst(|data| data.op.is_call_like()).filter(|_| editor.dice.percent(60));
    let callee = call.and_then(|call| editor.body.direct_callee(call)).filter(|_| editor.dice.percent(50));
    // A name with a dot is no C library's, so it may change.
    let can_change = |name: &str| name.contains('.') && !name.starts_with("llvm.");
    let callee =
        callee.filter(|&id| !editor.module[id].is_declaration() || can_change(editor.module[id].name()));
    if let (Some(call), None) = (call, callee) {
        let signature = editor.body.call_signature(call);
        let mut attrs = editor.body[call].site().attrs.clone();
        change(editor, &mut attrs, signature.ret, &signature.params)?;
        editor.body.update(call, |data| data.site_mut().attrs = attrs);
        return Some(());
    }
    let id = callee.unwrap_or(editor.function);
    let function = editor.module[id].as_function()?;
    let (signature, mut attrs) = (function.signature.clone(), function.attrs.clone());
    change(editor, &mut attrs, signature.ret, &signature.params)?;
    editor.module.function_mut(id).attrs = attrs;
    if id != editor.function && editor.module[id].is_declaration() {
        editor.name_by_meaning(id);
    }
    Some(())
}

pub(super) fn toggle_value_attribute(editor: &mut Editor) -> Option<()> {
    change_attributes(editor, |editor, attrs, ret, params| {
        let index = editor.dice.below(params.len() + 1);
        let attribute = match params.get(index) {
            Some(&Type::PTR) if editor.dice.percent(50) => {
                editor.dice.pick(&[Attr::NoAlias, Attr::NoAlias, Attr::ReadOnly, Attr::WriteOnly]).into()
            }
            Some(&ty) => value_promise(editor, ty)?,
            None => value_promise(editor, ret)?,
        };
        if !editor.dialect.has_attribute(&attribute) {
            return None;
        }
        toggle(if index < params.len() { attrs.param_mut(index) } else { &mut attrs.ret }, attribute);
        Some(())
    })
}

pub(super) fn toggle_function_attribute(editor: &mut Editor) -> Option<()> {
    use Attr::*;
    change_attributes(editor, |editor, attrs, _, _| {
        let access = editor.dice.pick(ModRef::ALL);
        let effects = [MemoryEffects::all(access), MemoryEffects::NONE.with(Location::Argument, access)];
        let flags = [NoUnwind, WillReturn, MustProgress, NoFree, NoSync, NoInline, OptSize, MinSize, Cold];
        let attribute = match editor.dice.below(8) {
            0 | 1 => Attribute::Memory(editor.dice.pick(&effects)),
            2 => {
                toggle(&mut attrs.function, NoUnwind.into());
                WillReturn.into()
            }
            _ => editor.dice.pick(&flags).into(),
        };
        editor.dialect.has_attribute(&attribute).then(|| toggle(&mut attrs.function, attribute))
    })
}

fn tuple(editor: &mut Editor, members: impl IntoIterator<Item = Constant>) -> MdId {
    editor.module.add_metadata(MdNode::tuple(members.into_iter().map(Metadata::Constant)))
}

/// The metadata that says of a loaded value what this attribute would.
fn promise_about_load(editor: &mut Editor, ty: Type) -> Option<(&'static str, MdId)> {
    let number = |number: u64| vec![Constant::int(Type::I64, number.into())];
    let (kind, members) = match value_promise(editor, ty)? {
        Attribute::Flag(Attr::NoUndef) => ("noundef", Vec::new()),
        Attribute::Flag(Attr::NonNull) => ("nonnull", Vec::new()),
        Attribute::Range(low, high) if !ty.is_vector() => ("range", vec![low.into(), high.into()]),
        Attribute::Align(align) => ("align", number(align.bytes())),
        Attribute::Dereferenceable(bytes) => ("dereferenceable", number(bytes)),
        Attribute::DereferenceableOrNull(bytes) => ("dereferenceable_or_null", number(bytes)),
        _ => ("invariant.load", Vec::new()),
    };
    Some((kind, tuple(editor, members)))
}

/// One of two `!tbaa` tags that exclude each other. Equal nodes are one to LLVM.
fn type_tag(editor: &mut Editor) -> MdId {
    let offset = Metadata::Constant(Constant::int(Type::I64, 0));
    let name = Metadata::String(editor.dice.pick(&["one", "other"]).into());
    let root = interned(editor, MdNode::tuple([Metadata::String("types".into())]));
    let ty = interned(editor, MdNode::tuple([name, Metadata::Node(root), offset.clone()]));
    interned(editor, MdNode::tuple([Metadata::Node(ty), Metadata::Node(ty), offset]))
}

/// A list with the one scope that edits use.
fn scope_list(editor: &mut Editor) -> MdId {
    let domain = interned(editor, MdNode::tuple([Metadata::String("domain".into())]));
    let scope = interned(editor, MdNode::tuple([Metadata::String("scope".into()), Metadata::Node(domain)]));
    interned(editor, MdNode::tuple([Metadata::Node(scope)]))
}

/// The node, shared with the function's accesses if one of them leads to its like.
fn interned(editor: &mut Editor, node: MdNode) -> MdId {
    let body = &editor.body;
    let attached = body.all_insts().flat_map(|inst| body[inst].metadata.iter());
    let mut pending: Vec<_> = attached
        .filter(|(kind, _)| matches!(kind.as_str(), "tbaa" | "alias.scope" | "noalias"))
        .map(|(_, id)| id)
        .collect();
    let mut seen = Vec::new();
    while let Some(id) = pending.pop() {
        if editor.module[id] == node {
            return id;
        }
        seen.push(id);
        pending.extend(
            editor.module[id].members().filter_map(Metadata::as_node).filter(|it| !seen.contains(it)),
        );
    }
    editor.module.add_metadata(node)
}

pub(super) fn toggle_metadata(editor: &mut Editor) -> Option<()> {
    let inst =
        editor.pick_inst(|data| matches!(data.op, Op::Load(_) | Op::Store(_) | Op::CondBr | Op::Select))?;
    let data = editor.body[inst].clone();
    let kinds: Vec<_> = data.metadata.iter().map(|(kind, _)| kind.clone()).collect();
    if let Some(kind) = editor.dice.pick_any(&kinds).filter(|_| editor.dice.percent(50)) {
        editor.body.metadata_mut(inst).retain(|other, _| other != kind.as_str());
        return Some(());
    }
    let (kind, node) = match data.op {
        Op::Load(_) if editor.dice.percent(65) => promise_about_load(editor, data.ty)?,
        Op::Load(_) | Op::Store(_) if editor.dice.percent(50) => ("tbaa", type_tag(editor)),
        Op::Load(_) | Op::Store(_) => (editor.dice.pick(&["alias.scope", "noalias"]), scope_list(editor)),
        _ if editor.dice.percent(20) => ("unpredictable", tuple(editor, [])),
        _ => {
            let weights = editor.dice.pick(&[[1, 2000], [2000, 1], [0, 1], [1, 1]]);
            let weights = weights.map(|weight| Metadata::Constant(Constant::int(Type::I32, weight)));
            let members = [Metadata::String("branch_weights".into())].into_iter().chain(weights);
            ("prof", editor.module.add_metadata(MdNode::tuple(members)))
        }
    };
    editor.body.metadata_mut(inst).set(kind, node);
    Some(())
}

pub(super) fn assume(editor: &mut Editor) -> Option<()> {
    let place = editor.pick_place()?;
    let condition = editor.condition(place);
    editor.body.before(place).intrinsic(Intrinsic::Assume, Type::Void, &[condition]);
    Some(())
}

/// What the compiler may conclude about a global: who else sees it, and whether it changes.
pub(super) fn change_global(editor: &mut Editor) -> Option<()> {
    let others: Vec<_> = editor
        .module
        .globals()
        .filter(|&(id, global)| {
            id != editor.function && global.name() != crate::ENTRY && !global.is_declaration()
        })
        .map(|(id, _)| id)
        .collect();
    let id = editor.dice.pick_any(&others)?;
    let align = any_align(editor);
    let global = &mut editor.module[id];
    match editor.dice.below(5) {
        0 => global.as_variable_mut().map(|variable| variable.constant = !variable.constant)?,
        1 => global.unnamed_addr = global.unnamed_addr.xor(Some(UnnamedAddr::Global)),
        2 if global.as_variable().is_some() => global.align = Some(align),
        _ if global.linkage.is_local() => global.linkage = Linkage::External,
        _ => global.linkage = Linkage::Internal,
    }
    global.dso_local = global.linkage.is_local();
    Some(())
}
