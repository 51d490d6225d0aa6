//! Gives an input the room that a run has turned out to need.

use irhound_ir::{Module, Op};

use crate::stop::Maker;
use crate::{Input, Pointee, Pointer, UbKind, UndefinedBehaviour};

/// No object grows beyond this size.
const LARGEST: usize = 1 << 20;
const FACTOR: usize = 8;

impl Input {
    /// The same with larger objects, if the source may have met `undefined` for want of them.
    #[doc(hidden)]
    pub fn grown_for(&self, undefined: &UndefinedBehaviour, module: &Module) -> Option<Input> {
        let comes_from_address = undefined.poison_origin.is_some_and(|site| {
            module[site.function].body().is_some_and(|body| matches!(body[site.inst].op, Op::Gep(_)))
        });
        let cramped = match undefined.fault.object {
            Some((Maker::Input(index), _)) if undefined.kind == UbKind::OutOfBounds => {
                index as usize..index as usize + 1
            }
            _ if comes_from_address => 0..self.objects.len(),
            _ => return None,
        };
        let mut grown = self.clone();
        let needs_room_before =
            comes_from_address || undefined.access().is_none_or(|access| access.offset < 0);
        for index in cramped {
            grown.grow(index, needs_room_before);
        }
        (grown != *self).then_some(grown)
    }

    /// Repeats the bytes of an object.
    fn grow(&mut self, index: usize, needs_room_before: bool) {
        let object = &mut self.objects[index];
        let unit = object.bytes.len().next_multiple_of(object.align.bytes() as usize);
        if unit == 0 || unit * FACTOR > LARGEST {
            return;
        }
        object.bytes.resize(unit, 0);
        object.bytes = object.bytes.repeat(FACTOR);
        let shift = if needs_room_before { unit * FACTOR / 2 } else { 0 };
        for (offset, _) in &mut object.pointers {
            *offset += shift;
        }
        self.for_each_pointer_mut(&mut |pointer: &mut Pointer| {
            if pointer.pointee == Pointee::Object(index) {
                pointer.offset += shift as i64;
            }
        });
    }
}
