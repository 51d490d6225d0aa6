//! The steps that all floating-point operations share, around their result on known operands.

use irhound_ir::{BinOp, Flags};
use smallvec::{SmallVec, smallvec};

use super::NAN_BITS_ARE_KEPT;
use super::values::{
    INFINITE_CLASSES, NAN_CLASSES, Values, ZERO_CLASSES, interval, possible_classes, representatives,
    unspecified_nan, widened,
};
use crate::Role;
use crate::semantics::{Semantics, combinations};
use crate::value::float::Format;
use crate::value::int::Int;
use crate::value::lane::{Lane, Scalar, uncertainty};

/// Enough for an inexact function of an inexact result.
const MOST_COMBINATIONS: u64 = 80;

/// The result of an operation on known floats.
pub(crate) enum Outcome {
    Exact(u64),
    Int(Int),
    Poison,
    /// The implementation chooses.
    Either(u64, u64),
    /// The first is right, but implementations also give the second.
    Tolerating(u64, u64),
    /// Of this sign, and correct to `tolerance` units in the last place.
    Approximate {
        bits: u64,
        tolerance: u64,
    },
    /// One result out of any number.
    Arbitrary(u64),
}

/// What kind of function an operation is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Nature {
    Arithmetic(BinOp),
    SquareRoot,
    /// Any other that only rises or only falls with each operand, as long as that keeps its sign.
    Monotone,
    /// Any other that has one right result.
    Irregular,
    /// One whose accuracy is left open, such as `sin`.
    Inexact,
}

