//! The static relocations of the RISC-V psABI. Nothing is relaxed.

use object::elf;

use super::FACTS;
use crate::machine::image::LoadError;
use crate::machine::relocation::{Field, Relocation, extract, insert};

const UPPER: Field = &[(12, 20, 12)];
const I_TYPE: Field = &[(0, 12, 20)];
const S_TYPE: Field = &[(0, 5, 7), (5, 7, 25)];
const BRANCH: Field = &[(1, 4, 8), (5, 6, 25), (11, 1, 7), (12, 1, 31)];
const JUMP: Field = &[(1, 10, 21), (11, 1, 20), (12, 8, 12), (20, 1, 31)];
const COMPRESSED_BRANCH: Field = &[(1, 2, 3), (3, 2, 10), (5, 1, 2), (6, 2, 5), (8, 1, 12)];
const COMPRESSED_JUMP: Field =
    &[(1, 3, 3), (4, 1, 11), (5, 1, 2), (6, 1, 7), (7, 1, 6), (8, 2, 9), (10, 1, 8), (11, 1, 12)];

/// The lower twelve bits will be added with their sign.
fn rounded(value: i64) -> i64 {
    value.wrapping_add(0x800)
}

/// Fills in an `auipc` and the `jalr` after it.
pub(super) fn pair(words: u64, distance: i64) -> u64 {
    let first = insert(words as u32, UPPER, rounded(distance));
    let second = insert((words >> 32) as u32, I_TYPE, distance);
    u64::from(second) << 32 | u64::from(first)
}

/// A `j`, if one reaches so far.
pub(super) fn jump(distance: i64) -> Option<u32> {
    const J: u32 = 0x6f;
    let word = insert(J, JUMP, distance);
    (extract(word, JUMP) == distance).then_some(word)
}

/// What the `auipc` of this relocation and its partners add to its own address.
fn upper_distance(relocation: &Relocation) -> Option<i64> {
    let address = match relocation.kind {
        elf::R_RISCV_PCREL_HI20 => relocation.target(),
        elf::R_RISCV_GOT_HI20 | elf::R_RISCV_TLS_GOT_HI20 | elf::R_RISCV_TLS_GD_HI20 => {
            relocation.table_entry
        }
        _ => return None,
    };
    Some(address.wrapping_sub(relocation.place).cast_signed())
}

/// The symbol of a lower half is the label of its `auipc`.
fn partner_distance(relocation: &Relocation, section: &[Relocation]) -> Result<i64, LoadError> {
    let start = section.partition_point(|other| other.place < relocation.symbol);
    let mut there = section[start..].iter().take_while(|other| other.place == relocation.symbol);
    there.find_map(upper_distance).ok_or_else(|| relocation.invalid("has no partner for its upper bits"))
}

/// The number keeps its length.
fn update_leb128(
    relocation: &Relocation,
    bytes: &mut [u8],
    change: impl Fn(u64) -> u64,
) -> Result<(), LoadError> {
    let last = bytes.iter().take(9).position(|&byte| byte < 0x80);
    let field = &mut bytes[..=last.ok_or_else(|| relocation.invalid("is not on a number"))?];
    let mut value = change(field.iter().rfold(0, |high, &byte| high << 7 | u64::from(byte & 0x7f)));
    for byte in field {
        *byte = *byte & 0x80 | value as u8 & 0x7f;
        value >>= 7;
    }
    Ok(())
}

