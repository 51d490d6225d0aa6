//! Commands as subjects.

use crate::Desk;

#[test]
fn a_command_that_cannot_work_stops_the_hunt_at_once() {
    let desk = Desk::new().with_opt("echo rubbish");
    desk.run("irhound hunt --opt no-such-program").complains("can't be run");
    desk.run("irhound hunt --opt 'opt-22 -no-such-flag'").complains("Unknown command line argument");
    desk.run("irhound hunt --opt opt-22 --passes no-such-pass").complains("unknown pass name");
    desk.run("irhound hunt --opt ./my-opt").complains("rubbish");
    desk.run("irhound hunt --opt true").complains("writes nothing");
    desk.run("irhound hunt --llc ./my-opt").complains("doesn't write an ELF object");
    assert!(!desk.path("findings").exists());
}

#[test]
fn a_batch_that_crashes_or_hangs_loses_no_other_case() {
    for (breakdown, verdict) in [("kill -SEGV $$", "crash"), ("while :; do :; done", "timeout")] {
        let desk = Desk::new().with_opt(&format!(
            "text=$(cat)\ncase $text in *' urem '*) {breakdown};; esac\nprintf '%s' \"$text\""
        ));
        let hunt = "irhound hunt --opt ./my-opt --passes dce --kind snippet --cases 40 --seed 2 --timeout 300ms --json";
        let summary = desk.run(hunt).exits(1).json();
        assert_eq!((&summary["cases"], &summary["findings"][0]["verdict"]), (&40.into(), &verdict.into()));
        let reduced = desk.read(&format!("{}/reduced.ll", summary["findings"][0]["dir"].as_str().unwrap()));
        assert!(
            reduced.contains("urem") && irhound::ir::parse(&reduced).unwrap().inst_count() == 2,
            "{reduced}"
        );
    }
}

#[test]
fn every_version_reads_its_dialect_and_is_watched() {
    for version in [14, 19, 22] {
        let summary = Desk::new()
            .run(&format!("irhound hunt --opt opt-{version} --passes dce --cases 400 --seed 1 --json"))
            .exits(0)
            .json();
        assert!(!summary["wasted"].to_string().contains("declines"), "{}", summary["wasted"]);
        assert_eq!(summary["reach"]["unit"], "blocks", "{version}: {}", summary["reach"]["no_blocks"]);
    }
}

const BURIED: &str = "; passes: sroa,instcombine,dce
; input: i8 64, i8 64, i32 9
@total = global i32 0
define i1 @f(i8 %a, i8 %b, i32 %n) {
  %square = mul i32 %n, %n
  store i32 %square, ptr @total
  %x = zext i8 %a to i12
  %y = zext i8 %b to i12
  %product = mul i12 %x, %y
  %large = icmp ugt i12 %product, 255
  %odd = trunc i32 %square to i1
  %both = and i1 %large, %odd
  ret i1 %both
}";

#[test]
fn a_bug_of_llvm_14_is_blamed_and_reduced() {
    let desk = Desk::new().with("case.ll", BURIED);
    assert_eq!(desk.run("irhound check case.ll --opt opt-14 --json").exits(1).json()["blame"], "instcombine");
    for how in ["--opt opt-14 --good opt-22", "--test 'irhound check --opt opt-14 --expect miscompile'"] {
        desk.run(&format!("irhound reduce case.ll {how} -o small.ll")).exits(0);
        assert!(
            irhound::ir::parse(desk.read("small.ll")).unwrap().inst_count() <= 5,
            "{}",
            desk.read("small.ll")
        );
        desk.run("irhound check small.ll --opt opt-14").exits(1);
        desk.run("irhound check small.ll --opt opt-22").exits(0);
    }
}

