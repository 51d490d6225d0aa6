//! What gathers while a source runs: all that the outside saw, and all that it did.

use irhound_ir::GlobalId;
use irhound_ir::Name;

use super::orderings::Demands;
use super::pure::PureCalls;
use super::values::Pattern;
use super::{Nature, Powers, Value};
use crate::libc::Printed;
use crate::memory::{Access, Effects};
use crate::value::byte::Byte;

/// How a target finds an object that the source showed.
#[derive(Clone, Debug)]
pub(super) enum Identity {
    Global(Name),
    Input(usize),
    /// A stub returned it.
    Outside,
    /// By its first escape.
    Local,
}

#[derive(Clone, Debug)]
pub(super) struct Exported {
    pub identity: Identity,
    pub size: u64,
    pub align: u64,
    pub label: Name,
    pub nature: Nature,
    /// Whether the outside has kept a pointer to it that no attribute restricts.
    pub is_shared: bool,
    /// Whether no other object may lie where it does.
    pub has_own_address: bool,
    /// The first contents of a variable that a target may drop, as long as it needn't change it.
    pub droppable_contents: Option<Vec<u8>>,
    /// The last time that its contents were recorded.
    pub last_look: u32,
}

impl Exported {
    pub fn is_local(&self) -> bool {
        matches!(self.identity, Identity::Local)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Bytes {
    Plain(Vec<u8>),
    Mixed(Vec<Byte>),
}

impl Bytes {
    pub fn get(&self, index: usize) -> Option<Byte> {
        match self {
            Bytes::Plain(bytes) => bytes.get(index).copied().map(Byte::plain),
            Bytes::Mixed(bytes) => bytes.get(index).copied(),
        }
    }
}

/// What part of an object held at some moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Contents {
    pub object: u32,
    pub start: u64,
    pub bytes: Bytes,
    /// The pointers in it, by their distance from `start`. Their bytes count as unspecified.
    pub pointers: Vec<(u64, Pattern)>,
}

/// Whether a call's own attributes make it something that the outside notices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CallKind {
    Event,
    Pure,
}

/// The pointer that a stub writes through.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Route {
    Argument(usize),
    /// The start of an exported object, as the outside has always known it.
    Object(u32),
    /// The same, by a pointer whose rights a target can't be asked to mirror.
    Address(u32),
}

#[derive(Clone, Debug)]
pub(crate) enum Written {
    Bytes(Vec<u8>),
    Pointer(Value),
    /// The whole object is freed.
    Nothing,
}

#[derive(Clone, Debug)]
pub(crate) struct Write {
    pub route: Route,
    /// From the route's pointer, wrapping.
    pub offset: u64,
    pub data: Written,
}

/// A function that the outside calls back.
#[derive(Clone, Debug)]
pub(crate) enum Called {
    Visible(Name),
    Handed(u32),
}

/// An argument of a callback.
#[derive(Clone, Debug)]
pub(crate) enum Passed {
    /// The stub's own argument of this index.
    Argument(usize),
    Value(Value),
}

/// How the outside gives up control.
#[derive(Clone, Debug)]
pub(crate) enum Next {
    Return(Value),
    /// By its index, and moved by so many bytes.
    ReturnArgument(usize, u64),
    CallBack(Called, Vec<Passed>),
    NeverReturn,
    /// With the name of its `std::type_info`, if the program knows the type.
    Unwind(Option<Name>),
}

/// What the outside did while it had control.
#[derive(Clone, Debug)]
pub(crate) struct Reply {
    pub writes: Vec<Write>,
    pub next: Next,
}

/// Why the outside gets to look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Occasion {
    Call,
    Return,
    /// Empty inline assembly, which does nothing.
    Barrier,
    /// An exception of the program's own leaves the entry.
    Throw,
}

/// What the outside is shown when it gets control.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Handover {
    pub(super) occasion: Occasion,
    /// The function that is called, or that returns.
    pub(super) name: Name,
    /// The arguments, or the result.
    pub(super) values: Vec<Value>,
    pub(super) memory: Vec<Contents>,
    /// What the callee may do. `None` unless this is a call.
    pub(super) powers: Option<Powers>,
}

/// How often the outside has had the chance to change state that only it can see.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Epoch {
    inaccessible: u32,
    other: u32,
}

impl Epoch {
    pub fn after(self, effects: Effects) -> Epoch {
        Epoch {
            inaccessible: self.inaccessible + u32::from(effects.inaccessible.contains(Access::WRITE)),
            other: self.other + u32::from(effects.other.contains(Access::WRITE)),
        }
    }

    pub fn differs_for(self, earlier: Epoch, reader: Effects) -> bool {
        reader.inaccessible.contains(Access::READ) && self.inaccessible != earlier.inaccessible
            || reader.other.contains(Access::READ) && self.other != earlier.other
    }
}

#[derive(Clone, Debug)]
pub(super) struct Event {
    pub handover: Handover,
    pub reply: Reply,
    /// How often a call that reads nothing was made again at once. A target may leave those out.
    pub repeats: u32,
    /// The output until then.
    pub printed: Printed,
    /// As it is afterwards.
    pub epoch: Epoch,
}

/// What a device can tell of a volatile access, wherever it goes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct VolatileForm {
    pub access: Access,
    pub size: u64,
    /// Whether it moves floats. `None` for an atomic one, which gets expanded to integers.
    pub is_float: Option<bool>,
}

impl VolatileForm {
    pub fn agrees_with(self, other: VolatileForm, is_visible: bool) -> bool {
        let changes_type = self.is_float.zip(other.is_float).is_some_and(|(own, other)| own != other);
        self.access == other.access && self.size == other.size && !(is_visible && changes_type)
    }
}

impl std::fmt::Display for VolatileForm {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let kind = if self.is_float == Some(true) { "floating-point " } else { "" };
        write!(f, "a volatile {kind}{} of size {}", self.access.noun(), self.size)
    }
}

#[derive(Clone, Debug)]
pub(super) enum VolatileAccess {
    Single {
        form: VolatileForm,
        /// Whether the outside can name the object. If not, only what is written counts, and not where.
        is_visible: bool,
        /// For a write, the bytes as they were afterwards.
        contents: Contents,
    },
    /// A `memcpy` or `memset`, which may be split into any accesses.
    Bulk,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Trace {
    pub objects: Vec<Exported>,
    pub events: Vec<Event>,
    pub pure_calls: PureCalls,
    /// Each with the number of events before it.
    pub volatile: Vec<(usize, VolatileAccess)>,
    /// Most runs make none.
    pub orderings: Option<Box<Demands>>,
    /// The local functions that the outside has been handed.
    pub handed_functions: Vec<GlobalId>,
    pub shows_poison: bool,
    pub shows_unspecified: bool,
    pub shows_loose_bits: bool,
    /// Whether it shows, as a number, an address of which the outside knows no object.
    pub shows_address: bool,
}

impl Trace {
    pub fn epoch_after(&self, events: usize) -> Epoch {
        self.events[..events].last().map_or(Epoch::default(), |event| event.epoch)
    }
}
