//! How often a run addresses each field of each structure.

use std::collections::BTreeMap;

use irhound_ir::{Op, Type};

use super::Moment;

/// Counter N of a structure of N fields is for the indices other than zero into an array of such structures.
pub(super) fn count(now: &Moment, counts: &mut Option<BTreeMap<(String, u64), u64>>) {
    let Op::Gep(element) = now.data.op else { return };
    if now.data.ty.is_vector() || element.is_scalable() {
        return;
    }
    let mut whole = Type::array(element, 0);
    for index in now.operands.iter().skip(1).map(|operand| operand.lane(0)) {
        let (counter, part) = match whole {
            Type::Struct(shape) => {
                let field = index.bits.word(0);
                (Some((whole, field)), shape.fields[field as usize])
            }
            Type::Array(array) => {
                let is_step =
                    matches!(array.element, Type::Struct(_)) && (!index.bits.is_zero() || !index.is_known());
                (is_step.then(|| (array.element, array.element.member_count())), array.element)
            }
            _ => return,
        };
        whole = part;
        match (counter, counts.as_mut()) {
            (Some(_), _) if !index.is_known() || now.is_exempt() => *counts = None,
            (Some((structure, number)), Some(counts)) => {
                *counts.entry((structure.to_string(), number)).or_default() += 1
            }
            _ => {}
        }
    }
}
