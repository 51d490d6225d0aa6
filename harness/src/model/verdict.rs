//! What a check concludes.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::sys::files::with_short_lines;
use crate::sys::panics::Panic;
use crate::sys::process::Limits;
use crate::sys::worker::Cause;

/// The conclusion of a check, in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// The output refines the source on every input that was tried.
    Ok,
    /// The output does something that the source doesn't allow.
    Miscompile,
    /// The compiler panicked, aborted or was killed by a signal.
    Crash,
    /// The compiler ran out of CPU time.
    Timeout,
    /// The output fails the verifier.
    Invalid,
    /// Nothing can be said.
    Undecided,
}

impl Verdict {
    pub(crate) const ALL: [Verdict; 6] =
        [Self::Ok, Self::Miscompile, Self::Crash, Self::Timeout, Self::Invalid, Self::Undecided];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::Miscompile => "miscompile",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
            Self::Invalid => "invalid",
            Self::Undecided => "undecided",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Stage {
    Optimizer,
    BackEnd,
}

/// Why a compiler gave no usable output.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Breakdown {
    Failed(Failure),
    /// The compiler says that it can't handle the case.
    Refused {
        reason: String,
        /// The one that it was working on, if it tells.
        function: Option<String>,
    },
}

impl Breakdown {
    pub fn refused(reason: impl Into<String>) -> Breakdown {
        Breakdown::Refused { reason: reason.into(), function: None }
    }

    pub fn message(&self) -> &str {
        match self {
            Breakdown::Failed(failure) => &failure.message,
            Breakdown::Refused { reason, .. } => reason,
        }
    }
}

pub(crate) type Compiled<T> = Result<T, Breakdown>;

/// A crash, a timeout or invalid output.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Failure {
    pub verdict: Verdict,
    /// What stays the same while the case is reduced: the message without numbers, names or types.
    pub signature: String,
    pub message: String,
    /// The pass that was running, if the compiler tells.
    pub pass: Option<String>,
}

fn signature(headline: &str) -> String {
    let is_particular = |word: &&str| word.contains(|c: char| c.is_ascii_digit() || "%@`".contains(c));
    let headline = with_short_lines(headline);
    let words: Vec<_> = headline.split_whitespace().filter(|word| !is_particular(word)).take(24).collect();
    words.join(" ")
}

const OUT_OF_MEMORY: &str = "out of memory";

impl Failure {
    pub fn new(
        verdict: Verdict,
        headline: &str,
        message: impl Into<String>,
        pass: Option<String>,
    ) -> Failure {
        Failure { verdict, signature: signature(headline), message: with_short_lines(&message.into()), pass }
    }

    /// The line of the message that the signature is made of.
    pub fn headline(&self) -> &str {
        let is_headline = |line: &&str| signature(line).contains(&self.signature);
        self.message.lines().find(is_headline).unwrap_or(&self.signature).trim()
    }

    pub fn timeout(limits: Limits) -> Failure {
        let message = format!("no result after {:?} of CPU time", limits.cpu);
        Failure::new(Verdict::Timeout, "timeout", message, None)
    }

    pub fn out_of_memory(limits: Limits) -> Failure {
        let message = format!("out of memory: it took more than {}", limits.memory);
        Failure::new(Verdict::Crash, OUT_OF_MEMORY, message, None)
    }

    pub fn of_panic(Panic { message, file, line }: Panic) -> Failure {
        let headline = format!("{file}: {}", message.lines().next().unwrap_or_default());
        Failure::new(Verdict::Crash, &headline, format!("panicked at {file}:{line}: {message}"), None)
    }

    pub fn of_lost_worker(cause: Cause, limits: Limits) -> Failure {
        match cause {
            Cause::OutOfTime => Failure::timeout(limits),
            Cause::OutOfMemory => Failure::out_of_memory(limits),
            Cause::Died(message) => Failure::new(Verdict::Crash, &message, &message, None),
        }
    }

