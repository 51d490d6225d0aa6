//! Holding machine code to what the source allows.

use std::borrow::Cow;
use std::rc::Rc;

use irhound_ir::{Module, Name, Op};
use irhound_oracle::{Executable, LoadError, add_adapters, add_wrapper};

use super::tally::Tally;
use super::{Baseline, Judge, Judged, Judgement, Witness};
use crate::judge::emulation::invocation;
use crate::model::case::Case;
use crate::model::machines::runs_code;
use crate::model::recipe::Recipe;
use crate::model::target::Target;
use crate::model::verdict::{Assurance, Doubt, Failure, Outcome, Stage, Verdict};
use crate::subject::{Allowance, Compiler, Subject, batch};
use crate::sys::error::Result;

/// A case that has passed the optimizer.
pub(super) struct Survivor {
    /// Where its outcome is.
    position: usize,
    module: Module,
    witnesses: Vec<Witness>,
}

impl Survivor {
    pub fn new(position: usize, case: &Case, optimized: Module, witnesses: Vec<Witness>) -> Survivor {
        Survivor { position, module: with_wrappers(optimized, &case.entry_names()), witnesses }
    }
}

/// The module as a back end gets it: entries and external functions whose signatures the runner doesn't know are called through memory.
pub(crate) fn with_wrappers(mut module: Module, entries: &[Name]) -> Module {
    if !entries.is_empty() {
        add_adapters(&mut module);
    }
    for name in entries {
        if let Some(entry) = module.lookup(name).filter(|&entry| module[entry].body().is_some()) {
            add_wrapper(&mut module, entry);
        }
    }
    module
}

/// The module without the code that [`with_wrappers`] has added, if there is any.
fn without_wrappers(module: &Module) -> Option<Module> {
    let added: Vec<_> =
        module.bodies().map(|(id, _)| id).filter(|&id| module[id].name().starts_with("irhound.")).collect();
    if added.is_empty() {
        return None;
    }
    let mut bare = module.clone();
    for id in added {
        bare.function_mut(id).body = None;
    }
    Some(bare)
}

/// The LangRef warns that back ends may lack `va_arg`. AArch64's has only Apple's form, and uses it on Linux too.
fn is_disclaimed(subject: &Subject, module: &Module) -> bool {
    subject.llc().is_some_and(|llc| llc.is_llvm())
        && Target::from_triple(&module.triple) == Some(Target::AArch64)
        && module.bodies().any(|(_, body)| body.all_insts().any(|inst| body[inst].op == Op::VaArg))
}

/// The cases with the data layout that `llc` will give them, whatever they say.
pub(super) fn with_imposed_layouts<'c>(subject: &Subject, mut cases: Cow<'c, [Case]>) -> Cow<'c, [Case]> {
    let Some(llc) = subject.llc().filter(|llc| llc.is_llvm()) else { return cases };
    let triple = &cases[0].module.triple;
    let imposed = Target::from_triple(triple)
        .filter(|_| runs_code(triple))
        .and_then(|target| target.imposed_layout(llc.version));
    if let Some(layout) = imposed.filter(|layout| cases.iter().any(|case| case.module.layout != *layout)) {
        for case in cases.to_mut() {
            case.module.layout = layout.clone();
        }
    }
    cases
}

