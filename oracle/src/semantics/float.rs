//! Floating-point arithmetic, comparison, and the operations on signs.

mod operation;
mod reduction;
mod rewriting;
mod rules;
mod values;

use irhound_ir::{BinOp, Flags, FloatPredicate};

pub(crate) use self::operation::{FloatOp, Nature, Outcome};
pub(crate) use self::rewriting::{History, REWRITING};
pub(crate) use self::rules::{DenormalMode, Denormals, Feeder, FloatRules};
pub(crate) use self::values::{
    INFINITE_CLASSES, NAN_CLASSES, SUBNORMAL_CLASSES, ZERO_CLASSES, possible_classes,
};
use self::values::{SIGNALLING_CLASS, unspecified_nan};
use super::Semantics;
use crate::Role;
use crate::value::float::Format;
use crate::value::int::Int;
use crate::value::lane::{Lane, Scalar, State, uncertainty};
use crate::value::shape::Operand;

/// The first version that promises which operations keep the bits of a NaN.
pub(crate) const NAN_BITS_ARE_KEPT: u32 = 18;
/// The first version in which a select's flags say nothing of the arm that it doesn't take.
pub(super) const SELECT_FLAGS_ARE_FOR_THE_RESULT: u32 = 21;

fn format_of(operand: Operand) -> Format {
    match operand.scalar {
        Scalar::Float(format) => format,
        _ => unreachable!("the verifier checks that the operand is a float"),
    }
}

