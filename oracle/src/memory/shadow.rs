//! A sanitizer's shadow. AddressSanitizer's has, for each 8 bytes of memory, a byte that says how many may be accessed.
//!
//! It is no object. It has one window on the stack and one on the rest, which grow as they are used. So have origins.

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

/// Where the shadow of an address is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mapping {
    /// AddressSanitizer's.
    Granules { offset: u64 },
    /// MemorySanitizer's and DataFlowSanitizer's: a byte for each byte, and further on an origin for each four.
    Mirror { flipped: u64, to_origins: u64, poisons_heap: bool },
    /// EfficiencySanitizer's: a byte for each cache line.
    Lines,
}

impl Mapping {
    pub const LINE_SIZE: u64 = 64;

    pub fn shadow_of(self, address: u64) -> u64 {
        match self {
            Mapping::Granules { offset } => (address / GRANULE).wrapping_add(offset),
            Mapping::Mirror { flipped, .. } => address ^ flipped,
            Mapping::Lines => address % (1 << 44) / Mapping::LINE_SIZE + 0x1300_0000_0000,
        }
    }
}

#[derive(Clone)]
pub(super) struct Shadow {
    pub mapping: Mapping,
    /// Their places in the arena: the two of the shadow, and the two of origins.
    windows: [Range<usize>; 4],
}

impl Memory {
    /// Gives this run a shadow that is all zero.
    pub fn map_shadow(&mut self, mapping: Mapping) {
        self.shadow = Some(Shadow { mapping, windows: Default::default() });
    }

    /// The position in the arena of `count` bytes of the shadow, by their address.
    pub(super) fn shadow_position(&mut self, address: u64, count: u64) -> Result<usize> {
        let regions = self.regions;
        let spans = [regions.first_address..self.next_address, regions.stack_base..regions.stack_end];
        let found = self.shadow.as_mut().and_then(|shadow| {
            let mapping = shadow.mapping;
            let to_origins = if let Mapping::Mirror { to_origins, .. } = mapping { to_origins } else { 0 };
            (0..shadow.windows.len())
                .find_map(|index| {
                    let span = &spans[index % 2];
                    let [first, end] =
                        [span.start - MARGIN, span.end + MARGIN].map(|it| mapping.shadow_of(it));
                    let start =
                        address.wrapping_sub(if index < 2 { 0 } else { to_origins }).wrapping_sub(first);
                    (start < end.wrapping_sub(first)).then_some((index, start))
                })
                .map(|(index, start)| (&mut shadow.windows[index], start))
        });
        let Some((window, start)) = found else {
            return unsupported("shadow memory at an unusual address, or for an address that has no object");
        };
        let end = start.saturating_add(count);
        if end > window.len() as u64 {
            let at = self.arena.len();
            let size = end.saturating_mul(2);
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

    pub fn shadow_of(&self, address: u64) -> u64 {
        self.shadow.as_ref().map_or(0, |shadow| shadow.mapping.shadow_of(address))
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

    /// What the runtime's `malloc` does to the shadow.
    pub(super) fn shadow_allocation(&mut self, base: u64, size: u64) -> Result<()> {
        if self.has_granules() {
            self.mark(base - HEAP_REDZONE_SIZE, HEAP_REDZONE_SIZE, HEAP_REDZONE)?;
            self.mark_redzone(base, size, size + HEAP_REDZONE_SIZE, HEAP_REDZONE)
        } else {
            self.mark_heap(base, size)
        }
    }

    pub(super) fn shadow_freeing(&mut self, object: Object) -> Result<()> {
        if self.has_granules() {
            self.mark(object.base, object.size, FREED)
        } else {
            self.mark_heap(object.base, object.size)
        }
    }

    fn has_granules(&self) -> bool {
        self.shadow.as_ref().is_some_and(|shadow| matches!(shadow.mapping, Mapping::Granules { .. }))
    }
}
