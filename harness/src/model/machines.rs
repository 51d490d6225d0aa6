//! Machines for which only an optimizer is tried: they have the layouts that no [`Target`] has.

use irhound_ir::DataLayout;

use super::target::Target;

/// Each triple with its layout. Address spaces 1 to 3 are added for pointers of other widths.
pub(crate) const OTHER_MACHINES: [(&str, &str); 3] = [
    ("aarch64_be-unknown-linux-gnu", "E-m:e-p1:16:16-p2:64:64:64:32-p3:32:32-i64:64-i128:128-n32:64-S128"),
    ("powerpc-unknown-linux-gnu", "E-m:e-p:32:32-p1:64:64-p2:128:128:128:64-p3:16:16-i64:64-n32"),
    (
        "i686-unknown-linux-gnu",
        "e-m:e-p:32:32-p1:16:16-p2:64:64:64:32-i128:128-f64:32:64-f80:32-n8:16:32-S128",
    ),
];

/// The layout of cases that are generated for a triple.
pub(crate) fn layout_of(triple: &str) -> DataLayout {
    match OTHER_MACHINES.iter().find(|(known, _)| *known == triple) {
        Some((_, layout)) => layout.parse().expect("the layouts above are well formed"),
        None => Target::from_triple(triple).map(Target::layout).unwrap_or_default(),
    }
}

/// Whether `llc` writes objects for this triple that can be run: ELF, for a [`Target`].
pub(crate) fn runs_code(triple: &str) -> bool {
    const OTHER_SYSTEMS: [&str; 15] = [
        "apple",
        "darwin",
        "macos",
        "ios",
        "tvos",
        "watchos",
        "macho",
        "windows",
        "win32",
        "mingw",
        "cygwin",
        "uefi",
        "coff",
        "nacl",
        "gnu_ilp32",
    ];
    let is_other = |part: &str| OTHER_SYSTEMS.iter().any(|start| part.starts_with(start));
    Target::from_triple(triple).is_some() && !triple.split('-').skip(1).any(is_other)
}
