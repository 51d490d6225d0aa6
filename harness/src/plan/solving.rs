//! Which cases of a hunt the solver gets: one of each rewrite, and those that no input was found for.
//!
//! The solver earns its steps from the cases that are tried, so its share is bounded, and the same on any machine.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

/// About a tenth of what a case takes, in steps of the solver, with a command and with the built-in compiler.
const STEPS_PER_CASE: i64 = 500;
const STEPS_PER_BUILTIN_CASE: i64 = 200;
/// What a case is charged until its true cost is known, and what compiling it again costs.
const ADVANCE: i64 = 60_000;
const OVERHEAD: i64 = 5_000;
const CASES_PER_STEP: usize = 6;
const MOST_WAITING: usize = 240;

/// A case that sampling has left open.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Candidate {
    /// The case file.
    pub text: String,
    /// Of its rewrite.
    pub signature: u64,
    /// Whether its source was undefined on every input.
    pub lacks_input: bool,
}

pub(super) struct Solving {
    steps_per_case: i64,
    credit: i64,
    seen: FxHashSet<(u64, bool)>,
    waiting: VecDeque<Candidate>,
}

impl Solving {
    pub fn new(is_builtin: bool) -> Solving {
        let steps_per_case = if is_builtin { STEPS_PER_BUILTIN_CASE } else { STEPS_PER_CASE };
        Solving { steps_per_case, credit: 0, seen: FxHashSet::default(), waiting: VecDeque::new() }
    }

    /// So many cases have been tried, and have left these candidates.
    pub fn offer(&mut self, tried: u64, candidates: Vec<Candidate>) {
        self.credit += tried as i64 * self.steps_per_case;
        for candidate in candidates {
            if self.waiting.len() < MOST_WAITING
                && self.seen.insert((candidate.signature, candidate.lacks_input))
            {
                self.waiting.push_back(candidate);
            }
        }
    }

    /// The case files for a step, once the solver has earned one.
    pub fn take(&mut self) -> Option<Vec<String>> {
        let count = self.waiting.len().min(CASES_PER_STEP);
        if count == 0 || self.credit < CASES_PER_STEP as i64 * ADVANCE {
            return None;
        }
        self.credit -= count as i64 * ADVANCE;
        Some(self.waiting.drain(..count).map(|candidate| candidate.text).collect())
    }

    /// A step of so many cases has taken so many steps of the solver.
    pub fn settle(&mut self, cases: usize, steps: u64) {
        self.credit += cases as i64 * (ADVANCE - OVERHEAD) - steps as i64;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_solver_gets_each_rewrite_once_and_no_more_than_it_has_earned() {
        let candidate = |signature| Candidate { text: format!("{signature}"), signature, lacks_input: false };
        let mut solving = Solving::new(false);
        solving.offer(10, (0..20).map(|number| candidate(number / 2)).collect());
        assert_eq!(solving.take(), None);
        solving.offer(1_000, Vec::new());
        assert_eq!(solving.take().unwrap(), ["0", "1", "2", "3", "4", "5"]);
        solving.settle(6, 2_000_000);
        solving.offer(1_000, Vec::new());
        assert_eq!(solving.take(), None);
        solving.offer(3_000, vec![candidate(0)]);
        assert_eq!(solving.take().unwrap(), ["6", "7", "8", "9"]);
    }
}
