//! The flags of `opt` that change the standard pipelines, and what passes may assume.

use std::path::PathBuf;

use irhound_compiler::analysis::Library;
use irhound_compiler::pipeline::{ExtensionPoint, Inliner, PipelineBuilder, Registry, Switch};

use crate::sys::error::{Error, Result};
use crate::sys::files;

#[derive(clap::Args)]
#[command(next_help_heading = "Pipeline")]
#[group(skip)]
pub(super) struct Flags {
    /// Inline calls that cost at most N
    #[arg(long, value_name = "N")]
    inline_threshold: Option<u32>,
    /// Inline only what is marked alwaysinline
    #[arg(long, conflicts_with = "inline_threshold")]
    disable_inlining: bool,
    /// Whether to unroll loops
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    unroll_loops: Option<bool>,
    /// Whether to reroll loops
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    reroll_loops: Option<bool>,
    /// Whether to vectorize loops
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    vectorize_loops: Option<bool>,
    /// Whether to vectorize straight code
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    vectorize_slp: Option<bool>,
    /// Whether to merge equal functions
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    merge_functions: Option<bool>,
    /// Know no function of the C library
    #[arg(long, alias = "disable-simplify-libcalls")]
    fno_builtin: bool,
    /// Don't know these functions of the C library
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    disable_builtin: Vec<String>,
    /// The symbols that `internalize` leaves visible; with it, `lto<...>` internalizes
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    internalize_public_api_list: Vec<String>,
    /// The same, one to a line
    #[arg(long, value_name = "FILE")]
    internalize_public_api_file: Option<PathBuf>,
    /// Function passes to run before all others
    #[arg(long, value_name = "PASSES")]
    passes_ep_early_as_possible: Vec<String>,
    /// Module passes to run before inlining
    #[arg(long, value_name = "PASSES")]
    passes_ep_module_optimizer_early: Vec<String>,
    /// Loop passes to run after the main ones
    #[arg(long, value_name = "PASSES")]
    passes_ep_loop_optimizer_end: Vec<String>,
    /// Function passes to run after the scalar optimizations
    #[arg(long, value_name = "PASSES")]
    passes_ep_scalar_optimizer_late: Vec<String>,
    /// Module passes to run after all others
    #[arg(long, value_name = "PASSES")]
    passes_ep_optimizer_last: Vec<String>,
    /// Module passes to run at -O0
    #[arg(long, value_name = "PASSES")]
    passes_ep_enabled_on_o0: Vec<String>,
}

impl Flags {
    pub fn builder(self, registry: &Registry) -> Result<PipelineBuilder<'_>> {
        let library = if self.fno_builtin { Library::none() } else { Library::default() };
        let mut builder = PipelineBuilder::new(registry)
            .library(self.disable_builtin.iter().fold(library, |all, name| all.without(name)));
        if let Some(inliner) = self
            .inline_threshold
            .map(Inliner::Threshold)
            .or(self.disable_inlining.then_some(Inliner::Mandatory))
        {
            builder = builder.inliner(inliner);
        }
        if !self.internalize_public_api_list.is_empty() {
            builder = builder.public_api(&self.internalize_public_api_list);
        }
        if let Some(path) = &self.internalize_public_api_file {
            builder = builder.public_api(String::from_utf8_lossy(&files::read(path)?).lines().map(str::trim));
        }
        for (switch, setting) in [
            (Switch::Unrolling, self.unroll_loops),
            (Switch::Rerolling, self.reroll_loops),
            (Switch::LoopVectorization, self.vectorize_loops),
            (Switch::SlpVectorization, self.vectorize_slp),
            (Switch::FunctionMerging, self.merge_functions),
        ] {
            builder = setting.into_iter().fold(builder, |builder, is_on| builder.switch(switch, is_on));
        }
        for (point, texts) in [
            (ExtensionPoint::EarlyAsPossible, self.passes_ep_early_as_possible),
            (ExtensionPoint::ModuleOptimizerEarly, self.passes_ep_module_optimizer_early),
            (ExtensionPoint::LoopOptimizerEnd, self.passes_ep_loop_optimizer_end),
            (ExtensionPoint::ScalarOptimizerLate, self.passes_ep_scalar_optimizer_late),
            (ExtensionPoint::OptimizerLast, self.passes_ep_optimizer_last),
            (ExtensionPoint::EnabledOnO0, self.passes_ep_enabled_on_o0),
        ] {
            builder = texts
                .iter()
                .try_fold(builder, |builder, passes| builder.extend(point, passes))
                .map_err(Error::input)?;
        }
        Ok(builder)
    }
}
