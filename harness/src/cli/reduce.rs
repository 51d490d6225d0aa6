use std::path::PathBuf;
use std::process::Command;

use super::Status;
use super::trial::TrialFlags;
use crate::api::request::SubjectFlags;
use crate::cli::artifact::{self, FuzzTarget};
use crate::model::case::{Case, CaseFile, Trial, read_module};
use crate::model::verdict::{Outcome, Stage, Verdict};
use crate::store::{Dossier, Folder};
use crate::subject::builtin::Builtin;
use crate::subject::external::{Tool, split_command};
use crate::subject::{Bench, Compiler, Subject};
use crate::sys::error::{Error, Result};
use crate::sys::files;
use crate::triage::finding::describe;
use crate::triage::reduce::{Test, reduce};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A case file that fails, or an artifact of libFuzzer
    file: PathBuf,
    /// Where the reduced case goes
    #[arg(short, value_name = "OUT", required_unless_present = "out")]
    output: Option<PathBuf>,
    /// Store it as a finding in this folder, for the next hunt there to report
    #[arg(long, value_name = "DIR", conflicts_with = "test")]
    out: Option<PathBuf>,
    /// FILE is an input of this fuzz target [default: judged by its name and folder]
    #[arg(long, value_name = "TARGET", conflicts_with_all = ["opt", "llc", "passes", "target", "good", "test"])]
    fuzz_target: Option<FuzzTarget>,
    #[command(flatten)]
    trial: TrialFlags,
    /// Keep what this command exits with 0 on, given a file's name, as llvm-reduce does
    #[arg(long, value_name = "COMMAND", conflicts_with_all = ["opt", "llc", "passes", "target", "good"])]
    test: Option<String>,
    /// Also keep the case right with this compiler in place of the failing one
    #[arg(long, value_name = "COMMAND")]
    good: Option<String>,
    #[command(flatten)]
    subject: SubjectFlags,
}

/// An interestingness script.
struct Script {
    words: Vec<String>,
    folder: tempfile::TempDir,
    timeout: std::time::Duration,
}

impl Test for Script {
    fn interesting(&mut self, candidates: &[Case]) -> Result<Vec<bool>> {
        let path = self.folder.path().join("case.ll");
        let ask = |case: &Case| {
            files::write(&path, case.to_string())?;
            let finished = crate::sys::process::run(
                Command::new(&self.words[0]).args(&self.words[1..]).arg(&path),
                Vec::new(),
                crate::sys::process::Limits::of_cpu(self.timeout),
            );
            let problem = |error| Error::Command {
                command: self.words.join(" "),
                problem: format!("can't be run: {error}"),
            };
            Ok(finished.map_err(problem)?.is_success())
        };
        candidates.iter().map(ask).collect()
    }

    fn prefers_batches(&self) -> bool {
        false
    }
}

impl Arguments {
    pub fn run(self, builtin: &Builtin) -> Result<Status> {
        let dossier = match &self.test {
            Some(command) => {
                let (before, reduced) = self.by_script(command, &self.trial.open(&self.file)?)?;
                self.output.iter().try_for_each(|path| files::write(path, reduced.to_string()))?;
                crate::sys::files::complain(format_args!(
                    "reduced from {before} instructions to {}",
                    reduced.module.inst_count()
                ));
                return Ok(Status::Fine);
            }
            None => match self.fuzz_targets().as_slice() {
                [] => self.by_subject(builtin, &self.trial.open(&self.file)?)?,
                targets => self.by_fuzz_target(builtin, targets)?,
            },
        };
        self.output.iter().try_for_each(|path| files::write(path, &dossier.reduced))?;
        if let Some(folder) = self.out {
            crate::sys::files::complain(format_args!(
                "stored in {}",
                Folder(folder).deposit(&dossier)?.display()
            ));
        }
        Ok(Status::Fine)
    }

    /// Empty unless the file is an artifact.
    fn fuzz_targets(&self) -> Vec<FuzzTarget> {
        match self.fuzz_target {
            Some(target) => vec![target],
            None if self.subject.names_a_compiler() || self.good.is_some() => Vec::new(),
            None => artifact::likely_targets(&self.file),
        }
    }

