//! x86-64, on the host and under QEMU alike.

use irhound_oracle::Emulator;

use super::source::{ACROSS_A_CALL, Source};

const X86: &str = "x86_64-linux-gnu";

fn expect(source: &Source, rows: &[(impl AsRef<str>, &str)]) {
    for mut emulator in [Emulator::new(), Emulator::without_native_code()] {
        source.expect_in(&mut emulator, X86, rows);
    }
}

#[test]
fn faults_are_told_apart() {
    let source =
        Source { text: "define i64 @f(i32 %x) { %r = zext i32 %x to i64\n ret i64 %r }", input: "i32 5" };
    expect(
        &source,
        &[
            ("mov eax, edi; ret", "ok"),
            ("mov rax, rdi; ret", "value"),
            ("mov eax, edi; mov rbx, rax; ret", "abi"),
            ("mov eax, edi; ret 8", "abi"),
            ("mov eax, edi; fld1; ret", "abi"),
            ("mov eax, edi; std; ret", "abi"),
            ("mov eax, edi; push 0x7f80; ldmxcsr [rsp]; pop rcx; ret", "abi"),
            ("mov ecx, esp; mov rax, [rcx]; ret", "ub"),
            ("mov eax, edi; mov [rsp + 8], rax; ret", "ub"),
            ("xor ecx, ecx; div ecx; ret", "ub"),
            ("mov byte ptr [rip + f], 0; ret", "ub"),
            ("ud2", "value"),
            ("1: jmp 1b", "hang"),
            ("1: call 1b", "undecided"),
            // AMD's XOP, which nothing has any more.
            ("vprotd xmm0, xmm0, 1; ret", "undecided"),
            // Unicorn takes the destination for the first operand.
            ("vmovd xmm1, edi; vpxor xmm2, xmm2, xmm2; vpaddd xmm0, xmm1, xmm2; vmovd eax, xmm0; ret", "ok"),
        ],
    );
}

#[test]
fn a_callee_clobbers_all_that_the_convention_allows() {
    let around = |before: &str, after: &str| format!("push rbx; {before}; call ext; {after}; pop rbx; ret");
    expect(
        &ACROSS_A_CALL,
        &[
            (around("mov ebx, edi", "mov eax, ebx"), "ok"),
            (around("mov r11d, edi", "mov eax, r11d"), "value"),
            (around("movd xmm15, edi", "movd eax, xmm15"), "value"),
            (
                around(
                    "movd xmm0, edi; vinsertf128 ymm3, ymm3, xmm0, 1",
                    "vextractf128 xmm0, ymm3, 1; movd eax, xmm0",
                ),
                "value",
            ),
            (around("mov [rsp - 64], edi", "mov eax, [rsp - 64]"), "value"),
            (around("cmp edi, 1", "sete al; movzx eax, al"), "value"),
            (around("mov ebx, edi; push rax", "pop rax; mov eax, ebx"), "abi"),
        ],
    );
}

#[test]
fn arguments_are_extended_to_32_bits_and_results_are_not() {
    let passing = Source {
        text: "declare void @ext(i8 signext)\n define void @f() { call void @ext(i8 signext -1)\n ret void }",
        input: "",
    };
    expect(&passing, &[("mov edi, -1; jmp ext", "ok"), ("mov edi, 255; jmp ext", "abi")]);
    let returning = Source { text: "define zeroext i1 @f() { ret i1 true }", input: "" };
    expect(&returning, &[("mov eax, 0x701; ret", "ok"), ("mov eax, 3; ret", "abi")]);
}

#[test]
fn a_variadic_callee_is_told_of_its_floats() {
    let source = Source {
        text: "declare void @ext(...)\n define void @f(double %x) { call void (...) @ext(double %x)\n ret void }",
        input: "double 1.5",
    };
    expect(&source, &[("mov al, 1; jmp ext", "ok"), ("mov al, 0; jmp ext", "abi")]);
}

#[test]
fn every_code_model_and_selector_links() {
    let source = Source {
        text: "@own = global [4 x i32] [i32 1, i32 2, i32 3, i32 4]
               @other = external global i32
               @local = internal thread_local global i32 3
               declare void @ext(double)
               define i32 @f(i32 %x) {
                 call void @ext(double 1.25)
                 switch i32 %x, label %d [i32 0, label %a  i32 1, label %b  i32 2, label %c  i32 3, label %b  i32 4, label %a]
               a: store i32 %x, ptr @other
                  ret i32 1
               b: %t = load volatile i32, ptr @local
                  ret i32 %t
               c: %p = getelementptr i32, ptr @own, i32 %x
                  %v = load i32, ptr %p
                  ret i32 %v
               d: ret i32 9
               }",
        input: "",
    };
    let mut emulator = Emulator::new();
    for model in ["small", "medium", "large"] {
        for (input, flags) in [
            ("i32 2", "-O2"),
            ("i32 3", "-O2 -relocation-model=pic"),
            ("i32 4", "-O0 -relocation-model=pic"),
            ("i32 2", "-O0 -global-isel -global-isel-abort=0"),
        ] {
            Source { input, ..source }
                .expect_llc_to_be_right(&mut emulator, &format!("{X86} -code-model={model} {flags}"));
        }
    }
}

#[test]
fn the_place_of_a_result_is_returned() {
    let source =
        Source { text: "@g = global i8 0\ndefine void @f(ptr sret(i8) %p) { ret void }", input: "ptr @g" };
    let with_g = |code: &str| format!("{code}\n.data\n.globl g\ng: .byte 0");
    source.expect_of_assembly(
        "x86_64-unknown-linux-gnu",
        &[(with_g("mov rax, rdi; ret"), "ok"), (with_g("ret"), "abi")],
    );
}
