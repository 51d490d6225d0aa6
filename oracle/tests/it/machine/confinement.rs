//! Code that runs in a process of its own can't reach outside it.

use std::path::Path;
use std::process::Command;

use irhound_oracle::{Emulator, Executable, Failure, Input, Limit, Limits, Run, Undecided};

use crate::{module, pipe};

const ENOMEM: i64 = 12;
const ENOSYS: i64 = 38;

struct Machine {
    triple: &'static str,
    features: &'static str,
    qemu: &'static str,
    /// Makes a system call. On AArch64 it has SVE, so that Unicorn doesn't run it.
    assembly: &'static str,
    /// The result, the number, and six arguments.
    registers: [&'static str; 8],
    /// `openat`, `socket`, `kill`, `execve` and `mmap`.
    numbers: [u32; 5],
}

const GENERIC_NUMBERS: [u32; 5] = [56, 198, 129, 221, 222];
const MACHINES: [Machine; 3] = [
    Machine {
        triple: "x86_64-linux-gnu",
        features: "+sse2",
        qemu: "qemu-x86_64",
        assembly: "push %rcx; push %r11; syscall; pop %r11; pop %rcx",
        registers: ["rax", "rax", "rdi", "rsi", "rdx", "r10", "r8", "r9"],
        numbers: [257, 41, 62, 59, 9],
    },
    Machine {
        triple: "riscv64-linux-gnu",
        features: "+d",
        qemu: "qemu-riscv64",
        assembly: "ecall",
        registers: ["x10", "x17", "x10", "x11", "x12", "x13", "x14", "x15"],
        numbers: GENERIC_NUMBERS,
    },
    Machine {
        triple: "aarch64-linux-gnu",
        features: "+sve",
        qemu: "qemu-aarch64",
        assembly: "ptrue p0.b; svc 0",
        registers: ["x0", "x8", "x0", "x1", "x2", "x3", "x4", "x5"],
        numbers: GENERIC_NUMBERS,
    },
];

impl Machine {
    /// A `main` that returns the result of a system call. `@path` is a string.
    fn program(&self, number: u32, arguments: &[&str], path: &str) -> String {
        let constraints: Vec<_> =
            self.registers[..2 + arguments.len()].iter().map(|name| format!("{{{name}}}")).collect();
        format!(
            "@path = constant [{} x i8] c\"{path}\\00\"
             define i64 @main() {{
               %r = call i64 asm sideeffect \"{}\", \"={},~{{memory}}\"(i64 {number}, {})
               ret i64 %r
             }}",
            path.len() + 1,
            self.assembly,
            constraints.join(","),
            arguments.join(", ")
        )
    }

    fn compile(&self, text: &str) -> Vec<u8> {
        pipe(&format!("llc-22 -mtriple={} -mattr={} -filetype=obj", self.triple, self.features), text)
    }

    fn run(&self, emulator: &mut Emulator, text: &str) -> Run {
        let module = module(text);
        let executable = Executable::load(&self.compile(text), &module).unwrap();
        emulator.run(&executable, "main", &Input::default(), Limits::default().with_steps(1000))
    }

    fn error_of(&self, emulator: &mut Emulator, text: &str) -> i64 {
        let result = self.run(emulator, text).ending.unwrap().to_string();
        -result.trim_start_matches("i64 ").parse::<i64>().unwrap()
    }
}

#[test]
fn inline_assembly_writes_no_file() {
    for machine in &MACHINES {
        let base = format!("{}/marker-{}", env!("CARGO_TARGET_TMPDIR"), machine.triple);
        let marker = Path::new(&base);
        _ = std::fs::remove_file(marker);
        // In the current folder, `O_WRONLY | O_CREAT`, and the mode.
        let text =
            machine.program(machine.numbers[0], &["i64 -100", "ptr @path", "i64 65", "i64 384"], &base);
        for mut emulator in [Emulator::new(), Emulator::without_native_code()] {
            assert_eq!(machine.error_of(&mut emulator, &text), ENOSYS, "{}", machine.triple);
            assert!(!marker.exists(), "{}", machine.triple);
        }

        std::fs::write(format!("{base}.o"), machine.compile(&text)).unwrap();
        pipe(
            &format!("clang-22 --target={} -static -fuse-ld=lld {base}.o -o {base}.run", machine.triple),
            "",
        );
        Command::new(machine.qemu).arg(format!("{base}.run")).status().unwrap();
        assert!(marker.exists(), "{}: unconfined, the same code does write it", machine.triple);
    }
}

#[test]
fn code_gets_no_socket_no_other_process_and_little_memory() {
    let this_process = format!("i64 {}", std::process::id());
    let missing = format!("{}/no-such-program", env!("CARGO_TARGET_TMPDIR"));
    for machine in &MACHINES {
        let [_, socket, kill, execve, mmap] = machine.numbers;
        let four_gibibytes = ["i64 0", "i64 4294967296", "i64 3", "i64 34", "i64 -1", "i64 0"];
        let calls: [(_, &[&str], _); 4] = [
            (socket, &["i64 1", "i64 1", "i64 0"], ENOSYS),
            // Signal 0 only asks whether the test's process exists.
            (kill, &[&this_process, "i64 0"], ENOSYS),
            (execve, &["ptr @path", "i64 0", "i64 0"], ENOSYS),
            (mmap, &four_gibibytes, ENOMEM),
        ];
        let mut emulator = Emulator::new();
        for (number, arguments, expected) in calls {
            let error = machine.error_of(&mut emulator, &machine.program(number, arguments, &missing));
            assert_eq!(error, expected, "{}: call {number}", machine.triple);
        }
    }
}

#[test]
fn code_that_spins_or_ends_its_process_costs_only_its_own_run() {
    let machine = &MACHINES[0];
    let mut emulator = Emulator::new();
    let spinning = machine.run(&mut emulator, "define i64 @main() { br label %l\n l: br label %l }");
    assert_eq!(spinning.ending, Err(Failure::Undecided(Undecided::Limit(Limit::Steps))));
    // `exit_group`, and a `write` to the stub's socket.
    for (number, arguments) in [(231, &["i64 0"][..]), (1, &["i64 0", "ptr @path", "i64 3"])] {
        let ending = machine.run(&mut emulator, &machine.program(number, arguments, "abc")).ending;
        assert!(matches!(ending, Err(Failure::Undecided(Undecided::Unsupported(_)))), "{ending:?}");
        assert_eq!(machine.error_of(&mut emulator, "define i64 @main() { ret i64 -7 }"), 7);
    }
}
