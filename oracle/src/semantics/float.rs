//! Floating-point arithmetic, NaNs and fast-math flags.

use irhound_ir::{BinOp, Flags, FloatPredicate};
use smallvec::{SmallVec, smallvec};

use super::{ENUMERABLE_BITS, Semantics, combinations};
use crate::Role;
use crate::value::float::Format;
use crate::value::int::Int;
use crate::value::lane::{Lane, Scalar, State, uncertainty};
use crate::value::shape::Operand;

/// The flags that allow a different result altogether.
pub(crate) const REWRITING: Flags =
    Flags::REASSOC.union(Flags::ARCP).union(Flags::CONTRACT).union(Flags::AFN);
/// Not one of LLVM's flags: the function's `denormal-fp-math` lets subnormals become zero.
pub(crate) const FLUSHES: Flags = Flags::from_bits_retain(1 << 15);
/// The first version that promises which operations keep the bits of a NaN.
pub(crate) const NAN_BITS_ARE_KEPT: u32 = 18;

const NAN_CLASSES: u16 = 0x003;
const INFINITE_CLASSES: u16 = 0x204;
const ZERO_CLASSES: u16 = 0x060;
const SUBNORMAL_CLASSES: u16 = 0x090;

/// The result of an operation on known floats.
pub(crate) enum Outcome {
    Exact(u64),
    Int(Int),
    Poison,
    /// The implementation chooses.
    Either(u64, u64),
    /// The first is right, but implementations also give the second.
    Tolerating(u64, u64),
    /// Correct to `tolerance` units in the last place.
    Approximate {
        bits: u64,
        tolerance: u64,
    },
    /// One result out of any number.
    Arbitrary(u64),
}

/// Values that between them behave as everything that `lane` may be; `None` if it takes too many.
fn representatives(format: Format, lane: &Lane) -> Option<SmallVec<[u64; 4]>> {
    let unknown = lane.unknown.word(0);
    let ones = lane.bits.word(0) & !unknown;
    if unknown == 0 {
        return Some(smallvec![ones]);
    }
    if unknown.count_ones() < ENUMERABLE_BITS {
        return Some(lane.values().map(|value| value.word(0)).collect());
    }
    if !(format.is_nan(ones)
        || lane.state.contains(State::NAN) && ones & format.infinity() == format.infinity())
    {
        return None;
    }
    let nan = format.infinity() | 1 | ones;
    Some(smallvec![nan, nan | unknown & format.quiet_bit(), nan | unknown & format.sign_bit(), nan | unknown])
}

/// The classes, as in `nofpclass`, that a lane may belong to.
pub(crate) fn possible_classes(format: Format, lane: &Lane) -> u16 {
    if lane.is_known() {
        return format.class(lane.bits.word(0));
    }
    if let Some(values) = representatives(format, lane) {
        return values.into_iter().fold(0, |classes, bits| classes | format.class(bits));
    }
    // Each class is reached by setting or clearing whole fields, or by one bit of the exponent.
    let (ones, unknown) = (lane.ones().word(0), lane.unknown.word(0));
    let exponent = unknown & format.infinity();
    let exponents = [0, exponent, exponent & exponent.wrapping_neg()];
    let fractions =
        [0, unknown & format.fraction_mask(), unknown & format.fraction_mask() & !format.quiet_bit()];
    let signs = [0, unknown & format.sign_bit()];
    let magnitudes = exponents.into_iter().flat_map(|exponent| fractions.map(|fraction| exponent | fraction));
    let values = magnitudes.flat_map(|magnitude| signs.map(|sign| ones | magnitude | sign));
    values.fold(0, |classes, bits| classes | format.class(bits))
}

fn unspecified_nan(format: Format, may_signal: bool) -> Lane {
    let fixed = if may_signal { format.infinity() } else { format.quiet_nan() };
    let width = format.width();
    Lane::partial(Int::new(width, fixed), Int::new(width, !fixed), State::UNSPECIFIED | State::NAN)
}

fn format_of(operand: Operand) -> Format {
    match operand.scalar {
        Scalar::Float(format) => format,
        _ => unreachable!("the verifier checks that the operand is a float"),
    }
}

