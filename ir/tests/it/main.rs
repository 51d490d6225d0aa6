mod bitcode;
mod editing;
mod reading;
mod use_lists;
mod verifying;

use std::io::Write;
use std::process::{Command, Stdio};

/// The output of a command that must succeed without a warning.
fn pipe_bytes(command: &str, input: &[u8]) -> Vec<u8> {
    let words: Vec<_> = command.split(' ').collect();
    let mut child = Command::new(words[0]);
    child.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = child.spawn().unwrap_or_else(|error| panic!("{command}: {error}"));
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    let shown = std::str::from_utf8(input).unwrap_or("bitcode");
    assert!(output.status.success() && errors.is_empty(), "{command} says:\n{errors}\non:\n{shown}");
    output.stdout
}

fn pipe(command: &str, input: impl AsRef<[u8]>) -> String {
    String::from_utf8(pipe_bytes(command, input.as_ref())).unwrap()
}

/// The module as an `opt` prints it, without the order of uses.
fn canonical(opt: &str, module: impl AsRef<[u8]>) -> Vec<String> {
    pipe(opt, module)
        .lines()
        .map(|line| line.split("; preds").next().unwrap().trim_end().to_owned())
        .collect()
}

#[track_caller]
fn assert_same_lines(actual: &[String], expected: &[String]) {
    for (actual, expected) in actual.iter().zip(expected) {
        assert_eq!(actual, expected);
    }
    assert_eq!(actual.len(), expected.len());
}

/// C++ with debug information, for three targets.
fn clang_modules() -> [String; 3] {
    [
        "-O0 --target=aarch64-linux-gnu",
        "-O3 --target=armv7a-linux-gnueabihf",
        "-O1 --target=x86_64-pc-windows-msvc",
    ]
    .map(|flags| {
        pipe(&format!("clang-22 -w -g {flags} -xc++ -S -emit-llvm - -o -"), include_str!("data/features.cpp"))
    })
}

fn stress_module(version: u32, seed: u32) -> String {
    pipe(&format!("llvm-stress-{version} -size=200 -seed={seed}"), "")
}
