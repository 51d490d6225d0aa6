//! Instruction sets, each with its Linux calling convention and its relocations.

mod aarch64;
mod arm;
mod condition_flags;
mod riscv;
mod x86_64;

use std::ops::RangeInclusive;

use irhound_ir::Module;
use object::Object;

use super::abi::{Clobbers, Cursor, FloatConvention, Passage, Slots};
use super::addresses::{Addresses, GATE_SIZE};
use super::executor::Host;
use super::image::{Image, LoadError};
use super::relocation::{Relocation, TableEntry};
use super::slot::Slot;
use crate::value::int::Sign;
use crate::value::lane::Scalar;

pub(super) use self::x86_64::missing_features as missing_x86_features;

/// What can be said of an instruction set as data.
pub(super) struct Facts {
    pub pointer_width: u32,
    pub addresses: Addresses,
    pub stack_pointer: Slot,
    /// Without one, a call pushes its return address.
    pub link_register: Option<Slot>,
    /// Where a caller of a variadic function says how many float registers it has filled.
    pub float_count_register: Option<Slot>,
    pub unwind_format: UnwindFormat,
    /// Where a landing pad finds its exception and its selector.
    pub landing_registers: [Slot; 2],
    /// The runner's own narrow integers are extended to so many bits, even without an attribute.
    pub least_extension: u32,
    /// Whether a narrow float in a float register has ones above it, and counts as a NaN otherwise.
    pub boxes_floats: bool,
    /// The features that take away registers for floats, if the runner has no convention for that.
    pub features_without_floats: &'static [&'static str],
    pub long_double: Scalar,
    /// From this version of LLVM on, run-time helpers take a `half` as a float, and before as an integer.
    pub float_halves_since: u32,
    /// Whether the helpers that convert a `half`, and those of ARM's run-time ABI, take floats in core registers.
    pub has_soft_helpers: bool,
    /// Whether arithmetic on vectors flushes subnormals.
    pub may_flush_vectors: bool,
    /// See [`Image::mode_bit`].
    pub mode_bit: u64,
    pub vectors: Option<VectorUnit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum UnwindFormat {
    /// `.eh_frame`
    Dwarf,
    /// `.ARM.exidx`
    Arm,
}

/// Registers whose length the processor chooses.
pub(super) struct VectorUnit {
    pub bits_per_vscale: u32,
    /// The lengths that the executor has.
    pub bits: RangeInclusive<u32>,
}

/// What an instruction is that the executor refuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Refusal {
    /// `llvm.trap`.
    Trap,
    /// The zeros after the code.
    Padding,
    Unknown,
}

/// What a register of DWARF's call frame information is.
pub(super) enum DwarfRegister {
    Slot(Slot),
    /// The length of a vector, in units of so many bits.
    VectorLength(u32),
}

pub(super) trait Isa: Sync {
    fn facts(&self) -> &'static Facts;

    /// What runs code for this machine. `vector_bits` is given if the code depends on it.
    fn host(&self, vector_bits: Option<u32>) -> Host;

    /// The code at `address` that hands the run to the host.
    fn gate(&self, address: u64, has_vector_code: bool) -> [u8; GATE_SIZE as usize];

    /// `code` starts with an instruction that has raised an exception.
    fn refusal(&self, code: &[u8]) -> Refusal;

    /// Changes linked code so that it does the same, without meeting a known fault of its executor.
    fn prepare_for_executor(&self, _image: &mut Image) {}

    /// Names instructions in the image that an executor may run as others, instead of refusing them.
    fn unreliable_code(&self, _image: &Image) -> Option<&'static str> {
        None
    }

    /// Whether any instruction in a section depends on the length of vectors.
    fn has_vector_code(&self, _code: &[u8]) -> bool {
        false
    }

    /// The length of vectors that an object says it needs.
    fn least_vector_bits(&self, _file: &object::File) -> u32 {
        0
    }

    fn float_convention(&self, file: &object::File, module: &Module) -> Result<FloatConvention, LoadError>;

    /// Conventions that the code may have been told to follow in ways that its object doesn't show.
    fn unstated_conventions(&self, image: &Image, module: &Module) -> &'static [FloatConvention];

    /// The slots of the next argument, or of the next part of a result.
    fn assign(&self, cursor: &mut Cursor, scalar: Scalar) -> Slots;

    /// How many bits of a narrow integer its receiver may rely on.
    fn specified_bits(&self, passage: Passage, width: u32, extension: Option<Sign>) -> u32;

    /// Where `shadowcallstack` functions keep their stack, if the attribute means anything.
    fn shadow_stack_register(&self, _llvm_version: u32) -> Option<Slot> {
        None
    }

    fn callee_saved(&self, floats: FloatConvention) -> Vec<Slot>;

    /// The registers that a callee may change, flags included.
    fn caller_saved(&self, floats: FloatConvention, clobbers: Clobbers) -> Vec<Slot>;

    /// Flags under which most conditions turn out otherwise than under `held`. `seed` picks one that surely does.
    fn contrary_flags(&self, _register: Slot, held: u64, _seed: u64) -> u64 {
        held
    }

    fn register_name(&self, slot: Slot) -> String;

    fn dwarf_register(&self, _number: u16, _floats: FloatConvention) -> Option<DwarfRegister> {
        None
    }

    /// The entry of the global offset table that a relocation needs, and what is added to the symbol in it.
    fn table_entry(&self, kind: object::elf::RelocationType, addend: i64) -> Option<(TableEntry, i64)>;

    /// `bytes` start at the place. `section` has all relocations of its section, by place.
    fn relocate(
        &self,
        relocation: &Relocation,
        section: &[Relocation],
        bytes: &mut [u8],
    ) -> Result<(), LoadError>;
}

pub(super) fn of(file: &object::File) -> Result<&'static dyn Isa, LoadError> {
    match file.architecture() {
        object::Architecture::Aarch64 if file.is_little_endian() => Ok(&aarch64::AArch64),
        object::Architecture::Arm if file.is_little_endian() => Ok(&arm::Arm),
        object::Architecture::X86_64 => Ok(&x86_64::X86_64),
        object::Architecture::Riscv64 if file.is_little_endian() => Ok(&riscv::RiscV),
        other => Err(LoadError::Unsupported(format!("code for {other:?}"))),
    }
}

/// Code that needs a process of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Extension {
    /// All of x86-64.
    X86_64,
    /// All of RISC-V.
    RiscV,
    /// AArch64 with scalable vectors.
    Sve,
}

impl Extension {
    pub(super) fn isa(self) -> &'static dyn Isa {
        match self {
            Extension::X86_64 => &x86_64::X86_64,
            Extension::RiscV => &riscv::RiscV,
            Extension::Sve => &aarch64::AArch64,
        }
    }
}
