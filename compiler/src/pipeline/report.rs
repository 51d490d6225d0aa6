//! What a run did.

use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use irhound_ir::{GlobalId, Name};

use super::{Level, Losses};

/// One pass running on one unit.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Execution {
    /// Counts from 1, so that it is the lowest execution limit that lets this one run.
    pub number: u64,
    /// The name of the pass.
    pub pass: &'static str,
    /// What the pass runs on.
    pub level: Level,
    /// The function, the function of the loop, or the first function of the component; `None` for a module.
    pub function: Option<(GlobalId, Name)>,
}

impl fmt::Display for Execution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.function, self.level) {
            (None, _) => write!(f, "{} on the module", self.pass),
            (Some((_, name)), Level::Loop) => write!(f, "{} on a loop of @{name}", self.pass),
            (Some((_, name)), _) => write!(f, "{} on @{name}", self.pass),
        }
    }
}

/// One change that the gate allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rewrite {
    /// The name that the pass gave to the gate.
    pub rule: &'static str,
    /// The execution that made it.
    pub execution: Execution,
}

/// The totals of one pass.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PassStats {
    /// The number of executions.
    pub runs: u64,
    /// The number of executions that changed the IR.
    pub changes: u64,
    /// How often each rule fired. Rules that never did are absent; [`Pass::rules`](super::Pass::rules) has all.
    pub rules: BTreeMap<&'static str, u64>,
    /// The time spent, if [`RunOptions::time_passes`](super::RunOptions::time_passes) was set.
    pub time: Duration,
    /// What it lost, if [`RunOptions::debugify_each`](super::RunOptions::debugify_each) was set.
    #[doc(hidden)]
    pub debug_losses: Losses,
}

/// The outcome of running a pipeline.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The number of pass executions.
    pub executions: u64,
    /// The number of rewrites that the gate allowed.
    pub rewrites: u64,
    /// The last execution; under a limit, the last that the limit allowed.
    pub last_execution: Option<Execution>,
    /// The last rewrite; under a limit, the last that the limit allowed.
    pub last_rewrite: Option<Rewrite>,
    /// The totals of each pass that ran.
    pub passes: BTreeMap<&'static str, PassStats>,
}

impl Report {
    /// The table of `-stats`: each pass's runs and changes, and the firings of its rules.
    #[doc(hidden)]
    pub fn statistics(&self) -> impl fmt::Display {
        fmt::from_fn(|f| {
            for (name, stats) in &self.passes {
                writeln!(f, "{name}: changed {} of {} runs", stats.changes, stats.runs)?;
                stats.rules.iter().try_for_each(|(rule, count)| writeln!(f, "{count:>9}  {rule}"))?;
            }
            Ok(())
        })
    }

    /// The CSV file of `-debugify-export`, with LLVM's columns.
    #[doc(hidden)]
    pub fn debug_losses(&self) -> impl fmt::Display {
        fmt::from_fn(|f| {
            write!(f, "Pass Name,# of missing debug values,# of missing locations,")?;
            writeln!(f, "Missing/Expected value ratio,Missing/Expected location ratio")?;
            for (name, stats) in self.passes.iter().filter(|(_, stats)| stats.debug_losses.lines > 0) {
                let Losses { lines, lost_lines, variables, lost_variables } = stats.debug_losses;
                let [of_variables, of_lines] = [(lost_variables, variables), (lost_lines, lines)]
                    .map(|(lost, all)| lost as f64 / all.max(1) as f64);
                writeln!(f, "{name},{lost_variables},{lost_lines},{of_variables:.6},{of_lines:.6}")?;
            }
            Ok(())
        })
    }

    /// The table of `-time-passes`, slowest first.
    #[doc(hidden)]
    pub fn timings(&self) -> impl fmt::Display {
        let mut rows: Vec<_> = self.passes.iter().map(|(name, stats)| (stats.time, *name)).collect();
        rows.sort_by(|a, b| b.cmp(a));
        let total: Duration = rows.iter().map(|(time, _)| *time).sum();
        rows.push((total, "total"));
        fmt::from_fn(move |f| {
            rows.iter().try_for_each(|(time, name)| {
                let share = 100.0 * time.as_secs_f64() / total.as_secs_f64().max(f64::MIN_POSITIVE);
                writeln!(f, "{:>10.3} ms {share:>5.1}%  {name}", time.as_secs_f64() * 1e3)
            })
        })
    }
}
