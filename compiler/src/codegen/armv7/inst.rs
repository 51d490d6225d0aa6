//! ARMv7 instructions (the A32 encoding), by family.
//!
//! The allocator knows no overlapping registers, so the register file is cut in two. The float class
//! is d0 to d15, with a single in the even half of its double. The vector class is q8 to q15.

mod control;
mod float;
mod int;
mod memory;
mod vector;

use std::fmt;

pub use control::*;
pub use float::*;
pub use int::*;
pub use memory::*;
pub use vector::*;

use crate::codegen::machine::{Cond, Half, Reg, comma_separated, instruction_families};

instruction_families! {
    Int(IntInst),
    Memory(MemoryInst),
    Control(ControlInst),
    Float(FloatInst),
    Vector(VectorInst),
}

pub const FP: Reg = Reg::int(11);
/// Free within the expansion of one pseudo-instruction: linker veneers clobber it anyway.
pub const SCRATCH: Reg = Reg::int(12);
pub const SP: Reg = Reg::int(13);
pub const LR: Reg = Reg::int(14);
pub const PC: Reg = Reg::int(15);

/// Reading the program counter gives the address of the instruction plus this.
pub const PC_BIAS: i32 = 8;

const ALWAYS: u32 = 0xe000_0000;

fn condition(cond: Option<Cond>) -> u32 {
    cond.map_or(ALWAYS, |cond| cond.bits() << 28)
}

fn suffix(cond: Option<Cond>) -> &'static str {
    cond.map_or("", Cond::mnemonic)
}

fn names<const N: usize>(regs: [Reg; N]) -> impl fmt::Display {
    comma_separated(regs.map(|reg| {
        fmt::from_fn(move |f| match reg {
            SP => f.write_str("sp"),
            LR => f.write_str("lr"),
            PC => f.write_str("pc"),
            _ => write!(f, "r{}", reg.number()),
        })
    }))
}

/// A floating-point or vector register as the hardware numbers it.
#[derive(Clone, Copy)]
enum Extension {
    S(u32),
    D(u32),
    Q(u32),
}

impl Extension {
    fn single(reg: Reg, half: Half) -> Self {
        Self::S(reg.number() * 2 + half as u32)
    }

    fn double(reg: Reg) -> Self {
        Self::D(reg.number())
    }

    fn quad(reg: Reg) -> Self {
        Self::Q(reg.number())
    }

    fn half_of_quad(reg: Reg, half: Half) -> Self {
        Self::D(reg.number() * 2 + half as u32)
    }

    /// The number, split into a four-bit field at `main` and one more bit at `extra`.
    fn at(self, main: u32, extra: u32) -> u32 {
        match self {
            Self::S(number) => (number >> 1) << main | (number & 1) << extra,
            Self::D(number) => (number & 15) << main | (number >> 4) << extra,
            Self::Q(number) => Self::D(number * 2).at(main, extra),
        }
    }

    fn vd(self) -> u32 {
        self.at(12, 22)
    }

    fn vn(self) -> u32 {
        self.at(16, 7)
    }

    fn vm(self) -> u32 {
        self.at(0, 5)
    }
}

impl fmt::Display for Extension {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::S(number) => write!(f, "s{number}"),
            Self::D(number) => write!(f, "d{number}"),
            Self::Q(number) => write!(f, "q{number}"),
        }
    }
}

#[cfg(test)]
mod tests;
