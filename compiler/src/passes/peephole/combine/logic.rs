//! `and`, `or` and `xor`, also of comparisons.

use irhound_ir::BinOp::{self, Add, And, Or, Sub, Xor};
use irhound_ir::{CastOp, IntPredicate, Op, Value};

use crate::analysis::predicate::{self, Predicate};
use crate::analysis::range::Range;
use crate::apint::ApInt;
use crate::passes::peephole::expr::{binary, cast, fcmp, icmp};
use crate::passes::peephole::{Expr, Kind, Rewrite, Row, Site, when};

rules! {
    Xor => [not_of_compare, not_of_sum, xor_of_and_and_or];
    And | Or => [de_morgan, complement_under_operand];
    And => [masked_away_constant, masked_sext, mask_under_mask];
    Or | Xor => [common_mask];
    And | Or | Xor => [logic_of_extensions];
    And | Or | Select => [join_compares_of_same_operands, join_range_tests];
    And | Or => [join_zero_tests];
}

fn dual(op: BinOp) -> BinOp {
    if op == And { Or } else { And }
}

/// `!(x < y)` is `x >= y`.
fn not_of_compare(s: &Site) -> Option<Expr> {
    let compare = s.body.def(s.sole(s.not(s.root())?)?)?;
    match compare.op {
        Op::ICmp(predicate) => Some(icmp(predicate.inverse(), compare.operands[0], compare.operands[1])),
        Op::FCmp(predicate) => Some(fcmp(predicate.inverse(), compare.operands[0], compare.operands[1])),
        _ => None,
    }
}

/// `~(x + c)` is `~c - x`, and `~(c - x)` is `x + ~c`.
fn not_of_sum(s: &Site) -> Option<Expr> {
    match s.any_binary(s.not(s.root())?)? {
        (Add, x, c) => Some(binary(Sub, s.int(c)?.not(), x)),
        (Sub, c, x) => Some(binary(Add, x, s.int(c)?.not())),
        _ => None,
    }
}

/// `(a & b) ^ (a | b)` is `a ^ b`.
fn xor_of_and_and_or(s: &Site) -> Option<Expr> {
    s.either_order(|both, either| {
        let (a, b) = s.binary(both, And)?;
        (s.other_operand(either, Or, a)? == b).then(|| binary(Xor, a, b))
    })
}

/// `~a & ~b` is `~(a | b)`, and likewise with the two exchanged.
fn de_morgan(s: &Site) -> Option<Expr> {
    let (a, b) = (s.not(s.sole(s.x)?)?, s.not(s.sole(s.y)?)?);
    Some(binary(Xor, binary(dual(s.op()?), a, b), s.number(-1)))
}

/// `a & (~a | b)` is `a & b`, and likewise with the two exchanged.
fn complement_under_operand(s: &Site) -> Option<Expr> {
    let op = s.op()?;
    s.either_order(|a, other| {
        let (p, q) = s.binary(other, dual(op))?;
        [(p, q), (q, p)].into_iter().find(|&(not, _)| s.not(not) == Some(a)).map(|(_, b)| binary(op, a, b))
    })
}

/// `(x | c) & m` is `x & m` if `c` touches no bit of `m`. An addition also carries into the bits above.
fn masked_away_constant(s: &Site) -> Option<Expr> {
    let (mask, (op, x, c)) = (s.int(s.y)?, s.any_binary(s.x)?);
    let c = s.int(c)?;
    let is_hidden = match op {
        Or | Xor => c.and(&mask).is_zero(),
        Add => c.trailing_zeros() >= mask.active_bits(),
        _ => false,
    };
    is_hidden.then(|| binary(And, x, mask))
}

/// `(x + (y & c)) & m` is `(x + y) & m` if `c` keeps all the bits that can reach `m`.
fn mask_under_mask(s: &Site) -> Option<Expr> {
    let (mask, (op, x, y)) = (s.int(s.y)?, s.any_binary(s.sole(s.x)?)?);
    let needed = match op {
        And | Or | Xor => mask.clone(),
        Add | Sub | BinOp::Mul => ApInt::low_bits(s.width(), mask.active_bits()),
        _ => return None,
    };
    let unmasked =
        |value| s.binary_int(value, And).filter(|(_, kept)| kept.and(&needed) == needed).map(|it| it.0);
    unmasked(x).or(unmasked(y))?;
    Some(binary(And, binary(op, unmasked(x).unwrap_or(x), unmasked(y).unwrap_or(y)), mask))
}

