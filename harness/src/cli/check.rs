use std::path::PathBuf;

use irhound_ir::{Module, Name};

use super::subject::{CaseFile, SubjectFlags, TrialFlags};
use super::{Status, say_json};
use crate::blame::Blame;
use crate::case::{Case, Trial, entries, read_module};
use crate::error::{Error, Result};
use crate::files::{self, say};
use crate::finding::{Finding, describe, fields};
use crate::judge::Judging;
use crate::recipe::Recipe;
use crate::subject::Bench;
use crate::subject::builtin::Builtin;
use crate::subject::external::NEWEST_LLVM;
use crate::verdict::{Doubt, Outcome, Verdict};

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
    #[arg(long, value_name = "VERDICT")]
    expect: Option<Verdict>,
    /// End the output with one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    subject: SubjectFlags,
}

struct Checked {
    case: Case,
    outcome: Outcome,
    blame: Option<Blame>,
    diff: Option<String>,
}

impl Arguments {
    pub fn run(self, builtin: &Builtin) -> Result<Status> {
        let file = self.trial.open(&self.file)?;
        let Checked { case, outcome, blame, diff } = match self.pair(&file)? {
            Some((case, outcome)) => Checked { case, outcome, blame: None, diff: None },
            None => self.compile(builtin, &file)?,
        };
        say(describe(&case, &outcome, blame.as_ref()));
        if let Outcome::Miscompile(_, found) = &outcome {
            let pinned = case.pinned_to(&outcome).module;
            let objects = pinned
                .globals()
                .filter(|(id, _)| !found.input.objects.is_empty() && case.module.get(*id).is_none());
            objects.for_each(|(id, _)| {
                say(format_args!("  with:     {}", pinned.display_global(id).trim_end()))
            });
        }
        diff.iter().for_each(|diff| say(format_args!("\n{}", diff.trim_end())));
        if self.json {
            say_json(&fields(&case, &outcome, blame.as_ref()));
        }
        Ok(match (outcome.verdict(), self.expect) {
            (verdict, Some(expected)) if verdict == expected => Status::Fine,
            (Verdict::Ok, None) => Status::Fine,
            (Verdict::Undecided, None) => Status::Undecided,
            _ => Status::Finding,
        })
    }

    fn compile(&self, builtin: &Builtin, file: &CaseFile) -> Result<Checked> {
        let subject = self.subject.subject()?;
        let case = self.subject.case(&subject, file)?;
        let mut bench = Bench::new(subject, builtin);
        bench.judging.known_gaps = self.subject.known_gaps;
        let outcome = bench.judge(&case)?;
        if matches!(outcome, Outcome::Refused(..) | Outcome::Failed(..) | Outcome::Undecided(_)) {
            // The fault may lie with the command or its flags, and not with the case.
            bench.probe(&case.module, &case.recipe)?;
        }
        // A reducer's test runs often, and only needs the verdict.
        if outcome.guilty_stage().is_none() || self.expect.is_some() && !self.json {
            return Ok(Checked { case, outcome, blame: None, diff: None });
        }
        let pinned = case.pinned_to(&outcome);
        let blamed = bench.blame(&pinned, &outcome)?;
        let finding = Finding::new(&mut bench, pinned, blamed)?;
        Ok(Checked { case, outcome, diff: finding.diff(), blame: Some(finding.identity.blame) })
    }

    /// Compares two files, or `@src` with `@tgt`. `None` if the file is to be compiled instead.
    fn pair(&self, file: &CaseFile) -> Result<Option<(Case, Outcome)>> {
        match (&self.target_file, self.subject.names_a_compiler()) {
            (Some(_), true) => {
                return Err(Error::input("two files are compared as they are, so no compiler can be named"));
            }
            (None, true) => return Ok(None),
            _ => {}
        }
        let source = read_module(&file.label, &file.bytes, None)?;
        let other = self
            .target_file
            .as_ref()
            .map(|path| read_module(&files::label(path), &files::read(path)?, Some(&source.triple)))
            .transpose()?;
        let target = other.as_ref().unwrap_or(&source);
        let counterpart = |name: &Name| match other {
            Some(_) => Some(name.clone()),
            None => name.strip_prefix("src").map(|suffix| format!("tgt{suffix}").into()),
        };
        let has_counterpart = |name: &Name| {
            counterpart(name)
                .and_then(|name| target.lookup(&name))
                .is_some_and(|id| target[id].body().is_some())
        };
        let mut names: Vec<_> =
            entries(&source).map(|id| source[id].name().clone()).filter(has_counterpart).collect();
        if other.is_none() && names.is_empty() {
            return Ok(None);
        }
        let alone = entries(&source)
            .map(|id| source[id].name())
            .filter(|name| other.is_some() && !has_counterpart(name));
        alone.for_each(|name| eprintln!("note: the target doesn't define @{name}, so it is not compared"));
        let mut header = file.header.clone();
        if other.is_none() && !header.inputs.is_empty() {
            header.entry.get_or_insert_with(|| names[0].to_string());
        }
        let mut case =
            Case { trial: header.trial(&source)?, module: source.clone(), recipe: Recipe::default() };
        let mut inputs = Vec::new();
        if let Trial::Entry(name, given) = &case.trial {
            names.retain(|other| other == name);
            inputs.clone_from(given);
        }
        if names.is_empty() {
            return Err(Error::input("there is no function that both the source and the target define"));
        }

        let mut judging = Judging::new(NEWEST_LLVM);
        judging.indeterminate = irhound_stress::Indeterminate::PoisonAndUndef;
        judging.known_gaps = self.subject.known_gaps;
        let (mut compared, mut doubt) = (0, None);
        for name in names {
            let counterpart = counterpart(&name).unwrap_or_default();
            case.trial = Trial::Entry(name.clone(), inputs.clone());
            let differ = mismatch((&source, &name), (target, &counterpart));
            match differ
                .map_or_else(|| judging.compare(&case, target, |_| counterpart.clone()), Outcome::Undecided)
            {
                Outcome::Ok(inputs) => compared += inputs,
                Outcome::Undecided(reason) => doubt = Some(reason),
                wrong => return Ok(Some((case, wrong))),
            }
        }
        Ok(Some((case, doubt.map_or(Outcome::Ok(compared), Outcome::Undecided))))
    }
}

/// Why two functions can't be compared at all.
fn mismatch(source: (&Module, &str), target: (&Module, &str)) -> Option<Doubt> {
    let [mine, its] = [source, target]
        .map(|(module, name)| module.lookup(name).map(|id| module.function(id).signature.clone()));
    let (mine, its) = mine.zip(its).filter(|(mine, its)| mine != its)?;
    Some(Doubt::new(
        "the types differ",
        format!("@{} has type `{mine}` in the source and `{its}` in the target", source.1),
    ))
}
