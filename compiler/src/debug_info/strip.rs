//! Removes debug information.

use irhound_ir::{GlobalId, MdId, Module, Position};
use rustc_hash::FxHashSet;

use super::attachments;
use super::synthetic::CENSUS;

/// Says whether there was any.
pub fn module(module: &mut Module) -> bool {
    let named = module.named_metadata.len();
    module
        .named_metadata
        .retain(|(name, _)| !name.starts_with("llvm.dbg.") && !matches!(name.as_str(), "llvm.gcov" | CENSUS));
    let globals: Vec<_> = module.globals().map(|(id, _)| id).collect();
    globals.into_iter().fold(module.named_metadata.len() < named, |changed, id| global(module, id) | changed)
}

/// The same for one variable or function.
pub fn global(module: &mut Module, id: GlobalId) -> bool {
    let mut changed = module[id].metadata.get("dbg").is_some();
    module[id].metadata.retain(|kind, _| kind != "dbg");
    let Some(mut body) = module.take_body(id) else { return changed };
    for inst in body.all_insts().collect::<Vec<_>>() {
        changed |= body[inst].location.is_some() | !body.take_records(Position::Before(inst)).is_empty();
        body.set_location(inst, None);
        changed |= attachments::keep_promises(module, &mut body, inst);
        changed |= body[inst].metadata.get("llvm.loop").is_some_and(|node| strip_loop(module, node));
    }
    module.put_body(id, body);
    changed
}

/// Takes the locations out of a loop's node, and out of those of the loops that follow from it.
fn strip_loop(module: &mut Module, id: MdId) -> bool {
    let mut pending = vec![id];
    let mut seen = FxHashSet::from_iter([id]);
    let mut changed = false;
    while let Some(tuple) = pending.pop() {
        let mut fields = module[tuple].fields.clone();
        fields.retain(|field| field.value.as_node().is_none_or(|it| module[it].kind != "DILocation"));
        let inner = fields.iter().filter_map(|field| field.value.as_node());
        pending.extend(inner.filter(|&it| module[it].kind.is_empty() && seen.insert(it)));
        changed |= fields.len() < module[tuple].fields.len();
        module[tuple].fields = fields;
    }
    changed
}
