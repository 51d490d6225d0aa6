//! Checking one case: through a compiler, or against a target that is given.

use std::fmt;

use indicatif::ProgressBar;
use irhound_ir::{Module, Name};
use serde::Serialize;
use serde_json::{Map, Value, json};

use super::SubjectFlags;
use crate::judge::{Comparison, FunctionOutcome, Judge, Judgement, KnownGaps};
use crate::model::blame::Blame;
use crate::model::case::{Case, CaseFile, Header, Trial, entries, read_module};
use crate::model::recipe::{Recipe, Scope, flag_name};
use crate::model::verdict::{Doubt, Outcome, Verdict};
use crate::subject::builtin::Builtin;

use crate::subject::{Compiler, Isolation, Stages, Subject};
use crate::sys::error::{Error, Result};
use crate::sys::files::printable;
use crate::triage::finding::{Triaged, describe, fields, input_of};
use crate::triage::versions::Versions;
use crate::triage::{Failing, blame, is_steady};

/// What a check has run. A stage that didn't run has no fields.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Setup {
    /// `None` if the target was given.
    compiler: Option<String>,
    passes: Option<String>,
    exercise: Option<String>,
    opt_flags: Vec<String>,
    llc_flags: Option<Vec<String>>,
    target: Option<String>,
}

impl Setup {
    fn new(subject: Option<&Subject>, case: &Case) -> Setup {
        let recipe = &case.recipe;
        let own_triple = Some(case.module.triple.as_str()).filter(|triple| !triple.is_empty());
        let has_own_passes = subject.is_some_and(Subject::chooses_passes);
        Setup {
            compiler: subject.map(Subject::to_string),
            passes: recipe.passes.clone().filter(|_| !has_own_passes),
            exercise: recipe.exercise.map(|exercise| exercise.to_string()),
            opt_flags: recipe.opt_flags.clone(),
            llc_flags: recipe.llc_flags.clone(),
            target: subject.and_then(Subject::triple).or(recipe.triple()).or(own_triple).map(str::to_owned),
        }
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(compiler) = &self.compiler else {
            return f.write_str("compiler: none, the target was given");
        };
        let flags = self.opt_flags.iter().chain(self.llc_flags.iter().flatten());
        let flags = flags.filter(|flag| flag_name(flag) != "mtriple");
        let steps: Vec<&str> =
            self.exercise.iter().chain(&self.passes).chain(flags).map(String::as_str).collect();
        let pipeline = if steps.is_empty() { "its own".to_owned() } else { steps.join(" ") };
        write!(
            f,
            "compiler: {compiler}; pipeline: {pipeline}; target: {}",
            self.target.as_deref().unwrap_or("generic")
        )
    }
}

/// All that a check has learned. The public [`Checked`](crate::Checked) shows a part of it.
pub(crate) struct Examined {
    pub case: Case,
    pub setup: Setup,
    pub outcome: Outcome,
    pub functions: Vec<FunctionOutcome>,
    pub blame: Option<Blame>,
    pub diff: Option<String>,
    /// For a failure, if there are other versions to try it on.
    pub versions: Option<Versions>,
}

impl Examined {
    fn unblamed(
        subject: Option<&Subject>,
        case: Case,
        Judgement { outcome, functions }: Judgement,
    ) -> Examined {
        Examined {
            setup: Setup::new(subject, &case),
            case,
            outcome,
            functions,
            blame: None,
            diff: None,
            versions: None,
        }
    }

    /// Takes in the doubts of an earlier check of some of the same functions, which has found no fault.
    pub(super) fn after(mut self, earlier: Examined) -> Examined {
        for old in earlier.functions.into_iter().filter(|old| !matches!(old.outcome, Outcome::Ok(_))) {
            let same = self.functions.iter_mut().find(|new| new.name == old.name);
            if let Some(new) = same.filter(|new| matches!(new.outcome, Outcome::Ok(_))) {
                *new = old;
            }
        }
        if matches!(self.outcome, Outcome::Ok(_)) {
            self.outcome = Judgement::of(self.functions.clone()).outcome;
        }
        self
    }

