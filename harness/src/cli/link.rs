use std::path::PathBuf;

use super::Exit;
use crate::sys::error::{Error, Result};
use crate::sys::files;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The modules to merge, as text or bitcode
    #[arg(default_value = "-")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    output: super::output::Output,
}

impl Arguments {
    pub fn run(self) -> Result<Exit> {
        let labels: Vec<_> = self.files.iter().map(|path| files::label(path)).collect();
        let inputs = labels
            .iter()
            .zip(&self.files)
            .map(|(label, path)| Ok((label.as_str(), self.output.open(path, None)?)));
        let linked =
            irhound_compiler::link::link(inputs.collect::<Result<Vec<_>>>()?).map_err(Error::input)?;
        for warning in &linked.warnings {
            crate::sys::files::complain(format_args!("warning: {warning}"));
        }
        linked
            .module
            .verify()
            .map_err(|error| Error::input(format!("the modules don't fit together: {error}")))?;
        self.output.write(linked.module, 0)?;
        Ok(Exit::Fine)
    }
}
