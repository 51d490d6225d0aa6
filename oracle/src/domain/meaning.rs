//! Each integer operation of LLVM: its value, when it is poison, and when it is undefined.
//!
//! The operands are not poison. The interpreter's general semantics, its quick steps, the batch and the solver all
//! compute with these functions, each in its own [`Domain`].

use irhound_ir::{BinOp, Flags, IntPredicate, Intrinsic};

use super::{Domain, Primitive, Scan};
use crate::value::int::Sign::{self, Signed, Unsigned};

/// A result. Its bits mean nothing where it is poison.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Computed<D> {
    pub bits: D,
    pub is_poison: D,
}

impl<D: Domain> Computed<D> {
    #[inline(always)]
    pub fn plain(bits: D) -> Computed<D> {
        Computed { is_poison: bits.truth(false), bits }
    }

    #[inline(always)]
    fn poison_if(self, condition: D) -> Computed<D> {
        Computed { is_poison: self.is_poison.or(condition), bits: self.bits }
    }
}

/// Adds the promise of each flag: the result, bound to a name, is poison if the flag is set and its condition holds.
macro_rules! promising {
    ($flags:ident, $bits:ident = $value:expr, $($flag:ident => $is_broken:expr),+ $(,)?) => {{
        let $bits = $value;
        let mut is_poison = $bits.truth(false);
        $(if $flags.contains(Flags::$flag) {
            is_poison = is_poison.or($is_broken);
        })+
        Computed { bits: $bits, is_poison }
    }};
}

/// How a division or a shift to the right reads its operands.
#[inline(always)]
pub(crate) fn operation_sign(op: BinOp) -> Sign {
    if matches!(op, BinOp::SDiv | BinOp::SRem | BinOp::AShr) { Signed } else { Unsigned }
}

/// How a predicate reads its operands.
#[inline(always)]
pub fn predicate_sign(predicate: IntPredicate) -> Sign {
    if predicate.is_signed() { Signed } else { Unsigned }
}

/// How an intrinsic that comes in two kinds reads its operands.
#[inline(always)]
pub(crate) fn intrinsic_sign(intrinsic: Intrinsic) -> Sign {
    use Intrinsic::*;
    match intrinsic {
        SMax | SMin | SCmp | SAddSat | SSubSat | SShlSat => Signed,
        SAddWithOverflow | SSubWithOverflow | SMulWithOverflow => Signed,
        SMulFix | SMulFixSat | SDivFix | SDivFixSat => Signed,
        _ => Unsigned,
    }
}

/// Whether `result`, the wrapped sum, difference, product or left shift of `a` and `b`, is not the true one.
#[inline(always)]
pub(crate) fn wraps<D: Domain>(op: BinOp, sign: Sign, a: &D, b: &D, result: &D) -> D {
    match (op, sign) {
        (BinOp::Add, Unsigned) => result.less(a, Unsigned),
        (BinOp::Add, Signed) => a.xor(result).and(b.xor(result)).is_below_zero(),
        (BinOp::Sub, Unsigned) => a.less(b, Unsigned),
        (BinOp::Sub, Signed) => a.xor(b).and(a.xor(result)).is_below_zero(),
        (BinOp::Mul, _) => a.combine(Primitive::ProductOverflows(sign), b),
        (BinOp::Shl, _) => result.shifted_right(b, sign).differs(a),
        _ => unreachable!("`{op}` can't wrap"),
    }
}

#[inline(always)]
fn is_oversized<D: Domain>(amount: &D) -> D {
    amount.less(amount.like(amount.width().into()), Unsigned).inverted()
}

/// The two ways in which a division or remainder has undefined behaviour.
pub(crate) struct DivisionFaults<D> {
    pub is_by_zero: D,
    pub overflows: D,
}

#[inline(always)]
pub(crate) fn division_faults<D: Domain>(sign: Sign, dividend: &D, divisor: &D) -> DivisionFaults<D> {
    let overflows = match sign {
        Signed => dividend.equals(dividend.top_bit()).and(divisor.equals(divisor.all_ones())),
        Unsigned => divisor.truth(false),
    };
    DivisionFaults { is_by_zero: divisor.equals_zero(), overflows }
}

