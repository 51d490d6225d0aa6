//! What debuggers and unwinders read, written through gimli: line tables, the functions that they belong to,
//! and call-frame information. Variables and types are not described.

pub mod frames;
mod lines;
mod unit;

use gimli::write::{Address, EndianVec, RelocateWriter, Relocation};
use gimli::{Encoding, Format, LittleEndian, SectionId};

pub use lines::{Row, SourceFile};
pub use unit::Unit;

use super::target::Target;

/// A section's bytes. The symbol of a relocation is the index of a definition in the image.
#[derive(Clone)]
pub struct Contents {
    pub bytes: EndianVec<LittleEndian>,
    pub relocations: Vec<Relocation>,
}

pub type Sections = Vec<(SectionId, Contents)>;

impl Default for Contents {
    fn default() -> Self {
        Self { bytes: EndianVec::new(LittleEndian), relocations: Vec::new() }
    }
}

impl RelocateWriter for Contents {
    type Writer = EndianVec<LittleEndian>;

    fn writer(&self) -> &Self::Writer {
        &self.bytes
    }

    fn writer_mut(&mut self) -> &mut Self::Writer {
        &mut self.bytes
    }

    fn relocate(&mut self, relocation: Relocation) {
        self.relocations.push(relocation);
    }
}

fn encoding(target: Target, version: u16) -> Encoding {
    Encoding { address_size: if target == Target::AArch64 { 8 } else { 4 }, format: Format::Dwarf32, version }
}

/// A place in the code of a definition. It doesn't go through the symbol, which another object may override.
fn address(definition: usize, offset: u32) -> Address {
    Address::Symbol { symbol: definition, addend: offset.into() }
}
