//! Experiments on a reduced case, which tell its bug from others and say how much it matters.

mod blocks;
mod mutants;
mod rank;
mod title;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use self::blocks::RareBlocks;
use self::mutants::Tried;
use super::grouping::{Clues, likeness};
use super::identity::{Identity, fnv1a, shape};
use super::versions::Versions;
use super::{Blamed, Failing, reduce, reduction_deadline};
use crate::judge::Judge;
use crate::model::annotation::annotations;
use crate::model::blame::Blame;
use crate::model::case::Case;
use crate::model::catalogue::{self, Entry, Match};
use crate::model::rank::Rank;
use crate::model::verdict::{Outcome, Stage, Verdict};
use crate::subject::coverage::{Blocks, Coverage};
use crate::subject::stack::Frame;
use crate::subject::{Alternative, Compiler, Subject, patience, stack};
use crate::sys::error::Result;
use crate::sys::process::Limits;

/// What two crashes of one bug have in common. A function whose name is exported has many callers, so then its caller counts too.
fn crash_site(frames: &[Frame]) -> Vec<u64> {
    let is_exported = frames.first().is_some_and(|frame| frame.function().is_some());
    frames.iter().take(1 + usize::from(is_exported)).map(Frame::offset).collect()
}

fn invented_annotation(
    judge: &Judge,
    compiler: &mut dyn Compiler,
    failing: &Failing,
) -> Result<Option<String>> {
    if !matches!(failing.outcome, Outcome::Miscompile(Stage::Optimizer, _)) {
        return Ok(None);
    }
    let Outcome::Miscompile(_, found) = judge.explaining().outcome(compiler, &failing.case)? else {
        return Ok(None);
    };
    let module = &failing.case.module;
    let own = annotations(module, module.bodies().map(|(id, _)| id));
    Ok(found
        .mismatch
        .guilty_annotation
        .filter(|name| own.iter().all(|annotation| annotation.name() != *name)))
}

/// What the experiments on one finding have shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Study {
    /// Stands for the compiler's build and the catalogue. Blocks and stacks of different builds can't be compared.
    pub build: u64,
    pub title: String,
    pub rank: Rank,
    /// What keeps it from the first rank, beside its verdict.
    pub rank_reason: Option<String>,
    pub versions: Versions,
    /// The flags, attributes and metadata without which the case is compiled rightly.
    pub needs: BTreeSet<String>,
    /// The one that makes the optimizer's output wrong, if the case has none like it.
    pub invented: Option<String>,
    /// The operations that no relative can stand in for.
    pub operations: BTreeSet<String>,
    /// The other passes that fail on it too.
    pub also_in: BTreeSet<String>,
    /// The outlines of the case, and of its mutants that fail alike.
    pub forms: BTreeSet<u64>,
    /// What it reaches in the compiler that ordinary cases don't.
    pub blocks: Blocks,
    /// For a crash: where its innermost frames lie, and all frames in words.
    pub crash_site: Vec<u64>,
    pub stack: Vec<String>,
    pub known: Option<Match>,
    /// The ids of the findings that still failed when this one was fixed, and so are other bugs.
    #[serde(default)]
    pub outlived_by: BTreeSet<String>,
}

/// Makes the studies of one subject, and remembers what they have in common.
pub(crate) struct Laboratory {
    build: u64,
    alternatives: Vec<Alternative>,
    rare_blocks: Option<RareBlocks>,
    /// By name. An entry on which the subject doesn't fail has no study.
    catalogue: BTreeMap<&'static str, Option<(Identity, Study)>>,
}

impl Laboratory {
    /// Without `coverage`, which comes with a trivial case, the compiler's blocks are no evidence.
    pub fn new(
        subject: &Subject,
        alternatives: Vec<Alternative>,
        coverage: Option<(&Coverage, &Case)>,
        limits: Limits,
    ) -> Result<Laboratory> {
        let objects = coverage.iter().flat_map(|(coverage, _)| coverage.objects());
        let digests: Vec<_> = objects.map(|object| object.digest).collect();
        let known_bugs: Vec<_> = catalogue::entries().map(|entry| entry.name).collect();
        let rare_blocks =
            coverage.map(|(coverage, trivial)| RareBlocks::new(coverage, subject, trivial, limits));
        Ok(Laboratory {
            build: fnv1a(format!("{:?}{digests:?}{known_bugs:?}", subject.versions()).as_bytes()),
            alternatives,
            rare_blocks: rare_blocks.transpose()?,
            catalogue: BTreeMap::new(),
        })
    }

    /// The study of a stored finding: the old one, as far as that is of this build.
    pub fn renew(
        &mut self,
        judge: &Judge,
        compiler: &mut dyn Compiler,
        blamed: &Blamed,
        old: Option<&Study>,
    ) -> Result<Study> {
        let Some(old) = old.filter(|old| old.build == self.build) else {
            let outlived_by = old.map(|old| old.outlived_by.clone()).unwrap_or_default();
            return Ok(Study { outlived_by, ..self.study(judge, compiler, blamed)? });
        };
        let mut study = old.clone();
        if !self.alternatives.is_empty() {
            study.versions = Versions::of(judge, compiler.subject(), &blamed.failing, &self.alternatives)?;
        }
        Ok(study)
    }

