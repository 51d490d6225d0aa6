//! The standard pipelines, their switches and extension points, and the attributes that they honour.

use irhound_compiler::analysis::{CostModel, Library, Preserved};
use irhound_compiler::pipeline::{
    ExtensionPoint, Inliner, OptLevel, Pass, PipelineBuilder, Registry, RunOptions, Switch,
};

use crate::{optimize, parse};

const CALL: &str = "
define i32 @callee(i32 %x) CALLEE {
  %a = mul i32 %x, %x
  %b = udiv i32 %a, 7
  %c = mul i32 %b, %a
  %d = urem i32 %c, 9
  %e = mul i32 %d, %c
  %f = udiv i32 %e, 11
  %g = mul i32 %f, %e
  %h = urem i32 %g, 13
  %i = xor i32 %h, %g
  %j = mul i32 %i, %x
  ret i32 %j
}
define i32 @caller(i32 %x) CALLER {
  %r = call i32 @callee(i32 %x)
  ret i32 %r
}";

const SUM: &str = "
define i32 @sum(ptr %p, i64 %n) ATTRIBUTES {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %more, %loop ]
  %address = getelementptr inbounds i32, ptr %p, i64 %i
  %x = load i32, ptr %address
  %more = add i32 %sum, %x
  %next = add nuw i64 %i, 1
  %again = icmp ult i64 %next, %n
  br i1 %again, label %loop, label %exit
exit:
  ret i32 %more
}";

fn optimized(builder: &PipelineBuilder, level: OptLevel, text: &str) -> String {
    let mut module = parse(text);
    builder.build(level).unwrap().run(&mut module, &RunOptions::default()).unwrap();
    module.to_string()
}

fn names(builder: &PipelineBuilder, level: OptLevel) -> Vec<&'static str> {
    builder.build(level).unwrap().passes().iter().map(|pass| pass.name()).collect()
}

#[test]
fn levels_have_clang_s_numbers() {
    let levels = [(0, 0), (3, 0), (2, 1), (2, 2), (3, 1), (4, 0)]
        .map(|(speed, size)| OptLevel::from_numbers(speed, size));
    assert_eq!(
        levels,
        [Some(OptLevel::O0), Some(OptLevel::O3), Some(OptLevel::Os), Some(OptLevel::Oz), None, None]
    );
}

#[test]
fn switches_add_and_remove_their_passes() {
    let registry = Registry::builtin();
    for (switch, pass, is_usual) in [
        (Switch::Unrolling, "loop-unroll", true),
        (Switch::Rerolling, "loop-reroll", false),
        (Switch::LoopVectorization, "loop-vectorize", true),
        (Switch::SlpVectorization, "slp-vectorizer", true),
        (Switch::FunctionMerging, "mergefunc", false),
    ] {
        let builder = PipelineBuilder::new(&registry);
        assert_eq!(names(&builder, OptLevel::O2).contains(&pass), is_usual, "{pass}");
        let builder = builder.switch(switch, !is_usual);
        assert_eq!(names(&builder, OptLevel::O2).contains(&pass), !is_usual, "{pass}");
        assert_eq!(names(&builder, OptLevel::O0), ["always-inline"]);
    }
}

#[test]
fn extensions_run_at_their_points() {
    let mut registry = Registry::builtin();
    for name in ["first", "late"] {
        registry.add(Pass::function(name, |_| Preserved::ALL));
    }
    for name in ["early", "last", "zero"] {
        registry.add(Pass::module(name, |_| Preserved::ALL));
    }
    registry.add(Pass::each_loop("looped", |_| Preserved::ALL));
    let points = [
        (ExtensionPoint::OptimizerLast, "last"),
        (ExtensionPoint::EnabledOnO0, "zero"),
        (ExtensionPoint::ScalarOptimizerLate, "late"),
        (ExtensionPoint::LoopOptimizerEnd, "looped"),
        (ExtensionPoint::ModuleOptimizerEarly, "early"),
        (ExtensionPoint::EarlyAsPossible, "first"),
    ];
    let builder = points
        .iter()
        .fold(PipelineBuilder::new(&registry), |all, &(point, pass)| all.extend(point, pass).unwrap());
    assert_eq!(names(&builder, OptLevel::O0), ["first", "always-inline", "zero"]);
    let all = names(&builder, OptLevel::O2);
    let landmarks =
        ["first", "sroa", "early", "inline", "indvars", "looped", "dse", "late", "constmerge", "last"];
    assert!(landmarks.map(|name| all.iter().position(|it| *it == name).unwrap()).is_sorted());
    assert!(!all.contains(&"zero"));
    for wrong in ["early", "dce),function(dce", "unknown"] {
        assert!(builder.clone().extend(ExtensionPoint::EarlyAsPossible, wrong).is_err(), "{wrong}");
    }
    assert!(
        builder.extend(ExtensionPoint::OptimizerLast, "default<O2>").unwrap().build(OptLevel::O2).is_ok()
    );
}

