//! Asks a solver whether a target refines its source on all inputs.

use std::ops::BitAnd;

use super::guess::{Choices, Guess};
use super::lane::Unmodelled;
use super::problem::{Pair, Problem};
use super::run::Obstacle;
use super::smtlib::{Binder, Query, parse_value};
use super::term::{Substitution, Term, Terms};
use super::witness::{Model, Witness};
use super::world::Bounds;
use crate::Input;
use crate::domain::Domain;

/// A loop is unrolled so often, and then further while that cuts it short.
const ITERATIONS: [u32; 3] = [4, 18, 66];
const MOST_TERMS: usize = 60_000;
const MOST_STEPS: u32 = 20_000;

/// What a solver says to a [`Query`].
pub enum Answer {
    /// The assertions can't hold.
    Unsatisfiable,
    /// They can, with these values for the wanted constants, as SMT-LIB writes them.
    Satisfiable(Vec<String>),
    /// It doesn't know, for this reason.
    Unknown(String),
}

/// A decision procedure for bit vectors, floats and uninterpreted functions.
pub trait Solver {
    /// Answers within whatever limits it has.
    fn solve(&mut self, query: &Query) -> Answer;
}

/// How an attempt at a proof has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    /// The target refines the source on all inputs.
    Proved,
    /// A counterexample has been confirmed.
    Refuted,
    /// Neither, for this reason.
    Open(String),
}

/// What one query has shown.
enum Finding<'t> {
    Impossible,
    Possible(Model<'t>),
    Unknown(String),
}

fn without_model(Unmodelled(what): &Unmodelled) -> String {
    format!("the solver has no model of {what}")
}

impl Pair<'_> {
    /// `confirm` is given each input that may be a counterexample, and tells whether it is one.
    pub fn prove(
        self,
        with_undef: bool,
        solver: &mut dyn Solver,
        confirm: &mut dyn FnMut(Input) -> bool,
    ) -> Proof {
        // Most faults need no undef, and without it the formula is far smaller.
        let (proof, takes_undef) = self.prove_for(false, solver, confirm);
        if proof != Proof::Proved || !with_undef || !takes_undef {
            return proof;
        }
        match self.prove_for(true, solver, confirm).0 {
            Proof::Open(reason) => {
                Proof::Open(format!("it is proved for inputs without undef; with undef, {reason}"))
            }
            proof => proof,
        }
    }

    /// Also tells whether the outside has a chance to give undef.
    fn prove_for(
        self,
        has_undef: bool,
        solver: &mut dyn Solver,
        confirm: &mut dyn FnMut(Input) -> bool,
    ) -> (Proof, bool) {
        let mut proof = Proof::Proved;
        for iterations in ITERATIONS {
            let terms = Terms::new();
            let bounds = Bounds { has_undef, iterations, terms: MOST_TERMS, steps: MOST_STEPS };
            let mut problem = match Problem::new(&terms, self, bounds) {
                Ok(problem) => problem,
                Err(_) if proof != Proof::Proved => break,
                Err(reason) => return (Proof::Open(without_model(&reason)), false),
            };
            let witness = Witness::new(&mut problem);
            let needs_more_iterations;
            (proof, needs_more_iterations) =
                Attempt { problem: &problem, witness: &witness, solver, confirm }.decide();
            if !needs_more_iterations {
                return (proof, problem.world.takes_undef);
            }
        }
        (proof, false)
    }

    /// An input on which the source has no undefined behaviour, if the solver finds one.
    pub fn defined_input(self, solver: &mut dyn Solver) -> Option<Input> {
        let terms = Terms::new();
        let bounds =
            Bounds { has_undef: false, iterations: ITERATIONS[0], terms: MOST_TERMS, steps: MOST_STEPS };
        let mut problem = Problem::new(&terms, self.with_source_alone(), bounds).ok()?;
        let witness = Witness::new(&mut problem);
        let source = &problem.source;
        let is_cut = terms.any(source.cuts.iter().map(|cut| cut.condition));
        let ends_well = !source.is_undefined & !is_cut & witness.is_playable;
        let has_value = terms.all(source.result.iter().map(|lane| !lane.is_poison));
        let mut attempt = Attempt { problem: &problem, witness: &witness, solver, confirm: &mut |_| false };
        [ends_well & source.is_running & has_value, ends_well].into_iter().find_map(|goal| {
            match attempt.ask(goal, &mut Substitution::default(), &[]) {
                Finding::Possible(model) => witness.input(&problem, &model),
                _ => None,
            }
        })
    }
}

struct Attempt<'a, 'b, 't> {
    problem: &'a Problem<'t>,
    witness: &'a Witness<'t>,
    solver: &'a mut (dyn Solver + 'b),
    confirm: &'a mut (dyn FnMut(Input) -> bool + 'b),
}

