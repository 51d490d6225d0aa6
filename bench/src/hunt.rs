//! Starts `irhound hunt`, and reads its summary.

use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::Lab;
use crate::process::{Finished, Measure};
use crate::watch::{self, Watched};

/// Above this share of wasted cases, a hunt may be fast only because it does nothing.
const MOST_WASTED: f64 = 0.25;

#[derive(Deserialize)]
pub struct Summary {
    pub seconds: f64,
    pub cases: u32,
    pub instructions: u64,
    undecided: u32,
    not_compiled: u32,
    pub findings: Vec<FindingSummary>,
}

#[derive(Deserialize)]
pub struct FindingSummary {
    pub verdict: String,
    pub blame: Option<String>,
}

impl Summary {
    fn of(hunt: &Finished) -> Result<Summary> {
        let summary: Summary = serde_json::from_str(hunt.output.lines().last().unwrap_or_default())
            .with_context(|| format!("a hunt ended with {} and no summary:\n{}", hunt.status, hunt.errors))?;
        let wasted = summary.undecided + summary.not_compiled;
        let cases = summary.cases;
        ensure!(
            f64::from(wasted) < MOST_WASTED * f64::from(cases),
            "a hunt wasted {wasted} of {cases} cases"
        );
        Ok(summary)
    }
}

pub struct Hunt {
    pub command: Command,
}

impl Hunt {
    /// A hunt with a findings folder of its own, so that it replays nothing.
    pub fn new(lab: &Lab, seed: u32, jobs: u32, flags: &[&str]) -> Result<Hunt> {
        let mut command = lab.irhound("hunt");
        command.args(["--json", &format!("--seed={seed}"), &format!("--jobs={jobs}")]).args(flags);
        command.arg("--out").arg(tempfile::tempdir_in(&lab.scratch)?.keep());
        Ok(Hunt { command })
    }

    /// Hunts for as long as the flags say. A finding is an error.
    pub fn finish(mut self) -> Result<(Summary, Duration)> {
        let finished = self.command.succeed()?;
        Ok((Summary::of(&finished)?, finished.cpu))
    }

    pub fn run_for(mut self, cpu: Duration) -> Result<(Summary, Watched)> {
        let watched = watch::run_for(self.command.arg("--time=1000h"), cpu)?;
        ensure!(watched.was_stopped, "a hunt ended early:\n{}", watched.finished.errors);
        Ok((Summary::of(&watched.finished)?, watched))
    }
}
