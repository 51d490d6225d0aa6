//! `link`, `extract` and link-time optimization.

use crate::Desk;

/// The lines of a module that declare or define a symbol, sorted, as LLVM prints them.
fn symbols(desk: &Desk, command: &str) -> Vec<String> {
    let text = desk.run(&format!("{command} -o out.bc && llvm-dis-22 out.bc -o -")).exits(0).stdout;
    let is_symbol = |line: &&str| ["@", "$", "de", "  ret"].iter().any(|start| line.starts_with(start));
    let mut lines: Vec<_> = text.lines().filter(is_symbol).map(str::to_owned).collect();
    lines.sort();
    lines
}

#[test]
fn every_pair_of_linkages_resolves_as_in_llvm() {
    let variable = |linkage: &str, value: u8| match linkage {
        "external" | "extern_weak" => format!("{linkage} global i32"),
        "common" => format!("common global [{value} x i32] zeroinitializer, align {}", 32 / value),
        "hidden" => "external hidden unnamed_addr constant i32".to_owned(),
        _ => format!("{linkage} global i32 {value}"),
    };
    let linkages = [
        "",
        "external",
        "hidden",
        "extern_weak",
        "available_externally",
        "linkonce",
        "weak",
        "weak_odr",
        "common",
    ];
    let pairs = linkages.iter().flat_map(|first| linkages.iter().map(move |second| [*first, *second]));
    let mut texts = [String::new(), String::new()];
    // Two copies are equal by promise. And llvm-link lets a weak reference weaken a strong one, unlike a linker.
    let is_settled = |pair: &[&str; 2]| {
        let is_reference = |linkage| ["external", "hidden"].contains(linkage);
        !([["", ""], ["available_externally"; 2]].contains(pair)
            || pair.contains(&"extern_weak") && pair.iter().any(is_reference))
    };
    for (number, pair) in pairs.filter(is_settled).enumerate() {
        for side in 0..2 {
            let definition = variable(pair[side], side as u8 + 1);
            texts[side] +=
                &format!("@g{number} = {definition}\n@use{side}.{number} = global ptr @g{number}\n");
        }
    }
    let desk = Desk::new().with("a.ll", &texts[0]).with("b.ll", &texts[1]);
    for files in ["a.ll b.ll", "b.ll a.ll"] {
        let [ours, llvms] =
            ["irhound link", "llvm-link-22"].map(|tool| symbols(&desk, &format!("{tool} {files}")));
        assert_eq!(ours.iter().filter(|line| !llvms.contains(line)).collect::<Vec<_>>(), [""; 0]);
        assert_eq!(ours.len(), 3 * 75);
    }
}

const FIRST: &str = r#"%node = type { i8, i8 }
$once = comdat any
$big = comdat largest
@big = global [1 x i8] c"a", comdat
@state = internal global %node { i8 1, i8 2 }
@list = appending global [1 x i8] c"a"
@named = alias i8 (), ptr @pick
define weak i8 @pick() { ret i8 100 }
define linkonce_odr i8 @once() comdat { ret i8 4 }
define i8 @first() {
  %field = getelementptr %node, ptr @state, i32 0, i32 1
  %r = load i8, ptr %field
  ret i8 %r
}
!llvm.module.flags = !{!0, !1}
!pragmas = !{!2}
!0 = !{i32 7, !"level", i32 1}
!1 = !{i32 8, !"guarded", i32 1}
!2 = !{!"version", !"1"}
"#;

const SECOND: &str = r#"%node = type { i32, i8 }
$once = comdat any
$big = comdat largest
@big = global [2 x i8] c"bc", comdat
@state = global %node { i32 0, i8 8 }
@list = appending global [2 x i8] c"bc"
declare i8 @first()
declare i8 @named()
define i8 @pick() { ret i8 16 }
define linkonce_odr i8 @once() comdat { ret i8 5 }
define i8 @main() {
  %field = getelementptr %node, ptr @state, i32 0, i32 1
  %own = load i8, ptr %field
  %first = call i8 @first()
  %picked = call i8 @pick()
  %named = call i8 @named()
  %once = call i8 @once()
  %a = add i8 %own, %first
  %b = add i8 %a, %picked
  %c = add i8 %b, %named
  %d = add i8 %c, %once
  ret i8 %d
}
!llvm.module.flags = !{!0}
!pragmas = !{!1, !2}
!0 = !{i32 7, !"level", i32 2}
!1 = !{!"version", !"1"}
!2 = !{!"relaxed"}
"#;