    /// The fields of `check --json`.
    pub fn json(&self) -> Map<String, Value> {
        let function = |FunctionOutcome { name, outcome, counts }: &FunctionOutcome| {
            let reason = match outcome {
                Outcome::Ok(evidence) => evidence
                    .doubt
                    .as_ref()
                    .map(|doubt| doubt.detail.as_str())
                    .or(evidence.unproved.as_deref()),
                Outcome::Undecided(doubt) => Some(doubt.detail.as_str()),
                Outcome::Miscompile(_, found) => Some(found.mismatch.explanation.as_str()),
                Outcome::Failed(_, failure) => Some(failure.message.as_str()),
                Outcome::Refused(_, reason) => Some(reason.as_str()),
            };
            let input = matches!(outcome, Outcome::Miscompile(..)).then(|| input_of(&self.case, outcome));
            json!({
                "name": name.as_str(),
                "verdict": outcome.verdict(),
                "assurance": if let Outcome::Ok(evidence) = outcome { Some(evidence.assurance) } else { None },
                "reason": reason,
                "input": input,
                "compared": counts.compared,
                "skipped": counts.skipped,
                "unjudged": counts.unjudged,
            })
        };
        let mut json = fields(&self.case, &self.outcome, self.blame.as_ref());
        json.insert("functions".into(), self.functions.iter().map(function).collect());
        if let Some(versions) = &self.versions {
            json.insert("versions".into(), json!(versions));
            json.insert("first_version".into(), json!(versions.first()));
        }
        json.insert("recipe".into(), json!(self.setup));
        json
    }
}

/// So many undecided functions are named after the first.
const MOST_FURTHER_DOUBTS: usize = 9;

/// The outcome, the objects that its input points to, and the diff.
impl fmt::Display for Examined {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Examined { case, setup, outcome, blame, diff, .. } = self;
        f.write_str(&describe(case, outcome, blame.as_ref()))?;
        if matches!(outcome, Outcome::Ok(_)) {
            write!(f, " [{setup}]")?;
        }
        if matches!(outcome, Outcome::Miscompile(_, found) if !found.input.objects.is_empty()) {
            let pinned = case.pinned_to(outcome).module;
            for (id, _) in pinned.globals().filter(|(id, _)| case.module.get(*id).is_none()) {
                write!(f, "\n  with:     {}", pinned.display_global(id).trim_end())?;
            }
        }
        if let Some(versions) = &self.versions {
            write!(f, "\n  versions: {versions}")?;
        }
        let is_shown = |function: &&FunctionOutcome| matches!(outcome, Outcome::Miscompile(_, found) if found.entry == function.name);
        for other in self
            .functions
            .iter()
            .filter(|function| function.outcome.guilty_stage().is_some() && !is_shown(function))
        {
            write!(f, "\n@{}: {}", printable(&other.name), describe(case, &other.outcome, None))?;
        }
        if matches!(outcome, Outcome::Undecided(_)) && self.functions.len() > 1 {
            let doubts =
                self.functions.iter().filter(|function| matches!(function.outcome, Outcome::Undecided(_)));
            for other in doubts.skip(1).take(MOST_FURTHER_DOUBTS) {
                let text = describe(case, &other.outcome, None);
                write!(f, "\n@{}: {}", printable(&other.name), text.lines().next().unwrap_or_default())?;
            }
            let right = self.functions.iter().filter(|function| matches!(function.outcome, Outcome::Ok(_)));
            write!(
                f,
                "\n{} of {} functions are ok; --json has the verdict of each",
                right.count(),
                self.functions.len()
            )?;
        }
        if let Some(diff) = diff {
            write!(f, "\n\n{}", diff.trim_end())?;
        }
        Ok(())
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
    progress: &ProgressBar,
) -> Result<Examined> {
    let subject = flags.subject()?;
    compile_on((builtin, isolation), &subject, &flags.judge(&subject, progress), flags, file, detail)
}

/// The same for a subject that has been found already.
pub(super) fn compile_on(
    (builtin, isolation): (&Builtin, Isolation),
    subject: &Subject,
    judge: &Judge,
    flags: &SubjectFlags,
    file: &CaseFile,
    detail: Detail,
) -> Result<Examined> {
    let case = flags.case(subject, file)?;
    let compiler = &mut *subject.start(builtin, isolation);
    judge.progress.set_message("checking");
    let mut judgement = judge.judgement(compiler, &case)?;
    if judgement.functions.is_empty() && judgement.outcome.verdict() != Verdict::Timeout {
        judgement.functions = judge_apart(judge, compiler, &case)?;
    }
    let outcome = &judgement.outcome;
    if matches!(outcome, Outcome::Refused(..) | Outcome::Failed(..) | Outcome::Undecided(_)) {
        // The fault may lie with the command or its flags, and not with the case.
        compiler.probe(&case.module, &case.recipe, judge.limits)?;
    }
    let runs_nothing = case.recipe.passes.as_deref() == Some("")
        && flags.passes.is_none()
        && file.header.recipe.exercise.is_none()
        && file.header.recipe.llc_flags.is_none()
        && !subject.chooses_passes();
    if runs_nothing && matches!(outcome, Outcome::Ok(_)) {
        return Err(Error::input(format!("{}: `passes:` has no value, so no pass was tested", file.label)));
    }
    if outcome.guilty_stage().is_none() {
        return Ok(Examined::unblamed(Some(subject), case, judgement));
    }

    let failing = Failing::pinned(&case, outcome);
    // One input is quick to try again. But its objects become globals, which may hide a fault that is steady.
    if !is_steady(judge, compiler, &failing.case, outcome)? && !is_steady(judge, compiler, &case, outcome)? {
        let first = describe(&case, outcome, None);
        let detail =
            format!("the failure is flaky: it doesn't happen each time. The first run gave: {first}");
        return Ok(Examined::unblamed(
            Some(subject),
            case,
            Outcome::Undecided(Doubt::new("flaky", detail)).into(),
        ));
    }
    let mut examined = Examined::unblamed(Some(subject), case, judgement);
    if !flags.also.is_empty() {
        examined.versions = Some(Versions::of(judge, subject, &failing, &flags.alternatives(subject)?)?);
    }
    if detail == Detail::Blame {
        let blamed = blame(judge, compiler, &failing)?;
        let triaged = Triaged::new(judge, compiler, failing.case, blamed)?;
        examined.diff = triaged.diff();
        examined.blame = Some(triaged.identity.blame);
    }
    Ok(examined)
}

