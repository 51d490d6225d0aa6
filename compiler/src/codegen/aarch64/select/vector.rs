//! NEON.

use crate::codegen::aarch64::AArch64;
use crate::codegen::aarch64::inst::*;
use crate::codegen::lir::{FloatOp, Op, Ty, V, VectorOp};
use crate::codegen::machine::{Element, Half, Lane, Reg, Selector, Shaped, ShiftKind, VectorFusion};

enum Form {
    Binary(Shaped<VectorBinaryOp>),
    Unary(Shaped<VectorUnaryOp>),
    Across(Shaped<AcrossOp>),
    Accumulate(Shaped<AccumulateOp>),
    WidenFloats(NarrowFloat, Half),
    NarrowFloats(NarrowFloat),
}

fn form(op: VectorOp, lane: Lane) -> Option<Form> {
    use {VectorBinaryOp as B, VectorUnaryOp as U};
    let binary = |op| Shaped::new(op, lane).map(Form::Binary);
    let unary = |op| Shaped::new(op, lane).map(Form::Unary);
    let across = |op| Shaped::new(op, lane).map(Form::Across);
    match op {
        VectorOp::And => Some(Form::Binary(Shaped::bytes(B::And))),
        VectorOp::Or => Some(Form::Binary(Shaped::bytes(B::Orr))),
        VectorOp::Xor => Some(Form::Binary(Shaped::bytes(B::Eor))),
        VectorOp::Not => Some(Form::Unary(Shaped::bytes(U::Not))),
        VectorOp::Add => binary(B::Add),
        VectorOp::Sub => binary(B::Sub),
        VectorOp::Mul => binary(B::Mul),
        VectorOp::Neg => unary(U::Neg),
        VectorOp::Abs => unary(U::Abs),
        VectorOp::Clz => unary(U::Clz),
        VectorOp::CountOnes => unary(U::Cnt),
        VectorOp::AddSat(sign) => binary(sign.pick(B::Sqadd, B::Uqadd)),
        VectorOp::SubSat(sign) => binary(sign.pick(B::Sqsub, B::Uqsub)),
        VectorOp::Min(sign) => binary(sign.pick(B::Smin, B::Umin)),
        VectorOp::Max(sign) => binary(sign.pick(B::Smax, B::Umax)),
        VectorOp::Shift(sign) => binary(sign.pick(B::Sshl, B::Ushl)),
        VectorOp::Equal => binary(B::Cmeq),
        VectorOp::Greater(sign) => binary(sign.pick(B::Cmgt, B::Cmhi)),
        VectorOp::AtLeast(sign) => binary(sign.pick(B::Cmge, B::Cmhs)),
        VectorOp::FloatEqual => binary(B::Fcmeq),
        VectorOp::FloatGreater => binary(B::Fcmgt),
        VectorOp::FloatAtLeast => binary(B::Fcmge),
        VectorOp::ToInt(sign) => unary(sign.pick(U::Fcvtzs, U::Fcvtzu)),
        VectorOp::FromInt(sign) => unary(sign.pick(U::Scvtf, U::Ucvtf)),
        VectorOp::Zip(half) => binary(if half == Half::Low { B::Zip1 } else { B::Zip2 }),
        VectorOp::Unzip(half) => binary(if half == Half::Low { B::Uzp1 } else { B::Uzp2 }),
        VectorOp::WidenFloats(half) => Some(Form::WidenFloats(NarrowFloat::of(lane)?, half)),
        VectorOp::NarrowFloats => NarrowFloat::of(lane).map(Form::NarrowFloats),
        VectorOp::SumAcross => across(AcrossOp::Addv),
        VectorOp::MinAcross(sign) => across(sign.pick(AcrossOp::Sminv, AcrossOp::Uminv)),
        VectorOp::MaxAcross(sign) => across(sign.pick(AcrossOp::Smaxv, AcrossOp::Umaxv)),
        VectorOp::Float(op) => match op {
            FloatOp::Add => binary(B::Fadd),
            FloatOp::Sub => binary(B::Fsub),
            FloatOp::Mul => binary(B::Fmul),
            FloatOp::Div => binary(B::Fdiv),
            FloatOp::Min => binary(B::Fmin),
            FloatOp::Max => binary(B::Fmax),
            FloatOp::MinNum => binary(B::Fminnm),
            FloatOp::MaxNum => binary(B::Fmaxnm),
            FloatOp::Neg => unary(U::Fneg),
            FloatOp::Abs => unary(U::Fabs),
            FloatOp::Sqrt => unary(U::Fsqrt),
            FloatOp::Floor => unary(U::Frintm),
            FloatOp::Ceil => unary(U::Frintp),
            FloatOp::Trunc => unary(U::Frintz),
            FloatOp::Round => unary(U::Frinta),
            FloatOp::RoundEven => unary(U::Frintn),
            FloatOp::Fma => Shaped::new(AccumulateOp::Fmla, lane).map(Form::Accumulate),
        },
    }
}

