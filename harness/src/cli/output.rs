//! The flags that say where a module goes, and whether as text or as bitcode.

use std::path::PathBuf;

use irhound_ir::{BitcodeWrapper, Module};

use crate::sys::error::{Error, Result};
use crate::sys::files;

#[derive(clap::Args)]
pub(super) struct Output {
    /// Where the result goes
    #[arg(short = 'o', value_name = "OUT", default_value = "-")]
    pub path: PathBuf,
    /// Write text instead of bitcode
    #[arg(short = 'S')]
    text: bool,
    /// Put a wrapper header before the bitcode, with this target API and the optimization level
    #[arg(long, value_name = "API", conflicts_with = "text")]
    wrap_bitcode: Option<u32>,
    /// Old scripts for LLVM's tools pass this. It changes nothing
    #[arg(short = 'f', hide = true)]
    _force: bool,
}

impl Output {
    pub fn write(&self, module: &Module, optimization_level: u32) -> Result<()> {
        let path = &self.path;
        if self.text {
            return files::write(path, module.to_string());
        }
        if files::is_terminal(path) {
            return Err(Error::input("bitcode is not written to a terminal; give -S for text, or -o FILE"));
        }
        let bitcode = module.to_bitcode().map_err(Error::input)?;
        match self.wrap_bitcode {
            Some(target_api) => {
                files::write(path, BitcodeWrapper { target_api, optimization_level }.wrap(&bitcode))
            }
            None => files::write(path, bitcode),
        }
    }
}
