//! The static relocations of the ELF ABIs for AArch64 and ARM.

use object::elf::{self, RelocationType};

use super::load::THUMB_GATE;
use super::{Architecture, LoadError};

/// What an entry of the global offset table says about its symbol.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum TableEntry {
    Address,
    /// Its distance from the thread pointer.
    ThreadOffset,
    /// On ARM, the argument of `__tls_get_addr`: a module's number, and then that distance.
    ThreadIndex,
}

impl TableEntry {
    pub fn needed_by(architecture: Architecture, kind: RelocationType) -> Option<TableEntry> {
        match (architecture, kind) {
            (Architecture::AArch64, elf::R_AARCH64_ADR_GOT_PAGE | elf::R_AARCH64_LD64_GOT_LO12_NC)
            | (Architecture::Arm, elf::R_ARM_GOT_PREL | elf::R_ARM_GOT32) => Some(TableEntry::Address),
            (
                Architecture::AArch64,
                elf::R_AARCH64_TLSIE_ADR_GOTTPREL_PAGE21 | elf::R_AARCH64_TLSIE_LD64_GOTTPREL_LO12_NC,
            )
            | (Architecture::Arm, elf::R_ARM_TLS_IE32) => Some(TableEntry::ThreadOffset),
            (Architecture::Arm, elf::R_ARM_TLS_GD32) => Some(TableEntry::ThreadIndex),
            _ => None,
        }
    }

    pub fn contents(self, architecture: Architecture, address: u64) -> u64 {
        let offset = address.wrapping_sub(architecture.thread_pointer());
        match self {
            TableEntry::Address => address,
            TableEntry::ThreadOffset => offset,
            TableEntry::ThreadIndex => offset << 32 | 1,
        }
    }
}

pub(super) struct Relocation {
    pub kind: RelocationType,
    pub place: u64,
    /// Odd for a Thumb function.
    pub symbol: u64,
    /// On ARM the addend is in the field instead.
    pub addend: i64,
    pub is_import: bool,
    pub is_function: bool,
    /// The address of the symbol's entry in the global offset table, if it needs one.
    pub table_entry: u64,
    pub table_start: u64,
}

/// Where the bits of a value lie in an instruction: position in the value, length, position in the
/// instruction. A Thumb instruction counts as a word with its first half on top.
type Field = &'static [(u32, u32, u32)];

const BRANCH_26: Field = &[(2, 26, 0)];
const BRANCH_19: Field = &[(2, 19, 5)];
const BRANCH_14: Field = &[(2, 14, 5)];
const ADR: Field = &[(0, 2, 29), (2, 19, 5)];
const ADRP: Field = &[(12, 2, 29), (14, 19, 5)];
const ARM_BRANCH: Field = &[(2, 24, 0)];
const ARM_EXCHANGE: Field = &[(2, 24, 0), (1, 1, 24)];
const ARM_MOVE: Field = &[(0, 12, 0), (12, 4, 16)];
const THUMB_MOVE: Field = &[(0, 8, 0), (8, 3, 12), (11, 1, 26), (12, 4, 16)];
const THUMB_CONDITIONAL: Field = &[(1, 11, 0), (12, 6, 16), (18, 1, 13), (19, 1, 11), (20, 1, 26)];
/// Bits 22 and 23 are stored inverted when the offset is positive; see [`flip_thumb_bits`].
const THUMB_BRANCH: Field = &[(1, 11, 0), (12, 10, 16), (22, 1, 11), (23, 1, 13), (24, 1, 26)];

fn width(field: &[(u32, u32, u32)]) -> u32 {
    field.iter().map(|(from, length, _)| from + length).max().unwrap_or(0)
}

fn sign_extend(value: i64, width: u32) -> i64 {
    value << (64 - width) >> (64 - width)
}

fn insert(word: u32, field: &[(u32, u32, u32)], value: i64) -> u32 {
    field.iter().fold(word, |word, &(from, length, to)| {
        let mask = u32::MAX >> (32 - length);
        word & !(mask << to) | ((value >> from) as u32 & mask) << to
    })
}

