//! The pipelines and tunings that a hunt tries on `opt`.

use irhound_stress::Dice;

use super::{Mix, listed};
use crate::model::recipe::{Recipe, is_whole_pipeline};
use crate::model::target::Target;
use crate::model::tuning::{TUNINGS, Tuned};
use crate::subject::catalog::Catalog;
use crate::subject::tool::Tool;

/// Peepholes need shapes more than size.
const SMALL: Mix = [15, 83, 1, 1];
pub(super) const MIXED: Mix = [3, 82, 13, 2];
const LARGE: Mix = [0, 55, 42, 3];

const LOOP_FORM: &str = "function(loop(loop-rotate))";

/// The passes that get more than the share of any listed one. Each has its weight, the cases that suit it, and the passes that put code in the form that it expects.
#[rustfmt::skip]
const PASSES: &[(u32, &str, Mix, &str)] = &[
    (150, "function(instcombine)", SMALL, ""),
    (20, "function(instsimplify)", SMALL, ""),
    (10, "function(aggressive-instcombine)", SMALL, "function(instcombine)"),
    (25, "function(vector-combine)", SMALL, ""),
    (12, "function(reassociate)", SMALL, ""),
    (18, "function(constraint-elimination)", SMALL, ""),
    (18, "function(correlated-propagation)", MIXED, ""),
    (10, "function(sccp)", SMALL, ""),
    (5, "function(bdce)", SMALL, ""),
    (5, "function(float2int)", SMALL, ""),
    (3, "function(div-rem-pairs)", SMALL, ""),
    (3, "function(nary-reassociate)", SMALL, ""),
    (3, "function(slsr)", SMALL, ""),
    (3, "function(separate-const-offset-from-gep)", MIXED, ""),
    (4, "function(scalarizer)", SMALL, ""),
    (6, "function(early-cse<memssa>)", MIXED, ""),
    (14, "function(gvn)", MIXED, ""),
    (6, "function(newgvn)", MIXED, ""),
    (3, "function(gvn-hoist)", MIXED, ""),
    (3, "function(gvn-sink)", MIXED, ""),
    (10, "function(simplifycfg)", MIXED, ""),
    (10, "function(simplifycfg<switch-to-lookup;hoist-common-insts;sink-common-insts;forward-switch-cond>)", MIXED, ""),
    (8, "function(jump-threading)", MIXED, ""),
    (2, "function(dfa-jump-threading)", LARGE, ""),
    (8, "function(sroa)", MIXED, ""),
    (2, "function(mem2reg)", MIXED, ""),
    (9, "function(dse)", MIXED, ""),
    (12, "function(memcpyopt)", MIXED, ""),
    (2, "function(mldst-motion)", MIXED, ""),
    (2, "function(adce)", MIXED, ""),
    (2, "function(sink)", MIXED, ""),
    (3, "function(load-store-vectorizer)", MIXED, ""),
    (7, "function(tailcallelim)", MIXED, ""),
    (35, "function(slp-vectorizer)", MIXED, "function(instcombine)"),
    (25, "function(loop-vectorize)", LARGE, LOOP_FORM),
    (20, "function(loop(indvars))", MIXED, LOOP_FORM),
    (12, "function(loop-mssa(licm))", MIXED, LOOP_FORM),
    (10, "function(loop-unroll)", LARGE, LOOP_FORM),
    (3, "function(loop(loop-unroll-full))", LARGE, LOOP_FORM),
    (6, "function(loop(loop-idiom))", LARGE, LOOP_FORM),
    (4, "function(loop(loop-deletion))", MIXED, LOOP_FORM),
    (3, "function(loop(loop-rotate))", MIXED, ""),
    (8, "function(loop(loop-reduce))", LARGE, LOOP_FORM),
    (4, "function(loop-mssa(simple-loop-unswitch<nontrivial>))", LARGE, ""),
    (2, "function(loop(loop-simplifycfg))", LARGE, ""),
    (2, "function(loop(loop-flatten))", LARGE, LOOP_FORM),
    (2, "function(loop(loop-interchange))", LARGE, LOOP_FORM),
    (2, "function(loop(loop-bound-split))", LARGE, LOOP_FORM),
    (2, "function(loop-load-elim)", LARGE, LOOP_FORM),
    (2, "function(irce)", LARGE, LOOP_FORM),
    (5, "cgscc(inline)", MIXED, ""),
    (6, "cgscc(function-attrs)", MIXED, ""),
    (3, "cgscc(argpromotion)", LARGE, ""),
    (6, "ipsccp", MIXED, ""),
    (4, "globalopt", LARGE, ""),
    (2, "deadargelim", LARGE, ""),
    (15, "default<O1>", MIXED, ""),
    (25, "default<O2>", MIXED, ""),
    (25, "default<O3>", MIXED, ""),
    (8, "default<Os>", MIXED, ""),
    (3, "default<Oz>", MIXED, ""),
    (3, "lto<O3>", MIXED, ""),
];

