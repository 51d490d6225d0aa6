//! Case files to try mutants on, with what the compiler makes of each and which conditions have a say in that.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

use super::build::{Build, dropping};
use super::copy::Mutant;
use super::files;
use crate::source_path;

/// These owe nothing to today's generators.
const WRITTEN: &[&str] = &["compiler/tests", "corpus"];
const GROWING: Duration = Duration::from_secs(60);
/// A mutant may hang or swell, and `opt` and `llc` have no limits of their own.
const LIMITS: [&str; 3] = ["--cpu=2", "--as=4294967296", "--core=0"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    Written,
    Grown,
}

/// One stage of the compiler, with the value of its line in a case's header.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    Optimizer(String),
    BackEnd(String),
}

impl Stage {
    fn of_line(line: &str) -> Option<Stage> {
        let passes = line.strip_prefix("; passes: ").map(|passes| Stage::Optimizer(passes.to_owned()));
        passes.or(line.strip_prefix("; llc: ").map(|flags| Stage::BackEnd(flags.to_owned())))
    }

    fn line(&self) -> String {
        match self {
            Stage::Optimizer(passes) => format!("; passes: {passes}"),
            Stage::BackEnd(flags) => format!("; llc: {flags}"),
        }
    }

    /// What a written file goes through, beside its own recipe.
    fn usual() -> [Stage; 3] {
        [
            Stage::Optimizer("default<O3>".into()),
            Stage::BackEnd("-mtriple=aarch64-linux-gnu -O2".into()),
            Stage::BackEnd("-mtriple=armv7a-linux-gnueabihf -O2".into()),
        ]
    }

    fn command(&self, build: &Build, case: &Path, dropped: &[&Mutant]) -> Command {
        let mut command = Command::new("prlimit");
        dropping(&mut command, dropped).args(LIMITS).arg(&build.program);
        match self {
            Stage::Optimizer(passes) => command.args(["opt", "-S", &format!("-passes={passes}")]),
            Stage::BackEnd(flags) => command.args(["llc", "-filetype=obj"]).args(flags.split_whitespace()),
        };
        command.arg(case).args(["-o", "-"]);
        command
    }
}

/// A hash of what the command prints, or `None` if it fails.
fn output_of(command: &mut Command) -> Result<Option<u64>> {
    let ended = command.stdin(Stdio::null()).output().with_context(|| format!("can't run {command:?}"))?;
    Ok(ended.status.success().then(|| files::hash(ended.stdout)))
}

#[derive(Serialize, Deserialize)]
pub struct Example {
    pub path: PathBuf,
    pub origin: Origin,
    pub stage: Stage,
    output: u64,
    /// The names of the mutants that would have decided something otherwise.
    deciders: BTreeSet<String>,
}

impl Example {
    /// `None` if the compiler refuses it, as with a pass that only LLVM has.
    fn new(build: &Build, code: &str, stage: Stage, origin: Origin) -> Result<Option<Example>> {
        let text = format!("{}\n{code}", stage.line());
        let path = build.results.join(format!("examples/{:016x}.ll", files::hash(&text)));
        files::write(&path, text)?;
        let log = NamedTempFile::new()?;
        let Some(output) = output_of(stage.command(build, &path, &[]).env("IRHOUND_DECISIONS", log.path()))?
        else {
            fs::remove_file(path)?;
            return Ok(None);
        };
        let deciders = files::read_text(log.path())?.lines().map(str::to_owned).collect();
        Ok(Some(Example { path, origin, stage, output, deciders }))
    }

    pub fn is_changed_by(&self, mutant: &Mutant, build: &Build) -> Result<bool> {
        if !self.deciders.contains(&mutant.name) {
            return Ok(false);
        }
        Ok(output_of(&mut self.stage.command(build, &self.path, &[mutant]))? != Some(self.output))
    }
}

/// An example for each stage that the file goes through.
fn examples_from(build: &Build, path: &Path, origin: Origin) -> Result<Vec<Example>> {
    let mut stages = Vec::new();
    let mut code = String::new();
    for line in files::read_text(path)?.lines().filter(|line| !line.starts_with("; opt:")) {
        match Stage::of_line(line) {
            Some(stage) => stages.push(stage),
            None => code += &format!("{line}\n"),
        }
    }
    if origin == Origin::Written {
        let more: Vec<_> = Stage::usual().into_iter().filter(|usual| !stages.contains(usual)).collect();
        stages.extend(more);
    }
    let mut examples = Vec::new();
    for stage in stages {
        examples.extend(Example::new(build, &code, stage, origin)?);
    }
    Ok(examples)
}

/// The project's own test files, and the corpus of a hunt with no condition dropped. The smallest come first.
pub fn gather(build: &Build) -> Result<Vec<Example>> {
    files::once(&build.results.join("examples.json"), || {
        eprintln!("growing examples, and noting which conditions have a say in each");
        let corpus = tempfile::tempdir()?;
        build.hunt(&[], 0, &[&format!("--corpus={}", corpus.path().display())], GROWING)?;
        let mut folders: Vec<_> =
            WRITTEN.iter().map(|folder| (source_path(folder), Origin::Written)).collect();
        folders.push((corpus.path().to_owned(), Origin::Grown));
        let mut examples = Vec::new();
        for (folder, origin) in folders {
            for path in files::cases_under(&folder)? {
                examples.extend(examples_from(build, &path, origin)?);
            }
        }
        examples.sort_by_cached_key(|example| example.path.metadata().map_or(0, |file| file.len()));
        Ok(examples)
    })
}
