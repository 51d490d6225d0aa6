//! The flags that choose a compiler, and reading a case file for it.

use std::sync::LazyLock;
use std::time::Duration;

use bytesize::ByteSize;
use clap::ValueEnum;
use clap::builder::PossibleValue;
use indicatif::ProgressBar;
use irhound_ir::Module;

use crate::judge::{Judge, KnownGaps, Solver, SolverOptions};
use crate::model::case::{Case, CaseFile, read_module};
use crate::model::exercise::Exercise;
use crate::model::intrinsics::IntrinsicTable;
use crate::model::recipe::{Recipe, allowed_passes, flag_name};
use crate::model::target::{Target, with_vendor};
use crate::model::verdict::Stage;
use crate::subject::exercise::sanitizers;
use crate::subject::tool::Tool;
use crate::subject::{Alternative, Stages, Subject, back_end};
use crate::sys::error::{Error, Result};
use crate::sys::process::{DEFAULT_MEMORY, Limits};

const DEFAULT_TIMEOUT: &str = "10s";
const DEFAULT_SOLVER: &str = "z3";
const DEFAULT_SOLVER_TIME: &str = "4s";

/// The value of `--target`. Without a target, compiling stops before the back end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct TargetChoice(pub Option<Target>);

impl ValueEnum for TargetChoice {
    fn value_variants<'a>() -> &'a [TargetChoice] {
        static CHOICES: LazyLock<Vec<TargetChoice>> =
            LazyLock::new(|| Target::ALL.map(Some).into_iter().chain([None]).map(TargetChoice).collect());
        &CHOICES
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self.0 {
            Some(target) => PossibleValue::new(target.name()),
            None => PossibleValue::new("none").help("Stop before the back end"),
        })
    }
}

impl TryFrom<String> for TargetChoice {
    type Error = String;