impl Semantics<'_> {
    pub(super) fn float_arithmetic(
        &mut self,
        op: BinOp,
        format: Format,
        flags: Flags,
        a: &Lane,
        b: &Lane,
    ) -> Lane {
        self.float_operation(FloatOp::new(Nature::Arithmetic(op), format, flags), [a, b], |operands| {
            let [a, b] = operands.map(|bits| format.value(bits));
            Outcome::Exact(format.round(match op {
                BinOp::FAdd => a + b,
                BinOp::FSub => a - b,
                BinOp::FMul => a * b,
                BinOp::FDiv => a / b,
                _ => libm::fmod(a, b),
            }))
        })
    }

    /// `operands` ends with those of the feeder, if there is one.
    pub(super) fn float_binary(
        &mut self,
        op: BinOp,
        flags: Flags,
        operands: &[Operand],
        index: usize,
    ) -> Lane {
        let format = format_of(operands[0]);
        let lane =
            self.float_arithmetic(op, format, flags, &operands[0].lane(index), &operands[1].lane(index));
        match self.float_rules.feeder {
            Some(feeder) if !lane.is_poison() && self.scratch.choices.flip() => {
                self.merged_with_feeder(op, feeder, operands, index)
            }
            _ => lane,
        }
    }

    pub(super) fn fused_multiply_add(&mut self, format: Format, flags: Flags, operands: [&Lane; 3]) -> Lane {
        self.float_operation(FloatOp::new(Nature::Monotone, format, flags), operands, |[a, b, c]| {
            Outcome::Exact(format.fused_multiply_add(a, b, c))
        })
    }

    /// `a * b + c`, with one rounding or with two.
    pub(super) fn multiply_add(&mut self, format: Format, flags: Flags, [a, b, c]: [&Lane; 3]) -> Lane {
        let rules = self.float_rules;
        let is_product_unseen = flags.is_empty() && rules.are_ieee() && !rules.is_in_neon;
        if is_product_unseen {
            return self.float_operation(
                FloatOp::new(Nature::Monotone, format, flags),
                [a, b, c],
                |[a, b, c]| {
                    let product = format.value(format.round(format.value(a) * format.value(b)));
                    Outcome::Either(
                        format.fused_multiply_add(a, b, c),
                        format.round(product + format.value(c)),
                    )
                },
            );
        }
        let fused = self.fused_multiply_add(format, flags, [a, b, c]);
        // A target isn't blamed for a product that only the unfused form shows to the flags.
        let flags = if self.role == Role::Source { flags } else { Flags::NONE };
        let product = self.float_arithmetic(BinOp::FMul, format, flags, a, b);
        let unfused = self.float_arithmetic(BinOp::FAdd, format, flags, &product, c);
        match self.role {
            Role::Source => fused.union(&unfused),
            Role::Target if fused != unfused && !fused.is_poison() && self.scratch.choices.flip() => unfused,
            Role::Target => fused,
        }
    }

    /// Unlike arithmetic, this must quiet a NaN, unless arithmetic has just given it.
    pub(super) fn canonicalize(&mut self, format: Format, flags: Flags, value: &Lane) -> Lane {
        let op = FloatOp::new(Nature::Monotone, format, flags);
        let quieted = match value.bits.word(0) {
            bits if value.is_known() && format.is_nan(bits) => {
                Lane::new(format.width(), bits | format.quiet_bit())
            }
            _ => value.clone(),
        };
        self.float_operation(op, [&quieted], |[bits]| Outcome::Exact(bits))
    }

    pub(super) fn compare_floats(
        &mut self,
        predicate: FloatPredicate,
        flags: Flags,
        a: Operand,
        b: Operand,
        index: usize,
    ) -> Lane {
        let format = format_of(a);
        let op = FloatOp::new(Nature::Monotone, format, flags - Flags::NSZ).giving(Scalar::Int(1));
        self.float_operation(op, [&a.lane(index), &b.lane(index)], |[a, b]| {
            Outcome::Exact(float_predicate_holds(predicate, format.value(a), format.value(b)).into())
        })
    }

    /// Gives `lane` the sign bit that `sign` makes from its own and that of `other`.
    pub(super) fn with_sign(
        &mut self,
        format: Format,
        flags: Flags,
        operands: [&Lane; 2],
        sign: impl Fn(u64, u64) -> u64,
    ) -> Lane {
        let width = format.width();
        let [lane, other] = operands.map(|lane| {
            let lane = self.assume_flags(format, flags, lane.clone());
            self.forget_nan_bits(format, lane)
        });
        if let Some(poison) = [&lane, &other].into_iter().find(|lane| lane.is_poison()) {
            return poison.clone();
        }
        let bit = format.sign_bit();
        let [least, most] = [Lane::ones, Lane::possible_ones]
            .map(|bound| sign(bound(&lane).word(0), bound(&other).word(0)) & bit);
        let bits = Int::new(width, lane.bits.word(0) & !bit | least);
        let is_set = lane.state.intersects(State::EITHER | State::RANGE);
        if is_set && least == most && lane.unknown.word(0) & bit == 0 {
            return self.assume_flags(format, flags, self.forget_nan_bits(format, Lane { bits, ..lane }));
        }
        let unknown = Int::new(width, lane.unknown.word(0) & !bit | (least ^ most));
        let result = Lane::partial(bits, unknown, uncertainty([&lane, &other]) | lane.state & State::NAN);
        let result = self.forget_nan_bits(format, result);
        self.assume_flags(format, flags, result)
    }

    pub(super) fn negate(&mut self, flags: Flags, value: Operand, index: usize) -> Lane {
        let lane = value.lane(index);
        self.with_sign(format_of(value), flags, [&lane, &lane], |own, _| !own)
    }

    /// Older versions turn sign operations and selects into arithmetic, and back, at will.
    fn forget_nan_bits(&self, format: Format, lane: Lane) -> Lane {
        let is_loose =
            self.role == Role::Source && self.llvm_version < NAN_BITS_ARE_KEPT && !lane.is_poison();
        match if is_loose { possible_classes(format, &lane) } else { 0 } {
            classes if classes & NAN_CLASSES == 0 => lane,
            classes if classes & !NAN_CLASSES == 0 => {
                unspecified_nan(format, u64::MAX, classes & SIGNALLING_CLASS != 0)
            }
            _ => lane.join(&unspecified_nan(format, u64::MAX, true)),
        }
    }

    /// Applies a select's flags. Older LangRefs also count the arm not taken as an argument, which
    /// only some passes do: a source must allow for it, and a target can't be blamed for it.
    pub(super) fn selected_float(
        &mut self,
        format: Format,
        flags: Flags,
        lane: Lane,
        arms: [&Lane; 2],
    ) -> Lane {
        let counts_arms = self.role == Role::Source && self.llvm_version < SELECT_FLAGS_ARE_FOR_THE_RESULT;
        let breaks_flags =
            |arm: &&Lane| !arm.is_poison() && self.assume_flags(format, flags, (*arm).clone()).is_poison();
        if counts_arms && arms.iter().any(breaks_flags) {
            return self.poison(format.width());
        }
        let lane = self.forget_nan_bits(format, lane);
        self.assume_flags(format, flags, lane)
    }
}

#[inline(always)]
pub(crate) fn float_predicate_holds(predicate: FloatPredicate, a: f64, b: f64) -> bool {
    holds_in_order(predicate, a.partial_cmp(&b))
}

#[inline(always)]
pub(super) fn holds_in_order(predicate: FloatPredicate, order: Option<std::cmp::Ordering>) -> bool {
    let outcome = match order {
        Some(std::cmp::Ordering::Equal) => 1,
        Some(std::cmp::Ordering::Greater) => 2,
        Some(std::cmp::Ordering::Less) => 4,
        None => 8,
    };
    predicate as u8 & outcome != 0
}
