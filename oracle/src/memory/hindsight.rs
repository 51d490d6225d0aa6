//! A target's read that breaks an aliasing promise yields poison, because loads get speculated. If it is
//! a later write that breaks the promise, the run is repeated with that read poisoned.

use rustc_hash::FxHashMap;

/// One byte of one read, by the number of the read and the address.
pub(crate) type ReadByte = (u64, u64);

#[derive(Default)]
pub(crate) struct Hindsight {
    reads: u64,
    /// What an earlier run found, in rising order.
    pub poisoned: Vec<ReadByte>,
    /// What this run has found.
    pub refuted: Vec<ReadByte>,
    /// The addresses at which the current read yields poison.
    pub spoiled: Vec<u64>,
    /// Whether memory has been read that a call may only write, and read back.
    pub has_read_back: bool,
    /// By birth of the object, and address: when it was last written, if the run keeps track of that.
    pub write_times: Option<FxHashMap<(u64, u64), u64>>,
}

impl Hindsight {
    /// Numbers a read of `addresses`, and spoils those that an earlier run has refuted.
    pub fn begin_read(&mut self, addresses: std::ops::Range<u64>) -> u64 {
        self.reads += 1;
        if !self.poisoned.is_empty() {
            let is_poisoned = |&address: &u64| self.poisoned.binary_search(&(self.reads, address)).is_ok();
            self.spoiled.extend(addresses.filter(is_poisoned));
        }
        self.reads
    }
}
