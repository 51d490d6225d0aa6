//! A copy of the workspace in which each condition of the compiler is behind a switch, and its builds.

use std::collections::HashMap;
use std::fmt;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use clap::ValueEnum;

use super::conditions::{Condition, conditions_in, with_switches};
use super::files;
use crate::process::Measure;
use crate::source_path;

const SOURCES: &str = "compiler/src";
const SWITCHES: &str = include_str!("../../switches.rs");

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Area {
    Passes,
    Analyses,
    BackEnds,
}

impl Area {
    /// Of a file in `SOURCES`. Linking, instrumentation and debug information have none: their hunts are others.
    fn of(file: &Path) -> Option<Area> {
        let module = file.with_extension("");
        if module.starts_with("passes/instrument") || module.ends_with("tests") || module.ends_with("testing")
        {
            return None;
        }
        match module.iter().next()?.to_str()? {
            "passes" | "fold" => Some(Area::Passes),
            "analysis" => Some(Area::Analyses),
            "codegen" => Some(Area::BackEnds),
            _ => None,
        }
    }
}

/// The compiler without one condition.
pub struct Mutant {
    /// It turns the switch on, and stays the same while the code around the condition changes.
    pub name: String,
    pub area: Area,
    file: PathBuf,
    condition: Condition,
}

impl fmt::Display for Mutant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Condition { line, text, role, .. } = &self.condition;
        write!(f, "{SOURCES}/{}:{line}: `{text}` is always {}", self.file.display(), role.value_if_dropped())
    }
}

/// Adds the file's mutants to those of earlier files, and gives its text with their switches.
fn switch_file(file: &Path, source: &str, area: Area, mutants: &mut Vec<Mutant>) -> Result<String> {
    let conditions = conditions_in(source).with_context(|| format!("can't parse {}", file.display()))?;
    let switched = with_switches(source, &conditions, mutants.len());
    let mut occurrences = HashMap::<_, u32>::new();
    for condition in conditions {
        let occurrence = occurrences.entry(condition.text.clone()).or_default();
        *occurrence += 1;
        let identity = format!("{} {occurrence} {:?} {}", file.display(), condition.role, condition.text);
        let name = format!("{:012x}", files::hash(identity) >> 16);
        mutants.push(Mutant { name, area, file: file.to_owned(), condition });
    }
    Ok(switched)
}

/// Makes all that is in `original` show in `copy`, apart from some names.
fn link_all_but(original: &Path, copy: &Path, exceptions: &[&str]) -> Result<()> {
    fs::create_dir_all(copy)?;
    for entry in fs::read_dir(original)? {
        let name = entry?.file_name();
        let link = copy.join(&name);
        if exceptions.iter().any(|exception| name == *exception) {
            continue;
        }
        // The repository may have moved.
        if link.is_symlink() {
            fs::remove_file(&link)?;
        }
        std::os::unix::fs::symlink(original.join(&name), &link)?;
    }
    Ok(())
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Profile {
    Release,
    /// Quicker to build, and slower to hunt with
    Dev,
}

pub struct Workspace {
    root: PathBuf,
    builds: PathBuf,
    pub mutants: Vec<Mutant>,
}

impl Workspace {
    /// Only the compiler's sources are copied. The rest are links.
    pub fn copy_into(folder: &Path) -> Result<Workspace> {
        let root = folder.join("workspace");
        link_all_but(&source_path(""), &root, &["compiler", "target", ".git", ".cargo"])?;
        link_all_but(&source_path("compiler"), &root.join("compiler"), &["src"])?;

        let originals = source_path(SOURCES);
        let mut mutants = Vec::new();
        let mut texts = HashMap::new();
        for path in files::under(&originals)? {
            let file = path.strip_prefix(&originals)?;
            let mut text = files::read_text(&path)?;
            if let Some(area) = Area::of(file) {
                text = switch_file(file, &text, area, &mut mutants)?;
            }
            if file == "lib.rs" {
                text += "mod switches;\n";
            }
            texts.insert(file.to_owned(), text);
        }
        texts.insert("switches.rs".into(), SWITCHES.to_owned());
        texts
            .insert("switches.txt".into(), mutants.iter().map(|mutant| mutant.name.clone() + "\n").collect());

        let copies = root.join(SOURCES);
        for path in files::under(&copies)? {
            if !texts.contains_key(path.strip_prefix(&copies)?) {
                fs::remove_file(path)?;
            }
        }
        for (file, text) in texts {
            files::write(&copies.join(file), text)?;
        }
        Ok(Workspace { root, builds: folder.join("build"), mutants })
    }

    fn cargo(&self, arguments: &[&str]) -> Result<()> {
        eprintln!("cargo {}, in {}", arguments.join(" "), self.root.display());
        let mut command = Command::new("cargo");
        command.current_dir(&self.root).args(arguments).arg("--target-dir").arg(&self.builds);
        // Work on the generators means building again and again.
        command.envs([("CARGO_PROFILE_RELEASE_LTO", "false"), ("CARGO_PROFILE_RELEASE_CODEGEN_UNITS", "16")]);
        command.succeed().map(drop)
    }

    pub fn build_irhound(&self, profile: Profile) -> Result<PathBuf> {
        let (flag, folder) = match profile {
            Profile::Release => ("--profile=release", "release"),
            Profile::Dev => ("--profile=dev", "debug"),
        };
        self.cargo(&["build", flag, "--locked", "--bin=irhound"])?;
        Ok(self.builds.join(folder).join("irhound"))
    }

    pub fn build_fuzzer(&self, profile: Profile) -> Result<PathBuf> {
        let (flag, folder) = match profile {
            Profile::Release => ("--release", "release"),
            Profile::Dev => ("--dev", "debug"),
        };
        self.cargo(&["fuzz", "build", flag, "--no-default-features", "passes"])?;
        let host = Command::new("rustc").args(["--print", "host-tuple"]).succeed()?.output;
        Ok(self.builds.join(host.trim()).join(folder).join("passes"))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_copy_is_rust_with_distinct_mutants_in_every_area() {
        let folder = tempfile::tempdir().unwrap();
        let Workspace { root, mutants, .. } = Workspace::copy_into(folder.path()).unwrap();
        for area in [Area::Passes, Area::Analyses, Area::BackEnds] {
            assert!(mutants.iter().filter(|mutant| mutant.area == area).count() > 150);
        }
        let names: HashSet<_> = mutants.iter().map(|mutant| &mutant.name).collect();
        assert_eq!(names.len(), mutants.len());
        for file in mutants.iter().map(|mutant| &mutant.file).collect::<HashSet<_>>() {
            let text = files::read_text(&root.join(SOURCES).join(file)).unwrap();
            assert!(
                text.contains("crate::switches::") && syn::parse_file(&text).is_ok(),
                "{}",
                file.display()
            );
        }
    }

    #[test]
    fn a_name_outlasts_changes_around_its_condition() {
        let names = |source| {
            let mut mutants = Vec::new();
            switch_file("dse.rs".as_ref(), source, Area::Passes, &mut mutants).unwrap();
            mutants.into_iter().map(|mutant| mutant.name).collect::<Vec<_>>()
        };
        assert_eq!(names("fn f() -> bool { a && b }"), names("\nfn g() -> bool { new && a && b }")[1..]);
    }
}
