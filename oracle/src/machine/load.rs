//! Lays out the sections and symbols of an object.

use std::sync::atomic::{AtomicU64, Ordering};

use irhound_ir::{Global, Module, Name, Type};
use object::elf::{SHF_ALLOC, SHF_EXECINSTR, SHF_TLS, SHF_WRITE};
use object::{
    Object, ObjectSection, ObjectSymbol, RelocationFlags, RelocationTarget, SectionFlags, SymbolKind,
};
use rustc_hash::FxHashMap;

use super::relocate::{Relocation, TableEntry};
use super::{Architecture, LoadError};
use crate::program::{external_contents, variable_size};
use crate::value::shape::Shapes;

pub(super) const PAGE: u64 = 4096;
/// The most code, which keeps every branch within reach of every import.
pub(super) const MOST_TEXT: u64 = 15 << 20;
const MOST_DATA: u64 = 128 << 20;
pub(super) const MOST_THREAD_DATA: u64 = 8 << 20;
/// So much on either side of the thread pointer belongs to the platform. Thread-local variables follow.
pub(super) const THREAD_CONTROL_SIZE: u64 = 2 << 20;
/// The size of the gate through which an import is called. The first gate ends a call from the host.
pub(super) const GATE_SIZE: u64 = 8;
/// Where in a gate Thumb code enters.
pub(super) const THUMB_GATE: u64 = 4;

impl Architecture {
    /// All memory lies above this address; on AArch64 that is above 4 GiB, so that an address cut
    /// to 32 bits faults.
    pub(super) fn text_start(self) -> u64 {
        if self == Architecture::AArch64 { 0x55_1000_0000 } else { 0x1000_0000 }
    }

    /// Data ends here, at a guard page.
    pub(super) fn data_end(self) -> u64 {
        self.text_start() + 0x1000_0000
    }

    pub(super) fn thread_pointer(self) -> u64 {
        self.text_start() + 0x1800_0000
    }

    pub(super) fn thread_data_start(self) -> u64 {
        self.thread_pointer() + THREAD_CONTROL_SIZE
    }

    /// `svc #0`; for ARM, followed by the same and a `nop` in Thumb.
    fn gate(self) -> [u8; GATE_SIZE as usize] {
        match self {
            Architecture::AArch64 => 0xd400_0001_u64.to_le_bytes(),
            Architecture::Arm => 0xbf00_df00_ef00_0000_u64.to_le_bytes(),
        }
    }
}

pub(super) struct Image {
    /// Tells an engine whether it holds this image already.
    pub id: u64,
    pub architecture: Architecture,
    /// The gates, then the code.
    pub text: Vec<u8>,
    /// Constants, then variables.
    pub data: Vec<u8>,
    pub constant_size: usize,
    /// The thread-local variables of the only thread.
    pub thread_data: Vec<u8>,
    /// The addresses of symbols that other objects could name. A Thumb function's is odd.
    pub symbols: FxHashMap<Name, u64>,
    /// The function behind each gate after the first.
    pub imports: Vec<Name>,
    /// The address and name of each function, by address.
    pub functions: Vec<(u64, Name)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Segment {
    Text,
    Constants,
    Variables,
    ThreadLocals,
}

/// A position in a segment, before the segments have addresses.
type Spot = (Segment, usize);

/// The next odd multiple of `align`, so that code which counts on more alignment goes wrong.
pub(super) fn barely_aligned(address: u64, align: u64) -> u64 {
    address.next_multiple_of(align) | align
}

struct Segments {
    bytes: [Vec<u8>; 4],
    data_align: u64,
}

impl Segments {
    fn place(&mut self, segment: Segment, contents: &[u8], size: u64, align: u64) -> Result<Spot, LoadError> {
        let (bytes, align) = (&mut self.bytes[segment as usize], align.max(1));
        let most = match segment {
            Segment::Text => MOST_TEXT,
            Segment::ThreadLocals => MOST_THREAD_DATA,
            Segment::Constants | Segment::Variables => MOST_DATA / 2,
        };
        if !align.is_power_of_two()
            || align > 1 << 20
            || size > most
            || bytes.len() as u64 + 2 * align + size > most
        {
            return Err(LoadError::Unsupported("a section this large, or this strictly aligned".into()));
        }
        let start = if segment == Segment::Text {
            bytes.len().next_multiple_of(align as usize)
        } else {
            barely_aligned(bytes.len() as u64, align) as usize
        };
        bytes.resize(start, 0);
        bytes.extend(contents);
        bytes.resize(start + size as usize, 0);
        if segment != Segment::Text {
            self.data_align = self.data_align.max(2 * align);
        }
        Ok((segment, start))
    }
}

fn invalid(problem: impl ToString) -> LoadError {
    LoadError::Invalid(problem.to_string())
}

fn segment_of<'d>(section: &impl ObjectSection<'d>) -> Result<Option<Segment>, LoadError> {
    let SectionFlags::Elf { sh_flags: flags, .. } = section.flags() else { return Ok(None) };
    let name = section.name().map_err(invalid)?;
    Ok(match flags {
        _ if !flags.contains(SHF_ALLOC) || name.starts_with(".eh_frame") || name.starts_with(".ARM.ex") => {
            None
        }
        _ if flags.contains(SHF_TLS) => Some(Segment::ThreadLocals),
        _ if name.starts_with(".init_array") => {
            return Err(LoadError::Unsupported("global constructors".into()));
        }
        _ if flags.contains(SHF_EXECINSTR) => Some(Segment::Text),
        _ if flags.contains(SHF_WRITE) => Some(Segment::Variables),
        _ => Some(Segment::Constants),
    })
}

