//! A compiler whose passes are edits of the module's text.

use irhound_ir::Module;

use crate::model::recipe::Recipe;
use crate::model::verdict::{Breakdown, Compiled, Failure, Stage, Verdict};
use crate::subject::{Allowance, Compiler, Optimized, Profile, Stages, Subject};
use crate::sys::error::Result;
use crate::sys::process::Limits;

/// What `default<O2>` stands for.
const STANDARD: &str = "function(idle,swap,or-for-xor,idle)";

pub(super) struct Fake {
    subject: Subject,
    pub profile: Profile,
    /// How often it has optimized.
    pub runs: usize,
    /// Whether `mark` has run. No IR shows that, as none shows a stale analysis.
    is_marked: bool,
}

impl Fake {
    pub fn new() -> Fake {
        Fake {
            subject: Subject::Builtin(Stages::Only(Stage::Optimizer)),
            profile: Profile {
                starts_slowly: false,
                may_be_flaky: true,
                reports_on_passes: true,
                ends_hangs: true,
            },
            runs: 0,
            is_marked: false,
        }
    }

    /// The text that a pass replaces, and what it puts there.
    fn edit_of(
        &mut self,
        pass: &str,
        text: &str,
        limits: Limits,
    ) -> Compiled<Option<(&'static str, &'static str)>> {
        let has_urem = text.contains(" = urem ");
        let failure = match pass {
            "swap" => return Ok(Some(("mul i8 %a, %b", "mul i8 %b, %a"))),
            "or-for-xor" => return Ok(Some((" = xor ", " = or "))),
            "wrong-if-marked" if self.is_marked => return Ok(Some((" = xor ", " = or "))),
            "wrong-now-and-then" if !self.runs.is_multiple_of(3) => return Ok(Some((" = xor ", " = or "))),
            "mark" => {
                self.is_marked = true;
                return Ok(None);
            }
            "crash" if has_urem => Failure::new(Verdict::Crash, "no urem", "no urem", None),
            "hang" if has_urem => Failure::timeout(limits),
            _ => return Ok(None),
        };
        Err(failure.in_pass(Some(pass.to_owned())).into())
    }

    fn run(&mut self, module: &Module, recipe: &Recipe, allowance: Allowance) -> Compiled<Optimized> {
        self.runs += 1;
        self.is_marked = false;
        let mut passes = recipe.clone();
        passes.passes = passes.passes.map(|text| text.replace("default<O2>", STANDARD));
        let mut optimized = Optimized::bare(module.clone());
        for step in passes.steps() {
            let text = optimized.module.to_string();
            let Some((old, new)) = self.edit_of(step.name(), &text, allowance.limits)? else { continue };
            if text.contains(old) && allowance.steps.is_none_or(|steps| optimized.rewrites < steps) {
                optimized.module =
                    irhound_ir::parse(text.replace(old, new)).expect("the edits keep IR valid");
                optimized.rewrites += 1;
                optimized.last_rule = Some(format!("rule-of-{}", step.name()));
            }
        }
        Ok(optimized)
    }
}

impl Compiler for Fake {
    fn subject(&self) -> &Subject {
        &self.subject
    }

    fn profile(&self) -> Profile {
        self.profile
    }

    fn optimize(
        &mut self,
        module: &Module,
        recipe: &Recipe,
        allowance: Allowance,
    ) -> Result<Compiled<Optimized>> {
        Ok(self.run(module, recipe, allowance))
    }

    fn emit(&mut self, _: &Module, _: &Recipe, _: Allowance) -> Result<Compiled<Vec<u8>>> {
        Ok(Err(Breakdown::refused("there is no back end")))
    }

    fn is_stock(&self, _: &Recipe) -> bool {
        false
    }

    fn expand(&mut self, _: &Module, _: &Recipe, _: Limits) -> Result<Option<String>> {
        Ok(Some(STANDARD.to_owned()))
    }

    fn back_end_passes(&mut self, _: &Module, _: &Recipe, _: Limits) -> Result<Vec<String>> {
        Ok(vec!["none".to_owned()])
    }

    fn probe(&mut self, _: &Module, _: &Recipe, _: Limits) -> Result<()> {
        Ok(())
    }
}
