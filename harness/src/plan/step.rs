//! A step is a piece of a hunt that one worker does, and a lesson is what the hunt learns from it.

use std::ops::Range;

use arbitrary::Unstructured;
use irhound_stress::{Edits, entropy};
use serde::{Deserialize, Serialize};

use super::solving::Candidate;
use super::{MUTATION_BYTES, Mix, Plan, Setting};
use crate::model::case::{Case, Trial};
use crate::model::kind::Kind;
use crate::model::point::Point;
use crate::model::recipe::Recipe;
use crate::subject::builtin::Builtin;

/// Reducing takes many runs, and gains little on a small neighbour of a reduced case. These count instructions.
const MOST_GROWTH: usize = 2;
const LARGEST_UNREDUCED: usize = 30;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Step {
    /// The numbers of its cases, which decide their random choices.
    pub cases: Range<u64>,
    pub work: Work,
    pub attention: Attention,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Work {
    /// Without a setting, each case has its own.
    Generate(Option<(Setting, Mix)>),
    /// Tries these case files as they are.
    Replay(Setting, Vec<String>),
    /// Tries neighbours of these case files, by turns.
    Walk(Setting, Vec<String>, #[serde(with = "EditsName")] Edits),
    /// Reduces each case to what reaches its points. It judges none.
    Distill(Vec<Noted>),
    /// Hands these case files, which have been counted already, to the solver.
    Solve(Vec<String>),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Edits")]
enum EditsName {
    Any,
    Shape,
}

/// What a step is to find out, beside verdicts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Attention {
    None,
    /// The new points that its cases reach.
    Reach,
    /// Those, and which case reaches each first.
    Credit,
}

/// A case that has passed, and is worth remembering.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Noted {
    /// The case file. A replayed case that reaches nothing new is known only by its position.
    pub text: String,
    pub setting: Setting,
    pub position: usize,
    pub instructions: usize,
    /// Of its rewrite, if it had one.
    pub signature: Option<u64>,
    /// Whether it can be kept as it is.
    pub is_reduced: bool,
    /// What it was the first to reach.
    pub points: Vec<Point>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Lesson {
    /// Fewer than planned, if the subject can't read some cases or can't follow the recipe.
    pub tried: u64,
    pub noted: Vec<Noted>,
    /// The cases that the good compiler compiles otherwise. Their signatures are those of the differences.
    pub changed: Vec<Noted>,
    /// The points that were reached, including those that no case has the credit for.
    pub reached: Vec<Point>,
    /// Of each rewrite.
    pub signatures: Vec<u64>,
    /// What failures and wasted cases have cost, in cases.
    pub trouble: u64,
    /// The cases that the solver might get, and the steps that it has taken.
    pub candidates: Vec<Candidate>,
    pub solver_steps: u64,
}

impl Lesson {
    pub fn merge(&mut self, more: Lesson) {
        self.tried += more.tried;
        self.noted.extend(more.noted);
        self.changed.extend(more.changed);
        self.reached.extend(more.reached);
        self.signatures.extend(more.signatures);
        self.trouble += more.trouble;
        self.candidates.extend(more.candidates);
        self.solver_steps += more.solver_steps;
    }
}

impl Work {
    /// Whether it tries cases that are new to the hunt, and counts them.
    pub fn has_own_cases(&self) -> bool {
        !matches!(self, Work::Distill(_) | Work::Solve(_))
    }

    /// The one that all its cases have.
    pub fn setting(&self) -> Option<&Setting> {
        match self {
            Work::Generate(shared) => shared.as_ref().map(|(setting, _)| setting),
            Work::Replay(setting, _) | Work::Walk(setting, ..) => Some(setting),
            Work::Distill(_) | Work::Solve(_) => None,
        }
    }
}

/// For the log.
impl std::fmt::Display for Step {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let recipe = self.work.setting().map(|setting| setting.recipe.parts().join(" ")).unwrap_or_default();
        match &self.work {
            Work::Generate(_) => write!(f, "generating cases {:?} {recipe}", self.cases),
            Work::Replay(_, texts) => write!(f, "replaying {} cases {recipe}", texts.len()),
            Work::Walk(_, texts, _) => {
                write!(f, "walking to cases {:?} from {} parents {recipe}", self.cases, texts.len())
            }
            Work::Distill(cases) => write!(f, "reducing {} new cases", cases.len()),
            Work::Solve(cases) => write!(f, "solving {} cases", cases.len()),
        }
    }
}

/// Makes the cases of a step.
pub(crate) struct Cases<'a> {
    plan: &'a Plan,
    builtin: &'a Builtin,
    step: &'a Step,
    /// The step's case files, as far as the subject can read them.
    kept: Vec<Option<Case>>,
    /// The recipes that they were kept with.
    own_recipes: Vec<Option<Recipe>>,
}

