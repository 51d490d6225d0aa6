//! The pass manager: syntax, nesting, limits and checks.

use std::sync::{Arc, Mutex};

use irhound_compiler::analysis::{DomTree, Preserved};
use irhound_compiler::pipeline::{Dump, Pass, PassFilter, Registry, RunError, RunOptions};

use crate::{optimize, parse};

const NESTED_LOOPS: &str = "
define i8 @f(i8 %n) {
entry:
  br label %outer
outer:
  %i = phi i8 [ 0, %entry ], [ %j.next, %latch ]
  br label %inner
inner:
  %j = phi i8 [ %i, %outer ], [ %j.next, %inner ]
  %j.next = add i8 %j, 1
  %again = icmp ult i8 %j.next, 10
  br i1 %again, label %inner, label %latch
latch:
  %more = icmp ult i8 %j.next, %n
  br i1 %more, label %outer, label %exit
exit:
  %a = add i8 %i, 0
  %b = mul i8 %a, 1
  ret i8 %b
}";

#[test]
fn adaptors_are_added_and_the_text_reads_back() {
    let registry = Registry::builtin();
    for (text, canonical) in [
        ("", ""),
        ("module(function(dce), function(sccp))", "function(dce),function(sccp)"),
        ("dce,loop-instsimplify,sccp", "dce,loop(loop-instsimplify),sccp"),
        ("loop-mssa(loop-instsimplify)", "loop(loop-instsimplify)"),
        ("inline<threshold=3>,dce,always-inline", "cgscc(inline<threshold=3>,function(dce)),always-inline"),
        ("function<eager-inv>(instcombine<no-verify-fixpoint>)", "instcombine<no-verify-fixpoint>"),
        ("default<O0>", "always-inline"),
    ] {
        assert_eq!(registry.parse(text).unwrap().to_string(), canonical);
        assert_eq!(registry.parse(canonical).unwrap().to_string(), canonical);
    }
}

#[test]
fn mistakes_are_explained() {
    for (text, message) in [
        ("instcombin", "unknown pass `instcombin`; did you mean `instcombine`?"),
        ("function(dce", "expected `)` at column 13"),
        ("dce,", "expected the name of a pass"),
        ("function(inline)", "can't stand inside `function(...)`"),
        ("inline<threshold=x>", "it takes threshold=N"),
        ("default<O7>", "it takes O0, O1"),
        ("dce(sccp)", "holds no pipeline"),
        (&"function(".repeat(1000), "less nesting"),
    ] {
        let error = Registry::builtin().parse(text).unwrap_err().to_string();
        assert!(error.contains(message), "{text}: {error}");
    }
}

#[test]
fn loop_passes_go_innermost_first_on_closed_loops() {
    let seen = Arc::new(Mutex::new(Vec::new()));
    let mut registry = Registry::builtin();
    let log = seen.clone();
    registry.add(Pass::each_loop("look", move |cx| {
        let body = &*cx.function.body;
        let exit = cx.loops.exit_blocks(body, cx.current().id())[0];
        log.lock().unwrap().push((body.block_name(cx.header).to_string(), body.phis(exit).count()));
        Preserved::ALL
    }));
    registry.parse("look").unwrap().run(&mut parse(NESTED_LOOPS), &RunOptions::default()).unwrap();
    assert_eq!(*seen.lock().unwrap(), [("inner".to_owned(), 1), ("outer".to_owned(), 1)]);
}

#[test]
fn limits_name_the_last_pass_and_rule() {
    let pipeline = Registry::builtin().parse("dce,instcombine,simplifycfg").unwrap();
    let mut options = RunOptions::default();
    options.execution_limit = Some(2);
    let report = pipeline.run(&mut parse(NESTED_LOOPS), &options).unwrap();
    assert_eq!(report.last_execution.unwrap().to_string(), "instcombine on @f");

    (options.execution_limit, options.rewrite_limit) = (None, Some(1));
    let mut module = parse(NESTED_LOOPS);
    let last = pipeline.run(&mut module, &options).unwrap().last_rewrite.unwrap();
    assert_eq!((last.rule, last.execution.number), ("identity_operand", 2));
    assert!(module.to_string().contains("mul i8 %i, 1"));
}

