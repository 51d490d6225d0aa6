use std::path::{Path, PathBuf};

use super::Exit;
use crate::store::groups::{Group, groups};
use crate::store::{Folder, Record, Status, Tracked, timestamp};
use crate::sys::error::{Error, Result};
use crate::sys::{files, markdown};

#[derive(clap::Subcommand)]
pub(super) enum Action {
    /// Make one group of the groups of these findings
    Join {
        /// Their folders
        #[arg(value_name = "FINDING", required = true, num_args = 2..)]
        findings: Vec<PathBuf>,
    },
    /// Take these findings out of their groups, and make a group of them
    Split {
        /// Their folders
        #[arg(value_name = "FINDING", required = true)]
        findings: Vec<PathBuf>,
    },
    /// Have every report show this address with the finding's group
    Link {
        /// Its folder
        finding: PathBuf,
        /// The address of the issue
        #[arg(value_parser = address)]
        url: String,
    },
    /// Remove that address
    Unlink {
        /// The folder of a finding of the group
        finding: PathBuf,
    },
}

fn address(text: &str) -> Result<String, &'static str> {
    if !markdown::is_address(text) {
        return Err("expected an address such as https://github.com/llvm/llvm-project/issues/1");
    }
    Ok(text.to_owned())
}

/// All findings of one folder, some of which the user has named.
struct Selection {
    folder: Folder,
    all: Vec<Tracked>,
    named: Vec<String>,
}

fn folder_of(finding: &Path) -> Result<PathBuf> {
    let mut path = finding.canonicalize().map_err(Error::file(finding))?;
    path.pop();
    Ok(path)
}

impl Selection {
    fn read(paths: &[PathBuf]) -> Result<Selection> {
        let folder = Folder(folder_of(&paths[0])?);
        let mut named = Vec::new();
        for path in paths {
            named.push(Record::read(path)?.id);
            if folder_of(path)? != folder.0 {
                return Err(Error::input(format!(
                    "{} and {} are in different findings folders, and a group lies within one",
                    paths[0].display(),
                    path.display()
                )));
            }
        }
        let mut warnings = Vec::new();
        let mut all = Vec::new();
        for record in folder.records(&mut warnings)? {
            let status = folder.reported(&record.id)?.unwrap_or(Status::New);
            all.push(Tracked::read(&folder, record, status, &mut warnings)?);
        }
        for warning in warnings {
            files::complain(format_args!("warning: {warning}"));
        }
        Ok(Selection { folder, all, named })
    }

    /// Those that have a named finding.
    fn groups(&self) -> Vec<Group> {
        let mut groups = groups(&self.all.iter().collect::<Vec<_>>());
        groups.retain(|group| group.findings.iter().any(|id| self.named.contains(id)));
        groups
    }

    fn members(&self) -> Vec<String> {
        self.groups().into_iter().flat_map(|group| group.findings).collect()
    }

    /// Makes one group of these findings, and keeps it apart from all others that the user has made.
    fn label(&mut self, ids: &[String]) -> Result<()> {
        let Some(first) = ids.first() else { return Ok(()) };
        let label = format!("{first} {}", timestamp());
        for finding in self.all.iter_mut().filter(|finding| ids.contains(&finding.record.id)) {
            finding.decide(|decision| decision.label = Some(label.clone()))?;
        }
        Ok(())
    }

    fn split(&mut self) -> Result<()> {
        for mut group in self.groups() {
            group.findings.retain(|id| !self.named.contains(id));
            self.label(&group.findings)?;
        }
        self.label(&self.named.clone())
    }

    /// Only the named finding keeps the link, so that it takes it along in a split.
    fn link(&mut self, url: Option<&str>) -> Result<()> {
        let members = self.members();
        for finding in self.all.iter_mut().filter(|finding| members.contains(&finding.record.id)) {
            let link = url.filter(|_| self.named.contains(&finding.record.id)).map(str::to_owned);
            if finding.decision.link != link {
                finding.decide(|decision| decision.link = link)?;
            }
        }
        Ok(())
    }
}

impl Action {
    pub fn run(self) -> Result<Exit> {
        let mut selection = Selection::read(match &self {
            Action::Join { findings } | Action::Split { findings } => findings,
            Action::Link { finding, .. } | Action::Unlink { finding } => std::slice::from_ref(finding),
        })?;
        match &self {
            Action::Join { .. } => selection.label(&selection.members())?,
            Action::Split { .. } => selection.split()?,
            Action::Link { url, .. } => selection.link(Some(url))?,
            Action::Unlink { .. } => selection.link(None)?,
        }
        for group in groups(&selection.all.iter().collect::<Vec<_>>()) {
            group.update_issues(&selection.folder)?;
        }
        for group in selection.groups() {
            files::say(format_args!("{group:#}"))?;
        }
        Ok(Exit::Fine)
    }
}
