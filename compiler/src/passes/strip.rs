//! `strip-debug` removes debug information, `strip` also the names that nothing outside can see, and
//! `strip-dead-debug-info` only the descriptions of what is no longer there.

use irhound_ir::{MdId, MdNode, Metadata, Module, Name};
use rustc_hash::FxHashSet;

use crate::analysis::Preserved;
use crate::debug_info::{self, Fields, UNITS, strip};
use crate::link::listed_in;
use crate::pipeline::Pass;

pub(super) fn passes() -> [Pass; 3] {
    let pass = |name, run: fn(&mut Module) -> bool| {
        Pass::module(name, move |cx| Preserved::CFG.if_changed(run(cx.module)))
    };
    [
        pass("strip", |module| strip::module(module) | forget_symbols(module) | forget_locals(module)),
        pass("strip-debug", strip::module),
        pass("strip-dead-debug-info", forget_dead),
    ]
}

fn forget_symbols(module: &mut Module) -> bool {
    // Assembly that the compiler can't see may name what these lists hold.
    let used = listed_in(module, &["llvm.used", "llvm.compiler.used"]);
    let hidden = module.globals().filter(|(id, global)| {
        let names_comdat = global.comdat.as_ref() == Some(global.name());
        global.linkage.is_local() && !global.name().is_empty() && !used.contains(id) && !names_comdat
    });
    let hidden: Vec<_> = hidden.map(|(id, _)| id).collect();
    for &id in hidden.iter() {
        module.rename(id, Name::NONE);
    }
    !hidden.is_empty()
}

fn forget_locals(module: &mut Module) -> bool {
    let mut changed = false;
    for body in module.globals_mut().filter_map(|(_, global)| global.body_mut()) {
        for value in body.args().chain(body.all_insts().map(Into::into)).collect::<Vec<_>>() {
            changed |= !body.name(value).is_empty();
            body.set_name(value, Name::NONE);
        }
        for block in body.blocks().collect::<Vec<_>>() {
            changed |= !body.block_name(block).is_empty();
            body.set_block_name(block, Name::NONE);
        }
    }
    changed
}

/// Drops the variables that no global is, and the compile units that then describe nothing.
fn forget_dead(module: &mut Module) -> bool {
    let Some(position) = module.named_metadata.iter().position(|(name, _)| name == UNITS) else {
        return false;
    };
    let attachments = module.globals().flat_map(|(_, global)| global.metadata.iter());
    let attached: FxHashSet<_> = attachments.filter(|(kind, _)| *kind == "dbg").map(|(_, id)| id).collect();
    let with_code = units_with_code(module, &attached);
    let mut units = std::mem::take(&mut module.named_metadata[position].1);
    let mut changed = false;
    units.retain(|unit| {
        let Some(unit) = unit.as_node() else { return true };
        let listed = module[unit].link("globals").map_or(Vec::new(), |it| module[it].members().collect());
        let is_live = |id| attached.contains(&id) || is_constant(module, id);
        let live: Vec<_> = listed.iter().copied().filter(|it| it.as_node().is_some_and(is_live)).collect();
        let stays = !live.is_empty() || with_code.contains(&unit);
        if live.len() < listed.len() {
            let list = MdNode::tuple(live.into_iter().cloned());
            let list = module.add_metadata(list);
            module[unit].set_field("globals", Metadata::Node(list));
            changed = true;
        }
        changed |= !stays;
        stays
    });
    if units.is_empty() {
        _ = module.named_metadata.remove(position)
    } else {
        module.named_metadata[position].1 = units
    }
    changed
}

/// Whether a variable's description holds its value, so that it needs no global.
fn is_constant(module: &Module, variable: MdId) -> bool {
    let Some(Metadata::Inline(expression)) = module[variable].field("expr") else { return false };
    matches!(expression.members().next().and_then(Metadata::as_str), Some("DW_OP_constu" | "DW_OP_consts"))
}

/// The units of the functions that exist, and of those that were inlined into them.
fn units_with_code(module: &Module, attached: &FxHashSet<MdId>) -> FxHashSet<MdId> {
    let mut locations = FxHashSet::default();
    for (body, inst) in module.bodies().flat_map(|(_, body)| body.all_insts().map(move |inst| (body, inst))) {
        locations.extend(body.records_before(inst).map(|record| record.location).chain(body[inst].location));
    }
    let frames = locations.into_iter().flat_map(|location| debug_info::chain(module, location, "inlinedAt"));
    let subprograms = frames.filter_map(|location| debug_info::subprogram(module, location));
    subprograms.chain(attached.iter().copied()).filter_map(|id| module[id].link("unit")).collect()
}
