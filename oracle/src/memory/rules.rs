//! What attributes promise about a call, and about its pointer arguments.

use super::Access;

/// The `memory` attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Effects {
    pub argument: Access,
    pub inaccessible: Access,
    pub other: Access,
}

impl Effects {
    pub const ANY: Effects =
        Effects { argument: Access::all(), inaccessible: Access::all(), other: Access::all() };

    pub fn intersect(self, with: Effects) -> Effects {
        Effects {
            argument: self.argument & with.argument,
            inaccessible: self.inaccessible & with.inaccessible,
            other: self.other & with.other,
        }
    }

    pub fn overall(self) -> Access {
        self.argument | self.inaccessible | self.other
    }

    /// Whether it allows all that `needed` does to memory other than the arguments.
    pub fn allows_beyond_arguments(self, needed: Effects) -> bool {
        self.inaccessible.contains(needed.inaccessible) && self.other.contains(needed.other)
    }
}

/// What a function or a call site promises about the call as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CallRules {
    pub effects: Effects,
    pub no_free: bool,
    pub no_sync: bool,
    pub no_unwind: bool,
    pub will_return: bool,
    pub must_progress: bool,
    /// The accesses that no quick step may make, because aliasing metadata bears on them.
    pub watched: Access,
}

impl CallRules {
    pub const NONE: CallRules = CallRules {
        effects: Effects::ANY,
        no_free: false,
        no_sync: false,
        no_unwind: false,
        will_return: false,
        must_progress: false,
        watched: Access::empty(),
    };

    pub fn and(self, other: CallRules) -> CallRules {
        CallRules {
            effects: self.effects.intersect(other.effects),
            no_free: self.no_free || other.no_free,
            no_sync: self.no_sync || other.no_sync,
            no_unwind: self.no_unwind || other.no_unwind,
            will_return: self.will_return || other.will_return,
            must_progress: self.must_progress || other.must_progress,
            watched: self.watched | other.watched,
        }
    }
}

/// What is promised about one pointer argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PointerRules {
    pub during_call: Access,
    /// What copies of the pointer may do once the call is over.
    pub after_call: Access,
    /// The same, if the call returns the pointer.
    pub after_being_returned: Access,
    pub hides_address: bool,
    /// Whether it stays hidden in a pointer that the call returns.
    pub hides_returned_address: bool,
    pub no_free: bool,
    pub no_alias: bool,
    pub dead_on_return: bool,
    pub dead_on_unwind: bool,
}

impl PointerRules {
    pub const NONE: PointerRules = PointerRules {
        during_call: Access::all(),
        after_call: Access::all(),
        after_being_returned: Access::all(),
        hides_address: false,
        hides_returned_address: false,
        no_free: false,
        no_alias: false,
        dead_on_return: false,
        dead_on_unwind: false,
    };

    pub fn and(self, other: PointerRules) -> PointerRules {
        PointerRules {
            during_call: self.during_call & other.during_call,
            after_call: self.after_call & other.after_call,
            after_being_returned: self.after_being_returned & other.after_being_returned,
            hides_address: self.hides_address || other.hides_address,
            hides_returned_address: self.hides_returned_address || other.hides_returned_address,
            no_free: self.no_free || other.no_free,
            no_alias: self.no_alias || other.no_alias,
            dead_on_return: self.dead_on_return || other.dead_on_return,
            dead_on_unwind: self.dead_on_unwind || other.dead_on_unwind,
        }
    }
}
