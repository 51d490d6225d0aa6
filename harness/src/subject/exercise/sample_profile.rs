//! No profile changes what a program does, whether it is fresh, stale or damaged. And passes keep weights right.

mod weights;

use irhound_compiler::profile::SampleProfile;
use irhound_ir::{Module, Name};
use irhound_oracle::{Counts, Input, Limits, Options, Program};
use irhound_stress::{InputOptions, Inputs};

use super::{broken, lot, lot_of_case};
use crate::model::case::entries;
use crate::model::verdict::Compiled;
use crate::subject::builtin::Workshop;
use crate::subject::sampling;

const TOOL: &str = "sample-profile";
/// Few enough that other inputs take ways which the profile has never seen.
const INPUTS_PER_FUNCTION: usize = 3;
const MOST_STEPS: u64 = 50_000;

/// The runs that a profile is taken of.
struct Training(Vec<(Name, Input)>);

impl Training {
    fn of(module: &Module) -> Training {
        let runs = entries(module).flat_map(|entry| {
            let inputs = Inputs::new(module, entry, InputOptions::new(0, INPUTS_PER_FUNCTION));
            inputs.take(INPUTS_PER_FUNCTION).map(move |input| (module[entry].name().clone(), input))
        });
        Training(runs.collect())
    }

    fn count(&self, module: &Module) -> Counts {
        let program = program(module);
        let mut counts = Counts::default();
        for (entry, input) in &self.0 {
            program.profile(entry, input, &mut counts);
        }
        counts
    }
}

fn program(module: &Module) -> Program<'_> {
    Program::new(module, Options::default().with_limits(Limits::default().with_steps(MOST_STEPS)))
}

pub(super) fn run(workshop: &mut Workshop, source: &Module, passes: &str) -> Compiled<Module> {
    let training = Training::of(source);
    weights::check(workshop, source, &training, passes)?;

    let described = workshop.optimize(source, "debugify,add-discriminators")?;
    // A real profile comes from an optimized build, and so has inlined calls.
    let build = if lot_of_case(source, "build", 2) == 0 { "inline<threshold=1000>" } else { "" };
    let profiled = workshop.rehearse(&described, build)?;
    workshop.begin(TOOL);
    let fresh = sampling::profile(&profiled, &training.count(&profiled));
    let text = fresh.to_string();
    if SampleProfile::parse(text.as_bytes()).map_err(|error| broken(TOOL, error))? != fresh {
        return Err(broken(TOOL, format!("a profile changes on its way through text\n{text}")));
    }
    let profile = match lot_of_case(source, "age", 4) {
        0 => SampleProfile::parse(stale(&text).as_bytes()).map_err(|error| broken(TOOL, error))?,
        1 => SampleProfile::parse(&damaged(text)).unwrap_or_default(),
        _ => fresh,
    };
    let builder = workshop.builder().sample_profile(profile);
    let optimized =
        workshop.optimize_with(&builder, &described, format!("{TOOL},{passes}").trim_end_matches(','))?;
    weights::check_shapes(&optimized)?;
    Ok(optimized)
}

/// The profile of another version of the program: lines have moved or gone, and counts are far off. What happens to
/// a line follows from its count, which stays while the case is reduced.
fn stale(text: &str) -> String {
    let mut lines = Vec::new();
    for line in text.lines() {
        let is_count = |(_, samples): &(&str, &str)| samples.starts_with(|c: char| c.is_ascii_digit());
        let Some((place, samples)) = line.split_once(": ").filter(is_count) else {
            lines.push(line.to_owned());
            continue;
        };
        let indentation = &place[..place.len() - place.trim_start().len()];
        match lot(samples, 6) {
            0 => {}
            1 => lines.push(format!("{indentation}{}: {samples}", lot(place, 40))),
            2 | 3 => lines.push(format!("{place}: {}", [0, 1000, u64::MAX][lot((samples, "count"), 3)])),
            _ => lines.push(line.to_owned()),
        }
    }
    lines.join("\n")
}

fn damaged(text: String) -> Vec<u8> {
    const STRAY: &[u8] = b"0123456789 :.\n#!x\xff";
    let mut bytes = text.into_bytes();
    let length = bytes.len();
    if length > 0 {
        bytes[lot(length, length)] = STRAY[lot((length, "byte"), STRAY.len())];
    }
    bytes
}
