//! Rules that make switches, or turn them into arithmetic and tables.

use irhound_ir::{
    BinOp, Block, Body, CastOp, Constant, Flags, Global, Inst, InstData, IntPredicate, Linkage, Module, Op,
    Type, UnnamedAddr, Value, Variable,
};
use rustc_hash::FxHashMap;

use super::Cleaner;
use super::blocks::jump_target;
use crate::analysis::{Code, poison};
use crate::apint::ApInt;
use crate::debug_info::{attachments, locations, variables};
use crate::passes::peephole::when;
use crate::passes::utils::cfg;
use crate::profile::weights::{self, Weight};

/// Each case that is gathered is compared with all before it.
const MAX_GATHERED: usize = 128;
const MIN_TABLE_CASES: usize = 3;
/// The most entries that a table may have for each case.
const MAX_SPARSENESS: u64 = 3;

fn switch(body: &Body, block: Block) -> Option<(Inst, &InstData)> {
    let branch = cfg::terminator(body, block);
    (body[branch].op == Op::Switch).then(|| (branch, &body[branch]))
}

/// The least case, and how many values there are from it to the greatest.
fn span(code: Code, switch: &InstData) -> Option<(ApInt, u64)> {
    let cases = || switch.cases().filter_map(|(case, _)| code.int(case));
    let (least, greatest) = (cases().min_by(ApInt::scmp)?, cases().max_by(ApInt::scmp)?);
    Some((least.clone(), Some(greatest.sub(&least).plus(1).to_u64()?).filter(|&count| count > 0)?))
}

/// Replaces a switch by a test of whether its value is among the `count` from `least` on, and returns its position there.
fn test_span(
    module: &mut Module,
    body: &mut Body,
    switch: Inst,
    (least, count): (ApInt, u64),
    inside: Block,
) -> Value {
    let value = body[switch].operands[0];
    let default = body[switch].blocks[0];
    let least = body.constant(least);
    let odds = weights::of(module, &body[switch]).map(|old| {
        // The values between the cases went to the default too.
        let has_gaps = count >= old.len() as u64;
        let in_gaps = if has_gaps { old[0].div_ceil(2) } else { 0 };
        vec![old[1..].iter().sum::<Weight>() + in_gaps, if has_gaps { in_gaps } else { old[0] }]
    });
    let mut builder = body.before(switch);
    let position = builder.binary(BinOp::Sub, value, least);
    let is_inside = builder.icmp_imm(IntPredicate::Ult, position, count.into());
    body.redefine(
        switch,
        InstData::new(Op::CondBr, Type::Void, &[is_inside]).with_blocks(&[inside, default]),
    );
    weights::set(module, body, switch, odds);
    position
}

/// Consecutive cases with one target are a test of a range.
pub(super) fn switch_to_range_test(cleaner: &mut Cleaner, block: Block) -> Option<()> {
    when(cleaner.is_on("switch-range-to-icmp"))?;
    let (branch, data) = switch(cleaner.body(), block)?;
    let target = *data.blocks.get(1).filter(|&&first| data.cases().all(|(_, to)| to == first))?;
    let (least, count) =
        span(cleaner.code(), data).filter(|&(_, count)| count == data.cases().count() as u64)?;
    let (module, body) = cleaner.permit_with_module()?;
    for _ in 1..count {
        body.remove_incoming(target, block);
    }
    test_span(module, body, branch, (least, count), target);
    Some(())
}

/// A switch, or a branch on equality with a constant as a switch of one case.
fn as_switch(code: Code, block: Block) -> Option<InstData> {
    let data = &code.body[cfg::terminator(code.body, block)];
    when(!attachments::has_loop_properties(code.module, data) && data.operands.len() <= MAX_GATHERED)?;
    if data.op != Op::CondBr {
        return (data.op == Op::Switch)
            .then(|| InstData::new(Op::Switch, Type::Void, &data.operands).with_blocks(&data.blocks));
    }
    let (predicate, value, case) = code
        .icmp(data.operands[0])
        .filter(|&(it, _, case)| it.is_equality() && code.body.as_int(case).is_some())?;
    let equal = usize::from(predicate == IntPredicate::Ne);
    Some(
        InstData::new(Op::Switch, Type::Void, &[value, case])
            .with_blocks(&[data.blocks[1 - equal], data.blocks[equal]]),
    )
}

/// `if (x == 1) .. else if (x == 2) ..` is one switch.
pub(super) fn gather_cases(cleaner: &mut Cleaner, block: Block) -> Option<()> {
    let (code, body) = (cleaner.code(), cleaner.body());
    let ends_in_choice = |&next: &Block| {
        !matches!(body[cfg::terminator(body, next)].op, Op::Br | Op::Ret)
            && body.predecessors(next).len() == 1
    };
    when(body.successors(block).iter().any(ends_in_choice))?;
    let mut first = as_switch(code, block)?;
    let next = Some(first.blocks[0]).filter(|&it| {
        it != block && cfg::single_predecessor(body, it).is_some() && !body.is_address_taken(it)
    })?;
    let second = as_switch(code, next).filter(|it| it.operands[0] == first.operands[0])?;
    let branch = cfg::terminator(body, next);
    let only_tests =
        |inst: Inst| inst == branch || body[branch].op == Op::CondBr && body.users(inst) == [branch];
    let agrees = |&to: &Block| !first.blocks.contains(&to) || cfg::phis_agree(body, to, block, next);
    // A comparison may be defined for an undef that no switch would accept.
    when(
        body.insts(next).all(only_tests)
            && second.blocks.iter().all(agrees)
            && code.is_well_defined(first.operands[0]),
    )?;
    let old = cfg::terminator(body, block);
    let known = first.operands.len();
    let odds = gathered_weights(code, [(old, &first), (branch, &second)]);
    first.blocks[0] = second.blocks[0];
    for (case, to) in second.cases() {
        if !first.operands[1..known].contains(&case) {
            first.operands.push(case);
            first.blocks.push(to);
        }
    }
    let condition = body[old].operands[0].as_inst();
    let (module, body) = cleaner.permit_with_module()?;
    variables::end_before(module, body, &[next], old);
    for &to in first.blocks[known..].iter().chain(&first.blocks[..1]) {
        cfg::copy_incoming(body, to, next, block);
    }
    body.redefine(old, first);
    weights::set(module, body, old, odds);
    body.erase_block(next);
    cleaner.orphans.extend(condition);
    Some(())
}

