//! Runs each `tests/passes/NAME.ll` through the passes in its first line, and compares with `NAME.expected`.
//!
//! `IRHOUND_BLESS=1` rewrites the expectations. A function named after a rule is that rule's example.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use irhound_compiler::pipeline::Registry;
use irhound_ir::Module;
use irhound_oracle::{Options, Program, Refinement};
use irhound_stress::{InputOptions, Inputs};

use crate::{assert_expected, optimize, parse};

pub struct PassFile {
    path: PathBuf,
    pub passes: String,
    pub module: Module,
}

pub fn files() -> Vec<PassFile> {
    let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/passes")).unwrap();
    let paths = folder
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|it| it == "ll"));
    let read = |path: PathBuf| {
        let text = fs::read_to_string(&path).unwrap();
        let passes =
            text.lines().find_map(|line| line.strip_prefix("; passes: ")).expect("a `; passes:` line");
        PassFile { passes: passes.to_owned(), module: parse(&text), path }
    };
    paths.map(read).collect()
}

#[test]
fn output_is_as_expected() {
    for PassFile { path, passes, mut module } in files() {
        optimize(&mut module, &passes);
        assert_expected(&path.with_extension("expected"), &module.to_string());
    }
}

#[test]
fn output_refines_input() {
    for PassFile { path, passes, module } in files() {
        let mut optimized = module.clone();
        optimize(&mut optimized, &passes);
        let [source, target] = [&module, &optimized].map(|it| Program::new(it, Options::default()));
        let mut judged = 0;
        for (id, _) in module.bodies().filter(|&(id, _)| !module[id].linkage.is_discardable()) {
            let name = module[id].name();
            let inputs = Inputs::new(&module, id, InputOptions::new(1, 256));
            for behaviour in inputs.filter_map(|input| source.behaviour(name, &input).ok()) {
                match target.refines(name, &behaviour) {
                    Refinement::Refines => judged += 1,
                    Refinement::Undecided(_) => {}
                    wrong => panic!("@{name} in {}: {wrong:?}", path.display()),
                }
            }
        }
        assert!(judged > 0, "nothing in {} could be run", path.display());
    }
}

#[test]
fn every_rule_has_an_example_on_which_it_fires() {
    let registry = Registry::builtin();
    let mut missing: BTreeSet<_> = registry.passes().flat_map(|pass| pass.rules()).copied().collect();
    for file in files() {
        for (id, _) in file.module.bodies() {
            let mut wanted = vec![id];
            file.module[id].for_each_reference(&mut |other| wanted.push(other));
            let mut alone = file.module.clone();
            for (other, _) in file.module.bodies().filter(|(other, _)| !wanted.contains(other)) {
                alone.remove(other);
            }
            for (pass, stats) in optimize(&mut alone, &file.passes).passes {
                let declared = registry.passes().find(|it| it.name() == pass).unwrap().rules();
                for rule in stats.rules.keys() {
                    assert!(declared.contains(rule), "{pass} doesn't declare {rule}");
                    if file.module[id].name() == *rule {
                        missing.remove(rule);
                    }
                }
            }
        }
    }
    assert!(missing.is_empty(), "no function in tests/passes has the name of, and fires, {missing:?}");
}
