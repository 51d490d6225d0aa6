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
/// A pass on memory or control flow needs more to fire.
const LARGEST_THAT_FIRES: usize = 30;
/// From this size on, a larger case gets no more attention.
const LARGEST_FAVOURED: u64 = 6;
/// Where a rewrite fires, its missing check is about a flag or an access as often as about the shape.
const PERCENT_ANY_EDIT_WHERE_IT_FIRES: u32 = 75;
/// By then, nearly every other shape that is one step away has been tried.
const MOST_TRIES_PER_INSTRUCTION: u64 = 1500;
const TRIES_PER_TURN: u64 = 10;
/// How many exploring steps in a hundred are theirs, while any has tries left.
const PERCENT_OF_STEPS: u32 = 65;

struct Foothold {
    setting: Setting,
    text: String,
    instructions: u64,
    /// Whether the compiler changes it.
    fires: bool,
    tries: u64,
}

impl Foothold {
    /// A case that can't be made smaller is the closer to a match, the larger it is. One that fires is closest.
    fn attention_had(&self) -> u64 {
        let closeness = if self.fires { LARGEST_FAVOURED } else { self.instructions.min(LARGEST_FAVOURED) };
        1000 * self.tries / closeness.pow(2)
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
        let fires = noted.signature.is_some();
        let largest = if fires { LARGEST_THAT_FIRES } else { LARGEST };
        if noted.instructions <= largest && noted.points.iter().any(|point| self.is_in_plugin(point)) {
            self.all.push(Foothold {
                setting: noted.setting.clone(),
                text: noted.text.clone(),
                instructions: noted.instructions.max(1) as u64,
                fires,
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
        let if_firing = if dice.percent(PERCENT_ANY_EDIT_WHERE_IT_FIRES) { Edits::Any } else { Edits::Shape };
        self.take_turn(cases, if_firing)
    }

    fn take_turn(&mut self, cases: u64, if_firing: Edits) -> Option<Work> {
        let first = self.next(|_| true)?;
        let setting = first.setting.clone();
        let fires = first.fires;
        let mut texts = Vec::new();
        for _ in 0..cases.div_ceil(TRIES_PER_TURN) {
            let Some(foothold) = self.next(|it| it.setting == setting && it.fires == fires) else { break };
            foothold.tries += TRIES_PER_TURN;
            texts.push(foothold.text.clone());
        }
        Some(Work::Walk(setting, texts, if fires { if_firing } else { Edits::Shape }))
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
        match footholds.take_turn(100, Edits::Any) {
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
