//! Vector operations that take a few instructions, on one register. `None` means that there is no short way.

use irhound_ir::Intrinsic;

use super::Lowerer;
use crate::apint::Signedness::{Signed, Unsigned};
use crate::codegen::instruction::{Lane, LaneShift, ShiftKind};
use crate::codegen::lir::{FloatOp, Op, V, VectorOp};

impl Lowerer<'_> {
    fn in_every_lane(&mut self, lane: Lane, bits: u64) -> V {
        let mask = (1 << lane.bits()) - 1;
        self.vector_imm(u128::MAX / mask * (u128::from(bits) & mask))
    }

    fn with_constant(&mut self, op: VectorOp, lane: Lane, x: V, bits: u64) -> Option<V> {
        let constant = self.in_every_lane(lane, bits);
        self.vector(op, lane, &[x, constant])
    }

    fn shifted(&mut self, kind: ShiftKind, lane: Lane, x: V, amount: u32) -> Option<V> {
        Some(self.same(Op::VectorShift(kind, LaneShift::new(lane, amount)?), &[x]))
    }

    fn inverted_result(&mut self, op: VectorOp, lane: Lane, args: &[V]) -> Option<V> {
        let opposite = self.vector(op, lane, args)?;
        self.vector(VectorOp::Not, lane, &[opposite])
    }

    /// By the target's instruction, or else by simpler ones.
    pub fn vector(&mut self, op: VectorOp, lane: Lane, args: &[V]) -> Option<V> {
        use VectorOp::*;
        if self.has_vector(op, lane) {
            return Some(self.same(Op::Vector(op, lane), args));
        }
        let x = args[0];
        let y = args[args.len() - 1];
        let top = lane.bits() - 1;
        match op {
            Float(FloatOp::Neg) => self.with_constant(Xor, lane, x, 1 << top),
            Float(FloatOp::Abs) => self.with_constant(And, lane, x, !(1 << top)),
            Neg => {
                let zero = self.vector_imm(0);
                self.vector(Sub, lane, &[zero, x])
            }
            Abs => {
                let signs = self.shifted(ShiftKind::Asr, lane, x, top)?;
                let flipped = self.vector(Xor, lane, &[x, signs])?;
                self.vector(Sub, lane, &[flipped, signs])
            }
            Min(sign) | Max(sign) => {
                let is_first =
                    self.vector(Greater(sign), lane, &if op == Max(sign) { [x, y] } else { [y, x] })?;
                Some(self.same(Op::Blend, &[is_first, x, y]))
            }
            CountOnes => {
                let halves = self.vector(CountOnes, lane.narrower()?, &[x])?;
                let upper = self.shifted(ShiftKind::Lsr, lane, halves, lane.bits() / 2)?;
                let sums = self.vector(Add, lane, &[halves, upper])?;
                self.with_constant(And, lane, sums, 0xff)
            }
            // Both halves are equal: the top bit of the upper outcome, and with it that of the lower.
            Equal => {
                let halves = self.vector(Equal, lane.narrower()?, args)?;
                let lower = self.shifted(ShiftKind::Lsl, lane, halves, lane.bits() / 2)?;
                let both = self.vector(And, lane, &[halves, lower])?;
                self.shifted(ShiftKind::Asr, lane, both, top)
            }
            // A saturated difference has the sign of the exact one.
            Greater(Signed) => {
                let difference = self.vector(SubSat(Signed), lane, &[y, x])?;
                self.shifted(ShiftKind::Asr, lane, difference, top)
            }
            Greater(Unsigned) => {
                let biased = [
                    self.with_constant(Xor, lane, x, 1 << top)?,
                    self.with_constant(Xor, lane, y, 1 << top)?,
                ];
                self.vector(Greater(Signed), lane, &biased)
            }
            AtLeast(sign) => self.inverted_result(Greater(sign), lane, &[y, x]),
            _ => None,
        }
    }

    /// The intrinsics that count or move bits within each lane.
    pub fn rearrange_bits(&mut self, intrinsic: Intrinsic, lane: Lane, args: &[V]) -> Option<V> {
        let x = args[0];
        match intrinsic {
            // The ones of `~x & (x - 1)` are the trailing zeros of `x`.
            Intrinsic::Cttz => {
                let below =
                    [self.with_constant(VectorOp::Sub, lane, x, 1)?, self.vector(VectorOp::Not, lane, &[x])?];
                let below = self.vector(VectorOp::And, lane, &below)?;
                self.vector(VectorOp::CountOnes, lane, &[below])
            }
            Intrinsic::BSwap => Some(self.swap_bytes_of_lanes(lane, x)),
            Intrinsic::BitReverse => {
                let bytes = self.swap_bytes_of_lanes(lane, x);
                [(1, 0x55), (2, 0x33), (4, 0x0f)].into_iter().try_fold(bytes, |bits, (size, lower)| {
                    let down = self.shifted(ShiftKind::Lsr, Lane::B8, bits, size)?;
                    let up = self.shifted(ShiftKind::Lsl, Lane::B8, bits, size)?;
                    let mask = self.in_every_lane(Lane::B8, lower);
                    Some(self.same(Op::Blend, &[mask, down, up]))
                })
            }
            Intrinsic::CopySign => {
                let sign = self.in_every_lane(lane, 1 << (lane.bits() - 1));
                Some(self.same(Op::Blend, &[sign, args[1], x]))
            }
            Intrinsic::FShl | Intrinsic::FShr => self.funnel_lanes(intrinsic, lane, args),
            _ => None,
        }
    }

    fn swap_bytes_of_lanes(&mut self, lane: Lane, x: V) -> V {
        if lane == Lane::B8 {
            return x;
        }
        let indices = self.vector_imm(u128::from_le_bytes(std::array::from_fn(|byte| {
            byte as u8 ^ (lane.bytes() - 1) as u8
        })));
        self.same(Op::Lookup, &[x, indices])
    }

    /// A negative amount shifts right, and one of the whole width gives zero.
    fn funnel_lanes(&mut self, intrinsic: Intrinsic, lane: Lane, args: &[V]) -> Option<V> {
        let width = u64::from(lane.bits());
        let mut left = self.with_constant(VectorOp::And, lane, args[2], width - 1)?;
        if intrinsic == Intrinsic::FShr {
            let whole = self.in_every_lane(lane, width);
            left = self.vector(VectorOp::Sub, lane, &[whole, left])?;
        }
        let right = self.with_constant(VectorOp::Sub, lane, left, width)?;
        let shift = VectorOp::Shift(Unsigned);
        let sides =
            [self.vector(shift, lane, &[args[0], left])?, self.vector(shift, lane, &[args[1], right])?];
        self.vector(VectorOp::Or, lane, &sides)
    }
}
