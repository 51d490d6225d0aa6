//! Folders of LLVM's lit tests.

use crate::{Desk, XOR_BUG};

const TEST: &str = "; RUN: opt < %s -passes=dce -S | FileCheck %s
; RUN: touch was-run && opt < %s -passes=gvn -S
define i8 @first(i8 %x) { %r = xor i8 %x, 5
  ret i8 %r }
define i8 @unknown(i8 %x) { %r = call i8 asm \"inc $0\", \"=r,0\"(i8 %x)
  ret i8 %r }
define i8 @fine(i8 %x) { ret i8 %x }
define i8 @second(i8 %x) { %r = xor i8 %x, 9
  ret i8 %r }
";

#[test]
fn every_function_gets_its_own_verdict_and_no_line_is_run() {
    let desk =
        Desk::new().with_opt(XOR_BUG).with("a.ll", TEST).with("broken.ll", "; RUN: opt -p dce %s\ndefine");
    let ran = desk.run("irhound check . --opt ./my-opt --junit out.xml --json").exits(1);
    let json = ran.json();
    assert_eq!(json["counts"], serde_json::json!({ "ok": 1, "undecided": 1, "findings": 2, "unchecked": 2 }));
    assert_eq!(json["runs"][0]["recipe"]["passes"], "dce");
    assert!(ran.stdout.contains("a.ll:2: it runs `touch`"), "{}", ran.stdout);
    assert!(!desk.path("was-run").exists());
    assert_eq!(desk.run("xmllint --xpath 'count(//failure)' out.xml").exits(0).stdout.trim(), "2");
}

#[test]
fn seeds_take_their_recipes_from_run_lines() {
    let desk = Desk::new().with_opt("echo \"$@\" >> log; cat").with("a.ll", TEST);
    let ran = desk.run("irhound hunt -v --opt ./my-opt --seeds . --kind mutant --cases 2000 --seed 1");
    assert!(ran.stderr.contains("@unknown"), "{}", ran.stderr);
    assert!(desk.read("log").contains("-passes=dce"));
}

#[test]
fn a_function_that_nothing_calls_gets_a_verdict() {
    let test = "; RUN: opt -p dce %s\ndefine internal i8 @f(i8 %x) { %r = xor i8 %x, 5\n  ret i8 %r }\ndefine void @g() { ret void }\n";
    let desk = Desk::new().with_opt(XOR_BUG).with("a.ll", test);
    desk.run("irhound check a.ll --opt ./my-opt").exits(1);
    assert_eq!(
        desk.run("irhound check a.ll --opt opt-22 --json").exits(0).json()["functions"][0]["name"],
        "f"
    );
}

#[test]
fn a_short_hunt_begins_with_its_seeds() {
    let desk = Desk::new().with("a.ll", TEST);
    for seed in 1..4 {
        let line = format!("irhound hunt --opt opt-22 --seeds . --cases 50 --seed {seed} --json");
        assert_ne!(desk.run(&line).json()["kinds"]["mutant"]["cases"].as_u64().unwrap_or(0), 0);
    }
}
