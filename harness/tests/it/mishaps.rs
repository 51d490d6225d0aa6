//! When a tool, a file or a stream misbehaves, irhound says so, and nothing passes for tested that wasn't.

use crate::{Desk, SCRIPTED_HUNT, XOR_BUG, until};

const XOR: &str = "; passes: dce\ndefine i8 @f(i8 %x, i8 %y) {\n  %z = xor i8 %x, %y\n  ret i8 %z\n}\n";
const CHECK: &str = "irhound check case.ll --opt ./my-opt --json";

/// An `opt` that does this on a module with an `xor`, and otherwise nothing.
fn desk_that_on_xor(action: &str) -> Desk {
    let script = format!("text=$(cat)\ncase $text in *' xor '*) {action};; esac\nprintf '%s\\n' \"$text\"");
    Desk::new().with("case.ll", XOR).with_opt(&script)
}

/// Whether the process whose id is in this file has ended. Nobody may be there to reap it.
fn has_ended(file: &str) -> String {
    format!("! grep -qs '^State:.[^Z]' /proc/$(cat {file})/status")
}

/// Ways to start a child: in the process group, outside it, and outside it with nothing inherited.
const LAUNCHERS: [&str; 4] = ["", "timeout 60", "setsid", "env -i setsid"];

#[test]
fn a_wrappers_spinning_child_is_a_timeout_and_is_ended() {
    for launcher in LAUNCHERS {
        let desk = desk_that_on_xor(&format!("{launcher} sh -c 'echo $$ > child; while :; do :; done'"));
        // Waiting for the wall clock would take 7 seconds a run.
        desk.run(&format!("timeout 6 {CHECK} --timeout 200ms --expect timeout")).exits(0);
        desk.run(&until(&has_ended("child"))).exits(0);
    }
}

#[test]
fn no_descendant_outlives_a_killed_irhound() {
    for launcher in LAUNCHERS {
        let desk = desk_that_on_xor(&format!("{launcher} sh -c 'echo $$ > child; exec sleep 100'"));
        let kill = format!("{CHECK} & {}; kill -KILL $!; wait $!", until("[ -s child ]"));
        desk.run(&kill).exits(137);
        desk.run(&until(&has_ended("child"))).exits(0);
    }
}

#[test]
fn no_daemon_outlives_the_command_that_started_it() {
    let daemon = "setsid sh -c 'echo $$ > child; exec sleep 100' > /dev/null 2>&1 &";
    let desk = desk_that_on_xor(&format!("{daemon} until [ -s child ]; do sleep 0.01; done"));
    desk.run(CHECK).exits(0);
    desk.run(&until(&has_ended("child"))).exits(0);
}

#[test]
fn too_much_memory_is_a_crash() {
    let desk = desk_that_on_xor("{ head -c 60000000 /dev/zero; sleep 1; } | tail -n 1 > /dev/null");
    let check = "irhound check case.ll --opt ./my-opt --expect";
    assert!(desk.run(&format!("{check} crash --memory 30MiB")).exits(0).stdout.contains("out of memory"));
    desk.run(&format!("{check} ok")).exits(0);
}

#[test]
fn a_flood_of_messages_is_cut_and_its_end_is_read() {
    let flood = "yes noise | head -c 40000000 >&2; echo 'LLVM ERROR: last words' >&2; kill -ABRT $$";
    let desk = desk_that_on_xor(flood);
    let ran = desk.run("irhound reduce case.ll --opt ./my-opt --out out -o small.ll").exits(0);
    assert!(ran.stderr.len() < 10_000, "{} bytes", ran.stderr.len());
    desk.run("grep -q 'signature.*last words' out/*/finding.json").exits(0);
}

