//! Machine code from llc, and faulty code from the assembler.

mod confinement;
mod helpers;
mod platform;
mod riscv;
mod source;
mod unwinding;
mod vectors;
mod x86_64;

use irhound_ir::Module;
use irhound_oracle::{Emulator, Executable, Input, LoadError, Options, Program, Refinement, add_wrapper};

use crate::{module, pipe};

const AARCH64_LAYOUT: &str = "target datalayout = \"e-m:e-i64:64-i128:128-n32:64-S128\"\n";
const ARM_LAYOUT: &str = "target datalayout = \"e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64\"\n";
const TARGETS: [(&str, &str); 5] = [
    ("aarch64-linux-gnu", AARCH64_LAYOUT),
    ("armv7a-linux-gnueabihf", ARM_LAYOUT),
    ("thumbv7a-linux-gnueabihf", ARM_LAYOUT),
    ("x86_64-linux-gnu", "target datalayout = \"e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128\"\n"),
    ("riscv64-linux-gnu", AARCH64_LAYOUT),
];

fn judge(emulator: &mut Emulator, module: &Module, object: &[u8], input: &str) -> Refinement {
    let source = Program::new(module, Options::default())
        .behaviour("f", &Input::parse(module, input).unwrap())
        .unwrap();
    emulator.refines(&Executable::load(object, module).unwrap(), "f", &source)
}

#[test]
fn code_from_llc_refines_its_source() {
    let cases = [
        (
            "@g = global i64 5
             declare signext i8 @event(ptr, double)
             define i64 @f(i8 signext %a, float %b, i64 %c, double %d, ptr %p, i64 %e) {
               %reply = call signext i8 @event(ptr %p, double %d)
               %narrow = add i8 %reply, %a
               %old = load i64, ptr @g
               %quotient = sdiv i64 %c, %e
               store i64 %quotient, ptr %p
               %x = fptosi float %b to i64
               %y = sext i8 %narrow to i64
               %sum = add i64 %x, %y
               %r = mul i64 %sum, %old
               ret i64 %r
             }",
            "i8 -3, float 9.5, i64 -90000000000, double 2.0, ptr @g, i64 7",
        ),
        (
            "define {i13, half, i128} @f(<2 x i13> %v, half %h, i128 %w) {
               %lane = extractelement <2 x i13> %v, i32 1
               %square = fmul half %h, %h
               %third = udiv i128 %w, 3
               %a = insertvalue {i13, half, i128} poison, i13 %lane, 0
               %b = insertvalue {i13, half, i128} %a, half %square, 1
               %c = insertvalue {i13, half, i128} %b, i128 %third, 2
               ret {i13, half, i128} %c
             }",
            "<2 x i13> <i13 1, i13 -9>, half 1.5, i128 -1",
        ),
    ];
    let mut emulator = Emulator::new();
    for (triple, layout) in TARGETS {
        for (text, input) in cases {
            let mut module = module([layout, text].concat());
            let entry = module.lookup("f").unwrap();
            add_wrapper(&mut module, entry);
            let object = pipe(
                &format!("llc-22 -mtriple={triple} -relocation-model=pic -filetype=obj"),
                &module.to_string(),
            );
            assert_eq!(
                judge(&mut emulator, &module, &object, input),
                Refinement::Refines,
                "{triple}: {input}"
            );
        }
    }
}

#[test]
fn faults_in_machine_code_are_told_apart() {
    let module = module("define i64 @f(i32 %x) { %r = zext i32 %x to i64\n ret i64 %r }");
    let mut emulator = Emulator::new();
    for (code, expected) in [
        ("mov w0, w0; ret", "ok"),
        ("ret", "value"),
        ("mov w0, w0; mov x19, x0; ret", "abi"),
        ("mov w0, w0; sub sp, sp, 16; ret", "abi"),
        ("mov w1, wsp; ldr x0, [x1]; ret", "ub"),
        ("mov w0, w0; str x0, [sp]; ret", "ub"),
        ("b .", "hang"),
    ] {
        let object = pipe("llvm-mc-22 -triple=aarch64 -filetype=obj", &format!(".globl f\nf: {code}\n"));
        let verdict = match judge(&mut emulator, &module, &object, "i32 5") {
            Refinement::Refines => "ok",
            Refinement::Mismatch(mismatch) => mismatch.kind.name(),
            other => panic!("{code}: {other:?}"),
        };
        assert_eq!(verdict, expected, "{code}");
    }
}

#[test]
fn the_convention_before_the_aapcs_is_refused() {
    let module = module([ARM_LAYOUT, "define float @f(float %x) { ret float %x }"].concat());
    let object =
        pipe("llc-22 -mtriple=armv7a-linux-gnu -target-abi=apcs-gnu -filetype=obj", &module.to_string());
    assert!(matches!(Executable::load(&object, &module), Err(LoadError::Unsupported(_))));
}

#[test]
fn each_stub_is_its_source_assembled() {
    use object::{Object, ObjectSection};

    for (folder, triple) in [("aarch64", "aarch64"), ("riscv", "riscv64"), ("x86_64", "x86_64")] {
        let folder = format!("{}/src/machine/isa/{folder}", env!("CARGO_MANIFEST_DIR"));
        let source = std::fs::read_to_string(format!("{folder}/stub.s")).unwrap();
        let object = pipe(&format!("llvm-mc-22 -triple={triple} -filetype=obj"), &source);
        let file = object::File::parse(&*object).unwrap();
        let text = file.section_by_name(".text").unwrap();
        assert_eq!(text.relocations().count(), 0, "nothing links a stub");
        let path = format!("{folder}/stub.bin");
        if std::env::var_os("IRHOUND_BLESS").is_some() {
            std::fs::write(&path, text.data().unwrap()).unwrap();
        }
        assert!(
            std::fs::read(&path).unwrap() == text.data().unwrap(),
            "set IRHOUND_BLESS to make {path} anew"
        );
    }
}

#[test]
fn garbage_is_no_object() {
    assert!(matches!(Executable::load(b"not an object at all", &Module::new()), Err(LoadError::Invalid(_))));
}
