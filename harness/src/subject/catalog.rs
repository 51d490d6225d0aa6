//! What an LLVM tool says that it has: passes, flags, processors and their features.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use object::{Object, ObjectSection};

use super::Subject;
use super::coverage::loaded_plugins;
use super::tool::Tool;
use crate::model::recipe::{Recipe, flag_name, flag_value};
use crate::model::target::Target;
use crate::sys::error::Result;
use crate::sys::process::Limits;

/// Each word of a plugin that may name a pass costs a run of `opt`.
const MOST_PLUGIN_WORDS: usize = 100;

/// What a pass runs on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unit {
    Module,
    CallGraph,
    Function,
    Loop,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ListedPass {
    pub name: String,
    pub unit: Unit,
    /// Those that take no value.
    pub parameters: Vec<String>,
}

#[derive(Debug, Default)]
pub(crate) struct Processors {
    pub cpus: Vec<String>,
    pub features: Vec<String>,
}

/// A list is empty if the tool doesn't give it.
#[derive(Debug, Default)]
pub(crate) struct Catalog {
    pub passes: Vec<ListedPass>,
    /// `opt` doesn't list those of a plugin. These are the words in the plugin's file that it takes for passes.
    pub plugin_passes: Vec<String>,
    /// The targets that the back end has, and whose code can be run here.
    pub served: Vec<Target>,
    pub runs_sve: bool,
    /// What a hunt leaves out because it can't be run here, and why.
    pub left_out: Vec<String>,
    flags: BTreeSet<String>,
    processors: BTreeMap<&'static str, Processors>,
}

/// The names in each part of a listing, under the part's heading.
fn indented_words(listing: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut heading = "";
    listing.lines().filter_map(move |line| {
        if !line.is_empty() && !line.starts_with(' ') {
            heading = line;
            return None;
        }
        Some((heading, line.split_whitespace().next()?))
    })
}

fn listed_passes(listing: &str) -> Vec<ListedPass> {
    let pass = |(heading, word): (&str, &str)| {
        let unit = match heading.split_once(" passes")?.0 {
            "Module" => Unit::Module,
            "CGSCC" => Unit::CallGraph,
            "Function" => Unit::Function,
            "Loop" | "LoopNest" => Unit::Loop,
            _ => return None,
        };
        let (name, parameters) = word.split_once('<').unwrap_or((word, ""));
        let parameters =
            parameters.trim_end_matches('>').split(';').filter(|it| !it.is_empty() && !it.contains('='));
        Some(ListedPass { name: name.to_owned(), unit, parameters: parameters.map(str::to_owned).collect() })
    };
    indented_words(listing).filter_map(pass).collect()
}

/// The strings of a shared object that are spelt as the names of passes are.
fn words_of_plugin(path: &Path) -> Option<Vec<String>> {
    let bytes = std::fs::read(path).ok()?;
    let file = object::File::parse(&*bytes).ok()?;
    let is_name = |word: &&str| {
        word.starts_with(|first: char| first.is_ascii_lowercase())
            && word.chars().all(|it| it.is_ascii_alphanumeric() || "-_".contains(it))
    };
    let strings = file.section_by_name(".rodata")?.data().ok()?.split(|&byte| byte == 0);
    let words = strings.filter_map(|string| std::str::from_utf8(string).ok()).filter(is_name);
    Some(words.take(MOST_PLUGIN_WORDS).map(str::to_owned).collect())
}

impl Catalog {
    /// Asks the subject's tools, as far as they are LLVM's.
    pub fn of(subject: &Subject, limits: Limits) -> Result<Catalog> {
        let mut catalog = Catalog::default();
        let ask = |tool: &Tool, arguments: &[&str]| -> Result<String> {
            let arguments: Vec<_> = arguments.iter().map(|&argument| argument.to_owned()).collect();
            let answer = tool.run(&arguments, b"", limits)?;
            Ok(String::from_utf8_lossy(&answer.output).into_owned() + &answer.errors)
        };
        if let Some(opt) = subject.opt().filter(|tool| tool.is_llvm() && !tool.chooses_passes()) {
            catalog.passes = listed_passes(&ask(opt, &["-print-passes"])?);
        }
        let Some(tool) = subject.llc().or(subject.opt()).filter(|tool| tool.is_llvm()) else {
            return Ok(catalog);
        };
        for (_, word) in indented_words(&ask(tool, &["--help-list-hidden"])?) {
            catalog.flags.insert(flag_name(word.split('[').next().unwrap_or(word)).to_owned());
        }
        for target in [Target::AArch64, Target::ArmV7, Target::X86_64, Target::RiscV64] {
            let triple = format!("-mtriple={}", target.triple());
            let listing = ask(tool, &[&triple, "-mcpu=help", "-o", "/dev/null"])?;
            let processors = catalog.processors.entry(family(target)).or_default();
            for (heading, word) in indented_words(&listing) {
                if heading.starts_with("Available CPUs") {
                    processors.cpus.push(word.to_owned());
                } else if heading.starts_with("Available features") {
                    processors.features.push(word.to_owned());
                }
            }
        }
        Ok(catalog)
    }

