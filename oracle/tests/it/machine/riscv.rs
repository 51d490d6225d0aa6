//! RISC-V under QEMU.

use irhound_oracle::Emulator;

use super::source::{ACROSS_A_CALL, Source};

const RISCV: &str = "riscv64-linux-gnu";

#[test]
fn faults_are_told_apart() {
    let source = Source { text: "define signext i32 @f(i32 %x) { ret i32 %x }", input: "i32 -5" };
    source.expect_of_assembly(
        RISCV,
        &[
            ("sext.w a0, a0; ret", "ok"),
            ("ret", "abi"),
            ("li a0, 5; ret", "value"),
            ("sext.w a0, a0; li s11, 0; ret", "abi"),
            ("sext.w a0, a0; fmv.d.x fs0, a0; ret", "abi"),
            ("sext.w a0, a0; fsrmi 1; ret", "abi"),
            ("sext.w a1, sp; ld a0, 0(a1); ret", "ub"),
            ("unimp", "value"),
            (".word 0x0000000b", "undecided"),
            ("j f", "hang"),
        ],
    );
}

#[test]
fn a_float_is_a_nan_outside_its_box() {
    let source = Source { text: "define float @f(float %x) { ret float %x }", input: "float 1.5" };
    source.expect_of_assembly(
        RISCV,
        &[("fmv.s ft0, fa0; fmv.s fa0, ft0; ret", "ok"), ("fmv.x.w a0, fa0; fmv.d.x fa0, a0; ret", "value")],
    );
}

#[test]
fn a_callee_clobbers_all_that_the_convention_allows() {
    let around = |before: &str, after: &str| {
        format!(
            "addi sp, sp, -16; sd ra, 8(sp); {before}; call ext; {after}; ld ra, 8(sp); addi sp, sp, 16; ret"
        )
    };
    let configure = "vsetivli zero, 4, e32, m1, ta, ma";
    ACROSS_A_CALL.expect_of_assembly(
        RISCV,
        &[
            (around("sw a0, 0(sp)", "lw a0, 0(sp)"), "ok"),
            (around("mv t6, a0", "mv a0, t6"), "value"),
            (around("fmv.w.x ft11, a0", "fmv.x.w a0, ft11"), "value"),
            (
                around(&format!("{configure}; vmv.s.x v9, a0"), &format!("{configure}; vmv.x.s a0, v9")),
                "value",
            ),
            (around("sw a0, -4(sp)", "lw a0, -4(sp)"), "value"),
        ],
    );
}

#[test]
fn floats_travel_as_each_convention_says() {
    let source = Source {
        text: "@g = external global double
               declare float @ext(float, double, double, double, double, double, double, double, double, float, ...)
               define double @f(float %x, double %y) {
                 %r = call float (float, double, double, double, double, double, double, double, double, float, ...) @ext(
                   float %x, double %y, double 2.0, double 3.0, double 4.0, double 5.0, double 6.0, double 7.0, double 8.0,
                   float 9.0, double %y, i64 7)
                 %wide = fpext float %r to double
                 %old = load double, ptr @g
                 store double %wide, ptr @g
                 %sum = fadd double %y, 0.1
                 ret double %sum
               }",
        input: "float 1.5, double -2.25",
    };
    let mut emulator = Emulator::new();
    for flags in [
        "-mattr=+d,+c,+relax -target-abi=lp64d -relocation-model=pic",
        "-mattr=+d -target-abi=lp64d -code-model=medium",
        "-mattr=+d -target-abi=lp64d -code-model=large",
        "-mattr=+f -target-abi=lp64f",
        "-mattr=+d -target-abi=lp64",
        "-O0",
    ] {
        source.expect_llc_to_be_right(&mut emulator, &format!("{RISCV} {flags}"));
    }
}
