//! The bugs of LLVM that irhound knows: the cases in `corpus/llvm`, with their public reports.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::case::{Case, Header, read_module};
use crate::sys::error::Result;

/// Each case's name and file.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));
const TRACKER: &str = "https://github.com/llvm/llvm-project/";

#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub name: &'static str,
    text: &'static str,
}

pub(crate) fn entries() -> impl Iterator<Item = Entry> {
    FILES.iter().map(|&(name, text)| Entry { name, text })
}

impl Entry {
    fn field(self, key: &str) -> Option<&'static str> {
        let value = |line: &'static str| line.strip_prefix("; ")?.strip_prefix(key)?.strip_prefix(": ");
        self.text.lines().find_map(value)
    }

    /// The pass or the selector at fault.
    pub fn blame(self) -> &'static str {
        self.field("blame").unwrap_or_default()
    }

    /// The others were written from reports.
    pub fn is_reduced(self) -> bool {
        self.name.starts_with("found/")
    }

    pub fn case(self) -> Result<Case> {
        let header = Header::read(self.name, self.text.as_bytes())?;
        let module = read_module(self.name, self.text.as_bytes(), header.recipe.triple())?;
        Ok(Case { trial: header.trial(&module)?, module, recipe: header.recipe })
    }

    /// What a finding in this major version says of the entry that it matches.
    pub fn as_match(self, llvm_version: u32) -> Match {
        let fixed_in = self.field("fixed").and_then(|version| version.parse().ok());
        Match {
            case: self.name.to_owned(),
            report: self.field("report").filter(|report| report.starts_with(TRACKER)).map(str::to_owned),
            fixed_in,
            is_back: fixed_in.is_some_and(|fixed| fixed <= llvm_version),
        }
    }
}

/// A label on a finding. It changes no status.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Match {
    pub case: String,
    pub report: Option<String>,
    pub fixed_in: Option<u32>,
    /// Whether the tested version should have the fix.
    pub is_back: bool,
}

impl fmt::Display for Match {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.report.as_deref().and_then(|report| report.rsplit('/').next()) {
            Some(number) => write!(f, "matches llvm-project#{number}")?,
            None => write!(f, "matches irhound's case {}, with no report found", self.case)?,
        }
        match self.fixed_in {
            Some(version) if self.is_back => write!(f, ", which was fixed in {version} but fails here"),
            Some(version) => write!(f, ", fixed in {version}"),
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_entry_is_a_case_with_its_blame() {
        assert!(entries().count() >= 90);
        for entry in entries() {
            assert!(entry.case().is_ok() && !entry.blame().is_empty(), "{}", entry.name);
        }
    }

    #[test]
    fn a_match_says_when_a_fixed_bug_is_back() {
        let entry = entries().find(|entry| entry.name == "reported/indvars-float-counter-rounding").unwrap();
        assert_eq!(entry.as_match(19).to_string(), "matches llvm-project#166496, fixed in 22");
        assert!(entry.as_match(22).to_string().ends_with("was fixed in 22 but fails here"));
    }
}
