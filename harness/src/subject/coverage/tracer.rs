//! Tells which case of a batch reaches a block.

use std::os::unix::fs::FileExt;

use irhound_ir::Module;
use rustc_hash::FxHashSet;

use super::log::{self, Occupation};
use super::{Breakpoints, lost_watch};
use crate::model::case::Case;
use crate::model::point::Point;
use crate::model::recipe::Recipe;
use crate::model::verdict::Stage;
use crate::subject::commands::Commands;
use crate::subject::preload::Preload;
use crate::subject::{Subject, batch, patience};
use crate::sys::error::Result;
use crate::sys::process::Limits;
use crate::sys::shared_file::SharedFile;

/// The number of an empty case that ends a batch. Without it, the last case would get the credit for all that the
/// compiler does after its passes.
const EPILOGUE: usize = 999_999;

fn epilogue() -> Module {
    irhound_ir::parse(format!("define void @c{EPILOGUE}.f() {{ ret void }}")).expect("it is valid IR")
}

/// One thread's view of the breakpoints.
pub(crate) struct Tracer {
    quickened: Subject,
    watched: Subject,
    /// Its commands log only the blocks in `wanted`.
    traced: Subject,
    log: SharedFile,
    wanted: SharedFile,
    /// How many times a trace has started the compiler.
    pub runs: u64,
}

/// One stage's work on cases that share a recipe.
#[derive(Clone, Copy)]
struct Trace<'a> {
    stage: Stage,
    recipe: &'a Recipe,
    limits: Limits,
    /// No run is started once [`Tracer::runs`] has come to this.
    last_run: u64,
}

/// What one run of the compiler has shown.
struct Run {
    logged: Vec<(Point, Occupation)>,
    announces_passes: bool,
    has_finished: bool,
}

impl Tracer {
    pub fn new(subject: &Subject, breakpoints: Breakpoints) -> Result<Tracer> {
        let log = SharedFile::new().map_err(lost_watch)?;
        let wanted = SharedFile::new().map_err(lost_watch)?;
        let watching = vec![("IRHOUND_LOG", log.path()), ("IRHOUND_IMAGE", breakpoints.image.clone())];
        let tracing = [watching.clone(), vec![("IRHOUND_TRACE", wanted.path())]].concat();
        let with =
            |variables| subject.with_preload(&Preload::new(&breakpoints.shim, variables, breakpoints.start));
        Ok(Tracer {
            quickened: breakpoints.quickened(subject),
            watched: with(watching),
            traced: with(tracing),
            log,
            wanted,
            runs: 0,
        })
    }

    /// The subject, with commands that log the blocks which still have a breakpoint.
    pub fn watched_subject(&self) -> Subject {
        self.watched.clone()
    }

    /// What those commands have logged since the last call.
    pub fn take_blocks(&self) -> Result<Vec<Point>> {
        let (logged, _) = log::decode(&self.log.take().map_err(lost_watch)?);
        let mut blocks: Vec<_> = logged.into_iter().map(|(block, _)| block).collect();
        blocks.sort_unstable();
        blocks.dedup();
        Ok(blocks)
    }

    /// For each case, the wanted blocks that it is the first to reach. The cases have one recipe and one target.
    pub fn credit(
        &mut self,
        cases: &[&Case],
        wanted: &[Point],
        limits: Limits,
        most_runs: u64,
    ) -> Result<Vec<Vec<Point>>> {
        let last_run = self.runs.saturating_add(most_runs);
        let mut credits = vec![Vec::new(); cases.len()];
        let Some(recipe) = cases.first().map(|case| &case.recipe).filter(|_| !wanted.is_empty()) else {
            return Ok(credits);
        };
        let numbered =
            cases.iter().zip(0..).map(|(case, number)| batch::with_own_symbols(case, number).module);
        let mut modules: Vec<(usize, Module)> = numbered.enumerate().collect();
        let mut wanted = wanted.to_vec();
        let has_back_end = self.traced.runs(Stage::BackEnd, recipe);
        if self.traced.runs(Stage::Optimizer, recipe) {
            let trace = Trace { stage: Stage::Optimizer, recipe, limits, last_run };
            self.search_in_groups(trace, &modules, wanted.clone(), &mut credits)?;
            if has_back_end {
                let credited: FxHashSet<_> = credits.iter().flatten().collect();
                wanted.retain(|point| !credited.contains(point));
                modules = self.optimized(&modules, recipe, limits)?;
            }
        }
        if has_back_end {
            let trace = Trace { stage: Stage::BackEnd, recipe, limits, last_run };
            self.search_in_groups(trace, &modules, wanted, &mut credits)?;
        }
        Ok(credits)
    }

