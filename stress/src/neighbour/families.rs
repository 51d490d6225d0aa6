//! Operations that can stand in for each other, because they take and give the same types.

use irhound_ir::BinOp::*;
use irhound_ir::Intrinsic::{self, *};
use irhound_ir::{CastOp, FloatPredicate, IntPredicate, Op, Type};

use crate::Dice;
use crate::dialect::Dialect;

const fn call(intrinsic: Intrinsic) -> Op {
    Op::Intrinsic(intrinsic)
}

/// Close relatives, of which a rewrite is likeliest to confuse two.
pub(super) type Family = &'static [Op];

const ARITHMETIC: Family = &[Op::Binary(Add), Op::Binary(Sub), Op::Binary(Mul)];
const LOGIC: Family = &[Op::Binary(And), Op::Binary(Or), Op::Binary(Xor)];
const SHIFTS: Family = &[Op::Binary(Shl), Op::Binary(LShr), Op::Binary(AShr)];
const DIVISIONS: Family = &[Op::Binary(UDiv), Op::Binary(SDiv), Op::Binary(URem), Op::Binary(SRem)];
const MIN_MAX: Family = &[call(SMax), call(SMin), call(UMax), call(UMin)];
const SATURATING: Family = &[call(SAddSat), call(UAddSat), call(SSubSat), call(USubSat)];
const RARE_INTEGER: Family = &[call(SShlSat), call(UShlSat), call(ClMul)];
const FLOAT_ARITHMETIC: Family = &[Op::Binary(FAdd), Op::Binary(FSub), Op::Binary(FMul), Op::Binary(FDiv)];
const FLOAT_MIN_MAX: Family =
    &[call(MinNum), call(MaxNum), call(Minimum), call(Maximum), call(MinimumNum), call(MaximumNum)];
const RARE_FLOAT: Family = &[call(CopySign), call(CopySign), Op::Binary(FRem)];
const SIGNS: Family = &[Op::FNeg, call(FAbs)];
const ROUNDING: Family = &[
    call(Floor),
    call(Ceil),
    call(Trunc),
    call(Rint),
    call(NearbyInt),
    call(Round),
    call(RoundEven),
    call(Sqrt),
    call(Canonicalize),
];

/// Families with one signature, each with its weight.
pub(super) type Group = &'static [(u32, Family)];

pub(super) const INT_BINARY: Group = &[
    (12, ARITHMETIC),
    (12, LOGIC),
    (9, SHIFTS),
    (4, DIVISIONS),
    (4, MIN_MAX),
    (2, SATURATING),
    (1, RARE_INTEGER),
];
pub(super) const INT_UNARY: Group = &[(1, &[call(CtPop), call(BSwap), call(BitReverse)])];
/// Their second operand says whether one input gives poison.
pub(super) const INT_FLAGGED: Group = &[(1, &[call(Abs), call(Ctlz), call(Cttz)])];
pub(super) const FUNNEL_SHIFTS: Group = &[(1, &[call(FShl), call(FShr)])];
pub(super) const THREE_WAY: Group = &[(1, &[call(SCmp), call(UCmp)])];
pub(super) const WITH_OVERFLOW: Group = &[(
    1,
    &[
        call(SAddWithOverflow),
        call(UAddWithOverflow),
        call(SSubWithOverflow),
        call(USubWithOverflow),
        call(SMulWithOverflow),
        call(UMulWithOverflow),
    ],
)];
pub(super) const FLOAT_BINARY: Group = &[(6, FLOAT_ARITHMETIC), (3, FLOAT_MIN_MAX), (1, RARE_FLOAT)];
pub(super) const FLOAT_UNARY: Group = &[(3, SIGNS), (2, ROUNDING)];
pub(super) const FUSED: Group = &[(1, &[call(Fma), call(FMulAdd)])];
pub(super) const SATURATING_CASTS: Group = &[(1, &[call(FpToSiSat), call(FpToUiSat)])];
pub(super) const INT_REDUCTIONS: Group = &[
    (1, &[call(ReduceAdd), call(ReduceMul), call(ReduceAnd), call(ReduceOr), call(ReduceXor)]),
    (1, &[call(ReduceSMax), call(ReduceSMin), call(ReduceUMax), call(ReduceUMin)]),
];
pub(super) const FLOAT_REDUCTIONS: Group =
    &[(1, &[call(ReduceFMax), call(ReduceFMin), call(ReduceFMaximum), call(ReduceFMinimum)])];

