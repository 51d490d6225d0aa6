//! Runs a command to its end, and measures its CPU time.

use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;

pub struct Finished {
    pub status: ExitStatus,
    pub output: String,
    pub errors: String,
    /// User and system time, that of its children included.
    pub cpu: Duration,
}

/// The CPU time of all descendants that have ended. Only one command runs at a time, so a difference is its own.
pub fn cpu_of_children() -> Result<Duration> {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    Ok(Duration::from_micros((usage.user_time() + usage.system_time()).num_microseconds().try_into()?))
}

pub trait Measure {
    fn finish(&mut self) -> Result<Finished>;

    /// The same, but any status other than 0 is an error.
    fn succeed(&mut self) -> Result<Finished>;
}

impl Measure for Command {
    fn finish(&mut self) -> Result<Finished> {
        let before = cpu_of_children()?;
        let ended = self.stdin(Stdio::null()).output().with_context(|| format!("can't run {self:?}"))?;
        Ok(Finished {
            status: ended.status,
            output: String::from_utf8_lossy(&ended.stdout).into(),
            errors: String::from_utf8_lossy(&ended.stderr).into(),
            cpu: cpu_of_children()? - before,
        })
    }

    fn succeed(&mut self) -> Result<Finished> {
        let finished = self.finish()?;
        ensure!(finished.status.success(), "{self:?} ended with {}:\n{}", finished.status, finished.errors);
        Ok(finished)
    }
}
