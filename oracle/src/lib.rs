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

mod audit;
mod behaviour;
mod choices;
mod decode;
mod definitions;
mod domain;
mod input;
mod interpreter;
mod libc;
mod loaded;
mod machine;
mod memory;
mod options;
mod program;
mod role;
mod sanitizers;
mod semantics;
mod site;
mod stop;
mod symbolic;
mod trace;
mod undecided;
mod value;
mod verdict;

#[doc(hidden)]
pub use audit::{Audit, Auditor};
#[doc(hidden)]
pub use behaviour::LaneValue;
pub use behaviour::{Behaviour, Ending, Run, Value};
#[doc(hidden)]
pub use definitions::{DefinitionError, Definitions};
#[doc(hidden)]
pub use input::{
    Act, Argument, Calls, Choice, FALLIBLE_ALLOCATORS, Hole, HoleKind, InputObject, Pointee, Pointer, Region,
    Turn, WrittenInput,
};
pub use input::{Input, InputError};
#[doc(hidden)]
pub use interpreter::Counts;
#[doc(hidden)]
pub use loaded::{
    Focus, Loaded, has_exit_handlers, is_library_name, possible_vscales, with_dropped_definitions,
};
pub use machine::{Emulator, Executable, LoadError, add_adapters, add_wrapper};
#[doc(hidden)]
pub use machine::{Extension, Invocation};
pub use options::{Limits, Options};
pub use program::Program;
use role::Role;
#[doc(hidden)]
pub use sanitizers::remove_dataflow_suffixes;
pub use site::Site;
#[doc(hidden)]
pub use stop::{BadAccess, Home};
pub use stop::{Failure, UbKind, UndefinedBehaviour};
#[doc(hidden)]
pub use symbolic::{Answer, Batch, BatchOutcome, Pair, Proof, Query, Solver};
pub use undecided::{Limit, Undecided};
#[doc(hidden)]
pub use value::rounding::Rounding;
#[doc(hidden)]
pub use verdict::Nuance;
pub use verdict::{Gap, Mismatch, MismatchKind, Refinement};

/// The oracle's arithmetic, for choosing inputs.
#[doc(hidden)]
pub mod numbers {
    pub use crate::domain::meaning::predicate_sign;
    pub use crate::semantics::integer::{exact_binary, holds};
    pub use crate::value::float::Format;
    pub use crate::value::int::{Int, Sign};
}
