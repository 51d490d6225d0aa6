//! The imports of `oracle/src` point only down.

use std::path::Path;

/// From the top.
const LAYERS: &str =
    "audit symbolic machine program interpreter trace behaviour decode loaded options definitions libc semantics
                      sanitizers memory stop verdict input domain choices value undecided site role";

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphanumeric() && it != '_').filter(|word| !word.is_empty())
}

/// The modules that a file names from the root, or whose items it takes from there.
fn imports<'t>(root: &'t str, text: &'t str) -> Vec<&'t str> {
    let code = text.split("\nmod tests {").next().unwrap();
    let mut names = Vec::new();
    for (start, _) in code.match_indices("crate::") {
        let before = code[..start].rsplit('\n').next().unwrap();
        let path = &code[start + "crate::".len()..];
        if before.contains("//") {
            continue;
        }
        match path.strip_prefix('{') {
            Some(list) => names.extend(words(list.split('}').next().unwrap()).filter(|&word| word != "self")),
            None => names.extend(words(path).next()),
        }
    }
    let exports = || root.split("use ").skip(1).filter_map(|it| it.split(';').next()?.split_once("::"));
    let home = |name| {
        exports().find(|(module, items)| {
            *module != "crate" && *module != "irhound_oracle" && words(items).any(|it| it == name)
        })
    };
    names.into_iter().map(|name| home(name).map_or(name, |(module, _)| module)).collect()
}

fn visit(root: &str, layer: &str, path: &Path, offences: &mut Vec<String>) {
    if path.is_dir() {
        for entry in std::fs::read_dir(path).unwrap() {
            visit(root, layer, &entry.unwrap().path(), offences);
        }
    } else if path.extension().is_some_and(|it| it == "rs") {
        let allowed: Vec<&str> = words(LAYERS).skip_while(|it| *it != layer).collect();
        assert!(!allowed.is_empty(), "`{layer}` is in no layer");
        let text = std::fs::read_to_string(path).unwrap();
        let upward = imports(root, &text).into_iter().filter(|module| !allowed.contains(module));
        offences.extend(upward.map(|module| format!("{} uses {module}", path.display())));
    }
}

#[test]
fn no_import_points_up() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let root = std::fs::read_to_string(folder.join("lib.rs")).unwrap();
    let mut offences = Vec::new();
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let layer = path.file_stem().unwrap().to_str().unwrap();
        if layer != "lib" {
            visit(&root, layer, &path, &mut offences);
        }
    }
    assert!(offences.is_empty(), "{offences:#?}");
}

#[test]
fn an_item_of_the_root_counts_for_its_module() {
    let text = "use crate::memory::Kind;\n// crate::libc\nuse crate::{Program, libc};";
    assert_eq!(imports("pub use program::{Limits, Program};", text), ["memory", "program", "libc"]);
}
