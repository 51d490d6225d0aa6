//! Rules that simplify one terminator.

use irhound_ir::{Block, Body, Constant, Inst, InstData, IntPredicate, Op, Type, Value};

use super::{Cleaner, is_dead_end};
use crate::analysis::Code;
use crate::passes::peephole::when;
use crate::passes::utils::cfg;
use crate::profile::weights;

/// How many blocks up a branch looks for one that decides it.
const MAX_LOOKBACK: usize = 3;

fn choice(body: &Body, block: Block) -> Option<(Inst, &InstData)> {
    let branch = cfg::terminator(body, block);
    matches!(body[branch].op, Op::CondBr | Op::Switch).then(|| (branch, &body[branch]))
}

/// A branch whose condition is a constant, or follows from the branch that led here, has one target.
pub(super) fn fold_known_branch(cleaner: &mut Cleaner, block: Block) -> Option<()> {
    let (code, body) = (cleaner.code(), cleaner.body());
    let (branch, data) = choice(body, block)?;
    let target = match body.as_constant(data.operands[0]) {
        Some(Constant::Int(condition)) => Some(cfg::taken_successor(body, branch, condition)),
        Some(Constant::Undef(_) | Constant::Poison(_)) => None,
        _ => {
            when(data.op == Op::CondBr)?;
            let path = std::iter::successors(Some(block), |&lower| cfg::single_predecessor(body, lower));
            let edges = path.clone().skip(1).zip(path).take(MAX_LOOKBACK);
            let truth = edges.take_while(|&(upper, _)| upper != block).find_map(|(upper, lower)| {
                let (_, earlier) = choice(body, upper).filter(|(_, earlier)| earlier.op == Op::CondBr)?;
                code.implied(earlier.operands[0], earlier.blocks[0] == lower, data.operands[0])
            })?;
            Some(data.blocks[usize::from(!truth)])
        }
    };
    cleaner.jump(block, target)
}

/// A branch with the same target on every edge needs no condition.
pub(super) fn fold_same_targets(cleaner: &mut Cleaner, block: Block) -> Option<()> {
    let (_, data) = choice(cleaner.body(), block)?;
    let target = data.blocks[0];
    when(data.blocks.iter().all(|&other| other == target))?;
    cleaner.jump(block, Some(target))
}

/// An edge to `unreachable` is never taken.
pub(super) fn avoid_unreachable(cleaner: &mut Cleaner, block: Block) -> Option<()> {
    let body = cleaner.body();
    let data = &body[cfg::terminator(body, block)];
    when(matches!(data.op, Op::Br | Op::CondBr | Op::Switch))?;
    let mut viable = data.blocks.iter().copied().filter(|&target| !is_dead_end(body, target));
    let first = viable.next();
    if data.blocks.iter().any(|&target| is_dead_end(body, target)) && viable.all(|other| Some(other) == first)
    {
        return cleaner.jump(block, first);
    }
    drop_cases(cleaner, block, |code, _, (_, target)| is_dead_end(code.body, target))
}

/// A case that goes where the default goes says nothing.
pub(super) fn drop_default_cases(cleaner: &mut Cleaner, block: Block) -> Option<()> {
    drop_cases(cleaner, block, |_, switch, (_, target)| target == switch.blocks[0])
}

/// A case that the value's known bits rule out is never taken.
pub(super) fn drop_impossible_cases(cleaner: &mut Cleaner, block: Block) -> Option<()> {
    let (_, switch) = choice(cleaner.body(), block).filter(|(_, data)| data.op == Op::Switch)?;
    let bits = cleaner.code().known_bits(switch.operands[0])?;
    drop_cases(cleaner, block, |code, _, (case, _)| {
        code.known_bits(case).is_some_and(|case| case.ones & bits.zeros | case.zeros & bits.ones != 0)
    })
}

fn drop_cases(
    cleaner: &mut Cleaner,
    block: Block,
    is_useless: impl Fn(Code, &InstData, (Value, Block)) -> bool,
) -> Option<()> {
    let body = cleaner.body();
    let (_, data) = choice(body, block).filter(|(_, data)| data.op == Op::Switch)?;
    let useless = data.cases().filter(|&case| is_useless(cleaner.code(), data, case));
    let values: Vec<_> = useless.map(|(value, _)| value).collect();
    when(!values.is_empty())?;
    let (module, body) = cleaner.permit_with_module()?;
    cfg::drop_cases(module, body, block, &values);
    Some(())
}

/// A switch with one case is a comparison.
pub(super) fn switch_to_branch(cleaner: &mut Cleaner, block: Block) -> Option<()> {
    let (switch, data) = choice(cleaner.body(), block).filter(|(_, data)| data.op == Op::Switch)?;
    let (&[value, case], &[default, target]) = (&data.operands[..], &data.blocks[..]) else { return None };
    let (module, body) = cleaner.permit_with_module()?;
    let swapped = weights::of(module, &body[switch]).map(|old| vec![old[1], old[0]]);
    let condition = body.before(switch).icmp(IntPredicate::Eq, value, case);
    body.redefine(
        switch,
        InstData::new(Op::CondBr, Type::Void, &[condition]).with_blocks(&[target, default]),
    );
    weights::set(module, body, switch, swapped);
    Some(())
}
