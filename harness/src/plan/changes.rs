//! The cases that a known good compiler compiles otherwise. A regression is one of them, or one step from one.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;
use irhound_stress::{Dice, Edits};
use rustc_hash::FxHashMap;

use super::Setting;
use super::parents::Parents;
use super::step::{Noted, Work};

/// How many steps in a hundred make new cases under the recipe of a change, and not neighbours.
const PERCENT_GENERATED: u32 = 15;

/// The cases that have shown one kind of difference.
struct Seen {
    cases: u32,
    fewest_instructions: usize,
}

pub(super) struct Changes {
    parents: Parents,
    seen: FxHashMap<u64, Seen>,
}

impl Changes {
    pub fn new(seed: u64) -> Changes {
        Changes { parents: Parents::new(seed), seen: FxHashMap::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.parents.is_empty()
    }

    /// Of one kind of difference, it keeps ever fewer cases, but always the smallest.
    pub fn learn(&mut self, Noted { text, setting, instructions, signature, .. }: Noted) {
        let kind = FixedState::default().hash_one((signature, setting.recipe.pass_under_test()));
        self.parents.count_sightings(&[kind]);
        let seen = self.seen.entry(kind).or_insert(Seen { cases: 0, fewest_instructions: usize::MAX });
        seen.cases += 1;
        if instructions < seen.fewest_instructions || seen.cases.isqrt().pow(2) == seen.cases {
            self.parents.add(setting, text.into(), Some(kind), instructions, seen.cases == 1);
        }
        seen.fewest_instructions = seen.fewest_instructions.min(instructions);
    }

    pub fn work(&mut self, cases: u64, slowness: impl Fn(&Setting) -> u64, dice: &mut Dice) -> Option<Work> {
        let (setting, texts) = self.parents.take_turn(cases, slowness)?;
        if dice.percent(PERCENT_GENERATED) {
            return Some(Work::Generate(Some((setting, super::llvm::MIXED))));
        }
        Some(Work::Walk(setting, texts, Edits::Any))
    }
}
