//! The static relocations of the x86-64 psABI, for every code model.

use object::elf::{self, RelocationType};

use super::FACTS;
use crate::machine::image::LoadError;
use crate::machine::relocation::{Relocation, TableEntry};

pub(super) fn table_entry(kind: RelocationType) -> Option<TableEntry> {
    match kind {
        elf::R_X86_64_GOTPCREL
        | elf::R_X86_64_GOTPCRELX
        | elf::R_X86_64_REX_GOTPCRELX
        | elf::R_X86_64_GOTPCREL64
        | elf::R_X86_64_GOT32
        | elf::R_X86_64_GOT64 => Some(TableEntry::Address),
        elf::R_X86_64_GOTTPOFF => Some(TableEntry::ThreadOffset),
        elf::R_X86_64_TLSGD => Some(TableEntry::ThreadIndex),
        elf::R_X86_64_TLSLD => Some(TableEntry::ThreadBase),
        _ => None,
    }
}

pub(super) fn apply(relocation: &Relocation, bytes: &mut [u8]) -> Result<(), LoadError> {
    let target = relocation.target();
    let entry = relocation.table_entry.wrapping_add_signed(relocation.addend);
    let table = relocation.table_start.wrapping_add_signed(relocation.addend);
    let from_place = |address: u64| address.wrapping_sub(relocation.place);
    let from_table = |address: u64| address.wrapping_sub(relocation.table_start);
    let from_thread = target.wrapping_sub(FACTS.addresses.thread_pointer());
    let (size, value) = match relocation.kind {
        elf::R_X86_64_NONE => return Ok(()),
        elf::R_X86_64_64 => (8, target),
        elf::R_X86_64_PC64 => (8, from_place(target)),
        elf::R_X86_64_GOTOFF64 | elf::R_X86_64_PLTOFF64 => (8, from_table(target)),
        elf::R_X86_64_GOT64 => (8, from_table(entry)),
        elf::R_X86_64_GOTPC64 => (8, from_place(table)),
        elf::R_X86_64_GOTPCREL64 => (8, from_place(entry)),
        elf::R_X86_64_TPOFF64 | elf::R_X86_64_DTPOFF64 => (8, from_thread),
        elf::R_X86_64_32 | elf::R_X86_64_32S => (4, target),
        elf::R_X86_64_PC32 | elf::R_X86_64_PLT32 => (4, from_place(target)),
        elf::R_X86_64_GOT32 => (4, from_table(entry)),
        elf::R_X86_64_GOTPC32 => (4, from_place(table)),
        elf::R_X86_64_TPOFF32 | elf::R_X86_64_DTPOFF32 => (4, from_thread),
        kind if table_entry(kind).is_some() => (4, from_place(entry)),
        _ => return relocation.unsupported(),
    };
    let fits = match relocation.kind {
        elf::R_X86_64_32 => u32::try_from(value).is_ok(),
        _ => size == 8 || i32::try_from(value.cast_signed()).is_ok(),
    };
    if !fits {
        return relocation.out_of_reach();
    }
    relocation.update(bytes, size, |_| Ok(value))
}
