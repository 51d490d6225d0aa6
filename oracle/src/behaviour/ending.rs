//! The ways in which a run ends.

use std::fmt;

use crate::stop::Halt;
use irhound_ir::Type;

use super::Value;
use crate::{Failure, Site, Undecided};

/// How a run ended, apart from the value returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finish {
    Returned(Type),
    Halted(Halt),
}

impl Finish {
    /// Nothing looks at memory after a trap, so the stores before it may be dropped.
    pub fn shows_memory(self) -> bool {
        matches!(self, Finish::Returned(_) | Finish::Halted(Halt::Exit(_) | Halt::Unwind))
    }
    pub fn into_ending(self, value: impl FnOnce(Type) -> Value) -> Ending {
        match self {
            Finish::Returned(ty) => Ending::Returned(value(ty)),
            Finish::Halted(Halt::Exit(status)) => Ending::Exited(status),
            Finish::Halted(Halt::Abort) => Ending::Aborted,
            Finish::Halted(Halt::Trap) => Ending::Trapped,
            Finish::Halted(Halt::External) => Ending::LeftForGood,
            Finish::Halted(Halt::Unwind) => Ending::Unwound,
            Finish::Halted(Halt::Endless) => Ending::Endless,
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
    /// An external function didn't return.
    LeftForGood,
    /// An exception left the entry.
    Unwound,
    /// The run repeats itself for ever.
    Endless,
}

impl Ending {
    /// The status that a shell would report: the low byte of an integer result, or 128 plus the
    /// number of the signal. `None` if the result is poison or unspecified, or if there is no end.
    pub fn status(&self) -> Option<u8> {
        match self {
            Ending::Returned(value) if value.ty().is_int() => value.low_byte(),
            Ending::Returned(_) | Ending::LeftForGood => Some(0),
            Ending::Exited(status) => Some(*status as u8),
            Ending::Aborted | Ending::Unwound => Some(128 + 6),
            Ending::Endless => None,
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
            Ending::LeftForGood => f.write_str("a call or volatile store that doesn't return"),
            Ending::Unwound => f.write_str("an exception"),
            Ending::Endless => f.write_str("an endless loop"),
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
    /// The first external function that it called and that has no model, so that its effects were made up.
    #[doc(hidden)]
    pub first_stub: Option<irhound_ir::Name>,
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
            first_stub: None,
            stdout: Vec::new(),
            stderr: Vec::new(),
            steps: 0,
        }
    }
}
