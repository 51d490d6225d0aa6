//! The runner allows what a real platform does, and no more.

use irhound_oracle::{Emulator, Executable, LoadError};

use super::source::{ACROSS_A_CALL, Source};
use super::{AARCH64_LAYOUT, TARGETS};
use crate::{module, pipe};

const AARCH64: &str = "aarch64-linux-gnu";
const ARM: &str = "armv7a-linux-gnueabihf";
const THUMB: &str = "thumbv7a-linux-gnueabihf";

#[test]
fn a_callee_clobbers_all_that_aapcs64_allows() {
    let around = |before: &str, after: &str| {
        format!(
            "sub sp, sp, 32; str d8, [sp]; str x30, [sp, 8]; {before}; bl ext
             {after}; ldr d8, [sp]; ldr x30, [sp, 8]; add sp, sp, 32; ret"
        )
    };
    ACROSS_A_CALL.expect_of_assembly(
        AARCH64,
        &[
            (around("str w0, [sp, 16]", "ldr w0, [sp, 16]"), "ok"),
            (around("mov v8.s[1], w0", "mov w0, v8.s[1]"), "ok"),
            (around("mov v8.s[2], w0", "mov w0, v8.s[2]"), "value"),
            (around("mov v0.s[3], w0", "mov w0, v0.s[3]"), "value"),
            (around("mov v31.s[2], w0", "mov w0, v31.s[2]"), "value"),
            (around("mov w18, w0", "mov w0, w18"), "value"),
            (around("stur w0, [sp, -4]", "ldur w0, [sp, -4]"), "value"),
            (around("sub x1, sp, 4000; str w0, [x1]", "sub x1, sp, 4000; ldr w0, [x1]"), "value"),
            (around("cmp w0, 1", "cset w0, eq"), "value"),
        ],
    );
}

#[test]
fn no_condition_survives_a_call_on_every_input() {
    let mut emulator = Emulator::new();
    let text = "declare void @ext()\n define i32 @f(i32 %x) { call void @ext()\n ret i32 1 }";
    for condition in ["ne", "cs", "pl", "vc", "hi", "ge", "gt"] {
        let assembly = format!(
            ".globl f\nf: str x30, [sp, -16]!; cmp w0, 0; bl ext; cset w0, {condition}; ldr x30, [sp], 16; ret\n"
        );
        let object = pipe("llvm-mc-22 -triple=aarch64 -filetype=obj", &assembly);
        let fails_on = |x| {
            Source { text, input: &format!("i32 {x}") }.verdict(&mut emulator, AARCH64, &object) == "value"
        };
        assert!((1..16).any(fails_on), "{condition}");
    }
}

#[test]
fn a_callee_clobbers_all_that_the_aapcs_allows() {
    let around =
        |before: &str, after: &str| format!("push {{r4, lr}}; {before}; bl ext; {after}; pop {{r4, pc}}");
    let if_equal = "mov r0, #0; it eq; moveq r0, #1";
    for triple in [ARM, THUMB] {
        ACROSS_A_CALL.expect_of_assembly(
            triple,
            &[
                (around("mov r4, r0", "mov r0, r4"), "ok"),
                (around("vmov.32 d31[1], r0", "vmov.32 r0, d31[1]"), "value"),
                (around("str r0, [sp, #-4]", "ldr r0, [sp, #-4]"), "value"),
                (around("cmp r0, #1", if_equal), "value"),
                (around("vcmp.f32 s16, s16", &format!("vmrs APSR_nzcv, fpscr; {if_equal}")), "value"),
            ],
        );
    }
}

