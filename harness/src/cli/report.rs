use std::path::PathBuf;

use super::{Exit, say_json};
use crate::report::Report;
use crate::sys::error::Result;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Findings folders, or folders that hold some
    #[arg(required = true, value_name = "DIR")]
    folders: Vec<PathBuf>,
    /// Merge them into this folder, and write report.html, report.md, report.json and junit.xml there
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// End the output with one line of JSON
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub fn run(self) -> Result<Exit> {
        let mut report = Report::read(&self.folders, self.out.as_deref())?;
        if let Some(out) = &self.out {
            report.merge_into(out)?;
            report.write_documents(out)?;
        }
        announce(&report, self.json)
    }
}

pub(super) fn announce(report: &Report, json: bool) -> Result<Exit> {
    crate::sys::files::say(report)?;
    if json {
        say_json(&report.json())?;
    }
    Ok(if report.has_new_findings() {
        Exit::Finding
    } else if report.has_gaps() {
        Exit::Undecided
    } else {
        Exit::Fine
    })
}
