//! Hunts that learn from what their cases reach.

use serde_json::Value;

use crate::Desk;

/// One pass takes an `xor` with a constant to do nothing. The other drops an expression that no generator favours.
const PLUGIN: &str = r#"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Plugins/PassPlugin.h"
using namespace llvm;
struct Fold : PassInfoMixin<Fold> {
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &) {
    for (Instruction &I : instructions(F))
      if (I.getOpcode() == Instruction::Xor && isa<ConstantInt>(I.getOperand(1))) I.replaceAllUsesWith(I.getOperand(0));
    return PreservedAnalyses::none();
  }
};
struct Rare : PassInfoMixin<Rare> {
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &) {
    using namespace PatternMatch;
    Value *X, *Y;
    for (Instruction &I : instructions(F))
      if (match(&I, m_Sub(m_URem(m_Shl(m_Value(X), m_Value(Y)), m_Deferred(X)), m_Mul(m_Not(m_Deferred(Y)), m_Deferred(X)))))
        I.replaceAllUsesWith(X);
    return PreservedAnalyses::none();
  }
};
extern "C" PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "drop-xor", "1", [](PassBuilder &builder) {
    builder.registerPipelineParsingCallback([](StringRef name, FunctionPassManager &passes, ArrayRef<PassBuilder::PipelineElement>) {
      return name == "drop-xor" && (passes.addPass(Fold()), true) || name == "rare" && (passes.addPass(Rare()), true);
    });
  }};
}
"#;

const MASKING: &str = "define i8 @f(i8 %x, i8 %y) {
  %high = shl i8 %y, 4
  %both = or i8 %x, %high
  %low = and i8 %both, 15
  ret i8 %low
}";

fn number(value: &Value) -> u64 {
    value.as_u64().unwrap_or_else(|| panic!("{value} is no number"))
}

fn files_in(desk: &Desk, folder: &str) -> String {
    desk.run(&format!("cd {folder} && find . -name '*.ll' | sort")).exits(0).stdout
}

#[test]
fn a_stock_opt_is_watched_through_a_wrapper_and_jobs_change_nothing() {
    let desk = Desk::new().with("wrapper", "#!/bin/sh\nopt-22 \"$@\" || exit\n");
    // Seeds leave out the built-in corpus, which would have to be replayed before anything counts as new.
    let desk = desk.with("seed.ll", MASKING);
    desk.run("chmod +x wrapper; mkdir seeds; mv seed.ll seeds").exits(0);
    let hunt =
        "irhound hunt --opt ./wrapper --passes bdce --kind mutant --seeds seeds --cases 1500 --seed 2 --json";
    let runs =
        [1, 3].map(|jobs| desk.run(&format!("{hunt} --jobs {jobs} --corpus c{jobs} --out o{jobs}")).json());
    let reach = &runs[0]["reach"];
    assert_eq!(reach["unit"], "blocks", "{reach}");
    let objects = reach["objects"].as_array().unwrap();
    let library = objects.iter().find(|it| it["path"].as_str().unwrap().contains("libLLVM")).unwrap();
    assert!(number(&library["reached"]) > 10_000, "{library}");
    assert!(number(&reach["corpus"]["found"]) > 0);
    assert_eq!((&runs[0]["kinds"], &reach["reached"]), (&runs[1]["kinds"], &runs[1]["reach"]["reached"]));
    assert_eq!(files_in(&desk, "c1"), files_in(&desk, "c3"));

    desk.run("irhound report o1 --out page");
    assert!(desk.read("page/report.html").contains("blocks reached over time"));
}

#[test]
fn a_plugins_pass_is_found_hunted_and_measured() {
    let desk = Desk::new().with("plugin.cpp", PLUGIN);
    desk.run("clang++-22 -w -shared -fPIC $(llvm-config-22 --cxxflags) plugin.cpp -o plugin.so").exits(0);
    let desk = desk.with("wrapper", "#!/bin/sh\nexec opt-22 -load-pass-plugin=./plugin.so \"$@\"\n");
    desk.run("chmod +x wrapper").exits(0);
    let hunt = "irhound hunt --opt ./wrapper --cases 2000 --seed 1 --jobs 1 --json";
    let summary = desk.run(hunt).exits(1).json();
    assert!(summary["findings"].as_array().unwrap().iter().any(|it| it["blame"] == "drop-xor"), "{summary}");

    let hunt = &hunt.replace("./wrapper", "'opt-22 -load-pass-plugin=./plugin.so'");
    let text = desk
        .run(&hunt.replace("--json", "--passes drop-xor --max-findings 1 --out other -v"))
        .exits(1)
        .stdout;
    assert!(text.contains(" in plugin.so ("), "{text}");

    // Seeds leave out the built-in corpus, so the pattern can only be built step by step.
    let desk = desk.with("seed.ll", "define i8 @f(i8 %x, i8 %y) {\n  %r = sub i8 %x, %y\n  ret i8 %r\n}");
    let rare = "--passes rare --kind mutant --seeds seed.ll --cases 60000 --max-findings 1 --out rare";
    let summary = desk.run(&hunt.replace("--cases 2000", rare)).exits(1).json();
    assert_eq!(summary["findings"][0]["verdict"], "miscompile", "{summary}");
}

