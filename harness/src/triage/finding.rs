//! What triage knows of a bug at its end, and the files that tell people about it.

mod driver;
mod helpers;
pub(crate) mod issue;
mod lit;
mod render;
mod reproducer;
mod toolchain;

use irhound_ir::Module;

pub(crate) use self::render::{describe, fields, input_of};
use self::toolchain::Toolchain;
use super::identity::{Identity, fail_alike};
use super::study::Study;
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
    /// It is made only for a bug that the folder doesn't have yet.
    pub study: Option<Study>,
    /// For wrong machine code from a command.
    assembly: Option<String>,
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
        let Failing { case: reduced, mut outcome } = blamed.failing;
        if matches!(outcome, Outcome::Miscompile(Stage::Optimizer, _)) {
            let explained = judge.explaining().outcome(compiler, &reduced)?;
            if fail_alike(&explained, &outcome) {
                outcome = explained;
            }
        }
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
        let mut assembly = None;
        if let Outcome::Miscompile(Stage::BackEnd, found) = &outcome {
            let module = optimized.as_ref().unwrap_or(&reduced.module);
            let object = compiler.emit(module, &reduced.recipe, judge.limits.into())?;
            let object = object.unwrap_or_default();
            helpers =
                helpers::needed_by(&object, subject.llc().map_or(subject.llvm_version(), |llc| llc.version));
            toolchain = Toolchain::for_object(&reduced, &object, found.mismatch.vector_bits);
            if let Some(llc) = subject.llc() {
                assembly = llc.assembly(module, &reduced.recipe, judge.limits)?;
            }
        }
        let id = identity.id(&kind, reduced.module.to_string().as_bytes());
        Ok(Triaged {
            id,
            identity,
            subject,
            original,
            reduced,
            outcome,
            optimized,
            study: None,
            assembly,
            helpers,
            toolchain,
        })
    }

    /// The reduced case with its blame.
    pub fn blamed(&self) -> Blamed {
        let failing = Failing { case: self.reduced.clone(), outcome: self.outcome.clone() };
        Blamed { failing, blame: self.identity.blame.clone() }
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
        let program = reproducer::program(self);
        let commands = reproducer::commands(self, !program.is_empty());
        let pair = reproducer::alive_pair(self);
        files.push((issue::FILE, issue::text(self, &program, &commands, pair.as_ref())));
        files.push(("repro.sh", reproducer::script(self, &commands)));
        files.extend(pair.map(|pair| ("alive2.ll", pair.to_string())));
        files.extend(lit::test(self).map(|test| ("lit.ll", test)));
        files.extend(program);
        files
    }
}
