//! Findings on disk: one folder of plain files for each.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Finding, Identity, Report, reproducer};
use crate::case::Case;
use crate::error::{Error, Result};
use crate::files;

/// The version of `finding.json` and of the files beside it.
const FORMAT: u32 = 1;
const RECORD: &str = "finding.json";
const UNREDUCED: &str = "unreduced";

/// What later runs read back. Other fields of the file are for people and their scripts.
#[derive(Serialize, Deserialize)]
pub(crate) struct Record {
    format: u32,
    pub id: String,
    pub identity: Identity,
}

#[derive(Serialize)]
struct FullRecord<'a> {
    #[serde(flatten)]
    record: Record,
    #[serde(flatten)]
    report: Report,
    instructions: usize,
    versions: Vec<&'a str>,
}

/// The folder that `--out` names. It is made when the first finding is stored.
pub(crate) struct Folder(pub PathBuf);

impl Folder {
    pub fn path_of(&self, id: &str) -> PathBuf {
        self.0.join(id)
    }

    /// The findings of earlier runs.
    pub fn known(&self) -> Result<Vec<Record>> {
        let entries = match std::fs::read_dir(&self.0) {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.map_err(Error::file(&self.0))?,
        };
        let is_finished = |entry: &std::fs::DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
        let mut paths: Vec<_> = entries
            .flatten()
            .filter(is_finished)
            .map(|entry| entry.path().join(RECORD))
            .filter(|path| path.is_file())
            .collect();
        paths.sort();
        paths.iter().map(|path| read_record(path)).collect()
    }

    /// Keeps a case safe while it is being reduced.
    pub fn hold(&self, name: &str, case: &Case) -> Result<PathBuf> {
        let folder = self.0.join(UNREDUCED);
        std::fs::create_dir_all(&folder).map_err(Error::file(&folder))?;
        let path = folder.join(format!("{name}.ll"));
        files::write(&path, case.to_string()).map(|()| path)
    }

    pub fn release(&self, held: &Path) {
        _ = std::fs::remove_file(held);
    }

    /// Tidies up at the end of a run. It does nothing if a case is still held.
    pub fn close(&self) {
        _ = std::fs::remove_dir(self.0.join(UNREDUCED));
    }

    /// Writes all files in a hidden folder and then renames it, so that a finding is there whole or not at all.
    pub fn store(&self, finding: &Finding) -> Result<PathBuf> {
        std::fs::create_dir_all(&self.0).map_err(Error::file(&self.0))?;
        let draft =
            tempfile::Builder::new().prefix(".draft-").tempdir_in(&self.0).map_err(Error::file(&self.0))?;
        // A temporary folder is private, so the finding is made inside it, with the usual permissions.
        let (inner, path) = (draft.path().join("finding"), self.path_of(&finding.id));
        std::fs::create_dir(&inner).map_err(Error::file(&inner))?;
        for (name, text) in contents(finding) {
            std::fs::write(inner.join(name), text).map_err(Error::file(&path.join(name)))?;
        }
        match std::fs::rename(&inner, &path) {
            // Another run has stored the same finding.
            Err(_) if path.join(RECORD).is_file() => Ok(path),
            renamed => renamed.map_err(Error::file(&path)).map(|()| path.clone()),
        }
    }
}

fn read_record(path: &Path) -> Result<Record> {
    let damaged = |error| Error::input(format!("{}: {error}", path.display()));
    let value: serde_json::Value = serde_json::from_slice(&files::read(path)?).map_err(damaged)?;
    if value["format"].as_u64() > Some(FORMAT.into()) {
        return Err(Error::input(format!(
            "{} has format {}, which needs a newer irhound",
            path.display(),
            value["format"]
        )));
    }
    serde_json::from_value(value).map_err(damaged)
}

fn contents(finding: &Finding) -> Vec<(&'static str, String)> {
    let record = FullRecord {
        record: Record { format: FORMAT, id: finding.id.clone(), identity: finding.identity.clone() },
        report: Report::new(&finding.reduced, &finding.outcome, Some(&finding.identity.blame)),
        instructions: finding.reduced.module.inst_count(),
        versions: reproducer::versions(finding),
    };
    let mut files = vec![
        ("original.ll", finding.original.to_string()),
        ("reduced.ll", finding.reduced.to_string()),
        (RECORD, serde_json::to_string_pretty(&record).expect("a record is plain data") + "\n"),
    ];
    files.extend(finding.optimized.iter().map(|module| ("output.ll", module.to_string())));
    files.extend(reproducer::files(finding));
    files
}
