//! One bug is one group, whatever its findings look like.

use serde_json::Value;

use crate::{Desk, SCRIPTED_HUNT, XOR_BUG};

/// LLVM 22 drops the `fabs` in every pass that simplifies.
fn square(pass: &str, ty: &str) -> String {
    format!(
        "; passes: {pass}\ndefine {ty} @f({ty} %x) {{\n%s = fmul nnan nsz {ty} %x, %x
        %r = call {ty} @llvm.fabs({ty} %s)\nret {ty} %r\n}}"
    )
}

fn known_case(name: &str) -> String {
    format!("{}/catalogue/{name}.ll", env!("CARGO_MANIFEST_DIR"))
}

fn deposit(desk: &Desk, file: &str, opt: &str, folder: &str) {
    desk.run(&format!("irhound reduce {file} --opt {opt} --out {folder} --solver-time 0")).exits(0);
}

/// The sorted ids in each group.
fn partition(json: &Value) -> Vec<Vec<String>> {
    let ids = |group: &Value| {
        let mut ids: Vec<String> = serde_json::from_value(group["findings"].clone()).unwrap();
        ids.sort();
        ids
    };
    let mut groups: Vec<_> = json["groups"].as_array().unwrap().iter().map(ids).collect();
    groups.sort();
    groups
}

#[test]
fn a_bug_in_several_passes_is_one_group_with_its_rank_versions_and_report() {
    let desk = Desk::new()
        .with("a.ll", &square("early-cse", "float"))
        .with("b.ll", &square("gvn", "double"))
        .with("c.ll", &square("instsimplify", "half"));
    let other = known_case("reported/memcpyopt-memmove-past-memset");
    let hunt = "irhound hunt --opt opt-22 --also opt-19 --cases 0 --json";
    for file in ["a.ll", &other, "b.ll"] {
        deposit(&desk, file, "opt-22", "findings");
    }
    let first = desk.run(hunt).exits(1);
    let [wrong_value, corner] = &first.json()["groups"].as_array().unwrap().clone()[..] else {
        panic!("{}", first.stdout)
    };
    assert_eq!([&wrong_value["rank"], &corner["rank"]], [1, 4]);
    assert_eq!(corner["passes"], serde_json::json!(["early-cse", "gvn"]));
    assert_eq!(
        [&wrong_value["first_version"], &corner["first_version"]].map(|it| &it.as_str().unwrap()[..2]),
        ["22", "19"]
    );
    assert!(
        first.stdout.contains("matches llvm-project#206451") && first.stdout.contains("Corner cases:"),
        "{}",
        first.stdout
    );

    // A further form of a known bug is no news.
    deposit(&desk, "c.ll", "opt-22", "findings");
    let later = desk.run(hunt).exits(0);
    assert_eq!(later.statuses(), ["known"; 4]);
    for file in ["c.ll", "b.ll", &other, "a.ll"] {
        deposit(&desk, file, "opt-22", "reversed");
    }
    assert_eq!(
        partition(&desk.run(&format!("{hunt} --out reversed")).exits(1).json()),
        partition(&later.json())
    );
}

#[test]
fn a_match_with_a_fixed_bug_is_a_label_and_still_new() {
    let desk = Desk::new();
    deposit(&desk, &known_case("reported/instcombine-select-disjoint-kept"), "opt-19", "findings");
    let ran = desk.run("irhound hunt --opt opt-19 --cases 0").exits(1);
    assert!(ran.stdout.contains("matches llvm-project#121583, fixed in 20"), "{}", ran.stdout);
}

