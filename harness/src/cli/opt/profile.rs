//! The flags of `opt` that load a sample profile.

use std::path::PathBuf;

use irhound_compiler::pipeline::{ExtensionPoint, PipelineBuilder};
use irhound_compiler::profile::SampleProfile;
use irhound_ir::{GlobalId, Module};

use crate::model::pass_list;
use crate::sys::error::{Error, Result};
use crate::sys::files;

const PASS: &str = "sample-profile";

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum PgoKind {
    Nopgo,
    PgoSampleUsePipeline,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Profiles")]
#[group(skip)]
pub(super) struct Flags {
    /// Optimize with this sample profile, in LLVM's text format
    #[arg(long, value_name = "FILE", visible_aliases = ["profile-file", "fprofile-sample-use"])]
    sample_profile_file: Option<PathBuf>,
    /// The kind of profile, as LLVM's opt wants it said
    #[arg(long, value_name = "KIND", requires_if("pgo-sample-use-pipeline", "sample_profile_file"))]
    pgo_kind: Option<PgoKind>,
    /// Number the blocks that share a line, for code that is to be profiled
    #[arg(long, alias = "fdebug-info-for-profiling")]
    debug_info_for_profiling: bool,
    /// Take a function without samples for one that never runs
    #[arg(long, alias = "fprofile-sample-accurate")]
    profile_sample_accurate: bool,
    /// Don't repeat the inlining that the profile shows
    #[arg(long)]
    disable_sample_loader_inlining: bool,
    /// Inline hot calls that cost at most N
    #[arg(long, value_name = "N")]
    hot_callsite_threshold: Option<u32>,
    /// Inline cold calls only if they cost at most N
    #[arg(long, value_name = "N")]
    inline_cold_callsite_threshold: Option<u32>,
}

impl Flags {
    pub fn read(&self) -> Result<Option<SampleProfile>> {
        let Some(path) = self.sample_profile_file.as_ref().filter(|_| self.pgo_kind != Some(PgoKind::Nopgo))
        else {
            return Ok(None);
        };
        let profile = SampleProfile::parse(&files::read(path)?);
        profile.map(Some).map_err(|error| Error::input(format!("{}: {error}", files::label(path))))
    }

    /// Unless `passes` names the profile's loader, it goes to its extension point.
    pub fn extend<'r>(
        &self,
        mut builder: PipelineBuilder<'r>,
        profile: Option<&SampleProfile>,
        passes: &str,
    ) -> Result<PipelineBuilder<'r>> {
        let presets = [
            (PASS, self.profile_sample_accurate.then(|| "accurate".to_owned())),
            (PASS, self.disable_sample_loader_inlining.then(|| "no-inline".to_owned())),
            ("inline", self.hot_callsite_threshold.map(|cost| format!("hot-callsite-threshold={cost}"))),
            (
                "inline",
                self.inline_cold_callsite_threshold.map(|cost| format!("cold-callsite-threshold={cost}")),
            ),
        ];
        for (pass, parameter) in presets {
            if let Some(parameter) = parameter {
                builder = builder.preset(pass, &parameter);
            }
        }
        let mut additions = Vec::new();
        let needs_loader = profile.is_some() && !has_loader(&builder, passes)?;
        if needs_loader || self.debug_info_for_profiling {
            additions.push((ExtensionPoint::EarlyAsPossible, "add-discriminators"));
        }
        if needs_loader {
            additions.push((ExtensionPoint::ModuleOptimizerEarly, PASS));
            additions.push((ExtensionPoint::EnabledOnO0, "sample-profile<no-inline>"));
        }
        for (point, pass) in additions {
            builder = builder.extend(point, pass).map_err(Error::input)?;
        }
        match profile {
            Some(_) if !has_loader(&builder, passes)? => Err(Error::input(
                "the pipeline has no place for the profile; name `sample-profile` in -passes=, or use a level such as -O2 or thinlto-pre-link<O2>",
            )),
            Some(profile) => Ok(builder.sample_profile(profile.clone())),
            None => Ok(builder),
        }
    }
}

fn has_loader(builder: &PipelineBuilder, passes: &str) -> Result<bool> {
    let spelled_out = builder.parse(passes).map_err(Error::input)?.to_string();
    Ok(pass_list::split(&spelled_out).iter().any(|step| step.name() == PASS))
}

pub(super) fn warn_of_unused_samples(profile: &SampleProfile, module: &Module) {
    let is_unusable =
        |id: GlobalId| profile.covers(module[id].name()) && module[id].metadata.get("dbg").is_none();
    if let Some((id, _)) = module.bodies().find(|&(id, _)| is_unusable(id)) {
        files::complain(format_args!(
            "warning: {} has no debug information, so its samples are not used; compile with -g",
            module.display_name(id)
        ));
    }
}
