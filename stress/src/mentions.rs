//! Who refers to a global.

use irhound_ir::{GlobalId, Module};

pub(crate) fn is_mentioned(module: &Module, id: GlobalId) -> bool {
    let mut is_found = false;
    for (_, global) in module.globals() {
        global.for_each_reference(&mut |other| is_found |= other == id);
    }
    is_found
}