#[test]
fn a_callee_owns_its_stack_arguments() {
    let source = Source {
        text: "declare void @ext(i64, i64, i32)
               define i32 @f(i32 %x) { call void @ext(i64 0, i64 0, i32 %x)\n ret i32 %x }",
        input: "i32 1",
    };
    let reloading = |offset: u32| {
        format!(
            "push {{r0, lr}}; sub sp, #8; str r0, [sp]; mov r0, #0; mov r1, #0; mov r2, #0; mov r3, #0
             bl ext; ldr r0, [sp, #{offset}]; add sp, #8; pop {{r1, pc}}"
        )
    };
    source.expect_of_assembly(ARM, &[(reloading(8), "ok"), (reloading(0), "value")]);
}

#[test]
fn helpers_keep_to_their_own_conventions() {
    let source = Source { text: "define i32 @f(i32 %x) { ret i32 %x }", input: "i32 1" };
    let around = |code: &str| format!("push {{r4, lr}}; sub sp, #16; {code}; add sp, #16; pop {{r4, pc}}");
    let clearing = |offset: u32| {
        around(&format!("vmov s0, r0; add r0, sp, #{offset}; mov r1, #8; bl __aeabi_memclr8; vmov r0, s0"))
    };
    source.expect_of_assembly(
        ARM,
        &[
            (clearing(0), "ok"),
            (clearing(4), "abi"),
            (around("vmov s0, r0; mov r1, #1; bl __aeabi_idiv; vmov r0, s0"), "value"),
            (around("mov r1, r0; bl __aeabi_read_tp; mov r0, r1"), "ok"),
            (around("mov ip, r0; bl __aeabi_read_tp; mov r0, ip"), "value"),
        ],
    );
}

#[test]
fn narrow_arguments_are_extended() {
    let passing = |parameter: &str, argument: &str| {
        format!(
            "declare void @ext({parameter})\n define void @f() {{ call void @ext({argument})\n ret void }}"
        )
    };
    for (triple, parameter, argument, register, expected) in [
        (ARM, "i8 signext", "i8 signext -1", -1, "ok"),
        (ARM, "i8 signext", "i8 signext -1", 0xff, "abi"),
        (ARM, "i16 zeroext", "i16 zeroext -1", -1, "abi"),
        (ARM, "i8", "i8 -1", 0x1ff, "ok"),
        (ARM, "i8 signext", "i8 -1", 0xff, "ok"),
        (ARM, "i8 signext", "i8 signext poison", 0xff, "ok"),
        (ARM, "i1", "i1 true", 3, "ok"),
        (AARCH64, "i8 signext", "i8 signext -1", -1, "ok"),
        (AARCH64, "i8 zeroext", "i8 zeroext -1", -1, "abi"),
        (AARCH64, "i1", "i1 true", 0x101, "ok"),
        (AARCH64, "i1", "i1 true", 3, "abi"),
    ] {
        let name = if triple == ARM { "r0" } else { "w0" };
        let source = Source { text: &passing(parameter, argument), input: "" };
        source.expect_of_assembly(triple, &[(format!("ldr {name}, ={register}; b ext"), expected)]);
    }
}

#[test]
fn wide_accesses_fault_on_a_misaligned_address() {
    let source = Source {
        text: "@bytes = external global [128 x i8], align 32
               define void @f(ptr %p) { ret void }",
        input: "ptr @bytes",
    };
    // An instruction, an offset at which it works, and one at which it doesn't.
    let accesses = [
        ("ldrd r2, r3, [r0]", 4, 2),
        ("ldm r0!, {r2, r3}", 4, 1),
        ("ldmdb r0, {r2, ip}", 12, 10),
        ("vldr d0, [r0]", 4, 2),
        ("vldmia r0, {s0-s2}", 4, 3),
        ("vld1.8 {d0, d1}, [r0:128]", 16, 8),
        ("vld1.16 {d0[1]}, [r0:16]", 2, 1),
        ("vld2.32 {d0[], d1[]}, [r0:64]", 8, 4),
        ("vld4.32 {d0[0], d1[0], d2[0], d3[0]}, [r0:128]", 16, 8),
    ];
    let at = |offset: u32, code: &str| format!("ldr r1, =bytes; add r0, #{offset}; {code}; bx lr");
    let mut rows = vec![
        (at(1, "ldr r2, [r0]; ldrh r2, [r0]; vld1.32 {d0, d1}, [r0]; vmov r2, r3, d0"), "ok"),
        (at(1, "cmp r0, r0; it ne; ldrdne r2, r3, [r0]"), "ok"),
        (at(1, "cmp r0, r0; it eq; ldrdeq r2, r3, [r0]"), "ub"),
        (at(1, "ldr r2, [r0]; ldr r3, [r0, #4]; strd r2, r3, [r0]"), "ub"),
    ];
    for (access, good, bad) in accesses {
        rows.extend([(at(good, access), "ok"), (at(bad, access), "ub")]);
    }
    source.expect_of_assembly(THUMB, &rows);
    rows.extend([
        (at(1, "ldrd r2, r3, [r0, #3]"), "ok"),
        (at(0, "ldrd r2, r3, [r0], #3"), "ok"),
        (at(0, "mov r1, #2; ldrd r2, r3, [r0, r1]"), "ub"),
    ]);
    source.expect_of_assembly(ARM, &rows);
    source.expect_of_assembly(
        AARCH64,
        &[
            ("adrp x1, bytes; add x0, x0, 1; ldp q0, q1, [x0]; sub sp, sp, 8; add sp, sp, 8; ret", "ok"),
            ("adrp x1, bytes; sub sp, sp, 8; str x0, [sp]; add sp, sp, 8; ret", "ub"),
            ("adrp x1, bytes; str x0, [sp, -8]!; ldr x0, [sp], 8; ret", "ub"),
        ],
    );
}

#[test]
fn an_external_variable_has_its_alignment_and_no_more() {
    for (variable, align) in [("i8", 1), ("i32", 4), ("<16 x i32>", 64), ("i64, align 2", 2)] {
        let text = format!("@g = external global {variable}\n define i64 @f() {{ ret i64 {align} }}");
        let code = format!("adrp x0, g; add x0, x0, :lo12:g; and x0, x0, {}; ret", 2 * align - 1);
        Source { text: &text, input: "" }.expect_of_assembly(AARCH64, &[(code, "ok")]);
    }
}

#[test]
fn thread_local_variables_work_in_every_model() {
    for model in ["", "(localdynamic)", "(initialexec)", "(localexec)"] {
        let text = format!(
            "@own = thread_local{model} global i32 5
             @zeroed = internal thread_local{model} global i32 0
             @other = external thread_local{model} global i32
             define i32 @f(i32 %x) {{
               %own = call ptr @llvm.threadlocal.address(ptr @own)
               %zeroed = call ptr @llvm.threadlocal.address(ptr @zeroed)
               %other = call ptr @llvm.threadlocal.address(ptr @other)
               %a = load i32, ptr %own
               %b = load i32, ptr %zeroed
               %c = load i32, ptr %other
               store i32 %x, ptr %own
               store i32 %a, ptr %other
               %sum = add i32 %b, %c
               ret i32 %sum
             }}"
        );
        for (triple, _) in TARGETS {
            let flags = format!("{triple} -relocation-model=pic");
            assert_eq!(
                Source { text: &text, input: "i32 9" }.verdict_of_llc(&flags),
                "ok",
                "{flags} {model}"
            );
        }
    }
}

fn guarded(attributes: &str) -> String {
    format!(
        "declare void @ext(ptr)
         define i8 @f(i8 %x) {attributes} {{ %a = alloca [16 x i8]\n call void @ext(ptr %a)\n ret i8 %x }}"
    )
}

#[test]
fn canaries_and_shadow_call_stacks_work() {
    let with_guard = |flags: &[(&str, &str)]| {
        let nodes =
            flags.iter().map(|(key, value)| format!("!{{i32 1, !\"stack-protector-guard{key}\", {value}}}"));
        let nodes: String = nodes.enumerate().map(|(number, node)| format!("!{number} = {node}\n")).collect();
        let names: Vec<_> = (0..flags.len()).map(|number| format!("!{number}")).collect();
        format!("{}\n!llvm.module.flags = !{{{}}}\n{nodes}", guarded("sspstrong"), names.join(", "))
    };
    let in_register = with_guard(&[("", "!\"sysreg\""), ("-reg", "!\"sp_el0\""), ("-offset", "i32 16")]);
    let in_thread = with_guard(&[("", "!\"tls\""), ("-offset", "i32 1296")]);
    for (flags, text) in [
        ("aarch64-linux-android", guarded("sspstrong")),
        ("aarch64-fuchsia", guarded("sspstrong")),
        ("x86_64-linux-gnu", guarded("sspstrong")),
        ("riscv64-linux-gnu", guarded("sspstrong shadowcallstack")),
        (AARCH64, in_register),
        ("armv7a-linux-gnueabihf -mattr=+read-tp-tpidruro", in_thread.clone()),
        ("armv7a-linux-gnueabihf -mattr=+read-tp-tpidrurw", in_thread),
        (AARCH64, guarded("shadowcallstack \"target-features\"=\"+reserve-x18\"")),
    ] {
        assert_eq!(Source { text: &text, input: "i8 1" }.verdict_of_llc(flags), "ok", "{flags}: {text}");
    }
}

#[test]
fn a_shadow_call_stack_must_balance() {
    let source = Source { text: "define void @f() shadowcallstack { ret void }", input: "" };
    source.expect_of_assembly(AARCH64, &[("str x30, [x18], 8; ret", "abi")]);
}

#[test]
fn a_safe_stack_is_refused() {
    let module = module([AARCH64_LAYOUT, &guarded("safestack")].concat());
    let object = pipe("llc-22 -mtriple=aarch64-linux-android -filetype=obj", &module.to_string());
    assert!(matches!(Executable::load(&object, &module), Err(LoadError::Unsupported(_))));
}

#[test]
fn code_without_a_floating_point_unit_is_undecided() {
    let source = Source {
        text: "define float @f(float %x, float %y) { %r = fneg float %y\n ret float %r }",
        input: "float 1.0, float 2.0",
    };
    for flags in [
        "aarch64-linux-gnu -mattr=-fp-armv8",
        "armv7a-linux-gnueabihf -mattr=+soft-float",
        "x86_64-linux-gnu -mattr=+soft-float",
    ] {
        assert_eq!(source.verdict_of_llc(flags), "undecided", "{flags}");
    }
    let right_in_core_registers = "eor w0, w1, 0x80000000; fneg s0, s0; ret";
    source.expect_of_assembly(AARCH64, &[("ret", "value"), (right_in_core_registers, "value")]);
    source.expect_of_assembly(ARM, &[("eor r0, r1, #0x80000000; vneg.f32 s0, s0; bx lr", "value")]);
}

#[test]
fn a_subnormal_excuses_only_its_flushing() {
    let source = Source {
        text: "define float @f(float %x) {
                 %v = insertelement <2 x float> zeroinitializer, float %x, i32 0
                 %sum = fadd <2 x float> %v, %v
                 %r = extractelement <2 x float> %sum, i32 0
                 ret float %r
               }",
        input: "float 0x36A0000000000000",
    };
    source.expect_of_assembly(
        ARM,
        &[
            ("vadd.f32 s0, s0, s0; bx lr", "ok"),
            ("vadd.f32 d0, d0, d0; bx lr", "gap"),
            ("vmov.f32 s0, #1.0; bx lr", "value"),
        ],
    );
}

#[test]
fn code_may_take_any_choice_of_a_frozen_value_and_no_other() {
    let returning = |value: u32| format!("mov w0, {value}; ret");
    let branching = Source {
        text: "define i8 @f() {
                 %c = freeze i1 poison
                 br i1 %c, label %a, label %b
               a: ret i8 3
               b: ret i8 5
               }",
        input: "",
    };
    branching
        .expect_of_assembly(AARCH64, &[(returning(3), "ok"), (returning(5), "ok"), (returning(7), "value")]);
    let computing = Source {
        text: "define i8 @f() { %c = freeze i1 poison\n %r = sext i1 %c to i8\n ret i8 %r }",
        input: "",
    };
    computing.expect_of_assembly(
        AARCH64,
        &[(returning(0), "ok"), (returning(255), "ok"), (returning(1), "value")],
    );
}

#[test]
fn a_call_that_does_not_return_ends_the_run() {
    let source = Source {
        text: "declare void @stop(i32) noreturn
               define void @f() { call void @stop(i32 1)\n unreachable }",
        input: "",
    };
    source.expect_of_assembly(AARCH64, &[("mov w0, 1; b stop", "ok"), ("mov w0, 2; b stop", "value")]);
}
