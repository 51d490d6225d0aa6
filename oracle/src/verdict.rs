//! The answer to whether a target refines its source on one input.

use std::fmt;

use crate::{Site, Undecided};

/// Whether a target did only what its source allows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refinement {
    /// It did, however its choices were made.
    Refines,
    /// It didn't: the compiler is at fault.
    Mismatch(Box<Mismatch>),
    /// It didn't, in a way that LLVM has long lived with.
    KnownGap(Gap, Box<Mismatch>),
    /// The target's run couldn't be judged.
    Undecided(Undecided),
}

/// How a target departs from its source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MismatchKind {
    /// Another result, output, exit status or external call.
    Value,
    /// Poison where the source has none.
    Poison,
    /// Undefined behaviour, or a fault in machine code.
    Ub,
    /// Other contents of visible memory, or other volatile accesses.
    Memory,
    /// Machine code breaks the calling convention.
    Abi,
    /// The target runs on far beyond the source's steps.
    Hang,
}

impl MismatchKind {
    /// The name used in reports: `value`, `poison`, `ub`, `memory`, `abi` or `hang`.
    pub fn name(self) -> &'static str {
        match self {
            MismatchKind::Value => "value",
            MismatchKind::Poison => "poison",
            MismatchKind::Ub => "ub",
            MismatchKind::Memory => "memory",
            MismatchKind::Abi => "abi",
            MismatchKind::Hang => "hang",
        }
    }
}

impl fmt::Display for MismatchKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A way for a value to be wrong that few programs would notice.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nuance {
    SignOfZero,
    BitsOfNan,
    Undef,
}

/// The first thing that a target did and its source doesn't allow.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mismatch {
    /// Its class.
    pub kind: MismatchKind,
    /// What the source did, on one line.
    pub expected: String,
    /// What the target did, on one line.
    pub actual: String,
    /// What differs and, if known, why; a few lines.
    pub explanation: String,
    /// The target's instruction that has the undefined behaviour, or that made the poison.
    pub site: Option<Site>,
    /// Whether the undefined behaviour is a use of poison.
    #[doc(hidden)]
    pub uses_poison: bool,
    /// The length of a scalable vector in the machine that ran the target, if its code depends on that.
    #[doc(hidden)]
    pub vector_bits: Option<u32>,
    #[doc(hidden)]
    pub nuance: Option<Nuance>,
    /// The flag, attribute or metadata of the target without which it would be right, if a caller has looked for it.
    #[doc(hidden)]
    pub guilty_annotation: Option<String>,
}

impl Mismatch {
    /// A mismatch that has no site.
    #[doc(hidden)]
    pub fn new(
        kind: MismatchKind,
        expected: impl ToString,
        actual: impl ToString,
        explanation: impl ToString,
    ) -> Mismatch {
        let expected = expected.to_string();
        let mut actual = actual.to_string();
        if actual == expected {
            actual += ", alike only in print";
        }
        Mismatch {
            kind,
            expected,
            actual,
            explanation: explanation.to_string(),
            site: None,
            uses_poison: false,
            vector_bits: None,
            nuance: None,
            guilty_annotation: None,
        }
    }
}

/// A fault that LLVM has had for years, and that its maintainers know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Gap {
    /// A `memcpy` turned into an integer load spreads one poison byte over the rest.
    #[error("a copy of memory spreads a poison byte")]
    PoisonByte,
    /// Uninitialized or undef memory is replaced by a value that happens to be poison.
    #[error("uninitialized memory becomes poison")]
    UninitializedMemory,
    /// A pointer is replaced by an equal one with other rights.
    #[error("an equal pointer has another provenance")]
    Provenance,
    /// ARMv7 NEON flushes subnormals to zero.
    #[error("ARMv7 NEON flushes subnormals")]
    NeonSubnormal,
}
