//! Files that a run leaves for the next, whenever it is stopped.

use std::fs;
use std::hash::{BuildHasher, Hash};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use foldhash::quality::FixedState;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The same in every run.
pub fn hash(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("can't read {}", path.display()))
}

pub fn read_text(path: &Path) -> Result<String> {
    Ok(String::from_utf8(read(path)?)?)
}

/// Writes the file whole or not at all. One that is right already keeps its time, and so causes no rebuild.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    if fs::read(path).is_ok_and(|old| old == contents.as_ref()) {
        return Ok(());
    }
    let draft = path.with_extension("draft");
    fs::create_dir_all(path.parent().context("a file has a folder")?)
        .and_then(|()| fs::write(&draft, contents))
        .and_then(|()| fs::rename(&draft, path))
        .with_context(|| format!("can't write {}", path.display()))
}

pub fn store(path: &Path, value: &impl Serialize) -> Result<()> {
    write(path, serde_json::to_vec(value)?)
}

pub fn load<T: DeserializeOwned>(path: &Path) -> Result<Option<T>> {
    if !path.exists() {
        return Ok(None);
    }
    serde_json::from_slice(&read(path)?).with_context(|| format!("{} is damaged", path.display()))
}

/// Does the work, unless an earlier run has left its result at `path`.
pub fn once<T: Serialize + DeserializeOwned>(path: &Path, work: impl FnOnce() -> Result<T>) -> Result<T> {
    if let Some(result) = load(path)? {
        return Ok(result);
    }
    let result = work()?;
    store(path, &result)?;
    Ok(result)
}

/// The files at any depth, in order. A folder that doesn't exist has none.
pub fn under(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.with_context(|| format!("can't list {}", folder.display()))?,
    };
    let mut files = Vec::new();
    for entry in entries {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(under(&path)?);
        } else {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}

pub fn cases_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = under(folder)?;
    files.retain(|path| path.extension().is_some_and(|extension| extension == "ll"));
    Ok(files)
}
