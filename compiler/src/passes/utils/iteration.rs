//! Computes what a one-block loop computes from its counters, for one chosen iteration.

use irhound_ir::{Block, Body, Builder, Flags, Value};
use rustc_hash::FxHashMap;

use super::cfg;

pub struct Iteration {
    block: Block,
    values: FxHashMap<Value, Value>,
}

impl Iteration {
    /// The iteration in which the phis have these values.
    pub fn new(block: Block, phis: impl IntoIterator<Item = (Value, Value)>) -> Self {
        Self { block, values: phis.into_iter().collect() }
    }

    pub fn first(body: &Body, block: Block, preheader: Block) -> Self {
        Self::new(block, body.phis(block).map(|phi| (phi.into(), cfg::incoming(body, phi, preheader))))
    }

    /// Copies, without flags, the computation of a value that has a [stride](crate::analysis::evolution::Evolution::stride).
    pub fn compute(&mut self, builder: &mut Builder, value: Value) -> Value {
        let Some(inst) = value.as_inst().filter(|&it| builder.body.block_of(it) == self.block) else {
            return value;
        };
        if let Some(&known) = self.values.get(&value) {
            return known;
        }
        let mut data = builder.body[inst].clone().with_flags(Flags::NONE);
        for operand in data.operands.iter_mut() {
            *operand = self.compute(builder, *operand);
        }
        let copy = builder.insert(data).into();
        self.values.insert(value, copy);
        copy
    }
}