#[test]
fn inlining_follows_the_level_the_threshold_and_the_attributes() {
    use OptLevel::*;
    let registry = Registry::builtin();
    for (level, inliner, callee, caller, is_inlined) in [
        (O2, None, "", "", true),
        (O2, Some(Inliner::Threshold(5)), "", "", false),
        (O2, Some(Inliner::Mandatory), "", "", false),
        (O2, Some(Inliner::Mandatory), "alwaysinline", "", true),
        (O0, Some(Inliner::Threshold(1000)), "", "", false),
        (O0, None, "alwaysinline", "", true),
        (Oz, None, "", "", false),
        (O3, None, "noinline", "", false),
        (O3, None, "", "optsize", true),
        (O3, None, "", "minsize", false),
        (O3, None, "", "noinline optnone", false),
    ] {
        let builder = inliner.into_iter().fold(PipelineBuilder::new(&registry), PipelineBuilder::inliner);
        let text = optimized(&builder, level, &CALL.replace("CALLEE", callee).replace("CALLER", caller));
        assert_eq!(!text.contains("call i32"), is_inlined, "{level} {inliner:?} `{callee}` `{caller}`");
    }
}

#[test]
fn loops_grow_only_where_size_does_not_matter() {
    for (attributes, grows) in [("", true), ("optsize", false), ("minsize", false)] {
        let mut module = parse(&SUM.replace("ATTRIBUTES", attributes));
        let before = module.inst_count();
        optimize(&mut module, "default<O3>");
        assert_eq!(module.inst_count() > before, grows, "`{attributes}`");
    }
}

#[test]
fn the_cost_model_decides_the_vectors() {
    let registry = Registry::builtin();
    let text = SUM.replace("ATTRIBUTES", "");
    let builder = PipelineBuilder::new(&registry);
    let mut scalar = CostModel::AARCH64;
    scalar.vector_bits = 0;
    assert!(optimized(&builder, OptLevel::O2, &text).contains("load <8 x i32>"));
    assert!(
        optimized(&builder, OptLevel::O2, &format!("target triple = \"armv7a-linux-gnueabihf\"{text}"))
            .contains("load <4 x i32>")
    );
    assert!(!optimized(&builder.costs(scalar), OptLevel::O2, &text).contains(" x i32>"));
}

#[test]
fn only_known_library_calls_are_computed() {
    let registry = Registry::builtin();
    let all = Library::default;
    for (library, function, call, is_computed) in [
        (all(), "", "", true),
        (all().without("strcmp"), "\"no-builtin-memcpy\"", "", true),
        (Library::none(), "", "", false),
        (all().without("strlen"), "", "", false),
        (all(), "\"no-builtins\"", "", false),
        (all(), "\"no-builtin-strlen\"", "", false),
        (all(), "", "nobuiltin", false),
    ] {
        let text = format!(
            "@s = constant [3 x i8] c\"hi\\00\"
             declare i64 @strlen(ptr)
             define i64 @f() {function} {{
               %n = call i64 @strlen(ptr @s) {call}
               ret i64 %n
             }}"
        );
        let result = optimized(&PipelineBuilder::new(&registry).library(library), OptLevel::O1, &text);
        assert_eq!(result.contains("ret i64 2"), is_computed, "{result}");
    }
}
