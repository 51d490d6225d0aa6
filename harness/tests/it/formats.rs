//! What released versions stored must open in every later one. `data/format-1` is never regenerated.

use serde_json::Value;

use crate::{Desk, Ran};

const OPTIMIZER: &str = "--opt 'sh my-opt' --timeout 500ms";
const BACK_END: &str = "--llc 'sh my-llc' --target aarch64";

fn old_desk() -> Desk {
    let desk = Desk::new();
    desk.run(concat!("cp -R '", env!("CARGO_MANIFEST_DIR"), "/tests/it/data/format-1/.' .")).exits(0);
    desk
}

fn stored(desk: &Desk, name: &str) -> Value {
    serde_json::from_str(&desk.read(name)).unwrap()
}

/// Fields may be added, and warnings reworded.
#[track_caller]
fn assert_says_the_same(old: &Value, new: &Value, place: &str) {
    match (old, new) {
        (Value::Object(old), _) => {
            for (key, field) in old {
                let kept = new.get(key).unwrap_or_else(|| panic!("{place}.{key} is gone"));
                assert_says_the_same(field, kept, &format!("{place}.{key}"));
            }
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            for (old, new) in old.iter().zip(new) {
                assert_says_the_same(old, new, &format!("{place}[]"));
            }
        }
        (Value::String(_), Value::String(_)) if place.ends_with(".warnings[]") => {}
        _ => assert_eq!(old, new, "{place}"),
    }
}

/// The status of each stored finding that a run lists. A later generator may well find others.
fn statuses_of_the_stored(desk: &Desk, ran: &Ran) -> Vec<String> {
    let report = stored(desk, "report.json");
    let findings = ran.findings();
    let status = |old: &Value| findings.iter().find(|(_, id)| old["id"] == **id);
    report["findings"].as_array().unwrap().iter().filter_map(status).map(|it| it.0.clone()).collect()
}

#[test]
fn an_old_folder_gives_the_report_that_it_always_did() {
    let desk = old_desk();
    let report = stored(&desk, "report.json");
    assert_says_the_same(&report, &desk.run("irhound report findings --json").exits(1).json(), "report");

    desk.run("mv findings old && irhound report old --out findings").exits(1);
    let merged = desk.run("irhound report findings --json").exits(1).json();
    assert_says_the_same(&report, &merged, "merged");
    let files =
        |folder| desk.run(&format!("cd {folder} && ls -d */*/* */*/variants/* | grep -v unreduced/")).stdout;
    assert_eq!(files("findings"), files("old"));
}

#[test]
fn a_hunt_replays_an_old_folder_and_takes_over_its_failures() {
    let desk = old_desk();
    for (hunt, subject, expected) in [
        ("back-end", BACK_END, &["known"][..]),
        ("built-in", "", &["fixed", "fixed"]),
        ("optimizer", OPTIMIZER, &["known", "known", "known", "known", "fixed"]),
    ] {
        let runs = desk.run(&format!("ls findings/{hunt}/runs/*")).stdout;
        let ran = desk.run(&format!("irhound hunt {subject} --cases 0 --out findings/{hunt} --json"));
        assert_eq!(statuses_of_the_stored(&desk, &ran), expected, "{}", ran.stdout);
        let old = stored(&desk, runs.lines().next().unwrap());
        let new = ran.json();
        assert_eq!(new["warnings"], Value::Array(Vec::new()));
        // Only a hunt with seeds counts them.
        let lost = old.as_object().unwrap().keys().find(|&key| new.get(key).is_none() && key != "seeds");
        assert_eq!(lost, None);
        // No case is generated, so only the failure that was waiting can be a hit.
        let hits = new["findings"].as_array().unwrap().iter().filter_map(|finding| finding["hits"].as_u64());
        assert_eq!(hits.sum::<u64>(), u64::from(hunt == "optimizer"), "{}", ran.stdout);
    }
    assert!(!desk.path("findings/optimizer/unreduced").exists());
}

#[test]
fn an_old_variant_comes_out_when_its_finding_is_fixed() {
    let desk = old_desk().with_opt("sed 's/ = xor i7 / = or i7 /'");
    let ran = desk.run("irhound hunt --opt ./my-opt --cases 0 --out findings/optimizer --json").exits(1);
    assert_eq!(statuses_of_the_stored(&desk, &ran), ["fixed"; 5]);
    let (_, new) = ran.findings().remove(0);
    assert!(desk.read(&format!("findings/optimizer/{new}/reduced.ll")).contains("xor i7"));
}

#[test]
fn old_findings_replay_as_recorded_and_can_be_promoted() {
    let desk = old_desk();
    for finding in stored(&desk, "report.json")["findings"].as_array().unwrap() {
        let dir = finding["dir"].as_str().unwrap();
        desk.run(&format!("irhound promote {dir}")).exits(0);
        let (subject, status) = match finding["hunt"].as_str().unwrap() {
            "optimizer" => (OPTIMIZER, i32::from(finding["status"] != "fixed")),
            "back-end" => (BACK_END, 1),
            _ => ("", 0),
        };
        let promoted = format!("corpus/{}.ll", finding["id"].as_str().unwrap());
        let checked = desk.run(&format!("irhound check {promoted} {subject} --json")).exits(status).json();
        let record = stored(&desk, &format!("{dir}/finding.json"));
        for field in ["verdict", "kind", "entry", "input", "blame"].iter().filter(|_| status == 1) {
            assert_eq!(checked[field], record[field], "{field} of {dir}");
        }
    }
}

#[test]
fn an_old_campaign_runs_on_its_old_folder() {
    let desk = old_desk();
    let ran = desk.run("irhound campaign night.toml --jobs 1 --json");
    assert!(matches!(ran.status, 0 | 1), "{}{}", ran.stdout, ran.stderr);
    // The third is a bug of a back end, which `target = "none"` doesn't replay.
    let expected = ["known", "fixed", "new", "known", "known", "known", "known", "fixed"];
    assert_eq!(statuses_of_the_stored(&desk, &ran), expected, "{}", ran.stdout);
    let hunts = &ran.json()["hunts"];
    assert_eq!([&hunts[0]["kinds"]["snippet"]["cases"], &hunts[2]["kinds"]["mutant"]["cases"]], [5, 20]);
    assert!(hunts[1]["passes"]["bounds-checking"]["cases"].as_u64() > Some(0), "{hunts}");
}
