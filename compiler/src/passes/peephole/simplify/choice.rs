//! Integer comparisons, selects and phis.

use irhound_ir::{BinOp, CastOp, Inst, IntPredicate, Value};

use crate::analysis::predicate::{self, EQUAL, GREATER, LESS, Predicate};
use crate::analysis::range::Range;
use crate::apint::ApInt;
use crate::passes::peephole::{Expr, Kind, Row, Site, when};

rules! {
    ICmp => [compare_with_itself, compare_ranges, compare_bits, compare_bool, compare_with_bound, compare_non_null];
    And | Or | Select => [implied_condition];
    Select => [select_decided, select_same_arms, select_undefined_arm, select_of_condition, select_on_equal_arms];
    Phi => [phi_of_one_value, duplicate_phi];
}

/// How many phis a phi is compared with.
const MAX_SIBLINGS: usize = 16;

/// `x <= x` is true, and `x < x` is false.
fn compare_with_itself(s: &Site) -> Option<bool> {
    Some(s.icmp(s.root()).filter(|_| s.x == s.y)?.0.accepts(EQUAL))
}

/// The operands' ranges may decide a comparison.
fn compare_ranges(s: &Site) -> Option<bool> {
    let (predicate, ..) = s.icmp(s.root()).filter(|_| s.width_of(s.x) > 0)?;
    let sign = predicate::signedness(predicate);
    let right = Some(s.range(s.y, sign)).filter(|range| *range != Range::Full || s.x.is_const())?;
    let left = s.range(s.x, sign);
    left.decides(predicate, &right).or_else(|| right.decides(predicate.swapped(), &left))
}

/// Values that differ in a known bit are not equal.
fn compare_bits(s: &Site) -> Option<bool> {
    let (predicate, ..) = s.icmp(s.root()).filter(|(predicate, ..)| predicate.is_equality())?;
    let (x, y) = s.operand_bits()?;
    (x.ones & y.zeros | x.zeros & y.ones != 0).then_some(predicate == IntPredicate::Ne)
}

/// `b != false` is `b`, also if `b` was extended first.
fn compare_bool(s: &Site) -> Option<Value> {
    let (predicate, ..) = s.icmp(s.root())?;
    let source = s.cast(s.x, CastOp::ZExt).unwrap_or(s.x);
    let bound = s.int(s.y)?;
    let holds_for = |value| predicate::holds(predicate, &ApInt::new(bound.width(), value), &bound);
    (s.type_of(source) == s.ty && holds_for(1) && !holds_for(0)).then_some(source)
}

/// `x & y`, `x >> y`, `x / y` and `x % y` are at most `x`, and `x | y` is at least `x`.
fn compare_with_bound(s: &Site) -> Option<bool> {
    let (predicate, ..) = s.icmp(s.root()).filter(|(predicate, ..)| !predicate.is_signed())?;
    s.either_order(|a, b| {
        let possible = match s.any_binary(a)? {
            (BinOp::URem, _, divisor) if divisor == b => LESS,
            (BinOp::And, left, right) if left == b || right == b => LESS | EQUAL,
            (BinOp::Or, left, right) if left == b || right == b => GREATER | EQUAL,
            (BinOp::LShr | BinOp::UDiv | BinOp::URem, left, _) if left == b => LESS | EQUAL,
            _ => return None,
        };
        let accepted = if a == s.x { predicate } else { predicate.swapped() }.outcomes() & possible;
        (accepted == 0 || accepted == possible).then_some(accepted != 0)
    })
}

/// The address of an object is not null.
fn compare_non_null(s: &Site) -> Option<bool> {
    let (predicate, ..) = s.icmp(s.root()).filter(|(predicate, ..)| predicate.is_equality())?;
    (s.type_of(s.x).is_ptr() && s.is_zero(s.y) && s.is_non_null(s.x)).then_some(predicate == IntPredicate::Ne)
}

/// If `a` implies `b`, then `a & b` is `a`; if it implies `!b`, it is false. Likewise for `or`.
fn implied_condition(s: &Site) -> Option<Expr> {
    [(BinOp::And, true), (BinOp::Or, false)].into_iter().find_map(|(op, continues)| {
        let (a, b) = s.logical(s.root(), op)?;
        Some(if s.implied(a, continues, b)? == continues { a.into() } else { (!continues).into() })
    })
}

/// `select true, x, y` is `x`. An undef condition is taken as false.
fn select_decided(s: &Site) -> Option<Value> {
    let [condition, then, otherwise] = s.select(s.root())?;
    if s.is_one(condition) {
        Some(then)
    } else {
        (s.is_zero(condition) || s.is_undef(condition)).then_some(otherwise)
    }
}

/// `select c, x, x` is `x`.
fn select_same_arms(s: &Site) -> Option<Value> {
    s.select(s.root()).filter(|[_, then, otherwise]| then == otherwise).map(|[_, then, _]| then)
}

/// `select c, x, poison` is `x`. So it is with undef, unless `x` may be poison.
fn select_undefined_arm(s: &Site) -> Option<Value> {
    let [_, then, otherwise] = s.select(s.root())?;
    let yields_to = |arm, other| s.is_poison(arm) || s.is_undef(arm) && s.is_well_defined(other);
    if yields_to(otherwise, then) { Some(then) } else { yields_to(then, otherwise).then_some(otherwise) }
}

/// `select c, true, false` is `c`.
fn select_of_condition(s: &Site) -> Option<Value> {
    let [condition, then, otherwise] = s.select(s.root()).filter(|_| s.type_of(s.x) == s.ty)?;
    ((then == condition || s.is_one(then)) && (otherwise == condition || s.is_zero(otherwise)))
        .then_some(condition)
}

/// `select (x == y), x, y` is `y`. Not for pointers, which can be equal and differ in provenance.
fn select_on_equal_arms(s: &Site) -> Option<Value> {
    let [condition, then, otherwise] = s.select(s.root()).filter(|_| s.width() > 0)?;
    let (predicate, a, b) = s.icmp(condition).filter(|(predicate, ..)| predicate.is_equality())?;
    when([(a, b), (b, a)].contains(&(then, otherwise)))?;
    Some(if predicate == IntPredicate::Eq { otherwise } else { then })
}

/// A phi that merges one value with itself and with poison is that value. Undef counts if the value is not poison.
fn phi_of_one_value(s: &Site) -> Option<Value> {
    let incoming = || s.data.operands.iter().copied().filter(|&value| value != s.root());
    let mut real = incoming().filter(|&value| !s.is_poison(value) && !s.is_undef(value));
    let Some(only) = real.next() else { return incoming().max_by_key(|&value| s.is_undef(value)) };
    when(real.all(|other| other == only) && s.dominators.is_available(s.body, only, s.inst))?;
    (!incoming().any(|value| s.is_undef(value)) || s.is_well_defined(only)).then_some(only)
}

/// Two phis of one block with the same operands are the same.
fn duplicate_phi(s: &Site) -> Option<Value> {
    let earlier = std::iter::successors(s.body.prev_inst(s.inst), |&inst| s.body.prev_inst(inst));
    let is_twin = |&other: &Inst| {
        let other = &s.body[other];
        other.operands == s.data.operands && other.blocks == s.data.blocks && other.flags == s.flags
    };
    earlier.take(MAX_SIBLINGS).find(is_twin).map(Value::Inst)
}
