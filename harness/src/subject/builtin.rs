//! The reference compiler, with the passes that a user has added.

use std::sync::{Arc, Mutex, PoisonError};

use irhound_compiler::pipeline::{
    Execution, Observer, Pass, Pipeline, PipelineBuilder, Registry, Report, RunError, RunOptions,
};
use irhound_ir::Module;
use serde::{Deserialize, Serialize};

use super::Optimized;
use super::back_end::Allocation;
use crate::model::activity::Activity;
use crate::model::exercise::Exercise;
use crate::model::verdict::{Breakdown, Compiled, Failure};
use crate::subject::exercise::broken;
use crate::sys::error::{Error, Result};

pub(crate) type ObjectPass = (&'static str, Arc<dyn Fn(&mut Vec<u8>) + Send + Sync>);

/// Clones share their passes.
#[derive(Clone, Default)]
pub(crate) struct Builtin {
    pub registry: Registry,
    /// The names of the passes that a user added.
    pub added: Vec<&'static str>,
    pub object_passes: Vec<ObjectPass>,
    latest: Arc<Mutex<Option<Parsed>>>,
}

/// The pipeline that was parsed last.
struct Parsed {
    text: String,
    pipeline: Arc<Pipeline>,
}

/// One run of one stage.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Task {
    Optimize { passes: String, exercise: Option<Exercise>, rewrite_limit: Option<u64> },
    Emit { flags: Vec<String>, allocation: Allocation, object_passes: Option<u64> },
}

/// What a task makes. `M` is a module, or its text on the way between processes.
#[derive(Serialize, Deserialize)]
pub(super) enum Product<M = Module> {
    Optimized(Optimized<M>),
    Object(Vec<u8>),
}

/// Knows which pass is running, and tells a supervisor when that changes.
struct Tracker<'a> {
    pass: &'static str,
    announce: &'a mut dyn FnMut(&'static str),
}

impl Tracker<'_> {
    fn begin(&mut self, pass: &'static str) {
        if !std::ptr::eq(self.pass, pass) {
            self.pass = pass;
            (self.announce)(pass);
        }
    }
}

impl Observer for Tracker<'_> {
    fn before(&mut self, execution: &Execution, _: &Module) {
        self.begin(execution.pass);
    }
}

/// Runs the pipelines of one task, and sums up what they do.
pub(crate) struct Workshop<'w, 'a> {
    builtin: &'w Builtin,
    tracker: &'w mut Tracker<'a>,
    /// How many rewrites all pipelines together may make.
    limit: Option<u64>,
    activity: Activity,
    rewrites: u64,
    last_rule: Option<String>,
}

impl<'w> Workshop<'w, '_> {
    /// Names what is to blame for a crash from here on.
    pub fn begin(&mut self, tool: &'static str) {
        self.tracker.begin(tool);
    }

    /// Whether the limit on rewrites may have kept a pass from doing all its work.
    pub fn is_cut_short(&self) -> bool {
        self.limit.is_some_and(|limit| self.rewrites >= limit)
    }

    pub fn builder(&self) -> PipelineBuilder<'w> {
        PipelineBuilder::new(&self.builtin.registry)
    }

    pub fn optimize(&mut self, source: &Module, passes: &str) -> Compiled<Module> {
        self.optimize_with(&self.builder(), source, passes)
    }

    pub fn optimize_with(
        &mut self,
        builder: &PipelineBuilder,
        source: &Module,
        passes: &str,
    ) -> Compiled<Module> {
        self.run(&builder.parse(passes).map_err(|error| Breakdown::refused(error.to_string()))?, source)
    }

    /// Optimizes without using up any rewrites, so that a limit stops this run and the next at the same one.
    pub fn rehearse(&mut self, source: &Module, passes: &str) -> Compiled<Module> {
        let before = (self.rewrites, self.last_rule.clone());
        let module = self.optimize(source, passes);
        (self.rewrites, self.last_rule) = before;
        module
    }

    /// The object for the module's own target, unless no back end takes the module.
    pub fn emit(&mut self, module: &Module, flag: &str) -> Compiled<Option<Vec<u8>>> {
        match self.builtin.emit(module, &[flag.to_owned()], Allocation::Trusted, None, self.tracker) {
            Err(_) | Ok(Err(Breakdown::Refused { .. })) => Ok(None),
            Ok(object) => object.map(Some),
        }
    }

    fn run(&mut self, pipeline: &Pipeline, source: &Module) -> Compiled<Module> {
        let mut options = RunOptions::default();
        options.rewrite_limit = self.limit.map(|limit| limit.saturating_sub(self.rewrites));
        let mut module = source.clone();
        let quick = crate::sys::panics::catch(|| pipeline.run_observed(&mut module, &options, self.tracker));
        let report = match quick {
            Ok(Ok(report)) if module.verify().is_ok() => report,
            // Verifying after each pass is slow, so it is done only to find the pass that began the trouble.
            _ => {
                module = source.clone();
                options.verify_each = true;
                let report =
                    pipeline.run_observed(&mut module, &options, self.tracker).map_err(
                        |error| match error {
                            RunError::Invalid { execution, message, .. } => broken(execution.pass, message),
                            error => broken(error.execution().pass, &error),
                        },
                    )?;
                module.verify().map_err(|error| broken(self.tracker.pass, error))?;
                report
            }
        };
        self.count(report);
        Ok(module)
    }

    fn count(&mut self, report: Report) {
        self.activity.merge(Activity::of(&report));
        self.rewrites += report.rewrites;
        if let Some(rewrite) = report.last_rewrite {
            self.last_rule = Some(rewrite.rule.to_owned());
        }
    }
}

