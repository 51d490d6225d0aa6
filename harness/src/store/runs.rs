//! The summaries of the runs that have used a folder.

use rustc_hash::FxHashMap;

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

    /// The finding that each failure of the earlier runs with this seed was counted for, by the hash of its case.
    pub fn failures_of_seed(&self, seed: u64) -> Result<FxHashMap<u64, String>> {
        let mut failures = FxHashMap::default();
        for path in files::list(&self.0.join(RUNS))? {
            if files::name_of(&path).contains(&format!("-seed{seed}-"))
                && let Ok(run) = read_versioned::<Summary>(&path)
            {
                for (id, cases) in run.failures {
                    failures.extend(cases.into_iter().map(|case| (case, id.clone())));
                }
            }
        }
        Ok(failures)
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
