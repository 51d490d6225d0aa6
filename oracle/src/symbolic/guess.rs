//! The choices of a source, which need only exist.
//!
//! Whatever values they are given, a proof with them is a proof. So they are first guessed, which leaves the solver a
//! formula without quantifiers, and often none at all. A fixed choice must not depend on what the target leaves undef,
//! nor on the byte that is looked at.

use rustc_hash::{FxHashMap, FxHashSet};

use super::problem::Problem;
use super::smtlib::Binder;
use super::term::{Choice, Id, Substitution, Term, Variable};
use crate::Role;
use crate::domain::Domain;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Guess {
    /// The source chooses as the target does in the same place, or else as usual.
    Alike,
    /// The same, but all its uses of an undef take the value of the target's first.
    First,
    /// The same, but in the opposite order.
    Reversed,
    /// It chooses what the target hands to the outside.
    Shown,
}

/// The variables of a formula that are not inputs, in the order in which they were made.
pub(super) struct Choices<'t> {
    source: Vec<(Term<'t>, Choice)>,
    target: Vec<(Term<'t>, Choice)>,
    probes: Vec<Term<'t>>,
}

impl<'t> Choices<'t> {
    pub fn in_formula(formula: Term<'t>) -> Choices<'t> {
        let terms = formula.terms;
        let mut choices = Choices { source: Vec::new(), target: Vec::new(), probes: Vec::new() };
        for part in terms.parts(&[formula], |_| true) {
            match part.as_variable() {
                Some(Variable::Choice(choice)) if choice.role == Role::Source => {
                    choices.source.push((part, choice))
                }
                Some(Variable::Choice(choice)) => choices.target.push((part, choice)),
                Some(Variable::Probe) => choices.probes.push(part),
                Some(Variable::Input) | None => {}
            }
        }
        choices
    }

    pub fn source_has_any(&self) -> bool {
        !self.source.is_empty()
    }

    /// Values for the source's choices.
    pub fn guessed(&self, problem: &Problem<'t>, guess: Guess) -> Substitution<'t> {
        let terms = problem.world.terms;
        let target = &problem.target;
        let handed = target.calls.iter().flat_map(|call| &call.arguments);
        let shown: Vec<Term> = target.result.iter().chain(handed).map(|lane| lane.bits).collect();
        let is_live: FxHashSet<Id> = self.source.iter().map(|(variable, _)| variable.id).collect();
        let mut turns = FxHashMap::<(Id, bool), usize>::default();
        let mut totals = FxHashMap::<(Id, bool), usize>::default();
        for (_, choice) in &self.source {
            *totals.entry((choice.usual, choice.is_undef)).or_default() += 1;
        }
        let mut substitution = Substitution::default();
        // A usual value may mention earlier choices, even ones that the formula doesn't.
        for variable in (0..terms.count() as Id).map(|id| terms.get(id)) {
            let Some(choice) = variable.as_choice().filter(|choice| choice.role == Role::Source) else {
                continue;
            };
            if !is_live.contains(&variable.id) && choice.is_undef {
                continue;
            }
            let usual = substitution.apply(terms.get(choice.usual));
            let may_follow = |other: &Choice| choice.is_undef || !other.is_undef;
            let partners =
                self.target.iter().filter(|(_, other)| other.usual == usual.id && may_follow(other));
            let mut candidates: Vec<Term> = partners.map(|(partner, _)| *partner).collect();
            let mut group = usual.id;
            if guess == Guess::Shown && candidates.is_empty() {
                let fitting = shown.iter().filter(|bits| bits.width() == variable.width());
                candidates =
                    fitting.map(|&bits| if choice.is_undef { bits } else { bits.settled() }).collect();
                group = variable.like(0).id;
            }
            match guess {
                Guess::First if choice.is_undef => candidates.truncate(1),
                Guess::Reversed if choice.is_undef => candidates.reverse(),
                _ => {}
            }
            let turn = turns.entry((group, choice.is_undef)).or_default();
            // Where the source has more uses, neighbours among them have become one.
            let total =
                totals.get(&(choice.usual, choice.is_undef)).copied().unwrap_or(0).max(candidates.len());
            let position = (*turn * candidates.len()).checked_div(total).unwrap_or(0);
            let value = candidates.get(position).or(candidates.last()).copied().unwrap_or(usual);
            *turn += usize::from(is_live.contains(&variable.id));
            substitution.set(variable, value);
        }
        substitution
    }

    /// The quantifiers of a formula that says that no choice of the source will do.
    pub fn binders(&self) -> Vec<Binder<'t>> {
        let of_kind = |all: &[(Term<'t>, Choice)], is_undef: bool| -> Vec<Term<'t>> {
            all.iter()
                .filter(|(_, choice)| choice.is_undef == is_undef)
                .map(|(variable, _)| *variable)
                .collect()
        };
        let (fixed, undef) = (of_kind(&self.source, false), of_kind(&self.source, true));
        if fixed.is_empty() {
            return vec![Binder::ForAll(undef)];
        }
        let later = [of_kind(&self.target, true), self.probes.clone()].concat();
        vec![Binder::ForAll(fixed), Binder::Exists(later), Binder::ForAll(undef)]
    }
}