#[test]
fn reduction_drops_callers_and_goes_back_from_a_use_of_poison_to_its_source() {
    let case = "@g = global [4 x i8] zeroinitializer
        define void @clear(i8 %index) {\n %p = getelementptr i8, ptr @g, i8 %index\n store i8 0, ptr %p\n ret void\n}
        define i8 @next(i8 %x, i8 %unused) {\n %y = xor i8 %x, %x\n ret i8 %y\n}
        define void @f() {\n %i = call i8 @next(i8 -1, i8 3)\n call void @clear(i8 %i)\n ret void\n}";
    let desk = Desk::new().with("case.ll", case).with_opt("sed 's/ = xor / = add nuw /'");
    let subject = "--opt ./my-opt --passes dce";
    let kind = |file: &str| {
        desk.run(&format!("irhound check {file} {subject} --json")).exits(1).json()["kind"].clone()
    };
    assert_eq!(kind("case.ll --entry f"), "ub");
    desk.run(&format!("irhound reduce case.ll --entry f {subject} -o small.ll")).exits(0);
    assert_eq!(kind("small.ll"), "poison");
    assert_eq!(
        irhound::ir::parse(desk.read("small.ll")).unwrap().inst_count(),
        2,
        "{}",
        desk.read("small.ll")
    );
}

#[test]
fn a_finding_can_be_reproduced_from_its_folder() {
    let desk = Desk::new().with_opt("sed 's/ = xor / = or /'");
    let hunt =
        "irhound hunt --opt ./my-opt --passes dce --cases 50 --kind snippet --seed 1 --max-findings 1 --json";
    let summary = desk.run(hunt).exits(1).json();
    let folder = summary["findings"][0]["dir"].as_str().unwrap();
    desk.run(&format!("irhound check {folder}/alive2.ll")).exits(1);
    desk.run(&format!("irhound check {folder}/reduced.ll {folder}/output.ll")).exits(1);
    assert!(desk.read(&format!("{folder}/issue.md")).contains(" = xor "));
    let shown = desk.run(&format!("sh {folder}/repro.sh")).exits(0).stdout;
    assert!(shown.contains(" = or ") && !shown.contains(" = xor "), "{shown}");
    assert!(desk.read(&format!("{folder}/repro.sh")).contains("my-opt -passes=dce -S -o - < reduced.ll"));
}

#[test]
fn a_command_that_breaks_down_in_a_hunt_stops_it() {
    let desk = Desk::new().with_opt("[ -e called ] && exec ./rebuilt\ntouch called\ncat");
    desk.run("irhound hunt --opt ./my-opt --passes dce --cases 3 --jobs 1")
        .complains("fails on a trivial module");
    assert_eq!(desk.run("find findings -name finding.json").stdout, "");
}

#[test]
fn irhounds_own_commands_get_only_passes_and_flags_that_they_know() {
    let desk = Desk::new();
    for subject in ["--opt 'irhound opt'", "--opt 'irhound opt -O2'", "--llc 'irhound llc'"] {
        for seed in 1..=4 {
            let hunt = format!("irhound hunt {subject} --kind snippet --cases 5 --seed {seed}");
            let summary = desk.run(&hunt).exits(0).stdout;
            assert!(!summary.contains("declines"), "{summary}");
        }
    }
}

#[test]
fn a_reproducer_brings_the_routines_that_libgcc_lacks() {
    let case = "; llc: -mtriple=thumbv7a-unknown-linux-gnueabihf\n; input: i65 -1
        define i65 @f(i65 %x) {\n%y = call i65 @llvm.fshl.i65(i65 0, i65 %x, i65 %x)\nret i65 %y\n}";
    let desk = Desk::new().with("case.ll", case);
    desk.run("irhound reduce case.ll --llc llc-14 --out out").exits(0);
    desk.run("grep -q __umodti3 out/*/helpers.ll").exits(0);
    assert!(desk.run("sh out/*/repro.sh").exits(0).stdout.starts_with("result = 0x"));
}