/// These work lane by lane, on numbers of any size.
const LANEWISE: &[Group] = &[
    INT_BINARY,
    INT_UNARY,
    INT_FLAGGED,
    FUNNEL_SHIFTS,
    THREE_WAY,
    WITH_OVERFLOW,
    FLOAT_BINARY,
    FLOAT_UNARY,
    FUSED,
    SATURATING_CASTS,
    &[(1, &[call(IsFpClass)])],
];
/// These work on vectors of any size.
const ACROSS_LANES: &[Group] = &[
    INT_REDUCTIONS,
    FLOAT_REDUCTIONS,
    &[(1, &[call(ReduceFAdd), call(ReduceFMul)])],
    &[(1, &[call(VectorReverse)])],
];
const OTHERS: &[Group] = &[
    &[(1, &[call(SMulFix), call(UMulFix), call(SMulFixSat), call(UMulFixSat)])],
    &[(1, &[call(SDivFix), call(UDivFix), call(SDivFixSat), call(UDivFixSat)])],
    &[(1, &[call(MemCpy), call(MemMove)])],
    &[(1, &[call(LifetimeStart), call(LifetimeEnd)])],
    &[(1, &[Op::Cast(CastOp::ZExt), Op::Cast(CastOp::SExt)])],
    &[(1, &[Op::Cast(CastOp::UiToFp), Op::Cast(CastOp::SiToFp)])],
    &[(1, &[Op::Cast(CastOp::FpToUi), Op::Cast(CastOp::FpToSi)])],
];

fn find(groups: &[Group], op: &Op) -> Option<(Group, Family)> {
    groups.iter().find_map(|&group| Some((group, group.iter().find(|(_, family)| family.contains(op))?.1)))
}

pub(super) fn is_lanewise(op: &Op) -> bool {
    find(LANEWISE, op).is_some()
}

pub(super) fn works_across_lanes(op: &Op) -> bool {
    find(ACROSS_LANES, op).is_some()
}

/// Whether this version has the operation for a result of this type.
pub(super) fn exists(op: &Op, ty: Type, dialect: Dialect) -> bool {
    match *op {
        Op::Intrinsic(BSwap) => ty.int_width().is_some_and(|width| width.is_multiple_of(16)),
        Op::Intrinsic(SCmp | UCmp) if ty.int_width() == Some(1) => false,
        Op::Intrinsic(intrinsic) => dialect.has(intrinsic),
        _ => true,
    }
}

pub(super) fn pick(group: Group, dice: &mut Dice) -> Op {
    let family = dice.weighted(group);
    dice.pick(family)
}

/// An operation that can take the place of this one. It may be the same.
pub(super) fn relative(op: &Op, dice: &mut Dice) -> Option<Op> {
    match op {
        Op::ICmp(_) => Some(Op::ICmp(dice.pick(IntPredicate::ALL))),
        Op::FCmp(_) => Some(Op::FCmp(dice.pick(FloatPredicate::ALL))),
        _ => {
            let (group, family) =
                [LANEWISE, ACROSS_LANES, OTHERS].iter().find_map(|groups| find(groups, op))?;
            Some(if dice.percent(50) { dice.pick(family) } else { pick(group, dice) })
        }
    }
}

/// The operations that this version has, and that can take the place of one which gives this type.
pub fn relatives(op: &Op, ty: Type, llvm_version: u32) -> Vec<Op> {
    let mut all: Vec<_> = match op {
        Op::ICmp(_) => IntPredicate::ALL.iter().copied().map(Op::ICmp).collect(),
        Op::FCmp(_) => FloatPredicate::ALL.iter().copied().map(Op::FCmp).collect(),
        _ => {
            let found = [LANEWISE, ACROSS_LANES, OTHERS].iter().find_map(|groups| find(groups, op));
            found.iter().flat_map(|(group, _)| *group).flat_map(|(_, family)| family.to_vec()).collect()
        }
    };
    all.dedup();
    all.retain(|other| other != op && exists(other, ty, Dialect(llvm_version)));
    all
}
