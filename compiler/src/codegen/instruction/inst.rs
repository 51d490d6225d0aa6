//! What shared code knows about a target's instructions. Each is one 32-bit word.

use std::fmt;

use cranelift_entity::entity_impl;

use super::reg::Operands;
use crate::codegen::symbols::SymbolRef;

/// A position in a function's code.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Label(u32);
entity_impl!(Label, "label");

/// The part of an instruction that isn't known until layout or link time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reference {
    Label(Label),
    Symbol(SymbolRef, RelocationType),
}

/// An ELF relocation number of the target.
pub type RelocationType = object::elf::RelocationType;

/// One real instruction.
pub trait MachineInst: Copy + PartialEq + fmt::Debug {
    /// Shows every register operand, always in the same order.
    fn visit(&mut self, operands: &mut impl Operands);

    fn effects(&self) -> Effects;

    fn reference(&self) -> Option<Reference> {
        None
    }

    /// The instruction word. `distance` is the number of bytes from here to the label, if there is one.
    fn encode(&self, distance: i32) -> u32;

    /// The assembly text. `target` is the spelling of the reference, if there is one.
    fn print(&self, f: &mut dyn fmt::Write, target: &str) -> fmt::Result;
}

/// What an instruction does besides computing its register results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effects {
    pub reads_flags: bool,
    pub writes_flags: bool,
    pub ordering: Ordering,
    /// Cycles until the result can be used, on a typical core.
    pub latency: u8,
}

/// How freely an instruction may be moved or dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ordering {
    Pure,
    Load,
    /// A store, or any volatile access.
    Store,
    /// Nothing moves across it.
    Barrier,
}

impl Effects {
    pub const STORE: Self = Self { ordering: Ordering::Store, ..Self::pure(1) };
    pub const BARRIER: Self = Self { ordering: Ordering::Barrier, ..Self::pure(1) };

    pub const fn pure(latency: u8) -> Self {
        Self { reads_flags: false, writes_flags: false, ordering: Ordering::Pure, latency }
    }

    pub const fn load(volatility: Volatility) -> Self {
        let ordering =
            if matches!(volatility, Volatility::Volatile) { Ordering::Store } else { Ordering::Load };
        Self { ordering, ..Self::pure(4) }
    }

    pub const fn reading_flags(self, reads_flags: bool) -> Self {
        Self { reads_flags, ..self }
    }

    pub const fn writing_flags(self, writes_flags: bool) -> Self {
        Self { writes_flags, ..self }
    }
}

/// Whether a memory access is itself observable, and so can't be dropped, merged or reordered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Volatility {
    Plain,
    Volatile,
}

/// What moves between memory and a register. Integer loads extend to the whole register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Access {
    U8,
    U16,
    U32,
    /// A word at a multiple of four, on a target where that matters.
    Aligned32,
    U64,
    S8,
    S16,
    S32,
    F32,
    F64,
    V128,
}

impl Access {
    pub fn bytes(self) -> u32 {
        match self {
            Self::U8 | Self::S8 => 1,
            Self::U16 | Self::S16 => 2,
            Self::U32 | Self::Aligned32 | Self::S32 | Self::F32 => 4,
            Self::U64 | Self::F64 => 8,
            Self::V128 => 16,
        }
    }

    pub fn is_signed(self) -> bool {
        matches!(self, Self::S8 | Self::S16 | Self::S32)
    }
}

/// Declares the opcodes of one encoding class, each with its mnemonic and its fixed bits.
macro_rules! opcodes {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $mnemonic:literal $bits:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {
            $($variant,)*
        }

        impl $name {
            #[cfg(test)]
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            pub fn mnemonic(self) -> &'static str {
                match self {
                    $(Self::$variant => $mnemonic,)*
                }
            }

            pub fn bits(self) -> u32 {
                match self {
                    $(Self::$variant => $bits,)*
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.mnemonic())
            }
        }
    };
}
pub(crate) use opcodes;

/// Declares a target's instruction type as the union of its families.
macro_rules! instruction_families {
    ($($variant:ident($family:ty),)*) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Inst {
            $($variant($family),)*
        }

        $(impl From<$family> for Inst {
            fn from(inst: $family) -> Self {
                Self::$variant(inst)
            }
        })*

        impl $crate::codegen::instruction::MachineInst for Inst {
            fn visit(&mut self, operands: &mut impl $crate::codegen::instruction::Operands) {
                match self {
                    $(Self::$variant(inst) => inst.visit(operands),)*
                }
            }

            fn effects(&self) -> $crate::codegen::instruction::Effects {
                match self {
                    $(Self::$variant(inst) => inst.effects(),)*
                }
            }

            fn reference(&self) -> Option<$crate::codegen::instruction::Reference> {
                match self {
                    $(Self::$variant(inst) => inst.reference(),)*
                }
            }

            fn encode(&self, distance: i32) -> u32 {
                match self {
                    $(Self::$variant(inst) => inst.encode(distance),)*
                }
            }

            fn print(&self, f: &mut dyn std::fmt::Write, target: &str) -> std::fmt::Result {
                match self {
                    $(Self::$variant(inst) => inst.print(f, target),)*
                }
            }
        }
    };
}
pub(crate) use instruction_families;
