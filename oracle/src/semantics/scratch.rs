//! The state that computing reads and changes in a run.

use super::float::History;
use crate::Gap;
use crate::choices::{Choices, Policy, Script};
use crate::memory::ObjectSet;
use crate::value::byte::Byte;

/// Things that a run did, which call for another run.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Notes {
    pub copied_poison: bool,
    pub read_uninitialized: bool,
    /// The objects of pointers that were compared, and had one address but two provenances.
    pub equated: ObjectSet,
    /// A subnormal met an operation that ARMv7 does in NEON.
    pub flushable_subnormal: bool,
    /// Something that the run took from its platform, and that machine code is run without.
    pub relied_on: Option<&'static str>,
    /// Whether machine code has to run with the same `vscale`.
    pub uses_vscale: bool,
    /// A freedom of the source that no run explores, so that a target which differs may be right.
    pub left_open: Option<&'static str>,
    /// An atomic access was made to memory that other threads can reach.
    pub has_shared_atomics: bool,
    /// A hash of those accesses that are monotonic or stronger, in their order.
    pub schedule: u64,
    /// The run did more than load a byte that another thread was to store to.
    pub spoiled_interference: bool,
    pub frozen_values: u32,
    pub has_weak_exchange: bool,
    /// How often `llvm.invariant.start` was called.
    pub invariants: u32,
    /// The program freed or threw an object that it didn't allocate.
    pub took_outside_for_heap: bool,
    /// One of them has too many unknown bits to enumerate.
    pub has_wide_frozen_value: bool,
    /// An address became bits that no longer tell its object.
    pub blurred_address: bool,
    /// A result of `undef` was taken to be more values than it may be.
    pub estimated_undef: bool,
    /// A read was made whose meaning depends on all writes to its memory.
    pub needs_writes_watched: bool,
    /// An external function accessed memory that `noalias` or metadata may keep it from.
    pub outside_met_promise: bool,
}

pub(crate) struct Scratch {
    pub choices: Choices,
    pub notes: Notes,
    pub bytes: Vec<Byte>,
    /// The gap whose rule a source follows in place of the LangRef's, as an experiment.
    pub gap: Option<Gap>,
    /// Whether the caller's floating-point environment flushes subnormals, for a `dynamic` denormal mode.
    pub caller_flushes: bool,
    pub script: Script,
    pub history: History,
}

impl Scratch {
    pub fn new(policy: Policy) -> Scratch {
        Scratch {
            choices: Choices::new(policy),
            notes: Notes::default(),
            bytes: Vec::new(),
            gap: None,
            caller_flushes: false,
            script: Script::default(),
            history: History::default(),
        }
    }
}
