//! Who is at fault.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The part of a subject that is at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Culprit {
    /// The built-in optimizer.
    Passes,
    /// A built-in back end.
    Codegen,
    /// irhound's reader of IR.
    Reader,
    Opt,
    Llc,
}

impl fmt::Display for Culprit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Blame {
    /// A pass, or `first..last` if the stages between them can't be judged.
    pub pass: String,
    /// The built-in optimizer's rule.
    pub rule: Option<String>,
}

impl Blame {
    pub fn of_pass(pass: impl ToString) -> Blame {
        Blame { pass: pass.to_string(), rule: None }
    }
}

impl fmt::Display for Blame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.rule {
            Some(rule) => write!(f, "{} (rule {rule})", self.pass),
            None => f.write_str(&self.pass),
        }
    }
}