pub fn has_vector_op(op: VectorOp, lane: Lane) -> bool {
    form(op, lane).is_some()
}

fn fused(fusion: VectorFusion<AccumulateOp>, dst: Reg) -> VectorInst {
    match fusion {
        VectorFusion::AndNot { lhs, rhs } => {
            VectorInst::Binary { op: Shaped::bytes(VectorBinaryOp::Bic), dst, lhs, rhs }
        }
        VectorFusion::MultiplyAdd { op, old, lhs, rhs } => VectorInst::Accumulate { op, dst, old, lhs, rhs },
    }
}

impl Selector<'_, AArch64> {
    pub(super) fn select_vector(&mut self, value: V) -> Option<()> {
        let (node, dst) = (&self.lir[value], self.reg(value));
        if let Some(fusion) = self.vector_fusion(value, [AccumulateOp::Mla, AccumulateOp::Mls]) {
            self.emit(fused(fusion, dst));
            return Some(());
        }
        let is_int = |index: usize| self.lir[node.args[index]].ty.is_int();
        let first_is_int = is_int(0);
        let last_is_int = is_int(node.args.len() - 1);
        let regs: smallvec::SmallVec<[Reg; 3]> = node.args.iter().map(|&arg| self.reg(arg)).collect();
        let src = regs[0];
        let rhs = regs[regs.len().min(2) - 1];
        let inst = match node.op {
            Op::Vector(op, lane) => match form(op, lane)? {
                Form::Binary(op) => VectorInst::Binary { op, dst, lhs: src, rhs },
                Form::Unary(op) => VectorInst::Unary { op, dst, src },
                Form::WidenFloats(from, half) => VectorInst::WidenFloats { from, half, dst, src },
                Form::NarrowFloats(to) => {
                    let low =
                        self.define(Ty::Vector, |dst| VectorInst::NarrowFloats { to, dst, low: None, src });
                    VectorInst::NarrowFloats { to, dst, low: Some(low), src: rhs }
                }
                Form::Across(op) => VectorInst::Across { op, dst, src },
                Form::Accumulate(op) => VectorInst::Accumulate { op, dst, old: regs[2], lhs: src, rhs },
            },
            Op::VectorShift(kind, shift) => {
                let op = match kind {
                    ShiftKind::Lsl => VectorShiftOp::Shl,
                    ShiftKind::Lsr => VectorShiftOp::Ushr,
                    _ => VectorShiftOp::Sshr,
                };
                VectorInst::Shift { op, shift, dst, src }
            }
            Op::Blend => VectorInst::Accumulate {
                op: Shaped::bytes(AccumulateOp::Bsl),
                dst,
                old: src,
                lhs: rhs,
                rhs: regs[2],
            },
            Op::Splat(lane) if first_is_int => VectorInst::DupInt { lane, dst, src },
            Op::Splat(lane) => VectorInst::DupElement { element: Element::wrapping(lane, 0), dst, src },
            Op::Extract(element) if node.ty.is_int() => VectorInst::ToInt { element, dst, src },
            Op::SplatElement(element) | Op::Extract(element) => VectorInst::DupElement { element, dst, src },
            Op::Insert(element) if last_is_int => VectorInst::InsertInt { element, dst, old: src, src: rhs },
            Op::Insert(element) => VectorInst::InsertLowest { element, dst, old: src, src: rhs },
            Op::WidenLanes(sign, half, lane) => VectorInst::Widen {
                op: Shaped::new(sign.pick(WidenOp::Sxtl, WidenOp::Uxtl), lane)?,
                half,
                dst,
                src,
            },
            Op::NarrowLanes(lane) => {
                VectorInst::Binary { op: Shaped::new(VectorBinaryOp::Uzp1, lane)?, dst, lhs: src, rhs }
            }
            Op::Slide(start) => VectorInst::Extract { dst, low: src, high: rhs, start },
            Op::Lookup => VectorInst::Lookup { dst, table: src, indices: rhs },
            _ => return None,
        };
        self.emit(inst);
        Some(())
    }
}
