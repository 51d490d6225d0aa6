//! The intrinsics that vectorizers write in place of shuffles and masks.

use irhound_ir::{BinOp, Constant, Intrinsic, Type, Value};

use super::Generator;

impl Generator<'_, '_> {
    pub(super) fn vector_intrinsic(&mut self, vector: Value) -> Value {
        use Intrinsic::*;
        let ty = self.ty(vector);
        let lane = ty.scalar();
        let lanes = ty.lanes();
        let truths = ty.with_scalar(Type::I1);
        let intrinsic = self.dice.pick(&[
            VectorReverse,
            VectorInterleave2,
            VectorDeinterleave2,
            VectorExtract,
            VectorInsert,
            StepVector,
            ActiveLaneMask,
            CttzElts,
            ExtractLastActive,
            VectorCompress,
        ]);
        let fits = match intrinsic {
            VectorInterleave2 => lanes <= 8,
            VectorDeinterleave2 | VectorExtract | VectorInsert => lanes.is_multiple_of(2),
            StepVector => ty.int_width() >= Some(8),
            _ => true,
        };
        if !fits || !self.dialect.has(intrinsic) {
            return self.shuffle(vector, lanes);
        }
        let half = Type::vector(lane, lanes.div_ceil(2));
        let which = self.dice.below(2) as u32;
        let start = self.frame.body.int(Type::I64, (which * half.lanes()).into());
        let (result, args) = match intrinsic {
            VectorInterleave2 => (Type::vector(lane, 2 * lanes), vec![vector, self.operand(ty, 25)]),
            VectorDeinterleave2 => (Type::structure([half; 2]), vec![vector]),
            VectorExtract => (half, vec![vector, start]),
            VectorInsert => (ty, vec![vector, self.operand(half, 25), start]),
            StepVector => (ty, Vec::new()),
            ActiveLaneMask => (truths, self.base_and_limit()),
            CttzElts => {
                let none_is_poison = Constant::bool(self.takes_risk(40));
                (Type::I32, vec![self.compare(vector), self.frame.body.constant(none_is_poison)])
            }
            ExtractLastActive => (lane, vec![vector, self.operand(truths, 20), self.operand(lane, 50)]),
            VectorCompress => (ty, vec![vector, self.operand(truths, 30), self.operand(ty, 50)]),
            _ => (ty, vec![vector]),
        };
        let mut result = self.build().intrinsic(intrinsic, result, &args);
        if intrinsic == VectorDeinterleave2 {
            result = self.build().extract_value(result, &[which]);
        }
        self.offer(result)
    }

    /// The limit is never zero, which some versions of LLVM forbid.
    fn base_and_limit(&mut self) -> Vec<Value> {
        let ty = self.dice.pick(&[Type::I32, Type::I64]);
        let [base, limit] = [(); 2].map(|()| {
            let data = self.variable(ty);
            self.build().binary_imm(BinOp::And, data, 15)
        });
        vec![base, self.build().binary_imm(BinOp::Add, limit, 1)]
    }
}
