//! The mutation API.

use super::cursor::Cursor;
use super::{Block, Body, Inst, InstNode, Param, Position, Users, Value};
use crate::{Attachments, Constant, Flags, InstData, MdId, Name, Op, Type};

fn forget(cursor: &mut Cursor, users: &mut Users, user: Inst) {
    if let Some(index) = cursor.find(users, user) {
        users.swap_remove(index);
    }
}

impl Body {
    fn users_mut(&mut self, value: Value) -> Option<&mut Users> {
        match value {
            Value::Inst(inst) => Some(&mut self.insts[inst].users),
            Value::Arg(index) => Some(&mut self.params[index as usize].users),
            Value::Const(_) => None,
        }
    }

    fn edit(&mut self, inst: Inst) -> &mut InstData {
        let node = &mut self.insts[inst];
        node.is_edited = true;
        &mut node.data
    }

    /// Whether the instruction is new, or its meaning was changed, since this was last asked.
    #[doc(hidden)]
    #[inline]
    pub fn take_edited(&mut self, inst: Inst) -> bool {
        std::mem::take(&mut self.insts[inst].is_edited)
    }

    /// Applies `change` to the list of users of each operand and successor of `inst`.
    fn for_each_list(&mut self, inst: Inst, mut change: impl FnMut(&mut Users, Inst)) {
        for index in 0..self[inst].operands.len() {
            if let Some(users) = self.users_mut(self[inst].operands[index]) {
                change(users, inst);
            }
        }
        let data = &self.insts[inst].data;
        if data.op.is_terminator() {
            for &target in data.blocks.iter() {
                change(&mut self.blocks[target].edges, inst);
            }
        }
    }

    fn forget_all_uses(&mut self, inst: Inst) {
        let mut cursor = self.user_cursor;
        self.for_each_list(inst, |users, inst| forget(&mut cursor, users, inst));
        self.user_cursor = cursor;
    }

    fn forget_use(&mut self, value: Value, user: Inst) {
        let mut cursor = self.user_cursor;
        if let Some(users) = self.users_mut(value) {
            forget(&mut cursor, users, user);
        }
        self.user_cursor = cursor;
    }

    /// Inserts an instruction exactly as given. A [`Builder`](crate::Builder) also gives it a source location.
    pub fn insert(&mut self, position: Position, data: InstData) -> Inst {
        let inst = self.insts.push(InstNode { data, users: Users::new(), is_edited: true });
        self.places.push(Default::default());
        self.for_each_list(inst, Users::push);
        self.link_inst(inst, position);
        self.adopt_records(inst);
        inst
    }

    /// Changes anything about an instruction in place.
    pub fn update<R>(&mut self, inst: Inst, change: impl FnOnce(&mut InstData) -> R) -> R {
        self.forget_all_uses(inst);
        let result = change(self.edit(inst));
        self.for_each_list(inst, Users::push);
        result
    }

    /// Gives an instruction a new meaning. It keeps its users, name and source location.
    pub fn redefine(&mut self, inst: Inst, mut data: InstData) {
        self.update(inst, |old| {
            data.name = std::mem::take(&mut old.name);
            data.location = old.location;
            *old = data;
        });
    }

    /// Sets one operand.
    pub fn set_operand(&mut self, inst: Inst, index: usize, value: Value) {
        let old = std::mem::replace(&mut self.edit(inst).operands[index], value);
        self.forget_use(old, inst);
        if let Some(users) = self.users_mut(value) {
            users.push(inst);
        }
    }

    /// Gives the users of a value another order.
    pub(crate) fn reorder_users(&mut self, value: Value, users: impl Iterator<Item = Inst>) {
        if let Some(list) = self.users_mut(value) {
            *list = users.collect();
        }
    }

    /// Gives the terminators that lead to a block another order.
    pub(crate) fn reorder_edges(&mut self, block: Block, terminators: impl Iterator<Item = Inst>) {
        self.blocks[block].edges = terminators.collect();
    }

    /// Sets an instruction's flags.
    pub fn set_flags(&mut self, inst: Inst, flags: Flags) {
        self.edit(inst).flags = flags;
    }

    /// Sets an instruction's source location. Unlike [`Body::update`], it leaves the order of use lists alone.
    pub fn set_location(&mut self, inst: Inst, location: Option<MdId>) {
        self.insts[inst].data.location = location;
    }

    /// An instruction's attached metadata, to change it. That too leaves the order of use lists alone.
    pub fn metadata_mut(&mut self, inst: Inst) -> &mut Attachments {
        &mut self.insts[inst].data.metadata
    }

