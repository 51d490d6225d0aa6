//! Scalar floating point.

use std::fmt;

use super::{Size, field, rd_rn, rd_rn_rm};
use crate::codegen::machine::{
    Cond, Effects, FloatImm, MachineInst, Operands, Reg, comma_separated, opcodes,
};

opcodes! {
    /// The width of an arithmetic operation, by its register prefix.
    Precision { Single = "s" 0, Double = "d" 0x0040_0000, }
}

impl Precision {
    fn names<const N: usize>(self, regs: [Reg; N]) -> impl fmt::Display {
        comma_separated(regs.map(|reg| fmt::from_fn(move |f| write!(f, "{self}{}", reg.number()))))
    }

    /// The integer size of the same width.
    pub fn size(self) -> Size {
        if self == Self::Single { Size::W } else { Size::X }
    }
}

opcodes! {
    FloatUnaryOp {
        Fmov = "fmov" 0x1e20_4000, Fabs = "fabs" 0x1e20_c000, Fneg = "fneg" 0x1e21_4000,
        Fsqrt = "fsqrt" 0x1e21_c000, Frintn = "frintn" 0x1e24_4000, Frintp = "frintp" 0x1e24_c000,
        Frintm = "frintm" 0x1e25_4000, Frintz = "frintz" 0x1e25_c000, Frinta = "frinta" 0x1e26_4000,
    }
}

opcodes! {
    FloatBinaryOp {
        Fmul = "fmul" 0x1e20_0800, Fdiv = "fdiv" 0x1e20_1800, Fadd = "fadd" 0x1e20_2800,
        Fsub = "fsub" 0x1e20_3800, Fmax = "fmax" 0x1e20_4800, Fmin = "fmin" 0x1e20_5800,
        Fmaxnm = "fmaxnm" 0x1e20_6800, Fminnm = "fminnm" 0x1e20_7800,
    }
}

opcodes! {
    FusedOp {
        Fmadd = "fmadd" 0x1f00_0000, Fmsub = "fmsub" 0x1f00_8000, Fnmadd = "fnmadd" 0x1f20_0000,
        Fnmsub = "fnmsub" 0x1f20_8000,
    }
}

opcodes! {
    /// Changes of precision, by the register prefixes of the result and the source.
    Conversion {
        SingleToDouble = "ds" 0x1e22_c000, DoubleToSingle = "sd" 0x1e62_4000, HalfToSingle = "sh" 0x1ee2_4000,
        SingleToHalf = "hs" 0x1e23_c000, DoubleToHalf = "hd" 0x1e63_c000,
    }
}

opcodes! {
    FromIntOp { Scvtf = "scvtf" 0x1e22_0000, Ucvtf = "ucvtf" 0x1e23_0000, }
}

