//! What is known of a result when some bits of the operands are not. Bits may be called unknown
//! that aren't, and `None` means that the result may be poison.

use irhound_ir::{BinOp, Flags};

use super::integer::{exact_binary, wrap_flags};
use crate::value::int::{Int, Sign};
use crate::value::lane::Lane;

pub(super) struct Estimate {
    pub bits: Int,
    pub unknown: Int,
}

impl Estimate {
    pub fn anything(width: u32) -> Estimate {
        Estimate::below(&Int::ones(width))
    }

    /// Some value that is no greater than `limit`.
    pub fn below(limit: &Int) -> Estimate {
        let width = limit.width();
        Estimate { bits: Int::zero(width), unknown: Int::low_mask(width, limit.significant_bits()) }
    }

    /// The result of an operation that only moves or copies bits.
    pub fn moved(lane: &Lane, movement: impl Fn(&Int) -> Int) -> Estimate {
        Estimate { bits: movement(&lane.ones()), unknown: movement(&lane.unknown) }
    }

    fn between(ones: Int, possible_ones: Int) -> Estimate {
        Estimate { unknown: &ones ^ &possible_ones, bits: ones }
    }
}

/// Whether the operation may wrap. Sums, differences and products are extreme at the corners.
pub(super) fn may_wrap(op: BinOp, sign: Sign, a: &Lane, b: &Lane) -> bool {
    let flag = if sign == Sign::Signed { Flags::NSW } else { Flags::NUW };
    let [xs, ys] = [a, b].map(|lane| <[Int; 2]>::from(lane.bounds(sign)));
    xs.iter().any(|x| ys.iter().any(|y| exact_binary(op, flag, x, y).is_none()))
}

/// A carry is known wherever it is the same for the least and the greatest operands.
fn sum(a: &Lane, b_ones: &Int, b_unknown: &Int, carry: bool) -> Estimate {
    let least = &(&a.ones() + b_ones) + &Int::new(a.width(), carry);
    let greatest = &(&least + &a.unknown) + b_unknown;
    Estimate { unknown: &(&(&least ^ &greatest) | &a.unknown) | b_unknown, bits: least }
}

fn product(a: &Lane, b: &Lane) -> Estimate {
    let width = a.width();
    let known_for = |x: &Lane, y: &Lane| x.unknown.trailing_zeros() + y.possible_ones().trailing_zeros();
    let known = known_for(a, b).min(known_for(b, a));
    let significant = a.possible_ones().significant_bits() + b.possible_ones().significant_bits();
    Estimate {
        bits: &a.ones() * &b.ones(),
        unknown: Int::low_mask(width, significant).shr(known, Sign::Unsigned).shl(known),
    }
}

fn shift(op: BinOp, flags: Flags, a: &Lane, b: &Lane) -> Option<Estimate> {
    let width = a.width();
    let most = u32::try_from(b.possible_ones().saturating_u64()).ok().filter(|&most| most < width)?;
    if flags.contains(Flags::EXACT) && a.possible_ones().trailing_zeros() < most {
        return None;
    }
    let sign = if op == BinOp::AShr { Sign::Signed } else { Sign::Unsigned };
    let shifted = |bits: &Int| if op == BinOp::Shl { bits.shl(most) } else { bits.shr(most, sign) };
    Some(match op {
        _ if b.is_known() || a.possible_ones().is_zero() => Estimate::moved(a, shifted),
        BinOp::LShr => Estimate::below(&a.possible_ones()),
        _ => Estimate::anything(width),
    })
}

/// For a division, the divisor must not be able to be zero.
pub(super) fn binary(op: BinOp, flags: Flags, a: &Lane, b: &Lane) -> Option<Estimate> {
    if wrap_flags(flags).any(|sign| may_wrap(op, sign, a, b)) {
        return None;
    }
    Some(match op {
        BinOp::Add => sum(a, &b.ones(), &b.unknown, false),
        BinOp::Sub => sum(a, &!&b.possible_ones(), &b.unknown, true),
        BinOp::Mul => product(a, b),
        BinOp::And => Estimate::between(&a.ones() & &b.ones(), &a.possible_ones() & &b.possible_ones()),
        BinOp::Or
            if flags.contains(Flags::DISJOINT) && !(&a.possible_ones() & &b.possible_ones()).is_zero() =>
        {
            return None;
        }
        BinOp::Or => Estimate::between(&a.ones() | &b.ones(), &a.possible_ones() | &b.possible_ones()),
        BinOp::Xor => Estimate { bits: &a.bits ^ &b.bits, unknown: &a.unknown | &b.unknown },
        BinOp::Shl | BinOp::LShr | BinOp::AShr => return shift(op, flags, a, b),
        _ if flags.contains(Flags::EXACT) => return None,
        BinOp::UDiv => Estimate::below(
            &a.possible_ones().shr(b.ones().significant_bits().saturating_sub(1), Sign::Unsigned),
        ),
        BinOp::URem if b.is_known() && b.bits.count_ones() == 1 => {
            Estimate::moved(a, |bits| bits & &Int::low_mask(a.width(), b.bits.trailing_zeros()))
        }
        BinOp::URem => Estimate::below(&b.possible_ones()),
        BinOp::SRem if b.is_known() && b.bits.magnitude(Sign::Signed).significant_bits() == 1 => {
            Estimate::below(&Int::zero(a.width()))
        }
        BinOp::SRem if !a.possible_ones().is_negative() => Estimate::below(&a.possible_ones()),
        _ => Estimate::anything(a.width()),
    })
}
