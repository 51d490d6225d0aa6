//! Lane-wise operations in vector registers. `None` means that the lanes must be done one by one.

use irhound_ir::{BinOp, CastOp, Intrinsic, Op as IrOp, Type};

use super::Lowerer;
use super::float::float_op;
use super::instruction::Typed;
use super::value::{Packed, Val};
use crate::analysis::predicate::{self, EQUAL, GREATER, LESS, ORDERED, Predicate, UNORDERED};
use crate::apint::Signedness::{self, Signed, Unsigned};
use crate::codegen::instruction::{Half, Lane, LaneShift, ShiftKind};
use crate::codegen::lir::{FloatOp, Op, V, Values, VectorOp};

/// The vector operation that does what `op` does to each lane, and how many of the operands it takes.
pub fn vector_op(op: &IrOp) -> Option<(VectorOp, usize)> {
    use Intrinsic::*;
    let sign = |signed: bool| if signed { Signed } else { Unsigned };
    Some(match *op {
        IrOp::Binary(BinOp::Add) => (VectorOp::Add, 2),
        IrOp::Binary(BinOp::Sub) => (VectorOp::Sub, 2),
        IrOp::Binary(BinOp::Mul) => (VectorOp::Mul, 2),
        IrOp::Binary(BinOp::And) => (VectorOp::And, 2),
        IrOp::Binary(BinOp::Or) => (VectorOp::Or, 2),
        IrOp::Binary(BinOp::Xor) => (VectorOp::Xor, 2),
        IrOp::Intrinsic(it @ (SAddSat | UAddSat)) => (VectorOp::AddSat(sign(it == SAddSat)), 2),
        IrOp::Intrinsic(it @ (SSubSat | USubSat)) => (VectorOp::SubSat(sign(it == SSubSat)), 2),
        IrOp::Intrinsic(it @ (SMin | UMin)) => (VectorOp::Min(sign(it == SMin)), 2),
        IrOp::Intrinsic(it @ (SMax | UMax)) => (VectorOp::Max(sign(it == SMax)), 2),
        IrOp::Intrinsic(Abs) => (VectorOp::Abs, 1),
        IrOp::Intrinsic(Ctlz) => (VectorOp::Clz, 1),
        IrOp::Intrinsic(CtPop) => (VectorOp::CountOnes, 1),
        IrOp::Intrinsic(FMulAdd) => (VectorOp::Float(FloatOp::Fma), 3),
        IrOp::Intrinsic(it @ (FpToSiSat | FpToUiSat)) => (VectorOp::ToInt(sign(it == FpToSiSat)), 1),
        _ => (VectorOp::Float(float_op(op)?), usize::MAX),
    })
}

