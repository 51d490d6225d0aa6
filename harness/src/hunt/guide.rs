//! Hands steps to the jobs, and lessons to the scheduler, in an order that doesn't depend on which job is quicker.
//!
//! Steps are numbered. Their lessons are taken in that order, and the scheduler gets a lesson only a fixed number
//! of steps after it planned that step. So many steps can run at once, and it still decides as it would for one job.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::knowledge::Knowledge;
use crate::plan::schedule::{Planned, Scheduler};
use crate::plan::step::{Lesson, Step};
use crate::sys::error::{Error, Result};

/// After this many steps in a row without a case, no more can be hoped for.
const MOST_EMPTY_STEPS: u32 = 300;
const POLL: Duration = Duration::from_millis(100);

/// How many steps can be under way when this one is planned. Early lessons change the most, so they wait the least.
fn lag(number: u64) -> u64 {
    (number / 16).clamp(4, 1024)
}

/// How far a hunt's budget has come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    Open,
    /// No more cases are tried, but those that were found are still reduced and kept.
    Closing,
    Over,
}

struct State<'a> {
    scheduler: Scheduler<'a>,
    knowledge: Knowledge,
    /// The steps that were handed out and aren't taken in yet, with their lessons once those have come.
    under_way: BTreeMap<u64, (Planned, Option<Lesson>)>,
    /// Those that were taken in, and wait for the scheduler. It has had `learned` of them.
    taken_in: VecDeque<(Planned, Lesson)>,
    learned: u64,
    next_number: u64,
    empty_steps: u32,
}

pub(super) struct Guide<'a> {
    state: Mutex<State<'a>>,
    changed: Condvar,
    /// How many cases are to be tried.
    quota: u64,
}

impl<'a> Guide<'a> {
    pub fn new(scheduler: Scheduler<'a>, knowledge: Knowledge, quota: u64) -> Guide<'a> {
        let state = State {
            scheduler,
            knowledge,
            under_way: BTreeMap::new(),
            taken_in: VecDeque::new(),
            learned: 0,
            next_number: 0,
            empty_steps: 0,
        };
        Guide { state: Mutex::new(state), changed: Condvar::new(), quota }
    }

    fn state(&self) -> MutexGuard<'_, State<'a>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn with_knowledge<T>(&self, work: impl FnOnce(&mut Knowledge) -> T) -> T {
        work(&mut self.state().knowledge)
    }

    /// The next step and its number. It waits for the lessons that the step depends on.
    pub fn next_step(&self, phase: impl Fn() -> Phase) -> Option<(u64, Step)> {
        let mut state = self.state();
        loop {
            let phase = phase();
            let keeps = state.knowledge.has_folder();
            if phase == Phase::Over || phase == Phase::Closing && !keeps {
                return None;
            }
            let number = state.next_number;
            let is_spent = phase == Phase::Closing || state.scheduler.cases == self.quota;
            // A step that couldn't be tried gives its cases back, so the end is known only when all are in.
            let needed = if is_spent { number } else { number.saturating_sub(lag(number)) };
            if state.learned + (state.taken_in.len() as u64) < needed {
                state = self.changed.wait_timeout(state, POLL).unwrap_or_else(PoisonError::into_inner).0;
                continue;
            }
            while state.learned < needed
                && let Some((planned, lesson)) = state.taken_in.pop_front()
            {
                state.scheduler.learn(planned, lesson);
                state.learned += 1;
            }
            let spare = if phase == Phase::Closing { 0 } else { self.quota - state.scheduler.cases };
            if spare == 0 && !keeps {
                return None;
            }
            let planned = state.scheduler.next(spare)?;
            let step = planned.step.clone();
            state.under_way.insert(number, (planned, None));
            state.next_number += 1;
            return Some((number, step));
        }
    }

    /// `seconds` is the hunt's age.
    pub fn submit(&self, number: u64, lesson: Lesson, seconds: f64) -> Result<()> {
        let mut state = self.state();
        state.under_way.get_mut(&number).expect("the step was handed out").1 = Some(lesson);
        while let Some(first) = state.under_way.first_entry().filter(|first| first.get().1.is_some())
            && let (planned, Some(mut lesson)) = first.remove()
        {
            state.knowledge.take_in(&planned, &mut lesson, seconds)?;
            if planned.step.work.has_own_cases() {
                state.empty_steps = if lesson.tried == 0 { state.empty_steps + 1 } else { 0 };
            }
            if state.empty_steps == MOST_EMPTY_STEPS {
                return Err(Error::input(
                    "the compiler fails on a trivial module with every recipe; -v shows how",
                ));
            }
            state.taken_in.push_back((planned, lesson));
        }
        self.changed.notify_all();
        Ok(())
    }
}
