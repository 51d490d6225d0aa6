//! Objects that hold pointers among other fields, and so form lists, trees and cycles.

use irhound_ir::{Align, Type};
use irhound_oracle::{InputObject, Pointee, Pointer};

use super::Draw;

/// A structure with a field beyond this offset is taken to be an array.
const LARGEST_STRUCTURE: u64 = 512;
/// The most structures that one pointer leads to.
const MOST_STRUCTURES: usize = 12;
const BUFFER_SIZE: u64 = 128;

/// Where a pointer in a structure leads.
#[derive(Clone, Copy)]
enum Link {
    Structure,
    Buffer,
    Null,
}

impl Draw<'_, '_, '_> {
    /// A structure with a value of the right type at each offset that the code loads from.
    pub(super) fn structure(&mut self, least_size: u64, align: Align) -> Pointer {
        let mut room = self.dice.pick(&[1, 2, 3, 5, 8, MOST_STRUCTURES]);
        self.structure_among(least_size, align, &mut room)
    }

    fn structure_among(&mut self, least_size: u64, align: Align, room: &mut usize) -> Pointer {
        *room -= 1;
        let layout = &self.module.layout;
        let mut fields: Vec<(u64, Type)> =
            self.survey.fields.iter().copied().filter(|(offset, _)| *offset < LARGEST_STRUCTURE).collect();
        // Of fields that overlap, the first in this order gets the place.
        let prefers_pointers = self.dice.percent(75);
        fields.sort_by_cached_key(|(_, ty)| (prefers_pointers && !ty.is_ptr(), self.dice.below(8)));
        let ends = self.survey.extents.iter().copied().filter(|&end| end <= LARGEST_STRUCTURE + 16);
        let size = ends.fold(least_size.max(64), u64::max) as usize;

        // The pointers of a vector or a pair of iterators lie in one buffer, in rising order.
        let is_span = self.dice.percent(30);
        let mut bytes = vec![0; size];
        let mut is_taken = vec![false; size];
        let mut pointers = Vec::new();
        for (offset, ty) in fields {
            let place = offset as usize..offset as usize + layout.store_size(ty) as usize;
            if is_taken.get(place.clone()).is_none_or(|taken| taken.contains(&true)) {
                continue;
            }
            is_taken[place.clone()].fill(true);
            if ty.is_ptr() && is_span {
                pointers.push((place.start, Pointer::to(Pointee::Object(0))));
            } else if ty.is_ptr() {
                pointers.extend(self.link(room).map(|pointer| (place.start, pointer)));
            } else {
                bytes[place].copy_from_slice(&self.number_in_memory(ty));
            }
        }
        pointers.sort_by_key(|(offset, _)| *offset);
        if is_span && !pointers.is_empty() {
            let element = self.number_element();
            let mut cursor = self.object(BUFFER_SIZE, Align::of(16), element, 0);
            for (_, pointer) in &mut pointers {
                *pointer = cursor.clone();
                cursor.offset = (cursor.offset + 8 * self.dice.below(5) as i64).min(BUFFER_SIZE as i64);
            }
        }
        self.objects.push(InputObject::new(bytes, pointers, align));
        Pointer::to(Pointee::Object(self.objects.len() - 1))
    }

    fn link(&mut self, room: &mut usize) -> Option<Pointer> {
        let has_room = u32::from(*room > 0);
        match self.dice.weighted(&[(14 * has_room, Link::Structure), (3, Link::Buffer), (2, Link::Null)]) {
            Link::Structure => Some(self.structure_among(0, Align::of(16), room)),
            Link::Buffer => {
                let element = self.number_element();
                Some(self.object(BUFFER_SIZE, Align::of(16), element, 0))
            }
            Link::Null => None,
        }
    }

    /// Lets one pointer that lies in memory lead to something that the code can reach in another way too.
    pub(super) fn add_alias_in_memory(&mut self) {
        let holders = 0..self.objects.len();
        let holders: Vec<usize> = holders.filter(|&index| !self.objects[index].pointers.is_empty()).collect();
        // The objects that the arguments point to are made last, and are looked at first.
        let Some(holder) = self.dice.pick_any(&holders[holders.len().saturating_sub(3)..]) else { return };
        let global =
            self.dice.pick_any(&self.survey.variables).map(|name| Pointer::to(Pointee::Global(name)));
        let argument = self.dice.pick_any(&self.pointers).filter(|pointer| pointer.space == 0);
        let (field, _) = self.dice.pick_any(&self.survey.fields).unwrap_or((0, Type::I8));
        let own =
            Pointer { offset: field.min(LARGEST_STRUCTURE) as i64, ..Pointer::to(Pointee::Object(holder)) };
        let distance = self.distance().min(LARGEST_STRUCTURE) as i64;
        let sibling = self.dice.pick(&self.objects[holder].pointers).1;
        let sibling = Pointer { offset: sibling.offset + distance, ..sibling };
        let target =
            self.dice.weighted(&[(2, global), (3, argument), (2, None), (2, Some(sibling))]).unwrap_or(own);
        let slots = &mut self.objects[holder].pointers;
        let slot = if self.dice.percent(50) { 0 } else { self.dice.below(slots.len()) };
        slots[slot].1 = target;
    }
}
