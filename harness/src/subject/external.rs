//! Somebody's `opt` or `llc`, as a command.

use std::process::Command;
use std::time::Duration;

use bytesize::ByteSize;
use irhound_ir::{Module, ReadErrorKind, Reader};
use serde::{Deserialize, Serialize};

use super::diagnosis::diagnose;
use crate::model::pass_list;
use crate::model::recipe::{Recipe, flag_name, flag_value};
use crate::model::verdict::{Breakdown, Compiled, Failure, Verdict};
use crate::sys::error::{Error, Result};
use crate::sys::process::{self, Ending, Finished, Limits};

pub(crate) const NEWEST_LLVM: u32 = 22;
const OLDEST_LLVM: u32 = 14;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tool {
    /// The program and its own flags.
    pub words: Vec<String>,
    /// The major version of LLVM whose IR it reads and writes.
    pub version: u32,
    /// The line of `--version` that names it.
    pub banner: String,
    pub memory: ByteSize,
}

impl Tool {
    /// Splits a command as a shell would, and asks the program for its version.
    pub fn find(command: &str, memory: ByteSize) -> Result<Tool> {
        let mut tool =
            Tool { words: split_command(command)?, version: NEWEST_LLVM, banner: String::new(), memory };
        let answer = tool.run(&["--version".to_owned()], b"", Duration::from_secs(10))?;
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
        Error::Command { command: shell_words(&self.words), problem: problem.into() }
    }

    pub fn triple(&self) -> Option<&str> {
        flag_value(&self.words[1..], "mtriple")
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

    pub fn run(&self, arguments: &[String], input: &[u8], cpu_limit: Duration) -> Result<Finished> {
        let mut command = Command::new(&self.words[0]);
        // Symbolizing a crash takes seconds.
        command.args(&self.words[1..]).args(arguments).env("LLVM_DISABLE_SYMBOLIZATION", "1");
        let finished = process::run(
            crate::sys::worker::unmark(&mut command),
            input.to_vec(),
            Limits { cpu: cpu_limit, memory: self.memory },
        );
        crate::sys::interrupt::check()?;
        finished.map_err(|error| self.error(format!("can't be run: {error}")))
    }

    fn arguments<'a>(&self, flags: impl IntoIterator<Item = &'a str>) -> Vec<String> {
        let dialect = (self.version == 14).then_some("-opaque-pointers");
        dialect.into_iter().chain(flags).filter(|flag| !self.sets(flag)).map(str::to_owned).collect()
    }

    /// The arguments with which `opt` reads a case from its standard input and prints the result.
    pub fn opt_arguments(&self, recipe: &Recipe) -> Vec<String> {
        // From LLVM 18 on, a bare `instcombine` aborts when it reaches no fixpoint, which is no bug.
        let lenient = |step: pass_list::Step| match self.version >= 18
            && step.name() == "instcombine"
            && !step.mentions("fixpoint")
        {
            true => step.with_parameter("no-verify-fixpoint"),
            false => step,
        };
        let steps: Vec<_> =
            pass_list::split(recipe.passes.as_deref().unwrap_or_default()).into_iter().map(lenient).collect();
        let passes = (!steps.is_empty() && !self.chooses_passes())
            .then(|| format!("-passes={}", pass_list::join(&steps)));
        // LLVM takes a forced width, or a loop's hint to vectorize, as leave to reorder floating-point sums.
        let may_vectorize =
            |step: &pass_list::Step| ["loop-vectorize", "default", "lto", "thinlto"].contains(&step.name());
        let exact = (self.is_llvm() && (self.chooses_passes() || steps.iter().any(may_vectorize)))
            .then_some("-hints-allow-reordering=false");
        self.arguments(recipe.opt_flags.iter().chain(&passes).map(String::as_str).chain(exact).chain(["-S"]))
    }

