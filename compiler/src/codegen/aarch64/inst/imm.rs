//! Immediate operands. Their fields are private, so one that can't be encoded can't be built.

use std::fmt;

use super::Size;
use crate::codegen::machine::{ShiftKind, opcodes};

/// Twelve bits, optionally shifted left by twelve: the operand of `add` and `cmp`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Imm12(u32);

impl Imm12 {
    pub const ZERO: Self = Self(0);

    pub fn new(value: u64) -> Option<Self> {
        (value & !0xfff == 0 || value & !0xff_f000 == 0).then_some(Self(value as u32))
    }

    pub fn value(self) -> u32 {
        self.0
    }

    pub(super) fn bits(self) -> u32 {
        if self.0 < 0x1000 { self.0 << 10 } else { 1 << 22 | self.0 >> 2 }
    }
}

impl fmt::Display for Imm12 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 < 0x1000 { write!(f, "#{}", self.0) } else { write!(f, "#{}, lsl #12", self.0 >> 12) }
    }
}

/// A rotated run of ones, repeated to fill the register: the operand of `and`, `orr` and `eor`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BitMask {
    value: u64,
    size: Size,
    /// `N:immr:imms`.
    fields: u16,
}

impl BitMask {
    pub fn new(value: u64, size: Size) -> Option<Self> {
        let value = value & size.mask();
        let pattern = if size == Size::W { value | value << 32 } else { value };
        // A run starts at each one whose lower neighbour is zero.
        let starts = pattern & !pattern.rotate_left(1);
        let runs = starts.count_ones();
        if !runs.is_power_of_two() || pattern.rotate_left(64 / runs) != pattern {
            return None;
        }
        let period = 64 / runs;
        let rotation = (period - starts.trailing_zeros()) % period;
        let length_and_period = (!(2 * period - 1) & 0x3f) | (pattern.count_ones() / runs - 1);
        let fields = u32::from(period == 64) << 12 | rotation << 6 | length_and_period;
        Some(Self { value, size, fields: fields as u16 })
    }

    pub fn size(self) -> Size {
        self.size
    }

    pub(super) fn bits(self) -> u32 {
        self.size.sf() | u32::from(self.fields) << 10
    }
}

impl fmt::Display for BitMask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:#x}", self.value)
    }
}

/// Sixteen bits at one of the positions that `movz`, `movn` and `movk` can reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Halfword {
    value: u16,
    index: u8,
    size: Size,
}

impl Halfword {
    /// The halfwords of `value`, lowest first.
    pub fn split(value: u64, size: Size) -> impl Iterator<Item = Self> + Clone {
        (0..size.bits() as u8 / 16).map(move |index| Self {
            value: (value >> (16 * index)) as u16,
            index,
            size,
        })
    }

    pub fn value(self) -> u16 {
        self.value
    }

    pub fn inverted(self) -> Self {
        Self { value: !self.value, ..self }
    }

    pub fn size(self) -> Size {
        self.size
    }

    pub(super) fn bits(self) -> u32 {
        self.size.sf() | u32::from(self.index) << 21 | u32::from(self.value) << 5
    }
}

impl fmt::Display for Halfword {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", self.value)?;
        if self.index == 0 { Ok(()) } else { write!(f, ", lsl #{}", 16 * self.index) }
    }
}

/// The position of a bit in a register of a known size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BitIndex {
    index: u8,
    size: Size,
}

impl BitIndex {
    /// `index` modulo the size, as the machine reads a shift amount.
    pub fn wrapping(index: u32, size: Size) -> Self {
        Self { index: (index % size.bits()) as u8, size }
    }

    pub fn index(self) -> u32 {
        self.index.into()
    }

    pub fn size(self) -> Size {
        self.size
    }
}

/// The size of a two-register operation, and the shift of its second operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shift {
    kind: ShiftKind,
    amount: BitIndex,
}

impl Shift {
    pub fn none(size: Size) -> Self {
        Self { kind: ShiftKind::Lsl, amount: BitIndex::wrapping(0, size) }
    }

    /// Rotations are left out, since additions can't have them.
    pub fn new(kind: ShiftKind, amount: u32, size: Size) -> Option<Self> {
        (kind != ShiftKind::Ror && amount < size.bits())
            .then_some(Self { kind, amount: BitIndex::wrapping(amount, size) })
    }

    pub fn size(self) -> Size {
        self.amount.size
    }

    pub fn is_none(self) -> bool {
        self == Self::none(self.size())
    }

    pub(super) fn bits(self) -> u32 {
        self.size().sf() | self.kind.bits() << 22 | self.amount.index() << 10
    }
}

impl fmt::Display for Shift {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_none() { Ok(()) } else { write!(f, ", {} #{}", self.kind, self.amount.index) }
    }
}

opcodes! {
    ExtendKind {
        Uxtb = "uxtb" 0, Uxth = "uxth" 1, Uxtw = "uxtw" 2, Uxtx = "uxtx" 3,
        Sxtb = "sxtb" 4, Sxth = "sxth" 5, Sxtw = "sxtw" 6,
    }
}

/// An extension followed by a left shift of at most four bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extend {
    kind: ExtendKind,
    shift: u8,
}

impl Extend {
    pub const NONE: Self = Self { kind: ExtendKind::Uxtx, shift: 0 };

    pub fn new(kind: ExtendKind, shift: u32) -> Option<Self> {
        (shift <= 4).then_some(Self { kind, shift: shift as u8 })
    }

    pub fn kind(self) -> ExtendKind {
        self.kind
    }

    pub fn shift(self) -> u32 {
        self.shift.into()
    }
}

/// A run of bits that moves to or from the bottom of a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bitfield {
    size: Size,
    rotation: u8,
    top: u8,
}

impl Bitfield {
    /// The `width` bits from `low` up move to the bottom.
    pub fn extract(low: u32, width: u32, size: Size) -> Option<Self> {
        (width > 0 && low + width <= size.bits()).then(|| Self {
            size,
            rotation: low as u8,
            top: (low + width - 1) as u8,
        })
    }

    /// The bottom `width` bits move up to `low`.
    pub fn deposit(low: u32, width: u32, size: Size) -> Option<Self> {
        (width > 0 && low + width <= size.bits()).then(|| Self {
            size,
            rotation: ((size.bits() - low) % size.bits()) as u8,
            top: (width - 1) as u8,
        })
    }

    pub fn size(self) -> Size {
        self.size
    }

    pub(super) fn is_extraction(self) -> bool {
        self.top >= self.rotation
    }

    pub(super) fn bits(self) -> u32 {
        self.size.sf() | (self.size as u32) << 22 | u32::from(self.rotation) << 16 | u32::from(self.top) << 10
    }
}

impl fmt::Display for Bitfield {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_extraction() {
            write!(f, "#{}, #{}", self.rotation, self.top - self.rotation + 1)
        } else {
            write!(f, "#{}, #{}", self.size.bits() - u32::from(self.rotation), self.top + 1)
        }
    }
}

/// The five-bit operand of a conditional compare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Imm5(u8);

impl Imm5 {
    pub fn new(value: u64) -> Option<Self> {
        (value < 32).then_some(Self(value as u8))
    }

    pub fn value(self) -> u32 {
        self.0.into()
    }
}
