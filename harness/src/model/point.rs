//! What a case can reach in a compiler.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum Point {
    /// A basic block of the compiler's own machine code, in one of the objects that are watched.
    Block { object: u32, offset: u32 },
    /// The hash of something that a compiler did to a case.
    Rewrite(u64),
}

/// The sort of point that a hunt can see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Feedback {
    Blocks,
    Rewrites,
}

impl Feedback {
    pub fn unit(self) -> &'static str {
        match self {
            Feedback::Blocks => "blocks",
            Feedback::Rewrites => "rewrites",
        }
    }
}
