use super::fake::Fake;
use super::*;
use crate::model::case::Trial;
use crate::subject::tool::NEWEST_LLVM;
use crate::sys::process::Limits;

const CODE: &str = "define i8 @f(i8 %a, i8 %b) {
  %product = mul i8 %a, %b
  %rest = urem i8 %a, 7
  %mixed = xor i8 %product, %b
  %sum = add i8 %mixed, %rest
  ret i8 %sum
}";

fn judge() -> Judge {
    Judge::quick(NEWEST_LLVM, Limits::of_cpu(Duration::from_secs(10)))
}

fn failure(compiler: &mut Fake, code: &str, passes: &str) -> (Case, Outcome) {
    let recipe = Recipe { passes: Some(passes.to_owned()), ..Recipe::default() };
    let case = Case { module: irhound_ir::parse(code).unwrap(), recipe, trial: Trial::AllEntries };
    let outcome = judge().outcome(compiler, &case).unwrap();
    assert!(outcome.guilty_stage().is_some(), "{outcome:?}");
    (case, outcome)
}

fn triage(compiler: &mut Fake, code: &str, passes: &str) -> Triaged {
    let (case, outcome) = failure(compiler, code, passes);
    investigate(&judge(), compiler, &case, &outcome).unwrap()
}

#[test]
fn only_a_steady_failure_is_confirmed() {
    for (passes, is_steady) in [("or-for-xor", true), ("crash", true), ("wrong-now-and-then", false)] {
        let mut compiler = Fake::new();
        let (case, outcome) = failure(&mut compiler, CODE, passes);
        assert_eq!(
            confirm(&judge(), &mut compiler, &case, &outcome).unwrap().is_some(),
            is_steady,
            "{passes}"
        );
    }
}

#[test]
fn a_standard_pipeline_is_cut_down_to_its_guilty_pass_and_rule() {
    let triaged = triage(&mut Fake::new(), CODE, "default<O2>");
    assert_eq!(triaged.identity.blame.to_string(), "or-for-xor (rule rule-of-or-for-xor)");
    assert_eq!(triaged.reduced.recipe.passes.as_deref(), Some("or-for-xor"));
    assert_eq!(triaged.reduced.module.inst_count(), 2, "{}", triaged.reduced);
    assert!(triaged.diff().unwrap().contains(" = or "));
}

#[test]
fn an_earlier_pass_stays_if_the_fault_needs_it() {
    let triaged = triage(&mut Fake::new(), CODE, "idle,swap,mark,idle,wrong-if-marked,idle");
    assert_eq!(triaged.identity.blame.pass, "wrong-if-marked");
    assert_eq!(triaged.reduced.recipe.passes.as_deref(), Some("mark,wrong-if-marked"));
}

#[test]
fn a_compiler_that_starts_slowly_is_bisected_and_gets_batches() {
    let passes = format!("{}or-for-xor", "idle,".repeat(200));
    let mut compiler = Fake::new();
    compiler.profile =
        crate::subject::Profile { starts_slowly: true, reports_on_passes: false, ..compiler.profile };
    let triaged = triage(&mut compiler, CODE, &passes);
    assert_eq!(triaged.identity.blame.to_string(), "or-for-xor");
    assert_eq!(triaged.reduced.module.inst_count(), 2, "{}", triaged.reduced);
    assert!(compiler.runs < 100, "{} runs", compiler.runs);
}

#[test]
fn crashes_and_hangs_are_reduced_to_their_trigger() {
    for (pass, verdict) in [("crash", Verdict::Crash), ("hang", Verdict::Timeout)] {
        let triaged = triage(&mut Fake::new(), CODE, &format!("swap,{pass},idle"));
        assert_eq!((triaged.outcome.verdict(), triaged.identity.blame.pass.as_str()), (verdict, pass));
        assert!(triaged.reduced.to_string().contains("urem") && triaged.reduced.module.inst_count() == 2);
    }
}

#[test]
fn a_hang_that_cannot_be_ended_is_named_and_not_repeated() {
    let mut compiler = Fake::new();
    compiler.profile.ends_hangs = false;
    let triaged = triage(&mut compiler, CODE, "swap,hang,idle");
    assert_eq!((triaged.identity.blame.pass.as_str(), compiler.runs), ("hang", 1));
    assert_eq!(triaged.reduced.module.inst_count(), 5);
}

#[test]
fn one_bug_has_one_identity_at_any_width() {
    let identity = |code: &str, passes| triage(&mut Fake::new(), code, passes).identity;
    let narrow = identity(CODE, "or-for-xor");
    assert!(narrow.is_same_bug(&identity(&CODE.replace("i8", "i32"), "swap,or-for-xor")));
    assert!(!narrow.is_same_bug(&identity(CODE, "mark,wrong-if-marked")));
    assert!(!narrow.is_same_bug(&identity(CODE, "crash")));
}
