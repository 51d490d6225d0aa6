//! The compiler under test, and the means to run it.

pub(crate) mod back_end;
mod batch;
pub(crate) mod builtin;
mod diagnosis;
pub(crate) mod exercise;
pub(crate) mod external;

use std::borrow::Cow;
use std::time::Duration;

use bytesize::ByteSize;
use irhound_ir::{Module, Reader};
use serde::{Deserialize, Serialize};

pub(crate) use batch::with_own_symbols;

use crate::model::activity::Activity;
use crate::model::recipe::{Recipe, Scope};
use crate::model::verdict::{Breakdown, Compiled, Failure, Stage, Verdict};
use crate::store::Culprit;
use crate::subject::exercise::Exercise;
use crate::sys::error::{Error, Result};
use crate::sys::process::Limits;
use crate::sys::worker::{Reply, Request, Worker};
use back_end::Allocation;
use builtin::{Builtin, Job, Product};
use external::{NEWEST_LLVM, Tool};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Compiler {
    Builtin,
    External(Tool),
}

impl Compiler {
    pub fn tool(&self) -> Option<&Tool> {
        match self {
            Compiler::Builtin => None,
            Compiler::External(tool) => Some(tool),
        }
    }
}

/// The stages that are tested.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Subject {
    pub optimizer: Option<Compiler>,
    pub back_end: Option<Compiler>,
    /// The CPU time that compiling one case may take.
    pub timeout: Duration,
    pub memory: ByteSize,
}

impl Subject {
    pub fn limits(&self) -> Limits {
        Limits { cpu: self.timeout, memory: self.memory }
    }

    pub fn opt(&self) -> Option<&Tool> {
        self.optimizer.as_ref()?.tool()
    }

    pub fn llc(&self) -> Option<&Tool> {
        self.back_end.as_ref()?.tool()
    }

    pub fn tools(&self) -> impl Iterator<Item = &Tool> {
        self.opt().into_iter().chain(self.llc())
    }

    /// The triple that a command names.
    pub fn triple(&self) -> Option<&str> {
        self.llc().into_iter().chain(self.opt()).find_map(Tool::triple)
    }

    pub fn is_external(&self) -> bool {
        self.tools().next().is_some()
    }

    pub fn culprit(&self, stage: Stage) -> Culprit {
        match stage {
            Stage::Optimizer => self.opt().map_or(Culprit::Passes, |_| Culprit::Opt),
            Stage::BackEnd => self.llc().map_or(Culprit::Codegen, |_| Culprit::Llc),
        }
    }

    /// Those whose findings this subject can replay.
    pub fn culprits(&self) -> Vec<Culprit> {
        let optimizer = self.optimizer.as_ref().map(|_| self.culprit(Stage::Optimizer));
        let back_end = self.back_end.as_ref().map(|_| self.culprit(Stage::BackEnd));
        [optimizer, back_end, (!self.is_external()).then_some(Culprit::Reader)]
            .into_iter()
            .flatten()
            .collect()
    }

    /// The versions of irhound and of the commands.
    pub fn versions(&self) -> Vec<String> {
        let tools = self.tools().map(|tool| tool.banner.clone());
        [concat!("irhound ", env!("CARGO_PKG_VERSION")).to_owned()].into_iter().chain(tools).collect()
    }

    /// What the optimizer may assume when it follows `recipe`.
    pub fn scope(&self, recipe: &Recipe) -> Scope {
        let words = self.opt().into_iter().flat_map(|tool| &tool.words).chain(&recipe.passes);
        let mentions = |pass| words.clone().any(|word| word.contains(pass));
        let rearranges = ["metarenamer", "rewrite-symbols", "extract-blocks"].into_iter().any(mentions)
            || matches!(recipe.exercise, Some(Exercise::Link | Exercise::Extract | Exercise::RewriteSymbols));
        if mentions("internalize") {
            Scope::Program
        } else if rearranges {
            Scope::Rearranged
        } else {
            Scope::Module
        }
    }

    /// The version whose dialect and semantics apply.
    pub fn llvm_version(&self) -> u32 {
        self.tools().map(|tool| tool.version).min().unwrap_or(NEWEST_LLVM)
    }
}

