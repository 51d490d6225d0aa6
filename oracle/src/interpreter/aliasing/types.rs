//! What `!tbaa` tags say of two accesses.

use irhound_ir::{MdId, Module};

use super::{Conflict, are_one_node, nodes, numbers};

/// Type graphs are meant to be acyclic, but nothing has checked that.
const DEEPEST_TYPE: usize = 64;

#[derive(Clone, Copy)]
struct Tag {
    base: MdId,
    accessed: MdId,
    offset: u64,
}

impl Tag {
    /// `None` for the formats without a base type, and with sizes.
    fn read(module: &Module, tag: MdId) -> Option<Tag> {
        let (base, accessed) = (nodes(module, tag).next()?, nodes(module, tag).nth(1)?);
        let has_sizes = module[base].members().next().is_some_and(|first| first.as_node().is_some());
        (!has_sizes).then_some(Tag { base, accessed, offset: numbers(module, tag).next()? })
    }

    /// Whether `inner` may be to a part of what this accesses, or the reverse, as far as the path from
    /// this base type tells.
    fn may_contain(self, module: &Module, inner: Tag) -> bool {
        let is_more_general = are_one_node(module, self.base, self.accessed)
            && path(module, inner.accessed, 0)
                .any(|(ancestor, _)| are_one_node(module, ancestor, self.accessed));
        let is_inner = |(ty, offset)| offset == inner.offset && are_one_node(module, ty, inner.base);
        is_more_general || path(module, self.base, self.offset).any(is_inner)
    }

    fn root(self, module: &Module) -> MdId {
        path(module, self.accessed, 0).last().map_or(self.accessed, |(root, _)| root)
    }
}

/// The types that lie at `offset` in `ty`, outermost first, and then the ancestors of the last.
fn path(module: &Module, ty: MdId, offset: u64) -> impl Iterator<Item = (MdId, u64)> {
    let inner = |&(ty, offset): &(MdId, u64)| {
        let fields = nodes(module, ty).zip(numbers(module, ty).chain([0]));
        fields.take_while(|(_, start)| *start <= offset).last().map(|(field, start)| (field, offset - start))
    };
    std::iter::successors(Some((ty, offset)), inner).take(DEEPEST_TYPE)
}

/// Whether the tags promise that their accesses don't overlap.
pub(super) fn conflict(module: &Module, first: MdId, second: MdId) -> Conflict {
    if first == second {
        return Conflict::None;
    }
    let Some((first, second)) = Tag::read(module, first).zip(Tag::read(module, second)) else {
        return Conflict::Possible;
    };
    let may_alias = !are_one_node(module, first.root(module), second.root(module))
        || first.may_contain(module, second)
        || second.may_contain(module, first);
    if may_alias { Conflict::None } else { Conflict::Certain }
}

/// Whether the tag says that its memory never changes.
pub(super) fn is_immutable(module: &Module, tag: MdId) -> bool {
    Tag::read(module, tag).is_some() && numbers(module, tag).nth(1).is_some_and(|flag| flag != 0)
}

/// The tag that a `!tbaa.struct` list gives to the byte at `offset`.
pub(super) fn field_tag(module: &Module, fields: MdId, offset: u64) -> Option<MdId> {
    let starts = numbers(module, fields).step_by(2);
    let sizes = numbers(module, fields).skip(1).step_by(2);
    let mut fields = starts.zip(sizes).zip(nodes(module, fields));
    fields.find(|((start, size), _)| offset.wrapping_sub(*start) < *size).map(|(_, tag)| tag)
}