/// The weights of one switch in place of two branches, each of which is also given [as a switch](as_switch).
fn gathered_weights(code: Code, branches: [(Inst, &InstData); 2]) -> Option<Vec<Weight>> {
    let mut both = weights::of_both(code.module, branches.map(|(branch, _)| &code.body[branch]))?;
    for (weights, (branch, switch)) in both.iter_mut().zip(branches) {
        if code.body[branch].blocks[0] != switch.blocks[0] {
            weights.reverse();
        }
    }
    let [first, second] = both;
    let [(_, first_switch), (_, second_switch)] = branches;
    let second_sum: Weight = second.iter().sum();
    let mut gathered = vec![first[0] * second[0]];
    gathered.extend(first[1..].iter().map(|weight| weight * second_sum));
    for ((case, _), weight) in second_switch.cases().zip(&second[1..]) {
        if !first_switch.operands[1..].contains(&case) {
            gathered.push(first[0] * weight);
        }
    }
    Some(gathered)
}

/// A switch that only chooses constants for phis reads them from tables.
pub(super) fn switch_to_lookup(cleaner: &mut Cleaner, block: Block) -> Option<()> {
    let (code, body) = (cleaner.code(), cleaner.body());
    let (branch, data) =
        switch(body, block).filter(|_| cleaner.cx.parameters.switch("switch-to-lookup") == Some(true))?;
    let cases = data.cases().count();
    let (least, count) = span(code, data)
        .filter(|&(_, count)| cases >= MIN_TABLE_CASES && count <= cases as u64 * MAX_SPARSENESS)?;
    // Where an edge leads once an empty block is passed, and from where it comes there.
    let arrival =
        |to: Block| match jump_target(body, to).filter(|_| body.first_inst(to) == body.terminator(to)) {
            Some(join) => (join, to),
            None => (to, block),
        };
    let join = arrival(data.blocks[1]).0;
    let mut sources = vec![data.blocks[0]; count as usize];
    for (case, to) in data.cases() {
        sources[code.int(case)?.sub(&least).to_u64()? as usize] = to;
    }
    when(sources.iter().all(|&to| arrival(to).0 == join) && !cleaner.cycle_entries[join])?;
    let table = |phi: Inst| {
        let incoming: FxHashMap<Block, Value> = body[phi].incoming().collect();
        let entry =
            |&to: &Block| code.constant(incoming[&arrival(to).1]).filter(|it| is_table_entry(it)).cloned();
        let entries = sources.iter().map(entry).collect::<Option<_>>()?;
        Some((phi, Constant::aggregate(Type::array(body.ty(phi), count), entries)))
    };
    let tables: Vec<_> = body.phis(join).map(table).collect::<Option<_>>()?;
    let targets = data.blocks[1..].to_vec();
    let passed: Vec<_> = sources.into_iter().filter(|&to| to != join).collect();

    let (module, body) = cleaner.permit_with_module()?;
    variables::end_on_entry(module, body, &passed, join);
    let lookup = body.add_block_after(block, cfg::derived_name(body.block_name(block), "lookup"));
    for to in targets {
        body.remove_incoming(to, block);
    }
    let position = test_span(module, body, branch, (least, count), lookup);
    locations::building_for(body, branch, |body| read_tables(module, body, (lookup, join), position, tables));
    Some(())
}

/// Fills `lookup`, which gives each phi of `join` the entry of its table at `position`.
fn read_tables(
    module: &mut Module,
    body: &mut Body,
    (lookup, join): (Block, Block),
    position: Value,
    tables: Vec<(Inst, Constant)>,
) {
    let index = body.at_end(lookup).resize(CastOp::ZExt, position, Type::Int(module.layout.index_bits(0)));
    for (phi, entries) in tables {
        let ty = body.ty(phi);
        let mut variable = Variable::new(entries);
        variable.constant = true;
        let mut global = Global::new("switch.table", variable).with_linkage(Linkage::Private);
        let align = module.layout.abi_align(ty);
        (global.unnamed_addr, global.align) = (Some(UnnamedAddr::Global), Some(align));
        let table = body.constant(Constant::global(module.add(global)));
        let mut builder = body.at_end(lookup);
        let address = builder.flags(Flags::INBOUNDS).gep(ty, table, &[index]);
        let entry = builder.load(ty, address, align);
        body.add_incoming(phi, lookup, entry);
    }
    body.at_end(lookup).br(join);
}

fn is_table_entry(constant: &Constant) -> bool {
    (constant.ty().is_int() || constant.ty().is_float())
        && !matches!(constant, Constant::Expr(_))
        && poison::is_well_defined(constant)
}
