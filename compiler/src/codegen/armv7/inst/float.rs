//! VFP: scalar floating point.

use std::fmt;

use super::{ALWAYS, Extension, condition, names};
use crate::codegen::machine::{
    Cond, Effects, FloatImm, Half, MachineInst, Operands, Reg, comma_separated, opcodes,
};

opcodes! {
    Precision { Single = "f32" 0x0a00, Double = "f64" 0x0b00, }
}

impl Precision {
    fn of(self, reg: Reg) -> Extension {
        if self == Self::Single { Extension::single(reg, Half::Low) } else { Extension::double(reg) }
    }

    fn names<const N: usize>(self, regs: [Reg; N]) -> impl fmt::Display {
        comma_separated(regs.map(|reg| self.of(reg)))
    }
}

opcodes! {
    FloatUnaryOp {
        Vmov = "vmov" 0x0eb0_0040, Vabs = "vabs" 0x0eb0_00c0, Vneg = "vneg" 0x0eb1_0040, Vsqrt = "vsqrt" 0x0eb1_00c0,
    }
}

opcodes! {
    FloatBinaryOp {
        Vadd = "vadd" 0x0e30_0000, Vsub = "vsub" 0x0e30_0040, Vmul = "vmul" 0x0e20_0000, Vdiv = "vdiv" 0x0e80_0000,
    }
}

opcodes! {
    /// The mnemonic names the result's type, then the source's. All but a double take a single register.
    Conversion {
        SingleToDouble = "vcvt.f64.f32" 0x0eb7_0ac0, DoubleToSingle = "vcvt.f32.f64" 0x0eb7_0bc0,
        SignedToSingle = "vcvt.f32.s32" 0x0eb8_0ac0, UnsignedToSingle = "vcvt.f32.u32" 0x0eb8_0a40,
        SignedToDouble = "vcvt.f64.s32" 0x0eb8_0bc0, UnsignedToDouble = "vcvt.f64.u32" 0x0eb8_0b40,
        SingleToSigned = "vcvt.s32.f32" 0x0ebd_0ac0, SingleToUnsigned = "vcvt.u32.f32" 0x0ebc_0ac0,
        DoubleToSigned = "vcvt.s32.f64" 0x0ebd_0bc0, DoubleToUnsigned = "vcvt.u32.f64" 0x0ebc_0bc0,
        HalfToSingle = "vcvtb.f32.f16" 0x0eb2_0a40, SingleToHalf = "vcvtb.f16.f32" 0x0eb3_0a40,
    }
}

impl Conversion {
    fn registers(self, dst: Reg, src: Reg) -> [Extension; 2] {
        let precision = |is_double| if is_double { Precision::Double } else { Precision::Single };
        [
            precision(self.mnemonic().contains("f64.")).of(dst),
            precision(self.mnemonic().ends_with("f64")).of(src),
        ]
    }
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
    /// `old + lhs * rhs`, rounded once.
    Fused {
        precision: Precision,
        dst: Reg,
        old: Reg,
        lhs: Reg,
        rhs: Reg,
    },
    /// Compares with zero if there is no `rhs`.
    Compare {
        precision: Precision,
        lhs: Reg,
        rhs: Option<Reg>,
    },
    /// Copies the outcome of a comparison to the condition flags.
    ReadFlags,
    MoveIf {
        cond: Cond,
        precision: Precision,
        dst: Reg,
        old: Reg,
        src: Reg,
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
    /// Puts a single into the odd half of a double's register.
    SetHigh {
        dst: Reg,
        old: Reg,
        src: Reg,
    },
    GetHigh {
        dst: Reg,
        src: Reg,
    },
    FromWord {
        dst: Reg,
        src: Reg,
    },
    ToWord {
        dst: Reg,
        src: Reg,
    },
    FromWords {
        dst: Reg,
        low: Reg,
        high: Reg,
    },
    ToWords {
        low: Reg,
        high: Reg,
        src: Reg,
    },
}

impl FloatInst {
    /// The registers of a move between halves.
    fn halves(self) -> Option<[Extension; 2]> {
        match self {
            Self::SetHigh { dst, src, .. } => {
                Some([Extension::single(dst, Half::High), Extension::single(src, Half::Low)])
            }
            Self::GetHigh { dst, src } => {
                Some([Extension::single(dst, Half::Low), Extension::single(src, Half::High)])
            }
            _ => None,
        }
    }
}

impl MachineInst for FloatInst {
    fn visit(&mut self, operands: &mut impl Operands) {
        match self {
            Self::Unary { dst, src, .. }
            | Self::Convert { dst, src, .. }
            | Self::GetHigh { dst, src }
            | Self::FromWord { dst, src }
            | Self::ToWord { dst, src } => operands.compute(dst, [src]),
            Self::Binary { dst, lhs, rhs, .. } | Self::FromWords { dst, low: lhs, high: rhs } => {
                operands.compute(dst, [lhs, rhs])
            }
            Self::Fused { dst, old, lhs, rhs, .. } => operands.update(dst, old, [lhs, rhs]),
            Self::MoveIf { dst, old, src, .. } | Self::SetHigh { dst, old, src } => {
                operands.update(dst, old, [src])
            }
            Self::Compare { lhs, rhs, .. } => [lhs].into_iter().chain(rhs).for_each(|reg| operands.read(reg)),
            Self::MoveImm { dst, .. } => operands.write(dst),
            Self::ToWords { low, high, src } => {
                operands.compute(low, [src]);
                operands.write(high);
            }
            Self::ReadFlags => {}
        }
    }

