//! What the layers above may ask of any compiler.

use std::time::Duration;

use irhound_ir::Module;

use super::Subject;
use crate::model::activity::Activity;
use crate::model::recipe::Recipe;
use crate::model::verdict::Compiled;
use crate::sys::error::Result;
use crate::sys::process::Limits;

/// What one run of a stage may use.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Allowance {
    pub limits: Limits,
    /// For bisecting: how many of an optimizer's rewrites, or of a back end's optional passes, may act.
    pub steps: Option<u64>,
}

impl From<Limits> for Allowance {
    fn from(limits: Limits) -> Allowance {
        Allowance { limits, steps: None }
    }
}

/// Several times what compiling these modules should take. Splitting a batch, blaming and reducing run into
/// a hang again and again, so they use this; the verdict itself is confirmed with the full `limits`.
pub(crate) fn patience(modules: &[&Module], limits: Limits) -> Limits {
    let instructions: usize = modules.iter().map(|module| module.inst_count()).sum();
    let share = limits.cpu.mul_f64((0.03 + instructions as f64 / 30_000.0).min(1.0));
    Limits { cpu: share.max(Duration::from_millis(150)).min(limits.cpu), ..limits }
}

/// An optimizer's output, and what it tells about its work.
#[derive(serde::Serialize, serde::Deserialize)]
pub(crate) struct Optimized<M = Module> {
    pub module: M,
    pub activity: Activity,
    pub rewrites: u64,
    pub last_rule: Option<String>,
}

impl<M> Optimized<M> {
    /// From an optimizer that tells nothing.
    pub fn bare(module: M) -> Optimized<M> {
        Optimized { module, activity: Activity::default(), rewrites: 0, last_rule: None }
    }

    pub(super) fn with_module<N>(self, module: N) -> Optimized<N> {
        Optimized { module, activity: self.activity, rewrites: self.rewrites, last_rule: self.last_rule }
    }
}

/// How a compiler is best used.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Profile {
    /// A run takes far longer to start than to compile a case, so runs should be few, and cases share them.
    pub starts_slowly: bool,
    /// The same case may fare differently the next time.
    pub may_be_flaky: bool,
    /// It counts its rewrites, and names a pass that fails as a pipeline would.
    pub reports_on_passes: bool,
    /// A run that hangs is ended. Otherwise it goes on using a core, and shouldn't be repeated.
    pub ends_hangs: bool,
}

/// A running subject. A call for a stage that [`Subject::runs`] denies is a mistake.
pub(crate) trait Compiler {
    fn subject(&self) -> &Subject;

    fn profile(&self) -> Profile;

    fn optimize(
        &mut self,
        module: &Module,
        recipe: &Recipe,
        allowance: Allowance,
    ) -> Result<Compiled<Optimized>>;

    /// The module's ELF object.
    fn emit(&mut self, module: &Module, recipe: &Recipe, allowance: Allowance) -> Result<Compiled<Vec<u8>>>;

    /// Whether the recipe runs only passes that ship with LLVM or irhound.
    fn is_stock(&self, recipe: &Recipe) -> bool;

    /// The passes that a pipeline such as `default<O2>` stands for, if the optimizer can list them.
    fn expand(&mut self, module: &Module, recipe: &Recipe, limits: Limits) -> Result<Option<String>>;

    /// For each allowance of steps from 0 on, the last pass that the back end runs on this module.
    fn back_end_passes(&mut self, module: &Module, recipe: &Recipe, limits: Limits) -> Result<Vec<String>>;

    /// Tries a recipe on a trivial module for the target of `like`, so that a compiler which can't work is one
    /// error and not many findings.
    fn probe(&mut self, like: &Module, recipe: &Recipe, limits: Limits) -> Result<()>;

    /// Makes sure that the next case meets a process that no earlier case has touched.
    fn restart(&mut self) {}
}
