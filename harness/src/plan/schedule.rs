//! Decides the steps of a hunt, one after the other. They depend only on the plan, the corpus, and the lessons that
//! the scheduler has been given.

use std::collections::{BTreeMap, VecDeque};
use std::hash::BuildHasher;
use std::sync::Arc;

use arbitrary::Unstructured;
use foldhash::quality::FixedState;
use irhound_stress::{Dice, Edits, entropy};

use super::changes::Changes;
use super::corpus::{Adopted, Kept};
use super::footholds::Footholds;
use super::parents::{MOST_PER_TURN, Parents};
use super::promise::Promise;
use super::solving::Solving;
use super::step::{Attention, Lesson, Noted, Step, Work};
use super::{Mix, Plan, Setting};
use crate::model::kind::Kind;
use crate::store::summary::Shard;
use crate::subject::builtin::Builtin;

/// Keeps the bytes for steps apart from those for recipes and cases.
const STEP_STREAM: u64 = 1 << 62;
/// How many steps in a hundred are walks around kept cases.
const PERCENT_WALKS: u32 = 65;
/// Rewrites tell less than blocks do about where to look, so new cases get more room.
const PERCENT_BUILTIN_WALKS: u32 = 50;
/// How many walk around seeds, where there are any.
const PERCENT_SEEDS: u32 = 60;
/// How many of those use the recipe of the seed's lit test.
const PERCENT_OWN_RECIPE: u32 = 70;
/// How many walks in a hundred take their parents to another recipe.
const PERCENT_ABROAD: u32 = 15;
/// In a hunt of `llc` alone, so many exploring steps in a hundred are of chains. Each costs a fraction of another.
const PERCENT_CHAINS: u32 = 50;
const ONLY_CHAINS: Mix = [1, 0, 0, 0];
/// How many of the other steps in a hundred walk around borrowed cases, where there are any, and around how many.
const PERCENT_BORROWED: u32 = 50;
const BORROWED_PER_STEP: usize = 50;
/// Until the corpus has been replayed, that gets so much effort for each hundred of exploring. Blocks guide only from
/// then on. Rewrites guide less, and a short hunt can't walk all kept cases anyway.
const PERCENT_REPLAY: i64 = 400;
/// Large cases come last, and mustn't take up all of a short hunt.
const PERCENT_LARGE_REPLAY: i64 = 100;
const PERCENT_BUILTIN_REPLAY: i64 = 30;
/// Without `--passes`, the corpus goes only through LLVM's own passes, and who loads a plugin wants that hunted.
const PERCENT_REPLAY_BESIDE_PLUGIN: i64 = 30;
/// Once a case is known that the good compiler compiles otherwise, so many steps in a hundred stay near those.
const PERCENT_AT_CHANGES: u32 = 80;
const PERCENT_REPLAY_BESIDE_CHANGES: i64 = 100;
/// Starting a command takes as long as this many cases.
const START_COST: u64 = 20;
/// A case takes about this many times as long in a standard pipeline of LLVM as in one pass.
const PIPELINE_COST: u64 = 4;
const SEEDS_PER_STEP: usize = 10;
/// How many recipes are drawn before one is used however little it promises.
const MOST_DRAWS: usize = 30;
/// New cases of one setting are reduced together, once there are this many or the first has waited long enough.
const FULL_POOL: usize = 12;
const LONGEST_WAIT: u64 = 200;

/// New cases that wait to be reduced, and since which step.
struct Pool {
    since: u64,
    cases: Vec<Noted>,
}

/// A step, and what the scheduler has to remember about it.
#[derive(Clone)]
pub(crate) struct Planned {
    pub step: Step,
    /// The cases of a replay.
    pub replayed: Vec<Adopted>,
}

pub(crate) struct Scheduler<'a> {
    plan: &'a Plan,
    builtin: &'a Builtin,
    shard: Shard,
    unreplayed: VecDeque<Adopted>,
    /// The effort, in cases, that replaying is owed.
    replay_credit: i64,
    /// Whether it matters which case of the corpus reaches what.
    credits_replays: bool,
    /// Whether the hunt is about passes that the corpus has never met.
    is_foreign: bool,
    seeds: Vec<Kept>,
    /// Cases that were kept for another kind of subject.
    borrowed: Vec<Arc<str>>,
    parents: Parents,
    footholds: Footholds,
    changes: Changes,
    promise: Promise,
    solving: Solving,
    pools: BTreeMap<Setting, Pool>,
    steps: u64,
    /// The steps that have had cases.
    blocks: u64,
    /// The cases that were planned, less those that couldn't be tried.
    pub cases: u64,
}

