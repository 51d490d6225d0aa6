mod table;

use std::num::NonZero;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::ProgressBar;

use self::table::{Row, Table};
use super::trial::TrialFlags;
use super::{Exit, say_json};
use crate::api::request::check::{self, Against, Detail, Examined};
use crate::api::request::source::{self, Language};
use crate::api::request::suite::{self, Effort, Task};
use crate::api::request::{MOST_JOBS, SubjectFlags};
use crate::model::case::{CaseFile, open_module, read_module};
use crate::model::verdict::Verdict;
use crate::subject::builtin::Builtin;
use crate::sys::error::{Error, Result};
use crate::sys::files::{self, say};
use crate::sys::progress;

/// Up to this many recipes of one file each get the whole effort.
const FEW_TASKS: usize = 2;

fn verdict() -> impl TypedValueParser<Value = Verdict> {
    PossibleValuesParser::new(Verdict::ALL.map(Verdict::name))
        .try_map(|name| Verdict::ALL.into_iter().find(|it| it.name() == name).ok_or("no such verdict"))
}

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Case files, lit tests, folders of them, or source files. A file that defines @src and @tgt has those compared, and
    /// without a compiler, the functions of a first file are compared with their namesakes in a second
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// The front end for C, C++ or Rust files, such as 'clang++ -O2'
    #[arg(long, value_name = "COMMAND")]
    cc: Option<String>,
    #[command(flatten)]
    trial: TrialFlags,
    /// Exit with 0 on this verdict and with 1 on any other, to serve as a reducer's test
    #[arg(long, value_name = "VERDICT", value_parser = verdict())]
    expect: Option<Verdict>,
    /// End the output with one line of JSON
    #[arg(long)]
    json: bool,
    /// Write each function's verdict to this file, as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// How many files to work on at once [default: the number of cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=i64::from(MOST_JOBS)))]
    jobs: Option<u16>,
    #[command(flatten)]
    subject: SubjectFlags,
}

impl Arguments {
    pub fn run(self, builtin: &Builtin) -> Result<Exit> {
        let progress = progress::spinner();
        let is_case_file = |path: &PathBuf| !path.is_dir() && Language::of(path).is_none();
        if let [source, target] = &self.paths[..]
            && self.paths.iter().all(is_case_file)
            && !self.subject.names_a_compiler()
        {
            let examined = self.compare(source, target, &progress)?;
            return self.finish_one(files::label(source), None, &examined, &progress);
        }
        let is_one_file = matches!(&self.paths[..], [only] if !only.is_dir());
        let tasks = self.tasks(is_one_file)?;
        // A reducer's test runs often, and only needs the verdict.
        let detail = if self.expect.is_some() && !self.json { Detail::Verdict } else { Detail::Blame };
        if let [task @ Task { work: Ok(_), .. }] = &tasks[..]
            && is_one_file
        {
            let examined = task.check(builtin, &self.subject, Effort::Full(detail), &progress)?;
            return self.finish_one(task.label.clone(), task.line, &examined, &progress);
        }
        let effort =
            if is_one_file && tasks.len() <= FEW_TASKS { Effort::Full(detail) } else { Effort::OneOfMany };
        let check = |task: &Task| {
            let outcome = match &task.work {
                Err(reason) => Err(reason.clone()),
                Ok(_) => match task.check(builtin, &self.subject, effort, &ProgressBar::hidden()) {
                    Err(error @ Error::Interrupted { .. }) => return Err(error),
                    outcome => outcome.map_err(|error| error.to_string()),
                },
            };
            Ok(Row::new(task.label.clone(), task.line, outcome.as_ref().map_err(String::as_str)))
        };
        let jobs = self
            .jobs
            .map_or_else(|| std::thread::available_parallelism().map_or(1, NonZero::get), usize::from);
        let table = Table(suite::check_all(&tasks, jobs, check, &progress)?);
        progress.finish_and_clear();
        say(&table)?;
        if self.json {
            say_json(&table.json())?;
        }
        self.finish(&table)
    }

    fn open(&self, path: &Path) -> Result<CaseFile> {
        match (Language::of(path), &self.cc) {
            (Some(language), Some(command)) => {
                Ok(self.trial.apply_to(source::compile(command, path, language)?))
            }
            (Some(_), None) => {
                Err(Error::input(format!("{} is source code; name its front end with --cc", path.display())))
            }
            (None, _) => self.trial.open(path),
        }
    }

    /// Among many files, one that can't be read is a row of the table.
    fn tasks(&self, is_one_file: bool) -> Result<Vec<Task>> {
        if self.cc.is_some() && !self.paths.iter().any(|path| Language::of(path).is_some()) {
            return Err(Error::input("--cc needs a C, C++ or Rust file"));
        }
        let subject = self.subject.subject()?;
        // A mistake in them is an error even if no case fails.
        self.subject.alternatives(&subject)?;
        let mut tasks = Vec::new();
        for root in &self.paths {
            let paths = if root.is_dir() { files::ir_files_under(root)? } else { vec![root.clone()] };
            if paths.is_empty() {
                return Err(Error::input(format!("there is no .ll or .bc file in {}", root.display())));
            }
            for path in paths {
                match self.open(&path) {
                    Ok(file) => tasks.extend(Task::all_of(file, &self.subject, &subject)),
                    Err(error) if is_one_file || !path.exists() => return Err(error),
                    Err(error) => tasks.push(Task {
                        label: files::label(&path),
                        line: None,
                        work: Err(error.to_string()),
                    }),
                }
            }
        }
        Ok(tasks)
    }

    fn compare(&self, source: &Path, target: &Path, progress: &ProgressBar) -> Result<Examined> {
        let file = self.trial.open(source)?;
        let source = read_module(&file.label, &file.bytes, None)?;
        let target = open_module(target, Some(&source.triple))?;
        check::compare(&source, Against::Namesakes(&target), &file.header, &self.subject, progress)
    }

    fn finish_one(
        &self,
        label: String,
        line: Option<usize>,
        examined: &Examined,
        progress: &ProgressBar,
    ) -> Result<Exit> {
        progress.finish_and_clear();
        say(examined)?;
        if self.json {
            say_json(&examined.json())?;
        }
        self.finish(&Table(vec![Row::new(label, line, Ok(examined))]))
    }

    fn finish(&self, table: &Table) -> Result<Exit> {
        if let Some(path) = &self.junit {
            files::write(path, table.junit())?;
        }
        Ok(match (table.verdict(), self.expect) {
            (verdict, Some(expected)) if verdict == expected => Exit::Fine,
            (Verdict::Ok, None) => Exit::Fine,
            (Verdict::Undecided, None) => Exit::Undecided,
            _ => Exit::Finding,
        })
    }
}
