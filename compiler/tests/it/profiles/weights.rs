//! What passes make of the weights of branches. Each expectation is worked out from the probabilities.

use super::numbers;
use crate::{optimize, parse};

/// `blocks` are the body of `@f`. In them `!N` stands for the Nth of `weights`.
fn after(passes: &str, blocks: &str, weights: &[&[u64]]) -> Vec<Vec<u64>> {
    let mut text =
        format!("declare void @g(i32)\ndefine i32 @f(i32 %x, i1 %a, i1 %b, ptr %p) {{\n{blocks}\n}}\n");
    for (number, list) in weights.iter().enumerate() {
        let members: String = list.iter().map(|weight| format!(", i32 {weight}")).collect();
        text += &format!("!{number} = !{{!\"branch_weights\"{members}}}\n");
    }
    let mut module = parse(&text.replace(", !", ", !prof !"));
    optimize(&mut module, passes);
    numbers(&module, "f")
}

/// Blocks that nothing can merge.
const ENDS: &str = "one: call void @g(i32 1) ret i32 1  two: call void @g(i32 2) ret i32 2  other: call void @g(i32 3) ret i32 3";

#[test]
fn an_inverted_branch_swaps_its_weights() {
    let blocks = format!("%n = xor i1 %a, true  br i1 %n, label %one, label %two, !0 {ENDS}");
    assert_eq!(after("instcombine", &blocks, &[&[9, 1]]), [[1, 9]]);
}

#[test]
fn merged_conditions_multiply_their_probabilities() {
    let blocks =
        format!("br i1 %a, label %next, label %two, !0  next: br i1 %b, label %one, label %two, !1 {ENDS}");
    assert_eq!(after("simplifycfg", &blocks, &[&[3, 1], &[1, 4]]), [[3, 17]]);
}

#[test]
fn a_select_has_the_weights_of_its_branch() {
    let blocks = "top: br i1 %a, label %arm, label %end, !0  arm: br label %end
        end: %r = phi i32 [5, %arm], [%x, %top]  ret i32 %r";
    assert_eq!(after("simplifycfg", blocks, &[&[7, 2]]), [[7, 2]]);
}

#[test]
fn switches_keep_the_weight_of_each_target() {
    let switch = |cases: &str, weights| {
        after("simplifycfg", &format!("switch i32 %x, label %other [{cases}], !0 {ENDS}"), &[weights])
    };
    assert_eq!(
        switch("i32 1, label %one  i32 5, label %other  i32 9, label %two", &[1, 2, 4, 8]),
        [[5, 2, 8]]
    );
    assert_eq!(switch("i32 1, label %one", &[1, 2]), [[2, 1]]);
    assert_eq!(switch("i32 1, label %one  i32 2, label %one", &[1, 2, 4]), [[6, 1]]);
    let chain = format!(
        "%y = freeze i32 %x  %c = icmp eq i32 %y, 1  br i1 %c, label %one, label %next, !0
         next: %d = icmp ne i32 %y, 7  br i1 %d, label %other, label %two, !1 {ENDS}"
    );
    assert_eq!(after("simplifycfg", &chain, &[&[1, 3], &[4, 1]]), [[12, 5, 3]]);
}

#[test]
fn a_threaded_edge_takes_its_weight_along() {
    let blocks = format!(
        "br i1 %a, label %left, label %right, !0  left: br label %join  right: br label %join
         join: %c = phi i1 [true, %left], [%b, %right]  br i1 %c, label %one, label %two, !1 {ENDS}"
    );
    assert_eq!(after("jump-threading", &blocks, &[&[60, 40], &[70, 30]]), [[60, 40], [10, 30]]);
}

fn counted_loop(inside: &str, bound: &str) -> String {
    format!(
        "top: br label %loop
         loop: %i = phi i32 [0, %top], [%next, %latch]  {inside}
         latch: %next = add nuw nsw i32 %i, 1  %c = icmp ult i32 %next, {bound}  br i1 %c, label %loop, label %end, !0
         end: ret i32 0"
    )
}

#[test]
fn an_unswitched_branch_weighs_the_guard() {
    let blocks = counted_loop(
        "br i1 %a, label %call, label %latch, !1  call: call void @g(i32 %i) br label %latch",
        "%x",
    );
    assert_eq!(
        after("simple-loop-unswitch<nontrivial>", &blocks, &[&[99, 1], &[80, 0]]),
        [[80, 1], [99, 1], [99, 1]]
    );
}

#[test]
fn an_unrolled_or_vectorized_loop_has_fewer_rounds() {
    let calls = |bound| counted_loop("call void @g(i32 %i), !1  br label %latch", bound);
    let unroll = |bound| after("loop-unroll<count=4;threshold=0>", &calls(bound), &[&[9990, 10], &[10_000]]);
    let quarters = vec![vec![2500]; 4];
    assert_eq!(unroll("1000"), [quarters.clone(), vec![vec![2490, 10]]].concat());
    assert_eq!(unroll("%x"), [quarters, vec![vec![10, 2490], vec![20], vec![10, 10]]].concat());

    let store = "%at = getelementptr inbounds i32, ptr %p, i32 %i  store i32 %i, ptr %at  br label %latch";
    let vectorized = after("simplifycfg,loop-vectorize<width=8>", &counted_loop(store, "%x"), &[&[9990, 10]]);
    assert_eq!(vectorized, [[10, 1240], [30, 10]]);
}
