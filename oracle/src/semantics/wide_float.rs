//! Operations on `x86_fp80` and `fp128`, and on any float under a rounding mode other than the default.
//!
//! A source run knows less here than of narrower floats: nothing after a rewriting flag, and no NaN's payload.

use irhound_ir::{BinOp, CastOp, Flags, Intrinsic, Op, Type};
use smallvec::{SmallVec, smallvec};

use super::Semantics;
use super::float::{
    INFINITE_CLASSES, NAN_BITS_ARE_KEPT, NAN_CLASSES, REWRITING, SELECT_FLAGS_ARE_FOR_THE_RESULT,
    SUBNORMAL_CLASSES, ZERO_CLASSES, holds_in_order,
};
use super::float_functions::ZEROS_ARE_ORDERED;
use crate::Role;
use crate::stop::{Result, unsupported};
use crate::value::int::{Int, Sign};
use crate::value::lane::{Cell, Lane, Scalar, State, uncertainty};
use crate::value::real::{Encoding, Real};
use crate::value::rounding::Rounding;
use crate::value::shape::Operand;

const ALL_CLASSES: u16 = 0x3ff;
/// With no more unknown bits than this, all values of an operand are tried.
const LISTED_BITS: u32 = 2;
/// A larger power of two takes any value out of range.
const LARGEST_SCALING: u32 = 20;

/// The result of an operation on known operands.
enum Outcome {
    Float(Real),
    /// The implementation chooses.
    Either(Real, Real),
    Bits(Int),
    Poison,
    Arbitrary,
}

/// Values that between them behave as everything that `lane` may be; `None` if it takes too many.
fn representatives(scalar: Scalar, lane: &Lane) -> Option<SmallVec<[Int; 2]>> {
    let Some(encoding) = scalar.encoding() else {
        return lane.is_known().then(|| smallvec![lane.bits.clone()]);
    };
    let ones = lane.ones().low_u128();
    let values: SmallVec<[Int; 2]> = if lane.free_bits() <= LISTED_BITS {
        lane.values().collect()
    } else if lane.state.contains(State::NAN) || encoding.class(ones) & NAN_CLASSES != 0 {
        let fullest = lane.possible_ones().low_u128();
        let signalling = fullest & !(lane.unknown.low_u128() & encoding.quiet_bit());
        let sign = lane.unknown.low_u128() & encoding.sign_bit();
        [fullest, fullest ^ sign, signalling].into_iter().map(|bits| Int::new(lane.width(), bits)).collect()
    } else {
        return None;
    };
    values.iter().all(|bits| encoding.is_canonical(bits.low_u128())).then_some(values)
}

/// The classes, as in `nofpclass`, that a lane may belong to.
pub(crate) fn possible_wide_classes(encoding: Encoding, lane: &Lane) -> u16 {
    let classes =
        |values: SmallVec<[Int; 2]>| values.iter().fold(0, |all, bits| all | encoding.class(bits.low_u128()));
    representatives(Scalar::WideFloat(encoding), lane).map_or(ALL_CLASSES, classes)
}

fn any_nan(encoding: Encoding, may_signal: bool) -> Lane {
    let fixed = encoding.infinity() | if may_signal { 0 } else { encoding.quiet_bit() };
    let unknown = (encoding.sign_bit() | encoding.fraction_mask()) & !fixed;
    let width = encoding.width();
    Lane::partial(Int::new(width, fixed), Int::new(width, unknown), State::UNSPECIFIED | State::NAN)
}

/// The operation that a reduction repeats.
fn pairwise(reduction: Intrinsic) -> Option<Op> {
    use Intrinsic::*;
    Some(match reduction {
        ReduceFAdd => Op::Binary(BinOp::FAdd),
        ReduceFMul => Op::Binary(BinOp::FMul),
        ReduceFMax => Op::Intrinsic(MaxNum),
        ReduceFMin => Op::Intrinsic(MinNum),
        ReduceFMaximum => Op::Intrinsic(Maximum),
        ReduceFMinimum => Op::Intrinsic(Minimum),
        _ => return None,
    })
}

/// One lane of an operation.
struct Computation<'a> {
    op: &'a Op,
    /// Which of a pair of results.
    part: u32,
    result: Scalar,
    scalars: &'a [Scalar],
    llvm_version: u32,
    rounding: Rounding,
}

