//! Integer data processing.

use std::fmt;

use super::{BitIndex, BitMask, Bitfield, Extend, ExtendKind, Halfword, Imm5, Imm12, Shift, Size, ZR};
use super::{field, rd_rn, rd_rn_rm};
use crate::codegen::machine::{Cond, Effects, MachineInst, Operands, Reg, opcodes};

opcodes! {
    AddOp {
        Add = "add" 0x0000_0000, Adds = "adds" 0x2000_0000, Sub = "sub" 0x4000_0000, Subs = "subs" 0x6000_0000,
    }
}

opcodes! {
    LogicOp {
        And = "and" 0x0000_0000, Orr = "orr" 0x2000_0000, Eor = "eor" 0x4000_0000, Ands = "ands" 0x6000_0000,
    }
}

opcodes! {
    /// Operations whose second operand may be shifted.
    AluOp {
        Add = "add" 0x0b00_0000, Adds = "adds" 0x2b00_0000, Sub = "sub" 0x4b00_0000, Subs = "subs" 0x6b00_0000,
        And = "and" 0x0a00_0000, Orr = "orr" 0x2a00_0000, Eor = "eor" 0x4a00_0000, Ands = "ands" 0x6a00_0000,
        Bic = "bic" 0x0a20_0000, Orn = "orn" 0x2a20_0000, Eon = "eon" 0x4a20_0000,
    }
}

opcodes! {
    BinaryOp {
        Udiv = "udiv" 0x1ac0_0800, Sdiv = "sdiv" 0x1ac0_0c00,
        Lsl = "lsl" 0x1ac0_2000, Lsr = "lsr" 0x1ac0_2400, Asr = "asr" 0x1ac0_2800, Ror = "ror" 0x1ac0_2c00,
        Adcs = "adcs" 0x3a00_0000, Sbcs = "sbcs" 0x7a00_0000,
    }
}

opcodes! {
    MulHighOp { Smulh = "smulh" 0x9b40_7c00, Umulh = "umulh" 0x9bc0_7c00, }
}

opcodes! {
    UnaryOp { Rbit = "rbit" 0x5ac0_0000, Rev = "rev" 0x5ac0_0800, Clz = "clz" 0x5ac0_1000, }
}

opcodes! {
    MulAddOp { Madd = "madd" 0x1b00_0000, Msub = "msub" 0x1b00_8000, }
}

opcodes! {
    /// Multiplications of two words, added to or subtracted from a doubleword.
    MulAddLongOp {
        Smaddl = "smaddl" 0x9b20_0000, Smsubl = "smsubl" 0x9b20_8000,
        Umaddl = "umaddl" 0x9ba0_0000, Umsubl = "umsubl" 0x9ba0_8000,
    }
}

opcodes! {
    /// The mnemonic continues with `x` for an extraction, and `iz` for a deposit.
    BitfieldOp { Signed = "sbf" 0x1300_0000, Unsigned = "ubf" 0x5300_0000, }
}

opcodes! {
    MoveWideOp { Movn = "movn" 0x1280_0000, Movz = "movz" 0x5280_0000, }
}

