//! The pipelines and back-end options that a hunt tries on the built-in compiler.

use irhound_compiler::pipeline::{Level, Pass};
use irhound_stress::Dice;

use crate::model::target::Target;
use crate::subject::builtin::Builtin;

/// Parameters that send a pass down paths which its cost model or its defaults seldom take.
const VARIANTS: &[(&str, &[&str])] = &[
    ("inline", &["<threshold=1000>"]),
    ("loop-unroll", &["<threshold=0>", "<threshold=0;count=2>", "<threshold=0;count=3>", "<threshold=600>"]),
    ("loop-vectorize", &["<width=2>", "<width=4>", "<width=8>"]),
    ("simple-loop-unswitch", &["<nontrivial>"]),
    ("simplifycfg", &["<switch-to-lookup>"]),
    ("slp-vectorizer", &["<bonus=3>", "<bonus=100>"]),
];

fn at_module_level(pass: &Pass, builtin: &Builtin, dice: &mut Dice) -> String {
    let name = pass.name();
    let variants = VARIANTS.iter().find(|(known, _)| *known == name && !builtin.added.contains(known));
    let parameters = variants.filter(|_| dice.percent(60)).map_or("", |(_, choices)| dice.pick(choices));
    in_adaptors(pass, parameters)
}

pub(super) fn in_adaptors(pass: &Pass, parameters: &str) -> String {
    let name = pass.name();
    match pass.level() {
        Level::Module => name.to_owned(),
        Level::Loop => format!("function(loop({name}{parameters}))"),
        level => format!("{level}({name}{parameters})"),
    }
}

/// A standard level, or a few passes in random order. Passes that a user added are in most of them.
pub(super) fn pipeline(builtin: &Builtin, dice: &mut Dice) -> String {
    let passes: Vec<_> = builtin.registry.optimizations().collect();
    let mut steps = if dice.percent(30) {
        vec![format!("default<{}>", dice.pick(&["O1", "O2", "O2", "O3", "O3", "Os", "Oz", "O0"]))]
    } else {
        (0..dice.pick(&[1, 1, 2, 2, 3, 4, 6]))
            .map(|_| at_module_level(dice.pick(&passes), builtin, dice))
            .collect()
    };
    let added: Vec<_> = passes.into_iter().filter(|pass| builtin.added.contains(&pass.name())).collect();
    if let Some(pass) = dice.pick_any(&added).filter(|_| dice.percent(80)) {
        steps.insert(dice.between(0, steps.len()), at_module_level(pass, builtin, dice));
    }
    steps.join(",")
}

/// What comes before a pipeline: now and then debug information, which every pass has to keep valid.
pub(super) fn prelude(dice: &mut Dice) -> &'static str {
    dice.weighted(&[(48, ""), (1, "debugify,"), (1, "debugify<front-end>,")])
}

/// Flags for the built-in `llc`, apart from the triple.
pub(super) fn back_end_flags(target: Target, dice: &mut Dice) -> Vec<String> {
    let model = match target {
        Target::AArch64 => dice.pick(&["-relocation-model=pic", "-code-model=large"]),
        _ => "-relocation-model=pic",
    };
    let mut optional =
        vec![(25, model), (15, "-mattr=-neon"), (25, "-registers=few"), (15, "-long-branches")];
    if target == Target::ArmV7 {
        optional.push((50, dice.pick(&["-mcpu=cortex-a15", "-mcpu=cortex-a9", "-mattr=+hwdiv-arm"])));
    }
    let level = dice.pick(&["-O0", "-O2", "-O2"]);
    let chosen = optional.into_iter().filter(|&(percent, _)| dice.percent(percent)).map(|(_, flag)| flag);
    [level].into_iter().chain(chosen).map(str::to_owned).collect()
}