    fn effects(&self) -> Effects {
        match self {
            Self::Unary { op: FloatUnaryOp::Vsqrt, .. } | Self::Binary { op: FloatBinaryOp::Vdiv, .. } => {
                Effects::pure(18)
            }
            // The floating-point status flags count as the same resource as the condition flags.
            Self::Compare { .. } | Self::ReadFlags => {
                Effects::pure(2).reading_flags(true).writing_flags(true)
            }
            Self::MoveIf { .. } => Effects::pure(2).reading_flags(true),
            _ => Effects::pure(4),
        }
    }

    fn encode(&self, _: i32) -> u32 {
        let three = |p: Precision, dst, lhs, rhs| p.bits() | p.of(dst).vd() | p.of(lhs).vn() | p.of(rhs).vm();
        let vmov = FloatUnaryOp::Vmov.bits();
        let single = Precision::Single;
        let words = |low: Reg, high: Reg| high.number() << 16 | low.number() << 12;
        let bits = match *self {
            Self::Unary { op, precision: p, dst, src } => {
                op.bits() | p.bits() | p.of(dst).vd() | p.of(src).vm()
            }
            Self::Binary { op, precision, dst, lhs, rhs } => op.bits() | three(precision, dst, lhs, rhs),
            Self::Fused { precision, dst, lhs, rhs, .. } => 0x0ea0_0000 | three(precision, dst, lhs, rhs),
            Self::Compare { precision: p, lhs, rhs } => {
                0x0eb4_0040 | p.bits() | p.of(lhs).vd() | rhs.map_or(1 << 16, |it| p.of(it).vm())
            }
            Self::ReadFlags => 0x0ef1_fa10,
            Self::MoveIf { cond, precision: p, dst, src, .. } => {
                return condition(Some(cond)) | vmov | p.bits() | p.of(dst).vd() | p.of(src).vm();
            }
            Self::MoveImm { precision: p, dst, imm } => {
                0x0eb0_0000 | p.bits() | p.of(dst).vd() | (imm.bits() >> 4) << 16 | imm.bits() & 15
            }
            Self::Convert { conversion, dst, src } => {
                let [dst, src] = conversion.registers(dst, src);
                conversion.bits() | dst.vd() | src.vm()
            }
            Self::SetHigh { .. } | Self::GetHigh { .. } => {
                self.halves().map_or(0, |[dst, src]| vmov | single.bits() | dst.vd() | src.vm())
            }
            Self::FromWord { dst, src } => 0x0e00_0a10 | single.of(dst).vn() | src.number() << 12,
            Self::ToWord { dst, src } => 0x0e10_0a10 | single.of(src).vn() | dst.number() << 12,
            Self::FromWords { dst, low, high } => {
                0x0c40_0b10 | words(low, high) | Extension::double(dst).vm()
            }
            Self::ToWords { low, high, src } => 0x0c50_0b10 | words(low, high) | Extension::double(src).vm(),
        };
        ALWAYS | bits
    }

    fn print(&self, f: &mut dyn fmt::Write, _: &str) -> fmt::Result {
        let single = Precision::Single;
        match *self {
            Self::Unary { op, precision: p, dst, src } => write!(f, "{op}.{p} {}", p.names([dst, src])),
            Self::Binary { op, precision: p, dst, lhs, rhs } => {
                write!(f, "{op}.{p} {}", p.names([dst, lhs, rhs]))
            }
            Self::Fused { precision: p, dst, lhs, rhs, .. } => {
                write!(f, "vfma.{p} {}", p.names([dst, lhs, rhs]))
            }
            Self::Compare { precision: p, lhs, rhs: Some(rhs) } => {
                write!(f, "vcmp.{p} {}", p.names([lhs, rhs]))
            }
            Self::Compare { precision: p, lhs, rhs: None } => write!(f, "vcmp.{p} {}, #0", p.of(lhs)),
            Self::ReadFlags => f.write_str("vmrs APSR_nzcv, fpscr"),
            Self::MoveIf { cond, precision: p, dst, src, .. } => {
                write!(f, "vmov{cond}.{p} {}", p.names([dst, src]))
            }
            Self::MoveImm { precision: p, dst, imm } => {
                write!(f, "vmov.{p} {}, #{:?}", p.of(dst), imm.value())
            }
            Self::Convert { conversion, dst, src } => {
                write!(f, "{conversion} {}", comma_separated(conversion.registers(dst, src)))
            }
            Self::SetHigh { .. } | Self::GetHigh { .. } => {
                self.halves().map_or(Ok(()), |both| write!(f, "vmov.f32 {}", comma_separated(both)))
            }
            Self::FromWord { dst, src } => write!(f, "vmov {}, {}", single.of(dst), names([src])),
            Self::ToWord { dst, src } => write!(f, "vmov {}, {}", names([dst]), single.of(src)),
            Self::FromWords { dst, low, high } => {
                write!(f, "vmov {}, {}", Extension::double(dst), names([low, high]))
            }
            Self::ToWords { low, high, src } => {
                write!(f, "vmov {}, {}", names([low, high]), Extension::double(src))
            }
        }
    }
}
