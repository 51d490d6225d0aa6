//! `rewrite-symbols`: renames functions, variables and aliases as the pipeline's [`SymbolMap`] says.
//!
//! [`SymbolMap`]: crate::pipeline::SymbolMap

use crate::analysis::Preserved;
use crate::pipeline::Pass;

pub fn pass() -> Pass {
    Pass::module("rewrite-symbols", |cx| {
        let before = cx.gate.count();
        // A pass can't fail. Whoever builds the pipeline learns of clashes from `SymbolMap::check`.
        let _ = cx.symbol_map.apply(cx.module, &mut || cx.gate.allows("rename"));
        Preserved::NONE.if_changed(cx.gate.count() > before)
    })
}
