//! Measures an irhound binary beside its peers. `docs/performance.md` gives the method.

mod coverage;
mod csmith;
mod growth;
mod hunt;
mod hunting;
mod miscompiles;
mod mutants;
mod process;
mod reducing;
mod table;
mod tools;
mod watch;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::Duration;

use anyhow::{Context, Result};
use clap::{Parser, Subcommand, ValueEnum};
use tempfile::TempDir;

use table::Row;

/// Measures irhound beside its peers, prints a Markdown table, and exits with 1 if a target is missed
#[derive(Parser)]
#[command(bin_name = "ci/bench", args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
struct Arguments {
    #[command(subcommand)]
    apart: Option<Apart>,
    /// What to measure [default: all that have a target]
    names: Vec<Benchmark>,
    /// The binary to measure
    #[arg(long, value_name = "PATH", default_value = "target/release/irhound")]
    irhound: PathBuf,
    /// The share of the usual work to do: less for a rough figure, more for a steady one
    #[arg(long, value_name = "PERCENT", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    effort: u32,
}

/// A benchmark with options and builds of its own.
#[derive(Subcommand)]
enum Apart {
    /// The share of faults that a hunt finds, when conditions are dropped from the compiler; hours
    Mutants(mutants::Arguments),
}

#[derive(Clone, Copy, ValueEnum)]
enum Benchmark {
    /// `irhound run` beside LLVM's interpreter
    Interpreter,
    /// `irhound opt -O2` beside LLVM's
    Opt,
    /// `irhound llc -O2` beside LLVM's
    Llc,
    /// Generating, optimizing and checking, beside llvm-stress and opt
    Generate,
    /// What irhound adds to the time of an external compiler
    External,
    /// `irhound reduce` beside llvm-reduce
    Reduce,
    /// Two jobs beside one; needs two idle cores
    Jobs,
    /// The peak memory of a job
    Memory,
    /// What ten times the calls, blocks or switch cases cost `opt` and `llc`
    Growth,
    /// What irhound and a Csmith loop find in LLVM 14; ten minutes
    Miscompiles,
    /// The lines of the compiler that a hunt reaches; five minutes, and a build of its own
    HuntCoverage,
    /// The same for the `passes` fuzz target
    FuzzCoverage,
}

impl Benchmark {
    fn has_target(self) -> bool {
        !matches!(self, Benchmark::Miscompiles | Benchmark::HuntCoverage | Benchmark::FuzzCoverage)
    }

    fn measure(self, lab: &mut Lab) -> Result<Vec<Row>> {
        match self {
            Benchmark::Interpreter => tools::interpreter(lab),
            Benchmark::Opt => tools::opt(lab),
            Benchmark::Llc => tools::llc(lab),
            Benchmark::Generate => hunting::generate(lab),
            Benchmark::External => hunting::external(lab),
            Benchmark::Reduce => reducing::reduce(lab),
            Benchmark::Jobs => hunting::jobs(lab),
            Benchmark::Memory => hunting::memory(lab),
            Benchmark::Growth => growth::growth(lab),
            Benchmark::Miscompiles => miscompiles::in_llvm_14(lab),
            Benchmark::HuntCoverage => coverage::of_hunt(lab),
            Benchmark::FuzzCoverage => coverage::of_fuzzer(lab),
        }
    }
}

/// What a benchmark works with.
struct Lab {
    irhound: PathBuf,
    effort: u32,
    scratch: TempDir,
}

impl Lab {
    fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(&self.scratch);
        command
    }

    fn irhound(&self, subcommand: &str) -> Command {
        let mut command = self.command(&self.irhound);
        command.arg(subcommand);
        command
    }

    fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.scratch.path().join(name)
    }

    /// A usual count, scaled by the effort.
    fn count(&self, usual: u32) -> u32 {
        (usual * self.effort).div_ceil(100)
    }

    fn seconds(&self, usual: u32) -> Duration {
        Duration::from_secs(self.count(usual).into())
    }
}

/// A path within the repository.
fn source_path(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(path)
}

/// Gives whether every target is met.
fn measure(arguments: &Arguments) -> Result<bool> {
    if let Some(Apart::Mutants(arguments)) = &arguments.apart {
        return mutants::measure(arguments);
    }
    let irhound = &arguments.irhound;
    let irhound = irhound.canonicalize().with_context(|| format!("can't find {}", irhound.display()))?;
    let mut names = arguments.names.clone();
    if names.is_empty() {
        names.extend(Benchmark::value_variants().iter().filter(|name| name.has_target()));
    }
    let mut all_met = true;
    println!("{}", Row::HEADING);
    for name in names {
        let mut lab = Lab { irhound: irhound.clone(), effort: arguments.effort, scratch: TempDir::new()? };
        for row in name.measure(&mut lab)? {
            println!("{row}");
            all_met &= row.is_met();
        }
    }
    Ok(all_met)
}

fn main() -> ExitCode {
    match measure(&Arguments::parse()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}
