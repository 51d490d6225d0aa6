//! `constmerge`: keeps one of several equal constants whose addresses mean nothing.
//!
//! ```text
//! @a = private unnamed_addr constant i8 1    =>    @a = private unnamed_addr constant i8 1
//! @b = private unnamed_addr constant i8 1          (@b is @a)
//! ```

use irhound_ir::{Constant, Global, Linkage, UnnamedAddr};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::analysis::Preserved;
use crate::pipeline::{ModuleContext, Pass};

const MERGE: &str = "merge_constant";

pub(super) fn pass() -> Pass {
    Pass::module("constmerge", run).with_rules([MERGE])
}

fn run(cx: &mut ModuleContext) -> Preserved {
    // Lists such as `llvm.used` ask for the very symbol.
    let mut listed = FxHashSet::default();
    for (_, list) in cx.module.globals().filter(|(_, global)| global.linkage == Linkage::Appending) {
        list.for_each_reference(&mut |id| _ = listed.insert(id));
    }
    let (mut first_with, mut merged) = (FxHashMap::default(), FxHashMap::default());
    for (id, global) in cx.module.globals().filter(|(id, _)| !listed.contains(id)) {
        let Some(contents) = mergeable_contents(global) else { continue };
        let sanitizer_options = global.as_variable().map(|variable| &variable.sanitizer_options);
        let first = *first_with
            .entry((contents, global.address_space, global.align, sanitizer_options))
            .or_insert(id);
        if first != id && cx.gate.allows(MERGE) {
            merged.insert(id, cx.module.address_of(first));
        }
    }
    if merged.is_empty() {
        return Preserved::ALL;
    }
    cx.module.rewrite_constants(&mut |constant| merged.get(&constant.as_global()?).cloned());
    let mut merged: Vec<_> =
        merged.into_iter().filter_map(|(id, kept)| Some((id, kept.as_global()?))).collect();
    merged.sort_unstable();
    for (id, kept) in merged {
        // The source's variables now share an address.
        let gone = cx.module.remove(id);
        let all =
            cx.module[kept].metadata.iter().chain(gone.metadata.iter().filter(|(kind, _)| *kind == "dbg"));
        cx.module[kept].metadata = all.map(|(kind, node)| (kind.clone(), node)).collect();
    }
    Preserved::CFG
}

fn mergeable_contents(global: &Global) -> Option<&Constant> {
    let variable = global.as_variable().filter(|it| it.constant && !it.externally_initialized)?;
    let is_plain = global.section.is_none() && global.comdat.is_none() && global.thread_local.is_none();
    let is_anonymous = global.linkage.is_local() && global.unnamed_addr == Some(UnnamedAddr::Global);
    variable.init.as_ref().filter(|_| is_plain && is_anonymous)
}
