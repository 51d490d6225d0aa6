//! The findings folder: plain files, each of which is there whole or not at all.
//!
//! Several runs may use one folder at once, and any of them may be killed at any moment.

mod backlog;
pub(crate) mod corpus;
pub(crate) mod groups;
pub(crate) mod reach;
mod record;
mod runs;
pub(crate) mod summary;
mod tracked;

use std::fs::File;
use std::path::{Path, PathBuf};

pub(crate) use backlog::Backlog;
pub use record::Status;
pub(crate) use record::{FORMAT, FindingFiles, Record, timestamp};
pub(crate) use tracked::{Decision, Tracked};

use crate::sys::error::{Error, Result, unless_damaged};
use crate::sys::files;

const RECORD: &str = "finding.json";
pub(crate) const REDUCED: &str = "reduced.ll";
pub(crate) const ORIGINAL: &str = "original.ll";
/// What the last finished run said of a finding.
const STATUS: &str = "status";
/// Other reduced cases that were taken for the same bug.
const VARIANTS: &str = "variants";
const MOST_VARIANTS: usize = 8;
/// Holds the name that a campaign gives to the folder's hunt.
const NAME: &str = "hunt-name";
const DRAFT: &str = ".draft";
const LOCK: &str = ".lock";

/// Whether a name is safe as one part of a path, and in a command.
pub(crate) fn is_plain_name(name: &str) -> bool {
    name.len() <= 200
        && name.starts_with(|c: char| c.is_ascii_alphanumeric())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
}

/// Whether a plain name is that of a fixed part of a findings folder.
pub(crate) fn is_reserved_name(name: &str) -> bool {
    [runs::RUNS, backlog::UNREDUCED].contains(&name)
}

/// Whether a folder is a finding's, whole or damaged.
fn is_finding(path: &Path) -> bool {
    path.join(RECORD).is_file() || path.join(REDUCED).is_file() && path.join(ORIGINAL).is_file()
}

/// Where a reduced case went.
pub(crate) struct Filed {
    pub record: Record,
    /// Whether it became a finding of its own.
    pub is_first: bool,
}

/// The folder that `--out` names.
#[derive(Clone, Debug)]
pub(crate) struct Folder(pub PathBuf);

impl Folder {
    /// Where a campaign keeps the corpus of this folder's hunt.
    pub fn corpus(&self) -> corpus::CorpusFolder {
        corpus::CorpusFolder(self.0.join(corpus::IN_FINDINGS))
    }

    pub fn path_of(&self, id: &str) -> PathBuf {
        self.0.join(id)
    }

    /// Whether a hunt has been here.
    pub fn is_in_use(&self) -> bool {
        let has_finding = |paths: Vec<PathBuf>| paths.iter().any(|path| path.join(RECORD).is_file());
        [runs::RUNS, backlog::UNREDUCED, NAME].iter().any(|part| self.0.join(part).exists())
            || files::list(&self.0).is_ok_and(has_finding)
    }

    pub fn name(&self) -> Result<Option<String>> {
        let path = self.0.join(NAME);
        match files::read_optional(&path)?.map(|text| text.trim().to_owned()) {
            Some(name) if !is_plain_name(&name) || is_reserved_name(&name) => {
                Err(Error::input(format!("{} doesn't hold the name of a hunt", path.display())))
            }
            name => Ok(name),
        }
    }

    pub fn set_name(&self, name: &str) -> Result<()> {
        files::create_folder(&self.0)?;
        files::store(&self.0.join(NAME), format!("{name}\n"))
    }

    pub fn records(&self, warnings: &mut Vec<String>) -> Result<Vec<Record>> {
        let mut records = Vec::new();
        for path in files::list(&self.0)? {
            if path.join(RECORD).is_file() {
                records.extend(unless_damaged(Record::read(&path), warnings)?);
            } else if is_finding(&path) {
                warnings.push(format!("{} has lost its {RECORD}", path.display()));
            }
        }
        Ok(records)
    }

    /// `None` if no run has lived to report the finding.
    pub fn reported(&self, id: &str) -> Result<Option<Status>> {
        Ok(files::read_optional(&self.path_of(id).join(STATUS))?.map(|text| match text.trim() {
            "fixed" => Status::Fixed,
            _ => Status::Known,
        }))
    }

