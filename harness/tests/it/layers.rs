//! The imports of `harness/src`, and those of the compiler's back ends, point only down.

use std::path::Path;

use regex_lite::Regex;

use crate::files_in;

struct Stack {
    folder: &'static str,
    /// The path of the module that the folder holds.
    root: &'static str,
    /// From the top. The root is above them all.
    layers: &'static [&'static str],
}

const HARNESS: Stack = Stack {
    folder: "src",
    root: "crate::",
    layers: &["cli", "api", "report", "hunt", "plan", "store", "triage", "judge", "subject", "model", "sys"],
};
#[rustfmt::skip]
const BACK_ENDS: Stack = Stack {
    folder: "../compiler/src/codegen",
    root: "crate::codegen::",
    layers: &[
        "assembly", "elf", "dwarf", "image", "aarch64", "armv7", "machine", "data", "lower", "abi", "lir", "instruction",
        "symbols", "options", "target", "error",
    ],
};
#[rustfmt::skip]
const MACHINE_CODE: Stack = Stack {
    folder: "../compiler/src/codegen/machine",
    root: "crate::codegen::machine::",
    layers: &[
        "testing", "emit", "layout", "shrink_wrap", "absorb", "select", "buffer", "frame", "allocate", "function", "schedule",
        "code", "unwind", "isa", "fuse",
    ],
};

impl Stack {
    /// The paths in the file of `module` that lead to a higher layer, or to the root.
    fn upward_paths(&self, module: &[&str], text: &str) -> Vec<String> {
        let own = self.layers.iter().position(|layer| *layer == module[0]);
        let own = own.unwrap_or_else(|| panic!("`{}` is in no layer", module[0]));
        let from_root = format!(r"\b(?:{}|(?:super::){{{}}})(\w*)", self.root, module.len());
        let from_root = Regex::new(&from_root).unwrap();
        let code = text
            .lines()
            .take_while(|line| *line != "mod tests {")
            .filter(|line| !line.trim().starts_with("//"));
        let paths = code.flat_map(|line| from_root.captures_iter(line));
        paths.filter(|path| !self.layers[own..].contains(&&path[1])).map(|path| path[0].to_owned()).collect()
    }

    fn offences(&self) -> Vec<String> {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(self.folder);
        let mut offences = Vec::new();
        for path in files_in(&folder) {
            let name = path.strip_prefix(&folder).unwrap().to_str().unwrap();
            let is_exempt = |module: &str| {
                ["lib", "main"].contains(&module) || self.root != HARNESS.root && module.ends_with("tests")
            };
            let Some(module) = name.strip_suffix(".rs").filter(|module| !is_exempt(module)) else { continue };
            let module: Vec<_> = module.split('/').collect();
            for upward in self.upward_paths(&module, &std::fs::read_to_string(&path).unwrap()) {
                offences.push(format!("{name} uses {upward}"));
            }
        }
        offences
    }
}

#[test]
fn no_import_points_up() {
    let offences = [HARNESS, BACK_ENDS, MACHINE_CODE].map(|stack| stack.offences()).concat();
    assert!(offences.is_empty(), "{offences:#?}");
}

#[test]
fn each_way_up_is_seen() {
    let text = "use crate::sys::files;\nuse super::Judge;\n// crate::cli\nuse crate::hunt::Hunt;
        use super::super::store;\nuse crate::{model, plan};\nfn f(_: crate::Harness) {}";
    let expected = ["crate::hunt", "super::super::store", "crate::", "crate::Harness"];
    assert_eq!(HARNESS.upward_paths(&["judge", "tally"], text), expected);
}
