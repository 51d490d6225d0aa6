//! The pass manager: what a pass is, how passes are named and nested, and how they run.
//!
//! A [`Registry`] turns LLVM's `-passes=` syntax into a [`Pipeline`], which runs on a module under
//! [`RunOptions`] and gives a [`Report`]. A [`PipelineBuilder`] varies the standard pipelines.

mod abi_list;
mod builder;
mod context;
mod dump;
mod gate;
mod parameters;
mod pass;
mod public_api;
mod registry;
mod report;
mod run;
mod standard;
mod symbol_map;
#[doc(hidden)]
pub mod syntax;
mod tree;

#[doc(hidden)]
pub use crate::debug_info::synthetic::Losses;
#[doc(hidden)]
pub use crate::passes::has_mirrored_shadow;
pub(crate) use abi_list::AbiCategory;
pub use abi_list::{AbiList, AbiListError};
pub use builder::{ExtensionPoint, Inliner, PipelineBuilder, Switch};
pub use context::{FunctionContext, LoopContext, ModuleContext, SccContext};
#[doc(hidden)]
pub use dump::{Dump, PassFilter};
pub use gate::Gate;
pub use parameters::Parameters;
pub use pass::{Level, Pass};
pub use registry::{PipelineError, Registry};
pub use report::{Execution, PassStats, Report, Rewrite};
pub use run::{Observer, RunError, RunOptions};
pub use standard::OptLevel;
pub use symbol_map::{SymbolMap, SymbolMapError};
pub use tree::Pipeline;
