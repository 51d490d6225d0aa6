//! What a pass is given. The fields are public so that they can be borrowed apart.

use std::rc::Rc;
use std::sync::Arc;

use irhound_ir::{Attr, Block, Body, GlobalId, Module};

use super::public_api::PublicApi;
use super::{AbiList, Gate, Parameters, SymbolMap};
use crate::analysis::{
    Analyses, Analysis, Code, CostModel, DomTree, Library, Loop, LoopId, LoopInfo, ModuleAnalyses,
};
use crate::profile::SampleProfile;

/// What a pipeline was told about the machine and its C library.
#[derive(Clone, Debug, Default)]
pub(crate) struct Target {
    pub library: Library,
    /// `None` to go by the module's triple.
    pub costs: Option<CostModel>,
    /// Set if the module is the whole program.
    pub public_api: Option<PublicApi>,
    pub profile: Option<Arc<SampleProfile>>,
    pub symbol_map: SymbolMap,
    pub abi_list: AbiList,
}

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
    /// The C functions that may be known.
    pub library: &'a Library,
    /// The names that `rewrite-symbols` is to give.
    pub symbol_map: &'a SymbolMap,
    pub(crate) abi_list: &'a AbiList,
    pub(crate) public_api: Option<&'a PublicApi>,
    pub(crate) profile: Option<&'a SampleProfile>,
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
    /// The C functions that may be known.
    pub library: &'a Library,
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
    /// The C functions that may be known.
    pub library: &'a Library,
    pub(super) costs: Option<CostModel>,
}

impl FunctionContext<'_> {
    /// What instructions cost in this function.
    pub fn costs(&self) -> CostModel {
        self.costs.unwrap_or_else(|| CostModel::of(self.module, self.id))
    }

    /// Whether the function is marked `optsize` or `minsize`.
    pub(crate) fn prefers_size(&self) -> bool {
        self.has(Attr::OptSize) || self.has(Attr::MinSize)
    }

    pub(crate) fn has(&self, attr: Attr) -> bool {
        self.module.function(self.id).attrs.function.has(attr)
    }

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
/// LCSSA form: a value leaves its loop only through a phi in an exit block. A pass that breaks
/// either returns [`Preserved::NONE`](crate::analysis::Preserved::NONE), and the manager repairs the form.
///
/// A pass may add blocks, and change the edges that leave its loop's blocks and preheader, but no others.
/// That lets the manager run it on all loops of one height before it computes the loops again.
#[non_exhaustive]
pub struct LoopContext<'a> {
    /// The function that holds the loop.
    pub function: FunctionContext<'a>,
    /// The loops. What they say of this loop and of those inside it was true when the pass started.
    pub loops: Rc<LoopInfo>,
    /// The dominators, which are as true for the blocks of this loop.
    pub dominators: Rc<DomTree>,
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
