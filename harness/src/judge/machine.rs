//! Holding machine code to what the source allows.

use std::rc::Rc;

use irhound_ir::{Module, Name};

use super::{Tally, Witness};
use crate::case::Case;
use crate::emulation::{Executable, LoadError, add_wrapper};
use crate::error::Result;
use crate::recipe::Recipe;
use crate::subject::Bench;
use crate::verdict::{Doubt, Failure, Outcome, Stage, Verdict};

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
        outcomes: &mut [Outcome],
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
            outcomes[group[0].position] = outcome;
        }
        Ok(())
    }

    fn run_survivor(&mut self, survivor: &Survivor, executable: &Executable, outcome: &mut Outcome) {
        let (mut total, judging) = (Tally::default(), &mut self.judging);
        for witnesses in survivor.witnesses.chunk_by(|a, b| a.entry == b.entry) {
            let mut tally = Tally::default();
            for witness in witnesses {
                let refinement = judging.emulator.refines(executable, &witness.entry, &witness.behaviour);
                if let Some(miscompile) = tally.add(refinement, witness, judging.known_gaps) {
                    *outcome = Outcome::Miscompile(Stage::BackEnd, miscompile);
                    return;
                }
            }
            total.close(&witnesses[0].entry, tally);
        }
        // A doubt about the optimizer stands, whatever the machine code does.
        if !survivor.witnesses.is_empty() && matches!(outcome, Outcome::Ok(_)) {
            *outcome = total.outcome();
        }
    }
}
