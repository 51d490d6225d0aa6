//! Calls of the target intrinsics that the oracle has definitions for.

use irhound_ir::{Attr, Attribute, Constant, Function, Global, Type, Value};
use irhound_oracle::Definitions;

use crate::neighbour::editor::{Editor, is_number};

/// The start of a triple, the start of its intrinsics' names, and the features that they need.
const FAMILIES: [(&str, &str, &str); 4] = [
    ("x86_64", "@llvm.x86.", "+avx2,+bmi,+bmi2,+pclmul,+crc32"),
    ("aarch64-", "@llvm.aarch64.", "+neon,+dotprod"),
    ("arm", "@llvm.arm.", "+neon"),
    ("thumb", "@llvm.arm.", "+neon"),
];

/// A constant that the instruction can encode.
fn immediate(editor: &mut Editor, name: &str, function: &Function, ty: Type) -> Value {
    let is_alignment = function.signature.params.contains(&Type::PTR);
    let value = match ty {
        _ if is_alignment => 1,
        Type::I8 if !name.contains(".cmp.") => editor.dice.below(256),
        _ if name.starts_with("llvm.x86.") => editor.dice.below(8),
        _ => editor.dice.between(1, 8),
    };
    editor.body.int(ty, value as i128)
}

pub(super) fn add_intrinsic(editor: &mut Editor) -> Option<()> {
    let (_, prefix, features) =
        FAMILIES.iter().find(|(start, ..)| editor.module.triple.starts_with(start))?;
    let declarations: Vec<_> =
        Definitions::built_in().declarations().filter(|it| it.contains(prefix)).collect();
    let declared = irhound_ir::parse(editor.dice.pick_any(&declarations)?).ok()?;
    let (id, function) = declared.functions().next()?;
    let name = declared[id].name();

    let slot = editor.pick_slot(|_, ty| is_number(ty))?;
    let place = editor.place_of(slot);
    let old = editor.value_in(slot);
    let mut args = Vec::new();
    for (index, &ty) in function.signature.params.iter().enumerate() {
        args.push(if function.attrs.param(index).has(Attr::ImmArg) {
            immediate(editor, name, function, ty)
        } else if index == 0 && editor.body.ty(old).lanes() == ty.lanes() && is_number(ty) {
            editor.convert(old, ty, place)
        } else {
            editor.operand(ty, place)
        });
    }
    let callee = editor
        .module
        .lookup(name)
        .unwrap_or_else(|| editor.module.add(Global::new(name.clone(), function.clone())));
    let callee = editor.body.constant(Constant::global(callee));
    let ret = function.signature.ret;
    let mut result: Value = editor.body.before(place).call(ret, callee, &args).into();
    if ret.is_aggregate() {
        let member = editor.dice.below(ret.member_count() as usize) as u32;
        result = editor.body.before(place).extract_value(result, &[member]);
    }
    if ret != Type::Void && editor.dice.percent(35) {
        let new = editor.convert(result, editor.body.ty(old), place);
        editor.fill(slot, new);
    } else if ret != Type::Void {
        editor.observe(result, place);
    }
    editor.header().attrs.function.insert(Attribute::String("target-features".into(), (*features).into()));
    Some(())
}
