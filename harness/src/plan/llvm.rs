//! The pipelines, tunings and selectors that a hunt tries on LLVM.

use irhound_stress::Dice;

use super::Mix;
use crate::model::recipe::Recipe;
use crate::model::target::Target;
use crate::subject::tool::Tool;

/// Peepholes need shapes more than size.
const SMALL: Mix = [98, 1, 1];
const MIXED: Mix = [85, 13, 2];
const LARGE: Mix = [55, 42, 3];

const LOOP_FORM: &str = "function(loop(loop-rotate))";

/// Each pass with its weight, the cases that suit it, and the passes that put code in the form that it expects.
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
];

fn any_pass(dice: &mut Dice) -> (&'static str, Mix, &'static str) {
    dice.weighted(
        &PASSES.iter().map(|&(weight, pass, mix, before)| (weight, (pass, mix, before))).collect::<Vec<_>>(),
    )
}

/// `stated` is the user's own pipeline, for which only the tuning is chosen.
pub(super) fn optimizer_recipe(
    tool: &Tool,
    target: Option<Target>,
    stated: Option<&str>,
    dice: &mut Dice,
) -> (Recipe, Mix) {
    let (pass, mut mix, preparation) = any_pass(dice);
    let mut steps = vec![pass];
    if dice.percent(12) {
        steps.splice(
            0..0,
            (0..dice.between(1, 3)).map(|_| any_pass(dice).0).filter(|pass| !pass.starts_with("default")),
        );
    } else if !preparation.is_empty() && dice.percent(40) {
        steps.insert(0, preparation);
    }
    let mut passes = stated.map_or_else(|| steps.join(","), str::to_owned);
    if tool.chooses_passes() {
        passes = String::new();
        mix = MIXED;
    } else if stated.is_some() {
        let known = PASSES.iter().find(|(_, pass, ..)| pass.contains(&format!("({passes})")));
        mix = known.map_or(MIXED, |(_, _, mix, _)| *mix);
    }
    let opt_flags = tuning(&passes, target, dice).into_iter().map(str::to_owned).collect();
    (Recipe { passes: Some(passes), opt_flags, ..Recipe::default() }, mix)
}

/// Flags that make cost models say yes more often.
fn tuning(passes: &str, target: Option<Target>, dice: &mut Dice) -> Vec<&'static str> {
    let cpus: &[_] = match target {
        Some(Target::AArch64) => &["-mcpu=apple-m1", "-mcpu=cortex-a55", "-mcpu=neoverse-n1"],
        Some(Target::X86_64) => &["-mcpu=haswell", "-mcpu=skylake-avx512", "-mcpu=znver2"],
        Some(Target::ArmV7 | Target::ThumbV7) => &["-mattr=+neon"],
        None => &[],
    };
    let mut flags: Vec<_> = dice.pick_any(cpus).filter(|_| dice.percent(60)).into_iter().collect();
    let options: [(&str, &[&str]); 6] = [
        ("slp-vectorizer", &["-slp-threshold=-10", "-slp-threshold=-1000"]),
        ("loop-vectorize", &["-force-vector-width=2", "-force-vector-width=4"]),
        (
            "loop-vectorize",
            &["-force-vector-interleave=2", "-prefer-predicate-over-epilogue=predicate-else-scalar-epilogue"],
        ),
        ("loop-unroll", &["-unroll-runtime", "-unroll-allow-partial", "-unroll-runtime-multi-exit"]),
        ("loop-unroll", &["-unroll-count=2", "-unroll-count=4", "-unroll-peel-count=2"]),
        ("indvars", &["-replexitval=always"]),
    ];
    for (pass, choices) in options {
        if passes.contains(pass) && dice.percent(55) || passes.contains("default") && dice.percent(12) {
            flags.push(dice.pick(choices));
        }
    }
    flags
}

/// Flags for `llc`, apart from the triple.
pub(super) fn back_end_flags(tool: &Tool, target: Target, dice: &mut Dice) -> Vec<String> {
    let is_aarch64 = target == Target::AArch64;
    let selectors: [(u32, &[&str]); 7] = [
        (10, &["-O2"]),
        (2, &["-O1"]),
        (4, &["-O3"]),
        (2, &["-O0", "-global-isel=0", "-fast-isel=0"]),
        (3, &["-O0", "-global-isel=0", "-fast-isel"]),
        // GlobalISel hands what it can't select to SelectionDAG, instead of failing the batch.
        (if is_aarch64 { 4 } else { 0 }, &["-O0", "-global-isel", "-global-isel-abort=0"]),
        (if is_aarch64 { 9 } else { 1 }, &["-O2", "-global-isel", "-global-isel-abort=0"]),
    ];
    let features: &[&[&str]] = if is_aarch64 {
        &[&[], &[], &["-mattr=+fullfp16,+dotprod"], &["-mcpu=cortex-a55"], &["-mcpu=apple-m1"]]
    } else {
        &[
            &["-mattr=+neon"],
            &["-mattr=+neon"],
            &["-mcpu=cortex-a15"],
            &["-mcpu=cortex-a9"],
            &["-mattr=+vfp3,-neon"],
        ]
    };
    let relocation = dice.percent(15).then_some("-relocation-model=pic");
    let flags = dice.weighted(&selectors).iter().chain(dice.pick(features)).copied().chain(relocation);
    flags.filter(|flag| !tool.sets(flag)).map(str::to_owned).collect()
}
