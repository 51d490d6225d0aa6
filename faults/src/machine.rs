//! Faults in AArch64 code, each a wrong field in one kind of instruction.

use object::{Architecture, Object, ObjectSection, SectionKind};

/// Gives the damaged instruction, if this is one of the kind.
pub type Patch = fn(u32) -> Option<u32>;

pub const FAULTS: [(&str, Patch); 5] = [
    ("unsigned-condition", unsigned_condition),
    ("unsigned-division", unsigned_division),
    ("logical-shift", logical_shift),
    ("swapped-fsub", swapped_fsub),
    ("unrestored-register", unrestored_register),
];

pub fn patch_code(bytes: &mut [u8], patch: Patch) {
    let Some(file) =
        object::File::parse(&*bytes).ok().filter(|file| file.architecture() == Architecture::Aarch64)
    else {
        return;
    };
    let code: Vec<_> = file
        .sections()
        .filter(|section| section.kind() == SectionKind::Text)
        .filter_map(|section| section.file_range())
        .collect();
    for (start, size) in code {
        for word in bytes[start as usize..][..size as usize].as_chunks_mut().0 {
            *word = patch(u32::from_le_bytes(*word)).map_or(*word, u32::to_le_bytes);
        }
    }
}

fn field(word: u32, low: u32, width: u32) -> u32 {
    word >> low & ((1 << width) - 1)
}

fn with_field(word: u32, low: u32, width: u32, value: u32) -> u32 {
    word ^ (field(word, low, width) ^ value) << low
}

/// A conditional select tests `lo` or `hs` for `lt` or `ge`.
fn unsigned_condition(word: u32) -> Option<u32> {
    (field(word, 21, 9) == 0b0_1101_0100 && field(word, 13, 3) == 0b101)
        .then(|| with_field(word, 13, 3, 0b001) ^ 1 << 12)
}

/// `udiv` for `sdiv`.
fn unsigned_division(word: u32) -> Option<u32> {
    (field(word, 21, 10) == 0b00_1101_0110 && field(word, 10, 6) == 0b00_0011)
        .then(|| with_field(word, 10, 1, 0))
}

/// `lsrv` for `asrv`.
fn logical_shift(word: u32) -> Option<u32> {
    (field(word, 21, 10) == 0b00_1101_0110 && field(word, 10, 6) == 0b00_1010)
        .then(|| with_field(word, 10, 2, 0b01))
}

/// A scalar `fsub` with its operands exchanged.
fn swapped_fsub(word: u32) -> Option<u32> {
    let is_fsub =
        field(word, 24, 8) == 0b0001_1110 && field(word, 21, 1) == 1 && field(word, 10, 6) == 0b00_1110;
    is_fsub.then(|| with_operands_exchanged(word))
}

/// A plain `add` with its operands exchanged, which changes no result.
pub fn commuted_add(word: u32) -> Option<u32> {
    (field(word, 21, 10) == 0b00_0101_1000 && field(word, 10, 6) == 0).then(|| with_operands_exchanged(word))
}

fn with_operands_exchanged(word: u32) -> u32 {
    with_field(with_field(word, 5, 5, field(word, 16, 5)), 16, 5, field(word, 5, 5))
}

/// An epilogue reloads a callee-saved register into a scratch register.
fn unrestored_register(word: u32) -> Option<u32> {
    let is_pair = field(word, 25, 7) == 0b101_0100;
    let is_single = field(word, 25, 7) == 0b111_1100 && field(word, 23, 1) == 0;
    let loads_from_stack = field(word, 22, 1) == 1 && matches!(field(word, 5, 5), 29 | 31);
    ((is_pair || is_single) && loads_from_stack && (19..=28).contains(&field(word, 0, 5)))
        .then(|| with_field(word, 0, 5, 17))
}
