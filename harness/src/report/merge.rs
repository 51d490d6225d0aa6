//! Writing a report's findings and runs into one folder, which the next night can start from.

use std::path::Path;

use super::{HuntReport, Listed, Report, html, junit, markdown};
use crate::store::{Folder, Status};
use crate::sys::error::Result;
use crate::sys::files;

impl Report {
    /// Afterwards the report refers to the copies in `out`.
    pub fn merge_into(&mut self, out: &Path) -> Result<()> {
        for hunt in &mut self.hunts {
            hunt.merge_into(out)?;
        }
        Ok(())
    }

    pub fn write_documents(&self, out: &Path) -> Result<()> {
        files::create_folder(out)?;
        let documents = [
            ("report.json", format!("{:#}\n", self.json())),
            ("junit.xml", junit::document(self)),
            ("report.md", markdown::document(self)),
            ("report.html", html::document(self)),
        ];
        for (name, text) in documents {
            files::store(&out.join(name), files::printable(text))?;
        }
        Ok(())
    }
}

impl HuntReport {
    fn merge_into(&mut self, out: &Path) -> Result<()> {
        let merged = Folder(self.name.as_ref().map_or(out.to_owned(), |name| out.join(name)));
        if let Some(name) = &self.name {
            merged.set_name(name)?;
        }
        for Listed { finding, variants, .. } in &mut self.findings {
            let id = &finding.record.id;
            merged.copy_from(&finding.folder, id)?;
            for (variant, path) in variants {
                merged.add_variant(id, variant, &files::read(path)?)?;
            }
            // What no finished run has reported stays new, for the next hunt to tell.
            let reports =
                self.folders.iter().map(|folder| folder.reported(id)).collect::<Result<Vec<_>>>()?;
            if finding.status != Status::New || reports.contains(&Some(Status::Known)) {
                merged.mark_reported(id, finding.status)?;
            }
            finding.folder = merged.clone();
            finding.store_study()?;
            finding.store_decision()?;
        }
        self.regroup();
        for group in &self.groups {
            group.update_issues(&merged)?;
        }
        for run in &self.history {
            merged.add_run(run)?;
        }
        merged.corpus().merge(&self.folders.iter().map(Folder::corpus).collect::<Vec<_>>())?;

        let is_done =
            |name: &str| self.current.iter().any(|run| run.taken_over.iter().any(|done| done == name));
        merged.forget_unreduced(is_done)?;
        self.unreduced.retain(|path| path.exists());
        let waiting: Vec<_> = merged.unreduced()?.iter().map(|path| files::name_of(path)).collect();
        let absent = self.unreduced.iter().filter(|path| !waiting.contains(&files::name_of(path)));
        for path in absent {
            merged.take_unreduced(path)?;
        }
        Ok(())
    }
}
