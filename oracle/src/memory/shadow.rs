//! AddressSanitizer's shadow: for each 8 bytes of memory, a byte that says how many may be accessed.
//!
//! It is no object. It has one window on the stack and one on the rest, which grow as they are used.

use std::ops::Range;

use super::{Access, Located, Memory, Object};
use crate::stop::{Result, UbKind, undefined, unsupported};
use crate::undecided::{Limit, Undecided};
use crate::value::byte::Byte;

const GRANULE: u64 = 8;
/// How far a window reaches beyond the objects that it is for.
const MARGIN: u64 = 4096;
/// With more, the shadow of a 32-bit program could lie among its objects.
const LARGEST_WINDOW: u64 = 1 << 25;

const HEAP_REDZONE_SIZE: u64 = 16;
const HEAP_REDZONE: u8 = 0xfa;
const FREED: u8 = 0xfd;

#[derive(Clone, Default)]
pub(super) struct Shadow {
    offset: u64,
    /// Their places in the arena.
    windows: [Range<usize>; 2],
}

impl Memory {
    /// Gives this run a shadow that is all zero.
    pub fn map_shadow(&mut self, offset: u64) {
        self.shadow = Some(Shadow { offset, ..Shadow::default() });
    }

    /// The position in the arena of `count` bytes of the shadow, by their address.
    fn shadow_position(&mut self, address: u64, count: u64) -> Result<usize> {
        let regions = self.regions;
        let spans = [regions.first_address..self.next_address, regions.stack_base..regions.stack_end];
        let granules = spans.map(|span| (span.start - MARGIN) / GRANULE..(span.end + MARGIN) / GRANULE);
        let found = self.shadow.as_mut().and_then(|shadow| {
            let first = address.wrapping_sub(shadow.offset);
            let index = granules.iter().position(|granules| granules.contains(&first))?;
            Some((&mut shadow.windows[index], first - granules[index].start))
        });
        let Some((window, start)) = found else {
            return unsupported("shadow memory at an unusual address, or for an address that has no object");
        };
        let end = start.saturating_add(count);
        if end > window.len() as u64 {
            let (at, size) = (self.arena.len(), end.saturating_mul(2));
            if end > LARGEST_WINDOW || at as u64 + size > self.capacity {
                return Err(Undecided::Limit(Limit::Memory).into());
            }
            let old = std::mem::replace(window, at..at + size as usize);
            self.arena.resize(window.end);
            self.arena.fill(window.clone(), Byte::plain(0));
            self.arena.copy_within(old, at);
        }
        Ok(window.start + start as usize)
    }

    /// An access by instrumented code. The shadow is like a global that the code has no name for.
    pub(super) fn locate_in_shadow(&mut self, address: u64, size: u64, access: Access) -> Result<Located> {
        let position = self.shadow_position(address, size)?;
        match self.active_rules().effects.other {
            allowed if allowed.contains(access) => Ok(Located::At(position)),
            _ if access == Access::READ => Ok(Located::Poison),
            _ => undefined(UbKind::BrokenPromise, "a `memory` attribute forbids this write to the shadow"),
        }
    }

    fn shadow_of(&self, address: u64) -> u64 {
        (address / GRANULE).wrapping_add(self.shadow.as_ref().map_or(0, |shadow| shadow.offset))
    }

    pub fn fill_shadow(&mut self, shadow_address: u64, count: u64, value: u8) -> Result<()> {
        let at = self.shadow_position(shadow_address, count)?;
        self.arena.fill(at..at + count as usize, Byte::plain(value));
        Ok(())
    }

    /// Sets the shadow of the granules that hold `size` bytes from `start`, which is aligned.
    pub fn mark(&mut self, start: u64, size: u64, value: u8) -> Result<()> {
        self.fill_shadow(self.shadow_of(start), size.div_ceil(GRANULE), value)
    }

    /// Poisons from the end of an object of `size` bytes up to `padded` bytes from its start.
    pub fn mark_redzone(&mut self, start: u64, size: u64, padded: u64, value: u8) -> Result<()> {
        let (whole, rest) = (size - size % GRANULE, size % GRANULE);
        self.mark(start.wrapping_add(whole), padded.saturating_sub(whole), value)?;
        self.mark(start.wrapping_add(whole), rest, rest as u8)
    }

    /// The shadow that says why some of these bytes may not be accessed, if that is so.
    pub fn objection(&mut self, address: u64, size: u64) -> Result<Option<u8>> {
        let end = address.saturating_add(size);
        for granule in (address - address % GRANULE..end).step_by(GRANULE as usize) {
            let at = self.shadow_position(self.shadow_of(granule), 2)?;
            let [state, next] = [at, at + 1].map(|at| self.arena.get(at).value);
            match state {
                0 => {}
                1..8 if end - granule <= state.into() => {}
                1..8 => return Ok(Some(next)),
                _ => return Ok(Some(state)),
            }
        }
        Ok(None)
    }

    pub(super) fn guard_allocation(&mut self, base: u64, size: u64) -> Result<()> {
        self.mark(base - HEAP_REDZONE_SIZE, HEAP_REDZONE_SIZE, HEAP_REDZONE)?;
        self.mark_redzone(base, size, size + HEAP_REDZONE_SIZE, HEAP_REDZONE)
    }

    pub(super) fn mark_freed(&mut self, object: Object) -> Result<()> {
        self.mark(object.base, object.size, FREED)
    }
}
