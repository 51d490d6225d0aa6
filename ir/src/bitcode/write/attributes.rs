use super::constants::range;
use super::{Writer, characters};
use crate::bitcode::codes::attribute::*;
use crate::bitcode::codes::{
    ALLOC_KINDS, FLAG_ATTRIBUTES, FUNCTION_POSITION, TYPE_ATTRIBUTES, bits_of_words, block, encode_signed,
    lone,
};
use crate::bitcode::stream::Block;
use crate::{Attr, AttrList, Attribute, Location};

/// Marks the layout of `memory` that has a place for `errno`.
const MEMORY_VERSION: u64 = 1 << 56;

impl Writer<'_> {
    /// List 0 is empty.
    pub(super) fn attribute_list(&mut self, list: &AttrList) -> u64 {
        let sets =
            [FUNCTION_POSITION].into_iter().chain(0..).zip(list.sets()).filter(|(_, set)| !set.is_empty());
        let groups: Vec<_> =
            sets.map(|(position, set)| self.attribute_groups.number((position, set.clone())) + 1).collect();
        if groups.is_empty() { 0 } else { self.attribute_lists.number(groups) + 1 }
    }

    pub(super) fn attribute_tables(&mut self) -> [Block; 2] {
        let mut groups = Block::new(block::ATTRIBUTE_GROUPS);
        let mut lists = Block::new(block::ATTRIBUTE_LISTS);
        for ((position, set), number) in self.attribute_groups.in_order.clone().into_iter().zip(1..) {
            groups.add(
                lone::ATTRIBUTE_GROUP,
                [number, position].into_iter().chain(set.iter().flat_map(|one| self.attribute(one))),
            );
        }
        for list in self.attribute_lists.in_order.iter() {
            lists.add(lone::ATTRIBUTE_LIST, list.iter().copied());
        }
        [groups, lists]
    }

    fn attribute(&mut self, attribute: &Attribute) -> Vec<u64> {
        let numeric = |key, value| vec![NUMBER_FORM, key, value];
        let pair = |high: u32, low: u32| u64::from(high) << 32 | u64::from(low);
        match attribute {
            Attribute::Flag(Attr::UwTable) => numeric(UWTABLE, 2),
            Attribute::SyncUwTable => numeric(UWTABLE, 1),
            Attribute::Flag(flag) => vec![FLAG_FORM, FLAG_ATTRIBUTES.code(*flag)],
            Attribute::Typed(kind, ty) => vec![TYPE_FORM, TYPE_ATTRIBUTES.code(*kind), self.ty(*ty)],
            Attribute::Align(align) => numeric(ALIGN, align.bytes()),
            Attribute::AlignStack(align) => numeric(ALIGN_STACK, align.bytes()),
            Attribute::Dereferenceable(bytes) => numeric(DEREFERENCEABLE, *bytes),
            Attribute::DereferenceableOrNull(bytes) => numeric(DEREFERENCEABLE_OR_NULL, *bytes),
            Attribute::NoFpClass(classes) => numeric(NO_FP_CLASS, classes.bits().into()),
            Attribute::Captures(captures) => {
                numeric(CAPTURES, (captures.other.bits() << 4 | captures.returned.bits()).into())
            }
            Attribute::AllocSize(size, count) => numeric(ALLOC_SIZE, pair(*size, count.unwrap_or(u32::MAX))),
            Attribute::VScaleRange(least, most) => {
                numeric(VSCALE_RANGE, pair(*least, most.unwrap_or(*least)))
            }
            Attribute::AllocKind(kinds) => numeric(ALLOC_KIND, bits_of_words(&ALLOC_KINDS, kinds.split(','))),
            Attribute::Memory(effects) => {
                let places = Location::ALL
                    .iter()
                    .map(|&location| (effects.get(location) as u64) << (2 * location as u64));
                numeric(MEMORY, MEMORY_VERSION | places.sum::<u64>())
            }
            Attribute::Range(low, high) => [vec![RANGE_FORM, RANGE], range(low, high)].concat(),
            Attribute::Initializes(ranges) => {
                let bounds = ranges.iter().flat_map(|&(start, end)| [start, end]).map(encode_signed);
                [RANGE_LIST_FORM, INITIALIZES, ranges.len() as u64, 64].into_iter().chain(bounds).collect()
            }
            Attribute::String(key, value) if value.is_empty() => {
                [vec![KEY_FORM], characters(key), vec![0]].concat()
            }
            Attribute::String(key, value) => {
                [vec![KEY_VALUE_FORM], characters(key), vec![0], characters(value), vec![0]].concat()
            }
        }
    }
}
