//! What a compiler did to a case, in outline: which kinds of operation went, which came, and by which rules.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, Hash};

use foldhash::quality::FixedState;
use irhound_ir::{InstData, Module, Op, Type};

use super::change;
use crate::model::activity::Activity;
use crate::model::case::Case;
use crate::model::point::Point;

/// Among more changes than this, nothing tells which go together.
const MOST_RELATED: usize = 3;

#[derive(Clone, Debug, Default)]
pub(crate) struct Rewrite {
    /// The same for cases that fared alike. A case that the compiler left alone has none.
    pub signature: Option<u64>,
    /// What a hunt has to go by where it can't see the compiler's blocks.
    pub points: Vec<Point>,
}

fn hash(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}

/// An operation, and roughly what it works on.
type Operation = (u64, u64);

fn operation(data: &InstData, operand: Type) -> Operation {
    let name = match &data.op {
        Op::Intrinsic(intrinsic) => hash(intrinsic),
        op => hash(op.keyword()),
    };
    let lane = operand.scalar();
    let is_wide = lane.primitive_bits().is_some_and(|bits| bits > 64);
    (name, hash((operand.is_vector(), lane.is_float(), lane.is_ptr(), lane == Type::I1, is_wide)))
}

fn count_operations(module: &Module, step: i32, counts: &mut BTreeMap<Operation, i32>) {
    for (_, body) in module.bodies() {
        for data in body.all_insts().map(|inst| &body[inst]) {
            let operand = data.operands.last().map_or(data.ty, |&value| body.ty(value));
            *counts.entry(operation(data, operand)).or_default() += step;
        }
    }
}

/// The same for two pairs of modules in which the second has more, or fewer, of the same kinds of operation.
pub(super) fn outline_of_difference(first: &Module, second: &Module) -> u64 {
    let mut counts = BTreeMap::new();
    count_operations(first, -1, &mut counts);
    count_operations(second, 1, &mut counts);
    let changed = counts.into_iter().filter(|(_, count)| *count != 0);
    hash(changed.map(|((name, _), count)| (name, count.signum())).collect::<Vec<_>>())
}

impl Rewrite {
    /// Of an optimizer. One that doesn't report its `activity` counts as one rule.
    pub fn between(case: &Case, output: &Module, activity: &Activity) -> Rewrite {
        let mut counts = BTreeMap::new();
        count_operations(&case.module, -1, &mut counts);
        count_operations(output, 1, &mut counts);
        let removed: Vec<_> = counts.iter().filter(|(_, count)| **count < 0).map(|(it, _)| *it).collect();
        let added: Vec<_> =
            counts.iter().filter(|(_, count)| **count > 0).map(|((name, _), _)| *name).collect();

        let mut causes = Vec::new();
        for (pass, activity) in activity.0.iter().filter(|(_, activity)| activity.changed > 0) {
            causes.extend(activity.rules.keys().map(|rule| hash((pass, rule))));
            if activity.rules.is_empty() {
                causes.push(hash(pass));
            }
        }
        if activity.0.is_empty() && change::differ(&case.module, output) {
            causes.push(hash(case.recipe.pass_under_test()));
        }
        if causes.is_empty() {
            return Rewrite::default();
        }

        let mut points = causes.clone();
        if causes.len().max(removed.len()).max(added.len()) <= MOST_RELATED {
            for cause in &causes {
                points.extend(removed.iter().map(|gone| hash((cause, gone))));
                for (name, _) in &removed {
                    points.extend(added.iter().map(|new| hash((cause, name, new))));
                }
            }
        }
        let removed_names: Vec<_> = removed.iter().map(|(name, _)| name).collect();
        let signature =
            if activity.0.is_empty() { hash((causes, removed_names, added)) } else { hash(causes) };
        Rewrite { signature: Some(signature), points: points.into_iter().map(Point::Rewrite).collect() }
    }

    /// Of a back end, which replaces every operation.
    pub fn of_back_end(source: &Module) -> Rewrite {
        let mut counts = BTreeMap::new();
        count_operations(source, 1, &mut counts);
        let operations: Vec<_> = counts.into_keys().collect();
        let points = operations.iter().map(|operation| Point::Rewrite(hash((&source.triple, operation))));
        Rewrite { signature: Some(hash(&operations)), points: points.collect() }
    }
}
