//! The functions in an object.

use irhound_ir::Module;
use object::{Object, ObjectSection, ObjectSymbol, SymbolKind};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::model::case::entries;
use crate::model::verdict::{Breakdown, Compiled};

/// The object, unless it lacks a visible function: a case that isn't run has no other check of its code. An object
/// that can't be read is left to the loader.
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
            return Err(Breakdown::refused(format!("its object has lost a visible definition: {name}")));
        }
    }
    Ok(object)
}

/// The bytes of each function, by its name.
pub(crate) fn code_of_functions(object: &[u8]) -> FxHashMap<&str, &[u8]> {
    let Ok(file) = object::File::parse(object) else { return FxHashMap::default() };
    let functions = file.symbols().filter(|symbol| symbol.kind() == SymbolKind::Text);
    let with_code = functions.filter_map(|symbol| {
        let section = file.section_by_index(symbol.section_index()?).ok()?;
        // The lowest bit marks Thumb code.
        Some((symbol.name().ok()?, section.data_range(symbol.address() & !1, symbol.size()).ok()??))
    });
    with_code.collect()
}
