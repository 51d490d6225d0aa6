//! Checking many files at once, each under all of its recipes.

use std::sync::atomic::{AtomicUsize, Ordering};

use indicatif::ProgressBar;
use irhound_ir::{Linkage, Module};
use rustc_hash::FxHashSet;

use super::check::{self, Detail, Examined};
use super::{SubjectFlags, TargetChoice};
use crate::model::case::{CaseFile, Trial, read_module};
use crate::model::lit::{Run, RunLine, run_lines};
use crate::model::verdict::Stage;
use crate::subject::builtin::Builtin;
use crate::subject::{Isolation, Stages, Subject};
use crate::sys::error::{Error, Result};

/// One file under one recipe.
pub(crate) struct Task {
    pub label: String,
    /// That of the `RUN:` line which gives the recipe.
    pub line: Option<usize>,
    /// Or why there is nothing to check.
    pub work: Result<(CaseFile, Subject), String>,
}

/// The stages of the subject that a line runs.
fn subject_for(subject: &Subject, run: &Run, file: &CaseFile) -> Result<Subject, String> {
    let needs_optimizer = run.recipe.passes.is_some();
    let needs_back_end = run.recipe.llc_flags.is_some();
    if needs_optimizer && !subject.has(Stage::Optimizer) {
        return Err("it runs `opt`, so it needs --opt".to_owned());
    }
    if needs_back_end && !subject.has(Stage::BackEnd) {
        return Err("it runs `llc`, so it needs --llc".to_owned());
    }
    let lacks_triple =
        || read_module(&file.label, &file.bytes, None).is_ok_and(|module| module.triple.is_empty());
    if needs_back_end && run.recipe.triple().or(subject.triple()).is_none() && lacks_triple() {
        return Err("it names no triple, and means whichever `llc` was built for".to_owned());
    }
    Ok(match subject {
        Subject::Commands { opt, llc } => Subject::Commands {
            opt: opt.clone().filter(|_| needs_optimizer),
            llc: llc.clone().filter(|_| needs_back_end),
        },
        Subject::Builtin(_) if needs_back_end => subject.clone(),
        Subject::Builtin(_) => Subject::Builtin(Stages::Only(Stage::Optimizer)),
    })
}

impl Task {
    /// One for each `RUN:` line of a lit test, unless the flags give a recipe; or else one for the file.
    pub fn all_of(file: CaseFile, flags: &SubjectFlags, subject: &Subject) -> Vec<Task> {
        let has_recipe = flags.passes.is_some()
            || flags.exercise.is_some()
            || subject.chooses_passes()
            || matches!(flags.target, Some(TargetChoice(Some(_))));
        let lines = if has_recipe { Vec::new() } else { run_lines(&file) };
        if lines.is_empty() {
            return vec![Task { label: file.label.clone(), line: None, work: Ok((file, subject.clone())) }];
        }
        let task = |RunLine { number, run }| {
            let work = run.and_then(|run| Ok((run.apply_to(&file), subject_for(subject, &run, &file)?)));
            Task { label: file.label.clone(), line: Some(number), work }
        };
        lines.into_iter().map(task).collect()
    }

    /// `FILE` or `FILE:LINE`.
    pub fn place(&self) -> String {
        self.line.map_or_else(|| self.label.clone(), |line| format!("{}:{line}", self.label))
    }

    pub fn check(
        &self,
        builtin: &Builtin,
        flags: &SubjectFlags,
        effort: Effort,
        progress: &ProgressBar,
    ) -> Result<Examined> {
        let (file, subject) =
            self.work.as_ref().map_err(|reason| Error::input(format!("{}: {reason}", self.place())))?;
        if self.line.is_none()
            && let Some(examined) = check::compare_twins(flags, file, progress)?
        {
            return Ok(examined);
        }
        let judge = flags.judge(subject, progress);
        let (judge, detail) = match effort {
            Effort::Full(detail) => (judge, detail),
            Effort::OneOfMany => (judge.for_many_files(), Detail::Verdict),
        };
        let examine =
            |file| check::compile_on((builtin, Isolation::Worker), subject, &judge, flags, file, detail);
        let examined = examine(file)?;
        let goes_on = self.line.is_some()
            && examined.case.trial == Trial::AllEntries
            && examined.outcome.guilty_stage().is_none();
        let Some(module) = with_unused_functions_visible(&examined.case.module).filter(|_| goes_on) else {
            return Ok(examined);
        };
        let exposed = CaseFile {
            label: file.label.clone(),
            bytes: module.to_string().into_bytes(),
            header: file.header.clone(),
        };
        Ok(examine(&exposed)?.after(examined))
    }
}

/// Tests often define a function as `internal` or `linkonce` and never call it. A compiler may do anything to those, so
/// they get their verdict from a second compilation.
fn with_unused_functions_visible(module: &Module) -> Option<Module> {
    let roots = module.globals().filter(|(_, global)| !global.linkage.is_discardable()).map(|(id, _)| id);
    let used: FxHashSet<_> = module.reachable_from(roots.collect::<Vec<_>>()).into_iter().collect();
    let unused: Vec<_> = module.bodies().map(|(id, _)| id).filter(|id| !used.contains(id)).collect();
    if unused.is_empty() {
        return None;
    }
    let mut exposed = module.clone();
    for id in unused {
        exposed[id].linkage = Linkage::External;
    }
    Some(exposed)
}

#[derive(Clone, Copy)]
pub(crate) enum Effort {
    Full(Detail),
    /// Fewer inputs, and no blame.
    OneOfMany,
}

/// Checks the tasks on so many threads, and gives the results in their order.
pub(crate) fn check_all<T: Send>(
    tasks: &[Task],
    jobs: usize,
    check: impl Fn(&Task) -> Result<T> + Sync,
    progress: &ProgressBar,
) -> Result<Vec<T>> {
    let next = AtomicUsize::new(0);
    let job = || -> Result<Vec<(usize, T)>> {
        let mut results = Vec::new();
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(task) = tasks.get(index) else { return Ok(results) };
            progress.set_message(format!(
                "{} of {}: {}",
                index + 1,
                tasks.len(),
                crate::sys::files::printable(task.place())
            ));
            // After an error, no job begins another task.
            results.push((index, check(task).inspect_err(|_| next.store(tasks.len(), Ordering::Relaxed))?));
        }
    };
    let mut all = Vec::new();
    std::thread::scope(|scope| {
        let threads: Vec<_> = (0..jobs.min(tasks.len())).map(|_| scope.spawn(job)).collect();
        for thread in threads {
            all.extend(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?);
        }
        Ok::<(), Error>(())
    })?;
    all.sort_by_key(|(index, _)| *index);
    Ok(all.into_iter().map(|(_, result)| result).collect())
}
