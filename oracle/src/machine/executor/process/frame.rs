//! The one message that the host and a stub send each other. Each `stub.s` has the same offsets.

use crate::machine::slot::Slot;

/// To the stub: 0 to run, or 1 for a system call. From it: 0 for a gate, or the number of a signal.
const EVENT: usize = 0;
const PC: usize = 8;
/// What a signal says was touched.
const ADDRESS: usize = 16;
const FLAGS: usize = 24;
const FLOAT_STATUS: usize = 32;
const THREAD: usize = 40;
/// 32 words. For a system call they are its number and its arguments, and then the first is its result.
const CORE: usize = 64;
/// 32 times 16 bytes.
const FLOATS: usize = 320;

#[derive(Clone)]
pub(crate) struct Frame(pub(super) [u8; Frame::SIZE]);

impl Default for Frame {
    fn default() -> Frame {
        Frame([0; Frame::SIZE])
    }
}

/// The offset and the size of a register.
fn locate(slot: Slot) -> (usize, usize) {
    let float = |number: u32| FLOATS + 16 * number as usize;
    match slot {
        Slot::Core(number) => (CORE + 8 * number as usize, 8),
        Slot::Single(number) => (float(number), 4),
        Slot::Double(number) => (float(number), 8),
        Slot::Upper(number) => (float(number) + 8, 8),
        Slot::Quad(number) => (float(number), 16),
        Slot::Flags => (FLAGS, 8),
        Slot::FloatFlags => (FLOAT_STATUS, 8),
        Slot::ThreadPointer => (THREAD, 8),
        Slot::X87 | Slot::Modes | Slot::Stack(_) => unreachable!("{slot:?} has no place of its own"),
    }
}

impl Frame {
    pub(super) const SIZE: usize = 832;
    /// The offset of what the arguments of a system call point to.
    pub(super) const STRUCTURE: u64 = FLOATS as u64;

    pub(super) fn system_call(call: &[u64], structure: &[u64]) -> Frame {
        let mut frame = Frame::default();
        frame.put(EVENT, 8, 1);
        for (start, words) in [(CORE, call), (FLOATS, structure)] {
            for (index, &word) in words.iter().enumerate() {
                frame.put(start + 8 * index, 8, word.into());
            }
        }
        frame
    }

    fn number(&self, offset: usize, size: usize) -> u128 {
        let mut bytes = [0; 16];
        bytes[..size].copy_from_slice(&self.0[offset..offset + size]);
        u128::from_le_bytes(bytes)
    }

    fn put(&mut self, offset: usize, size: usize, bits: u128) {
        self.0[offset..offset + size].copy_from_slice(&bits.to_le_bytes()[..size]);
    }

    pub fn get(&self, slot: Slot) -> u128 {
        let (offset, size) = locate(slot);
        self.number(offset, size)
    }

    pub fn set(&mut self, slot: Slot, bits: u128) {
        let (offset, size) = locate(slot);
        self.put(offset, size, bits);
    }

    /// For a machine that lays its floats out in its own way.
    pub fn floats(&self, offset: usize, size: usize) -> u128 {
        self.number(FLOATS + offset, size)
    }

    pub fn set_floats(&mut self, offset: usize, size: usize, bits: u128) {
        self.put(FLOATS + offset, size, bits);
    }

    pub(super) fn resume_at(&mut self, address: u64) {
        self.put(EVENT, 8, 0);
        self.put(PC, 8, address.into());
    }

    pub(super) fn signal(&self) -> u64 {
        self.number(EVENT, 8) as u64
    }

    pub(super) fn program_counter(&self) -> u64 {
        self.number(PC, 8) as u64
    }

    pub(super) fn fault_address(&self) -> u64 {
        self.number(ADDRESS, 8) as u64
    }
}
