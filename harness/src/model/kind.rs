//! The kinds of case that a hunt tries.

use serde::{Deserialize, Serialize};

/// Where a case comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    /// 1 to 3 operations at any width, tried on many inputs
    Chain,
    /// 3 to 20 instructions, tried on many inputs
    Snippet,
    /// Functions, loops, memory and calls
    Program,
    /// A seed, or a case of the corpus, with a small change
    Mutant,
    /// A case of the corpus as it is
    #[value(skip)]
    Kept,
    /// Valid IR with no meaning, which is only compiled
    Wild,
}

impl std::fmt::Display for Kind {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

impl Kind {
    pub fn generator(self) -> Option<irhound_stress::Kind> {
        match self {
            Kind::Chain => Some(irhound_stress::Kind::Chain),
            Kind::Snippet => Some(irhound_stress::Kind::Snippet),
            Kind::Program => Some(irhound_stress::Kind::Program),
            Kind::Wild => Some(irhound_stress::Kind::Wild),
            Kind::Mutant | Kind::Kept => None,
        }
    }
}
