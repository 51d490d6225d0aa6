//! Machine code before layout.

use std::ops::Range;

use irhound_ir::MdId;
use regalloc2::{Block, PReg, VReg};

use super::code::Literal;
use super::fuse::Transfer;
use super::isa::{BranchTest, Isa, Traits};
use crate::codegen::instruction::{MachineInst, Operands, Reg};
use crate::codegen::lir::{self, Callee, Place};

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
