//! The speed, overhead, scaling and memory of hunts.

use std::time::Duration;

use anyhow::Result;

use crate::Lab;
use crate::hunt::Hunt;
use crate::process::Measure;
use crate::table::{Figure, Row};

const EXTERNAL_SUBJECTS: [&[&str]; 2] = [&["--opt", "opt-22"], &["--llc", "llc-22"]];

fn title(subject: &[&str]) -> String {
    format!("`{}`", [&["hunt"], subject].concat().join(" "))
}

pub fn generate(lab: &Lab) -> Result<Vec<Row>> {
    const MODULES_A_ROUND: u32 = 20;
    let flags = ["--kind=program", "--size=100", "--passes=default<O2>", "--target=none", "--cases=3000"];
    let rounds = lab.count(4);
    let mut theirs = Duration::ZERO;
    let mut ours = Duration::ZERO;
    let mut instructions = 0;
    for round in 0..rounds {
        for seed in (round * MODULES_A_ROUND..).take(MODULES_A_ROUND as usize) {
            let seed = format!("-seed={seed}");
            theirs += lab.command("llvm-stress-22").args([&seed, "-size=100", "-o=stress.ll"]).succeed()?.cpu;
            theirs += lab.command("opt-22").args(["-O2", "-disable-output", "stress.ll"]).succeed()?.cpu;
        }
        let (summary, cpu) = Hunt::new(lab, round, 1, &flags)?.finish()?;
        ours += cpu;
        instructions += summary.instructions;
    }
    let theirs = f64::from(rounds * MODULES_A_ROUND) / theirs.as_secs_f64();
    let ours = instructions as f64 / 100.0 / ours.as_secs_f64();
    Ok(vec![Row {
        what: "Generate, optimize and check 100 instructions".into(),
        basis: format!("{ours:.0} a second; `llvm-stress-22` and `opt-22 -O2` {theirs:.0}"),
        figure: Figure::Times { measured: ours / theirs, least: 50.0 },
    }])
}

pub fn external(lab: &Lab) -> Result<Vec<Row>> {
    let measure = |subject| {
        let (summary, watched) = Hunt::new(lab, 1, 1, subject)?.run_for(lab.seconds(120))?;
        let own = watched.own_cpu;
        let inside = watched.finished.cpu.saturating_sub(watched.own_cpu);
        Ok(Row {
            what: title(subject),
            basis: format!("{own:.1?} in irhound, {inside:.1?} in the compiler, for {} cases", summary.cases),
            figure: Figure::PercentAdded { measured: 100.0 * own.div_duration_f64(inside), most: 50.0 },
        })
    };
    let whole_pipeline: &[&str] = &["--opt", "opt-22", "--passes", "default<O2>"];
    EXTERNAL_SUBJECTS.into_iter().chain([whole_pipeline]).map(measure).collect()
}

pub fn jobs(lab: &Lab) -> Result<Vec<Row>> {
    const ROUNDS: u32 = 2;
    let time = format!("--time={}s", lab.count(10));
    let rate = |seed, jobs| -> Result<f64> {
        let (summary, _) = Hunt::new(lab, seed, jobs, &[&time])?.finish()?;
        Ok(f64::from(summary.cases) / summary.seconds)
    };
    let (mut one, mut two) = (0.0, 0.0);
    for seed in 0..ROUNDS {
        one += rate(seed, 1)? / f64::from(ROUNDS);
        two += rate(seed, 2)? / f64::from(ROUNDS);
    }
    Ok(vec![Row {
        what: "Two jobs".into(),
        basis: format!("{two:.0} cases a second; one job {one:.0}"),
        figure: Figure::Times { measured: two / one, least: 1.8 },
    }])
}

pub fn memory(lab: &Lab) -> Result<Vec<Row>> {
    let mut peaks = Vec::new();
    let mut highest = 0.0_f64;
    let [opt, llc] = EXTERNAL_SUBJECTS;
    for (subject, seconds) in [(&[][..], 60), (opt, 20), (llc, 20)] {
        let (_, watched) = Hunt::new(lab, 2, 1, subject)?.run_for(lab.seconds(seconds))?;
        let megabytes = watched.own_peak_bytes as f64 / 1e6;
        peaks.push(format!("{megabytes:.0} MB for {}", title(subject)));
        highest = highest.max(megabytes);
    }
    Ok(vec![Row {
        what: "Memory of a job".into(),
        basis: peaks.join(", "),
        figure: Figure::Megabytes { measured: highest, under: 200.0 },
    }])
}
