//! Swarm testing: each case does without a random subset of features, so that the rest meet more often.

use crate::{Dice, Repertoire};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feature {
    Arithmetic,
    Bitwise,
    Shifts,
    Division,
    Compares,
    Casts,
    Intrinsics,
    Idioms,
    Twins,
    PoisonFlags,
    Freeze,
    Undef,
    PoisonConstants,
    OddWidths,
    WideIntegers,
    Floats,
    Halves,
    FastMath,
    Vectors,
    OddVectors,
    Aggregates,
    Memory,
    Punning,
    BlockCopies,
    Volatile,
    Lanes,
    Branches,
    Switches,
    Loops,
    Calls,
    ExternalCalls,
    Library,
    Promises,
    TypeTags,
    Temporaries,
    RareIntrinsics,
    Spellings,
    Graphs,
    ManyTypes,
    Pointers,
    Hazards,
    OddLoops,
    OddCalls,
    Atomics,
    RareFloats,
    /// Templates of what only [`Repertoire::Full`] has.
    RareConstructs,
    /// One edit after the case is written, which brings in a construct that no statement makes.
    Afterthoughts,
}

use Feature::*;

impl Feature {
    pub fn is_within(self, repertoire: Repertoire) -> bool {
        repertoire == Repertoire::Full || !matches!(self, RareFloats | RareConstructs)
    }
}

/// The chance in percent that a feature is on: in a snippet, and in a larger case.
const CHANCES: [(Feature, u32, u32); 47] = [
    (Arithmetic, 70, 85),
    (Bitwise, 65, 75),
    (Shifts, 55, 65),
    (Division, 25, 45),
    (Compares, 60, 75),
    (Casts, 55, 70),
    (Intrinsics, 45, 55),
    (Idioms, 65, 65),
    (Twins, 35, 55),
    (PoisonFlags, 65, 75),
    (Freeze, 15, 25),
    (Undef, 2, 10),
    (PoisonConstants, 15, 15),
    (OddWidths, 25, 25),
    (WideIntegers, 8, 15),
    (Floats, 25, 35),
    (Halves, 25, 25),
    (FastMath, 45, 40),
    (Vectors, 28, 30),
    (OddVectors, 30, 30),
    (Aggregates, 8, 30),
    (Memory, 25, 85),
    (Punning, 40, 40),
    (BlockCopies, 45, 50),
    (Volatile, 10, 15),
    (Lanes, 12, 40),
    (Branches, 28, 85),
    (Switches, 10, 45),
    (Loops, 18, 100),
    (Calls, 8, 70),
    (ExternalCalls, 20, 40),
    (Library, 6, 25),
    (Promises, 30, 55),
    (TypeTags, 30, 6),
    (Temporaries, 20, 20),
    (RareIntrinsics, 20, 20),
    (Spellings, 25, 30),
    (Graphs, 35, 35),
    (ManyTypes, 25, 25),
    (Pointers, 35, 45),
    (Hazards, 30, 35),
    (OddLoops, 55, 45),
    (OddCalls, 50, 40),
    (Atomics, 4, 8),
    (RareFloats, 15, 15),
    (RareConstructs, 6, 10),
    (Afterthoughts, 14, 20),
];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Features(u64);

impl Features {
    pub fn for_snippet(dice: &mut Dice) -> Features {
        Features::roll(dice, |(_, chance, _)| chance)
    }

    pub fn for_program(dice: &mut Dice) -> Features {
        Features::roll(dice, |(_, _, chance)| chance)
    }

    /// A chain is too short for its operations to crowd each other out, so it has them all.
    pub fn for_chain(dice: &mut Dice) -> Features {
        Features::roll(dice, |(feature, chance, _)| match feature {
            Arithmetic | Bitwise | Shifts | Division | Compares | Casts | Intrinsics => 100,
            Memory | ExternalCalls => 0,
            _ => chance,
        })
    }

    fn roll(dice: &mut Dice, chance: impl Fn((Feature, u32, u32)) -> u32) -> Features {
        let mut bits = 0;
        for group in CHANCES.chunks(crate::dice::RECORD_BYTES) {
            dice.next_record();
            for &entry in group.iter() {
                bits |= u64::from(dice.percent(chance(entry))) << entry.0 as u32;
            }
        }
        Features(bits)
    }

    pub fn turn_on(&mut self, feature: Feature) {
        self.0 |= 1 << feature as u32;
    }

    pub fn has(self, feature: Feature) -> bool {
        self.0 >> feature as u32 & 1 == 1
    }
}