fn extract(word: u32, field: Field) -> i64 {
    let bits = field.iter().fold(0, |value, &(from, length, to)| {
        value | i64::from(word >> to & u32::MAX >> (32 - length)) << from
    });
    sign_extend(bits, width(field))
}

fn flip_thumb_bits(offset: i64) -> i64 {
    if offset < 0 { offset } else { offset ^ 0b11 << 22 }
}

impl Relocation {
    fn invalid(&self, problem: &str) -> LoadError {
        LoadError::Invalid(format!("relocation {} {problem}", self.kind.0))
    }

    fn unsupported<T>(&self) -> Result<T, LoadError> {
        Err(LoadError::Unsupported(format!("relocation {}", self.kind.0)))
    }

    fn insert_checked(&self, word: u32, field: Field, value: i64) -> Result<u32, LoadError> {
        let fitted = insert(word, field, value);
        if extract(fitted, field) == value {
            Ok(fitted)
        } else {
            Err(self.invalid("is out of range or misaligned"))
        }
    }

    /// `bytes` start at the place.
    pub fn apply(&self, architecture: Architecture, bytes: &mut [u8]) -> Result<(), LoadError> {
        let outside = || self.invalid("lies outside its section");
        let target = self.symbol.wrapping_add_signed(self.addend);
        match (architecture, self.kind) {
            (Architecture::AArch64, elf::R_AARCH64_NONE)
            | (Architecture::Arm, elf::R_ARM_NONE | elf::R_ARM_V4BX) => {}
            (Architecture::AArch64, elf::R_AARCH64_ABS64) => {
                *bytes.first_chunk_mut().ok_or_else(outside)? = target.to_le_bytes()
            }
            (Architecture::AArch64, elf::R_AARCH64_PREL64) => {
                *bytes.first_chunk_mut().ok_or_else(outside)? = target.wrapping_sub(self.place).to_le_bytes();
            }
            _ => {
                let field = bytes.first_chunk_mut().ok_or_else(outside)?;
                let word = u32::from_le_bytes(*field);
                let word = if architecture == Architecture::Arm {
                    self.arm(word)?
                } else {
                    self.aarch64(word, target as i64)?
                };
                *field = word.to_le_bytes();
            }
        }
        Ok(())
    }

