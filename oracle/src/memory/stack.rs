//! The stack objects, in the order in which they were made.

use super::{Life, Memory, ObjectId};
use crate::value::lane::Cell;

impl Memory {
    #[inline]
    pub fn stack_height(&self) -> usize {
        self.stack.len()
    }

    pub fn stack_above(&self, height: usize) -> &[ObjectId] {
        &self.stack[height..]
    }

    /// The height of the stack up to and including the live object that `pointer` points to.
    pub fn height_above(&self, pointer: Cell) -> Option<usize> {
        let id = self.resolve(pointer)?;
        self.stack.iter().rposition(|&other| other == id).map(|position| position + 1)
    }

    /// Frees the stack objects above `height`.
    #[inline]
    pub fn unwind_stack(&mut self, height: usize) {
        while self.stack.len() > height {
            let top = self.stack.pop().expect("the stack is higher than `height`");
            self.release(top);
        }
    }

    /// Moves the stack objects at `heights` that are in state `from` to state `to`.
    pub fn change_stack(&mut self, heights: std::ops::Range<usize>, from: Life, to: Life) {
        for height in heights.start..heights.end.min(self.stack.len()) {
            if self.object(self.stack[height]).life == from {
                self.set_life(self.stack[height], to);
            }
        }
    }
}
