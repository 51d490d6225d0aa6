//! The back ends against the interpreter, and against LLVM's tools and QEMU.

mod abi;
mod bit_fields;
mod debug;
mod operations;
mod selection;
mod toolchain;

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;

use irhound_compiler::codegen::{CodeModel, Error, Options, Relocation, Target};
use irhound_compiler::pipeline::OptLevel;
use irhound_ir::{Module, Reader};
use irhound_oracle::{Emulator, Executable, Program, Refinement, add_wrapper};
use irhound_stress::{Indeterminate, InputOptions, Inputs};

/// Options that between them take every path.
fn variants(target: Target) -> [Options; 4] {
    let mut variants = [(); 4].map(|()| Options::default());
    for options in variants.iter_mut() {
        options.check_allocation = true;
    }
    let [_, quick, cramped, far] = &mut variants;
    (quick.opt_level, quick.relocation) = (OptLevel::O0, Relocation::Pic);
    (cramped.features, cramped.stress.few_registers) = ("-neon".into(), true);
    far.stress.short_reach = true;
    if target == Target::AArch64 {
        far.code_model = CodeModel::Large
    } else {
        far.cpu = "cortex-a15".into()
    }
    variants
}

fn parse_for(target: Target, text: &str) -> Module {
    let mut module = Reader::new()
        .default_layout(target.data_layout())
        .read(text)
        .unwrap_or_else(|error| panic!("{error}"));
    module.triple = target.triple().into();
    module
}

/// Runs every visible function on both targets under all variants, and holds it to the interpreter.
fn assert_runs_right(text: &str) {
    let mut emulator = Emulator::new();
    let mut wrong = Vec::new();
    for &target in Target::ALL {
        let source = parse_for(target, text);
        let entries: Vec<_> =
            source.bodies().map(|(id, _)| id).filter(|&id| !source[id].linkage.is_local()).collect();
        let mut wrapped = source.clone();
        for &id in entries.iter() {
            add_wrapper(&mut wrapped, id);
        }
        let objects = variants(target).map(|options| target.compile(&wrapped, &options).unwrap());
        let executables = objects.each_ref().map(|object| Executable::load(object, &wrapped).unwrap());
        let program = Program::new(&source, irhound_oracle::Options::default());
        for id in entries {
            let name = source[id].name();
            let mut judged = 0;
            for input in
                Inputs::new(&source, id, InputOptions::new(1, 16).with_indeterminate(Indeterminate::Never))
            {
                let Ok(behaviour) = program.behaviour(name, &input) else { continue };
                for (variant, executable) in executables.iter().enumerate() {
                    match emulator.refines(executable, name, &behaviour) {
                        Refinement::Refines => judged += 1,
                        Refinement::Undecided(_) => {}
                        Refinement::Mismatch(it) | Refinement::KnownGap(_, it) => {
                            wrong.push((
                                format!("@{name} on {target:?}"),
                                format!("variant {variant}, {input:?}: {it:?}"),
                            ));
                        }
                    }
                }
            }
            wrong
                .extend((judged == 0).then(|| (format!("@{name} on {target:?}"), "never judged".to_owned())));
        }
    }
    wrong.dedup_by(|a, b| a.0 == b.0);
    assert!(
        wrong.is_empty(),
        "{}",
        wrong.iter().map(|(what, how)| format!("{what}: {how}\n")).collect::<String>()
    );
}

/// The output of a tool, which must succeed.
fn tool(folder: &Path, name: impl AsRef<OsStr>, arguments: &str) -> Vec<u8> {
    let mut command = Command::new(name);
    command.current_dir(folder).args(arguments.split_whitespace());
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(
        output.status.success(),
        "{command:?}: {}\n{}",
        output.status,
        String::from_utf8_lossy(&output.stderr)
    );
    output.stdout
}

/// Links files with the C library, and returns what the program prints under QEMU.
fn run_natively(folder: &Path, target: Target, files: &str) -> String {
    tool(
        folder,
        "clang-22",
        &format!("--target={} -static -fuse-ld=lld {files} -lm -o program", target.triple()),
    );
    let emulator = if target == Target::AArch64 { "qemu-aarch64" } else { "qemu-arm" };
    String::from_utf8(tool(folder, emulator, "./program")).unwrap()
}

#[test]
fn frames_calls_and_control_flow_run_right() {
    assert_runs_right(include_str!("../back_ends/frames.ll"));
}

