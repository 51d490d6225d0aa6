//! Finds the functions whose callers are all known.

use std::collections::BTreeMap;

use irhound_ir::{Attr, Body, GlobalId, Inst, Module, Op, TailKind};

/// The function that a plain call names with its own type and convention.
pub fn exact_callee(module: &Module, body: &Body, call: Inst) -> Option<GlobalId> {
    let id = body.direct_callee(call).filter(|_| body[call].op == Op::Call)?;
    let callee = module[id].as_function()?;
    let site = body[call].site();
    let is_plain = site.tail != Some(TailKind::MustTail) && site.bundles.is_empty();
    (is_plain && site.conv == callee.conv && body.call_signature(call) == callee.signature).then_some(id)
}

/// Whether the function's code is what runs, and may be reasoned about.
pub fn is_transparent(module: &Module, id: GlobalId) -> bool {
    let attrs = &module.function(id).attrs.function;
    module[id].linkage.is_exact()
        && ![Attr::OptNone, Attr::Naked, Attr::PresplitCoroutine].iter().any(|&it| attrs.has(it))
}

/// Each local function that is mentioned only as an [`exact_callee`], with its calls and their callers.
pub fn closed_functions(module: &Module) -> BTreeMap<GlobalId, Vec<(GlobalId, Inst)>> {
    let local =
        module.bodies().filter(|&(id, _)| module[id].linkage.is_local() && is_transparent(module, id));
    let mut closed: BTreeMap<_, _> = local.map(|(id, _)| (id, Vec::new())).collect();
    for constant in module.globals().flat_map(|(_, global)| global.constants()) {
        constant.for_each_global(&mut |id| drop(closed.remove(&id)));
    }
    for (caller, body) in module.bodies() {
        for inst in body.all_insts() {
            let callee = exact_callee(module, body, inst);
            if let Some(calls) = callee.and_then(|id| closed.get_mut(&id)) {
                calls.push((caller, inst));
            }
            let others = &body[inst].operands[usize::from(callee.is_some())..];
            for constant in others.iter().filter_map(|&operand| body.as_constant(operand)) {
                constant.for_each_global(&mut |id| drop(closed.remove(&id)));
            }
        }
    }
    closed
}
