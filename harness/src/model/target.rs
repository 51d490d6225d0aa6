//! The machines that cases are written for.

use irhound_ir::DataLayout;

/// A machine that cases are written for: a triple with its data layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum Target {
    /// 64-bit ARM.
    AArch64,
    /// ARMv7 with hardware floats.
    ArmV7,
    /// The same in Thumb-2, for an external back end.
    ThumbV7,
    /// For external tools.
    X86_64,
    /// 64-bit RISC-V, for external tools.
    RiscV64,
}

impl Target {
    /// What a back end compiles a case for that names none.
    pub(crate) const USUAL: Target = Target::AArch64;

    pub(crate) const ALL: [Target; 5] =
        [Target::AArch64, Target::ArmV7, Target::ThumbV7, Target::X86_64, Target::RiscV64];

    /// As `--target` spells it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Target::AArch64 => "aarch64",
            Target::ArmV7 => "armv7",
            Target::ThumbV7 => "thumbv7",
            Target::X86_64 => "x86-64",
            Target::RiscV64 => "riscv64",
        }
    }

    pub(crate) fn from_triple(triple: &str) -> Option<Target> {
        let architecture = triple.split('-').next()?;
        match architecture {
            "aarch64" | "arm64" => Some(Target::AArch64),
            "x86_64" | "amd64" if !triple.ends_with("x32") => Some(Target::X86_64),
            "riscv64" => Some(Target::RiscV64),
            _ if architecture.ends_with("eb")
                || architecture.starts_with("armeb")
                || architecture.starts_with("arm64") =>
            {
                None
            }
            _ if architecture.starts_with("thumb") => Some(Target::ThumbV7),
            _ => architecture.starts_with("arm").then_some(Target::ArmV7),
        }
    }

    pub(crate) fn triple(self) -> &'static str {
        match self {
            Target::AArch64 => "aarch64-unknown-linux-gnu",
            Target::ArmV7 => "armv7a-unknown-linux-gnueabihf",
            Target::ThumbV7 => "thumbv7a-unknown-linux-gnueabihf",
            Target::X86_64 => "x86_64-unknown-linux-gnu",
            Target::RiscV64 => "riscv64-unknown-linux-gnu",
        }
    }

    /// In a spelling that every LLVM from 14 on reads.
    pub(crate) fn layout(self) -> DataLayout {
        let text = match self {
            Target::AArch64 => "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128",
            Target::ArmV7 | Target::ThumbV7 => "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64",
            Target::X86_64 => {
                "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
            }
            Target::RiscV64 => "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128",
        };
        text.parse().expect("the layouts above are well formed")
    }

    /// What this version of `llc` puts in the place of a module's own layout. That matters on x86-64, where LLVM 18
    /// has changed the alignment of `i128`.
    pub(crate) fn imposed_layout(self, llvm_version: u32) -> Option<DataLayout> {
        const OLD_X86: &str = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128";
        match self {
            Target::X86_64 if llvm_version < 18 => OLD_X86.parse().ok(),
            Target::X86_64 | Target::RiscV64 => Some(self.layout()),
            Target::AArch64 | Target::ArmV7 | Target::ThumbV7 => None,
        }
    }

    /// Whether IR for one is right for the other. ARM and Thumb differ only in encoding.
    pub(crate) fn agree(a: Option<Target>, b: Option<Target>) -> bool {
        a.map(Target::layout) == b.map(Target::layout)
    }

    pub(crate) fn architecture(self) -> &'static str {
        match self {
            Target::AArch64 => "aarch64",
            Target::ArmV7 | Target::ThumbV7 => "arm",
            Target::X86_64 => "x86_64",
            Target::RiscV64 => "riscv64",
        }
    }

    pub(crate) fn is_arm(self) -> bool {
        matches!(self, Target::AArch64 | Target::ArmV7 | Target::ThumbV7)
    }
}

/// `armv7a-linux-gnueabihf` as `armv7a-unknown-linux-gnueabihf`. In a module, LLVM reads a triple by
/// position, and would lose the hard-float ABI.
pub(crate) fn with_vendor(triple: &str) -> String {
    match triple.split_once('-') {
        Some((architecture, rest)) if rest.starts_with("linux") || rest.starts_with("none-eabi") => {
            format!("{architecture}-unknown-{rest}")
        }
        _ => triple.to_owned(),
    }
}
