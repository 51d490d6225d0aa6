//! The reference compiler, with the passes that a user has added.

use irhound_compiler::pipeline::{Execution, Observer, Registry, RunError, RunOptions};
use irhound_ir::Module;
use serde::{Deserialize, Serialize};

use super::back_end::Allocation;
use crate::activity::Activity;
use crate::error::{Error, Result};
use crate::verdict::{Compiled, Failure, Verdict};

pub(crate) type ObjectPass = (&'static str, Box<dyn Fn(&mut Vec<u8>) + Send + Sync>);

pub(crate) struct Builtin {
    pub registry: Registry,
    /// The names of the passes that a user added.
    pub added: Vec<&'static str>,
    pub object_passes: Vec<ObjectPass>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Job {
    Optimize { passes: String, rewrite_limit: Option<u64> },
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
        if std::mem::replace(&mut self.pass, pass) != pass {
            (self.announce)(pass);
        }
    }
}

impl Observer for Tracker<'_> {
    fn before(&mut self, execution: &Execution, _: &Module) {
        self.begin(execution.pass);
    }
}

/// What a fault of a built-in back end is blamed on.
pub(crate) const BACK_END: &str = "codegen";

impl Builtin {
    pub fn run(
        &self,
        module: &Module,
        job: &Job,
        announce: &mut dyn FnMut(&str),
    ) -> Result<Compiled<Product<Module>>> {
        let mut tracker = Tracker { pass: "", announce };
        let caught = crate::panics::catch(|| match job {
            Job::Optimize { passes, rewrite_limit } => {
                self.optimize(module, passes, *rewrite_limit, &mut tracker)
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
        limit: Option<u64>,
        tracker: &mut Tracker,
    ) -> Result<Compiled<Product<Module>>> {
        let pipeline = self.registry.parse(passes).map_err(Error::input)?;
        let mut options = RunOptions::default();
        options.rewrite_limit = limit;
        let mut module = source.clone();
        let quick = crate::panics::catch(|| pipeline.run_observed(&mut module, &options, tracker));
        let result = match quick {
            Ok(Ok(report)) if module.verify().is_ok() => Ok(report),
            // Verifying after each pass is slow, so it is done only to find the pass that began the trouble.
            _ => {
                (module, options.verify_each) = (source.clone(), true);
                pipeline.run_observed(&mut module, &options, tracker)
            }
        };
        let invalid = |message: &str, pass: &str| {
            let headline = message.lines().next().unwrap_or_default();
            Ok(Err(Failure::new(Verdict::Invalid, headline, message, Some(pass.to_owned())).into()))
        };
        match result {
            Ok(report) => match options.verify_each.then(|| module.verify()) {
                Some(Err(error)) => invalid(&error.to_string(), tracker.pass),
                _ => Ok(Ok(Product {
                    module: Some(module),
                    object: Vec::new(),
                    activity: Activity::of(&report),
                    rewrites: report.rewrites,
                    last_rule: report.last_rewrite.map(|rewrite| rewrite.rule.to_owned()),
                })),
            },
            Err(RunError::Invalid { execution, message }) => invalid(&message, execution.pass),
            Err(error) => invalid(&error.to_string(), error.execution().pass),
        }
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
