//! How much of the compiler a run has reached, in words and in HTML.

use std::fmt;
use std::path::Path;

use maud::{Markup, html};

use super::chart::reach_over_time;
use crate::model::activity::percent;
use crate::store::reach::{CorpusCounts, ObjectReach, Reach};
use crate::store::summary::Summary;
use crate::sys::files;

impl Reach {
    pub(super) fn in_one_line(&self) -> String {
        let mut line = format!("{} {} reached", self.reached, self.unit.unit());
        if self.flattened {
            line += "; the hunt has flattened";
        }
        if let Some(reason) = &self.no_blocks {
            line += &format!("; the compiler's blocks can't be watched: {reason}");
        }
        line
    }
    /// How many had been reached after each part of the time.
    fn milestones(&self) -> String {
        let end = self.history.last().map_or(0.0, |sample| sample.seconds);
        let by = |share: f64| {
            self.history.iter().rfind(|sample| sample.seconds <= share * end && sample.reached > 0)
        };
        let mut samples: Vec<_> = [0.125, 0.25, 0.5].into_iter().filter_map(by).collect();
        samples.dedup_by_key(|sample| sample.cases);
        samples.iter().map(|sample| format!("; {} after {:.0} s", sample.reached, sample.seconds)).collect()
    }
}

impl fmt::Display for Reach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(reason) = &self.no_blocks {
            writeln!(f, "the compiler's blocks can't be watched, so its rewrites guide the hunt: {reason}")?;
        }
        writeln!(f, "{} {} reached{}", self.reached, self.unit.unit(), self.milestones())?;
        for ObjectReach { path, reached, blocks } in self.objects.iter().filter(|object| object.reached > 0) {
            let name = files::name_of(Path::new(path));
            writeln!(f, "{reached:>10}  of {blocks} in {name} ({})", percent(*reached, *blocks))?;
        }
        let CorpusCounts { started, replayed, found, pruned } = self.corpus;
        writeln!(f, "corpus: {replayed} of {started} cases replayed, {found} found, {pruned} pruned")?;
        if self.flattened {
            writeln!(f, "the hunt has flattened: its second half reached almost nothing new")?;
        }
        Ok(())
    }
}

pub(super) fn section(run: &Summary, reach: &Reach) -> Markup {
    html! {
        h3 { "Reach" @if run.shard.count > 1 { " of shard " (run.shard.index) } }
        pre { (reach) }
        (reach_over_time(reach))
    }
}