    /// Names an argument or instruction.
    pub fn set_name(&mut self, value: impl Into<Value>, name: impl Into<Name>) {
        match value.into() {
            Value::Inst(inst) => self.insts[inst].data.name = name.into(),
            Value::Arg(index) => self.params[index as usize].name = name.into(),
            Value::Const(_) => {}
        }
    }

    /// Names a block.
    pub fn set_block_name(&mut self, block: Block, name: impl Into<Name>) {
        self.blocks[block].name = name.into();
    }

    /// Notes that a `blockaddress` names the block.
    #[doc(hidden)]
    pub fn set_address_taken(&mut self, block: Block) {
        self.blocks[block].address_taken = true;
    }

    /// Makes all users of an argument or instruction, and all debug records, use `new`.
    pub fn replace_uses(&mut self, old: impl Into<Value>, new: impl Into<Value>) {
        let (old, new) = (old.into(), new.into());
        if old == new {
            return;
        }
        let users = self.users_mut(old).map(std::mem::take).unwrap_or_default();
        for &user in &users {
            self.insts[user].is_edited = true;
            let operands = &mut self.insts[user].data.operands;
            // A user is listed once for each use.
            if let Some(index) = self.operand_cursor.find(operands, old) {
                operands[index] = new;
            }
        }
        if let Some(list) = self.users_mut(new) {
            list.extend(users);
        }
        self.debug.replace_value(old, new);
    }

    /// Replaces an instruction by a value, and erases it.
    pub fn replace(&mut self, inst: Inst, new: impl Into<Value>) {
        self.replace_uses(inst, new);
        self.erase(inst);
    }

    /// Erases an instruction. Any remaining uses become poison, and the debug records before it stay in place.
    pub fn erase(&mut self, inst: Inst) {
        self.forget_all_uses(inst);
        let data = &mut self.insts[inst].data;
        let ty = data.ty;
        *data = InstData::new(Op::Unreachable, ty, &[]);
        self.poison_uses(inst.into());
        self.leave_records(inst);
        self.unlink_inst(inst);
    }

    fn poison_uses(&mut self, value: Value) {
        if !self.users(value).is_empty() || self.debug.mentions(value) {
            let poison = self.poison(self.ty(value));
            self.replace_uses(value, poison);
        }
    }

    /// Moves an instruction. The debug records before it stay in place.
    pub fn move_inst(&mut self, inst: Inst, position: Position) {
        if position != Position::Before(inst) {
            self.leave_records(inst);
            self.unlink_inst(inst);
            self.link_inst(inst, position);
            self.adopt_records(inst);
        }
    }

    /// Moves `first` and the rest of its block to a position in another block, with their debug
    /// records. Phis in the successors are not updated.
    pub(crate) fn move_tail(&mut self, first: Inst, position: Position) {
        let mut next = Some(first);
        while let Some(inst) = next {
            next = self.next_inst(inst);
            self.unlink_inst(inst);
            self.link_inst(inst, position);
            self.adopt_records(inst);
        }
    }

    /// Moves `first` and the rest of its block into a new block, which the old one then branches to.
    pub fn split_block(&mut self, first: Inst, name: impl Into<Name>) -> Block {
        let head = self.block_of(first);
        let tail = self.add_block_after(head, name);
        self.move_tail(first, Position::End(tail));
        self.rename_outgoing(head, tail);
        let mut branch = InstData::new(Op::Br, Type::Void, &[]).with_blocks(&[tail]);
        branch.location = self[first].location;
        self.insert(Position::End(head), branch);
        tail
    }

    /// Merges a block into its only predecessor, whose terminator is dropped.
    ///
    /// # Panics
    /// Unless exactly one edge leads to the block.
    pub fn merge_into_predecessor(&mut self, block: Block) {
        let &[branch] = self.blocks[block].edges.as_slice() else { panic!("the block has one predecessor") };
        let head = self.block_of(branch);
        for phi in self.phis(block).collect::<Vec<_>>() {
            self.replace(phi, self[phi].operands[0]);
        }
        self.erase(branch);
        if let Some(first) = self.first_inst(block) {
            self.move_tail(first, Position::End(head));
        }
        self.rename_outgoing(block, head);
        self.erase_block(block);
    }

    /// Tells the successors of `new` that the edges which came from `old` now come from it.
    fn rename_outgoing(&mut self, old: Block, new: Block) {
        for successor in self.successors(new).to_vec() {
            self.rename_incoming(successor, old, new);
        }
    }

