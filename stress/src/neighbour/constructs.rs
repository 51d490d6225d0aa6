//! Edits that bring in what front ends emit around ordinary code: atomics, exceptions, linkages and rarer intrinsics.

mod atomics;
mod call_sites;
mod frames;
mod rare_intrinsics;
mod symbols;
mod targets;
mod variants;

pub(super) use self::variants::keep_constrained;
use super::editor::Editor;
use super::{Edit, retype};
use crate::Repertoire::{self, Basic, Full};

/// What an edit may do to the runs of a module.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    /// A defined run stays defined.
    Kept,
    Free,
}

/// Each with its weight.
const EDITS: [(u32, Repertoire, Meaning, Edit); 15] = [
    (14, Basic, Meaning::Kept, atomics::make_atomic),
    (10, Basic, Meaning::Free, atomics::make_update),
    (4, Basic, Meaning::Kept, atomics::add_fence),
    (6, Basic, Meaning::Kept, call_sites::add_barrier),
    (3, Basic, Meaning::Kept, symbols::make_thread_local),
    (20, Full, Meaning::Kept, call_sites::make_invoke),
    (4, Full, Meaning::Kept, call_sites::add_bundle),
    (10, Full, Meaning::Kept, symbols::change_linkage),
    (2, Full, Meaning::Free, symbols::add_constructor),
    (20, Full, Meaning::Free, retype::make_scalable),
    (30, Full, Meaning::Free, targets::add_intrinsic),
    (45, Full, Meaning::Free, rare_intrinsics::interpose),
    (45, Full, Meaning::Free, variants::predicate),
    (20, Full, Meaning::Free, variants::constrain),
    (6, Full, Meaning::Kept, frames::harden),
];

pub(super) fn add(editor: &mut Editor, meaning: Meaning) -> Option<()> {
    let choices = EDITS.map(|(weight, needed, effect, edit)| {
        let is_allowed = (needed == Basic || editor.repertoire == Full)
            && (effect == Meaning::Kept || meaning == Meaning::Free);
        (if is_allowed { weight } else { 0 }, edit)
    });
    editor.dice.weighted(&choices)(editor)
}
