//! Type-based aliasing, from the access types of `!tbaa` tags. Paths through structures are not used.

use irhound_ir::{MdId, Module};
use smallvec::SmallVec;

/// Metadata may be cyclic.
const MAX_DEPTH: usize = 16;

/// Whether the two access types are in one tree, and neither is above the other.
pub(super) fn are_unrelated(module: &Module, a: MdId, b: MdId) -> bool {
    a != b
        && ancestry(module, a)
            .zip(ancestry(module, b))
            .is_some_and(|(a, b)| a.last() == b.last() && !a.contains(&b[0]) && !b.contains(&a[0]))
}

/// A tag's access type and all types above it, if they are scalars.
fn ancestry(module: &Module, tag: MdId) -> Option<SmallVec<[MdId; 6]>> {
    let mut members = module[tag].members();
    members.next()?.as_node()?;
    let mut node = members.next()?.as_node()?;
    let mut chain = SmallVec::new();
    while chain.len() < MAX_DEPTH {
        chain.push(node);
        let mut members = module[node].members();
        members.next()?.as_str()?;
        let Some(parent) = members.next() else { return Some(chain) };
        node = parent.as_node().filter(|_| members.count() <= 1)?;
    }
    None
}
