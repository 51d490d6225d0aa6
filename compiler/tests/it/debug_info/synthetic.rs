//! `debugify` and the tools around it.

use irhound_compiler::pipeline::{Dump, Registry, RunOptions};
use irhound_ir::Module;

use super::{compile_source, through};
use crate::{optimize, parse};

const WASTEFUL: &str = "
define i32 @f(i32 %x, float %y) {
  %sum = add i32 %x, 7
  %root = fmul float %y, %y
  %twice = mul i32 %x, 2
  ret i32 %twice
}";

fn printed(module: &mut Module, passes: &str, options: &RunOptions) -> (String, String) {
    let mut dump = Dump::new(Vec::new());
    let report = Registry::builtin().parse(passes).unwrap().run_observed(module, options, &mut dump).unwrap();
    (String::from_utf8(dump.out).unwrap(), report.debug_losses().to_string())
}

fn print(module: &mut Module, passes: &str) -> String {
    printed(module, passes, &RunOptions::default()).0
}

#[test]
fn each_checker_accepts_the_work_of_the_other_debugify() {
    let mut ours = parse(WASTEFUL);
    optimize(&mut ours, "debugify");
    let verdict = through("opt-22 -disable-output -passes=check-debugify input 2>&1", &ours.to_string());
    assert_eq!(verdict, "CheckModuleDebugify: PASS\n");
    let mut theirs = parse(&through("opt-22 -S -passes=debugify input", WASTEFUL));
    assert_eq!(print(&mut theirs, "check-debugify"), verdict);
}

#[test]
fn the_check_names_what_is_lost_and_fails_what_is_wrong() {
    let mut module = parse(WASTEFUL);
    assert!(print(&mut module, "check-debugify").contains("skipped"));
    let lost = "WARNING: Missing line 1\nWARNING: Missing line 2\nWARNING: Missing variable 2\n";
    assert_eq!(
        print(&mut module, "debugify,dce,check-debugify"),
        format!("{lost}CheckModuleDebugify: PASS\n")
    );

    let damaged = module.to_string().replace("#dbg_value(i32 %twice", "#dbg_value(double 1.0");
    let damaged = damaged.replace("mul i32 %x, 2, !dbg", "mul i32 %x, 2, !other");
    let text = print(&mut parse(&damaged), "check-debugify");
    assert!(text.contains("`%twice = mul` in @f has no location"), "{text}");
    assert!(
        text.contains("variable 3 has 32 bits, but its value has 64") && text.ends_with("FAIL\n"),
        "{text}"
    );
}

#[test]
fn debugify_each_counts_for_each_pass_and_leaves_no_trace() {
    let mut module = parse(WASTEFUL);
    let mut plain = parse(WASTEFUL);
    let mut options = RunOptions::default();
    (options.debugify_each, options.check_analyses) = (true, true);
    let (text, table) = printed(&mut module, "dce,instcombine,globaldce", &options);
    assert!(
        text.contains("CheckFunctionDebugify [dce]: PASS")
            && text.contains("CheckModuleDebugify [globaldce]")
    );
    let rows =
        ["dce,1,2,0.333333,0.500000", "globaldce,0,0,0.000000,0.000000", "instcombine,0,0,0.000000,0.000000"];
    assert_eq!(table.lines().skip(1).collect::<Vec<_>>(), rows);
    optimize(&mut plain, "dce,instcombine,globaldce");
    assert_eq!(module.to_string(), plain.to_string());
}

#[test]
fn discriminators_are_llvms() {
    let calls = "g(x); ".repeat(40);
    let source =
        format!("void g(int);\nvoid f(int x) {{ if (x) g(1); else g(2);\n while (x--) g(x);\n {calls} }}");
    let mut module = compile_source(&source, "-g");
    let theirs = through("opt-22 -S -passes=add-discriminators < input", &module.to_string());
    optimize(&mut module, "add-discriminators");
    assert!(theirs.contains("discriminator: 194"));
    assert_eq!(through("opt-22 -S < input", &module.to_string()), theirs);
}

#[test]
fn lines_whose_code_is_gone_take_no_breakpoint() {
    let source = "void g(int);
        static void inner(int x) {
          g(x);
        }
        void f(int x) {
          if (x - x)
            g(1);
          inner(x);
        }";
    let mut module = compile_source(source, "-g");
    assert!(print(&mut module, "print<breakpoints>").contains("input:7 f\n"));
    assert_eq!(print(&mut module, "default<O2>,print<breakpoints>"), "input:3 inner\ninput:9 f\n");
}
