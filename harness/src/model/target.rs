//! The machines that cases are written for.

use irhound_ir::DataLayout;

/// A triple with its data layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Target {
    Aarch64,
    Armv7,
    Thumbv7,
    /// For optimizers only: its code can't be run.
    X86_64,
}

impl Target {
    pub fn from_triple(triple: &str) -> Option<Target> {
        let architecture = triple.split('-').next()?;
        match architecture {
            "aarch64" | "arm64" => Some(Target::Aarch64),
            "x86_64" => Some(Target::X86_64),
            _ if architecture.ends_with("eb")
                || architecture.starts_with("armeb")
                || architecture.starts_with("arm64") =>
            {
                None
            }
            _ if architecture.starts_with("thumb") => Some(Target::Thumbv7),
            _ => architecture.starts_with("arm").then_some(Target::Armv7),
        }
    }

    pub fn triple(self) -> &'static str {
        match self {
            Target::Aarch64 => "aarch64-unknown-linux-gnu",
            Target::Armv7 => "armv7a-unknown-linux-gnueabihf",
            Target::Thumbv7 => "thumbv7a-unknown-linux-gnueabihf",
            Target::X86_64 => "x86_64-unknown-linux-gnu",
        }
    }

    /// In a spelling that every LLVM from 14 on reads.
    pub fn layout(self) -> DataLayout {
        let text = match self {
            Target::Aarch64 => "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128",
            Target::Armv7 | Target::Thumbv7 => "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64",
            Target::X86_64 => {
                "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
            }
        };
        text.parse().expect("the layouts above are well formed")
    }

    /// Whether IR for one is right for the other. ARM and Thumb differ only in encoding.
    pub fn agree(a: Option<Target>, b: Option<Target>) -> bool {
        a.map(Target::layout) == b.map(Target::layout)
    }

    pub fn architecture(self) -> &'static str {
        match self {
            Target::Aarch64 => "aarch64",
            Target::Armv7 | Target::Thumbv7 => "arm",
            Target::X86_64 => "x86_64",
        }
    }

    pub fn can_run(self) -> bool {
        self != Target::X86_64
    }
}

/// `armv7a-linux-gnueabihf` as `armv7a-unknown-linux-gnueabihf`. In a module, LLVM reads a triple by
/// position, and would lose the hard-float ABI.
pub(crate) fn with_vendor(triple: &str) -> String {
    match triple.split_once('-') {
        Some((architecture, rest)) if rest.starts_with("linux") => format!("{architecture}-unknown-{rest}"),
        _ => triple.to_owned(),
    }
}