/// Whether an ARM object's build attributes say that it passes floats in VFP registers. After the
/// headers, each is a tag and a number or a string; those that matter have tags below 128.
fn is_hard_float(attributes: &[u8]) -> bool {
    const HEADERS: usize = 16;
    const VFP_ARGUMENTS: u8 = 28;
    let mut rest = attributes.get(HEADERS..).unwrap_or_default();
    while let [tag, value @ ..] = rest {
        if *tag == VFP_ARGUMENTS {
            return value.starts_with(&[1]);
        }
        let is_string = matches!(tag, 4 | 5) || *tag > 32 && tag % 2 == 1;
        let length = value.iter().position(|&byte| if is_string { byte == 0 } else { byte < 0x80 });
        rest = length.map_or(&[], |length| &value[length + 1..]);
    }
    false
}

/// What the loader has to provide for a symbol that the object doesn't define.
enum Undefined {
    Function,
    /// With its contents and alignment.
    Variable(Segment, Vec<u8>, u64),
    /// Absent, or only mentioned for the linker's sake.
    Null,
}

/// The alignment that a compiler may assume of a variable that is defined elsewhere.
fn external_alignment(module: &Module, global: &Global, ty: Type) -> u64 {
    match global.align {
        Some(align) => align.bytes(),
        None if !ty.is_sized() => 1,
        // The back end has filled in its own layout, which aligns nothing more strictly than to its size.
        None if module.layout.as_str().is_empty() => {
            module.layout.alloc_size(ty).next_power_of_two().clamp(16, PAGE)
        }
        None => module.layout.abi_align(ty).bytes(),
    }
}

fn classify(module: &Module, symbol: &object::Symbol) -> Result<Undefined, LoadError> {
    let name = symbol.name().map_err(invalid)?;
    let is_weak = symbol.is_weak();
    let is_thread_local = symbol.kind() == SymbolKind::Tls;
    let global = module.lookup(name).map(|id| &module[id]);
    Ok(match global.and_then(|global| global.as_variable().map(|variable| (global, variable))) {
        _ if is_thread_local && (is_weak || global.is_none()) => {
            return Err(LoadError::Unsupported(format!("the thread-local symbol {name}")));
        }
        _ if is_weak || name.is_empty() || name == "_GLOBAL_OFFSET_TABLE_" => Undefined::Null,
        Some((global, variable)) => {
            let size = variable_size(module, variable);
            if size > MOST_DATA {
                return Err(LoadError::Unsupported(format!("the size of @{name}")));
            }
            Undefined::Variable(
                if is_thread_local { Segment::ThreadLocals } else { Segment::Variables },
                external_contents(Shapes::new(&module.layout), name, variable.ty, size),
                external_alignment(module, global, variable.ty),
            )
        }
        None if name == "__stack_chk_guard" => {
            Undefined::Variable(Segment::Variables, b"\0canary!".to_vec(), 8)
        }
        None => Undefined::Function,
    })
}

