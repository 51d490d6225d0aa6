//! Holds a target's atomic accesses and fences to the source's.

use super::{Difference, Judge, diverge};
use crate::MismatchKind;
use crate::behaviour::{Orderings, Subject};
use crate::memory::Access;
use crate::stop::Result;

impl Judge<'_> {
    pub fn require_orderings(&mut self, subject: &impl Subject, actual: &Orderings) -> Result<()> {
        let demands = &self.source.trace.orderings;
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
        Ok(())
    }
}
