//! The `irhound` command, as a user runs it.

mod check;
mod corpus;
mod external;
mod fuzz;
mod hunt;
mod llc;
mod tools;

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

const IRHOUND: &str = env!("CARGO_BIN_EXE_irhound");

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

    #[track_caller]
    fn json(&self) -> Value {
        let last = self.stdout.lines().last().unwrap_or_default();
        serde_json::from_str(last).unwrap_or_else(|_| panic!("no JSON in: {}{}", self.stdout, self.stderr))
    }
}