/// What a fault of a built-in back end is blamed on.
pub(crate) const BACK_END: &str = "codegen";

impl Builtin {
    pub fn add_pass(&mut self, pass: Pass) {
        self.added.push(pass.name());
        self.registry.add(pass);
        self.latest = Arc::default();
    }

    fn pipeline(&self, passes: &str) -> Result<Arc<Pipeline>> {
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(parsed) = latest.as_ref().filter(|parsed| parsed.text == passes) {
            return Ok(parsed.pipeline.clone());
        }
        let pipeline = Arc::new(self.registry.parse(passes).map_err(Error::input)?);
        *latest = Some(Parsed { text: passes.to_owned(), pipeline: pipeline.clone() });
        Ok(pipeline)
    }

    /// Tells `announce` of each pass before it runs.
    pub(super) fn run(
        &self,
        module: &Module,
        task: &Task,
        announce: &mut dyn FnMut(&'static str),
    ) -> Result<Compiled<Product>> {
        let mut tracker = Tracker { pass: "", announce };
        let caught = crate::sys::panics::catch(|| match task {
            Task::Optimize { passes, exercise, rewrite_limit } => Ok(self
                .optimize(module, passes, *exercise, *rewrite_limit, &mut tracker)?
                .map(Product::Optimized)),
            Task::Emit { flags, allocation, object_passes } => {
                Ok(self.emit(module, flags, *allocation, *object_passes, &mut tracker)?.map(Product::Object))
            }
        });
        match caught {
            Ok(result) => result,
            Err(panic) => Ok(Err(Failure::of_panic(panic).in_pass(Some(tracker.pass.to_owned())).into())),
        }
    }

    fn optimize(
        &self,
        source: &Module,
        passes: &str,
        exercise: Option<Exercise>,
        limit: Option<u64>,
        tracker: &mut Tracker,
    ) -> Result<Compiled<Optimized>> {
        let pipeline = self.pipeline(passes)?;
        let mut workshop = Workshop {
            builtin: self,
            tracker,
            limit,
            activity: Activity::default(),
            rewrites: 0,
            last_rule: None,
        };
        let module = match exercise {
            Some(exercise) => exercise.run(&mut workshop, source, passes),
            None => workshop.run(&pipeline, source),
        };
        let Workshop { activity, rewrites, last_rule, .. } = workshop;
        Ok(module.map(|module| Optimized { module, activity, rewrites, last_rule }))
    }

    fn emit(
        &self,
        module: &Module,
        flags: &[String],
        allocation: Allocation,
        limit: Option<u64>,
        tracker: &mut Tracker,
    ) -> Result<Compiled<Vec<u8>>> {
        tracker.begin(BACK_END);
        let mut compiled = super::back_end::emit(module, flags, allocation)?;
        if let Ok(object) = &mut compiled {
            let count = limit.map_or(usize::MAX, |limit| limit as usize);
            for (name, pass) in self.object_passes.iter().take(count) {
                tracker.begin(name);
                pass(object);
            }
        }
        Ok(compiled)
    }
}
