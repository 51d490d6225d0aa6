//! Folding of scalar integer operations.

use irhound_ir::{BinOp, CastOp, Constant, Flags, Intrinsic, Op, Type};

use super::Operation;
use crate::analysis::predicate;
use crate::apint::ApInt;
use crate::apint::Signedness::{self, Signed, Unsigned};

pub(super) fn fold(operation: Operation, operands: &[ApInt]) -> Option<Constant> {
    let flags = operation.flags;
    let result = match (operation.op, operands) {
        (Op::Binary(op), [a, b]) => binary(*op, flags, a, b),
        (Op::ICmp(predicate), [a, b]) => {
            let is_poison = flags.contains(Flags::SAMESIGN) && a.is_negative() != b.is_negative();
            (!is_poison).then(|| ApInt::new(1, predicate::holds(*predicate, a, b).into()))
        }
        (Op::Cast(op), [a]) => cast(*op, flags, a, operation.ty.int_width()?),
        (Op::Intrinsic(intrinsic), _) => return self::intrinsic(operation, *intrinsic, operands),
        _ => return None,
    };
    Some(operation.or_poison(result))
}

/// The readings under which `nuw` and `nsw` promise that the result is exact.
fn promised(flags: Flags) -> impl Iterator<Item = Signedness> {
    Signedness::BOTH.into_iter().filter(move |sign| flags.contains(sign.no_wrap()))
}

/// `None` for poison or undefined behaviour.
fn binary(op: BinOp, flags: Flags, a: &ApInt, b: &ApInt) -> Option<ApInt> {
    if promised(flags).any(|sign| checked(op, a, b, sign).is_none()) {
        return None;
    }
    let may_lose = !flags.contains(Flags::EXACT);
    let quotient = |(quotient, rest): (ApInt, ApInt)| (may_lose || rest.is_zero()).then_some(quotient);
    let right_amount = || b.to_shift_amount().filter(|&amount| may_lose || a.trailing_zeros() >= amount);
    Some(match op {
        BinOp::Add => a.add(b),
        BinOp::Sub => a.sub(b),
        BinOp::Mul => a.mul(b),
        BinOp::UDiv => quotient(a.udiv_rem(b)?)?,
        BinOp::SDiv => quotient(a.sdiv_rem(b)?)?,
        BinOp::URem => a.udiv_rem(b)?.1,
        BinOp::SRem => a.sdiv_rem(b)?.1,
        BinOp::Shl => a.shl(b.to_shift_amount()?),
        BinOp::LShr => a.lshr(right_amount()?),
        BinOp::AShr => a.ashr(right_amount()?),
        BinOp::And => a.and(b),
        BinOp::Or => (!flags.contains(Flags::DISJOINT) || a.and(b).is_zero()).then(|| a.or(b))?,
        BinOp::Xor => a.xor(b),
        _ => unreachable!("{op} takes floats"),
    })
}

/// The result of an addition, subtraction, multiplication or left shift, unless it overflows.
fn checked(op: BinOp, a: &ApInt, b: &ApInt, sign: Signedness) -> Option<ApInt> {
    match op {
        BinOp::Add => a.checked_add(b, sign),
        BinOp::Sub => a.checked_sub(b, sign),
        BinOp::Mul => a.checked_mul(b, sign),
        _ => {
            b.to_shift_amount().filter(|&amount| a.fits(a.width() - amount, sign)).map(|amount| a.shl(amount))
        }
    }
}

fn cast(op: CastOp, flags: Flags, a: &ApInt, width: u32) -> Option<ApInt> {
    let is_poison =
        flags.contains(Flags::NNEG) && a.is_negative() || promised(flags).any(|sign| !a.fits(width, sign));
    (!is_poison).then(|| a.resize(width, if op == CastOp::SExt { Signed } else { Unsigned }))
}