#[test]
fn optnone_is_left_alone() {
    let mut module = parse(&NESTED_LOOPS.replace("%n) {", "%n) noinline optnone {"));
    assert_eq!(optimize(&mut module, "default<O3>").rewrites, 0);
}

#[test]
fn false_claims_and_invalid_output_are_caught() {
    let mut registry = Registry::builtin();
    let splitter = |name, claim: Preserved| {
        Pass::function(name, move |cx| {
            cx.analysis::<DomTree>();
            cx.body.split_block(cx.body.terminator(cx.body.entry()).unwrap(), "rest");
            claim.clone()
        })
    };
    registry.add(splitter("keeps-cfg", Preserved::CFG)).add(splitter("keeps-all", Preserved::ALL));
    registry.add(Pass::function("breaks", |cx| {
        cx.body.add_block("empty");
        Preserved::NONE
    }));
    let mut options = RunOptions::default();
    (options.verify_each, options.check_analyses) = (true, true);
    let fault = |passes| registry.parse(passes).unwrap().run(&mut parse(NESTED_LOOPS), &options).unwrap_err();
    assert!(matches!(fault("keeps-cfg"), RunError::NotPreserved { what: "the dominator tree", .. }));
    assert!(matches!(fault("keeps-all"), RunError::NotPreserved { what: "the IR", .. }));
    assert!(matches!(fault("dce,breaks"), RunError::Invalid { execution, .. } if execution.pass == "breaks"));
}

#[test]
fn dumps_follow_their_filters() {
    let mut dump = Dump::new(Vec::new());
    (dump.before, dump.changed) = (PassFilter::Named(vec!["dce".to_owned()]), true);
    let pipeline = Registry::builtin().parse("dce,instsimplify").unwrap();
    pipeline.run_observed(&mut parse(NESTED_LOOPS), &RunOptions::default(), &mut dump).unwrap();
    let text = String::from_utf8(dump.out).unwrap();
    let banners: Vec<_> = text.lines().filter(|line| line.contains("***")).collect();
    assert_eq!(banners, ["; *** IR Dump Before dce on @f ***", "; *** IR Dump After instsimplify on @f ***"]);
}

#[test]
fn a_pass_that_had_nothing_to_do_sees_a_later_edit() {
    let mut module = parse(
        "define i8 @f(i8 %x, i8 %y) {
           %a = and i8 %x, %y
           %b = lshr i8 %a, 2
           %c = and i8 %b, 3
           ret i8 %c
         }",
    );
    let mut registry = Registry::builtin();
    registry.add(Pass::function("narrow", |cx| {
        let first = cx.body.all_insts().next().unwrap();
        let mask = cx.body.int(irhound_ir::Type::I8, 15);
        cx.body.set_operand(first, 1, mask);
        Preserved::CFG
    }));
    let pipeline = registry.parse("instsimplify,instsimplify,narrow,instsimplify").unwrap();
    let report = pipeline.run(&mut module, &RunOptions::default()).unwrap();
    assert_eq!((report.passes["instsimplify"].runs, report.passes["instsimplify"].changes), (3, 1));
    assert!(module.to_string().contains("ret i8 %b"), "{module}");
}

#[test]
fn a_long_chain_of_local_calls_is_inlined_whole() {
    let mut text = "define internal i32 @f0(i32 %x) { ret i32 %x }\n".to_owned();
    for number in 1..=200 {
        let linkage = if number < 200 { "internal" } else { "" };
        text += &format!(
            "define {linkage} i32 @f{number}(i32 %x) {{
               %a = mul i32 %x, 3
               %b = call i32 @f{}(i32 %a)
               %c = xor i32 %b, %x
               ret i32 %c
             }}\n",
            number - 1
        );
    }
    let mut module = crate::parse(&text);
    crate::optimize(&mut module, "inline");
    assert_eq!((module.bodies().count(), module.inst_count()), (1, 401));
}
