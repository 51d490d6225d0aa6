//! The `RUN:` lines of LLVM's lit tests, as recipes. Nothing in them is ever run: their passes and flags go through
//! the lists that a header's do.

use super::case::{CaseFile, Header};
use super::recipe::{Recipe, allowed_flags, allowed_passes, flag_name, is_setting};

/// Flags that change only what a tool prints or checks, by how they begin.
#[rustfmt::skip]
const WITHOUT_BEARING: &[&str] = &[
    "aarch64-neon-syntax", "asm-verbose", "debug", "disable-output", "disable-verify", "filetype", "hints-allow-reordering", "opaque-pointers", "pass-remarks",
    "preserve-ll-uselistorder", "print-", "riscv-no-aliases", "show-mc-encoding", "stats", "stats-json", "verify-", "x86-asm-syntax",
];
/// Those among them, and other options, whose value may be the next word.
const WITH_VALUE: &[&str] =
    &["o", "M", "p", "passes", "filetype", "debug-only", "pass-remarks-output", "data-layout"];
/// Commands that only look at what the compiler has written.
#[rustfmt::skip]
const READERS: &[&str] = &[
    "FileCheck", "not", "grep", "count", "tee", "cat", "diff", "wc", "sed", "llvm-dis", "llvm-as", "llvm-objdump", "llvm-readobj",
    "llvm-readelf",
];

/// What one line asks for.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Run {
    pub recipe: Recipe,
    layout: Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) struct RunLine {
    pub number: usize,
    /// Or why the line can't be followed.
    pub run: Result<Run, String>,
}

/// The options of one `opt` or `llc`, each with its value joined to it.
fn options(words: &[String]) -> (Vec<String>, bool) {
    let mut options = Vec::new();
    let mut reads_test = false;
    let mut words = words.iter();
    while let Some(word) = words.next() {
        match word.as_str() {
            "%s" | "<%s" => reads_test = true,
            "<" | "-" | "2>&1" => {}
            ">" | "2>" | "&>" | ">>" => _ = words.next(),
            _ if word.starts_with(['>', '&']) || word.starts_with("2>") => {}
            _ if word.starts_with('-')
                && !word.contains('=')
                && (WITH_VALUE.contains(&flag_name(word)) || is_setting(word)) =>
            {
                options.push(format!("-{}={}", flag_name(word), words.next().map_or("", String::as_str)));
            }
            _ if word.starts_with("--") => options.push(word[1..].to_owned()),
            _ => options.push(word.clone()),
        }
    }
    (options, reads_test)
}

impl Run {
    fn add(&mut self, tool: &str, options: Vec<String>) -> Result<(), String> {
        let mut flags = Vec::new();
        let mut passes = None;
        for option in options {
            let value = option.split_once('=').map_or("", |(_, value)| value);
            match flag_name(&option) {
                _ if !option.starts_with('-') => {
                    return Err(format!("`{tool}` reads `{option}`, and not the test itself"));
                }
                "S" | "o" | "f" | "M" => {}
                "p" | "passes" if tool == "opt" => passes = Some(value.to_owned()),
                level @ ("O0" | "O1" | "O2" | "O3" | "Os" | "Oz") if tool == "opt" => {
                    passes = Some(format!("default<{level}>"))
                }
                "O" if tool == "llc" => flags.push(format!("-O{value}")),
                "data-layout" if value.parse::<irhound_ir::DataLayout>().is_ok() && !value.contains('"') => {
                    self.layout = Some(value.to_owned())
                }
                name if WITHOUT_BEARING.iter().any(|start| name.starts_with(start))
                    && !name.starts_with("debugify") => {}
                _ => flags.push(option),
            }
        }
        let flags = allowed_flags(&flags.join(" ")).map_err(|error| error.to_string())?;
        if self.recipe.llc_flags.is_some() {
            return Err(format!("`{tool}` reads what `llc` has written"));
        }
        if tool == "llc" {
            self.recipe.llc_flags = Some(flags);
            return Ok(());
        }
        // An `opt` without passes only prints.
        let Some(passes) = passes else { return Ok(()) };
        if self.recipe.passes.is_some() {
            return Err("it runs passes in two commands".to_owned());
        }
        self.recipe.passes = Some(allowed_passes(&passes).map_err(|error| error.to_string())?);
        self.recipe.opt_flags = flags;
        Ok(())
    }

    /// `None` if the line compiles nothing.
    fn read(line: &str) -> Result<Option<Run>, String> {
        if line.contains("%if ") {
            return Err("it has more than one `%if`, or an unfinished one".to_owned());
        }
        let words = shlex::split(&line.replace('|', " | ")).ok_or("its quotes don't match")?;
        let mut run = Run::default();
        let mut has_test = false;
        for command in words.split(|word| ["|", "&&", ";"].contains(&word.as_str())) {
            let Some((tool, rest)) = command.split_first() else { continue };
            let (options, reads_test) = options(rest);
            match tool.as_str() {
                "not" if rest.iter().any(|word| word == "opt" || word == "llc") => {
                    return Err("it expects the compiler to fail".to_owned());
                }
                "opt" | "llc" if !has_test && !reads_test => {
                    return Err(format!("`{tool}` doesn't read the test itself"));
                }
                "opt" | "llc" => run.add(tool, options)?,
                "sed" if run == Run::default() && reads_test => {
                    return Err("`sed` changes the test first".to_owned());
                }
                reader if READERS.contains(&reader) => {}
                other => return Err(format!("it runs `{other}`")),
            }
            has_test |= reads_test;
        }
        Ok((run.recipe != Recipe::default()).then_some(run))
    }