/// The commands, as a shell would take them.
impl std::fmt::Display for Subject {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let stages =
            [(&self.optimizer, "the built-in optimizer"), (&self.back_end, "the built-in back ends")];
        let names = stages.into_iter().filter_map(|(compiler, builtin)| {
            Some(
                compiler
                    .as_ref()?
                    .tool()
                    .map_or(builtin.to_owned(), |tool| external::shell_words(&tool.words)),
            )
        });
        f.write_str(&names.collect::<Vec<_>>().join(", then "))
    }
}

pub(crate) fn timeout(limit: Duration) -> Failure {
    Failure::new(Verdict::Timeout, "timeout", format!("no result after {limit:?} of CPU time"), None)
}

pub(crate) fn out_of_memory(limit: ByteSize) -> Failure {
    Failure::new(Verdict::Crash, "out of memory", format!("out of memory: it took more than {limit}"), None)
}

/// Several times what compiling these modules should take. Splitting a batch, blaming and reducing run into
/// a hang again and again, so they use this; the verdict itself is confirmed with the full `limit`.
fn patience(modules: &[&Module], limit: Duration) -> Duration {
    let instructions: usize = modules.iter().map(|module| module.inst_count()).sum();
    let share = limit.mul_f64((0.03 + instructions as f64 / 30_000.0).min(1.0));
    share.max(Duration::from_millis(150)).min(limit)
}

/// Whether the built-in compiler is kept from taking this process down with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Isolation {
    Workers,
    None,
}

impl Isolation {
    pub fn bench(self, subject: Subject, builtin: &Builtin) -> Bench<'_> {
        match self {
            Isolation::Workers => Bench::new(subject, builtin),
            Isolation::None => Bench::in_process(subject, builtin),
        }
    }
}

/// Where the built-in compiler runs.
enum Host {
    /// In this process, which is a worker or a fuzzer, and so may die.
    Here,
    /// In a worker, started when needed.
    Apart(Option<Worker>),
}

/// Runs a subject. Each thread has its own.
pub(crate) struct Bench<'a> {
    pub subject: Subject,
    pub builtin: &'a Builtin,
    host: Host,
    /// How often each pass and rule has acted.
    pub activity: Activity,
    /// For bisecting the built-in compiler: how many rewrites, or with a back end how many object passes, may act.
    pub limit: Option<u64>,
    /// A batch that broke a compiler although none of its parts did.
    pub inseparable: Option<Module>,
    pub judging: crate::judge::Judging,
}

impl<'a> Bench<'a> {
    /// A bench that outlives anything that a compiler does.
    pub fn new(subject: Subject, builtin: &'a Builtin) -> Bench<'a> {
        let judging = crate::judge::Judging::new(subject.llvm_version());
        Bench {
            subject,
            builtin,
            host: Host::Apart(None),
            activity: Activity::default(),
            limit: None,
            inseparable: None,
            judging,
        }
    }

    /// A bench that runs the built-in compiler in this process.
    pub fn in_process(subject: Subject, builtin: &'a Builtin) -> Bench<'a> {
        Bench { host: Host::Here, ..Bench::new(subject, builtin) }
    }

    /// Makes sure that the next case meets a process that no earlier case has touched.
    pub fn start_afresh(&mut self) {
        if let Host::Apart(worker) = &mut self.host {
            *worker = None;
        }
    }

    /// Does some work on a case with this verdict, with less patience if that is a timeout.
    pub fn impatiently<T>(
        &mut self,
        module: &Module,
        verdict: Verdict,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let limit = self.subject.timeout;
        if verdict == Verdict::Timeout {
            self.subject.timeout = patience(&[module], limit);
        }
        let result = work(self);
        self.subject.timeout = limit;
        result
    }

    pub fn run_builtin(&mut self, module: &Module, job: Job) -> Result<Compiled<Product<Module>>> {
        let limits = self.subject.limits();
        let Host::Apart(slot) = &mut self.host else { return self.builtin.run(module, &job, &mut |_| {}) };
        let mut worker = slot.take().map_or_else(Worker::spawn, Ok)?;
        worker.send(&Request::Compile(module.to_string(), job));
        let mut pass = None;
        let compiled = loop {
            match worker.receive(limits)? {
                Ok(Reply::Pass(name)) => pass = Some(name),
                Ok(Reply::Compiled(compiled)) => break compiled,
                Ok(_) => {}
                Err(failure) => return Ok(Err(Failure { pass, ..failure }.into())),
            }
        };
        *slot = Some(worker);
        Ok(compiled.and_then(|product| {
            product.map(|text| Reader::new().unverified().read(text)).transpose().map_err(|error| {
                Breakdown::from(Failure::new(Verdict::Invalid, &error.message, error.render("output"), None))
            })
        }))
    }

    /// How irhound's own reader breaks down on these bytes, if it does.
    pub fn try_reader(&mut self, bytes: &[u8]) -> Result<Option<Failure>> {
        let limits = self.subject.limits();
        let Host::Apart(slot) = &mut self.host else { return Ok(crate::api::fuzz::reader_failure(bytes)) };
        let mut worker = slot.take().map_or_else(Worker::spawn, Ok)?;
        worker.send(&Request::Read(bytes.to_vec()));
        let reply = worker.receive(limits)?;
        if reply.is_ok() {
            *slot = Some(worker);
        }
        Ok(match reply {
            Ok(Reply::Read(failure)) => failure,
            other => other.err(),
        })
    }

    /// The module after the optimizer; itself if the subject or the recipe has none.
    pub fn optimize<'m>(&mut self, module: &'m Module, recipe: &Recipe) -> Result<Compiled<Cow<'m, Module>>> {
        Ok(match (&self.subject.optimizer, &recipe.passes) {
            (Some(Compiler::External(tool)), Some(_)) => {
                tool.optimize(module, recipe, self.subject.timeout)?.map(Cow::Owned)
            }
            (Some(Compiler::Builtin), Some(passes)) => {
                let rewrite_limit = self.limit.filter(|_| recipe.llc_flags.is_none());
                let job = Job::Optimize { passes: passes.clone(), exercise: recipe.exercise, rewrite_limit };
                self.run_builtin(module, job)?.map(|product| {
                    self.activity.merge(product.activity);
                    product.module.map_or(Cow::Borrowed(module), Cow::Owned)
                })
            }
            _ => Ok(Cow::Borrowed(module)),
        })
    }

