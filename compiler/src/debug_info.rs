//! Reads, writes and maintains debug information, for the passes and the back ends.
//!
//! Nothing here may change what either makes of the code: it adds no instruction, asks no gate and
//! reorders no use list.

pub mod attachments;
mod expression;
pub mod homes;
pub mod locations;
mod nodes;
mod salvage;
pub mod strip;
pub mod synthetic;
pub mod variables;

pub use nodes::*;
pub use salvage::{erase_dead, salvage};
