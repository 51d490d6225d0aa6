//! What is installed, what is missing, and how to get it.

use irhound_oracle::{Emulator, Extension};
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use super::Exit;
use crate::model::kind::Kind;
use crate::model::verdict::{Outcome, Stage};
use crate::plan::Plan;
use crate::subject::Isolation;
use crate::subject::builtin::Builtin;
use crate::subject::tool::Tool;
use crate::sys::error::Result;
use crate::sys::files::{self, say};

/// Programs that only some uses need: the name, what for, and how to get it.
const HELPERS: [(&str, &str, &str); 5] = [
    ("z3", "proofs", "apt-get install z3"),
    ("clang", "a back-end finding's repro.sh", "apt-get install clang"),
    ("ld.lld", "a back-end finding's repro.sh", "apt-get install lld"),
    ("qemu-arm", "a back-end finding's repro.sh", "apt-get install qemu-user"),
    ("cargo-fuzz", "coverage-guided fuzzing", "cargo install cargo-fuzz"),
];
const CROSS_LIBRARIES: [(&str, &str); 5] = [
    ("aarch64-linux-gnu", "arm64"),
    ("arm-linux-gnueabihf", "armhf"),
    ("arm-linux-gnueabi", "armel"),
    ("riscv64-linux-gnu", "riscv64"),
    ("x86_64-linux-gnu", "amd64"),
];
/// The code that Unicorn can't run.
const EXTENSIONS: [(Extension, &str); 3] = [
    (Extension::X86_64, "running x86-64"),
    (Extension::RiscV, "running RISC-V"),
    (Extension::Sve, "running SVE"),
];

fn line(state: &str, what: &str, detail: impl std::fmt::Display) -> Result<()> {
    say(format_args!("{state:<9}{what:<24}{detail}"))
}

/// The programs on the path that have this name, with or without a version after it.
fn installed(name: &str) -> BTreeSet<String> {
    let folders: Vec<_> = std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).collect();
    let programs = folders.iter().flat_map(|folder| files::list(folder).unwrap_or_default());
    let is_named = |path: &PathBuf| {
        let own = files::name_of(path);
        let version = own.strip_prefix(name).and_then(|rest| rest.strip_prefix('-'));
        (own == name || version.is_some_and(|version| version.parse::<u32>().is_ok())) && path.is_file()
    };
    programs.filter(is_named).map(|path| files::name_of(&path)).collect()
}

/// Sends a small case through a stage of the built-in compiler, in a worker.
fn self_test(builtin: &Builtin, stage: Stage) -> Result<Outcome> {
    let plan = Plan { kind: Some(Kind::Program), ..Plan::for_fuzzing(stage) };
    let (_, case) = plan.generated(builtin, 0, None);
    plan.judge().outcome(&mut *plan.subject.start(builtin, Isolation::Worker), &case)
}

pub(super) fn run(builtin: &Builtin) -> Result<Exit> {
    files::temporary_folder()?;
    let mut status = Exit::Fine;
    for (stage, what) in [(Stage::Optimizer, "checking IR"), (Stage::BackEnd, "running ARM code")] {
        if stage == Stage::BackEnd && !cfg!(feature = "unicorn") {
            line("missing", what, "this build has no Unicorn; install it again with the default features")?;
        } else if let failed @ (Outcome::Failed(..) | Outcome::Miscompile(..)) = self_test(builtin, stage)? {
            line(
                "broken",
                what,
                format_args!("a trial case ends in a {}; `irhound hunt` shows why", failed.verdict()),
            )?;
            status = Exit::Finding;
        } else {
            line("ok", what, "built in")?;
        }
    }
    let mut emulator = Emulator::default();
    for (extension, what) in EXTENSIONS {
        match emulator.probe(extension) {
            Ok(executor) => line("ok", what, format_args!("on {executor}, confined by seccomp"))?,
            Err(problem) => {
                let needs = "it needs Linux 5.5, and QEMU 7.2: apt-get install qemu-user";
                line("missing", what, format_args!("{problem}; {needs}"))?
            }
        }
    }
    for name in ["opt", "llc"] {
        let programs = installed(name);
        if programs.is_empty() {
            line(
                "missing",
                name,
                format_args!("for --{name}: apt-get install llvm-22, or any LLVM from 14 on"),
            )?;
        }
        for program in programs {
            match Tool::find(&program, crate::sys::process::DEFAULT_MEMORY) {
                Ok(tool) => line("ok", &program, tool.banner)?,
                Err(error) => line("unusable", &program, error)?,
            }
        }
    }
    for (name, purpose, remedy) in HELPERS {
        match Vec::from_iter(installed(name)).as_slice() {
            [] => line("missing", name, format_args!("for {purpose}: {remedy}"))?,
            programs => line("ok", name, programs.join(" "))?,
        }
    }
    for (triple, architecture) in CROSS_LIBRARIES {
        let what = format!("libc for {architecture}");
        if installed("clang").iter().any(|clang| links_for(clang, triple)) {
            line("ok", &what, "clang links static programs")?;
        } else {
            let packages = format!("libc6-dev-{architecture}-cross libgcc-12-dev-{architecture}-cross");
            line(
                "missing",
                &what,
                format_args!("for a back-end finding's repro.sh: apt-get install {packages}"),
            )?;
        }
    }
    Ok(status)
}

fn links_for(clang: &str, triple: &str) -> bool {
    let Ok(folder) = tempfile::tempdir() else { return false };
    let mut command = Command::new(clang);
    command.arg(format!("--target={triple}")).args(["-static", "-fuse-ld=lld", "-xc", "-", "-o"]);
    command.arg(folder.path().join("trial"));
    let finished = crate::sys::process::run(
        &mut command,
        b"int main(void) { return 0; }".to_vec(),
        crate::sys::process::Limits::of_cpu(Duration::from_secs(10)),
    );
    finished.is_ok_and(|finished| finished.is_success())
}
