//! Debug records survive optimization, and never change what it does.

mod passes;
mod stripping;
mod synthetic;
mod values;

use irhound_ir::{DebugRecordKind, Metadata, Module, Value};

use crate::{optimize, parse, shell};

const SOURCE: &str = "
static int twice(int x) { int doubled = x + x; return doubled; }
int f(int n) { int total = 0; for (int i = 0; i < n; i++) total += twice(i); return total; }";

/// Runs a line of shell on the file `input`, and gives what it prints.
fn through(line: &str, input: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("input"), input).unwrap();
    shell(folder.path(), line)
}

fn compile(flags: &str) -> Module {
    compile_source(SOURCE, flags)
}

fn compile_source(source: &str, flags: &str) -> Module {
    let clang =
        "clang-22 --target=aarch64-linux-gnu -O1 -Xclang -disable-llvm-passes -S -emit-llvm -xc input -o -";
    parse(&through(&format!("{clang} {flags}"), source))
}

/// For each `#dbg_value` in `@f`: the variable, whether it was inlined, and whether it has a value.
fn values(module: &Module) -> Vec<(&str, bool, bool)> {
    let body = module[module.lookup("f").unwrap()].body().unwrap();
    let records = body.all_insts().flat_map(|inst| body.records_before(inst));
    let described = records.map(|record| {
        assert_eq!(record.kind, DebugRecordKind::Value);
        let name = module[record.variable].field("name").and_then(Metadata::as_str).unwrap();
        let is_lost = |value: Value| body.as_constant(value).is_some_and(|it| it.as_int().is_none());
        (name, module[record.location].field("inlinedAt").is_some(), !is_lost(record.values[0]))
    });
    described.collect()
}

#[test]
fn variables_follow_their_values_through_mem2reg_and_the_inliner() {
    let mut module = compile("-g -Xclang -fexperimental-assignment-tracking=disabled");
    optimize(&mut module, "mem2reg");
    let count = |module: &Module, wanted| values(module).into_iter().filter(|it| *it == wanted).count();
    // The start, the phi and the update.
    assert_eq!(
        [("n", false, true), ("total", false, true), ("i", false, true)].map(|it| count(&module, it)),
        [1, 3, 3]
    );
    optimize(&mut module, "inline");
    assert_eq!(
        [("x", true, true), ("doubled", true, true), ("total", false, true)].map(|it| count(&module, it)),
        [1, 1, 3]
    );
    // LLVM warns of debug information that is wrong.
    through("opt-22 -disable-output -passes=verify input", &module.to_string());
}

#[test]
fn debug_information_changes_no_code() {
    let [with, without] = ["-g", ""].map(|flags| {
        let mut module = compile(flags);
        optimize(&mut module, "default<O3>");
        through("opt-22 -disable-output -passes=verify input", &module.to_string());
        let code = module
            .bodies()
            .flat_map(|(_, body)| body.all_insts().map(|inst| (body[inst].op.clone(), body[inst].flags)));
        code.collect::<Vec<_>>()
    });
    assert_eq!(with, without);
}
