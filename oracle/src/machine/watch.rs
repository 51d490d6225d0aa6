//! Finds the instructions before which the engine has to step in.

use std::ops::RangeInclusive;

use super::Architecture;
use super::alignment::{Demand, aarch64_demand, arm_demand, may_misalign_stack, thumb_demand};
use super::load::Image;

/// Unicorn searches a list of all hooks for each instruction, so neighbours have to share one.
const MOST_HOOKS: usize = 32;

#[derive(Default)]
pub(super) struct Watchlist {
    /// By rising address.
    demands: Vec<(u64, Demand)>,
    /// Unicorn fills only the first lane of a `dup` from a core register that it finds to be constant after it
    /// has folded a condition. A hook may change any register, so after one it knows no constants.
    splats: Vec<u64>,
}

impl Watchlist {
    /// Data among the code is read as instructions too, which is harmless because it never runs.
    pub fn new(image: &Image) -> Watchlist {
        let mut list = Watchlist::default();
        for (start, code, is_thumb) in image.pieces_of_code() {
            match image.architecture {
                Architecture::AArch64 => list.scan_aarch64(start, code),
                Architecture::Arm if is_thumb => list.scan_arm(thumb_words(start, code), thumb_demand),
                Architecture::Arm => list.scan_arm(words(start, code), arm_demand),
            }
        }
        list
    }

    fn scan_aarch64(&mut self, start: u64, code: &[u8]) {
        let watches_stack = words(start, code).any(|(_, word)| may_misalign_stack(word));
        for (address, word) in words(start, code) {
            if word & 0xbfe0_fc00 == 0x0e00_0c00 {
                self.splats.push(address);
            }
            if watches_stack && let Some(demand) = aarch64_demand(word) {
                self.demands.push((address, demand));
            }
        }
    }

    fn scan_arm(&mut self, words: impl Iterator<Item = (u64, u32)>, decode: fn(u32) -> Option<Demand>) {
        for (address, word) in words {
            if word & 0x0f90_0f5f == 0x0e80_0b10 {
                self.splats.push(address);
            }
            if let Some(demand) = decode(word) {
                self.demands.push((address, demand));
            }
        }
    }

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

fn words(start: u64, code: &[u8]) -> impl Iterator<Item = (u64, u32)> {
    let words = code.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes));
    (start..).step_by(4).zip(words)
}

/// Each halfword, above the one that follows it.
fn thumb_words(start: u64, code: &[u8]) -> impl Iterator<Item = (u64, u32)> {
    let halfwords = code.as_chunks().0.iter().map(|&bytes| u32::from(u16::from_le_bytes(bytes)));
    let following = halfwords.clone().skip(1).chain([0]);
    (start..).step_by(2).zip(halfwords.zip(following).map(|(first, second)| first << 16 | second))
}
