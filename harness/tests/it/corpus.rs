//! Replays `corpus/`.

use std::path::{Path, PathBuf};

use crate::Desk;

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

fn header<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    text.lines().find_map(|line| line.strip_prefix("; ")?.strip_prefix(key)?.strip_prefix(':'))
}

/// A case for LLVM lists versions under each verdict, as in `; miscompile: 14 19`. Any other case
/// is one that the built-in compiler must get right. A file that is no case once broke the reader.
#[test]
fn every_case_replays_with_its_verdict() {
    let (desk, mut wrong, mut replayed) = (Desk::new(), Vec::new(), 0);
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
