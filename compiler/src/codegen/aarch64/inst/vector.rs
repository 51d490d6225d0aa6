//! NEON. Every operation works on the whole 128-bit register.

use std::fmt;

use super::{Size, field, rd_rn, rd_rn_rm};
use crate::codegen::machine::{
    ByteOffset, Effects, Element, Half, Lane, LaneOp, LaneShift, Lanes, MachineInst, Operands, Reg, Shaped,
    VectorImm, comma_separated, opcodes,
};

opcodes! {
    VectorBinaryOp {
        Add = "add" 0x4e20_8400, Sub = "sub" 0x6e20_8400, Mul = "mul" 0x4e20_9c00,
        Sqadd = "sqadd" 0x4e20_0c00, Uqadd = "uqadd" 0x6e20_0c00,
        Sqsub = "sqsub" 0x4e20_2c00, Uqsub = "uqsub" 0x6e20_2c00,
        Smax = "smax" 0x4e20_6400, Umax = "umax" 0x6e20_6400, Smin = "smin" 0x4e20_6c00, Umin = "umin" 0x6e20_6c00,
        Sshl = "sshl" 0x4e20_4400, Ushl = "ushl" 0x6e20_4400,
        Cmeq = "cmeq" 0x6e20_8c00, Cmgt = "cmgt" 0x4e20_3400, Cmhi = "cmhi" 0x6e20_3400,
        Cmge = "cmge" 0x4e20_3c00, Cmhs = "cmhs" 0x6e20_3c00,
        And = "and" 0x4e20_1c00, Bic = "bic" 0x4e60_1c00, Orr = "orr" 0x4ea0_1c00, Eor = "eor" 0x6e20_1c00,
        Uzp1 = "uzp1" 0x4e00_1800, Uzp2 = "uzp2" 0x4e00_5800, Zip1 = "zip1" 0x4e00_3800, Zip2 = "zip2" 0x4e00_7800,
        Fadd = "fadd" 0x4e20_d400, Fsub = "fsub" 0x4ea0_d400, Fmul = "fmul" 0x6e20_dc00, Fdiv = "fdiv" 0x6e20_fc00,
        Fmax = "fmax" 0x4e20_f400, Fmin = "fmin" 0x4ea0_f400,
        Fmaxnm = "fmaxnm" 0x4e20_c400, Fminnm = "fminnm" 0x4ea0_c400,
        Fcmeq = "fcmeq" 0x4e20_e400, Fcmge = "fcmge" 0x6e20_e400, Fcmgt = "fcmgt" 0x6ea0_e400,
    }
}

impl LaneOp for VectorBinaryOp {
    fn lanes(self) -> Lanes {
        match self {
            Self::And | Self::Bic | Self::Orr | Self::Eor => Lanes::UpTo(Lane::B8),
            Self::Mul | Self::Smax | Self::Umax | Self::Smin | Self::Umin => Lanes::UpTo(Lane::B32),
            _ if self.mnemonic().starts_with('f') => Lanes::Float,
            _ => Lanes::UpTo(Lane::B64),
        }
    }
}

opcodes! {
    VectorUnaryOp {
        Abs = "abs" 0x4e20_b800, Neg = "neg" 0x6e20_b800, Clz = "clz" 0x6e20_4800,
        Not = "mvn" 0x6e20_5800, Cnt = "cnt" 0x4e20_5800,
        Fabs = "fabs" 0x4ea0_f800, Fneg = "fneg" 0x6ea0_f800, Fsqrt = "fsqrt" 0x6ea1_f800,
        Frintn = "frintn" 0x4e21_8800, Frintm = "frintm" 0x4e21_9800, Frintp = "frintp" 0x4ea1_8800,
        Frintz = "frintz" 0x4ea1_9800, Frinta = "frinta" 0x6e21_8800,
        Fcvtzs = "fcvtzs" 0x4ea1_b800, Fcvtzu = "fcvtzu" 0x6ea1_b800,
        Scvtf = "scvtf" 0x4e21_d800, Ucvtf = "ucvtf" 0x6e21_d800,
    }
}

impl LaneOp for VectorUnaryOp {
    fn lanes(self) -> Lanes {
        match self {
            Self::Not | Self::Cnt => Lanes::UpTo(Lane::B8),
            Self::Clz => Lanes::UpTo(Lane::B32),
            Self::Abs | Self::Neg => Lanes::UpTo(Lane::B64),
            _ => Lanes::Float,
        }
    }
}

