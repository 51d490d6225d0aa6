//! NEON, for integers only: its floating point flushes subnormals to zero, and so would change results.

use std::fmt;

use regalloc2::RegClass;

use super::{Extension, names};
use crate::codegen::machine::{
    ByteOffset, Effects, Element, Half, Lane, LaneOp, LaneShift, Lanes, MachineInst, Operands, Reg, Shaped,
    VectorImm, comma_separated, opcodes,
};

opcodes! {
    /// The mnemonic is followed by the lane width.
    VectorBinaryOp {
        Add = "vadd.i" 0xf200_0840, Sub = "vsub.i" 0xf300_0840, Mul = "vmul.i" 0xf200_0950,
        AddSatS = "vqadd.s" 0xf200_0050, AddSatU = "vqadd.u" 0xf300_0050,
        SubSatS = "vqsub.s" 0xf200_0250, SubSatU = "vqsub.u" 0xf300_0250,
        MaxS = "vmax.s" 0xf200_0640, MaxU = "vmax.u" 0xf300_0640, MinS = "vmin.s" 0xf200_0650, MinU = "vmin.u" 0xf300_0650,
        ShiftS = "vshl.s" 0xf200_0440, ShiftU = "vshl.u" 0xf300_0440,
        Equal = "vceq.i" 0xf300_0850, GreaterS = "vcgt.s" 0xf200_0340, GreaterU = "vcgt.u" 0xf300_0340,
        AtLeastS = "vcge.s" 0xf200_0350, AtLeastU = "vcge.u" 0xf300_0350,
        And = "vand." 0xf200_0150, Orr = "vorr." 0xf220_0150, Eor = "veor." 0xf300_0150, Bic = "vbic." 0xf210_0150,
    }
}

impl LaneOp for VectorBinaryOp {
    fn lanes(self) -> Lanes {
        use VectorBinaryOp::*;
        Lanes::UpTo(match self {
            And | Orr | Eor | Bic => Lane::B8,
            Add | Sub | AddSatS | AddSatU | SubSatS | SubSatU | ShiftS | ShiftU => Lane::B64,
            _ => Lane::B32,
        })
    }
}

opcodes! {
    /// Operations that change their destination in place. That of `vbsl` holds the mask.
    AccumulateOp { Mla = "vmla.i" 0xf200_0940, Mls = "vmls.i" 0xf300_0940, Bsl = "vbsl." 0xf310_0150, }
}

impl LaneOp for AccumulateOp {
    fn lanes(self) -> Lanes {
        Lanes::UpTo(if self == Self::Bsl { Lane::B8 } else { Lane::B32 })
    }
}

opcodes! {
    VectorUnaryOp {
        Abs = "vabs.s" 0xf3b1_0340, Neg = "vneg.s" 0xf3b1_03c0, Clz = "vclz.i" 0xf3b0_04c0,
        Cnt = "vcnt." 0xf3b0_0540, Not = "vmvn." 0xf3b0_05c0,
    }
}

impl LaneOp for VectorUnaryOp {
    fn lanes(self) -> Lanes {
        Lanes::UpTo(if matches!(self, Self::Cnt | Self::Not) { Lane::B8 } else { Lane::B32 })
    }
}

opcodes! {
    /// No subnormal can come out of these, and one that goes in gives zero either way.
    VectorConversion {
        FromSigned = "vcvt.f32.s32" 0xf3bb_0640, FromUnsigned = "vcvt.f32.u32" 0xf3bb_06c0,
        ToSigned = "vcvt.s32.f32" 0xf3bb_0740, ToUnsigned = "vcvt.u32.f32" 0xf3bb_07c0,
    }
}

opcodes! {
    VectorShiftOp { Left = "vshl.i" 0xf280_0550, RightS = "vshr.s" 0xf280_0050, RightU = "vshr.u" 0xf380_0050, }
}

