//! The low IR: SSA with block parameters, over only the types that fit in one register.
//!
//! Legalization writes it and instruction selection reads it. It has no poison: where the machine's
//! result is not defined here, as for a shift by the width or more, it is some value.

mod builder;
mod demand;
mod op;
mod simplify;
mod sink;

use std::ops::Index;

use cranelift_entity::{EntityRef, PrimaryMap, entity_impl};
use irhound_ir::MdId;
use regalloc2::PReg;
use smallvec::SmallVec;

pub use builder::Builder;
pub use op::{Family, FloatOp, IntOp, Op, Ty, VectorOp};

use super::symbols::SymbolRef;

/// A value, which is also the node that computes it. A node's further results are the values after it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct V(u32);
entity_impl!(V, "v");

impl V {
    pub fn result(self, index: usize) -> Self {
        Self::new(self.index() + index)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Block(u32);
entity_impl!(Block, "b");

/// How often a loop is taken to run, where nothing tells.
pub const ROUNDS_PER_LOOP: f32 = 8.0;

pub type Values = SmallVec<[V; 4]>;

#[derive(Debug)]
pub struct Node {
    pub op: Op,
    pub ty: Ty,
    pub args: Values,
    /// `None` for a constant or an address, which selection makes where it is needed.
    pub block: Option<Block>,
    /// How many top bits of an integer are known to be zero.
    pub zeros: u8,
    /// How many top bits are known to equal the sign, itself included.
    pub signs: u8,
    /// The source location of the instruction that it was made for, unless it was hoisted away from that.
    pub location: Option<MdId>,
}

#[derive(Debug, Default)]
pub struct BlockData {
    pub params: Vec<V>,
    pub nodes: Vec<V>,
    pub exit: Exit,
    pub exit_location: Option<MdId>,
    /// The block before the innermost loop around this one, if invariants should move there.
    pub preheader: Option<Block>,
    dominator: Option<Block>,
    depth: u32,
}

/// How a block ends. Only a jump may lead to a block with parameters or with other predecessors.
#[derive(Debug, Default)]
pub enum Exit {
    Jump(Block, Vec<V>),
    /// On a value that is 0 or 1.
    Branch {
        condition: V,
        then: Block,
        otherwise: Block,
        /// How often it is 1, from 0 to 1.
        likelihood: f32,
    },
    /// On a 32-bit index that is known to be in range.
    Table {
        index: V,
        targets: Vec<Block>,
    },
    Return(Vec<(V, PReg)>),
    TailCall(Call),
    #[default]
    Trap,
}

impl Exit {
    /// The values that it reads.
    pub fn operands(&self) -> Values {
        match self {
            Self::Jump(_, args) => args[..].into(),
            Self::Branch { condition: value, .. } | Self::Table { index: value, .. } => {
                smallvec::smallvec![*value]
            }
            Self::Return(results) => results.iter().map(|&(value, _)| value).collect(),
            Self::TailCall(call) => call.operands().collect(),
            Self::Trap => Values::new(),
        }
    }
}

/// How a callee differs from an ordinary one.
#[derive(Clone, Copy, Debug, Default)]
pub struct CallManner {
    /// The bytes of stack arguments that it removes.
    pub popped: u32,
    /// If it may return twice, the number of the call among those that do.
    pub checkpoint: Option<u32>,
}

/// A call whose stack arguments have been stored.
#[derive(Debug)]
pub struct Call {
    pub callee: Callee<V>,
    pub args: Vec<(V, PReg)>,
    pub results: Vec<PReg>,
    pub manner: CallManner,
}

impl Call {
    pub fn operands(&self) -> impl Iterator<Item = V> {
        let target = if let Callee::Indirect(target) = self.callee { Some(target) } else { None };
        self.args.iter().map(|&(value, _)| value).chain(target)
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Callee<T> {
    Direct(SymbolRef),
    Indirect(T),
}

/// A part of the stack frame. Its position is known only after register allocation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Area {
    /// The caller's stack arguments.
    Incoming,
    Locals,
    Spills,
    /// The stack arguments of this function's calls, always at the stack pointer.
    Outgoing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub area: Area,
    pub offset: i32,
}

/// What the code asks of its frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameNeeds {
    pub locals: u32,
    pub outgoing: u32,
    /// Whether the stack pointer moves after the prologue.
    pub is_dynamic: bool,
    /// Whether the integer argument registers must be stored just below the stack arguments.
    pub homes_arguments: bool,
    /// The bytes of its own stack arguments that the function removes.
    pub popped: u32,
    /// How far the arguments of its tail calls reach below its own.
    pub headroom: u32,
    /// The number of calls that may return twice.
    pub checkpoints: u32,
}

#[derive(Debug, Default)]
pub struct Function {
    pub nodes: PrimaryMap<V, Node>,
    pub blocks: PrimaryMap<Block, BlockData>,
    /// Each block follows its dominators.
    pub order: Vec<Block>,
    /// The values that arrive in registers.
    pub params: Vec<(V, PReg)>,
    pub calls: Vec<Call>,
    pub frame: FrameNeeds,
}

/// `old` with the `width` bits from `low` up replaced by the lowest ones of `new`.
pub struct Insertion {
    pub old: V,
    pub new: V,
    pub low: u32,
    pub width: u32,
}

impl Index<V> for Function {
    type Output = Node;

    fn index(&self, value: V) -> &Node {
        &self.nodes[value]
    }
}

impl Function {
    /// The bits of a scalar constant.
    pub fn constant(&self, value: V) -> Option<u64> {
        if let Op::Const(bits) = self[value].op { Some(bits) } else { None }
    }

    pub fn signed_constant(&self, value: V) -> Option<i64> {
        self.constant(value).map(|bits| self[value].ty.sign_extend(bits))
    }

    /// The operands, if `value` is the result of `op`.
    pub fn operands<const N: usize>(&self, value: V, op: Op) -> Option<[V; N]> {
        (self[value].op == op).then(|| self[value].args[..].try_into().ok())?
    }

    pub fn binary(&self, value: V, op: IntOp) -> Option<[V; 2]> {
        self.operands(value, Op::Int(op))
    }

    /// `x op constant`
    pub fn binary_imm(&self, value: V, op: IntOp) -> Option<(V, u64)> {
        let [x, constant] = self.binary(value, op)?;
        Some((x, self.constant(constant)?))
    }

    /// `~x`
    pub fn not(&self, value: V) -> Option<V> {
        self.binary_imm(value, IntOp::Xor).filter(|&(_, mask)| mask == self[value].ty.mask()).map(|(x, _)| x)
    }

    /// `0 - x`
    pub fn neg(&self, value: V) -> Option<V> {
        self.binary(value, IntOp::Sub).filter(|&[zero, _]| self.constant(zero) == Some(0)).map(|[_, x]| x)
    }

    /// `x & (2^n - 1)`, as `x` and `n`.
    pub fn low_bits(&self, value: V) -> Option<(V, u32)> {
        let (x, mask) = self.binary_imm(value, IntOp::And)?;
        (mask & mask.wrapping_add(1) == 0).then_some((x, mask.count_ones()))
    }

    /// A shift or rotation by a constant.
    pub fn shift(&self, value: V) -> Option<(super::instruction::ShiftKind, V, u32)> {
        let Op::Int(op) = self[value].op else { return None };
        let (x, amount) = self.binary_imm(value, op)?;
        Some((op.shift_kind()?, x, amount as u32))
    }

    /// `(old & ~field) | ((new << low) & field)`, in any of the ways to write the second half.
    pub fn insertion(&self, kept: V, placed: V) -> Option<Insertion> {
        let ((old, keep), bits) = (self.binary_imm(kept, IntOp::And)?, self[kept].ty.bits());
        let field = !keep & self[kept].ty.mask();
        let low = field.trailing_zeros();
        let width = field.count_ones();
        if field == 0 || (field >> low).trailing_ones() != width {
            return None;
        }
        let masked =
            self.binary_imm(placed, IntOp::And).filter(|&(_, mask)| mask == field).map(|(inner, _)| inner);
        let new = match masked.unwrap_or(placed) {
            unshifted if low == 0 => unshifted,
            shifted => self.binary_imm(shifted, IntOp::Shl).filter(|&(_, amount)| amount == low.into())?.0,
        };
        let fits = masked.is_some() || low + width == bits || u32::from(self[new].zeros) + width >= bits;
        let new = self.low_bits(new).filter(|&(_, bits)| bits >= width).map_or(new, |(inner, _)| inner);
        fits.then_some(Insertion { old, new, low, width })
    }

    /// An address as a base and a constant offset.
    pub fn base_and_offset(&self, address: V) -> (V, i64) {
        let sum = self.binary_imm(address, IntOp::Add);
        sum.map_or((address, 0), |(base, offset)| (base, self[address].ty.sign_extend(offset)))
    }
}
