//! irhound's interpreter, `opt` and `llc` beside LLVM's.

use std::time::Duration;

use anyhow::{Result, ensure};

use crate::csmith::{self, AARCH64};
use crate::process::Measure;
use crate::table::{Figure, Row};
use crate::{Lab, source_path};

/// Smaller programs would mostly measure how long LLVM takes to load.
const LEAST_SOURCE_BYTES: u64 = 20_000;
const REPEATS: u32 = 3;

pub fn interpreter(lab: &Lab) -> Result<Vec<Row>> {
    let emit = ["-O1", "-S", "-emit-llvm", "-o", "kernel.ll"];
    AARCH64.clang(lab, 22).args(emit).arg(source_path("bench/kernel.c")).succeed()?;
    let (mut theirs, mut ours) = (Duration::ZERO, Duration::ZERO);
    for _ in 0..lab.count(REPEATS) {
        let expected = lab.command("lli-22").args(["-force-interpreter", "kernel.ll"]).succeed()?;
        let actual = lab.irhound("run").arg("kernel.ll").succeed()?;
        ensure!(
            actual.output == expected.output,
            "irhound prints {:?}, lli {:?}",
            actual.output,
            expected.output
        );
        theirs += expected.cpu;
        ours += actual.cpu;
    }
    Ok(vec![Row {
        what: "Interpreter, all checks on".into(),
        basis: format!("{ours:.0?}; `lli-22 -force-interpreter` {theirs:.1?}"),
        figure: Figure::Times { measured: theirs.div_duration_f64(ours), least: 10.0 },
    }])
}

pub fn opt(lab: &Lab) -> Result<Vec<Row>> {
    let clang_flags = &["-O2", "-Xclang", "-disable-llvm-passes"];
    Tool { name: "opt", clang_flags, format: "-S", output: "output.ll", target: 3.0 }.compare(lab)
}

pub fn llc(lab: &Lab) -> Result<Vec<Row>> {
    Tool { name: "llc", clang_flags: &["-O2"], format: "-filetype=obj", output: "output.o", target: 4.0 }
        .compare(lab)
}

struct Tool {
    name: &'static str,
    /// How its input is made.
    clang_flags: &'static [&'static str],
    format: &'static str,
    output: &'static str,
    target: f64,
}

impl Tool {
    fn compare(&self, lab: &Lab) -> Result<Vec<Row>> {
        let name = self.name;
        let programs = lab.count(10);
        let mut theirs = Duration::ZERO;
        let mut ours = Duration::ZERO;
        let mut seed = 0;
        for _ in 0..programs {
            let checksum = next_program(lab, &mut seed)?;
            let emit = ["-S", "-emit-llvm", csmith::SOURCE, "-o", "input.ll"];
            AARCH64.clang(lab, 22).args(self.clang_flags).args(emit).succeed()?;
            let sides = [(lab.command(format!("{name}-22")), &mut theirs), (lab.irhound(name), &mut ours)];
            for (mut command, total) in sides {
                command.args(["-O2", self.format, "input.ll", "-o", self.output]);
                for _ in 0..REPEATS {
                    *total += command.succeed()?.cpu / REPEATS;
                }
                AARCH64.build(lab, 22, "-O0", self.output).succeed()?;
                ensure!(
                    AARCH64.run(lab, 10)?.as_ref() == Some(&checksum),
                    "{command:?} miscompiles Csmith's seed {seed}"
                );
                std::fs::remove_file(lab.path(self.output))?;
            }
        }
        Ok(vec![Row {
            what: format!("`{name} -O2` on {programs} Csmith programs"),
            basis: format!("{ours:.0?}; `{name}-22` {theirs:.0?}"),
            figure: Figure::Times { measured: theirs.div_duration_f64(ours), least: self.target },
        }])
    }
}

/// Generates programs until one is large enough and ends. Gives what it prints.
fn next_program(lab: &Lab, seed: &mut u32) -> Result<String> {
    loop {
        *seed += 1;
        csmith::generate(lab, *seed)?;
        if lab.path(csmith::SOURCE).metadata()?.len() >= LEAST_SOURCE_BYTES {
            AARCH64.build(lab, 22, "-O0", csmith::SOURCE).succeed()?;
            if let Some(checksum) = AARCH64.run(lab, 1)? {
                return Ok(checksum);
            }
        }
    }
}
