//! Finding the pass at fault. Every stage is judged against the original, never against the stage before.

use serde::{Deserialize, Serialize};

use crate::model::case::Case;
use crate::model::pass_list::{self, Step};
use crate::model::recipe::{Recipe, flag_name, flag_value};
use crate::model::verdict::{Outcome, Stage, Verdict};
use crate::subject::builtin::{BACK_END, Job};
use crate::subject::{Bench, Compiler};
use crate::sys::error::Result;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Blame {
    /// A pass, or `first..last` if the stages between them can't be judged.
    pub pass: String,
    /// The built-in optimizer's rule.
    pub rule: Option<String>,
}

impl std::fmt::Display for Blame {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.pass)?;
        self.rule.iter().try_for_each(|rule| write!(f, " (rule {rule})"))
    }
}

/// A failing case, cut down to the stage at fault.
pub(crate) struct Blamed {
    pub case: Case,
    pub outcome: Outcome,
    pub blame: Blame,
}

/// Above this many passes, an external pipeline is bisected instead of scanned.
const SCANNED_PASSES: usize = 12;

/// The least `n` in `1..=count` for which `fails(n)`, given that `fails(count)`.
fn first_failing(count: usize, scan: bool, mut fails: impl FnMut(usize) -> Result<bool>) -> Result<usize> {
    let (mut good, mut bad) = (0, count);
    while good + 1 < bad {
        let next = if scan { good + 1 } else { good.midpoint(bad) };
        *(if fails(next)? { &mut bad } else { &mut good }) = next;
    }
    Ok(bad)
}

/// Poison that one pass makes may show as another kind of miscompile after the next.
fn shows_same_fault(outcome: &Outcome, original: &Outcome) -> bool {
    outcome.is_like(original)
        || original.verdict() == Verdict::Miscompile && outcome.verdict() == Verdict::Miscompile
}

fn with_steps(case: &Case, steps: &[Step]) -> Case {
    case.with_recipe(Recipe { passes: Some(pass_list::join(steps)), ..case.recipe.without_back_end() })
}

