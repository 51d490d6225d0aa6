//! The `irhound` command, as a user runs it.

mod api;
mod campaign;
mod check;
mod corpus;
mod cost;
mod csmith;
mod external;
mod formats;
mod fuzz;
mod groups;
mod guidance;
mod hunt;
mod instrumentation;
mod intrinsics;
mod layers;
mod limits;
mod link;
mod lit;
mod llc;
mod machines;
mod manual;
mod mishaps;
mod nights;
mod optimizer;
mod pairs;
mod profiles;
mod proofs;
mod report;
mod sources;
mod survival;
mod thinlto;
mod tools;

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

const IRHOUND: &str = env!("CARGO_BIN_EXE_irhound");

/// A bug for [`Desk::with_opt`], which a few dozen cases show.
const XOR_BUG: &str = "sed 's/ = xor / = or /'";
/// A quick hunt on that `opt`.
const SCRIPTED_HUNT: &str =
    "irhound hunt --opt ./my-opt --passes dce --kind snippet --seed 1 --jobs 1 --json";

/// Waits for a condition of the shell, for a minute at most.
fn until(condition: &str) -> String {
    format!("n=0; until {condition}; do n=$((n + 1)); [ $n -lt 1200 ] || exit 99; sleep 0.05; done")
}

/// All files under a folder, in order.
fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.into_iter().flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// A folder to run commands in.
struct Desk(tempfile::TempDir);

struct Ran {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Desk {
    fn new() -> Desk {
        Desk(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn with(self, name: &str, text: &str) -> Desk {
        std::fs::write(self.path(name), text).unwrap();
        self
    }

    /// Writes `my-opt`, an `opt` that is a shell script. It gets the module on its standard input.
    fn with_opt(self, script: &str) -> Desk {
        // The shell writes it, because a file that a thread of ours has open can't be run.
        self.run(&format!(
            "cat > my-opt <<'END'\n#!/bin/sh\n[ \"$1\" = --version ] && exit\n{script}\nEND\nchmod +x my-opt"
        ))
        .exits(0);
        self
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// Runs a line of shell, in which `irhound` is the program under test.
    fn run(&self, line: &str) -> Ran {
        let path =
            format!("{}:{}", Path::new(IRHOUND).parent().unwrap().display(), std::env::var("PATH").unwrap());
        let output = Command::new("sh")
            .args(["-c", line])
            .env("PATH", path)
            .current_dir(self.0.path())
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Ran {
            status: output.status.code().unwrap_or(-1),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }
}

impl Ran {
    #[track_caller]
    fn exits(self, status: i32) -> Ran {
        assert_eq!(self.status, status, "{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    fn complains(self, words: &str) {
        let stderr = self.exits(2).stderr;
        assert!(stderr.contains(words), "{stderr}");
    }

    /// The status and id of each finding in the JSON.
    #[track_caller]
    fn findings(&self) -> Vec<(String, String)> {
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        self.json()["findings"]
            .as_array()
            .unwrap()
            .iter()
            .map(|one| (text(&one["status"]), text(&one["id"])))
            .collect()
    }

    #[track_caller]
    fn statuses(&self) -> Vec<String> {
        self.findings().into_iter().map(|(status, _)| status).collect()
    }

    #[track_caller]
    fn json(&self) -> Value {
        let last = self.stdout.lines().last().unwrap_or_default();
        serde_json::from_str(last).unwrap_or_else(|_| panic!("no JSON in: {}{}", self.stdout, self.stderr))
    }
}
