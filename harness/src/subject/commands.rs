//! The compiler that is somebody's `opt`, `llc`, or the two in a row.

use irhound_ir::Module;

use super::tool::Tool;
use super::{Allowance, Compiler, Optimized, Profile, Subject};
use crate::model::case::Case;
use crate::model::machines::runs_code;
use crate::model::pass_list;
use crate::model::recipe::Recipe;
use crate::model::selector::Selector;
use crate::model::verdict::{Breakdown, Compiled, Stage};
use crate::sys::error::Result;
use crate::sys::process::Limits;

/// A limit that no module reaches, under which LLVM still lists the passes that it could skip.
const ALL_STEPS: u64 = 1 << 30;

/// What any compiler must be able to compile.
pub(crate) fn trivial_module() -> Module {
    irhound_ir::parse("define i32 @probe(i32 %x) {\n ret i32 %x\n}").expect("the probe is valid IR")
}

pub(super) struct Commands(pub Subject);

impl Commands {
    fn tool(&self, stage: Stage) -> &Tool {
        self.0.tool(stage).expect("only a stage that the subject has is run")
    }

    /// What each stage writes for the case, if none fails.
    pub fn outputs(&self, case: &Case, limits: Limits) -> Result<Option<Vec<Vec<u8>>>> {
        let mut outputs = Vec::new();
        for stage in self.0.stages() {
            let tool = self.tool(stage);
            let arguments = tool.arguments_for(stage, &case.recipe);
            let (Ok(output), _) = tool.compile(&case.module, arguments, limits)? else { return Ok(None) };
            outputs.push(output);
        }
        Ok(Some(outputs))
    }

    fn llc_arguments(&self, recipe: &Recipe, steps: Option<u64>) -> Vec<String> {
        let mut recipe = recipe.clone();
        if let Some(steps) = steps {
            recipe.llc_flags.get_or_insert_default().push(format!("-opt-bisect-limit={steps}"));
        }
        self.tool(Stage::BackEnd).llc_arguments(&recipe)
    }
}

impl Compiler for Commands {
    fn subject(&self) -> &Subject {
        &self.0
    }

    fn profile(&self) -> Profile {
        Profile { starts_slowly: true, may_be_flaky: true, reports_on_passes: false, ends_hangs: true }
    }

    fn optimize(
        &mut self,
        module: &Module,
        recipe: &Recipe,
        allowance: Allowance,
    ) -> Result<Compiled<Optimized>> {
        Ok(self.tool(Stage::Optimizer).optimize(module, recipe, allowance.limits)?.map(Optimized::bare))
    }

    fn emit(&mut self, module: &Module, recipe: &Recipe, allowance: Allowance) -> Result<Compiled<Vec<u8>>> {
        let arguments = self.llc_arguments(recipe, allowance.steps);
        let (object, _) = self.tool(Stage::BackEnd).compile(module, arguments, allowance.limits)?;
        Ok(object.and_then(|object| super::symbols::if_complete(object, module)))
    }

    fn is_stock(&self, _: &Recipe) -> bool {
        self.0.opt().is_none_or(Tool::is_stock)
    }

    fn expand(&mut self, module: &Module, recipe: &Recipe, limits: Limits) -> Result<Option<String>> {
        let opt = self.tool(Stage::Optimizer);
        let mut arguments = opt.opt_arguments(recipe);
        arguments.push("-print-pipeline-passes".to_owned());
        let output = opt.run(&arguments, module.empty_like().to_string().as_bytes(), limits)?.output;
        let listing = String::from_utf8_lossy(&output);
        let mut steps = pass_list::parse(listing.lines().next().unwrap_or_default()).unwrap_or_default();
        steps.retain(|step| {
            !matches!(step.name(), "verify" | "print" | "annotation-remarks" | "transform-warning")
        });
        Ok((!steps.is_empty()).then(|| pass_list::join(&steps)))
    }

    /// What remains when all optional passes are off is the selector's work.
    fn back_end_passes(&mut self, module: &Module, recipe: &Recipe, limits: Limits) -> Result<Vec<String>> {
        let llc = self.tool(Stage::BackEnd);
        let all_flags = [&llc.words[1..], &llc.llc_arguments(recipe)].concat();
        let selector = Selector::of(&all_flags, &module.triple).name();
        let (_, log) = llc.compile(module, self.llc_arguments(recipe, Some(ALL_STEPS)), limits)?;
        let mut passes = vec![selector.to_owned()];
        for name in log.lines().filter_map(bisected_pass) {
            let is_selector = name.contains("Instruction Selection");
            passes.push(if is_selector { selector } else { name }.to_owned());
        }
        Ok(passes)
    }

    fn probe(&mut self, like: &Module, recipe: &Recipe, limits: Limits) -> Result<()> {
        let mut module = trivial_module();
        module.triple = like.triple.clone();
        module.layout = like.layout.clone();
        let problem = |breakdown: Breakdown| format!("fails on a trivial module: {}", breakdown.message());
        if self.0.runs(Stage::Optimizer, recipe) {
            let opt = self.tool(Stage::Optimizer);
            let mut output =
                opt.optimize(&module, recipe, limits)?.map_err(|breakdown| opt.error(problem(breakdown)))?;
            irhound_oracle::remove_dataflow_suffixes(&mut output);
            if output.lookup("probe").is_none() {
                return Err(opt.error("doesn't write the optimized module to its standard output"));
            }
        }
        if self.0.runs(Stage::BackEnd, recipe) {
            let object = self.emit(&module, recipe, limits.into())?;
            let llc = self.tool(Stage::BackEnd);
            let object = object.map_err(|breakdown| llc.error(problem(breakdown)))?;
            if irhound_ir::is_bitcode(&object) || runs_code(&module.triple) && !object.starts_with(b"\x7fELF")
            {
                return Err(llc.error("doesn't write an ELF object to its standard output"));
            }
        }
        Ok(())
    }
}

/// The name in a line such as `BISECT: running pass (3) Machine code sinking on function (f)`.
fn bisected_pass(line: &str) -> Option<&str> {
    let (_, rest) = line.strip_prefix("BISECT: running pass (")?.split_once(") ")?;
    let (name, _) = rest.rsplit_once(" on ")?;
    Some(name)
}
