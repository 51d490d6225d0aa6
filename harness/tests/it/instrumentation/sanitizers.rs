//! What `msan`, `tsan`, `dfsan` and `esan` have in common: flags, exercises, and programs that keep their output.

use super::{FRONT_END, link_quickly};
use crate::Desk;

const PASSES: [&str; 4] = ["msan", "tsan", "dfsan", "esan"];

#[test]
fn short_hunts_find_nothing() {
    for exercise in PASSES {
        let line = format!("irhound hunt --exercise {exercise} --cases 100 --seed 1 --jobs 1 --json");
        let summary = Desk::new().run(&line).exits(0).json();
        assert!(summary["undecided"].as_u64().unwrap() < 20, "{summary}");
    }
}

/// LLVM 22 takes a write of one byte to stand in for a read of eight at the same address.
#[test]
fn an_external_optimizer_is_audited() {
    let case = |stored: &str| {
        format!(
            "target triple = \"x86_64-unknown-linux-gnu\"
             @shared = global i64 0
             define i64 @f() sanitize_thread {{
               %old = load i64, ptr @shared\n store {stored} 1, ptr @shared\n ret i64 %old }}"
        )
    };
    let desk = Desk::new().with("whole.ll", &case("i64")).with("part.ll", &case("i8"));
    let llvm = "--opt opt-22 --passes 'tsan-module,function(tsan)'";
    desk.run(&format!("irhound check whole.ll {llvm}")).exits(0);
    let verdict = desk.run(&format!("irhound check part.ll {llvm} --json")).exits(1).json();
    assert_eq!(verdict["expected"], "the runtime is told of this read");
    desk.run("irhound check whole.ll --opt opt-22 --passes dfsan").exits(0);
    desk.run("irhound check part.ll --exercise tsan --passes tsan").exits(0);

    let summary =
        desk.run("irhound hunt --exercise dfsan --opt opt-22 --cases 8 --seed 1 --jobs 1 --json").json();
    assert!(summary["cases"] == 8 && summary["undecided"].as_u64().unwrap() < 4, "{summary}");
}

/// The source has undefined behaviour, so only a report makes the verdict `ok`.
#[test]
fn a_report_is_demanded_only_where_the_shadow_is_exact() {
    for (computation, status) in [("and i8 %x, 4", 0), ("add i8 %x, 1", 0), ("udiv i8 %x, 3", 3)] {
        let text = format!(
            "define void @f() sanitize_memory {{
               %slot = alloca i8\n %x = load i8, ptr %slot\n %y = {computation}
               switch i8 %y, label %end []\n end: ret void }}"
        );
        let desk = Desk::new().with("a.ll", &text);
        desk.run("irhound check a.ll --exercise msan --passes msan").exits(status);
        desk.run("irhound check a.ll --exercise msan --passes 'msan<no-poison-stack>'").exits(3);
    }
}

#[test]
fn flags_set_up_the_passes_and_refuse_what_cannot_work() {
    let function = "define i8 @f(ptr %p) {\n%x = load i8, ptr %p\nret i8 %x }";
    let desk = Desk::new().with("a.ll", function);
    for (flags, pass) in [
        (
            "-fsanitize=memory -msan-keep-going -msan-track-origins=2",
            "msan<eager-checks;track-origins=2;recover>",
        ),
        ("-fsanitize=thread -tsan-instrument-atomics=0", "tsan<no-instrument-atomics>"),
        ("-fsanitize=dataflow -dfsan-event-callbacks", "dfsan<event-callbacks>"),
        ("-fsanitize=efficiency-working-set", "esan<working-set>"),
    ] {
        for level in ["-O0", "-O2"] {
            let pipeline =
                desk.run(&format!("irhound opt {level} {flags} -print-pipeline-passes")).exits(0).stdout;
            assert!(pipeline.ends_with(&format!(",{pass}\n")), "{pipeline}");
        }
        desk.run(&format!("irhound opt -O2 -mtriple=x86_64-linux-gnu {flags} a.ll -o once.bc")).exits(0);
        desk.run(&format!("irhound opt -O2 {flags} -S once.bc")).complains("already");
    }
    desk.run("irhound opt -O2 -fsanitize=memory,thread").complains("memory or thread, not both");
    desk.run("irhound opt -O2 -fsanitize=memory -mtriple=armv7-linux-gnueabihf a.ll")
        .complains("x86-64 or AArch64");
    desk.run("irhound opt -passes='msan<track-origins=3>' a.ll").complains("levels 0 to 2");
    desk.run("irhound hunt --exercise msan --target armv7").complains("x86-64 or aarch64");
    desk.run("irhound hunt --exercise tsan --llc llc-22").complains("can't go with --llc");
}

/// `IRHOUND_CSMITH_PROGRAMS` says how many to try.
#[test]
fn csmith_programs_keep_their_output() {
    let wanted = std::env::var("IRHOUND_CSMITH_PROGRAMS").map_or(1, |count| count.parse().unwrap());
    let desk = Desk::new().with("esan.c", include_str!("../../../../compiler/runtime/esan.c"));
    desk.run("clang-22 -O1 -c esan.c").exits(0);
    let abi_list = "-dfsan-abilist=$(clang-22 -print-resource-dir)/share/dfsan_abilist.txt";
    // Some programs run for hours.
    let expected = (2..).filter_map(|seed| {
        desk.run(&format!(
            "csmith --seed {seed} --no-argc -o a.c && clang-22 -w -I/usr/include/csmith a.c -o plain"
        ))
        .exits(0);
        let ran = desk.run("ulimit -t 1; ./plain");
        (ran.status == 0).then_some((seed, ran.stdout))
    });
    for (seed, output) in expected.take(wanted) {
        // The flags for clang, those for the optimizer, and what else is linked in.
        for (clang, ours, runtime) in [
            ("-fsanitize=memory", "-fsanitize=memory -msan-track-origins=2", ""),
            ("-fsanitize=thread", "-fsanitize=thread", ""),
            ("-fsanitize=dataflow", &format!("-fsanitize=dataflow {abi_list}"), ""),
            ("", "-fsanitize=efficiency-cache-frag", "esan.o"),
            ("", "-fsanitize=efficiency-working-set", "esan.o"),
        ] {
            desk.run(&format!("{FRONT_END} -w -I/usr/include/csmith {clang} a.c -o a.ll")).exits(0);
            desk.run(&format!("irhound opt -O2 {ours} a.ll -o out.bc")).exits(0);
            link_quickly(&desk, "out.bc", &format!("{clang} {runtime}"));
            let ran = desk.run("./program");
            assert_eq!((ran.status, &ran.stdout), (0, &output), "seed {seed} with {ours}: {}", ran.stderr);
        }
    }
}
