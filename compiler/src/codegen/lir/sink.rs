//! Moves a computation past a branch if only one side uses it.
//!
//! Above all, that puts the step of a loop counter after the last use of its old value, so that the two
//! can share a register.

use cranelift_entity::{EntityRef, SecondaryMap};

use super::{Block, Exit, Function, Op, V};

/// How many branches one computation may pass.
const MAX_DISTANCE: usize = 4;

#[derive(Clone, Copy, Default, PartialEq)]
enum Users {
    #[default]
    None,
    In(Block),
    Scattered,
}

impl Function {
    pub fn sink(&mut self) {
        let mut branched_from = SecondaryMap::<Block, Option<Block>>::new();
        for &block in &self.order {
            if let Exit::Branch { then, otherwise, .. } = self.blocks[block].exit {
                (branched_from[then], branched_from[otherwise]) = (Some(block), Some(block));
            }
        }
        let mut users = SecondaryMap::with_capacity(self.nodes.len());
        for block in self.order.clone().into_iter().rev() {
            for value in self.blocks[block].exit.operands() {
                self.note_use(&mut users, value, block);
            }
            let mut nodes = std::mem::take(&mut self.blocks[block].nodes);
            nodes.reverse();
            nodes.retain(|&node| {
                let is_below = |user: Block| {
                    let above = std::iter::successors(branched_from[user], |&it| branched_from[it]);
                    above.take(MAX_DISTANCE).any(|it| it == block)
                };
                let home = match users[node] {
                    Users::None if !self[node].op.has_effect() => return false,
                    Users::In(user) if user != block && self.travels_light(node) && is_below(user) => user,
                    _ => block,
                };
                for &arg in self[node].args.iter() {
                    self.note_use(&mut users, arg, home);
                }
                if home != block {
                    self.nodes[node].block = Some(home);
                    self.blocks[home].nodes.insert(0, node);
                }
                home == block
            });
            nodes.reverse();
            self.blocks[block].nodes = nodes;
        }
    }

    fn note_use(&self, users: &mut SecondaryMap<V, Users>, value: V, block: Block) {
        match self[value].op {
            Op::Result(index) => users[V::new(value.index() - index as usize)] = Users::Scattered,
            _ if users[value] == Users::None => users[value] = Users::In(block),
            _ if users[value] != Users::In(block) => users[value] = Users::Scattered,
            _ => {}
        }
    }

    /// Whether moving the node keeps no more registers busy, or lets a branch absorb it.
    fn travels_light(&self, node: V) -> bool {
        let held = self[node].args.iter().filter(|&&arg| !self[arg].op.is_floating()).count();
        match self[node].op {
            Op::Int(_) | Op::SignExtend(_) | Op::Widen(_) | Op::Narrow => held <= 1,
            Op::Compare(_) | Op::FloatCompare(_) => held <= 2,
            _ => false,
        }
    }
}
