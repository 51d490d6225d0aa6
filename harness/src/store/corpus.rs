//! A folder of the cases that reached something new. Each is a case file that is named after its contents and
//! written whole or not at all, so any number of hunts can share a folder, and copying files merges two.

use std::hash::BuildHasher;
use std::path::{Path, PathBuf};

use foldhash::quality::FixedState;

use crate::model::point::Feedback;
use crate::sys::error::{Error, Result};
use crate::sys::files;

#[derive(Clone, Debug)]
pub(crate) struct CorpusFolder(pub PathBuf);

impl CorpusFolder {
    /// Makes the folder if need be.
    pub fn files(&self) -> Result<Vec<PathBuf>> {
        files::create_folder(&self.0)?;
        files::ir_files_under(&self.0)
    }

    /// What is needless by one measure may not be by another, so each has a folder of its own.
    fn path_of(&self, text: &str, feedback: Feedback) -> PathBuf {
        self.0.join(feedback.unit()).join(format!("{:016x}.ll", FixedState::default().hash_one(text)))
    }

    pub fn add(&self, text: &str, feedback: Feedback) -> Result<()> {
        let path = self.path_of(text, feedback);
        if path.exists() {
            return Ok(());
        }
        files::create_folder(path.parent().unwrap_or(Path::new(".")))?;
        files::write(&path, text)
    }

    /// Tells whether the case was here. A file that a user has put here or changed is never removed.
    pub fn remove(&self, text: &str, feedback: Feedback) -> Result<bool> {
        let path = self.path_of(text, feedback);
        if files::read_optional(&path)?.is_none_or(|stored| stored != text) {
            return Ok(false);
        }
        match std::fs::remove_file(&path) {
            // Another shard may have been quicker.
            Err(error) if error.kind() != std::io::ErrorKind::NotFound => Err(Error::file(&path)(error)),
            _ => Ok(true),
        }
    }
}
