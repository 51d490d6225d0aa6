//! Peephole rules, and the tables that find them by opcode.
//!
//! A rule is a small function that looks at one instruction and describes what to do with it. Rules in
//! `simplify` name a value that exists; rules in `combine` may build new instructions. Three things
//! keep a rule right:
//!
//! - New instructions have no poison flags. Giving one a flag needs a reason, stated in the comment.
//! - A value that may be undef is not used more often than before, since each use may differ.
//! - A rule moves toward one canonical form and no other rule moves away from it, so rewriting ends.

/// Lists rules under the kinds of instruction that they apply to.
macro_rules! rules {
    ($($($kind:ident)|+ => $rules:tt;)*) => {
        pub(super) const RULES: &[Row] = &[$((&[$(Kind::$kind),+], rules!(@list $rules))),*];
    };
    (@list [$($rule:ident),* $(,)?]) => { &[$((stringify!($rule), |site| $rule(site).map(Into::into))),*] };
}

mod combine;
mod expr;
mod simplify;
mod site;

use std::sync::LazyLock;

use irhound_ir::{Body, Constant, Inst, Value};

use expr::Expr;
pub(super) use expr::Rewrite;
use site::{Kind, Site};

use crate::analysis::{Code, DomTree};

type Rule = (&'static str, fn(&Site) -> Option<Rewrite>);
type Row = (&'static [Kind], &'static [Rule]);

/// A guard in a chain of `?`.
pub(super) fn when(condition: bool) -> Option<()> {
    condition.then_some(())
}

/// The rules for each kind, in the order in which they are tried.
struct Index(Vec<Vec<Rule>>);

impl Index {
    fn new(tables: &[&[Row]]) -> Self {
        let rows = || tables.iter().copied().flatten();
        let rules_for = |kind| rows().filter(move |(kinds, _)| kinds.iter().any(|it| it.covers(kind)));
        Self(
            Kind::ALL
                .iter()
                .map(|&kind| rules_for(kind).flat_map(|(_, rules)| *rules).copied().collect())
                .collect(),
        )
    }

    fn apply(&self, site: &Site) -> Option<(&'static str, Rewrite)> {
        self.0[site.kind? as usize].iter().find_map(|(name, rule)| Some((*name, rule(site)?)))
    }
}

static SIMPLIFY: LazyLock<Index> = LazyLock::new(|| Index::new(simplify::TABLES));
static ALL: LazyLock<Index> = LazyLock::new(|| Index::new(&[simplify::TABLES, combine::TABLES].concat()));

fn names(tables: &'static [&[Row]]) -> impl Iterator<Item = &'static str> {
    let mut names: Vec<_> =
        tables.iter().copied().flatten().flat_map(|(_, rules)| *rules).map(|it| it.0).collect();
    names.sort_unstable();
    names.dedup();
    names.into_iter()
}

pub(super) fn simplification_names() -> impl Iterator<Item = &'static str> {
    names(simplify::TABLES)
}

pub(super) fn all_names() -> impl Iterator<Item = &'static str> {
    names(simplify::TABLES).chain(names(combine::TABLES))
}

/// What an instruction simplifies to.
pub(super) enum Replacement {
    Value(Value),
    Constant(Constant),
}

/// The first rule by which a reachable instruction equals something that needs no new code.
pub(super) fn simplify(code: Code, dominators: &DomTree, inst: Inst) -> Option<(&'static str, Replacement)> {
    let site = Site::new(code, dominators, inst);
    let (rule, Rewrite::Replace(expr)) = SIMPLIFY.apply(&site)? else { return None };
    Some((rule, expr.into_leaf(site.ty).ok()?))
}

/// The first rule that applies to a reachable instruction.
pub(super) fn combine(code: Code, dominators: &DomTree, inst: Inst) -> Option<(&'static str, Rewrite)> {
    ALL.apply(&Site::new(code, dominators, inst))
}

pub(super) fn replace(body: &mut Body, inst: Inst, replacement: Replacement) {
    let value = replacement.into_value(body);
    body.replace(inst, value);
}

impl Replacement {
    fn into_value(self, body: &mut Body) -> Value {
        match self {
            Self::Value(value) => value,
            Self::Constant(constant) => body.constant(constant),
        }
    }
}
