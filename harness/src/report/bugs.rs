//! The findings of several folders, each once.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use crate::store::summary::Summary;
use crate::store::{Decision, Folder, REDUCED, Status, Tracked};
use crate::sys::error::Result;
use crate::sys::files;

/// A finding, with those that other shards have stored of the same.
pub(super) struct Listed {
    /// Its hits are those of the latest night.
    pub finding: Tracked,
    /// The reduced case.
    pub code: String,
    /// The other cases of the bug, by their ids.
    pub variants: BTreeMap<String, PathBuf>,
}

/// A stored finding, with what the latest night says of it.
pub(super) struct Sighting {
    listed: Listed,
    said: BTreeSet<Status>,
}

impl Listed {
    fn read(finding: Tracked) -> Result<Listed> {
        let code = String::from_utf8_lossy(&files::read(&finding.path().join(REDUCED))?).into_owned();
        Ok(Listed { finding, code, variants: BTreeMap::new() })
    }
}

/// Each stored finding once, oldest first.
pub(super) fn sightings(
    folders: &[Folder],
    current: &[Summary],
    damage: &mut Vec<String>,
) -> Result<Vec<Sighting>> {
    let mut by_id: BTreeMap<String, Sighting> = BTreeMap::new();
    for folder in folders {
        for record in folder.records(damage)? {
            let id = record.id.clone();
            let copy = Tracked::read(folder, record, folder.reported(&id)?.unwrap_or(Status::New), damage)?;
            let Sighting { listed, .. } = match by_id.entry(id.clone()) {
                Entry::Occupied(earlier) => earlier.into_mut(),
                Entry::Vacant(place) => {
                    place.insert(Sighting { listed: Listed::read(copy.clone())?, said: BTreeSet::new() })
                }
            };
            let finding = &mut listed.finding;
            if finding.status == Status::New {
                finding.status = copy.status;
            }
            if finding.decision.decided < copy.decision.decided {
                finding.decision = copy.decision;
            }
            finding.study = finding.study.take().or(copy.study);
            for path in folder.variants(&id)? {
                listed.variants.insert(files::name_of(&path).trim_end_matches(".ll").to_owned(), path);
            }
        }
    }
    for mention in current.iter().flat_map(|run| &run.findings) {
        // After a merge, a shard's finding may live on only as a variant of another's.
        let as_variant = || by_id.iter().find(|(_, other)| other.listed.variants.contains_key(&mention.id));
        let owner = by_id.get_key_value(&mention.id).or_else(as_variant).map(|(id, _)| id.clone());
        if let Some(sighting) = owner.and_then(|id| by_id.get_mut(&id)) {
            sighting.said.insert(mention.status);
            sighting.listed.finding.hits += mention.hits;
        }
    }
    let mut sightings: Vec<_> = by_id.into_values().collect();
    sightings.sort_by(|a, b| a.listed.finding.record.found.cmp(&b.listed.finding.record.found));
    Ok(sightings)
}

/// Makes one entry of the findings that one folder would have stored as one. It is known if any of them is.
pub(super) fn fold(sightings: Vec<Sighting>, untold: &BTreeSet<String>) -> Vec<Listed> {
    let mut bugs: Vec<Listed> = Vec::new();
    for Sighting { mut listed, said } in sightings {
        let finding = &mut listed.finding;
        finding.status = match said.first() {
            Some(Status::Known) if untold.contains(&finding.record.id) => Status::New,
            status => status.copied().unwrap_or(finding.status),
        };
        let is_same = |bug: &&mut Listed| {
            ![bug.finding.status, finding.status].contains(&Status::Fixed)
                && finding.decision == Decision::default()
                && bug.finding.record.identity.is_same_bug(&finding.record.identity)
        };
        let Some(bug) = bugs.iter_mut().find(is_same) else {
            bugs.push(listed);
            continue;
        };
        bug.finding.status = bug.finding.status.max(finding.status);
        bug.finding.hits += finding.hits;
        bug.variants.insert(finding.record.id.clone(), finding.path().join(REDUCED));
        bug.variants.extend(listed.variants);
    }
    bugs
}
