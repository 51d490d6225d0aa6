//! Where AAPCS64 and AAPCS-VFP put scalar arguments and results.

use irhound_ir::{Attr, AttrSet, CallingConv, Function, Type};
use smallvec::SmallVec;

use super::Architecture;
use crate::value::float::Format;
use crate::value::lane::Scalar;

/// A place for up to 64 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Slot {
    Core(u32),
    /// An S register of ARM.
    Single(u32),
    /// A D register.
    Double(u32),
    /// One word, at this offset from the stack pointer.
    Stack(u64),
}

impl Slot {
    /// The register that AAPCS64 leaves to the platform.
    pub const PLATFORM_REGISTER: Slot = Slot::Core(18);

    pub fn width(self, architecture: Architecture) -> u32 {
        match self {
            Slot::Single(_) => 32,
            Slot::Double(_) => 64,
            Slot::Core(_) | Slot::Stack(_) => architecture.pointer_width(),
        }
    }
}

/// Where floats are passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FloatConvention {
    Hard,
    /// In core registers, on a machine that has no others.
    Soft,
}

/// Hands out the slots of successive arguments. A fresh one gives those of a result.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    architecture: Architecture,
    /// On ARM, variadic functions and the run-time helpers take floats in core registers.
    uses_float_registers: bool,
    next_core: u32,
    /// A bit for each float register that is taken; on ARM, for each S register.
    taken_floats: u32,
    pub stack_size: u64,
}

impl Cursor {
    pub fn new(architecture: Architecture, floats: FloatConvention) -> Cursor {
        let uses_float_registers = floats == FloatConvention::Hard;
        Cursor { architecture, uses_float_registers, next_core: 0, taken_floats: 0, stack_size: 0 }
    }

    /// The same for the base variant of the convention, which only ARM has.
    pub fn base(self) -> Cursor {
        let uses_float_registers = self.uses_float_registers && self.architecture == Architecture::AArch64;
        Cursor { uses_float_registers, ..self }
    }

    /// A fresh cursor of the same variant.
    pub fn restart(self) -> Cursor {
        Cursor { next_core: 0, taken_floats: 0, stack_size: 0, ..self }
    }

    fn float_register(&mut self, format: Format) -> Option<Slot> {
        let is_arm = self.architecture == Architecture::Arm;
        let (count, size) = if is_arm { (16, format.width().div_ceil(32)) } else { (8, 1) };
        let mask = |first: u32| ((1 << size) - 1) << first;
        // A float fills a gap that a double has left, until some float has gone to the stack.
        let first = (0..count).step_by(size as usize).find(|&first| self.taken_floats & mask(first) == 0);
        self.taken_floats |= first.map_or(u32::MAX, mask);
        first.map(|first| if is_arm && size == 1 { Slot::Single(first) } else { Slot::Double(first / size) })
    }

    /// The slots of the next argument, lowest bits first.
    pub fn next(&mut self, scalar: Scalar) -> SmallVec<[Slot; 4]> {
        let word = self.architecture.pointer_width();
        let (words, registers) =
            (scalar.width().div_ceil(word), if self.architecture == Architecture::Arm { 4 } else { 8 });
        let align = words.min(2);
        match scalar {
            Scalar::Float(format) if self.uses_float_registers => {
                if let Some(slot) = self.float_register(format) {
                    return smallvec::smallvec![slot];
                }
            }
            _ => {
                let first = self.next_core.next_multiple_of(align);
                self.next_core = (first + words).min(registers);
                if first + words <= registers {
                    return (first..first + words).map(Slot::Core).collect();
                }
            }
        }
        let size = u64::from(word / 8);
        let start = self.stack_size.next_multiple_of(size * u64::from(align));
        self.stack_size = start + size * u64::from(words);
        (start..self.stack_size).step_by(size as usize).map(Slot::Stack).collect()
    }
}

/// Whether C has this type, so that the AAPCS says how it is passed.
pub(super) fn is_standard_type(ty: Type) -> bool {
    matches!(ty, Type::Int(1 | 8 | 16 | 32 | 64) | Type::FLOAT | Type::DOUBLE | Type::PTR)
}

/// Whether the runner can call the function, or stand in for it, without a wrapper.
pub(super) fn is_standard(function: &Function) -> bool {
    let changes_passing = |attrs: &AttrSet| {
        let flags = [Attr::InReg, Attr::Nest, Attr::SwiftSelf, Attr::SwiftAsync, Attr::SwiftError];
        flags.into_iter().any(|flag| attrs.has(flag))
            || attrs.iter().any(|attribute| matches!(attribute, irhound_ir::Attribute::Typed(..)))
    };
    let signature = &function.signature;
    matches!(function.conv, CallingConv::C | CallingConv::ARM_AAPCS_VFP)
        && (signature.ret == Type::Void || is_standard_type(signature.ret))
        && signature.params.iter().copied().all(is_standard_type)
        && !function.attrs.sets().any(changes_passing)
}

/// The bits of a narrow integer as its attributes extend it, and how many of them are specified.
pub(super) fn extend(bits: u64, width: u32, attrs: &AttrSet) -> (u64, u32) {
    match width {
        32.. => (bits, width),
        _ if attrs.has(Attr::SignExt) => (((bits as i32) << (32 - width) >> (32 - width)) as u32 as u64, 32),
        _ if attrs.has(Attr::ZeroExt) => (bits, 32),
        _ => (bits, width),
    }
}

/// What the slot of a narrow argument holds, and how many of its bits the callee may rely on.
pub(super) fn extend_argument(
    architecture: Architecture,
    slot: Slot,
    bits: u64,
    width: u32,
    attrs: &AttrSet,
) -> (u64, u32) {
    let is_extended = attrs.has(Attr::SignExt) || attrs.has(Attr::ZeroExt);
    match (architecture, slot) {
        (Architecture::Arm, _) => extend(bits, width, attrs),
        (Architecture::AArch64, Slot::Core(_)) if is_extended => extend(bits, width, attrs),
        // On the stack an argument has only its own bytes. A `bool` fills one, with or without an attribute.
        (Architecture::AArch64, _) if attrs.has(Attr::SignExt) => (bits, width),
        (Architecture::AArch64, _) => (bits, width.max(8)),
    }
}
