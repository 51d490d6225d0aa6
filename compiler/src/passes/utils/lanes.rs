//! What the two vectorizers share: which scalar instructions have a vector form, and how to build it.

use irhound_ir::{BinOp, Body, Builder, CastOp, Constant, Flags, Inst, InstData, Intrinsic, Op, Type, Value};

use crate::analysis::{Code, CostModel, alias, effects};

/// The widest type that an instruction takes or gives, if the target can apply it to each lane of vectors.
pub fn widest_lane(body: &Body, costs: CostModel, inst: Inst) -> Option<Type> {
    use Intrinsic::*;
    let data = &body[inst];
    let is_lanewise = match data.op {
        Op::Binary(_) | Op::FNeg | Op::ICmp(_) | Op::FCmp(_) | Op::Select | Op::Freeze => true,
        Op::Cast(op) => !matches!(op, CastOp::PtrToInt | CastOp::IntToPtr),
        Op::Intrinsic(it) => {
            data.site().bundles.is_empty()
                && (matches!(it, Abs | SMax | SMin | UMax | UMin | BitReverse | BSwap | CtPop | Ctlz | Cttz)
                    || matches!(it, FShl | FShr | SAddSat | UAddSat | SSubSat | USubSat | Fma | FMulAdd)
                    || matches!(it, FAbs | Sqrt | Floor | Ceil | Trunc | Round | CopySign | MinNum | MaxNum))
        }
        _ => false,
    };
    let mut types = data.operands.iter().map(|&it| body.ty(it)).chain([data.ty]);
    let wider = |most: (u32, Type), ty| {
        Some(costs.lane_bits(ty)?).map(|bits| if bits > most.0 { (bits, ty) } else { most })
    };
    is_lanewise.then(|| types.try_fold((0, data.ty), wider))?.map(|(_, ty)| ty)
}

/// The type that a plain load or store moves, if neighbours of it in memory are the lanes of a vector.
pub fn element(code: Code, costs: CostModel, inst: Inst) -> Option<Type> {
    let ty = alias::accessed_type(code.body, inst)?;
    let data = &code.body[inst];
    let is_dense = u64::from(costs.lane_bits(ty)?) == code.module.layout.alloc_size(ty) * 8;
    let is_plain = data.op.access()?.is_plain() && !effects::is_exempt(code.body, inst);
    (is_dense && is_plain && code.type_of(data.address()?) == Type::PTR).then_some(ty)
}

/// Whether an operand stays as it is in the vector form.
pub fn stays_scalar(data: &InstData, index: usize) -> bool {
    matches!(data.op, Op::Intrinsic(it) if it.takes_immediate(index, data.operands.len()))
}

/// `scalar`'s operation on vectors.
pub fn widen(builder: &mut Builder, scalar: Inst, flags: Flags, operands: &[Value]) -> Value {
    let data = &builder.body[scalar];
    let lanes = builder.body.ty(operands[0]).lanes();
    let mut wide = InstData::new(data.op.clone(), Type::vector(data.ty, lanes), operands).with_flags(flags);
    wide.location = data.location;
    builder.insert(wide).into()
}

pub fn splat(builder: &mut Builder, value: Value, lanes: u32) -> Value {
    match builder.body.as_constant(value).cloned() {
        Some(lane) => builder.constant(Constant::splat(Type::vector(lane.ty(), lanes), lane)),
        None => builder.splat(value, lanes),
    }
}

/// A vector of these scalars.
pub fn pack(builder: &mut Builder, scalars: &[Value]) -> Value {
    let ty = builder.body.ty(scalars[0]);
    let lanes = scalars.len() as u32;
    if scalars.iter().all(|&it| it == scalars[0]) {
        return splat(builder, scalars[0], lanes);
    }
    let known =
        scalars.iter().map(|&it| builder.body.as_constant(it).cloned().unwrap_or(Constant::Poison(ty)));
    let known = Constant::aggregate(Type::vector(ty, lanes), known.collect());
    let start = builder.constant(known);
    scalars.iter().zip(0..).filter(|(scalar, _)| !scalar.is_const()).fold(start, |vector, (&scalar, lane)| {
        let lane = builder.int(Type::I32, lane);
        builder.insert_element(vector, scalar, lane)
    })
}

pub fn extract(builder: &mut Builder, vector: Value, lane: u32) -> Value {
    let lane = builder.int(Type::I32, lane.into());
    builder.extract_element(vector, lane)
}

/// The lanes of `vector` in this order.
pub fn permute(builder: &mut Builder, vector: Value, order: impl Iterator<Item = u32>) -> Value {
    let unused = builder.body.poison(builder.body.ty(vector));
    builder.shuffle(vector, unused, &order.map(Some).collect::<Vec<_>>())
}

/// The intrinsic that applies an associative operation across the lanes. Floats need `reassoc` to be associative.
pub fn reducer(op: &Op) -> Option<Intrinsic> {
    use Intrinsic::*;
    let all = [
        ReduceAdd, ReduceMul, ReduceAnd, ReduceOr, ReduceXor, ReduceSMax, ReduceSMin, ReduceUMax, ReduceUMin,
        ReduceFAdd, ReduceFMul,
    ];
    all.into_iter().find(|&it| crate::fold::reduction_step(it).as_ref() == Some(op))
}

/// The value that changes no result of a [`reducer`]'s operation; `None` where repeating an operand changes none.
pub fn identity(op: &Op, ty: Type) -> Option<Constant> {
    match op {
        Op::Binary(BinOp::Add | BinOp::Xor) => Some(Constant::zero(ty)),
        Op::Binary(BinOp::Mul) => Some(Constant::int(ty, 1)),
        Op::Binary(BinOp::FAdd) => crate::fold::Float::exact(ty, -0.0).map(Constant::from),
        Op::Binary(BinOp::FMul) => crate::fold::Float::exact(ty, 1.0).map(Constant::from),
        _ => None,
    }
}

/// Combines the lanes by an operation that has a [`reducer`], in any order.
pub fn reduce(builder: &mut Builder, op: &Op, vector: Value) -> Value {
    let intrinsic = reducer(op).expect("the operation is associative");
    let ty = builder.body.ty(vector).scalar();
    match identity(op, ty).filter(|_| ty.is_float()) {
        Some(start) => {
            let start = builder.constant(start);
            builder.flags(Flags::REASSOC).intrinsic(intrinsic, ty, &[start, vector])
        }
        None => builder.intrinsic(intrinsic, ty, &[vector]),
    }
}
