//! The ways in which a run stops early, and whose fault each is.

use std::borrow::Cow;
use std::fmt::Write;

use irhound_ir::{GlobalId, Module};

use crate::Mismatch;
use crate::value::lane::{Cell, State};
use crate::{Site, Undecided};

/// A class of undefined behaviour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum UbKind {
    /// Poison where a defined value is required.
    Poison,
    /// Undef or uninitialized bits where a defined value is required.
    Undef,
    /// A division or remainder by zero.
    DivisionByZero,
    /// A signed division of the least value by -1.
    DivisionOverflow,
    /// An `unreachable` was reached.
    Unreachable,
    /// An access through null.
    NullPointer,
    /// An access outside its object.
    OutOfBounds,
    /// An access to an object that is not alive.
    Dead,
    /// An access that claims more alignment than it has.
    Misaligned,
    /// A write to a constant.
    ReadOnly,
    /// A `free` of something that `malloc` didn't return.
    BadFree,
    /// A call of something that is no function of that type and convention.
    BadCall,
    /// Arguments that an intrinsic or a library function forbids.
    BadArgument,
    /// An attribute, a piece of metadata or an assumption doesn't hold.
    BrokenPromise,
    /// An instrumented program calls its sanitizer to report an access, or a use of an uninitialized value.
    Reported,
}

/// Where the object of a [`BadAccess`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Home {
    /// It is this variable.
    Global(GlobalId),
    /// On the stack, within its lifetime or not.
    Stack,
    /// On a part of the stack that has been given up.
    PoppedStack,
    /// On the heap, freed or not.
    Heap,
    /// It came from outside. A sanitizer's report names no object either.
    Elsewhere,
}

/// A read or write that has undefined behaviour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BadAccess {
    /// Whether it writes.
    pub is_write: bool,
    /// Its bytes.
    pub size: u64,
    /// The object that its pointer belongs to.
    pub home: Home,
    /// How far from the start of that object it starts.
    pub offset: i64,
    /// The bytes of that object.
    pub object_size: u64,
}

/// Undefined behaviour that a run met.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UndefinedBehaviour {
    /// Its class.
    pub kind: UbKind,
    /// The instruction that has it. `None` if the input breaks a promise of the entry's parameters.
    pub site: Option<Site>,
    /// For [`UbKind::Poison`], the instruction that made the poison, unless it is a constant or an input.
    pub poison_origin: Option<Site>,
    /// The `alloca` or call that made the object concerned.
    #[doc(hidden)]
    pub allocation: Option<Site>,
    /// The earlier access that this one must not overlap.
    #[doc(hidden)]
    pub other_access: Option<Site>,
    /// Whether a stub was called before. A plain run of another module may get other replies.
    #[doc(hidden)]
    pub follows_external_call: bool,
    /// What the outside can choose so that the run ends before this, and all until then counts.
    #[doc(hidden)]
    pub way_out: Option<crate::Choice>,
    /// The instructions that the run executed.
    #[doc(hidden)]
    pub steps: u64,
    pub(crate) fault: Fault,
}

impl UndefinedBehaviour {
    /// The read or write, if one is at fault.
    #[doc(hidden)]
    pub fn access(&self) -> Option<BadAccess> {
        self.fault.access
    }

    /// What went wrong and where, in a few lines. `module` is the module that ran.
    pub fn explain(&self, module: &Module) -> String {
        let mut text = self.fault.message.to_string();
        if let Some((maker, size)) = self.fault.object {
            let name = match (maker, self.allocation) {
                (Maker::Global(id), _) => module.display_name(id),
                (Maker::Input(index), _) => format!("@input{index}"),
                (_, Some(site)) if !site.gives_pointer(module) => "a `byval` copy".into(),
                (_, Some(site)) => module.display_value(site.function, site.inst.into()),
                _ => "an object from outside".into(),
            };
            write!(text, " {name} (size {size})").expect("writing to a string succeeds");
        }
        let notes = [
            ("at", self.site),
            ("the other access is", self.other_access),
            ("allocated by", self.allocation),
            ("the poison was made by", self.poison_origin),
        ];
        for (role, site) in notes.into_iter().filter_map(|(role, site)| Some((role, site?))) {
            write!(text, "\n  {role} {}", site.display(module)).expect("writing to a string succeeds");
        }
        text
    }
}

