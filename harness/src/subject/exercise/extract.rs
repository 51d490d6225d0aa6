//! The two halves of a module link back into an equivalent program.

use irhound_compiler::link::{Half, extract};
use irhound_ir::{GlobalId, Module};

use super::{broken, link, split, verified};
use crate::model::verdict::Compiled;
use crate::subject::builtin::Workshop;

const TOOL: &str = "extract";

pub(super) fn run(workshop: &mut Workshop, source: &Module, passes: &str) -> Compiled<Module> {
    let source = &split::with_aliases(source);
    let defined = source.globals().filter(|(_, global)| !global.is_declaration());
    let chosen: Vec<_> = defined.filter(|(_, it)| split::home(it, 2) == 0).map(|(id, _)| id).collect();
    let mut halves = Vec::new();
    for half in [Half::Chosen, Half::Rest] {
        let mut module = source.clone();
        workshop.begin(TOOL);
        extract(&mut module, &chosen, half);
        let is_defined = |&id: &GlobalId| module.get(id).is_some_and(|global| !global.is_declaration());
        if !chosen.iter().all(|id| is_defined(id) == (half == Half::Chosen)) {
            return Err(broken(TOOL, "a chosen definition is in the wrong half"));
        }
        halves.push(workshop.optimize(&verified(TOOL, module)?, passes)?);
    }
    link::join(workshop, source, halves, "")
}
