//! What a pass is given. The fields are public so that they can be borrowed apart.

use std::rc::Rc;

use irhound_ir::{Block, Body, GlobalId, Module};

use super::{Gate, Parameters};
use crate::analysis::{Analyses, Analysis, Code, Loop, LoopId, LoopInfo, ModuleAnalyses};

/// The surroundings of a module pass.
#[non_exhaustive]
pub struct ModuleContext<'a> {
    /// The module.
    pub module: &'a mut Module,
    /// The cached analyses of every function.
    pub analyses: &'a mut ModuleAnalyses,
    /// To be asked before each rewrite.
    pub gate: &'a mut Gate,
    /// The settings in `name<...>`.
    pub parameters: &'a Parameters,
}

/// The surroundings of a call-graph pass.
///
/// What it returns invalidates the analyses of `functions` only. If it changes or removes another
/// function, it calls [`ModuleAnalyses::invalidate`].
#[non_exhaustive]
pub struct SccContext<'a> {
    /// The module.
    pub module: &'a mut Module,
    /// Defined functions that can all reach each other through references.
    pub functions: &'a [GlobalId],
    /// The cached analyses of every function.
    pub analyses: &'a mut ModuleAnalyses,
    /// To be asked before each rewrite.
    pub gate: &'a mut Gate,
    /// The settings in `name<...>`.
    pub parameters: &'a Parameters,
}

/// The surroundings of a function pass.
#[non_exhaustive]
pub struct FunctionContext<'a> {
    /// The function's code, which is out of the module while the pass runs.
    pub body: &'a mut Body,
    /// The function's place in the module.
    pub id: GlobalId,
    /// The rest of the module. A pass may add declarations, constants and metadata, but no code.
    pub module: &'a mut Module,
    /// The cached analyses of this function.
    pub analyses: &'a mut Analyses,
    /// To be asked before each rewrite.
    pub gate: &'a mut Gate,
    /// The settings in `name<...>`.
    pub parameters: &'a Parameters,
}

impl FunctionContext<'_> {
    /// An analysis of the function, from the cache if it is there.
    ///
    /// A pass that asks again after changing the code calls [`Analyses::invalidate`] first.
    pub fn analysis<A: Analysis>(&mut self) -> Rc<A> {
        self.analyses.get(self.body)
    }

    pub(crate) fn code(&self) -> Code<'_> {
        Code::new(self.module, self.body, self.id)
    }
}

/// The surroundings of a loop pass.
///
/// The loop has a preheader, one latch, and exit blocks that only it leads to. The function is in
/// LCSSA form: a value leaves its loop only through a phi in an exit block. The pass keeps both true.
#[non_exhaustive]
pub struct LoopContext<'a> {
    /// The function that holds the loop.
    pub function: FunctionContext<'a>,
    /// The loops as they were when the pass started.
    pub loops: Rc<LoopInfo>,
    /// The loop's header. A pass that gives the loop a new header sets this, so that later passes find it.
    pub header: Block,
    /// The headers of loops that the pass has made. The loop pipeline runs on them next.
    pub new_loops: Vec<Block>,
    pub(super) current: LoopId,
}

impl LoopContext<'_> {
    /// The loop as it was when the pass started.
    pub fn current(&self) -> &Loop {
        &self.loops[self.current]
    }
}
