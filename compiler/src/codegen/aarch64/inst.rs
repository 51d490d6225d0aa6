//! AArch64 instructions, by family, each with its operands, encoding and assembly text.

mod control;
mod float;
mod imm;
mod int;
mod memory;
mod vector;

use std::fmt;

pub use control::*;
pub use float::*;
pub use imm::*;
pub use int::*;
pub use memory::*;
pub use vector::*;

use crate::codegen::machine::{Reg, instruction_families};

instruction_families! {
    Int(IntInst),
    Memory(MemoryInst),
    Control(ControlInst),
    Float(FloatInst),
    Vector(VectorInst),
}

/// Free within the expansion of one pseudo-instruction, like [`SCRATCH2`]: linker veneers clobber both.
pub const SCRATCH: Reg = Reg::int(16);
pub const SCRATCH2: Reg = Reg::int(17);
pub const FP: Reg = Reg::int(29);
pub const LR: Reg = Reg::int(30);
pub const ZR: Reg = Reg::int(31);
/// Encoded as 31, like the zero register, but a different register to the scheduler and the printer.
pub const SP: Reg = Reg::int(32);

/// The width of an integer operation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    W,
    X,
}

impl Size {
    pub fn bits(self) -> u32 {
        32 << self as u32
    }

    pub fn mask(self) -> u64 {
        u64::MAX >> (64 - self.bits())
    }

    fn sf(self) -> u32 {
        (self as u32) << 31
    }

    /// The register's name at this width.
    fn name(self, reg: Reg) -> impl fmt::Display {
        let prefix = ["w", "x"][self as usize];
        fmt::from_fn(move |f| match (reg, self) {
            (SP, Self::X) => f.write_str("sp"),
            (SP, Self::W) => f.write_str("wsp"),
            (ZR, _) => write!(f, "{prefix}zr"),
            _ => write!(f, "{prefix}{}", reg.number()),
        })
    }
}

fn field(reg: Reg) -> u32 {
    reg.number().min(31)
}

/// The destination and first source, which nearly every instruction has in the same place.
fn rd_rn(dst: Reg, src: Reg) -> u32 {
    field(dst) | field(src) << 5
}

fn rd_rn_rm(dst: Reg, lhs: Reg, rhs: Reg) -> u32 {
    rd_rn(dst, lhs) | field(rhs) << 16
}

/// `distance` in words, as a signed field of `bits` bits.
fn word_offset(distance: i32, bits: u32) -> u32 {
    let words = distance >> 2;
    assert!(matches!(words >> (bits - 1), 0 | -1), "layout left a label {distance} bytes away, out of reach");
    words as u32 & ((1 << bits) - 1)
}

#[cfg(test)]
mod tests;
