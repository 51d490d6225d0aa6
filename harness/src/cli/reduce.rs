use std::path::PathBuf;
use std::process::Command;

use super::Exit;
use super::artifact::{self, FuzzTarget};
use super::trial::TrialFlags;
use crate::api::request::SubjectFlags;
use crate::judge::Judge;
use crate::model::case::{Case, CaseFile, Trial, read_module};
use crate::model::verdict::{Outcome, Stage, Verdict};
use crate::store::{FindingFiles, Folder};
use crate::subject::builtin::Builtin;
use crate::subject::tool::Tool;
use crate::subject::{Alternative, Isolation, Subject};
use crate::sys::error::{Error, Result};
use crate::sys::files::{self, complain};
use crate::sys::process::{self, Limits};
use crate::sys::{progress, shell};
use crate::triage::finding::{Triaged, describe};
use crate::triage::reduce::{Test, shrink};
use crate::triage::study::Laboratory;
use crate::triage::{Failing, blame_regression, confirm, reduce};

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
    limits: Limits,
}

impl Test for Script {
    fn interesting(&mut self, candidates: &[Case]) -> Result<Vec<bool>> {
        let path = self.folder.path().join("case.ll");
        let ask = |case: &Case| {
            files::write(&path, case.to_string())?;
            let finished = process::run(
                Command::new(&self.words[0]).args(&self.words[1..]).arg(&path),
                Vec::new(),
                self.limits,
            );
            let problem = |error| Error::Command {
                command: shell::join(&self.words),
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
    pub fn run(self, builtin: &Builtin) -> Result<Exit> {
        let finding = match &self.test {
            Some(command) => {
                let (before, reduced) = self.by_script(command, &self.trial.open(&self.file)?)?;
                if let Some(path) = &self.output {
                    files::write(path, reduced.to_string())?;
                }
                tell_sizes(before, &reduced);
                return Ok(Exit::Fine);
            }
            None => match self.fuzz_targets().as_slice() {
                [] => self.by_subject(builtin, &self.trial.open(&self.file)?)?,
                targets => self.by_fuzz_target(builtin, targets)?,
            },
        };
        if let Some(path) = &self.output {
            files::write(path, &finding.reduced)?;
        }
        if let Some(folder) = self.out {
            complain(format_args!("stored in {}", Folder(folder).deposit(&finding)?.display()));
        }
        Ok(Exit::Fine)
    }

    /// Empty unless the file is an artifact.
    fn fuzz_targets(&self) -> Vec<FuzzTarget> {
        match self.fuzz_target {
            Some(target) => vec![target],
            None if self.subject.names_a_compiler() || self.good.is_some() => Vec::new(),
            None => artifact::likely_targets(&self.file),
        }
    }

    fn by_fuzz_target(&self, builtin: &Builtin, targets: &[FuzzTarget]) -> Result<FindingFiles> {
        let bytes = files::read(&self.file)?;
        for &target in targets {
            if let Some(finding) = artifact::reduce(target, &bytes, builtin)? {
                complain(format_args!("{}", finding.record.account));
                return Ok(finding);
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
        let folder = files::temporary_folder()?;
        // The script may well run a compiler up to its own limit.
        let limits = Limits { cpu: self.subject.timeout * 6, memory: self.subject.memory };
        let mut script = Script { words: shell::split(command)?, folder, limits };
        if script.interesting(std::slice::from_ref(&case))? != [true] {
            return Err(Error::input(format!(
                "`{command}` doesn't exit with 0 on {}, so there is nothing to keep",
                file.label
            )));
        }
        Ok((
            case.module.inst_count(),
            shrink(case, &mut script, Default::default(), None, &progress::spinner())?,
        ))
    }

    fn by_subject(&self, builtin: &Builtin, file: &CaseFile) -> Result<FindingFiles> {
        let subject = self.subject.subject()?;
        let alternatives = self.subject.alternatives(&subject)?;
        let case = self.subject.case(&subject, file)?;
        let is_pair = ["src", "tgt"].iter().all(|name| case.module.lookup(name).is_some());
        if is_pair && !self.subject.names_a_compiler() {
            return Err(Error::input(
                "to reduce a pair of @src and @tgt, use --test 'irhound check --expect miscompile'",
            ));
        }
        let progress = progress::spinner();
        let judge = &self.subject.judge(&subject, &progress);
        let compiler = &mut *subject.start(builtin, Isolation::Worker);
        let outcome = judge.outcome(compiler, &case)?;
        if !matches!(outcome, Outcome::Miscompile(..)) {
            compiler.probe(&case.module, &case.recipe, judge.limits)?;
        }
        let Some(failing) = confirm(judge, compiler, &case, &outcome)? else {
            return Err(Error::input(format!(
                "{} doesn't fail repeatably, so there is nothing to reduce\n{}",
                file.label,
                describe(&case, &outcome, None)
            )));
        };
        // From here on there is an input, and too many variants to prove anything of.
        let judge = &judge.without_solver();
        let good = self
            .good
            .as_ref()
            .map(|command| self.good_compiler(judge, &subject, command, &failing))
            .transpose()?;
        let blamed = blame_regression(judge, compiler, &failing, good.as_ref())?;
        let reduced = reduce(judge, compiler, blamed, good.as_ref(), None)?;
        let mut triaged = Triaged::new(judge, compiler, failing.case, reduced)?;
        if self.out.is_some() || !alternatives.is_empty() {
            let mut laboratory = Laboratory::new(
                &subject,
                good.into_iter().chain(alternatives).collect(),
                None,
                judge.limits,
            )?;
            triaged.study = Some(laboratory.study(judge, compiler, &triaged.blamed())?);
        }
        progress.finish_and_clear();
        complain(&triaged);
        tell_sizes(case.module.inst_count(), &triaged.reduced);
        Ok(FindingFiles::of(&triaged))
    }

    /// The subject with another command for the stage that fails, which has to get the case right.
    fn good_compiler(
        &self,
        judge: &Judge,
        subject: &Subject,
        command: &str,
        failing: &Failing,
    ) -> Result<Alternative> {
        let stage = failing.outcome.guilty_stage().unwrap_or(Stage::Optimizer);
        let good = Alternative {
            stage,
            subject: subject.with_tool(stage, Tool::find(command, self.subject.memory)?),
        };
        let opinion = good.outcome(judge, &failing.case)?;
        if opinion.verdict() != Verdict::Ok {
            let found = describe(&failing.case, &opinion, None);
            return Err(Error::input(format!("the --good compiler doesn't get the case right\n{found}")));
        }
        Ok(good)
    }
}

fn tell_sizes(before: usize, reduced: &Case) {
    complain(format_args!("reduced from {before} instructions to {}", reduced.module.inst_count()));
}
