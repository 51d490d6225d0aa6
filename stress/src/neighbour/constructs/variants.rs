//! The predicated and the constrained form of an operation. Back ends legalize these apart from the plain one.

use std::sync::Arc;

use irhound_ir::{
    Attr, Attribute, BinOp, CastOp, Constant, Flags, FloatPredicate, Function, Global, Inst, InstData,
    Intrinsic, Metadata, Op, Signature, Type, Value,
};
use irhound_oracle::Definitions;

use crate::neighbour::editor::Editor;

const PREDICATED: &str = "llvm.vp";
const CONSTRAINED: &str = "llvm.experimental.constrained";

/// The name of the operation's form in a family, without types, and the oracle's sample of its declaration.
fn form_in(family: &str, op: &Op) -> Option<(String, &'static str)> {
    let word = match op {
        Op::Binary(op) => op.keyword(),
        Op::Cast(op) => op.keyword(),
        Op::FNeg => "fneg",
        Op::ICmp(_) => "icmp",
        Op::FCmp(FloatPredicate::False | FloatPredicate::True) => return None,
        Op::FCmp(_) => "fcmp",
        Op::Intrinsic(Intrinsic::Trunc) if family == PREDICATED => "roundtozero",
        Op::Intrinsic(intrinsic) => intrinsic.keyword().trim_start_matches("vector."),
        _ => return None,
    };
    let stem = format!("{family}.{word}");
    let start = format!("@{stem}.");
    Some((stem, Definitions::built_in().declarations().find(|it| it.contains(&start))?))
}

fn word(editor: &mut Editor, text: &str) -> Value {
    editor.body.constant(Constant::Metadata(Arc::new(Metadata::String(text.into()))))
}

/// The types that are part of the name, and the operands up to a comparison's predicate.
fn overloads_and_operands(editor: &mut Editor, data: &InstData) -> (Vec<Type>, Vec<Value>) {
    let mut operands = data.operands.to_vec();
    let last = editor.body.ty(operands[operands.len() - 1]);
    let overloads = match &data.op {
        Op::ICmp(predicate) => {
            operands.push(word(editor, predicate.keyword()));
            vec![last]
        }
        Op::FCmp(predicate) => {
            operands.push(word(editor, predicate.keyword()));
            vec![last]
        }
        Op::Intrinsic(Intrinsic::Ldexp) => vec![data.ty, last],
        _ if last.is_vector() && !data.ty.is_vector() => vec![last],
        _ if editor.body.ty(operands[0]) != data.ty => vec![data.ty, last],
        _ => vec![data.ty],
    };
    (overloads, operands)
}

fn call(editor: &mut Editor, stem: &str, overloads: &[Type], ret: Type, args: &[Value], place: Inst) -> Inst {
    let suffixes: Vec<_> = overloads.iter().map(|ty| ty.mangled()).collect();
    let name = format!("{stem}.{}", suffixes.join("."));
    let params: Vec<_> = args.iter().map(|&arg| editor.body.ty(arg)).collect();
    let declaration = Global::new(name.as_str(), Function::declared(Signature::new(ret, params)));
    let callee = editor.module.lookup(&name).unwrap_or_else(|| editor.module.add(declaration));
    let callee = editor.body.constant(Constant::global(callee));
    editor.body.before(place).call(ret, callee, args)
}

/// Only fast-math flags go with a call.
fn copy_flags(editor: &mut Editor, from: &InstData, call: Inst) {
    editor.body.set_flags(call, from.flags & editor.dialect.flags(&Op::Call, from.ty) & Flags::FAST);
}

fn vector_type(editor: &Editor, data: &InstData) -> Option<Type> {
    data.operands.iter().map(|&operand| editor.body.ty(operand)).chain([data.ty]).find(|ty| ty.is_vector())
}