impl<'t> Attempt<'_, '_, 't> {
    /// Also tells whether unrolling further may help.
    fn decide(&mut self) -> (Proof, bool) {
        let problem = self.problem;
        let is_defined = !problem.source.is_undefined;
        let failure = is_defined & (problem.is_cut | problem.differs);
        let choices = Choices::in_formula(failure);
        let mut alike = choices.guessed(problem, Guess::Alike);
        let obstacle = match self.ask(is_defined & problem.is_cut, &mut alike, &[]) {
            Finding::Impossible => None,
            Finding::Unknown(reason) => return (Proof::Open(reason), false),
            Finding::Possible(model) => {
                // The interpreter can go where the solver can't.
                if self.witness.input(problem, &model).is_some_and(&mut *self.confirm) {
                    return (Proof::Refuted, false);
                }
                let mut cuts = problem.source.cuts.iter().chain(&problem.target.cuts);
                let first = cuts.clone().next();
                cuts.find(|cut| model.holds(cut.condition)).or(first).map(|cut| &cut.obstacle)
            }
        };
        let reason = match (obstacle, &problem.world.approximation) {
            (None, None) => return (self.refute(failure, &choices), false),
            (Some(Obstacle::Iterations), _) => {
                format!("a loop may run more than {} times", problem.world.bounds.iterations)
            }
            (Some(Obstacle::Unmodelled(what)), _) => without_model(what),
            (None, Some(what)) => without_model(&Unmodelled(what.clone())),
        };
        // No proof is to be had, but a counterexample may.
        match self.search(is_defined & !problem.is_cut & problem.differs, &mut alike, &[]) {
            Proof::Refuted => (Proof::Refuted, false),
            searched => {
                (Proof::Open(reason), searched == Proof::Proved && obstacle == Some(&Obstacle::Iterations))
            }
        }
    }

    fn refute(&mut self, failure: Term<'t>, choices: &Choices<'t>) -> Proof {
        let problem = self.problem;
        let instance = |guess| choices.guessed(problem, guess).apply(failure);
        let mut tried = Vec::new();
        let mut proof = Proof::Proved;
        // These differ only in undef, which the source may choose by what the target does. So any of them may be right.
        for (guess, others) in
            [(Guess::Alike, &[][..]), (Guess::Alike, &[Guess::First, Guess::Reversed]), (Guess::Shown, &[])]
        {
            let mut substitution = choices.guessed(problem, guess);
            let first = substitution.apply(failure);
            let goal = others
                .iter()
                .map(|&other| instance(other))
                .filter(|&other| other != first)
                .fold(first, BitAnd::bitand);
            if tried.contains(&goal) {
                continue;
            }
            tried.push(goal);
            proof = self.search(goal, &mut substitution, &[]);
            if !matches!(proof, Proof::Open(_)) {
                return proof;
            }
        }
        if choices.source_has_any() {
            proof = self.search(failure, &mut Substitution::default(), &choices.binders());
        }
        proof
    }

    /// Looks for a counterexample among the inputs on which `failure` holds. `Proved` if there are none.
    fn search(&mut self, failure: Term<'t>, guess: &mut Substitution<'t>, binders: &[Binder<'t>]) -> Proof {
        let is_playable = self.witness.is_playable;
        for goal in [failure, failure & is_playable] {
            match self.ask(goal, guess, binders) {
                Finding::Impossible if goal == failure => return Proof::Proved,
                Finding::Unknown(reason) if goal == failure => return Proof::Open(reason),
                Finding::Impossible | Finding::Unknown(_) => break,
                Finding::Possible(model) => {
                    if self.witness.input(self.problem, &model).is_some_and(&mut *self.confirm) {
                        return Proof::Refuted;
                    }
                    if model.holds(is_playable) {
                        break;
                    }
                }
            }
        }
        Proof::Open("the solver sees a difference that the interpreter doesn't confirm".to_owned())
    }

    fn ask(&mut self, goal: Term<'t>, guess: &mut Substitution<'t>, binders: &[Binder<'t>]) -> Finding<'t> {
        let terms = goal.terms;
        let goal = guess.apply(goal);
        if goal.is_false() {
            return Finding::Impossible;
        }
        let goal = guess.apply(terms.all(self.problem.world.facts.iter().copied())) & goal;
        let mut asked = self.witness.wanted.clone();
        if !binders.is_empty() {
            let dependent = terms.dependents(binders.iter().flat_map(Binder::variables).copied());
            asked.retain(|term| !dependent.contains(&term.id));
        }
        let wanted: Vec<Term> = asked.iter().map(|&term| guess.apply(term)).collect();
        match self.solver.solve(&Query::new(goal, binders, &wanted)) {
            Answer::Unsatisfiable => Finding::Impossible,
            Answer::Unknown(reason) => Finding::Unknown(reason),
            Answer::Satisfiable(values) => {
                let parsed = asked
                    .iter()
                    .zip(&values)
                    .filter_map(|(term, text)| Some((*term, parse_value(text, term.width())?)));
                Finding::Possible(parsed.collect())
            }
        }
    }
}
