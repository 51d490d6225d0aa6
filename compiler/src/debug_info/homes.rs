//! The variables that live in a stack slot, while the slot is split or turned into values.

use std::ops::Range;

use irhound_ir::{Body, DebugRecord, DebugRecordKind, Inst, MdId, Metadata, Module, Value};
use rustc_hash::FxHashSet;

use super::expression::{Expression, Fragment, plus};
use super::{variable_bits, variables};

/// A variable, or a fragment of one, in a slot.
pub struct Resident {
    variable: MdId,
    location: MdId,
    place: Place,
    fragment: Option<Fragment>,
}

#[derive(Clone, Copy)]
enum Place {
    /// This many bytes into the slot.
    Inside(u64),
    /// Where the pointer in the slot points.
    Behind,
}

impl Place {
    fn parse(address: &Metadata) -> Option<Self> {
        match &Expression::parse(address)?.words[..] {
            [] => Some(Self::Inside(0)),
            [only] if only == "DW_OP_deref" => Some(Self::Behind),
            [operator, offset] if operator == "DW_OP_plus_uconst" => offset.parse().ok().map(Self::Inside),
            _ => None,
        }
    }
}

/// Ends all that records say of a slot, and returns who lived there.
pub fn evict(module: &Module, body: &mut Body, slot: Inst) -> Vec<Resident> {
    let mut residents = Vec::new();
    let mut seen = FxHashSet::default();
    body.retain_records_of(slot.into(), |body, _, record| {
        let address = match record.assignment.take_if(|(_, address, _)| *address == Some(slot.into())) {
            Some((_, _, address)) => address,
            None if record.kind == DebugRecordKind::Declare => record.expression.clone(),
            None => {
                variables::make_unknown(body, record);
                return true;
            }
        };
        let subject @ (variable, _, fragment) = variables::subject(module, record);
        if let Some(place) = Place::parse(&address).filter(|_| seen.insert(subject)) {
            residents.push(Resident { variable, location: record.location, place, fragment });
        }
        // An assignment whose store is gone still tells the value.
        let is_known = |&value: &Value| {
            value != slot.into()
                && body.as_constant(value).is_none_or(crate::analysis::poison::is_well_defined)
        };
        let was_assignment =
            std::mem::replace(&mut record.kind, DebugRecordKind::Value) == DebugRecordKind::Assign;
        was_assignment && record.values.iter().all(is_known)
    });
    residents
}

impl Resident {
    /// The record for when the whole slot, of `size` bytes, would hold `value`.
    pub fn holding(&self, module: &Module, size: u64, value: Value) -> Option<DebugRecord> {
        let expression = self.within(module, 0..size).filter(|(offset, _)| *offset == 0)?.1;
        Some(self.record(DebugRecordKind::Value, value, expression))
    }

    /// The record for when these bytes of the slot are kept `offset` bytes after `address`.
    pub fn moved(
        &self,
        module: &Module,
        bytes: Range<u64>,
        address: Value,
        offset: u64,
    ) -> Option<DebugRecord> {
        let (start, mut expression) = self.within(module, bytes)?;
        expression.words.splice(0..0, plus((offset + start) as i64));
        Some(self.record(DebugRecordKind::Declare, address, expression))
    }

    /// How far into these bytes of the slot the variable starts, and which part of it they are.
    fn within(&self, module: &Module, bytes: Range<u64>) -> Option<(u64, Expression)> {
        let Place::Inside(offset) = self.place else {
            let is_pointer = bytes == (0..u64::from(module.layout.pointer_bits(0) / 8));
            let words = vec!["DW_OP_deref".into()];
            return is_pointer.then_some((0, Expression { words, ..Expression::part(self.fragment) }));
        };
        let whole = variable_bits(module, self.variable);
        let Some(own) = self.fragment.or(whole.map(|bits| Fragment { start: 0, bits })) else {
            return (bytes.start == offset).then(|| (0, Expression::default()));
        };
        let first = bytes.start.max(offset);
        let home = offset.checked_mul(8)?;
        let end = bytes.end.checked_mul(8)?.min(home.checked_add(own.bits)?);
        let bits = end.checked_sub(first.checked_mul(8)?).filter(|&bits| bits > 0)?;
        let part = Fragment { start: own.start.checked_add(first * 8 - home)?, bits };
        Some((first - bytes.start, Expression::part(Some(part).filter(|_| Some(bits) != whole))))
    }

    fn record(&self, kind: DebugRecordKind, value: Value, expression: Expression) -> DebugRecord {
        DebugRecord::new(kind, value, self.variable, expression.into_metadata(), self.location)
    }
}
