//! A function's code: values, their uses, and the order of blocks and instructions.

mod cursor;
mod debug;
mod edit;
mod order;

use std::ops::Index;

use cranelift_entity::PrimaryMap;
use cranelift_entity::packed_option::PackedOption;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub use debug::{DebugRecord, DebugRecordKind};
pub use order::Position;

use crate::{Constant, GlobalId, InstData, IntConst, Name, Op, Signature, Type};

/// An instruction of a [`Body`]. Never reused after it is erased.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Inst(u32);
dense_id!(Inst, "inst");

/// A basic block of a [`Body`]. Never reused after it is erased.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Block(u32);
dense_id!(Block, "block");

/// A constant in the pool of a [`Body`]. Equal constants have one id.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ConstId(u32);
dense_id!(ConstId, "const");

/// An operand. It means something only in its own [`Body`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Value {
    /// The result of an instruction.
    Inst(Inst),
    /// The function's argument of this index.
    Arg(u32),
    /// A constant.
    Const(ConstId),
}

impl Value {
    /// The instruction, if this is the result of one.
    pub fn as_inst(self) -> Option<Inst> {
        match self {
            Value::Inst(inst) => Some(inst),
            _ => None,
        }
    }

    /// Whether this is a constant.
    pub fn is_const(self) -> bool {
        matches!(self, Value::Const(_))
    }
}

impl From<Inst> for Value {
    fn from(inst: Inst) -> Value {
        Value::Inst(inst)
    }
}

/// One entry for each use, so an instruction that uses a value twice is there twice.
type Users = SmallVec<[Inst; 4]>;

#[derive(Clone, Debug)]
struct Param {
    ty: Type,
    name: Name,
    users: Users,
}

#[derive(Clone, Debug)]
struct InstNode {
    data: InstData,
    users: Users,
    /// See [`Body::take_edited`].
    is_edited: bool,
}

#[derive(Clone, Debug, Default)]
struct BlockNode {
    name: Name,
    /// The terminator of each incoming edge.
    edges: Users,
    address_taken: bool,
    placed: bool,
    prev: PackedOption<Block>,
    next: PackedOption<Block>,
    first: PackedOption<Inst>,
    last: PackedOption<Inst>,
}

/// The code of a function. Index it by [`Inst`] or [`ConstId`].
///
/// All changes go through its methods, which keep use lists, predecessors and debug records right.
/// Phis are the caller's job when an edge is added or removed; see [`Body::remove_incoming`].
#[derive(Clone, Debug, Default)]
pub struct Body {
    params: Vec<Param>,
    insts: PrimaryMap<Inst, InstNode>,
    places: PrimaryMap<Inst, order::Place>,
    blocks: PrimaryMap<Block, BlockNode>,
    first_block: PackedOption<Block>,
    last_block: PackedOption<Block>,
    inst_count: usize,
    constants: PrimaryMap<ConstId, (Constant, Type)>,
    constant_ids: FxHashMap<Constant, ConstId>,
    debug: debug::Records,
    user_cursor: cursor::Cursor,
    operand_cursor: cursor::Cursor,
}

impl Body {
    /// A body with these parameters and no blocks.
    pub fn new(params: &[Type]) -> Body {
        let params = params.iter().map(|&ty| Param { ty, name: Name::NONE, users: Users::new() }).collect();
        Body { params, ..Body::default() }
    }

    /// The arguments.
    pub fn args(&self) -> impl ExactSizeIterator<Item = Value> + use<> {
        (0..self.params.len() as u32).map(Value::Arg)
    }

    /// The type of a value.
    pub fn ty(&self, value: impl Into<Value>) -> Type {
        match value.into() {
            Value::Inst(inst) => self[inst].ty,
            Value::Arg(index) => self.params[index as usize].ty,
            Value::Const(id) => self.constants[id].1,
        }
    }

    /// The name of an argument or instruction; empty if it has none.
    pub fn name(&self, value: impl Into<Value>) -> &Name {
        static NONE: Name = Name::NONE;
        match value.into() {
            Value::Inst(inst) => &self[inst].name,
            Value::Arg(index) => &self.params[index as usize].name,
            Value::Const(_) => &NONE,
        }
    }

    /// The name of a block; empty if it has none.
    pub fn block_name(&self, block: Block) -> &Name {
        &self.blocks[block].name
    }

    /// The instruction that defines a value, if one does.
    pub fn def(&self, value: Value) -> Option<&InstData> {
        value.as_inst().map(|inst| &self[inst])
    }

