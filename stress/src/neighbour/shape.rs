//! Edits that draw from what patterns are made of: plain operations without flags, on the values that the function
//! has already and on a few telling constants.

use irhound_ir::{BinOp, Constant, FloatPredicate, Inst, InstData, IntPredicate, Op, Type, Value};

use super::editor::{Editor, is_number};
use super::families::{self, Group};

fn telling_constant(editor: &mut Editor, ty: Type) -> Value {
    let Some(width) = ty.int_width().map(i128::from) else {
        return if editor.dice.percent(50) {
            editor.body.constant(Constant::zero(ty))
        } else {
            editor.constant(ty)
        };
    };
    let number = editor.dice.pick(&[0, 0, 1, 1, -1, -1, 2, width - 1, width - 1, width]);
    if editor.dice.percent(85) { editor.body.int(ty, number) } else { editor.constant(ty) }
}

fn leaf(editor: &mut Editor, ty: Type, place: Inst) -> Value {
    if editor.dice.percent(30) { telling_constant(editor, ty) } else { editor.variable(ty, place) }
}

fn emit(editor: &mut Editor, op: Op, ty: Type, operands: &[Value], place: Inst) -> Option<Value> {
    let exists = families::exists(&op, ty, editor.dialect);
    exists.then(|| editor.body.before(place).insert(InstData::new(op, ty, operands)).into())
}

fn comparison(editor: &mut Editor, first: Value, place: Inst) -> Option<Value> {
    let ty = editor.body.ty(first);
    let second = leaf(editor, ty, place);
    let op = if ty.scalar().is_float() {
        Op::FCmp(editor.dice.pick(FloatPredicate::ALL))
    } else {
        Op::ICmp(editor.dice.pick(IntPredicate::ALL))
    };
    emit(editor, op, ty.with_scalar(Type::I1), &[first, second], place)
}

/// An operation on the value that keeps its type.
fn operation(editor: &mut Editor, first: Value, place: Inst) -> Option<Value> {
    let ty = editor.body.ty(first);
    let is_float = ty.scalar().is_float();
    let (group, operands): (Group, Vec<Value>) = match editor.dice.below(20) {
        0 => {
            let condition = comparison(editor, first, place)?;
            let second = leaf(editor, ty, place);
            return emit(editor, Op::Select, ty, &[condition, first, second], place);
        }
        1 => {
            let group = if is_float { families::FUSED } else { families::FUNNEL_SHIFTS };
            (group, vec![first, leaf(editor, ty, place), leaf(editor, ty, place)])
        }
        2..=9 if is_float => (families::FLOAT_UNARY, vec![first]),
        2 => (families::INT_UNARY, vec![first]),
        3 | 4 => {
            let flag = editor.body.constant(Constant::bool(editor.dice.percent(50)));
            (families::INT_FLAGGED, vec![first, flag])
        }
        5 => return Some(editor.body.before(place).binary_imm(BinOp::Xor, first, -1)),
        _ => {
            let mut operands = vec![first, leaf(editor, ty, place)];
            if editor.dice.percent(30) {
                operands.reverse();
            }
            (if is_float { families::FLOAT_BINARY } else { families::INT_BINARY }, operands)
        }
    };
    let op = families::pick(group, editor.dice);
    emit(editor, op, ty, &operands, place)
}

/// An operand becomes an operation, on itself or on another value.
pub(super) fn grow_operand(editor: &mut Editor) -> Option<()> {
    let slot = editor.pick_slot(|_, ty| is_number(ty))?;
    let old = editor.value_in(slot);
    let ty = editor.body.ty(old);
    let place = editor.place_of(slot);
    let compared = |other: Type| is_number(other) && other != ty && other.with_scalar(Type::I1) == ty;
    let new =
        if let Some(compared) = editor.pick_available(place, compared).filter(|_| editor.dice.percent(70)) {
            comparison(editor, compared, place)?
        } else {
            let keeps_old = !old.is_const() && editor.dice.percent(50);
            let first = if keeps_old { old } else { editor.variable(ty, place) };
            operation(editor, first, place)?
        };
    editor.fill(slot, new);
    Some(())
}

/// An operand becomes a telling constant, or a value that the function has already.
pub(super) fn pick_leaf(editor: &mut Editor) -> Option<()> {
    let slot = editor.pick_slot(|_, ty| is_number(ty))?;
    let old = editor.value_in(slot);
    let ty = editor.body.ty(old);
    let new = if editor.dice.percent(50) {
        telling_constant(editor, ty)
    } else {
        editor.pick_available(editor.place_of(slot), |other| other == ty)?
    };
    (new != old).then(|| editor.fill(slot, new))
}
