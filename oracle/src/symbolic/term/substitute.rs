//! Walks over terms, and replaces their variables. Terms can be very deep, so nothing here recurses.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Choice, Id, Node, Term, Terms};
use crate::domain::Domain;
use crate::value::int::Sign;

impl Terms {
    /// The terms that `roots` are made of, operands first, as far as they are `wanted`.
    pub fn parts<'t>(&'t self, roots: &[Term<'t>], wanted: impl Fn(Term<'t>) -> bool) -> Vec<Term<'t>> {
        let mut seen = FxHashSet::default();
        let mut pending: Vec<Id> = roots.iter().map(|root| root.id).collect();
        let mut parts = Vec::new();
        while let Some(id) = pending.pop() {
            let term = self.get(id);
            if wanted(term) && seen.insert(id) {
                parts.push(term);
                pending.extend(term.node().operands());
            }
        }
        parts.sort_unstable_by_key(|term| term.id);
        parts
    }

    /// The terms that any of `variables` is a part of.
    pub fn dependents<'t>(&'t self, variables: impl Iterator<Item = Term<'t>>) -> FxHashSet<Id> {
        let mut found: FxHashSet<Id> = variables.map(|variable| variable.id).collect();
        for id in 0..self.count() as Id {
            if self.get(id).node().operands().any(|operand| found.contains(&operand)) {
                found.insert(id);
            }
        }
        found
    }
}

/// Replaces each variable once, however many terms it is applied to.
#[derive(Default)]
pub(in crate::symbolic) struct Substitution<'t>(FxHashMap<Id, Term<'t>>);

impl<'t> Substitution<'t> {
    pub fn set(&mut self, variable: Term<'t>, value: Term<'t>) {
        self.0.insert(variable.id, value);
    }

    /// With the variables that have been set.
    pub fn apply(&mut self, term: Term<'t>) -> Term<'t> {
        if self.0.is_empty() { term } else { self.rewrite(term, |_| true, |variable| variable) }
    }

    /// With each undef variable replaced by what `replace` makes of it.
    pub fn replace_undef(&mut self, term: Term<'t>, replace: impl Fn(Choice) -> Term<'t>) -> Term<'t> {
        if !term.has_undef() {
            return term;
        }
        self.rewrite(term, Term::has_undef, |variable| variable.as_choice().map_or(variable, &replace))
    }

    fn rewrite(
        &mut self,
        root: Term<'t>,
        may_change: impl Fn(Term<'t>) -> bool,
        replace: impl Fn(Term<'t>) -> Term<'t>,
    ) -> Term<'t> {
        let terms = root.terms;
        for part in terms.parts(&[root], |part| may_change(part) && !self.0.contains_key(&part.id)) {
            let new = |id: Id| self.0.get(&id).copied().unwrap_or(terms.get(id));
            let width = part.width();
            let rebuilt = match part.node() {
                Node::Variable(_) => replace(part),
                node if node.operands().all(|operand| new(operand).id == operand) => part,
                Node::Number(_) | Node::Wide(_) => part,
                Node::Apply(function, a) => terms.intern(Node::Apply(function, new(a).id), width),
                Node::Binary(primitive, a, b) => new(a).combine(primitive, &new(b)),
                Node::Scan(scan, a) => new(a).scan(scan),
                Node::Select(condition, a, b) => new(condition).choose(new(a), new(b)),
                Node::Extract(a, low) => new(a).extract(low, width),
                Node::Concat(high, low) => new(high).concat(new(low)),
                Node::SignExtend(a) => new(a).resized(width, Sign::Signed),
                Node::Float(primitive, format, operands) => primitive.of(format, width, &operands.map(new)),
            };
            self.0.insert(part.id, rebuilt);
        }
        self.0.get(&root.id).copied().unwrap_or(root)
    }
}

impl<'t> Term<'t> {
    /// One of the values that it can have, in which nothing is undef.
    pub fn settled(self) -> Term<'t> {
        Substitution::default().replace_undef(self, |choice| self.terms.get(choice.usual))
    }

    /// Whether two uses can differ. Where its form doesn't tell, whether this use differs from the settled one.
    pub fn varies(self) -> Term<'t> {
        const DEEPEST: u32 = 6;
        self.varies_within(DEEPEST)
    }

    /// Whether its form shows that each bit is undef, so that it can be zero.
    pub fn is_wholly_undef(self) -> Term<'t> {
        let terms = self.terms;
        let mut pending = vec![self];
        let mut holds = terms.truth(true);
        while let Some(part) = pending.pop() {
            match part.node() {
                _ if !part.has_undef() => return terms.truth(false),
                Node::Variable(_) => {}
                Node::Concat(high, low) => pending.extend([terms.get(high), terms.get(low)]),
                Node::Select(condition, a, _) if !terms.get(condition).has_undef() => {
                    holds = holds & terms.get(condition);
                    pending.push(terms.get(a));
                }
                _ => return terms.truth(false),
            }
        }
        holds
    }

    fn varies_within(self, depth: u32) -> Term<'t> {
        let terms = self.terms;
        let inner = |id: Id| terms.get(id).varies_within(depth - 1);
        match self.node() {
            _ if !self.has_undef() => terms.truth(false),
            Node::Variable(_) => terms.truth(true),
            Node::Extract(whole, _) if terms.get(whole).as_variable().is_some() => terms.truth(true),
            Node::Select(condition, a, b) if depth > 0 && !terms.get(condition).has_undef() => {
                terms.get(condition).choose(inner(a), inner(b))
            }
            Node::Concat(high, low) if depth > 0 => inner(high) | terms.get(low).varies_within(depth),
            Node::SignExtend(narrow) if depth > 0 => inner(narrow),
            _ => self.differs(self.settled()),
        }
    }
}
