//! Holding machine code to what the source allows.

use std::rc::Rc;

use irhound_ir::{Module, Name};

use super::tally::Tally;
use super::{Judgement, KnownGaps, Witness};
use crate::judge::emulation::{Executable, LoadError, add_wrapper};
use crate::model::case::Case;
use crate::model::recipe::Recipe;
use crate::model::verdict::{Assurance, Doubt, Failure, Outcome, Stage, Verdict};
use crate::subject::Bench;
use crate::sys::error::Result;

/// A case that has passed the optimizer.
pub(super) struct Survivor {
    /// Where its outcome is.
    position: usize,
    module: Module,
    witnesses: Vec<Witness>,
}

impl Survivor {
    pub fn new(position: usize, case: &Case, optimized: Module, witnesses: Vec<Witness>) -> Survivor {
        Survivor { position, module: with_wrappers(optimized, &case.entry_names()), witnesses }
    }
}

/// The module as a back end gets it: entries that the AAPCS doesn't define are called through memory.
pub(crate) fn with_wrappers(mut module: Module, entries: &[Name]) -> Module {
    for name in entries {
        if let Some(entry) = module.lookup(name).filter(|&entry| module[entry].body().is_some()) {
            add_wrapper(&mut module, entry);
        }
    }
    module
}

impl Bench<'_> {
    pub(super) fn judge_machine_code(
        &mut self,
        survivors: &[Survivor],
        recipe: &Recipe,
        outcomes: &mut [Judgement],
    ) -> Result<()> {
        let objects =
            self.emit_all(&survivors.iter().map(|survivor| &survivor.module).collect::<Vec<_>>(), recipe)?;
        let mut rest = survivors;
        for shared in objects.chunk_by(|a, b| matches!((a, b), (Ok(a), Ok(b)) if Rc::ptr_eq(a, b))) {
            let group;
            (group, rest) = rest.split_at(shared.len());
            let outcome =
                match shared[0].as_ref().map(|object| Executable::load(&object.bytes, &object.module)) {
                    Ok(Ok(executable)) => {
                        group.iter().for_each(|survivor| {
                            self.run_survivor(survivor, &executable, &mut outcomes[survivor.position])
                        });
                        continue;
                    }
                    Ok(Err(_)) if group.len() > 1 => {
                        group
                            .chunks(group.len().div_ceil(2))
                            .try_for_each(|half| self.judge_machine_code(half, recipe, outcomes))?;
                        continue;
                    }
                    Ok(Err(error @ LoadError::Invalid(_))) => Outcome::Failed(
                        Stage::BackEnd,
                        Failure::new(Verdict::Invalid, &error.to_string(), error.to_string(), None),
                    ),
                    Ok(Err(_)) if group[0].witnesses.is_empty() => continue,
                    Ok(Err(error)) => Outcome::Undecided(Doubt::new(&error, &error)),
                    Err(breakdown) => Outcome::broken(Stage::BackEnd, breakdown.clone()),
                };
            outcomes[group[0].position] = outcome.into();
        }
        Ok(())
    }

    fn run_survivor(&mut self, survivor: &Survivor, executable: &Executable, judgement: &mut Judgement) {
        let judging = &mut self.judging;
        let gaps = if judging.known_gaps { KnownGaps::Reported } else { KnownGaps::Undecided };
        let mut functions = Vec::new();
        for witnesses in survivor.witnesses.chunk_by(|a, b| a.entry == b.entry) {
            let entry = &witnesses[0].entry;
            let mut tally = Tally::default();
            for Witness { behaviour, .. } in witnesses {
                let refinement = judging.emulator.refines(executable, entry, behaviour);
                tally.add(refinement, (Stage::BackEnd, entry), behaviour, gaps);
                if tally.has_miscompile() {
                    break;
                }
            }
            let mut assurance = Assurance::Sampled;
            if let Some(earlier) = judgement.functions.iter().find(|function| function.name == *entry) {
                tally.counts.skipped += earlier.counts.skipped;
                tally.counts.unjudged += earlier.counts.unjudged;
                if let Outcome::Ok(evidence) = &earlier.outcome
                    && earlier.counts.compared == witnesses.len()
                {
                    assurance = evidence.assurance;
                }
            }
            functions.push(tally.close(entry, assurance));
        }
        if !functions.is_empty() {
            judgement.add_machine_code(functions);
        }
    }
}
