//! Branches, calls and traps.

use std::fmt;

use object::elf;

use super::{ALWAYS, PC_BIAS, condition, names, suffix};
use crate::codegen::machine::{
    BranchTest, Cond, Effects, Label, MachineInst, Operands, Reference, Reg, opcodes,
};
use crate::codegen::symbols::SymbolRef;

impl BranchTest for Cond {
    fn inverse(self) -> Self {
        Cond::inverse(self)
    }

    fn register(&mut self) -> Option<&mut Reg> {
        None
    }

    fn reach(self) -> u32 {
        (1 << 25) - PC_BIAS as u32
    }
}

opcodes! {
    IndirectOp { Bx = "bx" 0x012f_ff10, Blx = "blx" 0x012f_ff30, }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ControlInst {
    Branch(Option<Cond>, Label),
    Call(SymbolRef),
    TailCall(SymbolRef),
    Indirect(IndirectOp, Reg),
    Trap,
    Barrier,
}

fn displacement(distance: i32) -> u32 {
    let words = (distance - PC_BIAS) >> 2;
    assert!(matches!(words >> 23, 0 | -1), "layout left a label {distance} bytes away, out of reach");
    words as u32 & 0x00ff_ffff
}

impl MachineInst for ControlInst {
    fn visit(&mut self, operands: &mut impl Operands) {
        if let Self::Indirect(_, reg) = self {
            operands.read(reg);
        }
    }

    fn effects(&self) -> Effects {
        Effects::BARRIER
    }

    fn reference(&self) -> Option<Reference> {
        match *self {
            Self::Branch(_, label) => Some(Reference::Label(label)),
            Self::Call(symbol) => Some(Reference::Symbol(symbol, elf::R_ARM_CALL)),
            Self::TailCall(symbol) => Some(Reference::Symbol(symbol, elf::R_ARM_JUMP24)),
            _ => None,
        }
    }

    fn encode(&self, distance: i32) -> u32 {
        match *self {
            Self::Branch(cond, _) => condition(cond) | 0x0a00_0000 | displacement(distance),
            Self::Call(symbol) => ALWAYS | 0x0b00_0000 | displacement(symbol.offset),
            Self::TailCall(symbol) => ALWAYS | 0x0a00_0000 | displacement(symbol.offset),
            Self::Indirect(op, reg) => ALWAYS | op.bits() | reg.number(),
            Self::Barrier => 0xf57f_f05b,
            Self::Trap => 0xe7ff_defe,
        }
    }

    fn print(&self, f: &mut dyn fmt::Write, target: &str) -> fmt::Result {
        match *self {
            Self::Branch(cond, _) => write!(f, "b{} {target}", suffix(cond)),
            Self::Call(_) => write!(f, "bl {target}"),
            Self::TailCall(_) => write!(f, "b {target}"),
            Self::Indirect(op, reg) => write!(f, "{op} {}", names([reg])),
            Self::Barrier => f.write_str("dmb ish"),
            Self::Trap => f.write_str("udf #65006"),
        }
    }
}
