//! Reduces new cases to what reaches their points, many at once.
//!
//! Each point has a holder: the smallest case that is known to reach it. A round compiles variants of all holders
//! in one batch, smallest first, and a point goes to the first that reaches it. So a case that fires three rewrites
//! falls apart into three small ones.

use std::collections::BTreeMap;
use std::time::Instant;

use rustc_hash::{FxHashMap, FxHashSet};

use super::report::{StepReport, Suspect};
use super::sensor::Sensor;
use super::usable::Usable;
use crate::judge::Judge;
use crate::model::case::{Case, Trial};
use crate::model::pass_list;
use crate::model::point::Point;
use crate::model::recipe::{Recipe, flag_name};
use crate::model::verdict::Verdict;
use crate::plan::Setting;
use crate::plan::seeds::is_ever_defined;
use crate::plan::step::Noted;
use crate::subject::Compiler;
use crate::sys::error::Result;
use crate::triage::reduce::variants::{size_of, smaller_variants, without_ballast};

const ROUNDS: usize = 5;
const FEWEST_TO_CONSOLIDATE: usize = 10;
/// Little is gained by reducing a case with fewer instructions than the first, and much from the second on.
const WORTH_REDUCING: usize = 7;
const LARGE: usize = 21;
/// A hunt in one pipeline keeps few cases and walks each often, so there every instruction that can go should.
const SMALLEST_IN_FOCUS: usize = 4;
/// The edits of each family that a round tries, where a case is cheap to compile and where it is dear.
const EDITS_IF_CHEAP: usize = 4;
const EDITS_IF_DEAR: usize = 2;
/// A pass over whole modules takes many runs to tell its cases apart, and gets fewer rounds.
const MOST_RUNS: u64 = 20;
/// A longer pipeline isn't taken apart.
const MOST_SINGLE_PASSES: usize = 6;

struct Holder {
    case: Case,
    points: Vec<Point>,
    /// How many more rounds that gain nothing it gets.
    patience: u32,
}

pub(super) struct Distiller<'a> {
    pub judge: &'a Judge,
    pub compiler: &'a mut dyn Compiler,
    pub sensor: &'a mut Sensor,
    pub usable: &'a mut Usable,
    /// Large cases can take minutes. From then on they are kept as they are.
    pub deadline: Option<Instant>,
    /// Whether the user has chosen the pipeline.
    pub has_focus: bool,
}

/// Recipes that may reach what this one does, the plainest first. Few recipes make a corpus quick to replay.
fn plainer_recipes(recipe: &Recipe) -> Vec<Recipe> {
    let mut plainer = Vec::new();
    let steps = recipe.steps();
    let alone = |passes| Recipe { passes: Some(passes), ..Recipe::default() };
    if steps.len() <= MOST_SINGLE_PASSES {
        plainer.extend(steps.iter().rev().map(|step| alone(pass_list::join(std::slice::from_ref(step)))));
    }
    plainer.extend(recipe.passes.clone().map(alone));
    if let Some(flags) = &recipe.llc_flags {
        let chooses_selector = |flag: &&String| {
            ["mtriple", "O0", "global-isel", "global-isel-abort", "fast-isel"].contains(&flag_name(flag))
        };
        let llc_flags = Some(flags.iter().filter(chooses_selector).cloned().collect());
        plainer.push(Recipe { llc_flags, ..Recipe::default() });
    }
    plainer.dedup();
    plainer.retain(|other| other != recipe);
    plainer
}

fn constant_operands(case: &Case) -> usize {
    let insts = case.module.bodies().flat_map(|(_, body)| body.all_insts().map(move |inst| &body[inst]));
    insts.flat_map(|data| &data.operands).filter(|operand| operand.is_const()).count()
}

