//! Adds the sections of debug and unwind information to an object.

use gimli::write::RelocationTarget;
use object::write::{self, SectionId};
use object::{RelocationFlags, SectionKind, elf};

use super::Writer;
use crate::codegen::dwarf::Contents;
use crate::codegen::target::Target;

impl Writer<'_> {
    /// `starts` has the section and offset of each definition.
    pub(super) fn debug_sections(
        &mut self,
        sections: &[&(gimli::SectionId, Contents)],
        starts: &[(SectionId, u64)],
    ) -> write::Result<()> {
        let mut add = |id: gimli::SectionId| {
            let kind =
                if id == gimli::SectionId::EhFrame { SectionKind::ReadOnlyData } else { SectionKind::Debug };
            (id, self.object.add_section(Vec::new(), id.name().into(), kind))
        };
        let added: Vec<_> = sections.iter().map(|(id, _)| add(*id)).collect();
        for ((id, contents), &(_, section)) in sections.iter().zip(&added) {
            let mut bytes = contents.bytes.slice().to_vec();
            for relocation in &contents.relocations {
                let (home, start) = match relocation.target {
                    RelocationTarget::Symbol(definition) => starts[definition],
                    RelocationTarget::Section(wanted) => (
                        added.iter().find(|(id, _)| *id == wanted).expect("what is referred to is written").1,
                        0,
                    ),
                };
                let mut addend = start as i64 + relocation.addend;
                let r_type = match (self.target, relocation.size) {
                    (Target::ArmV7, _) => {
                        let in_place = std::mem::take(&mut addend) as u32;
                        bytes[relocation.offset..][..4].copy_from_slice(&in_place.to_le_bytes());
                        elf::R_ARM_ABS32
                    }
                    _ if relocation.eh_pe.is_some() => elf::R_AARCH64_PREL32,
                    (_, 4) => elf::R_AARCH64_ABS32,
                    _ => elf::R_AARCH64_ABS64,
                };
                let offset = relocation.offset as u64;
                let symbol = self.object.section_symbol(home);
                let flags = RelocationFlags::Elf { r_type };
                self.object.add_relocation(section, write::Relocation { offset, symbol, addend, flags })?;
            }
            let is_frames = matches!(id, gimli::SectionId::EhFrame | gimli::SectionId::DebugFrame);
            self.object.set_section_data(section, bytes, if is_frames { 4 } else { 1 });
        }
        Ok(())
    }
}