#[inline(always)]
pub(crate) fn is_undefined<D: Domain>(op: BinOp, a: &D, b: &D) -> D {
    if !op.is_division() {
        return a.truth(false);
    }
    let faults = division_faults(operation_sign(op), a, b);
    faults.is_by_zero.or(faults.overflows)
}

/// The result of an operation on integers, unless it [`is_undefined`].
#[inline(always)]
pub(crate) fn binary<D: Domain>(op: BinOp, flags: Flags, a: &D, b: &D) -> Computed<D> {
    let sign = operation_sign(op);
    match op {
        BinOp::Add => wrapping(op, flags, a, b, a.plus(b)),
        BinOp::Sub => wrapping(op, flags, a, b, a.minus(b)),
        BinOp::Mul => wrapping(op, flags, a, b, a.times(b)),
        BinOp::Shl => wrapping(op, flags, a, b, a.shifted_left(b)).poison_if(is_oversized(b)),
        BinOp::LShr | BinOp::AShr => {
            promising!(flags, shifted = a.shifted_right(b, sign), EXACT => shifted.shifted_left(b).differs(a))
                .poison_if(is_oversized(b))
        }
        BinOp::UDiv | BinOp::SDiv => promising!(
            flags,
            quotient = a.combine(Primitive::Quotient(sign), b),
            EXACT => a.combine(Primitive::Remainder(sign), b).equals_zero().inverted(),
        ),
        BinOp::URem | BinOp::SRem => Computed::plain(a.combine(Primitive::Remainder(sign), b)),
        BinOp::And => Computed::plain(a.and(b)),
        BinOp::Or => promising!(flags, union = a.or(b), DISJOINT => a.and(b).equals_zero().inverted()),
        BinOp::Xor => Computed::plain(a.xor(b)),
        BinOp::FAdd | BinOp::FSub | BinOp::FMul | BinOp::FDiv | BinOp::FRem => {
            unreachable!("not on integers")
        }
    }
}

#[inline(always)]
fn wrapping<D: Domain>(op: BinOp, flags: Flags, a: &D, b: &D, wrapped: D) -> Computed<D> {
    promising!(
        flags,
        result = wrapped,
        NUW => wraps(op, Unsigned, a, b, &result),
        NSW => wraps(op, Signed, a, b, &result),
    )
}

/// `icmp`
#[inline(always)]
pub(crate) fn compare<D: Domain>(predicate: IntPredicate, flags: Flags, a: &D, b: &D) -> Computed<D> {
    use IntPredicate::*;
    let holds = match predicate {
        Eq => a.equals(b),
        Ne => a.differs(b),
        Ult => a.less(b, Unsigned),
        Slt => a.less(b, Signed),
        Ugt => b.less(a, Unsigned),
        Sgt => b.less(a, Signed),
        Uge => a.less(b, Unsigned).inverted(),
        Sge => a.less(b, Signed).inverted(),
        Ule => b.less(a, Unsigned).inverted(),
        Sle => b.less(a, Signed).inverted(),
    };
    promising!(flags, holds = holds, SAMESIGN => a.xor(b).is_below_zero())
}

/// `trunc` and `zext`, which are unsigned, and `sext`.
#[inline(always)]
pub(crate) fn resize<D: Domain>(flags: Flags, a: &D, width: u32, sign: Sign) -> Computed<D> {
    promising!(
        flags,
        result = a.resized(width, sign),
        NNEG => a.is_below_zero(),
        NUW => result.resized(a.width(), Unsigned).differs(a),
        NSW => result.resized(a.width(), Signed).differs(a),
    )
}

/// `smax`, `smin`, `umax` or `umin`.
#[inline(always)]
pub(crate) fn extreme<D: Domain>(intrinsic: Intrinsic, a: &D, b: &D) -> D {
    let is_less = a.less(b, intrinsic_sign(intrinsic));
    if matches!(intrinsic, Intrinsic::SMax | Intrinsic::UMax) {
        is_less.choose(b, a)
    } else {
        is_less.choose(a, b)
    }
}

/// The operation that an intrinsic checks for overflow, or saturates.
pub(crate) fn underlying_operation(intrinsic: Intrinsic) -> Option<BinOp> {
    use Intrinsic::*;
    Some(match intrinsic {
        SAddWithOverflow | UAddWithOverflow | SAddSat | UAddSat => BinOp::Add,
        SSubWithOverflow | USubWithOverflow | SSubSat | USubSat => BinOp::Sub,
        SMulWithOverflow | UMulWithOverflow => BinOp::Mul,
        SShlSat | UShlSat => BinOp::Shl,
        _ => return None,
    })
}

