//! All the blocks that some cases reach, whatever a hunt has reached before.

use std::collections::BTreeSet;

use super::{Coverage, Tracer};
use crate::model::case::Case;
use crate::model::point::Point;
use crate::model::verdict::Stage;
use crate::subject::commands::Commands;
use crate::subject::{Subject, batch};
use crate::sys::error::Result;
use crate::sys::process::Limits;

/// Each is its object's number in the upper half, and its offset in the lower.
pub(crate) type Blocks = BTreeSet<u64>;

pub(crate) struct Footprints {
    /// The breakpoints last as long as this does.
    _coverage: Coverage,
    tracer: Tracer,
    watched: Commands,
}

impl Footprints {
    /// What the trivial case reaches is left out of all footprints, which makes them quicker to take.
    pub fn new(coverage: &Coverage, subject: &Subject, trivial: &Case, limits: Limits) -> Result<Footprints> {
        let coverage = coverage.renewed()?;
        let tracer = Tracer::new(subject, coverage.breakpoints())?;
        let watched = Commands(tracer.watched_subject());
        watched.outputs(trivial, limits)?;
        for block in tracer.take_blocks()? {
            coverage.clear(block)?;
        }
        Ok(Footprints { _coverage: coverage, tracer, watched })
    }

    /// The cases have one recipe and one target.
    pub fn of(&mut self, stage: Stage, cases: &[Case], limits: Limits) -> Result<Blocks> {
        let Some(recipe) = cases.first().map(|case| &case.recipe) else { return Ok(Blocks::new()) };
        let cases: Vec<_> =
            cases.iter().zip(0..).map(|(case, number)| batch::with_own_symbols(case, number)).collect();
        let modules: Vec<_> = cases.iter().map(|case| &case.module).collect();
        match stage {
            Stage::Optimizer => _ = batch::optimize_all(&mut self.watched, &modules, recipe, limits.into())?,
            Stage::BackEnd => _ = batch::emit_all(&mut self.watched, &modules, recipe, limits.into())?,
        }
        let number = |point| match point {
            Point::Block { object, offset } => Some(u64::from(object) << 32 | u64::from(offset)),
            Point::Rewrite(_) => None,
        };
        Ok(self.tracer.take_blocks()?.into_iter().filter_map(number).collect())
    }
}