/// An operation on vectors gets a mask and a length. The lanes that are switched off take other values.
pub(super) fn predicate(editor: &mut Editor) -> Option<()> {
    // The other back ends turn these into plain operations at once.
    if !editor.module.triple.starts_with("riscv64") || !editor.dialect.has_declared(PREDICATED) {
        return None;
    }
    let fitting: Vec<_> = editor
        .body
        .all_insts()
        .filter(|&inst| vector_type(editor, &editor.body[inst]).is_some())
        .filter(|&inst| match &editor.body[inst].op {
            Op::Load(access) | Op::Store(access) => !access.volatile && access.atomic.is_none(),
            op => form_in(PREDICATED, op).is_some(),
        })
        .collect();
    let inst = editor.dice.pick_any(&fitting)?;
    let data = editor.body[inst].clone();
    let vector = vector_type(editor, &data)?;
    let mask_type = vector.with_scalar(Type::I1);
    let mask = if editor.dice.percent(50) {
        editor.body.int(mask_type, 1)
    } else {
        editor.variable(mask_type, inst)
    };
    let length = if editor.dice.percent(50) {
        editor.body.int(Type::I32, editor.dice.between(1, vector.lanes() as usize) as i128)
    } else {
        let any = editor.variable(Type::I32, inst);
        editor.body.before(inst).binary_imm(BinOp::URem, any, i128::from(vector.lanes()) + 1)
    };

    let pointer = editor.body.ty(data.operands[data.operands.len() - 1]);
    let (stem, overloads, mut args) = match &data.op {
        // Lanes of other sizes have no address of their own.
        Op::Load(_) | Op::Store(_) if !matches!(vector.scalar().primitive_bits()?, 8 | 16 | 32 | 64) => {
            return None;
        }
        Op::Load(_) => (format!("{PREDICATED}.load"), vec![vector, pointer], data.operands.to_vec()),
        Op::Store(_) => (format!("{PREDICATED}.store"), vec![vector, pointer], data.operands.to_vec()),
        op => {
            let (overloads, args) = overloads_and_operands(editor, &data);
            (form_in(PREDICATED, op)?.0, overloads, args)
        }
    };
    if stem.contains(".reduce.") && args.len() == 1 {
        args.insert(0, editor.operand(data.ty, inst));
    }
    let address = args.len() - 1;
    args.extend([mask, length]);
    let mut result = call(editor, &stem, &overloads, data.ty, &args, inst);
    copy_flags(editor, &data, result);
    if let Op::Load(access) | Op::Store(access) = &data.op {
        let align = Attribute::Align(access.align);
        editor.body.update(result, |call| call.site_mut().attrs.param_mut(address).insert(align));
    }
    if data.ty.is_vector() {
        let args = [mask, result.into(), editor.operand(data.ty, inst), length];
        result = call(editor, &format!("{PREDICATED}.merge"), &[data.ty], data.ty, &args, inst);
    }
    editor.body.replace(inst, result);
    Some(())
}

/// Whether the operation may round, or raise an exception.
fn depends_on_environment(editor: &Editor, data: &InstData) -> bool {
    use Intrinsic::*;
    let mut types = data.operands.iter().map(|&operand| editor.body.ty(operand)).chain([data.ty]);
    let is_arithmetic = match data.op {
        Op::Cast(CastOp::Bitcast) | Op::Intrinsic(FAbs | CopySign | IsFpClass) => false,
        Op::Binary(_) | Op::Cast(_) | Op::FCmp(_) | Op::Intrinsic(_) => true,
        _ => false,
    };
    is_arithmetic && types.any(|ty| ty.scalar().is_float())
}

/// The function's arithmetic heeds the floating-point environment, as under `-frounding-math`.
pub(super) fn constrain(editor: &mut Editor) -> Option<()> {
    let has_arithmetic =
        editor.body.all_insts().any(|inst| depends_on_environment(editor, &editor.body[inst]));
    if !has_arithmetic {
        return None;
    }
    editor.header().attrs.function.insert(Attr::StrictFp);
    keep_constrained(editor)
}

/// In a `strictfp` function, all arithmetic has to be constrained. It fails if some has no such form.
pub(in crate::neighbour) fn keep_constrained(editor: &mut Editor) -> Option<()> {
    if !editor.header().attrs.function.has(Attr::StrictFp) {
        return Some(());
    }
    let rounding = editor.dice.pick(&["round.tonearest", "round.dynamic"]);
    let exceptions = editor.dice.pick(&["fpexcept.ignore", "fpexcept.maytrap", "fpexcept.strict"]);
    for inst in editor.body.all_insts().collect::<Vec<_>>() {
        let data = editor.body[inst].clone();
        if !depends_on_environment(editor, &data) {
            continue;
        }
        let (stem, sample) = form_in(CONSTRAINED, &data.op)?;
        let is_scalar_only = stem.ends_with("lrint") || stem.ends_with("lround");
        if !editor.dialect.has_declared(&stem) || is_scalar_only && data.ty.is_vector() {
            return None;
        }
        let (overloads, mut args) = overloads_and_operands(editor, &data);
        let rounds = sample.matches("metadata").count() == 2 && !matches!(data.op, Op::FCmp(_));
        if rounds {
            args.push(word(editor, rounding));
        }
        args.push(word(editor, exceptions));
        let constrained = call(editor, &stem, &overloads, data.ty, &args, inst);
        copy_flags(editor, &data, constrained);
        editor.body.replace(inst, constrained);
    }
    for inst in editor.body.all_insts().collect::<Vec<_>>() {
        if editor.body[inst].op.is_call_like() {
            editor.body.update(inst, |data| data.site_mut().attrs.function.insert(Attr::StrictFp));
        }
    }
    Some(())
}
