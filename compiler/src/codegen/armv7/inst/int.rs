//! Integer data processing.

use std::fmt;

use object::elf;

use super::{ALWAYS, PC, condition, names, suffix};
use crate::codegen::machine::{Cond, Effects, MachineInst, Operands, Reference, Reg, ShiftKind, opcodes};
use crate::codegen::symbols::SymbolRef;

/// A byte rotated by an even number of bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RotatedImm {
    byte: u8,
    rotation: u8,
}

impl RotatedImm {
    pub const fn byte(byte: u8) -> Self {
        Self { byte, rotation: 0 }
    }

    pub fn new(value: u32) -> Option<Self> {
        (0..16).find_map(|rotation| {
            u8::try_from(value.rotate_left(2 * u32::from(rotation))).ok().map(|byte| Self { byte, rotation })
        })
    }

    /// At most four immediates with no bit in common, whose sum is `value`.
    pub fn split(mut value: u32) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let piece = value & 0xff_u32.checked_shl(value.trailing_zeros() & !1)?;
            value -= piece;
            Self::new(piece)
        })
    }

    pub fn value(self) -> u32 {
        u32::from(self.byte).rotate_right(2 * u32::from(self.rotation))
    }
}

/// A shift by a constant below 32. Only a left shift may be by zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shift {
    kind: ShiftKind,
    amount: u8,
}

impl Shift {
    pub const NONE: Self = Self { kind: ShiftKind::Lsl, amount: 0 };

    pub fn wrapping(kind: ShiftKind, amount: u32) -> Self {
        if amount.is_multiple_of(32) { Self::NONE } else { Self { kind, amount: (amount % 32) as u8 } }
    }

    pub(super) fn bits(self) -> u32 {
        u32::from(self.amount) << 7 | self.kind.bits() << 5
    }
}

impl fmt::Display for Shift {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::NONE { Ok(()) } else { write!(f, ", {} #{}", self.kind, self.amount) }
    }
}

/// The flexible second operand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operand {
    Imm(RotatedImm),
    Shifted(Reg, Shift),
    ShiftedBy { reg: Reg, kind: ShiftKind, amount: Reg },
}

impl From<Reg> for Operand {
    fn from(reg: Reg) -> Self {
        Self::Shifted(reg, Shift::NONE)
    }
}

impl From<RotatedImm> for Operand {
    fn from(imm: RotatedImm) -> Self {
        Self::Imm(imm)
    }
}

impl Operand {
    fn visit(&mut self, operands: &mut impl Operands) {
        match self {
            Self::Imm(_) => {}
            Self::Shifted(reg, _) => operands.read(reg),
            Self::ShiftedBy { reg, amount, .. } => {
                operands.read(reg);
                operands.read(amount);
            }
        }
    }

    fn bits(self) -> u32 {
        match self {
            Self::Imm(imm) => 1 << 25 | u32::from(imm.rotation) << 8 | u32::from(imm.byte),
            Self::Shifted(reg, shift) => shift.bits() | reg.number(),
            Self::ShiftedBy { reg, kind, amount } => {
                amount.number() << 8 | kind.bits() << 5 | 1 << 4 | reg.number()
            }
        }
    }
}

impl fmt::Display for Operand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Imm(imm) => write!(f, "#{}", imm.value()),
            Self::Shifted(reg, shift) => write!(f, "{}{shift}", names([reg])),
            Self::ShiftedBy { reg, kind, amount } => {
                write!(f, "{}, {kind} {}", names([reg]), names([amount]))
            }
        }
    }
}

opcodes! {
    AluOp {
        And = "and" 0x00, Eor = "eor" 0x02, Sub = "sub" 0x04, Subs = "subs" 0x05, Rsb = "rsb" 0x06,
        Add = "add" 0x08, Adds = "adds" 0x09, Adcs = "adcs" 0x0b,
        Sbcs = "sbcs" 0x0d, Orr = "orr" 0x18, Bic = "bic" 0x1c,
    }
}

