//! The commands in the README and the guides work, and all links between pages lead somewhere.

use std::path::{Path, PathBuf};

use regex_lite::Regex;

use crate::{Desk, files_in};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().to_owned()
}

/// The texts of a page's blocks in this language.
fn blocks(page: &str, language: &str) -> Vec<String> {
    let text = std::fs::read_to_string(root().join(page)).unwrap();
    text.split(&format!("```{language}\n"))
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap().to_owned())
        .collect()
}

/// All that the pages' commands name: builds of LLVM, source files, tests, and a finding.
fn readers_desk() -> Desk {
    let bug =
        format!("{}/catalogue/reported/instcombine-select-disjoint-kept.ll", env!("CARGO_MANIFEST_DIR"));
    let desk = Desk::new()
        .with("fold.ll", &blocks("docs/review-a-patch.md", "llvm")[0])
        .with("night.toml", &blocks("docs/nightly.md", "toml")[0].replace("/opt/llvm/bin/", "build/bin/"))
        .with("crash.cpp", "int twice(int x) { return x & 2; }")
        .with("lib.rs", "#[unsafe(no_mangle)] pub fn half(x: u8) -> u8 { x / 2 }")
        .with("test.ll", "; RUN: opt -passes=instcombine -S %s | FileCheck %s\ndefine i8 @f(i8 %x) {\n%y = mul i8 %x, 2\nret i8 %y\n}");
    desk.run(&format!(
        "set -e
        for build in build new old; do mkdir -p $build/bin; ln -s $(command -v opt-22) $build/bin/opt; ln -s $(command -v llc-22) $build/bin/llc; done
        mkdir -p llvm/test/Transforms/InstCombine; mv test.ll llvm/test/Transforms/InstCombine
        cp {bug} big.ll; cp {bug} case.ll
        irhound reduce case.ll --opt opt-19 --out stored --solver-time 0"
    ))
    .exits(0);
    desk
}

/// The line as the test runs it: hunts are cut short, and `ID` is the finding's folder.
fn shortened(line: &str) -> String {
    let line = Regex::new(r" --time \w+| +#.*").unwrap().replace_all(line, "");
    let line = Regex::new(r"findings/(\w+/)?ID").unwrap().replace_all(&line, "stored/*");
    // No plugin is built here.
    let line = line
        .replace(" -load-pass-plugin=./my.so", "")
        .replace("my-pass", "dce")
        .replace("report findings", "report stored");
    match line.split(' ').nth(1) {
        Some("hunt") => format!("{line} --cases 10 --jobs 1 --solver-time 0 --out $(mktemp -d hunt.XXX)"),
        Some("campaign") => format!("{line} --time 100ms --jobs 1"),
        _ => line,
    }
}

#[test]
fn the_commands_of_the_readme_and_the_guides_run() {
    let guides = ["getting-started", "testing-llvm", "review-a-patch", "lit-tests", "own-code", "nightly"];
    let pages = guides.map(|guide| format!("docs/{guide}.md")).into_iter().chain(["README.md".to_owned()]);
    let desk = readers_desk();
    let mut seen = Vec::new();
    for block in pages.flat_map(|page| blocks(&page, "sh")) {
        for line in block.lines().map(shortened) {
            let program = line.split(' ').next().unwrap();
            if program.starts_with("ci/") {
                // They build irhound anew, or need a cluster.
                desk.run(&format!("bash -n '{}'", root().join(program).display())).exits(0);
            } else if program != "cargo" && !seen.contains(&line) {
                let ran = desk.run(&line);
                // A report on a folder that no hunt has been in has a gap.
                let allowed = if line.contains(" report ") { [0, 1, 3].as_slice() } else { &[0, 1] };
                assert!(allowed.contains(&ran.status), "{line}\n{}{}", ran.stdout, ran.stderr);
                seen.push(line);
            }
        }
    }
    assert!(seen.len() >= 20, "{seen:?}");
}

/// As GitHub makes them.
fn anchors(page: &Path) -> Vec<String> {
    let text = std::fs::read_to_string(page).unwrap();
    let headings =
        text.lines().filter(|line| line.starts_with('#')).map(|line| line.trim_start_matches(['#', ' ']));
    let is_kept = |c: &char| c.is_alphanumeric() || " -_".contains(*c);
    headings
        .map(|heading| heading.to_lowercase().chars().filter(is_kept).collect::<String>().replace(' ', "-"))
        .collect()
}

#[test]
fn every_link_leads_to_a_file_and_its_heading() {
    let link = Regex::new(r"\]\(([^):#]*)(?:#([^)]*))?\)").unwrap();
    let mut pages = files_in(&root().join("docs"));
    pages.retain(|page| page.extension().is_some_and(|extension| extension == "md"));
    let mut broken = Vec::new();
    for page in pages.into_iter().chain(["README.md", "CHANGELOG.md"].map(|name| root().join(name))) {
        for found in link.captures_iter(&std::fs::read_to_string(&page).unwrap()) {
            let target = if found[1].is_empty() { page.clone() } else { page.with_file_name(&found[1]) };
            let has_heading =
                |heading: regex_lite::Match| anchors(&target).iter().any(|it| it == heading.as_str());
            if !target.exists() || !found.get(2).is_none_or(has_heading) {
                broken.push(format!("{}: {}", page.display(), &found[0]));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}
