//! Copies code within its function.

use irhound_ir::{Attr, Block, Body, Inst, Intrinsic, Op, Position, Type, Value};
use rustc_hash::FxHashMap;

use super::cfg;
use super::ssa::SsaUpdater;
use crate::analysis::{Code, effects};
use crate::debug_info::variables;

/// The number of instructions in `blocks`, phis and jumps aside, if all of them may be copied.
pub fn copyable_size(Code { module, body, .. }: Code, blocks: &[Block]) -> Option<usize> {
    let can_copy = |inst: Inst| match &body[inst].op {
        _ if body.ty(inst) == Type::Token => false,
        Op::Call => {
            ![Attr::NoDuplicate, Attr::Convergent].iter().any(|&it| effects::call_has(module, body, inst, it))
        }
        // Each copy would need scopes of its own.
        Op::Intrinsic(Intrinsic::NoAliasScopeDecl) => false,
        Op::Br | Op::CondBr | Op::Switch => true,
        op => !op.is_terminator() && !op.is_exception_pad(),
    };
    let insts = blocks.iter().flat_map(|&block| body.insts(block));
    (insts.clone().all(can_copy) && !blocks.iter().any(|&block| body.is_address_taken(block)))
        .then(|| insts.filter(|&inst| !matches!(body[inst].op, Op::Phi | Op::Br)).count())
}

/// What stands for each value and block in one copy. Whatever was not copied stands for itself.
#[derive(Default)]
pub struct Copy {
    values: FxHashMap<Value, Value>,
    blocks: FxHashMap<Block, Block>,
}

impl Copy {
    /// A copy in which the phis of `block` are the values that they have on the edge from `from` in `earlier`.
    pub fn entered_from(body: &Body, block: Block, from: Block, earlier: &Self) -> Self {
        let values = body.phis(block).map(|phi| (phi.into(), earlier.value(cfg::incoming(body, phi, from))));
        Self { values: values.collect(), blocks: FxHashMap::default() }
    }

    pub fn value(&self, value: Value) -> Value {
        self.values.get(&value).copied().unwrap_or(value)
    }

    pub fn block(&self, block: Block) -> Block {
        self.blocks.get(&block).copied().unwrap_or(block)
    }

    /// Appends the instructions of `source` that have no stand-in yet to `target`.
    pub fn append(&mut self, body: &mut Body, source: Block, target: Block) {
        for inst in body.insts(source).collect::<Vec<_>>() {
            if self.values.contains_key(&inst.into()) {
                continue;
            }
            let mut data = body[inst].clone();
            if data.op != Op::Phi {
                for operand in data.operands.iter_mut() {
                    *operand = self.value(*operand);
                }
            }
            for block in data.blocks.iter_mut() {
                *block = self.block(*block);
            }
            let copy = body.insert(Position::End(target), data);
            self.values.insert(inst.into(), copy.into());
            for mut record in body.records_before(inst).cloned().collect::<Vec<_>>() {
                for operand in record.operands_mut() {
                    *operand = self.value(*operand);
                }
                body.add_record(Position::Before(copy), record);
            }
        }
    }

    /// Copies `blocks`, which are entered at the first and each come after their dominators, to just after `last`.
    pub fn add_blocks(&mut self, body: &mut Body, blocks: &[Block], mut last: Block) {
        self.values.reserve(blocks.iter().map(|&block| body.insts(block).count()).sum());
        for &block in blocks {
            last = body.add_block_after(last, body.block_name(block).clone());
            self.blocks.insert(block, last);
        }
        for &block in blocks.iter() {
            self.append(body, block, self.block(block));
        }
        for phi in blocks.iter().flat_map(|&block| body.phis(self.block(block))).collect::<Vec<_>>() {
            body.update(phi, |data| data.operands.iter_mut().for_each(|it| *it = self.value(*it)));
        }
        // Unreachable code may branch into the middle, but it doesn't branch into the copy.
        for &block in &blocks[1..] {
            for from in
                body.predecessors(block).filter(|it| !self.blocks.contains_key(it)).collect::<Vec<_>>()
            {
                body.remove_incoming(self.block(block), from);
            }
        }
    }

    /// Repairs the uses of what `source` defines, now that `target` holds a copy and all edges are in place.
    pub fn merge_definitions(&self, body: &mut Body, source: Block, target: Block) {
        for inst in body.insts(source).collect::<Vec<_>>() {
            merge_definition(body, inst, target, self.value(inst.into()));
        }
    }

    /// Gives the phis of `target` an entry for the edge from `from`, which is a copy of one from `like`.
    pub fn join(&self, body: &mut Body, target: Block, like: Block, from: Block) {
        for phi in body.phis(target).collect::<Vec<_>>() {
            let value = self.value(cfg::incoming(body, phi, like));
            body.add_incoming(phi, from, value);
        }
    }
}

/// Makes the users of `original` outside its block see it or its copy, whichever ran last.
fn merge_definition(body: &mut Body, original: Inst, copied_to: Block, copy: Value) {
    let home = body.block_of(original);
    let mut updater = SsaUpdater::new(body.ty(original));
    updater.define(copied_to, copy);
    updater.define(home, original.into());
    let mut users = body.users(original).to_vec();
    users.sort_unstable();
    users.dedup();
    for user in users {
        let is_local = body.block_of(user) == home && body[user].op != Op::Phi;
        for index in 0..body[user].operands.len() {
            if !is_local && body[user].operands[index] == original.into() {
                updater.rewrite_use(body, user, index);
            }
        }
    }
    variables::redirect(body, original.into(), |body, block| {
        if block == home { Some(original.into()) } else { updater.existing_on_entry(body, block) }
    });
    for phi in updater.finish(body) {
        body.set_name(phi, body.name(original).clone());
    }
}
