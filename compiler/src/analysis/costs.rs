//! What instructions cost on a target, for the passes that trade one kind of code for another.

use irhound_ir::{BinOp, CastOp, GlobalId, InstData, Intrinsic, Module, Op, Type};

const DIVISION: u32 = 4;

/// A target's vector unit and its taste for unrolling. The unit of cost is one simple instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CostModel {
    /// The size of a vector register; 0 if there is none.
    pub vector_bits: u32,
    /// How many registers one value of a vectorized loop may fill.
    pub interleave: u32,
    /// Whether vectors compute floats exactly as scalars do. ARMv7's NEON flushes subnormals.
    pub has_float_vectors: bool,
    /// The cost of moving one lane into or out of a vector.
    pub lane_move: u32,
    /// The most instructions that a partly unrolled loop may have.
    pub unrolled_loop_size: u32,
}

impl CostModel {
    /// AArch64, which also stands for any target without a model of its own.
    pub const AARCH64: Self = Self {
        vector_bits: 128,
        interleave: 2,
        has_float_vectors: true,
        lane_move: 1,
        unrolled_loop_size: 80,
    };
    /// ARMv7 with NEON.
    pub const ARMV7: Self = Self { interleave: 1, has_float_vectors: false, ..Self::AARCH64 };

    /// The model that the module's triple and the function's attributes ask for.
    pub(crate) fn of(module: &Module, function: GlobalId) -> Self {
        let triple = module.triple.as_str();
        let is_arm32 =
            triple.starts_with("thumb") || triple.starts_with("arm") && !triple.starts_with("arm64");
        let model = if is_arm32 { Self::ARMV7 } else { Self::AARCH64 };
        let attrs = &module.function(function).attrs.function;
        let lacks_vectors = attrs.has(irhound_ir::Attr::NoImplicitFloat)
            || attrs.string("target-features").is_some_and(|all| all.split(',').any(|it| it == "-neon"));
        Self { vector_bits: if lacks_vectors { 0 } else { model.vector_bits }, ..model }
    }

    /// The width of a lane of this type, if vectors can hold it.
    pub(crate) fn lane_bits(self, ty: Type) -> Option<u32> {
        match ty {
            Type::Int(width @ (1 | 8 | 16 | 32 | 64)) => Some(width),
            Type::FLOAT if self.has_float_vectors => Some(32),
            Type::DOUBLE if self.has_float_vectors => Some(64),
            _ => None,
        }
    }

    /// How many registers hold `lanes` values of this type.
    pub(crate) fn registers(self, ty: Type, lanes: u32) -> u32 {
        (self.lane_bits(ty).unwrap_or(64) * lanes).div_ceil(self.vector_bits.max(1))
    }

    /// The cost of a scalar instruction.
    pub(crate) fn scalar(self, data: &InstData) -> u32 {
        match data.op {
            Op::Phi | Op::Br | Op::Gep(_) | Op::Freeze | Op::Cast(CastOp::Bitcast) => 0,
            Op::Binary(op) if op.is_division() || op >= BinOp::FDiv => DIVISION,
            _ => 1,
        }
    }

    /// The cost of the same instruction on `lanes` values at once, the widest of which has type `widest`.
    pub(crate) fn vector(self, data: &InstData, widest: Type, lanes: u32) -> u32 {
        let is_lane_by_lane = match data.op {
            Op::Binary(BinOp::Mul) => widest == Type::I64,
            Op::Binary(op) => op.is_division() || op == BinOp::FRem,
            Op::Intrinsic(Intrinsic::Cttz | Intrinsic::Ctlz) => widest == Type::I64,
            _ => false,
        };
        if is_lane_by_lane {
            lanes * (self.scalar(data) + 2 * self.lane_move)
        } else {
            self.registers(widest, lanes) * self.scalar(data)
        }
    }
}