impl Lowerer<'_> {
    pub fn has_vector(&self, op: VectorOp, lane: Lane) -> bool {
        (self.target.has_vector_op)(op, lane)
    }

    /// Applies `each` to the first registers of all operands, then to the second, and so on.
    fn each_reg(
        &mut self,
        operands: &[&Values],
        each: impl Fn(&mut Self, &[V]) -> Option<V>,
    ) -> Option<Values> {
        (0..operands[0].len())
            .map(|index| each(self, &operands.iter().map(|regs| regs[index]).collect::<Values>()))
            .collect()
    }

    fn zip_regs(&mut self, op: Op, operands: &[&Values]) -> Option<Values> {
        self.each_reg(operands, |this, args| Some(this.same(op, args)))
    }

    pub fn try_vector(&mut self, op: VectorOp, lane: Lane, operands: &[&Values]) -> Option<Values> {
        self.each_reg(operands, |this, args| this.vector(op, lane, args))
    }

    /// The lanes that a vector has between blocks, or for a mask those that it has now.
    fn working_lane(&self, (val, ty): &Typed) -> Option<Lane> {
        if let Val::Packed(packed) = val { Some(packed.lane) } else { self.packed_lane(*ty) }
    }

    pub fn packed_operation(&mut self, op: &IrOp, ty: Type, args: &[Typed]) -> Option<Val> {
        use Intrinsic::*;
        let lane = match op {
            IrOp::Select => self.packed_lane(ty),
            IrOp::Binary(BinOp::And | BinOp::Or | BinOp::Xor) => {
                args.iter().find_map(|arg| self.working_lane(arg))
            }
            IrOp::Cast(CastOp::SExt | CastOp::ZExt) => self.working_lane(&args[0]),
            _ => self.packed_lane(args[0].1),
        }?;
        let operand = |this: &mut Self, index: usize| this.pack(&args[index].0, args[index].1, lane);
        let regs = match *op {
            IrOp::Cast(cast @ (CastOp::SExt | CastOp::ZExt | CastOp::Trunc)) => {
                let to = self.packed_lane(ty)?;
                let packed = Packed { lane, regs: operand(self, 0) };
                let is_mask = args[0].1.scalar() == Type::I1;
                let mut resized = self.resize_lanes(
                    packed,
                    ty.lanes(),
                    to,
                    if cast == CastOp::SExt || is_mask { Signed } else { Unsigned },
                );
                if is_mask && cast == CastOp::ZExt {
                    resized.regs = self.zip_regs(
                        Op::VectorShift(ShiftKind::Lsr, LaneShift::new(to, to.bits() - 1)?),
                        &[&resized.regs],
                    )?;
                }
                return Some(Val::Packed(resized));
            }
            IrOp::Select => {
                let [mask, then, otherwise] = [0, 1, 2].map(|index| operand(self, index));
                self.zip_regs(Op::Blend, &[&mask, &then, &otherwise])?
            }
            IrOp::Binary(shift) if shift.is_shift() => {
                let shifted = operand(self, 0);
                self.shift_lanes(shift, lane, &shifted, &args[1])?
            }
            IrOp::ICmp(order) => {
                let sign = predicate::signedness(order);
                let tests = [VectorOp::Equal, VectorOp::Greater(sign), VectorOp::AtLeast(sign)];
                self.compare_lanes(order.outcomes(), tests, lane, args)?
            }
            IrOp::FCmp(order) => {
                let tests = [VectorOp::FloatEqual, VectorOp::FloatGreater, VectorOp::FloatAtLeast];
                // With a NaN all three fail, so a predicate that accepts it is the opposite of one that doesn't.
                let ordered = if order.accepts(UNORDERED) { order.inverse() } else { order };
                let mask = self.compare_lanes(ordered.outcomes(), tests, lane, args)?;
                if ordered == order { mask } else { self.try_vector(VectorOp::Not, lane, &[&mask])? }
            }
            IrOp::Cast(cast) => {
                let packed = Packed { lane, regs: operand(self, 0) };
                return self.convert_lanes(cast, packed, ty).map(Val::Packed);
            }
            IrOp::Intrinsic(intrinsic @ (Cttz | BSwap | BitReverse | FShl | FShr | CopySign)) => {
                let vectors = (0..args.len()).filter(|&index| args[index].1.is_vector());
                let operands: Vec<_> = vectors.map(|index| operand(self, index)).collect();
                self.each_reg(&operands.iter().collect::<Vec<_>>(), |this, args| {
                    this.rearrange_bits(intrinsic, lane, args)
                })?
            }
            _ => {
                let (op, count) =
                    vector_op(op).filter(|_| ty == args[0].1 || self.packed_lane(ty) == Some(lane))?;
                let operands: Vec<_> = (0..count.min(args.len())).map(|index| operand(self, index)).collect();
                let direct = self.try_vector(op, lane, &operands.iter().collect::<Vec<_>>());
                direct.or_else(|| self.through_floats(op, ty, operands))?
            }
        };
        Some(Val::Packed(Packed { lane, regs }))
    }

    fn shift_lanes(
        &mut self,
        op: BinOp,
        lane: Lane,
        shifted: &Values,
        (amounts, ty): &Typed,
    ) -> Option<Values> {
        if let Val::Members(amounts) = amounts
            && amounts.iter().all(|amount| amount.int() == amounts[0].int())
            && let Some(shift) =
                self.known_int(amounts[0].int()).and_then(|it| LaneShift::new(lane, it.to_shift_amount()?))
        {
            let kind =
                [(BinOp::Shl, ShiftKind::Lsl), (BinOp::LShr, ShiftKind::Lsr), (BinOp::AShr, ShiftKind::Asr)];
            return self.zip_regs(Op::VectorShift(kind.iter().find(|it| it.0 == op)?.1, shift), &[shifted]);
        }
        let mut amounts = self.pack(amounts, *ty, lane);
        if op != BinOp::Shl {
            // Only the lowest byte of each amount counts, so negating bytes will do.
            amounts = self.try_vector(VectorOp::Neg, Lane::B8, &[&amounts])?;
        }
        self.try_vector(
            VectorOp::Shift(if op == BinOp::AShr { Signed } else { Unsigned }),
            lane,
            &[shifted, &amounts],
        )
    }

    /// The mask of the lanes whose comparison has one of these ordered outcomes.
    fn compare_lanes(
        &mut self,
        outcomes: u8,
        tests: [VectorOp; 3],
        lane: Lane,
        args: &[Typed],
    ) -> Option<Values> {
        let [equal, greater, at_least] = tests;
        let [a, b] = [&args[0], &args[1]].map(|(val, ty)| self.pack(val, *ty, lane));
        if equal == VectorOp::Equal && outcomes == LESS | GREATER {
            let same = self.try_vector(equal, lane, &[&a, &b])?;
            return self.try_vector(VectorOp::Not, lane, &[&same]);
        }
        let test = if outcomes & EQUAL == 0 { greater } else { at_least };
        match outcomes & ORDERED & !EQUAL {
            0 => self.try_vector(equal, lane, &[&a, &b]).filter(|_| outcomes == EQUAL),
            GREATER => self.try_vector(test, lane, &[&a, &b]),
            LESS => self.try_vector(test, lane, &[&b, &a]),
            _ => {
                let above = self.try_vector(test, lane, &[&a, &b])?;
                let below = self.try_vector(test, lane, &[&b, &a])?;
                self.try_vector(VectorOp::Or, lane, &[&above, &below])
            }
        }
    }

    /// Extends or truncates each of `count` lanes, doubling or halving the width in each step.
    pub fn resize_lanes(&mut self, packed: Packed, count: u32, to: Lane, sign: Signedness) -> Packed {
        let Packed { lane: from, regs } = packed;
        let next = if from < to { from.wider() } else { from.narrower().filter(|_| from > to) };
        let Some(lane) = next else { return Packed { lane: from, regs } };
        let reg = |index: usize| -> V {
            if from < to {
                self.same(Op::WidenLanes(sign, Half::BOTH[index % 2], from), &[regs[index / 2]])
            } else {
                self.same(
                    Op::NarrowLanes(lane),
                    &[regs[2 * index], regs[(2 * index + 1).min(regs.len() - 1)]],
                )
            }
        };
        let regs = (0..count.div_ceil(lane.count()) as usize).map(reg).collect();
        self.resize_lanes(Packed { lane, regs }, count, to, sign)
    }
}
