//! A pass: a name, and code that runs on one unit of IR.

use std::fmt;

use irhound_ir::Module;

use super::{FunctionContext, LoopContext, ModuleContext, Parameters, SccContext};
use crate::analysis::Preserved;

/// The unit of IR that a pass runs on, from the largest to the smallest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// The whole module.
    Module,
    /// A group of mutually recursive functions, after the functions that it calls.
    Scc,
    /// A defined function.
    Function,
    /// A loop, after the loops inside it.
    Loop,
}

impl Level {
    /// The word that opens a nested pipeline of this level.
    #[doc(hidden)]
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Module => "module",
            Self::Scc => "cgscc",
            Self::Function => "function",
            Self::Loop => "loop",
        }
    }

    pub(super) fn from_keyword(word: &str) -> Option<Self> {
        let levels = [Self::Module, Self::Scc, Self::Function, Self::Loop];
        let word = if word == "loop-mssa" { "loop" } else { word };
        levels.into_iter().find(|level| level.keyword() == word)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.keyword())
    }
}

pub(super) enum Code {
    Module(Box<dyn Fn(&mut ModuleContext) -> Preserved + Send + Sync>),
    Scc(Box<dyn Fn(&mut SccContext) -> Preserved + Send + Sync>),
    Function(Box<dyn Fn(&mut FunctionContext) -> Preserved + Send + Sync>),
    Loop(Box<dyn Fn(&mut LoopContext) -> Preserved + Send + Sync>),
    PrintModule(fn(&Module, &mut String) -> fmt::Result),
    PrintFunction(fn(&mut FunctionContext, &mut String) -> fmt::Result),
}

/// A transformation that a [`Registry`](super::Registry) knows by name.
///
/// Its code asks the [`Gate`](super::Gate) before each rewrite, and returns what it left intact.
///
/// ```
/// use irhound_compiler::analysis::Preserved;
/// use irhound_compiler::pipeline::{Pass, Registry};
/// use irhound_ir::Flags;
///
/// let mut registry = Registry::builtin();
/// registry.add(Pass::function("drop-flags", |cx| {
///     let flagged: Vec<_> = cx.body.all_insts().filter(|&inst| !cx.body[inst].flags.is_empty()).collect();
///     let mut changed = false;
///     for inst in flagged {
///         if cx.gate.allows("drop") {
///             cx.body.set_flags(inst, Flags::NONE);
///             changed = true;
///         }
///     }
///     Preserved::CFG.if_changed(changed)
/// }));
/// assert_eq!(registry.parse("function(drop-flags)")?.to_string(), "drop-flags");
/// # Ok::<(), irhound_compiler::pipeline::PipelineError>(())
/// ```
pub struct Pass {
    name: &'static str,
    pub(super) code: Code,
    rules: Vec<&'static str>,
    pub(super) parameters: &'static [&'static str],
    pub(super) objection: fn(&Parameters) -> Option<&'static str>,
    pub(super) required: bool,
    pub(super) is_builtin: bool,
    pub(super) is_exhaustive: bool,
}

impl Pass {
    fn new(name: &'static str, code: Code) -> Self {
        Self {
            name,
            code,
            rules: Vec::new(),
            parameters: &[],
            objection: |_| None,
            required: false,
            is_builtin: false,
            is_exhaustive: false,
        }
    }

    /// A pass over the whole module.
    pub fn module(
        name: &'static str,
        run: impl Fn(&mut ModuleContext) -> Preserved + Send + Sync + 'static,
    ) -> Self {
        Self::new(name, Code::Module(Box::new(run)))
    }

    /// A pass over each strongly connected component of the call graph, callees first.
    pub fn scc(
        name: &'static str,
        run: impl Fn(&mut SccContext) -> Preserved + Send + Sync + 'static,
    ) -> Self {
        Self::new(name, Code::Scc(Box::new(run)))
    }

    /// A pass over each defined function.
    pub fn function(
        name: &'static str,
        run: impl Fn(&mut FunctionContext) -> Preserved + Send + Sync + 'static,
    ) -> Self {
        Self::new(name, Code::Function(Box::new(run)))
    }

    /// A pass over each loop, innermost first. See [`LoopContext`] for the form that it gets and must keep.
    pub fn each_loop(
        name: &'static str,
        run: impl Fn(&mut LoopContext) -> Preserved + Send + Sync + 'static,
    ) -> Self {
        Self::new(name, Code::Loop(Box::new(run)))
    }

    /// Changes nothing, and writes text for [`Observer::print`](super::Observer::print).
    pub(crate) fn module_printer(name: &'static str, print: fn(&Module, &mut String) -> fmt::Result) -> Self {
        Self::new(name, Code::PrintModule(print))
    }

    /// The same for each function.
    pub(crate) fn function_printer(
        name: &'static str,
        print: fn(&mut FunctionContext, &mut String) -> fmt::Result,
    ) -> Self {
        Self::new(name, Code::PrintFunction(print)).required()
    }

    /// Declares the names that the pass gives to the gate, so that statistics can show those that never fire.
    pub fn with_rules(mut self, rules: impl IntoIterator<Item = &'static str>) -> Self {
        self.rules.extend(rules);
        self
    }

    /// Declares what may stand in `name<...>`: `"x"` for a switch that also takes `no-x`, `"x="` for a number,
    /// `"x|y"` for switches that exclude each other, and `"no-x"` for something that the pass never does.
    pub fn with_parameters(self, parameters: &'static [&'static str]) -> Self {
        Self { parameters, ..self }
    }

    /// Refuses the settings that the pass can't honour. `objection` gives the reason.
    pub(crate) fn refusing(self, objection: fn(&Parameters) -> Option<&'static str>) -> Self {
        Self { objection, ..self }
    }

    /// Makes the pass run on `optnone` functions too.
    pub fn required(self) -> Self {
        Self { required: true, ..self }
    }

    /// Declares that a run leaves nothing for a second run to do.
    pub(crate) fn exhaustive(self) -> Self {
        Self { is_exhaustive: true, ..self }
    }

    pub(super) fn builtin(self) -> Self {
        Self { is_builtin: true, ..self }
    }

    /// The name in a pipeline.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What it runs on.
    pub fn level(&self) -> Level {
        match self.code {
            Code::Module(_) | Code::PrintModule(_) => Level::Module,
            Code::Scc(_) => Level::Scc,
            Code::Function(_) | Code::PrintFunction(_) => Level::Function,
            Code::Loop(_) => Level::Loop,
        }
    }

    /// The declared rules.
    pub fn rules(&self) -> &[&'static str] {
        &self.rules
    }
}

impl fmt::Debug for Pass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}({})", self.level(), self.name)
    }
}
