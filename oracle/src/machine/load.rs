//! Links an object: lays out its sections and symbols, and applies its relocations.

mod externals;
mod segments;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};

use irhound_ir::{Module, Name};
use object::elf::{SHF_ALLOC, SHF_EXECINSTR, SHF_TLS, SHF_WRITE};
use object::{
    Object, ObjectSection, ObjectSymbol, RelocationFlags, RelocationTarget, SectionFlags, SectionIndex,
    SymbolIndex, SymbolKind,
};
use rustc_hash::FxHashMap;

use self::externals::Externals;
use self::segments::{Segment, Segments, Spot};
use super::image::{Image, LoadError};
use super::isa::{Isa, UnwindFormat};
use super::relocation::{Relocation, TableEntry};

const TABLE_SYMBOL: &str = "_GLOBAL_OFFSET_TABLE_";

fn invalid(problem: impl ToString) -> LoadError {
    LoadError::Invalid(problem.to_string())
}

pub(super) fn parse(object: &[u8]) -> Result<object::File<'_>, LoadError> {
    // Mach-O with 32 and 64 bits; COFF for x86-64, x86, AArch64 and Thumb; WebAssembly.
    const OTHER_FORMATS: [&[u8]; 7] = [
        b"\xce\xfa\xed\xfe",
        b"\xcf\xfa\xed\xfe",
        b"\x64\x86",
        b"\x4c\x01",
        b"\x64\xaa",
        b"\xc4\x01",
        b"\0asm",
    ];
    if OTHER_FORMATS.iter().any(|start| object.starts_with(start)) {
        return Err(LoadError::Unsupported("a format other than ELF".into()));
    }
    let file = object::File::parse(object).map_err(invalid)?;
    if file.kind() != object::ObjectKind::Relocatable {
        return Err(invalid("it is not relocatable"));
    }
    if file.symbols().any(|symbol| symbol.name().is_ok_and(|name| name.starts_with("__emutls_"))) {
        return Err(LoadError::Unsupported("emulated thread-local variables".into()));
    }
    Ok(file)
}

fn segment_of(isa: &dyn Isa, section: &object::Section) -> Result<Option<Segment>, LoadError> {
    let SectionFlags::Elf { sh_flags: flags, .. } = section.flags() else { return Ok(None) };
    let name = section.name().map_err(invalid)?;
    let format = isa.facts().unwind_format;
    Ok(match flags {
        _ if !flags.contains(SHF_ALLOC) => None,
        _ if name == ".eh_frame" => (format == UnwindFormat::Dwarf).then_some(Segment::UnwindTables),
        _ if name.starts_with(".ARM.exidx") => (format == UnwindFormat::Arm).then_some(Segment::UnwindTables),
        _ if flags.contains(SHF_TLS) => Some(Segment::ThreadLocals),
        _ if name.starts_with(".ctors") => {
            return Err(LoadError::Unsupported("global constructors in `.ctors`".into()));
        }
        _ if flags.contains(SHF_EXECINSTR) => Some(Segment::Text),
        _ if flags.contains(SHF_WRITE) => Some(Segment::Variables),
        _ => Some(Segment::Constants),
    })
}

pub(super) fn has_vector_code(isa: &dyn Isa, file: &object::File) -> bool {
    let mut code = file.sections().filter(|section| segment_of(isa, section) == Ok(Some(Segment::Text)));
    code.any(|section| without_data(file, &section).into_iter().any(|code| isa.has_vector_code(code)))
}

