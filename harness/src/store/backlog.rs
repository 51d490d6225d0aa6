//! Failures that wait to be reduced. They are on disk, so that the next run takes over if this one dies.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use super::{Folder, LOCK};
use crate::model::blame::Culprit;
use crate::sys::error::{Error, Result};
use crate::sys::files;

pub(super) const UNREDUCED: &str = "unreduced";
/// The backlog of what a merge has brought in.
const MERGED: &str = "merged";

/// One run's own folder of failures. The lock on it ends with the process, and tells others to keep away.
pub(crate) struct Backlog {
    folder: Folder,
    path: PathBuf,
    _lock: File,
}

fn is_abandoned(backlog: &Path) -> bool {
    let lock = File::options().append(true).open(backlog.join(LOCK));
    !matches!(lock.map(|file| file.try_lock()), Ok(Err(TryLockError::WouldBlock)))
}

/// Removes a backlog if no case is left in it, and with the last one their parent.
fn tidy(backlog: &Path) {
    if files::list(backlog).is_ok_and(|cases| cases.is_empty()) {
        _ = std::fs::remove_dir_all(backlog);
        if let Some(parent) = backlog.parent() {
            _ = std::fs::remove_dir(parent);
        }
    }
}

impl Folder {
    pub fn start_backlog(&self) -> Result<Backlog> {
        // Until its own lock is taken, the new backlog would look abandoned.
        let _lock = self.lock()?;
        let parent = self.0.join(UNREDUCED);
        files::create_folder(&parent)?;
        let made = tempfile::Builder::new()
            .prefix("run-")
            .disable_cleanup(true)
            .make_in(&parent, |path| std::fs::create_dir(path))
            .map_err(Error::file(&parent))?;
        let path = parent.join(files::name_of(made.path()));
        let lock = File::create(path.join(LOCK)).map_err(Error::file(&path))?;
        _ = lock.lock();
        Ok(Backlog { folder: self.clone(), path, _lock: lock })
    }

    /// The failures that wait in this folder, whoever holds them.
    pub fn unreduced(&self) -> Result<Vec<PathBuf>> {
        let backlogs = files::list(&self.0.join(UNREDUCED))?;
        Ok(backlogs.iter().flat_map(|backlog| files::list(backlog).unwrap_or_default()).collect())
    }

    /// Leaves a copy of another folder's waiting failure for the next hunt in this one.
    pub fn take_unreduced(&self, case: &Path) -> Result<()> {
        let _lock = self.lock()?;
        let backlog = self.0.join(UNREDUCED).join(MERGED);
        files::create_folder(&backlog)?;
        files::store(&backlog.join(files::name_of(case)), files::read(case)?)
    }

    /// Drops the copies of failures that a hunt in another folder has since dealt with.
    pub fn forget_unreduced(&self, is_done: impl Fn(&str) -> bool) -> Result<()> {
        let _lock = self.lock()?;
        let backlog = self.0.join(UNREDUCED).join(MERGED);
        for case in files::list(&backlog)?.iter().filter(|case| is_done(&files::name_of(case))) {
            std::fs::remove_file(case).map_err(Error::file(case))?;
        }
        tidy(&backlog);
        Ok(())
    }
}

impl Backlog {
    /// Runs with one seed name their cases alike.
    fn free_path(&self, name: &str) -> PathBuf {
        let stem = name.trim_end_matches(".ll");
        let numbered = (2..).map(|number| format!("{stem}.{number}.ll"));
        let mut paths =
            std::iter::once(format!("{stem}.ll")).chain(numbered).map(|name| self.path.join(name));
        paths.find(|path| !path.exists()).expect("the names never run out")
    }

    /// If the case can't be written, the error quotes it.
    pub fn add(&self, culprit: Culprit, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.free_path(&format!("{culprit}-{name}"));
        match files::write(&path, text) {
            Ok(()) => Ok(path),
            Err(error) => Err(Error::input(format!("{error}\nThis failing case was not stored:\n{text}"))),
        }
    }

    pub fn count(&self) -> usize {
        files::list(&self.path).map_or(0, |cases| cases.len())
    }

    pub fn remove(&self, case: &Path) {
        _ = std::fs::remove_file(case);
    }

    /// Takes over what dead runs held against these culprits.
    pub fn adopt(&self, culprits: &[Culprit]) -> Result<Vec<PathBuf>> {
        let _lock = self.folder.lock()?;
        let mut adopted = Vec::new();
        let backlogs = files::list(&self.folder.0.join(UNREDUCED))?;
        for backlog in
            backlogs.iter().filter(|path| **path != self.path && path.is_dir() && is_abandoned(path))
        {
            for case in files::list(backlog)? {
                let name = files::name_of(&case);
                if culprits.iter().any(|culprit| name.starts_with(&format!("{culprit}-"))) {
                    let path = self.free_path(&name);
                    std::fs::rename(&case, &path).map_err(Error::file(&case))?;
                    adopted.push(path);
                }
            }
            tidy(backlog);
        }
        Ok(adopted)
    }
}

impl Drop for Backlog {
    fn drop(&mut self) {
        let _lock = self.folder.lock();
        tidy(&self.path);
    }
}