#[test]
fn the_user_joins_splits_and_links_groups_and_a_merge_keeps_that() {
    let desk = Desk::new().with_opt("sed 's/ = xor / = or /; s/ = srem / = urem /'");
    for op in ["xor", "srem"] {
        std::fs::write(
            desk.path("case.ll"),
            format!("; passes: dce\ndefine i8 @f(i8 %x, i8 %y) {{\n%z = {op} i8 %x, %y\nret i8 %z\n}}"),
        )
        .unwrap();
        deposit(&desk, "case.ll", "./my-opt", "findings");
    }
    let night = || desk.run(&format!("{SCRIPTED_HUNT} --cases 0"));
    let apart = partition(&night().exits(1).json());
    let [a, b] = [&apart[0][0], &apart[1][0]].map(|id| format!("findings/{id}"));
    desk.run("irhound report findings --out memory");

    desk.run(&format!("irhound group join {a} {b}")).exits(0);
    desk.run(&format!("irhound group link {b} 'https://example.org/issues/7?a=1&b=2'")).exits(0);
    assert_eq!(partition(&night().exits(0).json()), [apart.concat()]);
    assert!(
        desk.run("irhound report findings --out memory").exits(0).stdout.contains("example.org/issues/7")
    );
    for document in ["report.html", "report.md", "report.json", "junit.xml"] {
        assert!(
            desk.read(&format!("memory/{document}")).contains("https://example.org/issues/7?a=1&"),
            "{document}"
        );
    }
    assert_eq!(partition(&desk.run("irhound report memory --json").json()).len(), 1);
    for issue in [format!("{a}/issue.md"), format!("memory/{}/issue.md", apart[1][0])] {
        assert!(desk.read(&issue).contains("- <https://example.org/issues/7?a=1&b=2>"), "{issue}");
    }

    desk.run(&format!("irhound group split {b}")).exits(0);
    assert_eq!(partition(&desk.run("irhound report findings --out memory --json").exits(0).json()), apart);
    assert!(!desk.run(&format!("irhound group unlink {b}")).exits(0).stdout.contains("example.org"));
    desk.run(&format!("irhound group link {a} 'javascript:alert(1)'")).complains("expected an address");
    desk.run(&format!("irhound group join {a} memory/{}", apart[1][0]))
        .complains("different findings folders");
    desk.run("irhound group split findings").complains("finding.json");
}

#[test]
fn a_bug_that_was_fixed_alone_is_new_when_it_returns() {
    let both = "sed 's/ = mul i/ = mul nsw i/; s/ = sub i/ = sub nsw i/'";
    let desk = Desk::new().with_opt(both);
    for op in ["mul", "sub"] {
        let case =
            format!("; passes: dce\ndefine i8 @f(i8 %x, i8 %y) {{\n%z = {op} i8 %x, %y\nret i8 %z\n}}");
        std::fs::write(desk.path("case.ll"), case).unwrap();
        deposit(&desk, "case.ll", "./my-opt", "findings");
    }
    let night = format!("{SCRIPTED_HUNT} --cases 0");
    assert_eq!(partition(&desk.run(&night).exits(1).json()).len(), 1);
    let desk = desk.with_opt("sed 's/ = mul i/ = mul nsw i/'");
    assert_eq!(partition(&desk.run(&night).exits(0).json()).len(), 2);
    let desk = desk.with_opt(both);
    assert_eq!(partition(&desk.run(&night).exits(1).json()).len(), 2);
}

#[test]
fn a_repeated_hunt_reduces_nothing_again_and_its_summary_fits_a_screen() {
    let bugs = [
        "xor / = or",
        "srem / = urem",
        "ashr / = lshr",
        "sub / = add",
        "fadd / = fmul",
        "sext / = zext",
        "and / = or",
    ];
    let desk = Desk::new().with_opt(&format!("sed '{}'", bugs.map(|bug| format!("s/ = {bug} /")).join("; ")));
    let hunt = format!("{SCRIPTED_HUNT} --cases 40 --size 3");
    let first = desk.run(&hunt).exits(1).json();
    let again = desk.run(&format!("{hunt} -v")).exits(0);
    assert!(!again.stderr.contains("triaging") && again.stdout.contains("rules fired"), "{}", again.stdout);
    assert_eq!(partition(&again.json()), partition(&first));
    let short = desk.run(&hunt.replace(" --json", "")).exits(0).stdout;
    assert!(short.starts_with("bugs: 0 new") && short.lines().count() <= 30, "{short}");
}

