//! What the printers say about `tests/printers/input.ll`. `IRHOUND_BLESS=1` rewrites the expectation.

use std::path::Path;

use irhound_compiler::pipeline::{Dump, Registry, RunOptions};

use crate::{assert_expected, parse};

#[test]
fn output_is_as_expected() {
    let registry = Registry::builtin();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/printers");
    let names = registry.passes().map(|pass| pass.name());
    let printers: Vec<_> =
        names.filter(|name| name.starts_with("print<") || name.starts_with("dot-")).collect();
    let mut module = parse(&std::fs::read_to_string(folder.join("input.ll")).unwrap());
    let mut dump = Dump::new(Vec::new());
    let before = module.to_string();
    registry
        .parse(&printers.join(","))
        .unwrap()
        .run_observed(&mut module, &RunOptions::default(), &mut dump)
        .unwrap();
    assert_eq!(module.to_string(), before);
    assert_expected(&folder.join("output.expected"), &String::from_utf8(dump.out).unwrap());
}
