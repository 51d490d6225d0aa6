//! What a findings folder remembers from one hunt to the next.

use crate::{Desk, Ran, SCRIPTED_HUNT, XOR_BUG};

fn night(desk: &Desk) -> Ran {
    desk.run(&format!("{SCRIPTED_HUNT} --cases 100"))
}

fn all_are(ran: &Ran, status: &str) -> bool {
    let statuses = ran.statuses();
    !statuses.is_empty() && statuses.iter().all(|own| own == status)
}

#[test]
fn a_bug_is_new_then_known_then_fixed_and_new_when_it_comes_back() {
    let mut desk = Desk::new();
    let mut ids = Vec::new();
    for (script, status, exit) in [
        (XOR_BUG, "new", 1),
        (XOR_BUG, "known", 0),
        ("cat", "fixed", 0),
        (XOR_BUG, "new", 1),
        (XOR_BUG, "known", 0),
    ] {
        desk = desk.with_opt(script);
        let ran = night(&desk).exits(exit);
        assert!(
            all_are(&ran, status) && ran.stdout.contains(&status.to_uppercase()),
            "{status}: {}",
            ran.stdout
        );
        ids.push(ran.findings().into_iter().map(|(_, id)| id).collect::<Vec<_>>());
    }
    ids.dedup();
    assert_eq!(ids.len(), 1, "{ids:?}");
}

#[test]
fn a_known_bug_hides_no_other_in_the_same_pass() {
    let pairs = [
        ("s/ = xor / = or /", "s/ = ashr / = lshr /"),
        ("s/ icmp eq / icmp ne /", "s/ icmp slt / icmp sgt /"),
    ];
    for (first, second) in pairs {
        let desk = Desk::new().with_opt(&format!("sed '{first}'"));
        night(&desk).exits(1);
        let desk = desk.with_opt(&format!("sed '{first}; {second}'"));
        let findings = desk.run(&format!("{SCRIPTED_HUNT} --cases 300")).exits(1).findings();
        let shows_second = |(status, id): &(String, String)| {
            status == "new"
                && desk.read(&format!("findings/{id}/reduced.ll")).contains(second.split('/').nth(1).unwrap())
        };
        assert!(findings.iter().any(shows_second), "{second}: {findings:?}");
    }
}

#[test]
fn a_case_that_was_taken_for_a_known_bug_comes_out_when_that_is_fixed() {
    let case = |ty: &str| {
        format!("; passes: dce\ndefine {ty} @f({ty} %x, {ty} %y) {{\n%z = xor {ty} %x, %y\nret {ty} %z\n}}")
    };
    let [for_i1, for_i7] = ["i1", "i7"].map(|ty| format!("s/ = xor {ty} / = or {ty} /"));
    let mut desk = Desk::new().with("a.ll", &case("i1")).with("b.ll", &case("i7"));
    for (file, bug) in [("a.ll", &for_i1), ("b.ll", &for_i7)] {
        desk = desk.with_opt(&format!("sed '{bug}'"));
        desk.run(&format!("irhound reduce {file} --opt ./my-opt --out findings")).exits(0);
    }
    let desk = desk.with_opt(&format!("sed '{for_i1}; {for_i7}'"));
    let replay = format!("{SCRIPTED_HUNT} --cases 0");
    assert_eq!(desk.run(&replay).exits(1).statuses(), ["new"]);
    let desk = desk.with_opt(&format!("sed '{for_i7}'"));
    assert_eq!(desk.run(&replay).exits(1).statuses(), ["new", "fixed"]);
    assert_eq!(desk.run(&replay).exits(0).statuses(), ["known", "fixed"]);
}

#[test]
fn findings_of_another_kind_of_subject_are_left_alone() {
    let desk = Desk::new().with_opt(XOR_BUG);
    night(&desk).exits(1);
    assert_eq!(desk.run("irhound hunt --cases 0 --json").exits(0).findings(), []);
    assert!(all_are(&night(&desk).exits(0), "known"));
}

#[test]
fn a_promoted_finding_replays_and_is_known_to_a_hunt_without_memory() {
    let desk = Desk::new().with_opt(XOR_BUG);
    let findings = night(&desk).exits(1).findings();
    for (_, id) in &findings {
        desk.run(&format!("irhound promote findings/{id}")).exits(0);
        assert!(desk.read(&format!("corpus/{id}.ll")).contains("\n; miscompile: 22\n"));
        desk.run(&format!("irhound check corpus/{id}.ll --opt ./my-opt --expect miscompile")).exits(0);
    }
    let fresh = desk.run(&format!("{SCRIPTED_HUNT} --cases 100 --known corpus --out elsewhere")).exits(0);
    assert!(all_are(&fresh, "known"), "{}", fresh.stdout);

    let desk = desk.with("corpus/taken.ll", "; mine");
    desk.run(&format!("irhound promote findings/{} --name taken", findings[0].1))
        .complains("holds another case");
    assert_eq!(desk.read("corpus/taken.ll"), "; mine");
    desk.run("irhound promote corpus").complains("finding.json");
    desk.run("irhound hunt --known nowhere").complains("nowhere");
}

#[test]
fn neither_a_short_budget_nor_a_known_bug_without_operations_hides_another() {
    let desk = Desk::new().with_opt("sed 's/i29 12345/i29 1/; s/ = srem / = urem /'");
    let desk = desk.with("known.ll", "; passes: dce\ndefine i29 @f() {\nret i29 12345\n}");
    let statuses =
        desk.run(&format!("{SCRIPTED_HUNT} --time 20ms --known known.ll --size 2")).exits(1).statuses();
    assert!(statuses.contains(&"new".to_owned()) && statuses.contains(&"known".to_owned()), "{statuses:?}");
}

#[test]
fn bugs_of_two_back_ends_are_two_findings() {
    let llc = "[ \"$1\" = --version ] && exit\nsed 's/ = xor / = or /' | llc-22 \"$@\"";
    let desk = Desk::new()
        .with("llc", llc)
        .with("case.ll", "define i8 @f(i8 %x, i8 %y) {\n%z = xor i8 %x, %y\nret i8 %z\n}");
    for target in ["aarch64", "armv7"] {
        desk.run(&format!("irhound reduce case.ll --llc 'sh llc' --target {target} --out findings")).exits(0);
    }
    assert_eq!(desk.run("irhound hunt --llc 'sh llc' --cases 0 --json").exits(1).statuses(), ["new", "new"]);
}

#[test]
fn a_damaged_finding_earns_a_warning_and_the_hunt_goes_on() {
    let desk = Desk::new().with_opt(XOR_BUG);
    let (_, id) = night(&desk).exits(1).findings().remove(0);
    desk.run(&format!("cp -r findings/{id} findings/copy && echo junk > findings/{id}/reduced.ll")).exits(0);
    // The bug is found again, and takes the place of what was damaged.
    let summary = night(&desk).exits(1).json();
    assert_eq!(
        (&summary["cases"], summary["warnings"].as_array().unwrap().len()),
        (&100.into(), 2),
        "{summary}"
    );
    assert!(desk.read(&format!("findings/{id}/reduced.ll")).contains("xor"));
}
