//! The values that a target run picks where the LangRef leaves it a choice.

use crate::value::int::{Int, Sign};

/// How a run makes its choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Temper {
    /// Zeros, and the first of two results: what a plain run does.
    Plain,
    Ones,
    /// The least signed value, and alternating results.
    Extreme,
    Random(u64),
}

impl Temper {
    /// The runs that a target gets, as long as it makes any choice at all.
    pub const ATTEMPTS: [Temper; 5] =
        [Temper::Random(1), Temper::Ones, Temper::Plain, Temper::Extreme, Temper::Random(2)];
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
    temper: Temper,
    made: u64,
}

impl Choices {
    pub fn new(temper: Temper) -> Choices {
        Choices { temper, made: 0 }
    }

    pub fn were_made(&self) -> bool {
        self.made > 0
    }

    pub fn bits(&mut self, width: u32) -> Int {
        self.made += 1;
        match self.temper {
            Temper::Plain => Int::zero(width),
            Temper::Ones => Int::ones(width),
            Temper::Extreme if width == 1 => Int::new(1, self.made),
            Temper::Extreme => Int::min_value(width, Sign::Signed),
            Temper::Random(seed) => Int::from_words(
                width,
                (0..width.div_ceil(64)).map(|word| mix(mix(seed, self.made), word.into())),
            ),
        }
    }

    pub fn flip(&mut self) -> bool {
        self.bits(1).bit(0)
    }
}
