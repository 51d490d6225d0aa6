//! Checking one case: through a compiler, or against a target that is given.

use std::fmt;

use irhound_ir::{Module, Name};

use crate::blame::Blame;
use crate::case::{Case, CaseFile, Header, Trial, entries};
use crate::error::{Error, Result};
use crate::finding::{Finding, describe};
use crate::judge::Judging;
use crate::recipe::Recipe;
use crate::request::SubjectFlags;
use crate::subject::Isolation;
use crate::subject::builtin::Builtin;
use crate::subject::external::NEWEST_LLVM;
use crate::verdict::{Doubt, Outcome};

pub(crate) struct Checked {
    pub case: Case,
    pub outcome: Outcome,
    pub blame: Option<Blame>,
    pub diff: Option<String>,
}

impl Checked {
    fn unblamed(case: Case, outcome: Outcome) -> Checked {
        Checked { case, outcome, blame: None, diff: None }
    }
}

/// The outcome, the objects that its input points to, and the diff.
impl fmt::Display for Checked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Checked { case, outcome, blame, diff } = self;
        f.write_str(&describe(case, outcome, blame.as_ref()))?;
        if matches!(outcome, Outcome::Miscompile(_, found) if !found.input.objects.is_empty()) {
            let pinned = case.pinned_to(outcome).module;
            for (id, _) in pinned.globals().filter(|(id, _)| case.module.get(*id).is_none()) {
                write!(f, "\n  with:     {}", pinned.display_global(id).trim_end())?;
            }
        }
        diff.iter().try_for_each(|diff| write!(f, "\n\n{}", diff.trim_end()))
    }
}

/// How much to find out about a failure.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Detail {
    Verdict,
    Blame,
}

/// Compiles a file, and holds the output to it.
pub(crate) fn compile(
    builtin: &Builtin,
    isolation: Isolation,
    flags: &SubjectFlags,
    file: &CaseFile,
    detail: Detail,
) -> Result<Checked> {
    let subject = flags.subject()?;
    let case = flags.case(&subject, file)?;
    let mut bench = isolation.bench(subject, builtin);
    bench.judging.known_gaps = flags.known_gaps;
    let outcome = bench.judge(&case)?;
    if matches!(outcome, Outcome::Refused(..) | Outcome::Failed(..) | Outcome::Undecided(_)) {
        // The fault may lie with the command or its flags, and not with the case.
        bench.probe(&case.module, &case.recipe)?;
    }
    if outcome.guilty_stage().is_none() || detail == Detail::Verdict {
        return Ok(Checked::unblamed(case, outcome));
    }
    let pinned = case.pinned_to(&outcome);
    let blamed = bench.blame(&pinned, &outcome)?;
    let finding = Finding::new(&mut bench, pinned, blamed)?;
    Ok(Checked { case, outcome, diff: finding.diff(), blame: Some(finding.identity.blame) })
}

/// What the entries of a source are compared with.
#[derive(Clone, Copy)]
pub(crate) enum Against<'m> {
    /// The functions of the same names in this module.
    Namesakes(&'m Module),
    /// `@tgt` for `@src`, `@tgt1` for `@src1` and so on, in the source itself.
    Twins,
}

impl<'m> Against<'m> {
    fn target(self, source: &'m Module) -> &'m Module {
        if let Against::Namesakes(target) = self { target } else { source }
    }

    /// The function that an entry is compared with, if that is defined.
    pub fn counterpart(self, source: &'m Module, entry: &Name) -> Option<Name> {
        let name = match self {
            Against::Namesakes(_) => entry.clone(),
            Against::Twins => format!("tgt{}", entry.strip_prefix("src")?).into(),
        };
        let target = self.target(source);
        target[target.lookup(&name)?].body().map(|_| name)
    }
}

pub(crate) fn compare(
    source: &Module,
    against: Against,
    header: &Header,
    known_gaps: bool,
) -> Result<Checked> {
    let target = against.target(source);
    let paired = |name: &Name| Some((name.clone(), against.counterpart(source, name)?));
    let mut pairs: Vec<_> = entries(source).filter_map(|id| paired(source[id].name())).collect();
    let mut header = header.clone();
    if matches!(against, Against::Twins) && !header.inputs.is_empty() {
        header.entry = header.entry.or(pairs.first().map(|(name, _)| name.to_string()));
    }
    let mut case = Case { trial: header.trial(source)?, module: source.clone(), recipe: Recipe::default() };
    let mut inputs = Vec::new();
    if let Trial::Entry(name, given) = &case.trial {
        pairs.retain(|(other, _)| other == name);
        inputs.clone_from(given);
    }
    if pairs.is_empty() {
        return Err(Error::input("there is no function that both the source and the target define"));
    }

    let mut judging = Judging::new(NEWEST_LLVM);
    judging.indeterminate = irhound_stress::Indeterminate::PoisonAndUndef;
    judging.known_gaps = known_gaps;
    let (mut compared, mut doubt) = (0, None);
    for (name, counterpart) in pairs {
        case.trial = Trial::Entry(name.clone(), inputs.clone());
        let differ = mismatch((source, &name), (target, &counterpart));
        match differ
            .map_or_else(|| judging.compare(&case, target, |_| counterpart.clone()), Outcome::Undecided)
        {
            Outcome::Ok(inputs) => compared += inputs,
            Outcome::Undecided(reason) => doubt = Some(reason),
            wrong => return Ok(Checked::unblamed(case, wrong)),
        }
    }
    Ok(Checked::unblamed(case, doubt.map_or(Outcome::Ok(compared), Outcome::Undecided)))
}

/// Why two functions can't be compared at all.
fn mismatch(source: (&Module, &str), target: (&Module, &str)) -> Option<Doubt> {
    let [mine, its] = [source, target]
        .map(|(module, name)| module.lookup(name).map(|id| module.function(id).signature.clone()));
    let (mine, its) = mine.zip(its).filter(|(mine, its)| mine != its)?;
    Some(Doubt::new(
        "the types differ",
        format!("@{} has type `{mine}` in the source and `{its}` in the target", source.1),
    ))
}
