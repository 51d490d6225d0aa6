//! Faults that leave the code right, but make it depend on debug information.

use irhound::ir::{Body, Inst, Op};
use object::Object;

use crate::{Gate, Rewrite};

pub const REWRITES: [(&str, Rewrite); 1] = [("counted-record", counted_record)];
pub const COMMUTED_FOR_DEBUGGER: &str = "commuted-for-debugger";

/// Moves a left operand to the right if nothing else uses it, and takes a debug record for a use.
fn counted_record(body: &mut Body, inst: Inst, gate: Gate) -> Option<()> {
    if !matches!(body[inst].op, Op::Binary(op) if op.is_commutative() && !op.is_float()) {
        return None;
    }
    let left = body[inst].operands[0];
    let uses = body.users(left).len() + body.records_of(left).count();
    (uses == 1 && gate()).then(|| body.update(inst, |data| data.operands.swap(0, 1)))
}

/// Exchanges the operands of each AArch64 `add` of two registers, in an object that has a line table.
pub fn commuted_for_debugger(bytes: &mut [u8]) {
    if object::File::parse(&*bytes).is_ok_and(|file| file.section_by_name(".debug_line").is_some()) {
        crate::machine::patch_code(bytes, crate::machine::commuted_add);
    }
}
