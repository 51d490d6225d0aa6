//! The shadows of MemorySanitizer and DataFlowSanitizer, as their runtimes keep them. A byte's *mark* is its
//! uninitialized bits for the one, and its label for the other. Without such a shadow, nothing has a mark.

use std::fmt;

use super::Memory;
use super::shadow::Mapping;
use crate::stop::Result;
use crate::value::byte::Byte;

/// The bytes that share an origin.
const ORIGIN_SIZE: u64 = 4;

/// Where uninitialized bits came from. Its number spells it out, so no table is needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Origin(pub u32);

impl Origin {
    pub const NONE: Origin = Origin(0);
    const STACK: u32 = 1 << 30;
    const HEAP: u32 = 1 << 31;

    pub fn stack(size: u64) -> Origin {
        Origin(Origin::STACK | (size as u32 % Origin::STACK))
    }

    pub fn heap(size: u64) -> Origin {
        Origin(Origin::HEAP | (size as u32 % Origin::STACK))
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.0 % Origin::STACK;
        match self.0 - size {
            Origin::STACK => write!(f, "a stack variable of size {size}"),
            Origin::HEAP => write!(f, "a heap allocation of size {size}"),
            _ => f.write_str("an unknown place"),
        }
    }
}

impl Memory {
    /// How far the origins are from the marks, if there are marks.
    fn distance_to_origins(&self) -> Option<u64> {
        match self.shadow.as_ref()?.mapping {
            Mapping::Mirror { to_origins, .. } => Some(to_origins),
            _ => None,
        }
    }

    /// The bytes of the shadow, by their own address. A bit that is itself unknown counts as set.
    pub fn read_shadow(&mut self, shadow_address: u64, count: u64) -> Result<Vec<u8>> {
        if count == 0 {
            return Ok(Vec::new());
        }
        let at = self.shadow_position(shadow_address, count)?;
        Ok(self
            .arena
            .bytes(at..at + count as usize)
            .map(|byte| byte.value | byte.unknown | byte.poison)
            .collect())
    }

    pub fn marks(&mut self, address: u64, size: u64) -> Result<Vec<u8>> {
        match self.distance_to_origins() {
            Some(_) => self.read_shadow(self.shadow_of(address), size),
            None => Ok(Vec::new()),
        }
    }

    pub fn set_marks(&mut self, address: u64, size: u64, mark: u8) -> Result<()> {
        if size > 0 && self.distance_to_origins().is_some() {
            self.fill_shadow(self.shadow_of(address), size, mark)?;
        }
        Ok(())
    }

    fn origin_position(&mut self, address: u64) -> Result<usize> {
        let slot = self
            .shadow_of(address - address % ORIGIN_SIZE)
            .wrapping_add(self.distance_to_origins().unwrap_or(0));
        self.shadow_position(slot, ORIGIN_SIZE)
    }

    pub fn origin_at(&mut self, address: u64) -> Result<Origin> {
        let at = self.origin_position(address)?;
        Ok(Origin(u32::from_le_bytes([0, 1, 2, 3].map(|index| self.arena.get(at + index).value))))
    }

    pub fn set_origins(&mut self, address: u64, size: u64, origin: Origin) -> Result<()> {
        if size == 0 || self.distance_to_origins().is_none() {
            return Ok(());
        }
        for slot in
            (address - address % ORIGIN_SIZE..address.saturating_add(size)).step_by(ORIGIN_SIZE as usize)
        {
            let at = self.origin_position(slot)?;
            self.arena.write(at, &origin.0.to_le_bytes().map(Byte::plain));
        }
        Ok(())
    }

    /// Gives each byte that is to get a mark from a copy the origin of its source.
    pub fn copy_origins(&mut self, to: u64, from: u64, size: u64) -> Result<()> {
        let marked = self.marks(from, size)?.into_iter().zip(0..).filter(|&(mark, _)| mark != 0);
        let origins = marked.map(|(_, offset)| Ok((offset, self.origin_at(from + offset)?)));
        for (offset, origin) in origins.collect::<Result<Vec<_>>>()? {
            self.set_origins(to.wrapping_add(offset), 1, origin)?;
        }
        Ok(())
    }

    pub fn copy_marks(&mut self, to: u64, from: u64, size: u64) -> Result<()> {
        self.copy_origins(to, from, size)?;
        let marks = self.marks(from, size)?;
        if !marks.is_empty() {
            let at = self.shadow_position(self.shadow_of(to), size)?;
            self.arena.write_plain(at, &marks);
        }
        Ok(())
    }

    /// Memory that has just been allocated or freed is uninitialized, and has no label.
    pub(super) fn mark_heap(&mut self, base: u64, size: u64) -> Result<()> {
        if !matches!(
            self.shadow.as_ref().map(|it| it.mapping),
            Some(Mapping::Mirror { poisons_heap: true, .. })
        ) {
            return self.set_marks(base, size, 0);
        }
        self.set_marks(base, size, u8::MAX)?;
        self.set_origins(base, size, Origin::heap(size))
    }
}
