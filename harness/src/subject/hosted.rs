//! The compiler that is the built-in one, in this thread, in another, or in a worker.

use std::sync::{Arc, Mutex, PoisonError};

use irhound_ir::{Module, Reader};

use super::back_end::Allocation;
use super::builtin::{BACK_END, Builtin, Product, Task};
use super::{Allowance, Compiler, Isolation, Optimized, Profile, Subject};
use crate::model::recipe::Recipe;
use crate::model::verdict::{Breakdown, Compiled, Failure, Stage, Verdict};
use crate::sys::error::{Error, Result};
use crate::sys::process::Limits;
use crate::sys::watchdog;
use crate::sys::worker::{self, Lost, Service, Worker};

struct Compiling;

impl Service for Compiling {
    const NAME: &str = "compiling";
    /// A module's text, and what to do with it.
    type Request = (String, Task);
    /// The name of a pass.
    type Progress = String;
    type Answer = Compiled<Product<String>>;
}

/// In a worker for compiling, this never returns.
pub(crate) fn serve_if_asked(builtin: &Builtin) {
    worker::serve_if_asked::<Compiling>(|(text, task), announce| {
        let module = Reader::new().unverified().read(&text).map_err(Error::input)?;
        let compiled = builtin.run(&module, &task, &mut |pass| announce(pass.to_owned()))?;
        Ok(compiled.map(to_text))
    });
}

fn to_text(product: Product) -> Product<String> {
    match product {
        Product::Object(object) => Product::Object(object),
        Product::Optimized(optimized) => {
            let text = optimized.module.to_string();
            Product::Optimized(optimized.with_module(text))
        }
    }
}

fn from_text(product: Product<String>) -> Compiled<Product> {
    match product {
        Product::Object(object) => Ok(Product::Object(object)),
        Product::Optimized(optimized) => match Reader::new().unverified().read(&optimized.module) {
            Ok(module) => Ok(Product::Optimized(optimized.with_module(module))),
            Err(error) => {
                Err(Failure::new(Verdict::Invalid, &error.message, error.render("output"), None).into())
            }
        },
    }
}

pub(super) struct Hosted {
    subject: Subject,
    builtin: Builtin,
    isolation: Isolation,
    worker: Worker<Compiling>,
}

impl Hosted {
    pub fn new(subject: Subject, builtin: &Builtin, isolation: Isolation) -> Hosted {
        Hosted { subject, builtin: builtin.clone(), isolation, worker: Worker::default() }
    }

    fn run(&mut self, module: &Module, task: Task, limits: Limits) -> Result<Compiled<Product>> {
        match self.isolation {
            Isolation::None => self.builtin.run(module, &task, &mut |_| {}),
            Isolation::Thread => self.run_in_thread(module, task, limits),
            Isolation::Worker => Ok(match self.worker.ask(&(module.to_string(), task), limits)? {
                Ok(compiled) => compiled.and_then(from_text),
                Err(Lost { cause, progress }) => {
                    Err(Failure::of_lost_worker(cause, limits).in_pass(progress).into())
                }
            }),
        }
    }

    fn run_in_thread(&self, module: &Module, task: Task, limits: Limits) -> Result<Compiled<Product>> {
        let running_pass = Arc::new(Mutex::new(None));
        let mut announce = {
            let running_pass = running_pass.clone();
            move |pass| *running_pass.lock().unwrap_or_else(PoisonError::into_inner) = Some(pass)
        };
        let builtin = self.builtin.clone();
        let module = module.clone();
        match watchdog::run(limits, move || builtin.run(&module, &task, &mut announce))? {
            Some(result) => result,
            None => {
                let pass = *running_pass.lock().unwrap_or_else(PoisonError::into_inner);
                Ok(Err(Failure::timeout(limits).in_pass(pass.map(str::to_owned)).into()))
            }
        }
    }
}

impl Compiler for Hosted {
    fn subject(&self) -> &Subject {
        &self.subject
    }

    fn profile(&self) -> Profile {
        Profile {
            starts_slowly: false,
            may_be_flaky: false,
            reports_on_passes: true,
            ends_hangs: self.isolation != Isolation::Thread,
        }
    }

    fn optimize(
        &mut self,
        module: &Module,
        recipe: &Recipe,
        allowance: Allowance,
    ) -> Result<Compiled<Optimized>> {
        let passes = recipe.passes.clone().unwrap_or_default();
        let task = Task::Optimize { passes, exercise: recipe.exercise, rewrite_limit: allowance.steps };
        Ok(self.run(module, task, allowance.limits)?.map(|product| match product {
            Product::Optimized(optimized) => optimized,
            Product::Object(_) => unreachable!("the optimizer makes a module"),
        }))
    }

    fn emit(&mut self, module: &Module, recipe: &Recipe, allowance: Allowance) -> Result<Compiled<Vec<u8>>> {
        let flags = recipe.llc_flags.clone().unwrap_or_default();
        let task =
            |allocation| Task::Emit { flags: flags.clone(), allocation, object_passes: allowance.steps };
        let mut compiled = self.run(module, task(Allocation::Checked), allowance.limits)?;
        // The checker is quadratic in the spill slots, and its time is not the compiler's.
        if let Err(Breakdown::Failed(Failure { verdict: Verdict::Timeout, pass, .. })) = &compiled
            && pass.as_deref().is_none_or(|pass| pass == BACK_END)
        {
            compiled = self.run(module, task(Allocation::Trusted), allowance.limits)?;
        }
        Ok(compiled.map(|product| match product {
            Product::Object(object) => object,
            Product::Optimized(_) => unreachable!("a back end makes an object"),
        }))
    }

    fn is_stock(&self, recipe: &Recipe) -> bool {
        let passes = recipe.passes.as_deref().unwrap_or_default();
        !self.builtin.added.iter().any(|name| passes.contains(name))
    }

    fn expand(&mut self, _: &Module, recipe: &Recipe, _: Limits) -> Result<Option<String>> {
        let pipeline = self.builtin.registry.parse(recipe.passes.as_deref().unwrap_or_default());
        Ok(pipeline.ok().map(|pipeline| pipeline.to_string()))
    }

    fn back_end_passes(&mut self, _: &Module, _: &Recipe, _: Limits) -> Result<Vec<String>> {
        let added = self.builtin.object_passes.iter().map(|(name, _)| *name);
        Ok(std::iter::once(BACK_END).chain(added).map(str::to_owned).collect())
    }

    fn probe(&mut self, _: &Module, recipe: &Recipe, _: Limits) -> Result<()> {
        if self.subject.runs(Stage::Optimizer, recipe) {
            self.builtin
                .registry
                .parse(recipe.passes.as_deref().unwrap_or_default())
                .map_err(Error::input)?;
        }
        Ok(())
    }

    fn restart(&mut self) {
        self.worker.stop();
    }
}
