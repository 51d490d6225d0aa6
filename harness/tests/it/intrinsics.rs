//! The table of intrinsics, held to real instructions.

use irhound::oracle::Definitions;

use crate::Desk;

/// A function for each intrinsic of a family, and for several values of its immediate.
fn callers(prefix: &str) -> String {
    let mut text = String::new();
    let declarations = Definitions::built_in().declarations().filter(|it| it.contains(prefix));
    for (number, declaration) in declarations.enumerate() {
        let (head, list) =
            declaration.trim_start_matches("declare ").trim_end_matches(')').split_once('(').unwrap();
        let (result, name) = head.split_once(" @").unwrap();
        let immediates: &[u8] = match list {
            _ if !list.contains("immarg") || list.contains("ptr") => &[1],
            _ if name.ends_with("insertps") || name.ends_with("pclmulqdq") => &[0, 1, 0x10, 0x11, 0x9a, 0xe4],
            _ if name.contains(".x86.") => &[0, 1, 2, 3, 4, 5, 6, 7],
            _ => &[1, 3, 8],
        };
        text += &format!("{declaration}\n");
        for immediate in immediates {
            let (mut parameters, mut arguments) = (Vec::new(), Vec::new());
            for (index, ty) in list.split(", ").enumerate() {
                if let Some(ty) = ty.strip_suffix(" immarg") {
                    arguments.push(format!("{ty} {immediate}"));
                } else {
                    parameters.push(format!("{ty} %a{index}"));
                    arguments.push(format!("{ty} %a{index}"));
                }
            }
            let call = format!("call {result} @{name}({})", arguments.join(", "));
            let code = if result == "void" {
                format!("{call}\n ret void")
            } else {
                format!("%r = {call}\n ret {result} %r")
            };
            let own_name = format!("{}.{number}.{immediate}", name.trim_start_matches("llvm."));
            text += &format!("define {result} @{own_name}({}) {{\n {code}\n}}\n", parameters.join(", "));
        }
    }
    text
}

#[test]
fn each_target_intrinsic_means_what_its_instruction_does() {
    let families = [
        ("@llvm.aarch64.", "-mtriple=aarch64-linux-gnu -mattr=+dotprod"),
        ("@llvm.arm.", "-mtriple=armv7a-linux-gnueabihf -mattr=+neon"),
        ("@llvm.x86.", "-mtriple=x86_64-linux-gnu -mattr=+avx2,+bmi,+bmi2,+pclmul,+crc32"),
    ];
    for (prefix, flags) in families {
        let desk = Desk::new().with("a.ll", &format!("; llc: {flags}\n{}", callers(prefix)));
        let json = desk.run("irhound check a.ll --llc llc-22 --json").json();
        let functions = json["functions"].as_array().unwrap();
        let others: Vec<_> = functions.iter().filter(|function| function["verdict"] != "ok").collect();
        assert!(functions.len() > 30 && others.is_empty(), "{prefix}: {others:#?}\n{}", json["reason"]);
    }
}

#[test]
fn a_users_table_defines_further_intrinsics() {
    let table = "declare <4 x i16> @llvm.mine.twice.v4i16(<4 x i16>)
        define $R @whole($A %a) {
          %r = add $R %a, %a
          ret $R %r
        }";
    let pair = |amount: u8| {
        format!(
            "declare i32 @llvm.mine.twice.i32(i32)
             define i32 @src(i32 %x) {{ %r = call i32 @llvm.mine.twice.i32(i32 %x)\n ret i32 %r }}
             define i32 @tgt(i32 %x) {{ %r = shl i32 %x, {amount}\n ret i32 %r }}"
        )
    };
    let desk = Desk::new().with("mine.ll", table).with("right.ll", &pair(1)).with("wrong.ll", &pair(2));
    desk.run("irhound check right.ll").exits(3);
    desk.run("irhound check right.ll --intrinsics mine.ll").exits(0);
    desk.run("irhound check wrong.ll --intrinsics mine.ll").exits(1);
    desk.with("bad.ll", "\ndeclare i8 @llvm.mine.op(i8)")
        .run("irhound check right.ll --intrinsics bad.ll")
        .complains("line 2");
}

#[test]
fn an_instruction_that_the_emulator_gets_wrong_is_no_finding() {
    let text = "; llc: -mtriple=aarch64-linux-gnu -mattr=+lse
        define i8 @f(ptr %p, i8 %x) { %old = atomicrmw min ptr %p, i8 %x monotonic\n ret i8 %old }";
    let ran = Desk::new().with("a.ll", text).run("irhound check a.ll --llc llc-22").exits(3);
    assert!(ran.stdout.contains("ldsmin"), "{}", ran.stdout);
}

#[test]
fn an_object_that_only_assembly_has_seen_is_no_finding_in_machine_code() {
    let text = r#"; llc: -mtriple=aarch64-linux-gnu
        declare void @g()
        define i8 @f() {
          %p = alloca i8
          store i8 1, ptr %p
          call void asm sideeffect "", "r"(ptr %p)
          call void @g()
          %v = load i8, ptr %p
          ret i8 %v
        }"#;
    Desk::new().with("a.ll", text).run("irhound check a.ll").exits(3);
}