fn saturating<D: Domain>(op: BinOp, sign: Sign, a: &D, b: &D) -> Computed<D> {
    let Computed { bits, is_poison } = binary(op, Flags::NONE, a, b);
    let limit = match (sign, op) {
        (Signed, _) => a.is_below_zero().choose(a.top_bit(), a.top_bit().inverted()),
        (Unsigned, BinOp::Sub) => a.like(0),
        (Unsigned, _) => a.all_ones(),
    };
    Computed { bits: wraps(op, sign, a, b, &bits).choose(limit, &bits), is_poison }
}

/// `fshl` or `fshr`.
pub(crate) fn funnel_shift<D: Domain>(intrinsic: Intrinsic, high: &D, low: &D, amount: &D) -> D {
    let width = high.like(high.width().into());
    let amount = amount.combine(Primitive::Remainder(Unsigned), &width);
    let rest = width.minus(&amount);
    let (left, right) = if intrinsic == Intrinsic::FShl { (amount, rest) } else { (rest, amount) };
    high.shifted_left(left).or(low.shifted_right(right, Unsigned))
}

fn carryless_product<D: Domain>(a: &D, b: &D) -> D {
    (0..u64::from(a.width())).fold(a.like(0), |sum, position| {
        let is_set = b.shifted_right(b.like(position), Unsigned).resized(1, Unsigned);
        sum.xor(is_set.choose(a.shifted_left(a.like(position)), a.like(0)))
    })
}

/// Result number `part` of an intrinsic on integers, which is `width` bits wide. `None` for any other intrinsic, and
/// for fixed-point arithmetic, whose rounding is left open.
pub(crate) fn intrinsic<D: Domain>(
    intrinsic: Intrinsic,
    part: u32,
    width: u32,
    operands: &[&D],
) -> Option<Computed<D>> {
    use Intrinsic::*;
    let sign = intrinsic_sign(intrinsic);
    Some(match (intrinsic, operands) {
        (Abs, &[a, least_is_poison]) => Computed {
            bits: a.is_below_zero().choose(a.like(0).minus(a), a),
            is_poison: least_is_poison.and(a.equals(a.top_bit())),
        },
        (Ctlz | Cttz, &[a, zero_is_poison]) => Computed {
            bits: a.scan(if intrinsic == Ctlz { Scan::LeadingZeros } else { Scan::TrailingZeros }),
            is_poison: zero_is_poison.and(a.equals_zero()),
        },
        (CtPop, &[a]) => Computed::plain(a.scan(Scan::CountOnes)),
        (BSwap, &[a]) => Computed::plain(a.scan(Scan::SwapBytes)),
        (BitReverse, &[a]) => Computed::plain(a.scan(Scan::ReverseBits)),
        (SMax | SMin | UMax | UMin, &[a, b]) => Computed::plain(extreme(intrinsic, a, b)),
        (SCmp | UCmp, &[a, b]) => {
            let [is_greater, is_less] = [b.less(a, sign), a.less(b, sign)];
            Computed::plain(is_greater.resized(width, Unsigned).minus(is_less.resized(width, Unsigned)))
        }
        (FShl | FShr, &[high, low, amount]) => Computed::plain(funnel_shift(intrinsic, high, low, amount)),
        (ClMul, &[a, b]) => Computed::plain(carryless_product(a, b)),
        (SAddSat | UAddSat | SSubSat | USubSat | SShlSat | UShlSat, &[a, b]) => {
            saturating(underlying_operation(intrinsic)?, sign, a, b)
        }
        (_, &[a, b]) => {
            let op = underlying_operation(intrinsic)?;
            let wrapped = binary(op, Flags::NONE, a, b).bits;
            Computed::plain(if part == 0 { wrapped } else { wraps(op, sign, a, b, &wrapped) })
        }
        _ => return None,
    })
}

/// Whether `a` lies from `low` up to but not including `high`, wrapping, as in `range`.
pub(crate) fn is_in_range<D: Domain>(a: &D, low: &D, high: &D) -> D {
    a.minus(low).less(high.minus(low), Unsigned)
}
