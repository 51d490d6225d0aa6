use std::fmt;

use indicatif::ProgressBar;
use irhound_oracle::Mismatch;

use super::{Error, SubjectOptions};
use crate::api::request::check::{self, Detail};
use crate::model::case::{CaseFile, Header, read_module};
use crate::model::verdict::{Outcome, Verdict};
use crate::subject::Isolation;
use crate::subject::builtin::Builtin;
use crate::triage::finding::input_of;

/// What a check found. It displays as `irhound check` explains it.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[must_use]
pub struct Checked {
    /// The conclusion.
    pub verdict: Verdict,
    /// For a miscompile, the function that shows it.
    pub entry: Option<String>,
    /// For a miscompile, the arguments that show it, such as `i8 127, i1 true`.
    pub input: Option<String>,
    /// For a miscompile, what the source did and what the output did.
    pub mismatch: Option<Mismatch>,
    /// The pass at fault, or `first..last` if they can't be told apart.
    pub blame: Option<String>,
    /// The name that the pass gave to the gate for the rewrite at fault.
    pub rule: Option<String>,
    /// What the pass at fault did to the code.
    pub diff: Option<String>,
    account: String,
}

impl Checked {
    fn new(examined: check::Examined) -> Checked {
        let account = examined.to_string();
        let check::Examined { case, outcome, blame, diff, .. } = examined;
        let found = if let Outcome::Miscompile(_, found) = &outcome { Some(found) } else { None };
        Checked {
            verdict: outcome.verdict(),
            entry: found.map(|found| found.entry.to_string()),
            input: found.map(|_| input_of(&case, &outcome)),
            mismatch: found.map(|found| found.mismatch.clone()),
            rule: blame.as_ref().and_then(|blame| blame.rule.clone()),
            blame: blame.map(|blame| blame.pass),
            diff,
            account,
        }
    }
}

impl fmt::Display for Checked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.account)
    }
}

pub(crate) fn check(
    builtin: &Builtin,
    isolation: Isolation,
    case: &[u8],
    subject: &SubjectOptions,
) -> Result<Checked, Error> {
    let file = CaseFile::new("case".to_owned(), case.to_vec()).map_err(Error)?;
    let examined =
        check::compile(builtin, isolation, &subject.0, &file, Detail::Blame, &ProgressBar::hidden());
    examined.map(Checked::new).map_err(Error)
}

/// Checks that each visible function of `target` does only what its namesake in `source` allows, as
/// `irhound check SOURCE TARGET` does. A function that only one of them defines is not compared.
///
/// ```
/// use irhound::{Verdict, compare};
///
/// let add = |flag| format!("define i8 @f(i8 %x) {{\n  %y = add {flag} i8 %x, 1\n  ret i8 %y\n}}");
/// assert_eq!(compare(add("nsw"), add(""))?.verdict, Verdict::Ok);
/// assert_eq!(compare(add(""), add("nsw"))?.input.as_deref(), Some("i8 127"));
/// # Ok::<(), irhound::Error>(())
/// ```
pub fn compare(source: impl AsRef<[u8]>, target: impl AsRef<[u8]>) -> Result<Checked, Error> {
    let compare = || {
        let header = Header::read("source", source.as_ref())?;
        let source = read_module("source", source.as_ref(), None)?;
        let target = read_module("target", target.as_ref(), Some(&source.triple))?;
        check::compare(
            &source,
            check::Against::Namesakes(&target),
            &header,
            &Default::default(),
            &ProgressBar::hidden(),
        )
    };
    compare().map(Checked::new).map_err(Error)
}
