//! From the low IR to a list of instructions, for any target: selection, allocation, frame and layout.

mod absorb;
mod allocate;
mod buffer;
mod code;
mod emit;
mod frame;
mod function;
mod fuse;
mod isa;
mod layout;
mod schedule;
mod select;
mod shrink_wrap;
#[cfg(test)]
pub mod testing;
mod unwind;

use std::fmt;

pub use absorb::VectorFusion;
pub use buffer::{Buffer, Departure, Emit};
pub use code::{Code, Line, Literal};
pub use frame::Frame;
pub use function::MInst;
pub use fuse::{Fusion, Neighbour, Transfer};
pub use isa::{BranchTest, Isa, Registers, Traits};
pub use select::{Patterns, Select, Selector};
pub use unwind::{Change, Rule};

pub use super::instruction::*;
use super::lir;
use super::options::Settings;
use super::symbols::Symbols;

/// All that a target provides.
pub trait BackEnd: Select + Emit {}

impl<T: Select + Emit> BackEnd for T {}

/// Why a function has no code.
pub enum Failure {
    /// It has more values than the register allocator can number.
    TooLarge,
    /// What the register allocator or its checker found wrong.
    Allocation(String),
}

/// The finished code of one function.
pub fn compile<T: BackEnd>(
    lir: &lir::Function,
    symbols: &Symbols,
    settings: &Settings,
    allocator: &mut regalloc2::Ctx,
) -> Result<Code<T::Inst>, Failure> {
    let mut function = select::function::<T>(lir, symbols, settings);
    if function.vreg_count > select::MAX_REGISTERS {
        return Err(Failure::TooLarge);
    }
    let registers = T::registers(&function.traits, settings);
    let output =
        allocate::run(&mut function, &registers, settings, allocator).map_err(Failure::Allocation)?;
    let frame = Frame::new::<T>(lir.frame, &function.traits, &registers, output, T::saved_bytes);
    Ok(emit::function(&function, output, &frame, symbols, settings))
}

pub fn comma_separated<const N: usize>(items: [impl fmt::Display; N]) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        items
            .iter()
            .enumerate()
            .try_for_each(|(index, item)| write!(f, "{}{item}", if index == 0 { "" } else { ", " }))
    })
}
