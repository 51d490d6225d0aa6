//! Instructions on floats, and what all operations on them share: flags, and the NaNs that they may give.

use irhound_ir::{BinOp, CastOp, Flags, FloatPredicate, InstData, Op, Type};

use super::Run;
use crate::domain::Domain;
use crate::domain::meaning::Computed;
use crate::semantics::float::{NAN_BITS_ARE_KEPT, REWRITING};
use crate::symbolic::lane::{Lane, Lanes, Modelled, format_of, lane_types, unmodelled};
use crate::symbolic::term::{FloatPrimitive, Rounding, Term};
use crate::value::float::Format;
use crate::value::int::Sign;

/// The bits of a float.
#[derive(Clone, Copy)]
pub(super) struct Float<'t> {
    pub format: Format,
    pub bits: Term<'t>,
}

impl<'t> Float<'t> {
    pub fn with_bits(self, bits: u64) -> Float<'t> {
        Float { bits: self.bits.like(bits), ..self }
    }

    pub fn is_negative(self) -> Term<'t> {
        self.bits.extract(self.format.width() - 1, 1)
    }

    fn magnitude(self) -> Term<'t> {
        self.bits.extract(0, self.format.width() - 1)
    }

    pub fn with_sign(self, is_negative: Term<'t>) -> Term<'t> {
        is_negative.concat(self.magnitude())
    }

    fn is_smaller_than(self, magnitude: u64) -> Term<'t> {
        self.magnitude().less(self.magnitude().like(magnitude), Sign::Unsigned)
    }

    pub fn is_nan(self) -> Term<'t> {
        !self.is_smaller_than(self.format.infinity() + 1)
    }

    pub fn is_signalling(self) -> Term<'t> {
        self.is_nan() & !self.bits.extract(self.format.fraction_width() - 1, 1)
    }

    fn is_infinite(self) -> Term<'t> {
        self.magnitude().is(self.format.infinity())
    }

    pub fn is_zero(self) -> Term<'t> {
        self.magnitude().is(0)
    }

    /// In the order in which minus zero comes before zero.
    pub fn comes_before(self, other: Float<'t>) -> Term<'t> {
        let key = |it: Float<'t>| it.is_negative().choose(it.is_negative().concat(!it.magnitude()), it.bits);
        key(self).less(key(other), Sign::Signed)
    }

    pub fn compare(self, predicate: FloatPredicate, other: Float<'t>) -> Term<'t> {
        let is_unordered = self.is_nan() | other.is_nan();
        let is_equal = self.bits.equals(other.bits) | self.is_zero() & other.is_zero();
        let outcomes = [
            !is_unordered & is_equal,
            !is_unordered & !is_equal & other.comes_before(self),
            !is_unordered & !is_equal & self.comes_before(other),
            is_unordered,
        ];
        self.bits.terms.any((0..4).filter(|bit| predicate as u8 >> bit & 1 == 1).map(|bit| outcomes[bit]))
    }

    /// Whether it is in one of these classes, as `llvm.is.fpclass` numbers them.
    pub fn is_in_classes(self, classes: u16) -> Term<'t> {
        let is_tiny = self.is_smaller_than(self.format.least_normal());
        let is_normal = !is_tiny & self.is_smaller_than(self.format.infinity());
        let sizes = [self.is_zero(), is_tiny & !self.is_zero(), is_normal, self.is_infinite()];
        let class = |bit: usize| match bit {
            0 => self.is_signalling(),
            1 => self.is_nan() & !self.is_signalling(),
            2..6 => self.is_negative() & sizes[5 - bit],
            _ => !self.is_negative() & sizes[bit - 6],
        };
        self.bits.terms.any((0..10).filter(|bit| classes >> bit & 1 == 1).map(class))
    }

    /// The bits below the quiet bit, as they stand in another format.
    fn payload_in(self, to: Format) -> Term<'t> {
        let (own, wanted) = (self.format.fraction_width() - 1, to.fraction_width() - 1);
        match wanted.checked_sub(own) {
            None | Some(0) => self.bits.extract(own - wanted, wanted),
            Some(zeros) => self.bits.extract(0, own).concat(self.bits.number(zeros, 0)),
        }
    }

    pub fn rounded(self, rounding: Rounding) -> Float<'t> {
        Float {
            bits: FloatPrimitive::Integral(rounding).of(self.format, self.format.width(), &[self.bits]),
            ..self
        }
    }

    /// The integer toward zero, which is poison if it doesn't fit.
    pub fn to_int(self, width: u32, sign: Sign) -> Computed<Term<'t>> {
        let format = self.format;
        let is_signed = sign == Sign::Signed;
        let limit = format.compose(1, i64::from(width) - i64::from(is_signed));
        let most_negative = if is_signed { (limit + 1).min(format.infinity()) } else { 1 };
        let whole = self.rounded(Rounding::TowardZero);
        let fits =
            self.is_negative().choose(whole.is_smaller_than(most_negative), self.is_smaller_than(limit));
        Computed { bits: FloatPrimitive::ToInt(sign).of(format, width, &[self.bits]), is_poison: !fits }
    }
}

