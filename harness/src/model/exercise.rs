//! The tools around the built-in optimizer that a case can be taken through.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Exercise {
    /// Split the case into modules, optimize them apart, link them, and optimize again
    Link,
    /// Split the case into modules, and take them through ThinLTO
    Thinlto,
    /// Extract two halves, optimize them apart, and link them back
    Extract,
    /// Write the optimized case as bitcode, and read it back
    Bitcode,
    /// Shuffle the use lists, take them through text and bitcode, and optimize
    UseListOrder,
    /// Optimize with a fresh, stale or damaged profile, and check the branch weights
    SampleProfile,
    /// Compile with and without debug information, and compare the code
    DebugInfo,
    /// Add bounds checks, to cases of which some have a bad access
    BoundsChecking,
    /// Add AddressSanitizer, to cases of which some have a bad access
    Asan,
    /// Add MemorySanitizer, and hold it to the bits that are uninitialized
    Msan,
    /// Add ThreadSanitizer, and hold it to the accesses that happen
    Tsan,
    /// Add DataFlowSanitizer, and hold its labels to true dependence
    Dfsan,
    /// Add EfficiencySanitizer, and hold it to the true counts
    Esan,
    /// Add coverage probes
    Sancov,
    /// Rename symbols by a map, and name them back
    RewriteSymbols,
}

impl Exercise {
    /// Those that only add a pass, whose output the oracle audits. Any optimizer can be taken through them.
    pub const AUDITED: [Exercise; 4] = [Exercise::Msan, Exercise::Tsan, Exercise::Dfsan, Exercise::Esan];

    pub fn is_audited(self) -> bool {
        Exercise::AUDITED.contains(&self)
    }
}

impl std::fmt::Display for Exercise {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.to_possible_value().expect("no exercise is hidden").get_name())
    }
}