/// Why a run has no outcome.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The program is at fault. In a source, this means that the input is to be skipped.
    Undefined(Box<UndefinedBehaviour>),
    /// The oracle can't go on.
    Undecided(Undecided),
}

impl Failure {
    /// What went wrong and where. `module` is the module that ran.
    pub fn explain(&self, module: &Module) -> String {
        match self {
            Failure::Undefined(undefined) => format!("undefined behaviour: {}", undefined.explain(module)),
            Failure::Undecided(reason) => reason.to_string(),
        }
    }
}

/// Undefined behaviour as it is raised, before its site is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    pub kind: UbKind,
    /// If there is an object, its name completes the sentence.
    pub message: Cow<'static, str>,
    pub object: Option<(Maker, u64)>,
    pub poison_origin: u32,
    /// The origin of an access that this one must not overlap.
    pub other_access: u32,
    pub access: Option<BadAccess>,
}

impl Fault {
    pub fn new(kind: UbKind, message: impl Into<Cow<'static, str>>) -> Fault {
        Fault { kind, message: message.into(), object: None, poison_origin: 0, other_access: 0, access: None }
    }

    pub fn poison(what: &str, origin: u32) -> Fault {
        Fault { poison_origin: origin, ..Fault::new(UbKind::Poison, format!("{what} is poison")) }
    }
}

#[derive(Debug)]
pub(crate) enum Stop {
    Undefined(Fault),
    Undecided(Undecided),
    /// The program ended itself.
    Halt(Halt),
    /// `longjmp` is on its way to the call of `setjmp` with this number, which is to return this value.
    Jump(u64, i32),
    /// A target left the path of its source. The number is the origin of any poison at fault.
    Diverged(Mismatch, u32),
}

impl Stop {
    /// Whether the run may go on in a caller.
    pub fn leaves_calls(&self) -> bool {
        matches!(self, Stop::Halt(Halt::Unwind) | Stop::Jump(..))
    }
    /// Why loading or decoding failed. No code runs then, but constant expressions do.
    pub fn into_reason(self) -> Undecided {
        match self {
            Stop::Undecided(reason) => reason,
            _ => Undecided::unsupported("a constant expression with undefined behaviour"),
        }
    }
}

pub(crate) type Result<T> = std::result::Result<T, Box<Stop>>;

impl From<Fault> for Box<Stop> {
    fn from(fault: Fault) -> Box<Stop> {
        Box::new(Stop::Undefined(fault))
    }
}

impl From<Undecided> for Box<Stop> {
    fn from(reason: Undecided) -> Box<Stop> {
        Box::new(Stop::Undecided(reason))
    }
}

impl From<Halt> for Box<Stop> {
    fn from(halt: Halt) -> Box<Stop> {
        Box::new(Stop::Halt(halt))
    }
}

pub(crate) fn undefined<T>(kind: UbKind, message: impl Into<Cow<'static, str>>) -> Result<T> {
    Err(Fault::new(kind, message).into())
}

pub(crate) fn unsupported<T>(what: impl ToString) -> Result<T> {
    Err(Undecided::unsupported(what).into())
}

/// Requires a value that is neither poison nor undef.
#[inline]
pub(crate) fn require_defined(cell: Cell, what: &'static str) -> Result<()> {
    if cell.is_poison() {
        Err(Fault::poison(what, cell.poison_origin()).into())
    } else if cell.state.contains(State::UNDEF) {
        undefined(UbKind::Undef, format!("{what} is undef or uninitialized"))
    } else {
        Ok(())
    }
}

/// The bits of a value that decides what the run does next.
#[inline]
pub(crate) fn require_known(cell: Cell, what: &'static str) -> Result<u64> {
    if cell.is_known() {
        return Ok(cell.bits);
    }
    require_defined(cell, what)?;
    Err(Undecided::Unspecified(what).into())
}

/// How a program ends itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    Exit(i32),
    Abort,
    Trap,
    /// An external function doesn't return.
    External,
    /// An exception leaves the entry.
    Unwind,
    /// The run has come back to a state that it was in before.
    Endless,
}

/// Where an object came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Maker {
    Global(GlobalId),
    /// The instruction with this origin number.
    Instruction(u32),
    Input(u32),
    /// The result of an external function.
    Outside,
    /// An object of the C++ library that the module doesn't declare, by its number among those.
    Library(u32),
}
