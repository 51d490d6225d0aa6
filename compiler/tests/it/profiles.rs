//! Reading sample profiles, and what the loader and the inliner make of them.

mod weights;

use irhound_compiler::pipeline::{PipelineBuilder, Registry, RunOptions};
use irhound_compiler::profile::SampleProfile;
use irhound_ir::Module;

use crate::{optimize, parse};

/// The numbers in each `!prof` of a function: first its own, and then those of its instructions.
fn numbers(module: &Module, function: &str) -> Vec<Vec<u64>> {
    let global = &module[module.lookup(function).unwrap()];
    let body = global.body().unwrap();
    let attachments = [&global.metadata].into_iter().chain(body.all_insts().map(|inst| &body[inst].metadata));
    let nodes = attachments.filter_map(|attached| attached.get("prof"));
    nodes
        .map(|node| module[node].members().filter_map(|it| it.as_constant()?.as_int()?.to_u64()).collect())
        .collect()
}

/// `debugify` puts each instruction on a line of its own, so a profile counts them from 0 in each function.
fn with_profile(text: &str, profile: &str, passes: &str) -> Module {
    let mut module = parse(text);
    let registry = Registry::builtin();
    let builder =
        PipelineBuilder::new(&registry).sample_profile(SampleProfile::parse(profile.as_bytes()).unwrap());
    builder.parse(&format!("debugify,{passes}")).unwrap().run(&mut module, &RunOptions::default()).unwrap();
    module.verify().unwrap();
    module
}

const PROFILE: &str =
    "main:930:1\n 2: 100\n 3.1: 90 f:80 g:10\n 4: h:740\n  1: 700\n  2.3: k:40\n   0: 40\nf:80:80\n 1: 80\n";

#[test]
fn a_profile_may_be_typed_loosely() {
    let typed = format!(
        "\u{feff}# by hand\r\n\r\n{}",
        PROFILE.replace('\n', "  \r\n\r\n   # note\r\n").replace(": 9", ":   9")
    );
    assert_eq!(SampleProfile::parse(typed.as_bytes()).unwrap().to_string(), PROFILE);
    let twice =
        SampleProfile::parse(b"a::b(int):5:1\n 1: 5 operator new:2\n !Flat\na::b(int):5:1\n 1: 5").unwrap();
    assert_eq!(twice.to_string(), "a::b(int):10:2\n 1: 10 operator new:2\n");
}

#[test]
fn a_damaged_profile_is_explained() {
    let deep: String = (1..300).map(|depth| format!("{}1: f:1\n", " ".repeat(depth))).collect();
    for (text, error) in [
        ("main:10", "line 1: expected `function:total:head`, found `main:10`"),
        (" 1: 5", "line 1: an indented line comes before"),
        ("f:1:1\n 1: 5x", "line 2: expected a number of samples, found `5x`"),
        ("f:1:1\n 1: 99999999999999999999", "line 2: expected a number of samples"),
        ("f:1:1\n 70000: 5", "line 2: expected a line offset below 65536"),
        ("f:1:1\n 1.x: 5", "line 2: expected a discriminator"),
        ("f:1:1\n 1: 5 g", "line 2: expected `callee:calls`, found `g`"),
        ("f:1:1\n 1:", "line 2: expected a number of samples or `callee:total`"),
        ("f:1:1\n\n   1: 5", "line 3: the line is indented by 3 spaces"),
        ("f:1:1\n\t1: 5", "line 2: only spaces may indent"),
        ("f:1:1\n !CFGChecksum: 7", "pseudo-probes"),
        ("[main:1 @ f]:1:1", "context-sensitive"),
        (&format!("f:1:1\n{deep}"), "nest deeper than the limit of 200"),
    ] {
        let actual = SampleProfile::parse(text.as_bytes()).unwrap_err().to_string();
        assert!(actual.contains(error), "{actual}");
    }
}

/// A loop around a diamond. Its blocks have their first instructions on the lines 0, 2, 4, 6, 8 and 10.
const LOOP: &str = "define void @f(ptr %p) {
    entry:
      store i8 0, ptr %p
      br label %head
    head:
      %c = load i1, ptr %p
      br i1 %c, label %left, label %right
    left:
      store i8 1, ptr %p
      br label %latch
    right:
      store i8 2, ptr %p
      br label %latch
    latch:
      %d = load i1, ptr %p
      br i1 %d, label %head, label %exit
    exit:
      ret void
    }";

