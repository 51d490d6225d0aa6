//! What a hunt does before its first case: it replays what is stored, and takes over from runs that died.

use std::path::Path;

use super::Running;
use super::ledger::{Origin, Replay};
use super::report::Suspect;
use crate::model::blame::Culprit;
use crate::model::case::Case;
use crate::model::target::Target;
use crate::model::verdict::Outcome;
use crate::store::{REDUCED, Record};
use crate::subject::Compiler;
use crate::subject::reader::HostedReader;
use crate::sys::error::{Error, Result};
use crate::sys::files;
use crate::triage::identity::Symptom;
use crate::triage::{Blamed, Failing, investigate};

impl Running<'_> {
    /// Judges a stored case. `None` if it is for another target, or with a warning, if it is damaged or names
    /// a pass that the subject lacks.
    fn replay(&self, compiler: &mut dyn Compiler, path: &Path) -> Result<Option<(Case, Outcome)>> {
        let replayed = Case::read(&files::label(path), &files::read(path)?).and_then(|case| {
            let is_own =
                |asked| Target::agree(Target::from_triple(asked), Target::from_triple(&case.module.triple));
            if !compiler.subject().triple().is_none_or(is_own) {
                return Ok(None);
            }
            let outcome = self.hunt.plan.judge().outcome(compiler, &case)?;
            Ok(Some((case, outcome)))
        });
        match replayed {
            Err(Error::Input(problem)) => {
                let problem = problem.lines().next().unwrap_or_default();
                self.warn(format!("{} can't be replayed: {problem}", path.display()));
                Ok(None)
            }
            other => other,
        }
    }

    pub(super) fn recall(&self, compiler: &mut dyn Compiler) -> Result<()> {
        let culprits = compiler.subject().culprits();
        let mut records = self.hunt.folder.records(&mut self.ledger().warnings)?;
        records.retain(|record| culprits.contains(&record.identity.symptom.culprit));
        let mut suspects = Vec::new();
        for record in records {
            log::debug!("replaying {}", record.id);
            self.progress.set_message(format!("replaying {}", record.id));
            self.recall_finding(compiler, record, &mut suspects)?;
        }
        self.ledger().note_partial_fixes()?;
        self.ledger().count_new_groups();
        for case in &self.hunt.known {
            self.declare(compiler, case)?;
        }
        self.triage_all(compiler, 0, suspects)?;

        for path in self.backlog.adopt(&culprits)? {
            self.progress.set_message("reducing what an earlier run left");
            let Some((case, outcome)) = self.replay(compiler, &path)? else { continue };
            match Suspect::new(compiler.subject(), 0, &case, &outcome) {
                Some(suspect) => self.triage(compiler, &suspect, &path)?,
                None => self.backlog.remove(&path),
            }
            if !path.exists() {
                self.ledger().taken_over.push(files::name_of(&path));
            }
        }
        Ok(())
    }

    /// Replays a finding. Adds to `suspects` what may be another bug that this one was hiding.
    fn recall_finding(
        &self,
        compiler: &mut dyn Compiler,
        record: Record,
        suspects: &mut Vec<Suspect>,
    ) -> Result<()> {
        let mut finding = self.ledger().read(record)?;
        let path = finding.path().join(REDUCED);
        if finding.record.identity.symptom.culprit == Culprit::Reader {
            let failure = HostedReader::new(self.hunt.isolation())
                .failure(files::read(&path)?, self.hunt.plan.limits)?;
            return self.ledger().recall(finding, failure.map_or(Replay::Passes, |_| Replay::Fails(None)));
        }
        let Some((case, outcome)) = self.replay(compiler, &path)? else { return Ok(()) };
        if Symptom::of(compiler.subject(), &outcome).as_ref() == Some(&finding.record.identity.symptom) {
            if let Some(good) = &self.hunt.plan.good
                && !good.gets_right(&self.hunt.plan.judge(), &case)?
            {
                return Ok(());
            }
            let blamed =
                Blamed { failing: Failing { case, outcome }, blame: finding.record.identity.blame.clone() };
            let study = Some(self.study(compiler, &blamed, finding.study.as_ref())?);
            if study != finding.study {
                finding.study = study;
                finding.store_study()?;
            }
            return self.ledger().recall(finding, Replay::Fails(Some(&blamed.failing.case)));
        }
        suspects.extend(Suspect::new(compiler.subject(), 0, &case, &outcome));
        for variant in self.hunt.folder.variants(&finding.record.id)? {
            let replayed = self.replay(compiler, &variant)?;
            suspects.extend(
                replayed.and_then(|(case, outcome)| Suspect::new(compiler.subject(), 0, &case, &outcome)),
            );
        }
        self.ledger()
            .recall(finding, if matches!(outcome, Outcome::Ok(_)) { Replay::Passes } else { Replay::Unclear })
    }

    /// Enters a case that the user knows to fail, if it does.
    fn declare(&self, compiler: &mut dyn Compiler, case: &Case) -> Result<()> {
        self.progress.set_message("replaying the known bugs");
        let judge = self.hunt.plan.judge();
        let outcome = match judge.outcome(compiler, case) {
            Err(Error::Input(_)) => return Ok(()),
            outcome => outcome?,
        };
        if outcome.guilty_stage().is_some() {
            // It is reduced as a hunted case would be, so that the two come out alike.
            let mut finding = investigate(&judge, compiler, case, &outcome)?;
            self.study_if_first(compiler, &mut finding)?;
            self.ledger().enter(&finding, Origin::Declared)?;
        }
        Ok(())
    }
}
