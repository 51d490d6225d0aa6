use std::path::PathBuf;

use super::Exit;
use crate::model::blame::Culprit;
use crate::store::{REDUCED, Record, is_plain_name};
use crate::sys::error::{Error, Result};
use crate::sys::files;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A finding's folder
    #[arg(value_name = "FINDING")]
    finding: PathBuf,
    /// The folder that the case goes to
    #[arg(long, value_name = "DIR", default_value = "corpus")]
    corpus: PathBuf,
    /// The name of the file, without an extension [default: the finding's id]
    #[arg(long)]
    name: Option<String>,
}

impl Arguments {
    pub fn run(self) -> Result<Exit> {
        let record = Record::read(&self.finding)?;
        let case = files::read(&self.finding.join(REDUCED))?;
        let name = self.name.as_ref().unwrap_or(&record.id);
        if !is_plain_name(name) {
            return Err(Error::input("--name takes letters, digits, `-`, `_` and `.`"));
        }
        let (extension, header) = match record.identity.symptom.culprit {
            // It need not be IR at all, and any change could hide the fault.
            Culprit::Reader => ("txt", String::new()),
            _ => ("ll", header(&record)),
        };
        let path = self.corpus.join(format!("{name}.{extension}"));
        let text = [header.into_bytes(), case].concat();
        if path.exists() && files::read(&path)? != text {
            return Err(Error::input(format!("{} holds another case; choose a --name", path.display())));
        }
        files::create_folder(&self.corpus)?;
        files::store(&path, text)?;
        files::say(path.display())?;
        Ok(Exit::Fine)
    }
}

/// Says what went wrong, and for LLVM in which version. A case without a version must replay `ok`.
fn header(record: &Record) -> String {
    let symptom = record.account.split(['\n', '\r']).next().unwrap_or_default();
    let expectation =
        record.llvm_version.map(|version| format!("; {}: {version}\n", record.identity.symptom.verdict));
    format!("; Found as: {symptom}\n{}", expectation.unwrap_or_default())
}
