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

use irhound_ir::{Body, Constant, Inst, Op, Type, Value};

use expr::Expr;
pub(super) use expr::Rewrite;
use site::{Kind, Site};

use crate::analysis::DomTree;
use crate::analysis::settled::Rules;
use crate::pipeline::FunctionContext;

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
}

static SIMPLIFY: LazyLock<Index> = LazyLock::new(|| Index::new(simplify::TABLES));
static COMBINE: LazyLock<Index> = LazyLock::new(|| Index::new(combine::TABLES));
static AFTER_BRANCH: LazyLock<Index> = LazyLock::new(|| Index::new(&[simplify::AFTER_BRANCH]));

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
pub(super) fn simplify(
    cx: &mut FunctionContext,
    dominators: &DomTree,
    inst: Inst,
) -> Option<(&'static str, Replacement)> {
    let (rule, Rewrite::Replace(expr)) = find(cx, dominators, inst, Rules::Simplifying)? else { return None };
    Some((rule, expr.into_leaf(cx.body[inst].ty).ok()?))
}

/// The first rule that applies to a reachable instruction.
pub(super) fn combine(
    cx: &mut FunctionContext,
    dominators: &DomTree,
    inst: Inst,
) -> Option<(&'static str, Rewrite)> {
    find(cx, dominators, inst, Rules::All)
}

fn find(
    cx: &mut FunctionContext,
    dominators: &DomTree,
    inst: Inst,
    wanted: Rules,
) -> Option<(&'static str, Rewrite)> {
    let tried = cx.analyses.settled.tried(cx.body, inst);
    let tried = if looks_around(cx.body, inst) { Rules::None } else { tried };
    let indices: &[&LazyLock<Index>] = match (tried, wanted) {
        (Rules::None, Rules::All) => &[&SIMPLIFY, &COMBINE],
        (Rules::None, _) => &[&SIMPLIFY],
        (Rules::Simplifying, Rules::All) => &[&AFTER_BRANCH, &COMBINE],
        _ if matches!(cx.body[inst].op, Op::ICmp(_)) => &[&AFTER_BRANCH],
        _ => return None,
    };
    let kind = Kind::of(&cx.body[inst].op)?;
    let site = Site::new(cx.code(), dominators, inst);
    let mut rules = indices.iter().flat_map(|index| &index.0[kind as usize]);
    let found =
        site.is_ordinary().then(|| rules.find_map(|(name, rule)| Some((*name, rule(&site)?)))).flatten();
    if found.is_none() {
        cx.analyses.settled.settle(inst, wanted);
    }
    found
}

/// Whether the rules for an instruction depend on more than how its operands are computed.
fn looks_around(body: &Body, inst: Inst) -> bool {
    let data = &body[inst];
    let is_slot = |value| body.def(value).is_some_and(|def| matches!(def.op, Op::Alloca(_)));
    match data.op {
        Op::Phi => true,
        Op::Load(_) => data.operands[0].is_const(),
        Op::Store(_) => is_slot(data.operands[1]),
        Op::Intrinsic(_) => data.ty == Type::Void,
        _ => false,
    }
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