    fn by_fuzz_target(&self, builtin: &Builtin, targets: &[FuzzTarget]) -> Result<Dossier> {
        let bytes = files::read(&self.file)?;
        for &target in targets {
            if let Some(dossier) = artifact::reduce(target, &bytes, builtin)? {
                crate::sys::files::complain(format_args!("{}", dossier.record.account));
                return Ok(dossier);
            }
        }
        Err(Error::input(format!(
            "{} makes nothing fail. An artifact means the same case only to a build of the fuzzer's own sources, \
             and a failed debug assertion or overflow check shows only in a build that has those on",
            files::label(&self.file)
        )))
    }

    fn by_script(&self, command: &str, file: &CaseFile) -> Result<(usize, Case)> {
        let module = read_module(&file.label, &file.bytes, None)?;
        let trial = match file.header.trial(&module)? {
            Trial::Entry(name, inputs) => Trial::Entry(name, inputs.into_iter().take(1).collect()),
            other => other,
        };
        let case = Case { module, trial, recipe: file.header.recipe.clone() };
        let folder = tempfile::tempdir().map_err(Error::file(&std::env::temp_dir()))?;
        // The script may well run a compiler up to its own limit.
        let mut script = Script { words: split_command(command)?, folder, timeout: self.subject.timeout * 6 };
        if script.interesting(std::slice::from_ref(&case))? != [true] {
            return Err(Error::input(format!(
                "`{command}` doesn't exit with 0 on {}, so there is nothing to keep",
                file.label
            )));
        }
        Ok((case.module.inst_count(), reduce(case, &mut script, Default::default(), None)?))
    }

    fn by_subject(&self, builtin: &Builtin, file: &CaseFile) -> Result<Dossier> {
        let subject = self.subject.subject()?;
        let case = self.subject.case(&subject, file)?;
        let is_pair = ["src", "tgt"].iter().all(|name| case.module.lookup(name).is_some());
        if is_pair && !self.subject.names_a_compiler() {
            return Err(Error::input(
                "to reduce a pair of @src and @tgt, use --test 'irhound check --expect miscompile'",
            ));
        }
        let mut bench = Bench::new(subject, builtin);
        bench.judging.known_gaps = self.subject.known_gaps;
        let outcome = bench.judge(&case)?;
        if !matches!(outcome, Outcome::Miscompile(..)) {
            bench.probe(&case.module, &case.recipe)?;
        }
        let confirmed = outcome.guilty_stage().map(|_| bench.confirm(&case, &outcome)).transpose()?.flatten();
        let Some((pinned, outcome)) = confirmed else {
            let (label, found) = (&file.label, describe(&case, &outcome, None));
            return Err(Error::input(format!(
                "{label} doesn't fail repeatably, so there is nothing to reduce\n{found}"
            )));
        };
        let blamed = bench.blame(&pinned, &outcome)?;
        let mut good =
            self.good.as_deref().map(|command| second_opinion(&bench, command, &outcome)).transpose()?;
        if let Some(good) = &mut good {
            let opinion = good.judge(&blamed.case)?;
            if opinion.verdict() != Verdict::Ok {
                return Err(Error::input(format!(
                    "the --good compiler doesn't get the case right\n{}",
                    describe(&blamed.case, &opinion, None)
                )));
            }
        }
        let finding = bench.reduce(&pinned, blamed, good.as_mut(), None)?;
        crate::sys::files::complain(format_args!("{finding}"));
        crate::sys::files::complain(format_args!(
            "reduced from {} instructions to {}",
            case.module.inst_count(),
            finding.reduced.module.inst_count()
        ));
        Ok(finding.dossier())
    }
}

/// The subject with another command for the stage that fails.
fn second_opinion<'a>(bench: &Bench<'a>, command: &str, outcome: &Outcome) -> Result<Bench<'a>> {
    let (tool, subject) =
        (Some(Compiler::External(Tool::find(command, bench.subject.memory)?)), bench.subject.clone());
    let subject = match outcome.guilty_stage() {
        Some(Stage::BackEnd) => Subject { back_end: tool, ..subject },
        _ => Subject { optimizer: tool, ..subject },
    };
    Ok(Bench::new(subject, bench.builtin))
}
