//! Follows the frame through finished code, so that the caller can be found from any instruction.
//!
//! Instructions note what they change, and not the resulting state, because the scheduler may still reorder them.

use super::isa::Isa;
use crate::codegen::instruction::Reg;

/// What one instruction does to the frame.
#[derive(Clone, Copy, Debug)]
pub enum Change {
    /// The stack pointer grows by this much.
    Moved(i32),
    /// The caller's value of a register is now this far above the stack pointer.
    Saved(Reg, i32),
    Restored(Reg),
    /// The frame pointer is the stack pointer plus this, and the latter is free to wander.
    Anchored(i32),
    /// The stack pointer is the frame pointer plus this again.
    Unanchored(i32),
}

/// A call-frame instruction, with DWARF's register numbers. The frame's address is the stack pointer on entry.
#[derive(Clone, Copy, Debug)]
pub enum Rule {
    /// The frame's address is a register plus an offset.
    Base(u16, i32),
    /// The same with the register that it was.
    Offset(i32),
    /// A register is at this distance from the frame's address.
    Saved(u16, i32),
    Restored(u16),
}

/// The default is that on entry.
#[derive(Clone, Default, PartialEq)]
pub(super) struct State {
    /// How far the stack pointer is below the frame's address.
    depth: i32,
    /// How far the frame pointer is, if that counts instead.
    anchor: Option<i32>,
    saved: Vec<(Reg, i32)>,
}

impl State {
    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Moved(bytes) => self.depth = self.depth.wrapping_sub(bytes),
            Change::Saved(reg, offset) => self.saved.push((reg, offset - self.depth)),
            Change::Restored(reg) => self.saved.retain(|&(known, _)| known != reg),
            Change::Anchored(offset) => self.anchor = Some(self.depth - offset),
            Change::Unanchored(offset) => {
                self.depth = self.anchor.take().map_or(self.depth, |it| it - offset)
            }
        }
    }

    fn base<T: Isa>(&self) -> (Reg, i32) {
        self.anchor.map_or((T::STACK_POINTER, self.depth), |anchor| (T::FRAME_POINTER, anchor))
    }

    /// What takes an unwinder from this state to `next`.
    pub fn rules_to<T: Isa>(&self, next: &Self) -> impl Iterator<Item = Rule> {
        let base = match (self.base::<T>(), next.base::<T>()) {
            (old, new) if old == new => None,
            ((old, _), (new, offset)) if old == new => Some(Rule::Offset(offset)),
            (_, (new, offset)) => Some(Rule::Base(T::dwarf_number(new), offset)),
        };
        let restored = self.saved.iter().filter(|it| !next.saved.contains(it));
        let saved = next.saved.iter().filter(|it| !self.saved.contains(it));
        base.into_iter()
            .chain(restored.map(|&(reg, _)| Rule::Restored(T::dwarf_number(reg))))
            .chain(saved.map(|&(reg, offset)| Rule::Saved(T::dwarf_number(reg), offset)))
    }
}
