//! The shadows of intrinsics' results.

use irhound_ir::{BinOp, Effects, Inst, IntPredicate, Intrinsic, Type, Value};

use super::Sanitizer;
use crate::passes::instrument::flow::Mark;

impl Sanitizer<'_, '_> {
    pub(super) fn intrinsic(&mut self, inst: Inst, intrinsic: Intrinsic) {
        use Intrinsic::*;
        let args = self.flow.editor.body[inst].args().to_vec();
        match intrinsic {
            MemCpy | MemCpyInline | MemMove | MemSet | MemSetInline => self.move_bytes(inst),
            MemSetPattern => {
                self.check_all(&args[1..]);
                let count = self.flow.editor.as_word(inst, args[2]);
                let stride = self.flow.layout().alloc_size(self.flow.ty(args[1]));
                let length = self.flow.build().binary_imm(BinOp::Mul, count, stride.into());
                self.unpoison(args[0], length);
            }
            _ if (MaskedLoad..=MaskedCompressStore).contains(&intrinsic) => self.access_lanes(inst),
            LifetimeStart => {
                if let Some(slot) = args[args.len() - 1].as_inst() {
                    self.flow.move_past(inst);
                    self.poison_slot(slot);
                }
            }
            VaStart => self.start_list(inst, args[0]),
            VaCopy => self.unpoison_list(args[0]),
            Assume | LoadRelative => self.check_all(&args),
            LaunderInvariantGroup => self.compute_intrinsic(inst, intrinsic, &args),
            // Whether something is a constant, or how large an object is, doesn't depend on any bits.
            IsConstant | ObjectSize => {}
            _ if matches!(intrinsic.effects(), Effects::Pure | Effects::Partial) => {
                self.compute_intrinsic(inst, intrinsic, &args)
            }
            _ => {}
        }
    }

    fn compute_intrinsic(&mut self, inst: Inst, intrinsic: Intrinsic, args: &[Value]) {
        use Intrinsic::*;
        let marks = self.flow.marks_of(args);
        let shadows: Vec<_> = marks.iter().map(|mark| mark.shadow).collect();
        if shadows.iter().all(|&shadow| self.flow.is_clean(shadow)) {
            return;
        }
        let ty = self.flow.shadow_type(self.flow.ty(inst));
        let shadow = match intrinsic {
            BSwap | BitReverse | VectorReverse | VectorInterleave2 | VectorDeinterleave2 => {
                self.flow.build().intrinsic(intrinsic, ty, &shadows)
            }
            VectorInsert | VectorExtract => {
                let last = args.len() - 1;
                self.flow.build().intrinsic(intrinsic, ty, &[&shadows[..last], &args[last..]].concat())
            }
            FShl | FShr => {
                let amount = self.flow.frozen(args[2]);
                let moved = self.flow.build().intrinsic(intrinsic, ty, &[shadows[0], shadows[1], amount]);
                let by_amount = self.spread(shadows[2], ty);
                self.flow.or(moved, by_amount)
            }
            Ctlz | Cttz => self.count_zeros(intrinsic, args[0], shadows[0]),
            CtPop => self.spread(shadows[0], ty),
            ReduceAnd | ReduceOr => self.reduce_mask(intrinsic, args[0], shadows[0]),
            _ if (ReduceAdd..=ReduceFMinimum).contains(&intrinsic) => {
                self.flow.build().intrinsic(ReduceOr, ty, &shadows)
            }
            _ if (SAddWithOverflow..=UMulWithOverflow).contains(&intrinsic) => {
                let number = self.flow.or(shadows[0], shadows[1]);
                let overflow = self.flow.dirty_lanes(number);
                let pair = self.flow.zero(ty);
                let pair = self.flow.build().insert_value(pair, number, &[0]);
                self.flow.build().insert_value(pair, overflow, &[1])
            }
            Expect | ExpectWithProbability => shadows[0],
            _ => self.union(&shadows, ty),
        };
        let origin = self.flow.last_origin(&marks);
        self.flow.set(inst, Mark { shadow, origin });
    }

    /// The count is settled if an initialized one comes before any uninitialized bit.
    fn count_zeros(&mut self, intrinsic: Intrinsic, value: Value, shadow: Value) -> Value {
        let ty = self.flow.ty(shadow);
        let value = self.flow.frozen(value);
        let zero_is_poison = self.flow.zero(Type::I1);
        let has_unknown = self.flow.dirty_lanes(shadow);
        let mut builder = self.flow.build();
        let [to_one, to_unknown] =
            [value, shadow].map(|it| builder.intrinsic(intrinsic, ty, &[it, zero_is_poison]));
        let meets_unknown = builder.icmp(IntPredicate::Ule, to_unknown, to_one);
        let is_open = builder.binary(BinOp::And, has_unknown, meets_unknown);
        self.spread(is_open, ty)
    }

    /// One lane's initialized zero settles a bit of `and`, and its initialized one a bit of `or`.
    fn reduce_mask(&mut self, intrinsic: Intrinsic, vector: Value, shadow: Value) -> Value {
        let ty = self.flow.ty(shadow).scalar();
        let mut lets_through = self.flow.frozen(vector);
        let mut builder = self.flow.build();
        if intrinsic == Intrinsic::ReduceOr {
            lets_through = builder.binary_imm(BinOp::Xor, lets_through, -1);
        }
        let may_let_through = builder.binary(BinOp::Or, lets_through, shadow);
        let is_open = builder.intrinsic(Intrinsic::ReduceAnd, ty, &[may_let_through]);
        let has_unknown = builder.intrinsic(Intrinsic::ReduceOr, ty, &[shadow]);
        builder.binary(BinOp::And, is_open, has_unknown)
    }
}