    fn is_llvm(&self) -> bool {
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

    /// Runs the tool on a module. Gives its output and its messages.
    pub fn compile(
        &self,
        module: &Module,
        mut arguments: Vec<String>,
        cpu_limit: Duration,
    ) -> Result<(Compiled<Vec<u8>>, String)> {
        arguments.extend(["-o", "-"].map(str::to_owned));
        let text = module.to_string();
        let finished = self.run(&arguments, text.as_bytes(), cpu_limit)?;
        let output = match finished.ending {
            Ending::Exited(status)
                if status.success() && finished.output.is_empty() && module.globals().next().is_some() =>
            {
                Err(Breakdown::Refused("it exits with 0, but writes nothing".to_owned()))
            }
            Ending::Exited(status) if status.success() => Ok(finished.output),
            Ending::Exited(status) => match diagnose(status, &finished.errors) {
                Breakdown::Failed(failure)
                    if failure.verdict == Verdict::Invalid
                        && self.rejects_input(&text, arguments, cpu_limit)? =>
                {
                    Err(Breakdown::Refused(format!("its verifier rejects the input: {}", failure.message)))
                }
                breakdown => Err(breakdown),
            },
            Ending::OutOfTime => Err(super::timeout(cpu_limit).into()),
            Ending::OutOfMemory => Err(super::out_of_memory(self.memory).into()),
        };
        Ok((output, finished.errors))
    }

    /// LLVM verifies a module with debug information while it reads it, and then aborts in the words that it
    /// has for a broken output. Only that check is still made under `-disable-verify`.
    fn rejects_input(&self, text: &str, mut arguments: Vec<String>, cpu_limit: Duration) -> Result<bool> {
        let mentions_verifier = |word: &String| word.replace("verify-fixpoint", "").contains("verify");
        if !self.is_llvm()
            || !text.contains("Debug Info Version")
            || self.words.iter().chain(&arguments).any(mentions_verifier)
        {
            return Ok(false);
        }
        arguments.push("-disable-verify".to_owned());
        Ok(self.run(&arguments, text.as_bytes(), cpu_limit)?.errors.contains("Broken module found"))
    }

    pub fn optimize(
        &self,
        module: &Module,
        recipe: &Recipe,
        cpu_limit: Duration,
    ) -> Result<Compiled<Module>> {
        let (output, _) = self.compile(module, self.opt_arguments(recipe), cpu_limit)?;
        Ok(output.and_then(|text| {
            Reader::new().default_layout(module.layout.clone()).read(text).map_err(|error| match error.kind {
                // LLVM runs its own verifier, whose word counts for its version. Other tools are held to ours.
                ReadErrorKind::Invalid if !self.is_llvm() => {
                    Failure::new(Verdict::Invalid, &error.message, error.render("output"), None).into()
                }
                _ => Breakdown::Refused(format!("irhound can't read the output: {}", error.render("output"))),
            })
        }))
    }

    /// The passes that a pipeline such as `default<O2>` stands for, if the tool can list them.
    pub fn expand(&self, module: &Module, recipe: &Recipe, cpu_limit: Duration) -> Result<Option<String>> {
        let arguments = [self.opt_arguments(recipe), vec!["-print-pipeline-passes".to_owned()]].concat();
        let listing = self.run(&arguments, module.empty_like().to_string().as_bytes(), cpu_limit)?.output;
        let mut steps =
            pass_list::split(String::from_utf8_lossy(&listing).lines().next().unwrap_or_default());
        steps.retain(|step| {
            !matches!(step.name(), "verify" | "print" | "annotation-remarks" | "transform-warning")
        });
        Ok((!steps.is_empty()).then(|| pass_list::join(&steps)))
    }
}

/// Words as a shell would have to be given them.
pub(crate) fn shell_words(words: &[String]) -> String {
    let is_plain = |word: &str| {
        !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || "-_=+,./:".contains(c))
    };
    let quoted = words
        .iter()
        .map(|word| if is_plain(word) { word.clone() } else { format!("'{}'", word.replace('\'', r"'\''")) });
    quoted.collect::<Vec<_>>().join(" ")
}

/// The words of a command, as a shell would split it.
pub(crate) fn split_command(command: &str) -> Result<Vec<String>> {
    let words = shlex::split(command).filter(|words| !words.is_empty());
    words.ok_or_else(|| {
        Error::input(format!("`{command}` is not a command: it is empty, or a quote is not closed"))
    })
}
