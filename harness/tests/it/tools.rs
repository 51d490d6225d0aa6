//! `run`, `stress`, `opt` and `llc`.

use crate::Desk;

const GREETING: &str = r#"@text = private constant [3 x i8] c"hi\00"
declare i32 @puts(ptr)
define i32 @main() {
  %count = call i32 @puts(ptr @text)
  ret i32 7
}"#;

/// The vector lies among the code, where its last lane would be an instruction of SVE.
#[test]
fn a_pool_of_constants_leaves_the_steps_of_machine_code_counted() {
    let text = "@g = global <4 x i32> zeroinitializer
        define i32 @main() {
          store <4 x i32> <i32 0, i32 1996959894, i32 -301047508, i32 81470997>, ptr @g
          ret i32 0
        }";
    let desk = Desk::new().with("main.ll", text);
    let report = desk.run("irhound run main.ll --target aarch64 --json").exits(0).json();
    assert!(report["steps"].as_u64().unwrap() > 0, "{report}");
}

#[test]
fn run_passes_on_output_and_status() {
    let desk = Desk::new().with("main.ll", GREETING);
    assert_eq!(desk.run("irhound run main.ll").exits(7).stdout, "hi\n");
    let report = desk.run("irhound run main.ll --json").json();
    assert_eq!((&report["status"], &report["steps"]), (&7.into(), &2.into()));
}

#[test]
fn run_explains_undefined_behaviour() {
    let code = "define i32 @main() {\n%buf = alloca i32\n%end = getelementptr i32, ptr %buf, i64 1\n%v = load i32, ptr %end\nret i32 %v\n}";
    let stderr = Desk::new().with("main.ll", code).run("irhound run main.ll").exits(1).stderr;
    assert!(
        stderr.contains("past the end of %buf") && stderr.contains("allocated by `%buf = alloca i32"),
        "{stderr}"
    );
}

#[test]
fn a_generated_program_gives_the_same_result_once_optimized() {
    let desk = Desk::new();
    desk.run("irhound stress -seed=3 -size=80 -o case.ll && irhound opt -O2 -S -verify-each case.ll -o optimized.ll").exits(0);
    assert_ne!(desk.read("case.ll").lines().count(), desk.read("optimized.ll").lines().count());
    let input = r#"--input "$(sed -n 's/^; input: //p' case.ll | head -1)""#;
    let results = ["case.ll", "optimized.ll"]
        .map(|file| desk.run(&format!("irhound run {file} {input}")).exits(0).stdout);
    assert_eq!(results[0], results[1]);
}

#[test]
fn opt_can_be_bisected() {
    let desk = Desk::new()
        .with("case.ll", "define i8 @f(i8 %x) {\n%a = add i8 %x, 0\n%b = mul i8 %a, 1\nret i8 %b\n}");
    let instructions = |flags| {
        desk.run(&format!("irhound opt -S -passes=dce,instcombine {flags} < case.ll"))
            .exits(0)
            .stdout
            .matches("\n  ")
            .count()
    };
    assert_eq!(["-opt-bisect-limit=1", "-rewrite-limit=1", ""].map(instructions), [3, 2, 1]);
}

#[test]
fn the_doctor_tells_what_is_there_and_how_to_get_the_rest() {
    let desk = Desk::new();
    let state = |output: &str, what: &str| {
        let line = output.lines().find(|line| line.get(9..).is_some_and(|rest| rest.starts_with(what)));
        line.unwrap_or_else(|| panic!("nothing on {what} in {output}")).to_owned()
    };
    let equipped = desk.run("irhound doctor").exits(0).stdout;
    for what in ["running ARM code", "opt-22", "llc-14", "qemu-arm", "libc for arm64"] {
        assert!(state(&equipped, what).starts_with("ok"), "{equipped}");
    }
    let bare = desk.run("own=$(command -v irhound) && PATH=/nowhere $own doctor").exits(0).stdout;
    assert!(state(&bare, "opt").starts_with("missing") && state(&bare, "opt").contains("apt-get install"));
    desk.run("TMPDIR=/nowhere irhound doctor").complains("set TMPDIR");
}

#[test]
fn bash_completes_commands_and_flags() {
    let complete = "source <(irhound completions bash); COMP_WORDS=(irhound hunt --sha); COMP_CWORD=2; \
                    _irhound irhound --sha hunt; echo \"${COMPREPLY[@]}\"";
    assert_eq!(Desk::new().run(&format!("bash -c '{complete}'")).exits(0).stdout.trim(), "--shard");
}

#[test]
fn bitcode_serves_wherever_text_does() {
    let desk = Desk::new().with("p.ll", "define i32 @main() {\n%x = add i32 40, 2\nret i32 %x\n}");
    desk.run(
        "irhound opt -passes='lto<O3>' -wrap-bitcode=23 p.ll -o ours.bc && llvm-as-19 p.ll -o theirs.bc",
    )
    .exits(0);
    assert!(desk.run("llvm-dis-22 < ours.bc").exits(0).stdout.contains("ret i32 42"));
    assert!(
        desk.run("od -An -tu4 -j20 -N24 -w24 ours.bc").stdout.split_whitespace().step_by(5).eq(["23", "3"])
    );
    desk.run("irhound run theirs.bc").exits(42);
    desk.run("irhound check theirs.bc ours.bc && irhound opt theirs.bc | irhound llc -o p.s").exits(0);
    desk.run("head -c 100 theirs.bc | irhound opt -S").complains("<stdin>: the bitcode is damaged");
    let at_a_terminal = desk.run("script --quiet --return --command 'irhound opt p.ll' /dev/null").exits(2);
    assert!(at_a_terminal.stdout.contains("not written to a terminal"), "{}", at_a_terminal.stdout);
}
