use std::path::PathBuf;

use irhound_compiler::link::{Half, extract};
use irhound_ir::{Global, GlobalId, GlobalKind, Module};
use regex_lite::Regex;

use super::Exit;
use crate::sys::error::{Error, Result};
use crate::sys::files;

#[derive(clap::Args)]
#[command(after_help = "Long flags also take LLVM's single dash, as in -func=main. Each may be repeated.")]
#[command(group = clap::ArgGroup::new("choice").required(true).multiple(true))]
pub(super) struct Arguments {
    /// The module to take from
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    output: super::output::Output,
    /// Choose this function
    #[arg(long, value_name = "NAME", group = "choice")]
    func: Vec<String>,
    /// Choose the functions whose names match
    #[arg(long, value_name = "REGEX", group = "choice")]
    rfunc: Vec<Regex>,
    /// Choose this variable
    #[arg(long, value_name = "NAME", group = "choice")]
    glob: Vec<String>,
    /// Choose the variables whose names match
    #[arg(long, value_name = "REGEX", group = "choice")]
    rglob: Vec<Regex>,
    /// Choose this alias
    #[arg(long, value_name = "NAME", group = "choice")]
    alias: Vec<String>,
    /// Choose the aliases whose names match
    #[arg(long, value_name = "REGEX", group = "choice")]
    ralias: Vec<Regex>,
    /// Also choose the functions that chosen ones lead to
    #[arg(long)]
    recursive: bool,
    /// Delete what is chosen, instead of all else
    #[arg(long)]
    delete: bool,
}

fn sort_of(global: &Global) -> &'static str {
    match global.kind {
        GlobalKind::Function(_) => "function",
        GlobalKind::Variable(_) => "variable",
        GlobalKind::Alias(_) => "alias",
    }
}

/// The definitions of one sort that have one of the names or match one of the patterns. Each must find some.
fn choose(
    module: &Module,
    sort: &str,
    names: &[String],
    patterns: &[Regex],
) -> Result<Vec<GlobalId>, String> {
    let mut chosen = Vec::new();
    let mut add = |wanted: String, matches: &dyn Fn(&str) -> bool| {
        let before = chosen.len();
        let candidates = module.globals().filter(|(_, it)| !it.is_declaration());
        chosen
            .extend(candidates.filter(|(_, it)| sort_of(it) == sort && matches(it.name())).map(|(id, _)| id));
        if chosen.len() > before { Ok(()) } else { Err(format!("defines no {sort} {wanted}")) }
    };
    for name in names.iter() {
        add(format!("named `{name}`"), &|found| found == name)?;
    }
    for regex in patterns.iter() {
        add(format!("that matches `{regex}`"), &|found| regex.is_match(found))?;
    }
    Ok(chosen)
}

impl Arguments {
    pub fn run(self) -> Result<Exit> {
        let label = files::label(&self.file);
        let mut module = self.output.open(&self.file, None)?;
        let mut chosen = Vec::new();
        for (sort, names, patterns) in [
            ("function", &self.func, &self.rfunc),
            ("variable", &self.glob, &self.rglob),
            ("alias", &self.alias, &self.ralias),
        ] {
            let found = choose(&module, sort, names, patterns);
            chosen.extend(found.map_err(|problem| Error::input(format!("{label} {problem}")))?);
        }
        if self.recursive {
            let reached = module.reachable_from(chosen.iter().copied());
            chosen.extend(reached.into_iter().filter(|&id| module[id].body().is_some()));
        }
        extract(&mut module, &chosen, if self.delete { Half::Rest } else { Half::Chosen });
        self.output.write(module, 0)?;
        Ok(Exit::Fine)
    }
}