opcodes! {
    ToIntOp { Fcvtzs = "fcvtzs" 0x1e38_0000, Fcvtzu = "fcvtzu" 0x1e39_0000, }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FloatInst {
    Unary {
        op: FloatUnaryOp,
        precision: Precision,
        dst: Reg,
        src: Reg,
    },
    Binary {
        op: FloatBinaryOp,
        precision: Precision,
        dst: Reg,
        lhs: Reg,
        rhs: Reg,
    },
    Fused {
        op: FusedOp,
        precision: Precision,
        dst: Reg,
        lhs: Reg,
        rhs: Reg,
        addend: Reg,
    },
    /// Compares with zero if there is no `rhs`.
    Compare {
        precision: Precision,
        lhs: Reg,
        rhs: Option<Reg>,
    },
    Select {
        precision: Precision,
        dst: Reg,
        then: Reg,
        otherwise: Reg,
        cond: Cond,
    },
    MoveImm {
        precision: Precision,
        dst: Reg,
        imm: FloatImm,
    },
    Convert {
        conversion: Conversion,
        dst: Reg,
        src: Reg,
    },
    FromInt {
        op: FromIntOp,
        precision: Precision,
        size: Size,
        dst: Reg,
        src: Reg,
    },
    ToInt {
        op: ToIntOp,
        precision: Precision,
        size: Size,
        dst: Reg,
        src: Reg,
    },
    FromBits {
        precision: Precision,
        dst: Reg,
        src: Reg,
    },
    ToBits {
        precision: Precision,
        dst: Reg,
        src: Reg,
    },
}

impl MachineInst for FloatInst {
    fn visit(&mut self, operands: &mut impl Operands) {
        match self {
            Self::Unary { dst, src, .. }
            | Self::Convert { dst, src, .. }
            | Self::FromInt { dst, src, .. }
            | Self::ToInt { dst, src, .. }
            | Self::FromBits { dst, src, .. }
            | Self::ToBits { dst, src, .. } => operands.compute(dst, [src]),
            Self::Binary { dst, lhs, rhs, .. } | Self::Select { dst, then: lhs, otherwise: rhs, .. } => {
                operands.compute(dst, [lhs, rhs]);
            }
            Self::Fused { dst, lhs, rhs, addend, .. } => operands.compute(dst, [lhs, rhs, addend]),
            Self::Compare { lhs, rhs, .. } => [lhs].into_iter().chain(rhs).for_each(|reg| operands.read(reg)),
            Self::MoveImm { dst, .. } => operands.write(dst),
        }
    }

    fn effects(&self) -> Effects {
        match self {
            Self::Unary { op: FloatUnaryOp::Fsqrt, .. } | Self::Binary { op: FloatBinaryOp::Fdiv, .. } => {
                Effects::pure(14)
            }
            Self::Compare { .. } => Effects::pure(2).writing_flags(true),
            Self::Select { .. } => Effects::pure(2).reading_flags(true),
            _ => Effects::pure(3),
        }
    }

    fn encode(&self, _: i32) -> u32 {
        match *self {
            Self::Unary { op, precision, dst, src } => op.bits() | precision.bits() | rd_rn(dst, src),
            Self::Binary { op, precision, dst, lhs, rhs } => {
                op.bits() | precision.bits() | rd_rn_rm(dst, lhs, rhs)
            }
            Self::Fused { op, precision, dst, lhs, rhs, addend } => {
                op.bits() | precision.bits() | field(addend) << 10 | rd_rn_rm(dst, lhs, rhs)
            }
            Self::Compare { precision, lhs, rhs } => {
                0x1e20_2000 | precision.bits() | field(lhs) << 5 | rhs.map_or(0b1000, |rhs| field(rhs) << 16)
            }
            Self::Select { precision, dst, then, otherwise, cond } => {
                0x1e20_0c00 | precision.bits() | cond.bits() << 12 | rd_rn_rm(dst, then, otherwise)
            }
            Self::MoveImm { precision, dst, imm } => {
                0x1e20_1000 | precision.bits() | imm.bits() << 13 | field(dst)
            }
            Self::Convert { conversion, dst, src } => conversion.bits() | rd_rn(dst, src),
            Self::FromInt { op, precision, size, dst, src } => {
                op.bits() | precision.bits() | size.sf() | rd_rn(dst, src)
            }
            Self::ToInt { op, precision, size, dst, src } => {
                op.bits() | precision.bits() | size.sf() | rd_rn(dst, src)
            }
            Self::FromBits { precision, dst, src } => {
                0x1e27_0000 | precision.bits() | precision.size().sf() | rd_rn(dst, src)
            }
            Self::ToBits { precision, dst, src } => {
                0x1e26_0000 | precision.bits() | precision.size().sf() | rd_rn(dst, src)
            }
        }
    }

    fn print(&self, f: &mut dyn fmt::Write, _: &str) -> fmt::Result {
        match *self {
            Self::Unary { op, precision, dst, src } => write!(f, "{op} {}", precision.names([dst, src])),
            Self::Binary { op, precision, dst, lhs, rhs } => {
                write!(f, "{op} {}", precision.names([dst, lhs, rhs]))
            }
            Self::Fused { op, precision, dst, lhs, rhs, addend } => {
                write!(f, "{op} {}", precision.names([dst, lhs, rhs, addend]))
            }
            Self::Compare { precision, lhs, rhs: Some(rhs) } => {
                write!(f, "fcmp {}", precision.names([lhs, rhs]))
            }
            Self::Compare { precision, lhs, rhs: None } => write!(f, "fcmp {}, #0.0", precision.names([lhs])),
            Self::Select { precision, dst, then, otherwise, cond } => {
                write!(f, "fcsel {}, {cond}", precision.names([dst, then, otherwise]))
            }
            Self::MoveImm { precision, dst, imm } => {
                write!(f, "fmov {}, #{:?}", precision.names([dst]), imm.value())
            }
            Self::Convert { conversion, dst, src } => {
                let (to, from) = conversion.mnemonic().split_at(1);
                write!(f, "fcvt {to}{}, {from}{}", dst.number(), src.number())
            }
            Self::FromInt { op, precision, size, dst, src } => {
                write!(f, "{op} {}, {}", precision.names([dst]), size.name(src))
            }
            Self::ToInt { op, precision, size, dst, src } => {
                write!(f, "{op} {}, {}", size.name(dst), precision.names([src]))
            }
            Self::FromBits { precision, dst, src } => {
                write!(f, "fmov {}, {}", precision.names([dst]), precision.size().name(src))
            }
            Self::ToBits { precision, dst, src } => {
                write!(f, "fmov {}, {}", precision.size().name(dst), precision.names([src]))
            }
        }
    }
}
