//! What a source run allows, in a form that needs neither its module nor its memory.
//!
//! A pointer is kept as an object and an offset. An object that the outside has no name for is
//! matched by its first escape: where the target shows a pointer in the same place, that tells where
//! the target keeps the object. Targets are thus judged by addresses and bytes alone, which serves
//! machine code as well as IR.

mod contention;
mod ending;
mod judge;
mod look;
mod nature;
mod orderings;
mod powers;
mod pure;
mod record;
mod subject;
mod trace;
mod values;

use std::fmt;
use std::sync::Arc;

use crate::stop::Halt;
use irhound_ir::Name;

pub(crate) use self::contention::{Contention, Interference, Owner, SharedByte};
pub(crate) use self::ending::Finish;
pub use self::ending::{Ending, Run};
pub(crate) use self::judge::{Callback, Judge, TargetCall};
pub(crate) use self::look::{Reached, Sight, Viewpoint};
pub(crate) use self::nature::Nature;
pub(crate) use self::orderings::{Orderings, Strength};
pub(crate) use self::powers::{ArgumentPowers, Liberties, Powers};
pub(crate) use self::pure::{Precedent, pure_key};
pub(crate) use self::record::Recorder;
pub(crate) use self::subject::{Placed, Subject, outside_contents};
pub(crate) use self::trace::{
    CallKind, Called, Handover, Next, Occasion, Passed, Reply, Route, VolatileForm, Write, Written,
};
use self::trace::{Contents, Trace};
pub use self::values::{LaneValue, Value};
use crate::semantics::Notes;
use crate::{Act, Choice, Gap, Input, Mismatch, MismatchKind};

/// What is known of a source's other runs, when its frozen values or its branches could go either way.
#[derive(Clone, Debug, Default)]
pub(crate) enum Alternatives {
    /// This run stands for all.
    #[default]
    None,
    /// It stands for more than the source can do, and these are the true runs.
    Narrower(Vec<Behaviour>),
    /// It is one of the true runs, and these are the others.
    Others(Vec<Behaviour>),
    /// It is one path, these are the others, and some of them may be impossible.
    Paths(Vec<Behaviour>),
    /// It stands for more than the source can do, and these are a few of the true runs.
    Samples(Vec<Behaviour>),
    /// It has lost track of an address, and this is a run with real addresses, and its `Attempt::skew`.
    Placed(Box<Behaviour>, u64),
}

/// The source's run under the rule of a known gap.
#[derive(Clone, Debug)]
pub(crate) struct Experiment {
    pub gap: Gap,
    /// `None` if the rule gives the source undefined behaviour.
    pub behaviour: Option<Behaviour>,
}

/// Everything that a source may do on one input. Any number of targets can be checked against it.
///
/// It displays as its result.
#[derive(Clone, Debug)]
pub struct Behaviour {
    pub(crate) input: Input,
    pub(crate) output: [Vec<u8>; 2],
    /// How much of standard output the target must have flushed at the end.
    pub(crate) flushed: usize,
    pub(crate) steps: u64,
    /// The steps, with bulk operations counted by their size.
    pub(crate) effort: u64,
    pub(crate) notes: Notes,
    pub(crate) alternatives: Alternatives,
    /// The steps that it took to find the alternatives.
    pub(crate) explored_steps: u64,
    pub(crate) experiments: Vec<Experiment>,
    pub(crate) contention: Option<Box<Contention>>,
    /// The functions that the source calls `speculatable`.
    pub(crate) speculatable: Arc<[Name]>,
    pointer_width: u32,
    pub(crate) finish: Finish,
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

    /// The instructions of all the runs that it took to find this out.
    #[doc(hidden)]
    pub fn total_steps(&self) -> u64 {
        self.steps * (1 + self.experiments.len() as u64) + self.explored_steps
    }

    /// The functions that the outside has been handed, and that only it could call.
    #[doc(hidden)]
    pub fn handed_functions(&self) -> &[irhound_ir::GlobalId] {
        &self.trace.handed_functions
    }

    /// Whether the run calls an external function that has effects.
    #[doc(hidden)]
    pub fn calls_outside(&self) -> bool {
        !self.trace.events.is_empty()
    }

