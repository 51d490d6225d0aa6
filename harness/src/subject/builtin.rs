//! The reference compiler, with the passes that a user has added.

use std::sync::{Arc, Mutex, PoisonError};

use irhound_compiler::pipeline::{
    Execution, Observer, Pass, Pipeline, PipelineBuilder, Registry, Report, RunError, RunOptions,
};
use irhound_ir::Module;
use serde::{Deserialize, Serialize};

use super::back_end::Allocation;
use crate::model::activity::Activity;
use crate::model::verdict::{Breakdown, Compiled};
use crate::subject::exercise::{Exercise, broken};
use crate::sys::error::{Error, Result};

pub(crate) type ObjectPass = (&'static str, Box<dyn Fn(&mut Vec<u8>) + Send + Sync>);

#[derive(Default)]
pub(crate) struct Builtin {
    pub registry: Registry,
    /// The names of the passes that a user added.
    pub added: Vec<&'static str>,
    pub object_passes: Vec<ObjectPass>,
    /// The pipeline that was parsed last, with its text.
    latest: Mutex<Option<(String, Arc<Pipeline>)>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Job {
    Optimize { passes: String, exercise: Option<Exercise>, rewrite_limit: Option<u64> },
    Emit { flags: Vec<String>, allocation: Allocation, object_passes: Option<u64> },
}

/// What a job makes. `M` is a module, or its text on the way between processes.
#[derive(Serialize, Deserialize)]
pub(crate) struct Product<M> {
    pub module: Option<M>,
    pub object: Vec<u8>,
    pub activity: Activity,
    pub rewrites: u64,
    pub last_rule: Option<String>,
}

impl<M> Product<M> {
    pub fn map<N>(self, convert: impl FnOnce(M) -> N) -> Product<N> {
        let Product { module, object, activity, rewrites, last_rule } = self;
        Product { module: module.map(convert), object, activity, rewrites, last_rule }
    }
}

impl<M, E> Product<Result<M, E>> {
    pub fn transpose(self) -> Result<Product<M>, E> {
        let Product { module, object, activity, rewrites, last_rule } = self;
        Ok(Product { module: module.transpose()?, object, activity, rewrites, last_rule })
    }
}

/// Knows which pass is running, and tells a supervisor when that changes.
struct Tracker<'a> {
    pass: &'static str,
    announce: &'a mut dyn FnMut(&str),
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

/// Runs the pipelines of one job, and sums up what they do.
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
        self.run(&builder.parse(passes).map_err(|error| Breakdown::Refused(error.to_string()))?, source)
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
            Err(_) | Ok(Err(Breakdown::Refused(_))) => Ok(None),
            Ok(product) => product.map(|product| Some(product.object)),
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
                (module, options.verify_each) = (source.clone(), true);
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
        self.latest = Mutex::default();
    }

    fn pipeline(&self, passes: &str) -> Result<Arc<Pipeline>> {
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, pipeline)) = latest.as_ref().filter(|(text, _)| text == passes) {
            return Ok(pipeline.clone());
        }
        let pipeline = Arc::new(self.registry.parse(passes).map_err(Error::input)?);
        *latest = Some((passes.to_owned(), pipeline.clone()));
        Ok(pipeline)
    }

    pub fn run(
        &self,
        module: &Module,
        job: &Job,
        announce: &mut dyn FnMut(&str),
    ) -> Result<Compiled<Product<Module>>> {
        let mut tracker = Tracker { pass: "", announce };
        let caught = crate::sys::panics::catch(|| match job {
            Job::Optimize { passes, exercise, rewrite_limit } => {
                self.optimize(module, passes, *exercise, *rewrite_limit, &mut tracker)
            }
            Job::Emit { flags, allocation, object_passes } => {
                self.emit(module, flags, *allocation, *object_passes, &mut tracker)
            }
        });
        caught.unwrap_or_else(|panic| Ok(Err(panic.into_failure(Some(tracker.pass.to_owned())).into())))
    }

    fn optimize(
        &self,
        source: &Module,
        passes: &str,
        exercise: Option<Exercise>,
        limit: Option<u64>,
        tracker: &mut Tracker,
    ) -> Result<Compiled<Product<Module>>> {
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
        Ok(module.map(|module| Product {
            module: Some(module),
            object: Vec::new(),
            activity,
            rewrites,
            last_rule,
        }))
    }

    fn emit(
        &self,
        module: &Module,
        flags: &[String],
        allocation: Allocation,
        limit: Option<u64>,
        tracker: &mut Tracker,
    ) -> Result<Compiled<Product<Module>>> {
        tracker.begin(BACK_END);
        Ok(super::back_end::emit(module, flags, allocation)?.map(|mut object| {
            for (name, pass) in
                self.object_passes.iter().take(limit.map_or(usize::MAX, |limit| limit as usize))
            {
                tracker.begin(name);
                pass(&mut object);
            }
            Product { module: None, object, activity: Activity::default(), rewrites: 0, last_rule: None }
        }))
    }
}