#[test]
fn a_compiler_that_cant_be_watched_is_said_to_be_and_its_rewrites_guide() {
    let desk = Desk::new().with_opt("env -i PATH=\"$PATH\" opt-22 -S -passes=instsimplify");
    let ran =
        desk.run("irhound hunt --opt ./my-opt --passes dce --cases 500 --seed 1 --corpus kept").exits(0);
    assert!(ran.stdout.contains("blocks can't be watched"), "{}", ran.stdout);
    assert!(files_in(&desk, "kept").starts_with("./rewrites/"));
}

#[test]
fn a_corpus_is_replayed_and_pruned_but_a_users_files_stay() {
    let fold = |constant| {
        format!(
            "; passes: function(instsimplify)\n; entry: f\ndefine i8 @f(i8 %x) {{\n%y = and i8 %x, {constant}\nret i8 %y\n}}\n"
        )
    };
    let desk = Desk::new().with("mine.ll", &fold(-1)).with("twin.ll", &fold(0)).with("broken.ll", "define");
    let hunt = "irhound hunt --kind mutant --seeds seeds --target none --json";
    desk.run("mkdir seeds kept; cp mine.ll twin.ll seeds; cp *.ll kept").exits(0);

    let first = desk.run(&format!("{hunt} --cases 3000 --seed 1 --corpus kept")).exits(0).json();
    assert_eq!(first["reach"]["corpus"]["replayed"], 2);
    assert!(first["warnings"][0].as_str().unwrap().contains("broken.ll is left out"), "{first}");
    assert!(number(&first["reach"]["corpus"]["found"]) > 5, "{first}");

    // Another machine finds much the same, and its files are copied in.
    desk.run(&format!("{hunt} --cases 3000 --seed 2 --corpus other && cp -r other/. kept")).exits(0);
    let merged = desk.run(&format!("{hunt} --cases 9000 --seed 3 --corpus kept")).exits(0).json();
    let corpus = &merged["reach"]["corpus"];
    assert!(corpus["replayed"] == corpus["started"] && number(&corpus["pruned"]) > 0, "{corpus}");
    assert_eq!(desk.read("kept/twin.ll"), fold(0));
}

#[test]
fn a_built_in_case_in_the_folder_is_replayed_once() {
    let desk = Desk::new();
    let hunt = "irhound hunt --target none --cases 400 --seed 1 --corpus kept --json";
    let first = desk.run(hunt).exits(0).json();
    assert!(!files_in(&desk, "kept").is_empty());
    let second = desk.run(hunt).exits(0).json();
    let [first, second] = [first, second].map(|summary| summary["reach"]["corpus"].clone());
    assert_eq!(number(&second["started"]), number(&first["started"]) + number(&first["found"]));
}

#[test]
fn a_corpus_needs_a_guided_hunt() {
    Desk::new().run("irhound hunt --corpus kept --kind snippet").complains("--corpus doesn't go with");
}

#[test]
fn libraries_of_other_versions_and_linkers_are_watched_too() {
    let desk = Desk::new();
    for version in [14, 19] {
        let hunt = format!("irhound hunt --opt opt-{version} --passes bdce --cases 1 --jobs 1 --json");
        let reach = &desk.run(&hunt).json()["reach"];
        assert_eq!(reach["unit"], "blocks", "{reach}");
    }
}

#[test]
fn a_watched_command_is_loaded_once_and_forked_for_each_run() {
    let hunt = "irhound hunt -v --opt opt-22 --passes bdce --cases 600 --seed 1 --jobs 1 2>log";
    let desk = Desk::new();
    desk.run(hunt);
    let log = desk.read("log");
    let (_, steps) = log.split_once("step 0:").unwrap_or_else(|| panic!("{log}"));
    assert!(steps.matches("forking with").count() >= 3, "{log}");
    assert!(steps.matches("running opt-22").count() < steps.matches("forking with").count(), "{log}");
}