    /// The file as the line's tools see it: their flags override its triple and its layout.
    pub fn apply_to(&self, file: &CaseFile) -> CaseFile {
        let is_overridden = |line: &str| match line.trim_start().strip_prefix("target ").map(str::trim_start)
        {
            Some(rest) if rest.starts_with("triple") => self.recipe.triple().is_some(),
            Some(rest) => rest.starts_with("datalayout") && self.layout.is_some(),
            None => false,
        };
        let text = String::from_utf8_lossy(&file.bytes);
        let lines: Vec<&str> =
            text.split('\n').map(|line| if is_overridden(line) { "" } else { line }).collect();
        let header = Header { recipe: self.recipe.clone(), ..file.header.clone() };
        let file = CaseFile { label: file.label.clone(), bytes: lines.join("\n").into_bytes(), header };
        match &self.layout {
            Some(layout) => file.with_layout(layout),
            None => file,
        }
    }
}

/// What a command can stand for, if it has one `%if CONDITION %{ THIS %} %else %{ THAT %}`.
fn branches(command: &str) -> Vec<String> {
    let both = || {
        let (before, rest) = command.split_once("%if ")?;
        let (this, rest) = rest.split_once("%{")?.1.split_once("%}")?;
        let (that, after) = match rest.trim_start().strip_prefix("%else") {
            Some(rest) => rest.split_once("%{")?.1.split_once("%}")?,
            None => ("", rest),
        };
        Some([this, that].map(|branch| format!("{before}{branch}{after}")).to_vec())
    };
    both().filter(|_| command.matches("%if ").count() == 1).unwrap_or_else(|| vec![command.to_owned()])
}

/// The lines that compile the file, without repeats. There are none if a header gives a recipe.
pub(crate) fn run_lines(file: &CaseFile) -> Vec<RunLine> {
    if file.header.recipe != Recipe::default() || irhound_ir::is_bitcode(&file.bytes) {
        return Vec::new();
    }
    let text = String::from_utf8_lossy(&file.bytes);
    let mut commands: Vec<(usize, String)> = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        let comment =
            line.trim_start().strip_prefix(';').map(|comment| comment.trim_start_matches([';', ' ', '\t']));
        let Some(command) = comment.and_then(|comment| comment.strip_prefix("RUN:")).map(str::trim) else {
            continue;
        };
        match commands.last_mut().filter(|(_, earlier)| earlier.ends_with('\\')) {
            Some((_, earlier)) => *earlier = format!("{} {command}", earlier.trim_end_matches('\\')),
            None => commands.push((number, command.to_owned())),
        }
    }
    let mut lines: Vec<RunLine> = Vec::new();
    for (number, command) in &commands {
        for run in branches(command).iter().filter_map(|command| Run::read(command).transpose()) {
            if !lines.iter().any(|line| run.is_ok() && line.run == run) {
                lines.push(RunLine { number: *number, run });
            }
        }
    }
    if let Some(&(number, _)) = commands.first().filter(|_| lines.is_empty()) {
        lines.push(RunLine { number, run: Err("it runs neither passes nor `llc`".to_owned()) });
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    fn recipes(text: &str) -> Vec<Result<String, String>> {
        let file = CaseFile::new("test.ll".to_owned(), text.into()).unwrap();
        run_lines(&file).into_iter().map(|line| line.run.map(|run| run.recipe.parts().join(" "))).collect()
    }

    #[test]
    fn lines_give_their_passes_and_flags() {
        let text = "; RUN: opt < %s -passes='gvn,dce' -S | FileCheck %s\n\
            ; RUN: opt -p gvn,dce -verify-each -S %s -o - 2>&1|FileCheck %s --check-prefix=SAME\n\
            ; RUN: opt -O2 --mtriple x86_64-- \\\n; RUN:   -slp-threshold=-5 -S <%s > %t\n\
            ; RUN: FileCheck %s < %t\n\
            ; RUN: llvm-as < %s | llc -O=0 -mattr=+bmi -verify-machineinstrs | not grep call\n";
        let expected = ["gvn dce", "default<O2> -mtriple=x86_64-- -slp-threshold=-5", "-O0 -mattr=+bmi"];
        assert_eq!(recipes(text), expected.map(|recipe| Ok(recipe.to_owned())));
    }

    #[test]
    fn both_branches_of_a_condition_are_followed() {
        let text = "; RUN: %if x86-registered-target %{ opt -p gvn %s | FileCheck %s %}\n\
            ; RUN: opt %s %if asserts %{ -p dse %} %else %{ -p sroa %} -S\n";
        assert_eq!(recipes(text), ["gvn", "dse", "sroa"].map(|recipe| Ok(recipe.to_owned())));
    }

    #[test]
    fn a_line_that_would_have_to_be_guessed_at_is_named() {
        for (command, reason) in [
            ("opt -load-pass-plugin=evil.so -passes=mine %s", "-load-pass-plugin"),
            ("opt -passes=dot-cfg %s", "dot-cfg"),
            ("opt -passes=gvn %t.bc", "doesn't read the test"),
            ("not --crash opt -passes=gvn %s", "to fail"),
            ("sed s/a/b/ %s | opt -passes=gvn", "changes the test"),
            ("rm -rf %t && opt -passes=gvn %s", "runs `rm`"),
            ("llvm-as < %s | llvm-dis", "neither passes"),
        ] {
            let lines = recipes(&format!("; RUN: {command}\n"));
            assert!(matches!(&lines[..], [Err(given)] if given.contains(reason)), "{command}: {lines:?}");
        }
    }
}
