//! What another thread may do to a run, without a race.
//!
//! A run on its own shows where there is room for that. It is then repeated with one interference at a time.

use std::fmt;

use irhound_ir::Name;

use super::Behaviour;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Owner {
    Global(Name),
    Input(u32),
}

/// A byte that other threads can reach, named alike in source and target.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SharedByte {
    pub owner: Owner,
    pub offset: u64,
}

impl fmt::Display for SharedByte {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.owner {
            Owner::Global(name) => write!(f, "@{name} + {}", self.offset),
            Owner::Input(index) => write!(f, "@input{index} + {}", self.offset),
        }
    }
}

/// Another thread flips the lowest bit of some bytes.
#[derive(Clone, Debug)]
pub(crate) enum Interference {
    /// Atomically, in a byte that the run only loads atomically, before its load of this number, from 1.
    Store { byte: SharedByte, load: u64 },
    /// In bytes that the run has released or not yet touched, and that it acquires by its atomic read of this number.
    Turn { bytes: Vec<SharedByte>, read: u64 },
}

impl fmt::Display for Interference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Interference::Store { byte, load } => {
                write!(f, "another thread flips the lowest bit of {byte} before atomic load {load} of it")
            }
            Interference::Turn { read, .. } => write!(
                f,
                "another thread flips the lowest bit of each byte that the source acquires by its atomic read {read}"
            ),
        }
    }
}

/// What a run has to do with other threads.
#[derive(Clone, Debug, Default)]
pub(crate) struct Contention {
    /// Each list holds one interference, at all the times that a target may make it seem to happen.
    pub openings: Vec<Vec<Interference>>,
    /// The source's runs under each list.
    pub runs: Vec<Vec<(Interference, Behaviour)>>,
    /// The bytes that a turn has changed in this run, and what they held.
    pub taken: Vec<(SharedByte, u8)>,
}
