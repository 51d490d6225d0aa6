//! The parts of an image, while they grow.

use crate::machine::addresses::{Addresses, MOST_DATA, MOST_TEXT, MOST_THREAD_DATA, barely_aligned};
use crate::machine::image::LoadError;
use crate::machine::isa::Facts;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Segment {
    Text,
    Constants,
    Variables,
    ThreadLocals,
    UnwindTables,
}

/// A position in a segment.
pub(super) type Spot = (Segment, usize);

pub(super) struct Segments {
    addresses: Addresses,
    pub word_size: usize,
    bytes: [Vec<u8>; 5],
    data_align: u64,
}

impl Segments {
    pub fn new(facts: &Facts) -> Segments {
        let word_size = facts.pointer_width as usize / 8;
        Segments { addresses: facts.addresses, word_size, bytes: Default::default(), data_align: 16 }
    }

    pub fn place(
        &mut self,
        segment: Segment,
        contents: &[u8],
        size: u64,
        align: u64,
    ) -> Result<Spot, LoadError> {
        let bytes = &mut self.bytes[segment as usize];
        let align = align.max(1);
        let most = match segment {
            Segment::Text | Segment::UnwindTables => MOST_TEXT,
            Segment::ThreadLocals => MOST_THREAD_DATA,
            Segment::Constants | Segment::Variables => MOST_DATA / 2,
        };
        if !align.is_power_of_two()
            || align > 1 << 20
            || size > most
            || bytes.len() as u64 + 2 * align + size > most
        {
            return Err(LoadError::Unsupported("a section this large, or this strictly aligned".into()));
        }
        let start = match segment {
            Segment::Text => bytes.len().next_multiple_of(align as usize),
            Segment::UnwindTables => bytes.len(),
            _ => {
                self.data_align = self.data_align.max(2 * align);
                barely_aligned(bytes.len() as u64, align) as usize
            }
        };
        bytes.resize(start, 0);
        bytes.extend(contents);
        bytes.resize(start + size as usize, 0);
        Ok((segment, start))
    }

    /// Data is laid out backward from its end, so it has addresses only after this.
    pub fn close(&mut self) {
        for segment in [Segment::Constants, Segment::Variables] {
            let bytes = &mut self.bytes[segment as usize];
            bytes.resize(bytes.len().next_multiple_of(self.data_align as usize), 0);
        }
    }

    pub fn address(&self, (segment, offset): Spot) -> u64 {
        let size = |segment: Segment| self.bytes[segment as usize].len() as u64;
        let variables = self.addresses.data_end() - size(Segment::Variables);
        let start = match segment {
            Segment::Text => self.addresses.text_start,
            Segment::Constants => variables - size(Segment::Constants),
            Segment::Variables => variables,
            Segment::ThreadLocals => self.addresses.thread_data_start(),
            Segment::UnwindTables => self.addresses.unwind_tables(),
        };
        start + offset as u64
    }

    pub fn bytes_from(&mut self, (segment, offset): Spot) -> &mut [u8] {
        &mut self.bytes[segment as usize][offset..]
    }

    pub fn put_words(&mut self, spot: Spot, words: &[u64]) {
        let size = self.word_size;
        for (field, word) in self.bytes_from(spot).chunks_exact_mut(size).zip(words) {
            field.copy_from_slice(&word.to_le_bytes()[..size]);
        }
    }

    /// In the order of [`Segment`].
    pub fn into_bytes(self) -> [Vec<u8>; 5] {
        self.bytes
    }
}
