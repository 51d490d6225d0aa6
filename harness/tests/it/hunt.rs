use serde_json::Value;

use crate::Desk;

fn hunt(options: &str) -> Value {
    Desk::new().run(&format!("irhound hunt --seed 5 --json {options}")).exits(0).json()
}

fn number(summary: &Value, field: &str) -> u64 {
    summary[field].as_u64().unwrap()
}

#[test]
fn the_built_in_compiler_survives_and_few_cases_are_wasted() {
    let summary = hunt("--cases 3000");
    assert_eq!(number(&summary, "cases"), 3000);
    for kind in ["snippet", "program", "wild"] {
        let counts = &summary["kinds"][kind];
        assert!(number(counts, "undecided") * 20 < number(counts, "cases"), "{kind}: {counts}");
    }
}

#[test]
fn jobs_and_shards_divide_the_same_generated_cases() {
    let runs = ["--jobs 1", "--jobs 3", "--shard 0/2", "--shard 1/2"]
        .map(|options| hunt(&format!("--cases 750 --kind snippet --target none {options}")));
    assert_eq!((&runs[0]["kinds"], &runs[0]["passes"]), (&runs[1]["kinds"], &runs[1]["passes"]));
    for field in ["cases", "instructions", "undecided"] {
        assert_eq!(number(&runs[0], field), number(&runs[2], field) + number(&runs[3], field));
    }
}

#[test]
fn a_pass_that_never_acts_earns_a_warning() {
    let summary = hunt("--cases 20 --kind snippet --size 2 --passes always-inline --target none");
    assert!(summary["warnings"][0].as_str().unwrap().contains("always-inline never changed anything"));
}

#[test]
fn seeds_are_taken_as_they_are_and_the_rest_is_counted() {
    let test = "; RUN: opt -passes=instcombine -S < %s | FileCheck %s
        define i8 @first(i8 %x) {\n; CHECK-LABEL: @first(\n%y = add i8 %x, 3\nret i8 %y\n}
        define void @second() {\ncall void asm \"nop\", \"\"()\nret void\n}";
    let desk = Desk::new().with("test.ll", test).with("old.ll", "declare void @g(i8*)");
    let summary = desk
        .run("irhound hunt --kind mutant --seeds . --cases 100 --seed 1 --target none --json")
        .exits(0)
        .json();
    assert_eq!((&summary["kinds"]["mutant"]["cases"], &summary["seeds"]["used"]), (&100.into(), &1.into()));
    assert_eq!(summary["seeds"]["skipped"].as_object().unwrap().len(), 2, "{summary}");
    desk.run("irhound hunt --kind mutant").complains("--seeds");
    desk.run("mkdir empty && irhound hunt --seeds empty").complains("no function that can be used");
}

#[test]
fn templates_reach_the_compiler_and_bad_ones_are_refused() {
    let template = "define $T @own($T %x) {\n%r = call $T @marker($T %x)\nret $T %r\n}\n";
    let campaign = "[[hunt]]\nname = 'own'\ntemplates = 'bad.ll'\ncases = 1\n";
    let desk = Desk::new()
        .with("good.ll", &format!("let T = i32\ndeclare $T @marker($T)\n{template}"))
        .with("bad.ll", template)
        .with("night.toml", campaign)
        .with_opt("tee -a seen");
    desk.run(
        "irhound hunt --opt ./my-opt --passes dce --kind snippet --templates good.ll --cases 30 --seed 1",
    )
    .exits(0);
    assert!(desk.read("seen").contains("@marker("));
    desk.run("irhound hunt --templates bad.ll").complains("bad.ll:2: `@marker` is not defined");
    desk.run("irhound campaign night.toml").complains("bad.ll:2:");
    desk.run("irhound stress --templates good.ll").complains("--kind program");
    desk.run("mkdir empty && irhound hunt --templates empty").complains("no .ll file");
}

#[test]
fn mutants_of_a_forced_tail_call_stay_valid() {
    let seed = "define internal i8 @g(i8 %x) {\nret i8 %x\n}
        define i8 @f(i8 %x) {\n%y = add i8 %x, 3\n%z = musttail call i8 @g(i8 %y)\nret i8 %z\n}";
    let hunt = "irhound hunt --kind mutant --seeds . --cases 300 --seed 1 --json";
    assert_eq!(Desk::new().with("seed.ll", seed).run(hunt).exits(0).json()["not_compiled"], 0);
}

#[test]
fn bad_options_stop_the_hunt() {
    let desk = Desk::new();
    desk.run("irhound hunt --time soon").complains("a time such as");
    desk.run("irhound hunt --shard 2/2 --seed 1").complains("below N");
    desk.run("irhound hunt --passes nonsense").complains("nonsense");
    desk.run("mkdir -p findings/x && echo '{\"format\": 99}' > findings/x/finding.json && irhound hunt")
        .complains("newer irhound");
}