impl Image {
    pub fn load(object: &[u8], module: &Module) -> Result<Image, LoadError> {
        static IMAGES: AtomicU64 = AtomicU64::new(1);
        let file = object::File::parse(object).map_err(invalid)?;
        let architecture = match file.architecture() {
            _ if file.kind() != object::ObjectKind::Relocatable => {
                return Err(invalid("it is not relocatable"));
            }
            object::Architecture::Aarch64 if file.is_little_endian() => Architecture::AArch64,
            object::Architecture::Arm if file.is_little_endian() => Architecture::Arm,
            other => return Err(LoadError::Unsupported(format!("code for {other:?}"))),
        };
        if file
            .section_by_name(".ARM.attributes")
            .is_some_and(|section| !section.data().is_ok_and(is_hard_float))
        {
            return Err(LoadError::Unsupported(
                "the soft-float convention; use a triple such as armv7a-unknown-linux-gnueabihf".into(),
            ));
        }
        if file.symbols().any(|symbol| symbol.name().is_ok_and(|name| name.starts_with("__emutls_"))) {
            return Err(LoadError::Unsupported("emulated thread-local variables".into()));
        }
        let mut segments = Segments {
            bytes: [architecture.gate().to_vec(), Vec::new(), Vec::new(), Vec::new()],
            data_align: 16,
        };
        let (mut imports, mut symbol_spots, mut section_spots) =
            (Vec::new(), FxHashMap::default(), FxHashMap::default());
        for symbol in file.symbols().filter(|symbol| symbol.is_undefined() || symbol.is_common()) {
            let name = symbol.name().map_err(invalid)?;
            let spot = match classify(module, &symbol)? {
                // A common symbol's value, which the reader hides, is its alignment.
                _ if symbol.is_common() => segments.place(Segment::Variables, &[], symbol.size(), 256)?,
                Undefined::Null => continue,
                Undefined::Variable(segment, contents, align) => {
                    segments.place(segment, &contents, contents.len() as u64, align)?
                }
                Undefined::Function => {
                    imports.push(Name::from(name));
                    segments.place(Segment::Text, &architecture.gate(), GATE_SIZE, GATE_SIZE)?
                }
            };
            symbol_spots.insert(symbol.index(), spot);
        }
        let mut table = FxHashMap::default();
        let table_start = segments.place(Segment::Constants, &[], 0, 8)?;
        for section in file.sections() {
            let Some(segment) = segment_of(&section)? else { continue };
            section_spots.insert(
                section.index(),
                segments.place(segment, section.data().map_err(invalid)?, section.size(), section.align())?,
            );
            for (_, relocation) in section.relocations() {
                if let (RelocationFlags::Elf { r_type }, RelocationTarget::Symbol(symbol)) =
                    (relocation.flags(), relocation.target())
                    && let Some(entry) = TableEntry::needed_by(architecture, r_type)
                    && !table.contains_key(&(symbol, relocation.addend(), entry))
                {
                    table.insert(
                        (symbol, relocation.addend(), entry),
                        segments.place(Segment::Constants, &[], 8, 8)?,
                    );
                }
            }
        }

        let Segments { mut bytes, data_align } = segments;
        for data in &mut bytes[1..3] {
            data.resize(data.len().next_multiple_of(data_align as usize), 0);
        }
        let variables = architecture.data_end() - bytes[2].len() as u64;
        let starts = [
            architecture.text_start(),
            variables - bytes[1].len() as u64,
            variables,
            architecture.thread_data_start(),
        ];
        let address = |(segment, offset): Spot| starts[segment as usize] + offset as u64;
        let address_of = |symbol: &object::Symbol| match symbol
            .section_index()
            .and_then(|index| section_spots.get(&index))
        {
            Some(&spot) => address(spot).wrapping_add(symbol.address()),
            None if symbol.name() == Ok("_GLOBAL_OFFSET_TABLE_") => address(table_start),
            None => symbol_spots.get(&symbol.index()).map_or(symbol.address(), |&spot| address(spot)),
        };
        for (&(symbol, addend, entry), &(_, offset)) in &table {
            let value =
                address_of(&file.symbol_by_index(symbol).map_err(invalid)?).wrapping_add_signed(addend);
            bytes[Segment::Constants as usize][offset..offset + 8]
                .copy_from_slice(&entry.contents(architecture, value).to_le_bytes());
        }
        for (section, &(segment, start)) in file
            .sections()
            .filter_map(|section| section_spots.get(&section.index()).map(|spot| (section, spot)))
        {
            for (offset, relocation) in section.relocations() {
                let (RelocationFlags::Elf { r_type }, RelocationTarget::Symbol(index)) =
                    (relocation.flags(), relocation.target())
                else {
                    continue;
                };
                let symbol = file.symbol_by_index(index).map_err(invalid)?;
                let field =
                    bytes[segment as usize][start..][..section.size() as usize].get_mut(offset as usize..);
                let entry = TableEntry::needed_by(architecture, r_type);
                let relocation = Relocation {
                    kind: r_type,
                    place: address((segment, start)).wrapping_add(offset),
                    symbol: address_of(&symbol),
                    addend: relocation.addend(),
                    is_import: symbol_spots.get(&index).is_some_and(|(segment, _)| *segment == Segment::Text),
                    is_function: symbol.kind() == SymbolKind::Text,
                    table_entry: entry
                        .map_or(0, |entry| address(table[&(index, relocation.addend(), entry)])),
                    table_start: address(table_start),
                };
                relocation.apply(architecture, field.unwrap_or_default())?;
            }
        }

        let (mut symbols, mut functions) = (FxHashMap::default(), Vec::new());
        for symbol in file.symbols() {
            let name = Name::from(symbol.name().map_err(invalid)?);
            functions
                .extend((symbol.kind() == SymbolKind::Text).then(|| (address_of(&symbol), name.clone())));
            symbols.extend(symbol.is_global().then(|| (name, address_of(&symbol))));
        }
        functions.sort_by_key(|(address, _)| *address);
        let [text, constants, variables, thread_data] = bytes;
        let (id, constant_size) = (IMAGES.fetch_add(1, Ordering::Relaxed), constants.len());
        Ok(Image {
            id,
            architecture,
            text,
            data: [constants, variables].concat(),
            constant_size,
            thread_data,
            symbols,
            imports,
            functions,
        })
    }