/// `sext x & m` is `zext x & m` if the mask lies within `x`.
fn masked_sext(s: &Site) -> Option<Rewrite> {
    let x = s.cast(s.sole(s.x)?, CastOp::SExt)?;
    (s.int(s.y)?.active_bits() <= s.width_of(x)).then(|| Rewrite::SetOperand(0, cast(CastOp::ZExt, x, s.ty)))
}

/// `(x & a) | (x & b)` is `x & (a | b)`, and the same for `xor`.
fn common_mask(s: &Site) -> Option<Expr> {
    let (op, (p, q)) = (s.op()?, s.binary(s.sole(s.x)?, And)?);
    [(p, q), (q, p)]
        .into_iter()
        .find_map(|(x, a)| Some(binary(And, x, binary(op, a, s.other_operand(s.y, And, x)?))))
}

/// Logic on values that are extended alike can be done before extending.
fn logic_of_extensions(s: &Site) -> Option<Expr> {
    let (extension, x) = s.extension(s.sole(s.x)?)?;
    let y: Expr = match s.int(s.y) {
        Some(c) => super::cast::unextended(&c, extension, s.width_of(x))?.into(),
        None => s.cast(s.y, extension).filter(|&y| s.type_of(y) == s.type_of(x))?.into(),
    };
    Some(cast(extension, binary(s.op()?, x, y), s.ty))
}

/// The two conditions that the instruction joins. They test the same values wherever this is used, so
/// it doesn't matter that a `select` keeps the second one's poison out.
fn joined(s: &Site) -> Option<(BinOp, Value, Value)> {
    [And, Or].into_iter().find_map(|op| s.logical(s.root(), op).map(|(a, b)| (op, a, b)))
}

/// `x < y | x == y` is `x <= y`.
fn join_compares_of_same_operands(s: &Site) -> Option<Expr> {
    let (op, a, b) = joined(s)?;
    let ((first, x, y), (second, p, q)) = (s.icmp(a)?, s.icmp(b)?);
    let second = if (p, q) == (x, y) { second } else { ((q, p) == (x, y)).then(|| second.swapped())? };
    let outcomes =
        if op == And { first.outcomes() & second.outcomes() } else { first.outcomes() | second.outcomes() };
    let joint = predicate::int_predicate(outcomes, predicate::shared_signedness(first, second)?);
    Some(joint.map_or((outcomes != 0).into(), |predicate| icmp(predicate, x, y)))
}

/// `x > 3 & x < 10` is `x - 4 < 6`, unsigned.
fn join_range_tests(s: &Site) -> Option<Expr> {
    let (op, a, b) = joined(s)?;
    let ((x, first), (same, second)) = (s.range_test(a)?, s.range_test(b)?);
    when(x == same)?;
    let range = if op == And { first.intersection(&second) } else { first.union(&second) }?;
    when(range.as_comparison().is_some() || s.has_one_use(a) || s.has_one_use(b))?;
    Some(test_range(x, &range))
}

/// The cheapest test of whether `x` lies in `range`.
pub(super) fn test_range(x: Value, range: &Range) -> Expr {
    match (range, range.as_comparison()) {
        (_, Some((predicate, bound))) => icmp(predicate, x, bound),
        (Range::Span { first, last }, _) => {
            icmp(IntPredicate::Ult, binary(Add, x, first.neg()), last.sub(first).plus(1))
        }
        _ => (*range == Range::Full).into(),
    }
}

/// `x == 0 & y == 0` is `(x | y) == 0`, and `x != 0 | y != 0` is its opposite.
fn join_zero_tests(s: &Site) -> Option<Expr> {
    let wanted = if s.op()? == And { IntPredicate::Eq } else { IntPredicate::Ne };
    let tested =
        |test| s.icmp(s.sole(test)?).filter(|&(p, _, zero)| p == wanted && s.is_zero(zero)).map(|it| it.1);
    let (x, y) = (tested(s.x)?, tested(s.y)?);
    when(s.type_of(x) == s.type_of(y) && s.width_of(x) > 0)?;
    Some(icmp(wanted, binary(Or, x, y), ApInt::zero(s.width_of(x))))
}
