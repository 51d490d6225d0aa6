//! Blind, seeded hunts find each planted fault, blame it, and reduce it.

use std::process::Command;

use serde_json::Value;

const MOST_INSTRUCTIONS: usize = 10;

fn irhound(fault: &str, arguments: &[&str]) -> (Option<i32>, Value) {
    let output = Command::new(env!("CARGO_BIN_EXE_irhound-faults"))
        .env("FAULT", fault)
        .env_remove("RUST_BACKTRACE")
        .args(arguments)
        .arg("--json")
        .output()
        .unwrap();
    let stdout = String::from_utf8_lossy(&output.stdout);
    let json = serde_json::from_str(stdout.lines().last().unwrap_or_default());
    (
        output.status.code(),
        json.unwrap_or_else(|_| panic!("{fault}: {stdout}{}", String::from_utf8_lossy(&output.stderr))),
    )
}

/// Hunts, and checks the first finding. Gives the hunt's summary, with what each replay expected.
fn expect_finding(fault: &str, verdict: &str, options: &[&str]) -> Value {
    expect_finding_in(fault, fault, verdict, options)
}

/// The same for a fault that takes the place of a built-in pass.
fn expect_finding_in(pass: &str, fault: &str, verdict: &str, options: &[&str]) -> Value {
    let out = tempfile::tempdir().unwrap();
    let timeout = if verdict == "timeout" { "300ms" } else { "10s" };
    // That fault shows only while two frames overlap, so how far it reduces depends on the case that meets it first.
    let seed = if fault == "stale-redzones" { "5" } else { "1" };
    let common =
        ["hunt", "--timeout", timeout, "--seed", seed, "--jobs", "1", "--out", out.path().to_str().unwrap()];
    let (status, mut summary) = irhound(fault, &[&common[..], options].concat());
    assert_eq!(status, Some(1), "{fault} was not found");
    for finding in summary["findings"].as_array_mut().unwrap() {
        assert_eq!(
            (finding["verdict"].as_str(), finding["blame"].as_str()),
            (Some(verdict), Some(pass)),
            "{finding}"
        );
        let reduced = format!("{}/reduced.ll", finding["dir"].as_str().unwrap());
        let text = std::fs::read_to_string(&reduced).unwrap();
        // That fault needs one frame to leave poison behind, and another to meet it.
        let most = if fault == "stale-redzones" { 2 * MOST_INSTRUCTIONS } else { MOST_INSTRUCTIONS };
        assert!(irhound::ir::parse(&text).unwrap().inst_count() <= most, "{fault}:\n{text}");
        let (status, replay) = irhound(fault, &["check", &reduced, "--timeout", timeout]);
        assert_eq!(
            (status, &replay["verdict"], &replay["blame"]),
            (Some(1), &finding["verdict"], &finding["blame"]),
            "{text}"
        );
        finding["expected"] = replay["expected"].clone();
    }
    summary
}

const UNTIL_FOUND: [&str; 4] = ["--cases", "200000", "--max-findings", "1"];

#[test]
fn faulty_passes_are_caught() {
    assert!(irhound_faults::miscompiling_passes().count() >= 12);
    for fault in irhound_faults::miscompiling_passes() {
        let summary = expect_finding(
            fault,
            "miscompile",
            &[&UNTIL_FOUND[..], &["--target", "none", "--passes", &format!("mem2reg,{fault},dce")]].concat(),
        );
        assert_eq!(summary["findings"][0]["rule"], fault);
    }
}

#[test]
fn code_that_depends_on_debug_information_is_caught() {
    let options = ["--target", "none", "--passes", "counted-record", "--exercise", "debug-info"];
    expect_finding("counted-record", "invalid", &[&UNTIL_FOUND[..], &options].concat());

    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "define i32 @f(i32 %x, i32 %y) {\n %sum = add i32 %x, %y\n ret i32 %sum\n}")
        .unwrap();
    let check = |flags: &[&str]| {
        let arguments = [&["check", file.path().to_str().unwrap(), "--target", "aarch64"], flags].concat();
        irhound("commuted-for-debugger", &arguments).1["verdict"].clone()
    };
    assert_eq!([check(&[]), check(&["--exercise", "debug-info"])], ["ok", "invalid"]);
}

#[test]
fn faults_in_machine_code_are_caught() {
    assert!(irhound_faults::machine_faults().count() >= 4);
    for fault in irhound_faults::machine_faults() {
        expect_finding(fault, "miscompile", &[&UNTIL_FOUND[..], &["--target", "aarch64"]].concat());
    }
}

#[test]
fn faults_that_need_several_modules_are_caught() {
    for (fault, exercise) in [("trusted-weak", "link"), ("hidden-unwritten", "extract")] {
        let options = ["--target", "none", "--passes", fault, "--exercise", exercise];
        expect_finding(fault, "miscompile", &[&UNTIL_FOUND[..], &options].concat());
    }
}

#[test]
fn faults_that_need_a_thin_link_a_profile_or_shuffled_uses_are_caught() {
    for (fault, exercise, verdict) in [
        ("promoted-still-local", "thinlto", "invalid"),
        ("adopted-import", "thinlto", "invalid"),
        ("unswapped-weights", "sample-profile", "invalid"),
        ("unsampled-is-dead", "sample-profile", "miscompile"),
        ("first-listed-store", "use-list-order", "miscompile"),
        ("sunk-to-first-listed", "use-list-order", "invalid"),
    ] {
        // An import matters only once it is inlined.
        let passes =
            if fault == "promoted-still-local" { format!("inline,{fault}") } else { fault.to_owned() };
        let options = ["--target", "none", "--passes", &passes, "--exercise", exercise];
        expect_finding(fault, verdict, &[&UNTIL_FOUND[..], &options].concat());
    }
}