    fn aarch64(&self, word: u32, target: i64) -> Result<u32, LoadError> {
        let (place, entry) = (self.place as i64, self.table_entry as i64);
        let distance = target.wrapping_sub(place);
        let pages = |address: i64| (address & !0xfff).wrapping_sub(place & !0xfff);
        let low_bits = |address: i64, scale: u32| match address.trailing_zeros() >= scale {
            true => Ok(insert(word, &[(scale, 12, 10)], address & 0xfff)),
            false => Err(self.invalid("is misaligned")),
        };
        let quarter = |number: u32| Ok(insert(word, &[(16 * number, 16, 5)], target));
        match self.kind {
            elf::R_AARCH64_PREL32 | elf::R_AARCH64_PLT32 => {
                self.insert_checked(word, &[(0, 32, 0)], distance)
            }
            // A call of an absent weak function does nothing.
            elf::R_AARCH64_CALL26 | elf::R_AARCH64_JUMP26 => {
                self.insert_checked(word, BRANCH_26, if self.symbol == 0 { 4 } else { distance })
            }
            elf::R_AARCH64_CONDBR19 => self.insert_checked(word, BRANCH_19, distance),
            elf::R_AARCH64_TSTBR14 => self.insert_checked(word, BRANCH_14, distance),
            // The tiny code model needs data nearer than the loader puts it.
            elf::R_AARCH64_ADR_PREL_LO21 => {
                self.insert_checked(word, ADR, distance).or_else(|_| self.unsupported())
            }
            elf::R_AARCH64_LD_PREL_LO19 => {
                self.insert_checked(word, BRANCH_19, distance).or_else(|_| self.unsupported())
            }
            elf::R_AARCH64_ADR_PREL_PG_HI21 | elf::R_AARCH64_ADR_PREL_PG_HI21_NC => {
                Ok(insert(word, ADRP, pages(target)))
            }
            elf::R_AARCH64_ADR_GOT_PAGE | elf::R_AARCH64_TLSIE_ADR_GOTTPREL_PAGE21 => {
                Ok(insert(word, ADRP, pages(entry)))
            }
            elf::R_AARCH64_LD64_GOT_LO12_NC | elf::R_AARCH64_TLSIE_LD64_GOTTPREL_LO12_NC => {
                low_bits(entry, 3)
            }
            elf::R_AARCH64_ADD_ABS_LO12_NC | elf::R_AARCH64_LDST8_ABS_LO12_NC => low_bits(target, 0),
            elf::R_AARCH64_LDST16_ABS_LO12_NC => low_bits(target, 1),
            elf::R_AARCH64_LDST32_ABS_LO12_NC => low_bits(target, 2),
            elf::R_AARCH64_LDST64_ABS_LO12_NC => low_bits(target, 3),
            elf::R_AARCH64_LDST128_ABS_LO12_NC => low_bits(target, 4),
            elf::R_AARCH64_MOVW_UABS_G0_NC => quarter(0),
            elf::R_AARCH64_MOVW_UABS_G1_NC => quarter(1),
            elf::R_AARCH64_MOVW_UABS_G2 | elf::R_AARCH64_MOVW_UABS_G2_NC => quarter(2),
            elf::R_AARCH64_MOVW_UABS_G3 => quarter(3),
            _ => self.aarch64_thread_local(word, target - Architecture::AArch64.thread_pointer() as i64),
        }
    }

    /// A call through a descriptor is replaced by its result, as in any static link.
    fn aarch64_thread_local(&self, word: u32, offset: i64) -> Result<u32, LoadError> {
        const MOVZ_X0_HIGH: u32 = 0xd2a0_0000;
        const MOVK_X0_LOW: u32 = 0xf280_0000;
        const NOP: u32 = 0xd503_201f;
        let quarter = |word: u32, number: u32| Ok(insert(word, &[(16 * number, 16, 5)], offset));
        match self.kind {
            elf::R_AARCH64_TLSLE_ADD_TPREL_HI12 => Ok(insert(word, &[(12, 12, 10)], offset)),
            elf::R_AARCH64_TLSLE_ADD_TPREL_LO12_NC => Ok(insert(word, &[(0, 12, 10)], offset)),
            elf::R_AARCH64_TLSDESC_ADR_PAGE21 => quarter(MOVZ_X0_HIGH, 1),
            elf::R_AARCH64_TLSDESC_LD64_LO12 => quarter(MOVK_X0_LOW, 0),
            elf::R_AARCH64_TLSDESC_ADD_LO12 | elf::R_AARCH64_TLSDESC_CALL => Ok(NOP),
            _ => self.unsupported(),
        }
    }

