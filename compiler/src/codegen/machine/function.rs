//! Machine code before layout, and what a target must provide to get there and beyond.

use std::fmt;
use std::ops::Range;

use irhound_ir::MdId;
use regalloc2::{Block, PReg, PRegSet, RegClass, VReg};

use super::{
    Access, Buffer, Frame, Fusion, Label, Literal, MachineInst, Operands, Reg, Selector, Volatility,
};
use crate::codegen::lir::{self, Callee, Op, Place, Ty, V};
use crate::codegen::lower::Capabilities;
use crate::codegen::options::Settings;

/// What a conditional branch asks.
pub trait BranchTest: Copy + fmt::Debug {
    fn inverse(self) -> Self;

    /// The register that it reads, if it doesn't read the flags.
    fn register(&mut self) -> Option<&mut Reg>;

    /// How many bytes away its target may be.
    fn reach(self) -> u32;
}

/// The registers of a function.
pub struct Registers {
    /// Allocated first, since a function may overwrite them without saving.
    pub volatile: PRegSet,
    /// Allocated last, and saved by the prologue if used.
    pub preserved: PRegSet,
    pub clobbered_by_calls: PRegSet,
    /// For each class, what moves a whole register to or from a spill slot.
    pub spill_access: [Access; 3],
}

impl Registers {
    pub fn set(class: RegClass, numbers: impl IntoIterator<Item = usize>) -> PRegSet {
        numbers.into_iter().map(|number| PReg::new(number, class)).collect()
    }
}

/// Facts about a function that decide its registers and frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traits {
    pub has_calls: bool,
    pub has_vectors: bool,
    pub has_dynamic_frame: bool,
}

/// An instruction set.
pub trait Isa: Sized + fmt::Debug {
    type Inst: MachineInst + Fusion;
    type Test: BranchTest;

    const STACK_ALIGN: u32;
    const STACK_POINTER: Reg;
    const FRAME_POINTER: Reg;
    /// Holds the target of an indirect tail call during the epilogue.
    const TAIL_CALL_REGISTER: Reg;
    /// How far ahead every kind of literal load reaches.
    const LITERAL_REACH: u32;
    /// Holds nothing across a call, and is not what a far address is computed in.
    const SPARE_AT_CALLS: Reg;
    const TRAP: Self::Inst;
    const BARRIER: Self::Inst;
    const PATTERNS: Patterns<Self>;

    fn capabilities(settings: &Settings) -> Capabilities;
    fn class(ty: Ty) -> RegClass;
    fn dwarf_number(reg: Reg) -> u16;
    fn registers(traits: &Traits, settings: &Settings) -> Registers;

    /// The size of the area in which the prologue saves registers.
    fn saved_bytes(frame: &Frame) -> u32;
    fn prologue(buffer: &mut Buffer<Self>, frame: &Frame);
    /// Undoes the prologue, and gives back `released` more bytes of the stack.
    fn epilogue(buffer: &mut Buffer<Self>, frame: &Frame, released: i32, departure: Departure);
    fn copy(buffer: &mut Buffer<Self>, dst: Reg, src: Reg, whole: Access);
    /// For any offset. Either register may be the stack pointer.
    fn add_offset(buffer: &mut Buffer<Self>, dst: Reg, base: Reg, offset: i32);
    /// For any offset.
    fn transfer(buffer: &mut Buffer<Self>, transfer: Transfer, base: Reg, offset: i32);
    fn lower_stack(buffer: &mut Buffer<Self>, bytes: Reg);
    fn load_literal(buffer: &mut Buffer<Self>, dst: Reg, literal: Literal);
    fn call(callee: Callee<Reg>) -> Self::Inst;
    fn jump(label: Label) -> Self::Inst;
    fn branch(test: Self::Test, label: Label) -> Self::Inst;
    fn jump_table(buffer: &mut Buffer<Self>, index: Reg, targets: &[Label]);
}

/// A target's instruction selection. The patterns of a family give `None` for a node that isn't legal.
pub struct Patterns<T: Isa> {
    /// Another value whose register already holds this one.
    pub alias: fn(&lir::Function, V) -> Option<V>,
    /// Makes a constant or an address, without changing the flags.
    pub materialize: fn(&mut Selector<T>, Op, Ty, Reg),
    /// Evaluates a condition as far as a branch needs it.
    pub test: fn(&mut Selector<T>, V) -> T::Test,
    /// A load or a store at an address outside the frame.
    pub transfer: fn(&mut Selector<T>, Transfer, V),
    /// The register that reads as zero when it is stored.
    pub zero: Option<Reg>,
    pub comparison: fn(&mut Selector<T>, V),
    pub choice: fn(&mut Selector<T>, V),
    pub int: fn(&mut Selector<T>, V) -> Option<()>,
    pub float: fn(&mut Selector<T>, V) -> Option<()>,
    pub vector: fn(&mut Selector<T>, V) -> Option<()>,
}

