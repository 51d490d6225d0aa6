//! `msan`.

use super::{FRONT_END, link_quickly};
use crate::Desk;

/// The functions of `uninitialized.c` that have a bug.
const BUGS: [&str; 14] = [
    "stack",
    "heap",
    "bits",
    "copied",
    "by_value",
    "argument",
    "address",
    "divisor",
    "lanes",
    "floating",
    "library",
    "variadic",
    "variadic_float",
    "variadic_stack",
];

fn desk(flags: &str) -> Desk {
    let desk = Desk::new().with("bugs.c", include_str!("../data/uninitialized.c"));
    desk.run(&format!("{FRONT_END} -fsanitize=memory -fno-discard-value-names {flags} bugs.c -o bugs.ll"))
        .exits(0);
    desk
}

/// What a run prints, without addresses and stacks.
fn summary(desk: &Desk, program: &str, bug: &str) -> Vec<String> {
    let ran = desk.run(&format!("MSAN_OPTIONS=symbolize=0 {program} {bug}"));
    let told = ran
        .stderr
        .lines()
        .filter_map(|line| Some(&line[line.find("WARNING").or(line.find("was created"))?..]));
    told.chain(ran.stdout.lines()).map(str::to_owned).collect()
}

#[test]
fn llvms_runtime_reports_what_it_does_for_clang() {
    for (front_end, ours) in [
        ("", "-O2"),
        (
            "-fsanitize-memory-track-origins=2 -fno-sanitize-memory-param-retval",
            "-O0 -msan-track-origins=2 -msan-eager-checks=0",
        ),
    ] {
        let desk = desk(front_end);
        desk.run(&format!(
            "clang-22 -fuse-ld=lld -fsanitize=memory -fno-discard-value-names {front_end} bugs.c -o theirs"
        ))
        .exits(0);
        desk.run(&format!("irhound opt -fsanitize=memory {ours} bugs.ll -o out.bc")).exits(0);
        link_quickly(&desk, "out.bc", "-fsanitize=memory");
        for clean in ["", "masked"] {
            assert_eq!(summary(&desk, "./program", clean), ["done"], "{ours}");
        }
        for bug in BUGS {
            let report = summary(&desk, "./program", bug);
            assert!(report[0].contains("use-of-uninitialized-value"), "{bug} with {ours}: {report:?}");
            assert_eq!(report, summary(&desk, "./theirs", bug), "{bug} with {ours}");
        }
    }
}

#[test]
fn x86_intrinsics_keep_lanes_apart() {
    let desk = Desk::new().with("sse.c", include_str!("../data/sse.c"));
    desk.run(&format!("{FRONT_END} -fsanitize=memory -msse3 sse.c -o sse.ll")).exits(0);
    desk.run("irhound opt -O2 -fsanitize=memory sse.ll -o out.bc").exits(0);
    link_quickly(&desk, "out.bc", "-fsanitize=memory");
    assert_eq!(summary(&desk, "./program", ""), ["done"]);
    assert!(summary(&desk, "./program", "bug")[0].contains("use-of-uninitialized-value"));
}

#[test]
fn a_program_that_recovers_goes_on_after_each_report() {
    let desk = desk("");
    desk.run("irhound opt -O2 -fsanitize=memory -msan-keep-going -msan-track-origins=2 bugs.ll -o out.bc")
        .exits(0);
    link_quickly(&desk, "out.bc", "-fsanitize=memory");
    let ran = desk.run("MSAN_OPTIONS=symbolize=0 ./program copied");
    assert_eq!(ran.stdout, "done\n");
    for words in ["use-of-uninitialized-value", "was stored to memory", "an allocation of 'from'"] {
        assert!(ran.stderr.contains(words), "{}", ran.stderr);
    }
}

/// With LLVM's own pass, this shows that the model has the real runtime's interface and layout.
#[test]
fn the_interpreter_reports_for_both_passes_on_both_machines() {
    let source = "#include <stdarg.h>
        __attribute__((noinline)) static long last(int count, ...) {
          va_list list; va_start(list, count); long value = 0;
          while (count--) value = va_arg(list, long);
          va_end(list); return value;
        }
        int pick(int count) { volatile long unset[3]; return last(count, 1L, unset[1], 3L, 4L, 5L, 6L, 7L, 8L, unset[2], 9L) > 2 ? last(1, 7L) : 0; }";
    let desk = Desk::new().with("a.c", source);
    for machine in ["x86_64", "aarch64"] {
        let flags = "-fsanitize=memory -fno-sanitize-memory-param-retval -Xclang -no-enable-noundef-analysis";
        desk.run(&format!("{FRONT_END} --target={machine}-linux-gnu {flags} a.c -o a.ll")).exits(0);
        for opt in ["irhound opt", "opt-22"] {
            // LLVM 22 saves the arguments' shadows in a slot that is aligned to 8, and then claims 16 of it.
            let realign = r"sed -E 's/(alloca i8, i64 %[0-9]+, align) 8/\1 16/'";
            desk.run(&format!("{opt} -S -passes='msan<track-origins=1>' a.ll | {realign} > out.ll")).exits(0);
            for count in [1, 2, 3, 8, 9, 10] {
                let ran = desk.run(&format!("irhound run out.ll --entry pick --input 'i32 {count}'"));
                // LLVM passes no origins with variadic arguments on AArch64.
                let has_origin = (opt, machine) != ("opt-22", "aarch64");
                let origin = if has_origin { " from a stack variable of size 24" } else { "" };
                let is_reported =
                    ran.stderr.contains(&format!("reports a use of an uninitialized value{origin}"));
                assert_eq!(
                    is_reported,
                    count == 2 || count == 9,
                    "{opt} for {machine}, {count}: {}",
                    ran.stderr
                );
                assert!(is_reported || ran.stderr.is_empty(), "{opt} for {machine}, {count}: {}", ran.stderr);
            }
        }
    }
}