#[test]
fn a_tools_exit_is_read_by_what_it_says() {
    for (message, status, verdict) in [
        ("SUMMARY: AddressSanitizer: heap-use-after-free in run", 1, "crash"),
        ("error: this is not supported", 1, "undecided"),
        ("error: expected type\\n  ; Assertion failed\\n  ^", 1, "undecided"),
        ("Assertion failed", 134, "crash"),
        ("Segmentation fault", 139, "crash"),
        ("Stack dump:", 70, "crash"),
        ("\\033[31m==12==ERROR: AddressSanitizer: heap-use-after-free\\033[0m", 1, "crash"),
        ("usage: opt [flags]", 64, "undecided"),
        ("opt: not found", 127, "undecided"),
        ("error: rejected", 255, "undecided"),
        ("error: in this line:\\n  ret void ; Assertion failed", 1, "undecided"),
        ("error: in this line:\\n@s = constant c\"LLVM ERROR: Broken module found\"", 1, "undecided"),
    ] {
        let desk = desk_that_on_xor(&format!("printf '{message}\\n' >&2; exit {status}"));
        assert_eq!(desk.run(CHECK).json()["verdict"], verdict, "{message}");
    }
}

#[test]
fn a_sanitizers_report_is_a_crash_though_the_run_succeeds() {
    for (message, verdict) in [
        ("A.cpp:1:2: runtime error: signed integer overflow", "crash"),
        ("==12==ERROR: LeakSanitizer: detected memory leaks", "crash"),
        ("==12==AddressSanitizer: failed to intercept a function", "ok"),
        ("@s = constant c\"A.cpp:1:2: runtime error: overflow\"", "ok"),
        ("Running pass: DCEPass on a: runtime error: b", "ok"),
    ] {
        let desk = desk_that_on_xor(&format!("yes noise | head -n 1000 >&2; echo '{message}' >&2"));
        let checked = desk.run(&format!("{CHECK} --input 'i8 1, i8 2'")).json();
        assert_eq!(checked["verdict"], verdict, "{message}");
        assert!(!checked["message"].to_string().contains("noise"), "{checked}");
    }
}

#[test]
fn a_long_line_of_messages_is_cut() {
    for ending in ["kill -SEGV $$", "exit 1"] {
        let desk = desk_that_on_xor(&format!("head -c 100000 /dev/zero | tr '\\0' x >&2; {ending}"));
        assert!(desk.run(CHECK).stdout.len() < 10_000, "{ending}");
    }
}

#[test]
fn a_failure_that_comes_and_goes_is_flaky() {
    for failure in ["kill -SEGV $$", &format!("text=$(printf '%s' \"$text\" | {XOR_BUG})")] {
        let desk = desk_that_on_xor(&format!("if [ -e odd ]; then rm odd; else touch odd; {failure}; fi"));
        let reason = desk.run(CHECK).exits(3).json()["reason"].to_string();
        assert!(reason.contains("flaky"), "{reason}");
    }
}

#[test]
fn a_slip_in_a_header_is_an_error() {
    for (slip, words) in
        [("; pass: dce", "write `passes:`"), ("; passes: dce,", "expected"), ("; passes:", "no value")]
    {
        let desk = Desk::new().with("case.ll", &XOR.replace("; passes: dce", slip));
        desk.run("irhound check case.ll").complains(words);
    }
}

#[test]
fn a_failed_write_is_an_error_and_marks_nothing_known() {
    let desk = Desk::new().with("case.ll", XOR).with_opt(XOR_BUG);
    desk.run("irhound opt case.ll > /dev/full").complains("standard output");
    desk.run(&format!("{CHECK} > /dev/full")).complains("standard output");
    desk.run(&format!("{SCRIPTED_HUNT} --cases 40 > /dev/full")).complains("standard output");
    desk.run(&format!("{SCRIPTED_HUNT} --cases 0 > /dev/full")).complains("standard output");
    desk.run(&format!("{SCRIPTED_HUNT} --cases 0 1< /dev/null")).complains("standard output");
    desk.run("irhound --help > /dev/full").complains("standard output");
    assert!(desk.run(&format!("{SCRIPTED_HUNT} --cases 0")).exits(1).statuses().iter().all(|it| it == "new"));
}