impl Computation<'_> {
    fn exact(&self, values: &[Int]) -> Result<Outcome> {
        let float = |index: usize| {
            self.scalars[index]
                .encoding()
                .map_or(Real::NAN, |encoding| Real::decode(encoding, values[index].low_u128()))
        };
        let a = float(0);
        let width = self.result.width();
        let truncated =
            |sign| a.to_int(width, sign, Rounding::TowardZero).map_or(Outcome::Poison, Outcome::Bits);
        Ok(match self.op {
            Op::Binary(BinOp::FAdd) => Outcome::Float(a.add_rounding(&float(1), self.rounding)),
            Op::Binary(BinOp::FSub) => Outcome::Float(a.add_rounding(&float(1).negated(), self.rounding)),
            Op::Binary(BinOp::FMul) => Outcome::Float(a.multiply(&float(1))),
            Op::Binary(BinOp::FDiv) => Outcome::Float(a.divide(&float(1))),
            Op::Binary(_) => Outcome::Float(a.remainder(&float(1))),
            Op::FNeg => Outcome::Bits(&values[0] ^ &Int::min_value(width, Sign::Signed)),
            Op::FCmp(predicate) => Outcome::Bits(holds_in_order(*predicate, a.compare(&float(1))).into()),
            Op::Cast(CastOp::FpToSi) => truncated(Sign::Signed),
            Op::Cast(CastOp::FpToUi) => truncated(Sign::Unsigned),
            Op::Cast(CastOp::SiToFp) => Outcome::Float(Real::from_int(&values[0], Sign::Signed)),
            Op::Cast(CastOp::UiToFp) => Outcome::Float(Real::from_int(&values[0], Sign::Unsigned)),
            Op::Intrinsic(intrinsic) => self.intrinsic(*intrinsic, values, float)?,
            _ => Outcome::Float(a),
        })
    }

    fn intrinsic(
        &self,
        intrinsic: Intrinsic,
        values: &[Int],
        float: impl Fn(usize) -> Real,
    ) -> Result<Outcome> {
        use Intrinsic::*;
        let a = float(0);
        let width = self.result.width();
        let encoding = self.scalars[0].encoding().expect("the verifier checks that the operand is a float");
        let sign = Int::min_value(encoding.width(), Sign::Signed);
        let to_int =
            |rounding| a.to_int(width, Sign::Signed, rounding).map_or(Outcome::Arbitrary, Outcome::Bits);
        Ok(match (intrinsic, self.part) {
            (FAbs, _) => Outcome::Bits(&values[0] & &!&sign),
            (CopySign, _) => Outcome::Bits(&(&values[0] & &!&sign) | &(&values[1] & &sign)),
            (Sqrt, _) => Outcome::Float(a.square_root()),
            (Canonicalize, _) => Outcome::Float(a),
            (Floor, _) => Outcome::Float(a.rounded(Rounding::Down)),
            (Ceil, _) => Outcome::Float(a.rounded(Rounding::Up)),
            (Trunc, _) | (Modf, 1) => Outcome::Float(a.rounded(Rounding::TowardZero)),
            (Round, _) => Outcome::Float(a.rounded(Rounding::HalfAway)),
            (RoundEven, _) => Outcome::Float(a.rounded(Rounding::HalfEven)),
            (Rint | NearbyInt, _) => Outcome::Float(a.rounded(self.rounding)),
            (Modf, _) if a.is_finite() || a.is_nan() => {
                Outcome::Float(a.remainder(&Real::finite(false, 1u8.into(), 0)))
            }
            (Modf, _) => Outcome::Bits(&values[0] & &sign),
            (Fma, _) => Outcome::Float(a.multiply(&float(1)).add_rounding(&float(2), self.rounding)),
            (FMulAdd, _) => {
                let product = a.multiply(&float(1));
                Outcome::Either(
                    Real::decode(encoding, product.encode_rounding(encoding, self.rounding))
                        .add_rounding(&float(2), self.rounding),
                    product.add_rounding(&float(2), self.rounding),
                )
            }
            (MinNum | MaxNum | Minimum | Maximum | MinimumNum | MaximumNum, _) => {
                let has_signalling = values.iter().any(|bits| encoding.class(bits.low_u128()) == 1);
                self.extreme(intrinsic, a, float(1), has_signalling)
            }
            (LRound | LLRound, _) => to_int(Rounding::HalfAway),
            (LRint | LLRint, _) => to_int(self.rounding),
            (FpToSiSat | FpToUiSat, _) if a.is_nan() => Outcome::Bits(Int::zero(width)),
            (FpToSiSat | FpToUiSat, _) => {
                let sign = if intrinsic == FpToSiSat { Sign::Signed } else { Sign::Unsigned };
                let bound = if a.is_negative { Int::min_value } else { Int::max_value };
                Outcome::Bits(
                    a.to_int(width, sign, Rounding::TowardZero).unwrap_or_else(|| bound(width, sign)),
                )
            }
            (Ldexp, _) => {
                let power = values[1]
                    .resize(values[1].width().max(64), Sign::Signed)
                    .saturate(LARGEST_SCALING, Sign::Signed);
                Outcome::Float(a.scaled(power.resize(64, Sign::Signed).word(0) as i64))
            }
            (Frexp, 0) => Outcome::Float(a.scaled(-a.binary_digits().unwrap_or(0))),
            (Frexp, _) if a.is_finite() => {
                Outcome::Bits(Int::from_signed(width, a.binary_digits().unwrap_or(0)))
            }
            (Frexp, _) => Outcome::Arbitrary,
            (IsFpClass, _) => {
                Outcome::Bits((encoding.class(values[0].low_u128()) & values[1].word(0) as u16 != 0).into())
            }
            _ if self.rounding != Rounding::HalfEven => {
                return unsupported(format_args!(
                    "llvm.{intrinsic} under a rounding mode other than the default"
                ));
            }
            _ => return unsupported(format_args!("llvm.{intrinsic} on floats wider than `double`")),
        })
    }

    fn extreme(&self, intrinsic: Intrinsic, a: Real, b: Real, has_signalling: bool) -> Outcome {
        use Intrinsic::*;
        let is_num = matches!(intrinsic, MinNum | MaxNum);
        let Some(order) = a.compare(&b) else {
            let other = if a.is_nan() { b } else { a };
            return match intrinsic {
                Minimum | Maximum => Outcome::Float(Real::NAN),
                _ if is_num && has_signalling => Outcome::Either(other, Real::NAN),
                _ => Outcome::Float(other),
            };
        };
        if order.is_eq() && is_num && self.llvm_version < ZEROS_ARE_ORDERED {
            return Outcome::Either(a, b);
        }
        let is_greater = order.then(b.is_negative.cmp(&a.is_negative)).is_gt();
        Outcome::Float(if is_greater == matches!(intrinsic, MaxNum | Maximum | MaximumNum) { a } else { b })
    }
}

