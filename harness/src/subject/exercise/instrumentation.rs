//! A defined program behaves the same once it is instrumented, and a bad access stops it.
//!
//! This makes the cases. `judge/stops.rs` holds a pass to the second half.

pub(super) mod plant;

use arbitrary::Unstructured;
use irhound_ir::{Attr, Module};
use irhound_stress::{Dice, entropy};

use crate::model::case::{Case, Trial};
use crate::model::exercise::Exercise;
use crate::model::pass_list;
use crate::model::verdict::Compiled;
use crate::subject::builtin::Workshop;

/// Parameters, with the odds in a hundred that a case has each.
pub(super) type Odds = &'static [(u32, &'static str)];

const BOUNDS: Odds = &[(15, "rt-abort"), (5, "min-rt"), (30, "merge")];
const ADDRESS: Odds = &[
    (20, "kernel"),
    (75, "use-after-scope"),
    (25, "no-use-after-return"),
    (20, "recover"),
    (15, "instrumentation-with-call-threshold=0"),
];
const COVERAGE: Odds = &[
    (10, "level=1"),
    (10, "level=2"),
    (30, "level=4"),
    (30, "no-prune-blocks"),
    (10, "trace-pc"),
    (30, "trace-pc-guard"),
    (50, "inline-8bit-counters"),
    (20, "inline-bool-flag"),
    (30, "pc-table"),
    (60, "trace-compares"),
    (20, "trace-divs"),
    (20, "trace-geps"),
    (10, "trace-loads"),
    (10, "trace-stores"),
];

/// A pass that promises to stop bad accesses, as the only pass of a pipeline. With others, an access could
/// rightly be optimized away.
pub(crate) struct Checker {
    pub is_asan: bool,
    parameters: Vec<String>,
}

impl Checker {
    pub fn of(passes: &str) -> Option<Checker> {
        let [step] = &pass_list::split(passes)[..] else { return None };
        let parameters = step.parameters().map(str::to_owned).collect();
        matches!(step.name(), "asan" | "bounds-checking")
            .then(|| Checker { is_asan: step.name() == "asan", parameters })
    }

    pub fn switch(&self, name: &str) -> Option<bool> {
        let word = self.parameters.iter().rfind(|word| word.trim_start_matches("no-") == name)?;
        Some(word == name)
    }
}

/// A pass with random parameters.
pub(super) fn with_parameters(name: &str, odds: Odds, dice: &mut Dice) -> String {
    let mut parameters = Vec::new();
    for &(percent, parameter) in odds {
        parameters.extend(dice.percent(percent).then_some(parameter));
    }
    if parameters.is_empty() { name.to_owned() } else { format!("{name}<{}>", parameters.join(";")) }
}

/// `pass` alone, or before or after the usual passes. Passes that the user chose are kept if they name it, and
/// otherwise come before it.
pub(super) fn placed(name: &str, pass: String, usual: String, is_chosen: bool, dice: &mut Dice) -> String {
    match dice.below(10) {
        _ if is_chosen && usual.contains(name) => usual,
        _ if is_chosen => format!("{usual},{pass}").trim_start_matches(',').to_owned(),
        0..6 => pass,
        6..8 => format!("{usual},{pass}"),
        _ => format!("{pass},{usual}"),
    }
}

/// Adds the exercise's pass to a case's pipeline, and gives it something to find.
pub(crate) fn adapt(case: &mut Case, is_chosen: bool, seed: u64) {
    let (name, odds) = match case.recipe.exercise {
        Some(Exercise::BoundsChecking) => ("bounds-checking", BOUNDS),
        Some(Exercise::Asan) => ("asan", ADDRESS),
        Some(Exercise::Sancov) => ("sancov", COVERAGE),
        _ => return,
    };
    let bytes = entropy(seed, 0, 16);
    let mut bytes = Unstructured::new(&bytes);
    let dice = &mut Dice::new(&mut bytes);
    let Some(usual) = case.recipe.passes.take() else { return };
    let pass = with_parameters(name, odds, dice);
    let passes = placed(name, pass, usual, is_chosen, dice);
    let checker = Checker::of(&passes);
    case.recipe.passes = Some(passes);
    if name != "sancov" && case.trial != Trial::CompileOnly {
        plant::plant(&mut case.module, checker, dice);
    }
    // Code that is instrumented has to get along with code that is not.
    for id in case.module.bodies().map(|(id, _)| id).collect::<Vec<_>>() {
        let attrs = &mut case.module.function_mut(id).attrs.function;
        match (name, dice.percent(10)) {
            ("asan", false) => attrs.insert(Attr::SanitizeAddress),
            ("sancov", true) => attrs.insert(Attr::NoSanitizeCoverage),
            _ => {}
        }
    }
}

/// A checker gets a line for each instruction, so that a check can be told by the line of its access.
pub(super) fn run(workshop: &mut Workshop, source: &Module, passes: &str) -> Compiled<Module> {
    let numbering = if Checker::of(passes).is_some() { "strip-debug,debugify," } else { "" };
    workshop.optimize(source, &format!("{numbering}{passes}"))
}
