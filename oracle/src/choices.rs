//! The values that a run picks where the LangRef leaves it a choice.

use crate::value::int::{Int, Sign};

/// How a run makes its choices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Policy {
    /// Zeros, and the first of two results: what a plain run does.
    #[default]
    Plain,
    Ones,
    /// The least signed value, and alternating results.
    Extreme,
    Random(u64),
}

impl Policy {
    /// The runs that a target gets, as long as it makes any choice at all.
    pub const ATTEMPTS: [Policy; 5] =
        [Policy::Random(1), Policy::Ones, Policy::Plain, Policy::Extreme, Policy::Random(2)];
}

/// SplitMix64's finalizer, over a running hash and one more word.
pub(crate) fn mix(hash: u64, word: u64) -> u64 {
    let mut bits = (hash.rotate_left(23) ^ word).wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

pub(crate) fn hash_name(name: &str) -> u64 {
    name.bytes().fold(0, |hash, byte| mix(hash, byte.into()))
}

pub(crate) struct Choices {
    policy: Policy,
    made: u64,
}

impl Choices {
    pub fn new(policy: Policy) -> Choices {
        Choices { policy, made: 0 }
    }

    pub fn were_made(&self) -> bool {
        self.made > 0
    }

    pub fn bits(&mut self, width: u32) -> Int {
        self.made += 1;
        match self.policy {
            Policy::Plain => Int::zero(width),
            Policy::Ones => Int::ones(width),
            Policy::Extreme if width == 1 => Int::new(1, self.made),
            Policy::Extreme => Int::min_value(width, Sign::Signed),
            Policy::Random(seed) => Int::from_words(
                width,
                (0..width.div_ceil(64)).map(|word| mix(mix(seed, self.made), word.into())),
            ),
        }
    }

    pub fn flip(&mut self) -> bool {
        self.bits(1).bit(0)
    }
}

/// What a source does about its frozen values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Exploration {
    /// It computes with them as unknown bits, and gives up at a branch on those.
    #[default]
    None,
    /// It follows its script at branches on unknown bits.
    Paths,
    /// The same, and its script also gives the narrow values.
    Values,
    /// It picks them as a target would.
    Sample,
}

/// The decisions of one run of a source, in an enumeration of all.
#[derive(Clone, Debug, Default)]
pub(crate) struct Script {
    pub exploration: Exploration,
    /// Each as the option taken and the number of options.
    decisions: Vec<(u64, u64)>,
    made: usize,
    forks: u32,
}

impl Script {
    /// A frozen value with more unknown bits is not enumerated.
    pub const WIDEST_VALUE: u32 = 8;
    const MOST_FORKS: u32 = 16;

    pub fn new(exploration: Exploration) -> Script {
        Script { exploration, ..Script::default() }
    }

    /// Picks a number below `options`.
    pub fn decide(&mut self, options: u64) -> u64 {
        if self.made == self.decisions.len() {
            self.decisions.push((0, options));
        }
        self.made += 1;
        self.decisions[self.made - 1].0
    }

    /// Picks a way out of a branch on unknown bits, if this run explores those.
    pub fn fork(&mut self, ways: usize) -> Option<usize> {
        if !matches!(self.exploration, Exploration::Paths | Exploration::Values)
            || self.forks == Script::MOST_FORKS
        {
            return None;
        }
        self.forks += 1;
        Some(self.decide(ways as u64) as usize)
    }

    pub fn has_forked(&self) -> bool {
        self.forks > 0
    }

    /// How many scripts there are, if all make the decisions that this one has.
    pub fn combinations(&self) -> u64 {
        self.decisions.iter().fold(1, |count, (_, options)| count.saturating_mul(*options))
    }

    /// The script that follows this one, once it has been run.
    pub fn into_next(mut self) -> Option<Script> {
        while let Some((taken, options)) = self.decisions.pop() {
            if taken + 1 < options {
                self.decisions.push((taken + 1, options));
                return Some(Script { made: 0, forks: 0, ..self });
            }
        }
        None
    }
}
