//! Lays out the sections and symbols of an object.

use std::sync::atomic::{AtomicU64, Ordering};

use irhound_ir::{Module, Name};
use object::elf::{SHF_ALLOC, SHF_EXECINSTR, SHF_TLS, SHF_WRITE};
use object::{
    Object, ObjectSection, ObjectSymbol, RelocationFlags, RelocationTarget, SectionFlags, SymbolKind,
};
use rustc_hash::FxHashMap;

use super::relocate::{Relocation, needs_table_entry};
use super::{Architecture, LoadError};
use crate::program::external_contents;
use crate::value::shape::Shapes;

pub(super) const PAGE: u64 = 4096;
/// The most code, which keeps every branch within reach of every import.
pub(super) const MOST_TEXT: u64 = 15 << 20;
const MOST_DATA: u64 = 128 << 20;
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
}

/// A position in a segment, before the segments have addresses.
type Spot = (Segment, usize);

struct Segments {
    bytes: [Vec<u8>; 3],
    data_align: u64,
}

impl Segments {
    fn place(&mut self, segment: Segment, contents: &[u8], size: u64, align: u64) -> Result<Spot, LoadError> {
        let (bytes, align) = (&mut self.bytes[segment as usize], align.max(1));
        let most = if segment == Segment::Text { MOST_TEXT } else { MOST_DATA / 2 };
        if !align.is_power_of_two()
            || align > 1 << 20
            || size > most
            || bytes.len() as u64 + align + size > most
        {
            return Err(LoadError::Unsupported("a section this large, or this strictly aligned".into()));
        }
        let start = bytes.len().next_multiple_of(align as usize);
        bytes.resize(start, 0);
        bytes.extend(contents);
        bytes.resize(start + size as usize, 0);
        if segment != Segment::Text {
            self.data_align = self.data_align.max(align);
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
        _ if flags.contains(SHF_TLS) => return Err(LoadError::Unsupported("thread-local variables".into())),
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
    Variable(Vec<u8>, u64),
    /// Absent, or only mentioned for the linker's sake.
    Null,
}

fn classify(module: &Module, name: &str, is_weak: bool) -> Result<Undefined, LoadError> {
    let global = module.lookup(name).map(|id| &module[id]);
    Ok(match global.and_then(|global| global.as_variable()) {
        _ if is_weak || name.is_empty() || name == "_GLOBAL_OFFSET_TABLE_" => Undefined::Null,
        Some(variable) => {
            let size = if variable.ty.is_sized() { module.layout.alloc_size(variable.ty) } else { 0 };
            if size > MOST_DATA {
                return Err(LoadError::Unsupported(format!("the size of @{name}")));
            }
            let align = global.and_then(|global| global.align).map_or(16, |align| align.bytes());
            Undefined::Variable(
                external_contents(Shapes::new(&module.layout), name, variable.ty, size),
                align,
            )
        }
        None if name == "__stack_chk_guard" => Undefined::Variable(b"\0canary!".to_vec(), 8),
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
        let mut segments =
            Segments { bytes: [architecture.gate().to_vec(), Vec::new(), Vec::new()], data_align: 16 };
        let (mut imports, mut symbol_spots, mut section_spots) =
            (Vec::new(), FxHashMap::default(), FxHashMap::default());
        for symbol in file.symbols().filter(|symbol| symbol.is_undefined() || symbol.is_common()) {
            let name = symbol.name().map_err(invalid)?;
            let spot = match classify(module, name, symbol.is_weak())? {
                // A common symbol's value, which the reader hides, is its alignment.
                _ if symbol.is_common() => segments.place(Segment::Variables, &[], symbol.size(), 256)?,
                Undefined::Null => continue,
                Undefined::Variable(contents, align) => {
                    segments.place(Segment::Variables, &contents, contents.len() as u64, align)?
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
                    && needs_table_entry(architecture, r_type)
                    && !table.contains_key(&(symbol, relocation.addend()))
                {
                    table.insert(
                        (symbol, relocation.addend()),
                        segments.place(Segment::Constants, &[], 8, 8)?,
                    );
                }
            }
        }

        let Segments { mut bytes, data_align } = segments;
        for data in &mut bytes[1..] {
            data.resize(data.len().next_multiple_of(data_align as usize), 0);
        }
        let variables = architecture.data_end() - bytes[2].len() as u64;
        let starts = [architecture.text_start(), variables - bytes[1].len() as u64, variables];
        let address = |(segment, offset): Spot| starts[segment as usize] + offset as u64;
        let address_of = |symbol: &object::Symbol| match symbol
            .section_index()
            .and_then(|index| section_spots.get(&index))
        {
            Some(&spot) => address(spot).wrapping_add(symbol.address()),
            None if symbol.name() == Ok("_GLOBAL_OFFSET_TABLE_") => address(table_start),
            None => symbol_spots.get(&symbol.index()).map_or(symbol.address(), |&spot| address(spot)),
        };
        for (&(symbol, addend), &(_, offset)) in &table {
            let value =
                address_of(&file.symbol_by_index(symbol).map_err(invalid)?).wrapping_add_signed(addend);
            bytes[Segment::Constants as usize][offset..offset + 8].copy_from_slice(&value.to_le_bytes());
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
                let relocation = Relocation {
                    kind: r_type,
                    place: address((segment, start)).wrapping_add(offset),
                    symbol: address_of(&symbol),
                    addend: relocation.addend(),
                    is_import: symbol_spots.get(&index).is_some_and(|(segment, _)| *segment == Segment::Text),
                    is_function: symbol.kind() == SymbolKind::Text,
                    table_entry: table.get(&(index, relocation.addend())).map_or(0, |&spot| address(spot)),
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
        let [text, constants, variables] = bytes;
        let (id, constant_size) = (IMAGES.fetch_add(1, Ordering::Relaxed), constants.len());
        Ok(Image {
            id,
            architecture,
            text,
            data: [constants, variables].concat(),
            constant_size,
            symbols,
            imports,
            functions,
        })
    }

    pub fn data_start(&self) -> u64 {
        self.architecture.data_end() - self.data.len() as u64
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
