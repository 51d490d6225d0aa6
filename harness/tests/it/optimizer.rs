//! The flags of `irhound opt`.

use crate::Desk;

const SOURCE: &str = "
@s = constant [3 x i8] c\"hi\\00\"
declare i64 @strlen(ptr)
define i64 @f(i64 %x) {
entry:
  %n = call i64 @strlen(ptr @s)
  %r = mul i64 %x, %n
  ret i64 %r
}";

fn desk() -> Desk {
    Desk::new().with("f.ll", SOURCE)
}

#[test]
fn diagnostics_go_to_standard_error_and_change_nothing() {
    let desk = desk();
    let plain = desk.run("irhound opt -S -O2 f.ll").exits(0).stdout;
    assert!(plain.contains("shl i64 %x, 1"), "{plain}");
    for (flags, words) in [
        ("-print-before=sroa", "*** IR Dump Before sroa on @f ***"),
        ("-print-after=gvn", "*** IR Dump After gvn on @f ***"),
        ("-print-changed", "*** IR Dump After simplify-libcalls on @f ***"),
        ("-time-passes", "%  total"),
        ("-stats", "1  length_of_constant"),
        ("-opt-bisect-limit=-1", "BISECT: running pass (2) sroa on @f"),
        ("-passes-ep-optimizer-last='print<domtree>'", "dominators of @f:\n  %entry"),
        ("-run-twice -verify-each -verify-analyses", ""),
    ] {
        let ran = desk.run(&format!("irhound opt -S -O2 {flags} f.ll")).exits(0);
        assert!(ran.stdout == plain && ran.stderr.contains(words), "{flags}: {}", ran.stderr);
    }
}

#[test]
fn the_library_can_be_unknown() {
    for flag in ["-fno-builtin", "-disable-builtin=strlen"] {
        assert!(
            desk()
                .run(&format!("irhound opt -S -O2 {flag} f.ll"))
                .exits(0)
                .stdout
                .contains("call i64 @strlen")
        );
    }
}

#[test]
fn switches_change_the_pipeline() {
    let flags = "-merge-functions -reroll-loops -vectorize-loops=false -inline-threshold=7";
    let pipeline = desk().run(&format!("irhound opt -S -O2 {flags} -print-pipeline-passes")).exits(0).stdout;
    let has =
        ["mergefunc", "loop-reroll", "inline<threshold=7>", "loop-vectorize"].map(|it| pipeline.contains(it));
    assert_eq!(has, [true, true, true, false], "{pipeline}");
}

#[test]
fn debug_information_is_measured_listed_and_stripped() {
    let desk = desk();
    let each = desk.run("irhound opt -S -O2 -debugify-each -debugify-export=- -disable-output f.ll").exits(0);
    assert!(each.stderr.contains("CheckFunctionDebugify [gvn]: PASS"), "{}", each.stderr);
    assert!(each.stdout.starts_with("Pass Name,") && each.stdout.contains("\nsimplify-libcalls,0,1,"));
    desk.run("irhound opt -debugify-export=losses.csv f.ll").complains("--debugify-each");

    desk.run("irhound opt -S -passes=debugify f.ll -o g.ll").exits(0);
    let lines = desk.run("irhound opt -O2 -print-breakpoints-for-testing g.ll").exits(0).stdout;
    assert_eq!(lines, "module:2 f\nmodule:3 f\n");
    assert!(desk.run("irhound opt -S -O2 -debugify-each g.ll").exits(0).stderr.contains("measured nothing"));
    assert!(!desk.run("irhound opt -S -strip-debug g.ll").exits(0).stdout.contains("!dbg"));
}

#[test]
fn mistakes_get_advice() {
    let desk = desk();
    desk.run("irhound opt -passes=loop-vectorise f.ll").complains("did you mean `loop-vectorize`?");
    desk.run("irhound opt -passes='print<domtre>' f.ll").complains("did you mean `print<domtree>`?");
    desk.run("irhound opt -S -O2 -print-after=instcombin f.ll").complains("did you mean `instcombine`?");
    desk.run("irhound opt -S -O2 -passes-ep-loop-optimizer-end=gvn f.ll")
        .complains("can't stand inside `loop(...)`");
}
