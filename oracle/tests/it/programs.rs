//! A C program prints the same in the oracle as under QEMU.

use irhound_oracle::{Input, Limits, Options, Program};

use crate::{module, pipe};

fn check(triple: &str, qemu: &str) {
    let (source, binary) =
        (include_str!("library.c"), format!("{}/library-{triple}", env!("CARGO_TARGET_TMPDIR")));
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
fn armv7() {
    check("armv7a-linux-gnueabihf", "qemu-arm");
}
