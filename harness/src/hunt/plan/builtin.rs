//! The pipelines and back-end options that a hunt tries on the built-in compiler.

use irhound_compiler::pipeline::{Level, Pass};
use irhound_stress::Dice;

use crate::subject::builtin::Builtin;
use crate::target::Target;

/// Whether a pass changes code, as opposed to printing or checking it.
fn transforms(pass: &Pass) -> bool {
    !["print", "dot-", "verify", "no-op", "invalidate", "require"]
        .iter()
        .any(|prefix| pass.name().starts_with(prefix))
}

fn at_module_level(pass: &Pass) -> String {
    match pass.level() {
        Level::Module => pass.name().to_owned(),
        Level::Loop => format!("function(loop({}))", pass.name()),
        level => format!("{level}({})", pass.name()),
    }
}

/// A standard level, or a few passes in random order. Passes that a user added are in most of them.
pub(super) fn pipeline(builtin: &Builtin, dice: &mut Dice) -> String {
    let passes: Vec<_> = builtin.registry.passes().filter(|pass| transforms(pass)).collect();
    let mut steps = match dice.percent(30) {
        true => vec![format!("default<{}>", dice.pick(&["O1", "O2", "O2", "O3", "O3", "Os", "Oz", "O0"]))],
        false => {
            (0..dice.pick(&[1, 1, 2, 2, 3, 4, 6])).map(|_| at_module_level(dice.pick(&passes))).collect()
        }
    };
    let added: Vec<_> = passes.into_iter().filter(|pass| builtin.added.contains(&pass.name())).collect();
    if let Some(pass) = dice.pick_any(&added).filter(|_| dice.percent(80)) {
        steps.insert(dice.between(0, steps.len()), at_module_level(pass));
    }
    steps.join(",")
}

/// Flags for the built-in `llc`, apart from the triple.
pub(super) fn back_end_flags(_target: Target, dice: &mut Dice) -> Vec<String> {
    vec![dice.pick(&["-O0", "-O2", "-O2"]).to_owned()]
}
