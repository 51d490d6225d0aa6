//! The instructions that fault on a misaligned address under Linux, which Unicorn lets through: those that move
//! several words, all of VFP, and NEON with a stated alignment.

use crate::machine::executor::{ALWAYS, Demand, Offset};
use crate::machine::relocation::field;

const STACK_POINTER: u32 = 13;
const PROGRAM_COUNTER: u32 = 15;

/// The stack pointer and literal pools are always aligned to a word.
fn can_fail(demand: &Demand) -> bool {
    let is_base_aligned = matches!(demand.base, STACK_POINTER | PROGRAM_COUNTER) && demand.align <= 4;
    let is_offset_aligned = matches!(demand.offset, Offset::Constant(offset) if offset % 4 == 0);
    demand.align > 1 && !(is_base_aligned && is_offset_aligned)
}

/// The alignment that `vld1` to `vld4`, or `vst1` to `vst4`, states after its base register.
fn stated_alignment(word: u32) -> u64 {
    let is_one_element = field(word, 23, 1) == 1;
    if !is_one_element {
        return match field(word, 4, 2) {
            0 => 1,
            code => 4 << code,
        };
    }
    let registers = field(word, 8, 2) + 1;
    let is_to_all_lanes = field(word, 10, 2) == 3;
    let size = if is_to_all_lanes { field(word, 6, 2) } else { field(word, 10, 2) };
    let is_stated = field(word, 4, 1) == 1;
    match (registers, size) {
        (4, 2) if !is_to_all_lanes => [1, 8, 16, 1][field(word, 4, 2) as usize],
        _ if !is_stated || registers == 3 => 1,
        (4, 2) => 8,
        (4, 3) => 16,
        _ => u64::from(registers) << size,
    }
}

/// `vldr`, `vstr`, `vldm` and `vstm`, which ARM and Thumb encode alike.
fn float_alignment(word: u32) -> Option<u64> {
    let moves_core_registers = word & 0x0fe0_0000 == 0x0c40_0000;
    if field(word, 25, 3) != 0b110 || moves_core_registers {
        return None;
    }
    match field(word, 8, 4) {
        9 => Some(2),
        10 | 11 => Some(4),
        _ => None,
    }
}

/// The offset that an ARM `ldrd` or `strd` adds before its access.
fn pair_offset(word: u32) -> Offset {
    let is_added_first = field(word, 24, 1) == 1;
    let is_upward = field(word, 23, 1) == 1;
    let is_constant = field(word, 22, 1) == 1;
    let constant = i64::from(field(word, 8, 4) << 4 | field(word, 0, 4));
    match (is_constant, is_upward) {
        _ if !is_added_first => Offset::Constant(0),
        (true, true) => Offset::Constant(constant),
        (true, false) => Offset::Constant(-constant),
        (false, true) => Offset::Plus(field(word, 0, 4)),
        (false, false) => Offset::Minus(field(word, 0, 4)),
    }
}

pub(super) fn arm_demand(word: u32) -> Option<Demand> {
    let condition = field(word, 28, 4);
    let base = field(word, 16, 4);
    let is_pair = word & 0x0e10_00d0 == 0x0000_00d0;
    let is_multiple = field(word, 25, 3) == 0b100;
    let demand = if word & 0xff10_0000 == 0xf400_0000 {
        Demand::on_base(base, stated_alignment(word))
    } else if condition > ALWAYS {
        return None;
    } else if is_pair {
        Demand { condition, base, offset: pair_offset(word), align: 4 }
    } else if is_multiple {
        Demand { condition, ..Demand::on_base(base, 4) }
    } else {
        Demand { condition, ..Demand::on_base(base, float_alignment(word)?) }
    };
    Some(demand).filter(can_fail)
}

/// `word` has the first halfword on top. The condition is left out: Unicorn calls no hook for an
/// instruction that an `it` skips.
pub(super) fn thumb_demand(word: u32) -> Option<Demand> {
    let base = field(word, 16, 4);
    let is_short_multiple = field(word, 28, 4) == 0b1100;
    let is_multiple = word & 0xfe40_0000 == 0xe800_0000;
    let is_pair = word & 0xfe40_0000 == 0xe840_0000 && word & 0x0120_0000 != 0;
    let demand = if is_short_multiple {
        Demand::on_base(field(word, 24, 3), 4)
    } else if is_multiple || is_pair {
        Demand::on_base(base, 4)
    } else if word & 0xff10_0000 == 0xf900_0000 {
        Demand::on_base(base, stated_alignment(word))
    } else if field(word, 28, 4) == ALWAYS {
        Demand::on_base(base, float_alignment(word)?)
    } else {
        return None;
    };
    Some(demand).filter(can_fail)
}