    /// Notes that people have been told, after which a finding is new no more.
    pub fn mark_reported(&self, id: &str, status: Status) -> Result<()> {
        let (status, word) =
            if status == Status::Fixed { (status, "fixed\n") } else { (Status::Known, "known\n") };
        if self.reported(id)? == Some(status) {
            return Ok(());
        }
        files::store(&self.path_of(id).join(STATUS), word)
    }

    /// Each is named after the id that it would have as a finding.
    pub fn variants(&self, id: &str) -> Result<Vec<PathBuf>> {
        files::list(&self.path_of(id).join(VARIANTS))
    }

    pub fn add_variant(&self, id: &str, variant_id: &str, text: &[u8]) -> Result<()> {
        let folder = self.path_of(id).join(VARIANTS);
        let path = folder.join(format!("{variant_id}.ll"));
        if path.exists() {
            return Ok(());
        }
        files::create_folder(&folder)?;
        files::store(&path, text)
    }

    /// Keeps other runs from adding to the folder while the file is open.
    fn lock(&self) -> Result<File> {
        files::create_folder(&self.0)?;
        let path = self.0.join(LOCK);
        let file = File::options().create(true).append(true).open(&path).map_err(Error::file(&path))?;
        match file.lock() {
            // Without locks, the worst that happens is that one bug is stored twice.
            Err(error) if error.kind() != std::io::ErrorKind::Unsupported => Err(Error::file(&path)(error)),
            _ => Ok(file),
        }
    }

    /// Stores a reduced case: as a variant if the folder has its bug, and otherwise as a finding.
    /// A finding that `is_fixed` takes no other case, because that must be another bug.
    pub fn file(&self, finding: &FindingFiles, is_fixed: impl Fn(&str) -> bool) -> Result<Filed> {
        let _lock = self.lock()?;
        let own = &finding.record;
        let mut records = self.records(&mut Vec::new())?;
        records.retain(|other| {
            other.id == own.id || other.identity.is_same_bug(&own.identity) && !is_fixed(&other.id)
        });
        let Some(record) = records.into_iter().max_by_key(|other| other.id == own.id) else {
            self.add(&own.id, finding.contents())?;
            return Ok(Filed { record: own.clone(), is_first: true });
        };
        let differs = record.id != own.id || is_fixed(&record.id);
        if differs && self.variants(&record.id)?.len() < MOST_VARIANTS {
            self.add_variant(&record.id, &own.id, &finding.reduced)?;
        }
        Ok(Filed { record, is_first: false })
    }

    /// Stores a reduced case that no hunt came upon, for the next hunt to report. Tells where it is.
    pub fn deposit(&self, finding: &FindingFiles) -> Result<PathBuf> {
        let filed = self.file(finding, |id| matches!(self.reported(id), Ok(Some(Status::Fixed))))?;
        Ok(self.path_of(&filed.record.id))
    }

    /// Copies a finding of another folder, without its status and variants, unless this one has it.
    pub fn copy_from(&self, other: &Folder, id: &str) -> Result<()> {
        let _lock = self.lock()?;
        if Record::read(&self.path_of(id)).is_ok() {
            return Ok(());
        }
        let mut contents = Vec::new();
        for path in files::list(&other.path_of(id))? {
            // A link could bring in any file of this machine.
            if path.symlink_metadata().is_ok_and(|file| file.is_file()) && !path.ends_with(STATUS) {
                contents.push((files::name_of(&path), files::read(&path)?));
            }
        }
        self.add(id, contents)
    }

    /// Writes all files in a hidden folder, and then renames it. The caller holds the lock, so an existing
    /// draft is that of a run that died.
    fn add(&self, id: &str, contents: Vec<(String, Vec<u8>)>) -> Result<()> {
        let draft = self.0.join(DRAFT);
        let path = self.path_of(id);
        _ = std::fs::remove_dir_all(&draft);
        if path.exists() {
            // It is damaged, or it would have been found.
            _ = std::fs::rename(&path, self.path_of(&format!(".damaged-{id}-{}", timestamp())));
        }
        let written = std::fs::create_dir(&draft).and_then(|()| {
            for (name, bytes) in contents.iter() {
                write_durably(&draft.join(name), bytes)?;
            }
            std::fs::rename(&draft, &path)
        });
        written.inspect_err(|_| _ = std::fs::remove_dir_all(&draft)).map_err(Error::file(&path))
    }
}

fn write_durably(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    let mut file = File::create_new(path)?;
    std::io::Write::write_all(&mut file, bytes)?;
    file.sync_all()
}