    /// Erases a block with its instructions, and its entries in its successors' phis. Branches to it
    /// must be changed or erased too.
    pub fn erase_block(&mut self, block: Block) {
        for successor in self.successors(block).to_vec() {
            self.remove_incoming(successor, block);
        }
        while let Some(inst) = self.blocks[block].last.expand() {
            self.take_records(Position::Before(inst));
            self.erase(inst);
        }
        self.take_records(Position::End(block));
        self.unlink_block(block);
    }

    /// Points one edge of a terminator at another block. Phis are not updated.
    pub fn set_successor(&mut self, terminator: Inst, index: usize, target: Block) {
        debug_assert!(self[terminator].op.is_terminator());
        let old = std::mem::replace(&mut self.insts[terminator].data.blocks[index], target);
        forget(&mut self.user_cursor, &mut self.blocks[old].edges, terminator);
        self.blocks[target].edges.push(terminator);
    }

    /// Adds an incoming edge to a phi.
    pub fn add_incoming(&mut self, phi: Inst, from: Block, value: Value) {
        let data = self.edit(phi);
        data.blocks.push(from);
        data.operands.push(value);
        if let Some(users) = self.users_mut(value) {
            users.push(phi);
        }
    }

    /// Removes one entry for `from` from each phi of `block`: call it for each edge that goes away.
    pub fn remove_incoming(&mut self, block: Block, from: Block) {
        self.for_each_phi(block, |body, phi| {
            let data = body.edit(phi);
            let Some(index) = data.blocks.iter().position(|&known| known == from) else { return };
            data.blocks.remove(index);
            let value = data.operands.remove(index);
            body.forget_use(value, phi);
        });
    }

    /// Makes the phis of `block` say `new` wherever they say `old`.
    pub fn rename_incoming(&mut self, block: Block, old: Block, new: Block) {
        self.for_each_phi(block, |body, phi| {
            let sources = &mut body.insts[phi].data.blocks;
            for from in sources.iter_mut().filter(|from| **from == old) {
                *from = new;
            }
        });
    }

    fn for_each_phi(&mut self, block: Block, mut change: impl FnMut(&mut Body, Inst)) {
        let mut next = self.first_inst(block);
        while let Some(phi) = next.filter(|&inst| matches!(self[inst].op, Op::Phi)) {
            next = self.next_inst(phi);
            change(self, phi);
        }
    }

    /// Adds a parameter at the end. The function's signature and its calls must follow.
    pub fn add_param(&mut self, ty: Type) -> Value {
        self.params.push(Param { ty, name: Name::NONE, users: Users::new() });
        Value::Arg(self.params.len() as u32 - 1)
    }

    /// Removes a parameter, whose remaining uses become poison. Later ones move down. The function's
    /// signature, attributes and calls must follow.
    pub fn remove_param(&mut self, index: u32) {
        self.poison_uses(Value::Arg(index));
        for later in index + 1..self.params.len() as u32 {
            self.replace_uses(Value::Arg(later), Value::Arg(later - 1));
            let Param { ty, name, .. } = self.params[later as usize].clone();
            let moved = &mut self.params[later as usize - 1];
            (moved.ty, moved.name) = (ty, name);
        }
        self.params.pop();
    }

    /// Applies [`Constant::rewrite`] to every constant operand.
    #[doc(hidden)]
    pub fn rewrite_constants(&mut self, replace: &mut impl FnMut(&Constant) -> Option<Constant>) {
        let mut used = vec![false; self.constants.len()];
        let operands = self.insts.values().flat_map(|node| &node.data.operands);
        for operand in operands.chain(self.debug.values()) {
            if let Value::Const(id) = operand {
                used[id.as_u32() as usize] = true;
            }
        }
        let mut changes = rustc_hash::FxHashMap::default();
        for id in self.constants.keys().filter(|id| used[id.as_u32() as usize]) {
            if let Some(new) = self[id].rewrite(replace) {
                changes.insert(Value::Const(id), self.constant(new));
            }
        }
        if !changes.is_empty() {
            for node in self.insts.values_mut() {
                node.is_edited = true;
            }
            let operands = self.insts.values_mut().flat_map(|node| &mut node.data.operands);
            for operand in operands.chain(self.debug.values_mut()) {
                *operand = changes.get(operand).copied().unwrap_or(*operand);
            }
        }
    }
}
