//! How a worker learns what cases reach: by the compiler's blocks, or failing that by its rewrites.

use rustc_hash::FxHashSet;

use crate::judge::Rewrite;
use crate::model::case::Case;
use crate::model::point::Point;
use crate::model::verdict::Stage;
use crate::plan::Plan;
use crate::plan::step::Attention;
use crate::subject::builtin::Builtin;
use crate::subject::coverage::{Breakpoints, Tracer};
use crate::subject::{Compiler, Isolation, batch};
use crate::sys::error::Result;
use crate::sys::process::Limits;

/// A pass over whole modules takes many runs to tell its cases apart. A search among variants gives up after so many.
const MOST_RUNS: u64 = 12;

/// For each of some cases, the points that it was the first to reach.
pub(super) type Credits = Vec<Vec<Point>>;

pub(super) enum Sensor {
    Blocks {
        tracer: Box<Tracer>,
        watched: Box<dyn Compiler>,
    },
    /// What this worker has reported needn't be reported again.
    Rewrites {
        reported: FxHashSet<Point>,
    },
}

impl Sensor {
    pub fn new(plan: &Plan, breakpoints: Option<Breakpoints>, builtin: &Builtin) -> Result<Sensor> {
        let Some(breakpoints) = breakpoints else {
            return Ok(Sensor::Rewrites { reported: FxHashSet::default() });
        };
        let tracer = Box::new(Tracer::new(&plan.subject, breakpoints)?);
        let watched = tracer.watched_subject().start(builtin, Isolation::None);
        Ok(Sensor::Blocks { tracer, watched })
    }

    /// The compiler that cases have to go through for [`Sensor::news`], if it is not the usual one.
    pub fn watched_compiler(&mut self) -> Option<&mut (dyn Compiler + 'static)> {
        match self {
            Sensor::Blocks { watched, .. } => Some(&mut **watched),
            Sensor::Rewrites { .. } => None,
        }
    }

    /// How many times it has started a command.
    pub fn runs(&self) -> u64 {
        match self {
            Sensor::Blocks { tracer, .. } => tracer.runs,
            Sensor::Rewrites { .. } => 0,
        }
    }

    /// What has been reached since the last call and may be new, and the credits of these cases, which have just
    /// been compiled.
    pub fn news(
        &mut self,
        cases: &[(&Case, &Rewrite)],
        attention: Attention,
        limits: Limits,
    ) -> Result<(Vec<Point>, Credits)> {
        match self {
            Sensor::Blocks { tracer, .. } => {
                let blocks = tracer.take_blocks()?;
                let wanted = if attention == Attention::Credit { blocks.as_slice() } else { &[] };
                let cases: Vec<_> = cases.iter().map(|(case, _)| *case).collect();
                let credits = tracer.credit(&cases, wanted, limits, u64::MAX)?;
                Ok((blocks, credits))
            }
            Sensor::Rewrites { reported } => {
                let mut credits = Credits::new();
                for (_, rewrite) in cases {
                    credits.push(
                        rewrite.points.iter().copied().filter(|&point| reported.insert(point)).collect(),
                    );
                }
                Ok((credits.concat(), credits))
            }
        }
    }

    /// Compiles cases that have one recipe and one target, to see which is the first to reach each wanted point.
    pub fn credit(
        &mut self,
        compiler: &mut dyn Compiler,
        cases: &[&Case],
        wanted: &[Point],
        limits: Limits,
    ) -> Result<Credits> {
        if let Sensor::Blocks { tracer, .. } = self {
            return tracer.credit(cases, wanted, limits, MOST_RUNS);
        }
        let mut wanted: FxHashSet<_> = wanted.iter().collect();
        let first_reached =
            |rewrite: Rewrite| rewrite.points.into_iter().filter(|point| wanted.remove(point)).collect();
        Ok(rewrites(compiler, cases, limits)?.into_iter().map(first_reached).collect())
    }
}

fn rewrites(compiler: &mut dyn Compiler, cases: &[&Case], limits: Limits) -> Result<Vec<Rewrite>> {
    let Some(first) = cases.first().filter(|case| compiler.subject().runs(Stage::Optimizer, &case.recipe))
    else {
        return Ok(cases.iter().map(|case| Rewrite::of_back_end(&case.module)).collect());
    };
    let cases: Vec<_> =
        cases.iter().zip(0..).map(|(case, number)| batch::with_own_symbols(case, number)).collect();
    let modules: Vec<_> = cases.iter().map(|case| &case.module).collect();
    let outputs = batch::optimize_all(compiler, &modules, &first.recipe, limits.into())?;
    let rewrites = cases.iter().zip(outputs.each).map(|(case, output)| {
        output.map(|output| Rewrite::between(case, &output.module, &output.activity)).unwrap_or_default()
    });
    Ok(rewrites.collect())
}