/// What follows an epilogue.
#[derive(Clone, Copy, Debug)]
pub enum Departure {
    Return,
    TailCall(Callee<Reg>),
    /// More of the function, which needs no frame.
    Stay,
}

/// A load or a store, without its address.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transfer {
    pub direction: super::Direction,
    pub reg: Reg,
    pub access: Access,
    pub volatility: Volatility,
}

#[derive(Debug)]
pub struct Call {
    pub callee: Callee<Reg>,
    pub args: Vec<(Reg, PReg)>,
    pub results: Vec<(Reg, PReg)>,
    pub manner: lir::CallManner,
}

/// An instruction, or a stand-in for some that depend on the frame or the layout.
#[derive(Debug)]
pub enum MInst<T: Isa> {
    Real(T::Inst),
    Params(Vec<(Reg, PReg)>),
    Call(Box<Call>),
    FrameAddress {
        dst: Reg,
        place: Place,
    },
    FrameTransfer(Transfer, Place),
    Literal {
        dst: Reg,
        literal: Literal,
    },
    Allocate {
        dst: Reg,
        bytes: Reg,
    },
    SaveStack(Reg),
    RestoreStack(Reg),
    /// To the block's one successor.
    Jump(Vec<VReg>),
    /// To the first successor if the test holds, and otherwise to the second.
    Branch(T::Test),
    Table {
        index: Reg,
        targets: Vec<Block>,
    },
    Return(Vec<(Reg, PReg)>),
    TailCall(Box<Call>),
    Unreachable,
}

impl<T: Isa> MInst<T> {
    /// Shows the operands that may be in any register.
    pub fn visit(&mut self, operands: &mut impl Operands) {
        match self {
            Self::Real(inst) => inst.visit(operands),
            Self::Call(call) | Self::TailCall(call) => {
                if let Callee::Indirect(target) = &mut call.callee {
                    operands.read(target);
                }
            }
            Self::FrameAddress { dst, .. } | Self::Literal { dst, .. } | Self::SaveStack(dst) => {
                operands.write(dst)
            }
            Self::FrameTransfer(transfer, _) => transfer.direction.visit(&mut transfer.reg, operands),
            Self::Allocate { dst, bytes } => operands.compute(dst, [bytes]),
            Self::RestoreStack(reg) | Self::Table { index: reg, .. } => operands.read(reg),
            Self::Branch(test) => test.register().into_iter().for_each(|reg| operands.read(reg)),
            Self::Params(_) | Self::Jump(_) | Self::Return(_) | Self::Unreachable => {}
        }
    }

    /// The operands that it reads, and those that it writes, in registers that the ABI fixes.
    pub fn fixed(&self) -> [&[(Reg, PReg)]; 2] {
        match self {
            Self::Params(params) => [&[], params],
            Self::Return(results) => [results, &[]],
            Self::Call(call) | Self::TailCall(call) => [&call.args, &call.results],
            _ => [&[], &[]],
        }
    }
}

#[derive(Debug, Default)]
pub struct MBlock {
    pub insts: Range<usize>,
    pub params: Vec<VReg>,
    pub successors: Vec<Block>,
    pub predecessors: Vec<Block>,
    /// How often a branch at its end goes to the first successor, from 0 to 1.
    pub likelihood: Option<f32>,
}

#[derive(Debug)]
pub struct MFunction<T: Isa> {
    pub insts: Vec<MInst<T>>,
    /// The source location of each of those.
    pub locations: Vec<Option<MdId>>,
    /// Each after its dominators, with the blocks of each loop together.
    pub blocks: Vec<MBlock>,
    pub vreg_count: usize,
    pub traits: Traits,
}

impl<T: Isa> MFunction<T> {
    /// Whether the block ends with a plain jump.
    pub fn jumps(&self, block: usize) -> bool {
        matches!(self.insts[self.blocks[block].insts.end - 1], MInst::Jump(_))
    }
}
