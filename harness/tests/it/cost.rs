//! What is large in a file but doesn't matter costs little.

use crate::{Desk, XOR_BUG};

/// Each process is killed past this much CPU time, which leaves room for a build without optimization.
const QUICKLY: &str = "ulimit -t 6;";

fn function(name: &str) -> String {
    format!(
        "define i32 @{name}(i32 %x, i32 %y) {{\n%a = add i32 %x, 9\n%b = xor i32 %a, %y\nret i32 %b\n}}\n"
    )
}

#[test]
fn a_large_global_is_checked_quickly() {
    let case = "@g = global [1048576 x i32] zeroinitializer
        define i32 @f(i32 %x) {\n%a = load i32, ptr @g\n%b = xor i32 %a, %x\nstore i32 %b, ptr @g\nret i32 %b\n}";
    let desk = Desk::new().with("case.ll", case);
    desk.run(&format!("{QUICKLY} /usr/bin/time -f %M -o peak irhound check case.ll")).exits(0);
    let kilobytes: u64 = desk.read("peak").trim().parse().unwrap();
    assert!(kilobytes < 200_000, "{kilobytes} kB");
}

#[test]
fn many_functions_share_the_effort_and_each_is_checked() {
    let case: String = (0..100).map(|number| function(&format!("f{number}"))).collect();
    let desk = Desk::new().with("case.ll", &case).with_opt("sed '/@f99(/,$s/ = xor / = or /'");
    let checked = desk.run(&format!("{QUICKLY} irhound check case.ll --json")).exits(0).json();
    assert_eq!(checked["functions"].as_array().unwrap().len(), 100);
    let wrong = desk.run(&format!("{QUICKLY} irhound check case.ll --opt ./my-opt --passes dce --json"));
    assert_eq!(wrong.exits(1).json()["entry"], "f99");
}

#[test]
fn many_globals_are_reduced_in_little_memory() {
    let globals: String = (0..1000).map(|number| format!("@g{number} = global i32 {number}\n")).collect();
    let desk = Desk::new().with("case.ll", &(globals + &function("f"))).with_opt(XOR_BUG);
    let reduce = "irhound reduce case.ll --opt ./my-opt --passes dce -o small.ll";
    desk.run(&format!("{QUICKLY} /usr/bin/time -f %M -o peak {reduce}")).exits(0);
    assert!(!desk.read("small.ll").contains("global"));
    let kilobytes: u64 = desk.read("peak").trim().parse().unwrap();
    assert!(kilobytes < 200_000, "{kilobytes} kB");
}