fn intrinsic(operation: Operation, intrinsic: Intrinsic, operands: &[ApInt]) -> Option<Constant> {
    use Intrinsic::*;
    let a = &operands[0];
    let width = a.width();
    let count = |count: u32| ApInt::new(width, count.into());
    let flag_is_set = || operands[1].is_one();
    let extreme =
        |sign, wanted| if a.compare(&operands[1], sign) == wanted { a } else { &operands[1] }.clone();
    let order = |sign| Some(ApInt::signed(operation.ty.int_width()?, a.compare(&operands[1], sign) as i128));
    let result = match intrinsic {
        Abs if a.is_signed_min() && flag_is_set() => return Some(Constant::Poison(operation.ty)),
        Ctlz | Cttz if a.is_zero() && flag_is_set() => return Some(Constant::Poison(operation.ty)),
        SShlSat | UShlSat if operands[1].to_shift_amount().is_none() => {
            return Some(Constant::Poison(operation.ty));
        }
        Abs => a.abs(),
        SMax => extreme(Signed, std::cmp::Ordering::Greater),
        SMin => extreme(Signed, std::cmp::Ordering::Less),
        UMax => extreme(Unsigned, std::cmp::Ordering::Greater),
        UMin => extreme(Unsigned, std::cmp::Ordering::Less),
        SCmp => order(Signed)?,
        UCmp => order(Unsigned)?,
        BitReverse => a.reverse_bits(),
        BSwap => a.swap_bytes(),
        CtPop => count(a.count_ones()),
        Ctlz => count(a.leading_zeros()),
        Cttz => count(a.trailing_zeros()),
        FShl | FShr => {
            let amount = operands[2].modulo_width();
            let left = if intrinsic == FShl { amount } else { width - amount };
            a.shl(left).or(&operands[1].lshr(width - left))
        }
        SAddSat => saturating(BinOp::Add, operands, Signed),
        UAddSat => saturating(BinOp::Add, operands, Unsigned),
        SSubSat => saturating(BinOp::Sub, operands, Signed),
        USubSat => saturating(BinOp::Sub, operands, Unsigned),
        SShlSat => saturating(BinOp::Shl, operands, Signed),
        UShlSat => saturating(BinOp::Shl, operands, Unsigned),
        Expect | ExpectWithProbability | SsaCopy => a.clone(),
        _ => return overflow_pair(operation.ty, intrinsic, operands),
    };
    Some(result.into())
}

fn saturating(op: BinOp, operands: &[ApInt], sign: Signedness) -> ApInt {
    let a = &operands[0];
    // A signed result can only overflow on the side where its first operand is.
    let downward = if sign == Signed { a.is_negative() } else { op == BinOp::Sub };
    checked(op, a, &operands[1], sign).unwrap_or_else(|| {
        if downward { ApInt::min_value(a.width(), sign) } else { ApInt::max_value(a.width(), sign) }
    })
}

fn overflow_pair(ty: Type, intrinsic: Intrinsic, operands: &[ApInt]) -> Option<Constant> {
    let (op, sign) = overflow_operation(intrinsic)?;
    let [a, b] = operands else { return None };
    let overflows = checked(op, a, b, sign).is_none();
    Some(Constant::aggregate(ty, vec![binary(op, Flags::NONE, a, b)?.into(), Constant::bool(overflows)]))
}

/// The operation that a `*.with.overflow` intrinsic performs, and how it reads its operands.
pub(crate) fn overflow_operation(intrinsic: Intrinsic) -> Option<(BinOp, Signedness)> {
    Some(match intrinsic {
        Intrinsic::SAddWithOverflow => (BinOp::Add, Signed),
        Intrinsic::UAddWithOverflow => (BinOp::Add, Unsigned),
        Intrinsic::SSubWithOverflow => (BinOp::Sub, Signed),
        Intrinsic::USubWithOverflow => (BinOp::Sub, Unsigned),
        Intrinsic::SMulWithOverflow => (BinOp::Mul, Signed),
        Intrinsic::UMulWithOverflow => (BinOp::Mul, Unsigned),
        _ => return None,
    })
}
