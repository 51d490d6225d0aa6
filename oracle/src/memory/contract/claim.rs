//! What has been done to an object while a parameter such as `noalias` lays claim to it.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::memory::Access;
use crate::memory::hindsight::Hindsight;

/// The history of an active tag.
pub(super) struct Claim {
    pub tag: u32,
    /// Whether it needs to see every access to the object.
    pub is_watching: bool,
    /// For each byte, eight to an entry: the accesses through the tag, and above them all others.
    ledger: FxHashMap<u64, [u8; 8]>,
    /// The origin of the last access to eight bytes, through the tag or not.
    accessors: FxHashMap<(u64, bool), u32>,
    /// In a target: the first read of each address, through the tag or not.
    speculative_reads: FxHashMap<(u64, bool), u64>,
    /// The addresses that `initializes` still owes a write.
    pub unwritten: Vec<Range<u64>>,
}

fn shift(is_based: bool) -> u8 {
    if is_based { 0 } else { 2 }
}

impl Claim {
    pub fn new(tag: u32, is_watching: bool, unwritten: Vec<Range<u64>>) -> Claim {
        let (ledger, accessors, speculative_reads) = Default::default();
        Claim { tag, is_watching, ledger, accessors, speculative_reads, unwritten }
    }

    fn accesses(&self, address: u64, is_based: bool) -> Access {
        let seen = self.ledger.get(&(address / 8)).map_or(0, |chunk| chunk[(address % 8) as usize]);
        Access::from_bits_truncate(seen >> shift(is_based))
    }

    /// Notes an access, and tells whether `noalias` still holds.
    pub fn record(&mut self, addresses: Range<u64>, access: Access, is_based: bool) -> bool {
        let mut holds = true;
        for address in addresses {
            let seen = &mut self.ledger.entry(address / 8).or_default()[(address % 8) as usize];
            *seen |= access.bits() << shift(is_based);
            let based = Access::from_bits_truncate(*seen >> shift(true));
            let others = Access::from_bits_truncate(*seen >> shift(false));
            holds &= based.is_empty() || others.is_empty() || (based | others) == Access::READ;
        }
        holds
    }

    /// Notes who makes an access, and gives the origin of the last one there from the other side.
    pub fn note_accessor(&mut self, addresses: &Range<u64>, is_based: bool, origin: u32) -> u32 {
        let mut other = None;
        for chunk in addresses.start / 8..addresses.end.div_ceil(8) {
            self.accessors.insert((chunk, is_based), origin);
            other = other.or(self.accessors.get(&(chunk, !is_based)).copied());
        }
        other.unwrap_or(0)
    }

    /// Notes a target's read, and spoils the bytes that the other side has written.
    pub fn speculate(&mut self, addresses: Range<u64>, is_based: bool, hindsight: &mut Hindsight) {
        let read = hindsight.begin_read(addresses.clone());
        for address in addresses {
            if self.accesses(address, !is_based).contains(Access::WRITE) {
                hindsight.spoiled.push(address);
            } else {
                self.speculative_reads.entry((address, is_based)).or_insert(read);
            }
        }
    }

    /// Refutes the other side's earlier reads of what a target now writes.
    pub fn refute_reads(&mut self, addresses: Range<u64>, is_based: bool, hindsight: &mut Hindsight) {
        if self.speculative_reads.is_empty() {
            return;
        }
        for address in addresses {
            if let Some(read) = self.speculative_reads.remove(&(address, !is_based)) {
                hindsight.refuted.push((read, address));
            }
        }
    }

    /// The addresses that were written through the tag.
    pub fn written(&self) -> impl Iterator<Item = u64> {
        let addresses = self.ledger.keys().flat_map(|chunk| 8 * chunk..8 * chunk + 8);
        addresses.filter(|&address| self.accesses(address, true).contains(Access::WRITE))
    }

    pub fn owes_write(&self, addresses: &Range<u64>) -> bool {
        self.unwritten.iter().any(|owed| owed.start < addresses.end && addresses.start < owed.end)
    }

    pub fn initialize(&mut self, written: &Range<u64>) {
        let pieces = |owed: &Range<u64>| {
            [owed.start..owed.end.min(written.start), owed.start.max(written.end)..owed.end]
        };
        self.unwritten = self.unwritten.iter().flat_map(pieces).filter(|piece| !piece.is_empty()).collect();
    }
}
