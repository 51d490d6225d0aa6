//! Provides what an object uses and doesn't define.

use std::ops::Range;

use irhound_ir::{Global, Module, Name, Type};
use object::{Object, ObjectSymbol, SymbolIndex, SymbolKind};
use rustc_hash::FxHashMap;

use super::segments::{Segment, Segments, Spot};
use super::{TABLE_SYMBOL, invalid};
use crate::libc::cxx::data::{Datum, DatumNature, datum, needed_by};
use crate::loaded::{external_contents, variable_size};
use crate::machine::addresses::{GATE_SIZE, MOST_DATA, PAGE};
use crate::machine::image::LoadError;
use crate::value::shape::Shapes;

/// Gives the code of the gate at an address.
type Gate<'a> = &'a dyn Fn(u64) -> [u8; GATE_SIZE as usize];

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
        _ if is_weak || name.is_empty() || name == TABLE_SYMBOL => Undefined::Null,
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

#[derive(Default)]
pub(super) struct Externals {
    pub spots: FxHashMap<SymbolIndex, Spot>,
    /// The function behind each gate after the first.
    pub imports: Vec<Name>,
    /// The objects of the C++ library, and the functions that they point to.
    library: Vec<(Name, Spot, Datum)>,
}

fn place_gate(segments: &mut Segments, gate: Gate) -> Result<Spot, LoadError> {
    let spot = segments.place(Segment::Text, &[], GATE_SIZE, GATE_SIZE)?;
    let code = gate(segments.address(spot));
    segments.bytes_from(spot).copy_from_slice(&code);
    Ok(spot)
}

impl Externals {
    /// The gates come first in the text.
    pub fn place(
        segments: &mut Segments,
        file: &object::File,
        module: &Module,
        gate: Gate,
    ) -> Result<Externals, LoadError> {
        let mut externals = Externals::default();
        place_gate(segments, gate)?;
        for symbol in file.symbols().filter(|symbol| symbol.is_undefined() || symbol.is_common()) {
            let name = symbol.name().map_err(invalid)?;
            for needed in needed_by(name) {
                externals.place_from_library(segments, &needed, gate)?;
            }
            let spot = match classify(module, &symbol)? {
                // A common symbol's value, which the reader hides, is its alignment.
                _ if symbol.is_common() => segments.place(Segment::Variables, &[], symbol.size(), 256)?,
                Undefined::Null => continue,
                Undefined::Variable(segment, contents, align) => {
                    match externals.place_from_library(segments, name, gate)? {
                        Some(spot) => spot,
                        None => segments.place(segment, &contents, contents.len() as u64, align)?,
                    }
                }
                Undefined::Function => externals.import(segments, name, gate)?,
            };
            externals.spots.insert(symbol.index(), spot);
        }
        Ok(externals)
    }

    fn import(&mut self, segments: &mut Segments, name: &str, gate: Gate) -> Result<Spot, LoadError> {
        self.imports.push(name.into());
        place_gate(segments, gate)
    }

    fn library_spot(&self, name: &str) -> Option<Spot> {
        self.library.iter().find(|(own, ..)| own == name).map(|(_, spot, _)| *spot)
    }

    fn place_from_library(
        &mut self,
        segments: &mut Segments,
        name: &str,
        gate: Gate,
    ) -> Result<Option<Spot>, LoadError> {
        const ALIGN: u64 = 16;
        if let Some(spot) = self.library_spot(name) {
            return Ok(Some(spot));
        }
        let Some(datum) = datum(name, segments.word_size as u32 * 8) else { return Ok(None) };
        let size = datum.bytes.len() as u64;
        let spot = match datum.nature {
            DatumNature::Function => self.import(segments, name, gate)?,
            DatumNature::Constant => segments.place(Segment::Constants, &datum.bytes, size, ALIGN)?,
            DatumNature::Variable => segments.place(Segment::Variables, &datum.bytes, size, ALIGN)?,
        };
        let mentioned: Vec<_> = datum.pointers.iter().map(|pointer| pointer.symbol.clone()).collect();
        self.library.push((name.into(), spot, datum));
        for symbol in mentioned {
            self.place_from_library(segments, &symbol, gate)?;
        }
        Ok(Some(spot))
    }

    /// Fills in the pointers between the library's objects, and tells where each is.
    pub fn link_library(&self, segments: &mut Segments) -> Vec<(Range<u64>, Name)> {
        let mut objects = Vec::new();
        for (name, (segment, offset), datum) in &self.library {
            for pointer in &datum.pointers {
                let base = self.library_spot(&pointer.symbol).map_or(0, |spot| segments.address(spot));
                segments.put_words((*segment, offset + pointer.place), &[base + pointer.offset as u64]);
            }
            let start = segments.address((*segment, *offset));
            objects.push((start..start + datum.bytes.len() as u64, name.clone()));
        }
        objects
    }
}
