//! What a worker tells about a step: counts, the cases that failed, and the lesson.

use serde::{Deserialize, Serialize};

use crate::judge::Judged;
use crate::model::case::Case;
use crate::model::kind::Kind;
use crate::model::verdict::{Outcome, Stage, Verdict};
use crate::plan::Setting;
use crate::plan::step::{Lesson, Noted};
use crate::store::summary::{CaseCounts, Totals};
use crate::subject::Subject;
use crate::triage::identity::{Symptom, fnv1a};

/// A case that failed in a worker, and has yet to be confirmed.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Suspect {
    pub index: u64,
    /// The case file.
    pub text: String,
    pub symptom: Symptom,
}

impl Suspect {
    pub fn new(subject: &Subject, index: u64, case: &Case, outcome: &Outcome) -> Option<Suspect> {
        let symptom = Symptom::of(subject, outcome)?;
        Some(Suspect { index, text: case.to_string(), symptom })
    }

    pub fn hash(&self) -> u64 {
        fnv1a(self.text.as_bytes())
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct StepReport {
    pub totals: Totals,
    pub suspects: Vec<Suspect>,
    pub lesson: Lesson,
}

/// The start of a message, without what is particular to one case.
fn gist(message: &str) -> String {
    let line = message.lines().next().unwrap_or_default();
    let line = line.rsplit_once("error: ").map_or(line, |(_, rest)| rest);
    line.split([':', '(']).take(2).collect::<Vec<_>>().join(":").chars().take(80).collect()
}

/// About how many ordinary cases could have been tried in the time that this outcome takes, with the splitting of
/// its batch and its triage.
fn trouble(outcome: &Outcome) -> u64 {
    match (outcome, outcome.verdict()) {
        (_, Verdict::Ok) => 0,
        (Outcome::Undecided(_), _) => 1,
        (_, Verdict::Miscompile) => 10,
        (_, Verdict::Timeout) => 1500,
        _ => 80,
    }
}

impl StepReport {
    pub fn merge(&mut self, more: StepReport) {
        self.totals.merge(more.totals);
        self.suspects.extend(more.suspects);
        self.lesson.merge(more.lesson);
    }

    /// A case that fails is no parent: its neighbours would only show its bug again.
    pub fn note_differences(&mut self, cases: &[Case], judged: &Judged) {
        for (position, case) in
            cases.iter().enumerate().filter(|(position, _)| judged.differences[*position].is_some())
        {
            self.totals.differing += 1;
            if judged.judgements[position].outcome.guilty_stage().is_none() {
                self.lesson.changed.push(Noted {
                    text: case.to_string(),
                    setting: Setting::of(case),
                    position,
                    instructions: case.module.inst_count(),
                    signature: judged.differences[position],
                    is_reduced: false,
                    points: Vec::new(),
                });
            }
        }
    }

    pub fn add(&mut self, subject: &Subject, index: u64, kind: Kind, case: &Case, outcome: &Outcome) {
        let mut counts =
            CaseCounts { cases: 1, instructions: case.module.inst_count() as u64, ..CaseCounts::default() };
        let reason = match outcome {
            Outcome::Refused(Stage::BackEnd, reason) if subject.is_builtin() => {
                counts.not_compiled = 1;
                Some(format!("the back end can't compile this yet: {}", gist(reason)))
            }
            Outcome::Refused(_, reason) => Some(format!("the compiler declines: {}", gist(reason))),
            Outcome::Undecided(doubt) => Some(doubt.category.clone()),
            _ => None,
        };
        if let Some(reason) = reason {
            counts.undecided = 1 - counts.not_compiled;
            *self.totals.wasted.entry(reason).or_default() += 1;
        }
        *self.totals.kinds.entry(kind).or_default() += counts;
        self.suspects.extend(Suspect::new(subject, index, case, outcome));
        self.lesson.tried += 1;
        self.lesson.trouble += trouble(outcome);
    }
}
