//! A finding as a lit test, which fails until the bug is fixed.
//!
//! Nobody knows yet what the right output is, so the test of a miscompile forbids the wrong one.

use std::fmt::Write;

use irhound_ir::Module;

use super::Triaged;
use crate::model::verdict::{Outcome, Stage};
use crate::sys::files::printable;
use crate::sys::shell;

/// The lines of the definitions that every version prints alike.
fn lines_of_ir(module: &Module) -> Vec<String> {
    let mut lines = Vec::new();
    for (id, _) in module.bodies() {
        for line in module.display_global(id).lines() {
            // Attribute groups, metadata and unnamed values are numbered anew.
            let end =
                [" #", ", !", " ;"].iter().filter_map(|mark| line.find(mark)).min().unwrap_or(line.len());
            let line = line[..end].trim();
            if !line.is_empty() && line != "}" {
                lines.push(line.to_owned());
            }
        }
    }
    lines
}

fn lines_of_assembly(assembly: &str) -> Vec<String> {
    let instructions = assembly.lines().filter(|line| line.starts_with('\t')).map(str::trim);
    let is_instruction = |line: &&str| line.starts_with(|c: char| c.is_ascii_alphabetic());
    instructions
        .filter(is_instruction)
        .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect()
}

pub(super) fn test(finding: &Triaged) -> Option<String> {
    let stage = finding.outcome.guilty_stage()?;
    let recipe = &finding.reduced.recipe;
    if recipe.exercise.is_some() || stage == Stage::BackEnd && recipe.passes.is_some() {
        return None;
    }
    let mut command = vec![if stage == Stage::Optimizer { "opt" } else { "llc" }.to_owned()];
    match (finding.subject.tool(stage), stage) {
        (Some(tool), _) => {
            command.extend(tool.words[1..].iter().cloned());
            command.extend(tool.arguments_for(stage, recipe));
        }
        (None, Stage::Optimizer) => {
            command.extend([format!("-passes={}", recipe.passes.as_ref()?), "-S".to_owned()])
        }
        (None, Stage::BackEnd) => command.extend(recipe.llc_flags.clone()?),
    }
    let wrong = match (&finding.outcome, stage) {
        (Outcome::Miscompile(..), Stage::Optimizer) => Some(lines_of_ir(finding.optimized.as_ref()?)),
        (Outcome::Miscompile(..), Stage::BackEnd) => Some(lines_of_assembly(finding.assembly.as_ref()?)),
        _ => None,
    };
    if wrong.is_some() {
        command.retain(|word| word != "-filetype=obj");
    }
    // lit would expand a `%`.
    let command = shell::join(&command).replace('%', "%%");
    let mut text = String::new();
    if wrong.is_some() {
        _ = writeln!(text, "; RUN: {command} < %s > %t\n; RUN: not FileCheck %s --check-prefix=WRONG < %t");
    } else {
        _ = writeln!(text, "; RUN: {command} < %s > /dev/null");
    }
    _ = write!(text, "\n{}", finding.reduced.module);
    if let Some(lines) = wrong {
        text += "\n; This output is wrong. Once it is fixed, generate checks for the right one.\n";
        for line in lines {
            _ = writeln!(text, "; WRONG{{LITERAL}}: {line}");
        }
    }
    Some(printable(text))
}
