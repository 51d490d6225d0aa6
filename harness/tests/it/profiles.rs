//! Sample profiles, from `irhound run` to machine code, and against LLVM 22's tools.

use irhound::ir::{Module, Op};

use crate::Desk;

const BRANCHY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/branchy.c");
const CLANG: &str =
    "clang-22 --target=aarch64-linux-gnu -O2 -gline-tables-only -Xclang -disable-llvm-passes -S -emit-llvm";

/// The benchmark as `a.ll`, with its profile as `a.prof`, and what it prints.
fn profiled() -> (Desk, String) {
    let desk = Desk::new();
    let output = desk
        .run(&format!("{CLANG} {BRANCHY} -o a.ll && irhound run a.ll --write-sample-profile a.prof"))
        .exits(0)
        .stdout;
    (desk, output)
}

/// The instructions that the machine code executes after `-O2` with these flags.
fn instructions(desk: &Desk, flags: &str, output: &str) -> u64 {
    let ran = desk
        .run(&format!("irhound opt -O2 {flags} a.ll -o b.bc && irhound run b.bc --target aarch64 --json"))
        .exits(0);
    assert!(ran.stdout.starts_with(output), "{}", ran.stdout);
    ran.json()["steps"].as_u64().unwrap()
}

#[test]
fn a_profile_saves_instructions() {
    let (desk, output) = profiled();
    let plain = instructions(&desk, "", &output);
    let guided = instructions(&desk, "-fprofile-sample-use=a.prof", &output);
    let [plain_layout, guided_layout] = ["", "-fprofile-sample-use=a.prof"]
        .map(|flag| instructions(&desk, &format!("-disable-inlining {flag}"), &output));
    println!(
        "{plain} instructions, and {guided} with the profile; without inlining {plain_layout} and {guided_layout}"
    );
    assert!(guided * 10 < plain * 9);
    assert!(guided_layout < plain_layout);

    // One that is taken of optimized code has inlined calls, and serves too.
    desk.run(
        "irhound opt -O2 -profile-file=a.prof a.ll -o b.bc && irhound run b.bc --write-sample-profile b.prof",
    )
    .exits(0);
    assert!(desk.read("b.prof").contains(": classify:"));
    assert!(
        instructions(&desk, "-pgo-kind=pgo-sample-use-pipeline -profile-file=b.prof", &output) * 10
            < plain * 9
    );
}

#[test]
fn llvm_profdata_reads_and_writes_the_same_text() {
    let (desk, _) = profiled();
    assert!(desk.read("a.prof").contains(": 5000 classify:5000\n"));
    desk.run(
        "irhound opt -O2 -profile-file=a.prof a.ll -o b.bc && irhound run b.bc --write-sample-profile b.prof",
    )
    .exits(0);
    for name in ["a.prof", "b.prof"] {
        let convert = format!(
            "llvm-profdata-22 merge --sample {name} -o binary && llvm-profdata-22 merge --sample --text binary"
        );
        assert_eq!(desk.run(&convert).exits(0).stdout, desk.read(name));
    }
    desk.run("llvm-profdata-22 merge --sample --text a.prof b.prof -o both && irhound opt -O2 -profile-file=both a.ll -o c.bc").exits(0);
    desk.run("irhound opt -O2 -profile-file=binary a.ll -o c.bc")
        .complains("binary: line 1: this is binary data");
}

/// For each conditional branch with weights, how often it takes its first edge.
fn probabilities(module: &Module) -> Vec<f64> {
    let branches = module.bodies().flat_map(|(_, body)| body.all_insts().map(|inst| &body[inst]));
    let nodes = branches.filter(|data| data.op == Op::CondBr).filter_map(|data| data.metadata.get("prof"));
    let probability = |node| {
        let members = irhound::ir::MdNode::members(node);
        let weights: Vec<_> = members.filter_map(|it| it.as_constant()?.as_int()?.to_u64()).collect();
        weights[0] as f64 / (weights[0] + weights[1]) as f64
    };
    nodes.map(|node| probability(&module[node])).collect()
}

