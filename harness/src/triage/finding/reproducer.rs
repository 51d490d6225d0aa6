//! The files with which a maintainer can see a finding without irhound.

use std::path::Path;

use irhound_ir::Module;

use super::toolchain::Toolchain;
use super::{Triaged, driver};
use crate::model::case::Trial;
use crate::model::verdict::{Outcome, Stage};
use crate::subject::tool::TO_STANDARD_OUTPUT;
use crate::sys::files::printable;

use crate::sys::shell;

/// The sources of a program that shows wrong machine code, if one can be made.
pub(super) fn program(finding: &Triaged) -> Vec<(&'static str, String)> {
    if finding.toolchain.is_none() {
        return Vec::new();
    }
    let Some((code, driver)) = driver::program(&finding.reduced) else { return Vec::new() };
    let mut sources = vec![("runnable.ll", code.to_string()), ("driver.c", driver)];
    sources.extend(finding.helpers.clone());
    sources
}

/// A command with absolute paths in place of those that start from the current folder.
fn from_anywhere(words: &[String]) -> Vec<String> {
    let absolute = |(index, word): (usize, &String)| {
        let (flag, path) =
            word.split_at(word.find('=').filter(|_| word.starts_with('-')).map_or(0, |at| at + 1));
        let is_path = Path::new(path).is_file() && (index > 0 || path.contains('/'));
        let absolute = std::path::absolute(path).ok().filter(|_| is_path);
        absolute.map_or(word.clone(), |path| format!("{flag}{}", path.display()))
    };
    words.iter().enumerate().map(absolute).collect()
}

/// The command for a stage, with the arguments that irhound gave it.
fn stage_command(finding: &Triaged, stage: Stage) -> String {
    let recipe = &finding.reduced.recipe;
    let words = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect::<Vec<_>>();
    let mut command = match (finding.subject.tool(stage), stage) {
        (Some(tool), _) => [from_anywhere(&tool.words), tool.arguments_for(stage, recipe)].concat(),
        (None, Stage::Optimizer) => words(&[
            "irhound",
            "opt",
            &format!("-passes={}", recipe.passes.as_deref().unwrap_or_default()),
            "-S",
        ]),
        (None, Stage::BackEnd) => {
            [words(&["irhound", "llc", "-filetype=obj"]), recipe.llc_flags.clone().unwrap_or_default()]
                .concat()
        }
    };
    command.extend(words(&TO_STANDARD_OUTPUT));
    shell::join(&command)
}

/// The shell commands that show the fault, run in the finding's folder.
pub(super) fn commands(finding: &Triaged, runs: bool) -> Vec<String> {
    let recipe = &finding.reduced.recipe;
    if recipe.exercise.is_some() {
        return vec!["irhound check reduced.ll".to_owned()];
    }
    let mut file = if runs { "runnable.ll" } else { "reduced.ll" };
    if finding.outcome.guilty_stage() == Some(Stage::Optimizer) {
        return vec![format!("{} < {file}", stage_command(finding, Stage::Optimizer))];
    }
    let mut commands = Vec::new();
    if finding.subject.runs(Stage::Optimizer, recipe) {
        commands.push(format!("{} < {file} > optimized.ll", stage_command(finding, Stage::Optimizer)));
        file = "optimized.ll";
    }
    commands.push(format!("{} < {file} > case.o", stage_command(finding, Stage::BackEnd)));
    if let Some(Toolchain { triple, preparation, commands: run }) =
        finding.toolchain.as_ref().filter(|_| runs)
    {
        commands.extend(preparation.map(str::to_owned));
        // Debian's versioned packages install no plain `clang`.
        let newest = "for name in clang $(seq -f clang-%g 40 -1 14); do command -v \"$name\" && break; done";
        commands.push(format!("CLANG=${{CLANG:-$({newest} || echo clang)}}"));
        let helpers = finding
            .helpers
            .as_ref()
            .map(|(name, _)| format!(" -Wno-override-module {name}"))
            .unwrap_or_default();
        commands.push(format!(
            "\"$CLANG\" --target={triple} -static -fuse-ld=lld driver.c case.o{helpers} -lm -latomic -o case"
        ));
        commands.extend(run.iter().cloned());
    } else if matches!(finding.outcome, Outcome::Miscompile(..)) {
        commands.push("# No plain program plays this input, so irhound has to run the code.".to_owned());
        let mut check = vec!["irhound".to_owned(), "check".to_owned(), "reduced.ll".to_owned()];
        for (flag, stage) in [("--opt", Stage::Optimizer), ("--llc", Stage::BackEnd)] {
            if let Some(tool) = finding.subject.tool(stage).filter(|_| finding.subject.runs(stage, recipe)) {
                check.extend([flag.to_owned(), shell::join(&from_anywhere(&tool.words))]);
            }
        }
        commands.push(shell::join(&check));
    }
    commands
}

pub(super) fn script(finding: &Triaged, commands: &[String]) -> String {
    let comment: String = printable(finding.account()).lines().map(|line| format!("# {line}\n")).collect();
    format!("#!/bin/sh\n{comment}set -e\ncd \"$(dirname \"$0\")\"\n{}\n", commands.join("\n"))
}

/// The reduced case as `@src`, and the optimizer's output as `@tgt`, over the same globals.
pub(super) fn alive_pair(finding: &Triaged) -> Option<Module> {
    let (Trial::Entry(entry, _), Some(Stage::Optimizer)) =
        (&finding.reduced.trial, finding.outcome.guilty_stage())
    else {
        return None;
    };
    let mut pair = finding.reduced.module.clone();
    let mut output = finding.optimized.clone()?;
    pair.rename(pair.lookup(entry)?, "src");
    let globals = output.reachable_from([output.lookup(entry)?]);
    // A declaration is imported as the global that already has its name.
    for (_, global) in output.globals_mut().filter(|(_, global)| pair.lookup(global.name()).is_some()) {
        if let Some(variable) = global.as_variable_mut() {
            variable.init = None;
        }
    }
    pair.import(
        &output,
        &globals,
        |global| if global.name() == entry { "tgt".into() } else { global.name().clone() },
    );
    Some(pair)
}
