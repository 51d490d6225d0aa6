//! Instrumented code in the interpreter, with the real runtimes, and beside what LLVM makes.

mod address;
mod coverage;
mod dataflow;
mod efficiency;
mod memory;
mod sanitizers;
mod symbols;
mod thread;

use crate::Desk;

/// Compiles IR for this machine with LLVM's back end, and links it with these flags of clang.
fn link_natively(desk: &Desk, file: &str, flags: &str) {
    desk.run(&format!("llc-22 -relocation-model=pic -filetype=obj {file} -o native.o")).exits(0);
    desk.run(&format!("clang-22 {flags} native.o -o program")).exits(0);
}

/// The same without the back end's optimizations, which are slow on instrumented code, and with the C++ library.
fn link_quickly(desk: &Desk, file: &str, flags: &str) {
    desk.run(&format!("llc-22 -O0 -relocation-model=pic -filetype=obj {file} -o native.o")).exits(0);
    desk.run(&format!("clang++-22 -fuse-ld=lld native.o {flags} -o program")).exits(0);
}

/// C to IR, with none of LLVM's passes run.
const FRONT_END: &str = "clang-22 -O1 -Xclang -disable-llvm-passes -emit-llvm -S";

#[test]
fn short_hunts_find_nothing() {
    for exercise in ["bounds-checking", "asan", "sancov", "rewrite-symbols"] {
        let line = format!("irhound hunt --exercise {exercise} --cases 250 --seed 1 --jobs 1 --json");
        let summary = Desk::new().run(&line).exits(0).json();
        assert!(summary["undecided"].as_u64().unwrap() < 60, "{summary}");
    }
}

/// The source has undefined behaviour, so only a stop at the right access makes the verdict `ok`.
#[test]
fn the_judge_demands_a_stop_for_just_the_kinds_that_a_pass_covers() {
    let beyond = "%p = getelementptr i8, ptr %object, i64 5";
    let heap = "%object = call ptr @malloc(i64 5)";
    let scoped = "%p = alloca i8\n call void @llvm.lifetime.end.p0(ptr %p)";
    // The code that makes %p, and whether `bounds-checking`, `asan` and `asan<kernel>` cover an access there.
    for (code, covers) in [
        (format!("%object = alloca [5 x i8]\n {beyond}"), [true, true, true]),
        (format!("%n = freeze i8 5\n %object = alloca i8, i8 %n\n {beyond}"), [true, true, true]),
        (format!("{heap}\n {beyond}"), [true, true, true]),
        (beyond.replace("%object", "@five"), [true, true, true]),
        (format!("%object = call ptr @same(ptr @five)\n {beyond}"), [false, true, true]),
        ("%p = getelementptr i8, ptr @five, i64 -1".to_owned(), [true, false, false]),
        ("%p = getelementptr i8, ptr @five, i64 900".to_owned(), [true, false, false]),
        ("%p = call ptr @malloc(i64 5)\n call void @free(ptr %p)".to_owned(), [false, true, true]),
        (scoped.to_owned(), [false, true, true]),
        ("%p = call ptr @escape()".to_owned(), [false, true, false]),
    ] {
        let text = format!(
            "@five = global [5 x i8] zeroinitializer
             declare noalias ptr @malloc(i64) nounwind
             declare void @free(ptr)
             define internal ptr @same(ptr %p) {{ ret ptr %p }}
             define internal ptr @escape() sanitize_address {{ %slot = alloca i8\n ret ptr %slot }}
             define void @f() sanitize_address {{ {code}\n store i8 0, ptr %p\n ret void }}"
        );
        let desk = Desk::new().with("a.ll", &text);
        let passes = ["bounds-checking", "asan<use-after-scope>", "asan<kernel;use-after-scope>"];
        for (pass, is_covered) in passes.into_iter().zip(covers) {
            let exercise = pass.split('<').next().unwrap();
            let ran = desk.run(&format!("irhound check a.ll --exercise {exercise} --passes '{pass}'"));
            assert_eq!(ran.status, if is_covered { 0 } else { 3 }, "{pass} on {code}: {}", ran.stdout);
        }
    }
}

