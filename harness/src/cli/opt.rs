use std::path::PathBuf;

use irhound_compiler::pipeline::{Dump, PassFilter, RunOptions};

use super::Status;
use crate::case::read_module;
use crate::error::{Error, Result};
use crate::files;
use crate::subject::builtin::Builtin;

#[derive(clap::Args)]
#[command(after_help = "Long flags also take LLVM's single dash, as in -passes=instcombine.")]
pub(super) struct Arguments {
    /// The IR to optimize
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Where the result goes
    #[arg(short, value_name = "OUT", default_value = "-")]
    output: PathBuf,
    /// Write text, which is the only format
    #[arg(short = 'S')]
    text: bool,
    /// Run the standard pipeline of this level
    #[arg(short = 'O', value_name = "LEVEL", value_parser = ["0", "1", "2", "3", "s", "z"], conflicts_with = "passes")]
    level: Option<String>,
    /// Run this pipeline
    #[arg(long, short, value_name = "PIPELINE")]
    passes: Option<String>,
    /// The triple of a module that names none
    #[arg(long, value_name = "TRIPLE")]
    mtriple: Option<String>,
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
}

fn filter(all: bool, names: Vec<String>) -> PassFilter {
    if all { PassFilter::All } else { PassFilter::Named(names) }
}

impl Arguments {
    pub fn run(self, builtin: &Builtin) -> Result<Status> {
        if self.print_passes {
            builtin
                .registry
                .passes()
                .for_each(|pass| files::say(format_args!("{:<10}{}", pass.level().keyword(), pass.name())));
            return Ok(Status::Fine);
        }
        let passes = self.passes.or(self.level.map(|level| format!("default<O{level}>"))).unwrap_or_default();
        let pipeline = builtin.registry.parse(&passes).map_err(Error::input)?;
        if self.print_pipeline_passes {
            files::say(&pipeline);
            return Ok(Status::Fine);
        }
        let mut module =
            read_module(&files::label(&self.file), &files::read(&self.file)?, self.mtriple.as_deref())?;

        let mut options = RunOptions::default();
        (options.verify_each, options.check_analyses, options.time_passes) =
            (self.verify_each, self.verify_analyses, self.time_passes);
        options.execution_limit = self.opt_bisect_limit.and_then(|limit| limit.try_into().ok());
        options.rewrite_limit = self.rewrite_limit;
        let mut dump = Dump::new(std::io::stderr());
        (dump.before, dump.after) = (
            filter(self.print_before_all, self.print_before),
            filter(self.print_after_all, self.print_after),
        );
        (dump.changed, dump.executions) = (self.print_changed, self.opt_bisect_limit.is_some());

        let outcome =
            pipeline.run_observed(&mut module, &options, &mut dump).map_err(|error| error.to_string());
        let verified = |report| {
            if pipeline.is_empty() {
                Ok(report)
            } else {
                module.verify().map(|()| report).map_err(|error| error.to_string())
            }
        };
        let report = match outcome.and_then(verified) {
            Ok(report) => report,
            Err(message) => {
                eprintln!("error: the output fails the verifier: {message}");
                return Ok(Status::Finding);
            }
        };
        if let Some(last) = report.last_rewrite.as_ref().filter(|_| self.rewrite_limit.is_some()) {
            eprintln!("rewrite {} is {}, by {}", report.rewrites, last.rule, last.execution);
        }
        if self.stats {
            eprint!("{}", report.statistics());
        }
        if self.time_passes {
            eprint!("{}", report.timings());
        }
        if !self.disable_output {
            files::write(&self.output, module.to_string())?;
        }
        Ok(Status::Fine)
    }
}
