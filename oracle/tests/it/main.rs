//! The oracle through its public interface. Some tests need clang-22, llc-22, lld and QEMU.

mod floats;
mod layers;
mod library;
#[cfg(feature = "unicorn")]
mod machine;
mod pairs;
mod pointers;
mod programs;
mod refinement;
mod semantics;

use std::io::Write;
use std::process::{Command, Stdio};

use irhound_ir::Module;

fn module(text: impl AsRef<[u8]>) -> Module {
    irhound_ir::parse(text).unwrap_or_else(|error| panic!("{error}"))
}

/// What `command` prints when it is given `input`. It must succeed.
fn pipe(command: &str, input: &str) -> Vec<u8> {
    let mut words = command.split(' ');
    let mut tool = Command::new(words.next().unwrap());
    let child = tool.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut child = child.unwrap_or_else(|error| panic!("can't run `{command}`: {error}"));
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "`{command}` failed");
    output.stdout
}
