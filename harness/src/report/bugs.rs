//! The findings of several folders, as one entry for each bug.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use crate::store::summary::{FindingSummary, Summary};
use crate::store::{Folder, REDUCED, Record, Status};
use crate::sys::error::Result;
use crate::sys::files;

/// One bug.
pub(super) struct Listed {
    /// Where the finding that stands for it is.
    pub folder: Folder,
    pub record: Record,
    pub status: Status,
    /// In the latest night.
    pub hits: u64,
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
    fn read(folder: &Folder, record: Record) -> Result<Listed> {
        let code =
            String::from_utf8_lossy(&files::read(&folder.path_of(&record.id).join(REDUCED))?).into_owned();
        Ok(Listed {
            folder: folder.clone(),
            record,
            status: Status::New,
            hits: 0,
            code,
            variants: BTreeMap::new(),
        })
    }

    pub fn summary(&self) -> FindingSummary {
        FindingSummary::new(&self.folder, &self.record, self.status, self.hits)
    }

    pub fn case_path(&self) -> PathBuf {
        self.folder.path_of(&self.record.id).join(REDUCED)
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
            let Sighting { listed, .. } = match by_id.entry(id.clone()) {
                Entry::Occupied(earlier) => earlier.into_mut(),
                Entry::Vacant(place) => {
                    place.insert(Sighting { listed: Listed::read(folder, record)?, said: BTreeSet::new() })
                }
            };
            if listed.status == Status::New {
                listed.status = folder.reported(&id)?.unwrap_or(Status::New);
            }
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
            sighting.listed.hits += mention.hits;
        }
    }
    let mut sightings: Vec<_> = by_id.into_values().collect();
    sightings.sort_by(|a, b| a.listed.record.found.cmp(&b.listed.record.found));
    Ok(sightings)
}

/// Makes one entry of the findings of each bug. It is known if any of them is.
pub(super) fn fold(sightings: Vec<Sighting>, untold: &BTreeSet<String>) -> Vec<Listed> {
    let mut bugs: Vec<Listed> = Vec::new();
    for Sighting { mut listed, said } in sightings {
        listed.status = match said.first() {
            Some(Status::Known) if untold.contains(&listed.record.id) => Status::New,
            status => status.copied().unwrap_or(listed.status),
        };
        let is_same = |bug: &&mut Listed| {
            ![bug.status, listed.status].contains(&Status::Fixed)
                && bug.record.identity.is_same_bug(&listed.record.identity)
        };
        let Some(bug) = bugs.iter_mut().find(is_same) else {
            bugs.push(listed);
            continue;
        };
        bug.status = bug.status.max(listed.status);
        bug.hits += listed.hits;
        bug.variants.insert(listed.record.id.clone(), listed.case_path());
        bug.variants.extend(listed.variants);
    }
    bugs.sort_by(|a, b| (a.status, &a.record.id).cmp(&(b.status, &b.record.id)));
    bugs
}
