//! Reclaims the entries of dead objects and expired tags that no pointer mentions any more. A
//! dangling pointer keeps its entry, so that using it is still diagnosed exactly.

use super::contract::TAG;
use super::{Life, Memory};

pub(super) const LEAST_ALLOWANCE: isize = 1 << 15;

/// Puts `item` into a spare entry of `table`, or else at its end.
pub(super) fn store<T>(table: &mut Vec<T>, spare: &mut Vec<u32>, item: T) -> u32 {
    match spare.pop() {
        Some(index) => {
            table[index as usize] = item;
            index
        }
        None => {
            table.push(item);
            table.len() as u32 - 1
        }
    }
}

impl Memory {
    #[inline(always)]
    pub fn wants_collection(&self) -> bool {
        self.allowance < 0
    }

    /// `roots` must include every provenance that is held outside memory. Stale ones do no harm.
    #[cold]
    pub fn collect(&mut self, roots: impl Iterator<Item = u32>) {
        let mut objects: Vec<bool> = self.objects.iter().map(|object| object.life != Life::Freed).collect();
        objects[1..self.baseline.objects.max(1)].fill(true);
        let mut tags = vec![false; self.contracts.tags.len()];
        tags[..self.contracts.lasting_tags].fill(true);
        let mut visited = objects.len() + self.arena.len() / 16;
        for mut provenance in roots.chain(self.arena.provenances()).chain(self.contracts.active_tags()) {
            visited += 1;
            while let Some(tag) = self.contracts.tag(provenance) {
                if std::mem::replace(&mut tags[(provenance & !TAG) as usize], true) {
                    break;
                }
                provenance = tag.parent;
            }
            if let Some(is_used) = objects.get_mut(provenance as usize) {
                *is_used = true;
            }
        }
        let unused =
            |used: &[bool]| (0..).zip(used).filter(|(_, used)| !**used).map(|(index, _)| index).collect();
        self.spare_objects = unused(&objects);
        self.contracts.spare_tags = unused(&tags);
        self.placed.retain(|&id| objects[id as usize]);
        self.allowance = LEAST_ALLOWANCE.max(visited as isize / 4);
    }
}
