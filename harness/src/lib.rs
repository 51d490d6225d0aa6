//! irhound finds miscompilations of LLVM IR, and hands back each as a few lines, an input, the right
//! and the wrong result, and the pass to blame.
//!
//! This library is the `irhound` command. Use it to test a pass of your own:
//!
//! ```no_run
//! use irhound::Harness;
//! use irhound::compiler::analysis::Preserved;
//! use irhound::compiler::pipeline::Pass;
//!
//! fn main() -> std::process::ExitCode {
//!     let pass = Pass::function("my-pass", |cx| {
//!         // Change `cx.body` here.
//!         Preserved::ALL
//!     });
//!     Harness::new().with_pass(pass).main()
//! }
//! ```

#![warn(missing_docs)]

mod activity;
mod artifact;
mod blame;
mod case;
mod cli;
mod emulation;
mod error;
mod exercise;
mod files;
mod finding;
mod fuzz;
mod hunt;
mod interrupt;
mod judge;
mod markdown;
mod panics;
mod pass_list;
mod process;
mod recipe;
mod reduce;
mod report;
mod shape;
mod store;
mod subject;
mod target;
mod triage;
mod verdict;
mod worker;

use std::ffi::OsString;
use std::process::ExitCode;

pub use irhound_compiler as compiler;
pub use irhound_ir as ir;
pub use irhound_oracle as oracle;
pub use irhound_stress as stress;

pub use fuzz::{Fuzzer, fuzz_reader, mutate_bitcode, mutate_text};

use compiler::pipeline::{Pass, Registry};
use subject::builtin::Builtin;

/// The `irhound` command, with passes of your own in its built-in compiler.
pub struct Harness {
    builtin: Builtin,
}

impl Default for Harness {
    fn default() -> Harness {
        Harness::new()
    }
}

impl Harness {
    /// The command as it is shipped.
    pub fn new() -> Harness {
        Harness {
            builtin: Builtin { registry: Registry::builtin(), added: Vec::new(), object_passes: Vec::new() },
        }
    }

    /// Adds an IR pass. `--passes` can name it, and a hunt without `--passes` puts it in most pipelines.
    pub fn with_pass(mut self, pass: Pass) -> Harness {
        self.builtin.added.push(pass.name());
        self.builtin.registry.add(pass);
        self
    }

    /// Adds a pass over machine code. It gets every ELF object that a built-in back end writes.
    pub fn with_object_pass(
        mut self,
        name: &'static str,
        pass: impl Fn(&mut Vec<u8>) + Send + Sync + 'static,
    ) -> Harness {
        self.builtin.object_passes.push((name, Box::new(pass)));
        self
    }

    /// Runs the command line that this program was started with.
    pub fn main(&self) -> ExitCode {
        self.run(std::env::args_os().skip(1))
    }

    /// Runs a command line such as `["hunt", "--time", "10s"]`, and gives its exit status.
    ///
    /// Compilers run in worker processes, which are this program started again with the same arguments.
    /// In a worker this call serves requests and never returns, so make it early in `main`, with the
    /// same passes every time.
    pub fn run(&self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
        if worker::is_worker() {
            worker::serve(&self.builtin);
        }
        cli::run(&self.builtin, arguments.into_iter().map(Into::into).collect())
    }
}