#[test]
fn locals_types_aliases_comdats_and_metadata_keep_their_meaning() {
    let desk = Desk::new().with("a.ll", FIRST).with("b.ll", SECOND);
    let text = desk.run("irhound link -S a.ll b.ll | tee ab.ll").exits(0).stdout;
    for wanted in [
        "@state = global",
        "@list = appending global [3 x i8] c\"abc\"",
        "@big = global [2 x i8]",
        "!\"level\", i32 2",
        "!\"guarded\", i32 0",
        "!pragmas = !{!2, !3}",
    ] {
        assert!(text.contains(wanted), "{wanted} is not in\n{text}");
    }
    desk.run("opt-22 ab.ll -o llvm.bc && irhound link a.ll b.ll -o ours.bc && opt-22 ours.bc -o again.bc")
        .exits(0);
    for file in ["ab.ll", "llvm.bc", "ours.bc", "again.bc"] {
        desk.run(&format!("irhound run {file}")).exits(8 + 2 + 16 + 100 + 4);
    }
    for pipeline in ["default<O3>", "lto-pre-link<O2>", "lto<O2>"] {
        let command =
            format!("irhound opt -S -passes='{pipeline}' -internalize-public-api-list=main ours.bc");
        assert!(desk.run(&command).exits(0).stdout.contains("!{!\"relaxed\"}"), "{pipeline}");
    }
}

#[test]
fn a_conflict_is_named() {
    let flag = |behaviour, value| {
        format!("!llvm.module.flags = !{{!0}}\n!0 = !{{i32 {behaviour}, !\"k\", i32 {value}}}")
    };
    let comdat = |kind, value| format!("$g = comdat {kind}\n@g = global {value}, comdat");
    for (first, second, words) in [
        (
            "@g = global i8 0",
            "define void @g() { ret void }",
            "can't link b.ll: @g is already defined in a.ll",
        ),
        ("@g = thread_local global i8 0", "@g = external global i8", "thread-local"),
        ("@g = addrspace(1) global i8 0", "@g = external global i8", "address space"),
        ("@g = appending global [0 x i8] []", "@g = global [0 x i8] []", "appending"),
        ("@g = appending global [0 x i8] []", "@g = appending global [0 x i16] []", "element type"),
        ("target triple = \"aarch64\"", "target triple = \"armv7\"", "it is for armv7"),
        ("@g = dllexport global i8 0", "@g = external hidden global i8", "DLL"),
        ("", "!<arch>\n", "archive"),
        (&flag(1, 1), &flag(1, 2), "the module flag `k` has another value"),
        (&flag(1, 1), &flag(7, 1), "another behaviour"),
        (&flag(1, 1), &flag(9, 1), "not a behaviour"),
        (&comdat("any", "i8 0"), &comdat("samesize", "i8 0"), "the comdat $g is `samesize`"),
        (&comdat("samesize", "i8 0"), &comdat("samesize", "i16 0"), "another size"),
        (&comdat("exactmatch", "i8 0"), &comdat("exactmatch", "i8 1"), "other contents"),
        (&comdat("nodeduplicate", "i8 0"), &comdat("nodeduplicate", "i8 0"), "already defined"),
    ] {
        let desk = Desk::new().with("a.ll", first).with("b.ll", second).with("out.bc", "old");
        desk.run("irhound link a.ll b.ll -o out.bc").complains(words);
        assert_eq!(desk.read("out.bc"), "old");
    }
}

#[test]
fn debug_information_is_merged_and_cleaned_up() {
    let source =
        |name| format!("struct Pair {{ int a, b; }} {name}; int get_{name}() {{ return {name}.a; }}");
    let desk = Desk::new().with("one.cc", &source("one")).with("two.cc", &source("two"));
    let linked =
        desk.run("clang-22 -g -c -emit-llvm one.cc two.cc && irhound link -S one.bc two.bc | tee both.ll");
    assert_eq!(linked.exits(0).stdout.matches("identifier: \"_ZTS4Pair\"").count(), 1);
    let extracted = desk.run("irhound extract -glob one both.ll | opt-22 -S").exits(0);
    assert_eq!((extracted.stdout.matches("!DIGlobalVariable(").count(), extracted.stderr.as_str()), (1, ""));
}

#[test]
fn old_module_flags_and_runtime_routines_survive() {
    let flag =
        |behaviour| format!("!llvm.module.flags = !{{!0}}\n!0 = !{{i32 {behaviour}, !\"PIC Level\", i32 2}}");
    let routines = "define void @fmodf() { ret void }\ndefine void @__udivti3() { ret void }\ndefine void @memcpy() { ret void }";
    let desk = Desk::new().with("old.ll", &flag(7)).with("new.ll", &flag(8)).with("none.ll", routines);
    let command = "irhound link old.ll new.ll none.ll | irhound opt -S -passes='lto<O2>' -internalize-public-api-list=main";
    let text = desk.run(command).exits(0).stdout;
    assert!(
        text.contains("i32 8, !\"PIC Level\", i32 2") && text.matches("define void").count() == 3,
        "{text}"
    );
}

const LIBRARY: &str = "@count = internal global i32 40
@unused = global i32 0
@other_name = alias i32 (), ptr @step_two
declare void @never()
define internal i32 @step_one() {
  %r = load i32, ptr @count
  ret i32 %r
}
define i32 @step_two() { ret i32 2 }
define i32 @main() {
  %a = call i32 @step_one()
  %b = call i32 @other_name()
  %r = add i32 %a, %b
  ret i32 %r
}
";