opcodes! {
    WidenOp { Signed = "vmovl.s" 0xf280_0a10, Unsigned = "vmovl.u" 0xf380_0a10, }
}

impl LaneOp for WidenOp {
    fn lanes(self) -> Lanes {
        Lanes::UpTo(Lane::B32)
    }
}

/// A lane of at most 32 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SmallElement(Element);

impl SmallElement {
    pub fn new(element: Element) -> Option<Self> {
        (element.lane() < Lane::B64).then_some(Self(element))
    }

    fn bits(self) -> u32 {
        self.0.lane().bits()
    }

    /// The double register that holds it, and its index there.
    fn within(self, reg: Reg) -> (Extension, u32) {
        let count = self.0.lane().count() / 2;
        (double(reg, Half::BOTH[(self.0.index() / count) as usize]), self.0.index() % count)
    }

    /// The fields of a move to or from an integer register.
    fn transfer_bits(self, reg: Reg) -> u32 {
        let (double, index) = self.within(reg);
        let opc = [0b1000 | index, index << 1 | 1, index << 2][self.0.lane().log2() as usize];
        double.vn() | (opc >> 2) << 21 | (opc & 3) << 5
    }
}

/// 64 bits: a register of the float class, or one half of a vector.
fn double(reg: Reg, half: Half) -> Extension {
    if reg.class() == RegClass::Vector { Extension::half_of_quad(reg, half) } else { Extension::double(reg) }
}

/// All of a register of either class.
fn whole(reg: Reg) -> Extension {
    if reg.class() == RegClass::Vector { Extension::quad(reg) } else { Extension::double(reg) }
}

