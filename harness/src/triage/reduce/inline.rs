//! Inlining for the reducer, which must not lean on the optimizer that it may be reducing a bug of.

use irhound_ir::{Block, GlobalId, Inst, InstData, Module, Op, Position, Type, Value};
use rustc_hash::FxHashMap;

use super::edit::Site;

/// Gives the callee.
pub(super) fn inline(module: &mut Module, (caller, call): Site) -> Option<GlobalId> {
    let body = module.get(caller)?.body().filter(|body| body.has_inst(call) && body[call].op == Op::Call)?;
    let id = body.direct_callee(call).filter(|&id| id != caller)?;
    let function =
        module[id].as_function().filter(|function| function.signature == body.call_signature(call))?;
    let callee = function.body.clone().filter(|_| !function.signature.variadic)?;
    let body = module[caller].body_mut()?;

    let head = body.block_of(call);
    let arguments = body[call].args().to_vec();
    let tail = body.split_block(call, "");
    let result = (body[call].ty != Type::Void).then(|| body.add_phi(tail, body[call].ty));
    let mut last = head;
    let mut new_block = |old| {
        last = body.add_block_after(last, callee.block_name(old).clone());
        (old, last)
    };
    let blocks: FxHashMap<Block, Block> = callee.blocks().map(&mut new_block).collect();
    body.set_successor(body.terminator(head)?, 0, blocks[&callee.entry()]);

    // Placeholders first, because a phi may use a later instruction.
    let place = |old| {
        (
            old,
            body.insert(
                Position::End(blocks[&callee.block_of(old)]),
                InstData::new(Op::Freeze, callee[old].ty, &[]),
            ),
        )
    };
    let insts: FxHashMap<Inst, Inst> = callee.all_insts().map(place).collect();
    for old in callee.all_insts() {
        let mut data = callee[old].clone();
        for block in &mut data.blocks {
            *block = blocks[block];
        }
        for operand in &mut data.operands {
            *operand = match *operand {
                Value::Inst(inst) => insts[&inst].into(),
                Value::Arg(index) => arguments[index as usize],
                Value::Const(constant) => body.constant(callee[constant].clone()),
            };
        }
        if data.op == Op::Ret {
            if let Some(phi) = result {
                body.add_incoming(phi, body.block_of(insts[&old]), data.operands[0]);
            }
            data = InstData::new(Op::Br, Type::Void, &[]).with_blocks(&[tail]);
        }
        body.redefine(insts[&old], data);
    }
    if let Some(phi) = result {
        body.replace_uses(call, phi);
    }
    body.erase(call);
    Some(id)
}
