//! The imports of `harness/src` point only down.

use std::path::Path;

use regex_lite::Regex;

/// From the top. `lib.rs` is above them all.
const LAYERS: [&str; 11] =
    ["cli", "api", "report", "hunt", "plan", "store", "triage", "judge", "subject", "model", "sys"];

/// The paths in the file of `module` that lead to a higher layer, or to `lib.rs`.
fn upward_paths(module: &[&str], text: &str) -> Vec<String> {
    let own = LAYERS.iter().position(|layer| *layer == module[0]);
    let own = own.unwrap_or_else(|| panic!("`{}` is in no layer", module[0]));
    let from_root = format!(r"\b(?:crate::|(?:super::){{{}}})(\w*)", module.len());
    let from_root = Regex::new(&from_root).unwrap();
    let code =
        text.lines().take_while(|line| *line != "mod tests {").filter(|line| !line.trim().starts_with("//"));
    let paths = code.flat_map(|line| from_root.captures_iter(line));
    paths.filter(|path| !LAYERS[own..].contains(&&path[1])).map(|path| path[0].to_owned()).collect()
}

fn visit(root: &Path, folder: &Path, offences: &mut Vec<String>) {
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.strip_prefix(root).unwrap().to_str().unwrap();
        if path.is_dir() {
            visit(root, &path, offences);
        } else if let Some(module) =
            name.strip_suffix(".rs").filter(|module| !["lib", "main"].contains(module))
        {
            let module: Vec<_> = module.split('/').collect();
            for upward in upward_paths(&module, &std::fs::read_to_string(&path).unwrap()) {
                offences.push(format!("{name} uses {upward}"));
            }
        }
    }
}

#[test]
fn no_import_points_up() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut offences = Vec::new();
    visit(&root, &root, &mut offences);
    assert!(offences.is_empty(), "{offences:#?}");
}

#[test]
fn each_way_up_is_seen() {
    let text = "use crate::sys::files;\nuse super::Judge;\n// crate::cli\nuse crate::hunt::Hunt;
        use super::super::store;\nuse crate::{model, plan};\nfn f(_: crate::Harness) {}";
    let expected = ["crate::hunt", "super::super::store", "crate::", "crate::Harness"];
    assert_eq!(upward_paths(&["judge", "tally"], text), expected);
}
