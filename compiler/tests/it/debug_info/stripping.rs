//! The passes that strip, against LLVM's.

use super::{compile_source, through};
use crate::{optimize, parse};

const SOURCE: &str = "
static int unused = 3, hits;
__attribute__((used)) static int pinned;
int shown;
static int count(int n) { int cells[2] = {n}; for (;;) if (++cells[0] > n) break; return ++hits + unused; }
int f(int n) { while (n--) shown += count(n); return shown; }";

/// Compares the results as LLVM prints them.
fn assert_as_llvm(text: &str, ours: &str, theirs: &str) -> String {
    let mut module = parse(text);
    optimize(&mut module, ours);
    let stripped = through("opt-22 -S < input", &module.to_string());
    assert_eq!(stripped, through(&format!("opt-22 -S {theirs} < input | opt-22 -S"), text));
    stripped
}

#[test]
fn strip_and_strip_debug_leave_what_llvm_leaves() {
    let source = compile_source(SOURCE, "-g -fno-discard-value-names").to_string();
    let tracked = through("opt-22 -S -passes=declare-to-assign < input", &source);
    assert!(tracked.contains("!DIAssignID") && tracked.contains("!llvm.loop"));
    let plain = assert_as_llvm(&tracked, "strip-debug", "-strip-debug");
    assert!(!plain.contains("!DI") && plain.contains("@hits") && plain.contains("%cells"));
    let bare = assert_as_llvm(&tracked, "strip", "-passes=strip");
    assert!(bare.contains("@pinned") && !bare.contains("@hits") && !bare.contains("%cells"));
}

#[test]
fn only_the_descriptions_of_what_is_gone_are_dead() {
    let mut module = compile_source(SOURCE, "-g");
    optimize(&mut module, "globalopt,function(instcombine),globaldce");
    let text = module.to_string();
    assert!(text.contains("\"unused\"") && !text.contains("@unused"));
    let pruned = assert_as_llvm(&text, "strip-dead-debug-info", "-passes=strip-dead-debug-info");
    assert!(!pruned.contains("\"unused\"") && pruned.contains("\"hits\""));

    for id in module.globals().map(|(id, _)| id).collect::<Vec<_>>() {
        module.remove(id);
    }
    optimize(&mut module, "strip-dead-debug-info");
    assert!(!module.to_string().contains("DICompileUnit"));
}