opcodes! {
    CompareOp { Tst = "tst" 0x11, Cmp = "cmp" 0x15, Cmn = "cmn" 0x17, }
}

opcodes! {
    MoveOp { Mov = "mov" 0x1a, Mvn = "mvn" 0x1e, }
}

opcodes! {
    UnaryOp {
        Clz = "clz" 0x016f_0f10, Rbit = "rbit" 0x06ff_0f30, Rev = "rev" 0x06bf_0f30,
        Sxtb = "sxtb" 0x06af_0070, Sxth = "sxth" 0x06bf_0070, Uxth = "uxth" 0x06ff_0070,
    }
}

opcodes! {
    BinaryOp { Mul = "mul" 0x0000_0090, Sdiv = "sdiv" 0x0710_f010, Udiv = "udiv" 0x0730_f010, }
}

opcodes! {
    MulAddOp { Mla = "mla" 0x0020_0090, Mls = "mls" 0x0060_0090, }
}

opcodes! {
    MulLongOp { Umull = "umull" 0x0080_0090, Smull = "smull" 0x00c0_0090, }
}

opcodes! {
    BitfieldOp { Sbfx = "sbfx" 0x07a0_0050, Ubfx = "ubfx" 0x07e0_0050, }
}

opcodes! {
    /// Additions that extend a byte or a halfword of their second operand.
    ExtendAddOp {
        Sxtab = "sxtab" 0x06a0_0070, Sxtah = "sxtah" 0x06b0_0070,
        Uxtab = "uxtab" 0x06e0_0070, Uxtah = "uxtah" 0x06f0_0070,
    }
}

/// A run of bits within a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bitfield {
    low: u8,
    width: u8,
}

impl Bitfield {
    pub fn new(low: u32, width: u32) -> Option<Self> {
        (width > 0 && low + width <= 32).then_some(Self { low: low as u8, width: width as u8 })
    }
}

impl fmt::Display for Bitfield {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}, #{}", self.low, self.width)
    }
}

/// The operand of `movw` and `movt`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halfword {
    Value(u16),
    Symbol(NearSymbol),
}

/// A symbol plus an offset small enough to be stored in the instruction, as REL relocations need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NearSymbol(SymbolRef);

impl NearSymbol {
    pub fn new(symbol: SymbolRef) -> Option<Self> {
        i16::try_from(symbol.offset).is_ok().then_some(Self(symbol))
    }
}

impl Halfword {
    fn bits(self) -> u32 {
        let value = match self {
            Self::Value(value) => u32::from(value),
            Self::Symbol(symbol) => u32::from(symbol.0.offset as u16),
        };
        (value >> 12) << 16 | value & 0xfff
    }

