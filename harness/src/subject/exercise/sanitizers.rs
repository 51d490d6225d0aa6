//! Cases for `msan`, `tsan`, `dfsan` and `esan`, which may be those of a command. `judge/audit.rs` holds the passes to
//! what happens in them.

mod flows;
mod sharing;
mod site;

use arbitrary::Unstructured;
use irhound_ir::Attr;
use irhound_stress::{Dice, ENTRY, entropy};

use self::flows::Cargo;
use self::site::Site;
use super::instrumentation::plant::open_places;
use super::instrumentation::{Odds, placed, with_parameters};
use crate::model::case::{Case, Trial};
use crate::model::exercise::Exercise;
use crate::model::pass_list;
use crate::model::recipe::{Recipe, flag_name};
use crate::model::target::Target;
use crate::subject::Subject;

/// The machines that all four have a shadow on.
pub(crate) const TARGETS: [Target; 2] = [Target::X86_64, Target::AArch64];

const MEMORY: Odds =
    &[(20, "recover"), (30, "track-origins=1"), (25, "track-origins=2"), (40, "eager-checks")];
const THREAD: Odds = &[(25, "instrument-read-before-write"), (25, "no-handle-cxx-exceptions")];
const DATAFLOW: Odds = &[
    (25, "track-origins=1"),
    (15, "track-origins=2"),
    (25, "combine-pointer-labels-on-store"),
    (15, "conditional-callbacks"),
    (20, "no-add-global-name-suffix"),
];
const EFFICIENCY: Odds = &[(50, "working-set"), (25, "no-instrument-fastpath"), (25, "no-aux-field-info")];

/// What may be switched off without a sanitizer's missing anything.
const INESSENTIALS: [&str; 7] = [
    "recover",
    "eager-checks",
    "instrument-read-before-write",
    "handle-cxx-exceptions",
    "add-global-name-suffix",
    "instrument-fastpath",
    "aux-field-info",
];

fn is_sanitizer(pass: &str) -> bool {
    Exercise::AUDITED.iter().any(|exercise| exercise.to_string() == pass)
}

/// Whether the recipe runs one of the four.
pub(crate) fn is_in(recipe: &Recipe) -> bool {
    let passes = recipe.passes.as_deref().filter(|passes| passes.contains("san")).unwrap_or_default();
    pass_list::split(passes).iter().any(|step| is_sanitizer(step.name()))
}

/// One of the four as the only pass of a pipeline, with nothing switched off. After other passes, what it is to find
/// could rightly be optimized away.
pub(crate) struct Audited {
    pub checks_eagerly: bool,
}

impl Audited {
    pub fn of(subject: &Subject, recipe: &Recipe) -> Option<Audited> {
        let mut steps = pass_list::split(recipe.passes.as_deref().filter(|_| is_in(recipe))?);
        // LLVM adds some sanitizers' constructors in a pass of their own.
        steps.retain(|step| !step.name().strip_suffix("-module").is_some_and(is_sanitizer));
        let [step] = &steps[..] else { return None };
        let is_weakening =
            |parameter: &str| parameter.strip_prefix("no-").is_some_and(|it| !INESSENTIALS.contains(&it));
        let prefix = format!("{}-", step.name());
        let mut flags = subject.opt().into_iter().flat_map(|opt| &opt.words[1..]);
        let is_set_up_otherwise = flags
            .any(|flag| flag_name(flag).strip_prefix(&prefix).is_some_and(|name| name != "track-origins"));
        let eagerness = step.parameters().rfind(|parameter| parameter.ends_with("eager-checks"));
        (!is_set_up_otherwise && !step.parameters().any(is_weakening))
            .then_some(Audited { checks_eagerly: eagerness == Some("eager-checks") })
    }
}

/// The pass as LLVM of this version spells it. Most of its settings are flags there, and no parameters.
fn llvm_pass(exercise: Exercise, version: u32, dice: &mut Dice) -> String {
    match exercise {
        Exercise::Msan if version < 16 => "msan-module,function(msan)".to_owned(),
        Exercise::Msan => with_parameters("msan", MEMORY, dice),
        Exercise::Tsan => "tsan-module,function(tsan)".to_owned(),
        _ => exercise.to_string(),
    }
}

/// Adds the exercise's pass to a case's pipeline, and gives it something to find.
pub(crate) fn adapt(case: &mut Case, subject: &Subject, is_chosen: bool, seed: u64) {
    let (exercise, odds, mark) = match case.recipe.exercise {
        Some(it @ Exercise::Msan) => (it, MEMORY, Some(Attr::SanitizeMemory)),
        Some(it @ Exercise::Tsan) => (it, THREAD, Some(Attr::SanitizeThread)),
        Some(it @ Exercise::Dfsan) => (it, DATAFLOW, None),
        Some(it @ Exercise::Esan) => (it, EFFICIENCY, None),
        _ => return,
    };
    let bytes = entropy(seed, 0, 16);
    let mut bytes = Unstructured::new(&bytes);
    let dice = &mut Dice::new(&mut bytes);
    let Some(usual) = case.recipe.passes.take() else { return };
    let name = exercise.to_string();
    case.recipe.passes = Some(match subject.opt().filter(|opt| !opt.is_irhound()) {
        None => placed(&name, with_parameters(&name, odds, dice), usual, is_chosen, dice),
        Some(opt) => {
            case.recipe.opt_flags.clear();
            let chosen = if is_chosen { usual } else { String::new() };
            placed(&name, llvm_pass(exercise, opt.version, dice), chosen, true, dice)
        }
    });
    if case.trial != Trial::CompileOnly {
        let is_audited = Audited::of(subject, &case.recipe).is_some();
        plant(case, exercise, is_audited, dice);
    }
    // Code that is instrumented has to get along with code that is not.
    for id in case.module.bodies().map(|(id, _)| id).collect::<Vec<_>>() {
        if let Some(mark) = mark.filter(|_| dice.percent(95)) {
            case.module.function_mut(id).attrs.function.insert(mark);
        }
    }
}

/// Only the entry is sure to have no attribute that forbids the new code.
fn plant(case: &mut Case, exercise: Exercise, is_audited: bool, dice: &mut Dice) {
    let module = &mut case.module;
    let Some((entry, mut body)) = module.lookup(ENTRY).and_then(|id| Some((id, module.take_body(id)?)))
    else {
        return;
    };
    let places = open_places(&body);
    // An audit ends at the first call of an external function.
    let place = if dice.percent(60) { places.first().copied() } else { dice.pick_any(&places) };
    if let Some(place) = place {
        let mut site = Site { module, body: &mut body, place, dice };
        site.keep_slots_ahead();
        match exercise {
            Exercise::Msan => {
                // Only an audit has any use for a case with a bug.
                let ends_in_decision = is_audited && site.dice.percent(60);
                flows::plant(&mut site, Cargo::UninitializedBits { ends_in_decision });
            }
            Exercise::Dfsan => flows::plant(&mut site, Cargo::Labels),
            _ => sharing::plant(&mut site),
        }
    }
    module.put_body(entry, body);
}
