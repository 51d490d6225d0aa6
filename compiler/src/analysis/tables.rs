//! Side tables that have their full size from the start. An empty one grows with each new key, which is slow.

use cranelift_entity::{EntityRef, SecondaryMap};
use irhound_ir::{Block, Body, Inst};

fn table<K: EntityRef, V: Clone + Default>(len: usize) -> SecondaryMap<K, V> {
    let mut table = SecondaryMap::new();
    table.resize(len);
    table
}

pub(crate) fn by_block<V: Clone + Default>(body: &Body) -> SecondaryMap<Block, V> {
    table(body.block_capacity())
}

pub(crate) fn by_inst<V: Clone + Default>(body: &Body) -> SecondaryMap<Inst, V> {
    table(body.inst_capacity())
}
