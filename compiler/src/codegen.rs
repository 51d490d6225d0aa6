//! The back ends: from a module to an ELF object or assembly text, for AArch64 and ARMv7.
//!
//! ```
//! use irhound_compiler::codegen::{FileType, Options, Target};
//!
//! let module = irhound_ir::parse("define i32 @next(i32 %x) {\n  %y = add i32 %x, 1\n  ret i32 %y\n}")?;
//! let mut options = Options::default();
//! options.file_type = FileType::Assembly;
//! let text = Target::from_triple("aarch64-linux-gnu")?.compile(&module, &options)?;
//! assert!(String::from_utf8(text)?.contains("add w0, w0, #1"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod aarch64;
mod abi;
mod armv7;
mod assembly;
mod data;
mod dwarf;
mod elf;
mod error;
mod image;
mod instruction;
mod lir;
mod lower;
mod machine;
mod options;
mod symbols;
mod target;

use irhound_ir::Module;

pub use error::Error;
#[doc(hidden)]
pub use options::Stress;
pub use options::{CodeModel, FileType, Options, Relocation};
pub use target::Target;

use image::Image;
use machine::BackEnd;

impl Target {
    /// Compiles a valid module. Its triple is not looked at.
    pub fn compile(self, module: &Module, options: &Options) -> Result<Vec<u8>, Error> {
        match self {
            Self::AArch64 => self.compile_as::<aarch64::AArch64>(module, options),
            Self::ArmV7 => self.compile_as::<armv7::ArmV7>(module, options),
        }
    }

    fn compile_as<T: BackEnd>(self, module: &Module, options: &Options) -> Result<Vec<u8>, Error> {
        let image = Image::build::<T>(self, module, options)?;
        let internal = |error: &dyn std::fmt::Display| Error::Internal(error.to_string());
        let unit = dwarf::Unit::of(self, module, &image).map_err(|error| internal(&error))?;
        if options.file_type == FileType::Assembly {
            return Ok(assembly::text(self, &image, unit.as_ref()).to_string().into_bytes());
        }
        let frames = dwarf::frames::section(self, &image).map_err(|error| internal(&error))?;
        let debug: Vec<_> = frames.iter().chain(unit.iter().flat_map(|unit| &unit.sections)).collect();
        elf::write(self, &image, &debug).map_err(|error| internal(&error))
    }
}