    /// The module's ELF object. The subject must have a back end.
    pub fn emit(&mut self, module: &Module, recipe: &Recipe) -> Result<Compiled<Vec<u8>>> {
        if let Some(tool) = self.subject.llc() {
            return Ok(tool.compile(module, tool.llc_arguments(recipe), self.subject.timeout)?.0);
        }
        let (flags, object_passes) = (recipe.llc_flags.clone().unwrap_or_default(), self.limit);
        let job = |allocation| Job::Emit { flags: flags.clone(), allocation, object_passes };
        let compiled = match self.run_builtin(module, job(Allocation::Checked))? {
            // The checker is quadratic in the spill slots, and its time is not the compiler's.
            Err(Breakdown::Failed(Failure { verdict: Verdict::Timeout, .. })) => {
                self.run_builtin(module, job(Allocation::Trusted))?
            }
            compiled => compiled,
        };
        Ok(compiled.map(|product| product.object))
    }

    /// Tries a recipe on a trivial module, so that a command which can't work is one error and not many findings.
    pub fn probe(&mut self, like: &Module, recipe: &Recipe) -> Result<()> {
        let mut module =
            irhound_ir::parse("define i32 @probe(i32 %x) {\n ret i32 %x\n}").expect("the probe is valid IR");
        (module.triple, module.layout) = (like.triple.clone(), like.layout.clone());
        let problem = |breakdown| match breakdown {
            Breakdown::Failed(Failure { message, .. }) | Breakdown::Refused(message) => {
                format!("fails on a trivial module: {message}")
            }
        };
        if let (Some(tool), Some(_)) = (self.subject.opt(), &recipe.passes) {
            let output = tool
                .optimize(&module, recipe, self.subject.timeout)?
                .map_err(|breakdown| tool.error(problem(breakdown)))?;
            output
                .lookup("probe")
                .ok_or_else(|| tool.error("doesn't write the optimized module to its standard output"))?;
        } else if let (Some(Compiler::Builtin), Some(passes)) = (&self.subject.optimizer, &recipe.passes) {
            self.builtin.registry.parse(passes).map_err(Error::input)?;
        }
        if let (Some(tool), Some(_)) = (self.subject.llc(), &recipe.llc_flags) {
            let (object, _) = tool.compile(&module, tool.llc_arguments(recipe), self.subject.timeout)?;
            if !object.map_err(|breakdown| tool.error(problem(breakdown)))?.starts_with(b"\x7fELF") {
                return Err(tool.error("doesn't write an ELF object to its standard output"));
            }
        }
        Ok(())
    }
}
