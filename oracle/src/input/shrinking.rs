//! Takes out of an input all that a failure doesn't need.

use super::{Input, Pointee, Pointer};

/// The smallest size that an object is cut down to.
const SMALLEST: usize = 8;
/// Larger inputs take too long to try again and again.
const MOST_OBJECTS: usize = 32;

impl Input {
    /// The same with fewer choices, and with fewer and smaller objects, as far as it `still_fails`.
    #[doc(hidden)]
    pub fn shrunk(mut self, still_fails: &mut dyn FnMut(&Input) -> bool) -> Input {
        for index in (0..self.choices.len()).rev() {
            let mut candidate = self.clone();
            candidate.choices.remove(index);
            if still_fails(&candidate) {
                self = candidate;
            }
        }
        for index in (0..self.objects.len().min(MOST_OBJECTS)).rev() {
            if let Some(candidate) = self.without_object(index).filter(|it| still_fails(it)) {
                self = candidate;
                continue;
            }
            if self.objects[index].hole.is_some() {
                let mut candidate = self.clone();
                candidate.objects[index].hole = None;
                if still_fails(&candidate) {
                    self = candidate;
                }
            }
            let length = self.objects[index].bytes.len();
            let sizes = std::iter::successors(Some(SMALLEST), |size| Some(size * 2));
            let mut candidates =
                sizes.take_while(|&size| size < length).map(|size| self.with_object_cut(index, size));
            if let Some(candidate) = candidates.find(|it| still_fails(it)) {
                self = candidate;
            }
        }
        self
    }

    /// `None` if something points to it.
    fn without_object(&self, index: usize) -> Option<Input> {
        let mut input = self.clone();
        input.objects.remove(index);
        let mut is_used = false;
        input.for_each_pointer_mut(&mut |pointer: &mut Pointer| {
            if let Pointee::Object(other) = &mut pointer.pointee {
                is_used |= *other == index;
                if *other > index {
                    *other -= 1;
                }
            }
        });
        (!is_used).then_some(input)
    }

    fn with_object_cut(&self, index: usize, size: usize) -> Input {
        let mut input = self.clone();
        let object = &mut input.objects[index];
        object.bytes.truncate(size);
        object.pointers.retain(|(offset, _)| offset + SMALLEST <= size);
        object.hole.take_if(|hole| hole.bytes.start >= size);
        if let Some(hole) = &mut object.hole {
            hole.bytes.end = hole.bytes.end.min(size);
        }
        input
    }
}