#[test]
fn a_finding_has_a_lit_test_that_fails_until_the_bug_is_fixed_and_an_issue_with_links() {
    let desk = Desk::new();
    for (case, tool, fixed) in [
        ("reported/instcombine-select-disjoint-kept", "opt-19", "opt-22"),
        ("reported/aarch64-bswap-halfword", "llc-14", "llc-22"),
    ] {
        let kind = &tool[..3];
        desk.run(&format!("irhound reduce {} --{kind} {tool} --out {kind}", known_case(case))).exits(0);
        let test = desk.run(&format!("cp {kind}/*/lit.ll test.ll && cat test.ll")).exits(0).stdout;
        let script: Vec<_> = test.lines().filter_map(|line| line.strip_prefix("; RUN: ")).collect();
        let script = script
            .join(" && ")
            .replace("%s", "test.ll")
            .replace("%t", "output")
            .replace("not FileCheck", "not-22 FileCheck-22");
        desk.run(&script.replacen(kind, tool, 1)).exits(1);
        desk.run(&script.replacen(kind, fixed, 1).replace("-opaque-pointers", "")).exits(0);
        desk.run(&format!("irhound check test.ll --{kind} {tool} --expect miscompile")).exits(0);
    }
    let issue = desk.run("cat opt/*/issue.md").stdout;
    let title = issue.lines().next().unwrap();
    assert!(
        title.starts_with("# [instcombine] Introduces poison on") && title.ends_with("with `disjoint`"),
        "{title}"
    );
    assert!(issue.contains("@tgt(") && issue.contains("the output's `disjoint` on"), "{issue}");
    let state = issue.split("https://godbolt.org/clientstate/").nth(1).unwrap().split(')').next().unwrap();
    let state =
        desk.run(&format!("echo {} | base64 -d", state.replace("%2F", "/").replace("%2B", "+"))).json();
    assert!(state["sessions"][0]["source"].as_str().unwrap().contains("or disjoint"), "{state}");
    assert!(issue.contains("https://alive2.llvm.org/ce/clientstate/"));
}

#[test]
fn crashes_at_one_place_are_one_group_and_the_issue_has_the_stack() {
    let scalable = |pass: &str, code: &str| {
        format!(
            "; passes: {pass}\ntarget triple = \"x86_64-unknown-linux-gnu\"\ndefine i8 @f(<vscale x 4 x i8> %x) {{\n{code}\n}}"
        )
    };
    let code = "%e = extractelement <vscale x 4 x i8> %x, i32 0\nret i8 %e";
    let out_of_range = "; passes: scalarizer\ndefine i1 @f(<2 x i1> %x) {\n%e = extractelement <2 x i1> %x, i32 -1\nret i1 %e\n}";
    let desk = Desk::new()
        .with("a.ll", &scalable("ipsccp", code))
        .with("b.ll", &format!("{}\ndefine i8 @g(<vscale x 4 x i8> %x) {{\n%r = call i8 @f(<vscale x 4 x i8> %x)\nret i8 %r\n}}", scalable("inline", code)))
        .with("c.ll", out_of_range);
    for file in ["a.ll", "b.ll", "c.ll"] {
        deposit(&desk, file, "opt-22", "findings");
    }
    let sizes: Vec<_> =
        partition(&desk.run("irhound report findings --json").json()).iter().map(Vec::len).collect();
    assert_eq!(sizes, [2, 1]);
    let issue = desk.run("cat findings/scalarizer-*/issue.md").stdout;
    assert!(
        issue.starts_with("# [scalarizer] Crash in llvm") && issue.contains("llvm::ScalarizerPass::run("),
        "{issue}"
    );
}

#[test]
fn a_reduced_case_keeps_its_arguments_and_loses_the_freeze_that_shows_its_poison() {
    let case = "; passes: dce\n@g = global i8 0\ndefine void @f() {\n%s = sub i8 1, 2\n%z = freeze i8 %s\nstore i8 %z, ptr @g\nret void\n}";
    let desk = Desk::new().with_opt("sed 's/ = sub i/ = sub nuw i/'").with("case.ll", case);
    let checked = desk.run("irhound check case.ll --opt ./my-opt").exits(1).stdout;
    assert!(checked.contains("`nuw` on") && checked.contains("`freeze` turns that poison"), "{checked}");
    let reduced = desk.run("irhound reduce case.ll --opt ./my-opt -o -").exits(0).stdout;
    assert!(
        reduced.contains("sub i8 %x, %y") && !reduced.contains("freeze") && !reduced.contains("store"),
        "{reduced}"
    );
}