#[test]
fn a_killed_night_is_a_gap() {
    let desk = Desk::new().with_opt("[ -e stall -a -e findings/runs ] && touch stalled && sleep 600\ncat");
    desk.run(&format!("{SCRIPTED_HUNT} --cases 5 && irhound report findings && mv findings earlier"))
        .exits(0);
    let kill = format!(
        "touch stall; {SCRIPTED_HUNT} --time 1h & {}; kill -KILL $!; wait $!",
        until("[ -e stalled ]")
    );
    desk.run(&kill).exits(137);
    assert!(desk.run("irhound report earlier findings").exits(3).stdout.contains("it was killed"));
}

#[test]
fn a_mostly_wasted_hunt_is_undecided() {
    // In a batch, the entries are `@c0.f`, `@c1.f` and so on.
    let desk = Desk::new().with_opt("text=$(cat)\ncase $text in *[1-9].f*) echo 'error: declined' >&2; exit 1;; esac\nprintf '%s\\n' \"$text\"");
    let summary = desk.run(&format!("{SCRIPTED_HUNT} --cases 20")).exits(3).json();
    assert!(summary["undecided"].as_u64() < Some(20), "{summary}");
    assert!(summary["warnings"].to_string().contains("were wasted"), "{summary}");
}

#[test]
fn a_hunt_whose_failures_are_many_and_flaky_is_undecided() {
    let desk = Desk::new().with_opt("sed '/^define .*@c[0-9]*[.]f(/s/[.]f(/.lost(/'");
    let summary = desk.run(&format!("{SCRIPTED_HUNT} --cases 10")).exits(3).json();
    assert_eq!(summary["unconfirmed"], 10, "{summary}");
}

#[test]
fn a_compiler_that_goes_silent_stops_the_hunt() {
    let desk = Desk::new().with_opt("[ -e answered ] && exit\ntouch answered\ncat");
    desk.run(&format!("{SCRIPTED_HUNT} --cases 5")).complains("writes nothing");
}

#[test]
fn a_wild_case_must_keep_its_definitions() {
    let desk = Desk::new()
        .with_opt("text=$(cat)\ncase $text in *@probe*) echo \"$text\";; *) echo '; empty';; esac");
    let summary = desk
        .run("irhound hunt --opt ./my-opt --passes dce --kind wild --cases 5 --seed 1 --json")
        .exits(3)
        .json();
    assert_eq!(summary["wasted"]["the output has lost a visible definition"], 5, "{summary}");
}

#[test]
fn a_hunt_on_code_that_cannot_be_judged_is_undecided_and_says_why() {
    let hunt =
        "irhound hunt --llc 'llc-22 -mtriple=thumbv8.1m.main-none-eabi' --kind snippet --cases 10 --seed 1";
    assert!(Desk::new().run(hunt).exits(3).stdout.contains("Armv8.1-M"));
}

#[test]
fn a_killed_worker_is_restarted() {
    // Only the worker runs the command on a batch, whose names have prefixes.
    let script =
        "text=$(cat)\ncase $text in *@c1.*) [ -e killed ] || { touch killed; kill -KILL $PPID; };; esac";
    let desk = Desk::new().with_opt(&format!("{script}\nprintf '%s\\n' \"$text\""));
    let summary = desk.run(&format!("{SCRIPTED_HUNT} --cases 20")).exits(0).json();
    assert_eq!(summary["cases"], 20);
    assert!(summary["warnings"].to_string().contains("restarted"), "{summary}");
}

#[test]
fn a_compiler_that_changes_nothing_is_counted_so() {
    let desk = Desk::new().with_opt("cat");
    for kind in ["program", "wild", "snippet"] {
        let hunt =
            format!("irhound hunt --opt ./my-opt --passes idle --kind {kind} --cases 200 --seed 1 --json");
        assert_eq!(desk.run(&hunt).exits(0).json()["passes"]["idle"]["changed"], 0, "{kind}");
    }
}

#[test]
fn a_hunt_in_which_nothing_changes_warns() {
    let ran = Desk::new().with_opt("cat").run("irhound hunt --opt ./my-opt --cases 10 --seed 1").exits(0);
    assert!(ran.stdout.contains("never changed anything"), "{}", ran.stdout);
}

