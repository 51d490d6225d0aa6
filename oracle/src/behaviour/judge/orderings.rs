//! Holds a target's atomic accesses, fences and stores to shared memory to the source's.

use std::ops::Range;

use super::{Difference, Judge, diverge};
use crate::behaviour::orderings::Demands;
use crate::behaviour::trace::Identity;
use crate::behaviour::{Orderings, SharedByte, Subject};
use crate::memory::Access;
use crate::stop::Result;
use crate::{MismatchKind, Undecided};

impl<'s> Judge<'s> {
    /// The bytes that another thread has changed in the source's run, and what they held.
    pub fn taken_by_other_thread(&self) -> &'s [(SharedByte, u8)] {
        self.source.contention.as_ref().map_or(&[], |contention| &contention.taken)
    }
    pub fn require_orderings(&mut self, subject: &impl Subject, actual: &Orderings) -> Result<()> {
        let Some(demands) = &self.source.trace.orderings else { return Ok(()) };
        if !actual.fences.contains(demands.fences) {
            return diverge(
                Difference::Bits,
                MismatchKind::Memory,
                demands.fences,
                actual.fences,
                "the ordering of the fences",
            );
        }
        for demand in &demands.accesses {
            let address = self.address(subject, demand.object).map(|base| base.bits + demand.offset);
            let span =
                address.and_then(|address| actual.accesses.get(&(address, demand.access == Access::WRITE)));
            let span = span.copied();
            let (needed, shown) = if let Some((needed, shown)) =
                demand.span.shortfall(span, demand.access, demands.may_speculate)
            {
                if actual.fences != demands.fences {
                    return Err(Undecided::LeftOpen("a fence that it adds may stand for an ordering").into());
                }
                (needed.to_string(), shown.to_string())
            } else if let Some(size) = span.and_then(|span| demand.span.torn_size(span)) {
                (format!("one access of {size} bytes"), "narrower accesses".to_owned())
            } else if demand.is_published && span.is_some_and(|span| !actual.is_followed_by_release(span)) {
                ("a release comes after it".to_owned(), "no release comes after it".to_owned())
            } else {
                continue;
            };
            let label = &self.source.trace.objects[demand.object as usize].label;
            let what = format!("the ordering of a {} at {label} + {}", demand.access.noun(), demand.offset);
            return diverge(Difference::Bits, MismatchKind::Memory, needed, shown, &what);
        }
        self.require_no_race(subject, demands, actual)
    }

    /// The object and the offset of an address in a variable or an input.
    fn shared_place(&mut self, subject: &impl Subject, address: u64) -> Option<(u32, u64)> {
        (0..).zip(&self.source.trace.objects).find_map(|(number, object)| {
            let is_shared = matches!(object.identity, Identity::Global(_) | Identity::Input(_));
            let offset = address.wrapping_sub(self.address(subject, number)?.bits);
            (is_shared && offset < object.size).then_some((number, offset))
        })
    }

    /// Those of the addresses that other threads may write until the source acquires them.
    pub fn guarded_addresses(&mut self, subject: &impl Subject, addresses: Range<u64>) -> Vec<u64> {
        let guarded = self.source.trace.orderings.as_ref().map(|demands| &demands.guarded);
        let Some(guarded) = guarded.filter(|guarded| !guarded.is_empty()) else { return Vec::new() };
        addresses
            .filter(|&it| self.shared_place(subject, it).is_some_and(|it| guarded.contains(&it)))
            .collect()
    }

    /// A store races with other threads where the source makes none, even if it leaves the value as it was.
    fn require_no_race(
        &mut self,
        subject: &impl Subject,
        demands: &Demands,
        actual: &Orderings,
    ) -> Result<()> {
        let Some(written) = &demands.written else { return Ok(()) };
        let mut stores: Vec<_> = actual.accesses.iter().filter(|((_, is_write), _)| *is_write).collect();
        stores.sort_unstable_by_key(|(key, _)| **key);
        for (&(address, _), span) in stores {
            let Some(place @ (object, offset)) = self.shared_place(subject, address) else { continue };
            let stands_for_read = span.only_updates() && demands.atomically_read.contains(&place);
            let (allowed, shown) = if !written.contains(&place) && !stands_for_read {
                ("no store", "a store, which races with other threads")
            } else if demands.guarded.contains(&place) && span.acquires == 0 {
                ("a store after an acquire", "a store before any")
            } else {
                continue;
            };
            let what = format!("the use of {} + {offset}", self.source.trace.objects[object as usize].label);
            return diverge(Difference::Bits, MismatchKind::Memory, allowed, shown, &what);
        }
        Ok(())
    }
}
