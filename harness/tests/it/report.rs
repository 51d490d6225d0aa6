//! Merging shards, and the reports.

use crate::{Desk, SCRIPTED_HUNT, XOR_BUG};

#[test]
fn merged_shards_equal_the_whole_run_and_serve_as_memory() {
    // A block has 1,000 cases, and few of them have the operation that this bug needs.
    let desk = Desk::new().with_opt("sed 's/ = fdiv / = fmul /'");
    let hunt = format!("{SCRIPTED_HUNT} --cases 2000 --size 3 --target aarch64");
    let whole = desk.run(&format!("{hunt} --out whole")).exits(1).json();
    desk.run(&format!("{hunt} --shard 0/2 --out shards/0")).exits(1);
    let partial = desk.run("irhound report shards").exits(1).stdout;
    assert!(partial.contains("only 1 of the 2 shards of seed 1"), "{partial}");
    desk.run(&format!("{hunt} --shard 1/2 --out shards/1")).exits(1);

    let merge = desk.run("irhound report shards/0 shards/1 --out merged --json").exits(1);
    let merged = merge.json();
    for field in ["cases", "instructions", "undecided"] {
        assert_eq!(merged[field], whole[field], "{field}");
    }
    assert_eq!(merged["hunts"][0]["passes"], whole["passes"]);
    let hits = |summary: &serde_json::Value| -> u64 {
        summary["findings"].as_array().unwrap().iter().map(|finding| finding["hits"].as_u64().unwrap()).sum()
    };
    assert_eq!(hits(&merged), hits(&whole));
    assert!(merge.findings().len() < desk.run("ls shards/*/*/finding.json").stdout.lines().count());
    assert_eq!(desk.run("irhound report merged --json").exits(1).json(), merged);

    desk.run(&format!("{SCRIPTED_HUNT} --cases 0 --out merged")).exits(0);
    assert!(
        desk.run("irhound report merged --json").exits(0).statuses().iter().all(|status| status == "known")
    );
}

#[test]
fn a_quiet_shard_of_a_campaign_succeeds_without_its_siblings() {
    let desk = Desk::new().with("night.toml", "[[hunt]]\nname = 'quiet'\ntarget = 'none'\ncases = 10\n");
    let shard = desk.run("irhound campaign night.toml --seed 1 --shard 0/3").exits(0).stdout;
    assert!(!shard.contains("warning"), "{shard}");
    desk.run("irhound report findings").exits(3);
}

#[test]
fn a_night_with_a_missing_shard_is_undecided() {
    let desk = Desk::new();
    desk.run("irhound hunt --target none --cases 10 --seed 1 --shard 0/3").exits(0);
    desk.run("irhound report findings").exits(3);
    desk.run("mkdir empty && irhound report empty").complains("holds no findings");
    desk.run("irhound report nowhere").complains("nowhere");
    let cut = desk.run("echo { > findings/runs/cut.json && irhound report findings").exits(3).stdout;
    assert!(cut.contains("cut.json is damaged"), "{cut}");
    let idle = desk.run("rm findings/runs/* && irhound report findings --out merged").exits(3).stdout;
    assert!(
        idle.contains("no run of this hunt") && desk.read("merged/junit.xml").contains("<error"),
        "{idle}"
    );
}

const HOSTILE: &str = "<script>alert(1)</script> ]]> & \"q\" `````` | [x](y) $(touch pwned) \u{1}\u{1b}";

#[test]
fn what_a_compiler_says_stays_text() {
    let crash =
        "text=$(cat)\ncase $text in *' urem '*) cat message >&2; kill -ABRT $$;; esac\nprintf '%s' \"$text\"";
    let desk = Desk::new()
        .with("message", &format!("LLVM ERROR: {HOSTILE}\nRunning pass \"a|b_`c\"\n"))
        .with_opt(crash);
    desk.run(&format!("{SCRIPTED_HUNT} --cases 60")).exits(1);
    desk.run("irhound report findings --out out").exits(1);

    let page = desk.read("out/report.html");
    assert!(page.contains("&lt;script&gt;alert(1)") && page.matches("<script").count() == 1, "{page}");
    let failure = desk.run("xmllint --xpath 'string(//failure)' out/junit.xml").exits(0).stdout;
    assert!(failure.contains(HOSTILE.trim_end_matches(char::is_control)), "{failure}");
    for document in ["out/report.md", "out/*/issue.md"] {
        let rendered = desk.run(&format!("cmark-gfm --unsafe -e table {document}")).exits(0).stdout;
        assert!(
            rendered.contains("&lt;script&gt;")
                && !rendered.contains("<script")
                && !rendered.contains("href"),
            "{rendered}"
        );
    }
    desk.run("sh out/*/repro.sh; [ -z \"$(find . -name pwned)\" ]").exits(0);
}

#[test]
fn a_finding_cannot_name_a_path() {
    let desk = Desk::new().with_opt(XOR_BUG);
    desk.run(&format!("{SCRIPTED_HUNT} --cases 50 --max-findings 1")).exits(1);
    let report = "sed -i 's|\"id\": \"|&../../|' findings/*/finding.json && irhound report findings --out deep/out --json";
    let ran = desk.run(report).exits(3);
    assert!(ran.stdout.contains("must have that name") && ran.findings().is_empty(), "{}", ran.stdout);
}

#[test]
fn a_merge_tells_what_a_shard_found_before_it_ran_again() {
    let desk = Desk::new().with_opt(XOR_BUG);
    for status in [1, 0] {
        desk.run(&format!("{SCRIPTED_HUNT} --cases 40")).exits(status);
    }
    desk.run("irhound report findings").exits(0);
    desk.run("irhound report findings --out merged").exits(1);
    desk.run("irhound report findings --out merged").exits(0);
}

#[test]
fn a_waiting_failure_leaves_the_memory_once_a_shard_has_reduced_it() {
    let desk = Desk::new().with_opt(XOR_BUG);
    desk.run(&format!("{SCRIPTED_HUNT} --cases 100 --max-findings 1")).exits(1);
    desk.run("irhound report findings --out memory; ls memory/unreduced/*/*.ll && cp -r memory shard")
        .exits(0);
    desk.run(&format!("{SCRIPTED_HUNT} --cases 0 --out shard; irhound report shard --out memory"));
    assert!(!desk.path("memory/unreduced").exists());
}
