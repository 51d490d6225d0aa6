//! The compiler under test, and the means to run it.

mod alternative;
pub(crate) mod back_end;
pub(crate) mod batch;
pub(crate) mod builtin;
pub(crate) mod catalog;
mod commands;
mod compiler;
pub(crate) mod coverage;
mod diagnosis;
pub(crate) mod exercise;
pub(crate) mod hosted;
mod preload;
pub(crate) mod reader;
pub(crate) mod sampling;
pub(crate) mod stack;
pub(crate) mod symbols;
pub(crate) mod tool;

use std::fmt;

use serde::{Deserialize, Serialize};

pub(crate) use self::alternative::Alternative;
use self::builtin::Builtin;
use self::commands::Commands;
pub(crate) use self::commands::trivial_module;
pub(crate) use self::compiler::{Allowance, Compiler, Optimized, Profile, patience};
use self::hosted::Hosted;
use self::preload::Preload;
use self::tool::{NEWEST_LLVM, Tool};
use crate::model::blame::Culprit;
use crate::model::exercise::Exercise;
use crate::model::recipe::{Recipe, Scope};
use crate::model::verdict::Stage;

/// Where irhound's own code runs when it is under test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Isolation {
    /// In another process, so that nothing it does can harm this one.
    Worker,
    /// In another thread, which is left behind if it hangs.
    Thread,
    /// In the calling thread of a process that may die, such as a worker or a fuzzer.
    None,
}

/// The stages of the built-in compiler that are tested.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Stages {
    Only(Stage),
    Both,
}

/// What is tested, as data. [`Subject::start`] makes a [`Compiler`] of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Subject {
    Builtin(Stages),
    Commands { opt: Option<Tool>, llc: Option<Tool> },
}

impl Subject {
    /// Each thread needs its own.
    pub fn start(&self, builtin: &Builtin, isolation: Isolation) -> Box<dyn Compiler> {
        match self {
            Subject::Builtin(_) => Box::new(Hosted::new(self.clone(), builtin, isolation)),
            Subject::Commands { .. } => Box::new(Commands(self.clone())),
        }
    }

    pub fn is_builtin(&self) -> bool {
        matches!(self, Subject::Builtin(_))
    }

    /// The command for a stage.
    pub fn tool(&self, stage: Stage) -> Option<&Tool> {
        match (self, stage) {
            (Subject::Builtin(_), _) => None,
            (Subject::Commands { opt, .. }, Stage::Optimizer) => opt.as_ref(),
            (Subject::Commands { llc, .. }, Stage::BackEnd) => llc.as_ref(),
        }
    }

    pub fn opt(&self) -> Option<&Tool> {
        self.tool(Stage::Optimizer)
    }

    pub fn llc(&self) -> Option<&Tool> {
        self.tool(Stage::BackEnd)
    }

    fn tools(&self) -> impl Iterator<Item = &Tool> {
        self.opt().into_iter().chain(self.llc())
    }

    /// The subject with another command for one stage.
    pub fn with_tool(&self, stage: Stage, tool: Tool) -> Subject {
        match stage {
            Stage::Optimizer => Subject::Commands { opt: Some(tool), llc: self.llc().cloned() },
            Stage::BackEnd => Subject::Commands { opt: self.opt().cloned(), llc: Some(tool) },
        }
    }

    /// The subject with commands that are watched through these variables.
    fn with_preload(&self, preload: &Preload) -> Subject {
        let changed = |tool: &Tool| Tool { preload: Some(preload.without_server()), ..tool.clone() };
        Subject::Commands { opt: self.opt().map(changed), llc: self.llc().map(changed) }
    }

    pub fn has(&self, stage: Stage) -> bool {
        match self {
            Subject::Builtin(stages) => [Stages::Both, Stages::Only(stage)].contains(stages),
            Subject::Commands { .. } => self.tool(stage).is_some(),
        }
    }

    fn stages(&self) -> impl Iterator<Item = Stage> {
        [Stage::Optimizer, Stage::BackEnd].into_iter().filter(|&stage| self.has(stage))
    }

    /// Whether a case with this recipe goes through a stage.
    pub fn runs(&self, stage: Stage, recipe: &Recipe) -> bool {
        let is_asked_for = match stage {
            Stage::Optimizer => recipe.passes.is_some(),
            Stage::BackEnd => recipe.llc_flags.is_some(),
        };
        is_asked_for && self.has(stage)
    }

    /// Whether the optimizer brings its own pipeline, and ignores a recipe's.
    pub fn chooses_passes(&self) -> bool {
        self.opt().is_some_and(Tool::chooses_passes)
    }

    /// The triple that a command names.
    pub fn triple(&self) -> Option<&str> {
        self.llc().into_iter().chain(self.opt()).find_map(Tool::triple)
    }

    pub fn culprit(&self, stage: Stage) -> Culprit {
        match (self, stage) {
            (Subject::Builtin(_), Stage::Optimizer) => Culprit::Passes,
            (Subject::Builtin(_), Stage::BackEnd) => Culprit::Codegen,
            (Subject::Commands { .. }, Stage::Optimizer) => Culprit::Opt,
            (Subject::Commands { .. }, Stage::BackEnd) => Culprit::Llc,
        }
    }

    /// Those whose findings this subject can replay.
    pub fn culprits(&self) -> Vec<Culprit> {
        let reader = self.is_builtin().then_some(Culprit::Reader);
        self.stages().map(|stage| self.culprit(stage)).chain(reader).collect()
    }

    /// The versions of irhound and of the commands.
    pub fn versions(&self) -> Vec<String> {
        let own = concat!("irhound ", env!("CARGO_PKG_VERSION")).to_owned();
        std::iter::once(own).chain(self.tools().map(|tool| tool.banner.clone())).collect()
    }

    /// What the optimizer may assume when it follows `recipe`.
    pub fn scope(&self, recipe: &Recipe) -> Scope {
        let words = self.opt().into_iter().flat_map(|tool| &tool.words).chain(&recipe.passes);
        let mentions = |pass| words.clone().any(|word| word.contains(pass));
        let rearranges = ["metarenamer", "rewrite-symbols", "extract-blocks"].into_iter().any(mentions)
            || matches!(
                recipe.exercise,
                Some(Exercise::Link | Exercise::Thinlto | Exercise::Extract | Exercise::RewriteSymbols)
            );
        if mentions("internalize") {
            Scope::Program
        } else if rearranges {
            Scope::Rearranged
        } else {
            Scope::Module
        }
    }

    /// The version whose dialect and semantics apply.
    pub fn llvm_version(&self) -> u32 {
        self.tools().map(|tool| tool.version).min().unwrap_or(NEWEST_LLVM)
    }
}

/// The commands, as a shell would take them.
impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |stage| match (self.tool(stage), stage) {
            (Some(tool), _) => tool.to_string(),
            (None, Stage::Optimizer) => "the built-in optimizer".to_owned(),
            (None, Stage::BackEnd) => "the built-in back ends".to_owned(),
        };
        f.write_str(&self.stages().map(name).collect::<Vec<_>>().join(", then "))
    }
}