    pub fn data_start(&self) -> u64 {
        self.architecture.data_end() - self.data.len() as u64
    }

    /// All the text, cut where functions start: each piece's address, its bytes, and whether it is Thumb.
    pub fn pieces_of_code(&self) -> impl Iterator<Item = (u64, &[u8], bool)> {
        let start = self.architecture.text_start();
        let end = start + self.text.len() as u64;
        let inner =
            self.functions.iter().map(|(address, _)| *address).filter(move |it| (start..end).contains(it));
        let entries = std::iter::once(start).chain(inner.clone());
        entries.zip(inner.chain([end])).map(move |(entry, next)| {
            let (from, to) = (entry & !1, next & !1);
            (from, &self.text[(from - start) as usize..(to - start) as usize], entry & 1 == 1)
        })
    }

    /// Unicorn can't switch off the floating-point unit of AArch64, but there no data lies among the code.
    pub fn has_aarch64_float_code(&self) -> bool {
        let uses_vector_register = |&bytes: &[u8; 4]| u32::from_le_bytes(bytes) & 0x0c00_0000 == 0x0c00_0000;
        self.architecture == Architecture::AArch64 && self.text.as_chunks().0.iter().any(uses_vector_register)
    }

    /// An address of code, as a function and an offset.
    pub fn describe(&self, address: u64) -> String {
        let after = self.functions.partition_point(|(start, _)| start & !1 <= address);
        match self.functions[..after]
            .last()
            .filter(|_| address < self.architecture.text_start() + self.text.len() as u64)
        {
            Some((start, name)) => format!("{name}+{:#x}", address - (start & !1)),
            None => format!("{address:#x}"),
        }
    }
}
