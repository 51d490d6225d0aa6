//! Writes an image as a relocatable ELF object.

mod debug;

use cranelift_entity::SecondaryMap;
use irhound_ir::Visibility;
use object::write::{self, Object, SectionId, SymbolSection};
use object::{
    Architecture, BinaryFormat, Endianness, FileFlags, RelocationFlags, SectionFlags, SymbolFlags,
    SymbolKind, SymbolScope, elf,
};

use super::armv7::PC_BIAS;
use super::data::{Data, Origin};
use super::dwarf;
use super::image::{Contents, Image, Section, SectionKind};
use super::machine::{Label, Line, MachineInst, Reference, RelocationType};
use super::symbols::{Binding, SymbolId, Symbols};
use super::target::Target;

/// The build attributes that a linker needs, as tags and values: ARMv7, the A profile, and floats in VFP registers.
pub const ARM_ATTRIBUTES: [(u8, u8); 3] = [(6, 10), (7, b'A'), (28, 1)];

struct Writer<'a> {
    target: Target,
    symbols: &'a Symbols,
    object: Object<'static>,
    sections: Vec<(&'a Section, SectionId)>,
    ids: SecondaryMap<SymbolId, Option<write::SymbolId>>,
}

/// A relocation within one definition. On ARMv7 the addend is also in the bytes.
struct Fixup {
    at: u64,
    symbol: SymbolId,
    addend: i64,
    kind: RelocationType,
}

pub fn write<I: MachineInst>(
    target: Target,
    image: &Image<I>,
    debug: &[&(gimli::SectionId, dwarf::Contents)],
) -> write::Result<Vec<u8>> {
    let architecture = if target == Target::AArch64 { Architecture::Aarch64 } else { Architecture::Arm };
    let object = Object::new(BinaryFormat::Elf, architecture, Endianness::Little);
    let mut writer =
        Writer { target, symbols: &image.symbols, object, sections: Vec::new(), ids: SecondaryMap::new() };
    let mut starts = Vec::new();
    for definition in &image.definitions {
        let section = writer.section(&definition.section);
        let align = definition.align;
        let (kind, (start, size, fixups)) = match &definition.contents {
            Contents::Code(code) => (SymbolKind::Text, writer.code(section, align, &code.lines)),
            Contents::Data(data) => (SymbolKind::Data, writer.data(section, align, data)),
        };
        starts.push((section, start));
        if let Some(symbol) = definition.symbol {
            writer.define(symbol, kind, SymbolSection::Section(section), start, size);
        }
        for Fixup { at, symbol, addend, kind } in fixups {
            let symbol = writer.symbol(symbol);
            let addend = if target == Target::AArch64 { addend } else { 0 };
            let relocation = write::Relocation {
                offset: start + at,
                symbol,
                addend,
                flags: RelocationFlags::Elf { r_type: kind },
            };
            writer.object.add_relocation(section, relocation)?;
        }
    }
    for common in &image.commons {
        writer.define(common.symbol, SymbolKind::Data, SymbolSection::Common, common.align, common.size);
    }
    for alias in &image.aliases {
        let target = writer.symbol(alias.target);
        let write::Symbol { kind, section, value, size, .. } = *writer.object.symbol(target);
        writer.define(
            alias.symbol,
            kind,
            section,
            value.wrapping_add_signed(alias.offset),
            size.saturating_sub(alias.offset as u64),
        );
    }
    writer.debug_sections(debug, &starts)?;
    writer.describe();
    writer.object.write()
}

impl<'a> Writer<'a> {
    fn section(&mut self, section: &'a Section) -> SectionId {
        if let Some(&(_, id)) = self.sections.iter().find(|(known, _)| *known == section) {
            return id;
        }
        let kind = match section.kind {
            SectionKind::Code => object::SectionKind::Text,
            SectionKind::ReadOnly => object::SectionKind::ReadOnlyData,
            SectionKind::Zeroed => object::SectionKind::UninitializedData,
            SectionKind::ThreadData => object::SectionKind::Tls,
            SectionKind::ThreadZeroed => object::SectionKind::UninitializedTls,
            _ => object::SectionKind::Data,
        };
        let id = self.object.add_section(Vec::new(), section.name.clone().into(), kind);
        let lists = [
            (SectionKind::Constructors, elf::SHT_INIT_ARRAY),
            (SectionKind::Destructors, elf::SHT_FINI_ARRAY),
        ];
        if let Some((_, sh_type)) = lists.into_iter().find(|(kind, _)| *kind == section.kind) {
            self.object.section_mut(id).flags =
                SectionFlags::Elf { sh_type, sh_flags: elf::SHF_ALLOC | elf::SHF_WRITE };
        }
        self.sections.push((section, id));
        id
    }

    /// The symbol, which is undefined until [`Self::define`].
    fn symbol(&mut self, id: SymbolId) -> write::SymbolId {
        let symbol = &self.symbols[id];
        *self.ids[id].get_or_insert_with(|| {
            let scope = match symbol.binding {
                Binding::Local => SymbolScope::Compilation,
                _ if symbol.visibility == Some(Visibility::Hidden) => SymbolScope::Linkage,
                _ => SymbolScope::Dynamic,
            };
            let weak = symbol.binding == Binding::Weak;
            let section = SymbolSection::Undefined;
            let name = symbol.name.clone();
            self.object.add_symbol(write::Symbol {
                name,
                value: 0,
                size: 0,
                kind: if symbol.addressing.is_thread_local() { SymbolKind::Tls } else { SymbolKind::Text },
                scope,
                weak,
                section,
                flags: SymbolFlags::None,
            })
        })
    }

