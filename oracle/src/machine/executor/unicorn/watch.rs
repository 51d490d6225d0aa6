//! The instructions before which the engine has to step in.

use std::ops::RangeInclusive;

/// Unicorn searches a list of all hooks for each instruction, so neighbours have to share one.
const MOST_HOOKS: usize = 32;
/// The condition code of an instruction that always runs.
pub(crate) const ALWAYS: u32 = 14;

/// What an instruction demands: that the sum of its registers and its offset is a multiple of `align`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Demand {
    pub condition: u32,
    pub base: u32,
    pub offset: Offset,
    pub align: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Offset {
    /// Offsets that are always aligned count as zero.
    Constant(i64),
    Plus(u32),
    Minus(u32),
}

impl Demand {
    pub fn on_base(base: u32, align: u64) -> Demand {
        Demand { condition: ALWAYS, base, offset: Offset::Constant(0), align }
    }
}

/// Data among the code is read as instructions too, which is harmless because it never runs.
#[derive(Default)]
pub(crate) struct Watchlist {
    /// By rising address.
    pub demands: Vec<(u64, Demand)>,
    /// Unicorn fills only the first lane of a `dup` from a core register that it finds to be constant after it
    /// has folded a condition. A hook may change any register, so after one it knows no constants.
    pub splats: Vec<u64>,
}

impl Watchlist {
    pub fn demand_at(&self, address: u64) -> Option<Demand> {
        let index = self.demands.binary_search_by_key(&address, |(address, _)| *address).ok()?;
        Some(self.demands[index].1)
    }

    /// A few ranges of addresses that cover the list, with the widest gaps left out.
    pub fn ranges(&self) -> Vec<RangeInclusive<u64>> {
        let mut addresses = self.splats.clone();
        addresses.extend(self.demands.iter().map(|(address, _)| address));
        addresses.sort_unstable();
        let mut gaps: Vec<u64> = addresses.windows(2).map(|pair| pair[1] - pair[0]).collect();
        gaps.sort_unstable();
        let widest_bridged = gaps.len().checked_sub(MOST_HOOKS).map_or(0, |index| gaps[index]);
        let groups = addresses.chunk_by(|first, second| second - first <= widest_bridged);
        groups.map(|group| group[0]..=group[group.len() - 1]).collect()
    }
}

/// Each word of some code, with its address.
pub(crate) fn words_at(start: u64, code: &[u8]) -> impl Iterator<Item = (u64, u32)> {
    let words = code.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes));
    (start..).step_by(4).zip(words)
}
