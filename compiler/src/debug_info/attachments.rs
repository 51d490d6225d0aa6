//! Tells the metadata that promises something about code from the metadata that only describes it.
//!
//! With `-g`, a front end gives every loop an `llvm.loop` node, if only to hold its locations.

use irhound_ir::{Body, Inst, InstData, MdId, Module, Name};

fn is_descriptive(module: &Module, kind: &str, node: MdId) -> bool {
    let is_location = |id: MdId| module[id].kind == "DILocation";
    match kind {
        "DIAssignID" | "heapallocsite" => true,
        "llvm.loop" => module[node].members().skip(1).all(|it| it.as_node().is_some_and(is_location)),
        _ => false,
    }
}

/// The attachments that an instruction would also have without debug information. Passes decide by these alone.
pub fn promises<'a>(module: &Module, data: &'a InstData) -> impl Iterator<Item = (&'a Name, MdId)> {
    data.metadata.iter().filter(|&(kind, node)| !is_descriptive(module, kind, node))
}

pub fn has_loop_properties(module: &Module, branch: &InstData) -> bool {
    promises(module, branch).any(|(kind, _)| kind == "llvm.loop")
}

/// Gives `heir` the loop node of `branch`, unless mere locations would take the place of properties.
pub fn pass_on_loop(module: &Module, body: &mut Body, branch: Inst, heir: Inst) {
    if let Some(node) = body[branch].metadata.get("llvm.loop")
        && (has_loop_properties(module, &body[branch]) || !has_loop_properties(module, &body[heir]))
    {
        body.metadata_mut(heir).set("llvm.loop", node);
    }
}

/// Removes all but the [`promises`], and says whether there were any others.
pub(super) fn keep_promises(module: &Module, body: &mut Body, inst: Inst) -> bool {
    let describes = promises(module, &body[inst]).count() < body[inst].metadata.iter().count();
    if describes {
        body.metadata_mut(inst).retain(|kind, node| !is_descriptive(module, kind, node));
    }
    describes
}
