//! Runs a function on all inputs at once, by computing with terms.
//!
//! [`run`] turns a source and a target into terms over one [`world`], and [`problem`] states when the target fails to
//! refine the source. That one formula is then decided by a solver ([`prove`]), or evaluated on columns of inputs
//! ([`batch`]). Neither convicts a target: they only name inputs for the interpreter.
//!
//! The encoding errs on one side. A source may get fewer behaviours than it has, so its promises can be ignored; a
//! target and the outside may get more. What fits neither is a *cut*, which ends a path, or an *approximation*, and a
//! proof needs every cut to be out of reach and no approximation at all. `docs/proofs.md` lists them.

mod batch;
mod constants;
mod globals;
mod guess;
mod lane;
mod memory;
mod problem;
mod prove;
mod run;
mod smtlib;
mod term;
mod witness;
mod world;

pub use self::batch::{Batch, BatchOutcome};
pub use self::problem::Pair;
pub use self::prove::{Answer, Proof, Solver};
pub use self::smtlib::Query;
