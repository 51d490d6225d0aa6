//! One object: what it is, whether it is alive, and where its bytes lie.

use super::{Access, Exposure};
use crate::stop::{Fault, Maker};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// A function, or a variable whose initializer has no model.
    Function,
    /// A constant global, or a read-only object of the input.
    Constant,
    /// A global variable, or a writable object that came from outside the program.
    Variable,
    Stack,
    /// The arguments that a variadic function reads through its `va_list`.
    VariadicArguments,
    Heap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Life {
    Live,
    /// An alloca outside its lifetime markers.
    Dormant,
    /// An alloca of a function that is in the middle of a `tail` call.
    Hidden,
    Freed,
}

impl Fault {
    pub fn about(self, object: &Object) -> Fault {
        Fault { object: Some((object.maker, object.size)), ..self }
    }
}

/// A set of objects, told apart only as far as a source and its target can agree on them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ObjectSet(u64);

impl ObjectSet {
    fn bit(maker: Maker) -> u64 {
        match maker {
            Maker::Global(_) | Maker::Library(_) => 1,
            Maker::Instruction(_) => 2,
            Maker::Outside => 4,
            Maker::Input(index) => 8 << index.min(60),
        }
    }

    pub fn insert(&mut self, maker: Maker) {
        self.0 |= ObjectSet::bit(maker);
    }

    pub fn contains(self, maker: Maker) -> bool {
        self.0 & ObjectSet::bit(maker) != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Object {
    pub base: u64,
    pub size: u64,
    pub align: u64,
    /// The position of its bytes in the arena.
    pub storage: usize,
    /// When it was made, by the clock that also dates calls.
    pub birth: u64,
    /// The accesses that the object itself has no objection to; a cache of the fields below.
    pub(super) open: Access,
    pub kind: Kind,
    pub life: Life,
    /// A constant or function that may share its address with an equal one.
    pub is_mergeable: bool,
    /// Whether it may have come from `malloc`.
    pub is_freeable: bool,
    /// A writable global that this run hasn't saved yet.
    pub(super) pristine: bool,
    /// How many active promises, such as `noalias`, need to see every access to it.
    pub(super) watchers: u32,
    pub(super) exposure: Exposure,
    pub maker: Maker,
}

impl Object {
    pub(super) fn refresh(&mut self) {
        self.open = match self.kind {
            _ if self.life != Life::Live || self.watchers > 0 => Access::empty(),
            Kind::Function => Access::empty(),
            Kind::Constant => Access::READ,
            _ if self.pristine => Access::READ,
            _ => Access::all(),
        };
    }

    /// Whether `address` is in the object or just past its end.
    #[inline(always)]
    pub fn spans(&self, address: u64) -> bool {
        address.wrapping_sub(self.base) <= self.size
    }

    /// Whether all `size` bytes at `address` are in the object.
    #[inline(always)]
    pub fn holds(&self, address: u64, size: u64) -> bool {
        self.spans(address) && size <= self.size - (address - self.base)
    }

    pub fn may_have_changed(&self) -> bool {
        !self.pristine && self.kind != Kind::Constant
    }

    pub fn range(&self) -> std::ops::Range<usize> {
        self.storage..self.storage + self.size as usize
    }

    #[inline(always)]
    pub fn position(&self, address: u64) -> usize {
        self.storage + (address - self.base) as usize
    }
}
