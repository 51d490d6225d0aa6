//! Somebody's `opt` or `llc`, as a command.

use std::process::Command;
use std::time::Duration;

use bytesize::ByteSize;
use irhound_ir::{Module, ReadErrorKind, Reader};
use serde::{Deserialize, Serialize};

use super::diagnosis::{diagnose, sanitizer_failure};
use super::preload::Preload;
use crate::model::pass_list;
use crate::model::recipe::{Recipe, flag_name, flag_value};
use crate::model::verdict::{Breakdown, Compiled, Failure, Stage, Verdict};
use crate::sys::error::{Error, Result};
use crate::sys::files::with_short_lines;
use crate::sys::process::{self, Ending, Finished, Limits};
use crate::sys::shell;

pub(crate) const NEWEST_LLVM: u32 = 22;
const OLDEST_LLVM: u32 = 14;
/// Symbolizing a crash can take seconds.
const NO_SYMBOLS: &str = "LLVM_DISABLE_SYMBOLIZATION";
/// The last arguments of each run. The module comes on standard input.
pub(crate) const TO_STANDARD_OUTPUT: [&str; 2] = ["-o", "-"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tool {
    /// The program and its own flags.
    pub words: Vec<String>,
    /// The major version of LLVM whose IR it reads and writes.
    pub version: u32,
    /// The line of `--version` that names it.
    pub banner: String,
    /// In a hunt, it may run with irhound's library in it.
    #[serde(skip)]
    pub(super) preload: Option<Preload>,
}

impl Tool {
    /// Splits a command as a shell would, and asks the program for its version.
    pub fn find(command: &str, memory: ByteSize) -> Result<Tool> {
        let mut tool = Tool {
            words: shell::split(command)?,
            version: NEWEST_LLVM,
            banner: String::new(),
            preload: None,
        };
        let answer =
            tool.run(&["--version".to_owned()], b"", Limits { cpu: Duration::from_secs(10), memory })?;
        let text = String::from_utf8_lossy(&answer.output);
        let banner = text.lines().find(|line| line.contains("LLVM version")).or(text.lines().next());
        tool.banner = banner.unwrap_or("unknown version").trim().to_owned();
        let major = |line: &str| line.split_once("LLVM version ")?.1.split('.').next()?.parse().ok();
        tool.version = major(&tool.banner).unwrap_or(NEWEST_LLVM);
        if tool.version < OLDEST_LLVM {
            return Err(tool.error(format!("is LLVM {}; irhound needs {OLDEST_LLVM} or later", tool.version)));
        }
        Ok(tool)
    }

    pub fn error(&self, problem: impl Into<String>) -> Error {
        Error::Command { command: self.to_string(), problem: problem.into() }
    }

    pub fn triple(&self) -> Option<&str> {
        let flags = &self.words[1..];
        flag_value(flags, "mtriple").or_else(|| match flag_value(flags, "march")? {
            "x86-64" => Some("x86_64-unknown-linux-gnu"),
            "riscv64" => Some("riscv64-unknown-linux-gnu"),
            "aarch64" | "arm64" => Some("aarch64-unknown-linux-gnu"),
            "arm" => Some("armv7a-unknown-linux-gnueabihf"),
            "thumb" => Some("thumbv7a-unknown-linux-gnueabihf"),
            other => Some(other),
        })
    }

    /// Whether the command itself settles this flag. LLVM refuses most flags that come twice.
    pub fn sets(&self, flag: &str) -> bool {
        let family = |flag| match flag_name(flag) {
            "O0" | "O1" | "O2" | "O3" => "O",
            "global-isel" | "fast-isel" => "isel",
            name => name,
        };
        self.words[1..].iter().any(|own| own.starts_with('-') && family(own) == family(flag))
    }

    /// With its own flags only.
    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).env(NO_SYMBOLS, "1");
        command
    }

    pub fn run(&self, arguments: &[String], input: &[u8], limits: Limits) -> Result<Finished> {
        let finished = match &self.preload {
            Some(preload) => preload.run(|| self.command(), arguments, input, limits),
            None => process::run(self.command().args(arguments), input.to_vec(), limits),
        };
        self.unless_interrupted(finished)
    }

    /// The same, but the stack of a crash gets its names.
    pub(super) fn run_symbolized(
        &self,
        arguments: &[String],
        input: &[u8],
        limits: Limits,
    ) -> Result<Finished> {
        let mut command = self.command();
        self.unless_interrupted(process::run(
            command.args(arguments).env_remove(NO_SYMBOLS),
            input.to_vec(),
            limits,
        ))
    }

    fn unless_interrupted(&self, finished: std::io::Result<Finished>) -> Result<Finished> {
        crate::sys::interrupt::check()?;
        finished.map_err(|error| self.error(format!("can't be run: {error}")))
    }

    fn arguments<'a>(&self, flags: impl IntoIterator<Item = &'a str>) -> Vec<String> {
        let dialect = (self.version == 14).then_some("-opaque-pointers");
        dialect.into_iter().chain(flags).filter(|flag| !self.sets(flag)).map(str::to_owned).collect()
    }

    /// The arguments with which `opt` reads a case from its standard input and prints the result.
    pub fn opt_arguments(&self, recipe: &Recipe) -> Vec<String> {
        let mut steps = recipe.steps();
        for step in &mut steps {
            // From LLVM 18 on, a bare `instcombine` aborts when it reaches no fixpoint, which is no bug.
            let is_bare =
                step.name() == "instcombine" && !step.parameters().any(|it| it.contains("fixpoint"));
            if is_bare && self.version >= 18 {
                step.add_parameter("no-verify-fixpoint");
            }
        }
        let passes = (!steps.is_empty() && !self.chooses_passes())
            .then(|| format!("-passes={}", pass_list::join(&steps)));
        // LLVM takes a forced width, or a loop's hint to vectorize, as leave to reorder floating-point sums.
        let may_vectorize =
            |step: &pass_list::Step| ["loop-vectorize", "default", "lto", "thinlto"].contains(&step.name());
        let exact = (self.is_llvm() && (self.chooses_passes() || steps.iter().any(may_vectorize)))
            .then_some("-hints-allow-reordering=false");
        self.arguments(recipe.opt_flags.iter().chain(&passes).map(String::as_str).chain(exact).chain(["-S"]))
    }

    pub fn is_llvm(&self) -> bool {
        self.banner.contains("LLVM")
    }

    /// Whether it is `irhound opt` or `irhound llc`, of this build or another.
    pub fn is_irhound(&self) -> bool {
        self.banner.starts_with("irhound-")
    }

    /// Whether it is LLVM's or irhound's own tool, with no plugin.
    pub fn is_stock(&self) -> bool {
        (self.is_llvm() || self.is_irhound()) && !self.sets("-load-pass-plugin") && !self.sets("-load")
    }

    /// Whether the command brings its own pipeline.
    pub fn chooses_passes(&self) -> bool {
        ["-passes", "-O2", "-Os", "-Oz"].iter().any(|flag| self.sets(flag))
    }

    pub fn llc_arguments(&self, recipe: &Recipe) -> Vec<String> {
        self.arguments(recipe.llc_flags.iter().flatten().map(String::as_str).chain(["-filetype=obj"]))
    }

    pub fn arguments_for(&self, stage: Stage, recipe: &Recipe) -> Vec<String> {
        match stage {
            Stage::Optimizer => self.opt_arguments(recipe),
            Stage::BackEnd => self.llc_arguments(recipe),
        }
    }

    /// The assembly that `llc` makes of a module, if it gives any.
    pub fn assembly(&self, module: &Module, recipe: &Recipe, limits: Limits) -> Result<Option<String>> {
        let arguments = self.arguments(recipe.llc_flags.iter().flatten().map(String::as_str));
        Ok(self.compile(module, arguments, limits)?.0.ok().and_then(|output| String::from_utf8(output).ok()))
    }

    /// Such as `19.1.7`, or the command if it doesn't tell.
    pub fn release(&self) -> String {
        let stated = self.banner.split_once("LLVM version ").and_then(|(_, rest)| rest.split(' ').next());
        stated.map_or_else(|| self.to_string(), str::to_owned)
    }

    /// The arguments with which LLVM tells each function that a pass turns to, and does little else.
    pub(super) fn announcing_arguments(&self, stage: Stage, recipe: &Recipe) -> Vec<String> {
        let (mut arguments, announcing): (_, &[&str]) = match stage {
            Stage::Optimizer => {
                (self.opt_arguments(recipe), &["-debug-pass-manager=quiet", "-disable-output"])
            }
            Stage::BackEnd => (self.llc_arguments(recipe), &["-debug-pass=Executions"]),
        };
        if self.is_llvm() {
            let flags = announcing.iter().chain(&["-disable-verify"]).filter(|flag| !self.sets(flag));
            arguments.extend(flags.map(|&flag| flag.to_owned()));
        }
        arguments.extend(TO_STANDARD_OUTPUT.map(str::to_owned));
        arguments
    }

    /// Runs the tool on a module. Gives its output and its messages.
    pub fn compile(
        &self,
        module: &Module,
        mut arguments: Vec<String>,
        limits: Limits,
    ) -> Result<(Compiled<Vec<u8>>, String)> {
        arguments.extend(TO_STANDARD_OUTPUT.map(str::to_owned));
        let text = module.to_string();
        let finished = self.run(&arguments, text.as_bytes(), limits)?;
        // LLVM goes on without the processor, and so without what its target needs, such as floating-point registers.
        if let Some(warning) = finished.errors.lines().find(|line| line.ends_with("(ignoring processor)")) {
            return Ok((Err(Breakdown::refused(with_short_lines(warning))), finished.errors));
        }
        let output = match finished.ending {
            Ending::Exited(status) if status.success() => match sanitizer_failure(status, &finished.errors) {
                Some(failure) => Err(failure.into()),
                None if finished.output.is_empty() && module.globals().next().is_some() => {
                    Err(Breakdown::refused("it exits with 0, but writes nothing"))
                }
                None => Ok(finished.output),
            },
            Ending::Exited(status) => match diagnose(status, &finished.errors) {
                Breakdown::Failed(failure)
                    if failure.verdict == Verdict::Invalid
                        && self.rejects_input(&text, arguments, limits)? =>
                {
                    Err(Breakdown::refused(format!("its verifier rejects the input: {}", failure.message)))
                }
                breakdown => Err(breakdown),
            },
            Ending::OutOfTime => Err(Failure::timeout(limits).into()),
            Ending::OutOfMemory => Err(Failure::out_of_memory(limits).into()),
        };
        Ok((output, finished.errors))
    }

    /// LLVM verifies a module with debug information while it reads it, and then aborts in the words that it
    /// has for a broken output. Only that check is still made under `-disable-verify`.
    fn rejects_input(&self, text: &str, mut arguments: Vec<String>, limits: Limits) -> Result<bool> {
        let mentions_verifier = |word: &String| word.replace("verify-fixpoint", "").contains("verify");
        if !self.is_llvm()
            || !text.contains("Debug Info Version")
            || self.words.iter().chain(&arguments).any(mentions_verifier)
        {
            return Ok(false);
        }
        arguments.push("-disable-verify".to_owned());
        Ok(self.run(&arguments, text.as_bytes(), limits)?.errors.contains("Broken module found"))
    }

    pub fn optimize(&self, module: &Module, recipe: &Recipe, limits: Limits) -> Result<Compiled<Module>> {
        let (output, _) = self.compile(module, self.opt_arguments(recipe), limits)?;
        Ok(output.and_then(|text| {
            Reader::new().default_layout(module.layout.clone()).read(text).map_err(|error| match error.kind {
                // LLVM runs its own verifier, whose word counts for its version. Other tools are held to ours.
                ReadErrorKind::Invalid if !self.is_llvm() => {
                    Failure::new(Verdict::Invalid, &error.message, error.render("output"), None).into()
                }
                _ => Breakdown::refused(format!("irhound can't read the output: {}", error.render("output"))),
            })
        }))
    }
}

/// The command, as a shell would take it.
impl std::fmt::Display for Tool {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&shell::join(&self.words))
    }
}
