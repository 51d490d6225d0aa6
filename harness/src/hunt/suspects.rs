//! What becomes of the cases that fail in a hunt: most are counted as repeats, and the rest are triaged.

use std::path::Path;
use std::time::{Duration, Instant};

use super::ledger::Origin;
use super::report::Suspect;
use super::{Budget, Caller, Running};
use crate::model::case::Case;
use crate::model::verdict::Verdict;
use crate::subject::{Alternative, Compiler};
use crate::sys::error::Result;
use crate::sys::files;
use crate::triage::finding::Triaged;
use crate::triage::{blame_regression, confirm, is_steady, reduce, reduction_deadline_in_hunt};

const GRACE: Duration = Duration::from_secs(30);

impl Running<'_> {
    /// In a hunt by the clock, repeats may take at most half of the time.
    fn has_time_for_repeats(&self) -> bool {
        let spent = self.ledger().triage_time;
        matches!(self.hunt.budget, Budget::Cases(_))
            || !self.is_over() && spent * 2 < self.started.elapsed() * self.hunt.jobs as u32
    }

    /// After its time is up, a hunt goes on reducing for a while. The rest is left for the next one.
    pub(super) fn time_until_overdue(&self) -> Option<Duration> {
        let Budget::Time(limit) = self.hunt.budget else { return None };
        Some(limit.saturating_add(GRACE.max(limit / 10)).saturating_sub(self.started.elapsed()))
    }

    pub(super) fn is_overdue(&self) -> bool {
        self.time_until_overdue().is_some_and(|left| left.is_zero())
    }

    /// Puts all suspects on disk before it looks at the first.
    pub(super) fn triage_all(
        &self,
        compiler: &mut dyn Compiler,
        step: u64,
        suspects: Vec<Suspect>,
    ) -> Result<()> {
        let mut paths = Vec::new();
        for suspect in &suspects {
            let name = format!("seed{}-step{step}-case{}", self.hunt.plan.seed, suspect.index);
            paths.push(self.backlog.add(suspect.symptom.culprit, &name, &suspect.text)?);
        }
        for (suspect, path) in suspects.iter().zip(&paths) {
            self.triage(compiler, suspect, path)?;
        }
        Ok(())
    }

    /// `path` is the suspect's file in the backlog, which goes once it has been dealt with.
    pub(super) fn triage(&self, compiler: &mut dyn Compiler, suspect: &Suspect, path: &Path) -> Result<()> {
        if self.is_stopped() {
            return Ok(());
        }
        let case = Case::read(&files::label(path), suspect.text.as_bytes())?;
        let good = self.quickened_good();
        if let Some(good) = good.as_ref().filter(|_| !self.is_overdue())
            && !good.gets_right(&self.hunt.plan.judge(), &case)?
        {
            log::debug!("the {} of case {} is no regression", suspect.symptom.verdict, suspect.index);
            self.backlog.remove(path);
            return Ok(());
        }
        let may_sample = self.has_time_for_repeats();
        if self.ledger().counts_as_repeat(suspect, &case, may_sample) {
            log::debug!("the {} of case {} looks like a repeat", suspect.symptom.verdict, suspect.index);
        } else if self.is_overdue() {
            return Ok(());
        } else {
            log::debug!("triaging the {} of case {}", suspect.symptom.verdict, suspect.index);
            let started = Instant::now();
            self.investigate(compiler, good.as_ref(), suspect, &case)?;
            self.ledger().triage_time += started.elapsed();
        }
        self.backlog.remove(path);
        Ok(())
    }

    fn investigate(
        &self,
        compiler: &mut dyn Compiler,
        good: Option<&Alternative>,
        suspect: &Suspect,
        case: &Case,
    ) -> Result<()> {
        let judge = &self.hunt.plan.judge();
        compiler.restart();
        let outcome = judge.outcome(compiler, case)?;
        let Some(failing) = confirm(judge, compiler, case, &outcome)? else {
            self.ledger().totals.unconfirmed += 1;
            return Ok(());
        };
        let mut quickened = self.quickened();
        let searched: &mut dyn Compiler = match &mut quickened {
            Some(quickened) => &mut **quickened,
            None => compiler,
        };
        let blamed = blame_regression(judge, searched, &failing, good)?;
        if self.ledger().counts_as_repeat_of_rule(suspect, &blamed.blame) {
            return Ok(());
        }
        let deadline = reduction_deadline_in_hunt(&failing.outcome);
        let reduced = reduce(judge, searched, blamed, good, Some(deadline))?;
        let mut triaged = Triaged::new(judge, compiler, failing.case, reduced)?;
        let verdict = triaged.outcome.verdict();
        if verdict != Verdict::Miscompile {
            // A command that has broken down as a whole, in a rebuild for example, fails on every case.
            self.probe(compiler)?;
        }
        let is_regression = self
            .hunt
            .plan
            .good
            .as_ref()
            .map_or(Ok(true), |good| good.always_gets_right(judge, &triaged.reduced))?;
        if !is_regression || !is_steady(judge, compiler, &triaged.reduced, &triaged.outcome)? {
            self.ledger().totals.unconfirmed += 1;
            return Ok(());
        }

        self.study_if_first(compiler, &mut triaged)?;

        let mut ledger = self.ledger();
        let hit_before = ledger.findings_hit();
        let filed = ledger.enter(&triaged, Origin::Hunted(suspect))?;
        log::debug!("case {} is the finding {}", suspect.index, filed.record.id);
        // Two findings that look alike would otherwise have each other's hits sampled for ever.
        if ledger.findings_hit() > hit_before {
            ledger.learn(suspect, case, &filed.record.id);
        }
        if filed.is_first
            && self.hunt.caller == Caller::Command
            && ledger.groups().iter().any(|group| group.findings == [triaged.id.as_str()])
        {
            let path = self.hunt.folder.path_of(&triaged.id);
            self.progress
                .suspend(|| files::say(format_args!("{triaged}\nstored in {}\n", path.display())))?;
        }
        if self.hunt.enough.is_some_and(|enough| ledger.new_groups() >= enough) {
            self.stop();
        }
        Ok(())
    }

    pub(super) fn study_if_first(&self, compiler: &mut dyn Compiler, triaged: &mut Triaged) -> Result<()> {
        if !self.ledger().has_finding_for(triaged) {
            triaged.study = Some(self.study(compiler, &triaged.blamed(), None)?);
        }
        Ok(())
    }
}