    pub fn in_pass(self, pass: Option<String>) -> Failure {
        Failure { pass, ..self }
    }
}

impl From<Failure> for Breakdown {
    fn from(failure: Failure) -> Breakdown {
        Breakdown::Failed(failure)
    }
}

/// A run of the output that the source doesn't allow.
#[derive(Clone, Debug)]
pub(crate) struct Miscompile {
    pub mismatch: irhound_oracle::Mismatch,
    pub entry: irhound_ir::Name,
    pub input: irhound_oracle::Input,
}

/// Why a case says nothing.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Doubt {
    /// A short phrase that a hunt can count.
    pub category: String,
    pub detail: String,
}

impl Doubt {
    pub fn new(category: impl ToString, detail: impl ToString) -> Doubt {
        Doubt { category: category.to_string(), detail: detail.to_string() }
    }

    /// A doubt that its category says all about.
    pub fn plain(category: impl ToString) -> Doubt {
        let category = category.to_string();
        Doubt { detail: category.clone(), category }
    }
}

/// What became of the inputs that were tried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct InputCounts {
    pub compared: usize,
    /// The source has undefined behaviour on these.
    pub skipped: usize,
    pub unjudged: usize,
}

/// How much an `ok` covers, weakest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Assurance {
    #[default]
    Sampled,
    Exhaustive,
    Proved,
}

/// What an `ok` rests on. The default is for a case that was only compiled.
#[derive(Clone, Debug, Default)]
pub(crate) struct Evidence {
    pub counts: InputCounts,
    pub assurance: Assurance,
    /// Why the first unjudged input is that.
    pub doubt: Option<Doubt>,
    /// Why the solver has no proof of the first function that is only sampled.
    pub unproved: Option<String>,
}

impl Evidence {
    pub fn and(self, other: &Evidence) -> Evidence {
        Evidence {
            counts: InputCounts {
                compared: self.counts.compared + other.counts.compared,
                skipped: self.counts.skipped + other.counts.skipped,
                unjudged: self.counts.unjudged + other.counts.unjudged,
            },
            assurance: self.assurance.min(other.assurance),
            doubt: self.doubt.or_else(|| other.doubt.clone()),
            unproved: self.unproved.or_else(|| other.unproved.clone()),
        }
    }
}

/// A verdict with its evidence.
#[derive(Clone, Debug)]
pub(crate) enum Outcome {
    Ok(Evidence),
    Miscompile(Stage, Box<Miscompile>),
    Failed(Stage, Failure),
    Refused(Stage, String),
    Undecided(Doubt),
}

impl Outcome {
    pub fn broken(stage: Stage, breakdown: Breakdown) -> Outcome {
        match breakdown {
            Breakdown::Failed(failure) => Outcome::Failed(stage, failure),
            Breakdown::Refused { reason, .. } => Outcome::Refused(stage, reason),
        }
    }

    pub fn verdict(&self) -> Verdict {
        match self {
            Outcome::Ok(_) => Verdict::Ok,
            Outcome::Miscompile(..) => Verdict::Miscompile,
            Outcome::Failed(_, failure) => failure.verdict,
            Outcome::Refused(..) | Outcome::Undecided(_) => Verdict::Undecided,
        }
    }

    /// The stage at fault, if this is a finding.
    pub fn guilty_stage(&self) -> Option<Stage> {
        match self {
            Outcome::Miscompile(stage, _) | Outcome::Failed(stage, _) => Some(*stage),
            _ => None,
        }
    }

    /// What stays the same of a crash, a timeout or invalid output.
    pub fn signature(&self) -> Option<&str> {
        if let Outcome::Failed(_, failure) = self { Some(&failure.signature) } else { None }
    }

    pub fn is_out_of_memory(&self) -> bool {
        self.signature() == Some(OUT_OF_MEMORY)
    }

    /// Whether the compiler ran into one of its limits, which takes seconds each time.
    pub fn is_exhaustion(&self) -> bool {
        self.verdict() == Verdict::Timeout || self.is_out_of_memory()
    }
}
