//! Reads and writes `!prof`: the weights of a branch's edges, and the counts of calls and functions.
//!
//! A weight of zero says that an edge was never taken. So an estimate is never rounded down to zero.

use irhound_ir::summary::Guid;
use irhound_ir::{Block, Body, Constant, GlobalId, Inst, InstData, MdId, MdNode, Metadata, Module, Op, Type};

const KIND: &str = "prof";
const BRANCH_WEIGHTS: &str = "branch_weights";
const ENTRY_COUNT: &str = "function_entry_count";
const VALUE_PROFILE: &str = "VP";
/// The kind of value profile that lists the targets of a call.
const CALL_TARGETS: u64 = 0;

/// Wide enough for products of the 32-bit weights in the IR.
pub(crate) type Weight = u128;

/// The numbers in a node that has this tag.
fn numbers(module: &Module, node: Option<MdId>, tag: &str) -> Option<Vec<u64>> {
    let mut members = module[node?].members();
    if members.next()?.as_str() != Some(tag) {
        return None;
    }
    Some(members.filter_map(|member| member.as_constant()?.as_int()?.to_u64()).collect())
}

fn node(module: &mut Module, tag: &str, numbers: impl IntoIterator<Item = (Type, u64)>) -> MdId {
    let numbers =
        numbers.into_iter().map(|(ty, number)| Metadata::Constant(Constant::int(ty, number.into())));
    module.add_metadata(MdNode::tuple([Metadata::String(tag.into())].into_iter().chain(numbers)))
}

/// One weight for each edge of a branch, if it has them and they are not all zero.
pub(crate) fn of(module: &Module, branch: &InstData) -> Option<Vec<Weight>> {
    let weights = numbers(module, branch.metadata.get(KIND), BRANCH_WEIGHTS)?;
    let is_usable = weights.len() == branch.blocks.len() && weights.iter().any(|&weight| weight > 0);
    is_usable.then(|| weights.into_iter().map(|weight| weight.min(u32::MAX.into()).into()).collect())
}

/// The weights of two branches that are to become one. If only one has any, the other's edges count as equal.
pub(crate) fn of_both(module: &Module, branches: [&InstData; 2]) -> Option<[Vec<Weight>; 2]> {
    let [first, second] = branches.map(|branch| of(module, branch));
    let even = |index: usize| vec![1; branches[index].blocks.len()];
    (first.is_some() || second.is_some())
        .then(|| [first.unwrap_or_else(|| even(0)), second.unwrap_or_else(|| even(1))])
}

/// Gives a branch or a `select` these weights, scaled to fit, or with `None` takes its weights away.
pub(crate) fn set(module: &mut Module, body: &mut Body, inst: Inst, weights: Option<Vec<Weight>>) {
    let weights = weights.unwrap_or_default();
    let divisor = weights.iter().max().map_or(0, |most| most.div_ceil(u32::MAX.into()));
    if divisor == 0 {
        return body.metadata_mut(inst).retain(|kind, _| kind != KIND);
    }
    let scaled = weights.iter().map(|weight| (Type::I32, weight.div_ceil(divisor) as u64));
    body.metadata_mut(inst).set(KIND, node(module, BRANCH_WEIGHTS, scaled));
}

/// How often a call runs.
pub(crate) fn call_count(module: &Module, call: &InstData) -> Option<u64> {
    let node = call.metadata.get(KIND);
    match numbers(module, node, VALUE_PROFILE).as_deref() {
        Some(&[CALL_TARGETS, total, ..]) => Some(total),
        _ => Some(numbers(module, node, BRANCH_WEIGHTS)?.into_iter().fold(0, u64::saturating_add)),
    }
}

pub(crate) fn set_call_count(module: &mut Module, body: &mut Body, call: Inst, count: u64) {
    let count = (Type::I32, count.min(u32::MAX.into()));
    body.metadata_mut(call).set(KIND, node(module, BRANCH_WEIGHTS, [count]));
}