/// What fills half of a vector.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HalfSource {
    Copy(Reg, Half),
    /// All lanes of a vector, truncated to the width of the element.
    Narrow(Reg, SmallElement),
    /// Bytes of `table`, by the indices in the same half of `indices`.
    Lookup {
        table: Reg,
        indices: Reg,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum VectorInst {
    Binary {
        op: Shaped<VectorBinaryOp>,
        dst: Reg,
        lhs: Reg,
        rhs: Reg,
    },
    Unary {
        op: Shaped<VectorUnaryOp>,
        dst: Reg,
        src: Reg,
    },
    Convert {
        conversion: VectorConversion,
        dst: Reg,
        src: Reg,
    },
    Accumulate {
        op: Shaped<AccumulateOp>,
        dst: Reg,
        old: Reg,
        lhs: Reg,
        rhs: Reg,
    },
    Shift {
        op: VectorShiftOp,
        shift: LaneShift,
        dst: Reg,
        src: Reg,
    },
    Widen {
        op: Shaped<WidenOp>,
        half: Half,
        dst: Reg,
        src: Reg,
    },
    MoveImm {
        dst: Reg,
        imm: VectorImm,
    },
    /// Fills the lanes of the element's width.
    DupInt {
        element: SmallElement,
        dst: Reg,
        src: Reg,
    },
    /// Either register may be of the float class.
    DupElement {
        element: SmallElement,
        dst: Reg,
        src: Reg,
    },
    ToInt {
        element: SmallElement,
        dst: Reg,
        src: Reg,
    },
    InsertInt {
        element: SmallElement,
        dst: Reg,
        old: Reg,
        src: Reg,
    },
    /// The other half comes from `old`, or is junk. A `dst` of the float class is written whole.
    SetHalf {
        half: Half,
        dst: Reg,
        old: Option<Reg>,
        source: HalfSource,
    },
    /// Sixteen bytes of the pair `high:low`, from `start` up.
    Extract {
        dst: Reg,
        low: Reg,
        high: Reg,
        start: ByteOffset,
    },
}

fn quads<const N: usize>(regs: [Reg; N]) -> impl fmt::Display {
    comma_separated(regs.map(Extension::quad))
}

impl MachineInst for VectorInst {
    fn visit(&mut self, operands: &mut impl Operands) {
        match self {
            Self::Binary { dst, lhs, rhs, .. } | Self::Extract { dst, low: lhs, high: rhs, .. } => {
                operands.compute(dst, [lhs, rhs])
            }
            Self::Unary { dst, src, .. }
            | Self::Convert { dst, src, .. }
            | Self::Shift { dst, src, .. }
            | Self::Widen { dst, src, .. }
            | Self::DupInt { dst, src, .. }
            | Self::DupElement { dst, src, .. }
            | Self::ToInt { dst, src, .. } => operands.compute(dst, [src]),
            Self::Accumulate { dst, old, lhs, rhs, .. } => operands.update(dst, old, [lhs, rhs]),
            Self::InsertInt { dst, old, src, .. } => operands.update(dst, old, [src]),
            Self::MoveImm { dst, .. } => operands.write(dst),
            Self::SetHalf { dst, old, source, .. } => {
                match source {
                    HalfSource::Copy(src, _) | HalfSource::Narrow(src, _) => operands.read(src),
                    HalfSource::Lookup { table, indices } => {
                        [table, indices].into_iter().for_each(|reg| operands.read(reg))
                    }
                }
                match old {
                    Some(old) => operands.update(dst, old, []),
                    None => operands.write(dst),
                }
            }
        }
    }

    fn effects(&self) -> Effects {
        Effects::pure(3)
    }

    fn encode(&self, _: i32) -> u32 {
        let q = Extension::quad;
        let three = |dst, first, second| q(dst).vd() | q(first).vn() | q(second).vm();
        match *self {
            Self::Binary { op, dst, lhs, rhs } => {
                // A shift has its amounts in the place of the first operand.
                let swaps = matches!(op.op(), VectorBinaryOp::ShiftS | VectorBinaryOp::ShiftU);
                op.op().bits()
                    | op.size_field() << 20
                    | if swaps { three(dst, rhs, lhs) } else { three(dst, lhs, rhs) }
            }
            Self::Unary { op, dst, src } => {
                op.op().bits() | op.size_field() << 18 | q(dst).vd() | q(src).vm()
            }
            Self::Convert { conversion, dst, src } => conversion.bits() | q(dst).vd() | q(src).vm(),
            Self::Accumulate { op, dst, lhs, rhs, .. } => {
                op.op().bits() | op.size_field() << 20 | three(dst, lhs, rhs)
            }
            Self::Shift { op, shift, dst, src } => {
                let amount = if op == VectorShiftOp::Left { shift.left_field() } else { shift.right_field() };
                op.bits() | (amount & 63) << 16 | (amount >> 6) << 7 | q(dst).vd() | q(src).vm()
            }
            Self::Widen { op, half, dst, src } => {
                op.op().bits() | op.lane().bits() << 16 | q(dst).vd() | double(src, half).vm()
            }
            Self::MoveImm { dst, imm } => {
                let byte = (imm.byte() >> 7) << 24 | (imm.byte() >> 4 & 7) << 16 | imm.byte() & 15;
                0xf280_0050 | byte | imm.mode() << 8 | u32::from(imm.is_inverted()) << 5 | q(dst).vd()
            }
            Self::DupInt { element, dst, src } => {
                0xeea0_0b10
                    | [1 << 22, 1 << 5, 0][element.0.lane().log2() as usize]
                    | q(dst).vn()
                    | src.number() << 12
            }
            Self::DupElement { element, dst, src } => {
                let (src, index) = element.within(src);
                let is_quad = u32::from(dst.class() == RegClass::Vector) << 6;
                0xf3b0_0c00
                    | (2 * index + 1) << element.0.lane().log2() << 16
                    | is_quad
                    | whole(dst).vd()
                    | src.vm()
            }
            Self::ToInt { element, dst, src } => {
                0xee10_0b10
                    | u32::from(element.bits() < 32) << 23
                    | element.transfer_bits(src)
                    | dst.number() << 12
            }
            Self::InsertInt { element, dst, src, .. } => {
                0xee00_0b10 | element.transfer_bits(dst) | src.number() << 12
            }
            Self::SetHalf { half, dst, source, .. } => {
                double(dst, half).vd()
                    | match source {
                        HalfSource::Copy(src, from) => {
                            0xf220_0110 | double(src, from).vn() | double(src, from).vm()
                        }
                        HalfSource::Narrow(src, to) => 0xf3b2_0200 | to.0.lane().log2() << 18 | q(src).vm(),
                        HalfSource::Lookup { table, indices } => {
                            0xf3b0_0900 | q(table).vn() | double(indices, half).vm()
                        }
                    }
            }
            Self::Extract { dst, low, high, start } => {
                0xf2b0_0040 | start.bytes() << 8 | three(dst, low, high)
            }
        }
    }

    fn print(&self, f: &mut dyn fmt::Write, _: &str) -> fmt::Result {
        let scalar = |element: SmallElement, reg| {
            let (double, index) = element.within(reg);
            format!("{double}[{index}]")
        };
        match *self {
            Self::Binary { op, dst, lhs, rhs } => {
                write!(f, "{}{} {}", op.op(), op.lane().bits(), quads([dst, lhs, rhs]))
            }
            Self::Unary { op, dst, src } => {
                write!(f, "{}{} {}", op.op(), op.lane().bits(), quads([dst, src]))
            }
            Self::Convert { conversion, dst, src } => write!(f, "{conversion} {}", quads([dst, src])),
            Self::Accumulate { op, dst, lhs, rhs, .. } => {
                write!(f, "{}{} {}", op.op(), op.lane().bits(), quads([dst, lhs, rhs]))
            }
            Self::Shift { op, shift, dst, src } => {
                write!(f, "{op}{} {}, #{}", shift.lane().bits(), quads([dst, src]), shift.amount())
            }
            Self::Widen { op, half, dst, src } => {
                write!(f, "{}{} {}, {}", op.op(), op.lane().bits(), quads([dst]), double(src, half))
            }
            Self::MoveImm { dst, imm } => {
                let mnemonic = if imm.is_inverted() { "vmvn" } else { "vmov" };
                write!(
                    f,
                    "{mnemonic}.i{} {}, #{:#x}",
                    imm.lane.bits(),
                    quads([dst]),
                    imm.byte() << imm.shift()
                )
            }
            Self::DupInt { element, dst, src } => {
                write!(f, "vdup.{} {}, {}", element.bits(), quads([dst]), names([src]))
            }
            Self::DupElement { element, dst, src } => {
                write!(f, "vdup.{} {}, {}", element.bits(), whole(dst), scalar(element, src))
            }
            Self::ToInt { element, dst, src } => {
                let extension = if element.bits() < 32 { "u" } else { "" };
                write!(f, "vmov.{extension}{} {}, {}", element.bits(), names([dst]), scalar(element, src))
            }
            Self::InsertInt { element, dst, src, .. } => {
                write!(f, "vmov.{} {}, {}", element.bits(), scalar(element, dst), names([src]))
            }
            Self::SetHalf { half, dst, source, .. } => match (double(dst, half), source) {
                (dst, HalfSource::Copy(src, from)) => write!(f, "vorr {dst}, {0}, {0}", double(src, from)),
                (dst, HalfSource::Narrow(src, to)) => {
                    write!(f, "vmovn.i{} {dst}, {}", 2 * to.bits(), quads([src]))
                }
                (dst, HalfSource::Lookup { table, indices }) => {
                    let table = comma_separated(Half::BOTH.map(|half| double(table, half)));
                    write!(f, "vtbl.8 {dst}, {{{table}}}, {}", double(indices, half))
                }
            },
            Self::Extract { dst, low, high, start } => {
                write!(f, "vext.8 {}, #{}", quads([dst, low, high]), start.bytes())
            }
        }
    }
}
