//! The logic of the fuzz targets.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use arbitrary::Unstructured;

use crate::Harness;
use crate::error::Result;
use crate::finding::Folder;
use crate::hunt::{Feedback, Plan};
use crate::subject::{Bench, Compiler, Subject};

/// Less than libFuzzer's default patience with one input.
const LONGEST_REDUCTION: Duration = Duration::from_secs(60);

/// Turns a fuzzer's bytes into cases for the built-in compiler, in this process, so that coverage can guide it.
///
/// ```
/// let harness = irhound::Harness::new();
/// irhound::Fuzzer::passes(&harness).run(b"any bytes will do");
/// ```
pub struct Fuzzer<'a> {
    plan: Plan,
    bench: Bench<'a>,
    folder: Folder,
}

impl<'a> Fuzzer<'a> {
    /// Checks random pipelines against the interpreter.
    pub fn passes(harness: &'a Harness) -> Fuzzer<'a> {
        Fuzzer::new(harness, Some(Compiler::Builtin), None)
    }

    /// Checks machine code against the interpreter.
    pub fn codegen(harness: &'a Harness) -> Fuzzer<'a> {
        Fuzzer::new(harness, None, Some(Compiler::Builtin))
    }

    fn new(harness: &'a Harness, optimizer: Option<Compiler>, back_end: Option<Compiler>) -> Fuzzer<'a> {
        let plan = Plan::new(Subject { optimizer, back_end, timeout: Duration::from_secs(10) }, 0);
        let mut bench = Bench::in_process(plan.subject.clone(), &harness.builtin);
        plan.configure(&mut bench);
        Fuzzer { plan, bench, folder: Folder("findings".into()) }
    }

    /// Stores findings in this folder instead of `findings`.
    pub fn storing_in(self, folder: impl Into<PathBuf>) -> Fuzzer<'a> {
        Fuzzer { folder: Folder(folder.into()), ..self }
    }

    /// Tries the case that these bytes stand for.
    ///
    /// # Panics
    /// If the case fails. It is reduced, printed and stored first.
    pub fn run(&mut self, bytes: &[u8]) {
        match self.try_case(bytes) {
            Ok(None) => {}
            Ok(Some(path)) => panic!("a finding is stored in {}", path.display()),
            Err(error) => panic!("{error}"),
        }
    }

    /// A mutator for libFuzzer that knows how the bytes are used: it changes the first `len` of `bytes`,
    /// and gives the new length. On `None`, use libFuzzer's own mutations.
    pub fn mutate(bytes: &mut [u8], len: usize, seed: u32) -> Option<usize> {
        irhound_stress::mutate_bytes(bytes, len, seed.into())
    }

    fn try_case(&mut self, bytes: &[u8]) -> Result<Option<PathBuf>> {
        let (_, case) =
            self.plan.case_from(self.bench.builtin, &mut Unstructured::new(bytes), &Feedback::default());
        if std::env::var_os("IRHOUND_PRINT_CASE").is_some() {
            eprintln!("{case}");
        }
        let outcome = self.bench.judge(&case)?;
        if outcome.guilty_stage().is_none() {
            return Ok(None);
        }
        let pinned = case.pinned_to(&outcome);
        eprintln!("\nThis case fails, and is being reduced:\n\n{pinned}");
        let blamed = self.bench.blame(&pinned, &outcome)?;
        let finding = self.bench.reduce(&pinned, blamed, None, Some(Instant::now() + LONGEST_REDUCTION))?;
        eprintln!("{finding}");
        self.folder.store(&finding).map(Some)
    }
}

/// Checks that no text panics the reader, and that what it accepts prints as text that reads back the same.
///
/// # Panics
/// If either fails.
pub fn fuzz_reader(bytes: &[u8]) {
    let printed = match irhound_ir::parse(bytes) {
        Ok(module) => module.to_string(),
        Err(error) => return assert!(!error.render("input").is_empty()),
    };
    match irhound_ir::parse(&printed) {
        Ok(again) => assert!(again.to_string() == printed, "this IR:\n{printed}\nprints again as:\n{again}"),
        Err(error) => panic!("this IR:\n{printed}\ncan't be read again: {error}"),
    }
}
