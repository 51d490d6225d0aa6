//! A confirmed, blamed and reduced failure.

mod driver;
mod render;
mod reproducer;

use irhound_ir::Module;

pub(crate) use render::{describe, fields, input_of};

use crate::model::case::Case;
use crate::model::target::Target;
use crate::model::verdict::{Outcome, Stage};
use crate::store::{Dossier, FORMAT, Identity, Record, timestamp};
use crate::subject::{Bench, Subject};
use crate::sys::error::Result;
use crate::triage::blame::Blamed;
use crate::triage::shape;

pub(crate) struct Finding {
    pub id: String,
    pub identity: Identity,
    pub subject: Subject,
    pub original: Case,
    pub reduced: Case,
    pub outcome: Outcome,
    /// The reduced case after the optimizer, if that ran and gave a result.
    pub optimized: Option<Module>,
}

impl Finding {
    pub fn new(
        bench: &mut Bench,
        original: Case,
        Blamed { case: reduced, outcome, blame }: Blamed,
    ) -> Result<Finding> {
        let (symptom, operations, details) = match &outcome {
            Outcome::Miscompile(_, found) => (
                found.mismatch.kind.to_string(),
                shape::operations(&reduced.module),
                shape::details(&reduced.module),
            ),
            other => (other.verdict().to_string(), Default::default(), Default::default()),
        };
        let optimized = match (&outcome, &reduced.recipe.passes) {
            (Outcome::Miscompile(..), Some(_)) => {
                bench.optimize(&reduced.module, &reduced.recipe)?.ok().map(|module| module.into_owned())
            }
            _ => None,
        };
        let stage = outcome.guilty_stage().unwrap_or(Stage::Optimizer);
        let target = Target::from_triple(&reduced.module.triple).filter(|_| stage == Stage::BackEnd);
        let identity = Identity {
            culprit: bench.subject.culprit(stage),
            architecture: target.map(|target| target.architecture().to_owned()),
            verdict: outcome.verdict(),
            blame,
            signature: outcome.signature().map(str::to_owned),
            operations,
            details,
        };
        let id = identity.id(&symptom, reduced.module.to_string().as_bytes());
        Ok(Finding { id, identity, subject: bench.subject.clone(), original, reduced, outcome, optimized })
    }

    /// What goes wrong, in a few lines.
    fn account(&self) -> String {
        describe(&self.reduced, &self.outcome, Some(&self.identity.blame))
    }

    pub fn dossier(&self) -> Dossier {
        let is_back_end = self.outcome.guilty_stage() == Some(Stage::BackEnd);
        let tool = if is_back_end { self.subject.llc() } else { self.subject.opt() };
        let record = Record {
            format: FORMAT,
            id: self.id.clone(),
            identity: self.identity.clone(),
            found: timestamp(),
            instructions: self.reduced.module.inst_count(),
            versions: self.subject.versions(),
            llvm_version: tool.map(|tool| tool.version),
            account: self.account(),
            diff: self.diff(),
            outcome: fields(&self.reduced, &self.outcome, Some(&self.identity.blame)),
        };
        let output = self.optimized.iter().map(|module| ("output.ll", module.to_string()));
        let texts = [("original.ll", self.original.to_string())].into_iter().chain(output);
        let attachments = texts.chain(reproducer::files(self)).map(|(name, text)| (name, text.into_bytes()));
        Dossier { record, reduced: self.reduced.to_string().into_bytes(), attachments: attachments.collect() }
    }
}
