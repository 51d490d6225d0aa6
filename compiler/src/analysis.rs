//! Facts about IR. None of them looks at debug records or source locations.
//!
//! Those that implement [`Analysis`] are cached between passes. The rest are cheap, and answer one question.

pub(crate) mod alias;
mod cache;
mod call_graph;
mod costs;
mod dominators;
pub mod effects;
pub(crate) mod evolution;
pub(crate) mod frequency;
pub(crate) mod frontiers;
pub(crate) mod known_bits;
pub(crate) mod library;
mod loops;
pub(crate) mod matching;
pub(crate) mod pointer;
pub(crate) mod poison;
mod post_dominators;
pub(crate) mod predicate;
pub(crate) mod range;
mod regions;
pub(crate) mod settled;
pub(crate) mod tables;
pub(crate) mod unrolling;

pub use cache::{Analyses, Analysis, ModuleAnalyses, Preserved};
pub use call_graph::CallGraph;
use call_graph::References;
pub use costs::CostModel;
pub use dominators::DomTree;
pub use library::Library;
pub use loops::{Loop, LoopId, LoopInfo};
pub(crate) use matching::Code;
pub use post_dominators::PostDomTree;
pub use regions::{Region, RegionInfo};

#[cfg(test)]
mod tests;
