//! `globaldce`: erases the functions and variables that nothing visible leads to.
//!
//! ```text
//! define internal void @a() { call void @b() }    =>    (both are gone)
//! define internal void @b() { call void @a() }
//! ```

use irhound_ir::{Global, GlobalId};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::analysis::Preserved;
use crate::pipeline::{ModuleContext, Pass};

const ERASE: &str = "erase_unused_globals";

pub(super) fn pass() -> Pass {
    Pass::module("globaldce", run).with_rules([ERASE])
}

fn run(cx: &mut ModuleContext) -> Preserved {
    let mut comdats = FxHashMap::<_, Vec<GlobalId>>::default();
    for (id, global) in cx.module.globals() {
        for name in global.comdat.iter() {
            comdats.entry(name).or_default().push(id);
        }
    }
    let is_root = |global: &Global| !global.linkage.is_discardable() && !global.is_declaration();
    let mut pending: Vec<_> = cx.module.globals().filter(|(_, it)| is_root(it)).map(|(id, _)| id).collect();
    let mut used = FxHashSet::default();
    while let Some(id) = pending.pop() {
        if used.insert(id) {
            cx.module[id].for_each_reference(&mut |other| pending.push(other));
            // The linker keeps or drops a comdat as a whole.
            pending.extend(
                cx.module[id].comdat.as_ref().and_then(|name| comdats.remove(name)).unwrap_or_default(),
            );
        }
    }
    let unused: Vec<_> = cx.module.globals().map(|(id, _)| id).filter(|id| !used.contains(id)).collect();
    // They may mention each other, so they go together.
    if unused.is_empty() || !cx.gate.allows(ERASE) {
        return Preserved::ALL;
    }
    for id in unused {
        drop(cx.module.remove(id));
    }
    Preserved::CFG
}
