//! Finds instructions in RISC-V code, and takes QEMU around those that it gets wrong.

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

/// Three instructions that do what one does, if QEMU 7.2 can't be given that one.
fn detour_for(word: u32) -> Option<[u32; 3]> {
    const NOP: u32 = 0x13;
    /// `fcvt.w.s zero, ft0`
    const DISCARDED_CONVERSION: u32 = 0xc000_7053;
    const CTZW: u32 = 0x6010_101b;
    const SHIFT_LEFT_32: u32 = 0x0200_1013;
    const SHIFT_RIGHT_32: u32 = 0x0200_5013;
    const DESTINATION: u32 = 31 << 7;
    const SOURCE: u32 = 31 << 15;
    if is_truncating_conversion(word) {
        // It aborts, unless the float instruction before has used the dynamic rounding mode.
        Some([DISCARDED_CONVERSION, word, NOP])
    } else if word & !(DESTINATION | SOURCE) == CTZW {
        // It goes on counting in the upper half of the register.
        let in_place = word & DESTINATION | (word & DESTINATION) << 8;
        Some([SHIFT_LEFT_32 | word & (DESTINATION | SOURCE), SHIFT_RIGHT_32 | in_place, CTZW | in_place])
    } else {
        None
    }
}

/// Puts a jump in the place of each such instruction, and its detour at the end of the text.
pub(super) fn add_detours(image: &mut Image) {
    /// No detour crosses a page, where QEMU would start afresh.
    const DETOUR_ALIGN: usize = 16;
    let mut detours = Vec::new();
    for (address, code, _) in image.pieces_of_code() {
        let start = (address - image.addresses.text_start) as usize;
        detours.extend(
            long_instructions(code).filter_map(|(offset, word)| Some((start + offset, detour_for(word)?))),
        );
    }
    for (place, [first, second, third]) in detours {
        let detour = image.text.len().next_multiple_of(DETOUR_ALIGN);
        let distance = (detour - place) as i64;
        let (Some(there), Some(back)) = (jump(distance), jump(-distance - 8)) else { continue };
        image.text[place..place + 4].copy_from_slice(&there.to_le_bytes());
        image.text.resize(detour, 0);
        image.text.extend([first, second, third, back].map(u32::to_le_bytes).as_flattened());
    }
}
