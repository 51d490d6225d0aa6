//! Sample profiles for the built-in compiler, from what the interpreter counts.

use irhound_compiler::pipeline::{Registry, RunOptions};
use irhound_compiler::profile::{ExecutionCounts, SampleProfile};
use irhound_ir::{Block, GlobalId, Inst, Module};
use irhound_oracle::{Counts, Site};

use crate::sys::error::{Error, Result};

struct Counted<'a>(&'a Counts);

impl ExecutionCounts for Counted<'_> {
    fn block(&self, function: GlobalId, block: Block) -> u64 {
        self.0.blocks.get(&(function, block)).copied().unwrap_or(0)
    }

    fn callees(&self, function: GlobalId, inst: Inst) -> Vec<(GlobalId, u64)> {
        let callees = self.0.calls.get(&Site { function, inst }).into_iter().flatten();
        callees.map(|(&callee, &count)| (callee, count)).collect()
    }
}

pub(crate) fn profile(module: &Module, counts: &Counts) -> SampleProfile {
    SampleProfile::collect(module, &Counted(counts))
}

/// The module with the discriminators that a pipeline adds before it loads a profile, unless it has some already.
pub(crate) fn with_discriminators(module: &Module) -> Result<Module> {
    let locations =
        module.bodies().flat_map(|(_, body)| body.all_insts().filter_map(|inst| body[inst].location));
    let mut scopes = locations.filter_map(|location| module[location].field("scope")?.as_node()).peekable();
    if scopes.peek().is_none() {
        return Err(Error::input(
            "a sample profile counts source lines, but the module has none; compile it with -g",
        ));
    }
    let mut numbered = module.clone();
    if scopes.all(|scope| {
        module[scope].field("discriminator").and_then(|it| it.as_str()).is_none_or(|it| it == "0")
    }) {
        let pipeline = Registry::builtin().parse("add-discriminators").map_err(Error::input)?;
        pipeline.run(&mut numbered, &RunOptions::default()).map_err(Error::input)?;
    }
    Ok(numbered)
}
