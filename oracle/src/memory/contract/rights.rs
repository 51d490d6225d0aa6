//! What the holder of a pointer may do with it.

use std::ops::Range;

use super::Tag;
use crate::memory::{Access, Kind, Life, Memory, Object};
use crate::value::lane::Cell;

/// How far external functions keep away from memory that the source makes promises about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Restraint {
    /// Only as far as they are known to have to.
    #[default]
    None,
    /// They leave alone each object that a parameter lays claim to.
    AvoidClaimed,
    AvoidAll,
}

impl Memory {
    fn tags(&self, provenance: u32) -> impl Iterator<Item = &Tag> {
        self.contracts.lineage(provenance).map(|(_, tag)| tag)
    }

    /// What a function that is handed a known `pointer` could do with it, without breaking a promise.
    pub fn reach(&self, pointer: Cell) -> Access {
        let Some(object) = self.resolve(pointer).map(|id| self.object(id)) else { return Access::empty() };
        match (object.life, object.kind) {
            (Life::Live, Kind::Constant) => {
                Access::READ & self.contracts.permitted(pointer.provenance(), object)
            }
            (Life::Live, kind) if kind != Kind::Function => {
                self.contracts.permitted(pointer.provenance(), object)
            }
            _ => Access::empty(),
        }
    }

    /// [`Memory::reach`], less what `noalias` may keep from an external function.
    pub fn outside_reach(&self, pointer: Cell, restraint: Restraint) -> Access {
        let id = self.object_id(pointer.provenance());
        let reach = self.reach(pointer);
        match restraint {
            Restraint::AvoidAll => return Access::empty(),
            _ if !self.is_claimed(id) => return reach,
            Restraint::AvoidClaimed => return Access::empty(),
            Restraint::None => {}
        }
        for claim in &self.contracts.claims {
            let Some(tag) = self.contracts.tag(claim.tag).filter(|tag| tag.object == id) else { continue };
            if tag.rules.no_alias && !self.contracts.is_based_on(pointer.provenance(), claim.tag) {
                return Access::empty();
            }
        }
        reach
    }

    /// Whether the object has come up within an active call that may write no older ones but its arguments'.
    pub fn is_private_to_call(&self, object: &Object) -> bool {
        let mut guards = self.contracts.guards.iter();
        guards.any(|guard| guard.birth < object.birth && !guard.rules.effects.other.contains(Access::WRITE))
    }

    /// Whether a parameter's promises, such as `noalias`, need to see every access to the object.
    pub fn is_claimed(&self, id: u32) -> bool {
        self.object(id).watchers > 0
    }

    /// What a copy of the pointer may do once all active calls are over.
    pub fn lasting_access(&self, provenance: u32) -> Access {
        self.tags(provenance).fold(Access::all(), |access, tag| access & tag.rules.after_call)
    }

    /// What the calls that are over have left the pointer free to do.
    pub fn remaining_access(&self, provenance: u32) -> Access {
        let expired = self.tags(provenance).filter(|tag| !tag.is_active);
        expired.fold(Access::all(), |access, tag| access & tag.rules.after_call)
    }

    /// The same provenance, without the youngest tags if they have nothing left to say.
    pub fn without_spent_tags(&self, provenance: u32) -> u32 {
        let live = self.contracts.lineage(provenance).find(|(_, tag)| !tag.is_spent());
        live.map_or(self.object_id(provenance), |(link, _)| link)
    }

    /// Whether a call has returned that promised not to leave this provenance behind.
    pub fn is_expired(&self, provenance: u32) -> bool {
        self.tags(provenance).any(|tag| !tag.is_active && tag.rules.after_call.is_empty())
    }

    /// Whether some call has promised not to look at this pointer's address.
    pub fn hides_address(&self, provenance: u32) -> bool {
        self.tags(provenance).any(|tag| tag.rules.hides_address)
    }

    /// Whether an active call has promised that of `provenance`, and `other` doesn't come from it.
    pub fn hides_address_from(&self, provenance: u32, other: u32) -> bool {
        self.contracts.lineage(provenance).any(|(link, tag)| {
            tag.is_active && tag.rules.hides_address && !self.contracts.is_based_on(other, link)
        })
    }

    /// Whether an active call has promised not to free through this pointer.
    pub fn forbids_freeing(&self, provenance: u32) -> bool {
        self.tags(provenance).any(|tag| tag.is_active && tag.rules.no_free)
    }

    /// The addresses in an object that `initializes` promises to write before they are read.
    pub fn owed_ranges(&self, id: u32) -> impl Iterator<Item = &Range<u64>> {
        let claims = self.contracts.claims.iter().filter(move |claim| self.object_id(claim.tag) == id);
        claims.flat_map(|claim| &claim.unwritten)
    }

    /// Whether `initializes` still waits for a write of some of these bytes.
    pub fn owes_write(&self, pointer: Cell, size: u64) -> bool {
        let addresses = pointer.bits..pointer.bits.saturating_add(size);
        let mut claims = self.contracts.claims.iter();
        claims.any(|claim| {
            claim.owes_write(&addresses) && self.contracts.is_based_on(pointer.provenance(), claim.tag)
        })
    }

    /// The addresses that a provenance may access: those of its object, within any `inrange`.
    pub fn extent(&self, provenance: u32) -> Range<u64> {
        let object = self.object(self.object_id(provenance));
        let windows = self.tags(provenance).filter_map(|tag| tag.window.as_ref());
        windows.fold(object.base..object.base + object.size, |extent, window| {
            let start = extent.start.max(window.start);
            start..extent.end.min(window.end).max(start)
        })
    }

    pub fn has_tags(&self) -> bool {
        !self.contracts.tags.is_empty()
    }
}