opcodes! {
    /// Operations that change their destination in place.
    AccumulateOp {
        Mla = "mla" 0x4e20_9400, Mls = "mls" 0x6e20_9400, Fmla = "fmla" 0x4e20_cc00, Bsl = "bsl" 0x6e60_1c00,
    }
}

impl LaneOp for AccumulateOp {
    fn lanes(self) -> Lanes {
        match self {
            Self::Mla | Self::Mls => Lanes::UpTo(Lane::B32),
            Self::Fmla => Lanes::Float,
            Self::Bsl => Lanes::UpTo(Lane::B8),
        }
    }
}

opcodes! {
    /// Reductions of all lanes into the lowest.
    AcrossOp {
        Addv = "addv" 0x4e31_b800, Smaxv = "smaxv" 0x4e30_a800, Umaxv = "umaxv" 0x6e30_a800,
        Sminv = "sminv" 0x4e31_a800, Uminv = "uminv" 0x6e31_a800,
    }
}

opcodes! {
    /// Extensions of half of the lanes to twice their width.
    WidenOp { Sxtl = "sxtl" 0x0f00_a400, Uxtl = "uxtl" 0x2f00_a400, }
}

impl LaneOp for AcrossOp {
    fn lanes(self) -> Lanes {
        Lanes::UpTo(Lane::B32)
    }
}

impl LaneOp for WidenOp {
    fn lanes(self) -> Lanes {
        Lanes::UpTo(Lane::B32)
    }
}

opcodes! {
    VectorShiftOp { Shl = "shl" 0x4f00_5400, Sshr = "sshr" 0x4f00_0400, Ushr = "ushr" 0x6f00_0400, }
}

opcodes! {
    /// The narrow side of a conversion between floats, by its lane letter.
    NarrowFloat { Half = "h" 0, Single = "s" 0x0040_0000, }
}

impl NarrowFloat {
    pub fn of(lane: Lane) -> Option<Self> {
        [Self::Half, Self::Single].into_iter().find(|it| it.lanes()[0] == lane)
    }

    /// The narrow lanes and the wide ones.
    fn lanes(self) -> [Lane; 2] {
        if self == Self::Half { [Lane::B16, Lane::B32] } else { [Lane::B32, Lane::B64] }
    }

