//! The small cases that get further into a plugin than any before them.
//!
//! A plugin's folds look for shapes that the corpus has never met. But a matcher tests one operand after the other,
//! and each test that passes is a new block. So a shape is built step by step, from the case that came closest.

use std::cmp::Reverse;

use irhound_stress::{Dice, Edits};

use super::Setting;
use super::step::{Noted, Work};
use crate::model::point::Point;

/// Few matchers look at more instructions.
const LARGEST: usize = 12;
/// By then, nearly every other shape that is one step away has been tried.
const MOST_TRIES_PER_INSTRUCTION: u64 = 1500;
const TRIES_PER_TURN: u64 = 10;
/// How many exploring steps in a hundred are theirs, while any has tries left.
const PERCENT_OF_STEPS: u32 = 65;

struct Foothold {
    setting: Setting,
    text: String,
    instructions: u64,
    tries: u64,
}

impl Foothold {
    /// A case that can't be made smaller is the closer to a match, the larger it is.
    fn attention_had(&self) -> u64 {
        1000 * self.tries / self.instructions.pow(2)
    }

    fn is_exhausted(&self) -> bool {
        self.tries >= MOST_TRIES_PER_INSTRUCTION * self.instructions
    }
}

pub(super) struct Footholds {
    /// The numbers of the watched objects that are plugins.
    plugins: Vec<u32>,
    /// The oldest first.
    all: Vec<Foothold>,
}

impl Footholds {
    pub fn new(plugins: Vec<u32>) -> Footholds {
        Footholds { plugins, all: Vec::new() }
    }

    pub fn is_in_plugin(&self, point: &Point) -> bool {
        matches!(point, Point::Block { object, .. } if self.plugins.contains(object))
    }

    pub fn offer(&mut self, noted: &Noted) {
        if noted.instructions <= LARGEST && noted.points.iter().any(|point| self.is_in_plugin(point)) {
            self.all.push(Foothold {
                setting: noted.setting.clone(),
                text: noted.text.clone(),
                instructions: noted.instructions.max(1) as u64,
                tries: 0,
            });
        }
    }

    /// The one that has had the least, so a new one has every turn until it has caught up.
    fn next(&mut self, is_eligible: impl Fn(&Foothold) -> bool) -> Option<&mut Foothold> {
        let eligible =
            self.all.iter_mut().enumerate().filter(|(_, it)| !it.is_exhausted() && is_eligible(it));
        eligible.min_by_key(|(age, it)| (it.attention_had(), Reverse(*age))).map(|(_, foothold)| foothold)
    }

    /// A step of so many cases, if it is their turn.
    pub fn work(&mut self, cases: u64, dice: &mut Dice) -> Option<Work> {
        if self.all.is_empty() || !dice.percent(PERCENT_OF_STEPS) {
            return None;
        }
        self.take_turn(cases)
    }

    fn take_turn(&mut self, cases: u64) -> Option<Work> {
        let setting = self.next(|_| true)?.setting.clone();
        let mut texts = Vec::new();
        for _ in 0..cases.div_ceil(TRIES_PER_TURN) {
            let Some(foothold) = self.next(|it| it.setting == setting) else { break };
            foothold.tries += TRIES_PER_TURN;
            texts.push(foothold.text.clone());
        }
        Some(Work::Walk(setting, texts, Edits::Shape))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reaching(object: u32, text: &str) -> Noted {
        Noted {
            text: text.to_owned(),
            setting: Setting { recipe: Default::default(), triple: String::new() },
            position: 0,
            instructions: 3,
            signature: None,
            is_reduced: true,
            points: vec![Point::Block { object, offset: 0 }],
        }
    }

    fn turn(footholds: &mut Footholds) -> Vec<String> {
        match footholds.take_turn(100) {
            Some(Work::Walk(_, texts, _)) => texts,
            _ => Vec::new(),
        }
    }

    #[test]
    fn a_new_foothold_has_every_turn_until_it_has_caught_up_and_all_run_out() {
        let mut footholds = Footholds::new(vec![2]);
        footholds.offer(&reaching(1, "in LLVM"));
        assert!(turn(&mut footholds).is_empty());

        footholds.offer(&reaching(2, "old"));
        assert_eq!(turn(&mut footholds), ["old"; 10]);
        footholds.offer(&reaching(2, "new"));
        assert_eq!(turn(&mut footholds), ["new"; 10]);
        assert!(turn(&mut footholds).contains(&"old".to_owned()));

        assert!((0..1000).any(|_| turn(&mut footholds).is_empty()));
    }
}
