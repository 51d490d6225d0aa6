//! Sample profiles, and the counts and weights that they leave in the IR.
//!
//! ```
//! use irhound_compiler::pipeline::{PipelineBuilder, Registry};
//! use irhound_compiler::profile::SampleProfile;
//!
//! let profile = SampleProfile::parse(b"main:30:1\n 1: 10\n 2.1: 20 helper:20\n")?;
//! let registry = Registry::builtin();
//! let pipeline = PipelineBuilder::new(&registry).sample_profile(profile).parse("sample-profile,default<O2>")?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod collect;
pub(crate) mod discriminators;
mod flow;
pub(crate) mod inference;
pub(crate) mod places;
mod samples;
pub(crate) mod summary;
mod text;
pub(crate) mod weights;

pub use collect::ExecutionCounts;
pub use samples::SampleProfile;
pub(crate) use samples::{Place, Samples};
pub use text::ProfileError;