impl Judge {
    /// Adds what the machine code of the survivors does to their judgements.
    pub(super) fn judge_machine_code(
        &self,
        compiler: &mut dyn Compiler,
        baseline: Option<&mut Baseline>,
        survivors: &[Survivor],
        recipe: &Recipe,
        judged: &mut Judged,
    ) -> Result<()> {
        let modules: Vec<_> = survivors.iter().map(|survivor| &survivor.module).collect();
        let allowance = Allowance { limits: self.limits, steps: self.compiler_steps };
        let objects = batch::emit_all(compiler, &modules, recipe, allowance)?;
        if let Some(baseline) = baseline {
            let differences = baseline.differences_of_code(&modules, recipe, &objects.each, allowance)?;
            for (survivor, difference) in survivors.iter().zip(differences) {
                judged.differences[survivor.position] = difference;
            }
        }
        if judged.inseparable.is_none() {
            judged.inseparable = objects.inseparable;
        }
        let mut rest = survivors;
        for shared in objects.each.chunk_by(|a, b| matches!((a, b), (Ok(a), Ok(b)) if Rc::ptr_eq(a, b))) {
            let group = rest.split_off(..shared.len()).expect("each survivor has an output");
            let first = &group[0];
            let object = match &shared[0] {
                Ok(object) => object,
                Err(breakdown) => {
                    let mut outcome = Outcome::broken(Stage::BackEnd, breakdown.clone());
                    if matches!(outcome.verdict(), Verdict::Crash | Verdict::Invalid)
                        && !compiler.subject().is_builtin()
                        && let Some(bare) = without_wrappers(&first.module)
                        && compiler.emit(&bare, recipe, allowance)?.is_ok()
                    {
                        let category =
                            "the compiler fails only on the IR that irhound adds to pass arguments in memory";
                        outcome = Outcome::Undecided(Doubt::plain(category));
                    }
                    judged.judgements[first.position] = outcome.into();
                    continue;
                }
            };
            let triple = &object.module.triple;
            if !runs_code(triple) {
                for survivor in group.iter().filter(|survivor| !survivor.witnesses.is_empty()) {
                    let doubt = Doubt::plain(format!("code for {triple} is compiled, but not run"));
                    judged.judgements[survivor.position] = Outcome::Undecided(doubt).into();
                }
                continue;
            }
            match Executable::load_made_by(
                &object.bytes,
                &object.module,
                &invocation(compiler.subject(), recipe),
            ) {
                Ok(executable) => {
                    for survivor in group {
                        let judgement = &mut judged.judgements[survivor.position];
                        self.run_survivor(survivor, &executable, judgement);
                        if judgement.outcome.guilty_stage() == Some(Stage::BackEnd)
                            && is_disclaimed(compiler.subject(), &survivor.module)
                        {
                            let category = "LLVM doesn't promise that `va_arg` works on AArch64";
                            *judgement = Outcome::Undecided(Doubt::plain(category)).into();
                        }
                    }
                }
                Err(_) if group.len() > 1 => {
                    for half in group.chunks(group.len().div_ceil(2)) {
                        self.judge_machine_code(compiler, None, half, recipe, judged)?;
                    }
                }
                Err(error @ LoadError::Invalid(_)) => {
                    let failure = Failure::new(Verdict::Invalid, &error.to_string(), error.to_string(), None);
                    judged.judgements[first.position] = Outcome::Failed(Stage::BackEnd, failure).into();
                }
                Err(_) if first.witnesses.is_empty() => {}
                Err(error) => {
                    judged.judgements[first.position] = Outcome::Undecided(Doubt::plain(error)).into()
                }
            }
        }
        Ok(())
    }

    fn run_survivor(&self, survivor: &Survivor, executable: &Executable, judgement: &mut Judgement) {
        let mut emulator = self.emulator.borrow_mut();
        let mut functions = Vec::new();
        for witnesses in survivor.witnesses.chunk_by(|a, b| a.entry == b.entry) {
            let entry = &witnesses[0].entry;
            let mut tally = Tally::default();
            // Code for some lengths of vectors needn't work with others.
            let suits = |witness: &&Witness| executable.suits_vscale(entry, &witness.behaviour);
            let mut suited: Vec<_> = witnesses.iter().filter(suits).collect();
            if suited.is_empty() {
                suited.extend(witnesses);
            }
            for Witness { behaviour, .. } in &suited {
                let refinement = emulator.refines(executable, entry, behaviour);
                tally.add(refinement, (Stage::BackEnd, entry), behaviour, self.known_gaps);
                if tally.has_miscompile() {
                    break;
                }
            }
            let mut assurance = Assurance::Sampled;
            if let Some(earlier) = judgement.functions.iter().find(|function| function.name == *entry) {
                tally.counts.skipped += earlier.counts.skipped;
                tally.counts.unjudged += earlier.counts.unjudged;
                if let Outcome::Ok(evidence) = &earlier.outcome
                    && earlier.counts.compared == suited.len()
                {
                    assurance = evidence.assurance;
                }
            }
            functions.push(tally.close(entry, assurance));
        }
        for function in judgement.functions.iter().filter(|it| matches!(it.outcome, Outcome::Ok(_))) {
            if survivor.witnesses.iter().all(|witness| witness.entry != function.name) {
                let mut tally = Tally::default();
                tally.doubt(Doubt::plain("no run of the source can be played to machine code"));
                functions.push(tally.close(&function.name, Assurance::Sampled));
            }
        }
        if !functions.is_empty() {
            judgement.add_machine_code(functions);
        }
    }
}
