//! What an LLVM IR program may do: an interpreter that knows poison and undefined behaviour, a
//! runner for machine code, and the refinement check between them.
//!
//! A check has two steps, so that one run of the source serves any number of targets:
//!
//! ```
//! use irhound_oracle::{Input, MismatchKind, Options, Program, Refinement};
//!
//! let module = irhound_ir::parse(
//!     "define i8 @src(i8 %x) {
//!        %r = add i8 %x, 1
//!        ret i8 %r
//!      }
//!      define i8 @tgt(i8 %x) {
//!        %r = add nsw i8 %x, 1
//!        ret i8 %r
//!      }",
//! )?;
//! let program = Program::new(&module, Options::default());
//! let behaviour = program.behaviour("src", &Input::parse(&module, "i8 127")?).expect("@src is defined");
//! let Refinement::Mismatch(mismatch) = program.refines("tgt", &behaviour) else { panic!() };
//! assert_eq!((mismatch.kind, &*mismatch.expected), (MismatchKind::Poison, "i8 -128"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Modules must pass the verifier. `docs/semantics.md` describes what is modelled, and how.
//!
//! `docs/stability.md` says which of these items are promised to later versions.

#![warn(missing_docs)]

mod behaviour;
mod choices;
mod decode;
mod definitions;
mod domain;
mod input;
mod interpreter;
mod libc;
#[cfg(feature = "unicorn")]
mod machine;
mod memory;
mod program;
mod sanitizers;
mod semantics;
mod stop;
mod symbolic;
mod value;
mod verdict;

#[doc(hidden)]
pub use behaviour::LaneValue;
pub use behaviour::{Behaviour, Ending, Run, Value};
#[doc(hidden)]
pub use definitions::{DefinitionError, Definitions};
#[doc(hidden)]
pub use input::{Act, Argument, Calls, Choice, InputObject, Pointee, Pointer, Region, Turn, WrittenInput};
pub use input::{Input, InputError};
#[cfg(feature = "unicorn")]
pub use machine::{Emulator, Executable, LoadError, add_wrapper};
#[cfg(feature = "unicorn")]
#[doc(hidden)]
pub use machine::{Extension, Invocation};
#[doc(hidden)]
pub use program::Focus;
pub use program::{Limits, Options, Program};
#[doc(hidden)]
pub use program::{has_exit_handlers, possible_vscales, with_dropped_definitions};
#[doc(hidden)]
pub use stop::{BadAccess, Home};
pub use stop::{Failure, Limit, Site, UbKind, Undecided, UndefinedBehaviour};
#[doc(hidden)]
pub use symbolic::{Answer, Batch, BatchOutcome, Pair, Proof, Query, Solver};
pub use verdict::{Gap, Mismatch, MismatchKind, Refinement};

/// The oracle's arithmetic, for choosing inputs.
#[doc(hidden)]
pub mod numbers {
    pub use crate::domain::meaning::predicate_sign;
    pub use crate::semantics::integer::{exact_binary, holds};
    pub use crate::value::float::Format;
    pub use crate::value::int::{Int, Sign};
}

/// The functions that return null under [`Choice::AllocationsFail`].
#[doc(hidden)]
pub const FALLIBLE_ALLOCATORS: [&str; 4] = ["malloc", "calloc", "aligned_alloc", "strdup"];

/// Whether the C library or a sanitizer's runtime settles what this symbol means.
#[doc(hidden)]
pub fn is_library_name(name: &str) -> bool {
    libc::is_reserved(name)
        || libc::Routine::named(name, 64).is_some()
        || libc::Stream::named(name).is_some()
        || libc::cxx::data::datum(name, 64).is_some()
        || sanitizers::Hook::named(name).is_some()
}

/// The side of a refinement that a run stands on; see [`semantics`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Source,
    Target,
}
