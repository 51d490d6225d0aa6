//! Findings folders, merged: what the latest night found, over all shards, beside what came before.

mod bugs;
mod chart;
mod groups;
mod html;
pub(crate) mod junit;
mod markdown;
mod merge;
mod plain;
mod reach;
mod summary;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use crate::store::groups::Group;
use crate::store::summary::{CaseCounts, Summary, Totals};
use crate::store::{Folder, Status, Tracked};
use crate::sys::error::{Error, Result};
use crate::sys::files;
use bugs::{Listed, fold, sightings};

/// How far below a named folder findings folders are looked for.
const DEEPEST_FOLDER: u32 = 3;

pub(crate) struct Report {
    hunts: Vec<HuntReport>,
}

/// All folders of one hunt of a campaign, or of the hunts that have no name.
struct HuntReport {
    name: Option<String>,
    folders: Vec<Folder>,
    /// Every run, oldest first.
    history: Vec<Summary>,
    /// The runs of the latest night.
    current: Vec<Summary>,
    totals: Totals,
    findings: Vec<Listed>,
    groups: Vec<Group>,
    /// Failures that wait to be reduced.
    unreduced: Vec<PathBuf>,
    /// What could not be read.
    damage: Vec<String>,
    /// Whether a shard that is not here is a gap.
    wants_all_shards: bool,
}

/// What a folder is to a report.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// It is reported on, and merged into another.
    Newcomer,
    /// It is reported on, and stays as it is.
    Resident,
    /// It is only merged into.
    Memory,
}

fn folders_under(path: &Path, depth: u32) -> Result<Vec<Folder>> {
    let folder = Folder(path.to_owned());
    let mut found: Vec<_> = folder.is_in_use().then_some(folder).into_iter().collect();
    for inner in files::list(path)?.iter().filter(|inner| depth > 0 && files::is_real_folder(inner)) {
        found.extend(folders_under(inner, depth - 1)?);
    }
    Ok(found)
}

/// The last run of a folder, and the other shards of its cases.
fn latest_night(mut runs: Vec<Summary>) -> Vec<Summary> {
    let division = |run: &Summary| (run.seed, run.shard.count, run.subject.clone());
    let latest = runs.last().map(division);
    runs.retain(|run| Some(division(run)) == latest);
    runs
}

impl Report {
    /// Reads the findings folders at or below `paths`. Those below `memory` add their findings and history,
    /// but their last runs don't count as the latest night.
    pub fn read(paths: &[PathBuf], memory: Option<&Path>) -> Result<Report> {
        let mut by_name: BTreeMap<_, Vec<_>> = BTreeMap::new();
        let mut seen = BTreeSet::new();
        let mut add = |folder: Folder, role: Role| {
            if seen.insert(folder.0.canonicalize().map_err(Error::file(&folder.0))?) {
                by_name.entry(folder.name()?).or_default().push((folder, role));
            }
            Ok(())
        };
        for path in paths {
            std::fs::read_dir(path).map_err(Error::file(path))?;
            let folders = folders_under(path, DEEPEST_FOLDER)?;
            if folders.is_empty() {
                return Err(Error::input(format!(
                    "{} holds no findings and no runs of a hunt",
                    path.display()
                )));
            }
            folders.into_iter().try_for_each(|folder| {
                let place = folder.0.canonicalize().ok();
                let is_outside = |memory: &Path| {
                    memory
                        .canonicalize()
                        .ok()
                        .zip(place)
                        .is_none_or(|(memory, place)| !place.starts_with(memory))
                };
                add(folder, if memory.is_some_and(is_outside) { Role::Newcomer } else { Role::Resident })
            })?;
        }
        let remembered = memory.map(|path| folders_under(path, 1)).transpose()?;
        for folder in remembered.into_iter().flatten() {
            add(folder, Role::Memory)?;
        }
        let hunts = by_name.into_iter().map(|(name, folders)| HuntReport::read(name, folders));
        Ok(Report { hunts: hunts.collect::<Result<_>>()? })
    }

    /// The same as one shard sees it, whose siblings run elsewhere.
    pub fn of_one_shard(mut self) -> Report {
        for hunt in &mut self.hunts {
            hunt.wants_all_shards = false;
        }
        self
    }

    fn groups(&self) -> impl Iterator<Item = &Group> + Clone {
        self.hunts.iter().flat_map(|hunt| &hunt.groups)
    }

    pub fn has_new_findings(&self) -> bool {
        self.groups().any(|group| group.status == Status::New)
    }

    /// Notes in each finding's folder that people have been told.
    pub fn mark_reported(&self) -> Result<()> {
        for Tracked { folder, record, status, .. } in self.hunts.iter().flat_map(HuntReport::tracked) {
            folder.mark_reported(&record.id, *status)?;
        }
        Ok(())
    }

    /// Whether some hunt of the latest night did less than it should.
    pub fn has_gaps(&self) -> bool {
        self.hunts.iter().any(|hunt| !hunt.gaps().is_empty())
    }

    fn overall(&self) -> CaseCounts {
        let mut sum = CaseCounts::default();
        for hunt in &self.hunts {
            sum += hunt.totals.overall();
        }
        sum
    }

