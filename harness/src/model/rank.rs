//! How much a bug matters to a compiler's users.

use serde::{Deserialize, Serialize};

use super::verdict::Verdict;

/// The most important comes first. It is stored as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub(crate) enum Rank {
    /// In ordinary types, under a standard pipeline.
    WrongValue = 1,
    /// Poison or undefined behaviour, or a wrong value that needs unusual types, passes or flags.
    OtherMiscompile,
    /// A crash, a timeout or invalid output.
    Breakdown,
    /// The sign of a zero or a NaN, `undef`, odd vectors and experimental features.
    CornerCase,
}

impl Rank {
    const ALL: [Rank; 4] = [Rank::WrongValue, Rank::OtherMiscompile, Rank::Breakdown, Rank::CornerCase];

    /// For a finding of which no more is known.
    pub fn of_verdict(verdict: Verdict) -> Rank {
        if verdict == Verdict::Miscompile { Rank::OtherMiscompile } else { Rank::Breakdown }
    }
}

impl From<Rank> for u8 {
    fn from(rank: Rank) -> u8 {
        rank as u8
    }
}

impl TryFrom<u8> for Rank {
    type Error = String;

    fn try_from(number: u8) -> Result<Rank, String> {
        Rank::ALL.into_iter().find(|&rank| rank as u8 == number).ok_or(format!("there is no rank {number}"))
    }
}