#[test]
fn gaps_and_noise_in_the_samples_are_made_up_for() {
    let inferred =
        |lines: &str| numbers(&with_profile(LOOP, &format!("f:1:0\n{lines}"), "sample-profile"), "f");
    let exact = [vec![11], vec![901, 101], vec![991, 11]];
    assert_eq!(inferred(" 0: 10\n 2: 1000\n 4: 900\n 6: 100\n 8: 1000\n 10: 10"), exact);
    assert_eq!(inferred(" 0: 10\n 2: 1000\n 6: 100"), exact);
    // One block has lost samples, and its neighbours outvote it.
    assert_eq!(inferred(" 0: 10\n 2: 700\n 4: 900\n 6: 100\n 8: 1000\n 10: 10"), exact);
    // Nothing tells the arms apart, so their branch gets no weights.
    assert_eq!(inferred(" 0: 10\n 2: 1000\n 8: 1000"), [vec![11], vec![991, 11]]);
    let most = u64::MAX;
    assert_eq!(inferred(&format!(" 0: 0\n 2: {most}\n 4: {most}\n 6: 0"))[1], [u64::from(u32::MAX), 1]);
}

#[test]
fn thousands_of_noisy_blocks_are_all_balanced() {
    const DIAMONDS: u64 = 3000;
    let mut text = "define void @f(ptr %p) {\n br label %b0\n".to_owned();
    let mut profile = "f:1:1000\n".to_owned();
    for n in 0..DIAMONDS {
        let next = n + 1;
        text += &format!("b{n}:\n %c{n} = load i1, ptr %p\n br i1 %c{n}, label %a{n}, label %b{next}\n");
        text += &format!("a{n}:\n store i8 0, ptr %p\n br label %b{next}\n");
        profile += &format!(" {}: {}\n {}: {}\n", 4 * n + 1, 950 + n * 37 % 100, 4 * n + 3, n * 53 % 900);
    }
    let all = numbers(
        &with_profile(&format!("{text}b{DIAMONDS}:\n ret void\n}}"), &profile, "sample-profile"),
        "f",
    );
    assert_eq!(all.len() as u64, 1 + DIAMONDS);
    assert!(all[1..].iter().all(|weights| weights[0] + weights[1] == all[0][0] + 1));
}

/// `@main` calls `@g` on its lines 0 and 1. `@g` calls `@h` on its line 2, and its cost grows with `stores`.
fn two_calls(stores: usize) -> String {
    let filler = "store volatile i8 0, ptr %p\n".repeat(stores);
    format!(
        "define void @main(ptr %p) {{\n call void @g(ptr %p)\n call void @g(ptr %p)\n ret void\n}}
         define void @g(ptr %p) {{
           %c = load i1, ptr %p
           br i1 %c, label %then, label %end
         then:
           call void @h()
           {filler} br label %end
         end:
           ret void
         }}
         declare void @h()"
    )
}

#[test]
fn an_inlined_call_keeps_its_own_samples_or_gives_them_to_its_callee() {
    let profile = "main:2910:0\n 0: g:1900\n  0: 1000\n  2: 900\n 1: g:1010\n  0: 1000\n  2: 10\n";
    let replayed = with_profile(&two_calls(0), profile, "sample-profile");
    assert_eq!(numbers(&replayed, "main"), [vec![1001], vec![901, 101], vec![900], vec![11, 991], vec![10]]);
    let merged = with_profile(&two_calls(0), profile, "sample-profile<no-inline>");
    assert_eq!(numbers(&merged, "main"), [[1001], [1000], [1000]]);
    assert_eq!(numbers(&merged, "g"), [vec![2001], vec![911, 1091], vec![910]]);
}

#[test]
fn the_inliner_takes_more_where_it_is_hot_and_less_where_it_is_cold() {
    let is_inlined = |stores: usize, profile: &str, passes: &str| {
        let module = with_profile(&two_calls(stores), profile, passes);
        !module.display_global(module.lookup("main").unwrap()).contains("@g(")
    };
    let (hot, cold) = ("main:1000:1000\n 0: 1000\n", "main:0:0\n 0: 0\nother:1000:1\n 0: 1000\n");
    assert_eq!([hot, ""].map(|profile| is_inlined(100, profile, "sample-profile,inline")), [true, false]);
    assert_eq!([cold, ""].map(|profile| is_inlined(20, profile, "sample-profile,inline")), [false, true]);
    assert!(!is_inlined(100, hot, "sample-profile,inline<hot-callsite-threshold=300>"));
    assert!(is_inlined(20, cold, "sample-profile,inline<cold-callsite-threshold=200>"));
    assert!(!is_inlined(20, "other:1000:1\n 0: 1000\n", "sample-profile<accurate>,inline"));
}

#[test]
fn inlining_moves_counts_from_the_callee_to_the_caller() {
    let mut module = parse(
        r#"define void @f() { call void @g(), !prof !0  ret void }
        define void @g() !prof !1 { call void @h(), !prof !2  ret void }
        declare void @h()
        !0 = !{!"branch_weights", i32 30}
        !1 = !{!"function_entry_count", i64 100}
        !2 = !{!"branch_weights", i32 500}"#,
    );
    optimize(&mut module, "inline");
    assert_eq!(numbers(&module, "f"), [[150]]);
    assert_eq!(numbers(&module, "g"), [[70], [350]]);
}
