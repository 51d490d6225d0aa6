//! irhound finds miscompilations of LLVM IR, and hands back each as a few lines, an input, the right
//! and the wrong result, and the pass to blame.
//!
//! This library is the `irhound` command, open to passes of your own. The crates that it is made of come with it:
//!
//! | to | see |
//! |---|---|
//! | read and build IR | [`ir`] |
//! | write a pass | [`compiler::pipeline::Pass`] |
//! | compile | [`compiler::pipeline`], [`compiler::codegen`] |
//! | interpret | [`oracle`] |
//! | generate | [`stress`] |
//! | check | [`Harness::check`], [`compare`] |
//! | hunt | [`Harness::hunt`], [`Harness::main`], [`Fuzzer`] |
//!
//! `docs/stability.md` says which of these items are promised to later versions.
//!
//! # Example
//!
//! A hunt finds the bug in a pass, and a check replays it. Both work in a `#[test]`.
//!
//! ```
//! use irhound::compiler::analysis::Preserved;
//! use irhound::compiler::pipeline::Pass;
//! use irhound::ir::{BinOp, Flags, Op};
//! use irhound::{Harness, HuntOptions, SubjectOptions, Verdict};
//!
//! let harness = Harness::new().with_pass(Pass::function("hopeful", |cx| {
//!     let adds: Vec<_> = cx.body.all_insts().filter(|&it| cx.body[it].op == Op::Binary(BinOp::Add)).collect();
//!     let before = cx.gate.count();
//!     for add in adds.into_iter().filter(|_| cx.gate.allows("never-wraps")) {
//!         cx.body.set_flags(add, Flags::NSW);
//!     }
//!     Preserved::CFG.if_changed(cx.gate.count() > before)
//! }));
//!
//! let subject = SubjectOptions::default().passes("hopeful").target(None);
//! let out = tempfile::tempdir()?;
//! let hunted = harness.hunt(&HuntOptions::new(subject.clone(), out.path()).cases(200).seed(1).max_findings(1))?;
//! let finding = &hunted.findings[0];
//! assert_eq!((finding.verdict, finding.blame.as_str()), (Verdict::Miscompile, "hopeful"));
//!
//! let checked = harness.check(std::fs::read(&finding.reduced)?, &subject)?;
//! assert_eq!(checked.rule.as_deref(), Some("never-wraps"), "{checked}");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod api;
mod cli;
mod hunt;
mod judge;
mod model;
mod plan;
mod report;
mod store;
mod subject;
mod sys;
mod triage;

use std::ffi::OsString;
use std::process::ExitCode;
use std::sync::Arc;

pub use irhound_compiler as compiler;
pub use irhound_ir as ir;
pub use irhound_oracle as oracle;
pub use irhound_stress as stress;

pub use api::fuzz::Fuzzer;
#[doc(hidden)]
pub use api::fuzz::{mutate_bitcode, mutate_text};
pub use api::{Checked, Error, Finding, HuntOptions, Hunted, SubjectOptions, compare};
pub use model::target::Target as Machine;
pub use model::verdict::Verdict;
pub use store::Status;
#[doc(hidden)]
pub use subject::reader::fuzz_reader;

use compiler::pipeline::Pass;
use model::verdict::Stage;
use subject::Isolation;
use subject::builtin::Builtin;

/// The `irhound` command, with passes of your own in its built-in compiler.
pub struct Harness {
    builtin: Builtin,
    isolation: Isolation,
}

impl Default for Harness {
    fn default() -> Harness {
        Harness::new()
    }
}

impl Harness {
    /// The command as it is shipped.
    pub fn new() -> Harness {
        Harness { builtin: Builtin::default(), isolation: Isolation::Thread }
    }

    /// Adds an IR pass. `--passes` can name it, and a hunt without `--passes` puts it in most pipelines.
    pub fn with_pass(mut self, pass: Pass) -> Harness {
        self.builtin.add_pass(pass);
        self
    }

    /// Adds a pass over machine code. It gets every ELF object that a built-in back end writes.
    pub fn with_object_pass(
        mut self,
        name: &'static str,
        pass: impl Fn(&mut Vec<u8>) + Send + Sync + 'static,
    ) -> Harness {
        self.builtin.object_passes.push((name, Arc::new(pass)));
        self
    }

    /// Makes [`check`](Self::check) and [`hunt`](Self::hunt) compile in worker processes, as commands always do.
    /// The first such call is then bound by what [`run`](Self::run) says, which rules out a `#[test]`.
    ///
    /// Without this the built-in compiler runs in a thread of the calling process. A pass that panics is a finding
    /// like any other. One that never ends is named and its case is kept, but not reduced; its thread is left
    /// running, and a hunt ends there. One that aborts, overflows its stack or uses up the memory takes the process
    /// with it.
    pub fn with_workers(self) -> Harness {
        Harness { isolation: Isolation::Worker, ..self }
    }

    /// In a worker this never returns.
    fn serve_if_worker(&self) {
        subject::hosted::serve_if_asked(&self.builtin);
        subject::reader::serve_if_asked();
        hunt::serve_if_asked(&self.builtin);
    }

    /// Begins a check or a hunt.
    fn enter(&self) -> Isolation {
        if self.isolation == Isolation::Worker {
            self.serve_if_worker();
        }
        self.isolation
    }

    /// Compiles a case, and holds the output to it, as `irhound check FILE` does.
    ///
    /// The case is text or bitcode. Leading comments such as `; input: i8 6` choose what is run; without them,
    /// every visible function runs on inputs that irhound chooses. The [crate's example](crate#example) has one.
    pub fn check(&self, case: impl AsRef<[u8]>, subject: &SubjectOptions) -> Result<Checked, Error> {
        api::check::check(&self.builtin, self.enter(), case.as_ref(), subject)
    }

    /// Hunts as `irhound hunt` does, but prints nothing and handles no signal. What it reports as new is known
    /// to the next hunt in the same folder. The [crate's example](crate#example) has one.
    pub fn hunt(&self, options: &HuntOptions) -> Result<Hunted, Error> {
        api::hunt::hunt(&self.builtin, self.enter(), options)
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
        self.serve_if_worker();
        cli::run(&self.builtin, arguments.into_iter().map(Into::into).collect())
    }
}

impl<'a> Fuzzer<'a> {
    /// Checks random pipelines against the interpreter.
    pub fn passes(harness: &'a Harness) -> Fuzzer<'a> {
        Fuzzer::new(&harness.builtin, Stage::Optimizer)
    }

    /// Checks machine code against the interpreter.
    pub fn codegen(harness: &'a Harness) -> Fuzzer<'a> {
        Fuzzer::new(&harness.builtin, Stage::BackEnd)
    }
}