#[test]
fn an_explanation_names_the_freedom_and_never_shows_two_equal_values() {
    let pair = |ty: &str, source: &str, target: &str| {
        format!(
            "define {ty} @src({ty} %x) {{\n{source}\nret {ty} %r\n}}\ndefine {ty} @tgt({ty} %x) {{\n{target}\nret {ty} %r\n}}"
        )
    };
    for (text, words) in [
        (pair("float", "%r = fadd float %x, 0.0", "%r = fadd nsz float %x, 0.0"), "`nsz` on `%r = fadd nsz"),
        (
            pair("i8", "%r = and i8 %x, 0", "%p = shl i8 1, 8\n%r = freeze i8 %p"),
            "`freeze` turns that poison",
        ),
        (pair("i8", "%r = xor i8 %x, 1", "%r = or i8 %x, 1"), "no flag, attribute, `freeze` or `undef`"),
    ] {
        let json = Desk::new().with("pair.ll", &text).run("irhound check pair.ll --json").exits(1).json();
        assert!(
            json["explanation"].as_str().unwrap().contains(words) && json["expected"] != json["actual"],
            "{json}"
        );
    }
}

#[test]
fn only_regressions_are_reported_and_a_compiler_has_none_against_itself() {
    let desk = Desk::new().with_opt(XOR_BUG);
    desk.run("cp my-opt old").exits(0);
    let desk = desk.with_opt("sed 's/ = xor / = or /; s/ = srem / = urem /'");
    let hunt = "irhound hunt --passes dce --seed 1 --jobs 1 --cases 1000 --solver-time 0 --json";
    let ran = desk.run(&format!("{hunt} --opt ./my-opt --good ./old --max-findings 1")).exits(1);
    for (_, id) in ran.findings() {
        assert!(desk.read(&format!("findings/{id}/reduced.ll")).contains("srem"), "{id}");
    }
    let same = desk.run(&format!("{hunt} --opt ./old --good ./old --out same")).exits(0);
    assert!(
        same.findings().is_empty() && same.stdout.contains("compiles every case alike"),
        "{}",
        same.stdout
    );
    desk.run("irhound hunt --good ./old").complains("add --opt or --llc");
    desk.run("irhound hunt --llc llc-22 --good opt-19").complains("opt-19");
}

#[test]
fn a_hunt_steers_toward_what_a_patch_has_changed() {
    let desk = Desk::new().with_opt("cat");
    desk.run("cp my-opt old").exits(0);
    let desk = desk.with_opt("sed 's/ = ashr exact / = ashr /'");
    let hunt = "irhound hunt --opt ./my-opt --good ./old --passes dce --seed 1 --jobs 1 --cases 3000 --solver-time 0 --json";
    let differing =
        |flags: &str| desk.run(&format!("{hunt} {flags}")).exits(0).json()["differing"].as_u64().unwrap();
    let steered = differing("");
    let blind = differing("--kind snippet");
    assert!(steered > 4 * blind && blind > 0, "{steered} {blind}");
}

#[test]
fn check_lists_the_versions_that_have_a_bug() {
    let case = known_case("reported/constraint-elimination-coefficient-wrap");
    let ran = Desk::new()
        .run(&format!("irhound check {case} --opt opt-19 --also opt-22 --also opt-14 --json"))
        .exits(1);
    let verdicts: Vec<_> =
        ran.json()["versions"].as_array().unwrap().iter().map(|row| row["verdict"].clone()).collect();
    assert_eq!(verdicts, ["ok", "miscompile", "ok"]);
    assert!(ran.json()["first_version"].as_str().unwrap().starts_with("19."));
}
