//! Comparing two modules that ought to be the same.

use irhound_ir::Module;
use similar::TextDiff;

/// A unified diff of two labelled modules, unless they print alike.
pub(crate) fn between(
    (old_label, old): (&str, &Module),
    (new_label, new): (&str, &Module),
) -> Option<String> {
    let old = old.to_string();
    let new = new.to_string();
    (old != new)
        .then(|| TextDiff::from_lines(&old, &new).unified_diff().header(old_label, new_label).to_string())
}