/// Assemblers leave differences of labels to the linker, as a sum of two relocations.
fn apply_to_data(relocation: &Relocation, bytes: &mut [u8]) -> Result<(), LoadError> {
    let target = relocation.target();
    let set = |bytes, size| relocation.update(bytes, size, |_| Ok(target));
    let add = |bytes, size| relocation.update(bytes, size, |old| Ok(old.wrapping_add(target)));
    let subtract = |bytes, size| relocation.update(bytes, size, |old| Ok(old.wrapping_sub(target)));
    match relocation.kind {
        elf::R_RISCV_64 => set(bytes, 8),
        elf::R_RISCV_32 | elf::R_RISCV_SET32 => set(bytes, 4),
        elf::R_RISCV_SET16 => set(bytes, 2),
        elf::R_RISCV_SET8 => set(bytes, 1),
        elf::R_RISCV_SET6 => relocation.update(bytes, 1, |old| Ok(old & 0xc0 | target & 0x3f)),
        elf::R_RISCV_ADD64 => add(bytes, 8),
        elf::R_RISCV_ADD32 => add(bytes, 4),
        elf::R_RISCV_ADD16 => add(bytes, 2),
        elf::R_RISCV_ADD8 => add(bytes, 1),
        elf::R_RISCV_SUB64 => subtract(bytes, 8),
        elf::R_RISCV_SUB32 => subtract(bytes, 4),
        elf::R_RISCV_SUB16 => subtract(bytes, 2),
        elf::R_RISCV_SUB8 => subtract(bytes, 1),
        elf::R_RISCV_SUB6 => {
            relocation.update(bytes, 1, |old| Ok(old & 0xc0 | old.wrapping_sub(target) & 0x3f))
        }
        elf::R_RISCV_SET_ULEB128 => update_leb128(relocation, bytes, |_| target),
        elf::R_RISCV_SUB_ULEB128 => update_leb128(relocation, bytes, |old| old.wrapping_sub(target)),
        elf::R_RISCV_32_PCREL | elf::R_RISCV_PLT32 => {
            relocation.update(bytes, 4, |_| Ok(target.wrapping_sub(relocation.place)))
        }
        _ => relocation.unsupported(),
    }
}

pub(super) fn apply(
    relocation: &Relocation,
    section: &[Relocation],
    bytes: &mut [u8],
) -> Result<(), LoadError> {
    let target = relocation.target().cast_signed();
    let distance = target.wrapping_sub(relocation.place.cast_signed());
    let from_thread = target.wrapping_sub(FACTS.addresses.thread_pointer().cast_signed());
    let lower = |bytes, field, value| relocation.update_word(bytes, |word| Ok(insert(word, field, value)));
    let upper = |bytes, value: i64| match i32::try_from(rounded(value)) {
        Ok(_) => lower(bytes, UPPER, rounded(value)),
        Err(_) => relocation.out_of_reach(),
    };
    let branch = |bytes, size, field| {
        relocation.update(bytes, size, |word| {
            relocation.insert_checked(word as u32, field, distance).map(u64::from)
        })
    };
    if let Some(distance) = upper_distance(relocation) {
        return upper(bytes, distance);
    }
    match relocation.kind {
        elf::R_RISCV_NONE | elf::R_RISCV_RELAX | elf::R_RISCV_ALIGN | elf::R_RISCV_TPREL_ADD => Ok(()),
        elf::R_RISCV_CALL | elf::R_RISCV_CALL_PLT => {
            relocation.update(bytes, 8, |words| Ok(pair(words, distance)))
        }
        elf::R_RISCV_BRANCH => branch(bytes, 4, BRANCH),
        elf::R_RISCV_JAL => branch(bytes, 4, JUMP),
        elf::R_RISCV_RVC_BRANCH => branch(bytes, 2, COMPRESSED_BRANCH),
        elf::R_RISCV_RVC_JUMP => branch(bytes, 2, COMPRESSED_JUMP),
        elf::R_RISCV_HI20 => upper(bytes, target),
        elf::R_RISCV_LO12_I => lower(bytes, I_TYPE, target),
        elf::R_RISCV_LO12_S => lower(bytes, S_TYPE, target),
        elf::R_RISCV_PCREL_LO12_I => lower(bytes, I_TYPE, partner_distance(relocation, section)?),
        elf::R_RISCV_PCREL_LO12_S => lower(bytes, S_TYPE, partner_distance(relocation, section)?),
        elf::R_RISCV_TPREL_HI20 => upper(bytes, from_thread),
        elf::R_RISCV_TPREL_LO12_I => lower(bytes, I_TYPE, from_thread),
        elf::R_RISCV_TPREL_LO12_S => lower(bytes, S_TYPE, from_thread),
        _ => apply_to_data(relocation, bytes),
    }
}
