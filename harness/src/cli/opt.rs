mod instrumentation;
mod profile;
mod tuning;

use std::path::PathBuf;

use irhound_compiler::pipeline::{Dump, PassFilter, Pipeline, Registry, Report, RunError, RunOptions};
use irhound_ir::Module;

use super::Exit;
use crate::model::diff;
use crate::subject::builtin::Builtin;
use crate::sys::error::{Error, Result};
use crate::sys::files;

#[derive(clap::Args)]
#[command(after_help = "Long flags also take LLVM's single dash, as in -passes=instcombine.")]
pub(super) struct Arguments {
    /// The IR to optimize
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    output: super::output::Output,
    /// Run the standard pipeline of this level
    #[arg(short = 'O', value_name = "LEVEL", value_parser = ["0", "1", "2", "3", "s", "z"], conflicts_with = "passes")]
    level: Option<String>,
    /// Run this pipeline
    #[arg(long, short, value_name = "PIPELINE")]
    passes: Option<String>,
    /// The triple of a module that names none
    #[arg(long, value_name = "TRIPLE")]
    mtriple: Option<String>,
    /// Remove debug information before the pipeline runs
    #[arg(long)]
    strip_debug: bool,

    /// Run the pipeline twice on the input, and fail if the results differ
    #[arg(long)]
    run_twice: bool,
    /// Write no result
    #[arg(long)]
    disable_output: bool,
    /// Verify the module after each pass
    #[arg(long)]
    verify_each: bool,
    /// Recompute each analysis that a pass claims to preserve
    #[arg(long)]
    verify_analyses: bool,
    /// Run only the first N passes, and list them; -1 lists all
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    opt_bisect_limit: Option<i64>,
    /// Make only the first N rewrites, and name the last
    #[arg(long, value_name = "N")]
    rewrite_limit: Option<u64>,
    /// Print the module before these passes
    #[arg(long, value_name = "PASSES", value_delimiter = ',')]
    print_before: Vec<String>,
    /// Print the module after these passes
    #[arg(long, value_name = "PASSES", value_delimiter = ',')]
    print_after: Vec<String>,
    /// Print the module before every pass
    #[arg(long)]
    print_before_all: bool,
    /// Print the module after every pass
    #[arg(long)]
    print_after_all: bool,
    /// Print the module after each pass that changes it
    #[arg(long)]
    print_changed: bool,
    /// List the passes that exist
    #[arg(long)]
    print_passes: bool,
    /// Print the pipeline, pass by pass, instead of running it
    #[arg(long)]
    print_pipeline_passes: bool,
    /// Report the time of each pass
    #[arg(long)]
    time_passes: bool,
    /// Report how often each pass and rule acted
    #[arg(long)]
    stats: bool,
    /// Give each pass made-up debug information, and report what it loses
    #[arg(long)]
    debugify_each: bool,
    /// Write each pass's losses as CSV
    #[arg(long, value_name = "FILE", requires = "debugify_each")]
    debugify_export: Option<PathBuf>,
    /// Write the source lines that can still take a breakpoint, in place of the result
    #[arg(long)]
    print_breakpoints_for_testing: bool,
    #[command(flatten)]
    tuning: tuning::Flags,
    #[command(flatten)]
    profile: profile::Flags,
    #[command(flatten)]
    instrumentation: Box<instrumentation::Flags>,
}

/// Runs the pipeline and verifies its result, or says what a pass did wrong.
fn optimize(
    pipeline: &Pipeline,
    module: &mut Module,
    options: &RunOptions,
    dump: &mut Dump<files::PrintableErrors>,
) -> Result<Report, String> {
    let invalid = |error: &dyn std::fmt::Display| format!("the output fails the verifier: {error}");
    let report = pipeline.run_observed(module, options, dump).map_err(|error| match error {
        RunError::Invalid { .. } => invalid(&error),
        _ => error.to_string(),
    })?;
    if !pipeline.is_empty() {
        module.verify().map_err(|error| invalid(&error))?;
    }
    Ok(report)
}

fn compare_runs(first: &Module, second: &Module) -> Result<(), String> {
    match diff::between(("first run", first), ("second run", second)) {
        Some(diff) => Err(format!("two runs of the same pipeline gave different results\n{diff}")),
        None => Ok(()),
    }
}

fn breakpoints(registry: &Registry, module: &mut Module) -> Result<Vec<u8>> {
    let printer = registry.parse("print<breakpoints>").map_err(Error::input)?;
    let mut dump = Dump::new(Vec::new());
    printer.run_observed(module, &RunOptions::default(), &mut dump).map_err(Error::input)?;
    Ok(dump.out)
}

/// That of the last standard pipeline among the passes. `Os` and `Oz` are variants of `O2`.
fn optimization_level(passes: &str) -> u32 {
    let stated = ["default<O", "lto<O", "lto-pre-link<O"]
        .iter()
        .filter_map(|start| Some(passes.rfind(start)? + start.len()));
    stated.max().and_then(|at| passes[at..].chars().next()).map_or(0, |level| level.to_digit(10).unwrap_or(2))
}

