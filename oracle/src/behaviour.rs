//! What a source run allows, in a form that needs neither its module nor its memory.
//!
//! A pointer is kept as an object and an offset. An object that the outside has no name for is
//! matched by its first escape: where the target shows a pointer in the same place, that tells where
//! the target keeps the object. Targets are thus judged by addresses and bytes alone, which serves
//! machine code as well as IR.

mod judge;
mod record;
mod subject;
mod values;

use std::fmt;

use irhound_ir::{Name, Type};
use rustc_hash::FxHashMap;

pub(crate) use self::judge::Judge;
pub(crate) use self::record::Recorder;
pub(crate) use self::subject::{Subject, outside_contents, place_input, pure_key};
pub use self::values::{LaneValue, Value};
use crate::memory::Access;
use crate::memory::contract::Effects;
use crate::semantics::Notes;
use crate::value::byte::Byte;
use crate::{Failure, Input, Mismatch, MismatchKind, Site, Undecided};

/// How a program ends itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    Exit(i32),
    Abort,
    Trap,
    /// An external function doesn't return.
    External,
}

/// How a run ended, apart from the value returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finish {
    Returned(Type),
    Halted(Halt),
}

impl Finish {
    pub fn into_ending(self, value: impl FnOnce(Type) -> Value) -> Ending {
        match self {
            Finish::Returned(ty) => Ending::Returned(value(ty)),
            Finish::Halted(Halt::Exit(status)) => Ending::Exited(status),
            Finish::Halted(Halt::Abort) => Ending::Aborted,
            Finish::Halted(Halt::Trap) => Ending::Trapped,
            Finish::Halted(Halt::External) => Ending::LeftForGood,
        }
    }
}

/// How a run without undefined behaviour ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The entry returned this value, which may be of type `void`.
    Returned(Value),
    /// `exit` was called.
    Exited(i32),
    /// `abort` was called, or an `assert` failed.
    Aborted,
    /// `llvm.trap` was reached.
    Trapped,
    /// An external `noreturn` function was called.
    LeftForGood,
}

impl Ending {
    /// The status that a shell would report: the low byte of an integer result, or 128 plus the
    /// number of the signal. `None` if the result is poison or unspecified.
    pub fn status(&self) -> Option<u8> {
        match self {
            Ending::Returned(value) if value.ty().is_int() => value.low_byte(),
            Ending::Returned(_) | Ending::LeftForGood => Some(0),
            Ending::Exited(status) => Some(*status as u8),
            Ending::Aborted => Some(128 + 6),
            Ending::Trapped => Some(128 + 5),
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Ending::Returned(value) => value.fmt(f),
            Ending::Exited(status) => write!(f, "exit({status})"),
            Ending::Aborted => f.write_str("abort()"),
            Ending::Trapped => f.write_str("a trap"),
            Ending::LeftForGood => f.write_str("a call that doesn't return"),
        }
    }
}

/// What a plain run did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Run {
    /// How it ended.
    pub ending: Result<Ending, Failure>,
    /// The instruction of the IR at which it stopped, unless it returned.
    pub last_site: Option<Site>,
    /// What it wrote to standard output until then.
    pub stdout: Vec<u8>,
    /// What it wrote to standard error.
    pub stderr: Vec<u8>,
    /// The instructions that it executed.
    pub steps: u64,
}

impl Run {
    pub(crate) fn undecided(reason: Undecided) -> Run {
        Run {
            ending: Err(Failure::Undecided(reason)),
            last_site: None,
            stdout: Vec::new(),
            stderr: Vec::new(),
            steps: 0,
        }
    }
}

/// How a target finds an object that the source showed.
#[derive(Clone, Debug)]
enum Identity {
    Global(Name),
    Input(usize),
    /// A stub returned it, with this alignment.
    Outside(u64),
    /// By its first escape.
    Local,
}

#[derive(Clone, Debug)]
struct Exported {
    identity: Identity,
    size: u64,
    label: Name,
    /// Whether the outside may have kept a pointer to it.
    is_shared: bool,
    /// The last time that its contents were recorded.
    last_look: u32,
}

