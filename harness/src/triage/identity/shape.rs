//! Summaries of code, for telling cases and findings apart cheaply.

use std::collections::BTreeSet;

use irhound_ir::{InstData, Module, Op, Type};

pub(crate) fn operation(data: &InstData) -> &'static str {
    match data.op {
        Op::Intrinsic(intrinsic) => intrinsic.keyword(),
        _ => data.op.keyword(),
    }
}

/// The kinds of operation in a module, apart from plain control flow.
pub(crate) fn operations(module: &Module) -> BTreeSet<String> {
    let all = module.bodies().flat_map(|(_, body)| body.all_insts().map(|inst| &body[inst]));
    let distinct: BTreeSet<_> =
        all.filter(|data| !matches!(data.op, Op::Ret | Op::Br)).map(operation).collect();
    distinct.into_iter().map(str::to_owned).collect()
}

/// The unusual kinds of type in a module. A reduced case has one only if its bug needs it.
fn unusual_types(module: &Module) -> BTreeSet<&'static str> {
    let mut kinds = BTreeSet::new();
    for ty in types(module) {
        kinds.extend(ty.is_vector().then_some("vector"));
        kinds.extend(ty.is_aggregate().then_some("aggregate"));
        let is_packed = ty.is_vector() && ty.int_width().is_some_and(|width| width > 1 && width % 8 != 0);
        kinds.extend(is_packed.then_some("odd lanes"));
    }
    kinds
}

/// The flags in a module, the kinds of comparison, and the unusual kinds of type.
pub(crate) fn details(module: &Module) -> BTreeSet<String> {
    let mut details = unusual_types(module);
    for data in module.bodies().flat_map(|(_, body)| body.all_insts().map(|inst| &body[inst])) {
        details.extend(data.flags.keywords());
        details.extend(match data.op {
            Op::ICmp(predicate) if predicate.is_equality() => Some("equality"),
            Op::ICmp(predicate) => {
                Some(if predicate.is_signed() { "signed order" } else { "unsigned order" })
            }
            _ => None,
        });
    }
    details.into_iter().map(str::to_owned).collect()
}

/// What a larger case must have to look like a reduced one.
pub(crate) type Pattern = BTreeSet<(&'static str, &'static str)>;

/// Each pair of operations of which the first uses the second, each operation's flags, and the unusual types.
pub(crate) fn pattern(module: &Module) -> Pattern {
    let mut pairs: Pattern = unusual_types(module).into_iter().map(|kind| ("", kind)).collect();
    for (_, body) in module.bodies() {
        for user in body.all_insts().map(|inst| &body[inst]).filter(|data| data.op != Op::Ret) {
            let used = user.operands.iter().filter_map(|&operand| body.def(operand)).map(operation);
            let predicate = if let Op::ICmp(predicate) = user.op { predicate.keyword() } else { "" };
            pairs.extend(
                used.chain(user.flags.keywords()).chain([predicate]).map(|part| (operation(user), part)),
            );
        }
    }
    pairs
}

/// The types of all results and operands.
pub(crate) fn types(module: &Module) -> Vec<Type> {
    let mut types = Vec::new();
    for (_, body) in module.bodies() {
        for data in body.all_insts().map(|inst| &body[inst]) {
            for ty in data.operands.iter().map(|&operand| body.ty(operand)).chain([data.ty]) {
                if !types.contains(&ty) {
                    types.push(ty);
                }
            }
        }
    }
    types
}