#[test]
fn a_reproducer_brings_the_conversions_of_half() {
    let case = "; llc: -mtriple=armv7a-unknown-linux-gnueabihf\n; input: double 1.0
        define half @f(double %x) {\n%y = fptrunc double %x to half\nret half %y\n}";
    let negate = r"s/\(%.*\) = fptrunc double \(%.*\) to/%n = fneg double \2\n\1 = fptrunc double %n to/";
    let desk = Desk::new().with("case.ll", case).with_opt(&format!("sed '{negate}' | llc-22 \"$@\""));
    desk.run("irhound reduce case.ll --llc ./my-opt --out out").exits(0);
    desk.run("grep -q __aeabi_d2h out/*/helpers.ll").exits(0);
    let shown = desk.run("sh out/*/repro.sh").exits(0).stdout;
    assert!(shown.starts_with("result = 0x8000") || shown.starts_with("result = 0xbc00"), "{shown}");
}

#[test]
fn a_reproducer_defines_the_functions_that_no_library_has() {
    let case = "; llc: -mtriple=aarch64-unknown-linux-gnu\n; input: i32 5, i32 3
        declare void @sink(i32)
        define void @f(i32 %x, i32 %y) {\n%z = xor i32 %x, %y\ncall void @sink(i32 %z)\nret void\n}";
    let break_calls = r"s/\(call void @sink(i32\) [^)]*/\1 7/";
    let desk = Desk::new().with("case.ll", case).with_opt(&format!("sed '{break_calls}' | llc-22 \"$@\""));
    desk.run("irhound reduce case.ll --llc ./my-opt --out out").exits(0);
    assert_eq!(desk.run("sh out/*/repro.sh").exits(0).stdout, "sink = 0x00000007\n");
}

#[test]
fn the_log_shows_commands_workers_and_triage() {
    let desk = Desk::new().with_opt(crate::XOR_BUG);
    let hunt = format!("{} --cases 40 --max-findings 1", crate::SCRIPTED_HUNT);
    let log = desk.run(&format!("{hunt} -v")).exits(1).stderr;
    let steps = ["started a worker", "running ./my-opt", "confirming", "on dce", "reduced to"];
    let mut rest = log.as_str();
    for step in steps {
        rest = rest.split_once(step).unwrap_or_else(|| panic!("no `{step}` in its place:\n{log}")).1;
    }
    assert_eq!(desk.run(&format!("{hunt} --out quiet")).exits(1).stderr, "");
}

/// LLVM drops debug information that a batch doesn't list, and only warns.
#[test]
fn a_batch_keeps_the_debug_information_of_its_cases() {
    for version in [14, 22] {
        let script = format!("opt-{version} \"$@\" 2>> errors | tee -a output");
        let desk = Desk::new().with("opt.sh", &script);
        desk.run("irhound hunt --opt 'sh opt.sh' --passes dce --kind snippet --cases 100 --seed 1 --jobs 1")
            .exits(0);
        assert!(desk.read("output").matches("distinct !DICompileUnit").count() >= 2);
        assert!(!desk.read("errors").contains("debug info"), "{}", desk.read("errors"));
    }
}

#[test]
fn few_hits_of_a_known_crash_are_reduced() {
    let desk =
        Desk::new().with_opt("text=$(cat); case $text in *' = xor '*) kill -SEGV $$ ;; esac; echo \"$text\"");
    let log = desk.run(&format!("{} --cases 150 -v", crate::SCRIPTED_HUNT)).exits(1).stderr;
    assert!(log.matches("looks like a repeat").count() >= 16, "{log}");
    assert!(log.matches("triaging the crash").count() <= 2, "{log}");
}

#[test]
fn few_hits_of_a_miscompile_that_needs_no_operation_are_reduced() {
    let desk = Desk::new().with_opt("sed -E 's/^  ret (i[0-9]+) .*/  ret \\1 poison/'");
    let log = desk.run(&format!("{} --cases 150 -v", crate::SCRIPTED_HUNT)).exits(1).stderr;
    let repeats = log.matches("looks like a repeat").count();
    let reduced = log.matches("triaging the miscompile").count();
    assert!(repeats > 3 * reduced, "{repeats} {reduced}");
}
