//! Vectors and aggregates.

use irhound_ir::{Constant, Op, Type, Value};

use crate::passes::peephole::expr::{binary, operation};
use crate::passes::peephole::{Expr, Kind, Rewrite, Row, Site, when};

rules! {
    ExtractElement => [extract_past_insert, extract_from_shuffle, scalarize_operation];
    InsertElement => [overwritten_lane];
    Shuffle => [shuffle_of_one_vector, repeated_shuffle];
    ExtractValue => [extract_past_insertvalue];
}

fn extract(s: &Site, vector: Value, lane: u64) -> Expr {
    operation(Op::ExtractElement, s.ty, vec![vector.into(), Constant::int(Type::I64, lane.into()).into()])
}

fn lane(s: &Site, index: Value) -> Option<u64> {
    s.int(index)?.to_u64()
}

/// An insertion into one lane leaves the others alone.
fn extract_past_insert(s: &Site) -> Option<Expr> {
    let insert = s.def_if(s.x, |op| *op == Op::InsertElement)?;
    let wanted = lane(s, s.y)?;
    Some(if lane(s, insert.operands[2])? == wanted {
        insert.operands[1].into()
    } else {
        extract(s, insert.operands[0], wanted)
    })
}

/// A lane of a shuffle is a lane of one of its operands.
fn extract_from_shuffle(s: &Site) -> Option<Expr> {
    let shuffle = s.body.def(s.x)?;
    let Op::ShuffleVector(mask) = &shuffle.op else { return None };
    let source = (*mask.get(lane(s, s.y)? as usize)?)?;
    let lanes = s.type_of(shuffle.operands[0]).lanes();
    Some(extract(s, shuffle.operands[(source / lanes) as usize], (source % lanes).into()))
}

/// One lane of an operation with a constant needs only that lane computed, under the same flags.
fn scalarize_operation(s: &Site) -> Option<Expr> {
    let ((op, x, y), wanted) = (s.any_binary(s.sole(s.x)?)?, lane(s, s.y)?);
    Some(binary(op, extract(s, x, wanted), s.constant(y)?.member(wanted)?).with(s.flags_of(s.x)))
}

/// Of two insertions into one lane, only the second matters.
fn overwritten_lane(s: &Site) -> Option<Rewrite> {
    let earlier = s.def_if(s.x, |op| *op == Op::InsertElement)?;
    (lane(s, earlier.operands[2])? == lane(s, s.data.operands[2])?)
        .then(|| Rewrite::SetOperand(0, earlier.operands[0].into()))
}

fn shuffle(s: &Site, first: Value, second: impl Into<Expr>, mask: impl Iterator<Item = Option<u32>>) -> Expr {
    operation(Op::ShuffleVector(mask.collect()), s.ty, vec![first.into(), second.into()])
}

/// A shuffle that reads one vector has it first, and poison second.
fn shuffle_of_one_vector(s: &Site) -> Option<Expr> {
    let Op::ShuffleVector(mask) = &s.data.op else { return None };
    let lanes = s.type_of(s.x).lanes();
    let reads = |operand: u32| mask.iter().flatten().any(|lane| lane / lanes == operand);
    when(!s.is_poison(s.y) && (s.x == s.y || !reads(0) || !reads(1)))?;
    let source = if reads(0) { s.x } else { s.y };
    Some(shuffle(
        s,
        source,
        Constant::Poison(s.type_of(source)),
        mask.iter().map(|lane| lane.map(|it| it % lanes)),
    ))
}

/// A shuffle of one shuffle is one shuffle.
fn repeated_shuffle(s: &Site) -> Option<Expr> {
    let inner = s.body.def(s.sole(s.x)?)?;
    let (Op::ShuffleVector(outer), Op::ShuffleVector(mask)) = (&s.data.op, &inner.op) else { return None };
    when(s.is_poison(s.y))?;
    let lanes = outer.iter().map(|lane| *mask.get((*lane)? as usize)?);
    Some(shuffle(s, inner.operands[0], inner.operands[1], lanes))
}

/// An insertion into one member leaves the others alone.
fn extract_past_insertvalue(s: &Site) -> Option<Rewrite> {
    let insert = s.body.def(s.x)?;
    let (Op::ExtractValue(path), Op::InsertValue(other)) = (&s.data.op, &insert.op) else { return None };
    path.iter()
        .zip(other.iter())
        .any(|(a, b)| a != b)
        .then(|| Rewrite::SetOperand(0, insert.operands[0].into()))
}
