//! How the built-in compiler's time grows with the size of its input.

use std::fmt::Write;
use std::fs;
use std::time::Duration;

use anyhow::Result;

use crate::Lab;
use crate::process::Measure;
use crate::table::{Figure, Row};

const TRIPLE: &str = "target triple = \"aarch64-unknown-linux-gnu\"\n";
const SMALL: usize = 2_000;
/// Ten times the size may cost this many times as much.
const MOST_GROWTH: f64 = 15.0;
const REPEATS: usize = 3;

/// Local functions, of which each calls the one before.
fn chain_of_calls(count: usize) -> String {
    let mut text = format!("{TRIPLE}define internal i32 @f0(i32 %x) {{ ret i32 %x }}\n");
    for number in 1..=count {
        let linkage = if number < count { "internal" } else { "" };
        let (factor, previous) = (2 * number + 1, number - 1);
        _ = writeln!(
            text,
            "define {linkage} i32 @f{number}(i32 %x) {{
               %a = mul i32 %x, {factor}
               %b = call i32 @f{previous}(i32 %a)
               %c = xor i32 %b, %x
               ret i32 %c
             }}"
        );
    }
    text
}

/// One block of calls that are all inlined.
fn row_of_calls(count: usize) -> String {
    let mut text = format!(
        "{TRIPLE}declare i32 @g(i32)
         define internal i32 @h(i32 %x) {{ %a = call i32 @g(i32 %x)\n ret i32 %a }}
         define i32 @f(i32 %v0) {{\n"
    );
    for number in 0..count {
        _ = writeln!(text, "%v{} = call i32 @h(i32 %v{number})", number + 1);
    }
    text + &format!("ret i32 %v{count}\n}}\n")
}

/// Conditional updates of one value.
fn blocks(count: usize) -> String {
    let mut text = format!("{TRIPLE}declare void @g(i32)\ndefine i32 @f(i32 %v0) {{\nbr label %b0\n");
    for number in 0..count {
        let next = number + 1;
        _ = writeln!(
            text,
            "b{number}:
               %c{number} = icmp slt i32 %v{number}, {number}
               br i1 %c{number}, label %t{number}, label %j{number}
             t{number}:
               call void @g(i32 %v{number})
               %w{number} = mul i32 %v{number}, 3
               br label %j{number}
             j{number}:
               %v{next} = phi i32 [ %v{number}, %b{number} ], [ %w{number}, %t{number} ]
               br label %b{next}"
        );
    }
    text + &format!("b{count}:\nret i32 %v{count}\n}}\n")
}

/// A chain of blocks, each of which may leave for one exit.
fn early_exits(count: usize) -> String {
    let mut text = format!("{TRIPLE}declare void @g(i32)\ndefine i32 @f(i32 %x) {{\nbr label %b0\n");
    let mut values = String::new();
    for number in 0..count {
        let next = number + 1;
        _ = writeln!(
            text,
            "b{number}:
               call void @g(i32 {number})
               %c{number} = icmp eq i32 %x, {number}
               br i1 %c{number}, label %end, label %b{next}"
        );
        _ = write!(values, ", [ {}, %b{number} ]", 7 * number);
    }
    text + &format!(
        "b{count}:\nbr label %end\nend:\n%r = phi i32 [ -1, %b{count} ]{values}\nret i32 %r\n}}\n"
    )
}

/// A switch that picks a constant.
fn switch_cases(count: usize) -> String {
    let mut cases = String::new();
    let mut bodies = String::new();
    let mut values = String::new();
    for number in 0..count {
        _ = writeln!(cases, "i32 {number}, label %c{number}");
        _ = writeln!(bodies, "c{number}:\nbr label %end");
        _ = write!(values, ", [ {}, %c{number} ]", number * number % 1001);
    }
    format!(
        "{TRIPLE}define i32 @f(i32 %x) {{\nentry:\nswitch i32 %x, label %end [\n{cases}]\n{bodies}\
         end:\n%r = phi i32 [ 0, %entry ]{values}\nret i32 %r\n}}\n"
    )
}

fn least_time(lab: &Lab, tool: &str, module: &str) -> Result<Duration> {
    fs::write(lab.path("growth.ll"), module)?;
    let mut least = Duration::MAX;
    for _ in 0..REPEATS {
        least = least.min(lab.irhound(tool).args(["-O2", "growth.ll", "-o", "output"]).succeed()?.cpu);
    }
    Ok(least)
}

pub fn growth(lab: &Lab) -> Result<Vec<Row>> {
    let shapes = [
        ("a chain of calls", chain_of_calls as fn(usize) -> String),
        ("a row of calls", row_of_calls),
        ("blocks", blocks),
        ("early exits", early_exits),
        ("switch cases", switch_cases),
    ];
    let small = lab.count(SMALL as u32) as usize;
    let mut rows = Vec::new();
    for (shape, write) in shapes {
        for tool in ["opt", "llc"] {
            let before = least_time(lab, tool, &write(small))?;
            let after = least_time(lab, tool, &write(10 * small))?;
            rows.push(Row {
                what: format!("`{tool} -O2` on {shape}"),
                basis: format!("{small}: {before:.2?}; {}: {after:.2?}", 10 * small),
                figure: Figure::Growth { measured: after.div_duration_f64(before), most: MOST_GROWTH },
            });
        }
    }
    Ok(rows)
}
