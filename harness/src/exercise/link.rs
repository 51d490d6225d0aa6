//! A program that is split into modules, optimized apart, linked and optimized again refines the original.

use irhound_ir::Module;

use super::{broken, split, verified};
use crate::subject::builtin::Workshop;
use crate::verdict::Compiled;

const TOOL: &str = "link";

pub(super) fn run(workshop: &mut Workshop, source: &Module, passes: &str) -> Compiled<Module> {
    let before = passes.replace("lto<", "lto-pre-link<");
    let parts = split::split(source).into_iter().map(|part| workshop.optimize(&part, &before));
    let parts = parts.collect::<Compiled<_>>()?;
    join(workshop, source, parts, passes)
}

/// Links the parts of `source`, hides what only they share, and runs `passes`.
pub(super) fn join(
    workshop: &mut Workshop,
    source: &Module,
    parts: Vec<Module>,
    passes: &str,
) -> Compiled<Module> {
    workshop.begin(TOOL);
    let linked = irhound_compiler::link::link(parts.into_iter().map(|part| ("a part", part)));
    let linked = verified(TOOL, linked.map_err(|error| broken(TOOL, error))?.module)?;
    for (_, global) in linked.globals().filter(|(_, global)| global.is_declaration()) {
        if source.lookup(global.name()).is_some_and(|id| split::must_be_defined(&source[id])) {
            return Err(broken(TOOL, format!("no part defines @{}", global.name())));
        }
    }
    let public = source.globals().filter(|(_, global)| !global.linkage.is_local());
    let builder = workshop.builder().public_api(public.map(|(_, global)| global.name().as_str()));
    let passes = ["internalize", passes].join(",");
    workshop.optimize_with(&builder, &linked, passes.trim_end_matches(','))
}
