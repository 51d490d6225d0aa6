//! Turns C, C++ or Rust into the IR that the front end hands to its optimizer.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use irhound_ir::{Attr, Function, Linkage, Module, Type, Visibility};

use crate::model::case::{CaseFile, read_module};
use crate::sys::error::{Error, Result};
use crate::sys::process::{self, Limits};
use crate::sys::{files, shell};

const TIME_LIMIT: Duration = Duration::from_secs(300);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Language {
    C,
    Rust,
}

impl Language {
    /// C stands for all that clang compiles.
    pub fn of(path: &Path) -> Option<Language> {
        match path.extension()?.to_str()?.to_lowercase().as_str() {
            "c" | "i" | "cc" | "cpp" | "cxx" | "c++" | "ii" => Some(Language::C),
            "rs" => Some(Language::Rust),
            _ => None,
        }
    }

    /// The last level of optimization in a command, as a pipeline spells it.
    fn level(self, words: &[String]) -> Option<&str> {
        words.iter().rev().find_map(|word| match (self, word.as_str()) {
            (Language::C, "-O" | "-Og") => Some("1"),
            (Language::Rust, "-O") | (Language::C, "-Ofast" | "-O4") => Some("3"),
            (Language::C, _) => word.strip_prefix("-O"),
            (Language::Rust, _) => word.split_once("opt-level=").map(|(_, level)| level),
        })
    }

    /// The flags that stop before the optimizer, and keep the lines of the source.
    fn flags(self, words: &[String], source: &str) -> Vec<&'static str> {
        let has = |start: &str| words.iter().any(|word| word.starts_with(start));
        let mut flags = Vec::new();
        if self.level(words).is_none() {
            flags.push(if self == Language::C { "-O2" } else { "-Copt-level=2" });
        }
        if self == Language::C {
            flags.extend((!has("-g")).then_some("-gline-tables-only"));
            flags.extend(["-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm"]);
            return flags;
        }
        if !has("--crate-type") && !source.contains("fn main(") {
            // Without the second, a small function is left for the crates that use it to compile.
            flags.extend(["--crate-type=lib", "-Clink-dead-code"]);
        }
        flags.extend((!has("--crate-name")).then_some("--crate-name=case"));
        flags.extend([
            "-Cno-prepopulate-passes",
            "-Cdebuginfo=line-tables-only",
            "-Ccodegen-units=1",
            "--emit=llvm-ir",
        ]);
        flags
    }
}

fn crate_name(words: &[String]) -> &str {
    let joined = words.iter().find_map(|word| word.strip_prefix("--crate-name="));
    let apart = words.windows(2).find(|pair| pair[0] == "--crate-name").map(|pair| pair[1].as_str());
    joined.or(apart).unwrap_or("case")
}

/// Whether a symbol, in either of Rust's manglings, is that of a closure or of another crate's function.
fn is_foreign(symbol: &str, crate_name: &str) -> bool {
    let own = format!("{}{crate_name}", crate_name.len());
    if let Some(path) = symbol.strip_prefix("_R") {
        // The first crate is the one that defines it. Those of its type arguments follow.
        let first_crate = path.split_once("Cs").and_then(|(_, rest)| rest.split_once('_'));
        path.starts_with("NC") || !first_crate.is_some_and(|(_, name)| name.starts_with(&own))
    } else if let Some(path) = symbol.strip_prefix("_ZN") {
        path.contains("$closure$") || !path.starts_with(&own) && !path.contains(&format!("${crate_name}.."))
    } else {
        false
    }
}

/// `-Clink-dead-code` also exports closures, and the standard library's unsafe helpers. This undoes that.
fn with_own_functions_visible(mut module: Module, crate_name: &str) -> Module {
    for (_, global) in module.globals_mut() {
        if global.body().is_some()
            && global.linkage == Linkage::External
            && is_foreign(global.name(), crate_name)
        {
            global.linkage = Linkage::Internal;
            global.visibility = Visibility::Default;
        }
    }
    module
}

/// The case that `command` makes of a source file. Its pipeline is that of the command's level, and a C or C++ program is
/// entered at its `main`.
pub(crate) fn compile(command: &str, path: &Path, language: Language) -> Result<CaseFile> {
    let words = shell::split(command)?;
    let source = String::from_utf8_lossy(&files::read(path)?).into_owned();
    let folder = files::temporary_folder()?;
    let output = folder.path().join("case.ll");
    let mut front_end = Command::new(&words[0]);
    front_end.args(&words[1..]).args(language.flags(&words, &source)).arg("-o").arg(&output);
    // A name that begins with a dash would be taken for a flag.
    front_end.arg(if path.to_string_lossy().starts_with('-') {
        Path::new(".").join(path)
    } else {
        path.to_owned()
    });
    let problem = |problem: String| Error::Command { command: command.to_owned(), problem };
    let finished = process::run(&mut front_end, Vec::new(), Limits::of_cpu(TIME_LIMIT))
        .map_err(|error| problem(format!("can't be run: {error}")))?;
    if !finished.is_success() || !output.exists() {
        return Err(problem(format!("makes no IR of {}:\n{}", path.display(), finished.errors.trim_end())));
    }
    let mut file =
        CaseFile { label: files::label(path), bytes: files::read(&output)?, header: Default::default() };
    let mut module = read_module(&file.label, &file.bytes, None)?;
    if language == Language::Rust {
        module = with_own_functions_visible(module, crate_name(&words));
    } else if let Some(main) = module.lookup("main").filter(|&main| module[main].body().is_some()) {
        demand_exit_status(module.function_mut(main));
        file.header.entry = Some("main".to_owned());
    }
    file.bytes = module.to_string().into_bytes();
    file.header.recipe.passes = Some(format!("default<O{}>", language.level(&words).unwrap_or("2")));
    Ok(file)
}

/// In C, Clang promises nothing about results. So an overflow that reaches the exit status would be poison, which
/// any output refines, and not the program's fault.
fn demand_exit_status(main: &mut Function) {
    if main.signature.ret != Type::Void {
        main.attrs.ret.insert(Attr::NoUndef);
    }
}
