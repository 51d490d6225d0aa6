//! The logic of the fuzz targets.

use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use arbitrary::Unstructured;
use irhound_ir::Module;
use irhound_stress::{Dice, Kind, Options, entropy, generate_from_seed};

use crate::Harness;
use crate::error::Result;
use crate::hunt::{Feedback, Plan};
use crate::store::Folder;
use crate::subject::{Bench, Compiler, Subject};
use crate::verdict::{Failure, Stage};

/// How a fuzz target for this stage turns bytes into cases.
pub(crate) fn plan_for(stage: Stage) -> Plan {
    let builtin_if = |wanted| (stage == wanted).then_some(Compiler::Builtin);
    let (optimizer, back_end) = (builtin_if(Stage::Optimizer), builtin_if(Stage::BackEnd));
    Plan::new(Subject { optimizer, back_end, timeout: Duration::from_secs(10) }, 0)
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
        eprintln!("\nThis case fails, and is being reduced:\n\n{}", case.pinned_to(&outcome));
        let finding = self.bench.investigate(&case, &outcome)?;
        eprintln!("{finding}");
        self.folder.deposit(&finding.dossier()).map(Some)
    }
}

/// A mutator for libFuzzer that brings in valid IR, which single bytes would never reach: a whole generated
/// module, or one of its lines. It is used like [`Fuzzer::mutate`].
pub fn mutate_text(bytes: &mut [u8], len: usize, seed: u32) -> Option<usize> {
    let random = entropy(seed.into(), 0, 16);
    let mut random = Unstructured::new(&random);
    let mut dice = Dice::new(&mut random);
    if dice.percent(90) {
        return None;
    }
    let fresh = small_module(&mut dice, seed).to_string();
    let mut lines: Vec<_> = bytes[..len.min(bytes.len())].split_inclusive(|&byte| byte == b'\n').collect();
    match dice.pick_any(&fresh.split_inclusive('\n').collect::<Vec<_>>()).filter(|_| dice.percent(60)) {
        Some(line) => lines.insert(dice.between(0, lines.len()), line.as_bytes()),
        None => lines = vec![fresh.as_bytes()],
    }
    let text = lines.concat();
    bytes.get_mut(..text.len())?.copy_from_slice(&text);
    Some(text.len())
}

/// The same for bitcode, which any change of length spoils: it brings in a generated module, or flips a few bits.
pub fn mutate_bitcode(bytes: &mut [u8], len: usize, seed: u32) -> Option<usize> {
    let random = entropy(seed.into(), 0, 16);
    let mut random = Unstructured::new(&random);
    let mut dice = Dice::new(&mut random);
    let len = len.min(bytes.len());
    if !irhound_ir::is_bitcode(&bytes[..len]) || dice.percent(3) {
        let bitcode = small_module(&mut dice, seed).to_bitcode().ok()?;
        bytes.get_mut(..bitcode.len())?.copy_from_slice(&bitcode);
        return Some(bitcode.len());
    }
    if dice.percent(20) {
        return None;
    }
    let first = dice.between(32, 8 * len);
    for bit in (first..8 * len).take(dice.between(1, 6)).filter(|&bit| bit == first || dice.percent(50)) {
        bytes[bit / 8] ^= 1 << (bit % 8);
    }
    Some(len)
}

fn small_module(dice: &mut Dice, seed: u32) -> Module {
    let mut options = Options::new(dice.pick(Kind::ALL));
    options.size = Some(dice.between(3, 30));
    generate_from_seed(&options, seed.into(), 1).module
}

/// Checks that no text or bitcode panics the reader or the writer of bitcode, and that what the reader accepts
/// prints as text that reads back the same.
///
/// # Panics
/// If any of that fails.
pub fn fuzz_reader(bytes: &[u8]) {
    let module = match irhound_ir::parse(bytes) {
        Ok(module) => module,
        Err(error) => return assert!(!error.render("input").is_empty()),
    };
    let printed = module.to_string();
    match irhound_ir::parse(&printed) {
        Ok(again) => assert!(again.to_string() == printed, "this IR:\n{printed}\nprints again as:\n{again}"),
        Err(error) => panic!("this IR:\n{printed}\ncan't be read again: {error}"),
    }
    drop(module.to_bitcode().map(irhound_ir::parse));
}

/// How [`fuzz_reader`] fails on these bytes, if it does.
pub(crate) fn reader_failure(bytes: &[u8]) -> Option<Failure> {
    crate::panics::catch(|| fuzz_reader(bytes)).err().map(|panic| panic.into_failure(None))
}
