//! The flags that choose what to run.

use std::path::Path;

use crate::model::case::{CaseFile, InputText};
use crate::sys::error::Result;

#[derive(Clone, clap::Args)]
pub(super) struct TrialFlags {
    /// The function to run
    #[arg(long, value_name = "NAME")]
    entry: Option<String>,
    /// Its arguments, such as 'i32 -7, i64 0xff, ptr @g'
    #[arg(long, value_name = "ARGS")]
    input: Option<String>,
}

impl TrialFlags {
    /// Reads a file, and lets the flags override its header.
    pub fn open(&self, path: &Path) -> Result<CaseFile> {
        CaseFile::open(path).map(|file| self.apply_to(file))
    }

    pub fn apply_to(&self, CaseFile { label, bytes, mut header }: CaseFile) -> CaseFile {
        if self.entry.is_some() && header.entry.is_some() && self.entry != header.entry {
            header.inputs.clear();
        }
        header.entry = self.entry.clone().or(header.entry);
        header.inputs = self
            .input
            .clone()
            .map_or(header.inputs, |text| vec![InputText { text, origin: "--input".to_owned() }]);
        CaseFile { label, bytes, header }
    }
}
