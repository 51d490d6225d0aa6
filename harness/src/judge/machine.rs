//! Holding machine code to what the source allows.

use irhound_ir::Module;

use super::Witness;
use crate::case::Case;
use crate::error::Result;
use crate::recipe::Recipe;
use crate::subject::Bench;
use crate::verdict::{Doubt, Outcome, Stage};

#[derive(Default)]
pub(super) struct Machines {}

/// A case that has passed the optimizer.
pub(super) struct Survivor {
    /// Where its outcome is.
    pub position: usize,
    pub module: Module,
    pub witnesses: Vec<Witness>,
}

pub(crate) fn with_wrappers(case: &Case) -> Module {
    case.module.clone()
}

impl Bench<'_> {
    pub(super) fn judge_machine_code(
        &mut self,
        survivors: Vec<Survivor>,
        recipe: &Recipe,
        outcomes: &mut [Outcome],
    ) -> Result<()> {
        let objects =
            self.emit_all(&survivors.iter().map(|survivor| &survivor.module).collect::<Vec<_>>(), recipe)?;
        let _ = &self.judging.machine;
        for (survivor, object) in survivors.iter().zip(objects) {
            match object {
                Err(breakdown) => outcomes[survivor.position] = Outcome::broken(Stage::BackEnd, breakdown),
                Ok(_) if survivor.witnesses.is_empty() => {}
                Ok(_) => {
                    outcomes[survivor.position] = Outcome::Undecided(Doubt::new(
                        "machine code can't be run",
                        "machine code can't be run",
                    ))
                }
            }
        }
        Ok(())
    }
}
