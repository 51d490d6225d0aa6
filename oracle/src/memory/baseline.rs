//! Globals are laid out once. A run saves each before its first write, and [`Memory::reset`] puts them back, so that
//! starting afresh costs no more than the last run touched.

use super::{Hindsight, Kind, Life, Memory, ObjectId, ObjectSet, collect};

/// What a reset returns to.
#[derive(Clone, Copy, Default)]
pub(super) struct Baseline {
    pub objects: usize,
    pub storage: usize,
    pub next_address: u64,
}

impl Memory {
    /// Declares the present state, in which only globals exist, to be the start of every run.
    pub fn seal(&mut self) {
        for object in &mut self.objects {
            object.pristine = object.kind == Kind::Variable;
            object.refresh();
        }
        self.contracts.lasting_tags = self.contracts.tags.len();
        self.baseline = Baseline {
            objects: self.objects.len(),
            storage: self.arena.len(),
            next_address: self.next_address,
        };
    }

    pub(super) fn save(&mut self, id: ObjectId) {
        let object = &mut self.objects[id as usize];
        let at = self.originals.len();
        self.originals.resize(at + object.size as usize);
        self.originals.copy_from(&self.arena, object.range(), at);
        self.saved.push(id);
        object.pristine = false;
        object.refresh();
    }

    /// Lets a run start with other contents in an object, even a constant one.
    pub fn prepare_to_change(&mut self, id: ObjectId) {
        if (id as usize) < self.baseline.objects && !self.saved.contains(&id) {
            self.save(id);
        }
    }

    pub fn reset(&mut self) {
        self.hindsight = Hindsight::default();
        self.forgiven = ObjectSet::default();
        self.abandon_contracts();
        self.shadow = None;
        self.is_foreign_at_work = false;
        let mut at = 0;
        for id in self.saved.drain(..) {
            let object = &mut self.objects[id as usize];
            self.arena.copy_from(&self.originals, at..at + object.size as usize, object.storage);
            at += object.size as usize;
            object.life = Life::Live;
            object.pristine = object.kind == Kind::Variable;
            object.refresh();
        }
        self.originals.resize(0);
        self.objects.truncate(self.baseline.objects);
        self.placed.truncate(self.baseline.objects - 1);
        self.arena.resize(self.baseline.storage);
        self.next_address = self.baseline.next_address;
        self.stack.clear();
        self.spare_objects.clear();
        self.spare_storage.iter_mut().for_each(Vec::clear);
        self.allowance = collect::LEAST_ALLOWANCE;
    }
}
