//! `strip-dead-prototypes`: erases the declarations that nothing uses.

use rustc_hash::FxHashSet;

use crate::analysis::Preserved;
use crate::pipeline::{ModuleContext, Pass};

pub(super) fn pass() -> Pass {
    Pass::module("strip-dead-prototypes", run)
}

fn run(cx: &mut ModuleContext) -> Preserved {
    let mut used = FxHashSet::default();
    for (_, global) in cx.module.globals() {
        global.for_each_reference(&mut |id| _ = used.insert(id));
    }
    let declared = cx.module.globals().filter(|(_, global)| global.is_declaration()).map(|(id, _)| id);
    let dead: Vec<_> =
        declared.filter(|id| !used.contains(id) && cx.gate.allows("erase_prototype")).collect();
    for &id in dead.iter() {
        drop(cx.module.remove(id));
    }
    Preserved::CFG.if_changed(!dead.is_empty())
}
