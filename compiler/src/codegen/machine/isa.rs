//! The facts of an instruction set: its instructions, registers and branches.

use std::fmt;

use regalloc2::{PReg, PRegSet, RegClass};

use super::fuse::Fusion;
use crate::codegen::instruction::{Access, Label, MachineInst, Reg};
use crate::codegen::lir::{Callee, Ty};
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
    /// The register that reads as zero when it is stored.
    const ZERO: Option<Reg>;

    fn capabilities(settings: &Settings) -> Capabilities;
    fn class(ty: Ty) -> RegClass;
    fn dwarf_number(reg: Reg) -> u16;
    fn registers(traits: &Traits, settings: &Settings) -> Registers;

    fn call(callee: Callee<Reg>) -> Self::Inst;
    fn jump(label: Label) -> Self::Inst;
    fn branch(test: Self::Test, label: Label) -> Self::Inst;
}