    fn print(self, f: &mut dyn fmt::Write, part: &str, target: &str) -> fmt::Result {
        match self {
            Self::Value(value) => write!(f, "#{value}"),
            Self::Symbol(_) => write!(f, ":{part}16:({target})"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum IntInst {
    Alu {
        op: AluOp,
        dst: Reg,
        lhs: Reg,
        rhs: Operand,
    },
    Compare {
        op: CompareOp,
        cond: Option<Cond>,
        lhs: Reg,
        rhs: Operand,
    },
    Move {
        op: MoveOp,
        dst: Reg,
        src: Operand,
    },
    MoveIf {
        op: MoveOp,
        cond: Cond,
        dst: Reg,
        old: Reg,
        src: Operand,
    },
    MoveLow {
        dst: Reg,
        imm: Halfword,
    },
    MoveHigh {
        dst: Reg,
        old: Reg,
        imm: Halfword,
    },
    Unary {
        op: UnaryOp,
        dst: Reg,
        src: Reg,
    },
    Binary {
        op: BinaryOp,
        dst: Reg,
        lhs: Reg,
        rhs: Reg,
    },
    MulAdd {
        op: MulAddOp,
        dst: Reg,
        lhs: Reg,
        rhs: Reg,
        addend: Reg,
    },
    MulLong {
        op: MulLongOp,
        low: Reg,
        high: Reg,
        lhs: Reg,
        rhs: Reg,
    },
    Bitfield {
        op: BitfieldOp,
        dst: Reg,
        src: Reg,
        field: Bitfield,
    },
    /// Fills a field of `old` with the low bits of `src`, or else with zeros.
    Insert {
        dst: Reg,
        old: Reg,
        src: Option<Reg>,
        field: Bitfield,
    },
    ExtendAdd {
        op: ExtendAddOp,
        dst: Reg,
        lhs: Reg,
        rhs: Reg,
    },
    ThreadPointer(Reg),
}

impl IntInst {
    pub fn mov(dst: Reg, src: impl Into<Operand>) -> Self {
        Self::Move { op: MoveOp::Mov, dst, src: src.into() }
    }
}

impl MachineInst for IntInst {
    fn visit(&mut self, operands: &mut impl Operands) {
        match self {
            Self::Alu { dst, lhs, rhs, .. } => {
                rhs.visit(operands);
                operands.compute(dst, [lhs]);
            }
            Self::Compare { lhs, rhs, .. } => {
                operands.read(lhs);
                rhs.visit(operands);
            }
            Self::Move { dst, src, .. } => {
                src.visit(operands);
                operands.write(dst);
            }
            Self::MoveIf { dst, old, src, .. } => {
                src.visit(operands);
                operands.update(dst, old, []);
            }
            Self::MoveLow { dst, .. } | Self::ThreadPointer(dst) => operands.write(dst),
            Self::MoveHigh { dst, old, .. } => operands.update(dst, old, []),
            Self::Unary { dst, src, .. } | Self::Bitfield { dst, src, .. } => operands.compute(dst, [src]),
            Self::Insert { dst, old, src, .. } => {
                for src in src.iter_mut() {
                    operands.read(src);
                }
                operands.update(dst, old, []);
            }
            Self::Binary { dst, lhs, rhs, .. } | Self::ExtendAdd { dst, lhs, rhs, .. } => {
                operands.compute(dst, [lhs, rhs])
            }
            Self::MulAdd { dst, lhs, rhs, addend, .. } => operands.compute(dst, [lhs, rhs, addend]),
            Self::MulLong { low, high, lhs, rhs, .. } => {
                operands.compute(low, [lhs, rhs]);
                operands.write(high);
            }
        }
    }

    fn effects(&self) -> Effects {
        let simple = Effects::pure(1);
        match *self {
            Self::Alu { dst: PC, .. } | Self::Alu { lhs: PC, .. } => Effects::BARRIER,
            Self::Alu { op, .. } => simple
                .writing_flags(op.bits() & 1 == 1)
                .reading_flags(matches!(op, AluOp::Adcs | AluOp::Sbcs)),
            Self::Compare { cond, .. } => simple.writing_flags(true).reading_flags(cond.is_some()),
            Self::MoveIf { .. } => simple.reading_flags(true),
            Self::Binary { op: BinaryOp::Sdiv | BinaryOp::Udiv, .. } => Effects::pure(12),
            Self::Binary { .. } | Self::MulAdd { .. } | Self::MulLong { .. } => Effects::pure(3),
            _ => simple,
        }
    }

    fn reference(&self) -> Option<Reference> {
        match *self {
            Self::MoveLow { imm: Halfword::Symbol(symbol), .. } => {
                Some(Reference::Symbol(symbol.0, elf::R_ARM_MOVW_ABS_NC))
            }
            Self::MoveHigh { imm: Halfword::Symbol(symbol), .. } => {
                Some(Reference::Symbol(symbol.0, elf::R_ARM_MOVT_ABS))
            }
            _ => None,
        }
    }

    fn encode(&self, _: i32) -> u32 {
        let product = |top: Reg, lhs: Reg, rhs: Reg| top.number() << 16 | rhs.number() << 8 | lhs.number();
        match *self {
            Self::Alu { op, dst, lhs, rhs } => {
                ALWAYS | op.bits() << 20 | lhs.number() << 16 | dst.number() << 12 | rhs.bits()
            }
            Self::Compare { op, cond, lhs, rhs } => {
                condition(cond) | op.bits() << 20 | lhs.number() << 16 | rhs.bits()
            }
            Self::Move { op, dst, src } => ALWAYS | op.bits() << 20 | dst.number() << 12 | src.bits(),
            Self::MoveIf { op, cond, dst, src, .. } => {
                condition(Some(cond)) | op.bits() << 20 | dst.number() << 12 | src.bits()
            }
            Self::Insert { dst, src, field, .. } => {
                let field = u32::from(field.low + field.width - 1) << 16 | u32::from(field.low) << 7;
                0xe7c0_0010 | field | dst.number() << 12 | src.unwrap_or(PC).number()
            }
            Self::ExtendAdd { op, dst, lhs, rhs } => {
                ALWAYS | op.bits() | lhs.number() << 16 | dst.number() << 12 | rhs.number()
            }
            Self::ThreadPointer(dst) => 0xee1d_0f70 | dst.number() << 12,
            Self::MoveLow { dst, imm } => 0xe300_0000 | dst.number() << 12 | imm.bits(),
            Self::MoveHigh { dst, imm, .. } => 0xe340_0000 | dst.number() << 12 | imm.bits(),
            Self::Unary { op, dst, src } => ALWAYS | op.bits() | dst.number() << 12 | src.number(),
            Self::Binary { op, dst, lhs, rhs } => ALWAYS | op.bits() | product(dst, lhs, rhs),
            Self::MulAdd { op, dst, lhs, rhs, addend } => {
                ALWAYS | op.bits() | addend.number() << 12 | product(dst, lhs, rhs)
            }
            Self::MulLong { op, low, high, lhs, rhs } => {
                ALWAYS | op.bits() | low.number() << 12 | product(high, lhs, rhs)
            }
            Self::Bitfield { op, dst, src, field } => {
                let field = u32::from(field.width - 1) << 16 | u32::from(field.low) << 7;
                ALWAYS | op.bits() | field | dst.number() << 12 | src.number()
            }
        }
    }

    fn print(&self, f: &mut dyn fmt::Write, target: &str) -> fmt::Result {
        match *self {
            Self::Alu { op, dst, lhs, rhs } => write!(f, "{op} {}, {rhs}", names([dst, lhs])),
            Self::Compare { op, cond, lhs, rhs } => write!(f, "{op}{} {}, {rhs}", suffix(cond), names([lhs])),
            Self::Move { op, dst, src } => write!(f, "{op} {}, {src}", names([dst])),
            Self::MoveIf { op, cond, dst, src, .. } => write!(f, "{op}{cond} {}, {src}", names([dst])),
            Self::MoveLow { dst, imm } => {
                write!(f, "movw {}, ", names([dst]))?;
                imm.print(f, "lower", target)
            }
            Self::MoveHigh { dst, imm, .. } => {
                write!(f, "movt {}, ", names([dst]))?;
                imm.print(f, "upper", target)
            }
            Self::Insert { dst, src: Some(src), field, .. } => {
                write!(f, "bfi {}, {field}", names([dst, src]))
            }
            Self::Insert { dst, src: None, field, .. } => write!(f, "bfc {}, {field}", names([dst])),
            Self::ExtendAdd { op, dst, lhs, rhs } => write!(f, "{op} {}", names([dst, lhs, rhs])),
            Self::ThreadPointer(dst) => write!(f, "mrc p15, #0, {}, c13, c0, #3", names([dst])),
            Self::Unary { op, dst, src } => write!(f, "{op} {}", names([dst, src])),
            Self::Binary { op, dst, lhs, rhs } => write!(f, "{op} {}", names([dst, lhs, rhs])),
            Self::MulAdd { op, dst, lhs, rhs, addend } => {
                write!(f, "{op} {}", names([dst, lhs, rhs, addend]))
            }
            Self::MulLong { op, low, high, lhs, rhs } => write!(f, "{op} {}", names([low, high, lhs, rhs])),
            Self::Bitfield { op, dst, src, field } => {
                write!(f, "{op} {}, {field}", names([dst, src]))
            }
        }
    }
}
