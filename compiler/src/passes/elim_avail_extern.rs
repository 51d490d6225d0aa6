//! `elim-avail-extern`: drops the copies of other modules' definitions, once nothing more is to be learned from them.
//!
//! ```text
//! define available_externally void @f() { ... }    =>    declare void @f()
//! ```

use irhound_ir::Linkage;

use crate::analysis::Preserved;
use crate::pipeline::Pass;

pub(super) fn pass() -> Pass {
    Pass::module("elim-avail-extern", |cx| {
        let copies = cx.module.globals().filter(|(_, global)| global.linkage == Linkage::AvailableExternally);
        let copies: Vec<_> = copies.map(|(id, _)| id).collect();
        // An alias among them needs its target defined, so they go together.
        if copies.is_empty() || !cx.gate.allows("drop_copies") {
            return Preserved::ALL;
        }
        cx.module.make_declarations(&copies);
        Preserved::NONE
    })
}
