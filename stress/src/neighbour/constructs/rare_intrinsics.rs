//! The intrinsics that generated code has at a few types or not at all, at whatever type a case has.

use irhound_ir::Intrinsic::{self, *};
use irhound_ir::{Constant, Inst, Type, Value};

use crate::neighbour::editor::{Editor, is_number};

/// It gives a number of any type, which is computed from the value before the place.
type Maker = fn(&mut Editor, Value, Inst) -> Option<Value>;

fn one_of(
    editor: &mut Editor,
    choices: &[Intrinsic],
    ret: Type,
    args: &[Value],
    place: Inst,
) -> Option<Value> {
    let intrinsic = editor.dice.pick(choices);
    editor.dialect.has(intrinsic).then(|| editor.body.before(place).intrinsic(intrinsic, ret, args))
}

fn fixed_point(editor: &mut Editor, value: Value, place: Inst) -> Option<Value> {
    let ty = editor.body.ty(value);
    // Wider ones become divisions that no runtime library has.
    let width = ty.int_width().filter(|width| (2..=64).contains(width))?;
    let divides = width < editor.module.layout.pointer_bits(0) && editor.dice.percent(40);
    let choices = if divides {
        [SDivFix, UDivFix, SDivFixSat, UDivFixSat]
    } else {
        [SMulFix, UMulFix, SMulFixSat, UMulFixSat]
    };
    let any = editor.dice.below(width as usize) as u32;
    let scale = editor.body.int(Type::I32, editor.dice.pick(&[0, width / 2, width - 1, any]).into());
    let other = editor.operand(ty, place);
    one_of(editor, &choices, ty, &[value, other, scale], place)
}

/// The oracle bounds the inexact functions up to this precision.
fn is_usual_float(ty: Type) -> bool {
    matches!(ty.scalar(), Type::HALF | Type::FLOAT | Type::DOUBLE)
}

fn inexact(editor: &mut Editor, value: Value, place: Inst) -> Option<Value> {
    let ty = Some(editor.body.ty(value)).filter(|&ty| is_usual_float(ty))?;
    match editor.dice.below(8) {
        0 | 1 => {
            let other = editor.operand(ty, place);
            one_of(editor, &[Pow, Pow, ATan2], ty, &[value, other], place)
        }
        2 => {
            let power = editor.body.int(Type::I32, editor.dice.below(12) as i128 - 4);
            one_of(editor, &[PowI], ty, &[value, power], place)
        }
        _ => {
            let all = [Sin, Cos, Tan, ASin, ACos, ATan, Sinh, Cosh, Tanh, Exp, Exp2, Exp10, Log, Log2, Log10];
            one_of(editor, &all, ty, &[value], place)
        }
    }
}

fn parts_of_float(editor: &mut Editor, value: Value, place: Inst) -> Option<Value> {
    let ty = Some(editor.body.ty(value)).filter(|ty| ty.scalar().is_float())?;
    let exponent = ty.with_scalar(Type::I32);
    let pair = match editor.dice.below(5) {
        0 => {
            let power = editor.operand(exponent, place);
            return one_of(editor, &[Ldexp], ty, &[value, power], place);
        }
        1 | 2 if ty.is_vector() && !editor.dialect.since(20) => return None,
        1 | 2 => return one_of(editor, &[LLRint, LLRound], ty.with_scalar(Type::I64), &[value], place),
        _ if !is_usual_float(ty) => return None,
        3 => one_of(editor, &[Frexp], Type::structure([ty, exponent]), &[value], place)?,
        _ => one_of(editor, &[Modf, SinCos], Type::structure([ty, ty]), &[value], place)?,
    };
    Some(editor.body.before(place).extract_value(pair, &[editor.dice.below(2) as u32]))
}

fn across_lanes(editor: &mut Editor, value: Value, place: Inst) -> Option<Value> {
    let ty = Some(editor.body.ty(value)).filter(|ty| ty.is_vector())?;
    let mask_type = ty.with_scalar(Type::I1);
    match editor.dice.below(6) {
        0 => {
            let args = [value, editor.variable(mask_type, place), editor.operand(ty, place)];
            one_of(editor, &[VectorCompress], ty, &args, place)
        }
        1 => {
            let args = [value, editor.variable(mask_type, place), editor.operand(ty.scalar(), place)];
            one_of(editor, &[ExtractLastActive], ty.scalar(), &args, place)
        }
        2 => {
            let args = [editor.compare(value, place), editor.body.constant(Constant::bool(false))];
            one_of(editor, &[CttzElts], Type::I32, &args, place)
        }
        3 => {
            let other = editor.operand(ty, place);
            one_of(
                editor,
                &[VectorInterleave2],
                Type::vector(ty.scalar(), 2 * ty.lanes()),
                &[value, other],
                place,
            )
        }
        _ if ty.scalar().is_int() && ty.lanes().is_multiple_of(4) => {
            let sums = Type::vector(ty.scalar(), ty.lanes() / editor.dice.pick(&[2, 4]));
            let start = editor.operand(sums, place);
            let partial = one_of(editor, &[PartialReduceAdd], sums, &[start, value], place)?;
            // Which lanes are added together is not specified.
            one_of(editor, &[ReduceAdd], ty.scalar(), &[partial], place)
        }
        _ => None,
    }
}

/// One of them goes between a value and its user.
pub(super) fn interpose(editor: &mut Editor) -> Option<()> {
    const MAKERS: [Maker; 4] = [fixed_point, inexact, parts_of_float, across_lanes];
    let slot = editor.pick_slot(|_, ty| is_number(ty))?;
    let place = editor.place_of(slot);
    let old = editor.value_in(slot);
    let new = editor.dice.pick(&MAKERS)(editor, old, place)?;
    let new = editor.convert(new, editor.body.ty(old), place);
    editor.fill(slot, new);
    Some(())
}
