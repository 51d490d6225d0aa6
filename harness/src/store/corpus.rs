//! A folder of the cases that reached something new. Each is a case file that is named after its contents and
//! written whole or not at all, so any number of hunts can share a folder, and copying files merges two.

use std::fs::File;
use std::hash::BuildHasher;
use std::io::Write;
use std::path::{Path, PathBuf};

use foldhash::quality::FixedState;
use rustc_hash::FxHashSet;

use crate::model::point::Feedback;
use crate::sys::error::{Error, Result};
use crate::sys::files;

/// Its name in a findings folder. The hunts of a campaign may lie beside it, and none can have this name.
pub(super) const IN_FINDINGS: &str = "_corpus";
/// Lists the cases that the latest hunt has pruned, so that a merge doesn't bring them back.
const PRUNED: &str = "pruned.txt";

#[derive(Clone, Debug)]
pub(crate) struct CorpusFolder(pub PathBuf);

impl CorpusFolder {
    /// Gives the cases for a new hunt. Makes the folder if need be.
    pub fn open(&self) -> Result<Vec<PathBuf>> {
        files::create_folder(&self.0)?;
        files::write(&self.0.join(PRUNED), "")?;
        files::ir_files_under(&self.0)
    }

    /// Takes in the cases of other folders, and drops those that their hunts have pruned.
    pub fn merge(&self, others: &[CorpusFolder]) -> Result<()> {
        let others: Vec<_> = others.iter().filter(|other| other.0.is_dir()).collect();
        let mut pruned = String::new();
        for other in &others {
            pruned += &files::read_optional(&other.0.join(PRUNED))?.unwrap_or_default();
            for path in files::ir_files_under(&other.0)? {
                let copy = self.0.join(path.strip_prefix(&other.0).unwrap_or(&path));
                if !copy.exists() {
                    files::create_folder(copy.parent().unwrap_or(&self.0))?;
                    files::write(&copy, files::read(&path)?)?;
                }
            }
        }
        let pruned: FxHashSet<_> = pruned.lines().map(|name| self.0.join(name)).collect();
        if !pruned.is_empty() {
            for path in files::ir_files_under(&self.0)?.iter().filter(|path| pruned.contains(*path)) {
                std::fs::remove_file(path).map_err(Error::file(path))?;
            }
        }
        Ok(())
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
        let list = self.0.join(PRUNED);
        let line = format!("{}\n", path.strip_prefix(&self.0).unwrap_or(&path).display());
        let noted = File::options()
            .append(true)
            .create(true)
            .open(&list)
            .and_then(|mut it| it.write_all(line.as_bytes()));
        noted.map_err(Error::file(&list))?;
        match std::fs::remove_file(&path) {
            // Another shard may have been quicker.
            Err(error) if error.kind() != std::io::ErrorKind::NotFound => Err(Error::file(&path)(error)),
            _ => Ok(true),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_merge_takes_what_shards_found_and_drops_what_one_pruned() {
        let scratch = files::temporary_folder().unwrap();
        let [memory, first, second] =
            ["memory", "0", "1"].map(|name| CorpusFolder(scratch.path().join(name)));
        for (folder, own) in [(&memory, "; old"), (&first, "; a"), (&second, "; b")] {
            folder.open().unwrap();
            folder.add("; needless", Feedback::Blocks).unwrap();
            folder.add(own, Feedback::Blocks).unwrap();
        }
        assert!(!first.remove("; needless", Feedback::Rewrites).unwrap());
        assert!(first.remove("; needless", Feedback::Blocks).unwrap());
        memory.merge(&[first, second]).unwrap();
        let mut texts: Vec<_> =
            memory.open().unwrap().iter().map(|it| std::fs::read_to_string(it).unwrap()).collect();
        texts.sort();
        assert_eq!(texts, ["; a", "; b", "; old"]);
    }
}