impl Semantics<'_> {
    #[inline]
    pub(super) fn computes_with_wide_floats(&self, op: &Op, ty: Type, operands: &[Operand]) -> bool {
        use Intrinsic::*;
        if self.float_rules.rounding != Rounding::HalfEven {
            return true;
        }
        let is_wide = |scalar| matches!(scalar, Scalar::WideFloat(_));
        let takes_wide = operands.first().is_some_and(|operand| is_wide(operand.scalar));
        match op {
            Op::Binary(_) | Op::FNeg | Op::FCmp(_) => takes_wide,
            Op::Cast(cast) => *cast != CastOp::Bitcast && (takes_wide || is_wide(self.shapes.scalar(ty))),
            Op::Intrinsic(ConvertToFp16 | ConvertFromFp16) => takes_wide || is_wide(self.shapes.scalar(ty)),
            Op::Intrinsic(intrinsic) => {
                takes_wide && ((FAbs..=IsFpClass).contains(intrinsic) || pairwise(*intrinsic).is_some())
            }
            _ => false,
        }
    }

    pub(super) fn wide_float_operation(
        &mut self,
        op: &Op,
        flags: Flags,
        ty: Type,
        operands: &[Operand],
        out: &mut Vec<Cell>,
    ) -> Result<()> {
        if matches!(op, Op::Intrinsic(Intrinsic::ConvertToFp16 | Intrinsic::ConvertFromFp16)) {
            return unsupported("llvm.convert on floats wider than `double`");
        }
        let llvm_version = self.llvm_version;
        let rounding = self.float_rules.rounding;
        if let Op::Intrinsic(intrinsic) = op
            && let Some(op) = &pairwise(*intrinsic)
        {
            let result = operands[0].scalar;
            let computation =
                Computation { op, part: 0, result, scalars: &[result; 2], llvm_version, rounding };
            let mut lanes = operands.iter().flat_map(|operand| operand.lanes());
            let first = lanes.next().expect("a vector has a lane");
            let total =
                lanes.try_fold(first, |total, lane| self.compute(&computation, flags, &[total, lane]))?;
            out.extend(total.cells());
            return Ok(());
        }
        let scalars: SmallVec<[Scalar; 3]> = operands.iter().map(|operand| operand.scalar).collect();
        for part in 0..if ty.is_aggregate() { 2 } else { 1 } {
            let ty = ty.member_at(&[part]).unwrap_or(ty);
            let computation = Computation {
                op,
                part,
                result: self.shapes.scalar(ty),
                scalars: &scalars,
                llvm_version,
                rounding,
            };
            for index in 0..ty.lanes() as usize {
                let lanes: SmallVec<[Lane; 3]> = operands.iter().map(|operand| operand.lane(index)).collect();
                out.extend(self.compute(&computation, flags, &lanes)?.cells());
            }
        }
        Ok(())
    }

    fn compute(&mut self, computation: &Computation, flags: Flags, operands: &[Lane]) -> Result<Lane> {
        let width = computation.result.width();
        let is_num = matches!(computation.op, Op::Intrinsic(Intrinsic::MinNum | Intrinsic::MaxNum));
        let may_be_zero = |lane: &Lane| {
            computation
                .result
                .encoding()
                .is_some_and(|it| possible_wide_classes(it, lane) & ZERO_CLASSES != 0)
        };
        // As for narrower floats, a target's `nsz` only allows a tie.
        let is_strict = is_num && self.role == Role::Target && !operands.iter().all(may_be_zero);
        let flags = if is_strict { flags - Flags::NSZ } else { flags };
        let typed = computation.scalars.iter().zip(operands);
        let operands: SmallVec<[Lane; 3]> =
            typed.map(|(&scalar, lane)| self.assume_flags_of(scalar, flags, lane.clone())).collect();
        if let Some(poison) = operands.iter().find(|lane| lane.is_poison()) {
            return Ok(poison.spread(width));
        }
        let lane = if self.role == Role::Target {
            let values: SmallVec<[Int; 3]> = operands.iter().map(|lane| self.pick(lane)).collect();
            let is_poison = flags.contains(Flags::NNEG) && values[0].is_negative();
            let outcome = if is_poison { Outcome::Poison } else { computation.exact(&values)? };
            self.choose_wide_outcome(computation.result, outcome)
        } else if flags.contains(Flags::NNEG) && operands[0].possible_ones().is_negative() {
            self.poison(width)
        } else {
            self.cover_wide(computation, flags, &operands)?
        };
        Ok(self.assume_flags_of(computation.result, flags, lane))
    }

    fn choose_wide_outcome(&mut self, result: Scalar, outcome: Outcome) -> Lane {
        let mut real = match outcome {
            Outcome::Bits(bits) => return Lane::known(bits),
            Outcome::Poison => return self.poison(result.width()),
            Outcome::Arbitrary => return Lane::new(result.width(), 0u8),
            Outcome::Either(_, second) if self.scratch.choices.flip() => second,
            Outcome::Float(real) | Outcome::Either(real, _) => real,
        };
        if real.is_nan() {
            real.is_negative = self.scratch.choices.flip();
        }
        Lane::new(
            result.width(),
            real.encode_rounding(
                result.encoding().expect("the result is a float"),
                self.float_rules.rounding,
            ),
        )
    }

    /// All results that a source can have.
    fn cover_wide(&mut self, computation: &Computation, flags: Flags, operands: &[Lane]) -> Result<Lane> {
        let width = computation.result.width();
        let anything = Lane::partial(Int::zero(width), Int::ones(width), uncertainty(operands));
        let mut tuples: Vec<SmallVec<[Int; 3]>> = vec![SmallVec::new()];
        let mut classes = 0;
        for (&scalar, lane) in computation.scalars.iter().zip(operands) {
            let values = representatives(scalar, lane).unwrap_or_default();
            classes |= scalar.encoding().map_or(0, |encoding| possible_wide_classes(encoding, lane));
            let extended = |tuple: &SmallVec<[Int; 3]>| {
                values.iter().map(|value| tuple.iter().chain([value]).cloned().collect()).collect::<Vec<_>>()
            };
            tuples = tuples.iter().flat_map(extended).collect();
        }
        let mut covered: Option<Lane> = None;
        for tuple in &tuples {
            let float = |real: &Real| match computation.result.encoding() {
                Some(encoding) if real.is_nan() => any_nan(encoding, classes & 1 != 0),
                encoding => Lane::new(
                    width,
                    encoding.map_or(0, |encoding| real.encode_rounding(encoding, computation.rounding)),
                ),
            };
            let lane = match (computation.exact(tuple)?, computation.result) {
                (Outcome::Float(real), _) => float(&real),
                (Outcome::Either(first, second), _) => float(&first).join(&float(&second)),
                (Outcome::Bits(bits), Scalar::WideFloat(encoding)) => {
                    self.with_loose_nans(encoding, Lane::known(bits), !operands[0].is_known())
                }
                (Outcome::Bits(bits), _) => Lane::known(bits),
                (Outcome::Poison, _) => self.poison(width),
                (Outcome::Arbitrary, _) => anything.clone(),
            };
            covered = Some(covered.map_or_else(|| lane.clone(), |covered| covered.join(&lane)));
        }
        let Some(covered) = covered else {
            let makes_poison = matches!(computation.op, Op::Cast(CastOp::FpToSi | CastOp::FpToUi));
            return Ok(if makes_poison { self.poison(width) } else { anything });
        };
        classes |=
            computation.result.encoding().map_or(0, |encoding| possible_wide_classes(encoding, &covered));
        let may_flush = !self.float_rules.are_ieee() && classes & SUBNORMAL_CLASSES != 0;
        let is_free = flags.intersects(REWRITING) || may_flush || self.float_rules.tolerance > 0;
        Ok(if is_free && !covered.is_poison() { anything } else { covered })
    }

    /// Any NaN in the place of one whose bits aren't promised, or of which only a representative was tried.
    fn with_loose_nans(&self, encoding: Encoding, lane: Lane, is_representative: bool) -> Lane {
        let is_loose =
            self.role == Role::Source && (is_representative || self.llvm_version < NAN_BITS_ARE_KEPT);
        if !is_loose || lane.is_poison() || possible_wide_classes(encoding, &lane) & NAN_CLASSES == 0 {
            return lane;
        }
        if lane.is_known() { any_nan(encoding, true) } else { lane.join(&any_nan(encoding, true)) }
    }

    pub(super) fn assume_wide_flags(&mut self, encoding: Encoding, flags: Flags, lane: Lane) -> Lane {
        if lane.is_poison() || !flags.intersects(Flags::NNAN | Flags::NINF | Flags::NSZ) {
            return lane;
        }
        let classes = possible_wide_classes(encoding, &lane);
        // A target isn't blamed for a pattern that is in no class.
        if self.role == Role::Target && lane.is_known() && classes == ALL_CLASSES {
            return lane;
        }
        if flags.contains(Flags::NNAN) && classes & NAN_CLASSES != 0
            || flags.contains(Flags::NINF) && classes & INFINITE_CLASSES != 0
        {
            return self.poison(lane.width());
        }
        let sign = Int::new(lane.width(), encoding.sign_bit());
        match self.role {
            _ if !flags.contains(Flags::NSZ) || classes & ZERO_CLASSES == 0 => lane,
            Role::Source => Lane::partial(lane.bits.clone(), &lane.unknown | &sign, uncertainty([&lane])),
            Role::Target if lane.is_known() && self.scratch.choices.flip() => Lane::known(&lane.bits ^ &sign),
            Role::Target => lane,
        }
    }

    /// As [`Semantics::selected_float`].
    pub(super) fn selected_wide_float(
        &mut self,
        encoding: Encoding,
        flags: Flags,
        lane: Lane,
        arms: [&Lane; 2],
    ) -> Lane {
        let counts_arms = self.role == Role::Source && self.llvm_version < SELECT_FLAGS_ARE_FOR_THE_RESULT;
        let breaks_flags = |arm: &&Lane| {
            !arm.is_poison() && self.assume_wide_flags(encoding, flags, (*arm).clone()).is_poison()
        };
        if counts_arms && arms.iter().any(breaks_flags) {
            return self.poison(lane.width());
        }
        let lane = self.with_loose_nans(encoding, lane, false);
        self.assume_wide_flags(encoding, flags, lane)
    }
}