    /// The end of the mnemonic, and the operand, for one half of a register of narrow lanes.
    fn spelling(self, half: Half, reg: Reg) -> (&'static str, String) {
        let count = (self.lanes()[0].count() / 2) << half as u32;
        (["", "2"][half as usize], format!("v{}.{count}{self}", reg.number()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum VectorInst {
    WidenFloats {
        from: NarrowFloat,
        half: Half,
        dst: Reg,
        src: Reg,
    },
    /// Fills the low half, or with the vector that has that already, the high half.
    NarrowFloats {
        to: NarrowFloat,
        dst: Reg,
        low: Option<Reg>,
        src: Reg,
    },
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
    Accumulate {
        op: Shaped<AccumulateOp>,
        dst: Reg,
        old: Reg,
        lhs: Reg,
        rhs: Reg,
    },
    Across {
        op: Shaped<AcrossOp>,
        dst: Reg,
        src: Reg,
    },
    Widen {
        op: Shaped<WidenOp>,
        half: Half,
        dst: Reg,
        src: Reg,
    },
    Shift {
        op: VectorShiftOp,
        shift: LaneShift,
        dst: Reg,
        src: Reg,
    },
    MoveImm {
        dst: Reg,
        imm: VectorImm,
    },
    DupInt {
        lane: Lane,
        dst: Reg,
        src: Reg,
    },
    DupElement {
        element: Element,
        dst: Reg,
        src: Reg,
    },
    /// Moves a lane to an integer register, zero-extended.
    ToInt {
        element: Element,
        dst: Reg,
        src: Reg,
    },
    InsertInt {
        element: Element,
        dst: Reg,
        old: Reg,
        src: Reg,
    },
    /// Copies the lowest lane of `src`.
    InsertLowest {
        element: Element,
        dst: Reg,
        old: Reg,
        src: Reg,
    },
    /// Sixteen bytes of the pair `high:low`, from `start` up.
    Extract {
        dst: Reg,
        low: Reg,
        high: Reg,
        start: ByteOffset,
    },
    /// Picks bytes by index; an index of 16 or more gives zero.
    Lookup {
        dst: Reg,
        table: Reg,
        indices: Reg,
    },
}

/// The `imm5` field, whose lowest one gives the lane width, and the bits above it the index.
fn element_field(element: Element) -> u32 {
    (element.index() * 2 + 1) << element.lane().log2() << 16
}

fn letter(lane: Lane) -> char {
    ['b', 'h', 's', 'd'][lane.log2() as usize]
}

fn vectors<const N: usize>(lane: Lane, regs: [Reg; N]) -> impl fmt::Display {
    let name =
        |reg: Reg| fmt::from_fn(move |f| write!(f, "v{}.{}{}", reg.number(), lane.count(), letter(lane)));
    comma_separated(regs.map(name))
}

fn element_name(element: Element, reg: Reg) -> impl fmt::Display {
    fmt::from_fn(move |f| write!(f, "v{}.{}[{}]", reg.number(), letter(element.lane()), element.index()))
}

fn int_size(lane: Lane) -> Size {
    if lane == Lane::B64 { Size::X } else { Size::W }
}

impl MachineInst for VectorInst {
    fn visit(&mut self, operands: &mut impl Operands) {
        match self {
            Self::Binary { dst, lhs, rhs, .. }
            | Self::Extract { dst, low: lhs, high: rhs, .. }
            | Self::Lookup { dst, table: lhs, indices: rhs } => operands.compute(dst, [lhs, rhs]),
            Self::Unary { dst, src, .. }
            | Self::Across { dst, src, .. }
            | Self::Widen { dst, src, .. }
            | Self::WidenFloats { dst, src, .. }
            | Self::NarrowFloats { dst, low: None, src, .. }
            | Self::Shift { dst, src, .. }
            | Self::DupInt { dst, src, .. }
            | Self::DupElement { dst, src, .. }
            | Self::ToInt { dst, src, .. } => operands.compute(dst, [src]),
            Self::Accumulate { dst, old, lhs, rhs, .. } => operands.update(dst, old, [lhs, rhs]),
            Self::NarrowFloats { dst, low: Some(old), src, .. }
            | Self::InsertInt { dst, old, src, .. }
            | Self::InsertLowest { dst, old, src, .. } => {
                operands.update(dst, old, [src]);
            }
            Self::MoveImm { dst, .. } => operands.write(dst),
        }
    }

    fn effects(&self) -> Effects {
        Effects::pure(3)
    }

    fn encode(&self, _: i32) -> u32 {
        match *self {
            Self::Binary { op, dst, lhs, rhs } => {
                op.op().bits() | op.size_field() << 22 | rd_rn_rm(dst, lhs, rhs)
            }
            Self::Unary { op, dst, src } => op.op().bits() | op.size_field() << 22 | rd_rn(dst, src),
            Self::Accumulate { op, dst, lhs, rhs, .. } => {
                op.op().bits() | op.size_field() << 22 | rd_rn_rm(dst, lhs, rhs)
            }
            Self::Across { op, dst, src } => op.op().bits() | op.size_field() << 22 | rd_rn(dst, src),
            Self::Widen { op, half, dst, src } => {
                op.op().bits() | (half as u32) << 30 | op.lane().bits() << 16 | rd_rn(dst, src)
            }
            Self::WidenFloats { from, half, dst, src } => {
                0x0e21_7800 | from.bits() | (half as u32) << 30 | rd_rn(dst, src)
            }
            Self::NarrowFloats { to, dst, low, src } => {
                0x0e21_6800 | to.bits() | u32::from(low.is_some()) << 30 | rd_rn(dst, src)
            }
            Self::Shift { op, shift, dst, src } => {
                let amount = if op == VectorShiftOp::Shl { shift.left_field() } else { shift.right_field() };
                op.bits() | amount << 16 | rd_rn(dst, src)
            }
            Self::MoveImm { dst, imm } => {
                let byte = (imm.byte() >> 5) << 16 | (imm.byte() & 31) << 5;
                0x4f00_0400 | u32::from(imm.is_inverted()) << 29 | imm.mode() << 12 | byte | field(dst)
            }
            Self::DupInt { lane, dst, src } => {
                0x4e00_0c00 | element_field(Element::wrapping(lane, 0)) | rd_rn(dst, src)
            }
            Self::DupElement { element, dst, src } => 0x4e00_0400 | element_field(element) | rd_rn(dst, src),
            Self::ToInt { element, dst, src } => {
                0x0e00_3c00
                    | (int_size(element.lane()) as u32) << 30
                    | element_field(element)
                    | rd_rn(dst, src)
            }
            Self::InsertInt { element, dst, src, .. } => {
                0x4e00_1c00 | element_field(element) | rd_rn(dst, src)
            }
            Self::InsertLowest { element, dst, src, .. } => {
                0x6e00_0400 | element_field(element) | rd_rn(dst, src)
            }
            Self::Extract { dst, low, high, start } => {
                0x6e00_0000 | start.bytes() << 11 | rd_rn_rm(dst, low, high)
            }
            Self::Lookup { dst, table, indices } => 0x4e00_0000 | rd_rn_rm(dst, table, indices),
        }
    }

    fn print(&self, f: &mut dyn fmt::Write, _: &str) -> fmt::Result {
        match *self {
            Self::Binary { op, dst, lhs, rhs } => {
                write!(f, "{} {}", op.op(), vectors(op.lane(), [dst, lhs, rhs]))
            }
            Self::Unary { op, dst, src } => write!(f, "{} {}", op.op(), vectors(op.lane(), [dst, src])),
            Self::Accumulate { op, dst, lhs, rhs, .. } => {
                write!(f, "{} {}", op.op(), vectors(op.lane(), [dst, lhs, rhs]))
            }
            Self::Across { op, dst, src } => {
                write!(f, "{} {}{}, {}", op.op(), letter(op.lane()), dst.number(), vectors(op.lane(), [src]))
            }
            Self::Widen { op, half, dst, src } => {
                let lane = op.lane();
                let dst = vectors(lane.wider().unwrap_or(lane), [dst]);
                match half {
                    Half::Low => {
                        write!(f, "{} {dst}, v{}.{}{}", op.op(), src.number(), lane.count() / 2, letter(lane))
                    }
                    Half::High => write!(f, "{}2 {dst}, {}", op.op(), vectors(lane, [src])),
                }
            }
            Self::WidenFloats { from, half, dst, src } => {
                let (suffix, src) = from.spelling(half, src);
                write!(f, "fcvtl{suffix} {}, {src}", vectors(from.lanes()[1], [dst]))
            }
            Self::NarrowFloats { to, dst, low, src } => {
                let (suffix, dst) = to.spelling(Half::BOTH[usize::from(low.is_some())], dst);
                write!(f, "fcvtn{suffix} {dst}, {}", vectors(to.lanes()[1], [src]))
            }
            Self::Shift { op, shift, dst, src } => {
                write!(f, "{op} {}, #{}", vectors(shift.lane(), [dst, src]), shift.amount())
            }
            Self::MoveImm { dst, imm } => {
                let mnemonic = if imm.is_inverted() { "mvni" } else { "movi" };
                write!(f, "{mnemonic} {}, #{}", vectors(imm.lane, [dst]), imm.byte())?;
                if imm.shift() == 0 { Ok(()) } else { write!(f, ", lsl #{}", imm.shift()) }
            }
            Self::DupInt { lane, dst, src } => {
                write!(f, "dup {}, {}", vectors(lane, [dst]), int_size(lane).name(src))
            }
            Self::DupElement { element, dst, src } => {
                write!(f, "dup {}, {}", vectors(element.lane(), [dst]), element_name(element, src))
            }
            Self::ToInt { element, dst, src } => {
                write!(f, "umov {}, {}", int_size(element.lane()).name(dst), element_name(element, src))
            }
            Self::InsertInt { element, dst, src, .. } => {
                write!(f, "ins {}, {}", element_name(element, dst), int_size(element.lane()).name(src))
            }
            Self::InsertLowest { element, dst, src, .. } => {
                let lowest = Element::wrapping(element.lane(), 0);
                write!(f, "ins {}, {}", element_name(element, dst), element_name(lowest, src))
            }
            Self::Extract { dst, low, high, start } => {
                write!(f, "ext {}, #{}", vectors(Lane::B8, [dst, low, high]), start.bytes())
            }
            Self::Lookup { dst, table, indices } => {
                let [dst, table, indices] = [dst, table, indices].map(|reg| vectors(Lane::B8, [reg]));
                write!(f, "tbl {dst}, {{{table}}}, {indices}")
            }
        }
    }
}