/// What breaks a whole module, such as a crash, is usually in one function, and must not hide the others.
fn judge_apart(judge: &Judge, compiler: &mut dyn Compiler, case: &Case) -> Result<Vec<FunctionOutcome>> {
    let names = case.entry_names();
    let judge = judge.for_one_of(names.len());
    let mut functions = Vec::new();
    for name in names.iter().filter(|_| names.len() > 1) {
        let mut module = case.module.empty_like();
        module.import(&case.module, &case.module.reachable_from(case.module.lookup(name)), |global| {
            global.name().clone()
        });
        let alone =
            Case { module, recipe: case.recipe.clone(), trial: Trial::Entry(name.clone(), Vec::new()) };
        let Judgement { outcome, functions: mut own } = judge.judgement(compiler, &alone)?;
        functions.push(own.pop().unwrap_or(FunctionOutcome {
            name: name.clone(),
            outcome,
            counts: Default::default(),
        }));
    }
    Ok(functions)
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
    flags: &SubjectFlags,
    progress: &ProgressBar,
) -> Result<Examined> {
    let target = against.target(source);
    let paired = |name: &Name| Some((name.clone(), against.counterpart(source, name)?));
    let mut pairs: Vec<_> = entries(source).filter_map(|id| paired(source[id].name())).collect();
    let mut header = header.clone();
    if matches!(against, Against::Twins) && !header.inputs.is_empty() {
        header.entry = header.entry.or(pairs.first().map(|(name, _)| name.to_string()));
    }
    let mut case = Case { trial: header.trial(source)?, module: source.clone(), recipe: Recipe::default() };
    let mut inputs = Vec::new();
    let is_whole_module = case.trial == Trial::AllEntries && matches!(against, Against::Namesakes(_));
    if let Trial::Entry(name, given) = &case.trial {
        pairs.retain(|(other, _)| other == name);
        inputs.clone_from(given);
    }
    if pairs.is_empty() {
        return Err(Error::input("there is no function that both the source and the target define"));
    }

    let mut judge =
        flags.judge(&Subject::Builtin(Stages::Both), &ProgressBar::hidden()).for_one_of(pairs.len());
    judge.indeterminate = irhound_stress::Indeterminate::PoisonAndUndef;
    if is_whole_module && let Some(breach) = judge.breach_of_interface(&case, target) {
        return Ok(Examined::unblamed(None, case, breach.into()));
    }
    let mut functions = Vec::new();
    for (name, counterpart) in pairs {
        progress.set_message(format!("checking @{}", printable(&name)));
        case.trial = Trial::Entry(name, inputs.clone());
        // Whoever wrote the target can't plead one of LLVM's gaps.
        let rename = &|_: &Name| counterpart.clone();
        let comparison =
            Comparison { target: Some(target), rename, scope: Scope::Module, gaps: KnownGaps::Reported };
        let judgement = judge.compare(&case, comparison);
        if judgement.functions.is_empty() {
            return Ok(Examined::unblamed(None, case, judgement));
        }
        functions.extend(judgement.functions);
    }
    Ok(Examined::unblamed(None, case, Judgement::of(functions)))
}

/// Compares `@src` with `@tgt` and so on, if the file has such twins and no compiler is named.
pub(crate) fn compare_twins(
    flags: &SubjectFlags,
    file: &CaseFile,
    progress: &ProgressBar,
) -> Result<Option<Examined>> {
    if flags.names_a_compiler() {
        return Ok(None);
    }
    let source = read_module(&file.label, &file.bytes, None)?;
    if !entries(&source).any(|id| Against::Twins.counterpart(&source, source[id].name()).is_some()) {
        return Ok(None);
    }
    compare(&source, Against::Twins, &file.header, flags, progress).map(Some)
}
