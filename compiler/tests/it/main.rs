//! The compiler's tests through its public interface.

mod analyses;
mod back_ends;
mod generated;
mod pass_files;
mod pipelines;

use irhound_compiler::pipeline::{Registry, Report, RunOptions};
use irhound_ir::Module;

fn parse(text: &str) -> Module {
    irhound_ir::parse(text).unwrap_or_else(|error| panic!("{error}"))
}

/// Runs passes with every check of the pass manager on.
fn optimize(module: &mut Module, passes: &str) -> Report {
    let mut options = RunOptions::default();
    (options.verify_each, options.check_analyses) = (true, true);
    let (original, pipeline) = (module.clone(), Registry::builtin().parse(passes).unwrap());
    pipeline.run(module, &options).unwrap_or_else(|error| panic!("{error}\nin `{passes}` on\n{original}"))
}