    /// The night in one line.
    fn headline(&self) -> String {
        let tally = groups::tally(self.groups().map(|group| group.status));
        format!("{} cases, {tally}", self.overall().cases)
    }
}

impl HuntReport {
    fn read(name: Option<String>, folders: Vec<(Folder, Role)>) -> Result<HuntReport> {
        let mut history = BTreeMap::new();
        let mut candidates = Vec::new();
        let mut unreduced = Vec::new();
        let mut damage = Vec::new();
        let mut remembered = BTreeSet::new();
        for (folder, role) in &folders {
            let runs = folder.runs(&mut damage)?;
            history.extend(runs.iter().map(|run| (run.label(), run.clone())));
            if *role != Role::Newcomer {
                remembered.extend(runs.iter().map(Summary::label));
            }
            if *role != Role::Memory {
                candidates.extend(latest_night(runs));
                unreduced.extend(folder.unreduced()?);
            }
        }
        // A merge must tell what a shard has found, even if the shard has run again since and now knows it.
        let unmerged = candidates.iter().filter(|run| !remembered.contains(&run.label()));
        let news = unmerged.flat_map(|run| &run.findings).filter(|finding| finding.status == Status::New);
        let untold: BTreeSet<_> = news.map(|finding| finding.id.clone()).collect();
        // A shard that ran again, after it was killed for example, counts once.
        candidates.sort_by(|a, b| a.started.cmp(&b.started));
        let by_shard: BTreeMap<_, _> =
            candidates.into_iter().map(|run| ((run.subject.clone(), run.seed, run.shard), run)).collect();
        let current: Vec<_> = by_shard.into_values().collect();
        let mut totals = Totals::default();
        for run in current.iter() {
            totals.merge(run.totals.clone());
        }
        let folders: Vec<_> = folders.into_iter().map(|(folder, _)| folder).collect();
        let findings = fold(sightings(&folders, &current, &mut damage)?, &untold);
        let mut hunt = HuntReport {
            name,
            folders,
            history: history.into_values().collect(),
            current,
            totals,
            findings,
            groups: Vec::new(),
            unreduced,
            damage,
            wants_all_shards: true,
        };
        hunt.regroup();
        Ok(hunt)
    }

    fn tracked(&self) -> Vec<&Tracked> {
        self.findings.iter().map(|listed| &listed.finding).collect()
    }

    fn regroup(&mut self) {
        self.groups = crate::store::groups::groups(&self.tracked());
        for Listed { finding, .. } in &mut self.findings {
            if let Some(group) = self.groups.iter().find(|group| group.findings.contains(&finding.record.id))
            {
                finding.status = group.status_of(finding);
            }
        }
    }

    /// The one that stands for the group comes first.
    fn members(&self, group: &Group) -> Vec<&Listed> {
        let named = |id: &String| self.findings.iter().find(|listed| listed.finding.record.id == *id);
        group.findings.iter().filter_map(named).collect()
    }

    fn title(&self) -> &str {
        self.name.as_deref().unwrap_or("hunt")
    }

    /// What was tested, with its versions.
    fn subjects(&self) -> String {
        let described = self
            .current
            .iter()
            .filter(|run| run.error.is_none())
            .map(|run| format!("{} ({})", run.subject, run.versions.join("; ")));
        Vec::from_iter(described.collect::<BTreeSet<_>>()).join(", and ")
    }

    /// What the latest night left undone.
    fn gaps(&self) -> Vec<String> {
        let mut gaps = BTreeSet::from_iter(self.damage.iter().cloned());
        gaps.extend(self.current.is_empty().then(|| "no run of this hunt came to its end".to_owned()));
        for run in &self.current {
            let seed = run.seed;
            let count = run.shard.count;
            let siblings =
                self.current.iter().filter(|other| (other.seed, other.shard.count) == (seed, count));
            let present = siblings.map(|other| other.shard.index).collect::<BTreeSet<_>>().len() as u64;
            let shard = format!("shard {}/{count} of seed {seed}", run.shard.index);
            gaps.extend(
                (self.wants_all_shards && present < count)
                    .then(|| format!("only {present} of the {count} shards of seed {seed} are here")),
            );
            gaps.extend(run.error.iter().map(|error| format!("{shard} could not run: {error}")));
            if run.is_unfinished() {
                gaps.insert(format!(
                    "{shard} has not come to its end: it was killed, failed, or is still running"
                ));
            } else if run.interrupted {
                gaps.insert(format!("{shard} was interrupted"));
            }
            gaps.extend(run.says_nothing().then(|| format!("{shard} wasted most cases")));
        }
        if let Some(first) = self.unreduced.first() {
            let count = self.unreduced.len();
            let first = first.display();
            gaps.insert(format!(
                "failures that wait for the next hunt to reduce them: {count}, such as {first}"
            ));
        }
        gaps.into_iter().collect()
    }

    fn warnings(&self) -> Vec<String> {
        let own: BTreeSet<_> = self.current.iter().flat_map(|run| run.warnings.iter().cloned()).collect();
        self.gaps().into_iter().chain(own).collect()
    }
}
