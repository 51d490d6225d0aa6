//! The shadows of computed values.
//!
//! They are exact for what moves bits, for `and`, `or` and `xor`, and for comparisons of integers. Otherwise a result
//! gets the union of its operands' shadows, as with LLVM, so a carry out of an uninitialized bit goes unnoticed.

use irhound_ir::{BinOp, CastOp, Constant, Inst, InstData, IntPredicate, Op, Type, Value};

use super::{Sanitizer, all_ones};
use crate::passes::instrument::flow::Mark;

impl Sanitizer<'_, '_> {
    /// Gives a mark to an instruction that touches no memory.
    pub(super) fn compute(&mut self, inst: Inst) {
        let data = self.flow.editor.body[inst].clone();
        let marks = self.flow.marks_of(&data.operands);
        let shadows: Vec<_> = marks.iter().map(|mark| mark.shadow).collect();
        let makes_poison = matches!(&data.op, Op::ShuffleVector(mask) if mask.contains(&None));
        if !makes_poison && shadows.iter().all(|&shadow| self.flow.is_clean(shadow)) {
            return;
        }
        let ty = self.flow.shadow_type(data.ty);
        let shadow = match &data.op {
            Op::Binary(op) => self.binary(*op, &data.operands, &shadows),
            Op::ICmp(predicate) => self.compare(*predicate, &data.operands, &shadows),
            Op::Cast(op) => self.cast(*op, shadows[0], ty),
            Op::Select => return self.select(inst, &data.operands),
            Op::FNeg | Op::FCmp(_) | Op::Gep(_) => self.union(&shadows, ty),
            Op::ExtractElement | Op::InsertElement => self.access_lane(&data, &shadows, ty),
            Op::ShuffleVector(mask) => self.shuffle(mask, &shadows, ty),
            // `freeze` initializes, and the rest give what the runtime made.
            _ => return,
        };
        let origin = self.flow.last_origin(&marks);
        self.flow.set(inst, Mark { shadow, origin });
    }

    /// A shadow of type `ty` that is all set in each lane in which `shadow` has anything set.
    pub(super) fn spread(&mut self, shadow: Value, ty: Type) -> Value {
        let from = self.flow.ty(shadow);
        if self.flow.is_clean(shadow) {
            return self.flow.zero(ty);
        }
        if !from.is_aggregate()
            && !ty.is_aggregate()
            && from.with_scalar(Type::I1) == ty.with_scalar(Type::I1)
        {
            let lanes = self.flow.dirty_lanes(shadow);
            return self.flow.build().resize(CastOp::SExt, lanes, ty);
        }
        let is_dirty = self.flow.is_dirty(shadow);
        let [set, clear] = [all_ones(ty), Constant::zero(ty)].map(|it| self.flow.editor.body.constant(it));
        self.flow.build().select(is_dirty, set, clear)
    }

    /// The approximation for an operation that nothing more is known of.
    pub(super) fn union(&mut self, shadows: &[Value], ty: Type) -> Value {
        if ty.is_aggregate() {
            let is_dirty = self.union(shadows, Type::I1);
            return self.spread(is_dirty, ty);
        }
        let mut union = self.flow.zero(ty);
        for &shadow in shadows {
            let part = if self.flow.ty(shadow) == ty { shadow } else { self.spread(shadow, ty) };
            union = self.flow.or(union, part);
        }
        union
    }

    fn not(&mut self, value: Value) -> Value {
        self.flow.build().binary_imm(BinOp::Xor, value, -1)
    }

    /// The bits of a value that is no aggregate, in the type of its shadow.
    fn bits(&mut self, value: Value) -> Value {
        let from = self.flow.ty(value);
        let to = self.flow.shadow_type(self.flow.ty(value));
        let value = self.flow.frozen(value);
        let cast = if from.scalar().is_ptr() { CastOp::PtrToInt } else { CastOp::Bitcast };
        if from == to { value } else { self.flow.build().cast(cast, value, to) }
    }

    fn binary(&mut self, op: BinOp, values: &[Value], shadows: &[Value]) -> Value {
        match op {
            BinOp::And | BinOp::Or => self.mask(op, values, shadows),
            BinOp::Mul => self.multiply(values, shadows),
            _ if op.is_shift() => self.shift(op, values[1], shadows),
            _ if op.is_division() => {
                self.check(values[1]);
                shadows[0]
            }
            _ => self.flow.or(shadows[0], shadows[1]),
        }
    }