    fn optimized(
        &self,
        all: &[(usize, Module)],
        recipe: &Recipe,
        limits: Limits,
    ) -> Result<Vec<(usize, Module)>> {
        let modules: Vec<_> = all.iter().map(|(_, module)| module).collect();
        let outputs =
            batch::optimize_all(&mut Commands(self.quickened.clone()), &modules, recipe, limits.into())?;
        let numbered = outputs.each.into_iter().zip(all);
        Ok(numbered.filter_map(|(output, (number, _))| Some((*number, output.ok()?.module))).collect())
    }

    fn search_in_groups(
        &mut self,
        trace: Trace,
        all: &[(usize, Module)],
        mut wanted: Vec<Point>,
        credits: &mut [Vec<Point>],
    ) -> Result<()> {
        let modules: Vec<_> = all.iter().map(|(_, module)| module).collect();
        for positions in batch::compatible_groups(&modules) {
            let group: Vec<_> = positions.into_iter().map(|position| &all[position]).collect();
            let reached = self.search(trace, &group, &wanted, credits)?;
            wanted.retain(|block| !reached.contains(block));
        }
        Ok(())
    }

    /// Credits what LLVM's account of its passes settles, and halves the batch for the rest. Gives the wanted
    /// blocks that these modules reach.
    fn search(
        &mut self,
        trace: Trace,
        modules: &[&(usize, Module)],
        wanted: &[Point],
        credits: &mut [Vec<Point>],
    ) -> Result<FxHashSet<Point>> {
        let mut reached = FxHashSet::default();
        if modules.is_empty() || wanted.is_empty() || self.runs >= trace.last_run {
            return Ok(reached);
        }
        let Run { logged, announces_passes, has_finished } = self.run(trace, modules, wanted)?;
        let mut unsettled = Vec::new();
        for (block, occupation) in logged {
            if !reached.insert(block) {
                continue;
            }
            match occupation {
                Occupation::Case(number) if number < credits.len() => credits[number].push(block),
                // Reading a module, laying it out and freeing it are not what a hunt is after.
                Occupation::Case(EPILOGUE) => {}
                Occupation::Unknown if announces_passes => {}
                Occupation::WholeModule if trace.stage == Stage::BackEnd => {}
                _ => unsettled.push(block),
            }
        }
        if let [(number, _)] = modules {
            credits[*number].extend(unsettled);
            return Ok(reached);
        }
        // Cases that pass alone may break the compiler together.
        if !has_finished {
            unsettled.extend(wanted.iter().filter(|block| !reached.contains(block)));
        }
        let (first, second) = modules.split_at(modules.len() / 2);
        let in_first = self.search(trace, first, &unsettled, credits)?;
        unsettled.retain(|block| !in_first.contains(block));
        let in_second = self.search(trace, second, &unsettled, credits)?;
        reached.extend(in_first.into_iter().chain(in_second));
        Ok(reached)
    }

    fn run(
        &mut self,
        Trace { stage, recipe, limits, .. }: Trace,
        modules: &[&(usize, Module)],
        wanted: &[Point],
    ) -> Result<Run> {
        self.wanted.set_len(0).map_err(lost_watch)?;
        self.wanted.write_all_at(&log::encode(wanted), 0).map_err(lost_watch)?;
        let tool = self.traced.tool(stage).expect("the subject runs this stage");
        let epilogue = epilogue();
        let mut modules: Vec<_> = modules.iter().map(|(_, module)| module).collect();
        if modules.len() > 1 {
            modules.push(&epilogue);
        }
        let limits = Limits { cpu: 2 * patience(&modules, limits).cpu, ..limits };
        self.runs += 1;
        // What was reached before a crash still counts.
        let finished = tool.run(
            &tool.announcing_arguments(stage, recipe),
            batch::merged(&modules).to_string().as_bytes(),
            limits,
        )?;
        let (logged, announces_passes) = log::decode(&self.log.take().map_err(lost_watch)?);
        Ok(Run { logged, announces_passes, has_finished: finished.is_success() })
    }
}
