use std::collections::hash_map::Entry;
use std::hash::Hash;

use rustc_hash::FxHashMap;

/// Numbers things in the order in which they are first met.
#[derive(Clone, Debug)]
pub(crate) struct Numbering<T> {
    numbers: FxHashMap<T, u64>,
    pub in_order: Vec<T>,
}

impl<T> Default for Numbering<T> {
    fn default() -> Self {
        Numbering { numbers: FxHashMap::default(), in_order: Vec::new() }
    }
}

impl<T: Clone + Eq + Hash> Numbering<T> {
    pub fn number(&mut self, item: T) -> u64 {
        match self.numbers.entry(item) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => {
                self.in_order.push(new.key().clone());
                *new.insert(self.in_order.len() as u64 - 1)
            }
        }
    }

    pub fn get(&self, item: &T) -> Option<u64> {
        self.numbers.get(item).copied()
    }

    pub fn count(&self) -> u64 {
        self.in_order.len() as u64
    }
}

impl<T: Clone + Eq + Hash> FromIterator<T> for Numbering<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut numbering = Numbering::default();
        for item in items {
            numbering.number(item);
        }
        numbering
    }
}
