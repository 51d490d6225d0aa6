//! A pass honours each parameter that it accepts.

use irhound_compiler::pipeline::{Inliner, PipelineBuilder, Registry};
use irhound_oracle::{Options, Program, Refinement};
use irhound_stress::{InputOptions, Inputs};

use crate::{optimize, parse};

const EXAMPLES: &str = include_str!("parameters.ll");

/// A function of the examples, two pipelines, and what only the first leaves in that function or its attributes.
const EFFECTS: &[(&str, &str, &str, &str)] = &[
    ("diamond", "simplifycfg", "simplifycfg<no-speculate-blocks>", "select"),
    ("diamond", "simplifycfg", "simplifycfg<no-simplify-cond-branch>", "select"),
    ("common_start", "simplifycfg<no-hoist-common-insts>", "simplifycfg", "%second = udiv"),
    ("two_conditions", "simplifycfg", "simplifycfg<bonus-inst-threshold=0>", "select"),
    ("range", "simplifycfg<no-switch-range-to-icmp>", "simplifycfg", "switch"),
    ("shared_preheader", "simplifycfg", "simplifycfg<no-keep-loops>", "preheader:"),
    ("unrelated_store", "early-cse", "early-cse<memssa>", "load"),
    ("unrelated_store", "gvn<no-memdep>", "gvn", "load"),
    ("guarded", "licm", "licm<no-allowspeculation>", "entry:\n  %square"),
    ("invariant_exit", "simple-loop-unswitch<no-trivial>", "simple-loop-unswitch", "entry:\n  br label"),
    ("fill", "loop-vectorize<width=4>", "loop-vectorize<width=4;vectorize-forced-only>", "<4 x i32>"),
    ("fill", "loop-unroll<no-partial;O2>", "loop-unroll<no-partial;O3>", "br i1"),
    ("calling_test", "loop-rotate<prepare-for-lto>", "loop-rotate", "entry:\n  br label"),
    ("diamond", "instcombine<max-iterations=0>", "instcombine<max-iterations=3>", "mul i8 %x, 2"),
    ("diamond", "function-attrs", "function-attrs<skip-non-recursive-function-attrs>", "nounwind"),
];

/// The function after the passes, which must keep its meaning.
fn optimized(name: &str, passes: &str) -> String {
    let mut source = parse(EXAMPLES);
    let others = source.bodies().map(|(id, _)| id).filter(|&id| !source[id].linkage.is_local());
    for id in others.filter(|&id| source[id].name() != name).collect::<Vec<_>>() {
        source.remove(id);
    }
    let mut target = source.clone();
    optimize(&mut target, passes);
    let [before, after] = [&source, &target].map(|module| Program::new(module, Options::default()));
    let inputs = Inputs::new(&source, source.lookup(name).unwrap(), InputOptions::new(1, 32));
    for behaviour in inputs.filter_map(|input| before.behaviour(name, &input).ok()) {
        let refinement = after.refines(name, &behaviour);
        assert!(!matches!(refinement, Refinement::Mismatch(_)), "{passes}: {refinement:?}");
    }
    let text = target.to_string();
    text[text.find(&format!("@{name}(")).unwrap()..].to_owned()
}

#[test]
fn each_parameter_has_its_effect() {
    for (name, first, second, sign) in EFFECTS {
        let [with, without] = [first, second].map(|passes| optimized(name, passes));
        assert!(with.contains(sign), "{first} leaves no `{sign}`:\n{with}");
        assert!(!without.contains(sign), "{second} leaves `{sign}`:\n{without}");
    }
}

#[test]
fn what_cannot_be_honoured_is_refused() {
    for (text, message) in [
        ("simplifycfg<sink-common-insts>", "does not take `sink-common-insts`"),
        ("gvn<pre>", "does not take `pre`"),
        ("gvn<no-no-pre>", "does not take `no-no-pre`"),
        ("instcombine<verify-fixpoint>", "does not take `verify-fixpoint`"),
        ("loop-unroll<no-O2>", "O1, O2, O3"),
        ("loop-unroll<count=65>", "at most 64"),
        ("loop-vectorize<width=3>", "power of two"),
        ("bounds-checking<no-trap>", "does not take `no-trap`"),
        ("asan<kernel;use-after-return>", "use after return"),
        ("sancov<level=5>", "levels 0 to 4"),
        ("sancov<no-trace-pc-guard>", "another kind of probe"),
        ("function<lazy>(dce)", "`function` does not take `lazy`"),
        ("loop<eager-inv>(licm)", "no parameters"),
    ] {
        let error = Registry::builtin().parse(text).unwrap_err().to_string();
        assert!(error.contains(message), "{text}: {error}");
    }
}

#[test]
fn the_last_of_several_exclusive_parameters_counts() {
    let pipeline = Registry::builtin().parse("bounds-checking<rt;merge;trap>").unwrap();
    assert_eq!(pipeline.to_string(), "bounds-checking<merge;trap>");
}

#[test]
fn a_chosen_inliner_also_holds_for_a_named_pass() {
    let registry = Registry::builtin();
    let builder = PipelineBuilder::new(&registry).inliner(Inliner::Threshold(7));
    let text = |passes| builder.parse(passes).unwrap().to_string();
    assert_eq!(text("inline"), "cgscc(inline<threshold=7>)");
    assert_eq!(text("inline<threshold=9>"), "cgscc(inline<threshold=9>)");
}
