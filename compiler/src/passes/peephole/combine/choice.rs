//! Selects, phis and branches.

use irhound_ir::{BinOp, CastOp, Constant, Flags, IntPredicate, Intrinsic, Op, Value};

use crate::analysis::predicate::{self, GREATER, LESS, Predicate};
use crate::analysis::range::Range;
use crate::apint::Signedness;
use crate::passes::peephole::expr::{binary, call, cast, phi, select};
use crate::passes::peephole::{Expr, Kind, Rewrite, Row, Site, when};

rules! {
    Select => [select_on_not, select_nested, select_to_logic, select_to_extension, select_to_extreme,
        select_to_abs, select_common_operand];
    AnyInt | ICmp | Trunc | ZExt | SExt => [operation_into_select, operation_into_phi];
    Phi => [phi_of_casts];
    CondBr => [branch_on_not];
}

/// `select !c, x, y` is `select c, y, x`, with the same result for the flags to judge.
fn select_on_not(s: &Site) -> Option<Expr> {
    let [condition, then, otherwise] = s.select(s.root())?;
    Some(select(s.not(condition)?, otherwise, then).with(s.flags))
}

/// Inside an arm, the condition is known: `select c, (select c, x, y), z` is `select c, x, z`.
fn select_nested(s: &Site) -> Option<Rewrite> {
    [1, 2].into_iter().find_map(|arm| {
        let inner = s.select(s.data.operands[arm]).filter(|inner| inner[0] == s.x)?;
        Some(Rewrite::SetOperand(arm, inner[arm].into()))
    })
}

/// `select a, b, false` is `a & b`, if `b` can't bring poison that `a` doesn't have.
fn select_to_logic(s: &Site) -> Option<Expr> {
    let [condition, then, otherwise] = s.select(s.root()).filter(|_| s.type_of(s.x) == s.ty)?;
    let not = || binary(BinOp::Xor, condition, true);
    let (op, first, second) = match () {
        _ if s.is_zero(otherwise) => (BinOp::And, condition.into(), then),
        _ if s.is_one(then) => (BinOp::Or, condition.into(), otherwise),
        _ if s.is_zero(then) => (BinOp::And, not(), otherwise),
        _ if s.is_one(otherwise) => (BinOp::Or, not(), then),
        _ => return None,
    };
    s.implies_poison(second, condition).then(|| binary(op, first, second))
}

/// `select c, 1, 0` is `zext c`, and `select c, -1, 0` is `sext c`.
fn select_to_extension(s: &Site) -> Option<Expr> {
    let [condition, then, otherwise] = s.select(s.root())?;
    when(s.width() > 1 && s.type_of(condition).is_vector() == s.ty.is_vector())?;
    let (chosen, condition) = match () {
        _ if s.is_zero(otherwise) => (then, condition.into()),
        _ if s.is_zero(then) => (otherwise, binary(BinOp::Xor, condition, true)),
        _ => return None,
    };
    let extension =
        if s.is_one(chosen) { CastOp::ZExt } else { s.is_ones(chosen).then_some(CastOp::SExt)? };
    Some(cast(extension, condition, s.ty))
}

/// `select (x < y), x, y` is `min(x, y)`.
fn select_to_extreme(s: &Site) -> Option<Expr> {
    let [condition, then, otherwise] = s.select(s.root()).filter(|_| s.width() > 0)?;
    let (order, x, y) = s.icmp(condition).filter(|(order, ..)| !order.is_equality())?;
    let order = if (then, otherwise) == (x, y) {
        order
    } else {
        ((then, otherwise) == (y, x)).then(|| order.swapped())?
    };
    let intrinsic = match (predicate::signedness(order), order.outcomes() & (LESS | GREATER)) {
        (Signedness::Signed, LESS) => Intrinsic::SMin,
        (Signedness::Signed, _) => Intrinsic::SMax,
        (Signedness::Unsigned, LESS) => Intrinsic::UMin,
        (Signedness::Unsigned, _) => Intrinsic::UMax,
    };
    Some(call(intrinsic, [x.into(), y.into()]))
}

/// `select (x < 0), -x, x` is `abs(x)`. It is poison for the smallest value if the negation is.
fn select_to_abs(s: &Site) -> Option<Expr> {
    let [condition, then, otherwise] = s.select(s.root())?;
    let (x, range) = s.range_test(condition)?;
    let (negation, negated) =
        if otherwise == x { (then, range) } else { (then == x).then(|| (otherwise, range.complement()))? };
    when(s.neg(negation)? == x)?;
    when(
        [IntPredicate::Slt, IntPredicate::Sle]
            .iter()
            .any(|&it| negated == Range::satisfying(it, &s.number(0))),
    )?;
    Some(call(Intrinsic::Abs, [x.into(), Constant::bool(s.has_flags(negation, Flags::NSW)).into()]))
}

/// `select c, x + a, x + b` is `x + (select c, a, b)`. Not for division: a poison divisor is undefined.
fn select_common_operand(s: &Site) -> Option<Expr> {
    let [condition, then, otherwise] = s.select(s.root())?;
    let ((op, x, a), (same_op, y, b)) = (s.any_binary(s.sole(then)?)?, s.any_binary(s.sole(otherwise)?)?);
    when(op == same_op && !op.is_division())?;
    match () {
        _ if x == y && !x.is_const() => Some(binary(op, x, select(condition, a, b))),
        _ if a == b && !(x.is_const() && y.is_const()) => Some(binary(op, select(condition, x, y), a)),
        _ => None,
    }
}

/// An operation on a choice between constants is a choice between constants.
fn operation_into_select(s: &Site) -> Option<Expr> {
    s.either_order(|choice, _| {
        let [condition, then, otherwise] = s.select(s.sole(choice)?)?;
        Some(select(condition, s.folded_with(choice, then)?, s.folded_with(choice, otherwise)?))
    })
}

/// The same for a phi of constants.
fn operation_into_phi(s: &Site) -> Option<Expr> {
    s.either_order(|choice, _| {
        let merged = s.def_if(s.sole(choice)?, |op| *op == Op::Phi)?;
        let incoming =
            merged.incoming().map(|(from, value)| Some((from, s.folded_with(choice, value)?.into())));
        Some(phi(s.body.block_of(choice.as_inst()?), s.ty, incoming.collect::<Option<_>>()?))
    })
}

/// If every incoming value is the same extension, one extension after the phi will do.
fn phi_of_casts(s: &Site) -> Option<Expr> {
    let (extension, first) = s.extension(s.x)?;
    let block = s.body.block_of(s.inst);
    let narrow = s.type_of(first);
    when(
        s.body
            .insts(block)
            .find(|&it| s.body[it].op != Op::Phi)
            .is_some_and(|it| !s.body[it].op.is_exception_pad()),
    )?;
    let source = |value: Value| s.cast(s.sole(value)?, extension).filter(|&x| s.type_of(x) == narrow);
    let incoming = s.data.incoming().map(|(from, value)| Some((from, source(value)?.into())));
    Some(cast(extension, phi(block, narrow, incoming.collect::<Option<_>>()?), s.ty))
}

/// `br !c, a, b` is `br c, b, a`.
fn branch_on_not(s: &Site) -> Option<Rewrite> {
    s.not(s.x).map(Rewrite::InvertBranch)
}
