//! The static relocations of the ELF ABI for AArch64.

use object::elf::{self, RelocationType};

use super::FACTS;
use crate::machine::image::LoadError;
use crate::machine::relocation::{Field, Relocation, TableEntry, insert};

const BRANCH_26: Field = &[(2, 26, 0)];
const BRANCH_19: Field = &[(2, 19, 5)];
const BRANCH_14: Field = &[(2, 14, 5)];
const ADR: Field = &[(0, 2, 29), (2, 19, 5)];
const ADRP: Field = &[(12, 2, 29), (14, 19, 5)];

pub(super) fn table_entry(kind: RelocationType) -> Option<TableEntry> {
    match kind {
        elf::R_AARCH64_ADR_GOT_PAGE | elf::R_AARCH64_LD64_GOT_LO12_NC => Some(TableEntry::Address),
        elf::R_AARCH64_TLSIE_ADR_GOTTPREL_PAGE21 | elf::R_AARCH64_TLSIE_LD64_GOTTPREL_LO12_NC => {
            Some(TableEntry::ThreadOffset)
        }
        _ => None,
    }
}

pub(super) fn apply(relocation: &Relocation, bytes: &mut [u8]) -> Result<(), LoadError> {
    let target = relocation.target();
    match relocation.kind {
        elf::R_AARCH64_NONE => Ok(()),
        elf::R_AARCH64_ABS64 => relocation.update(bytes, 8, |_| Ok(target)),
        elf::R_AARCH64_PREL64 => relocation.update(bytes, 8, |_| Ok(target.wrapping_sub(relocation.place))),
        _ => relocation.update_word(bytes, |word| instruction(relocation, word, target as i64)),
    }
}

fn instruction(relocation: &Relocation, word: u32, target: i64) -> Result<u32, LoadError> {
    let (place, entry) = (relocation.place as i64, relocation.table_entry as i64);
    let distance = target.wrapping_sub(place);
    let pages = |address: i64| (address & !0xfff).wrapping_sub(place & !0xfff);
    let low_bits = |address: i64, scale: u32| {
        if address.trailing_zeros() < scale {
            return Err(relocation.invalid("is misaligned"));
        }
        Ok(insert(word, &[(scale, 12, 10)], address & 0xfff))
    };
    let quarter = |number: u32| Ok(insert(word, &[(16 * number, 16, 5)], target));
    match relocation.kind {
        elf::R_AARCH64_PREL32 | elf::R_AARCH64_PLT32 => {
            relocation.insert_checked(word, &[(0, 32, 0)], distance)
        }
        // A call of an absent weak function does nothing.
        elf::R_AARCH64_CALL26 | elf::R_AARCH64_JUMP26 => {
            relocation.insert_branch(word, BRANCH_26, if relocation.symbol == 0 { 4 } else { distance })
        }
        elf::R_AARCH64_CONDBR19 => relocation.insert_checked(word, BRANCH_19, distance),
        elf::R_AARCH64_TSTBR14 => relocation.insert_checked(word, BRANCH_14, distance),
        // The tiny code model needs data nearer than the loader puts it.
        elf::R_AARCH64_ADR_PREL_LO21 => {
            relocation.insert_checked(word, ADR, distance).or_else(|_| relocation.unsupported())
        }
        elf::R_AARCH64_LD_PREL_LO19 => {
            relocation.insert_checked(word, BRANCH_19, distance).or_else(|_| relocation.unsupported())
        }
        elf::R_AARCH64_ADR_PREL_PG_HI21 | elf::R_AARCH64_ADR_PREL_PG_HI21_NC => {
            Ok(insert(word, ADRP, pages(target)))
        }
        elf::R_AARCH64_ADR_GOT_PAGE | elf::R_AARCH64_TLSIE_ADR_GOTTPREL_PAGE21 => {
            Ok(insert(word, ADRP, pages(entry)))
        }
        elf::R_AARCH64_LD64_GOT_LO12_NC | elf::R_AARCH64_TLSIE_LD64_GOTTPREL_LO12_NC => low_bits(entry, 3),
        elf::R_AARCH64_ADD_ABS_LO12_NC | elf::R_AARCH64_LDST8_ABS_LO12_NC => low_bits(target, 0),
        elf::R_AARCH64_LDST16_ABS_LO12_NC => low_bits(target, 1),
        elf::R_AARCH64_LDST32_ABS_LO12_NC => low_bits(target, 2),
        elf::R_AARCH64_LDST64_ABS_LO12_NC => low_bits(target, 3),
        elf::R_AARCH64_LDST128_ABS_LO12_NC => low_bits(target, 4),
        elf::R_AARCH64_MOVW_UABS_G0_NC => quarter(0),
        elf::R_AARCH64_MOVW_UABS_G1_NC => quarter(1),
        elf::R_AARCH64_MOVW_UABS_G2 | elf::R_AARCH64_MOVW_UABS_G2_NC => quarter(2),
        elf::R_AARCH64_MOVW_UABS_G3 => quarter(3),
        _ => thread_local(relocation, word, target - FACTS.addresses.thread_pointer() as i64),
    }
}

/// A call through a descriptor is replaced by its result, as in any static link.
fn thread_local(relocation: &Relocation, word: u32, offset: i64) -> Result<u32, LoadError> {
    const MOVZ_X0_HIGH: u32 = 0xd2a0_0000;
    const MOVK_X0_LOW: u32 = 0xf280_0000;
    const NOP: u32 = 0xd503_201f;
    let quarter = |word: u32, number: u32| Ok(insert(word, &[(16 * number, 16, 5)], offset));
    match relocation.kind {
        elf::R_AARCH64_TLSLE_ADD_TPREL_HI12 => Ok(insert(word, &[(12, 12, 10)], offset)),
        elf::R_AARCH64_TLSLE_ADD_TPREL_LO12_NC => Ok(insert(word, &[(0, 12, 10)], offset)),
        elf::R_AARCH64_TLSDESC_ADR_PAGE21 => quarter(MOVZ_X0_HIGH, 1),
        elf::R_AARCH64_TLSDESC_LD64_LO12 => quarter(MOVK_X0_LOW, 0),
        elf::R_AARCH64_TLSDESC_ADD_LO12 | elf::R_AARCH64_TLSDESC_CALL => Ok(NOP),
        _ => relocation.unsupported(),
    }
}
