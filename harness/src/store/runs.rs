//! The summaries of the runs that have used a folder.

use super::Folder;
use super::record::read_versioned;
use crate::store::summary::Summary;
use crate::sys::error::{Result, unless_damaged};
use crate::sys::files;

pub(super) const RUNS: &str = "runs";

impl Folder {
    /// Oldest first.
    pub fn runs(&self, warnings: &mut Vec<String>) -> Result<Vec<Summary>> {
        let paths = files::list(&self.0.join(RUNS))?;
        let records =
            paths.iter().filter(|path| path.extension().is_some_and(|extension| extension == "json"));
        let mut runs = records
            .filter_map(|path| unless_damaged(read_versioned(path), warnings).transpose())
            .collect::<Result<Vec<Summary>>>()?;
        runs.sort_by(|a, b| a.started.cmp(&b.started));
        Ok(runs)
    }

    pub fn add_run(&self, run: &Summary) -> Result<()> {
        let folder = self.0.join(RUNS);
        let path = folder.join(format!("{}.json", run.label()));
        let is_unfinished = || read_versioned(&path).is_ok_and(|stored: Summary| stored.is_unfinished());
        if path.exists() && !is_unfinished() {
            return Ok(());
        }
        files::create_folder(&folder)?;
        files::store(&path, serde_json::to_string(run).expect("a summary is plain data") + "\n")
    }
}