#[test]
fn a_change_outside_the_globals_is_counted() {
    for script in ["cat; echo 'module asm \"nop\"'", "cat; echo '!named = !{}'"] {
        let summary = Desk::new().with_opt(script).run(&format!("{SCRIPTED_HUNT} --cases 5")).json();
        assert_eq!(summary["passes"]["dce"]["changed"], 5, "{script}");
    }
}

#[test]
fn an_object_must_keep_its_definitions() {
    let desk = Desk::new().with_opt("llc-22 -mtriple=aarch64-linux-gnu -filetype=obj -o - < /dev/null");
    desk.run("irhound hunt --llc ./my-opt --kind wild --cases 5").complains("lost a visible definition");
}

#[test]
fn a_damaged_finding_is_named_and_never_fixed() {
    for (damage, words) in [
        (": > $finding/reduced.ll", "lost its code"),
        ("sed -i '/^define/,$d' $finding/reduced.ll", "lost its code"),
        ("sed -i '/^; passes/d' $finding/reduced.ll", "lost the line `; passes: dce`"),
        ("cd $finding; sed -i '/^; passes/d; s/.header.:/\"x\":/' reduced.ll *.json", "its `; passes:` line"),
        ("rm $finding/finding.json", "lost its finding.json"),
    ] {
        let desk = desk_that_on_xor("kill -SEGV $$");
        desk.run("irhound reduce case.ll --opt ./my-opt --out findings").exits(0);
        desk.run(&format!("{SCRIPTED_HUNT} --cases 0")).exits(1);
        desk.run(&format!("finding=$(echo findings/dce-*); {damage}")).exits(0);
        for command in [&format!("{SCRIPTED_HUNT} --cases 0"), "irhound report findings --json"] {
            let ran = desk.run(command);
            assert!(ran.stdout.contains(words) && ran.findings().is_empty(), "{command}: {}", ran.stdout);
        }
    }
}

#[test]
fn a_missing_temporary_folder_is_named() {
    let desk = Desk::new().with("case.ll", XOR);
    for command in ["reduce case.ll --test true -o small.ll", "doctor"] {
        desk.run(&format!("TMPDIR=nowhere irhound {command}")).complains("set TMPDIR");
    }
}

#[test]
fn no_terminal_escape_gets_through() {
    let name = r#"@"\1B[2J\C2\9B""#;
    let desk = Desk::new().with("case.ll", &XOR.replace("@f", name)).with_opt(XOR_BUG);
    for command in [
        "check case.ll --opt ./my-opt",
        "opt case.ll -O2 -disable-output -opt-bisect-limit=100 -print-after-all",
        "opt case.ll -passes=debugify -disable-output -print-changed",
    ] {
        let ran = desk.run(&format!("irhound {command}"));
        let text = ran.stdout + &ran.stderr;
        assert!(text.contains("[2J") && !text.contains(['\u{1b}', '\u{9b}']), "{command}: {text:?}");
    }
}

#[test]
fn no_terminal_escape_gets_into_a_finding_or_a_report() {
    let escape = r"printf '\033[2J\302\233\n' >&2; kill -SEGV $$";
    let named = XOR.replace("@f", r#"@"\1B[2J""#);
    for desk in [desk_that_on_xor(escape), Desk::new().with("case.ll", &named).with_opt(XOR_BUG)] {
        desk.run("irhound reduce case.ll --opt ./my-opt --out out").exits(0);
        desk.run("irhound report out --out report");
        let text = desk.run("cat out/dce-*/*.* report/*.*").exits(0).stdout;
        assert!(text.contains("[2J") && !text.contains(['\u{1b}', '\u{9b}']), "{text:?}");
        desk.run("irhound check out/dce-*/original.ll --opt ./my-opt").exits(1);
    }
}

#[test]
fn assembly_is_neutralized_only_on_a_terminal() {
    let desk = Desk::new().with("case.ll", &XOR.replace("@f", r#"@"\1B[2J""#));
    assert!(desk.run("irhound llc case.ll").exits(0).stdout.contains("\u{1b}[2J"));
    let shown = desk.run("script -qec 'irhound llc case.ll' /dev/null < /dev/null").exits(0).stdout;
    assert!(shown.contains(r"\u001b[2J") && !shown.contains('\u{1b}'), "{shown:?}");
}
