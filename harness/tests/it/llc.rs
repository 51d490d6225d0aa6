//! `llc`, and the built-in back ends in a hunt.

use crate::Desk;

const PROGRAM: &str = "@g = global i32 84
define i32 @main() {
  %x = load i32, ptr @g
  %y = load volatile i32, ptr @two
  %r = sdiv i32 %x, %y
  ret i32 %r
}
@two = internal global i32 2
";

#[test]
fn flags_choose_the_target_the_features_and_the_models() {
    let desk = Desk::new().with("p.ll", PROGRAM);
    for (flags, wanted) in [
        ("", "adrp"),
        ("-relocation-model=pic", ":got:"),
        ("-code-model=large", ":abs_g3:"),
        ("-mtriple=armv7a-linux-gnueabihf", "__aeabi_idiv"),
        ("-mtriple=armv7 -mattr=+hwdiv-arm", "sdiv"),
        ("-mtriple=armv7 -O0 -mcpu=cortex-a15 -relocation-model=pic", "GOT_PREL"),
    ] {
        let text = desk.run(&format!("irhound llc {flags} < p.ll")).exits(0).stdout;
        assert!(text.contains(wanted), "{flags}:\n{text}");
    }
}

#[test]
fn objects_link_and_run() {
    let desk = Desk::new().with("p.ll", PROGRAM);
    for (triple, qemu) in [("aarch64-linux-gnu", "qemu-aarch64"), ("armv7a-linux-gnueabihf", "qemu-arm")] {
        desk.run(&format!("irhound llc -mtriple={triple} -filetype=obj p.ll -o p.o")).exits(0);
        desk.run(&format!("clang-22 --target={triple} -static -fuse-ld=lld p.o -o p")).exits(0);
        desk.run(&format!("{qemu} ./p")).exits(42);
    }
}

#[test]
fn bad_flags_are_explained() {
    let desk = Desk::new().with("p.ll", PROGRAM);
    desk.run("irhound llc -mtriple=mips p.ll").complains("aarch64-linux-gnu, armv7a-linux-gnueabihf");
    desk.run("irhound llc -mcpu=pentium p.ll").complains("cortex-a53");
    desk.run("irhound llc -mtriple=armv7 -mattr=+sve p.ll").complains("hwdiv-arm");
    desk.run("irhound llc -code-model=large -relocation-model=pic p.ll").complains("static AArch64");
}

#[test]
fn a_refusal_is_undecided_and_names_the_construct() {
    let desk = Desk::new().with("p.ll", "define void @f() {\n  call void asm \"nop\", \"\"()\n  ret void\n}");
    let stderr = desk.run("irhound llc p.ll").exits(3).stderr;
    assert!(stderr.contains("@f: can't compile inline assembly"), "{stderr}");
}

#[test]
fn every_kind_of_case_compiles_on_both_targets() {
    let desk = Desk::new();
    desk.run("mkdir seeds && for n in 1 2 3; do irhound stress --seed $n -o seeds/$n.ll; done").exits(0);
    for target in ["aarch64", "armv7"] {
        for kind in ["snippet", "program", "wild", "mutant --seeds seeds"] {
            let hunt =
                format!("irhound hunt --target {target} --kind {kind} --cases 60 --seed 5 --jobs 1 --json");
            let summary = desk.run(&hunt).exits(0).json();
            assert_eq!(
                (summary["cases"].as_u64(), summary["not_compiled"].as_u64()),
                (Some(60), Some(0)),
                "{hunt}"
            );
        }
    }
}
