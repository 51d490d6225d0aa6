//! Checking and hunting from Rust.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use irhound::compiler::analysis::Preserved;
use irhound::compiler::pipeline::Pass;
use irhound::ir::{BinOp, Op};
use irhound::stress::Kind;
use irhound::{Harness, HuntOptions, Machine, Status, SubjectOptions, Verdict, compare};

use crate::{Desk, XOR_BUG};

const XOR: &str = "define i8 @f(i8 %x, i8 %y) {\n%z = xor i8 %x, %y\nret i8 %z\n}";

#[test]
fn a_hunt_on_a_command_remembers_its_findings_and_a_check_replays_them() {
    let desk = Desk::new().with_opt(XOR_BUG);
    let harness = Harness::new();
    let subject = SubjectOptions::default().opt(format!("'{}'", desk.path("my-opt").display())).passes("dce");
    let options = HuntOptions::new(subject.clone(), desk.path("out")).kind(Kind::Snippet).seed(1).jobs(1);
    let first = harness.hunt(&options.clone().cases(100)).unwrap();
    assert_eq!((first.cases, first.findings[0].status), (100, Status::New), "{first}");
    let again = harness.hunt(&options.cases(0)).unwrap();
    assert_eq!((&again.findings[0].id, again.findings[0].status), (&first.findings[0].id, Status::Known));

    let checked = harness.check(std::fs::read(&first.findings[0].reduced).unwrap(), &subject).unwrap();
    assert_eq!((checked.verdict, checked.blame.as_deref()), (Verdict::Miscompile, Some("dce")), "{checked}");
}

#[test]
fn a_check_runs_machine_code() {
    for machine in [Machine::AArch64, Machine::ArmV7] {
        let subject = SubjectOptions::default().target(Some(machine));
        let checked = Harness::new().check(format!("; input: i8 5, i8 3\n{XOR}"), &subject).unwrap();
        assert_eq!(checked.verdict, Verdict::Ok, "{checked}");
    }
}

#[test]
fn a_hunt_tries_an_added_pass_whatever_its_name_and_outlives_its_panic() {
    let harness =
        Harness::new().with_pass(Pass::function("printf-to-puts", |_| -> Preserved { panic!("not yet") }));
    let desk = Desk::new();
    let options = HuntOptions::new(SubjectOptions::default().target(None), desk.path("out"));
    let hunted = harness.hunt(&options.kind(Kind::Snippet).cases(10).seed(1).max_findings(1)).unwrap();
    let found = hunted.findings.first().map(|finding| (finding.verdict, finding.blame.as_str()));
    assert_eq!(found, Some((Verdict::Crash, "printf-to-puts")), "{hunted}");
}

#[test]
fn bad_input_is_an_error() {
    let desk = Desk::new().with("file", "");
    let harness = Harness::new();
    let usual = SubjectOptions::default;
    let check = |case: &str, subject| harness.check(case, &subject).map(drop);
    let hunt = |options: HuntOptions| harness.hunt(&options.cases(1)).map(drop);
    for (result, complaint) in [
        (check("define", usual()), "case:1"),
        (check(&format!("; input: i8 1\n{XOR}"), usual()), "doesn't fit @f"),
        (check(XOR, usual().passes("instcombin")), "did you mean `instcombine`"),
        (check(XOR, usual().opt("no-such-opt")), "can't be run"),
        (check(XOR, usual().llc("llc-22").target(None)), "needs a target"),
        (compare(XOR, "").map(drop), "no function that both"),
        (hunt(HuntOptions::new(usual(), desk.path("file"))), "file"),
        (hunt(HuntOptions::new(usual(), desk.path("out")).seeds(desk.path("nowhere"))), "nowhere"),
    ] {
        let error = result.expect_err(complaint).to_string();
        assert!(error.contains(complaint), "{error}");
    }
}

/// On an `xor`, its pass spins for as long as the returned flag is set.
fn harness_that_hangs() -> (Harness, Arc<AtomicBool>) {
    let is_looping = Arc::new(AtomicBool::new(true));
    let flag = is_looping.clone();
    let harness = Harness::new().with_pass(Pass::function("spin", move |cx| {
        let has_xor = cx.body.all_insts().any(|inst| cx.body[inst].op == Op::Binary(BinOp::Xor));
        while has_xor && flag.load(Ordering::Relaxed) {
            std::hint::spin_loop();
        }
        Preserved::ALL
    }));
    (harness, is_looping)
}

#[test]
fn a_pass_that_loops_is_named_and_its_case_is_kept() {
    let (harness, is_looping) = harness_that_hangs();
    let subject =
        SubjectOptions::default().passes("dce,spin,dce").target(None).timeout(Duration::from_millis(200));
    let checked = harness.check(XOR, &subject).unwrap();
    let desk = Desk::new();
    let options = HuntOptions::new(subject, desk.path("out")).kind(Kind::Snippet).seed(1).jobs(1);
    let hunted = harness.hunt(&options.time(Duration::from_secs(3600))).unwrap();
    is_looping.store(false, Ordering::Relaxed);

    assert_eq!((checked.verdict, checked.blame.as_deref()), (Verdict::Timeout, Some("spin")), "{checked}");
    let [finding] = &hunted.findings[..] else { panic!("{hunted}") };
    assert_eq!((finding.verdict, finding.blame.as_str()), (Verdict::Timeout, "spin"));
    assert!(std::fs::read_to_string(&finding.reduced).unwrap().contains(" = xor "));
    assert!(hunted.warnings.iter().any(|warning| warning.contains("ended early")), "{hunted}");
}