opcodes! {
    SelectOp {
        Csel = "csel" 0x1a80_0000, Csinc = "csinc" 0x1a80_0400, Csinv = "csinv" 0x5a80_0000,
        Csneg = "csneg" 0x5a80_0400,
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CompareOperand {
    Reg(Reg),
    Imm(Imm5),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum IntInst {
    AddImm {
        op: AddOp,
        size: Size,
        dst: Reg,
        src: Reg,
        imm: Imm12,
    },
    /// `rhs` is a word unless the extension is `uxtx`.
    AddExtended {
        op: AddOp,
        size: Size,
        dst: Reg,
        lhs: Reg,
        rhs: Reg,
        extend: Extend,
    },
    LogicImm {
        op: LogicOp,
        dst: Reg,
        src: Reg,
        mask: BitMask,
    },
    Alu {
        op: AluOp,
        dst: Reg,
        lhs: Reg,
        rhs: Reg,
        shift: Shift,
    },
    Binary {
        op: BinaryOp,
        size: Size,
        dst: Reg,
        lhs: Reg,
        rhs: Reg,
    },
    Unary {
        op: UnaryOp,
        size: Size,
        dst: Reg,
        src: Reg,
    },
    MulHigh {
        op: MulHighOp,
        dst: Reg,
        lhs: Reg,
        rhs: Reg,
    },
    MulAdd {
        op: MulAddOp,
        size: Size,
        dst: Reg,
        lhs: Reg,
        rhs: Reg,
        addend: Reg,
    },
    MulAddLong {
        op: MulAddLongOp,
        dst: Reg,
        lhs: Reg,
        rhs: Reg,
        addend: Reg,
    },
    Bitfield {
        op: BitfieldOp,
        dst: Reg,
        src: Reg,
        field: Bitfield,
    },
    /// Moves a field, and keeps the other bits of `old`.
    Insert {
        dst: Reg,
        old: Reg,
        src: Reg,
        field: Bitfield,
    },
    /// A register's worth of the pair `high:low`, from bit `start` up.
    Extract {
        dst: Reg,
        high: Reg,
        low: Reg,
        start: BitIndex,
    },
    MoveWide {
        op: MoveWideOp,
        dst: Reg,
        imm: Halfword,
    },
    MoveKeep {
        dst: Reg,
        old: Reg,
        imm: Halfword,
    },
    Select {
        op: SelectOp,
        size: Size,
        dst: Reg,
        then: Reg,
        otherwise: Reg,
        cond: Cond,
    },
    /// Compares if `cond` holds; otherwise sets the flags so that `fallback` holds.
    CompareIf {
        size: Size,
        lhs: Reg,
        rhs: CompareOperand,
        cond: Cond,
        fallback: Cond,
    },
}

impl IntInst {
    pub fn mov(size: Size, dst: Reg, src: Reg) -> Self {
        Self::Alu { op: AluOp::Orr, dst, lhs: ZR, rhs: src, shift: Shift::none(size) }
    }
}

/// Values of the flags N, Z, C and V under which `cond` holds.
fn flags_satisfying(cond: Cond) -> u32 {
    match cond {
        Cond::Mi | Cond::Lt => 0b1000,
        Cond::Eq | Cond::Le => 0b0100,
        Cond::Hs | Cond::Hi => 0b0010,
        Cond::Vs => 0b0001,
        Cond::Ne | Cond::Lo | Cond::Pl | Cond::Vc | Cond::Ls | Cond::Ge | Cond::Gt => 0,
    }
}

impl MachineInst for IntInst {
    fn visit(&mut self, operands: &mut impl Operands) {
        match self {
            Self::AddImm { dst, src, .. }
            | Self::LogicImm { dst, src, .. }
            | Self::Unary { dst, src, .. }
            | Self::Bitfield { dst, src, .. } => operands.compute(dst, [src]),
            Self::AddExtended { dst, lhs, rhs, .. }
            | Self::Alu { dst, lhs, rhs, .. }
            | Self::Binary { dst, lhs, rhs, .. }
            | Self::MulHigh { dst, lhs, rhs, .. }
            | Self::Extract { dst, high: lhs, low: rhs, .. }
            | Self::Select { dst, then: lhs, otherwise: rhs, .. } => operands.compute(dst, [lhs, rhs]),
            Self::MulAdd { dst, lhs, rhs, addend, .. } | Self::MulAddLong { dst, lhs, rhs, addend, .. } => {
                operands.compute(dst, [lhs, rhs, addend]);
            }
            Self::Insert { dst, old, src, .. } => operands.update(dst, old, [src]),
            Self::MoveWide { dst, .. } => operands.write(dst),
            Self::MoveKeep { dst, old, .. } => operands.update(dst, old, []),
            Self::CompareIf { lhs, rhs, .. } => {
                operands.read(lhs);
                if let CompareOperand::Reg(rhs) = rhs {
                    operands.read(rhs);
                }
            }
        }
    }

    fn effects(&self) -> Effects {
        let simple = Effects::pure(1);
        match *self {
            Self::AddImm { op, .. } | Self::AddExtended { op, .. } => {
                simple.writing_flags(matches!(op, AddOp::Adds | AddOp::Subs))
            }
            Self::LogicImm { op, .. } => simple.writing_flags(op == LogicOp::Ands),
            Self::Alu { op, .. } => {
                simple.writing_flags(matches!(op, AluOp::Adds | AluOp::Subs | AluOp::Ands))
            }
            Self::Binary { op: BinaryOp::Udiv | BinaryOp::Sdiv, .. } => Effects::pure(12),
            Self::Select { .. } => simple.reading_flags(true),
            Self::Binary { op: BinaryOp::Adcs | BinaryOp::Sbcs, .. } | Self::CompareIf { .. } => {
                simple.reading_flags(true).writing_flags(true)
            }
            Self::MulHigh { .. } | Self::MulAdd { .. } | Self::MulAddLong { .. } => Effects::pure(3),
            _ => simple,
        }
    }

    fn encode(&self, _: i32) -> u32 {
        match *self {
            Self::AddImm { op, size, dst, src, imm } => {
                0x1100_0000 | op.bits() | size.sf() | imm.bits() | rd_rn(dst, src)
            }
            Self::AddExtended { op, size, dst, lhs, rhs, extend } => {
                let extend = extend.kind().bits() << 13 | extend.shift() << 10;
                0x0b20_0000 | op.bits() | size.sf() | extend | rd_rn_rm(dst, lhs, rhs)
            }
            Self::LogicImm { op, dst, src, mask } => 0x1200_0000 | op.bits() | mask.bits() | rd_rn(dst, src),
            Self::Alu { op, dst, lhs, rhs, shift } => op.bits() | shift.bits() | rd_rn_rm(dst, lhs, rhs),
            Self::Binary { op, size, dst, lhs, rhs } => op.bits() | size.sf() | rd_rn_rm(dst, lhs, rhs),
            Self::Unary { op, size, dst, src } => {
                let all_eight_bytes = u32::from(op == UnaryOp::Rev && size == Size::X) << 10;
                op.bits() | size.sf() | all_eight_bytes | rd_rn(dst, src)
            }
            Self::MulHigh { op, dst, lhs, rhs } => op.bits() | rd_rn_rm(dst, lhs, rhs),
            Self::MulAdd { op, size, dst, lhs, rhs, addend } => {
                op.bits() | size.sf() | field(addend) << 10 | rd_rn_rm(dst, lhs, rhs)
            }
            Self::MulAddLong { op, dst, lhs, rhs, addend } => {
                op.bits() | field(addend) << 10 | rd_rn_rm(dst, lhs, rhs)
            }
            Self::Bitfield { op, dst, src, field } => op.bits() | field.bits() | rd_rn(dst, src),
            Self::Insert { dst, src, field, .. } => 0x3300_0000 | field.bits() | rd_rn(dst, src),
            Self::Extract { dst, high, low, start } => {
                let size = start.size().sf() | (start.size() as u32) << 22;
                0x1380_0000 | size | start.index() << 10 | rd_rn_rm(dst, high, low)
            }
            Self::MoveWide { op, dst, imm } => op.bits() | imm.bits() | field(dst),
            Self::MoveKeep { dst, imm, .. } => 0x7280_0000 | imm.bits() | field(dst),
            Self::Select { op, size, dst, then, otherwise, cond } => {
                op.bits() | size.sf() | cond.bits() << 12 | rd_rn_rm(dst, then, otherwise)
            }
            Self::CompareIf { size, lhs, rhs, cond, fallback } => {
                let rhs = match rhs {
                    CompareOperand::Reg(reg) => field(reg) << 16,
                    CompareOperand::Imm(imm) => imm.value() << 16 | 1 << 11,
                };
                0x7a40_0000
                    | size.sf()
                    | rhs
                    | cond.bits() << 12
                    | field(lhs) << 5
                    | flags_satisfying(fallback)
            }
        }
    }

    fn print(&self, f: &mut dyn fmt::Write, _: &str) -> fmt::Result {
        let (w, x) = (|reg| Size::W.name(reg), |reg| Size::X.name(reg));
        match *self {
            Self::AddImm { op: AddOp::Subs, size, dst: ZR, src, imm } => {
                write!(f, "cmp {}, {imm}", size.name(src))
            }
            Self::AddImm { op, size, dst, src, imm } => write!(f, "{op} {}, {imm}", list(size, [dst, src])),
            Self::AddExtended { op, size, dst, lhs, rhs, extend } => {
                let rhs = if extend.kind() == ExtendKind::Uxtx { size } else { Size::W }.name(rhs);
                write!(f, "{op} {}, {rhs}, {} #{}", list(size, [dst, lhs]), extend.kind(), extend.shift())
            }
            Self::LogicImm { op, dst, src, mask } => {
                write!(f, "{op} {}, {mask}", list(mask.size(), [dst, src]))
            }
            Self::Alu { op: AluOp::Orr, dst, lhs: ZR, rhs, shift } if shift.is_none() => {
                write!(f, "mov {}", list(shift.size(), [dst, rhs]))
            }
            Self::Alu { op: AluOp::Subs, dst: ZR, lhs, rhs, shift } => {
                write!(f, "cmp {}{shift}", list(shift.size(), [lhs, rhs]))
            }
            Self::Alu { op, dst, lhs, rhs, shift } => {
                write!(f, "{op} {}{shift}", list(shift.size(), [dst, lhs, rhs]))
            }
            Self::Binary { op, size, dst, lhs, rhs } => write!(f, "{op} {}", list(size, [dst, lhs, rhs])),
            Self::Unary { op, size, dst, src } => write!(f, "{op} {}", list(size, [dst, src])),
            Self::MulHigh { op, dst, lhs, rhs } => write!(f, "{op} {}", list(Size::X, [dst, lhs, rhs])),
            Self::MulAdd { op: MulAddOp::Madd, size, dst, lhs, rhs, addend: ZR } => {
                write!(f, "mul {}", list(size, [dst, lhs, rhs]))
            }
            Self::MulAdd { op, size, dst, lhs, rhs, addend } => {
                write!(f, "{op} {}", list(size, [dst, lhs, rhs, addend]))
            }
            Self::MulAddLong { op, dst, lhs, rhs, addend } => {
                write!(f, "{op} {}, {}, {}, {}", x(dst), w(lhs), w(rhs), x(addend))
            }
            Self::Bitfield { op, dst, src, field } => {
                let direction = if field.is_extraction() { "x" } else { "iz" };
                write!(f, "{op}{direction} {}, {field}", list(field.size(), [dst, src]))
            }
            Self::Insert { dst, src, field, .. } => {
                let mnemonic = if field.is_extraction() { "bfxil" } else { "bfi" };
                write!(f, "{mnemonic} {}, {field}", list(field.size(), [dst, src]))
            }
            Self::Extract { dst, high, low, start } => {
                write!(f, "extr {}, #{}", list(start.size(), [dst, high, low]), start.index())
            }
            Self::MoveWide { op, dst, imm } => write!(f, "{op} {}, {imm}", imm.size().name(dst)),
            Self::MoveKeep { dst, imm, .. } => write!(f, "movk {}, {imm}", imm.size().name(dst)),
            Self::Select { op: SelectOp::Csinc, size, dst, then: ZR, otherwise: ZR, cond } => {
                write!(f, "cset {}, {}", size.name(dst), cond.inverse())
            }
            Self::Select { op, size, dst, then, otherwise, cond } => {
                write!(f, "{op} {}, {cond}", list(size, [dst, then, otherwise]))
            }
            Self::CompareIf { size, lhs, rhs, cond, fallback } => {
                match rhs {
                    CompareOperand::Reg(rhs) => write!(f, "ccmp {}", list(size, [lhs, rhs]))?,
                    CompareOperand::Imm(imm) => write!(f, "ccmp {}, #{}", size.name(lhs), imm.value())?,
                }
                write!(f, ", #{}, {cond}", flags_satisfying(fallback))
            }
        }
    }
}

fn list<const N: usize>(size: Size, regs: [Reg; N]) -> impl fmt::Display {
    crate::codegen::machine::comma_separated(regs.map(|reg| size.name(reg)))
}
