//! How much of the compiler a run has reached.

use serde::{Deserialize, Serialize};

use crate::model::point::Feedback;

/// A hunt has flattened if the second half of its exploring has added less than one part in this many.
const FLAT: u64 = 200;
/// Over fewer cases, that may be chance.
const FEWEST_TO_FLATTEN: u64 = 20_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Reach {
    pub unit: Feedback,
    pub reached: u64,
    /// Why a command's blocks couldn't be watched.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub no_blocks: Option<String>,
    pub objects: Vec<ObjectReach>,
    pub history: Vec<Sample>,
    pub flattened: bool,
    pub corpus: CorpusCounts,
}

/// The blocks of an executable, a library or a plugin.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct ObjectReach {
    pub path: String,
    pub reached: u64,
    pub blocks: u64,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Sample {
    pub seconds: f64,
    pub cases: u64,
    pub reached: u64,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct CorpusCounts {
    /// The cases that the hunt started from, and how many of them it had the time to try.
    pub started: u64,
    pub replayed: u64,
    /// Those that it found and reduced.
    pub found: u64,
    /// Those that it removed from `--corpus`, because others reach all that they do.
    pub pruned: u64,
}

/// `explored` holds the samples from when the corpus had been replayed.
pub(crate) fn has_flattened(explored: &[Sample]) -> bool {
    let (Some(first), Some(last)) = (explored.first(), explored.last()) else { return false };
    let middle =
        explored.iter().rfind(|sample| sample.cases <= first.cases.midpoint(last.cases)).unwrap_or(first);
    last.cases - first.cases >= FEWEST_TO_FLATTEN && (last.reached - middle.reached) * FLAT <= last.reached
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hunt_has_flattened_when_a_long_second_half_adds_little() {
        let samples = |step: u64, reached: [u64; 3]| {
            [0, 1, 2].map(|index| Sample {
                seconds: 0.0,
                cases: index * step,
                reached: reached[index as usize],
            })
        };
        assert!(has_flattened(&samples(50_000, [100, 1000, 1004])));
        assert!(!has_flattened(&samples(50_000, [100, 1000, 1010])));
        assert!(!has_flattened(&samples(500, [100, 1000, 1000])));
    }
}
