//! The flags that say where a module goes, whether as text or as bitcode, and what goes with it.

use std::path::{Path, PathBuf};

use irhound_compiler::link::thin;
use irhound_ir::summary::ModuleSummary;
use irhound_ir::{BitcodeOptions, BitcodeWrapper, Module, Reader};

use crate::model::case::read_module_with;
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
    /// Keep the order of use lists in text
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    preserve_ll_uselistorder: Option<bool>,
    /// Keep the order of use lists in bitcode
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    preserve_bc_uselistorder: Option<bool>,
    /// Add a summary for ThinLTO to the bitcode
    #[arg(long, conflicts_with = "text")]
    module_summary: bool,
    /// Add the module's hash to the bitcode
    #[arg(long, conflicts_with = "text")]
    module_hash: bool,
    /// Write bitcode for ThinLTO, with a summary and a hash
    #[arg(long, conflicts_with = "text")]
    thinlto_bc: bool,
    /// Also write a minimized file, with only what a thin link needs
    #[arg(long, value_name = "FILE", requires = "thinlto_bc")]
    thin_link_bitcode_file: Option<PathBuf>,
    /// Old scripts for LLVM's tools pass this. It changes nothing
    #[arg(short = 'f', hide = true)]
    _force: bool,
}

impl Output {
    fn keeps_use_lists(&self) -> bool {
        let flag = if self.text { self.preserve_ll_uselistorder } else { self.preserve_bc_uselistorder };
        flag == Some(true)
    }

    /// Reads an input, with all of it that is to be written again.
    pub fn open(&self, path: &Path, triple: Option<&str>) -> Result<Module> {
        let reader = if self.keeps_use_lists() { Reader::new().with_use_list_order() } else { Reader::new() };
        read_module_with(&reader, &files::label(path), &files::read(path)?, triple)
    }

    pub fn write(&self, mut module: Module, optimization_level: u32) -> Result<()> {
        let path = &self.path;
        if self.text {
            let text = if self.keeps_use_lists() {
                module.display_with_use_list_order()
            } else {
                module.to_string()
            };
            return files::write(path, text);
        }
        if files::is_terminal(path) {
            return Err(Error::input("bitcode is not written to a terminal; give -S for text, or -o FILE"));
        }
        let summary =
            (self.module_summary || self.thinlto_bc).then(|| summarize(&mut module, &files::label(path)));
        let mut options = BitcodeOptions::default();
        options.use_list_order = self.keeps_use_lists();
        options.summary = summary.as_ref();
        options.hash = self.module_hash || self.thinlto_bc;
        let bitcode = module.to_bitcode_with(options).map_err(Error::input)?;
        if let Some(minimized) = &self.thin_link_bitcode_file {
            let hashed = ModuleSummary::from_bitcode(&bitcode).map_err(Error::input)?.unwrap_or_default();
            files::write(minimized, module.to_thin_link_bitcode(&hashed).map_err(Error::input)?)?;
        }
        match self.wrap_bitcode {
            Some(target_api) => {
                files::write(path, BitcodeWrapper { target_api, optimization_level }.wrap(&bitcode))
            }
            None => files::write(path, bitcode),
        }
    }
}

/// The GUID of a local symbol comes from its name and its source file, so both are made up where they are missing.
pub(super) fn summarize(module: &mut Module, file: &str) -> ModuleSummary {
    module.source_filename.get_or_insert_with(|| file.into());
    thin::name_anonymous_globals(module);
    thin::summarize(module)
}
