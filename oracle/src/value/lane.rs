//! One scalar of a value: a vector's lane, an aggregate's leaf, or the whole of a plain scalar.

use bitflags::bitflags;

use super::float::Format;
use super::int::Int;
use super::real::Encoding;

bitflags! {
    /// How a lane falls short of being a plain number. Empty for nearly every lane of a run.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct State: u32 {
        /// `link` numbers the instruction that made the poison.
        const POISON = 1;
        /// The unknown bits may differ at each use.
        const UNDEF = 1 << 1;
        /// The unknown bits are fixed, but the implementation chose them. Only in a source run.
        const UNSPECIFIED = 1 << 2;
        /// `link` names this very value, so that it equals itself.
        const FROZEN = 1 << 3;
        /// An integer that holds a pointer's address, or its low half; `link` is that pointer's provenance.
        const ADDRESS = 1 << 4;
        /// A NaN, whatever the unknown bits are.
        const NAN = 1 << 5;
        /// Not zero, whatever the unknown bits are.
        const NONZERO = 1 << 6;
        /// One of just two values: `bits`, or `bits` with all the unknown ones flipped.
        const EITHER = 1 << 7;
        /// As an unsigned number, from `bits` up to `link` more. The greatest `link` sets no upper limit.
        const RANGE = 1 << 8;
        /// An `ADDRESS` from `ptrtoaddr`, which tells its object but gives no right to access it.
        const BARE = 1 << 9;
    }
}

/// The one further number of a lane, which its [`State`] gives a meaning. It is packed, so that a [`Cell`] stays at 24
/// bytes, and is read only through the accessor for one meaning, which gives nothing in any other state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Link(pub(super) u32);

impl Link {
    pub const NONE: Link = Link(0);

    /// For a pointer, or an `ADDRESS`.
    #[inline(always)]
    pub fn to_provenance(provenance: u32) -> Link {
        Link(provenance)
    }

    /// For a `FROZEN` value.
    pub fn to_frozen_value(number: u32) -> Link {
        Link(number)
    }

    #[inline(always)]
    pub fn is_none(self) -> bool {
        self == Link::NONE
    }
}

macro_rules! meanings_of_link {
    ($holder:ty) => {
        impl $holder {
            /// The provenance that it carries, as a pointer or as an address, or zero.
            #[inline(always)]
            pub fn provenance(&self) -> u32 {
                if self.state.is_empty() || self.state.contains(State::ADDRESS) { self.link.0 } else { 0 }
            }

            /// The instruction that made its poison, or zero.
            pub fn poison_origin(&self) -> u32 {
                if self.state.contains(State::POISON) { self.link.0 } else { 0 }
            }
        }
    };
}

meanings_of_link!(Cell);
meanings_of_link!(Lane);

/// The type of a lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scalar {
    Int(u32),
    Float(Format),
    /// `x86_fp80` or `fp128`.
    WideFloat(Encoding),
    /// A pointer of this many bits.
    Pointer(u32),
}

impl Scalar {
    /// Some bits are no `x86_fp80`, and LLVM turns those into a NaN wherever it sees them.
    pub fn lacks_number_for(self, bits: u128) -> bool {
        matches!(self, Scalar::WideFloat(encoding) if !encoding.is_canonical(bits))
    }

    pub fn width(self) -> u32 {
        match self {
            Scalar::Int(width) | Scalar::Pointer(width) => width,
            Scalar::Float(format) => format.width(),
            Scalar::WideFloat(encoding) => encoding.width(),
        }
    }

    /// For a float of any width.
    pub fn encoding(self) -> Option<Encoding> {
        match self {
            Scalar::Float(format) => Some(format.into()),
            Scalar::WideFloat(encoding) => Some(encoding),
            Scalar::Int(_) | Scalar::Pointer(_) => None,
        }
    }

    /// How many registers one lane takes.
    pub fn cells(self) -> u32 {
        self.width().div_ceil(64)
    }
}

/// A register: up to 64 bits of a lane. A wider lane takes several, and the first holds its state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cell {
    pub bits: u64,
    pub unknown: u64,
    pub link: Link,
    pub state: State,
}

impl Cell {
    #[inline(always)]
    pub fn plain(bits: u64) -> Cell {
        Cell::pointer(bits, 0)
    }

    #[inline(always)]
    pub fn pointer(address: u64, provenance: u32) -> Cell {
        Cell { bits: address, unknown: 0, link: Link(provenance), state: State::empty() }
    }

    pub fn poison(origin: u32) -> Cell {
        Cell { link: Link(origin), state: State::POISON, ..Cell::default() }
    }

    #[inline(always)]
    pub fn is_known(self) -> bool {
        self.state.is_empty()
    }

    pub fn is_poison(self) -> bool {
        self.state.contains(State::POISON)
    }

    /// The pointer `offset` bytes further on.
    pub fn offset(self, offset: u64) -> Cell {
        Cell { bits: self.bits.wrapping_add(offset), ..self }
    }
}

