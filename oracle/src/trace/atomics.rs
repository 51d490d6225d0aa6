//! The atomic operations that ThreadSanitizer's runtime has to do, to know what happens before what.

use std::fmt;

use irhound_ir::{Op, Ordering};

use super::Moment;
use crate::sanitizers::AtomicVerb;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct AtomicEvent {
    /// `None` for a fence.
    verb: Option<AtomicVerb>,
    width: u64,
    ordering: Ordering,
    on_failure: Option<Ordering>,
    pub is_for_signals: bool,
}

impl AtomicEvent {
    /// `None` unless the operation is atomic, and the runtime has a function for it.
    pub fn of(op: &Op, width: u64) -> Option<AtomicEvent> {
        let (verb, atomic) = match op {
            Op::Fence(atomic) => (None, &**atomic),
            Op::Load(access) => (Some(AtomicVerb::Load), access.atomic.as_deref()?),
            Op::Store(access) => (Some(AtomicVerb::Store), access.atomic.as_deref()?),
            Op::AtomicRmw(op, access) => (Some(AtomicVerb::Modify(*op)), access.atomic.as_deref()?),
            Op::CmpXchg(details) => (Some(AtomicVerb::CompareExchange), details.access.atomic.as_deref()?),
            _ => return None,
        };
        let is_local = atomic.scope == "singlethread";
        let has_function = match verb {
            None => true,
            Some(AtomicVerb::Load | AtomicVerb::Store) if is_local => false,
            Some(verb) => verb.name().is_some() && matches!(width, 8 | 16 | 32 | 64 | 128),
        };
        has_function.then_some(AtomicEvent {
            verb,
            width,
            ordering: atomic.ordering.max(Ordering::Monotonic),
            on_failure: if let Op::CmpXchg(details) = op { Some(details.failure) } else { None },
            is_for_signals: is_local && verb.is_none(),
        })
    }

    /// That of a source's instruction.
    pub(super) fn owed(now: &Moment) -> Option<AtomicEvent> {
        let layout = &now.program.module.layout;
        let width = match now.data.op {
            Op::Load(_) => layout.size_in_bits(now.data.ty),
            Op::Store(_) => layout.size_in_bits(now.operands.first()?.ty),
            Op::AtomicRmw(..) | Op::CmpXchg(_) => layout.size_in_bits(now.operands.get(1)?.ty),
            _ => 0,
        };
        AtomicEvent::of(&now.data.op, width).filter(|_| !now.is_exempt())
    }
}

impl fmt::Display for AtomicEvent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.verb.and_then(AtomicVerb::name) {
            Some(verb) => write!(f, "{verb} of {} bits", self.width)?,
            None => f.write_str(if self.is_for_signals { "signal fence" } else { "fence" })?,
        }
        write!(f, ", {}", self.ordering)?;
        self.on_failure.map_or(Ok(()), |ordering| write!(f, " or {ordering}"))
    }
}