#[test]
fn extract_keeps_or_deletes_and_the_halves_link_back() {
    let desk = Desk::new().with("p.ll", LIBRARY);
    assert_eq!(
        symbols(&desk, "irhound extract -func step_one p.ll"),
        ["  ret i32 %r", "@count = external hidden global i32", "define hidden i32 @step_one() {"]
    );
    for choice in ["-func=main", "-rfunc '^step'", "-glob count -func main", "-alias other_name", "-rglob ."]
    {
        let halves =
            format!("irhound extract {choice} p.ll -o a.bc && irhound extract {choice} -delete p.ll -o b.bc");
        desk.run(&format!("{halves} && llvm-link-22 a.bc b.bc -o llvm.bc")).exits(0);
        desk.run("irhound link a.bc b.bc | irhound run -").exits(42);
    }
    assert!(
        desk.run("irhound extract -S -func main -recursive p.ll")
            .stdout
            .contains("define hidden i32 @step_one")
    );
    desk.run("irhound extract -S -func count p.ll").complains("p.ll defines no function named `count`");
    desk.run("irhound extract -S -rfunc '(' p.ll").complains("--rfunc");
    desk.run("irhound extract -S p.ll").complains("required");
}

#[test]
fn internalize_spares_the_public_api() {
    let desk = Desk::new().with("p.ll", LIBRARY).with("api.txt", "other_*\n");
    let flags = "-internalize-public-api-list=main -internalize-public-api-file=api.txt";
    let lines =
        symbols(&desk, &format!("irhound opt -passes=internalize,strip-dead-prototypes {flags} p.ll"));
    let visible = lines.iter().filter(|line| line.contains('@') && !line.contains("internal"));
    assert_eq!(
        visible.collect::<Vec<_>>(),
        ["@other_name = alias i32 (), ptr @step_two", "define i32 @main() {"]
    );
}

const SOURCES: [(&str, &str); 3] = [
    (
        "main.c",
        r#"#include <stdio.h>
struct item { char tag; long weight; };
int total, scale(int), heaviest(void), old_style();
static int helper(struct item item) { return item.tag + item.weight; }
__attribute__((weak)) const char *greeting(void) { return "wrong"; }
int main(void) {
    for (int i = 0; i < 100; i++) total += scale(helper((struct item){1, i}));
    printf("%s %d %d %d\n", greeting(), total, heaviest(), old_style(3, 4));
}"#,
    ),
    (
        "scale.c",
        r#"static int factor;
__attribute__((constructor)) static void helper(void) { factor = 3; }
int scale(int x) { return x * factor; }
int old_style(int a, int b) { return a * b; }
int never_called(void) { return 1; }"#,
    ),
    (
        "items.c",
        r#"struct item { int weight[3]; } items = {{4, 9, 2}};
int total;
const char *greeting(void) { return "right"; }
int heaviest(void) { int most = 0; for (int i = 0; i < 3; i++) if (items.weight[i] > most) most = items.weight[i]; return most; }"#,
    ),
];

#[test]
fn a_c_program_goes_from_bitcode_through_lto_to_qemu() {
    let desk = SOURCES.iter().fold(Desk::new(), |desk, (name, text)| desk.with(name, text));
    for (triple, qemu) in [("aarch64-linux-gnu", "qemu-aarch64"), ("armv7a-linux-gnueabihf", "qemu-arm")] {
        let clang = format!("clang-22 --target={triple} -w");
        let script = format!(
            "set -e
            {clang} -O2 -g -fcommon -Xclang -disable-llvm-passes -c -emit-llvm main.c scale.c items.c
            for part in main scale items; do irhound opt -passes='lto-pre-link<O2>' $part.bc -o $part.bc; done
            irhound link main.bc scale.bc items.bc -o all.bc
            irhound opt -passes='lto<O2>' -internalize-public-api-list=main all.bc -o all.bc
            opt-22 -passes=verify -disable-output all.bc
            irhound llc -filetype=obj all.bc -o all.o
            {clang} -static -fuse-ld=lld all.o -o program
            {qemu} ./program"
        );
        let ran = desk.run(&script).exits(0);
        assert_eq!((ran.stdout.as_str(), ran.stderr.as_str()), ("right 15150 9 12\n", ""));
        let names = desk.run("llvm-nm-22 --defined-only all.o").exits(0).stdout;
        assert!(!["scale", "heaviest", "never_called"].iter().any(|name| names.contains(name)), "{names}");
    }
}

#[test]
fn short_hunts_on_the_tools_end_clean() {
    for exercise in ["link", "extract", "bitcode"] {
        let summary =
            Desk::new().run(&format!("irhound hunt --exercise {exercise} --cases 200 --seed 1 --json"));
        assert!(summary.exits(0).json()["undecided"].as_u64().unwrap() <= 10, "{exercise}");
    }
    Desk::new().run("irhound hunt --exercise link --opt opt-22").complains("built-in");
}