#[test]
fn weights_summary_and_frequencies_agree_with_llvms() {
    let (desk, _) = profiled();
    let passes = "-S -passes='function(add-discriminators),sample-profile' -sample-profile-file=a.prof";
    desk.run(&format!("{CLANG} -fprofile-sample-use=a.prof {BRANCHY} -o a.ll")).exits(0);
    desk.run(&format!(
        "irhound opt {passes} a.ll -o ours && opt-22 {passes} -sample-profile-use-profi a.ll -o theirs"
    ))
    .exits(0);
    let [ours, theirs] =
        ["ours", "theirs"].map(|file| probabilities(&irhound::ir::parse(desk.read(file)).unwrap()));
    assert!(ours.len() >= 9 && ours.len() == theirs.len(), "{ours:?} {theirs:?}");
    assert!(ours.iter().zip(&theirs).all(|(a, b)| (a - b).abs() < 0.02), "{ours:?} {theirs:?}");

    let summary = |file| {
        desk.run(&format!("opt-22 -S {file} | grep -oE '!\\{{(i32 [0-9]{{5,}}, i64|!\"(Total|Max|Num)).*'"))
            .exits(0)
            .stdout
    };
    assert_eq!(summary("ours").lines().count(), 22);
    assert_eq!(summary("ours"), summary("theirs"));

    let frequencies = |opt: &str, before: &str| -> Vec<f64> {
        let printed =
            desk.run(&format!("{opt} -disable-output -passes='print<block-freq>' ours")).exits(0).stderr;
        printed
            .lines()
            .filter_map(|line| line.split_once(before)?.1.split(',').next()?.parse().ok())
            .collect()
    };
    let (ours, theirs) = (frequencies("irhound opt", ": "), frequencies("opt-22", "float = "));
    assert!(ours.len() > 20 && ours.len() == theirs.len(), "{ours:?} {theirs:?}");
    assert!(
        ours.iter().zip(&theirs).all(|(a, b)| (a - b).abs() <= 0.001 * b + 0.0001),
        "{ours:?} {theirs:?}"
    );

    let verified = desk
        .run("irhound opt -O3 -profile-file=a.prof a.ll | opt-22 -passes=verify -disable-output")
        .exits(0);
    assert_eq!(verified.stderr, "");
}

#[test]
fn a_call_through_a_pointer_lists_its_targets() {
    let source = "int a(void) { return 1; }\nint b(void) { return 0; }\nint (*table[])(void) = {a, b, b};
        int main(void) {\n int sum = 0;\n for (int i = 0; i < 30; i++)\n  sum += table[i % 3]();\n return sum - 10;\n}";
    let desk = Desk::new().with("a.c", source);
    desk.run(&format!(
        "{CLANG} -fprofile-sample-use=/dev/null a.c -o a.ll && irhound run a.ll --write-sample-profile a.prof"
    ))
    .exits(0);
    assert!(desk.read("a.prof").contains(" 3: 30 b:20 a:10\n"), "{}", desk.read("a.prof"));
    let targets = |opt: &str| {
        let line = format!(
            "{opt} -S -passes='function(add-discriminators),sample-profile' -sample-profile-file=a.prof a.ll"
        );
        desk.run(&format!("{line} | grep -o '\"VP\".*'")).exits(0).stdout
    };
    assert_eq!(targets("irhound opt"), targets("opt-22"));
}

#[test]
fn a_stale_profile_changes_nothing_and_a_useless_one_is_reported() {
    let (desk, output) = profiled();
    desk.run("sed -e 's/^ 1/ 2/' -e 's/^advance/other/' -e 's/^classify/advance/' -e 's/: 5000/: 0/' a.prof > stale").exits(0);
    assert_ne!(
        instructions(&desk, "-profile-file=stale", &output),
        instructions(&desk, "-profile-file=a.prof", &output)
    );

    desk.run("sed '3s/:/;/' a.prof > damaged; irhound opt -O2 -profile-file=damaged a.ll -S")
        .complains("damaged: line 3: expected");
    desk.run("irhound opt -O2 -debug-info-for-profiling a.ll -S | grep 'discriminator: 2'").exits(0);
    desk.run("irhound opt -passes=dce -profile-file=a.prof a.ll -S").complains("no place for the profile");
    desk.run("irhound opt -strip-debug a.ll -o bare.bc && irhound run bare.bc --write-sample-profile p")
        .complains("compile it with -g");
    let warned = desk.run("irhound opt -O2 -profile-file=a.prof bare.bc -o b.bc").exits(0).stderr;
    assert!(warned.contains("has no debug information, so its samples are not used"), "{warned}");
}

#[test]
fn a_line_in_an_unrolled_or_vectorized_loop_counts_as_often_as_its_source_ran() {
    let source = "int numbers[1003]; volatile int count = 1003, last;
        int main(void) { int n = count;
          for (int i = 0; i < n; i++)
            numbers[i] += i;
          for (int i = 0; i < n; i++)
            last = numbers[i];
        }";
    let desk = Desk::new().with("a.c", source);
    desk.run(&format!("{CLANG} -fdebug-info-for-profiling a.c")).exits(0);
    for optimizer in [
        "irhound opt -O2 -debug-info-for-profiling",
        "opt-22 -passes='function(add-discriminators),default<O2>'",
    ] {
        desk.run(&format!("{optimizer} a.ll -S -o b.ll && irhound run b.ll --write-sample-profile b.prof"))
            .exits(0);
        assert!(desk.read("b.ll").contains(" x i32>"));
        let profile = desk.read("b.prof");
        for line in [" 2: ", " 4: "] {
            let count: u64 = profile.lines().find_map(|it| it.strip_prefix(line)).unwrap().parse().unwrap();
            assert!((1000..=1010).contains(&count), "{optimizer}: {profile}");
        }
    }
}
