//! Csmith programs, and running code under QEMU.

use std::process::Command;

use anyhow::{Result, ensure};

use crate::Lab;
use crate::process::Measure;

/// The file that `generate` writes.
pub const SOURCE: &str = "random.c";

#[derive(Clone, Copy)]
pub struct Machine {
    pub triple: &'static str,
    emulator: &'static str,
}

pub const AARCH64: Machine = Machine { triple: "aarch64-linux-gnu", emulator: "qemu-aarch64" };
pub const ARMV7: Machine = Machine { triple: "armv7a-linux-gnueabihf", emulator: "qemu-arm" };

impl Machine {
    pub fn clang(self, lab: &Lab, version: u32) -> Command {
        let mut command = lab.command(format!("clang-{version}"));
        command.args(["-w", "-I/usr/include/csmith", "-target", self.triple]);
        command
    }

    /// Compiles and links a C, IR or object file, for `run`.
    pub fn build(self, lab: &Lab, clang_version: u32, level: &str, file: &str) -> Command {
        let mut command = self.clang(lab, clang_version);
        command.args([level, "-static", "--ld-path=ld.lld-22", file, "-lm", "-o", "program"]);
        command
    }

    /// What the program that was built last prints, unless it crashes or outruns this much CPU time.
    pub fn run(self, lab: &Lab, seconds: u32) -> Result<Option<String>> {
        let limit = format!("--cpu={seconds}");
        let run = lab.command("prlimit").args([&limit, "--core=0", self.emulator, "program"]).finish()?;
        // Any other status comes from `prlimit` or the emulator.
        ensure!(matches!(run.status.code(), Some(0) | None), "can't run {}: {}", self.emulator, run.errors);
        Ok(run.status.success().then_some(run.output))
    }
}

pub fn generate(lab: &Lab, seed: u32) -> Result<()> {
    // A pointer into a packed structure is misaligned, which is undefined.
    let flags = ["--no-packed-struct", "--no-argc", "--seed", &seed.to_string(), "-o", SOURCE];
    lab.command("csmith").args(flags).succeed().map(drop)
}
