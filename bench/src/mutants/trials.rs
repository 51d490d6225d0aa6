//! Gives a hunt or the fuzzer a minute to find a mutant that it knows nothing of.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::build::{Build, dropping};
use super::copy::Mutant;
use super::files;
use crate::process::Measure;
use crate::watch;

pub const BUDGET: Duration = Duration::from_secs(60);
/// A run that ends on a bug of the compiler itself shows nothing, and is repeated with another seed.
const MOST_RUNS: u32 = 3;
/// As long as a hunt waits for the compiler.
const FUZZER_TIMEOUT: &str = "-timeout=10";

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Outcome {
    /// With the CPU time that it took, blame and reduction included.
    Found {
        seconds: f64,
    },
    Missed,
}

pub enum Finder {
    Hunt,
    Fuzzer(PathBuf),
}

impl Finder {
    pub fn try_on(&self, mutant: &Mutant, build: &Build) -> Result<Outcome> {
        for run in 0..MOST_RUNS {
            // With one seed for all, the mutants would share their luck.
            let seed = files::hash((&mutant.name, run));
            let outcome = match self {
                Finder::Hunt => hunt(build, mutant, seed)?,
                Finder::Fuzzer(program) => fuzz(program, mutant, seed)?,
            };
            if let Some(outcome) = outcome {
                return Ok(outcome);
            }
        }
        bail!("{MOST_RUNS} runs have ended on failures that aren't those of the mutant {mutant}")
    }
}

/// A failure counts if it is a witness, even if the time was up before it was reduced.
fn hunt(build: &Build, mutant: &Mutant, seed: u64) -> Result<Option<Outcome>> {
    let hunted = build.hunt(&[mutant], seed, &["--max-findings=1"], BUDGET)?;
    for case in &hunted.failures {
        if build.witnessed_fault(case, mutant)?.is_some() {
            return Ok(Some(Outcome::Found { seconds: hunted.cpu.as_secs_f64() }));
        }
    }
    Ok(hunted.used_its_time.then_some(Outcome::Missed))
}

fn fuzzer(program: &Path, folder: &Path, dropped: &[&Mutant]) -> Command {
    let mut command = Command::new(program);
    dropping(&mut command, dropped).current_dir(folder).args([FUZZER_TIMEOUT, "-print_funcs=0"]);
    command
}

/// It starts from an empty corpus. An artifact counts if the compiler with all its conditions passes it.
fn fuzz(program: &Path, mutant: &Mutant, seed: u64) -> Result<Option<Outcome>> {
    let folder = tempfile::tempdir()?;
    let artifact = folder.path().join("artifact");
    let mut command = fuzzer(program, folder.path(), &[mutant]);
    // libFuzzer's seed has 32 bits, and 0 stands for the time of day.
    command.arg(format!("-seed={}", seed >> 33 | 1)).arg("-exact_artifact_path=artifact");
    let watched = watch::run_for(&mut command, BUDGET)?;
    if !artifact.exists() {
        ensure!(watched.was_stopped, "the fuzzer ended early:\n{}", watched.finished.errors);
        return Ok(Some(Outcome::Missed));
    }
    let replay = fuzzer(program, folder.path(), &[]).arg(&artifact).finish()?;
    if !replay.status.success() {
        eprintln!("warning: the compiler itself fails under the fuzzer:\n{}", replay.errors);
        return Ok(None);
    }
    Ok(Some(Outcome::Found { seconds: watched.finished.cpu.as_secs_f64() }))
}
