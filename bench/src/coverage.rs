//! The lines of `compiler/` that a hunt and the `passes` fuzz target reach, in builds that count them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::hunt::Hunt;
use crate::process::Measure;
use crate::table::{Figure, Row};
use crate::{Lab, source_path, watch};

const SECONDS: u32 = 300;
const SOURCES: &str = "compiler/src/";
/// Holds the builds and the listings. Cargo can't tell these builds from ordinary ones, so they are kept apart.
const FOLDER: &str = "target/coverage";

fn cargo(arguments: &[&str]) -> Result<()> {
    let mut command = Command::new("cargo");
    command.current_dir(source_path("")).args(arguments).args(["--target-dir", FOLDER]);
    // Looking for gaps means building again and again.
    command.envs([("CARGO_PROFILE_RELEASE_LTO", "false"), ("CARGO_INCREMENTAL", "1")]);
    command.env("IRHOUND_COUNT_LINES", "1").succeed().map(drop)
}

/// Has all processes of a command count in one file as they run.
fn count_lines<'a>(lab: &Lab, command: &'a mut Command) -> &'a mut Command {
    command.env("LLVM_PROFILE_FILE", lab.path("counts/%m%c.profraw"))
}

pub fn of_hunt(lab: &mut Lab) -> Result<Vec<Row>> {
    cargo(&["build", "--release", "--locked", "--bin=irhound"])?;
    lab.irhound = source_path(FOLDER).join("release/irhound");
    let mut hunt = Hunt::new(lab, 1, 1, &[])?;
    count_lines(lab, &mut hunt.command);
    let (summary, _) = hunt.run_for(lab.seconds(SECONDS))?;
    ensure!(summary.findings.is_empty(), "the hunt has findings: `irhound hunt --seed 1` shows them");
    report(lab, &lab.irhound, "hunt", summary.cases)
}

pub fn of_fuzzer(lab: &Lab) -> Result<Vec<Row>> {
    cargo(&["fuzz", "build", "--no-default-features", "passes"])?;
    let host = Command::new("rustc").args(["--print", "host-tuple"]).succeed()?.output;
    let fuzzer = source_path(FOLDER).join(host.trim()).join("release/passes");
    let mut command = lab.command(&fuzzer);
    count_lines(lab, command.args(["-seed=1", "-print_funcs=0", "-print_final_stats=1"]));
    let watched = watch::run_for(&mut command, lab.seconds(SECONDS))?;
    let log = &watched.finished.errors;
    ensure!(watched.was_stopped, "the fuzzer ended early:\n{log}");
    let cases = log.lines().find_map(|line| line.strip_prefix("stat::number_of_executed_units: "));
    report(lab, &fuzzer, "fuzz", cases.context("the fuzzer gave no count of cases")?.parse()?)
}

struct File {
    path: PathBuf,
    reached: u64,
    lines: u64,
}

impl File {
    fn from_json(file: &Value) -> Option<File> {
        let path = file["filename"].as_str()?.rsplit_once(SOURCES)?.1;
        let lines = &file["summary"]["lines"];
        Some(File { path: path.into(), reached: lines["covered"].as_u64()?, lines: lines["count"].as_u64()? })
    }
}

/// Sums up the counts, and leaves a list of files and the annotated sources in `FOLDER`.
fn report(lab: &Lab, program: &Path, name: &str, cases: u32) -> Result<Vec<Row>> {
    lab.command("llvm-profdata-22").args(["merge", "counts", "-o", "counts.profdata"]).succeed()?;
    let llvm_cov = |arguments: &[&str]| {
        lab.command("llvm-cov-22")
            .args(arguments)
            .arg("-instr-profile=counts.profdata")
            .arg(program)
            .succeed()
    };
    let export: Value = serde_json::from_str(&llvm_cov(&["export", "-summary-only"])?.output)?;
    let files = export["data"][0]["files"].as_array().context("llvm-cov lists no files")?;
    let mut files: Vec<_> = files.iter().filter_map(File::from_json).collect();

    files.sort_by_key(|file| std::cmp::Reverse(file.lines - file.reached));
    let gap = |file: &File| {
        format!("{:5} of {:5}  {}\n", file.lines - file.reached, file.lines, file.path.display())
    };
    let listing = |suffix| source_path(FOLDER).join(format!("{name}-{suffix}.txt"));
    fs::write(listing("unreached"), files.iter().map(gap).collect::<String>())?;
    fs::write(listing("lines"), llvm_cov(&["show", "-show-instantiations=false"])?.output)?;

    let row = |folder: &str| {
        let within = || files.iter().filter(|file| file.path.starts_with(folder));
        let reached: u64 = within().map(|file| file.reached).sum();
        let lines: u64 = within().map(|file| file.lines).sum();
        Row {
            what: format!("`{SOURCES}{folder}` under `{name}`"),
            basis: format!("{reached} of {lines} lines, in {cases} cases"),
            figure: Figure::PercentReached(100.0 * reached as f64 / lines as f64),
        }
    };
    Ok(["", "passes", "analysis", "codegen"].map(row).into())
}
