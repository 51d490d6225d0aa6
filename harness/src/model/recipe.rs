//! How a case is compiled.

use serde::{Deserialize, Serialize};

use super::tuning::TUNINGS;
use crate::model::exercise::Exercise;
use crate::model::pass_list::{self, Step};
use crate::sys::error::{Error, Result};

/// The passes and tool flags of a case.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Recipe {
    /// The pipeline. Without one, the optimizer doesn't run.
    pub passes: Option<String>,
    /// What is done around the passes of the built-in optimizer.
    pub exercise: Option<Exercise>,
    pub opt_flags: Vec<String>,
    /// Without them, the back end doesn't run.
    pub llc_flags: Option<Vec<String>>,
}

/// The flags that a case file may give to a tool, beside the tunings that a hunt tries. None of them runs a
/// program, loads a plugin or names a path.
#[rustfmt::skip]
const SWITCHES: &[&str] = &[
    "O0", "O1", "O2", "O3", "global-isel", "fast-isel", "tailcallopt", "enable-misched", "enable-shrink-wrap",
    "verify-machineinstrs", "enable-epilogue-vectorization", "enable-nontrivial-unswitch", "long-branches",
    "enable-load-pre", "enable-pre", "enable-gvn-memoryssa", "enable-load-in-loop-pre", "enable-loopinterchange", "enable-partial-inlining",
    "force-target-supports-scalable-vectors", "hoist-common-insts", "sink-common-insts", "switch-to-lookup", "keep-loops",
    "forward-switch-cond", "switch-range-to-icmp", "simplifycfg-require-and-preserve-domtree", "use-constant-int-for-fixed-length-splat",
    "use-constant-fp-for-fixed-length-splat", "use-constant-int-for-scalable-splat", "use-constant-fp-for-scalable-splat",
    "slp-vectorize-hor", "enable-cond-stores-vec", "enable-if-conversion", "enable-knowledge-retention", "unroll-allow-peeling",
    "indvars-predicate-loops", "function-sections", "data-sections",
];
/// The same for flags that take a value. Without it, one would take the next argument.
#[rustfmt::skip]
const SETTINGS: &[&str] = &[
    "mtriple", "march", "mcpu", "mattr", "float-abi", "relocation-model", "global-isel-abort", "registers", "target-abi", "mtune",
    "aa-pipeline", "scalable-vectorization", "force-tail-folding-style", "riscv-v-vector-bits-min", "riscv-v-vector-bits-max",
    "aarch64-sve-vector-bits-min", "aarch64-sve-vector-bits-max", "fast-isel-abort", "unroll-max-count", "unroll-partial-threshold",
    "unroll-full-max-count", "slp-max-vf", "slp-recursion-max-depth", "slp-schedule-budget", "runtime-memory-check-threshold",
    "force-target-max-vector-interleave", "max-interleave-group-factor", "small-loop-cost", "instcombine-max-num-phis",
    "memdep-block-scan-limit", "dse-memoryssa-scanlimit", "scev-cheap-expansion-budget", "rotation-max-header-size",
];

/// Whether a case may have this flag only with a value.
pub(crate) fn is_setting(flag: &str) -> bool {
    SETTINGS.contains(&flag_name(flag)) || tuning_named(flag).is_some_and(|tuning| tuning.contains('='))
}

fn tuning_named(flag: &str) -> Option<&'static str> {
    TUNINGS
        .iter()
        .flat_map(|(_, _, flags)| *flags)
        .copied()
        .find(|tuning| flag_name(tuning) == flag_name(flag))
}

pub(crate) fn is_whole_pipeline(passes: &str) -> bool {
    passes.contains("default<") || passes.contains("lto<")
}

/// The name of a flag, without dashes or value.
pub(crate) fn flag_name(flag: &str) -> &str {
    let name = flag.trim_start_matches('-');
    name.split_once('=').map_or(name, |(name, _)| name)
}

/// The value of the last `-name=value` or `-name value`.
pub(crate) fn flag_value<'a>(flags: &'a [String], name: &str) -> Option<&'a str> {
    let index = flags.iter().rposition(|flag| flag.starts_with('-') && flag_name(flag) == name)?;
    flags[index].split_once('=').map(|(_, value)| value).or_else(|| Some(flags.get(index + 1)?))
}

/// The flags on a header line, if all of them are allowed.
pub(crate) fn allowed_flags(line: &str) -> Result<Vec<String>> {
    let plain = |c: char| c.is_ascii_alphanumeric() || "-_+=,.".contains(c);
    for flag in line.split_whitespace() {
        let is_setting = is_setting(flag);
        if !flag.starts_with('-')
            || !flag.chars().all(plain)
            || !is_setting && tuning_named(flag).is_none() && !SWITCHES.contains(&flag_name(flag))
        {
            return Err(Error::input(format!(
                "a case file may not pass `{flag}` to a tool; put it in the --opt or --llc command instead"
            )));
        }
        if flag.ends_with('=') || is_setting && !flag.contains('=') {
            return Err(Error::input(format!("`{flag}` needs a value, as in `-{}=VALUE`", flag_name(flag))));
        }
    }
    Ok(line.split_whitespace().map(str::to_owned).collect())
}

/// The pipeline, unless it has one of LLVM's passes that write a file, read one, or start a viewer.
/// Other names pass, since a plugin's are unknown.
pub(crate) fn allowed_passes(pipeline: &str) -> Result<String> {
    let steps = pass_list::parse(pipeline).map_err(Error::input)?;
    let reaches_out = |word: &&str| {
        ["dot-", "view-", "insert-gcov-"].iter().any(|start| word.starts_with(start))
            || word.contains("filename")
    };
    match steps.iter().flat_map(Step::words).find(reaches_out) {
        Some(word) => Err(Error::input(format!(
            "a case may not have `{word}` in its passes, since that uses files; name the passes in the --opt command instead"
        ))),
        None => Ok(pipeline.to_owned()),
    }
}

/// What a compiler may assume about the rest of the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    /// Other modules use what the case defines, and may replace what is weak.
    Module,
    /// It may rename, drop or add to the case's globals.
    Rearranged,
    /// It may take the case for the whole program.
    Program,
}

impl Recipe {
    pub fn steps(&self) -> Vec<Step> {
        pass_list::split(self.passes.as_deref().unwrap_or_default())
    }

    /// Whether it runs a standard pipeline, which costs as much as dozens of passes.
    pub fn has_whole_pipeline(&self) -> bool {
        self.passes.as_deref().is_some_and(is_whole_pipeline)
    }

    /// The last pass, which the others prepare for.
    pub fn pass_under_test(&self) -> String {
        self.steps().last().map_or("opt", Step::name).to_owned()
    }

    /// The triple that the flags name.
    pub fn triple(&self) -> Option<&str> {
        let for_llc = self.llc_flags.as_deref().and_then(|flags| flag_value(flags, "mtriple"));
        for_llc.or_else(|| flag_value(&self.opt_flags, "mtriple"))
    }

    /// Each pass and each flag, as it is written.
    pub fn parts(&self) -> Vec<String> {
        let passes = self.steps().into_iter().map(|step| pass_list::join(&[step]));
        passes.chain(self.opt_flags.iter().chain(self.llc_flags.iter().flatten()).cloned()).collect()
    }

    pub fn without_back_end(&self) -> Recipe {
        Recipe { llc_flags: None, ..self.clone() }
    }

    pub fn without_optimizer(&self) -> Recipe {
        Recipe { llc_flags: self.llc_flags.clone(), ..Recipe::default() }
    }
}
