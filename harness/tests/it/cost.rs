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

#[test]
fn many_globals_that_are_all_used_are_checked_and_reduced_quickly() {
    let mut globals = String::new();
    let mut code = String::new();
    for number in 0..1000 {
        globals += &format!("@g{number} = global i32 {number}\n");
        code += &format!("%l{number} = load i32, ptr @g{number}\n");
        code += &format!("%v{} = add i32 %v{number}, %l{number}\n", number + 1);
    }
    let case = format!("{globals}define i32 @f(i32 %v0) {{\n{code}%y = xor i32 %v1000, 3\nret i32 %y\n}}");
    let desk = Desk::new().with("case.ll", &case).with_opt(XOR_BUG);
    for command in ["check case.ll", "reduce case.ll --opt ./my-opt --passes dce -o small.ll"] {
        desk.run(&format!("{QUICKLY} /usr/bin/time -f %M -o peak irhound {command}")).exits(0);
        let kilobytes: u64 = desk.read("peak").trim().parse().unwrap();
        assert!(kilobytes < 200_000, "{command}: {kilobytes} kB");
    }
    assert!(!desk.read("small.ll").contains("global"));
}