/// How often in a hundred times a pass is one of the plugin's, if there is one, or any that the tool lists.
const PERCENT_PLUGIN: u32 = 50;
const PERCENT_LISTED: u32 = 25;

fn any_pass(catalog: &Catalog, dice: &mut Dice) -> (String, Mix, &'static str) {
    if let Some(pass) = dice.pick_any(&catalog.plugin_passes).filter(|_| dice.percent(PERCENT_PLUGIN)) {
        return (pass, MIXED, "");
    }
    if let Some(pass) = listed::pass(catalog, dice).filter(|_| dice.percent(PERCENT_LISTED)) {
        return if pass.contains("loop") { (pass, LARGE, LOOP_FORM) } else { (pass, MIXED, "") };
    }
    let choices: Vec<_> =
        PASSES.iter().map(|&(weight, pass, mix, before)| (weight, (pass, mix, before))).collect();
    let (pass, mix, before) = dice.weighted(&choices);
    (pass.to_owned(), mix, before)
}

/// `stated` is the user's own pipeline, for which only the tuning is chosen.
pub(super) fn optimizer_recipe(
    tool: &Tool,
    catalog: &Catalog,
    target: Option<Target>,
    stated: Option<&str>,
    dice: &mut Dice,
) -> (Recipe, Mix) {
    let (pass, mut mix, preparation) = any_pass(catalog, dice);
    let mut steps = Vec::new();
    if dice.percent(12) {
        steps.extend(
            (0..dice.between(1, 3))
                .map(|_| any_pass(catalog, dice).0)
                .filter(|pass| !is_whole_pipeline(pass)),
        );
    } else if !preparation.is_empty() && dice.percent(40) {
        steps.push(preparation.to_owned());
    }
    steps.push(pass);
    // A plugin's pass may run on anything, and `opt` takes the first pass's unit for that of all.
    if let Some(own) = steps.iter().find(|step| catalog.plugin_passes.contains(step)) {
        steps = vec![own.clone()];
    }
    let mut passes = stated.map_or_else(|| steps.join(","), str::to_owned);
    if tool.chooses_passes() {
        passes = String::new();
        mix = MIXED;
    } else if stated.is_some() {
        let known = PASSES.iter().find(|(_, pass, ..)| pass.contains(&format!("({passes})")));
        mix = known.map_or(MIXED, |(_, _, mix, _)| *mix);
    }

    let usual_cpus: &[_] = match target {
        Some(Target::AArch64) => &["-mcpu=apple-m1", "-mcpu=cortex-a55", "-mcpu=neoverse-n1", "-mattr=+sve2"],
        Some(Target::X86_64) => &["-mcpu=haswell", "-mcpu=skylake-avx512", "-mcpu=znver2"],
        Some(Target::ArmV7 | Target::ThumbV7) => &["-mattr=+neon"],
        Some(Target::RiscV64) => {
            &["-mattr=+m,+f,+d,+v", "-mattr=+m,+f,+d,+v,+zvl256b", "-mattr=+m,+f,+d,+zba,+zbb"]
        }
        None => &[],
    };
    let mut opt_flags = match target {
        Some(target) if dice.percent(15) => listed::processor(catalog, target, listed::Use::Costs, dice),
        _ => dice.pick_any(usual_cpus).filter(|_| dice.percent(50)).map(str::to_owned).into_iter().collect(),
    };
    let chance = |tuned, percent| match tuned {
        Tuned::Pass(pass) if passes.contains(pass) => percent,
        Tuned::Pass(_) if is_whole_pipeline(&passes) => percent / 8,
        _ => 0,
    };
    opt_flags.extend(tuning(catalog, chance, dice));
    opt_flags.retain(|flag| !tool.sets(flag));
    (Recipe { passes: Some(passes), opt_flags, ..Recipe::default() }, mix)
}

/// `chance` scales the chance of each row of the tunings.
pub(super) fn tuning(catalog: &Catalog, chance: impl Fn(Tuned, u32) -> u32, dice: &mut Dice) -> Vec<String> {
    let mut flags = Vec::new();
    for &(tuned, percent, choices) in TUNINGS {
        let flag = dice.pick(choices);
        if dice.percent(chance(tuned, percent)) && catalog.may_take(flag) {
            flags.push(flag.to_owned());
        }
    }
    flags
}
