//! Repairs SSA form after a value has been given several definitions.

use irhound_ir::{Block, Body, Inst, Op, Type, Value};
use rustc_hash::FxHashMap;

/// One variable with a definition at the end of some blocks. It adds phis where definitions meet.
pub struct SsaUpdater {
    ty: Type,
    at_end: FxHashMap<Block, Value>,
    at_start: FxHashMap<Block, Value>,
    phis: Vec<Inst>,
}

impl SsaUpdater {
    pub fn new(ty: Type) -> Self {
        Self { ty, at_end: FxHashMap::default(), at_start: FxHashMap::default(), phis: Vec::new() }
    }

    /// The variable holds `value` when `block` ends.
    pub fn define(&mut self, block: Block, value: Value) {
        self.at_end.insert(block, value);
    }

    /// The variable holds `value` throughout `block`.
    pub fn define_throughout(&mut self, block: Block, value: Value) {
        self.define(block, value);
        self.at_start.insert(block, value);
    }

    /// Makes an operand read the variable: a phi's on its edge, any other's as its block starts.
    pub fn rewrite_use(&mut self, body: &mut Body, user: Inst, index: usize) {
        let filled = self.phis.len();
        let value = match body[user].op {
            Op::Phi => self.value_at_end(body, body[user].blocks[index]),
            _ => self.value_at_start(body, body.block_of(user)),
        };
        self.fill_phis(body, filled);
        body.set_operand(user, index, value);
    }

    /// What the variable holds as `block` starts.
    pub fn value_on_entry(&mut self, body: &mut Body, block: Block) -> Value {
        let filled = self.phis.len();
        let value = self.value_at_start(body, block);
        self.fill_phis(body, filled);
        value
    }

    /// The same if that needs no new phi, and is quickly found. Debug records must not cause code.
    pub fn existing_on_entry(&self, body: &Body, block: Block) -> Option<Value> {
        const MAX_BLOCKS: usize = 32;
        let mut blocks = vec![block];
        let mut found = Vec::new();
        let mut visited = 0;
        while let Some(&block) = blocks.get(visited) {
            visited += 1;
            if let Some(&known) = self.at_start.get(&block) {
                found.push(known);
                continue;
            }
            if block == body.entry() || blocks.len() + body.predecessors(block).len() > MAX_BLOCKS {
                return None;
            }
            for from in body.predecessors(block) {
                match self.at_end.get(&from) {
                    Some(&defined) => found.push(defined),
                    None if !blocks.contains(&from) => blocks.push(from),
                    None => {}
                }
            }
        }
        found.first().copied().filter(|first| found.iter().all(|other| other == first))
    }

    /// Gives operands to all phis but the first `filled`, which may call for further phis.
    fn fill_phis(&mut self, body: &mut Body, mut filled: usize) {
        while let Some(&phi) = self.phis.get(filled) {
            filled += 1;
            for from in body.predecessors(body.block_of(phi)).collect::<Vec<_>>() {
                let value = self.value_at_end(body, from);
                body.add_incoming(phi, from, value);
            }
        }
    }

    fn value_at_end(&mut self, body: &mut Body, block: Block) -> Value {
        self.at_end.get(&block).copied().unwrap_or_else(|| self.value_at_start(body, block))
    }

    /// Follows single predecessors up to a definition or a join. A join gets a phi, still without operands.
    fn value_at_start(&mut self, body: &mut Body, mut block: Block) -> Value {
        let poison = body.poison(self.ty);
        let mut chain = Vec::new();
        let value = loop {
            if let Some(&known) = self.at_start.get(&block) {
                break known;
            }
            // The poison stays only if the chain runs in a circle, which the entry can't reach.
            self.at_start.insert(block, poison);
            chain.push(block);
            let mut predecessors = body.predecessors(block);
            let (first, is_join) = (predecessors.next(), predecessors.len() > 0);
            drop(predecessors);
            match first {
                None => break poison,
                Some(_) if is_join => {
                    self.phis.push(body.add_phi(block, self.ty));
                    break self.phis[self.phis.len() - 1].into();
                }
                Some(from) => match self.at_end.get(&from) {
                    Some(&defined) => break defined,
                    None => block = from,
                },
            }
        };
        self.at_start.extend(chain.into_iter().map(|block| (block, value)));
        value
    }

    /// Removes the phis that merge only one value, and returns the others.
    pub fn finish(mut self, body: &mut Body) -> Vec<Inst> {
        erase_trivial_phis(body, &mut self.phis);
        self.phis
    }
}

/// Replaces those of `phis` that merge only one value, and takes them off the list.
pub fn erase_trivial_phis(body: &mut Body, phis: &mut Vec<Inst>) {
    phis.sort_unstable();
    let mut pending = phis.clone();
    while let Some(phi) = pending.pop() {
        let mut others = body[phi].operands.iter().copied().filter(|&value| value != phi.into());
        let Some(only) = others.next().filter(|&first| others.all(|other| other == first)) else { continue };
        pending.extend(body.users(phi).iter().filter(|user| phis.binary_search(user).is_ok()));
        body.replace(phi, only);
    }
    phis.retain(|&phi| body.has_inst(phi));
}
