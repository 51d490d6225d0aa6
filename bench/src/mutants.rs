//! The share of mutants that a hunt finds in a minute. A mutant is the compiler with one condition dropped, and
//! counts if it is known to be wrong. `docs/mutants.md` gives the method.

mod build;
mod conditions;
mod copy;
mod examples;
mod files;
mod trials;
mod witnesses;

use anyhow::{Result, ensure};

use self::build::{Build, Fault, results_of};
use self::copy::{Area, Profile, Workspace};
use self::trials::{BUDGET, Finder, Outcome};
use self::witnesses::{Search, Witnessed};
use crate::source_path;
use crate::table::{Figure, Row};

const FOLDER: &str = "target/mutants";
const USUAL_COUNT: usize = 150;
const TARGET_PERCENT: f64 = 90.0;

#[derive(clap::Args)]
pub struct Arguments {
    /// Measure `cargo fuzz run passes` on the optimizer's mutants, instead of the hunt on all
    #[arg(long)]
    fuzzer: bool,
    /// Chooses the conditions
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The share of the usual 150 mutants to take. Each gets the usual time, and a larger run reuses the work
    #[arg(long, value_name = "PERCENT", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    effort: u32,
    /// How to build
    #[arg(long, default_value = "release")]
    profile: Profile,
}

struct Measured<'a> {
    witnessed: Witnessed<'a>,
    outcome: Outcome,
}

/// Prints the table and the missed mutants. Gives whether the target is met.
pub fn measure(arguments: &Arguments) -> Result<bool> {
    let work = source_path(FOLDER);
    let mut workspace = Workspace::copy_into(&work)?;
    workspace.mutants.sort_by_cached_key(|mutant| files::hash((arguments.seed, &mutant.name)));
    let program = workspace.build_irhound(arguments.profile)?;
    let build = Build { results: results_of(&program, &work)?, program };
    let (finder, results) = if arguments.fuzzer {
        let fuzzer = workspace.build_fuzzer(arguments.profile)?;
        (Finder::Fuzzer(fuzzer.clone()), results_of(&fuzzer, &work)?)
    } else {
        (Finder::Hunt, build.results.clone())
    };

    let count = (USUAL_COUNT * arguments.effort as usize).div_ceil(100);
    let mut search = Search::new(&build, &work);
    let sample = search.sample(&workspace.mutants, count)?;
    ensure!(sample.witnessed.len() == count, "only {} mutants have a witness", sample.witnessed.len());

    let mut all = Vec::new();
    for (witnessed, number) in sample.witnessed.into_iter().zip(1..) {
        let mutant = witnessed.mutant;
        if arguments.fuzzer && build.check(&witnessed.witness, &[mutant], &["--target=none"])?.is_none() {
            continue;
        }
        let outcome = files::once(&results.join(format!("trials/{}.json", mutant.name)), || {
            eprintln!("trying {number} of {count}: {mutant}");
            finder.try_on(mutant, &build)
        })?;
        if matches!(outcome, Outcome::Missed) && !search.confirm(&witnessed)? {
            eprintln!("warning: the witness is one no more, so the next run looks for another: {mutant}");
            continue;
        }
        all.push(Measured { witnessed, outcome });
    }
    ensure!(!all.is_empty(), "no mutant is left to measure");

    let rows = rows(&all);
    println!("{}", Row::HEADING);
    for row in &rows {
        println!("{row}");
    }
    let conditions = workspace.mutants.len();
    println!("\nOf {conditions} conditions, {} were drawn to get {count} with a witness.", sample.drawn);
    print_missed(&all, &build);
    Ok(rows.iter().all(Row::is_met))
}

fn row<'a>(what: &str, measured: impl Iterator<Item = &'a Measured<'a>>, least: Option<f64>) -> Option<Row> {
    let mut count = 0;
    let mut times = Vec::new();
    for Measured { outcome, .. } in measured {
        count += 1;
        if let Outcome::Found { seconds } = outcome {
            times.push(*seconds);
        }
    }
    if count == 0 {
        return None;
    }
    times.sort_by(f64::total_cmp);
    let mut basis = format!("{} of {count} found within {BUDGET:?}", times.len());
    if let Some(median) = times.get(times.len() / 2) {
        basis += &format!(", half of those within {median:.1}s");
    }
    let measured = 100.0 * times.len() as f64 / f64::from(count);
    Some(Row { what: what.to_owned(), basis, figure: Figure::PercentFound { measured, least } })
}

/// A crash is found much sooner than a wrong result, so the miscompiles have to meet the target by themselves too.
fn rows(all: &[Measured]) -> Vec<Row> {
    let miscompiles = all.iter().filter(|it| it.witnessed.fault == Fault::Miscompile);
    let of_area = |area| all.iter().filter(move |it| it.witnessed.mutant.area == area);
    let rows = [
        row("All mutants", all.iter(), Some(TARGET_PERCENT)),
        row("Those whose witness is a miscompile", miscompiles, Some(TARGET_PERCENT)),
        row("Those in passes", of_area(Area::Passes), None),
        row("Those in analyses", of_area(Area::Analyses), None),
        row("Those in back ends", of_area(Area::BackEnds), None),
    ];
    rows.into_iter().flatten().collect()
}

fn print_missed(all: &[Measured], build: &Build) {
    for Measured { witnessed: Witnessed { mutant, witness, .. }, outcome } in all {
        if let Outcome::Missed = outcome {
            println!("\nMissed {mutant}");
            println!(
                "    IRHOUND_MUTANTS={} {} check {}",
                mutant.name,
                build.program.display(),
                witness.display()
            );
        }
    }
}
