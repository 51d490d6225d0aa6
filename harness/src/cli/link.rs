use std::path::PathBuf;

use super::Status;
use crate::case::read_module;
use crate::error::{Error, Result};
use crate::files;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The modules to merge, as text or bitcode
    #[arg(default_value = "-")]
    files: Vec<PathBuf>,
    /// Where the result goes
    #[arg(short, value_name = "OUT", default_value = "-")]
    output: PathBuf,
    #[command(flatten)]
    format: super::output::Format,
}

impl Arguments {
    pub fn run(self) -> Result<Status> {
        let labels: Vec<_> = self.files.iter().map(|path| files::label(path)).collect();
        let inputs = labels
            .iter()
            .zip(&self.files)
            .map(|(label, path)| Ok((label.as_str(), read_module(label, &files::read(path)?, None)?)));
        let linked =
            irhound_compiler::link::link(inputs.collect::<Result<Vec<_>>>()?).map_err(Error::input)?;
        linked.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
        linked
            .module
            .verify()
            .map_err(|error| Error::input(format!("the modules don't fit together: {error}")))?;
        self.format.write(&linked.module, &self.output, 0)?;
        Ok(Status::Fine)
    }
}
