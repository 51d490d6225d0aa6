//! What a hunt does before its first case: it replays what is stored, and takes over from runs that died.

use std::path::Path;

use super::Running;
use super::block::Suspect;
use super::ledger::{Origin, Replay};
use crate::case::Case;
use crate::error::{Error, Result};
use crate::files;
use crate::store::{Culprit, REDUCED, Record};
use crate::subject::Bench;
use crate::target::Target;
use crate::verdict::Outcome;

/// Judges a stored case. `None` if it isn't for this subject's target, or names a pass that it lacks.
fn replay(bench: &mut Bench, path: &Path) -> Result<Option<(Case, Outcome)>> {
    let case = Case::read(&files::label(path), &files::read(path)?)?;
    let own = Target::from_triple(&case.module.triple);
    if bench.subject.triple().is_some_and(|asked| !Target::agree(Target::from_triple(asked), own)) {
        return Ok(None);
    }
    match bench.judge(&case) {
        Err(Error::Input(_)) => Ok(None),
        outcome => Ok(Some((case, outcome?))),
    }
}

impl Running<'_> {
    pub(super) fn recall(&self, bench: &mut Bench) -> Result<()> {
        let culprits = bench.subject.culprits();
        let mut records = self.hunt.folder.records()?;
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
            let Some((case, outcome)) = replay(bench, &path)? else { continue };
            match Suspect::new(&bench.subject, 0, &case, &outcome) {
                Some(suspect) => self.triage(bench, &suspect, &path)?,
                None => self.holding.release(&path),
            }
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
        let Some((case, outcome)) = replay(bench, &path)? else { return Ok(()) };
        let signature = outcome.signature().map(str::to_owned);
        if (outcome.verdict(), &signature) == (record.identity.verdict, &record.identity.signature) {
            return self.ledger().recall(record, Replay::Fails(Some(&case)));
        }
        suspects.extend(Suspect::new(&bench.subject, 0, &case, &outcome));
        for variant in self.hunt.folder.variants(&record.id)? {
            let replayed = replay(bench, &variant)?;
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
