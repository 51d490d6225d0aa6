//! Branches, calls and traps.

use std::fmt;

use object::elf;

use super::{BitIndex, Size, field, word_offset};
use crate::codegen::machine::{
    BranchTest, Cond, Effects, Label, MachineInst, Operands, Reference, Reg, opcodes,
};
use crate::codegen::symbols::SymbolRef;

opcodes! {
    /// The mnemonic's ending in `cbz` and `tbz`.
    Polarity { Zero = "z" 0, NonZero = "nz" 0x0100_0000, }
}

impl Polarity {
    fn inverse(self) -> Self {
        if self == Self::Zero { Self::NonZero } else { Self::Zero }
    }
}

/// What a conditional branch asks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Test {
    Flags(Cond),
    Register { polarity: Polarity, size: Size, reg: Reg },
    Bit { polarity: Polarity, reg: Reg, bit: BitIndex },
}

impl BranchTest for Test {
    fn inverse(self) -> Self {
        match self {
            Self::Flags(cond) => Self::Flags(cond.inverse()),
            Self::Register { polarity, size, reg } => {
                Self::Register { polarity: polarity.inverse(), size, reg }
            }
            Self::Bit { polarity, reg, bit } => Self::Bit { polarity: polarity.inverse(), reg, bit },
        }
    }

    fn register(&mut self) -> Option<&mut Reg> {
        match self {
            Self::Flags(_) => None,
            Self::Register { reg, .. } | Self::Bit { reg, .. } => Some(reg),
        }
    }

    fn reach(self) -> u32 {
        if matches!(self, Self::Bit { .. }) { 1 << 15 } else { 1 << 20 }
    }
}

opcodes! {
    IndirectOp { Br = "br" 0xd61f_0000, Blr = "blr" 0xd63f_0000, }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ControlInst {
    Jump(Label),
    Branch(Test, Label),
    Call(SymbolRef),
    TailCall(SymbolRef),
    Indirect(IndirectOp, Reg),
    Return,
    Trap,
    Barrier,
}

impl MachineInst for ControlInst {
    fn visit(&mut self, operands: &mut impl Operands) {
        match self {
            Self::Branch(test, _) => test.register().into_iter().for_each(|reg| operands.read(reg)),
            Self::Indirect(_, reg) => operands.read(reg),
            _ => {}
        }
    }

    fn effects(&self) -> Effects {
        Effects::BARRIER
    }

    fn reference(&self) -> Option<Reference> {
        match *self {
            Self::Jump(label) | Self::Branch(_, label) => Some(Reference::Label(label)),
            Self::Call(symbol) => Some(Reference::Symbol(symbol, elf::R_AARCH64_CALL26)),
            Self::TailCall(symbol) => Some(Reference::Symbol(symbol, elf::R_AARCH64_JUMP26)),
            _ => None,
        }
    }

    fn encode(&self, distance: i32) -> u32 {
        match *self {
            Self::Jump(_) => 0x1400_0000 | word_offset(distance, 26),
            Self::Branch(Test::Flags(cond), _) => 0x5400_0000 | word_offset(distance, 19) << 5 | cond.bits(),
            Self::Branch(Test::Register { polarity, size, reg }, _) => {
                0x3400_0000 | size.sf() | polarity.bits() | word_offset(distance, 19) << 5 | field(reg)
            }
            Self::Branch(Test::Bit { polarity, reg, bit }, _) => {
                let position = (bit.index() >> 5) << 31 | (bit.index() & 31) << 19;
                0x3600_0000 | polarity.bits() | position | word_offset(distance, 14) << 5 | field(reg)
            }
            Self::Call(_) => 0x9400_0000,
            Self::TailCall(_) => 0x1400_0000,
            Self::Indirect(op, reg) => op.bits() | field(reg) << 5,
            Self::Return => 0xd65f_03c0,
            Self::Barrier => 0xd503_3bbf,
            Self::Trap => 0xd420_0020,
        }
    }

    fn print(&self, f: &mut dyn fmt::Write, target: &str) -> fmt::Result {
        match *self {
            Self::Jump(_) | Self::TailCall(_) => write!(f, "b {target}"),
            Self::Branch(Test::Flags(cond), _) => write!(f, "b.{cond} {target}"),
            Self::Branch(Test::Register { polarity, size, reg }, _) => {
                write!(f, "cb{polarity} {}, {target}", size.name(reg))
            }
            Self::Branch(Test::Bit { polarity, reg, bit }, _) => {
                write!(f, "tb{polarity} {}, #{}, {target}", bit.size().name(reg), bit.index())
            }
            Self::Call(_) => write!(f, "bl {target}"),
            Self::Indirect(op, reg) => write!(f, "{op} {}", Size::X.name(reg)),
            Self::Return => f.write_str("ret"),
            Self::Barrier => f.write_str("dmb ish"),
            Self::Trap => f.write_str("brk #1"),
        }
    }
}
