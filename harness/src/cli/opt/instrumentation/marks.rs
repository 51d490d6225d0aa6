//! Gets a module ready for a sanitizer.

use irhound_ir::{Attr, Module};

use crate::sys::error::{Error, Result};
use crate::sys::files;

/// `sign` is a symbol that the sanitizer's pass adds.
pub(super) fn refuse_second_run(module: &Module, sanitizer: &str, sign: &str) -> Result<()> {
    match module.lookup(sign) {
        Some(_) => Err(Error::input(format!(
            "some of this module has {sanitizer} already; instrument each part before linking"
        ))),
        None => Ok(()),
    }
}

pub(super) fn mark_all(module: &mut Module, mark: Attr) {
    let functions = module.globals_mut().filter_map(|(_, global)| global.as_function_mut());
    for function in functions.filter(|function| function.body.is_some()) {
        function.attrs.function.insert(mark);
    }
}

/// Marks all functions if none is marked. IR shows `no_sanitize` only by the lack of a mark, so a front end's silence
/// has to be respected, and gets a warning with this advice.
pub(super) fn mark_if_unmarked(module: &mut Module, mark: Attr, advice: &str) {
    if module.functions().any(|(_, function)| function.attrs.function.has(mark)) {
        return;
    }
    if module.named_metadata.iter().any(|(name, _)| name == "llvm.ident") {
        files::complain(format!(
            "warning: the front end marked no function `{mark}`, so none is instrumented; give it {advice}"
        ));
    } else {
        mark_all(module, mark);
    }
}
