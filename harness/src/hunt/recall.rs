//! What a hunt does before its first case: it replays what is stored, and takes over from runs that died.

use std::path::Path;

use super::Running;
use super::block::Suspect;
use super::ledger::{Origin, Replay};
use crate::model::case::Case;
use crate::model::target::Target;
use crate::model::verdict::Outcome;
use crate::store::{Culprit, REDUCED, Record};
use crate::subject::Bench;
use crate::sys::error::{Error, Result};
use crate::sys::files;

impl Running<'_> {
    /// Judges a stored case. `None` if it is for another target, or with a warning, if it is damaged or names
    /// a pass that the subject lacks.
    fn replay(&self, bench: &mut Bench, path: &Path) -> Result<Option<(Case, Outcome)>> {
        let replayed = Case::read(&files::label(path), &files::read(path)?).and_then(|case| {
            let is_own =
                |asked| Target::agree(Target::from_triple(asked), Target::from_triple(&case.module.triple));
            if !bench.subject.triple().is_none_or(is_own) {
                return Ok(None);
            }
            let outcome = bench.judge(&case)?;
            Ok(Some((case, outcome)))
        });
        match replayed {
            Err(Error::Input(problem)) => {
                let problem = problem.lines().next().unwrap_or_default();
                self.ledger().warnings.push(format!("{} can't be replayed: {problem}", path.display()));
                Ok(None)
            }
            other => other,
        }
    }

    pub(super) fn recall(&self, bench: &mut Bench) -> Result<()> {
        let culprits = bench.subject.culprits();
        let mut records = self.hunt.folder.records(&mut self.ledger().warnings)?;
        records.retain(|record| culprits.contains(&record.identity.culprit));
        let mut suspects = Vec::new();
        for record in records {
            self.progress.set_message(format!("replaying {}", record.id));
            self.recall_finding(bench, record, &mut suspects)?;
        }
        self.hunt.known.iter().try_for_each(|case| self.declare(bench, case))?;
        self.triage_all(bench, suspects)?;

        for path in self.holding.adopt(&culprits)? {
            self.progress.set_message("reducing what an earlier run left");
            let Some((case, outcome)) = self.replay(bench, &path)? else { continue };
            match Suspect::new(&bench.subject, 0, &case, &outcome) {
                Some(suspect) => self.triage(bench, &suspect, &path)?,
                None => self.holding.release(&path),
            }
            self.ledger().taken_over.extend((!path.exists()).then(|| files::name_of(&path)));
        }
        Ok(())
    }

    /// Replays a finding. Adds to `suspects` what may be another bug that this one was hiding.
    fn recall_finding(&self, bench: &mut Bench, record: Record, suspects: &mut Vec<Suspect>) -> Result<()> {
        let path = self.hunt.folder.path_of(&record.id).join(REDUCED);
        if record.identity.culprit == Culprit::Reader {
            let failure = bench.try_reader(&files::read(&path)?)?;
            return self.ledger().recall(record, failure.map_or(Replay::Passes, |_| Replay::Fails(None)));
        }
        let Some((case, outcome)) = self.replay(bench, &path)? else { return Ok(()) };
        let signature = outcome.signature().map(str::to_owned);
        if (outcome.verdict(), &signature) == (record.identity.verdict, &record.identity.signature) {
            return self.ledger().recall(record, Replay::Fails(Some(&case)));
        }
        suspects.extend(Suspect::new(&bench.subject, 0, &case, &outcome));
        for variant in self.hunt.folder.variants(&record.id)? {
            let replayed = self.replay(bench, &variant)?;
            suspects.extend(
                replayed.and_then(|(case, outcome)| Suspect::new(&bench.subject, 0, &case, &outcome)),
            );
        }
        self.ledger()
            .recall(record, if matches!(outcome, Outcome::Ok(_)) { Replay::Passes } else { Replay::Unclear })
    }

    /// Enters a case that the user knows to fail, if it does.
    fn declare(&self, bench: &mut Bench, case: &Case) -> Result<()> {
        self.progress.set_message("replaying the known bugs");
        let outcome = match bench.judge(case) {
            Err(Error::Input(_)) => return Ok(()),
            outcome => outcome?,
        };
        if outcome.guilty_stage().is_some() {
            // It is reduced as a hunted case would be, so that the two come out alike.
            let finding = bench.investigate(case, &outcome)?;
            self.ledger().enter(&finding, Origin::Declared)?;
        }
        Ok(())
    }
}
