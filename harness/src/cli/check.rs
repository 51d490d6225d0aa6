use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::ProgressBar;

use super::trial::TrialFlags;
use super::{Exit, say_json};
use crate::api::request::SubjectFlags;
use crate::api::request::check::{self, Against, Detail, Examined};
use crate::model::case::{CaseFile, entries, open_module, read_module};
use crate::model::verdict::Verdict;
use crate::subject::Isolation;
use crate::subject::builtin::Builtin;
use crate::sys::error::{Error, Result};
use crate::sys::files::say;
use crate::sys::progress;

fn verdict() -> impl TypedValueParser<Value = Verdict> {
    PossibleValuesParser::new(Verdict::ALL.map(Verdict::name))
        .try_map(|name| Verdict::ALL.into_iter().find(|it| it.name() == name).ok_or("no such verdict"))
}

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A case file. If it defines @src and @tgt, those two are compared
    file: PathBuf,
    /// Compare the functions of FILE with those of the same name in this file
    #[arg(value_name = "TARGET")]
    target_file: Option<PathBuf>,
    #[command(flatten)]
    trial: TrialFlags,
    /// Exit with 0 on this verdict and with 1 on any other, to serve as a reducer's test
    #[arg(long, value_name = "VERDICT", value_parser = verdict())]
    expect: Option<Verdict>,
    /// End the output with one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    subject: SubjectFlags,
}

impl Arguments {
    pub fn run(self, builtin: &Builtin) -> Result<Exit> {
        let file = self.trial.open(&self.file)?;
        // A reducer's test runs often, and only needs the verdict.
        let detail = if self.expect.is_some() && !self.json { Detail::Verdict } else { Detail::Blame };
        let progress = progress::spinner();
        let examined = match self.pair(&file, &progress)? {
            Some(examined) => examined,
            None => check::compile(builtin, Isolation::Worker, &self.subject, &file, detail, &progress)?,
        };
        progress.finish_and_clear();
        say(&examined)?;
        if self.json {
            say_json(&examined.json())?;
        }
        Ok(match (examined.outcome.verdict(), self.expect) {
            (verdict, Some(expected)) if verdict == expected => Exit::Fine,
            (Verdict::Ok, None) => Exit::Fine,
            (Verdict::Undecided, None) => Exit::Undecided,
            _ => Exit::Finding,
        })
    }

    /// Compares two files, or `@src` with `@tgt`. `None` if the file is to be compiled instead.
    fn pair(&self, file: &CaseFile, progress: &ProgressBar) -> Result<Option<Examined>> {
        match (&self.target_file, self.subject.names_a_compiler()) {
            (Some(_), true) => {
                return Err(Error::input("two files are compared as they are, so no compiler can be named"));
            }
            (None, true) => return Ok(None),
            _ => {}
        }
        let source = read_module(&file.label, &file.bytes, None)?;
        let read = |path| open_module(path, Some(&source.triple));
        let target = self.target_file.as_deref().map(read).transpose()?;
        let against = target.as_ref().map_or(Against::Twins, Against::Namesakes);
        let is_paired = |id: irhound_ir::GlobalId| against.counterpart(&source, source[id].name()).is_some();
        if target.is_none() && !entries(&source).any(is_paired) {
            return Ok(None);
        }
        check::compare(&source, against, &file.header, progress).map(Some)
    }
}
