//! Integer arithmetic and comparison.

use std::cmp::Ordering;

use irhound_ir::{BinOp, Flags, IntPredicate};

use super::known_bits::{self, Estimate};
use super::{Semantics, combinations};
use crate::Role;
use crate::domain::Word;
use crate::domain::meaning::{self, Computed, operation_sign, predicate_sign};
use crate::stop::{Fault, Result, UbKind, undefined};
use crate::undecided::Undecided;
use crate::value::int::{Int, Sign};
use crate::value::lane::{Lane, State};

/// The senses in which `flags` forbid wrapping.
pub(super) fn wrap_flags(flags: Flags) -> impl Iterator<Item = Sign> {
    let senses = [(Flags::NSW, Sign::Signed), (Flags::NUW, Sign::Unsigned)];
    senses.into_iter().filter(move |(flag, _)| flags.contains(*flag)).map(|(_, sign)| sign)
}

impl Computed<Int> {
    /// The bits, or `None` for poison.
    #[inline]
    pub(super) fn unless_poison(self) -> Option<Int> {
        self.is_poison.is_zero().then_some(self.bits)
    }
}

/// The result, or `None` for poison. A division must already be known to be defined.
pub fn exact_binary(op: BinOp, flags: Flags, a: &Int, b: &Int) -> Option<Int> {
    meaning::binary(op, flags, a, b).unless_poison()
}

/// Whether a predicate is true of operands in this order.
pub fn holds(predicate: IntPredicate, order: Ordering) -> bool {
    let (a, b) = (Word::new(2, order.is_gt().into()), Word::new(2, order.is_lt().into()));
    meaning::compare(predicate, Flags::NONE, &a, &b).bits.is_true()
}

fn estimate_comparison(predicate: IntPredicate, flags: Flags, a: &Lane, b: &Lane) -> Option<Estimate> {
    let signs_may_differ = (&(&a.unknown | &b.unknown) | &(&a.bits ^ &b.bits)).is_negative();
    if flags.contains(Flags::SAMESIGN) && signs_may_differ {
        return None;
    }
    let sign = predicate_sign(predicate);
    let ((a_least, a_most), (b_least, b_most)) = (a.bounds(sign), b.bounds(sign));
    let (lowest, highest) = (a_least.compare(&b_most, sign), a_most.compare(&b_least, sign));
    let known_to_differ = !(&(&a.bits ^ &b.bits) & &!&(&a.unknown | &b.unknown)).is_zero();
    let mut possible = [Ordering::Less, Ordering::Equal, Ordering::Greater]
        .into_iter()
        .filter(|order| (lowest..=highest).contains(order) && !(order.is_eq() && known_to_differ))
        .map(|order| holds(predicate, order));
    let first = possible.next()?;
    Some(Estimate { bits: first.into(), unknown: possible.any(|other| other != first).into() })
}

/// Whether undef bits can make a comparison true as well as false. Picking them at random would miss an equality.
fn goes_both_ways(a: &Lane, b: &Lane, compare: impl Fn([&Int; 2]) -> Option<Int>) -> bool {
    if !a.is_undef() && !b.is_undef() || a.is_poison() || b.is_poison() {
        return false;
    }
    let telling_values = |lane: &Lane, other: &Lane| {
        let closest = &lane.ones() | &(&other.ones() & &lane.unknown);
        let ends = [Sign::Signed, Sign::Unsigned].map(|sign| <[Int; 2]>::from(lane.bounds(sign)));
        ends.into_iter().flatten().chain([closest]).collect::<Vec<_>>()
    };
    let values = [telling_values(a, b), telling_values(b, a)];
    let results: Option<Vec<Int>> = combinations([&values[0][..], &values[1][..]]).map(compare).collect();
    results.is_some_and(|results| results.iter().any(|result| *result != results[0]))
}

