//! What triage knows of a bug at its end, and the files that tell people about it.

mod driver;
mod helpers;
mod render;
mod reproducer;
mod toolchain;

use irhound_ir::Module;

pub(crate) use self::render::{describe, fields, input_of};
use self::toolchain::Toolchain;
use super::identity::Identity;
use super::{Blamed, Failing, optimized};
use crate::judge::Judge;
use crate::model::case::Case;
use crate::model::verdict::{Outcome, Stage, Verdict};
use crate::subject::{Compiler, Subject};
use crate::sys::error::Result;

/// A failure that has been blamed and reduced. Once it is stored, it is a finding.
pub(crate) struct Triaged {
    pub id: String,
    pub identity: Identity,
    pub subject: Subject,
    pub original: Case,
    pub reduced: Case,
    pub outcome: Outcome,
    /// The reduced case after the optimizer, if that ran and gave a result.
    pub optimized: Option<Module>,
    /// For wrong machine code: a file with the routines that it calls, and that the system lacks.
    helpers: Option<(&'static str, String)>,
    /// For the same: how it is made into a program, if it can be.
    toolchain: Option<Toolchain>,
}

impl Triaged {
    pub fn new(
        judge: &Judge,
        compiler: &mut dyn Compiler,
        original: Case,
        blamed: Blamed,
    ) -> Result<Triaged> {
        let subject = compiler.subject().clone();
        let identity = Identity::of(&subject, &blamed);
        let Failing { case: reduced, outcome } = blamed.failing;
        let kind = match &outcome {
            Outcome::Miscompile(_, found) => found.mismatch.kind.to_string(),
            other => other.verdict().to_string(),
        };
        let optimized = if outcome.verdict() == Verdict::Miscompile {
            optimized(judge, compiler, &reduced.module, &reduced.recipe)?
        } else {
            None
        };
        let mut helpers = None;
        let mut toolchain = None;
        if let Outcome::Miscompile(Stage::BackEnd, found) = &outcome {
            let module = optimized.as_ref().unwrap_or(&reduced.module);
            let object = compiler.emit(module, &reduced.recipe, judge.limits.into())?;
            let object = object.unwrap_or_default();
            helpers =
                helpers::needed_by(&object, subject.llc().map_or(subject.llvm_version(), |llc| llc.version));
            toolchain = Toolchain::for_object(&reduced, &object, found.mismatch.vector_bits);
        }
        let id = identity.id(&kind, reduced.module.to_string().as_bytes());
        Ok(Triaged { id, identity, subject, original, reduced, outcome, optimized, helpers, toolchain })
    }

    /// What goes wrong, in a few lines.
    pub fn account(&self) -> String {
        describe(&self.reduced, &self.outcome, Some(&self.identity.blame))
    }

    /// The files that go beside the reduced case, by name.
    pub fn attachments(&self) -> Vec<(&'static str, String)> {
        let mut files = vec![("original.ll", self.original.to_string())];
        if let Some(module) = &self.optimized {
            files.push(("output.ll", module.to_string()));
        }
        files.extend(reproducer::files(self));
        files
    }
}
