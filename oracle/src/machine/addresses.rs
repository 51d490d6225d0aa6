//! Where everything lies in the memory of a run. Nothing is mapped between the parts.

use std::ops::Range;

pub(super) const PAGE: u64 = 4096;
/// The most code, which keeps every branch within reach of every import.
pub(super) const MOST_TEXT: u64 = 15 << 20;
pub(super) const MOST_DATA: u64 = 128 << 20;
pub(super) const MOST_THREAD_DATA: u64 = 8 << 20;
/// So much on either side of the thread pointer belongs to the platform. Thread-local variables follow.
const THREAD_CONTROL_SIZE: u64 = 2 << 20;
/// The size of the gate through which an import is called. The first gate ends a call from the host.
pub(super) const GATE_SIZE: u64 = 8;
const STACK_SIZE: u64 = 16 << 20;
/// A return address for each frame that fits on the stack.
const SHADOW_STACK_SIZE: u64 = STACK_SIZE / 2;
pub(super) const HEAP_SIZE: u64 = 256 << 20;
/// The first objects of an input each get an area of their own: memory with a guard page on either side.
pub(super) const GUARDED_AREAS: u64 = 6;
pub(super) const GUARDED_AREA_SIZE: u64 = PAGE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Addresses {
    /// What the object defines lies above this.
    pub text_start: u64,
    /// The rest lies above this. With 64 bits it is above 4 GiB, so that an address cut to 32 bits faults.
    pub rest_start: u64,
}

impl Addresses {
    /// For small code models, which need all symbols in the first 2 GiB.
    pub const LOW_SYMBOLS: Addresses = Addresses { text_start: 0x1000_0000, rest_start: 0x20_1000_0000 };

    pub const fn all_above(start: u64) -> Addresses {
        Addresses { text_start: start, rest_start: start }
    }

    /// Of the code that serves a process; see [`super::executor::Guest`].
    pub fn stub(self) -> u64 {
        self.text_start - (1 << 20)
    }

    /// Tables for unwinding have addresses, but only the host reads them.
    pub fn unwind_tables(self) -> u64 {
        self.text_start + (16 << 20)
    }

    /// Data ends here, at a guard page.
    pub fn data_end(self) -> u64 {
        self.text_start + 0x1000_0000
    }

    pub fn guarded_area_end(self, guarded_area: u64) -> u64 {
        self.rest_start + 0x1000_0000 + (guarded_area + 1) * 16 * GUARDED_AREA_SIZE
    }

    pub fn thread_pointer(self) -> u64 {
        self.rest_start + 0x1800_0000
    }

    pub fn thread_data_start(self) -> u64 {
        self.thread_pointer() + THREAD_CONTROL_SIZE
    }

    pub fn heap(self) -> Range<u64> {
        let start = self.rest_start + 0x2000_0000;
        start..start + HEAP_SIZE
    }

    pub fn shadow_stack(self) -> Range<u64> {
        let start = self.rest_start + 0x4000_0000;
        start..start + SHADOW_STACK_SIZE
    }

    /// Above the sign bit of a 32-bit address, to catch signed comparisons of pointers.
    pub fn stack(self) -> Range<u64> {
        let top = self.rest_start + 0xb000_0000;
        top - STACK_SIZE..top
    }

    /// The writable memory that every run has, apart from its data and its heap.
    pub fn fixed_regions(self) -> Vec<Range<u64>> {
        let thread = self.thread_pointer() - THREAD_CONTROL_SIZE..self.thread_data_start() + MOST_THREAD_DATA;
        let guarded_areas = (0..GUARDED_AREAS).map(|guarded_area| {
            self.guarded_area_end(guarded_area) - GUARDED_AREA_SIZE..self.guarded_area_end(guarded_area)
        });
        [self.stack(), self.shadow_stack(), thread].into_iter().chain(guarded_areas).collect()
    }
}

/// The next odd multiple of `align`, so that code which counts on more alignment goes wrong.
pub(super) fn barely_aligned(address: u64, align: u64) -> u64 {
    address.next_multiple_of(align) | align
}
