//! The stack frame.
//!
//! ```text
//!  higher    incoming arguments
//!            r0 to r3, on ARMv7, if they must continue those
//!            headroom for the arguments of tail calls
//!            saved registers                  <- frame pointer
//!            locals
//!            a copy of the spills for each call that returns twice
//!            spills
//!            dynamic allocations
//!  lower     outgoing arguments               <- stack pointer
//! ```

use regalloc2::{Edit, Output, PReg, PRegSet, RegClass};

use super::allocate::SPILL_UNIT;
use super::isa::{Isa, Registers, Traits};
use crate::codegen::instruction::{Access, Reg};
use crate::codegen::lir::{Area, FrameNeeds, Place};

pub struct Frame {
    pub traits: Traits,
    pub needs: FrameNeeds,
    /// The bytes below the saved registers, apart from dynamic allocations.
    pub size: u32,
    pub outgoing: u32,
    pub spill_bytes: u32,
    pub spill_access: [Access; 3],
    saved: PRegSet,
    locals_start: u32,
    incoming_start: u32,
}

impl Frame {
    pub fn new<T: Isa>(
        needs: FrameNeeds,
        traits: &Traits,
        registers: &Registers,
        output: &Output,
        saved_bytes: fn(&Frame) -> u32,
    ) -> Self {
        let moved = output.edits.iter().map(|(_, Edit::Move { to, .. })| to);
        let used: PRegSet =
            output.allocs.iter().chain(moved).filter_map(|allocation| allocation.as_reg()).collect();
        let aligned = |bytes: u32| bytes.next_multiple_of(T::STACK_ALIGN);
        let outgoing = aligned(needs.outgoing);
        let spill_bytes = aligned(output.num_spillslots as u32 * SPILL_UNIT);
        let locals_start = outgoing + spill_bytes + needs.checkpoints * (spill_bytes + T::STACK_ALIGN);
        let mut frame = Self {
            traits: *traits,
            needs,
            spill_bytes,
            size: locals_start + aligned(needs.locals),
            outgoing,
            spill_access: registers.spill_access,
            saved: used & registers.preserved,
            locals_start,
            incoming_start: 0,
        };
        frame.incoming_start = frame.size + saved_bytes(&frame) + needs.headroom;
        frame
    }

    /// The frame of code that runs outside the prologue and the epilogue.
    pub fn absent(&self) -> Self {
        let (traits, needs) = (Traits::default(), FrameNeeds::default());
        Self { traits, needs, size: 0, saved: PRegSet::empty(), ..*self }
    }

    pub fn saves(&self, reg: PReg) -> bool {
        self.saved.contains(reg)
    }

    /// Where the copy of the spills with this number starts in their area. One more word follows it.
    pub fn checkpoint<T: Isa>(&self, number: u32) -> i32 {
        (self.spill_bytes + number * (self.spill_bytes + T::STACK_ALIGN)) as i32
    }

    /// The registers of one class that the function uses and must preserve, in ascending order.
    pub fn saved(&self, class: RegClass) -> impl Iterator<Item = Reg> {
        self.saved.into_iter().filter(move |reg| reg.class() == class).map(Reg::from)
    }

    /// A place as a base register and an offset.
    pub fn locate<T: Isa>(&self, place: Place) -> (Reg, i32) {
        let start = match place.area {
            Area::Outgoing => return (T::STACK_POINTER, place.offset),
            Area::Spills => self.outgoing,
            Area::Locals => self.locals_start,
            Area::Incoming => self.incoming_start,
        };
        let offset = start as i32 + place.offset;
        if self.traits.has_dynamic_frame {
            (T::FRAME_POINTER, offset - self.size as i32)
        } else {
            (T::STACK_POINTER, offset)
        }
    }
}
