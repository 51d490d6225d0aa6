//! Failures that wait to be reduced. They are on disk, so that the next run takes over if this one dies.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use super::{Culprit, Folder, LOCK};
use crate::sys::error::{Error, Result};
use crate::sys::files;

pub(super) const UNREDUCED: &str = "unreduced";
/// The holding of what a merge has brought in.
const MERGED: &str = "merged";

/// One run's own folder of failures. The lock on it ends with the process, and tells others to keep away.
pub(crate) struct Holding {
    folder: Folder,
    path: PathBuf,
    _lock: File,
}

fn is_abandoned(holding: &Path) -> bool {
    let lock = File::options().append(true).open(holding.join(LOCK));
    !matches!(lock.map(|file| file.try_lock()), Ok(Err(TryLockError::WouldBlock)))
}

/// Removes a holding if no case is left in it, and with the last one their parent.
fn tidy(holding: &Path) {
    if files::list(holding).is_ok_and(|cases| cases.is_empty()) {
        _ = std::fs::remove_dir_all(holding);
        _ = holding.parent().map(std::fs::remove_dir);
    }
}

impl Folder {
    pub fn start_holding(&self) -> Result<Holding> {
        // Until its own lock is taken, the new holding would look abandoned.
        let (_lock, parent) = (self.lock()?, self.0.join(UNREDUCED));
        files::create_folder(&parent)?;
        let made = tempfile::Builder::new()
            .prefix("run-")
            .disable_cleanup(true)
            .make_in(&parent, |path| std::fs::create_dir(path))
            .map_err(Error::file(&parent))?;
        let path = parent.join(files::name_of(made.path()));
        let lock = File::create(path.join(LOCK)).map_err(Error::file(&path))?;
        _ = lock.lock();
        Ok(Holding { folder: self.clone(), path, _lock: lock })
    }

    /// The failures that wait in this folder, whoever holds them.
    pub fn unreduced(&self) -> Result<Vec<PathBuf>> {
        let holdings = files::list(&self.0.join(UNREDUCED))?;
        Ok(holdings.iter().flat_map(|holding| files::list(holding).unwrap_or_default()).collect())
    }

    /// Leaves a copy of another folder's waiting failure for the next hunt in this one.
    pub fn take_unreduced(&self, case: &Path) -> Result<()> {
        let (_lock, holding) = (self.lock()?, self.0.join(UNREDUCED).join(MERGED));
        files::create_folder(&holding)?;
        files::store(&holding.join(files::name_of(case)), files::read(case)?)
    }

    /// Drops the copies of failures that a hunt in another folder has since dealt with.
    pub fn forget_unreduced(&self, is_done: impl Fn(&str) -> bool) -> Result<()> {
        let (_lock, holding) = (self.lock()?, self.0.join(UNREDUCED).join(MERGED));
        for case in files::list(&holding)?.iter().filter(|case| is_done(&files::name_of(case))) {
            std::fs::remove_file(case).map_err(Error::file(case))?;
        }
        tidy(&holding);
        Ok(())
    }
}

impl Holding {
    /// Runs with one seed name their cases alike.
    fn free_path(&self, name: &str) -> PathBuf {
        let stem = name.trim_end_matches(".ll");
        let numbered = (2..).map(|number| format!("{stem}.{number}.ll"));
        let mut paths =
            std::iter::once(format!("{stem}.ll")).chain(numbered).map(|name| self.path.join(name));
        paths.find(|path| !path.exists()).expect("the names never run out")
    }

    /// If the case can't be written, the error quotes it.
    pub fn hold(&self, culprit: Culprit, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.free_path(&format!("{culprit}-{name}"));
        match files::write(&path, text) {
            Ok(()) => Ok(path),
            Err(error) => Err(Error::input(format!("{error}\nThis failing case was not stored:\n{text}"))),
        }
    }

    pub fn count(&self) -> usize {
        files::list(&self.path).map_or(0, |cases| cases.len())
    }

    pub fn release(&self, held: &Path) {
        _ = std::fs::remove_file(held);
    }

    /// Takes over what dead runs held against these culprits.
    pub fn adopt(&self, culprits: &[Culprit]) -> Result<Vec<PathBuf>> {
        let (_lock, mut adopted) = (self.folder.lock()?, Vec::new());
        let holdings = files::list(&self.folder.0.join(UNREDUCED))?;
        for holding in
            holdings.iter().filter(|path| **path != self.path && path.is_dir() && is_abandoned(path))
        {
            for case in files::list(holding)? {
                let name = files::name_of(&case);
                if culprits.iter().any(|culprit| name.starts_with(&format!("{culprit}-"))) {
                    let path = self.free_path(&name);
                    std::fs::rename(&case, &path).map_err(Error::file(&case))?;
                    adopted.push(path);
                }
            }
            tidy(holding);
        }
        Ok(adopted)
    }
}

impl Drop for Holding {
    fn drop(&mut self) {
        let _lock = self.folder.lock();
        tidy(&self.path);
    }
}