impl<'a> Cases<'a> {
    pub fn of(plan: &'a Plan, builtin: &'a Builtin, step: &'a Step) -> Cases<'a> {
        let mut cases = Cases { plan, builtin, step, kept: Vec::new(), own_recipes: Vec::new() };
        if let Work::Replay(setting, texts) | Work::Walk(setting, texts, _) = &step.work {
            for text in texts {
                let case = Case::read("a kept case", text.as_bytes()).ok();
                cases.own_recipes.push(case.as_ref().map(|case| case.recipe.clone()));
                cases.kept.push(case.and_then(|case| plan.moved_to(setting, case)));
            }
        }
        cases
    }

    /// Whether this case of the step is hardly larger than a parent that was reduced for the same recipe.
    pub fn is_reduced(&self, index: u64, case: &Case) -> bool {
        let Work::Walk(setting, texts, _) = &self.step.work else { return false };
        let position = (index - self.step.cases.start) as usize % texts.len();
        let is_at_home = self.own_recipes[position].as_ref() == Some(&setting.recipe);
        let largest =
            self.kept[position].as_ref().map_or(0, |parent| parent.module.inst_count() + MOST_GROWTH);
        is_at_home && case.module.inst_count() <= largest.min(LARGEST_UNREDUCED)
    }

    pub fn get(&self, index: u64) -> Option<(Kind, Case)> {
        let position = (index - self.step.cases.start) as usize;
        match &self.step.work {
            Work::Generate(shared) => {
                let (kind, case) = self.plan.generated(self.builtin, index, shared.as_ref());
                Some((kind, self.plan.perhaps_described(index, case)))
            }
            Work::Replay(..) => Some((Kind::Kept, self.kept[position].clone()?)),
            Work::Walk(_, _, edits) => {
                let parent = self.kept[position % self.kept.len()].as_ref()?;
                let bytes = entropy(self.plan.seed, index, MUTATION_BYTES);
                // Each round of the parents pairs them anew.
                let donor = self.kept[(position + 1 + position / self.kept.len()) % self.kept.len()].as_ref();
                let case = self.plan.neighbour(parent, donor, *edits, &mut Unstructured::new(&bytes));
                Some((Kind::Mutant, self.plan.perhaps_described(index, case)))
            }
            Work::Distill(_) | Work::Solve(_) => None,
        }
    }
}

impl Plan {
    /// The case under this setting, unless it needs a newer LLVM than the subject's, or another machine.
    pub(super) fn moved_to(&self, setting: &Setting, mut case: Case) -> Option<Case> {
        setting.retarget(&mut case.module);
        case.recipe = setting.recipe.clone();
        if self.only_compiles(&setting.triple) {
            case.trial = Trial::CompileOnly;
        }
        let is_readable = irhound_stress::rewrite_for_version(&mut case.module, self.dialect());
        (is_readable && self.suits_back_end(&case.recipe, &case.module)).then_some(case)
    }
}