    pub fn study(&mut self, judge: &Judge, compiler: &mut dyn Compiler, blamed: &Blamed) -> Result<Study> {
        log::debug!("studying the {} in {}", blamed.failing.outcome.verdict(), blamed.blame);
        let judge = &judge.without_solver().without_explanations();
        let mut study = self.experiments(judge, compiler, blamed)?;
        study.known = self.known_bug(judge, compiler, blamed, &study)?;
        study.versions = Versions::of(judge, compiler.subject(), &blamed.failing, &self.alternatives)?;
        Ok(study)
    }

    fn experiments(&mut self, judge: &Judge, compiler: &mut dyn Compiler, blamed: &Blamed) -> Result<Study> {
        let Blamed { failing: Failing { case, outcome }, .. } = blamed;
        let stage = outcome.guilty_stage().expect("only failures are blamed");
        let mut tried = Tried::default();
        let mut blocks = Blocks::new();
        if outcome.verdict() == Verdict::Miscompile {
            // A mutant that hangs is no evidence either way.
            let impatient = judge.with_limits(patience(&[&case.module], judge.limits));
            tried = mutants::try_all(&impatient, compiler, blamed)?;
            if let Some(rare_blocks) = &mut self.rare_blocks {
                blocks = rare_blocks.of(judge, compiler, stage, tried.simplest.as_ref().unwrap_or(case))?;
            }
        }
        let mut frames = Vec::new();
        let has_stack = outcome.verdict() == Verdict::Crash && !outcome.is_out_of_memory();
        if let Some(tool) = compiler.subject().tool(stage).filter(|_| has_stack) {
            frames = stack::of_crash(tool, stage, case, judge.limits)?;
        }
        let (rank, rank_reason) = rank::of(judge, compiler, blamed, &tried.needs)?;
        Ok(Study {
            build: self.build,
            title: title::of(blamed, &tried, &frames),
            rank,
            rank_reason,
            versions: Versions::default(),
            needs: tried.needs,
            invented: invented_annotation(judge, compiler, &blamed.failing)?,
            operations: tried.operations,
            also_in: tried.also_in,
            forms: tried.forms,
            blocks,
            crash_site: crash_site(&frames),
            stack: frames.into_iter().map(|frame| frame.place).collect(),
            known: None,
            outlived_by: BTreeSet::new(),
        })
    }

    /// The entry of the catalogue that is most like the finding, among those that the subject fails on.
    fn known_bug(
        &mut self,
        judge: &Judge,
        compiler: &mut dyn Compiler,
        blamed: &Blamed,
        study: &Study,
    ) -> Result<Option<Match>> {
        let Failing { case, outcome } = &blamed.failing;
        let tool = outcome.guilty_stage().and_then(|stage| compiler.subject().tool(stage));
        let Some(version) = tool.filter(|tool| tool.is_llvm()).map(|tool| tool.version) else {
            return Ok(None);
        };
        let identity = Identity::of(compiler.subject(), blamed);
        let operations = shape::operations(&case.module);
        let is_in_same_pass =
            |entry: &Entry| entry.blame() == blamed.blame.pass || study.also_in.contains(entry.blame());
        let mut best = None;
        for entry in catalogue::entries().filter(is_in_same_pass) {
            let known_case = entry.case()?;
            if shape::operations(&known_case.module).is_disjoint(&operations) {
                continue;
            }
            if !self.catalogue.contains_key(entry.name) {
                let studied = self.study_entry(judge, compiler, entry, known_case)?;
                self.catalogue.insert(entry.name, studied);
            }
            let Some((known_identity, known_study)) = &self.catalogue[entry.name] else { continue };
            let own = Clues { identity: &identity, study: Some(study) };
            let score = likeness(own, Clues { identity: known_identity, study: Some(known_study) });
            if score > best.as_ref().map(|(score, _)| *score) {
                best = score.map(|score| (score, entry));
            }
        }
        Ok(best.map(|(_, entry)| entry.as_match(version)))
    }

    fn study_entry(
        &mut self,
        judge: &Judge,
        compiler: &mut dyn Compiler,
        entry: Entry,
        case: Case,
    ) -> Result<Option<(Identity, Study)>> {
        let stage = if case.recipe.llc_flags.is_some() { Stage::BackEnd } else { Stage::Optimizer };
        if !compiler.subject().has(stage) {
            return Ok(None);
        }
        let outcome = judge.outcome(compiler, &case)?;
        if outcome.guilty_stage().is_none() {
            return Ok(None);
        }
        let mut blamed =
            Blamed { failing: Failing::pinned(&case, &outcome), blame: Blame::of_pass(entry.blame()) };
        // What only displays the fault would make it look unlike a finding.
        if !entry.is_reduced() {
            blamed = reduce(judge, compiler, blamed, None, Some(reduction_deadline()))?;
        }
        Ok(Some((Identity::of(compiler.subject(), &blamed), self.experiments(judge, compiler, &blamed)?)))
    }
}