/// A lane of any width, in the form that the semantics are written in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lane {
    /// Meaningless under `unknown`, except that an address, `EITHER` and `RANGE` keep a whole value.
    pub bits: Int,
    pub unknown: Int,
    pub link: Link,
    pub state: State,
}

impl Lane {
    #[inline]
    pub fn known(bits: Int) -> Lane {
        Lane { unknown: Int::zero(bits.width()), bits, link: Link::NONE, state: State::empty() }
    }

    pub fn new(width: u32, bits: impl Into<u128>) -> Lane {
        Lane::known(Int::new(width, bits))
    }

    pub fn poison(width: u32, origin: u32) -> Lane {
        Lane { link: Link(origin), state: State::POISON, ..Lane::new(width, 0u8) }
    }

    pub fn undef(width: u32) -> Lane {
        Lane::partial(Int::zero(width), Int::ones(width), State::UNDEF)
    }

    pub fn unspecified(width: u32) -> Lane {
        Lane::partial(Int::zero(width), Int::ones(width), State::UNSPECIFIED)
    }

    /// A lane that is in `state` if any of its bits are unknown.
    pub fn partial(bits: Int, unknown: Int, state: State) -> Lane {
        let state = if unknown.is_zero() { State::empty() } else { state };
        Lane { bits: &bits & &!&unknown, unknown, link: Link::NONE, state }
    }

    #[inline]
    pub fn from_cell(cell: Cell, width: u32) -> Lane {
        let Cell { bits, unknown, link, state } = cell;
        Lane { bits: Int::new(width, bits), unknown: Int::new(width, unknown), link, state }
    }

    #[inline]
    pub fn read(cells: &[Cell], width: u32) -> Lane {
        if width <= 64 { Lane::from_cell(cells[0], width) } else { Lane::read_wide(cells, width) }
    }

    fn read_wide(cells: &[Cell], width: u32) -> Lane {
        let cells = &cells[..width.div_ceil(64) as usize];
        Lane {
            bits: Int::from_words(width, cells.iter().map(|cell| cell.bits)),
            unknown: Int::from_words(width, cells.iter().map(|cell| cell.unknown)),
            link: cells[0].link,
            state: cells[0].state,
        }
    }

    #[inline]
    fn word(&self, index: usize) -> Cell {
        Cell {
            bits: self.bits.word(index),
            unknown: self.unknown.word(index),
            link: self.link,
            state: self.state,
        }
    }

    pub fn cell(&self) -> Cell {
        self.word(0)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.width().div_ceil(64) as usize).map(|index| self.word(index))
    }

    #[inline]
    pub fn width(&self) -> u32 {
        self.bits.width()
    }

    #[inline]
    pub fn is_known(&self) -> bool {
        self.state.is_empty()
    }

    #[inline]
    pub fn is_poison(&self) -> bool {
        self.state.contains(State::POISON)
    }

    pub fn is_undef(&self) -> bool {
        self.state.contains(State::UNDEF)
    }

    /// Whether it is an address from which `inttoptr` gets its provenance back.
    pub fn is_exposed_address(&self) -> bool {
        self.state & (State::ADDRESS | State::BARE) == State::ADDRESS
    }

    /// The same poison, at another width.
    pub fn spread(&self, width: u32) -> Lane {
        Lane::poison(width, self.poison_origin())
    }

    /// The bits that are certainly one.
    pub fn ones(&self) -> Int {
        &self.bits & &!&self.unknown
    }

    /// The bits that may be one.
    pub fn possible_ones(&self) -> Int {
        &self.bits | &self.unknown
    }

    /// Which of a run's frozen values it is.
    pub fn frozen_value(&self) -> Option<u32> {
        self.state.contains(State::FROZEN).then_some(self.link.0)
    }

    /// Whether both are certainly the same frozen value.
    pub fn is_twin_of(&self, other: &Lane) -> bool {
        self.state.contains(State::FROZEN) && self == other
    }

    /// A lane that may be anything that either may be.
    pub fn join(&self, other: &Lane) -> Lane {
        if self == other || self.is_poison() {
            return self.clone();
        }
        if other.is_poison() {
            return other.clone();
        }
        let shared_facts = self.state & other.state & (State::NAN | State::NONZERO);
        let state = uncertainty([self, other]) | shared_facts;
        let is_pointer = |lane: &Lane| lane.is_known() && !lane.link.is_none();
        let unknown = if is_pointer(self) || is_pointer(other) {
            Int::ones(self.width())
        } else {
            &(&self.unknown | &other.unknown) | &(&self.bits ^ &other.bits)
        };
        Lane::partial(self.bits.clone(), unknown, state)
    }
}

/// The state of unknown bits that are computed from these lanes.
pub(crate) fn uncertainty<'a>(lanes: impl IntoIterator<Item = &'a Lane>) -> State {
    if lanes.into_iter().any(Lane::is_undef) { State::UNDEF } else { State::UNSPECIFIED }
}
