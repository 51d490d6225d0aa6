//! The flags that choose a compiler, and reading a case file for it.

use std::time::Duration;

use bytesize::ByteSize;

use crate::model::case::{Case, CaseFile, read_module};
use crate::model::recipe::{Recipe, flag_name};
use crate::model::target::{Target, with_vendor};
use crate::subject::exercise::Exercise;
use crate::subject::external::Tool;
use crate::subject::{Compiler, Subject};
use crate::sys::error::{Error, Result};
use crate::sys::process::DEFAULT_MEMORY;

const DEFAULT_TIMEOUT: &str = "10s";

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum TargetChoice {
    Aarch64,
    Armv7,
    Thumbv7,
    /// Stop before the back end
    None,
}

impl TargetChoice {
    pub fn target(self) -> Option<Target> {
        match self {
            TargetChoice::Aarch64 => Some(Target::Aarch64),
            TargetChoice::Armv7 => Some(Target::Armv7),
            TargetChoice::Thumbv7 => Some(Target::Thumbv7),
            TargetChoice::None => None,
        }
    }
}

/// `90s`, `20m`, `8h`, `500ms`, or a number of seconds.
pub(crate) fn duration(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let time = seconds.or_else(|| humantime::parse_duration(text).ok());
    // Limits are multiplied, so they must leave room.
    let in_range = time.filter(|time| !time.is_zero() && time.as_secs() < 1_000_000_000);
    in_range.ok_or_else(|| "expected a time such as 90s, 20m or 8h".to_owned())
}

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Subject")]
pub(crate) struct SubjectFlags {
    /// Test this optimizer instead of the built-in compiler
    #[arg(long, value_name = "COMMAND")]
    pub opt: Option<String>,
    /// The pipeline, in the syntax of LLVM's -passes=
    #[arg(long, value_name = "PIPELINE")]
    pub passes: Option<String>,
    /// Take each case through a tool of the built-in compiler
    #[arg(long, value_name = "TOOL")]
    pub exercise: Option<Exercise>,
    /// Test this back end instead of the built-in compiler
    #[arg(long, value_name = "COMMAND")]
    pub llc: Option<String>,
    /// The machine to compile for
    #[arg(long)]
    pub target: Option<TargetChoice>,
    /// The CPU time that a compiler may take for one case
    #[arg(long, value_name = "TIME", value_parser = duration, default_value = DEFAULT_TIMEOUT)]
    pub timeout: Duration,
    /// The memory that a compiler may take, such as 512MiB
    #[arg(long, value_name = "SIZE", default_value_t = DEFAULT_MEMORY)]
    pub memory: ByteSize,
    /// Report LLVM's long-standing gaps as miscompiles
    #[arg(long)]
    pub known_gaps: bool,
}

impl Default for SubjectFlags {
    /// The whole built-in compiler.
    fn default() -> SubjectFlags {
        SubjectFlags {
            opt: None,
            passes: None,
            exercise: None,
            llc: None,
            target: None,
            timeout: duration(DEFAULT_TIMEOUT).expect("the default is a time"),
            memory: DEFAULT_MEMORY,
            known_gaps: false,
        }
    }
}

impl SubjectFlags {
    /// A back end alone, with time for a whole program.
    pub fn for_running(llc: Option<String>, target: Option<TargetChoice>) -> SubjectFlags {
        SubjectFlags { llc, target, timeout: Duration::from_secs(600), ..SubjectFlags::default() }
    }

    pub fn names_a_compiler(&self) -> bool {
        self.opt.is_some()
            || self.llc.is_some()
            || self.passes.is_some()
            || self.exercise.is_some()
            || self.target().is_some()
    }

    pub fn target(&self) -> Option<Target> {
        self.target.and_then(TargetChoice::target)
    }

    pub fn subject(&self) -> Result<Subject> {
        let find = |command: &Option<String>| {
            command
                .as_deref()
                .map(|command| Tool::find(command, self.memory).map(Compiler::External))
                .transpose()
        };
        let (mut optimizer, mut back_end) = (find(&self.opt)?, find(&self.llc)?);
        // They go into the header of each finding.
        self.passes.as_deref().map(crate::model::recipe::allowed_passes).transpose()?;
        let stops_early = self.target == Some(TargetChoice::None);
        match (&optimizer, &back_end) {
            (None, None) if self.target() == Some(Target::Thumbv7) => {
                return Err(Error::input("there is no built-in back end for thumbv7; add --llc COMMAND"));
            }
            (None, None) => {
                (optimizer, back_end) = (Some(Compiler::Builtin), (!stops_early).then_some(Compiler::Builtin))
            }
            _ if self.exercise.is_some() => {
                return Err(Error::input(
                    "--exercise tests the built-in compiler, so it can't go with --opt or --llc",
                ));
            }
            (_, Some(_)) if stops_early => {
                return Err(Error::input("--llc needs a target, so it can't go with --target none"));
            }
            (None, _) if self.passes.is_some() => {
                return Err(Error::input("--passes needs an optimizer; add --opt COMMAND"));
            }
            _ => {}
        }
        let subject = Subject { optimizer, back_end, timeout: self.timeout, memory: self.memory };
        if self.passes.is_some() && subject.opt().is_some_and(Tool::chooses_passes) {
            return Err(Error::input("the --opt command names its own passes, so --passes can't be used"));
        }
        Ok(subject)
    }

    /// The case in a file, with what its header leaves open filled in for this subject.
    pub fn case(&self, subject: &Subject, file: &CaseFile) -> Result<Case> {
        let stated = &file.header.recipe;
        let asked = subject.triple().or(self.target().map(Target::triple)).or(stated.triple());
        let usual = subject.back_end.as_ref().map(|_| Target::Aarch64.triple());
        let module = read_module(&file.label, &file.bytes, asked.or(usual))?;
        let target = Target::from_triple(&module.triple);
        if let Some(asked) = asked.filter(|&asked| !Target::agree(Target::from_triple(asked), target)) {
            return Err(Error::input(format!(
                "{} is written for {}, not for {asked}",
                file.label, module.triple
            )));
        }

        let mut recipe = Recipe { opt_flags: stated.opt_flags.clone(), ..Recipe::default() };
        recipe.exercise = self.exercise.or(stated.exercise).filter(|_| !subject.is_external());
        let for_back_end_only =
            stated.llc_flags.is_some() && !subject.is_external() && recipe.exercise.is_none();
        if subject.optimizer.is_some() {
            recipe.passes = self
                .passes
                .clone()
                .or(stated.passes.clone())
                .or((!for_back_end_only).then(|| "default<O2>".to_owned()));
        }
        let runs = target.is_some_and(Target::can_run);
        if subject.llc().is_some() && !runs {
            return Err(Error::input(format!(
                "code for {} can't be run; irhound runs AArch64, ARM and Thumb-2",
                module.triple
            )));
        }
        if subject.back_end.is_some() && runs {
            let mut flags = stated.llc_flags.clone().unwrap_or_default();
            flags.retain(|flag| flag_name(flag) != "mtriple");
            flags.insert(0, format!("-mtriple={}", with_vendor(asked.unwrap_or(&module.triple))));
            recipe.llc_flags = Some(flags);
        }
        Ok(Case { trial: file.header.trial(&module)?, module, recipe })
    }
}