fn filter(all: bool, names: Vec<String>) -> PassFilter {
    if all { PassFilter::All } else { PassFilter::Named(names) }
}

impl Arguments {
    pub fn run(self, builtin: &Builtin) -> Result<Exit> {
        if self.print_passes {
            for pass in builtin.registry.passes() {
                files::say(format_args!("{:<10}{}", pass.level().keyword(), pass.name()))?;
            }
            return Ok(Exit::Fine);
        }
        let passes = self.passes.or(self.level.map(|level| format!("default<O{level}>"))).unwrap_or_default();
        let steps = [if self.strip_debug { "strip-debug" } else { "" }, &passes];
        let passes = steps.into_iter().filter(|step| !step.is_empty()).collect::<Vec<_>>().join(",");
        let instrumentation = self.instrumentation.read()?;
        let profile = self.profile.read()?;
        let builder =
            self.profile.extend(self.tuning.builder(&builtin.registry)?, profile.as_ref(), &passes)?;
        let pipeline = instrumentation.pipeline(builder, &passes)?;
        for name in self.print_before.iter().chain(&self.print_after) {
            builtin.registry.parse(name).map_err(Error::input)?;
        }
        if self.print_pipeline_passes {
            files::say(&pipeline)?;
            return Ok(Exit::Fine);
        }
        let mut module = self.output.open(&self.file, self.mtriple.as_deref())?;
        instrumentation.prepare(&mut module)?;
        if let Some(profile) = &profile {
            profile::warn_of_unused_samples(profile, &module);
        }

        let mut options = RunOptions::default();
        options.verify_each = self.verify_each;
        options.check_analyses = self.verify_analyses;
        options.time_passes = self.time_passes;
        options.execution_limit = self.opt_bisect_limit.and_then(|limit| limit.try_into().ok());
        options.rewrite_limit = self.rewrite_limit;
        options.debugify_each = self.debugify_each;
        let mut dump = Dump::new(files::PrintableErrors);
        dump.before = filter(self.print_before_all, self.print_before);
        dump.after = filter(self.print_after_all, self.print_after);
        dump.changed = self.print_changed;
        dump.executions = self.opt_bisect_limit.is_some();

        let second = self.run_twice.then(|| module.clone());
        let outcome = optimize(&pipeline, &mut module, &options, &mut dump).and_then(|report| match second {
            Some(mut second) => pipeline
                .run(&mut second, &options)
                .map_err(|error| error.to_string())
                .and_then(|_| compare_runs(&module, &second))
                .map(|()| report),
            None => Ok(report),
        });
        let report = match outcome {
            Ok(report) => report,
            Err(message) => {
                files::complain(format_args!("error: {message}"));
                return Ok(Exit::Finding);
            }
        };
        if let Some(last) = report.last_rewrite.as_ref().filter(|_| self.rewrite_limit.is_some()) {
            files::complain(format_args!(
                "rewrite {} is {}, by {}",
                report.rewrites, last.rule, last.execution
            ));
        }
        if self.stats {
            files::complain(report.statistics().to_string().trim_end());
        }
        if self.time_passes {
            files::complain(report.timings().to_string().trim_end());
        }
        if self.debugify_each && report.passes.values().all(|stats| stats.debug_losses.lines == 0) {
            files::complain(
                "note: -debugify-each measured nothing; it needs passes, and code without debug information",
            );
        }
        if let Some(path) = &self.debugify_export {
            files::write(path, report.debug_losses().to_string())?;
        }
        if self.print_breakpoints_for_testing {
            files::write(&self.output.path, breakpoints(&builtin.registry, &mut module)?)?;
        } else if !self.disable_output {
            self.output.write(module, optimization_level(&passes))?;
        }
        Ok(Exit::Fine)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU32, Ordering};

    use clap::Parser;
    use irhound_compiler::analysis::Preserved;
    use irhound_compiler::pipeline::Pass;

    use super::*;
    use crate::cli::{Cli, Command};

    #[test]
    fn running_twice_catches_a_pass_that_remembers() {
        let runs = AtomicU32::new(0);
        let mut harness = crate::Harness::new();
        harness = harness.with_pass(Pass::function("number", move |cx| {
            cx.body.set_block_name(cx.body.entry(), format!("run{}", runs.fetch_add(1, Ordering::Relaxed)));
            Preserved::CFG
        }));
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, "define void @f() { ret void }").unwrap();
        let status = |flag| {
            let words = [
                "irhound",
                "opt",
                "--passes=number",
                "--disable-output",
                flag,
                file.path().to_str().unwrap(),
            ];
            let Command::Opt(arguments) = Cli::parse_from(words).command else { unreachable!() };
            arguments.run(&harness.builtin).ok()
        };
        assert_eq!([status("-S"), status("--run-twice")], [Some(Exit::Fine), Some(Exit::Finding)]);
    }
}
