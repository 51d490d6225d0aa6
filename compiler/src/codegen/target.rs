//! The targets, by triple.

use irhound_ir::DataLayout;

use super::error::Error;

/// A machine and its ABI. Both are little-endian and use ELF.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Target {
    /// ARMv8-A in its 64-bit state, with AAPCS64.
    AArch64,
    /// ARMv7-A in its ARM state, with floats passed in VFP registers.
    ArmV7,
}

impl Target {
    /// Every target.
    pub const ALL: &[Self] = &[Self::AArch64, Self::ArmV7];

    /// The target of a triple, or of a bare architecture such as `aarch64` or `armv7`.
    pub fn from_triple(triple: &str) -> Result<Self, Error> {
        let mut parts = triple.split('-');
        let architecture = parts.next().unwrap_or_default();
        let is_elf = !parts
            .any(|part| ["apple", "darwin", "windows", "macos", "ios"].iter().any(|os| part.starts_with(os)));
        match architecture {
            "aarch64" | "arm64" if is_elf && !triple.ends_with("ilp32") => Ok(Self::AArch64),
            "armv7" | "armv7a" | "armv7l" | "arm"
                if is_elf && (triple == architecture || triple.ends_with("hf")) =>
            {
                Ok(Self::ArmV7)
            }
            _ => {
                let known: Vec<_> = Self::ALL.iter().map(|target| target.triple()).collect();
                Err(Error::Unknown { what: "target", name: triple.to_owned(), known: known.join(", ") })
            }
        }
    }

    /// The usual triple.
    pub fn triple(self) -> &'static str {
        match self {
            Self::AArch64 => "aarch64-linux-gnu",
            Self::ArmV7 => "armv7a-linux-gnueabihf",
        }
    }

    /// The data layout, which a module that names none is compiled with.
    pub fn data_layout(self) -> DataLayout {
        let text = match self {
            Self::AArch64 => "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128",
            Self::ArmV7 => "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64",
        };
        text.parse().expect("the layout is well formed")
    }

    /// The names that [`Options::cpu`](super::Options::cpu) takes, each with the features that it implies.
    pub(crate) fn cpus(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::AArch64 => &[
                ("generic", "+neon"),
                ("cortex-a53", "+neon"),
                ("cortex-a57", "+neon"),
                ("cortex-a72", "+neon"),
                ("neoverse-n1", "+neon"),
                ("apple-m1", "+neon"),
            ],
            Self::ArmV7 => &[
                ("generic", "+neon"),
                ("cortex-a7", "+neon,+vfp4,+hwdiv-arm"),
                ("cortex-a8", "+neon"),
                ("cortex-a9", "+neon,+fp16"),
                ("cortex-a15", "+neon,+vfp4,+hwdiv-arm"),
            ],
        }
    }

    /// The names that [`Options::features`](super::Options::features) takes.
    pub(crate) fn features(self) -> &'static [&'static str] {
        match self {
            Self::AArch64 => &["neon"],
            Self::ArmV7 => &["neon", "hwdiv-arm", "vfp4", "fp16"],
        }
    }
}
