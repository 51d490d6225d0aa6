//! How much of a hunt's time a recipe deserves, by what its passes and flags have yielded and cost so far.
//!
//! No clock is read, so that the cases of a seed repeat.

use rustc_hash::FxHashMap;

use crate::model::recipe::{Recipe, flag_name};
use crate::model::selector::Selector;

/// Each step weighs this much of the next, so that what has stopped yielding is soon known to have.
const MEMORY: f64 = 0.9;
/// What yields nothing still gets this part of its share: a bug needs no new block.
const LEAST_PROMISE: f64 = 0.3;

/// Sums over the steps so far, in which the latest weigh most.
#[derive(Clone, Copy)]
struct Record {
    steps: f64,
    fruitful: f64,
    /// The cost of failures and waste, in steps.
    trouble: f64,
}

impl Default for Record {
    /// What is untried is taken to be promising.
    fn default() -> Record {
        Record { steps: 1.0, fruitful: 1.0, trouble: 0.0 }
    }
}

#[derive(Default)]
pub(super) struct Promise(FxHashMap<String, Record>);

/// What a recipe is chiefly about.
fn theme(recipe: &Recipe) -> String {
    match &recipe.llc_flags {
        Some(flags) if recipe.passes.is_none() => {
            format!("{} {}", Selector::of(flags, "").name(), recipe.triple().unwrap_or_default())
        }
        _ => recipe.pass_under_test(),
    }
}

/// What may be to blame for trouble.
fn suspects(recipe: &Recipe) -> Vec<String> {
    let flags = recipe.opt_flags.iter().chain(recipe.llc_flags.iter().flatten());
    let flags = flags.filter(|flag| flag_name(flag) != "mtriple").cloned();
    let mut all: Vec<_> = recipe.steps().iter().map(|step| step.name().to_owned()).chain(flags).collect();
    all.push(theme(recipe));
    all.sort();
    all.dedup();
    all
}

impl Promise {
    pub fn learn(&mut self, recipe: &Recipe, is_fruitful: bool, trouble: f64) {
        for suspect in suspects(recipe) {
            let record = self.0.entry(suspect).or_default();
            record.steps = record.steps * MEMORY + 1.0;
            record.fruitful = record.fruitful * MEMORY + f64::from(u8::from(is_fruitful));
            record.trouble = record.trouble * MEMORY + trouble;
        }
    }

    /// How many times the usual a step with this recipe costs.
    pub fn slowness(&self, recipe: &Recipe) -> f64 {
        let records = suspects(recipe).into_iter().filter_map(|suspect| self.0.get(&suspect));
        records.map(|record| 1.0 + record.trouble / record.steps).fold(1.0, f64::max)
    }

    /// The chance that a recipe which was drawn is also used.
    pub fn of(&self, recipe: &Recipe) -> f64 {
        let record = self.0.get(&theme(recipe)).copied().unwrap_or_default();
        (LEAST_PROMISE + (1.0 - LEAST_PROMISE) * record.fruitful / record.steps) / self.slowness(recipe)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_goes_to_what_yields_and_not_to_what_hangs() {
        let recipe = |passes: &str| Recipe { passes: Some(passes.to_owned()), ..Recipe::default() };
        let mut promise = Promise::default();
        for _ in 0..20 {
            promise.learn(&recipe("gvn"), true, 0.0);
            promise.learn(&recipe("dce"), false, 0.0);
            promise.learn(&recipe("licm"), true, 30.0);
        }
        let [fruitful, barren, hanging, after_hang] =
            ["gvn", "dce", "licm", "licm,gvn"].map(|it| promise.of(&recipe(it)));
        assert!(fruitful > 2.0 * barren && barren > 5.0 * hanging, "{fruitful} {barren} {hanging}");
        assert!(after_hang < 0.05, "{after_hang}");
    }
}
