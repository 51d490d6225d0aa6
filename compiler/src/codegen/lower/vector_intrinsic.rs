//! The intrinsics that work across the lanes of a vector.

use irhound_ir::{BinOp, IntPredicate, Intrinsic, Op as IrOp, Type};

use super::instruction::Typed;
use super::packed::vector_op;
use super::value::{Packed, Val};
use super::{Lowered, Lowerer};
use crate::apint::Signedness::Unsigned;
use crate::codegen::instruction::ByteOffset;
use crate::codegen::lir::{Op, VectorOp};

fn mask(lanes: u32, source: impl Fn(u32) -> u32) -> Vec<Option<u32>> {
    (0..lanes).map(|lane| Some(source(lane))).collect()
}

impl Lowerer<'_> {
    /// `None` if the intrinsic is not one of these.
    pub fn vector_intrinsic(
        &mut self,
        intrinsic: Intrinsic,
        ty: Type,
        args: &[Typed],
    ) -> Lowered<Option<Val>> {
        use Intrinsic::*;
        if let Some(step) = crate::fold::reduction_step(intrinsic) {
            return self.reduce(&step, args).map(Some);
        }
        let lanes = ty.lanes();
        let immediate = |index: usize| self.known_int(args[index].0.int()).map_or(0, |it| it.word(0) as u32);
        Ok(Some(match intrinsic {
            VectorReverse => self.shuffle(args, &mask(lanes, |lane| lanes - 1 - lane)),
            VectorInterleave2 => self.shuffle(args, &mask(lanes, |lane| lane / 2 + lane % 2 * lanes / 2)),
            VectorDeinterleave2 => (0..2)
                .map(|odd| self.shuffle(args, &mask(args[0].1.lanes() / 2, |lane| 2 * lane + odd)))
                .collect(),
            VectorExtract => {
                let mask = mask(lanes, |lane| immediate(1).wrapping_add(lane) % args[0].1.lanes());
                self.shuffle(&args[..1], &mask)
            }
            VectorInsert => {
                let inner = |lane: u32| lane.checked_sub(immediate(2)).filter(|&it| it < args[1].1.lanes());
                let mask = mask(lanes, |lane| inner(lane).map_or(lane, |it| lanes + it));
                self.shuffle(&args[..2], &mask)
            }
            StepVector => {
                (0..lanes).map(|lane| self.int_from(self.bits_of(ty.scalar()), lane).into()).collect()
            }
            PartialReduceAdd => (0..args[1].1.lanes() / lanes).try_fold(args[0].0.clone(), |sum, part| {
                let part = self.shuffle(&args[1..], &mask(lanes, |lane| part * lanes + lane));
                self.operation(&IrOp::Binary(BinOp::Add), ty, &[(sum, ty), (part, ty)])
            })?,
            ActiveLaneMask => {
                // The sum is exact, so it needs room above the operands.
                let width = args[0].0.int().width.max(32) + 1;
                let [base, limit] =
                    [&args[0], &args[1]].map(|(val, _)| self.resize(val.int(), width, Unsigned));
                let is_active = |lane| {
                    let lane = self.int_from(width, lane);
                    let position = self.int_add(&base, &lane);
                    Val::boolean(self.int_compare(IntPredicate::Ult, &position, &limit))
                };
                (0..lanes).map(is_active).collect()
            }
            CttzElts => {
                let count = args[0].1.lanes();
                let width = self.bits_of(ty);
                let none = self.int_from(width, count).into();
                self.last_active(&args[0], (0..count).rev(), none, ty, |this, lane| {
                    this.int_from(width, lane).into()
                })
            }
            ExtractLastActive => {
                let (vector, vector_ty) = &args[0];
                self.last_active(&args[1], 0..vector_ty.lanes(), args[2].0.clone(), ty, |this, lane| {
                    this.lane(vector, *vector_ty, lane)
                })
            }
            VectorCompress => self.compress(&args[0], &args[1], &args[2].0),
            _ => return Ok(None),
        }))
    }

    /// The `candidate` of the last lane in `order` that is not zero in the mask.
    fn last_active(
        &mut self,
        (mask, mask_ty): &Typed,
        order: impl Iterator<Item = u32>,
        fallback: Val,
        ty: Type,
        candidate: impl Fn(&mut Self, u32) -> Val,
    ) -> Val {
        order.fold(fallback, |chosen, lane| {
            let flag = self.lane(mask, *mask_ty, lane);
            let candidate = candidate(self, lane);
            let is_active = self.int_compare_imm(IntPredicate::Ne, flag.int(), 0);
            self.choose(is_active, &candidate, &chosen, ty)
        })
    }

    fn compress(&mut self, (vector, ty): &Typed, (mask, mask_ty): &Typed, fallback: &Val) -> Val {
        let mut result = fallback.clone();
        let mut next = self.int_from(32, 0);
        for lane in 0..ty.lanes() {
            let (flag, scalar) = (self.lane(mask, *mask_ty, lane), self.lane(vector, *ty, lane));
            let is_active = self.condition(flag.int());
            let nowhere = self.int_from(32, -1);
            let place = self.int_select(is_active, &next, &nowhere);
            if self.known_int(&place).is_none_or(|place| !place.is_negative()) {
                result = self.insert_element(&(result, *ty), &scalar, &place);
            }
            let step = self.resize(flag.int(), 32, Unsigned);
            next = self.int_add(&next, &step);
        }
        result
    }

    /// `args` is the vector, after the start value if the reduction has one.
    fn reduce(&mut self, step: &IrOp, args: &[Typed]) -> Lowered<Val> {
        let ((vector, ty), start) = args.split_last().expect("a reduction has a vector");
        if let Some(result) = self.reduce_packed(step, vector, *ty) {
            return Ok(result);
        }
        let lanes = self.members(vector, *ty);
        let element = ty.scalar();
        let values: Vec<_> = start.iter().map(|(val, _)| val).chain(lanes.iter()).cloned().collect();
        let mut rest = values[1..].iter();
        rest.try_fold(values[0].clone(), |sum, lane| {
            self.operation(step, element, &[(sum, element), (lane.clone(), element)])
        })
    }

    /// Integer reductions may go in any order: registers first, then halves of one register.
    fn reduce_packed(&mut self, step: &IrOp, vector: &Val, ty: Type) -> Option<Val> {
        let lane =
            self.packed_lane(ty).filter(|_| ty.int_width().is_some() && ty.lanes().is_power_of_two())?;
        let (op, _) = vector_op(step)
            .filter(|&(op, _)| self.has_vector(op, lane) && matches!(vector, Val::Packed(_)))?;
        let regs = self.pack(vector, ty, lane);
        let mut reg =
            regs[1..].iter().fold(regs[0], |sum, &reg| self.same(Op::Vector(op, lane), &[sum, reg]));
        let across = match op {
            VectorOp::Add => Some(VectorOp::SumAcross),
            VectorOp::Min(sign) => Some(VectorOp::MinAcross(sign)),
            VectorOp::Max(sign) => Some(VectorOp::MaxAcross(sign)),
            _ => None,
        };
        match across.filter(|&across| ty.lanes() >= lane.count() && self.has_vector(across, lane)) {
            Some(across) => reg = self.same(Op::Vector(across, lane), &[reg]),
            None => {
                for power in (0..ty.lanes().min(lane.count()).ilog2()).rev() {
                    let upper =
                        self.same(Op::Slide(ByteOffset::wrapping(lane.bytes() << power)), &[reg, reg]);
                    reg = self.same(Op::Vector(op, lane), &[reg, upper]);
                }
            }
        }
        Some(self.lane(&Val::Packed(Packed { lane, regs: smallvec::smallvec![reg] }), ty, 0))
    }
}
