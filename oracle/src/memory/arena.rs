//! The storage behind all objects: plain bytes, with a shadow that is zero wherever they are plain.

use std::ops::Range;

use crate::value::byte::{Byte, ByteKind};
use crate::value::int::low_bits;
use crate::value::lane::Cell;

// The shadow of a byte. The partial kinds keep their masks in `links`.
const PLAIN: u8 = 0;
const UNINITIALIZED: u8 = 1;
const POISON: u8 = 2;
const PARTIAL_DATA: u8 = 3;
const PARTIAL_UNDEF: u8 = 4;
const PARTIAL_PADDED: u8 = 5;
/// With its index and size above the masks.
const PARTIAL_NONZERO: u8 = 6;
/// Plus the byte's position in the pointer.
const POINTER: u8 = 8;
const WHOLE_POINTER: u64 = 0x0f0e_0d0c_0b0a_0908;

/// Spare bytes after the last object, so that a whole word can be read at any position.
const SLACK: usize = 8;

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Arena {
    values: Vec<u8>,
    shadows: Vec<u8>,
    /// They mean something only where the shadow isn't plain. They never shrink, and are left untouched
    /// elsewhere, so that the system gives no memory for those of a large plain object.
    links: Vec<u32>,
}

/// Links are copied, or not, for this many bytes at a time.
const PIECE: usize = 1024;

fn are_plain(shadows: &[u8]) -> bool {
    // Without an early exit the loop is vectorized.
    shadows.iter().fold(PLAIN, |all, &shadow| all | shadow) == PLAIN
}

/// Copies the links that mean something.
fn copy_links(shadows: &[u8], from: &[u32], to: &mut [u32]) {
    for (start, piece) in (0..).step_by(PIECE).zip(shadows.chunks(PIECE)) {
        if !are_plain(piece) {
            let range = start..start + piece.len();
            to[range.clone()].copy_from_slice(&from[range]);
        }
    }
}

#[inline(always)]
fn word(bytes: &[u8], at: usize) -> u64 {
    u64::from_le_bytes(bytes[at..at + 8].try_into().expect("the range is eight bytes long"))
}

#[inline(always)]
fn put(bytes: &mut [u8], at: usize, size: u8, value: u64) {
    let value = value.to_le_bytes();
    match size {
        1 => bytes[at] = value[0],
        2 => bytes[at..at + 2].copy_from_slice(&value[..2]),
        4 => bytes[at..at + 4].copy_from_slice(&value[..4]),
        _ => bytes[at..at + 8].copy_from_slice(&value),
    }
}

impl Arena {
    pub fn len(&self) -> usize {
        self.values.len().saturating_sub(SLACK)
    }

    /// Grows or shrinks the arena. New bytes have arbitrary contents.
    pub fn resize(&mut self, length: usize) {
        if self.links.len() < length + SLACK {
            let mut links = vec![0; (length + SLACK).next_power_of_two()];
            copy_links(&self.shadows, &self.links, &mut links);
            self.links = links;
        }
        self.values.resize(length + SLACK, 0);
        self.shadows.resize(length + SLACK, PLAIN);
    }

    /// The number in the `size` bytes at `at`, if they are plain.
    #[inline(always)]
    pub fn plain(&self, at: usize, size: u8) -> Option<u64> {
        let mask = low_bits(8 * u32::from(size));
        (word(&self.shadows, at) & mask == 0).then(|| word(&self.values, at) & mask)
    }

    /// The pointer in the `size` bytes at `at`, if they hold one whole, or a plain number.
    #[inline(always)]
    pub fn pointer(&self, at: usize, size: u8) -> Option<Cell> {
        let mask = low_bits(8 * u32::from(size));
        let (shadow, address) = (word(&self.shadows, at) & mask, word(&self.values, at) & mask);
        let links = &self.links[at..at + usize::from(size)];
        match shadow {
            0 => Some(Cell::plain(address)),
            _ if shadow == WHOLE_POINTER & mask && links.iter().all(|&link| link == links[0]) => {
                Some(Cell::pointer(address, links[0]))
            }
            _ => None,
        }
    }