    fn define(&mut self, id: SymbolId, kind: SymbolKind, section: SymbolSection, value: u64, size: u64) {
        let written = self.symbol(id);
        let symbol = self.object.symbol_mut(written);
        let kind = if symbol.kind == SymbolKind::Tls { symbol.kind } else { kind };
        (symbol.kind, symbol.section, symbol.value, symbol.size) = (kind, section, value, size);
        if self.symbols[id].visibility == Some(Visibility::Protected)
            && let Some(SymbolFlags::Elf { st_other, .. }) = Some(self.object.symbol_flags_mut(written))
        {
            *st_other = elf::STV_PROTECTED.into();
        }
    }

    /// Tells disassemblers and linkers whether code or data starts here.
    fn mark(&mut self, section: SectionId, value: u64, is_code: bool) {
        let name = if !is_code {
            "$d"
        } else if self.target == Target::AArch64 {
            "$x"
        } else {
            "$a"
        };
        let kind = SymbolKind::Label;
        let scope = SymbolScope::Compilation;
        let section = SymbolSection::Section(section);
        self.object.add_symbol(write::Symbol {
            name: name.into(),
            value,
            size: 0,
            kind,
            scope,
            weak: false,
            section,
            flags: SymbolFlags::None,
        });
    }

    fn code<I: MachineInst>(
        &mut self,
        section: SectionId,
        align: u64,
        lines: &[Line<I>],
    ) -> (u64, u64, Vec<Fixup>) {
        let mut positions = SecondaryMap::<Label, i32>::new();
        lines.iter().fold(0, |position, line| match line {
            Line::Label(label) => {
                positions[*label] = position;
                position
            }
            _ => position + 4,
        });
        let mut bytes = Vec::with_capacity(4 * lines.len());
        let mut fixups = Vec::new();
        let mut marks = Vec::new();
        for line in lines {
            let here = bytes.len() as i32;
            let mut fix = |symbol: super::symbols::SymbolRef, kind| {
                fixups.push(Fixup { at: here as u64, symbol: symbol.id, addend: symbol.offset.into(), kind });
            };
            let word = match *line {
                Line::Label(_) => continue,
                Line::Word(word) => word,
                Line::Distance { symbol, relocation, anchor } => {
                    fix(symbol, relocation);
                    (symbol.offset + anchor.map_or(0, |anchor| here - positions[anchor] - PC_BIAS)) as u32
                }
                Line::Inst(inst) => match inst.reference() {
                    Some(Reference::Label(label)) => inst.encode(positions[label] - here),
                    Some(Reference::Symbol(symbol, relocation)) => {
                        fix(symbol, relocation);
                        inst.encode(0)
                    }
                    None => inst.encode(0),
                },
            };
            let is_code = matches!(line, Line::Inst(_));
            marks.extend(
                Some((here as u64, is_code))
                    .filter(|_| marks.last().is_none_or(|&(_, was_code)| was_code != is_code)),
            );
            bytes.extend(word.to_le_bytes());
        }
        let start = self.object.append_section_data(section, &bytes, align);
        for (at, is_code) in marks {
            self.mark(section, start + at, is_code);
        }
        (start, bytes.len() as u64, fixups)
    }

    fn data(&mut self, section: SectionId, align: u64, data: &Data) -> (u64, u64, Vec<Fixup>) {
        if self.object.section(section).is_bss() {
            return (self.object.append_section_bss(section, data.size, align), data.size, Vec::new());
        }
        let mut bytes = data.bytes.clone();
        bytes.resize(data.size as usize, 0);
        let fixups = data.pointers.iter().map(|pointer| {
            if self.target == Target::ArmV7 {
                bytes[pointer.at as usize..][..4].copy_from_slice(&(pointer.offset as i32).to_le_bytes());
            }
            let kind = match (self.target, pointer.bytes, pointer.origin) {
                (Target::ArmV7, _, Origin::Zero) => elf::R_ARM_ABS32,
                (Target::ArmV7, _, Origin::Itself) => elf::R_ARM_REL32,
                (Target::AArch64, 4, Origin::Zero) => elf::R_AARCH64_ABS32,
                (Target::AArch64, 4, Origin::Itself) => elf::R_AARCH64_PREL32,
                (Target::AArch64, _, Origin::Zero) => elf::R_AARCH64_ABS64,
                (Target::AArch64, _, Origin::Itself) => elf::R_AARCH64_PREL64,
            };
            Fixup { at: pointer.at, symbol: pointer.target.into(), addend: pointer.offset, kind }
        });
        let fixups = fixups.collect();
        (self.object.append_section_data(section, &bytes, align), data.size, fixups)
    }

    /// Says that the stack need not be executable, and on ARMv7 which ABI the code follows.
    fn describe(&mut self) {
        self.object.add_section(Vec::new(), ".note.GNU-stack".into(), object::SectionKind::Other);
        if self.target == Target::ArmV7 {
            self.object.flags =
                FileFlags::Elf { os_abi: elf::ELFOSABI_NONE, abi_version: 0, e_flags: elf::EF_ARM_EABI_VER5 };
            let sized = |head: &[u8], tag: &[u8], body: &[u8]| {
                [head, &((head.len() + 4 + tag.len() + body.len()) as u32).to_le_bytes(), tag, body].concat()
            };
            let whole_file = sized(&[1], &[], &ARM_ATTRIBUTES.map(<[u8; 2]>::from).concat());
            let id =
                self.object.add_section(Vec::new(), ".ARM.attributes".into(), object::SectionKind::Other);
            self.object.section_mut(id).flags =
                SectionFlags::Elf { sh_type: elf::SHT_ARM_ATTRIBUTES, sh_flags: Default::default() };
            self.object.set_section_data(id, [b"A", &sized(&[], b"aeabi\0", &whole_file)[..]].concat(), 1);
        }
    }
}
