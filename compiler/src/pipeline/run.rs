//! Running a pipeline: walking the units, and everything that happens around one execution.

mod debugify;
mod idle;
mod loops;

use std::time::Instant;

use irhound_ir::{Attr, GlobalId, Module};

use self::idle::Idle;
use super::context::Target;
use super::pass::Code;
use super::tree::{Group, Invocation, Step};
use super::{
    Execution, FunctionContext, Gate, Level, ModuleContext, Parameters, Pipeline, Report, Rewrite, SccContext,
};
use crate::analysis::{CallGraph, ModuleAnalyses, Preserved};

/// Limits and checks for one run.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct RunOptions {
    /// Stop after this many pass executions: `-opt-bisect-limit`.
    pub execution_limit: Option<u64>,
    /// Refuse all rewrites after this many, and stop when that execution ends.
    pub rewrite_limit: Option<u64>,
    /// Verify the module after each execution that changed it: `-verify-each`.
    pub verify_each: bool,
    /// Recompute each analysis that a pass claims to preserve, and test each claim that nothing changed.
    pub check_analyses: bool,
    /// Measure each pass: `-time-passes`.
    pub time_passes: bool,
    /// Give each execution made-up debug information, and count what it loses: `-debugify-each`. A module
    /// that has its own is left alone.
    #[doc(hidden)]
    pub debugify_each: bool,
}

/// A fault of a pass that the manager's own checks found.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RunError {
    /// The pass left a module that fails the verifier.
    #[error("{execution} made invalid IR: {message}")]
    #[non_exhaustive]
    Invalid {
        /// The guilty execution.
        execution: Execution,
        /// What the verifier says.
        message: String,
    },
    /// The pass claims to preserve something that it changed.
    #[error("{execution} claims to preserve {what}, but does not")]
    #[non_exhaustive]
    NotPreserved {
        /// The guilty execution.
        execution: Execution,
        /// The name of an analysis, or `the IR`.
        what: &'static str,
    },
}

impl RunError {
    /// The guilty execution.
    pub fn execution(&self) -> &Execution {
        let (Self::Invalid { execution, .. } | Self::NotPreserved { execution, .. }) = self;
        execution
    }
}

/// Watches a run. If a pass panics or hangs, it is the one last shown to [`Observer::before`].
pub trait Observer {
    /// A pass is about to run.
    fn before(&mut self, _execution: &Execution, _module: &Module) {}

    /// A printer such as `print<domtree>` has written this.
    fn print(&mut self, _text: &str) {}

    /// A pass has run. The module has not been verified yet.
    fn after(&mut self, _execution: &Execution, _changed: bool, _module: &Module) {}
}

/// Watches nothing.
impl Observer for () {}

impl Pipeline {
    /// Runs the passes on a valid module.
    ///
    /// If a pass panics, the module is left unusable: the function that was being changed has no body.
    pub fn run(&self, module: &mut Module, options: &RunOptions) -> Result<Report, RunError> {
        self.run_observed(module, options, &mut ())
    }

    /// As [`Pipeline::run`], calling `observer` around each execution.
    pub fn run_observed(
        &self,
        module: &mut Module,
        options: &RunOptions,
        observer: &mut dyn Observer,
    ) -> Result<Report, RunError> {
        let analyses = ModuleAnalyses::default();
        let gate = Gate::new(options.rewrite_limit);
        let mut run = Run {
            module,
            target: &self.target,
            options,
            observer,
            analyses,
            gate,
            idle: Idle::default(),
            report: Report::default(),
        };
        match run.steps(&self.steps, &mut Unit::Module) {
            Ok(()) | Err(Stop::Limit) => Ok(run.report),
            Err(Stop::Fault(error)) => Err(error),
        }
    }
}

enum Stop {
    Limit,
    Fault(RunError),
}

enum Unit<'a> {
    Module,
    Scc(Vec<GlobalId>),
    Function(GlobalId),
    Loop { function: GlobalId, visit: &'a mut loops::Visit },
}

