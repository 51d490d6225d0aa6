//! Holding an object's symbols to its module. A case that isn't run has no other check of its code.

use irhound_ir::Module;
use object::{Object, ObjectSymbol};
use rustc_hash::FxHashSet;

use crate::model::case::entries;
use crate::model::verdict::{Breakdown, Compiled};

/// The object, unless it lacks a visible function. One that can't be read is left to the loader.
pub(super) fn if_complete(object: Vec<u8>, module: &Module) -> Compiled<Vec<u8>> {
    let Ok(file) = object::File::parse(object.as_slice()) else { return Ok(object) };
    let symbols = file.symbols().filter(|symbol| !symbol.is_undefined());
    let defined: FxHashSet<_> = symbols.filter_map(|symbol| symbol.name().ok()).collect();
    for id in entries(module) {
        let name = module[id].name();
        // Other characters may tell the back end how to spell the symbol.
        let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || "._".contains(c));
        if is_plain && !defined.contains(name.as_str()) {
            let name = module.display_name(id);
            return Err(Breakdown::Refused(format!("its object has lost a visible definition: {name}")));
        }
    }
    Ok(object)
}
