//! Replays `corpus/`.

use std::path::{Path, PathBuf};

use crate::{Desk, files_in};

fn header<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    text.lines().find_map(|line| line.strip_prefix("; ")?.strip_prefix(key)?.strip_prefix(':'))
}

/// A case for LLVM lists versions under each verdict, as in `; miscompile: 14 19`. Any other case
/// is one that the built-in compiler must get right. A file that is no case once broke the reader.
#[test]
fn every_case_replays_with_its_verdict() {
    let desk = Desk::new();
    let mut wrong = Vec::new();
    let mut replayed = 0;
    for path in files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../corpus")) {
        if path.extension().is_none_or(|extension| extension != "ll") {
            irhound::fuzz_reader(&std::fs::read(&path).unwrap());
            continue;
        }
        let text = std::fs::read_to_string(&path).unwrap();
        let tool = if header(&text, "llc").is_some() { "llc" } else { "opt" };
        let mut expectations = Vec::new();
        for verdict in ["miscompile", "crash", "timeout", "invalid", "undecided", "ok"] {
            let versions = header(&text, verdict).unwrap_or_default().split_whitespace();
            expectations.extend(versions.map(|version| (format!("--{tool} {tool}-{version}"), verdict)));
        }
        if expectations.is_empty() {
            expectations.push((if tool == "llc" { "" } else { "--target none" }.to_owned(), "ok"));
        }
        for (subject, verdict) in expectations {
            let ran = desk.run(&format!("irhound check '{}' {subject} --expect {verdict}", path.display()));
            wrong.extend(
                (ran.status != 0)
                    .then(|| format!("{} {subject}: {}{}", path.display(), ran.stdout, ran.stderr)),
            );
            replayed += 1;
        }
    }
    assert!(replayed > 0 && wrong.is_empty(), "{}", wrong.join("\n"));
}

fn title(case: &str) -> &str {
    case.lines().next().unwrap().trim_start_matches("; ").trim_end_matches('.')
}

#[test]
fn each_case_in_llvm_22_with_no_report_has_an_issue_under_its_own_title() {
    let catalogue = Path::new(env!("CARGO_MANIFEST_DIR")).join("../corpus/llvm");
    for path in files_in(&catalogue.join("found")) {
        let case = std::fs::read_to_string(&path).unwrap();
        let fails_in_22 = ["miscompile", "crash", "invalid", "timeout"]
            .into_iter()
            .any(|verdict| header(&case, verdict).is_some_and(|versions| versions.contains("22")));
        if fails_in_22 && header(&case, "report") == Some(" none found") {
            let issue = catalogue.join("issues").join(path.file_name().unwrap()).with_extension("md");
            let text = std::fs::read_to_string(&issue).unwrap_or_default();
            assert!(
                text.lines().next().is_some_and(|line| line.ends_with(title(&case))),
                "{}",
                issue.display()
            );
        }
    }
}

/// A row of the table of bugs, with what the table is sorted by.
fn row(root: &Path, path: &Path) -> ((bool, String), String) {
    let text = std::fs::read_to_string(path).unwrap();
    let field = |key| header(&text, key).unwrap_or_default().trim();
    let title = title(&text);
    let triple = field("llc").split_whitespace().find_map(|flag| flag.strip_prefix("-mtriple="));
    let machine =
        triple.map(|triple| format!(" ({})", triple.split('-').next().unwrap())).unwrap_or_default();
    let verdict =
        ["miscompile", "crash", "invalid", "timeout"].into_iter().find(|key| !field(key).is_empty()).unwrap();
    let report = match field("report") {
        "none found" => "No report found".to_owned(),
        address => format!("[{}]({address})", address.rsplit('/').next().unwrap()),
    };
    let case = path.strip_prefix(root).unwrap().display();
    let issue = Path::new("corpus/llvm/issues").join(path.file_name().unwrap()).with_extension("md");
    let issue = if root.join(&issue).is_file() {
        format!("; [issue](../{})", issue.display())
    } else {
        String::new()
    };
    let pass = format!("{}{machine}", field("blame"));
    let versions = field(verdict).replace(' ', ", ");
    let row = format!(
        "| {pass} | [{title}](../{case}) | {verdict} | {versions} | {} | {report}{issue} |\n",
        field("fixed")
    );
    ((triple.is_some(), pass), row)
}

/// `IRHOUND_BLESS=1` rewrites the table.
#[test]
fn the_table_of_bugs_is_that_of_the_catalogue() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let cases = ["found", "reported"].map(|folder| files_in(&root.join("corpus/llvm").join(folder))).concat();
    let mut rows: Vec<_> = cases.iter().map(|path| row(root, path)).collect();
    rows.sort();
    let path = root.join("docs/llvm-bugs.md");
    let page = std::fs::read_to_string(&path).unwrap();
    let heading =
        "| pass | bug | verdict | fails in | fixed in | public report |\n|---|---|---|---|---|---|\n";
    let expected = [page.split(heading).next().unwrap(), heading].concat()
        + &rows.into_iter().map(|(_, row)| row).collect::<String>();
    if std::env::var_os("IRHOUND_BLESS").is_some() {
        std::fs::write(&path, &expected).unwrap();
    }
    assert!(std::fs::read_to_string(&path).unwrap() == expected, "docs/llvm-bugs.md is out of date");

    let is_miscompile =
        |path: &&PathBuf| header(&std::fs::read_to_string(path).unwrap(), "miscompile").is_some();
    let causes = files_in(&root.join("corpus/llvm/found")).iter().filter(is_miscompile).count();
    let readme = std::fs::read_to_string(root.join("README.md")).unwrap();
    assert!(
        readme.contains(&format!("[{causes} root causes]")),
        "the README should count {causes} root causes"
    );
}
