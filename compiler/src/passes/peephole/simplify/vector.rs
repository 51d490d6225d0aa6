//! Vectors and aggregates.

use irhound_ir::{Constant, Op, Value};

use crate::passes::peephole::{Kind, Row, Site, when};

rules! {
    ExtractElement | InsertElement => [lane_out_of_range];
    ExtractElement => [extract_inserted_lane];
    InsertElement => [insert_same_lane];
    Shuffle => [identity_shuffle];
    ExtractValue => [extract_inserted_member];
    InsertValue => [insert_same_member];
}

/// A lane past the end is poison.
fn lane_out_of_range(s: &Site) -> Option<Constant> {
    let index = s.int(*s.data.operands.last()?)?;
    index.to_u64().is_none_or(|index| index >= s.type_of(s.x).member_count()).then(|| s.poison())
}

/// `extractelement (insertelement v, x, i), i` is `x`.
fn extract_inserted_lane(s: &Site) -> Option<Value> {
    let insert = s.def_if(s.x, |op| *op == Op::InsertElement)?;
    (insert.operands[2] == s.y).then_some(insert.operands[1])
}

/// Putting back a lane that was taken out, or putting in poison, can leave the vector as it is.
fn insert_same_lane(s: &Site) -> Option<Value> {
    let extract = s.def_if(s.y, |op| *op == Op::ExtractElement);
    (s.is_poison(s.y) || extract?.operands[..] == [s.x, s.data.operands[2]]).then_some(s.x)
}

/// A shuffle that takes each lane from its place in one operand is that operand.
fn identity_shuffle(s: &Site) -> Option<Value> {
    let Op::ShuffleVector(mask) = &s.data.op else { return None };
    when(s.type_of(s.x) == s.ty)?;
    let starts_at = |first: u32| mask.iter().zip(first..).all(|(lane, wanted)| *lane == Some(wanted));
    if starts_at(0) { Some(s.x) } else { starts_at(s.ty.lanes()).then_some(s.y) }
}

/// `extractvalue (insertvalue a, x, i), i` is `x`.
fn extract_inserted_member(s: &Site) -> Option<Value> {
    let Op::ExtractValue(path) = &s.data.op else { return None };
    s.def_if(s.x, |op| matches!(op, Op::InsertValue(inserted) if inserted == path))
        .map(|insert| insert.operands[1])
}

/// `insertvalue a, (extractvalue a, i), i` is `a`.
fn insert_same_member(s: &Site) -> Option<Value> {
    let Op::InsertValue(path) = &s.data.op else { return None };
    let extract = s.def_if(s.y, |op| matches!(op, Op::ExtractValue(extracted) if extracted == path))?;
    (extract.operands[0] == s.x).then_some(s.x)
}
