//! The kept cases whose neighbours are tried, and whose turn it is.
//!
//! Each is due at some time on a clock of no unit. A walk puts it off, the longer the more often the hunt has seen
//! its rewrite, so that rare rewrites come first and most often.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::BuildHasher;
use std::sync::Arc;

use foldhash::quality::FixedState;
use rustc_hash::FxHashMap;

use super::Setting;

const NEIGHBOURS_PER_TURN: u64 = 10;
/// Where a setting has few parents, each gets more, so that starting the compiler pays.
pub(super) const MOST_PER_TURN: u64 = 30;
/// Neighbours of a larger case are mostly far from what made it worth keeping.
const LARGEST_PARENT: usize = 150;
/// A case on which nothing fires may be one step from a rewrite, but that is a longer shot.
const COST_WITHOUT_REWRITE: u64 = 40;

struct Parent {
    text: Arc<str>,
    signature: Option<u64>,
    instructions: usize,
}

pub(super) struct Parents {
    all: Vec<Parent>,
    /// When each parent of a setting is due, and its index.
    queues: BTreeMap<Setting, BTreeSet<(u64, usize)>>,
    /// How many cases have had each rewrite.
    sightings: FxHashMap<u64, u32>,
    now: u64,
    seed: u64,
}

impl Parents {
    pub fn new(seed: u64) -> Parents {
        Parents { all: Vec::new(), queues: BTreeMap::new(), sightings: FxHashMap::default(), now: 0, seed }
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn count_sightings(&mut self, signatures: &[u64]) {
        for &signature in signatures {
            *self.sightings.entry(signature).or_default() += 1;
        }
    }

    /// What one neighbour puts a parent off by.
    fn cost(&self, parent: &Parent) -> u64 {
        let commonness = match parent.signature {
            Some(signature) => 4 + u64::from(self.sightings.get(&signature).map_or(0, |count| count.ilog2())),
            None => COST_WITHOUT_REWRITE,
        };
        commonness * (12 + parent.instructions as u64)
    }

    /// A parent that this hunt has found is due at once. The others spread over one turn, in an order that the
    /// seed decides.
    pub fn add(
        &mut self,
        setting: Setting,
        text: Arc<str>,
        signature: Option<u64>,
        instructions: usize,
        is_new: bool,
    ) {
        if instructions > LARGEST_PARENT {
            return;
        }
        let parent = Parent { text, signature, instructions };
        let delay = FixedState::with_seed(self.seed).hash_one(self.all.len())
            % (NEIGHBOURS_PER_TURN * self.cost(&parent));
        let due = if is_new && signature.is_some() { self.now } else { self.now + delay };
        self.queues.entry(setting).or_default().insert((due, self.all.len()));
        self.all.push(parent);
    }

    /// The setting of the parent that is due first, and the parents of that setting for up to so many neighbours.
    /// `slowness` says how many times the usual a case of a setting costs.
    pub fn take_turn(
        &mut self,
        neighbours: u64,
        slowness: impl Fn(&Setting) -> u64,
    ) -> Option<(Setting, Vec<String>)> {
        let heads = self.queues.iter().filter_map(|(setting, queue)| Some((*queue.first()?, setting)));
        let ((due, _), setting) = heads.min()?;
        let setting = setting.clone();
        self.now = self.now.max(due);

        let mut queue = self.queues.remove(&setting)?;
        let count = neighbours.div_ceil(NEIGHBOURS_PER_TURN) as usize;
        let chosen: Vec<_> = std::iter::from_fn(|| queue.pop_first()).take(count).collect();
        let each = neighbours.div_ceil(chosen.len() as u64).min(MOST_PER_TURN) * slowness(&setting);
        for &(due, index) in &chosen {
            queue.insert((due.max(self.now) + each * self.cost(&self.all[index]), index));
        }
        self.queues.insert(setting.clone(), queue);
        Some((setting, chosen.iter().map(|&(_, index)| self.all[index].text.to_string()).collect()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rare_rewrite_gets_more_turns_than_a_common_one_and_none_starves() {
        let setting = Setting { recipe: Default::default(), triple: String::new() };
        let mut parents = Parents::new(1);
        parents.count_sightings(&[[7; 5000].as_slice(), &[8]].concat());
        for (text, signature) in [("common", Some(7)), ("rare", Some(8)), ("idle", None)] {
            parents.add(setting.clone(), text.into(), signature, 5, false);
        }
        let turns: Vec<_> =
            (0..100).flat_map(|_| parents.take_turn(NEIGHBOURS_PER_TURN, |_| 1).unwrap().1).collect();
        let [common, rare, idle] =
            ["common", "rare", "idle"].map(|text| turns.iter().filter(|it| *it == text).count());
        assert!(rare > 3 * common && common > idle && idle > 0, "{common} {rare} {idle}");
    }
}
