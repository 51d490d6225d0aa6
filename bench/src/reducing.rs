//! `irhound reduce` beside llvm-reduce, on the miscompiles in `bench/failures`.

use std::fs;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::process::Measure;
use crate::table::{Figure, Row};
use crate::{Lab, source_path};

/// Counts the instructions in a file, which LLVM prints first so that both sides are counted alike.
fn instructions(lab: &Lab, file: &str) -> Result<usize> {
    let text = lab.command("opt-22").args(["-S", file]).succeed()?.output;
    let is_instruction =
        |line: &&str| line.strip_prefix("  ").is_some_and(|rest| !rest.starts_with([' ', ']']));
    Ok(text.lines().filter(is_instruction).count())
}

/// The case's recipe as flags, because llvm-reduce drops the comments that hold it.
fn subject_flags(case: &str) -> Result<[String; 3]> {
    let header = |key: &str| case.lines().find_map(|line| line.strip_prefix(&format!("; {key}: ")));
    Ok([
        format!("--opt=opt-22 {}", header("opt").unwrap_or_default()),
        format!("--passes={}", header("passes").context("a failure names no passes")?),
        "--entry=f".to_owned(),
    ])
}

pub fn reduce(lab: &Lab) -> Result<Vec<Row>> {
    let folder = fs::read_dir(source_path("bench/failures"))?;
    let mut failures = folder.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    failures.sort();
    failures.truncate(lab.count(failures.len().try_into()?) as usize);

    let mut rows = Vec::new();
    let mut theirs = Duration::ZERO;
    let mut ours = Duration::ZERO;
    for failure in &failures {
        let case = fs::read_to_string(failure)?;
        fs::write(lab.path("case.ll"), &case)?;
        let subject = subject_flags(&case)?;
        let test = || subject.iter().map(String::as_str).chain(["--expect=miscompile"]);

        let mut llvm_reduce = lab.command("llvm-reduce-22");
        // Some of its candidates never end, and a careful user wouldn't wait for `check` to give up on them.
        llvm_reduce.args(["--test=/usr/bin/timeout", "--test-arg=1", "--test-arg"]).arg(&lab.irhound);
        llvm_reduce.args(["case.ll", "-o", "theirs.ll"]);
        llvm_reduce.args(["check"].into_iter().chain(test()).map(|word| format!("--test-arg={word}")));
        let their_cpu = llvm_reduce.succeed()?.cpu;
        let our_cpu = lab.irhound("reduce").args(&subject).args(["case.ll", "-o", "ours.ll"]).succeed()?.cpu;
        for result in ["theirs.ll", "ours.ll"] {
            lab.irhound("check").args(test()).arg(result).succeed().context("a reducer lost the failure")?;
        }

        theirs += their_cpu;
        ours += our_cpu;
        rows.push(Row {
            what: format!("What is left of `{}`", failure.file_name().unwrap_or_default().display()),
            basis: format!(
                "{} instructions, in {our_cpu:.1?}; `llvm-reduce-22` {their_cpu:.1?}",
                instructions(lab, "case.ll")?
            ),
            figure: Figure::Instructions {
                measured: instructions(lab, "ours.ll")?,
                most: instructions(lab, "theirs.ll")?,
            },
        });
    }
    let total = Row {
        what: format!("Reducing {} failures", failures.len()),
        basis: format!("{ours:.1?}; `llvm-reduce-22` {theirs:.1?}"),
        figure: Figure::Times { measured: theirs.div_duration_f64(ours), least: 5.0 },
    };
    Ok([total].into_iter().chain(rows).collect())
}
