//! The state that computing reads and changes in a run.

use crate::Gap;
use crate::choices::{Choices, Temper};
use crate::value::byte::Byte;

/// Things that a source did, on which the rule of one of LLVM's known gaps would bear.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Notes {
    pub copied_poison: bool,
    pub read_uninitialized: bool,
    pub equated_provenances: bool,
    /// A subnormal met an operation that ARMv7 does in NEON.
    pub flushable_subnormal: bool,
}

pub(crate) struct Scratch {
    pub choices: Choices,
    pub notes: Notes,
    pub bytes: Vec<Byte>,
    /// The gap whose rule a source follows in place of the LangRef's, as an experiment.
    pub gap: Option<Gap>,
    /// Whether the caller's floating-point environment flushes subnormals, for a `dynamic` denormal mode.
    pub caller_flushes: bool,
    pub(super) frozen_values: u32,
}

impl Scratch {
    pub fn new(temper: Temper) -> Scratch {
        Scratch {
            choices: Choices::new(temper),
            notes: Notes::default(),
            bytes: Vec::new(),
            gap: None,
            caller_flushes: false,
            frozen_values: 0,
        }
    }
}
