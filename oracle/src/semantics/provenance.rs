//! What comparing two pointers means for their provenance.

use irhound_ir::{Flags, IntPredicate};

use super::Semantics;
use crate::Role;
use crate::value::lane::Lane;

impl Semantics<'_> {
    pub(super) fn compare_pointers(
        &mut self,
        predicate: IntPredicate,
        flags: Flags,
        a: &Lane,
        b: &Lane,
    ) -> Lane {
        if a.is_known() && b.is_known() && a.provenance() != b.provenance() {
            if a.bits == b.bits {
                for link in [a.provenance(), b.provenance()].into_iter().filter(|&link| link != 0) {
                    self.scratch.notes.equated.insert(self.memory.object(self.memory.object_id(link)).maker);
                }
            }
            // A vectorizer orders such pointers to pick between two loops that do the same.
            if predicate.is_equality() && self.is_comparison_hidden(a, b) && !flags.contains(Flags::SAMESIGN)
            {
                return match self.role {
                    Role::Source => Lane::unspecified(1),
                    Role::Target => Lane::new(1, u64::from(self.scratch.choices.flip())),
                };
            }
        }
        self.compare(predicate, flags, &self.address(a), &self.address(b))
    }

    /// Whether `captures` has promised that a call's behaviour doesn't depend on this comparison.
    fn is_comparison_hidden(&self, a: &Lane, b: &Lane) -> bool {
        let hides =
            |own: &Lane, other: &Lane| self.memory.hides_address_from(own.provenance(), other.provenance());
        // Promoting an indirect call compares its callee with a function, whatever the pointer promises.
        let is_function = |lane: &Lane| {
            self.memory.object(self.memory.object_id(lane.provenance())).kind == crate::memory::Kind::Function
        };
        let may_hide = |lane: &Lane| !lane.link.is_none() && !is_function(lane);
        may_hide(a) && may_hide(b) && (hides(a, b) || hides(b, a))
    }
}