impl Nature {
    fn is_monotone(self) -> bool {
        !matches!(self, Nature::Arithmetic(BinOp::FRem) | Nature::Irregular | Nature::Inexact)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct FloatOp {
    pub nature: Nature,
    pub flags: Flags,
    /// That of the operands.
    pub format: Format,
    pub result: Scalar,
}

impl FloatOp {
    /// An operation whose result has the format of its operands.
    pub fn new(nature: Nature, format: Format, flags: Flags) -> FloatOp {
        FloatOp { nature, flags, format, result: Scalar::Float(format) }
    }

    pub fn giving(self, result: Scalar) -> FloatOp {
        FloatOp { result, ..self }
    }
}

/// The values at which a monotone operation or a comparison has its extremes.
fn corners<const N: usize>(format: Format, operands: &[Lane; N]) -> [Values; N] {
    let mut lists = operands.each_ref().map(|lane| {
        let ends = || interval(format, lane).map(|(least, most)| smallvec![least, most]);
        representatives(format, lane).or_else(ends).unwrap_or_default()
    });
    // Two operands can also be equal between their ends.
    let all: SmallVec<[u64; 8]> = lists.iter().flatten().copied().collect();
    for (list, lane) in lists.iter_mut().zip(operands) {
        if let Some((least, most)) = interval(format, lane) {
            let is_inside = |&bits: &u64| least < bits && bits < most;
            list.extend(all.iter().copied().filter(is_inside));
        }
    }
    lists
}

/// Every value of each operand, if there are few enough combinations.
fn all_values<const N: usize>(format: Format, operands: &[Lane; N]) -> Option<[Values; N]> {
    let ends = operands.each_ref().map(|lane| interval(format, lane).filter(|_| !lane.is_undef()));
    let count = ends.iter().try_fold(1u64, |count, &ends| count.checked_mul(ends?.1 - ends?.0 + 1))?;
    let list = |ends: Option<(u64, u64)>| ends.into_iter().flat_map(|(least, most)| least..=most).collect();
    (count <= MOST_COMBINATIONS).then(|| ends.map(list))
}

/// All that lies between the results at the corners, whose union is `extremes`.
fn filled_in(result: Scalar, extremes: Lane) -> Option<Lane> {
    let width = result.width();
    let classes = match result {
        _ if extremes.is_poison() || extremes.is_known() => return Some(extremes),
        Scalar::Float(format) => possible_classes(format, &extremes),
        _ => 0,
    };
    if classes & NAN_CLASSES != 0 {
        return (classes & !NAN_CLASSES == 0).then_some(extremes);
    }
    let (least, most) = extremes.word_bounds();
    (width <= 64 && !extremes.unknown.is_negative()).then(|| Lane::between(width, least, most))
}

impl Semantics<'_> {
    /// Applies `nnan`, `ninf` and `nsz` to an operand or a result.
    #[inline]
    pub fn assume_flags(&mut self, format: Format, flags: Flags, lane: Lane) -> Lane {
        if lane.is_poison() || !flags.intersects(Flags::NNAN | Flags::NINF | Flags::NSZ) {
            return lane;
        }
        self.assume_some_flags(format, flags, lane)
    }

    fn assume_some_flags(&mut self, format: Format, flags: Flags, lane: Lane) -> Lane {
        let width = format.width();
        let classes = possible_classes(format, &lane);
        if flags.contains(Flags::NNAN) && classes & NAN_CLASSES != 0
            || flags.contains(Flags::NINF) && classes & INFINITE_CLASSES != 0
        {
            return self.poison(width);
        }
        let sign = Int::new(width, format.sign_bit());
        match self.role {
            _ if !flags.contains(Flags::NSZ) || classes & ZERO_CLASSES == 0 => lane,
            Role::Source => Lane::partial(lane.bits.clone(), &lane.unknown | &sign, uncertainty([&lane])),
            Role::Target if lane.is_known() && self.scratch.choices.flip() => Lane::known(&lane.bits ^ &sign),
            Role::Target => lane,
        }
    }

    /// Applies `op`, whose result on known operands `exact` gives.
    pub fn float_operation<const N: usize>(
        &mut self,
        op: FloatOp,
        operands: [&Lane; N],
        exact: impl Fn([u64; N]) -> Outcome,
    ) -> Lane {
        let FloatOp { format, flags, .. } = op;
        let operands = operands.map(|lane| self.assume_flags(format, flags, lane.clone()));
        if let Some(poison) = operands.iter().find(|lane| lane.is_poison()) {
            return poison.spread(op.result.width());
        }
        let lane = if self.role == Role::Target {
            let values = operands.map(|lane| {
                let value = Lane::known(self.pick(&lane));
                self.flushed_operand(op, value).bits.word(0)
            });
            let outcome = self.rewritten_outcome(op, &values, exact(values));
            self.choose_outcome(outcome, op.result)
        } else {
            let operands = operands.map(|lane| self.flushed_operand(op, lane));
            let lane = self.cover(op, &operands, exact);
            self.allow_rewriting(op, &operands, lane)
        };
        match op.result {
            Scalar::Float(format) if !lane.is_poison() => {
                let lane = self.tolerate_error(format, lane);
                let lane = self.flush_result(format, lane);
                self.assume_flags(format, flags, lane)
            }
            _ => lane,
        }
    }

    /// `nsz` also frees the sign of the zero that a subnormal is read as.
    fn flushed_operand(&mut self, op: FloatOp, lane: Lane) -> Lane {
        let lane = self.flush_operand(op.format, lane);
        if self.role == Role::Source {
            self.assume_flags(op.format, op.flags & Flags::NSZ, lane)
        } else {
            lane
        }
    }

    /// All results that a source can have.
    fn cover<const N: usize>(
        &self,
        op: FloatOp,
        operands: &[Lane; N],
        exact: impl Fn([u64; N]) -> Outcome,
    ) -> Lane {
        let format = op.format;
        let width = op.result.width();
        let at = |values: [u64; N]| self.cover_outcome(op, &values, exact(values));
        if operands.iter().all(Lane::is_known) {
            return at(operands.each_ref().map(|lane| lane.bits.word(0)));
        }
        let over = |lists: [Values; N]| {
            let values = combinations(lists.each_ref().map(|list| &list[..]));
            values.map(|values| at(values.map(|bits| *bits))).reduce(|a, b| a.union(&b))
        };
        let mut covered =
            over(operands.each_ref().map(|lane| representatives(format, lane).unwrap_or_default()));
        if covered.is_none() && op.nature.is_monotone() && !operands.iter().any(Lane::is_undef) {
            covered = over(corners(format, operands)).and_then(|extremes| filled_in(op.result, extremes));
        }
        if covered.is_none() && !op.nature.is_monotone() {
            covered = all_values(format, operands).and_then(over);
        }
        covered.unwrap_or_else(|| {
            // An operation that can make poison makes it from NaNs.
            if matches!(exact([format.quiet_nan(); N]), Outcome::Poison) {
                self.poison(width)
            } else {
                Lane::partial(Int::zero(width), Int::ones(width), uncertainty(operands))
            }
        })
    }

    /// One result that a target can have.
    fn choose_outcome(&mut self, outcome: Outcome, result: Scalar) -> Lane {
        let bits = match outcome {
            Outcome::Int(int) => return Lane::known(int),
            Outcome::Poison => return self.poison(result.width()),
            Outcome::Either(first, second) if first != second && self.scratch.choices.flip() => second,
            Outcome::Exact(bits) | Outcome::Either(bits, _) | Outcome::Tolerating(bits, _) => bits,
            Outcome::Approximate { bits, .. } | Outcome::Arbitrary(bits) => bits,
        };
        match result {
            Scalar::Float(format) if format.is_nan(bits) => {
                let sign = if self.scratch.choices.flip() { format.sign_bit() } else { 0 };
                Lane::new(format.width(), format.quiet_nan() | sign)
            }
            _ => Lane::new(result.width(), bits),
        }
    }

    /// All that an outcome stands for.
    pub(super) fn cover_outcome(&self, op: FloatOp, operands: &[u64], outcome: Outcome) -> Lane {
        let width = op.result.width();
        let lane = |bits| match op.result {
            Scalar::Float(format) if format.is_nan(bits) => self.nan_from(op.format, operands, format),
            _ => Lane::new(width, bits),
        };
        match (outcome, op.result) {
            (Outcome::Int(int), _) => Lane::known(int),
            (Outcome::Poison, _) => self.poison(width),
            (Outcome::Exact(bits), _) => lane(bits),
            (Outcome::Either(first, second) | Outcome::Tolerating(first, second), _) => {
                lane(first).union(&lane(second))
            }
            (Outcome::Approximate { bits, tolerance }, Scalar::Float(format)) => {
                widened(format, &lane(bits), tolerance)
            }
            _ => Lane::unspecified(width),
        }
    }

    /// A NaN that is computed from `operands` has no payload, or that of one of them.
    fn nan_from(&self, from: Format, operands: &[u64], to: Format) -> Lane {
        let nans = operands.iter().copied().filter(|&bits| from.is_nan(bits));
        let may_signal = nans.clone().any(|bits| from.is_signalling(bits));
        let payload = if self.float_rules.has_extra_nans || self.llvm_version < NAN_BITS_ARE_KEPT {
            to.fraction_mask()
        } else {
            nans.fold(0, |payload, bits| payload | from.convert(bits, to))
        };
        unspecified_nan(to, payload, may_signal)
    }
}
