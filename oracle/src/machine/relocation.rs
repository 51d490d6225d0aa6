//! What the relocations of all instruction sets have in common.

use object::elf::RelocationType;

use super::image::LoadError;

/// What an entry of the global offset table says about its symbol.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum TableEntry {
    Address,
    /// Its distance from the thread pointer.
    ThreadOffset,
    /// The argument of `__tls_get_addr`: a module's number, and then that distance.
    ThreadIndex,
    /// The same for the start of all thread-local variables, which is taken to be the thread pointer.
    ThreadBase,
}

impl TableEntry {
    /// Each entry has room for two words.
    pub fn contents(self, address: u64, thread_pointer: u64) -> [u64; 2] {
        let offset = address.wrapping_sub(thread_pointer);
        match self {
            TableEntry::Address => [address, 0],
            TableEntry::ThreadOffset => [offset, 0],
            TableEntry::ThreadIndex => [1, offset],
            TableEntry::ThreadBase => [1, 0],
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
    pub is_data: bool,
    /// The address of the symbol's entry in the global offset table, if it needs one.
    pub table_entry: u64,
    pub table_start: u64,
}

/// Where the bits of a value lie in an instruction: position in the value, length, position in the instruction.
pub(super) type Field = &'static [(u32, u32, u32)];

/// Some bits of an instruction.
#[cfg(feature = "unicorn")]
pub(super) fn field(word: u32, lowest: u32, length: u32) -> u32 {
    word >> lowest & ((1 << length) - 1)
}

fn width(field: &[(u32, u32, u32)]) -> u32 {
    field.iter().map(|(from, length, _)| from + length).max().unwrap_or(0)
}

fn sign_extend(value: i64, width: u32) -> i64 {
    value << (64 - width) >> (64 - width)
}

pub(super) fn insert(word: u32, field: &[(u32, u32, u32)], value: i64) -> u32 {
    field.iter().fold(word, |word, &(from, length, to)| {
        let mask = u32::MAX >> (32 - length);
        word & !(mask << to) | ((value >> from) as u32 & mask) << to
    })
}

pub(super) fn extract(word: u32, field: Field) -> i64 {
    let bits = field.iter().fold(0, |value, &(from, length, to)| {
        value | i64::from(word >> to & u32::MAX >> (32 - length)) << from
    });
    sign_extend(bits, width(field))
}

impl Relocation {
    pub fn invalid(&self, problem: &str) -> LoadError {
        LoadError::Invalid(format!("relocation {} {problem}", self.kind.0))
    }

    pub fn unsupported<T>(&self) -> Result<T, LoadError> {
        Err(LoadError::Unsupported(format!("relocation {}", self.kind.0)))
    }

    pub fn insert_checked(&self, word: u32, field: Field, value: i64) -> Result<u32, LoadError> {
        let fitted = insert(word, field, value);
        if extract(fitted, field) == value {
            Ok(fitted)
        } else {
            Err(self.invalid("is out of range or misaligned"))
        }
    }

    /// The same for a branch. Data lies too far from the text for one, and a linker would add a veneer.
    pub fn insert_branch(&self, word: u32, field: Field, value: i64) -> Result<u32, LoadError> {
        if self.is_data {
            return Err(LoadError::Unsupported("a call of a variable".to_owned()));
        }
        self.insert_checked(word, field, value)
    }

    pub fn target(&self) -> u64 {
        self.symbol.wrapping_add_signed(self.addend)
    }

    /// A symbol with a large offset may fit where another linker puts it.
    pub fn out_of_reach<T>(&self) -> Result<T, LoadError> {
        Err(LoadError::Unsupported("an address that its code model doesn't reach".into()))
    }

    /// Changes the little-endian number in the first `size` bytes.
    pub fn update(
        &self,
        bytes: &mut [u8],
        size: usize,
        change: impl FnOnce(u64) -> Result<u64, LoadError>,
    ) -> Result<(), LoadError> {
        let field = bytes.get_mut(..size).ok_or_else(|| self.invalid("lies outside its section"))?;
        let old = field.iter().rfold(0, |high, &byte| high << 8 | u64::from(byte));
        field.copy_from_slice(&change(old)?.to_le_bytes()[..size]);
        Ok(())
    }

    pub fn update_word(
        &self,
        bytes: &mut [u8],
        change: impl FnOnce(u32) -> Result<u32, LoadError>,
    ) -> Result<(), LoadError> {
        self.update(bytes, 4, |old| change(old as u32).map(u64::from))
    }
}
