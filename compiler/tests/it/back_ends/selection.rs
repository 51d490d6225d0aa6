//! The code for each function of `selection.ll` has the instructions that the comments above it name.

use irhound_compiler::codegen::{FileType, Options, Target};

use super::{assert_runs_right, parse_for};

const EXAMPLES: &str = include_str!("../../back_ends/selection.ll");

fn assembly(target: Target, text: &str, change: impl FnOnce(&mut Options)) -> String {
    let mut options = Options::default();
    (options.file_type, options.check_allocation) = (FileType::Assembly, true);
    change(&mut options);
    String::from_utf8(target.compile(&parse_for(target, text), &options).unwrap()).unwrap()
}

/// The lines of one function, each with a space at its end.
fn code_of(assembly: &str, name: &str) -> Vec<String> {
    let lines = assembly.lines().skip_while(|line| line.replace('"', "") != format!("{name}:"));
    lines.skip(1).take_while(|line| !line.contains(".size")).map(|line| format!("{} ", line.trim())).collect()
}

/// An expectation is a list with `;` between its items. Each is in a later line than the one before it, and
/// one that starts with `!` is in none.
#[test]
fn each_example_gets_its_instructions() {
    let mut wrong = Vec::new();
    for (target, prefix) in [(Target::AArch64, "; aarch64: "), (Target::ArmV7, "; armv7: ")] {
        let text = assembly(target, EXAMPLES, |_| {});
        for (head, definition) in EXAMPLES.split("\n\n").filter_map(|example| example.split_once("\ndefine "))
        {
            let name = definition.split(['@', '(']).nth(1).unwrap();
            let code = code_of(&text, name);
            let expected = head.lines().find_map(|line| line.strip_prefix(prefix)).unwrap();
            let mut rest = code.iter();
            let holds = expected.split("; ").all(|item| match item.strip_prefix('!') {
                Some(absent) => !code.iter().any(|line| line.contains(absent)),
                None => rest.any(|line| line.contains(item)),
            });
            wrong.extend(
                (!holds).then(|| {
                    format!("@{name} on {target:?} should have `{expected}`:\n{}\n", code.join("\n"))
                }),
            );
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn each_example_runs_right() {
    assert_runs_right(EXAMPLES);
}

#[test]
fn features_decide_the_instructions() {
    let text = "define i32 @f(i32 %a, i32 %b) {\n %r = sdiv i32 %a, %b\n ret i32 %r\n}
        define <4 x i32> @g(<4 x i32> %a) {\n %r = mul <4 x i32> %a, %a\n ret <4 x i32> %r\n}";
    for (target, cpu, features, present, absent) in [
        (Target::ArmV7, "", "", "__aeabi_idiv", "\tsdiv"),
        (Target::ArmV7, "", "+hwdiv-arm", "\tsdiv", "__aeabi_idiv"),
        (Target::ArmV7, "cortex-a15", "", "\tsdiv", "__aeabi_idiv"),
        (Target::ArmV7, "cortex-a15", "-hwdiv-arm", "__aeabi_idiv", "\tsdiv"),
        (Target::ArmV7, "", "", "vmul.i32", "\tmul "),
        (Target::ArmV7, "", "-neon", "\tmul ", "vmul.i32"),
        (Target::AArch64, "", "", "mul v", "mul w"),
        (Target::AArch64, "", "-neon", "mul w", "mul v"),
    ] {
        let code =
            assembly(target, text, |options| (options.cpu, options.features) = (cpu.into(), features.into()));
        assert!(code.contains(present) && !code.contains(absent), "{cpu} {features}:\n{code}");
    }
}

/// A function too long for a test of one bit to branch over it, and for one pool at its end.
#[test]
fn far_branches_and_literals_reach() {
    let step = |index: usize| {
        let constant = format!("0x{:016X}", (index as f64 + 0.123).to_bits());
        format!(" %x{} = fadd double %x{index}, {constant}\n", index + 1)
    };
    let text = format!(
        "define double @f(double %x0, i32 %n) {{\nentry:\n %skips = icmp slt i32 %n, 0
         br i1 %skips, label %end, label %long, !prof !0\nlong:\n{} br label %end
         end:\n %r = phi double [ %x0, %entry ], [ %x4200, %long ]\n ret double %r\n}}
         !0 = !{{!\"branch_weights\", i32 1, i32 9}}",
        (0..4200).map(step).collect::<String>()
    );
    let jumps = |target| {
        code_of(&assembly(target, &text, |_| {}), "f").iter().filter(|line| line.starts_with("b ")).count()
    };
    assert!(jumps(Target::AArch64) >= 1, "the branch takes its long form");
    assert!(jumps(Target::ArmV7) >= 4200 * 8 / 1020, "the code jumps over each island");
    assert_runs_right(&text);
}
