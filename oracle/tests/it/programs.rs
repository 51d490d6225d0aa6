//! A C program prints the same in the oracle as under QEMU.

use irhound_oracle::{Input, Limits, Options, Program};

use crate::{module, pipe};

fn check(triple: &str, qemu: &str) {
    let source = include_str!("library.c");
    let binary = format!("{}/library-{triple}", env!("CARGO_TARGET_TMPDIR"));
    pipe(&format!("clang-22 --target={triple} -static -fuse-ld=lld -xc - -lm -o {binary}"), source);
    let expected = String::from_utf8(pipe(&format!("{qemu} {binary}"), "")).unwrap();
    for level in ["-O0", "-O3"] {
        let module =
            module(pipe(&format!("clang-22 --target={triple} {level} -S -emit-llvm -xc - -o -"), source));
        let program = Program::new(&module, Options::default().with_limits(Limits::GENEROUS));
        let run = program.run("main", &Input::default());
        assert_eq!(
            run.ending.map(|ending| ending.status()).map_err(|failure| failure.explain(&module)),
            Ok(Some(0)),
            "{level}"
        );
        assert_eq!(String::from_utf8_lossy(&run.stdout), expected, "{level}");
        #[cfg(feature = "unicorn")]
        for model in ["static", "pic"] {
            let object =
                pipe(&format!("llc-22 -filetype=obj -relocation-model={model}"), &module.to_string());
            let executable = irhound_oracle::Executable::load(&object, &module).unwrap();
            let run =
                irhound_oracle::Emulator::new().run(&executable, "main", &Input::default(), Limits::GENEROUS);
            assert_eq!(String::from_utf8_lossy(&run.stdout), expected, "{level}, {model}: {:?}", run.ending);
        }
    }
}

#[test]
fn aarch64() {
    check("aarch64-linux-gnu", "qemu-aarch64");
}

#[test]
fn x86_64() {
    check("x86_64-linux-gnu", "qemu-x86_64");
}

#[test]
fn riscv64() {
    check("riscv64-linux-gnu", "qemu-riscv64");
}

#[test]
fn armv7() {
    check("armv7a-linux-gnueabihf", "qemu-arm");
}

#[test]
fn a_va_list_on_aarch64_holds_what_the_machine_has_in_it() {
    let text = "target triple = \"aarch64-unknown-linux-gnu\"
        define i32 @callee(i32 %named, double %also, ...) {
          %list = alloca [4 x i64]
          call void @llvm.va_start.p0(ptr %list)
          %general.field = getelementptr i8, ptr %list, i64 24
          %vector.field = getelementptr i8, ptr %list, i64 28
          %general = load i32, ptr %general.field
          %vector = load i32, ptr %vector.field
          %stack = load ptr, ptr %list
          %pushed = load i32, ptr %stack
          %first = va_arg ptr %list, i32
          %counters = sub i32 %general, %vector
          %arguments = add i32 %pushed, %first
          %sum = add i32 %counters, %arguments
          ret i32 %sum
        }
        define i32 @main() {
          %sum = call i32 (i32, double, ...) @callee(i32 0, double 0.0, i32 1, i32 0, i128 0, [2 x i64] zeroinitializer, i32 20)
          ret i32 %sum
        }";
    let run = Program::new(&module(text), Options::default()).run("main", &Input::default());
    // Seven registers of each bank are free, and the `i128` skips x3.
    assert_eq!(run.ending.ok().and_then(|ending| ending.status()), Some(112 - 56 + 20 + 1));
}
