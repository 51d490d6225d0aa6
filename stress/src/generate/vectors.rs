//! Operations that move data between lanes. Lane-wise ones are made with the scalar ones.

use irhound_ir::{BinOp, Intrinsic, Op, Type, Value};

use super::{Action, Generator};
use crate::features::Feature::*;

impl Generator<'_, '_> {
    pub(super) fn vector_operation(&mut self) {
        let Some(ty) = self.type_where(Type::is_vector) else { return };
        let vector = self.variable(ty);
        self.vector_operation_on(vector);
    }

    pub(super) fn vector_operation_on(&mut self, vector: Value) -> Value {
        let choices: [(u32, Action<Self, Value, Value>); 9] = [
            (6, Self::extract_lane),
            (7, Self::insert_lane),
            (9, |g, vector| {
                let lanes = if g.dice.percent(70) { g.ty(vector).lanes() } else { g.fresh_lanes() };
                g.shuffle(vector, lanes)
            }),
            (4, Self::reduce),
            (4, Self::regroup),
            (4, Self::combine_two_lanes),
            (3, Self::operate_on_one_lane),
            (4, Self::blend),
            (self.if_on(RareIntrinsics, 14), Self::vector_intrinsic),
        ];
        self.dice.weighted(&choices)(self, vector)
    }

    fn lane_index(&mut self, lanes: u32) -> Value {
        if let Some(index) =
            self.existing(|ty| matches!(ty, Type::Int(8..=64))).filter(|_| self.dice.percent(12))
        {
            return if self.takes_risk(50) {
                index
            } else {
                self.build().binary_imm(BinOp::URem, index, lanes.into())
            };
        }
        let usual = self.dice.pick(&[Type::I32, Type::I64]);
        let ty = self.any_index_type(usual);
        let lane = self.dice.below(lanes as usize);
        self.frame.body.int(ty, lane as i128)
    }

    pub(super) fn extract_lane(&mut self, vector: Value) -> Value {
        let ty = self.ty(vector);
        let index = self.lane_index(ty.lanes());
        self.emit(Op::ExtractElement, ty.scalar(), &[vector, index])
    }

    fn insert(&mut self, vector: Value, lane: Value) -> Value {
        let ty = self.ty(vector);
        let index = self.lane_index(ty.lanes());
        self.emit(Op::InsertElement, ty, &[vector, lane, index])
    }

    fn insert_lane(&mut self, vector: Value) -> Value {
        let lane = self.operand(self.ty(vector).scalar(), 15);
        self.insert(vector, lane)
    }

    /// A vector that holds `lane` in one lane or in all.
    pub(super) fn spread(&mut self, lane: Value, ty: Type) -> Value {
        if self.dice.percent(35) {
            let splat = self.build().splat(lane, ty.lanes());
            return self.offer(splat);
        }
        let rest = self.constant(ty);
        self.insert(rest, lane)
    }

    pub(super) fn shuffle(&mut self, first: Value, lanes: u32) -> Value {
        let ty = self.ty(first);
        let unary = self.dice.percent(45);
        let second = if unary { self.frame.body.poison(ty) } else { self.operand(ty, 25) };
        let mask = self.mask(ty.lanes(), lanes, if unary { 1 } else { 2 });
        self.emit(Op::ShuffleVector(mask.into()), Type::vector(ty.scalar(), lanes), &[first, second])
    }

