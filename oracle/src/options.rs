//! How a module is to be read and run.

use irhound_ir::Module;

use crate::Definitions;
use crate::sanitizers::Sanitizers;

/// How much a run may use before it ends undecided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Instructions, for a plain run or a source. A target's budget follows from its source's run.
    pub steps: u64,
    /// Bytes in all live objects. The interpreter needs about six times as much.
    pub memory: u64,
    /// Nested calls.
    pub call_depth: usize,
    /// Like `steps`, but in [`Program::work`](crate::Program::work)'s units, which follow the time.
    #[doc(hidden)]
    pub work: u64,
}

impl Default for Limits {
    /// Limits for generated cases: a million steps, 16 MiB, 2,000 calls deep.
    fn default() -> Limits {
        Limits { steps: 1_000_000, memory: 16 << 20, call_depth: 2_000, work: u64::MAX }
    }
}

impl Limits {
    /// Limits for whole programs: ten billion steps, 256 MiB, 200,000 calls deep.
    pub const GENEROUS: Limits =
        Limits { steps: 10_000_000_000, memory: 256 << 20, call_depth: 200_000, work: u64::MAX };

    /// The same with this many steps.
    pub fn with_steps(self, steps: u64) -> Limits {
        Limits { steps, ..self }
    }
}

/// How a module is to be read and run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The major version of the LLVM whose LangRef applies. Give a source and its target the same.
    pub llvm_version: u32,
    /// The limits of each run.
    pub limits: Limits,
    /// Whether a source that reads a stack object outside its lifetime has undefined behaviour. The LangRef
    /// gives it poison, but AddressSanitizer is there to report it.
    pub(crate) strict_lifetimes: bool,
    /// Whether atomic accesses and copies count as not volatile, because the target leaves them to a runtime.
    pub(crate) has_delegated_accesses: bool,
    /// Whether no other module names what this one defines.
    pub(crate) is_whole_program: bool,
    /// The user's intrinsics, which come before those that are built in.
    pub(crate) definitions: Option<&'static Definitions>,
}

impl Default for Options {
    /// LLVM 22 and the default limits.
    fn default() -> Options {
        Options {
            llvm_version: 22,
            limits: Limits::default(),
            strict_lifetimes: false,
            has_delegated_accesses: false,
            is_whole_program: false,
            definitions: None,
        }
    }
}

impl Options {
    /// The same for this version of LLVM.
    pub fn with_llvm_version(self, llvm_version: u32) -> Options {
        Options { llvm_version, ..self }
    }

    /// The same for the source of this target, with strict lifetimes if that has AddressSanitizer.
    #[doc(hidden)]
    pub fn for_source_of(self, target: &Module) -> Options {
        let sanitizers = Sanitizers::of(target).unwrap_or_default();
        Options {
            strict_lifetimes: sanitizers.has_address_sanitizer,
            has_delegated_accesses: sanitizers.takes_over_accesses(),
            ..self
        }
    }

    /// The same for a compiler that has been told that it sees the whole program.
    #[doc(hidden)]
    pub fn for_whole_program(self) -> Options {
        Options { is_whole_program: true, ..self }
    }

    /// The same with further intrinsics.
    #[doc(hidden)]
    pub fn with_definitions(self, definitions: Option<&'static Definitions>) -> Options {
        Options { definitions, ..self }
    }

    /// The same with these limits.
    pub fn with_limits(self, limits: Limits) -> Options {
        Options { limits, ..self }
    }
}
