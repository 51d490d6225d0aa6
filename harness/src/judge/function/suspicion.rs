//! Looks more closely at the target on inputs that the oracle can't judge.

use irhound_oracle::{Ending, Failure, Input, Undecided};

use super::FunctionTrial;
use crate::model::verdict::Doubt;

/// On so many unjudged inputs.
const MOST_SUSPICIONS: usize = 32;
/// For how long.
const SUSPICION_STEPS: u64 = 500_000;

/// Whether the run has met something that the LangRef leaves open, and not a limit of irhound.
fn is_left_open(reason: &Undecided) -> bool {
    matches!(reason, Undecided::Unspecified(_) | Undecided::Address | Undecided::Promise(_))
}

impl FunctionTrial<'_, '_> {
    pub(super) fn locate_first_doubt(&mut self, input: &Input, reason: &Undecided) {
        if self.judge.explains
            && is_left_open(reason)
            && self.tally.counts.unjudged == 1
            && let Some(site) =
                self.source.site_of_failure(self.entry, input, self.budget.patient_run_limit())
        {
            self.tally.locate_unjudged(&site.display(self.source.module()));
        }
    }

    /// Where the source's open choices can't be followed, the target may still do what some of them give. That takes
    /// several runs, so it is tried only while the function would otherwise be undecided.
    pub(super) fn is_imitated(&mut self, input: &Input, failure: &Failure) -> bool {
        let is_open = matches!(failure, Failure::Undecided(reason) if is_left_open(reason));
        let is_needed = 3 * (self.tally.counts.unjudged + 1) > self.tally.counts.compared
            && self.tally.counts.unjudged <= MOST_SUSPICIONS
            && !self.tally.is_in_doubt();
        let Some((target, counterpart)) = self.target.filter(|_| is_open && is_needed) else { return false };
        let (is_imitated, steps) =
            target.imitates(counterpart, (self.source, self.entry), input, self.budget.run_limit());
        self.budget.spend(steps);
        is_imitated
    }

    /// The oracle can't say what the source allows here, but a plain run of each side can raise a doubt.
    pub(super) fn look_for_suspicion(&mut self, input: &Input, reason: &Undecided) {
        let Some((target, counterpart)) = self.target else { return };
        if self.tally.is_in_doubt() || self.tally.counts.unjudged > MOST_SUSPICIONS {
            return;
        }
        let steps = self.judge.total_steps.min(SUSPICION_STEPS);
        let target_run = target.run_for(counterpart, input, steps);
        let is_undefined = matches!(target_run.ending, Err(Failure::Undefined(_)));
        if matches!(reason, Undecided::Limit(_)) && !is_undefined {
            return;
        }
        let source_run = self.source.run_for(self.entry, input, steps);
        let suspicion = match (&source_run.ending, &target_run.ending) {
            (Err(Failure::Undefined(_)), _) => return,
            (_, Err(Failure::Undefined(_))) => "has undefined behaviour",
            (Ok(expected), Ok(actual))
                if differ(expected, actual) || source_run.stdout != target_run.stdout =>
            {
                "ends differently"
            }
            _ => return,
        };
        let category = "the target is suspect on an input that can't be judged";
        let detail =
            format!("on the input ({input}) the target {suspicion}, which can't be judged: {reason}");
        self.tally.doubt(Doubt::new(category, detail));
    }
}

fn differ(expected: &Ending, actual: &Ending) -> bool {
    match (expected, actual) {
        (Ending::Returned(expected), Ending::Returned(actual)) => expected.is_plainly_not(actual),
        _ => expected != actual,
    }
}
