//! An object, laid out in memory.

use std::ops::Range;

use irhound_ir::Name;
use rustc_hash::FxHashMap;

use super::abi::FloatConvention;
use super::addresses::{Addresses, PAGE};

/// Why an object can't be loaded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// No linker would take it either, so its compiler is at fault.
    #[error("invalid object file: {0}")]
    Invalid(String),
    /// It needs something that the loader lacks.
    #[error("unsupported in an object file: {0}")]
    Unsupported(String),
}

pub(super) struct Image {
    /// Tells an executor whether it holds this image already.
    pub id: u64,
    pub addresses: Addresses,
    pub floats: FloatConvention,
    /// The gates, then the code.
    pub text: Vec<u8>,
    /// Constants, then variables.
    pub data: Vec<u8>,
    pub constant_size: usize,
    /// The thread-local variables of the only thread.
    pub thread_data: Vec<u8>,
    /// The contents of `.eh_frame`, or of `.ARM.exidx`.
    pub unwind_tables: Vec<u8>,
    /// The addresses of symbols that other objects could name. A Thumb function's is odd.
    pub symbols: FxHashMap<Name, u64>,
    /// The objects of the C++ library that the loader has provided.
    pub library: Vec<(Range<u64>, Name)>,
    /// The function behind each gate after the first.
    pub imports: Vec<Name>,
    /// The address and name of each function, by address.
    pub functions: Vec<(u64, Name)>,
    /// These run in order, and the destructors in reverse.
    pub constructors: Vec<u64>,
    pub destructors: Vec<u64>,
    /// 1 if the lowest bit of a function's address chooses an instruction set, and 0 otherwise.
    pub mode_bit: u64,
}

impl Image {
    pub fn text_range(&self) -> Range<u64> {
        self.addresses.text_start..self.addresses.text_start + self.text.len() as u64
    }

    pub fn data_start(&self) -> u64 {
        self.addresses.data_end() - self.data.len() as u64
    }

    /// The whole pages that hold the data.
    pub fn data_pages(&self) -> Range<u64> {
        let end = self.addresses.data_end();
        end - (self.data.len() as u64).max(1).next_multiple_of(PAGE)..end
    }

    /// The text from this address on.
    pub fn code_at(&self, address: u64) -> &[u8] {
        let offset = address.wrapping_sub(self.addresses.text_start);
        usize::try_from(offset).ok().and_then(|offset| self.text.get(offset..)).unwrap_or_default()
    }

    /// All the text, cut where functions start: each piece's address, its bytes, and whether it is Thumb.
    pub fn pieces_of_code(&self) -> impl Iterator<Item = (u64, &[u8], bool)> {
        let Range { start, end } = self.text_range();
        let inner =
            self.functions.iter().map(|(address, _)| *address).filter(move |it| (start..end).contains(it));
        let entries = std::iter::once(start).chain(inner.clone());
        entries.zip(inner.chain([end])).map(move |(entry, next)| {
            let (from, to) = (entry & !self.mode_bit, next & !self.mode_bit);
            (from, &self.text[(from - start) as usize..(to - start) as usize], entry & self.mode_bit != 0)
        })
    }

    /// The start and the name of the function at an address.
    pub fn function_at(&self, address: u64) -> Option<(u64, &Name)> {
        let after = self.functions.partition_point(|(start, _)| start & !self.mode_bit <= address);
        let (start, name) = self.functions[..after].last().filter(|_| address < self.text_range().end)?;
        Some((start & !self.mode_bit, name))
    }

    /// An address of code, as a function and an offset.
    pub fn describe(&self, address: u64) -> String {
        match self.function_at(address) {
            Some((start, name)) => format!("{name}+{:#x}", address - start),
            None => format!("{address:#x}"),
        }
    }
}
