//! What the passes make of locations and records, and that they don't notice either.

use irhound_compiler::pipeline::{Registry, RunOptions};
use irhound_ir::{Inst, MdId, Metadata, Module, Op};

use super::{compile_source, through};
use crate::generated::modules;
use crate::{optimize, parse};

fn after(module: &Module, passes: &str) -> Module {
    let mut module = module.clone();
    Registry::builtin().parse(passes).unwrap().run(&mut module, &RunOptions::default()).unwrap();
    module
}

fn transforming_passes() -> Vec<&'static str> {
    let registry = Registry::builtin();
    registry.passes().filter(|pass| !pass.rules().is_empty()).map(|pass| pass.name()).collect()
}

/// The examples of the passes, each with its pipeline, which between them fire every rule.
fn examples() -> impl Iterator<Item = (String, Module)> {
    crate::pass_files::files().into_iter().map(|file| (file.passes, file.module))
}

fn generated(count: u64) -> impl Iterator<Item = (String, Module)> {
    let passes = transforming_passes();
    let pipelines = passes.into_iter().flat_map(|pass| ["default<O3>".to_owned(), format!("sroa,{pass}")]);
    pipelines.cycle().zip(modules(count))
}

#[test]
fn no_pass_notices_debug_information() {
    for (passes, module) in examples().chain(generated(100)) {
        let described = after(&module, "debugify<front-end>");
        let [early, late] = [format!("strip-debug,{passes},strip-debug"), format!("{passes},strip-debug")];
        assert!(
            after(&described, &early).to_string() == after(&described, &late).to_string(),
            "{passes} on\n{module}"
        );
    }
}

#[test]
fn llvm_accepts_what_the_passes_leave() {
    for (passes, module) in examples().chain(generated(8)) {
        let optimized = after(&module, &format!("debugify<front-end>,{passes}"));
        // Invalid debug information is a warning, which fails the test too.
        through("opt-22 -disable-output -passes=verify input", &optimized.to_string());
    }
}

#[test]
fn only_hoisted_code_loses_its_location() {
    let hoists = ["licm", "simplifycfg", "default<"];
    for (passes, module) in examples().chain(generated(60)) {
        if hoists.iter().any(|name| passes.contains(name)) {
            continue;
        }
        let optimized = after(&module, &format!("debugify,{passes}"));
        for (id, body) in optimized.bodies().filter(|&(id, _)| optimized[id].metadata.get("dbg").is_some()) {
            let needs_one = |&inst: &Inst| !matches!(body[inst].op, Op::Phi | Op::Alloca(_));
            let lost = body.all_insts().filter(needs_one).find(|&inst| body[inst].location.is_none());
            assert!(lost.is_none(), "{passes}: {:?}", lost.map(|inst| optimized.display_inst(id, inst)));
        }
    }
}

fn number(module: &Module, node: MdId, label: &str) -> u32 {
    module[node].field(label).and_then(Metadata::as_str).map_or(0, |digits| digits.parse().unwrap())
}

/// The line of each instruction of this kind.
fn lines(module: &Module, keyword: &str) -> Vec<Option<u32>> {
    let code = module.bodies().flat_map(|(_, body)| body.all_insts().map(|inst| &body[inst]));
    let chosen = code.filter(|data| data.op.keyword() == keyword);
    chosen.map(|data| data.location.map(|location| number(module, location, "line"))).collect()
}

#[test]
fn moved_code_claims_no_line_that_may_not_run() {
    let source = "void g(int), h(int);
        void f(int a, int b, int n) {
          for (int i = 0; i < n; i++) g(a * b);
          if (a) g(a ^ b);
          else h(a ^ b);
          if (b) g(a | n); else h(a | n);
        }";
    let mut module = compile_source(source, "-g");
    optimize(&mut module, "sroa,simplifycfg,licm");
    assert_eq!(["mul", "xor", "or"].map(|it| lines(&module, it)), [[None], [Some(0)], [Some(6)]]);
}

/// The records of a module, each as its operand, the name of its variable and its expression.
fn records(module: &Module) -> Vec<String> {
    let text = module.to_string();
    let name = |node: &str| {
        let definition = text.lines().find(|line| line.starts_with(&format!("{node} = "))).unwrap();
        definition.split('"').nth(1).unwrap().to_owned()
    };
    let describe = |line: &str| {
        let (head, rest) = line.trim().strip_prefix("#dbg_")?.split_once(", !DIExpression(")?;
        let (operand, variable) = head.rsplit_once(", ")?;
        Some(format!("{operand}) {}: {}", name(variable), rest.split_once(')')?.0.replace("DW_OP_", "")))
    };
    text.lines().filter_map(describe).collect()
}

#[test]
fn a_split_variable_is_described_piece_by_piece() {
    let source = "struct S { int a; short b, c; char rest[24]; };
        int f(int x, struct S *in, struct S *out) {
          struct S s;
          __builtin_memcpy(s.rest, in, 24);
          s.a = x; s.c = 5;
          __builtin_memcpy(out, s.rest, 24);
          return s.a + s.c;
        }";
    for tracking in ["verify", "declare-to-assign"] {
        let text = compile_source(source, "-g -fno-discard-value-names").to_string();
        let mut module = parse(&through(&format!("opt-22 -S -passes={tracking} input"), &text));
        optimize(&mut module, "sroa");
        let records = records(&module);
        for wanted in [
            "value(i32 %x) s: LLVM_fragment, 0, 32",
            "value(i16 5) s: LLVM_fragment, 48, 16",
            "declare(ptr %s) s: plus_uconst, 8, LLVM_fragment, 64, 192",
            "value(i32 %x) x: ",
        ] {
            assert!(records.iter().any(|it| it == wanted), "{wanted} in {records:#?}");
        }
        through("opt-22 -disable-output -passes=verify input", &module.to_string());
    }
}

#[test]
fn dead_values_are_salvaged_or_unknown() {
    let source = "struct S { long a, b[4]; };
        void f(long x, long y, struct S *s, float z) {
          long less = x - 3, product = x * y; long *member = &s->b[y]; float half = z / 2;
        }";
    let mut module = compile_source(source, "-g -fno-discard-value-names");
    optimize(&mut module, "mem2reg,dce");
    let expected = [
        "value(i64 %x) less: constu, 3, minus, stack_value",
        "value(!DIArgList(i64 %x, i64 %y)) product: LLVM_arg, 0, LLVM_arg, 1, mul, stack_value",
        "value(!DIArgList(ptr %s, i64 %y)) member: LLVM_arg, 0, plus_uconst, 8, LLVM_arg, 1, constu, 8, mul, plus, stack_value",
        "value(float poison) half: ",
    ];
    assert_eq!(records(&module)[4..], expected);
}
