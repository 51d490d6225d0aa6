//! The logic of the fuzz targets.

mod reader;

use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use arbitrary::Unstructured;

pub(crate) use reader::reader_failure;
pub use reader::{fuzz_reader, mutate_bitcode, mutate_text};

use crate::Harness;
use crate::hunt::{Feedback, Plan};
use crate::model::verdict::Stage;
use crate::store::Folder;
use crate::subject::{Bench, Compiler, Subject};
use crate::sys::error::Result;

/// How a fuzz target for this stage turns bytes into cases.
pub(crate) fn plan_for(stage: Stage) -> Plan {
    let builtin_if = |wanted| (stage == wanted).then_some(Compiler::Builtin);
    let (optimizer, back_end) = (builtin_if(Stage::Optimizer), builtin_if(Stage::BackEnd));
    Plan::new(
        Subject {
            optimizer,
            back_end,
            timeout: Duration::from_secs(10),
            memory: crate::sys::process::DEFAULT_MEMORY,
        },
        0,
    )
}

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
        Fuzzer::new(harness, Stage::Optimizer)
    }

    /// Checks machine code against the interpreter.
    pub fn codegen(harness: &'a Harness) -> Fuzzer<'a> {
        Fuzzer::new(harness, Stage::BackEnd)
    }

    fn new(harness: &'a Harness, stage: Stage) -> Fuzzer<'a> {
        let plan = plan_for(stage);
        let mut bench = Bench::in_process(plan.subject.clone(), &harness.builtin);
        plan.configure(&mut bench);
        bench.judging.skip_unchanged = true;
        Fuzzer { plan, bench, folder: Folder("findings".into()) }
    }

    /// To be called first in a fuzz target. It starts the program again with `-entropic=0`, unless that flag
    /// is given: a compiler has so many rare edges that weighing them takes most of libFuzzer's time, and
    /// libFuzzer takes flags only from its command line.
    pub fn choose_schedule() {
        let mut words = std::env::args_os();
        let (name, flags): (_, Vec<_>) = (words.next().unwrap_or_default(), words.collect());
        let is_chosen = flags.iter().any(|flag| flag.as_encoded_bytes().starts_with(b"-entropic="));
        if let (Ok(program), false) = (std::env::current_exe(), is_chosen) {
            // If it returns it has failed, and fuzzing goes on more slowly.
            _ = Command::new(program).arg0(name).arg("-entropic=0").args(flags).exec();
        }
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
        let outcome = self.bench.judge(&case)?;
        if outcome.guilty_stage().is_none() {
            return Ok(None);
        }
        crate::sys::files::complain(format_args!(
            "\nThis case fails, and is being reduced:\n\n{}",
            case.pinned_to(&outcome)
        ));
        let finding = self.bench.investigate(&case, &outcome)?;
        crate::sys::files::complain(format_args!("{finding}"));
        self.folder.deposit(&finding.dossier()).map(Some)
    }
}
