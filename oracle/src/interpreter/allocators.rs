//! Plays an allocator that only its attributes describe.

use super::Interpreter;
use super::calls::spans;
use crate::decode::{Allocator, Place};
use crate::libc::{Overlap, Process};
use crate::stop::{Result, require_known, unsupported};
use crate::value::lane::Cell;

/// Where a call states none.
const USUAL_ALIGNMENT: u64 = 16;

impl Interpreter<'_, '_> {
    /// Leaves any new object in `state.result`.
    pub(super) fn call_allocator(
        &mut self,
        allocator: &Allocator,
        places: &[Place],
        gives_pointer: bool,
    ) -> Result<()> {
        self.scratch.notes.relied_on = Some("an allocator other than the library's");
        let argument = |index: usize| match spans(places).nth(index) {
            Some((_, span)) if span.len() == 1 => {
                let cell = self.state.arguments[span.start];
                require_known(cell, "an argument of an allocator").map(|_| cell)
            }
            _ => unsupported("an allocator with an unusual type"),
        };
        let old = allocator.old.map(argument).transpose()?.filter(|old| old.bits != 0);
        let align = allocator.align.map(argument).transpose()?.map_or(USUAL_ALIGNMENT, |cell| cell.bits);
        let factor = |index: u32| argument(index as usize).map(|cell| cell.bits);
        let size = match allocator.size {
            Some((first, second)) => Some(factor(first)?.saturating_mul(second.map_or(Ok(1), factor)?)),
            None => None,
        };
        if size.is_some() != gives_pointer {
            return unsupported("an allocator with an unusual type");
        }
        // The LangRef allows any alignment, as long as the result is null.
        if gives_pointer && !align.is_power_of_two() {
            self.state.result.push(Cell::plain(0));
            self.scratch.notes.left_open = Some("an allocation with an invalid alignment may be left out");
            return Ok(());
        }
        let mut process = self.as_process();
        let mut new: Option<Cell> = None;
        if let Some(size) = size {
            let pointer = *new.insert(process.allocate(size, align)?);
            if allocator.is_zeroed {
                process.fill(pointer, 0, size)?;
            }
            if let Some(old) = old {
                let kept = process.allocation_size(old)?.min(size);
                process.copy(pointer, old, kept, Overlap::Allowed)?;
            }
        }
        if let Some(old) = old {
            process.free(old)?;
        }
        self.state.result.extend(new);
        Ok(())
    }
}
