//! `internalize`: makes every definition local but the public API, which takes the whole program.
//!
//! ```text
//! define void @helper() { ... }    =>    define internal void @helper() { ... }
//! ```

use irhound_ir::{DllStorage, Global, Linkage};
use rustc_hash::FxHashSet;

use crate::analysis::Preserved;
use crate::link;
use crate::pipeline::{ModuleContext, Pass};

pub(super) fn pass() -> Pass {
    Pass::module("internalize", run)
}

fn is_set_outside(global: &Global) -> bool {
    global.is_declaration()
        || matches!(global.linkage, Linkage::AvailableExternally | Linkage::Appending)
        || global.dll_storage == Some(DllStorage::Export)
        || global.as_variable().is_some_and(|variable| variable.externally_initialized)
}

fn run(cx: &mut ModuleContext) -> Preserved {
    let used = link::listed_in(cx.module, &["llvm.used"]);
    let is_public = |global: &Global| cx.public_api.is_some_and(|api| api.contains(global.name()));
    let (staying, hidden): (Vec<_>, Vec<_>) =
        cx.module.globals().filter(|(_, global)| !global.linkage.is_local()).partition(|(id, global)| {
            used.contains(id)
                || is_set_outside(global)
                || link::is_runtime(global.name())
                || is_public(global)
        });
    // The linker may yet replace such a comdat, and then needs all of its members.
    let public_comdats: FxHashSet<_> =
        staying.iter().filter_map(|(_, global)| global.comdat.clone()).collect();
    let is_free =
        |global: &Global| global.comdat.as_ref().is_none_or(|comdat| !public_comdats.contains(comdat));
    let hidden: FxHashSet<_> = hidden.into_iter().filter(|(_, it)| is_free(it)).map(|(id, _)| id).collect();
    // A comdat with local members only must not meet another of its name, so all change together.
    if hidden.is_empty() || !cx.gate.allows("internalize") {
        return Preserved::ALL;
    }
    for (id, global) in cx.module.globals_mut().filter(|(_, global)| is_free(global)) {
        global.comdat = None;
        if hidden.contains(&id) {
            link::make_local(global);
        }
    }
    cx.module.comdats.retain(|(name, _)| public_comdats.contains(name));
    Preserved::CFG
}