#[derive(Clone, Debug)]
enum Bytes {
    Plain(Vec<u8>),
    Mixed(Vec<Byte>),
}

/// What part of an object held at some moment.
#[derive(Clone, Debug)]
struct Contents {
    object: u32,
    start: u64,
    bytes: Bytes,
    /// The pointers in it, by their distance from `start`. Their bytes count as unspecified.
    pointers: Vec<(u64, values::Pattern)>,
}

/// Whether a call's own attributes make it something that the outside notices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CallKind {
    Event,
    Pure,
}

#[derive(Clone, Debug)]
pub(crate) enum WriteTarget {
    Argument(usize),
    Global(Name),
}

/// A byte that a stub wrote.
#[derive(Clone, Debug)]
pub(crate) struct Write {
    pub target: WriteTarget,
    pub value: u8,
}

/// What a stub did.
#[derive(Clone, Debug)]
pub(crate) struct Reply {
    pub result: Value,
    /// The argument that it returned instead.
    pub returned: Option<usize>,
    pub writes: Vec<Write>,
}

/// An external call, and the memory that its callee could read.
#[derive(Clone, Debug)]
pub(crate) struct ExternalCall {
    name: Name,
    arguments: Vec<Value>,
    memory: Vec<Contents>,
}

#[derive(Clone, Debug)]
struct Event {
    call: ExternalCall,
    effects: Effects,
    /// `None` if the call ended the program.
    reply: Option<Reply>,
}

#[derive(Clone, Debug)]
struct VolatileAccess {
    access: Access,
    events_before: usize,
    size: u64,
    /// The bytes accessed, as they were afterwards.
    contents: Contents,
}

/// The parts of a [`Behaviour`] that gather while the source runs.
#[derive(Clone, Debug, Default)]
struct Trace {
    objects: Vec<Exported>,
    events: Vec<Event>,
    /// For each function that was called without an event: the pointer arguments that it reads.
    pure_functions: FxHashMap<Name, u64>,
    pure_calls: FxHashMap<u64, Reply>,
    volatile: Vec<VolatileAccess>,
    ignores_volatile: bool,
    shows_poison: bool,
    shows_unspecified: bool,
}

/// Everything that a source may do on one input. Any number of targets can be checked against it.
///
/// It displays as its result.
#[derive(Clone, Debug)]
pub struct Behaviour {
    pub(crate) input: Input,
    pub(crate) output: [Vec<u8>; 2],
    pub(crate) steps: u64,
    /// The steps, with bulk operations counted by their size.
    pub(crate) effort: u64,
    pub(crate) notes: Notes,
    pointer_width: u32,
    finish: Finish,
    ending: Ending,
    memory: Vec<Contents>,
    trace: Trace,
}

impl Behaviour {
    /// The input that the source ran on.
    pub fn input(&self) -> &Input {
        &self.input
    }

    /// How the source ended.
    pub fn ending(&self) -> &Ending {
        &self.ending
    }

    /// What the source wrote to standard output.
    pub fn stdout(&self) -> &[u8] {
        &self.output[0]
    }

    /// The instructions that the source executed.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Whether the result, visible memory or an event holds poison, which any target matches.
    #[doc(hidden)]
    pub fn shows_poison(&self) -> bool {
        self.trace.shows_poison
    }

    /// Whether the result, visible memory or an event holds undef or unspecified bits. Padding
    /// and bytes that were never written don't count.
    #[doc(hidden)]
    pub fn shows_unspecified_bits(&self) -> bool {
        self.trace.shows_unspecified
    }

    /// The steps after which a target hangs: far more than any expansion of the source could need.
    pub(crate) fn target_budget(&self) -> u64 {
        1_000_000
            + self.effort.saturating_mul(1000).min(self.effort.saturating_mul(50).saturating_add(50_000_000))
    }

    pub(crate) fn hang(&self) -> Mismatch {
        let explanation = format!(
            "the source ends after {} steps; the target still runs after {}",
            self.steps,
            self.target_budget()
        );
        Mismatch::new(MismatchKind::Hang, self, "no end", explanation)
    }
}

impl fmt::Display for Behaviour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.ending.fmt(f)
    }
}