/// How many times the usual a case of this setting costs.
fn slowness(plan: &Plan, promise: &Promise, Setting { recipe, .. }: &Setting) -> u64 {
    let is_dear = recipe.has_whole_pipeline() && plan.shares_recipes();
    promise.slowness(recipe).round() as u64 * if is_dear { PIPELINE_COST } else { 1 }
}

impl<'a> Scheduler<'a> {
    pub fn new(
        plan: &'a Plan,
        builtin: &'a Builtin,
        shard: Shard,
        mut corpus: Vec<Adopted>,
        seeds: Vec<Kept>,
        plugins: Vec<u32>,
        prunes: bool,
    ) -> Scheduler<'a> {
        // Of two cases that reach the same, the later is pruned. So that two hunts never prune each other's
        // choice, the order depends on neither the seed nor the rest of the corpus.
        corpus.sort_by_cached_key(|Adopted { kept, .. }| {
            let is_tuned = !kept.setting.recipe.opt_flags.is_empty();
            (
                kept.is_large(),
                kept.setting.recipe.has_whole_pipeline(),
                is_tuned,
                FixedState::default().hash_one(&kept.setting),
                std::cmp::Reverse(kept.text.len()),
                kept.text.clone(),
            )
        });
        let has_focus = plan.focus(builtin).is_some();
        if has_focus {
            corpus.sort_by_cached_key(|Adopted { kept, .. }| {
                (kept.is_large(), kept.setting.clone(), FixedState::with_seed(plan.seed).hash_one(&kept.text))
            });
        }
        let has_other_passes = !plugins.is_empty()
            || !builtin.added.is_empty()
            || plan.subject.opt().is_some_and(|opt| !opt.is_stock());
        Scheduler {
            plan,
            builtin,
            shard,
            unreplayed: corpus.into(),
            replay_credit: 0,
            credits_replays: prunes || has_focus,
            is_foreign: has_focus && has_other_passes,
            seeds,
            borrowed: plan.borrowed_cases(),
            parents: Parents::new(plan.seed ^ shard.index),
            footholds: Footholds::new(plugins),
            changes: Changes::new(plan.seed ^ shard.index),
            promise: Promise::default(),
            solving: Solving::new(plan.subject.is_builtin()),
            pools: BTreeMap::new(),
            steps: 0,
            blocks: 0,
            cases: 0,
        }
    }

    /// The next step, with at most so many cases. With none to spare, it only finishes reducing.
    pub fn next(&mut self, most_cases: u64) -> Option<Planned> {
        self.steps += 1;
        if let Some(cases) = self.take_pool(most_cases == 0) {
            let step = Step { cases: 0..0, work: Work::Distill(cases), attention: Attention::Credit };
            return Some(Planned { step, replayed: Vec::new() });
        }
        if most_cases == 0 {
            return None;
        }
        if let Some(texts) = self.solving.take() {
            let step = Step { cases: 0..0, work: Work::Solve(texts), attention: Attention::None };
            return Some(Planned { step, replayed: Vec::new() });
        }
        let block = self.blocks * self.shard.count + self.shard.index;
        let mut count = most_cases.min(self.plan.step_cases());
        let mut replayed = Vec::new();
        let start_cost = if self.plan.shares_recipes() { START_COST } else { 0 };
        let (work, attention) = if self.replay_credit > 0 && !self.unreplayed.is_empty() {
            replayed = self.take_replay(count as usize);
            count = replayed.len() as u64;
            self.replay_credit -= (count + start_cost) as i64;
            let texts = replayed.iter().map(|it| it.kept.text.to_string()).collect();
            let attention = if self.credits_replays { Attention::Credit } else { Attention::Reach };
            (Work::Replay(replayed[0].kept.setting.clone(), texts), attention)
        } else {
            let bytes = entropy(self.plan.seed, STEP_STREAM | block, 16);
            let mut bytes = Unstructured::new(&bytes);
            let dice = &mut Dice::new(&mut bytes);
            let aimed = self.work_at_changes(count, dice);
            let is_aimed = aimed.is_some();
            let work = aimed.unwrap_or_else(|| self.exploration(count, dice));
            if let Work::Walk(_, parents, _) = &work {
                count = count.min(parents.len() as u64 * MOST_PER_TURN);
            }
            let percent = if self.plan.subject.is_builtin() {
                PERCENT_BUILTIN_REPLAY
            } else if !self.changes.is_empty() {
                PERCENT_REPLAY_BESIDE_CHANGES
            } else if !self.plan.catalog.plugin_passes.is_empty() {
                PERCENT_REPLAY_BESIDE_PLUGIN
            } else if self.unreplayed.front().is_some_and(|next| next.kept.is_large()) {
                PERCENT_LARGE_REPLAY
            } else {
                PERCENT_REPLAY
            };
            self.replay_credit += (count + start_cost) as i64 * percent / 100;
            // Until the corpus has been replayed, most of what looks new in the passes that it has met isn't.
            let is_foreign = self.is_foreign
                || work.setting().is_some_and(|it| self.plan.catalog.has_plugin_pass_in(&it.recipe));
            let can_tell_new = self.plan.is_guided() && (self.unreplayed.is_empty() || is_foreign);
            (work, if can_tell_new && !is_aimed { Attention::Credit } else { Attention::None })
        };
        self.blocks += 1;
        self.cases += count;
        let first = block * self.plan.step_cases();
        Some(Planned { step: Step { cases: first..first + count, work, attention }, replayed })
    }

    fn take_pool(&mut self, is_closing: bool) -> Option<Vec<Noted>> {
        let is_ripe = |pool: &Pool| {
            is_closing
                || pool.cases.len() >= FULL_POOL
                || self.steps - pool.since >= LONGEST_WAIT.min(pool.since / 4)
        };
        let setting = self.pools.iter().find(|(_, pool)| is_ripe(pool))?.0.clone();
        let mut pool = self.pools.remove(&setting)?;
        let cases = pool.cases.drain(..pool.cases.len().min(2 * FULL_POOL)).collect();
        if !pool.cases.is_empty() {
            self.pools.insert(setting, pool);
        }
        Some(cases)
    }

    fn take_replay(&mut self, most: usize) -> Vec<Adopted> {
        let setting = &self.unreplayed[0].kept.setting;
        let count = self.unreplayed.iter().take(most).take_while(|it| it.kept.setting == *setting).count();
        self.unreplayed.drain(..count).collect()
    }

    fn work_at_changes(&mut self, count: u64, dice: &mut Dice) -> Option<Work> {
        if self.changes.is_empty() || !self.plan.is_guided() || !dice.percent(PERCENT_AT_CHANGES) {
            return None;
        }
        self.changes.work(count, |setting| slowness(self.plan, &self.promise, setting), dice)
    }

    fn exploration(&mut self, count: u64, dice: &mut Dice) -> Work {
        let wants_mutants = self.plan.kind == Some(Kind::Mutant);
        let may_mutate = wants_mutants || self.plan.kind.is_none();
        let percent_walks =
            if self.plan.subject.is_builtin() { PERCENT_BUILTIN_WALKS } else { PERCENT_WALKS };
        let walks = !self.parents.is_empty() && dice.percent(percent_walks);
        let takes_seeds = dice.percent(PERCENT_SEEDS) || self.blocks == 0 || wants_mutants && !walks;
        if let Some(work) = self.footholds.work(count, dice) {
            return work;
        }
        if may_mutate && takes_seeds && !self.seeds.is_empty() {
            return self.walk_around_seeds(dice);
        }
        if self.plan.is_only_foreign_back_end() && self.plan.kind.is_none() && dice.percent(PERCENT_CHAINS) {
            let (setting, _) = self.promising_setting(dice);
            return Work::Generate(Some((setting, ONLY_CHAINS)));
        }
        let slowness = |setting: &Setting| slowness(self.plan, &self.promise, setting);
        if walks && let Some((setting, texts)) = self.parents.take_turn(count, slowness) {
            let setting = if dice.percent(PERCENT_ABROAD) { self.promising_setting(dice).0 } else { setting };
            return Work::Walk(setting, texts, Edits::Any);
        }
        if !self.borrowed.is_empty() && dice.percent(PERCENT_BORROWED) {
            let (setting, _) = self.promising_setting(dice);
            let texts =
                (0..BORROWED_PER_STEP).map(|_| self.borrowed[dice.below(self.borrowed.len())].to_string());
            return Work::Walk(setting, texts.collect(), Edits::Any);
        }
        Work::Generate(self.plan.shares_recipes().then(|| self.promising_setting(dice)))
    }

    fn walk_around_seeds(&self, dice: &mut Dice) -> Work {
        let (mut setting, _) = self.promising_setting(dice);
        let first = dice.below(self.seeds.len());
        let own = &self.seeds[first].setting;
        if let Some(setting) =
            self.plan.setting_for(self.builtin, own).filter(|_| dice.percent(PERCENT_OWN_RECIPE))
        {
            // The seeds of one line of a test lie together.
            let alike =
                self.seeds[first..].iter().take_while(|seed| seed.setting == *own).take(SEEDS_PER_STEP);
            return Work::Walk(setting, alike.map(|seed| seed.text.to_string()).collect(), Edits::Any);
        }
        let triple = &own.triple;
        let is_forced = self.plan.target.is_some()
            || self.plan.subject.triple().is_some()
            || setting.recipe.llc_flags.is_some();
        if !triple.is_empty() && !is_forced && *triple != setting.triple {
            // A seed keeps its own target, which the tuning may not suit.
            setting.triple.clone_from(triple);
            setting.recipe.opt_flags.clear();
        }
        let others =
            std::iter::repeat_with(|| &self.seeds[dice.below(self.seeds.len())]).take(SEEDS_PER_STEP - 1);
        let seeds =
            std::iter::once(&self.seeds[first]).chain(others.filter(|seed| seed.setting.triple == *triple));
        Work::Walk(setting, seeds.map(|seed| seed.text.to_string()).collect(), Edits::Any)
    }

    fn promising_setting(&self, dice: &mut Dice) -> (Setting, Mix) {
        let mut draws = 1;
        loop {
            let drawn = self.plan.setting(self.builtin, dice);
            if draws == MOST_DRAWS || (dice.below(1000) as f64) < 1000.0 * self.promise.of(&drawn.0.recipe) {
                return drawn;
            }
            draws += 1;
        }
    }

    /// The lesson's points must be only those that were new, or for a reduction, those that were its cases'.
    pub fn learn(&mut self, Planned { step, replayed }: Planned, lesson: Lesson) {
        let planned = step.cases.end - step.cases.start;
        self.cases -= planned - lesson.tried;
        self.parents.count_sightings(&lesson.signatures);
        self.solving.offer(lesson.tried, lesson.candidates);
        for changed in lesson.changed {
            self.changes.learn(changed);
        }
        match step.work {
            Work::Solve(texts) => self.solving.settle(texts.len(), lesson.solver_steps),
            Work::Replay(..) => {
                for mut noted in lesson.noted {
                    let Noted { position, instructions, signature, .. } = noted;
                    let Adopted { kept, is_at_home } = &replayed[position];
                    if *is_at_home || signature.is_some() || !noted.points.is_empty() {
                        self.parents.add(
                            noted.setting.clone(),
                            kept.text.clone(),
                            signature,
                            instructions,
                            false,
                        );
                    }
                    // It was reduced for another pass, so little of it matters to the plugin.
                    noted.points.retain(|point| self.footholds.is_in_plugin(point));
                    if !noted.points.is_empty() {
                        self.reduce_later(noted);
                    }
                }
            }
            Work::Generate(_) | Work::Walk(..) | Work::Distill(_) => {
                if let Some(setting) = step.work.setting() {
                    let trouble = (lesson.trouble + planned - lesson.tried) as f64 / planned as f64;
                    let is_fruitful = !lesson.noted.is_empty() || step.attention == Attention::None;
                    self.promise.learn(&setting.recipe, is_fruitful, trouble);
                }
                for noted in lesson.noted {
                    if noted.is_reduced {
                        self.footholds.offer(&noted);
                        let Noted { setting, text, signature, instructions, .. } = noted;
                        self.parents.add(setting, text.into(), signature, instructions, true);
                    } else {
                        self.reduce_later(noted);
                    }
                }
            }
        }
    }

    fn reduce_later(&mut self, noted: Noted) {
        let pool = self.pools.entry(noted.setting.clone());
        pool.or_insert(Pool { since: self.steps, cases: Vec::new() }).cases.push(noted);
    }
}
