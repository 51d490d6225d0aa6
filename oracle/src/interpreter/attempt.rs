//! What differs between the runs of one function on one input.

use crate::behaviour::Interference;
use crate::choices::{Policy, Script};
use crate::memory::{ObjectSet, ReadByte};
use crate::semantics::Notes;
use crate::{Gap, Site};

/// How a run settles what its input leaves open.
#[derive(Clone, Default)]
pub(crate) struct Attempt {
    pub policy: Policy,
    /// Random bits that move the input's objects and the heap.
    pub skew: u64,
    pub script: Script,
    /// Whether external functions keep away from all memory that the source makes promises about.
    pub is_shy: bool,
    /// Whether every write is remembered, to be held against `!invariant.load` and `writeonly`.
    pub watches_writes: bool,
    /// Whether every access to shared memory is remembered, to compare how atomic they are.
    pub watches_orderings: bool,
    pub interference: Option<Interference>,
    /// The reads that a later write has been seen to refute, in rising order.
    pub poisoned_reads: Vec<ReadByte>,
    /// The gap whose rule a source follows.
    pub gap: Option<Gap>,
    /// The objects whose pointers all have the same rights in a target.
    pub forgiven: ObjectSet,
}

/// What a run has learnt, apart from its answer.
#[derive(Default)]
pub(crate) struct Aftermath {
    pub notes: Notes,
    pub script: Script,
    pub made_choices: bool,
    /// Where a source stopped that has no behaviour.
    pub last_site: Option<Site>,
    pub refuted_reads: Vec<ReadByte>,
    /// Whether a target showed poison, in a place where its source does too.
    pub showed_poison: bool,
}