    /// Whether the outside has called a function that it was handed.
    #[doc(hidden)]
    pub fn has_callback(&self) -> bool {
        let mut replies = self.trace.events.iter().map(|event| &event.reply);
        replies.any(|reply| matches!(reply.next, Next::CallBack(Called::Handed(_), _)))
    }

    /// Whether the runner of machine code can play the outside of this run.
    #[doc(hidden)]
    pub fn suits_machine_code(&self) -> bool {
        let is_playable = |choice: &Choice| match choice {
            Choice::Holds { .. } | Choice::VScale(_) | Choice::ThreadsShareMemory => true,
            Choice::InCall(_, act) => matches!(
                act,
                Act::Returns(_)
                    | Act::ReturnsEscaped
                    | Act::ReturnsArgument { .. }
                    | Act::Fills(..)
                    | Act::Unwinds
                    | Act::Throws(_)
            ),
            _ => false,
        };
        // The runner stores such a result, and then one poison lane may spoil the others.
        let is_spoiled =
            matches!(&self.ending, Ending::Returned(value) if value.has_poison_among_packed_lanes());
        !is_spoiled
            && self.input.choices.iter().all(is_playable)
            && !self.notes.took_outside_for_heap
            && !self.has_event_like_a_pure_call()
            && self.finish != Finish::Halted(Halt::Endless)
    }

    /// Machine code doesn't show which of two such calls is the one that may be dropped.
    fn has_event_like_a_pure_call(&self) -> bool {
        let pure = &self.trace.pure_calls;
        let mut events = self.trace.events.iter().map(|event| &event.handover);
        events.any(|event| {
            let Some(&has_known_arguments) = pure.functions.get(&event.name) else { return false };
            let mut calls = pure.calls.values().flatten().map(|call| &call.handover);
            // Poison may become any argument.
            !has_known_arguments
                || calls.any(|call| {
                    let mut pairs = call.values.iter().zip(&event.values);
                    call.name == event.name && pairs.all(|(a, b)| a.may_look_like(b))
                })
        })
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

    /// Whether it may allow more than the source can get out of an `undef`.
    #[doc(hidden)]
    pub fn overrates_undef(&self) -> bool {
        self.notes.estimated_undef && self.shows_unspecified_bits()
    }

    /// Whether it shows unspecified bits other than a whole frozen value, whose relation to each other is lost.
    pub(crate) fn shows_loose_bits(&self) -> bool {
        self.trace.shows_loose_bits
    }

    pub(crate) fn has_blurred_address(&self) -> bool {
        self.notes.blurred_address || self.trace.shows_address
    }

    /// Whether it allows no more than the source can do.
    pub(crate) fn is_exact(&self) -> bool {
        match self.alternatives {
            Alternatives::None => {
                !self.shows_loose_bits() && (self.notes.frozen_values == 0 || !self.shows_poison())
            }
            Alternatives::Narrower(ref runs) => runs.iter().all(|run| !run.shows_loose_bits()),
            Alternatives::Others(_)
            | Alternatives::Paths(_)
            | Alternatives::Samples(_)
            | Alternatives::Placed(..) => false,
        }
    }

    /// Whether two runs make no calls, ask nothing of orderings, and end alike.
    pub(crate) fn is_plainly_same(&self, other: &Behaviour) -> bool {
        let is_plain = |Trace { events, pure_calls, volatile, orderings, .. }: &Trace| {
            let is_ordered = orderings.as_ref().is_some_and(|demands| !demands.is_empty());
            events.is_empty() && pure_calls.functions.is_empty() && volatile.is_empty() && !is_ordered
        };
        self.ending == other.ending
            && self.memory == other.memory
            && self.output == other.output
            && is_plain(&self.trace)
            && is_plain(&other.trace)
    }

    /// The steps after which a target hangs: far more than any expansion of the source could need.
    pub(crate) fn target_budget(&self) -> u64 {
        1_000_000
            + self.effort.saturating_mul(1000).min(self.effort.saturating_mul(50).saturating_add(50_000_000))
    }

    pub(crate) fn endless_loop(&self) -> Mismatch {
        let explanation =
            format!("the source ends after {} steps; the target repeats itself for ever", self.steps);
        Mismatch::new(MismatchKind::Hang, self, "no end", explanation)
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
