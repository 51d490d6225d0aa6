//! Variations of the standard pipelines.

use std::sync::Arc;

use super::context::Target;
use super::{AbiList, Level, OptLevel, Pipeline, PipelineError, Registry, SymbolMap, syntax};
use crate::analysis::{CostModel, Library};
use crate::profile::SampleProfile;

/// Which calls a standard pipeline inlines. `O0` inlines only `alwaysinline`, whatever is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Inliner {
    /// Only those marked `alwaysinline`.
    Mandatory,
    /// Also those that cost at most this, in LLVM's units.
    Threshold(u32),
}

/// A part of the standard pipelines that can be turned on or off, at every level but `O0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Switch {
    /// `loop-unroll` and `loop-unroll-full`.
    Unrolling,
    /// `loop-reroll`.
    Rerolling,
    /// `loop-vectorize`.
    LoopVectorization,
    /// `slp-vectorizer`.
    SlpVectorization,
    /// `mergefunc`.
    FunctionMerging,
}

/// A place in the standard pipelines for passes of your own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ExtensionPoint {
    /// Function passes, before all others, at every level.
    EarlyAsPossible,
    /// Module passes, after the front end's output has been tidied and before inlining.
    ModuleOptimizerEarly,
    /// Loop passes, after the main ones.
    LoopOptimizerEnd,
    /// Function passes, after the scalar optimizations and before their last cleanup.
    ScalarOptimizerLate,
    /// Module passes, after all others.
    OptimizerLast,
    /// Module passes, at `O0` only.
    EnabledOnO0,
}

impl ExtensionPoint {
    fn level(self) -> Level {
        match self {
            Self::EarlyAsPossible | Self::ScalarOptimizerLate => Level::Function,
            Self::LoopOptimizerEnd => Level::Loop,
            Self::ModuleOptimizerEarly | Self::OptimizerLast | Self::EnabledOnO0 => Level::Module,
        }
    }
}

/// Makes pipelines for one target, with the standard ones adjusted.
///
/// ```
/// use irhound_compiler::analysis::Library;
/// use irhound_compiler::pipeline::{ExtensionPoint, Inliner, OptLevel, PipelineBuilder, Registry, Switch};
///
/// let registry = Registry::builtin();
/// let pipeline = PipelineBuilder::new(&registry)
///     .inliner(Inliner::Threshold(100))
///     .switch(Switch::LoopVectorization, false)
///     .library(Library::none())
///     .extend(ExtensionPoint::OptimizerLast, "print<domtree>")?
///     .build(OptLevel::O2)?;
/// assert!(pipeline.to_string().ends_with("function(print<domtree>)"));
/// # Ok::<(), irhound_compiler::pipeline::PipelineError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct PipelineBuilder<'a> {
    pub(super) registry: &'a Registry,
    pub(super) inliner: Option<Inliner>,
    switches: Vec<(Switch, bool)>,
    extensions: Vec<(ExtensionPoint, String)>,
    presets: Vec<(String, String)>,
    pub(super) target: Target,
}

impl<'a> PipelineBuilder<'a> {
    /// Each level's own choices, the whole C library, and the costs of each module's target.
    pub fn new(registry: &'a Registry) -> Self {
        Self {
            registry,
            inliner: None,
            switches: Vec::new(),
            extensions: Vec::new(),
            presets: Vec::new(),
            target: Target::default(),
        }
    }

    /// Overrides the level's inliner.
    pub fn inliner(self, inliner: Inliner) -> Self {
        Self { inliner: Some(inliner), ..self }
    }

    /// Overrides whether the level has one part.
    pub fn switch(mut self, switch: Switch, is_on: bool) -> Self {
        self.switches.push((switch, is_on));
        self
    }

    /// Says which C functions passes may know.
    pub fn library(mut self, library: Library) -> Self {
        self.target.library = library;
        self
    }

    /// Uses these costs for every function.
    pub fn costs(mut self, costs: CostModel) -> Self {
        self.target.costs = Some(costs);
        self
    }

    /// Says that the module is the whole program, of which the outside uses only these symbols. A name may have
    /// the wildcards `*`, `?` and `[...]`. `internalize` keeps them visible, and `lto<...>` then starts with it.
    pub fn public_api(mut self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let api = self.target.public_api.get_or_insert_default();
        for name in names {
            api.add(name.as_ref());
        }
        self
    }

    /// Gives `sample-profile` its profile. Without one, that pass does nothing.
    pub fn sample_profile(mut self, profile: SampleProfile) -> Self {
        self.target.profile = Some(Arc::new(profile));
        self
    }

    /// Adds rules for `rewrite-symbols`.
    pub fn symbol_map(mut self, map: SymbolMap) -> Self {
        self.target.symbol_map.append(map);
        self
    }

    /// Tells `dfsan` more of the functions that keep the native ABI.
    pub fn abi_list(mut self, list: AbiList) -> Self {
        self.target.abi_list.append(list);
        self
    }

    /// Gives a pass these parameters, written as in `name<...>`, wherever a pipeline doesn't say otherwise.
    pub fn preset(mut self, pass: &str, parameters: &str) -> Self {
        self.presets.push((pass.to_owned(), parameters.to_owned()));
        self
    }

    /// Adds passes, in `-passes=` syntax, after those that the point already has.
    pub fn extend(mut self, point: ExtensionPoint, passes: &str) -> Result<Self, PipelineError> {
        syntax::parse(passes)?;
        let group = format!("{}({passes})", point.level());
        // Spelled out, a standard pipeline among the passes can't contain itself.
        let spelled = self.registry.parse(&group)?;
        self.extensions.push((point, spelled.nested_text()));
        Ok(self)
    }

    /// The standard pipeline of a level.
    pub fn build(&self, level: OptLevel) -> Result<Pipeline, PipelineError> {
        self.parse(&format!("default<{level}>"))
    }

    /// As [`Registry::parse`], with the adjustments made to each standard pipeline in it.
    pub fn parse(&self, text: &str) -> Result<Pipeline, PipelineError> {
        Ok(Pipeline { steps: super::registry::resolve(self, text)?, target: Arc::new(self.target.clone()) })
    }

    pub(super) fn setting(&self, wanted: Switch) -> Option<bool> {
        self.switches.iter().rfind(|(switch, _)| *switch == wanted).map(|&(_, is_on)| is_on)
    }

    /// The presets of a pass, and then its own parameters.
    pub(super) fn parameters(&self, pass: &str, own: &str) -> String {
        let presets = self.presets.iter().filter(|(name, _)| name == pass).map(|(_, text)| text.as_str());
        let inliner = self.inliner.filter(|_| pass == "inline" && own.is_empty()).map(Inliner::parameter);
        inliner.as_deref().into_iter().chain(presets).chain([own]).collect::<Vec<_>>().join(";")
    }

    pub(super) fn extensions(&self, wanted: ExtensionPoint) -> impl Iterator<Item = String> {
        let found = self.extensions.iter().filter(move |(point, text)| *point == wanted && !text.is_empty());
        found.map(|(_, text)| text.clone())
    }
}