#[test]
fn faults_in_instrumentation_are_caught() {
    let false_alarm = "";
    let missed = "a stop at the bad access";
    for (fault, pass, symptom) in [
        ("last-byte-refused", "bounds-checking", false_alarm),
        ("signed-offset", "bounds-checking", missed),
        ("one-byte-of-grace", "asan", missed),
        ("stale-redzones", "asan", false_alarm),
        ("anonymous-reports", "asan", missed),
        ("kept-promises", "sancov", false_alarm),
    ] {
        // Cases get a bad access only if the pass runs alone.
        let passes = if symptom == missed { pass.to_owned() } else { format!("function-attrs,{pass}") };
        let options = ["--target", "none", "--passes", &passes, "--exercise", pass];
        let summary = expect_finding_in(pass, fault, "miscompile", &[&UNTIL_FOUND[..], &options].concat());
        assert_eq!(summary["findings"][0]["expected"] == missed, symptom == missed, "{summary}");
    }
    let options = ["--target", "none", "--passes", "dce", "--exercise", "rewrite-symbols"];
    expect_finding_in("rewrite-symbols", "functions-only", "invalid", &[&UNTIL_FOUND[..], &options].concat());
}

/// Each of these leaves the program's behaviour as it was, so only the audit can show it.
#[test]
fn faults_in_sanitizers_are_caught() {
    for (fault, pass, expected) in [
        ("unsigned-shadow", "msan", "a shadow of the uninitialized bits"),
        ("unchecked-use", "msan", "a report"),
        ("stale-shadow", "msan", "a shadow of the uninitialized bits"),
        ("lost-origin", "msan", "the origin of the value"),
        ("silent-write", "tsan", "the runtime is told of this write"),
        ("lost-return", "tsan", "the runtime is told of the return"),
        ("overordered", "tsan", "the runtime does each atomic operation"),
        ("one-sided-union", "dfsan", "a label for each dependence"),
        ("sticky-label", "dfsan", "no label without a flow"),
        ("first-line-only", "esan", "the cache lines that were touched"),
        ("double-count", "esan", "how often each field was addressed"),
    ] {
        let options = ["--passes", pass, "--exercise", pass];
        let summary = expect_finding_in(pass, fault, "miscompile", &[&UNTIL_FOUND[..], &options].concat());
        assert_eq!(summary["findings"][0]["expected"], expected, "{fault}");
    }
}

#[test]
fn a_hunt_outlives_its_compiler() {
    let faults = [
        ("panic", "crash"),
        ("abort", "crash"),
        ("stack-overflow", "crash"),
        ("runaway-allocation", "crash"),
        ("endless-loop", "timeout"),
        ("invalid-ir", "invalid"),
    ];
    for (fault, verdict) in faults {
        // Small cases, since each step of reducing a hang waits for the timeout.
        let summary =
            expect_finding(fault, verdict, &["--cases", "60", "--kind", "snippet", "--target", "none"]);
        assert_eq!(summary["cases"], 60, "{fault}");
        let hits: u64 = summary["findings"]
            .as_array()
            .unwrap()
            .iter()
            .map(|finding| finding["hits"].as_u64().unwrap())
            .sum();
        assert!(hits > 1, "the hunt should go on after {fault}: {summary}");
    }
}

#[test]
fn a_stored_finding_is_known_to_the_next_hunt() {
    let out = tempfile::tempdir().unwrap();
    let hunt = [
        "hunt",
        "--seed",
        "1",
        "--jobs",
        "1",
        "--cases",
        "60",
        "--target",
        "none",
        "--out",
        out.path().to_str().unwrap(),
    ];
    let ((first_status, first), (second_status, second)) = (irhound("panic", &hunt), irhound("panic", &hunt));
    assert_eq!((first_status, second_status), (Some(1), Some(0)));
    assert_eq!(first["findings"][0]["id"], second["findings"][0]["id"]);
    assert_eq!(second["findings"][0]["status"], "known");
}

#[test]
fn a_fuzzers_artifact_becomes_a_finding_that_the_next_hunt_reports() {
    for fault in ["stack-overflow", "dropped-freeze"] {
        let desk = tempfile::tempdir().unwrap();
        let artifact = desk.path().join(format!("passes/crash-{}", "0".repeat(40)));
        let (out, small) = (desk.path().join("findings"), desk.path().join("small.ll"));
        std::fs::create_dir(artifact.parent().unwrap()).unwrap();
        let reduces = |stream| {
            std::fs::write(&artifact, irhound::stress::entropy(1, stream, 1000)).unwrap();
            let mut command = Command::new(env!("CARGO_BIN_EXE_irhound-faults"));
            command
                .env("FAULT", fault)
                .arg("reduce")
                .arg(&artifact)
                .arg("--out")
                .arg(&out)
                .arg("-o")
                .arg(&small);
            let output = command.output().unwrap();
            assert!(
                output.status.success()
                    || String::from_utf8_lossy(&output.stderr).contains("makes nothing fail")
            );
            output.status.success()
        };
        assert!((0..2000).any(reduces), "no bytes show {fault}");
        assert!(
            irhound::ir::parse(std::fs::read(&small).unwrap()).unwrap().inst_count() <= MOST_INSTRUCTIONS
        );
        let (status, summary) = irhound(fault, &["hunt", "--cases", "0", "--out", out.to_str().unwrap()]);
        let finding = &summary["findings"][0];
        assert_eq!((status, &finding["status"], &finding["blame"]), (Some(1), &"new".into(), &fault.into()));
    }
}
