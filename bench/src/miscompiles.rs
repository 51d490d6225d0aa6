//! The miscompiles that irhound and a Csmith loop find in LLVM 14, in equal CPU time.

use std::collections::BTreeSet;

use anyhow::Result;

use crate::Lab;
use crate::csmith::{self, AARCH64, ARMV7, Machine};
use crate::hunt::Hunt;
use crate::process::{Measure, cpu_of_children};
use crate::table::{Figure, Row};

const SECONDS_A_SIDE: u32 = 300;
/// Csmith's programs take these in turn.
const RECIPES: [(Machine, [&str; 2]); 4] =
    [(AARCH64, ["-O2", "-Os"]), (ARMV7, ["-O1", "-O3"]), (AARCH64, ["-O1", "-O3"]), (ARMV7, ["-O2", "-Os"])];

pub fn in_llvm_14(lab: &Lab) -> Result<Vec<Row>> {
    let opt = hunt(lab, "--opt=opt-14")?;
    let csmith = csmith_loop(lab)?;
    Ok(vec![opt, hunt(lab, "--llc=llc-14")?, csmith])
}

fn hunt(lab: &Lab, subject: &str) -> Result<Row> {
    let (summary, watched) = Hunt::new(lab, 1, 1, &[subject])?.run_for(lab.seconds(SECONDS_A_SIDE / 2))?;
    let miscompiles: Vec<_> =
        summary.findings.iter().filter(|finding| finding.verdict == "miscompile").collect();
    let blamed: BTreeSet<_> =
        miscompiles.iter().map(|finding| finding.blame.as_deref().unwrap_or("unknown")).collect();
    Ok(Row {
        what: format!("`hunt {subject}`"),
        basis: format!(
            "{} cases in {:.0?}; {} other findings; to blame: {}",
            summary.cases,
            watched.finished.cpu,
            summary.findings.len() - miscompiles.len(),
            Vec::from_iter(blamed).join(", ")
        ),
        figure: Figure::Miscompiles(miscompiles.len()),
    })
}

enum Outcome {
    /// Unoptimized, it doesn't end soon.
    Skipped,
    Agrees,
    Differs,
    CompilerFails,
}

/// Holds the program at two optimizing levels to what it prints at `-O0`.
fn try_program(lab: &Lab, machine: Machine, levels: [&str; 2]) -> Result<Outcome> {
    let build = |level| machine.build(lab, 14, level, csmith::SOURCE);
    build("-O0").succeed()?;
    let Some(checksum) = machine.run(lab, 1)? else { return Ok(Outcome::Skipped) };
    for level in levels {
        if !build(level).finish()?.status.success() {
            return Ok(Outcome::CompilerFails);
        }
        if machine.run(lab, 10)?.as_ref() != Some(&checksum) {
            return Ok(Outcome::Differs);
        }
    }
    Ok(Outcome::Agrees)
}

/// Each program that differs counts as a bug of its own, and reducing it costs nothing: both favour Csmith.
fn csmith_loop(lab: &Lab) -> Result<Row> {
    let start = cpu_of_children()?;
    let mut recipes = RECIPES.into_iter().cycle();
    let mut seed = 0;
    let mut skipped = 0;
    let mut failures = 0;
    let mut differing = 0;
    while let Some((machine, levels)) = recipes.next()
        && cpu_of_children()? - start < lab.seconds(SECONDS_A_SIDE)
    {
        seed += 1;
        csmith::generate(lab, seed)?;
        match try_program(lab, machine, levels)? {
            Outcome::Skipped => skipped += 1,
            Outcome::Agrees => {}
            Outcome::CompilerFails => failures += 1,
            Outcome::Differs => {
                eprintln!("Csmith's seed {seed} differs on {} at one of {levels:?}", machine.triple);
                differing += 1;
            }
        }
    }
    let spent = cpu_of_children()? - start;
    Ok(Row {
        what: "Csmith, `clang-14` and QEMU".into(),
        basis: format!(
            "{seed} programs in {spent:.0?}; {skipped} ran too long, and {failures} broke the compiler"
        ),
        figure: Figure::Miscompiles(differing),
    })
}
