//! Nothing is lost to signals, a full disk, or another run in the same folder.

use crate::{Desk, SCRIPTED_HUNT, XOR_BUG, until};

const HAS_BACKLOG: &str = "ls findings/unreduced/*/*.ll >/dev/null 2>&1";

/// An `opt` that stalls in the middle of triage while the file `stall` exists.
fn stalling_desk() -> Desk {
    let stall =
        format!("if [ -e stall ] && {HAS_BACKLOG}; then touch stalled; {}; fi", until("[ ! -e stall ]"));
    Desk::new().with("stall", "").with_opt(&format!("{stall}\n{XOR_BUG}"))
}

#[test]
fn after_a_signal_the_next_run_carries_on() {
    for (signal, status) in [("INT", 130), ("TERM", 143), ("HUP", 129), ("KILL", 137)] {
        let desk = stalling_desk();
        // Like a terminal or a batch system, it signals the hunt's children too.
        let hunt = format!(
            "setsid {SCRIPTED_HUNT} --cases 100 & {}; kill -{signal} -$!; wait $!",
            until("[ -e stalled ]")
        );
        let cut_short = desk.run(&hunt).exits(status);
        assert_eq!(cut_short.stdout.contains("interrupted"), signal != "KILL", "{}", cut_short.stdout);
        desk.run(&format!("rm stall && {HAS_BACKLOG}")).exits(0);

        let findings = desk.run(&format!("{SCRIPTED_HUNT} --cases 0")).exits(1).json()["findings"].clone();
        assert!(
            findings.as_array().unwrap().iter().all(|finding| finding["verdict"] == "miscompile"),
            "{findings}"
        );
        assert!(!desk.path("findings/unreduced").exists());
        desk.run("irhound report findings").exits(1);
    }
}

#[test]
fn a_finding_stays_new_until_a_run_lives_to_report_it() {
    let desk = Desk::new().with_opt(XOR_BUG);
    let is_stored = until("ls findings/*/finding.json >/dev/null 2>&1");
    desk.run(&format!("setsid {SCRIPTED_HUNT} --time 1h & {is_stored}; kill -KILL -$!; wait $!")).exits(137);
    assert!(
        desk.run(&format!("{SCRIPTED_HUNT} --cases 0"))
            .exits(1)
            .statuses()
            .iter()
            .all(|status| status == "new")
    );
    desk.run(&format!("{SCRIPTED_HUNT} --cases 0")).exits(0);
}

#[test]
fn a_full_disk_leaves_the_folder_whole() {
    let desk = Desk::new().with_opt(XOR_BUG);
    // With ever more room, the disk fills at every stage of storing.
    let script = format!(
        "mkdir findings && mount -t tmpfs -o size=4k none findings || exit 98
         for pages in 1 2 3 4 6 8 10 12 14 16 18 20 24 28 32; do
           mount -o remount,size=$((4 * pages))k findings
           {SCRIPTED_HUNT} --cases 40 >/dev/null 2>>errors && exit 97
           for finding in findings/dce-*; do
             [ ! -e $finding ] || [ -s $finding/finding.json -a -s $finding/repro.sh ] || exit 96
           done
           [ -z \"$(find findings -name status)\" ] || break
         done
         mount -o remount,size=8m findings
         {SCRIPTED_HUNT} --cases 0 >/dev/null
         [ ! -e findings/unreduced -a ! -e findings/.draft ] || exit 95
         {SCRIPTED_HUNT} --cases 0"
    );
    let desk = desk.with("fill", &script);
    assert!(
        desk.run("unshare --map-root-user --mount sh fill").exits(0).statuses().contains(&"known".to_owned())
    );
    let errors = desk.read("errors");
    assert!(errors.contains("No space left") && !errors.contains("panicked"), "{errors}");
    assert!(errors.contains("This failing case was not stored:\n; passes: dce"), "{errors}");
}

#[test]
fn a_run_leaves_alone_what_a_living_run_holds() {
    let desk = stalling_desk().with("plain-opt", &format!("[ \"$1\" = --version ] || {XOR_BUG}"));
    let second = "irhound hunt --opt 'sh plain-opt' --passes dce --cases 0";
    let both = format!(
        "{SCRIPTED_HUNT} --cases 100 & {}; {second} && {HAS_BACKLOG} || echo taken >&2; rm stall; wait $!",
        until("[ -e stalled ]")
    );
    assert_eq!(desk.run(&both).exits(1).stderr, "");
}

#[test]
fn runs_at_the_same_time_store_each_bug_once() {
    let desk = Desk::new().with_opt(XOR_BUG);
    let hunt = SCRIPTED_HUNT.replace("--seed 1", "--seed $seed");
    let errors =
        desk.run(&format!("for seed in 1 1 2 3; do {hunt} --cases 100 & done; wait")).exits(0).stderr;
    assert_eq!(errors, "");
    let count = |pattern: &str| desk.run(&format!("ls -d findings/{pattern}")).stdout.lines().count();
    let merged = desk.run("irhound report findings --json").findings();
    assert_eq!((count("*/finding.json"), count("runs/*.json"), count("unreduced")), (merged.len(), 4, 0));
    desk.run(&format!("{SCRIPTED_HUNT} --cases 0")).exits(0);
}