/// Says how often a call through a pointer runs, and where it goes most often.
pub(crate) fn set_call_targets(
    module: &mut Module,
    body: &mut Body,
    call: Inst,
    total: u64,
    targets: &[(Guid, u64)],
) {
    let pairs = targets.iter().flat_map(|&(target, count)| [target.0, count]);
    let wide = [total].into_iter().chain(pairs).map(|number| (Type::I64, number));
    let members = [(Type::I32, CALL_TARGETS)].into_iter().chain(wide);
    body.metadata_mut(call).set(KIND, node(module, VALUE_PROFILE, members));
}

/// Multiplies the counts of the calls among `insts` by `part / whole`, which is at most 1.
pub(crate) fn scale_calls(module: &mut Module, body: &mut Body, insts: &[Inst], part: u64, whole: u64) {
    let scale = |count: u64| (u128::from(count) * u128::from(part)).div_ceil(whole.max(1).into()) as u64;
    for &inst in insts {
        let Some(count) = call_count(module, &body[inst]).filter(|_| body[inst].op == Op::Call) else {
            continue;
        };
        match numbers(module, body[inst].metadata.get(KIND), VALUE_PROFILE) {
            Some(profile) => {
                let (pairs, _) = profile[2..].as_chunks();
                let targets: Vec<_> =
                    pairs.iter().map(|&[target, count]| (Guid(target), scale(count))).collect();
                set_call_targets(module, body, inst, scale(count), &targets);
            }
            None => set_call_count(module, body, inst, scale(count)),
        }
    }
}

/// How often a function is called. LLVM writes -1 for one that a profile doesn't know.
pub(crate) fn entry_count(module: &Module, function: GlobalId) -> Option<u64> {
    let stated = numbers(module, module[function].metadata.get(KIND), ENTRY_COUNT)?;
    stated.first().copied().filter(|&count| count != u64::MAX)
}

/// The functions of other modules that LLVM's profile loader wants imported for this one.
pub(crate) fn wanted_imports(module: &Module, function: GlobalId) -> impl Iterator<Item = Guid> {
    let stated = numbers(module, module[function].metadata.get(KIND), ENTRY_COUNT);
    stated.into_iter().flatten().skip(1).map(Guid)
}

pub(crate) fn set_entry_count(module: &mut Module, function: GlobalId, count: u64) {
    let count = node(module, ENTRY_COUNT, [(Type::I64, count.min(i64::MAX as u64))]);
    module[function].metadata.set(KIND, count);
}

/// How often the test of a loop stays in it, and how often it leaves.
#[derive(Clone, Copy)]
pub(crate) struct Rounds {
    stays: Weight,
    leaves: Weight,
}

impl Rounds {
    pub fn of(module: &Module, test: &InstData, exit: Block) -> Option<Rounds> {
        match of(module, test)?[..] {
            [leaves, stays] if test.blocks[0] == exit => Some(Rounds { stays, leaves }),
            [stays, leaves] => Some(Rounds { stays, leaves }),
            _ => None,
        }
    }

    pub fn total(self) -> u64 {
        u64::try_from(self.stays + self.leaves).unwrap_or(u64::MAX)
    }

    /// Those of a loop that does `factor` iterations in each round.
    pub fn in_steps_of(self, factor: u64) -> Rounds {
        let rounds = (self.stays + self.leaves) / Weight::from(factor);
        Rounds { stays: rounds.saturating_sub(self.leaves), ..self }
    }

    /// Those of a loop that does what such a one leaves over, which is `factor / 2` iterations on average.
    pub fn remainder_of(self, factor: u64) -> Rounds {
        Rounds { stays: self.stays.min(self.leaves * Weight::from(factor / 2).saturating_sub(1)), ..self }
    }

    /// Weighs a test whose edge to `next` stays in the loop.
    pub fn apply(self, module: &mut Module, body: &mut Body, test: Inst, next: Block) {
        let weight = |&target: &Block| if target == next { self.stays } else { self.leaves }.max(1);
        let weights = body[test].blocks.iter().map(weight).collect();
        set(module, body, test, Some(weights));
    }
}
