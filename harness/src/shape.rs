//! Summaries of code, for telling cases and findings apart cheaply.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::quality::FixedState;
use irhound_ir::{AttrList, Attribute, Body, Constant, Global, InstData, Module, Op, Value};
use rustc_hash::FxHashMap;

fn operation(data: &InstData) -> &'static str {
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
    for (_, body) in module.bodies() {
        for data in body.all_insts().map(|inst| &body[inst]) {
            for ty in data.operands.iter().map(|&operand| body.ty(operand)).chain([data.ty]) {
                kinds.extend(ty.is_vector().then_some("vector"));
                kinds.extend(ty.is_aggregate().then_some("aggregate"));
                let is_packed =
                    ty.is_vector() && ty.int_width().is_some_and(|width| width > 1 && width % 8 != 0);
                kinds.extend(is_packed.then_some("odd lanes"));
            }
        }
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

/// Not linear, as Fx is: there, the signs of two constants would cancel.
const HASHING: FixedState = FixedState::with_seed(0);

/// A hash of a function's code that is the same in any module, and whatever its values are called.
fn code_hash(module: &Module, body: &Body) -> u64 {
    let insts: FxHashMap<_, usize> = body.all_insts().zip(0..).collect();
    let blocks: FxHashMap<_, usize> = body.blocks().zip(0..).collect();
    let mut hasher = HASHING.build_hasher();
    for data in body.all_insts().map(|inst| &body[inst]) {
        (&data.op, data.ty, data.flags, data.site().tail).hash(&mut hasher);
        hash_promises(&data.site().attrs, &mut hasher);
        data.metadata
            .iter()
            .flat_map(|(_, node)| module[node].members())
            .filter_map(|member| member.as_constant())
            .for_each(|bound| bound.hash(&mut hasher));
        data.metadata.iter().count().hash(&mut hasher);
        data.blocks.iter().for_each(|block| blocks[block].hash(&mut hasher));
        for &operand in &data.operands {
            match (operand, body.as_constant(operand)) {
                (_, Some(Constant::Global(id, _))) => module[*id].name().hash(&mut hasher),
                (_, Some(constant)) => constant.hash(&mut hasher),
                (Value::Inst(inst), _) => insts[&inst].hash(&mut hasher),
                (argument, _) => argument.hash(&mut hasher),
            }
        }
    }
    hasher.finish()
}

/// Attributes in any order, without those such as `"target-cpu"` that a tool adds from its flags.
fn hash_promises(attrs: &AttrList, hasher: &mut impl Hasher) {
    let positioned = attrs
        .sets()
        .enumerate()
        .flat_map(|(position, set)| set.iter().map(move |attribute| (position, attribute)));
    let promises = positioned.filter(|(_, attribute)| !matches!(attribute, Attribute::String(..)));
    promises.fold(0u64, |sum, promise| sum.wrapping_add(HASHING.hash_one(promise))).hash(hasher);
}

fn global_hash(module: &Module, global: &Global) -> u64 {
    let mut hasher = HASHING.build_hasher();
    (global.linkage, global.body().map(|body| code_hash(module, body))).hash(&mut hasher);
    if let Some(variable) = global.as_variable() {
        (variable.constant, &variable.init).hash(&mut hasher);
    }
    global.as_function().into_iter().for_each(|function| hash_promises(&function.attrs, &mut hasher));
    hasher.finish()
}

/// Whether an optimizer has changed what a module defines.
pub(crate) fn differ(source: &Module, output: &Module) -> bool {
    let hashes = |module: &Module| -> FxHashMap<_, _> {
        let defined = module.globals().filter(|(_, global)| !global.is_declaration());
        defined.map(|(_, global)| (global.name().clone(), global_hash(module, global))).collect()
    };
    hashes(source) != hashes(output)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn new_names_are_no_change_and_two_new_signs_are() {
        let module = |name: &str, sign: &str| {
            let sum = format!("%{name} = fadd double {sign}1.0, {sign}2.0");
            irhound_ir::parse(format!("define double @f() {{\n {sum}\n ret double %{name}\n}}")).unwrap()
        };
        assert!(!differ(&module("a", ""), &module("b", "")));
        assert!(differ(&module("a", ""), &module("a", "-")));
    }
}
