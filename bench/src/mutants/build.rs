//! Runs the irhound that has the switches.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::copy::Mutant;
use super::files;
use crate::process::Measure;
use crate::watch;

/// Turns these switches on and all others off, in the command and its workers. `switches.rs` reads the variable.
pub fn dropping<'a>(command: &'a mut Command, mutants: &[&Mutant]) -> &'a mut Command {
    let names: Vec<_> = mutants.iter().map(|mutant| mutant.name.as_str()).collect();
    command.env("IRHOUND_MUTANTS", names.join(","))
}

/// The folder for what is known of this very program.
pub fn results_of(program: &Path, work: &Path) -> Result<PathBuf> {
    Ok(work.join(format!("results/{:016x}", files::hash(files::read(program)?))))
}

/// The verdicts that blame the compiler.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fault {
    Miscompile,
    Crash,
    Invalid,
    Timeout,
}

#[derive(Deserialize)]
struct Checked {
    verdict: Fault,
}

pub struct Hunted {
    /// The cases that have failed, reduced or not.
    pub failures: Vec<PathBuf>,
    pub cpu: Duration,
    pub used_its_time: bool,
    _folder: TempDir,
}

pub struct Build {
    pub program: PathBuf,
    pub results: PathBuf,
}

impl Build {
    pub fn command(&self, subcommand: &str, dropped: &[&Mutant]) -> Command {
        let mut command = Command::new(&self.program);
        dropping(&mut command, dropped).arg(subcommand);
        command
    }

    pub fn check(&self, case: &Path, dropped: &[&Mutant], flags: &[&str]) -> Result<Option<Fault>> {
        let finished = self.command("check", dropped).arg(case).arg("--json").args(flags).finish()?;
        if finished.status.code() != Some(1) {
            return Ok(None);
        }
        let checked: Checked = serde_json::from_str(finished.output.lines().last().unwrap_or_default())
            .with_context(|| format!("the check of {} has no verdict", case.display()))?;
        Ok(Some(checked.verdict))
    }

    /// How the mutant is wrong on the case, unless the compiler is wrong on it with all its conditions too.
    pub fn witnessed_fault(&self, case: &Path, mutant: &Mutant) -> Result<Option<Fault>> {
        let fault = self.check(case, &[mutant], &[])?;
        if fault.is_some() && self.is_own_bug(case)? {
            return Ok(None);
        }
        Ok(fault)
    }

    /// Whether the case fails with no condition dropped. Later hunts are then told of it.
    pub fn is_own_bug(&self, case: &Path) -> Result<bool> {
        if self.check(case, &[], &[])?.is_none() {
            return Ok(false);
        }
        let text = files::read(case)?;
        let path = self.own_bugs().join(format!("{:016x}.ll", files::hash(&text)));
        if !path.exists() {
            eprintln!("warning: the compiler itself fails on {}", path.display());
            files::write(&path, text)?;
        }
        Ok(true)
    }

    pub fn own_bug_count(&self) -> Result<usize> {
        Ok(files::cases_under(&self.own_bugs())?.len())
    }

    fn own_bugs(&self) -> PathBuf {
        self.results.join("own-bugs")
    }

    /// Whether a hunt takes these flags. It refuses seeds of which none can be run.
    pub fn can_hunt(&self, flags: &[&str]) -> Result<bool> {
        let folder = TempDir::new()?;
        let mut command = self.command("hunt", &[]);
        command.args(["--jobs=1", "--cases=0"]).args(flags).arg("--out").arg(folder.path());
        Ok(command.finish()?.status.success())
    }

    /// Hunts with one job until the time is used up, or the flags end it.
    pub fn hunt(&self, dropped: &[&Mutant], seed: u64, flags: &[&str], cpu: Duration) -> Result<Hunted> {
        let folder = TempDir::new()?;
        let mut command = self.command("hunt", dropped);
        // The clock only ends a hunt whose benchmark has been killed.
        command.args(["--jobs=1", "--time=1h", &format!("--seed={seed}")]).args(flags);
        command.arg("--out").arg(folder.path());
        if self.own_bugs().exists() {
            command.arg("--known").arg(self.own_bugs());
        }
        let watched = watch::run_for(&mut command, cpu)?;
        let finished = watched.finished;
        ensure!(
            watched.was_stopped || finished.status.code() == Some(1),
            "{command:?} ended with {}:\n{}",
            finished.status,
            finished.errors
        );
        let unreduced = folder.path().join("unreduced");
        let mut failures = files::cases_under(folder.path())?;
        failures.retain(|path| path.ends_with("reduced.ll") || path.starts_with(&unreduced));
        failures.sort_by_key(|path| path.starts_with(&unreduced));
        Ok(Hunted { failures, cpu: finished.cpu, used_its_time: watched.was_stopped, _folder: folder })
    }
}
