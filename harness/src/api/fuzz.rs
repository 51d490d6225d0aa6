//! The logic of the fuzz targets.

mod mutators;

use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

use arbitrary::Unstructured;

pub use self::mutators::{mutate_bitcode, mutate_text};
use crate::judge::Judge;
use crate::model::verdict::Stage;
use crate::plan::Plan;
use crate::store::{FindingFiles, Folder};
use crate::subject::builtin::Builtin;
use crate::subject::{Compiler, Isolation};
use crate::sys::error::Result;
use crate::sys::files::complain;
use crate::triage::investigate;

/// Turns a fuzzer's bytes into cases for the built-in compiler, in this process, so that coverage can guide it.
///
/// ```
/// let harness = irhound::Harness::new();
/// irhound::Fuzzer::passes(&harness).run(b"any bytes will do");
/// ```
pub struct Fuzzer<'a> {
    plan: Plan,
    builtin: &'a Builtin,
    judge: Judge,
    compiler: Box<dyn Compiler>,
    folder: Folder,
}

impl<'a> Fuzzer<'a> {
    pub(crate) fn new(builtin: &'a Builtin, stage: Stage) -> Fuzzer<'a> {
        let plan = Plan::for_fuzzing(stage);
        let compiler = plan.subject.start(builtin, Isolation::None);
        let mut judge = plan.judge();
        judge.skip_unchanged = true;
        Fuzzer { plan, builtin, judge, compiler, folder: Folder("findings".into()) }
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
        let (_, case) = self.plan.case_from(self.builtin, &mut Unstructured::new(bytes));
        let outcome = self.judge.outcome(&mut *self.compiler, &case)?;
        if outcome.guilty_stage().is_none() {
            return Ok(None);
        }
        complain(format_args!("\nThis case fails, and is being reduced:\n\n{}", case.pinned_to(&outcome)));
        let finding = investigate(&self.judge, &mut *self.compiler, &case, &outcome)?;
        complain(format_args!("{finding}"));
        self.folder.deposit(&FindingFiles::of(&finding)).map(Some)
    }
}
