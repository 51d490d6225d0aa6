//! What comparing two pointers means for their provenance.

use irhound_ir::{Flags, IntPredicate};

use super::Semantics;
use crate::value::lane::Lane;

impl Semantics<'_> {
    pub(super) fn compare_pointers(
        &mut self,
        predicate: IntPredicate,
        flags: Flags,
        a: &Lane,
        b: &Lane,
    ) -> Lane {
        if a.is_known() && b.is_known() && a.bits == b.bits && a.link != b.link {
            self.scratch.notes.equated_provenances = true;
        }
        self.compare(predicate, flags, &self.address(a), &self.address(b))
    }
}