    /// The masks that machines have instructions for, sometimes with one lane out of line.
    fn mask(&mut self, source: u32, lanes: u32, sources: u32) -> Vec<Option<u32>> {
        let limit = source * sources;
        let pattern = self.dice.below(10);
        let offset = self.dice.below(limit as usize) as u32;
        let blend = self.dice.bits();
        let mut lane = |i: u32| match pattern {
            0 => offset,
            1 => offset + i,
            2 => lanes - 1 - i,
            3 => i / 2 + i % 2 * source + offset % 2 * (source / 2),
            4 => 2 * i + offset % 2,
            5 => i ^ offset,
            6 | 7 => i % source + source * (blend >> i & 1) as u32,
            _ => self.dice.below(limit as usize) as u32,
        };
        let mut mask: Vec<_> = (0..lanes).map(|i| Some(lane(i) % limit)).collect();
        if self.dice.percent(15) {
            mask[self.dice.below(lanes as usize)] = Some(offset);
        }
        if self.has(PoisonConstants) && self.takes_risk(50) {
            mask[self.dice.below(lanes as usize)] = None;
        }
        mask
    }

    pub(super) fn reduce(&mut self, vector: Value) -> Value {
        use Intrinsic::*;
        let lane = self.ty(vector).scalar();
        if lane.is_float() {
            // The last two may give one of several results.
            let extremes = [ReduceFMaximum, ReduceFMinimum, ReduceFMax, ReduceFMin];
            let extreme = self.dice.pick(&extremes[..if self.must_be_defined() { 2 } else { 4 }]);
            if self.dice.percent(35) && self.dialect.has(extreme) {
                return self.intrinsic(extreme, lane, &[vector]);
            }
            let intrinsic = self.dice.pick(&[ReduceFAdd, ReduceFMul]);
            let start = self.operand(lane, 60);
            return self.intrinsic(intrinsic, lane, &[start, vector]);
        }
        let reductions = [
            ReduceAdd, ReduceAdd, ReduceMul, ReduceAnd, ReduceOr, ReduceXor, ReduceSMax, ReduceSMin,
            ReduceUMax, ReduceUMin,
        ];
        let intrinsic = self.dice.pick(&reductions);
        self.intrinsic(intrinsic, lane, &[vector])
    }

    /// The same bits in lanes of another size, or as one integer.
    fn regroup(&mut self, vector: Value) -> Value {
        let ty = self.ty(vector);
        let bits = ty.primitive_bits().unwrap_or(0) as u32;
        let lanes = self.dice.pick(&[1, ty.lanes() / 2, ty.lanes() * 2, ty.lanes() * 4]);
        let to = match bits.checked_div(lanes) {
            Some(width @ 1..=128) if bits.is_multiple_of(lanes) && lanes <= 32 => Type::Int(width),
            _ => return vector,
        };
        self.reinterpret(vector, if lanes == 1 { to } else { Type::vector(to, lanes) })
    }

    /// Any operation that two values of this type allow.
    pub(super) fn opcode_for(&mut self, ty: Type) -> BinOp {
        if ty.scalar().is_float() { self.float_opcode() } else { self.binary_opcode() }
    }

    /// `v[0] + v[1]`, `v[0] < 3 && v[2] < 9`
    fn combine_two_lanes(&mut self, vector: Value) -> Value {
        let other = self.variable(self.ty(vector));
        let mut lanes = [self.extract_lane(vector), self.extract_lane(other)];
        if self.dice.percent(35) {
            lanes = lanes.map(|lane| self.compare(lane));
        }
        let op = self.opcode_for(self.ty(lanes[0]));
        self.binary(op, lanes[0], lanes[1])
    }

    /// A vector operation of which only one lane is variable.
    fn operate_on_one_lane(&mut self, vector: Value) -> Value {
        let ty = self.ty(vector);
        let lane = self.variable(ty.scalar());
        let spread = self.spread(lane, ty);
        let op = self.opcode_for(ty);
        self.apply(op, spread, 75)
    }

    /// A shuffle of two operations on one vector.
    fn blend(&mut self, vector: Value) -> Value {
        let ty = self.ty(vector);
        let sides = [0; 2].map(|_| {
            let op = self.opcode_for(ty);
            if self.dice.percent(20) { vector } else { self.apply(op, vector, 70) }
        });
        let mask = self.mask(ty.lanes(), ty.lanes(), 2);
        self.emit(Op::ShuffleVector(mask.into()), ty, &sides)
    }
}
