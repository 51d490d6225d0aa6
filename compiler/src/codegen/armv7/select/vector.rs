//! NEON.

use crate::codegen::armv7::ArmV7;
use crate::codegen::armv7::inst::*;
use crate::codegen::lir::{Op, Ty, V, VectorOp};
use crate::codegen::machine::{Element, Half, Lane, Reg, Selector, Shaped, ShiftKind, VectorFusion};

enum Form {
    Binary(Shaped<VectorBinaryOp>),
    Unary(Shaped<VectorUnaryOp>),
    Convert(VectorConversion),
}

fn form(op: VectorOp, lane: Lane) -> Option<Form> {
    use {VectorBinaryOp as B, VectorConversion as C, VectorUnaryOp as U};
    let binary = |op| Shaped::new(op, lane).map(Form::Binary);
    let unary = |op| Shaped::new(op, lane).map(Form::Unary);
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
        VectorOp::AddSat(sign) => binary(sign.pick(B::AddSatS, B::AddSatU)),
        VectorOp::SubSat(sign) => binary(sign.pick(B::SubSatS, B::SubSatU)),
        VectorOp::Min(sign) => binary(sign.pick(B::MinS, B::MinU)),
        VectorOp::Max(sign) => binary(sign.pick(B::MaxS, B::MaxU)),
        VectorOp::Shift(sign) => binary(sign.pick(B::ShiftS, B::ShiftU)),
        VectorOp::Equal => binary(B::Equal),
        VectorOp::Greater(sign) => binary(sign.pick(B::GreaterS, B::GreaterU)),
        VectorOp::AtLeast(sign) => binary(sign.pick(B::AtLeastS, B::AtLeastU)),
        VectorOp::ToInt(sign) if lane == Lane::B32 => {
            Some(Form::Convert(sign.pick(C::ToSigned, C::ToUnsigned)))
        }
        VectorOp::FromInt(sign) if lane == Lane::B32 => {
            Some(Form::Convert(sign.pick(C::FromSigned, C::FromUnsigned)))
        }
        _ => None,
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

impl Selector<'_, ArmV7> {
    pub(super) fn select_vector(&mut self, value: V) -> Option<()> {
        let (node, dst) = (&self.lir[value], self.reg(value));
        if let Some(fusion) = self.vector_fusion(value, [AccumulateOp::Mla, AccumulateOp::Mls]) {
            self.emit(fused(fusion, dst));
            return Some(());
        }
        // A vector made of two doubles, as every argument is.
        if node.op == Op::Insert(Element::wrapping(Lane::B64, 1))
            && let Some([low]) = self.lir.operands(node.args[0], Op::Splat(Lane::B64))
        {
            let halves = [low, node.args[1]].map(|double| HalfSource::Copy(self.reg(double), Half::Low));
            self.both_halves(dst, halves);
            return Some(());
        }
        let regs: smallvec::SmallVec<[Reg; 3]> = node.args.iter().map(|&arg| self.reg(arg)).collect();
        let src = regs[0];
        let rhs = regs[regs.len().min(2) - 1];
        let inst = match node.op {
            Op::Vector(op, lane) => match form(op, lane)? {
                Form::Binary(op) => VectorInst::Binary { op, dst, lhs: src, rhs },
                Form::Unary(op) => VectorInst::Unary { op, dst, src },
                Form::Convert(conversion) => VectorInst::Convert { conversion, dst, src },
            },
            Op::VectorShift(ShiftKind::Lsl, shift) => {
                VectorInst::Shift { op: VectorShiftOp::Left, shift, dst, src }
            }
            Op::VectorShift(ShiftKind::Lsr, shift) => {
                VectorInst::Shift { op: VectorShiftOp::RightU, shift, dst, src }
            }
            Op::VectorShift(_, shift) => VectorInst::Shift { op: VectorShiftOp::RightS, shift, dst, src },
            Op::Blend => VectorInst::Accumulate {
                op: Shaped::bytes(AccumulateOp::Bsl),
                dst,
                old: src,
                lhs: rhs,
                rhs: regs[2],
            },
            Op::WidenLanes(sign, half, lane) => VectorInst::Widen {
                op: Shaped::new(sign.pick(WidenOp::Signed, WidenOp::Unsigned), lane)?,
                half,
                dst,
                src,
            },
            Op::Slide(start) => VectorInst::Extract { dst, low: src, high: rhs, start },
            Op::NarrowLanes(lane) => {
                let to = SmallElement::new(Element::wrapping(lane, 0))?;
                self.low_half(dst, [src, rhs].map(|wide| HalfSource::Narrow(wide, to)))
            }
            Op::Lookup => self.low_half(dst, [HalfSource::Lookup { table: src, indices: rhs }; 2]),
            Op::Splat(lane) => self.move_lane(value, Element::wrapping(lane, 0), dst, src, rhs),
            Op::SplatElement(element) | Op::Extract(element) | Op::Insert(element) => {
                self.move_lane(value, element, dst, src, rhs)
            }
            _ => return None,
        };
        self.emit(inst);
        Some(())
    }

    /// Emits the low half of a vector, and returns the instruction that completes it.
    fn low_half(&mut self, dst: Reg, [low, high]: [HalfSource; 2]) -> VectorInst {
        let old = self.define(Ty::Vector, |dst| VectorInst::SetHalf {
            half: Half::Low,
            dst,
            old: None,
            source: low,
        });
        VectorInst::SetHalf { half: Half::High, dst, old: Some(old), source: high }
    }

    pub(super) fn both_halves(&mut self, dst: Reg, sources: [HalfSource; 2]) {
        let last = self.low_half(dst, sources);
        self.emit(last);
    }

    fn move_lane(&mut self, value: V, element: Element, dst: Reg, src: Reg, scalar: Reg) -> VectorInst {
        let node = &self.lir[value];
        let moves_int = node.ty.is_int() || node.args.iter().any(|&arg| self.lir[arg].ty.is_int());
        let Some(element) = SmallElement::new(element) else {
            let half = Half::BOTH[element.index() as usize];
            return match node.op {
                Op::Insert(_) => VectorInst::SetHalf {
                    half,
                    dst,
                    old: Some(src),
                    source: HalfSource::Copy(scalar, Half::Low),
                },
                Op::Extract(_) => {
                    VectorInst::SetHalf { half, dst, old: None, source: HalfSource::Copy(src, half) }
                }
                _ => self.low_half(dst, [HalfSource::Copy(src, half); 2]),
            };
        };
        match node.op {
            Op::Insert(_) => {
                let word = if moves_int {
                    scalar
                } else {
                    self.define(Ty::I32, |dst| FloatInst::ToWord { dst, src: scalar })
                };
                VectorInst::InsertInt { element, dst, old: src, src: word }
            }
            Op::Extract(_) if moves_int => VectorInst::ToInt { element, dst, src },
            _ if moves_int => VectorInst::DupInt { element, dst, src },
            _ => VectorInst::DupElement { element, dst, src },
        }
    }
}