    fn try_from(name: String) -> Result<TargetChoice, String> {
        TargetChoice::from_str(&name, false).map_err(|_| {
            let names = Target::ALL.map(Target::name).join(", ");
            format!("unknown target `{name}`, expected {names} or none")
        })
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

pub(crate) fn duration_or_zero(text: &str) -> Result<Duration, String> {
    if matches!(text, "0" | "0s") { Ok(Duration::ZERO) } else { duration(text) }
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
    /// Take each case through a tool of the built-in compiler, or through a sanitizer
    #[arg(long, value_name = "TOOL")]
    pub exercise: Option<Exercise>,
    /// Test this back end instead of the built-in compiler
    #[arg(long, value_name = "COMMAND")]
    pub llc: Option<String>,
    /// Another version of the --opt or --llc command, to try each finding on; may be repeated
    #[arg(long, value_name = "COMMAND")]
    pub also: Vec<String>,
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
    /// Take the meaning of further intrinsics from this file of definitions
    #[arg(long, value_name = "FILE", value_parser = |path: &str| IntrinsicTable::open(path.as_ref()))]
    pub intrinsics: Option<IntrinsicTable>,
    /// The z3 that proves refinement
    #[arg(long, value_name = "COMMAND", default_value = DEFAULT_SOLVER)]
    pub solver: String,
    /// How long the solver may work on a function, counted in its own steps; 0 turns it off
    #[arg(long, value_name = "TIME", value_parser = duration_or_zero, default_value = DEFAULT_SOLVER_TIME)]
    pub solver_time: Duration,
}

impl Default for SubjectFlags {
    /// The whole built-in compiler.
    fn default() -> SubjectFlags {
        SubjectFlags {
            opt: None,
            passes: None,
            exercise: None,
            llc: None,
            also: Vec::new(),
            target: None,
            timeout: duration(DEFAULT_TIMEOUT).expect("the default is a time"),
            memory: DEFAULT_MEMORY,
            known_gaps: false,
            intrinsics: None,
            solver: DEFAULT_SOLVER.to_owned(),
            solver_time: duration(DEFAULT_SOLVER_TIME).expect("the default is a time"),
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
        self.target?.0
    }

    pub fn limits(&self) -> Limits {
        Limits { cpu: self.timeout, memory: self.memory }
    }

    pub fn gaps(&self) -> KnownGaps {
        if self.known_gaps { KnownGaps::Reported } else { KnownGaps::Undecided }
    }

    pub fn solver_options(&self) -> SolverOptions {
        SolverOptions { command: self.solver.clone(), time: self.solver_time }
    }

    /// The judge of one file.
    pub fn judge(&self, subject: &Subject, progress: &ProgressBar) -> Judge {
        let mut judge = Judge::thorough(subject.llvm_version(), self.limits());
        judge.known_gaps = self.gaps();
        judge.oracle =
            judge.oracle.with_definitions(self.intrinsics.as_ref().map(IntrinsicTable::definitions));
        judge.solver = Solver::new(&self.solver_options());
        judge.progress = progress.clone();
        judge
    }

    pub fn subject(&self) -> Result<Subject> {
        let find =
            |command: &Option<String>| command.as_deref().map(|it| Tool::find(it, self.memory)).transpose();
        let opt = find(&self.opt)?;
        let llc = find(&self.llc)?;
        if let Some(passes) = &self.passes {
            // They go into the header of each finding.
            allowed_passes(passes)?;
        }
        if let Some(exercise) = self.exercise.filter(|exercise| exercise.is_audited()) {
            return self.subject_for_audit(exercise, opt, llc);
        }
        let stops_early = self.target == Some(TargetChoice(None));
        if opt.is_none() && llc.is_none() {
            if let Some(target) = self.target().filter(|target| !back_end::TARGETS.contains(target)) {
                let name = target.name();
                return Err(Error::input(format!(
                    "there is no built-in back end for {name}; add --llc COMMAND"
                )));
            }
            return Ok(Subject::Builtin(if stops_early {
                Stages::Only(Stage::Optimizer)
            } else {
                Stages::Both
            }));
        }
        if self.exercise.is_some() {
            return Err(Error::input(
                "this --exercise tests the built-in compiler, so it can't go with --opt or --llc",
            ));
        }
        if llc.is_some() && stops_early {
            return Err(Error::input("--llc needs a target, so it can't go with --target none"));
        }
        if self.passes.is_some() && opt.is_none() {
            return Err(Error::input("--passes needs an optimizer; add --opt COMMAND"));
        }
        if self.passes.is_some() && opt.as_ref().is_some_and(Tool::chooses_passes) {
            return Err(Error::input("the --opt command names its own passes, so --passes can't be used"));
        }
        Ok(Subject::Commands { opt, llc })
    }

    pub fn alternatives(&self, subject: &Subject) -> Result<Vec<Alternative>> {
        self.also.iter().map(|command| Alternative::find(subject, command, self.limits())).collect()
    }

    /// Code that needs a runtime isn't run as machine code, so such a subject has no back end.
    fn subject_for_audit(&self, exercise: Exercise, opt: Option<Tool>, llc: Option<Tool>) -> Result<Subject> {
        if llc.is_some() {
            return Err(Error::input(format!(
                "--exercise {exercise} tests an optimizer, so it can't go with --llc"
            )));
        }
        if self.target().is_some_and(|target| !sanitizers::TARGETS.contains(&target)) {
            return Err(Error::input(format!(
                "--exercise {exercise} needs --target x86-64 or aarch64, or none"
            )));
        }
        match opt {
            None => Ok(Subject::Builtin(Stages::Only(Stage::Optimizer))),
            Some(opt) if opt.chooses_passes() => {
                Err(Error::input("the --opt command names its own passes, so --exercise can't be used"))
            }
            opt => Ok(Subject::Commands { opt, llc }),
        }
    }

    /// The data layout that `opt` would give a module for a machine that irhound has none for.
    fn inferred_layout(&self, subject: &Subject, module: &Module) -> Result<Option<String>> {
        let Some(opt) =
            subject.opt().filter(|_| module.layout.as_str().is_empty() && !module.triple.is_empty())
        else {
            return Ok(None);
        };
        let answer = opt.optimize(&module.empty_like(), &Recipe::default(), self.limits())?;
        Ok(answer.ok().map(|output| output.layout.to_string()).filter(|layout| !layout.is_empty()))
    }

    /// The case in a file, with what its header leaves open filled in for this subject.
    pub fn case(&self, subject: &Subject, file: &CaseFile) -> Result<Case> {
        let stated = &file.header.recipe;
        let asked = subject.triple().or(self.target().map(Target::triple)).or(stated.triple());
        let usual = subject.has(Stage::BackEnd).then(|| Target::USUAL.triple());
        let mut module = read_module(&file.label, &file.bytes, asked.or(usual))?;
        if let Some(layout) = self.inferred_layout(subject, &module)? {
            module = read_module(&file.label, &file.clone().with_layout(&layout).bytes, asked)?;
        }
        let target = Target::from_triple(&module.triple);
        if let Some(asked) = asked.filter(|&asked| !Target::agree(Target::from_triple(asked), target)) {
            return Err(Error::input(format!(
                "{} is written for {}, not for {asked}",
                file.label, module.triple
            )));
        }

        let mut recipe = Recipe { opt_flags: stated.opt_flags.clone(), ..Recipe::default() };
        recipe.exercise =
            self.exercise.or(stated.exercise).filter(|it| subject.is_builtin() || it.is_audited());
        let for_back_end_only =
            stated.llc_flags.is_some() && subject.is_builtin() && recipe.exercise.is_none();
        if subject.has(Stage::Optimizer) {
            recipe.passes = self
                .passes
                .clone()
                .or(stated.passes.clone())
                .or((!for_back_end_only).then(|| "default<O2>".to_owned()));
        }
        if subject.llc().is_some() || subject.has(Stage::BackEnd) && target.is_some_and(Target::is_arm) {
            let mut flags = stated.llc_flags.clone().unwrap_or_default();
            flags.retain(|flag| flag_name(flag) != "mtriple");
            flags.insert(0, format!("-mtriple={}", with_vendor(asked.unwrap_or(&module.triple))));
            recipe.llc_flags = Some(flags);
        }
        Ok(Case { trial: file.header.trial(&module)?, module, recipe })
    }
}
