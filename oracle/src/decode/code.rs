//! The decoded form of a function.
//!
//! An instruction becomes a few *quick* steps, one for each lane, or one general step. A quick step
//! only handles known operands of up to 64 bits that make no poison and no undefined behaviour. In
//! any other case it gives up, and the whole instruction is done again from its general semantics.

use std::ops::Range;

use irhound_ir::{BinOp, Clause, Flags, FloatPredicate, GlobalId, InstData, IntPredicate, Intrinsic, Type};

use super::Callee;
use super::{Contract, Expansion, Promises};
use crate::Undecided;
use crate::semantics::float::{Denormals, FloatRules};
use crate::value::lane::Cell;

pub(crate) type Register = u32;

/// The registers that hold a value.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    pub ty: Type,
    pub first: Register,
    pub count: u32,
}

impl Place {
    pub fn registers(self) -> Range<Register> {
        self.first..self.first + self.count
    }

    /// Its position among all registers, for a frame that starts at `base`.
    #[inline]
    pub fn within(self, base: usize) -> Range<usize> {
        base + self.first as usize..base + (self.first + self.count) as usize
    }
}

/// The operands of a quick step on numbers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Operation {
    pub result: Register,
    pub left: Register,
    pub right: Register,
    pub flags: Flags,
    /// 64 minus the width of the operands.
    pub spare: u8,
}

/// The operands of a quick load or store.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Transfer {
    pub value: Register,
    pub address: Register,
    pub offset: u16,
    pub size: u8,
    pub align_log2: u8,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Step {
    Add(Operation),
    Sub(Operation),
    Mul(Operation),
    And(Operation),
    Or(Operation),
    Xor(Operation),
    Shl(Operation),
    LShr(Operation),
    AShr(Operation),
    UDiv(Operation),
    SDiv(Operation),
    URem(Operation),
    SRem(Operation),
    Compare(Operation, IntPredicate),
    ComparePointers(Operation, IntPredicate),
    /// `smax`, `smin`, `umax` or `umin`.
    Extreme(Operation, Intrinsic),
    /// `trunc` or `zext`, to this many bits.
    Resize(Operation, u8),
    SignExtend(Operation, u8),
    Single(Operation, BinOp),
    Double(Operation, BinOp),
    CompareSingles(Operation, FloatPredicate),
    CompareDoubles(Operation, FloatPredicate),
    Select {
        result: Register,
        condition: Register,
        arms: [Register; 2],
    },
    Copy {
        result: Register,
        value: Register,
    },
    /// A copy that gives up unless the value is known.
    CopyKnown {
        result: Register,
        value: Register,
    },
    /// `base + index * scale`, where `left` is the base and `right` the index.
    Address(Operation, u32),
    Load(Transfer),
    LoadPointer(Transfer),
    Store(Transfer),
    Jump(u32),
    /// The edges are for false, then true.
    Branch {
        condition: Register,
        edges: [u32; 2],
    },
    Switch {
        value: Register,
        table: u32,
    },
    General,
    /// Reports the result of the instruction that has just finished. In traced code, it announces the next instead.
    Observe,
    /// Comes first in each block of a program that is profiled.
    CountBlock,
    /// Comes before the branch that ends an iteration of a parallel loop.
    EndIteration,
}

pub(crate) struct Edge {
    pub target: u32,
    /// The number of instructions in the block that it enters.
    pub cost: u32,
    pub moves: Range<u32>,
}

pub(crate) struct Switch {
    /// Values and their edges, sorted.
    pub cases: Vec<(u64, u32)>,
    /// The edge to each of the instruction's blocks.
    pub edges: Vec<u32>,
}

pub(crate) struct Call {
    /// What the call site itself promises.
    pub contract: Contract,
    /// The callee, if it is named and has the call's type.
    pub direct: Option<GlobalId>,
    /// For a call through a pointer: what stands for a function that the outside has provided.
    pub foreign: Option<Box<Callee<'static>>>,
    /// An intrinsic on numbers, of which nothing is promised.
    pub only_computes: bool,
    /// An intrinsic that copies, fills, loads, stores or traps, with attributes that may forbid some of that.
    pub is_restricted: bool,
    /// For an `invoke`.
    pub handler: Option<Handler>,
}

/// Where an `invoke` unwinds to.
pub(crate) struct Handler {
    pub edge: u32,
    /// Those of its `landingpad`; `None` if it leads to a funclet.
    pub clauses: Option<Vec<(Clause, Place)>>,
    pub is_cleanup: bool,
}

/// Inline assembly that has no text.
pub(crate) struct EmptyAssembly {
    /// For each output in a register: its type, and the argument that it is tied to.
    pub outputs: Vec<(Type, Option<usize>)>,
    /// Whether it may access any memory.
    pub is_barrier: bool,
    pub contract: Contract,
}

pub(crate) enum Detail {
    None,
    Alloca { starts_dormant: bool },
    Load(Box<Promises>),
    Call(Box<Call>),
    Expansion(Box<Expansion>),
    Assembly(Box<EmptyAssembly>),
    Switch(u32),
    Unsupported(Box<Undecided>),
}

pub(crate) struct Instruction<'m> {
    pub data: &'m InstData,
    pub origin: u32,
    /// Its own flags, and those that the function's attributes add.
    pub flags: Flags,
    pub float_rules: FloatRules,
    pub result: Place,
    pub operands: Range<u32>,
    /// The step after its last.
    pub end: u32,
    pub detail: Detail,
}

#[derive(Default)]
pub(crate) struct Code<'m> {
    pub steps: Vec<Step>,
    /// By step: its index in `instructions`.
    pub owners: Vec<u32>,
    pub instructions: Vec<Instruction<'m>>,
    pub operands: Vec<Place>,
    pub edges: Vec<Edge>,
    /// Destination and source of the copies that edges make for phis.
    pub moves: Vec<(Register, Register)>,
    pub switches: Vec<Switch>,
    /// A frame's first contents, which matter for its constants. The arguments come first.
    pub registers: Vec<Cell>,
    pub parameter_registers: usize,
    pub entry_cost: u32,
    pub denormals: Denormals,
}

impl<'m> Code<'m> {
    pub fn with_capacity(instructions: usize) -> Code<'m> {
        Code {
            steps: Vec::with_capacity(2 * instructions),
            owners: Vec::with_capacity(2 * instructions),
            instructions: Vec::with_capacity(instructions),
            operands: Vec::with_capacity(2 * instructions),
            registers: Vec::with_capacity(2 * instructions),
            ..Code::default()
        }
    }

    #[inline]
    pub fn operands_of(&self, instruction: &Instruction) -> &[Place] {
        &self.operands[instruction.operands.start as usize..instruction.operands.end as usize]
    }

    #[inline]
    pub fn owner(&self, step: usize) -> &Instruction<'m> {
        &self.instructions[self.owners[step] as usize]
    }
}
