//! Makes a stub into a static ELF executable.

use std::ops::Range;

use super::frame::Frame;
use crate::machine::addresses::PAGE;
use crate::machine::slot::junk_bytes;

// Offsets from the start of the stub, where it is entered first.
pub(crate) const STUB_GATE_ENTRY: u64 = 8;
pub(super) const STUB_SIGNAL_ENTRY: u64 = 16;
pub(super) const FRAME_OFFSET: u64 = PAGE;
pub(super) const SIGNAL_STACK: Range<u64> = 2 * PAGE..64 * PAGE;

/// After the frame come so many zeros, and then junk for the registers that only the stub knows.
const GAP_AFTER_FRAME: usize = 64;

const HEADER_SIZE: u16 = 64;
const SEGMENT_HEADER_SIZE: u16 = 56;

struct Segment {
    kind: u32,
    permissions: u32,
    /// From the start of the stub.
    offset: u64,
    file_size: u64,
    memory_size: u64,
}

/// The file has a page of headers, a page of code, and the page of the frame.
pub(super) fn executable(machine: u16, stub: &[u8], address: u64) -> Vec<u8> {
    const LOAD: u32 = 1;
    const GNU_STACK: u32 = 0x6474_e551;
    const READ_AND_RUN: u32 = 5;
    const READ_AND_WRITE: u32 = 6;
    const EXECUTABLE: u16 = 2;
    let segments = [
        Segment { kind: LOAD, permissions: READ_AND_RUN, offset: 0, file_size: PAGE, memory_size: PAGE },
        Segment {
            kind: LOAD,
            permissions: READ_AND_WRITE,
            offset: FRAME_OFFSET,
            file_size: PAGE,
            memory_size: SIGNAL_STACK.end - FRAME_OFFSET,
        },
        // Without it, all that can be read may run.
        Segment { kind: GNU_STACK, permissions: READ_AND_WRITE, offset: 0, file_size: 0, memory_size: 0 },
    ];
    // 64 bits, little-endian, version 1.
    let mut file = b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0".to_vec();
    file.extend([EXECUTABLE, machine].map(u16::to_le_bytes).as_flattened());
    file.extend(1_u32.to_le_bytes());
    // The entry, and the offsets of the headers of segments and of sections.
    file.extend([address, HEADER_SIZE.into(), 0].map(u64::to_le_bytes).as_flattened());
    file.extend(0_u32.to_le_bytes());
    file.extend(
        [HEADER_SIZE, SEGMENT_HEADER_SIZE, segments.len() as u16, 0, 0, 0]
            .map(u16::to_le_bytes)
            .as_flattened(),
    );
    for Segment { kind, permissions, offset, file_size, memory_size } in segments {
        file.extend([kind, permissions].map(u32::to_le_bytes).as_flattened());
        let fields = [PAGE + offset, address + offset, address + offset, file_size, memory_size, PAGE];
        file.extend(fields.map(u64::to_le_bytes).as_flattened());
    }
    file.resize(PAGE as usize, 0);
    file.extend(stub);
    file.resize((PAGE + FRAME_OFFSET) as usize + Frame::SIZE + GAP_AFTER_FRAME, 0);
    file.extend(junk_bytes(PAGE as usize - Frame::SIZE - GAP_AFTER_FRAME));
    file
}