impl Unit<'_> {
    fn functions(&self, module: &Module) -> Vec<GlobalId> {
        match self {
            Self::Module => module.bodies().map(|(id, _)| id).collect(),
            Self::Scc(functions) => functions.clone(),
            Self::Function(function) | Self::Loop { function, .. } => vec![*function],
        }
    }
}

struct Run<'a> {
    module: &'a mut Module,
    target: &'a Target,
    options: &'a RunOptions,
    observer: &'a mut dyn Observer,
    analyses: ModuleAnalyses,
    gate: Gate,
    idle: Idle,
    report: Report,
}

impl Run<'_> {
    fn steps(&mut self, steps: &[Step], unit: &mut Unit) -> Result<(), Stop> {
        for step in steps {
            if !self.still_exists(unit) {
                break;
            }
            match step {
                Step::Pass(invocation) => _ = self.execute(invocation, unit)?,
                Step::Group(group) => self.group(group, unit)?,
            }
        }
        Ok(())
    }

    /// An earlier pass may have deleted the unit, or part of it.
    fn still_exists(&mut self, unit: &mut Unit) -> bool {
        let body = |id| self.module.get(id).and_then(|global| global.body());
        match unit {
            Unit::Module => true,
            Unit::Scc(functions) => {
                functions.retain(|&id| body(id).is_some());
                !functions.is_empty()
            }
            Unit::Function(function) | Unit::Loop { function, .. } => body(*function).is_some(),
        }
    }

    fn group(&mut self, group: &Group, unit: &mut Unit) -> Result<(), Stop> {
        if group.level == Level::Scc {
            let mut components = CallGraph::new(self.module).bottom_up().into_iter();
            return components.try_for_each(|functions| self.steps(&group.steps, &mut Unit::Scc(functions)));
        }
        unit.functions(self.module).into_iter().try_for_each(|function| match group.level {
            Level::Loop => self.loops(&group.steps, function),
            _ => self.steps(&group.steps, &mut Unit::Function(function)),
        })
    }

    fn execute(&mut self, invocation: &Invocation, unit: &mut Unit) -> Result<Preserved, Stop> {
        let pass = &invocation.pass;
        let function = match unit {
            Unit::Module => None,
            Unit::Scc(functions) => functions.first().copied(),
            Unit::Function(function) | Unit::Loop { function, .. } => Some(*function),
        };
        let is_optnone = |id| self.module.function(id).attrs.function.has(Attr::OptNone);
        if pass.level() >= Level::Function && !pass.required && function.is_some_and(is_optnone) {
            return Ok(Preserved::ALL);
        }
        if self.options.execution_limit == Some(self.report.executions) || self.gate.is_closed() {
            return Err(Stop::Limit);
        }
        let execution = Execution {
            number: self.report.executions + 1,
            pass: pass.name(),
            level: pass.level(),
            function: function.map(|id| (id, self.module[id].name().clone())),
        };
        let text_before = self.options.check_analyses.then(|| self.module.to_string());
        let described = self.describe(pass, unit);
        self.observer.before(&execution, self.module);
        let start = self.options.time_passes.then(Instant::now);
        let preserved = self.call(invocation, unit);
        self.record(&execution, &preserved, start);
        self.observer.after(&execution, preserved.changed(), self.module);
        if let Some(it) = described {
            self.count_losses(&execution, it);
        }

        if preserved.changed() {
            self.invalidate(unit, &preserved);
        }
        if let Unit::Function(function) = *unit
            && (pass.is_exhaustive || !preserved.changed())
        {
            self.idle.add(function, invocation);
        }
        self.check(&execution, &preserved, text_before).map_err(Stop::Fault)?;
        self.report.last_execution = Some(execution);
        Ok(preserved)
    }

    fn invalidate(&mut self, unit: &Unit, preserved: &Preserved) {
        match unit {
            Unit::Module => self.analyses.invalidate_all(preserved),
            Unit::Scc(functions) => functions.iter().for_each(|&id| self.analyses.invalidate(id, preserved)),
            &Unit::Function(function) | &Unit::Loop { function, .. } => {
                self.analyses.invalidate(function, preserved);
                return self.idle.wake(function);
            }
        }
        // A pass on any function may gain from what has become known of another.
        self.idle.wake_all();
    }

    fn call(&mut self, invocation: &Invocation, unit: &mut Unit) -> Preserved {
        let Invocation { pass, parameters } = invocation;
        let Self {
            module,
            analyses,
            gate,
            target: Target { library, public_api, symbol_map, abi_list, .. },
            ..
        } = self;
        let public_api = public_api.as_ref();
        match (&pass.code, unit) {
            (Code::Module(run), _) => run(&mut ModuleContext {
                module,
                analyses,
                gate,
                parameters,
                library,
                public_api,
                profile: self.target.profile.as_deref(),
                symbol_map,
                abi_list,
            }),
            (Code::Scc(run), Unit::Scc(functions)) => {
                run(&mut SccContext { module, functions, analyses, gate, parameters, library })
            }
            (Code::Function(_), &mut Unit::Function(id)) if self.idle.holds(id, invocation) => Preserved::ALL,
            (Code::Function(run), &mut Unit::Function(id)) => {
                self.with_function(id, parameters, |mut context| run(&mut context))
            }
            (Code::Loop(run), Unit::Loop { function, visit }) => {
                self.with_function(*function, parameters, |function| visit.run(function, run))
            }
            (Code::PrintModule(print), _) => self.print(|run, text| print(run.module, text)),
            (Code::PrintFunction(print), &mut Unit::Function(id)) => self.print(|run, text| {
                run.with_function(id, parameters, |mut context| print(&mut context, text))
            }),
            _ => unreachable!("the parser puts each pass in a group of its level"),
        }
    }

    fn print(&mut self, write: impl FnOnce(&mut Self, &mut String) -> std::fmt::Result) -> Preserved {
        let mut text = String::new();
        write(self, &mut text).expect("writing to a string succeeds");
        self.observer.print(&text);
        Preserved::ALL
    }

    fn with_function<T>(
        &mut self,
        id: GlobalId,
        parameters: &Parameters,
        run: impl FnOnce(FunctionContext) -> T,
    ) -> T {
        let mut body = self.module.take_body(id).expect("the function still exists");
        let Self { module, analyses, gate, target: Target { library, costs, .. }, .. } = self;
        let result = run(FunctionContext {
            body: &mut body,
            id,
            module,
            analyses: analyses.of(id),
            gate,
            parameters,
            library,
            costs: *costs,
        });
        self.module.put_body(id, body);
        result
    }

    fn record(&mut self, execution: &Execution, preserved: &Preserved, start: Option<Instant>) {
        let report = &mut self.report;
        report.executions += 1;
        report.rewrites = self.gate.count();
        let stats = report.passes.entry(execution.pass).or_default();
        stats.runs += 1;
        stats.changes += u64::from(preserved.changed());
        stats.time += start.map(|start| start.elapsed()).unwrap_or_default();
        if let Some(&rule) = self.gate.fired.last() {
            report.last_rewrite = Some(Rewrite { rule, execution: execution.clone() });
        }
        for same in self.gate.fired.chunk_by(|a, b| std::ptr::eq(*a, *b)) {
            *stats.rules.entry(same[0]).or_default() += same.len() as u64;
        }
        self.gate.fired.clear();
    }

    fn check(
        &self,
        execution: &Execution,
        preserved: &Preserved,
        before: Option<String>,
    ) -> Result<(), RunError> {
        if (self.options.verify_each && preserved.changed() || execution.pass == crate::passes::VERIFY)
            && let Err(error) = self.module.verify()
        {
            return Err(RunError::Invalid { execution: execution.clone(), message: error.to_string() });
        }
        let stale = before.and_then(|before| {
            if preserved.changed() {
                self.analyses.find_stale(self.module)
            } else {
                (before != self.module.to_string()).then_some("the IR")
            }
        });
        stale.map_or(Ok(()), |what| Err(RunError::NotPreserved { execution: execution.clone(), what }))
    }
}
