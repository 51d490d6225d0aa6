//! The instructions that fault on a misaligned address under Linux, which Unicorn lets through.
//!
//! On ARMv7 those are the ones that move several words, all of VFP, and NEON with a stated alignment.
//! On AArch64 it is any access through a misaligned stack pointer.

const ARM_STACK_POINTER: u32 = 13;
const ARM_PROGRAM_COUNTER: u32 = 15;
const AARCH64_STACK_POINTER: u32 = 31;
/// The condition code of an instruction that always runs.
const ALWAYS: u32 = 14;

/// What an instruction demands: that the sum of its registers and its offset is a multiple of `align`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Demand {
    pub condition: u32,
    pub base: u32,
    pub offset: Offset,
    pub align: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Offset {
    /// Offsets that are always aligned count as zero.
    Constant(i64),
    Plus(u32),
    Minus(u32),
}

impl Demand {
    fn on_base(base: u32, align: u64) -> Demand {
        Demand { condition: ALWAYS, base, offset: Offset::Constant(0), align }
    }

    /// On ARM the stack pointer and literal pools are always aligned to a word.
    fn can_fail_on_arm(&self) -> bool {
        let is_base_aligned = matches!(self.base, ARM_STACK_POINTER | ARM_PROGRAM_COUNTER) && self.align <= 4;
        let is_offset_aligned = matches!(self.offset, Offset::Constant(offset) if offset % 4 == 0);
        self.align > 1 && !(is_base_aligned && is_offset_aligned)
    }
}

fn field(word: u32, lowest: u32, length: u32) -> u32 {
    word >> lowest & ((1 << length) - 1)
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
    Some(demand).filter(Demand::can_fail_on_arm)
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
    Some(demand).filter(Demand::can_fail_on_arm)
}

fn accesses_stack(word: u32) -> bool {
    let is_access = word & 0x0a00_0000 == 0x0800_0000;
    let is_literal = word & 0x3b00_0000 == 0x1800_0000;
    is_access && !is_literal && field(word, 5, 5) == AARCH64_STACK_POINTER
}

pub(super) fn aarch64_demand(word: u32) -> Option<Demand> {
    accesses_stack(word).then(|| Demand::on_base(AARCH64_STACK_POINTER, 16))
}

/// Whether an AArch64 instruction may change the stack pointer by other than a multiple of 16. Only
/// functions that have one are worth watching.
pub(super) fn may_misalign_stack(word: u32) -> bool {
    if accesses_stack(word) {
        let updates_after_one = word & 0x3b20_0400 == 0x3800_0400;
        let updates_after_pair = word & 0x3a80_0000 == 0x2880_0000;
        let updates_after_lanes = word & 0xbe80_0000 == 0x0c80_0000;
        let is_vector = field(word, 26, 1) == 1;
        let pair_scale = 2 + if is_vector { field(word, 30, 2) } else { field(word, 31, 1) };
        return updates_after_one && field(word, 12, 4) != 0
            || updates_after_pair && !(field(word, 15, 7) << pair_scale).is_multiple_of(16)
            || updates_after_lanes;
    }
    let adds_constant = word & 0x3f80_0000 == 0x1100_0000;
    let adds_register = word & 0x3fe0_0000 == 0x0b20_0000;
    let masks = word & 0x1f80_0000 == 0x1200_0000 && field(word, 29, 2) != 3;
    let is_aligned_step =
        field(word, 5, 5) == AARCH64_STACK_POINTER && (field(word, 22, 1) == 1 || field(word, 10, 4) == 0);
    field(word, 0, 5) == AARCH64_STACK_POINTER
        && (adds_constant && !is_aligned_step || adds_register || masks)
}