#[test]
fn flags_put_passes_at_extension_points() {
    let desk = Desk::new().with("map.yaml", "");
    let pipeline =
        |flags: &str| desk.run(&format!("irhound opt -print-pipeline-passes {flags}")).exits(0).stdout;
    for level in ["-O0", "-O2", "-passes='lto-pre-link<Os>'"] {
        let flags = "-fsanitize=address,local-bounds -sanitizer-coverage-level=2 -rewrite-map-file=map.yaml";
        let text = pipeline(&format!("{level} {flags} -asan-globals=0"));
        assert!(text.ends_with(",sancov-module<level=2>,asan<use-after-scope;no-globals>\n"), "{text}");
        assert_eq!(["bounds-checking", "rewrite-symbols"].map(|pass| text.matches(pass).count()), [1, 1]);
    }
    let named = pipeline("-passes='sancov<no-pc-table>,default<O0>' -sanitizer-coverage-pc-table");
    assert_eq!(named, "sancov<pc-table;no-pc-table>,always-inline\n");
    assert!(!pipeline("-O2 -sanitizer-coverage-trace-compares=false").contains("sancov"));
    desk.run("irhound opt -passes=dce -fsanitize=address").complains("has no place for it");
    desk.run("irhound opt -O2 -fsanitize=address,kernel-address").complains("not both");
    desk.run("irhound opt -O2 -sanitizer-coverage-level=9").complains("9");
}

#[test]
fn nothing_is_instrumented_twice() {
    let desk = Desk::new().with("a.ll", "define i8 @f(ptr %p) {\n%x = load i8, ptr %p\nret i8 %x }");
    desk.run("irhound opt -O2 -mtriple=aarch64-linux-gnu -fsanitize=address a.ll -o a.bc").exits(0);
    desk.run("irhound opt -O2 -fsanitize=address -S a.bc").complains("already");
    let checks = |passes| {
        desk.run(&format!("opt-22 -S -passes={passes} a.bc")).stdout.matches("__asan_report").count()
    };
    assert_eq!(checks("asan"), checks("verify"));
}

#[test]
fn a_runtime_of_ones_own_and_a_fill_of_poison_raise_no_alarm() {
    let own = "@n = global i8 0
        define void @__sanitizer_cov_trace_pc() { store i8 1, ptr @n\n ret void }
        define void @f() { ret void }";
    let fill = "target triple = \"aarch64-unknown-linux-gnu\"
        define void @f(ptr %p, i8 %c) sanitize_address {
          call void @llvm.memset.p0.i64(ptr %p, i8 %c, i64 4, i1 false)\n ret void }";
    let desk = Desk::new().with("own.ll", own).with("fill.ll", fill);
    desk.run("irhound check own.ll --passes 'sancov<trace-pc>'").exits(3);
    let opt = "opt-22 -asan-globals-live-support=0 -asan-use-after-return=never";
    desk.run(&format!("irhound check fill.ll --passes asan --opt '{opt}'")).exits(0);
}

const OVERRUN: &str = "#include <stdio.h>
#include <stdlib.h>
int main(int count, char **words) {
  int small[3] = {0}, *large = calloc(5, sizeof(int)), index = atoi(words[1]);
  int *chosen = count > 2 ? large : small;
  printf(\"%d\\n\", chosen[index] & 0);
}";

#[test]
fn bounds_checks_trap_or_call_the_runtime() {
    let desk = Desk::new().with("a.c", OVERRUN);
    desk.run(&format!("{FRONT_END} a.c -o a.ll")).exits(0);
    desk.run("irhound opt -passes='sroa,bounds-checking' a.ll -o trap.bc").exits(0);
    link_natively(&desk, "trap.bc", "");
    for (arguments, is_fine) in
        [("2", true), ("3", false), ("-1", false), ("4 large", true), ("5 large", false)]
    {
        let ran = desk.run(&format!("./program {arguments}"));
        assert_eq!(
            (ran.status == 0, &*ran.stdout),
            (is_fine, if is_fine { "0\n" } else { "" }),
            "{arguments}"
        );
    }
    for (mode, goes_on) in [("rt", true), ("rt-abort", false)] {
        desk.run(&format!("irhound opt -passes='sroa,bounds-checking<{mode}>' a.ll -o rt.bc")).exits(0);
        link_natively(&desk, "rt.bc", "-fsanitize=undefined");
        let ran = desk.run("UBSAN_OPTIONS=symbolize=0 ./program 3");
        assert!(
            ran.stderr.contains("access out of bounds") && (ran.status == 0) == goes_on,
            "{}",
            ran.stderr
        );
    }
}

#[test]
fn a_front_ends_unmarked_functions_are_left_alone() {
    let text = "target triple = \"aarch64-linux-gnu\"
        define i8 @f(ptr %p) { %r = load i8, ptr %p\n ret i8 %r }
        !llvm.ident = !{!0}
        !0 = !{!\"clang\"}";
    let desk = Desk::new().with("a.ll", text);
    desk.run("irhound opt -O2 -fsanitize=address -S a.ll | grep -q __asan_report").exits(1);
    desk.run("irhound opt -O2 -fsanitize=address -asan-all-functions -S a.ll | grep -q __asan_report")
        .exits(0);
}