    fn arm(&self, word: u32) -> Result<u32, LoadError> {
        let (symbol, place) = (self.symbol as i64, self.place as i64);
        let add = |value: i64| Ok(word.wrapping_add(value as u32));
        let moved = |word, field, origin: i64, shift: u32| {
            insert(word, field, (symbol + extract(word, field) - origin) >> shift)
        };
        let thumb_moved =
            |origin, shift| Ok(moved(word.rotate_left(16), THUMB_MOVE, origin, shift).rotate_left(16));
        match self.kind {
            elf::R_ARM_ABS32 | elf::R_ARM_TARGET1 => add(symbol),
            elf::R_ARM_REL32 => add(symbol - place),
            elf::R_ARM_GOT_PREL | elf::R_ARM_TLS_IE32 | elf::R_ARM_TLS_GD32 => {
                add(self.table_entry as i64 - place)
            }
            elf::R_ARM_TLS_LE32 => add(symbol - Architecture::Arm.thread_pointer() as i64),
            elf::R_ARM_GOT32 => add(self.table_entry as i64 - self.table_start as i64),
            elf::R_ARM_GOTOFF => add(symbol - self.table_start as i64),
            elf::R_ARM_GOTPC => add(self.table_start as i64 - place),
            elf::R_ARM_MOVW_ABS_NC => Ok(moved(word, ARM_MOVE, 0, 0)),
            elf::R_ARM_MOVT_ABS => Ok(moved(word, ARM_MOVE, 0, 16)),
            elf::R_ARM_MOVW_PREL_NC => Ok(moved(word, ARM_MOVE, place, 0)),
            elf::R_ARM_MOVT_PREL => Ok(moved(word, ARM_MOVE, place, 16)),
            elf::R_ARM_THM_MOVW_ABS_NC => thumb_moved(0, 0),
            elf::R_ARM_THM_MOVT_ABS => thumb_moved(0, 16),
            elf::R_ARM_THM_MOVW_PREL_NC => thumb_moved(place, 0),
            elf::R_ARM_THM_MOVT_PREL => thumb_moved(place, 16),
            elf::R_ARM_CALL | elf::R_ARM_JUMP24 | elf::R_ARM_PC24 | elf::R_ARM_PLT32 => self.arm_branch(word),
            elf::R_ARM_THM_PC22 | elf::R_ARM_THM_JUMP24 | elf::R_ARM_THM_JUMP19 => {
                Ok(self.thumb_branch(word.rotate_left(16))?.rotate_left(16))
            }
            _ => self.unsupported(),
        }
    }

    /// A call to the other instruction set becomes a `blx`; a jump there would need a veneer.
    fn arm_branch(&self, word: u32) -> Result<u32, LoadError> {
        const BL: u32 = 0xeb00_0000;
        const BLX: u32 = 0xfa00_0000;
        let distance = (self.symbol & !1) as i64 + extract(word, ARM_BRANCH) - self.place as i64;
        match (self.symbol & 1, self.kind) {
            _ if self.symbol == 0 => Ok(insert(word, ARM_BRANCH, -4)),
            (0, elf::R_ARM_CALL) => self.insert_checked(BL, ARM_BRANCH, distance),
            (0, _) => self.insert_checked(word, ARM_BRANCH, distance),
            (_, elf::R_ARM_CALL) => self.insert_checked(BLX, ARM_EXCHANGE, distance),
            _ => self.unsupported(),
        }
    }

    fn thumb_branch(&self, word: u32) -> Result<u32, LoadError> {
        /// Set in `bl`, clear in `blx`.
        const STAYS_IN_THUMB: u32 = 1 << 12;
        let target = match self.symbol {
            0 => self.place + 4,
            gate if self.is_import => gate + THUMB_GATE,
            symbol => symbol & !1,
        };
        let distance = |addend: i64, place: u64| target as i64 + addend - place as i64;
        let (addend, is_to_arm) = (
            flip_thumb_bits(extract(word, THUMB_BRANCH)),
            self.is_function && !self.is_import && self.symbol & 1 == 0,
        );
        match (self.kind, is_to_arm) {
            (elf::R_ARM_THM_JUMP19, false) => self.insert_checked(
                word,
                THUMB_CONDITIONAL,
                distance(extract(word, THUMB_CONDITIONAL), self.place),
            ),
            (_, false) => self.insert_checked(
                word | STAYS_IN_THUMB,
                THUMB_BRANCH,
                flip_thumb_bits(distance(addend, self.place)),
            ),
            (elf::R_ARM_THM_PC22, true) => self.insert_checked(
                word & !STAYS_IN_THUMB,
                THUMB_BRANCH,
                flip_thumb_bits(distance(addend, self.place & !3)),
            ),
            _ => self.unsupported(),
        }
    }
}
