//! Bytes of memory, and how lanes are laid out in them. `bitcast` uses the same layout.

use super::int::Int;
use super::lane::{Lane, Link, Scalar, State};
use crate::Role;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ByteKind {
    /// A number, whose unknown bits, if any, are unspecified.
    #[default]
    Data,
    /// The same, as this byte of a number of this size that isn't zero, such as a result of `strcmp`.
    NonZero {
        index: u8,
        size: u8,
    },
    /// Its unknown bits are undef.
    Undef,
    /// A byte that a value fills only in part, or not at all. The bits left over are undef.
    Padded,
    Uninitialized,
    /// This byte of a pointer, counting from the lowest.
    Pointer(u8),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Byte {
    pub value: u8,
    pub unknown: u8,
    /// Poison is kept per bit, because the lanes of a `<8 x i1>` share a byte.
    pub poison: u8,
    pub kind: ByteKind,
    /// A pointer's provenance, or the origin of poison.
    pub link: u32,
}

impl Byte {
    pub const UNINITIALIZED: Byte = Byte { unknown: 0xff, kind: ByteKind::Uninitialized, ..Byte::plain(0) };
    pub const UNDEF: Byte = Byte { kind: ByteKind::Undef, ..Byte::UNINITIALIZED };
    pub const PADDING: Byte = Byte { kind: ByteKind::Padded, ..Byte::UNINITIALIZED };

    pub const fn plain(value: u8) -> Byte {
        Byte { value, unknown: 0, poison: 0, kind: ByteKind::Data, link: 0 }
    }

    pub fn poison(origin: u32) -> Byte {
        Byte { poison: 0xff, link: origin, ..Byte::plain(0) }
    }

    pub fn is_plain(self) -> bool {
        self.kind == ByteKind::Data && self.unknown | self.poison == 0
    }

    pub fn is_undef(self) -> bool {
        matches!(self.kind, ByteKind::Undef | ByteKind::Padded | ByteKind::Uninitialized)
    }
}

/// The parts into which byte boundaries cut `width` bits that start at bit `start`: for each, its
/// byte, its first bit in that byte, its first bit in the lane, and its length.
fn pieces(start: u64, width: u32) -> impl Iterator<Item = (usize, u32, u32, u32)> {
    let mut done = 0;
    std::iter::from_fn(move || {
        let position = start + u64::from(done);
        let shift = (position % 8) as u32;
        // A piece also stays within one word of the lane.
        let length = (8 - shift).min(width - done).min(64 - done % 64);
        let piece = ((position / 8) as usize, shift, done, length);
        done += length;
        (length > 0).then_some(piece)
    })
}

/// Whether a lane is whole bytes, and at most a word.
fn fills_bytes(start: u64, width: u32) -> bool {
    start.is_multiple_of(8) && width.is_multiple_of(8) && width <= 64
}

fn holds_nonzero(bytes: &[Byte], start: u64, width: u32) -> bool {
    let size = (width / 8) as u8;
    fills_bytes(start, width)
        && (0..size)
            .zip(&bytes[start as usize / 8..])
            .all(|(index, byte)| byte.kind == ByteKind::NonZero { index, size })
}

/// Adds `lane` to zeroed `bytes`, starting at bit `start`.
pub(crate) fn pack(lane: &Lane, scalar: Scalar, bytes: &mut [Byte], start: u64) {
    let is_pointer = matches!(scalar, Scalar::Pointer(_)) && lane.is_known() && !lane.link.is_none()
        || lane.is_exposed_address();
    if lane.is_known() && !is_pointer && start.is_multiple_of(8) && lane.width() <= 128 {
        let own = &mut bytes[start as usize / 8..][..lane.width().div_ceil(8) as usize];
        return own
            .iter_mut()
            .zip(lane.bits.low_u128().to_le_bytes())
            .for_each(|(byte, value)| byte.value |= value);
    }
    for (index, shift, from, length) in pieces(start, lane.width()) {
        let mask = u8::MAX >> (8 - length);
        let piece = |int: &Int| ((int.word(from as usize / 64) >> (from % 64)) as u8 & mask) << shift;
        let byte = &mut bytes[index];
        byte.value |= piece(&lane.bits);
        if lane.is_poison() {
            byte.poison |= mask << shift;
            byte.link = lane.poison_origin();
        } else if is_pointer {
            byte.kind = ByteKind::Pointer((from / 8) as u8);
            byte.link = lane.provenance();
        } else if piece(&lane.unknown) != 0 {
            byte.unknown |= piece(&lane.unknown);
            if lane.is_undef() {
                byte.kind = ByteKind::Undef;
            } else if lane.state.contains(State::NONZERO) && fills_bytes(start, lane.width()) {
                byte.kind = ByteKind::NonZero { index: (from / 8) as u8, size: (lane.width() / 8) as u8 };
            }
        }
    }
}

/// Marks the bits that a stored value of `width` bits leaves over in its last byte.
pub(crate) fn pad(bytes: &mut [Byte], width: u64) {
    if !width.is_multiple_of(8) {
        let last = &mut bytes[(width / 8) as usize];
        last.unknown |= u8::MAX << (width % 8);
        last.kind = ByteKind::Padded;
    }
}

/// Whether a load of `width` bits is defined: if it doesn't fill its bytes, it must read what a
/// store of that width wrote.
pub(crate) fn has_padding_for(bytes: &[Byte], width: u64) -> bool {
    width.is_multiple_of(8) || {
        let last = bytes[(width / 8) as usize];
        let padding = u8::MAX << (width % 8);
        last.is_undef() && last.unknown & padding == padding
    }
}

/// The provenance of the pointer that is stored, whole, in `bytes`.
pub(crate) fn whole_pointer(bytes: &[Byte]) -> Option<u32> {
    let link = bytes.first()?.link;
    let in_place = |(index, byte): (u8, &Byte)| byte.kind == ByteKind::Pointer(index) && byte.link == link;
    (0..=u8::MAX).zip(bytes).all(in_place).then_some(link)
}

/// Reads the lane that starts at bit `start`. A whole pointer comes back as a known lane with its
/// provenance, whatever `scalar` is; to a source run, any other part of an address is unspecified.
pub(crate) fn unpack(bytes: &[Byte], start: u64, scalar: Scalar, may_be_pointer: bool, role: Role) -> Lane {
    let width = scalar.width();
    let provenance = (may_be_pointer && start.is_multiple_of(8))
        .then(|| whole_pointer(&bytes[(start / 8) as usize..][..width as usize / 8]))
        .flatten();
    let mut words: smallvec::SmallVec<[(u64, u64); 2]> = smallvec::smallvec![(0, 0); scalar.cells() as usize];
    let mut state = State::UNSPECIFIED;
    for (index, shift, from, length) in pieces(start, width) {
        let byte = bytes[index];
        let piece = |bits: u8| u64::from(bits >> shift & u8::MAX >> (8 - length)) << (from % 64);
        if piece(byte.poison) != 0 {
            return Lane::poison(width, byte.link);
        }
        let is_hidden =
            matches!(byte.kind, ByteKind::Pointer(_)) && provenance.is_none() && role == Role::Source;
        let (bits, unknown) = &mut words[from as usize / 64];
        *bits |= piece(byte.value);
        *unknown |= piece(if is_hidden { 0xff } else { byte.unknown });
        if byte.is_undef() && piece(byte.unknown) != 0 {
            state = State::UNDEF;
        }
    }
    if holds_nonzero(bytes, start, width) {
        state |= State::NONZERO;
    }
    let bits = Int::from_words(width, words.iter().map(|word| word.0));
    let unknown = Int::from_words(width, words.iter().map(|word| word.1));
    if role == Role::Source && unknown.is_zero() && scalar.lacks_number_for(bits.low_u128()) {
        return Lane::unspecified(width);
    }
    Lane { link: Link::to_provenance(provenance.unwrap_or(0)), ..Lane::partial(bits, unknown, state) }
}