    /// The operand for a constant.
    pub fn constant(&mut self, constant: impl Into<Constant>) -> Value {
        let constants = &mut self.constants;
        let entry = self.constant_ids.entry(constant.into());
        Value::Const(*entry.or_insert_with_key(|constant| constants.push((constant.clone(), constant.ty()))))
    }

    /// The operand for an integer, or a vector of it; see [`Constant::int`].
    pub fn int(&mut self, ty: Type, value: i128) -> Value {
        self.constant(Constant::int(ty, value))
    }

    /// The operand for `poison`.
    pub fn poison(&mut self, ty: Type) -> Value {
        self.constant(Constant::Poison(ty))
    }

    /// The constant, if the value is one.
    pub fn as_constant(&self, value: Value) -> Option<&Constant> {
        match value {
            Value::Const(id) => Some(&self[id]),
            _ => None,
        }
    }

    /// The bits, if the value is a scalar integer constant.
    pub fn as_int(&self, value: Value) -> Option<&IntConst> {
        self.as_constant(value)?.as_int()
    }

    /// The global that a call or invoke names as its callee. Its type may differ from the call's.
    pub fn direct_callee(&self, inst: Inst) -> Option<GlobalId> {
        self.as_constant(self[inst].callee()?)?.as_global()
    }

    /// The type that a call gives its callee.
    pub fn call_signature(&self, inst: Inst) -> Signature {
        let data = &self[inst];
        let fixed = data.site().variadic_after;
        let params = data.args().iter().take(fixed.map_or(usize::MAX, |count| count as usize));
        Signature {
            ret: data.ty,
            params: params.map(|&arg| self.ty(arg)).collect(),
            variadic: fixed.is_some(),
        }
    }

    /// The user of each use of a value, in [the order of its use list](crate::Module::shuffle_use_lists).
    /// Empty for a constant; debug records don't count.
    pub fn users(&self, value: impl Into<Value>) -> &[Inst] {
        match value.into() {
            Value::Inst(inst) => &self.insts[inst].users,
            Value::Arg(index) => &self.params[index as usize].users,
            Value::Const(_) => &[],
        }
    }

    /// The target of each edge out of a block.
    pub fn successors(&self, block: Block) -> &[Block] {
        self.terminator(block).map_or(&[], |inst| &self[inst].blocks)
    }

    /// The source of each edge into a block, so a block with two edges to it comes twice.
    pub fn predecessors(&self, block: Block) -> impl ExactSizeIterator<Item = Block> + Clone {
        self.blocks[block].edges.iter().map(|&terminator| self.block_of(terminator))
    }

    /// The terminator of each edge into a block.
    pub(crate) fn incoming_edges(&self, block: Block) -> &[Inst] {
        &self.blocks[block].edges
    }

    /// The last instruction of a block, if it is a terminator.
    pub fn terminator(&self, block: Block) -> Option<Inst> {
        self.blocks[block].last.expand().filter(|&inst| self[inst].op.is_terminator())
    }

    /// The phis at the start of a block.
    pub fn phis(&self, block: Block) -> impl Iterator<Item = Inst> {
        self.insts(block).take_while(|&inst| matches!(self[inst].op, Op::Phi))
    }

    /// The first place in a block where an ordinary instruction may go: after phis and any exception pad.
    pub fn start_of(&self, block: Block) -> Position {
        let leads = |op: &Op| matches!(op, Op::Phi) || op.is_exception_pad() && !op.is_terminator();
        self.insts(block).find(|&inst| !leads(&self[inst].op)).map_or(Position::End(block), Position::Before)
    }

    /// Whether a `blockaddress` names the block, so that it must stay.
    pub fn is_address_taken(&self, block: Block) -> bool {
        self.blocks[block].address_taken
    }

    /// The number of instructions.
    pub fn inst_count(&self) -> usize {
        self.inst_count
    }

    /// One more than the largest index of any [`Inst`], for sizing side tables.
    #[doc(hidden)]
    pub fn inst_capacity(&self) -> usize {
        self.insts.len()
    }

    /// One more than the largest index of any [`Block`].
    #[doc(hidden)]
    pub fn block_capacity(&self) -> usize {
        self.blocks.len()
    }

    /// One more than the largest index of any [`ConstId`]. The pool may hold constants that nothing uses.
    #[doc(hidden)]
    pub fn const_capacity(&self) -> usize {
        self.constants.len()
    }
}

impl Index<Inst> for Body {
    type Output = InstData;

    fn index(&self, inst: Inst) -> &InstData {
        &self.insts[inst].data
    }
}

impl Index<ConstId> for Body {
    type Output = Constant;

    fn index(&self, id: ConstId) -> &Constant {
        &self.constants[id].0
    }
}