impl Semantics<'_> {
    pub(super) fn int_binary(&mut self, op: BinOp, flags: Flags, a: &Lane, b: &Lane) -> Result<Lane> {
        if op.is_division() {
            self.check_division(operation_sign(op), a, b)?;
        }
        if a.is_twin_of(b) {
            match op {
                BinOp::Sub | BinOp::Xor => return Ok(Lane::new(a.width(), 0u8)),
                BinOp::And | BinOp::Or if flags.is_empty() => return Ok(a.clone()),
                _ => {}
            }
        }
        if (a.state | b.state).contains(State::ADDRESS)
            && let Some(lane) = self.address_arithmetic(op, flags, a, b)
        {
            return Ok(lane);
        }
        let exact = |[a, b]: [&Int; 2]| exact_binary(op, flags, a, b);
        // A sum with `undef` can be any number, so this is no estimate.
        let is_plain_sum =
            matches!(op, BinOp::Add | BinOp::Sub) && flags.is_empty() && !a.is_poison() && !b.is_poison();
        let is_any = |lane: &Lane| lane.state == State::UNDEF && lane.unknown.count_ones() == lane.width();
        if self.role == Role::Source && is_plain_sum && (is_any(a) || is_any(b)) {
            return Ok(Lane::undef(a.width()));
        }
        let estimate = || known_bits::binary(op, flags, a, b);
        let is_bitwise = match op {
            BinOp::And | BinOp::Or | BinOp::Xor => true,
            BinOp::Shl | BinOp::LShr => b.is_known(),
            BinOp::AShr => b.is_known() && !a.unknown.is_negative(),
            _ => false,
        };
        Ok(if is_bitwise {
            self.apply_bitwise([a, b], a.width(), exact, estimate)
        } else if op == BinOp::UDiv {
            self.apply_monotone([a, b], Sign::Unsigned, exact, estimate)
        } else if op == BinOp::URem && !(a.is_known() && b.is_known()) {
            let greatest = &b.bounds(Sign::Unsigned).1 - &Int::new(a.width(), 1u8);
            self.apply([a, b], a.width(), exact, estimate).within(&Int::zero(a.width()), &greatest)
        } else {
            self.apply([a, b], a.width(), exact, estimate)
        })
    }

    pub(super) fn check_division(&self, sign: Sign, dividend: &Lane, divisor: &Lane) -> Result<()> {
        let width = divisor.width();
        if divisor.is_poison() {
            return Err(Fault::poison("the divisor", divisor.poison_origin()).into());
        }
        // Of the values that the operands may have, these are the ones that could be at fault.
        let mut suspects = [Int::zero(width), Int::ones(width)].into_iter();
        let Some(worst_divisor) = suspects.find(|suspect| divisor.may_be(suspect)) else { return Ok(()) };
        let least = Int::min_value(width, Sign::Signed);
        let is_least = dividend.is_poison() || dividend.may_be(&least);
        let worst_dividend = if is_least { least } else { Int::zero(width) };
        let faults = meaning::division_faults(sign, &worst_dividend, &worst_divisor);
        let (kind, message) = if !faults.is_by_zero.is_zero() {
            (UbKind::DivisionByZero, "division by zero")
        } else if faults.overflows.is_zero() {
            return Ok(());
        } else if dividend.is_poison() {
            return Err(Fault::poison("a value divided by -1", dividend.poison_origin()).into());
        } else {
            (UbKind::DivisionOverflow, "the least signed value is divided by -1")
        };
        if (dividend.state | divisor.state).contains(State::UNSPECIFIED) {
            return Err(Undecided::Unspecified("a division").into());
        }
        undefined(kind, message)
    }

    pub(super) fn compare(&mut self, predicate: IntPredicate, flags: Flags, a: &Lane, b: &Lane) -> Lane {
        if a.is_twin_of(b) {
            return Lane::known(holds(predicate, Ordering::Equal).into());
        }
        if (a.state | b.state).contains(State::ADDRESS)
            && let Some(lane) = self.compare_addresses(predicate, flags, a, b)
        {
            return lane;
        }
        self.compare_numbers(predicate, flags, a, b)
    }

    pub(super) fn compare_numbers(
        &mut self,
        predicate: IntPredicate,
        flags: Flags,
        a: &Lane,
        b: &Lane,
    ) -> Lane {
        let exact = |[a, b]: [&Int; 2]| meaning::compare(predicate, flags, a, b).unless_poison();
        if self.role == Role::Target && goes_both_ways(a, b, exact) {
            return Lane::undef(1);
        }
        self.apply([a, b], 1, exact, || estimate_comparison(predicate, flags, a, b))
    }
}
