//! Other spellings of one value. A rewrite that matches both may have checked only one.

use irhound_ir::{BinOp, Builder, CastOp, Inst, InstData, IntPredicate, Intrinsic, Op, Type, Value};

use super::editor::{Editor, is_number};

/// The predicate that holds when this one doesn't.
pub(super) fn inverse(predicate: IntPredicate) -> IntPredicate {
    use IntPredicate::*;
    partner(predicate, &[(Eq, Ne), (Ugt, Ule), (Uge, Ult), (Sgt, Sle), (Sge, Slt)])
}

fn partner(predicate: IntPredicate, pairs: &[(IntPredicate, IntPredicate)]) -> IntPredicate {
    let both_ways = pairs.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
    both_ways.into_iter().find(|&(from, _)| from == predicate).map_or(predicate, |(_, to)| to)
}

/// For an operation whose second operand is this constant.
fn with_constant(build: &mut Builder, data: &InstData, number: i128) -> Option<Value> {
    use BinOp::*;
    use IntPredicate::*;
    let x = data.operands[0];
    let power = u32::try_from(number).ok().filter(|&exponent| exponent < 127).map(|exponent| 1 << exponent);
    let exponent = (number > 0 && number.count_ones() == 1).then(|| i128::from(number.trailing_zeros()));
    let (op, number) = match data.op {
        Op::Binary(Add) => (Sub, number.wrapping_neg()),
        Op::Binary(Sub) => (Add, number.wrapping_neg()),
        Op::Binary(Shl) => (Mul, power?),
        Op::Binary(LShr) => (UDiv, power?),
        Op::Binary(AShr) => (SDiv, power?),
        Op::Binary(Mul) => (Shl, exponent?),
        Op::Binary(UDiv) => (LShr, exponent?),
        Op::Binary(URem) => (And, number.wrapping_sub(1)),
        Op::Binary(And) if number > 0 => (URem, number.wrapping_add(1)),
        Op::Binary(Xor) if number == -1 => {
            let ones = build.int(data.ty, -1);
            return Some(build.binary(Sub, ones, x));
        }
        Op::ICmp(predicate) if !predicate.is_equality() => {
            let other = partner(predicate, &[(Ugt, Uge), (Ult, Ule), (Sgt, Sge), (Slt, Sle)]);
            let step = if matches!(predicate, Ugt | Sgt | Ule | Sle) { 1 } else { -1 };
            return Some(build.icmp_imm(other, x, number.wrapping_add(step)));
        }
        _ => return None,
    };
    Some(build.flags(data.flags & Op::Binary(op).allowed_flags(data.ty)).binary_imm(op, x, number))
}

/// `source` is the type of the first operand.
fn with_any_operands(build: &mut Builder, data: &InstData, source: Type) -> Option<Value> {
    use BinOp::*;
    use IntPredicate::*;
    let ty = data.ty;
    Some(match (&data.op, data.operands.as_slice()) {
        (Op::Binary(And), &[a, b]) if ty.scalar() == Type::I1 => {
            let no = build.int(ty, 0);
            build.select(a, b, no)
        }
        (Op::Binary(Or), &[a, b]) if ty.scalar() == Type::I1 => {
            let yes = build.int(ty, 1);
            build.select(a, yes, b)
        }
        (&Op::Binary(op @ (And | Or)), &[a, b]) => {
            let (not_a, not_b) = (build.binary_imm(Xor, a, -1), build.binary_imm(Xor, b, -1));
            let dual = build.binary(if op == And { Or } else { And }, not_a, not_b);
            build.binary_imm(Xor, dual, -1)
        }
        (Op::Binary(Sub), &[a, b]) => {
            let zero = build.int(ty, 0);
            let negated = build.binary(Sub, zero, b);
            build.binary(Add, a, negated)
        }
        (Op::Binary(FSub), &[a, b]) => {
            let negated = build.flags(data.flags).fneg(b);
            build.flags(data.flags).binary(FAdd, a, negated)
        }
        (&Op::ICmp(predicate), &[a, b]) => {
            let opposite = build.icmp(inverse(predicate), a, b);
            build.binary_imm(Xor, opposite, -1)
        }
        (Op::Select, &[condition, a, b]) => {
            let opposite = build.binary_imm(Xor, condition, -1);
            build.flags(data.flags).select(opposite, b, a)
        }
        (&Op::Cast(op @ (CastOp::ZExt | CastOp::SExt)), &[truth]) if source.scalar() == Type::I1 => {
            let set = build.int(ty, if op == CastOp::ZExt { 1 } else { -1 });
            let clear = build.int(ty, 0);
            build.select(truth, set, clear)
        }
        (Op::Cast(CastOp::Trunc), &[wide]) if ty.scalar() == Type::I1 => {
            let low = build.binary_imm(And, wide, 1);
            build.icmp_imm(Ne, low, 0)
        }
        (&Op::Intrinsic(intrinsic), &[a, b]) => {
            let predicate = match intrinsic {
                Intrinsic::SMax => Sgt,
                Intrinsic::SMin => Slt,
                Intrinsic::UMax => Ugt,
                Intrinsic::UMin => Ult,
                _ => return None,
            };
            let takes_first = build.icmp(predicate, a, b);
            build.select(takes_first, a, b)
        }
        _ => return None,
    })
}

/// `select a, b, false` becomes `and a, b`, and `select a, true, b` becomes `or a, b`.
fn as_bitwise(editor: &mut Editor, inst: Inst) -> Option<Value> {
    let data = &editor.body[inst];
    let (Op::Select, &[condition, if_true, if_false]) = (&data.op, data.operands.as_slice()) else {
        return None;
    };
    if editor.body.ty(condition) != data.ty || if_true.is_const() == if_false.is_const() {
        return None;
    }
    let (op, other) = if if_false.is_const() { (BinOp::And, if_true) } else { (BinOp::Or, if_false) };
    Some(editor.body.before(inst).binary(op, condition, other))
}

pub(super) fn respell(editor: &mut Editor) -> Option<()> {
    let inst = editor.pick_inst(|data| is_number(data.ty) && data.op != Op::Phi)?;
    let data = editor.body[inst].clone();
    let source = editor.body.ty(*data.operands.first()?);
    let constant = data.operands.get(1).and_then(|&second| editor.body.as_constant(second)?.splat_value());
    let number = constant.and_then(|lane| lane.as_int()?.to_i128());
    let new = as_bitwise(editor, inst)
        .or_else(|| with_constant(&mut editor.body.before(inst), &data, number?))
        .or_else(|| with_any_operands(&mut editor.body.before(inst), &data, source))?;
    editor.body.replace(inst, new);
    Some(())
}