#[test]
fn other_conventions_and_variadic_aggregates_run_right() {
    assert_runs_right(include_str!("../back_ends/conventions.ll"));
}

#[test]
fn expressions_in_initializers_run_right() {
    assert_runs_right(include_str!("../back_ends/initializers.ll"));
}

#[test]
fn the_largest_values_run_right() {
    assert_runs_right(include_str!("../back_ends/large.ll"));
}

#[test]
fn phis_that_join_hundreds_of_values_run_right() {
    let mut text =
        "define i32 @f(i8 %x, i32 %v0) {\nentry:\nswitch i8 %x, label %b0 [i8 7, label %end]\n".to_owned();
    let mut results = "[ -1, %entry ]".to_owned();
    for number in 0..300 {
        let next = number + 1;
        text += &format!(
            "b{number}:
               %odd{number} = trunc i32 %v{number} to i1
               br i1 %odd{number}, label %t{number}, label %j{number}
             t{number}:
               %w{number} = mul i32 %v{number}, 5
               %done{number} = icmp ult i32 %w{number}, 9000000
               br i1 %done{number}, label %end, label %j{number}
             j{number}:
               %u{number} = phi i32 [ %v{number}, %b{number} ], [ %w{number}, %t{number} ]
               %v{next} = add i32 %u{number}, {number}
               br label %b{next}\n"
        );
        results += &format!(", [ %w{number}, %t{number} ]");
    }
    assert_runs_right(
        &(text + &format!("b300:\nret i32 %v300\nend:\n%r = phi i32 {results}\nret i32 %r\n}}")),
    );
}

#[test]
fn work_across_lanes_runs_right() {
    assert_runs_right(include_str!("../back_ends/lanes.ll"));
}

#[test]
fn what_cannot_be_compiled_is_named() {
    let refusal =
        |text: &str| Target::ArmV7.compile(&parse_for(Target::ArmV7, text), &Options::default()).unwrap_err();
    for (text, wanted) in [
        (
            "define void @f(ptr %p) {\n store atomic i32 0, ptr %p seq_cst, align 2\n ret void\n}",
            "an atomic access that is misaligned or wider than 64 bits",
        ),
        (
            "define i9000 @f(i9000 %x) {\n %r = udiv i9000 %x, 3\n ret i9000 %r\n}",
            "a division of more than 8192 bits",
        ),
        ("define fp128 @f(fp128 %x) {\n ret fp128 %x\n}", "the type fp128"),
        ("define void @f() {\n call void asm \"nop\", \"\"()\n ret void\n}", "inline assembly"),
        (
            "define ghccc void @f() {\n ret void\n}",
            "the calling convention ghccc in a function that other modules can call",
        ),
        (
            "@p = global ptr @f\ndefine internal void @f(ptr nest %chain) {\n ret void\n}",
            "a nest parameter in a function that other modules can call",
        ),
        (
            "define void @f(ptr %g) {\n tail call preserve_mostcc void %g()\n ret void\n}",
            "the calling convention preserve_mostcc in a call that may leave the module",
        ),
        (
            "declare void @g(ptr swiftself)\ndefine void @f() {\n call void @g(ptr null)\n ret void\n}",
            "a swiftself parameter in a call that may leave the module",
        ),
        ("define void @f() \"interrupt\"=\"IRQ\" {\n ret void\n}", "the attribute \"interrupt\""),
        ("define void @f([70000 x i8] %x) {\n ret void\n}", "the type [70000 x i8]"),
        (
            "@a = global i8 0\n@b = global i32 xor (i32 ptrtoint (ptr @a to i32), i32 1)",
            "a constant expression that no relocation can express",
        ),
    ] {
        assert!(
            matches!(refusal(text), Error::Unsupported { construct, .. } if construct == wanted),
            "{text}"
        );
    }
}

#[test]
fn unknown_names_list_the_known_ones() {
    assert!(
        Target::from_triple("riscv64-linux-gnu")
            .unwrap_err()
            .to_string()
            .contains("aarch64-linux-gnu, armv7a")
    );
    assert!(Target::from_triple("armv7a-linux-gnueabi").is_err(), "soft float is another ABI");
    let mut options = Options::default();
    options.features = "+sve".into();
    assert!(
        Target::AArch64
            .compile(&Module::new(), &options)
            .unwrap_err()
            .to_string()
            .contains("known ones are neon")
    );
}