    /// Stores a known number or pointer of 1, 2, 4 or 8 bytes.
    #[inline(always)]
    pub fn set_cell(&mut self, at: usize, size: u8, cell: Cell) {
        put(&mut self.values, at, size, cell.bits);
        if cell.link.is_none() {
            put(&mut self.shadows, at, size, 0);
        } else {
            put(&mut self.shadows, at, size, WHOLE_POINTER);
            self.links[at..at + usize::from(size)].fill(cell.provenance());
        }
    }

    #[inline]
    pub fn get(&self, at: usize) -> Byte {
        let plain = Byte::plain(self.values[at]);
        let link = self.links[at];
        let partial = |kind| Byte { unknown: link as u8, poison: (link >> 8) as u8, kind, ..plain };
        match self.shadows[at] {
            PLAIN => plain,
            UNINITIALIZED => Byte::UNINITIALIZED,
            POISON => Byte::poison(link),
            PARTIAL_DATA => partial(ByteKind::Data),
            PARTIAL_NONZERO => {
                partial(ByteKind::NonZero { index: (link >> 16) as u8, size: (link >> 24) as u8 })
            }
            PARTIAL_UNDEF => partial(ByteKind::Undef),
            PARTIAL_PADDED => partial(ByteKind::Padded),
            shadow => Byte { kind: ByteKind::Pointer(shadow - POINTER), link, ..plain },
        }
    }

    #[inline]
    pub fn fill(&mut self, range: Range<usize>, byte: Byte) {
        let masks = u32::from(byte.poison) << 8 | u32::from(byte.unknown);
        let (shadow, link) = match byte.kind {
            ByteKind::Data if byte.poison == 0xff => (POISON, Some(byte.link)),
            ByteKind::Data if masks == 0 => (PLAIN, None),
            ByteKind::Data => (PARTIAL_DATA, Some(masks)),
            ByteKind::NonZero { index, size } => {
                (PARTIAL_NONZERO, Some(u32::from(size) << 24 | u32::from(index) << 16 | masks))
            }
            ByteKind::Undef => (PARTIAL_UNDEF, Some(masks)),
            ByteKind::Padded => (PARTIAL_PADDED, Some(masks)),
            ByteKind::Uninitialized => (UNINITIALIZED, None),
            ByteKind::Pointer(index) => (POINTER + index, Some(byte.link)),
        };
        self.values[range.clone()].fill(byte.value);
        self.shadows[range.clone()].fill(shadow);
        if let Some(link) = link {
            self.links[range].fill(link);
        }
    }

    pub fn write(&mut self, at: usize, bytes: &[Byte]) {
        for (at, &byte) in (at..).zip(bytes) {
            if byte.is_plain() {
                (self.values[at], self.shadows[at]) = (byte.value, PLAIN)
            } else {
                self.fill(at..at + 1, byte)
            }
        }
    }

    pub fn write_plain(&mut self, at: usize, bytes: &[u8]) {
        self.values[at..at + bytes.len()].copy_from_slice(bytes);
        self.shadows[at..at + bytes.len()].fill(PLAIN);
    }

    pub fn bytes(&self, range: Range<usize>) -> impl Iterator<Item = Byte> {
        range.map(|at| self.get(at))
    }

    /// The bytes of `range`, if all are plain.
    pub fn plain_bytes(&self, range: Range<usize>) -> Option<&[u8]> {
        are_plain(&self.shadows[range.clone()]).then(|| &self.values[range])
    }

    pub fn has_poison(&self, range: Range<usize>) -> bool {
        self.plain_bytes(range.clone()).is_none() && self.bytes(range).any(|byte| byte.poison != 0)
    }

    pub fn copy_within(&mut self, from: Range<usize>, to: usize) {
        self.values.copy_within(from.clone(), to);
        self.shadows.copy_within(from.clone(), to);
        self.links.copy_within(from, to);
    }

    pub fn copy_from(&mut self, other: &Arena, from: Range<usize>, to: usize) {
        let to = to..to + from.len();
        self.values[to.clone()].copy_from_slice(&other.values[from.clone()]);
        self.shadows[to.clone()].copy_from_slice(&other.shadows[from.clone()]);
        copy_links(&other.shadows[from.clone()], &other.links[from], &mut self.links[to]);
    }

    /// The provenance of every stored pointer, stale ones included.
    pub fn provenances(&self) -> impl Iterator<Item = u32> {
        self.shadows.iter().zip(&self.links).filter(|(shadow, _)| **shadow >= POINTER).map(|(_, link)| *link)
    }
}