    pub fn find_plugin_passes(&mut self, opt: &Tool, limits: Limits) -> Result<()> {
        // Where what it loads can't be seen, the command still names a plugin of its own.
        let mut paths = loaded_plugins(opt, limits).unwrap_or_default();
        paths.extend(flag_value(&opt.words[1..], "load-pass-plugin").map(PathBuf::from));
        let words: BTreeSet<_> =
            paths.iter().flat_map(|path| words_of_plugin(path).unwrap_or_default()).collect();
        for word in words {
            let recipe = Recipe { passes: Some(word.clone()), ..Recipe::default() };
            let mut arguments = opt.opt_arguments(&recipe);
            arguments.push("-disable-output".to_owned());
            if !self.has_pass(&word) && opt.run(&arguments, b"", limits)?.is_success() {
                self.plugin_passes.push(word);
            }
        }
        Ok(())
    }

    pub fn has_plugin_pass_in(&self, recipe: &Recipe) -> bool {
        let mut words = recipe.passes.iter().flat_map(|passes| passes.split([',', '(', ')']));
        words.any(|word| self.plugin_passes.iter().any(|pass| pass == word))
    }

    fn has_pass(&self, name: &str) -> bool {
        self.passes.iter().any(|pass| pass.name == name)
    }

    /// Whether the tool has this flag, as far as it has said.
    pub fn may_take(&self, flag: &str) -> bool {
        self.flags.is_empty() || self.flags.contains(flag_name(flag))
    }

    /// The same for a flag that may name a processor.
    pub fn may_have_processor(&self, target: Option<Target>, flag: &str) -> bool {
        let listed =
            target.and_then(|target| self.processors(target)).filter(|listed| !listed.cpus.is_empty());
        flag.strip_prefix("-mcpu=")
            .zip(listed)
            .is_none_or(|(cpu, listed)| listed.cpus.iter().any(|known| known == cpu))
    }

    /// The same for a feature of a processor.
    pub fn may_have_feature(&self, target: Target, feature: &str) -> bool {
        let listed =
            self.processors(target).map(|listed| &listed.features).filter(|features| !features.is_empty());
        listed.is_none_or(|features| features.iter().any(|known| known == feature))
    }

    /// A tool that lists no processors at all is taken to have the ARM targets.
    pub fn has_target(&self, target: Target) -> bool {
        if self.processors.values().all(|listed| listed.cpus.is_empty()) {
            return target.is_arm();
        }
        self.processors(target).is_some_and(|listed| !listed.cpus.is_empty())
    }

    pub fn processors(&self, target: Target) -> Option<&Processors> {
        self.processors.get(family(target))
    }
}

/// ARM and Thumb are one back end.
fn family(target: Target) -> &'static str {
    if target == Target::ThumbV7 { Target::ArmV7.name() } else { target.name() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sys::process::DEFAULT_MEMORY;

    #[test]
    fn old_and_new_tools_list_what_they_have() {
        for (command, has_new_pass) in [("opt-14", false), ("opt-22", true)] {
            let subject =
                Subject::Commands { opt: Some(Tool::find(command, DEFAULT_MEMORY).unwrap()), llc: None };
            let catalog = Catalog::of(&subject, Limits::of_cpu(std::time::Duration::from_secs(10))).unwrap();
            let pass = |name: &str| catalog.passes.iter().find(|pass| pass.name == name);
            assert_eq!(pass("infer-alignment").is_some(), has_new_pass);
            assert_eq!(pass("indvars").unwrap().unit, Unit::Loop);
            assert!(pass("loop-unroll").unwrap().parameters.contains(&"no-runtime".to_owned()));
            assert!(pass("domtree").is_none(), "an analysis is no pass");
            assert!(catalog.may_take("-slp-threshold=-10") && !catalog.may_take("-no-such-flag"));
            let arm = catalog.processors(Target::ThumbV7).unwrap();
            assert!(arm.cpus.contains(&"cortex-a15".to_owned()) && arm.features.contains(&"neon".to_owned()));
        }
    }
}