impl Bench<'_> {
    /// `case` has a single input, on which it has this outcome.
    pub fn blame(&mut self, case: &Case, outcome: &Outcome) -> Result<Blamed> {
        self.impatiently(&case.module, outcome.verdict(), |bench| match outcome.guilty_stage() {
            Some(Stage::BackEnd) => bench.blame_back_end(case, outcome),
            _ => bench.blame_optimizer(&case.with_recipe(case.recipe.without_back_end()), outcome),
        })
    }

    /// The outcome of `candidate`, if it shows the same fault.
    fn reproduces(&mut self, candidate: &Case, original: &Outcome) -> Result<Option<Outcome>> {
        Ok(Some(self.judge(candidate)?).filter(|outcome| shows_same_fault(outcome, original)))
    }

    /// The passes of the case's pipeline, one by one, unless that loses the fault.
    fn steps(&mut self, case: &Case, outcome: &Outcome) -> Result<Vec<Step>> {
        let passes = case.recipe.passes.as_deref().unwrap_or_default();
        let expanded = match self.subject.opt() {
            Some(tool) if tool.chooses_passes() => return Ok(Vec::new()),
            _ if !passes.contains("default<") && !passes.contains("lto") => None,
            Some(tool) => tool.expand(&case.module, &case.recipe, self.subject.timeout)?,
            None => self.builtin.registry.parse(passes).ok().map(|pipeline| pipeline.to_string()),
        };
        Ok(match expanded.as_deref().map(pass_list::split) {
            Some(steps) if self.reproduces(&with_steps(case, &steps), outcome)?.is_some() => steps,
            _ => pass_list::split(passes),
        })
    }

    fn blame_optimizer(&mut self, case: &Case, outcome: &Outcome) -> Result<Blamed> {
        if let Some(exercise) = case.recipe.exercise {
            let plain = case.with_recipe(Recipe { exercise: None, ..case.recipe.clone() });
            if let Some(outcome) = self.reproduces(&plain, outcome)? {
                return self.blame_optimizer(&plain, &outcome);
            }
            let case = with_steps(case, &[]);
            if let Some(outcome) = self.reproduces(&case, outcome)? {
                return Ok(Blamed { case, outcome, blame: Blame { pass: exercise.to_string(), rule: None } });
            }
        }
        let mut steps = self.steps(case, outcome)?;
        let scan = !self.subject.is_external() || steps.len() <= SCANNED_PASSES;
        let (mut outcome, mut last_right) = (outcome.clone(), 0);
        let count = first_failing(steps.len(), scan, |count| {
            let stage = self.judge(&with_steps(case, &steps[..count]))?;
            let fails = shows_same_fault(&stage, &outcome);
            match stage {
                Outcome::Ok(_) => last_right = count,
                _ if fails => outcome = stage,
                _ => {}
            }
            Ok(fails)
        })?;
        steps.truncate(count);
        let Some(guilty) = steps.last() else {
            let pass = self
                .subject
                .opt()
                .map_or("opt".to_owned(), |tool| crate::subject::external::shell_words(&tool.words));
            return Ok(Blamed { case: case.clone(), outcome, blame: Blame { pass, rule: None } });
        };
        let mut pass = guilty.name().to_owned();
        let (case, outcome) = match self.isolate(case, &steps, &outcome)? {
            Some(alone) => alone,
            None => {
                if last_right + 1 < count {
                    pass = format!("{}..{pass}", steps[last_right].name());
                }
                (self.without_needless_passes(case, steps, &outcome)?, outcome)
            }
        };
        // The manager's own passes, such as those that prepare loops, are in no pipeline's text.
        if let (Outcome::Failed(_, failure), false) = (&outcome, self.subject.is_external()) {
            pass = failure.pass.clone().unwrap_or(pass);
        }
        let rule = self.guilty_rule(&case, &outcome)?;
        Ok(Blamed { case, outcome, blame: Blame { pass, rule } })
    }

    /// The IR just before the last step, as a case for that step alone, if the fault survives.
    fn isolate(&mut self, case: &Case, steps: &[Step], outcome: &Outcome) -> Result<Option<(Case, Outcome)>> {
        let Some((guilty, earlier)) = steps.split_last() else { return Ok(None) };
        let before = match earlier {
            [] => Some(case.clone()),
            _ => self
                .optimize(&case.module, &with_steps(case, earlier).recipe)?
                .ok()
                .and_then(|module| case.with_module(module.into_owned())),
        };
        let Some(before) = before else { return Ok(None) };
        let mut forms = vec![guilty.unnested().without_parameters(), guilty.unnested(), guilty.clone()];
        forms.dedup();
        for form in forms {
            let alone = with_steps(&before, &[form]);
            if let Some(outcome) = self.reproduces(&alone, outcome)? {
                return Ok(Some((alone, outcome)));
            }
        }
        Ok(None)
    }

    fn without_needless_passes(
        &mut self,
        case: &Case,
        mut steps: Vec<Step>,
        outcome: &Outcome,
    ) -> Result<Case> {
        let mut chunk = steps.len() / 2;
        while chunk > 0 {
            let mut start = 0;
            while start + chunk < steps.len() {
                let fewer = [&steps[..start], &steps[start + chunk..]].concat();
                match self.judge(&with_steps(case, &fewer))?.is_like(outcome) {
                    true => steps = fewer,
                    false => start += chunk,
                }
            }
            chunk /= 2;
        }
        let plain: Vec<_> = steps.iter().map(Step::in_plain_adaptors).collect();
        let is_plain_enough = plain == steps || self.judge(&with_steps(case, &plain))?.is_like(outcome);
        Ok(with_steps(case, if is_plain_enough { &plain } else { &steps }))
    }

    /// The first rewrite after which the fault shows.
    fn guilty_rule(&mut self, case: &Case, outcome: &Outcome) -> Result<Option<String>> {
        let (Some(Compiler::Builtin), Some(passes), Verdict::Miscompile) =
            (&self.subject.optimizer, &case.recipe.passes, outcome.verdict())
        else {
            return Ok(None);
        };
        // A check that is missing is missing without any rewrite too.
        if self.fails_within(0, case, outcome)? {
            return Ok(None);
        }
        let job = |rewrite_limit| Job::Optimize {
            passes: passes.clone(),
            exercise: case.recipe.exercise,
            rewrite_limit,
        };
        let rewrites =
            self.run_builtin(&case.module, job(None))?.map_or(0, |product| product.rewrites) as usize;
        let first = first_failing(rewrites, rewrites < 200, |limit| self.fails_within(limit, case, outcome))?;
        Ok(self
            .run_builtin(&case.module, job(Some(first as u64)))?
            .ok()
            .and_then(|product| product.last_rule))
    }

    fn fails_within(&mut self, limit: usize, case: &Case, outcome: &Outcome) -> Result<bool> {
        self.limit = Some(limit as u64);
        let limited = self.reproduces(case, outcome);
        self.limit = None;
        Ok(limited?.is_some())
    }

    fn blame_back_end(&mut self, case: &Case, outcome: &Outcome) -> Result<Blamed> {
        let optimized = self
            .optimize(&case.module, &case.recipe)?
            .ok()
            .and_then(|module| case.with_module(module.into_owned()));
        let alone = optimized.map(|optimized| optimized.with_recipe(case.recipe.without_optimizer()));
        let (case, outcome) = match alone {
            Some(alone) if case.recipe.passes.is_some() => match self.reproduces(&alone, outcome)? {
                Some(outcome) => (alone, outcome),
                None => (case.clone(), outcome.clone()),
            },
            _ => (case.clone(), outcome.clone()),
        };
        let pass = match &outcome {
            Outcome::Failed(_, failure) if failure.pass.is_some() => failure.pass.clone().unwrap_or_default(),
            _ if self.subject.llc().is_some() => self.guilty_machine_pass(&case, &outcome)?,
            _ => {
                let names: Vec<_> = [BACK_END]
                    .into_iter()
                    .chain(self.builtin.object_passes.iter().map(|(name, _)| *name))
                    .collect();
                names[first_failing(names.len(), true, |count| {
                    self.fails_within(count - 1, &case, &outcome)
                })? - 1]
                    .to_owned()
            }
        };
        Ok(Blamed { case, outcome, blame: Blame { pass, rule: None } })
    }

    /// Bisects with `-opt-bisect-limit`. What remains when all optional passes are off is the selector's fault.
    fn guilty_machine_pass(&mut self, case: &Case, outcome: &Outcome) -> Result<String> {
        let Some(tool) = self.subject.llc().cloned() else { return Ok(BACK_END.to_owned()) };
        let limited = |limit: i64| {
            let flags =
                case.recipe.llc_flags.iter().flatten().cloned().chain([format!("-opt-bisect-limit={limit}")]);
            case.with_recipe(Recipe { llc_flags: Some(flags.collect()), ..case.recipe.clone() })
        };
        let all_flags = [&tool.words[1..], &tool.llc_arguments(&case.recipe)].concat();
        let selector = selector(&all_flags, &case.module.triple);
        if self.reproduces(&limited(0), outcome)?.is_some() {
            return Ok(selector.to_owned());
        }
        // The module that is compiled may have wrappers added, whose passes are numbered too.
        let compiled = crate::judge::with_wrappers(case.module.clone(), &case.entry_names());
        let (_, log) =
            tool.compile(&compiled, tool.llc_arguments(&limited(1 << 30).recipe), self.subject.timeout)?;
        let passes: Vec<_> = log
            .lines()
            .filter_map(|line| {
                line.strip_prefix("BISECT: running pass (")?.split_once(") ")?.1.rsplit_once(" on ")
            })
            .collect();
        let first = first_failing(passes.len(), false, |limit| {
            Ok(self.reproduces(&limited(limit as i64), outcome)?.is_some())
        })?;
        let name = passes
            .get(first.wrapping_sub(1))
            .map(|(name, _)| *name)
            .filter(|name| !name.contains("Instruction Selection"));
        Ok(name.unwrap_or(selector).to_owned())
    }
}

/// The instruction selector that `llc` uses with these flags.
pub(crate) fn selector(flags: &[String], triple: &str) -> &'static str {
    let switch = |name: &str| {
        let flag = flags.iter().rfind(|flag| flag_name(flag) == name)?;
        Some(!flag.ends_with("=0") && !flag.ends_with("=false"))
    };
    let unoptimized = switch("O0").is_some();
    let is_aarch64 = flag_value(flags, "mtriple").unwrap_or(triple).starts_with("aarch64");
    match switch("fast-isel") {
        Some(true) => "FastISel",
        _ if switch("global-isel").unwrap_or(unoptimized && is_aarch64) => "GlobalISel",
        None if unoptimized => "FastISel",
        _ => "SelectionDAG",
    }
}
