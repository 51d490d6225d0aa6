use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::{Mutex, PoisonError};

use rustc_hash::{FxBuildHasher, FxHashSet};

/// The one copy of a compound type's description.
///
/// Descriptions live as long as the process. That makes a [`Type`](crate::Type) `Copy` and
/// comparable across modules, which checking a source against a target does all the time.
pub struct Interned<T: 'static>(&'static Entry<T>);

/// The hash is of the contents, not the address, so that table order is the same in every run.
struct Entry<T> {
    hash: u64,
    value: T,
}

impl<T> Interned<T> {
    /// The description, free of the handle's lifetime.
    pub(crate) fn get(self) -> &'static T {
        &self.0.value
    }
}

pub(crate) struct Interner<T: 'static>(Mutex<FxHashSet<ByValue<T>>>);

struct ByValue<T: 'static>(&'static Entry<T>);

impl<T: Hash + Eq> Interner<T> {
    pub(crate) const fn new() -> Self {
        Interner(Mutex::new(FxHashSet::with_hasher(FxBuildHasher)))
    }

    pub(crate) fn intern(&self, value: T) -> Interned<T> {
        let mut table = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = table.get(&value) {
            return Interned(known.0);
        }
        let hash = std::hash::BuildHasher::hash_one(&FxBuildHasher, &value);
        let entry = &*Box::leak(Box::new(Entry { hash, value }));
        table.insert(ByValue(entry));
        Interned(entry)
    }
}

impl<T> std::borrow::Borrow<T> for ByValue<T> {
    fn borrow(&self) -> &T {
        &self.0.value
    }
}

impl<T: PartialEq> PartialEq for ByValue<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0.value == other.0.value
    }
}

impl<T: Eq> Eq for ByValue<T> {}

impl<T: Hash> Hash for ByValue<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.value.hash(state);
    }
}

impl<T> Clone for Interned<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Interned<T> {}

impl<T> PartialEq for Interned<T> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl<T> Eq for Interned<T> {}

impl<T> Hash for Interned<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.0.hash);
    }
}

impl<T> Deref for Interned<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.get()
    }
}

impl<T: fmt::Debug> fmt::Debug for Interned<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}