/// The parts of a section of code that hold instructions. The symbol `$d` starts a table among them, and `$x` ends it.
fn without_data<'data>(file: &object::File<'data>, section: &object::Section<'data, '_>) -> Vec<&'data [u8]> {
    let bytes = section.data().unwrap_or_default();
    let mut is_code_from = BTreeMap::from([(0, true)]);
    for symbol in file.symbols().filter(|symbol| symbol.section_index() == Some(section.index())) {
        let name = symbol.name().unwrap_or_default();
        if symbol.is_local() && (name.starts_with("$x") || name == "$d" || name.starts_with("$d.")) {
            is_code_from.insert(symbol.address() as usize, name.starts_with("$x"));
        }
    }
    let ends = is_code_from.keys().copied().skip(1).chain([bytes.len()]);
    let code = is_code_from.iter().zip(ends).filter(|((_, is_code), _)| **is_code);
    code.filter_map(|((&start, _), end)| bytes.get(start..end)).collect()
}

/// A section's relocations: the offset, the kind, the symbol and the addend of each.
fn relocations_of(section: &object::Section) -> Vec<(u64, object::elf::RelocationType, SymbolIndex, i64)> {
    let plain =
        |(offset, relocation): (u64, object::Relocation)| match (relocation.flags(), relocation.target()) {
            (RelocationFlags::Elf { r_type }, RelocationTarget::Symbol(symbol)) => {
                Some((offset, r_type, symbol, relocation.addend()))
            }
            _ => None,
        };
    section.relocations().filter_map(plain).collect()
}

struct Linker<'a> {
    isa: &'static dyn Isa,
    file: &'a object::File<'a>,
    segments: Segments,
    externals: Externals,
    sections: FxHashMap<SectionIndex, Spot>,
    table_start: Spot,
    table: FxHashMap<(SymbolIndex, (TableEntry, i64)), Spot>,
}

impl Linker<'_> {
    fn place_sections(&mut self) -> Result<(), LoadError> {
        for section in self.file.sections() {
            let Some(segment) = segment_of(self.isa, &section)? else { continue };
            let spot = self.segments.place(
                segment,
                section.data().map_err(invalid)?,
                section.size(),
                section.align(),
            )?;
            self.sections.insert(section.index(), spot);
            for (_, kind, symbol, addend) in relocations_of(&section) {
                if let Some(entry) = self.isa.table_entry(kind, addend)
                    && !self.table.contains_key(&(symbol, entry))
                {
                    self.table.insert((symbol, entry), self.segments.place(Segment::Constants, &[], 16, 8)?);
                }
            }
        }
        self.segments.close();
        Ok(())
    }

    fn address_of(&self, symbol: &object::Symbol) -> u64 {
        if let Some(&spot) = symbol.section_index().and_then(|index| self.sections.get(&index)) {
            return self.segments.address(spot).wrapping_add(symbol.address());
        }
        match self.externals.spots.get(&symbol.index()) {
            Some(&spot) => self.segments.address(spot),
            None if symbol.name() == Ok(TABLE_SYMBOL) => self.segments.address(self.table_start),
            None => symbol.address(),
        }
    }

    fn fill_table(&mut self) -> Result<(), LoadError> {
        let thread_pointer = self.isa.facts().addresses.thread_pointer();
        for (&(symbol, (entry, addend)), &spot) in &self.table {
            let address = self.address_of(&self.file.symbol_by_index(symbol).map_err(invalid)?);
            self.segments
                .put_words(spot, &entry.contents(address.wrapping_add_signed(addend), thread_pointer));
        }
        Ok(())
    }

    /// The addresses in the sections of this name, which may go on with a priority. The lowest comes first.
    fn listed_functions(&mut self, list: &str) -> Vec<u64> {
        let size = self.segments.word_size;
        let mut functions = Vec::new();
        for section in self.file.sections() {
            let suffix = section.name().ok().and_then(|name| name.strip_prefix(list));
            let (Some(suffix), Some(&spot)) = (suffix, self.sections.get(&section.index())) else { continue };
            let priority = suffix.trim_start_matches('.').parse().unwrap_or(u32::MAX);
            for word in self.segments.bytes_from(spot)[..section.size() as usize].chunks_exact(size) {
                functions.push((priority, word.iter().rfold(0, |high, &byte| high << 8 | u64::from(byte))));
            }
        }
        functions.sort_by_key(|(priority, _)| *priority);
        functions.into_iter().map(|(_, address)| address).collect()
    }

    fn relocate(&mut self, section: &object::Section, spot: Spot) -> Result<(), LoadError> {
        let start = self.segments.address(spot);
        let mut relocations = Vec::new();
        for (offset, kind, index, addend) in relocations_of(section) {
            let symbol = self.file.symbol_by_index(index).map_err(invalid)?;
            let entry = self.isa.table_entry(kind, addend);
            let external_segment = self.externals.spots.get(&index).map(|(segment, _)| *segment);
            // A local variable is named by its section, and has no symbol of its own.
            let own_spot = symbol.section_index().and_then(|section| self.sections.get(&section));
            let segment = own_spot.map(|(segment, _)| *segment).or(external_segment);
            relocations.push(Relocation {
                kind,
                place: start.wrapping_add(offset),
                symbol: self.address_of(&symbol),
                addend,
                is_import: external_segment == Some(Segment::Text),
                is_function: symbol.kind() == SymbolKind::Text,
                is_data: segment.is_some_and(|it| it != Segment::Text),
                table_entry: entry.map_or(0, |entry| self.segments.address(self.table[&(index, entry)])),
                table_start: self.segments.address(self.table_start),
            });
        }
        relocations.sort_by_key(|relocation| relocation.place);
        let bytes = &mut self.segments.bytes_from(spot)[..section.size() as usize];
        for relocation in &relocations {
            let field = bytes.get_mut(relocation.place.wrapping_sub(start) as usize..);
            self.isa.relocate(relocation, &relocations, field.unwrap_or_default())?;
        }
        Ok(())
    }
}