/// The operands of an operation, after its flags.
pub(super) struct Operands<'t> {
    pub floats: Vec<Float<'t>>,
    pub is_poison: Term<'t>,
}

impl<'t> Run<'_, 't> {
    pub(super) fn flip(&self) -> Term<'t> {
        self.world.pick(self.side.role, self.reach.truth(false))
    }

    /// A choice about a result. Each use of one that is undef makes it anew.
    fn pick_about(&self, operands: &[Float<'t>], usual: Term<'t>) -> Term<'t> {
        let varies = self.world.terms.any(operands.iter().map(|operand| operand.bits.varies()));
        let fixed = self.world.pick(self.side.role, usual);
        if varies.is_false() { fixed } else { varies.choose(self.world.undef(self.side.role, fixed), fixed) }
    }

    /// Applies `nnan`, `ninf` and `nsz` to an operand or a result.
    pub(super) fn under_flags(&self, format: Format, flags: Flags, mut lane: Lane<'t>) -> Lane<'t> {
        let float = Float { format, bits: lane.bits };
        if flags.contains(Flags::NNAN) {
            lane = lane.poison_if(float.is_nan());
        }
        if flags.contains(Flags::NINF) {
            lane = lane.poison_if(float.is_infinite());
        }
        if flags.contains(Flags::NSZ) && !float.is_zero().is_false() {
            let sign = self.pick_about(&[float], float.is_negative());
            lane.bits = float.is_zero().choose(float.with_bits(0).with_sign(sign), lane.bits);
        }
        lane
    }

    /// The result of a phi or a `select`.
    pub(super) fn passed_through_flags(&mut self, data: &InstData, lanes: Lanes<'t>) -> Modelled<Lanes<'t>> {
        if !data.flags.intersects(Flags::NNAN | Flags::NINF | Flags::NSZ) {
            return Ok(lanes);
        }
        let with_flags = |(ty, lane)| Ok(self.under_flags(format_of(ty)?, data.flags, lane));
        lane_types(data.ty)?.into_iter().zip(lanes).map(with_flags).collect()
    }

    pub(super) fn float_operands(
        &mut self,
        format: Format,
        flags: Flags,
        lanes: &[Lane<'t>],
    ) -> Operands<'t> {
        self.check_float_environment();
        let lanes: Vec<Lane> = lanes.iter().map(|&lane| self.under_flags(format, flags, lane)).collect();
        Operands {
            floats: lanes.iter().map(|lane| Float { format, bits: lane.bits }).collect(),
            is_poison: self.world.terms.any(lanes.iter().map(|lane| lane.is_poison)),
        }
    }

    /// The result of arithmetic. If that is a NaN, it is any that the LangRef lets the operands give.
    pub(super) fn float_result(
        &mut self,
        flags: Flags,
        operands: &Operands<'t>,
        result: Float<'t>,
    ) -> Lane<'t> {
        if flags.intersects(REWRITING) {
            self.overlook("a fast-math flag that allows other results");
        }
        let mut bits = result.bits;
        if !result.is_nan().is_false() && !flags.contains(Flags::NNAN) {
            let format = result.format;
            let nan = Float { format, bits: self.pick_about(&operands.floats, bits) };
            let payload = nan.payload_in(format);
            let is_free = self.world.llvm_version < NAN_BITS_ARE_KEPT
                || crate::decode::has_extra_nans(self.side.module);
            let has_payload_of =
                |operand: &Float<'t>| payload.equals(operand.payload_in(format)) | bits.truth(is_free);
            let inherited = operands.floats.iter().map(|operand| {
                operand.is_nan()
                    & has_payload_of(operand)
                    & nan.is_signalling().implies(operand.is_signalling())
            });
            let is_preferred = !nan.is_signalling() & (payload.is(0) | bits.truth(is_free));
            let is_allowed = nan.is_nan() & (is_preferred | self.world.terms.any(inherited));
            bits = result.is_nan().choose(is_allowed.choose(nan.bits, bits.like(format.quiet_nan())), bits);
        }
        self.under_flags(result.format, flags, Lane::plain(bits).poison_if(operands.is_poison))
    }

    pub(super) fn rounding_operation(
        &mut self,
        primitive: FloatPrimitive,
        format: Format,
        flags: Flags,
        lanes: &[Lane<'t>],
    ) -> Lane<'t> {
        let operands = self.float_operands(format, flags, lanes);
        let bits: Vec<Term> = operands.floats.iter().map(|float| float.bits).collect();
        let to = if let FloatPrimitive::Convert(to) = primitive { to } else { format };
        self.float_result(
            flags,
            &operands,
            Float { format: to, bits: primitive.of(format, to.width(), &bits) },
        )
    }

    /// An operation that changes only the sign, to what `sign` makes of the operands.
    pub(super) fn sign_operation(
        &self,
        format: Format,
        flags: Flags,
        lanes: &[Lane<'t>],
        sign: impl Fn(Term<'t>) -> Term<'t>,
    ) -> Lane<'t> {
        let lanes: Vec<Lane> = lanes.iter().map(|&lane| self.under_flags(format, flags, lane)).collect();
        let [first, last] = [lanes[0], lanes[lanes.len() - 1]].map(|lane| Float { format, bits: lane.bits });
        let result = Lane::computed(Computed::plain(first.with_sign(sign(last.is_negative()))), &lanes);
        self.under_flags(format, flags, result)
    }

    pub(super) fn float_instruction(
        &mut self,
        data: &InstData,
        from: Type,
        lanes: &[Lane<'t>],
    ) -> Modelled<Lane<'t>> {
        let flags = data.flags;
        let width = self.world.width_of(data.ty.scalar());
        let primitive = match data.op {
            Op::Binary(BinOp::FAdd) => FloatPrimitive::Add,
            Op::Binary(BinOp::FSub) => {
                let subtrahend = Float { format: format_of(from)?, bits: lanes[1].bits };
                let negated = Lane { bits: subtrahend.with_sign(!subtrahend.is_negative()), ..lanes[1] };
                return Ok(self.rounding_operation(
                    FloatPrimitive::Add,
                    subtrahend.format,
                    flags,
                    &[lanes[0], negated],
                ));
            }
            Op::Binary(BinOp::FMul) => FloatPrimitive::Mul,
            Op::Binary(BinOp::FDiv) => FloatPrimitive::Div,
            Op::Cast(CastOp::FpExt | CastOp::FpTrunc) => FloatPrimitive::Convert(format_of(data.ty)?),
            Op::FNeg => return Ok(self.sign_operation(format_of(from)?, flags, lanes, |sign| !sign)),
            Op::FCmp(predicate) => {
                let Operands { floats, is_poison } =
                    self.float_operands(format_of(from)?, flags - Flags::NSZ, lanes);
                return Ok(Lane::plain(floats[0].compare(predicate, floats[1])).poison_if(is_poison));
            }
            Op::Cast(op @ (CastOp::FpToSi | CastOp::FpToUi)) => {
                let sign = if op == CastOp::FpToSi { Sign::Signed } else { Sign::Unsigned };
                let float = self.float_operands(format_of(from)?, Flags::NONE, lanes).floats[0];
                return Ok(Lane::computed(float.to_int(width, sign), lanes));
            }
            Op::Cast(op @ (CastOp::SiToFp | CastOp::UiToFp)) => {
                let sign = if op == CastOp::SiToFp { Sign::Signed } else { Sign::Unsigned };
                let int = lanes[0].bits;
                let bits = FloatPrimitive::FromInt(sign).of(format_of(data.ty)?, width, &[int]);
                let is_poison = int.is_below_zero() & int.truth(flags.contains(Flags::NNEG));
                return Ok(Lane::computed(Computed { bits, is_poison }, lanes));
            }
            _ => return unmodelled(format_args!("`{}`", data.op.keyword())),
        };
        Ok(self.rounding_operation(primitive, format_of(from)?, flags, lanes))
    }
}