impl Semantics<'_> {
    /// Applies `nnan`, `ninf` and `nsz` to an operand or a result.
    #[inline]
    pub fn assume_flags(&mut self, format: Format, flags: Flags, lane: Lane) -> Lane {
        if lane.is_poison() || !flags.intersects(Flags::NNAN | Flags::NINF | Flags::NSZ | FLUSHES) {
            return lane;
        }
        self.assume_some_flags(format, flags, lane)
    }

    fn assume_some_flags(&mut self, format: Format, flags: Flags, lane: Lane) -> Lane {
        let (width, classes) = (format.width(), possible_classes(format, &lane));
        if flags.contains(Flags::NNAN) && classes & NAN_CLASSES != 0
            || flags.contains(Flags::NINF) && classes & INFINITE_CLASSES != 0
        {
            return self.poison(width);
        }
        let sign = Int::new(width, format.sign_bit());
        match self.role {
            Role::Source if flags.contains(FLUSHES) && classes & SUBNORMAL_CLASSES != 0 => {
                lane.join(&Lane::known(sign)).join(&Lane::new(width, 0u8))
            }
            _ if !flags.contains(Flags::NSZ) || classes & ZERO_CLASSES == 0 => lane,
            Role::Source => Lane::partial(lane.bits.clone(), &lane.unknown | &sign, uncertainty([&lane])),
            Role::Target if lane.is_known() && self.scratch.choices.flip() => Lane::known(&lane.bits ^ &sign),
            Role::Target => lane,
        }
    }

    /// Applies `exact` to floats of one format, giving a lane of type `result`.
    pub fn float_operation<const N: usize>(
        &mut self,
        format: Format,
        flags: Flags,
        operands: [&Lane; N],
        result: Scalar,
        exact: impl Fn([u64; N]) -> Outcome,
    ) -> Lane {
        let width = result.width();
        let operands = operands.map(|lane| self.assume_flags(format, flags, lane.clone()));
        if let Some(poison) = operands.iter().find(|lane| lane.is_poison()) {
            return poison.spread(width);
        }
        let lane = if self.role == Role::Target {
            let values = operands.each_ref().map(|lane| self.pick(lane).word(0));
            self.choose_outcome(exact(values), result)
        } else {
            let cover = |values: [u64; N]| {
                let may_signal = values.iter().any(|&bits| format.is_signalling(bits));
                self.cover_outcome(exact(values), result, may_signal)
            };
            let covered = if operands.iter().all(Lane::is_known) {
                Some(cover(operands.each_ref().map(|lane| lane.bits.word(0))))
            } else {
                let lists = operands.each_ref().map(|lane| representatives(format, lane).unwrap_or_default());
                let values = combinations(lists.each_ref().map(|list| &list[..]));
                values.map(|values| cover(values.map(|bits| *bits))).reduce(|a, b| a.join(&b))
            };
            match covered {
                Some(lane)
                    if lane.is_poison()
                        || !(flags.intersects(REWRITING) && matches!(result, Scalar::Float(_))) =>
                {
                    lane
                }
                // An operation that can make poison makes it from NaNs.
                None if matches!(exact([format.quiet_nan(); N]), Outcome::Poison) => self.poison(width),
                _ => Lane::partial(Int::zero(width), Int::ones(width), uncertainty(&operands)),
            }
        };
        match result {
            Scalar::Float(format) => self.assume_flags(format, flags, lane),
            _ => lane,
        }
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

    /// All results that a source can have.
    fn cover_outcome(&self, outcome: Outcome, result: Scalar, may_signal: bool) -> Lane {
        let width = result.width();
        let lane = |bits| match result {
            Scalar::Float(format) if format.is_nan(bits) => unspecified_nan(format, may_signal),
            _ => Lane::new(width, bits),
        };
        match (outcome, result) {
            (Outcome::Int(int), _) => Lane::known(int),
            (Outcome::Poison, _) => self.poison(width),
            (Outcome::Exact(bits), _) => lane(bits),
            (Outcome::Either(first, second) | Outcome::Tolerating(first, second), _) => {
                lane(first).join(&lane(second))
            }
            (Outcome::Approximate { bits, tolerance }, Scalar::Float(format)) if !may_signal => {
                let magnitude = format.magnitude(bits);
                if format.is_nan(bits) {
                    return lane(bits);
                }
                if magnitude < tolerance || magnitude + tolerance >= format.infinity() {
                    return Lane::unspecified(width);
                }
                let differing = Int::new(width, (bits - tolerance) ^ (bits + tolerance));
                Lane::partial(
                    Int::new(width, bits),
                    Int::low_mask(width, differing.significant_bits()),
                    State::UNSPECIFIED,
                )
            }
            _ => Lane::unspecified(width),
        }
    }

    pub(super) fn float_arithmetic(
        &mut self,
        op: BinOp,
        format: Format,
        flags: Flags,
        a: &Lane,
        b: &Lane,
    ) -> Lane {
        self.float_operation(format, flags, [a, b], Scalar::Float(format), |operands| {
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

    pub(super) fn float_binary(
        &mut self,
        op: BinOp,
        flags: Flags,
        a: Operand,
        b: Operand,
        index: usize,
    ) -> Lane {
        self.float_arithmetic(op, format_of(a), flags, &a.lane(index), &b.lane(index))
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
        // A comparison with `reassoc` may be rewritten together with the arithmetic that feeds it,
        // but that arithmetic then has the flag too, and an unspecified result.
        self.float_operation(
            format,
            flags - Flags::NSZ,
            [&a.lane(index), &b.lane(index)],
            Scalar::Int(1),
            |[a, b]| {
                Outcome::Exact(float_predicate_holds(predicate, format.value(a), format.value(b)).into())
            },
        )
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
            let lane = self.assume_flags(format, flags - FLUSHES, lane.clone());
            self.forget_nan_bits(format, lane)
        });
        if let Some(poison) = [&lane, &other].into_iter().find(|lane| lane.is_poison()) {
            return poison.clone();
        }
        let bit = format.sign_bit();
        let [least, most] = [Lane::ones, Lane::possible_ones]
            .map(|bound| sign(bound(&lane).word(0), bound(&other).word(0)) & bit);
        let bits = Int::new(width, lane.bits.word(0) & !bit | least);
        let unknown = Int::new(width, lane.unknown.word(0) & !bit | (least ^ most));
        let result = Lane::partial(bits, unknown, uncertainty([&lane, &other]) | lane.state & State::NAN);
        let result = self.forget_nan_bits(format, result);
        self.assume_flags(format, flags - FLUSHES, result)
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
            classes if classes & !NAN_CLASSES == 0 => unspecified_nan(format, classes & 1 != 0),
            _ => lane.join(&unspecified_nan(format, true)),
        }
    }

    /// Applies a select's flags. The LangRef also counts the arm not taken as an argument, which
    /// only some passes do: a source must allow for it, and a target can't be blamed for it.
    pub(super) fn selected_float(
        &mut self,
        format: Format,
        flags: Flags,
        lane: Lane,
        arms: [&Lane; 2],
    ) -> Lane {
        let flags = flags - FLUSHES;
        let is_source = self.role == Role::Source;
        let breaks_flags =
            |arm: &&Lane| !arm.is_poison() && self.assume_flags(format, flags, (*arm).clone()).is_poison();
        if is_source && arms.iter().any(breaks_flags) {
            return self.poison(format.width());
        }
        let lane = self.forget_nan_bits(format, lane);
        self.assume_flags(format, flags, lane)
    }

    pub(super) fn note_vector_subnormals(&mut self, operands: &[Operand]) {
        for operand in operands.iter().filter(|operand| operand.ty.is_vector()) {
            if let Scalar::Float(format) = operand.scalar {
                self.scratch.notes.flushable_subnormal |=
                    operand.cells.iter().any(|cell| is_flushable(format, cell.bits));
            }
        }
    }
}

/// Whether ARMv7 NEON may read or give zero instead. It judges a result before rounding.
pub(super) fn is_flushable(format: Format, bits: u64) -> bool {
    format != Format::Double
        && (format.is_subnormal(bits) || format.magnitude(bits) == format.fraction_mask() + 1)
}

#[inline(always)]
pub(crate) fn float_predicate_holds(predicate: FloatPredicate, a: f64, b: f64) -> bool {
    let outcome = match a.partial_cmp(&b) {
        Some(std::cmp::Ordering::Equal) => 1,
        Some(std::cmp::Ordering::Greater) => 2,
        Some(std::cmp::Ordering::Less) => 4,
        None => 8,
    };
    predicate as u8 & outcome != 0
}
