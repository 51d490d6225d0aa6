//! Conversions between scalars.

use irhound_ir::{CastOp, FloatPredicate, IntPredicate, Type};

use super::value::{Int, Val};
use super::{Lowered, Lowerer, unsupported};
use crate::apint::ApInt;
use crate::apint::Signedness::{self, Signed, Unsigned};
use crate::codegen::lir::{FloatOp, IntOp, Op, Ty, V};

impl Lowerer<'_> {
    pub fn scalar_cast(&mut self, op: CastOp, val: &Val, to: Type) -> Lowered<Val> {
        use CastOp::*;
        let width = self.bits_of(to);
        let sign = if matches!(op, SExt | SiToFp | FpToSi) { Signed } else { Unsigned };
        Ok(match op {
            Trunc | ZExt | SExt | PtrToInt | PtrToAddr | IntToPtr | AddrSpaceCast => {
                self.resize(val.int(), width, sign).into()
            }
            FpTrunc | FpExt => {
                let float = self.widened(val);
                self.rounded(float, to)
            }
            FpToSi | FpToUi => {
                let float = self.widened(val);
                self.float_to_int(float, width, sign).into()
            }
            // An integer that a float has to round is too large for a half in any case.
            SiToFp | UiToFp => {
                let float = self.int_to_float(val.int(), Self::float_ty(to).unwrap_or(Ty::F32), sign);
                self.rounded(float, to)
            }
            _ => return unsupported(op),
        })
    }

    /// A float or double as it is, and a half as a float.
    pub fn widened(&mut self, val: &Val) -> V {
        match val {
            Val::Float(float) => *float,
            _ if self.target.converts_half.is_some() => {
                let bits = self.pure(Op::Bitcast, Ty::F32, &val.int().words);
                self.same(Op::FromHalf, &[bits])
            }
            _ => {
                let bits = self.filled(val.int(), Unsigned);
                let float = self.call_helper("__gnu_h2f_ieee", &[(bits.into(), Type::I32)], Type::FLOAT);
                self.widened(&float)
            }
        }
    }

    pub fn float_as(&mut self, float: V, ty: Ty) -> V {
        if self.ty(float) == ty { float } else { self.pure(Op::FloatResize, ty, &[float]) }
    }

    /// A float or double, rounded once to any float type.
    pub fn rounded(&mut self, float: V, to: Type) -> Val {
        let from = self.ty(float);
        if let Some(ty) = Self::float_ty(to) {
            return Val::Float(self.float_as(float, ty));
        }
        let converts_directly = self.target.converts_half == Some(Ty::F64);
        let float = if from == Ty::F64 && !converts_directly { self.rounded_to_odd(float) } else { float };
        if self.target.converts_half.is_none() {
            return self.call_helper("__gnu_f2h_ieee", &[(Val::Float(float), Type::FLOAT)], Type::I16);
        }
        let half = self.pure(Op::ToHalf, Ty::F32, &[float]);
        Int { width: 16, ..self.float_bits(half) }.into()
    }

    /// A float that rounds to the same half as the double: its last bit tells whether any below were set.
    fn rounded_to_odd(&mut self, double: V) -> V {
        const DROPPED: u64 = (1 << (52 - 23)) - 1;
        let mut bits = self.float_bits(double);
        let dropped = self.int_imm(IntOp::And, bits.low(), DROPPED);
        let carried = self.int_imm(IntOp::Add, dropped, DROPPED);
        let marked = self.int(IntOp::Or, bits.low(), carried);
        bits.words[0] = self.int_imm(IntOp::And, marked, !DROPPED);
        let shortened = self.float_from_bits(&bits);
        self.float_as(shortened, Ty::F32)
    }

    /// Rounds toward zero. A number that doesn't fit gives any value.
    pub fn float_to_int(&mut self, float: V, width: u32, sign: Signedness) -> Int {
        if let (word, 1) = self.words_for(width) {
            return Int::single(width, self.pure(Op::ToInt(sign), word, &[float]));
        }
        let double = self.float_as(float, Ty::F64);
        let bits = self.float_bits(double);
        // With its leading one in bit 63, the fraction is the number times 2^(63 - exponent).
        let fraction = self.shift_imm(IntOp::Shl, &bits, 11);
        let one = self.int_constant(&ApInt::signed_min(64));
        let fraction = self.bitwise(IntOp::Or, &fraction, &one);
        let top = self.shift_imm(IntOp::LShr, &bits, 52);
        let biased = self.word_of(&top, Ty::I32, Unsigned);
        let biased = self.int_imm(IntOp::And, biased, 0x7ff);
        let left = Int::single(32, self.int_imm(IntOp::Sub, biased, 1023 + 63));
        let right = self.int_neg(&left);
        let wide = self.resize(&fraction, width, Unsigned);
        let shrunk = self.int_shift(IntOp::LShr, &fraction, &right);
        let grown = self.int_shift(IntOp::Shl, &wide, &left);
        let shrunk = self.resize(&shrunk, width, Unsigned);
        let shrinks = self.is_negative(&left);
        let is_fraction = self.compare_imm(IntPredicate::Ult, biased, 1023);
        let magnitude = self.int_select(shrinks, &shrunk, &grown);
        let zero = self.int_from(width, 0);
        let magnitude = self.int_select(is_fraction, &zero, &magnitude);
        let is_negative = self.is_negative(&bits);
        if sign == Signed { self.negated_if(is_negative, &magnitude) } else { magnitude }
    }

    pub fn float_to_int_saturating(&mut self, float: V, width: u32, sign: Signedness) -> Int {
        if let (word, 1) = self.words_for(width) {
            let saturated = self.float_to_int(float, word.bits(), sign);
            return self.clamp(&saturated, width, sign);
        }
        let double = self.float_as(float, Ty::F64);
        let beyond = 2f64.powi((width - u32::from(sign == Signed)) as i32);
        let exceptions = [
            (FloatPredicate::Oge, beyond, ApInt::max_value(width, sign)),
            (FloatPredicate::Ole, if sign == Signed { -beyond } else { 0.0 }, ApInt::min_value(width, sign)),
            (FloatPredicate::Uno, 0.0, ApInt::zero(width)),
        ];
        let converted = self.float_to_int(double, width, sign);
        exceptions.into_iter().fold(converted, |result, (predicate, bound, value)| {
            let bound = self.float_imm(Ty::F64, bound);
            let value = self.int_constant(&value);
            let applies = self.float_compare(predicate, double, bound);
            self.int_select(applies, &value, &result)
        })
    }

    fn int_to_float(&mut self, int: &Int, ty: Ty, sign: Signedness) -> V {
        let int = self.filled(int, sign);
        match int.words[..] {
            [word] => self.pure(Op::FromInt(sign), ty, &[word]),
            // Both halves are exact, so only their sum is rounded.
            [low, high] if int.width == 64 && ty == Ty::F64 => {
                let low = self.pure(Op::FromInt(Unsigned), ty, &[low]);
                let high = self.pure(Op::FromInt(sign), ty, &[high]);
                let scale = self.float_imm(ty, 2f64.powi(32));
                let high = self.float(FloatOp::Mul, &[high, scale]);
                self.float(FloatOp::Add, &[high, low])
            }
            _ if sign == Unsigned => self.long_int_to_float(&int, ty),
            _ => {
                let is_negative = self.is_negative(&int);
                let magnitude = self.negated_if(is_negative, &int);
                let float = self.long_int_to_float(&magnitude, ty);
                let negated = self.float(FloatOp::Neg, &[float]);
                self.select(is_negative, negated, float)
            }
        }
    }

    /// Converts the leading bits, with one more that tells whether any below are set, and scales the result.
    fn long_int_to_float(&mut self, int: &Int, ty: Ty) -> V {
        let kept = ty.bits();
        let zeros = self.leading_zeros(int);
        let normalized = self.int_shift(IntOp::Shl, int, &zeros);
        let top = self.shift_imm(IntOp::LShr, &normalized, int.width - kept);
        let rest = self.shift_imm(IntOp::Shl, &normalized, kept);
        let sticky = Int::single(1, self.int_compare_imm(IntPredicate::Ne, &rest, 0));
        let [top, sticky] = [top, sticky].map(|it| self.resize(&it, kept, Unsigned));
        let leading = self.bitwise(IntOp::Or, &top, &sticky);
        let float = self.int_to_float(&leading, ty, Unsigned);

        // The largest finite scale already makes the product overflow.
        let (bias, fraction_bits) = if ty == Ty::F32 { (127, 23) } else { (1023, 52) };
        let [full, limit] = [bias + int.width - kept, 2 * bias].map(|it| self.int_from(32, it));
        let zeros = self.resize(&zeros, 32, Unsigned);
        let exponent = self.int_sub(&full, &zeros);
        let exponent = self.extreme(crate::analysis::predicate::LESS, Unsigned, &exponent, &limit);
        let exponent = self.resize(&exponent, kept, Unsigned);
        let scale = self.shift_imm(IntOp::Shl, &exponent, fraction_bits);
        let scale = self.float_from_bits(&scale);
        self.float(FloatOp::Mul, &[float, scale])
    }
}
