//! The static relocations of the ELF ABI for ARM. Their addends are in the fields. A Thumb instruction counts as a
//! word with its first half on top.

use object::elf::{self, RelocationType};

use super::{FACTS, THUMB_GATE};
use crate::machine::image::LoadError;
use crate::machine::relocation::{Field, Relocation, TableEntry, extract, insert};

const ARM_BRANCH: Field = &[(2, 24, 0)];
const ARM_EXCHANGE: Field = &[(2, 24, 0), (1, 1, 24)];
const ARM_MOVE: Field = &[(0, 12, 0), (12, 4, 16)];
const THUMB_MOVE: Field = &[(0, 8, 0), (8, 3, 12), (11, 1, 26), (12, 4, 16)];
const THUMB_CONDITIONAL: Field = &[(1, 11, 0), (12, 6, 16), (18, 1, 13), (19, 1, 11), (20, 1, 26)];
/// Bits 22 and 23 are stored inverted when the offset is positive; see [`flip_thumb_bits`].
const THUMB_BRANCH: Field = &[(1, 11, 0), (12, 10, 16), (22, 1, 11), (23, 1, 13), (24, 1, 26)];

fn flip_thumb_bits(offset: i64) -> i64 {
    if offset < 0 { offset } else { offset ^ 0b11 << 22 }
}

pub(super) fn table_entry(kind: RelocationType) -> Option<TableEntry> {
    match kind {
        elf::R_ARM_GOT_PREL | elf::R_ARM_GOT32 => Some(TableEntry::Address),
        elf::R_ARM_TLS_IE32 => Some(TableEntry::ThreadOffset),
        elf::R_ARM_TLS_GD32 => Some(TableEntry::ThreadIndex),
        _ => None,
    }
}

pub(super) fn apply(relocation: &Relocation, bytes: &mut [u8]) -> Result<(), LoadError> {
    match relocation.kind {
        elf::R_ARM_NONE | elf::R_ARM_V4BX => Ok(()),
        _ => relocation.update_word(bytes, |old| word(relocation, old)),
    }
}

fn word(relocation: &Relocation, word: u32) -> Result<u32, LoadError> {
    let (symbol, place) = (relocation.symbol as i64, relocation.place as i64);
    let add = |value: i64| Ok(word.wrapping_add(value as u32));
    let moved = |word, field, origin: i64, shift: u32| {
        insert(word, field, (symbol + extract(word, field) - origin) >> shift)
    };
    let thumb_moved =
        |origin, shift| Ok(moved(word.rotate_left(16), THUMB_MOVE, origin, shift).rotate_left(16));
    match relocation.kind {
        // Each platform has its own meaning for the second, which only the unwinder sees.
        elf::R_ARM_ABS32 | elf::R_ARM_TARGET2 | elf::R_ARM_TARGET1 => add(symbol),
        elf::R_ARM_PREL31 => Ok(moved(word, &[(0, 31, 0)], place, 0)),
        elf::R_ARM_REL32 => add(symbol - place),
        elf::R_ARM_GOT_PREL | elf::R_ARM_TLS_IE32 | elf::R_ARM_TLS_GD32 => {
            add(relocation.table_entry as i64 - place)
        }
        elf::R_ARM_TLS_LE32 => add(symbol - FACTS.addresses.thread_pointer() as i64),
        elf::R_ARM_GOT32 => add(relocation.table_entry as i64 - relocation.table_start as i64),
        elf::R_ARM_GOTOFF => add(symbol - relocation.table_start as i64),
        elf::R_ARM_GOTPC => add(relocation.table_start as i64 - place),
        elf::R_ARM_MOVW_ABS_NC => Ok(moved(word, ARM_MOVE, 0, 0)),
        elf::R_ARM_MOVT_ABS => Ok(moved(word, ARM_MOVE, 0, 16)),
        elf::R_ARM_MOVW_PREL_NC => Ok(moved(word, ARM_MOVE, place, 0)),
        elf::R_ARM_MOVT_PREL => Ok(moved(word, ARM_MOVE, place, 16)),
        elf::R_ARM_THM_MOVW_ABS_NC => thumb_moved(0, 0),
        elf::R_ARM_THM_MOVT_ABS => thumb_moved(0, 16),
        elf::R_ARM_THM_MOVW_PREL_NC => thumb_moved(place, 0),
        elf::R_ARM_THM_MOVT_PREL => thumb_moved(place, 16),
        elf::R_ARM_CALL | elf::R_ARM_JUMP24 | elf::R_ARM_PC24 | elf::R_ARM_PLT32 => {
            arm_branch(relocation, word)
        }
        elf::R_ARM_THM_PC22 | elf::R_ARM_THM_JUMP24 | elf::R_ARM_THM_JUMP19 => {
            Ok(thumb_branch(relocation, word.rotate_left(16))?.rotate_left(16))
        }
        _ => relocation.unsupported(),
    }
}

/// A call to the other instruction set becomes a `blx`; a jump there would need a veneer.
fn arm_branch(relocation: &Relocation, word: u32) -> Result<u32, LoadError> {
    const BL: u32 = 0xeb00_0000;
    const BLX: u32 = 0xfa00_0000;
    let distance = (relocation.symbol & !1) as i64 + extract(word, ARM_BRANCH) - relocation.place as i64;
    match (relocation.symbol & 1, relocation.kind) {
        _ if relocation.symbol == 0 => Ok(insert(word, ARM_BRANCH, -4)),
        (0, elf::R_ARM_CALL) => relocation.insert_branch(BL, ARM_BRANCH, distance),
        (0, _) => relocation.insert_branch(word, ARM_BRANCH, distance),
        (_, elf::R_ARM_CALL) => relocation.insert_branch(BLX, ARM_EXCHANGE, distance),
        _ => relocation.unsupported(),
    }
}

fn thumb_branch(relocation: &Relocation, word: u32) -> Result<u32, LoadError> {
    /// Set in `bl`, clear in `blx`.
    const STAYS_IN_THUMB: u32 = 1 << 12;
    let target = match relocation.symbol {
        0 => relocation.place + 4,
        gate if relocation.is_import => gate + THUMB_GATE,
        symbol => symbol & !1,
    };
    let distance = |addend: i64, place: u64| target as i64 + addend - place as i64;
    let addend = flip_thumb_bits(extract(word, THUMB_BRANCH));
    let is_to_arm = relocation.is_function && !relocation.is_import && relocation.symbol & 1 == 0;
    match (relocation.kind, is_to_arm) {
        (elf::R_ARM_THM_JUMP19, false) => relocation.insert_branch(
            word,
            THUMB_CONDITIONAL,
            distance(extract(word, THUMB_CONDITIONAL), relocation.place),
        ),
        (_, false) => relocation.insert_branch(
            word | STAYS_IN_THUMB,
            THUMB_BRANCH,
            flip_thumb_bits(distance(addend, relocation.place)),
        ),
        (elf::R_ARM_THM_PC22, true) => relocation.insert_branch(
            word & !STAYS_IN_THUMB,
            THUMB_BRANCH,
            flip_thumb_bits(distance(addend, relocation.place & !3)),
        ),
        _ => relocation.unsupported(),
    }
}
