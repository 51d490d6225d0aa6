//! `tsan`.

use super::{FRONT_END, link_quickly};
use crate::Desk;

/// The functions of `races.cpp`.
const RACES: [&str; 8] =
    ["write_write", "read_write", "unaligned", "copy", "stack", "destroyed", "after_throw", "relaxed"];
const CLEAN: [&str; 5] = ["released", "locked", "neighbours", "atomics", "unchecked"];

/// What a run prints: of a report, the kind, the accesses, and the depth of each stack.
fn summary(desk: &Desk, program: &str, function: &str) -> Vec<String> {
    let ran = desk.run(&format!("TSAN_OPTIONS=symbolize=0:atexit_sleep_ms=0 {program} {function}"));
    let essence = |line: &str| {
        let line = line.trim();
        let end =
            if line.starts_with('#') { line.find(' ') } else { line.find(" (pid").or(line.find(" at 0x")) };
        Some(line[..end?].to_owned())
    };
    ran.stderr.lines().filter_map(essence).chain([ran.stdout]).collect()
}

#[test]
fn llvms_runtime_reports_what_it_does_for_clang() {
    let desk = Desk::new().with("races.cpp", include_str!("../data/races.cpp"));
    desk.run(&format!("{FRONT_END} -fsanitize=thread races.cpp -o races.ll")).exits(0);
    desk.run("clang++-22 -fuse-ld=lld -O1 -fsanitize=thread races.cpp -o theirs").exits(0);
    desk.run("irhound opt -O2 -fsanitize=thread races.ll -o out.bc").exits(0);
    link_quickly(&desk, "out.bc", "-fsanitize=thread");
    for function in RACES.into_iter().chain(CLEAN) {
        let report = summary(&desk, "./program", function);
        assert_eq!(
            report[0].contains("ThreadSanitizer: data race"),
            RACES.contains(&function),
            "{function}: {report:?}"
        );
        assert_eq!(report, summary(&desk, "./theirs", function), "{function}");
    }
}

/// The program reads the variable only under a condition, which may be what keeps it from racing.
#[test]
fn the_optimizer_adds_no_read_that_could_be_reported() {
    let text = "@shared = global i32 0
        define i32 @f(i1 %mine, i32 %n) MARK {
        entry: br label %loop
        loop:  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
               br i1 %mine, label %read, label %latch
        read:  %x = load i32, ptr @shared
               br label %latch
        latch: %step = phi i32 [ %x, %read ], [ 1, %loop ]
               %next = add i32 %i, %step
               %more = icmp ult i32 %next, %n
               br i1 %more, label %loop, label %end
        end:   ret i32 %next }";
    for (mark, is_hoisted) in [("", true), ("sanitize_thread", false)] {
        let desk = Desk::new().with("a.ll", &text.replace("MARK", mark));
        let output = desk.run("irhound opt -passes=licm -S a.ll").exits(0).stdout;
        assert_eq!(output.find("load") < output.find("loop:"), is_hoisted, "{output}");
    }
}