    /// An initialized zero settles a bit of `and`, and an initialized one a bit of `or`.
    fn mask(&mut self, op: BinOp, values: &[Value], shadows: &[Value]) -> Value {
        let mut shadow = self.flow.zero(self.flow.ty(shadows[0]));
        for (own, other) in [(0, 1), (1, 0)] {
            if self.flow.is_clean(shadows[own]) {
                continue;
            }
            let bits = self.bits(values[other]);
            let lets_through = if op == BinOp::And { bits } else { self.not(bits) };
            let may_let_through = self.flow.or(lets_through, shadows[other]);
            let part = self.flow.build().binary(BinOp::And, shadows[own], may_let_through);
            shadow = self.flow.or(shadow, part);
        }
        shadow
    }

    /// The low zeros of a constant factor shift the other's bits.
    fn multiply(&mut self, values: &[Value], shadows: &[Value]) -> Value {
        for (constant, other) in [(1, 0), (0, 1)] {
            let factor = self
                .flow
                .editor
                .body
                .as_constant(values[constant])
                .filter(|_| self.flow.is_clean(shadows[constant]));
            if let Some(powers) = factor.and_then(lowest_ones) {
                let powers = self.flow.editor.body.constant(powers);
                return self.flow.build().binary(BinOp::Mul, shadows[other], powers);
            }
        }
        self.flow.or(shadows[0], shadows[1])
    }

    fn shift(&mut self, op: BinOp, amount: Value, shadows: &[Value]) -> Value {
        let ty = self.flow.ty(amount);
        let mut moved = shadows[0];
        if !self.flow.is_clean(moved) {
            let amount = self.flow.frozen(amount);
            moved = self.flow.build().binary(op, moved, amount);
            moved = self.unless_beyond(moved, amount, ty.int_width().expect("integers are shifted").into());
        }
        let by_amount = self.spread(shadows[1], ty);
        self.flow.or(moved, by_amount)
    }

    /// `shadow`, unless it is poison for `number` being `limit` or more.
    fn unless_beyond(&mut self, shadow: Value, number: Value, limit: u64) -> Value {
        let known = self.flow.editor.body.as_constant(number).and_then(Constant::splat_value);
        let is_small = known.and_then(|it| it.as_int()?.to_u64()).is_some_and(|it| it < limit);
        let has_room =
            self.flow.ty(number).int_width().is_some_and(|width| width >= 64 || limit < 1 << width);
        if is_small || !has_room {
            return shadow;
        }
        let clean = self.flow.zero(self.flow.ty(shadow));
        let mut builder = self.flow.build();
        let is_within = builder.icmp_imm(IntPredicate::Ult, number, limit.into());
        builder.select(is_within, shadow, clean)
    }

    fn compare(&mut self, predicate: IntPredicate, values: &[Value], shadows: &[Value]) -> Value {
        let [left, right] = [values[0], values[1]].map(|value| self.bits(value));
        if predicate.is_equality() {
            // One initialized bit that differs settles it.
            let unknown = self.flow.or(shadows[0], shadows[1]);
            let known = self.not(unknown);
            let has_unknown = self.flow.dirty_lanes(unknown);
            let mut builder = self.flow.build();
            let difference = builder.binary(BinOp::Xor, left, right);
            let known_difference = builder.binary(BinOp::And, difference, known);
            let may_agree = builder.icmp_imm(IntPredicate::Eq, known_difference, 0);
            return builder.binary(BinOp::And, has_unknown, may_agree);
        }
        // It is settled if it comes out the same with the operands as far apart as can be, either way.
        let (least_left, most_left) = self.extremes(left, shadows[0], predicate);
        let (least_right, most_right) = self.extremes(right, shadows[1], predicate);
        let mut builder = self.flow.build();
        let one_way = builder.icmp(predicate, least_left, most_right);
        let other_way = builder.icmp(predicate, most_left, least_right);
        builder.binary(BinOp::Xor, one_way, other_way)
    }

