//! Finds instructions in RISC-V code, and takes QEMU around one that it can't translate.

use super::relocate::jump;
use crate::machine::image::Image;

/// Those of 32 bits, each with its offset. `code` starts with an instruction.
fn long_instructions(code: &[u8]) -> impl Iterator<Item = (usize, u32)> {
    let word_at = |offset: usize| Some((offset, u32::from_le_bytes(*code.get(offset..)?.first_chunk()?)));
    let is_long = |word: u32| word & 3 == 3;
    let all = std::iter::successors(word_at(0), move |&(offset, word)| {
        word_at(offset + if is_long(word) { 4 } else { 2 })
    });
    all.filter(move |&(_, word)| is_long(word))
}

pub(super) fn has_vector_code(code: &[u8]) -> bool {
    const VLENB: u32 = 0xc22;
    long_instructions(code).any(|(_, word)| match word & 0x7f {
        0x57 => true,
        // Vectors have the widths that loads and stores of floats leave free.
        0x07 | 0x27 => matches!(word >> 12 & 7, 0 | 5..),
        0x73 => word >> 20 == VLENB,
        _ => false,
    })
}

/// `vfcvt.rtz`, `vfwcvt.rtz` or `vfncvt.rtz`.
fn is_truncating_conversion(word: u32) -> bool {
    word & 0xfc03_707f == 0x4803_1057
}

/// QEMU 7.2 aborts on a truncating conversion of a vector, unless the float instruction before it has used the
/// dynamic rounding mode. So each moves to the end of the text, behind such an instruction that changes no register.
pub(super) fn divert_conversions(image: &mut Image) {
    /// `fcvt.w.s zero, ft0`
    const DISCARDED_CONVERSION: u32 = 0xc000_7053;
    /// No detour crosses a page, where QEMU would start afresh.
    const DETOUR_ALIGN: usize = 16;
    let mut conversions = Vec::new();
    for (address, code, _) in image.pieces_of_code() {
        let start = (address - image.addresses.text_start) as usize;
        let found = long_instructions(code).filter(|&(_, word)| is_truncating_conversion(word));
        conversions.extend(found.map(|(offset, word)| (start + offset, word)));
    }
    for (place, conversion) in conversions {
        let detour = image.text.len().next_multiple_of(DETOUR_ALIGN);
        let distance = (detour - place) as i64;
        let (Some(there), Some(back)) = (jump(distance), jump(-distance - 4)) else { continue };
        image.text[place..place + 4].copy_from_slice(&there.to_le_bytes());
        image.text.resize(detour, 0);
        image.text.extend([DISCARDED_CONVERSION, conversion, back].map(u32::to_le_bytes).as_flattened());
    }
}