impl Distiller<'_> {
    fn holder(&self, case: Case, points: Vec<Point>) -> Holder {
        let patience = match case.module.inst_count() {
            SMALLEST_IN_FOCUS.. if self.has_focus => 3,
            ..WORTH_REDUCING => 0,
            WORTH_REDUCING..LARGE => 1,
            LARGE.. => 2,
        };
        Holder { case, points, patience }
    }

    /// The cases have one setting.
    pub fn distill(mut self, noted: &[Noted]) -> Result<StepReport> {
        let mut holders = Vec::new();
        for Noted { text, points, .. } in noted {
            // An undecided case may be one that no reader takes. It has been counted, and must not end the hunt.
            let Ok(mut case) = Case::read("a new case", text.as_bytes()) else { continue };
            if let Trial::Entry(_, inputs) = &mut case.trial {
                inputs.clear();
            }
            holders.push(self.holder(case, points.clone()));
        }
        let mut groups = Vec::new();
        for recipe in holders.first().map(|first| plainer_recipes(&first.case.recipe)).unwrap_or_default() {
            let setting = Setting { recipe: recipe.clone(), triple: noted[0].setting.triple.clone() };
            if holders.is_empty() || !self.usable.allows(self.compiler, &setting, self.judge.limits)? {
                continue;
            }
            let plainer = holders.iter().map(|holder| holder.case.with_recipe(recipe.clone())).collect();
            groups.push(self.take_points(&mut holders, plainer, |_, _| true)?);
        }
        groups.push(holders);

        let mut report = StepReport::default();
        for group in groups {
            let reduced = self.reduce(group)?;
            self.conclude(reduced, &mut report)?;
        }
        Ok(report)
    }

    /// Gives the candidates the points that they reach, where they are better than the holders.
    fn take_points(
        &mut self,
        holders: &mut Vec<Holder>,
        candidates: Vec<Case>,
        is_better: impl Fn(&Case, &Case) -> bool,
    ) -> Result<Vec<Holder>> {
        let mut holder_of = FxHashMap::default();
        let mut wanted = Vec::new();
        for (index, holder) in holders.iter().enumerate() {
            holder_of.extend(holder.points.iter().map(|&point| (point, index)));
            wanted.extend(&holder.points);
        }
        let batch: Vec<_> = candidates.iter().collect();
        let credits = self.sensor.credit(self.compiler, &batch, &wanted, self.judge.limits)?;
        let mut winners = Vec::new();
        for (case, mut points) in candidates.into_iter().zip(credits) {
            points.retain(|point| {
                holder_of.get(point).is_some_and(|&index| is_better(&case, &holders[index].case))
            });
            for point in &points {
                holder_of.remove(point);
            }
            if !points.is_empty() {
                winners.push(self.holder(case, points));
            }
        }
        holders.retain_mut(|holder| {
            holder.points.retain(|point| holder_of.contains_key(point));
            !holder.points.is_empty()
        });
        Ok(winners)
    }

    fn reduce(&mut self, mut holders: Vec<Holder>) -> Result<Vec<Holder>> {
        let first_run = self.sensor.runs();
        for round in 0..ROUNDS {
            if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                break;
            }
            let mut variants = Vec::new();
            for holder in holders.iter_mut().filter(|holder| holder.patience > 0) {
                holder.patience -= 1;
                variants.extend(self.variants(&holder.case, round));
            }
            if variants.is_empty() || self.sensor.runs() - first_run > MOST_RUNS {
                break;
            }
            variants.sort_by_cached_key(size_of);
            let winners = self.take_points(&mut holders, variants, |new, old| size_of(new) < size_of(old))?;
            holders.extend(self.consolidate(winners)?);
        }
        Ok(holders)
    }

    /// Variants of one case often differ in little, and each would be reduced and kept. One that is not much
    /// larger than another takes what it can of the other's points.
    fn consolidate(&mut self, mut holders: Vec<Holder>) -> Result<Vec<Holder>> {
        if holders.len() < FEWEST_TO_CONSOLIDATE {
            return Ok(holders);
        }
        let largest_first = holders.iter().rev().map(|holder| holder.case.clone()).collect();
        let is_close = |new: &Case, old: &Case| new.module.inst_count() <= 2 * old.module.inst_count() + 2;
        let winners = self.take_points(&mut holders, largest_first, is_close)?;
        for winner in winners {
            let text = winner.case.to_string();
            let size = size_of(&winner.case);
            match holders.iter_mut().find(|it| size_of(&it.case) == size && it.case.to_string() == text) {
                Some(same) => same.points.extend(winner.points),
                None => holders.push(winner),
            }
        }
        Ok(holders)
    }

    fn is_meaningful(&self, case: &Case) -> bool {
        let Trial::Entry(name, _) = &case.trial else { return false };
        case.module.lookup(name).is_some_and(|entry| is_ever_defined(&case.module, entry, self.judge.oracle))
    }

    /// A case that means nothing has neighbours that mean nothing, so one that has a meaning keeps one.
    fn variants(&self, case: &Case, round: usize) -> Vec<Case> {
        let is_dear = case.recipe.llc_flags.is_some() || case.recipe.has_whole_pipeline();
        let mut variants = smaller_variants(
            case,
            self.judge.oracle,
            if is_dear { EDITS_IF_DEAR } else { EDITS_IF_CHEAP },
            round,
        );
        let mut sizes = FxHashSet::default();
        variants
            .retain(|variant| variant.module.triple == case.module.triple && sizes.insert(size_of(variant)));
        if self.has_focus {
            // A rewrite of constants is right nearly always, even where its rule is wrong.
            variants.retain(|variant| constant_operands(variant) <= constant_operands(case));
        }
        if self.is_meaningful(case) {
            variants.retain(|variant| self.is_meaningful(variant));
        }
        variants
    }

    /// Judges the holders, which no one has run yet, and notes those that don't fail.
    fn conclude(&mut self, holders: Vec<Holder>, report: &mut StepReport) -> Result<()> {
        let mut by_text = BTreeMap::<String, (Case, Vec<Point>)>::new();
        for Holder { case, points, .. } in holders {
            let mut case = without_ballast(&case);
            if !self.is_meaningful(&case) {
                case.trial = Trial::CompileOnly;
            }
            by_text.entry(case.to_string()).or_insert((case, Vec::new())).1.extend(points);
        }
        let (texts, (cases, points)): (Vec<_>, (Vec<_>, Vec<_>)) = by_text.into_iter().unzip();
        let judged = self.judge.judge_all(self.compiler, &cases)?;
        for (position, (mut text, points)) in texts.into_iter().zip(points).enumerate() {
            let case = &cases[position];
            let outcome = &judged.judgements[position].outcome;
            report.suspects.extend(Suspect::new(self.compiler.subject(), position as u64, case, outcome));
            if outcome.verdict() == Verdict::Undecided {
                text = Case { trial: Trial::CompileOnly, ..case.clone() }.to_string();
            }
            if matches!(outcome.verdict(), Verdict::Ok | Verdict::Undecided) {
                let instructions = case.module.inst_count();
                let signature = judged.rewrites[position].signature;
                report.lesson.noted.push(Noted {
                    is_reduced: true,
                    text,
                    setting: Setting::of(case),
                    position,
                    instructions,
                    signature,
                    points,
                });
            }
        }
        Ok(())
    }
}