    /// The least and the greatest value that the uninitialized bits allow, in the predicate's order.
    fn extremes(&mut self, bits: Value, shadow: Value, predicate: IntPredicate) -> (Value, Value) {
        if self.flow.is_clean(shadow) {
            return (bits, bits);
        }
        let known = self.not(shadow);
        let ty = self.flow.ty(shadow);
        let mut builder = self.flow.build();
        let mut least = builder.binary(BinOp::And, bits, known);
        if predicate.is_signed() {
            let top = i128::from(ty.int_width().expect("a shadow is an integer")) - 1;
            let sign = builder.binary_imm(BinOp::LShr, shadow, top);
            let sign = builder.binary_imm(BinOp::Shl, sign, top);
            least = builder.binary(BinOp::Or, least, sign);
        }
        (least, builder.binary(BinOp::Xor, least, shadow))
    }

    fn cast(&mut self, op: CastOp, shadow: Value, ty: Type) -> Value {
        match op {
            CastOp::Bitcast if self.flow.ty(shadow) == ty => shadow,
            CastOp::Trunc | CastOp::ZExt | CastOp::SExt | CastOp::Bitcast => {
                self.flow.build().cast(op, shadow, ty)
            }
            CastOp::PtrToInt | CastOp::PtrToAddr | CastOp::IntToPtr | CastOp::AddrSpaceCast => {
                self.flow.build().resize(CastOp::ZExt, shadow, ty)
            }
            _ => self.spread(shadow, ty),
        }
    }

    /// Under an uninitialized condition, the bits in which both operands agree are still settled.
    fn select(&mut self, inst: Inst, values: &[Value]) {
        let [condition, first, second] = [0, 1, 2].map(|index| self.flow.mark(values[index]));
        let mut mark = self.flow.choose(values[0], [first, second]);
        if !self.flow.is_clean(condition.shadow) {
            let ty = self.flow.ty(first.shadow);
            let either = if ty.is_aggregate() || !self.flow.ty(inst).is_sized() {
                self.flow.editor.body.constant(all_ones(ty))
            } else {
                let [left, right] = [values[1], values[2]].map(|value| self.bits(value));
                let difference = self.flow.build().binary(BinOp::Xor, left, right);
                self.union(&[difference, first.shadow, second.shadow], ty)
            };
            mark.origin = self.flow.last_origin(&[mark, condition]);
            mark.shadow = self.flow.build().select(condition.shadow, either, mark.shadow);
        }
        self.flow.set(inst, mark);
    }

    /// `extractelement` and `insertelement`.
    fn access_lane(&mut self, data: &InstData, shadows: &[Value], ty: Type) -> Value {
        let last = data.operands.len() - 1;
        self.check(data.operands[last]);
        let index = self.flow.frozen(data.operands[last]);
        let operands = [&shadows[..last], &[index]].concat();
        let shadow = self.flow.build().op(data.op.clone(), ty, &operands);
        let vector = self.flow.ty(shadows[0]);
        if vector.is_scalable() {
            self.flow.frozen(shadow)
        } else {
            self.unless_beyond(shadow, index, vector.lanes().into())
        }
    }

    fn shuffle(&mut self, mask: &[Option<u32>], shadows: &[Value], ty: Type) -> Value {
        let whole_mask = mask.iter().map(|lane| lane.or(Some(0))).collect();
        let shadow = self.flow.build().op(Op::ShuffleVector(whole_mask), ty, shadows);
        if !mask.contains(&None) || ty.is_scalable() || !self.options.poisons_undef {
            return shadow;
        }
        let lanes = mask.iter().map(|lane| Constant::int(ty.scalar(), if lane.is_none() { -1 } else { 0 }));
        let left_out = self.flow.editor.body.constant(Constant::aggregate(ty, lanes.collect()));
        self.flow.or(shadow, left_out)
    }
}

/// Each lane with only its lowest set bit.
fn lowest_ones(factor: &Constant) -> Option<Constant> {
    if factor.ty().is_vector() && !factor.ty().is_scalable() {
        let lanes = (0..factor.ty().member_count()).map(|index| lowest_ones(&factor.member(index)?));
        return Some(Constant::aggregate(factor.ty(), lanes.collect::<Option<_>>()?));
    }
    let int = factor.as_int()?;
    let mut words = vec![0; int.words().len()];
    if let Some((index, word)) = int.words().iter().enumerate().find(|(_, word)| **word != 0) {
        words[index] = 1 << word.trailing_zeros();
    }
    Some(irhound_ir::IntConst::from_words(int.width(), &words).into())
}