pub(super) fn link(
    isa: &'static dyn Isa,
    file: &object::File,
    module: &Module,
    has_vector_code: bool,
) -> Result<Image, LoadError> {
    static IMAGES: AtomicU64 = AtomicU64::new(1);
    let floats = isa.float_convention(file, module)?;
    let mut segments = Segments::new(isa.facts());
    let externals =
        Externals::place(&mut segments, file, module, &|address| isa.gate(address, has_vector_code))?;
    let table_start = segments.place(Segment::Constants, &[], 0, 8)?;
    let mut linker = Linker {
        isa,
        file,
        segments,
        externals,
        sections: FxHashMap::default(),
        table_start,
        table: FxHashMap::default(),
    };
    linker.place_sections()?;
    linker.fill_table()?;
    let library = linker.externals.link_library(&mut linker.segments);
    for section in file.sections() {
        if let Some(&spot) = linker.sections.get(&section.index()) {
            linker.relocate(&section, spot)?;
        }
    }

    let mut symbols: FxHashMap<_, _> =
        library.iter().map(|(range, name)| (name.clone(), range.start)).collect();
    let mut functions = Vec::new();
    for symbol in file.symbols().filter(|symbol| symbol.is_global() || symbol.kind() == SymbolKind::Text) {
        let name = Name::from(symbol.name().map_err(invalid)?);
        let address = linker.address_of(&symbol);
        if symbol.kind() == SymbolKind::Text {
            functions.push((address, name.clone()));
        }
        if symbol.is_global() {
            symbols.insert(name, address);
        }
    }
    functions.sort_by_key(|(address, _)| *address);
    let constructors = linker.listed_functions(".init_array");
    let destructors = linker.listed_functions(".fini_array");
    let [text, constants, variables, thread_data, unwind_tables] = linker.segments.into_bytes();
    let mut image = Image {
        id: IMAGES.fetch_add(1, Ordering::Relaxed),
        addresses: isa.facts().addresses,
        floats,
        text,
        constant_size: constants.len(),
        data: [constants, variables].concat(),
        thread_data,
        unwind_tables,
        symbols,
        library,
        imports: linker.externals.imports,
        functions,
        constructors,
        destructors,
        mode_bit: isa.facts().mode_bit,
    };
    isa.prepare_for_executor(&mut image);
    Ok(image)
}
