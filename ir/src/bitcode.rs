//! LLVM's bitcode. `stream` turns bits into a tree of records and back; `codes` and `debug_nodes` state what
//! the numbers in them mean, once for both directions.

mod codes;
mod debug_nodes;
mod dwarf_names;
mod read;
mod stream;
mod summary;
mod write;

pub(crate) use debug_nodes::holds_any_metadata;
pub(crate) use read::disassemble;
pub(crate) use write::is_packed_data;

use crate::Module;
use crate::summary::ModuleSummary;

const MAGIC: [u8; 4] = *b"BC\xC0\xDE";
const WRAPPER_MAGIC: [u8; 4] = 0x0B17_C0DE_u32.to_le_bytes();
/// Ends the name of the producer in a file that only stands in for a module.
const THIN_LINK_MARK: &str = ".thin_link";

/// Why bytes can't be read as bitcode, or a module can't be written as bitcode.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct BitcodeError(Box<str>);

type Result<T> = std::result::Result<T, BitcodeError>;

impl BitcodeError {
    fn new(message: impl std::fmt::Display) -> BitcodeError {
        BitcodeError(message.to_string().into())
    }

    fn damaged(how: impl std::fmt::Display) -> BitcodeError {
        BitcodeError::new(format_args!("the bitcode is damaged: {how}"))
    }
}

/// Whether these bytes begin as bitcode does, with or without a wrapper header.
pub fn is_bitcode(bytes: &[u8]) -> bool {
    bytes.starts_with(&MAGIC) || bytes.starts_with(&WRAPPER_MAGIC)
}

/// The header that Android's RenderScript tools put before bitcode. LLVM skips it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BitcodeWrapper {
    /// The API level that the code is for.
    pub target_api: u32,
    /// The level at which it is to be optimized.
    pub optimization_level: u32,
}

impl BitcodeWrapper {
    /// The header, followed by `bitcode`.
    pub fn wrap(self, bitcode: &[u8]) -> Vec<u8> {
        const HEADER_BYTES: u32 = 44;
        const COMPILER_VERSION: u32 = 2200;
        let four_bytes_tagged = |tag: u32| 4 << 16 | tag;
        let place = [u32::from_le_bytes(WRAPPER_MAGIC), 0, HEADER_BYTES, bitcode.len() as u32];
        let versions = [0, self.target_api, 0];
        let tagged =
            [four_bytes_tagged(0x4001), COMPILER_VERSION, four_bytes_tagged(0x4002), self.optimization_level];
        let header = place.into_iter().chain(versions).chain(tagged).flat_map(u32::to_le_bytes);
        header.chain(bitcode.iter().copied()).collect()
    }
}

/// The bitcode inside a wrapper; any other bytes themselves.
fn unwrapped(bytes: &[u8]) -> Result<&[u8]> {
    if !bytes.starts_with(&WRAPPER_MAGIC) {
        return Ok(bytes);
    }
    let word = |index: usize| Some(u32::from_le_bytes(*bytes.get(4 * index..)?.first_chunk()?) as usize);
    let inside = || bytes.get(word(2)?..)?.get(..word(3)?);
    inside().ok_or_else(|| BitcodeError::damaged("its wrapper points outside the file"))
}

/// What [`Module::to_bitcode_with`] writes besides the module.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct BitcodeOptions<'a> {
    /// The order of its use lists.
    pub use_list_order: bool,
    /// Its summary for ThinLTO.
    pub summary: Option<&'a ModuleSummary>,
    /// A hash of all that is written.
    pub hash: bool,
}

impl Module {
    /// The module as bitcode for LLVM 22. Older versions read it as far as they would read its text,
    /// except that variable locations are always written as records, which need LLVM 19.
    ///
    /// ```
    /// let module = irhound_ir::parse("define i8 @f(i8 %x) {\n  ret i8 %x\n}")?;
    /// assert_eq!(irhound_ir::parse(module.to_bitcode()?)?.to_string(), module.to_string());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the module fails the verifier, or has debug information with a field or word that LLVM 22 lacks.
    pub fn to_bitcode(&self) -> std::result::Result<Vec<u8>, BitcodeError> {
        self.to_bitcode_with(BitcodeOptions::default())
    }

    /// [`Module::to_bitcode`] with options.
    ///
    /// # Errors
    /// Also if the summary describes a symbol that the module lacks.
    pub fn to_bitcode_with(&self, options: BitcodeOptions) -> std::result::Result<Vec<u8>, BitcodeError> {
        self.verify().map_err(BitcodeError::new)?;
        let mut file = write::file(self, options)?;
        if options.hash {
            file.add_hash(file.hash());
        }
        Ok(file.encode(""))
    }

    /// A small stand-in for the module's bitcode in a thin link: its symbols, with this summary and its hash.
    ///
    /// # Errors
    /// As for [`Module::to_bitcode_with`].
    pub fn to_thin_link_bitcode(
        &self,
        summary: &ModuleSummary,
    ) -> std::result::Result<Vec<u8>, BitcodeError> {
        let options = BitcodeOptions { summary: Some(summary), ..BitcodeOptions::default() };
        let mut file = write::file(&summary::skeleton(self), options)?;
        if let Some(hash) = summary.hash {
            file.add_hash(hash);
        }
        Ok(file.encode(THIN_LINK_MARK))
    }
}
