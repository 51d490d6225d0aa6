//! What back ends leave to run-time helpers.

use irhound_oracle::Emulator;

use super::source::Source;

const MACHINES: [&str; 7] = [
    "x86_64-linux-gnu",
    "aarch64-linux-gnu -mattr=+outline-atomics",
    "riscv64-linux-gnu -mattr=+d",
    "riscv64-linux-gnu",
    "armv7a-unknown-linux-gnueabi -mattr=+soft-float",
    "thumbv6m-unknown-none-eabi",
    "thumbv7em-unknown-none-eabihf -mcpu=cortex-m4",
];

/// Goes through the arithmetic, the comparisons and the conversions of a float type.
fn arithmetic(float: &str) -> String {
    format!(
        "define i64 @f(i64 %a, i32 %b) {{
           %x = sitofp i64 %a to {float}
           %y = uitofp i32 %b to {float}
           %quotient = fdiv {float} %x, %y
           %product = fmul {float} %quotient, %quotient
           %sum = fadd {float} %product, %x
           %difference = fsub {float} %sum, %y
           %rest = frem {float} %difference, %y
           %is_less = fcmp ult {float} %rest, %quotient
           %is_same = fcmp oeq {float} %x, %y
           %is_either = xor i1 %is_less, %is_same
           %chosen = select i1 %is_either, {float} %sum, {float} %difference
           %r = fptosi {float} %chosen to i64
           ret i64 %r
         }}"
    )
}

fn expect_right_on_all_machines(source: &Source) {
    let mut emulator = Emulator::new();
    for flags in MACHINES {
        source.expect_llc_to_be_right(&mut emulator, flags);
    }
}

#[test]
fn floats_of_every_format_work_in_software() {
    let mut emulator = Emulator::new();
    for flags in MACHINES {
        let wide: &[_] = match &flags[..3] {
            "x86" => &["fp128", "x86_fp80"],
            "aar" | "ris" => &["fp128"],
            _ => &[],
        };
        for float in ["half", "bfloat", "float", "double"].iter().chain(wide) {
            Source { text: &arithmetic(float), input: "i64 -701, i32 13" }
                .expect_llc_to_be_right(&mut emulator, flags);
        }
    }
}

#[test]
fn a_long_jump_restores_registers() {
    let source = Source {
        text: "@buffer = internal global [128 x i64] zeroinitializer, align 16
               declare i32 @_setjmp(ptr) returns_twice
               declare void @longjmp(ptr, i32) noreturn
               define i32 @f(i32 %x) {
                 %value = call i32 @_setjmp(ptr @buffer)
                 %is_first = icmp eq i32 %value, 0
                 br i1 %is_first, label %first, label %second
               first:
                 call void @longjmp(ptr @buffer, i32 -3)
                 unreachable
               second:
                 %r = mul i32 %value, %x
                 ret i32 %r
               }",
        input: "i32 4",
    };
    expect_right_on_all_machines(&source);
}

#[test]
fn constructors_run_by_their_priorities() {
    let source = Source {
        text: "@g = global i32 1
               @llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [
                 { i32, ptr, ptr } { i32 65535, ptr @triple, ptr null }, { i32, ptr, ptr } { i32 200, ptr @set, ptr null }]
               define internal void @set() { store i32 5, ptr @g\n ret void }
               define internal void @triple() { %g = load i32, ptr @g\n %t = mul i32 %g, 3\n store i32 %t, ptr @g\n ret void }
               define i32 @f() { %g = load i32, ptr @g\n ret i32 %g }",
        input: "",
    };
    expect_right_on_all_machines(&source);
}

#[test]
fn atomics_work_out_of_line() {
    let source = Source {
        text: "@g = global i32 -7, align 4
               define i32 @f(i32 %x) {
                 %added = atomicrmw add ptr @g, i32 %x seq_cst
                 %masked = atomicrmw and ptr @g, i32 -2 monotonic
                 %larger = atomicrmw max ptr @g, i32 %x acquire
                 %pair = cmpxchg ptr @g, i32 %x, i32 %added seq_cst monotonic
                 %now = load atomic i32, ptr @g acquire, align 4
                 %r = xor i32 %now, %masked
                 ret i32 %r
               }",
        input: "i32 4",
    };
    expect_right_on_all_machines(&source);
}
